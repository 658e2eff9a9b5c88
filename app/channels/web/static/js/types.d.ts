// Types for the JSDoc comments, which `.ci/front` checks. The browser never loads this file.

/** What the server sends and takes. Each type mirrors the Pydantic model of the same name: change them together. */
declare namespace Server {
  // app/core/events.py

  type PackStatus = "draft" | "offered" | "running" | "done" | "stopped" | "rejected" | "expired";
  type ColumnType = "id" | "money" | "percent" | "count" | "number" | "date" | "timestamp" | "bool" | "text" | "nested";

  interface Change {
    line: number;
    target: string;
    field: string;
    before: unknown;
    after: unknown;
    label: string;
    before_text: string;
    after_text: string;
    diff: ["same" | "removed" | "added", string][];
    quote: string;
    note: string;
    flags: string[];
    own_flags: string[] | null;
    status: string;
  }

  interface ItemView {
    method: string;
    path: string;
    status: string;
    title: string;
    status_text: string;
    flags: string[];
    changes: Change[];
  }

  interface LineGroup {
    title: string;
    lines: number[];
  }

  interface PackView {
    id: string;
    hash: string;
    status: PackStatus;
    shop: string;
    summary: string[];
    cautions: number[];
    ranges: number[];
    flagged: LineGroup[];
    groups: LineGroup[];
    folded: boolean;
    items: ItemView[];
    lines: number;
    unticked: number[];
    unticked_items: ItemView[];
    question: string;
    contested: boolean;
    can_undo: boolean;
    has_rest: boolean;
    text: string;
  }

  interface Source {
    path: string;
    rows: number;
    complete: boolean;
    title: string;
    note: string;
    note_en?: string;
    connection?: string;
    cabinet?: string;
    texts_read: number | null;
    read_at?: string;
    area?: string;
    currency?: string;
    outdated?: boolean;
    is_plain?: boolean;
    days?: [string, string];
  }

  interface ActivityEvent {
    type: "activity";
    text: string;
    key: string;
    done: number | null;
    total: number | null;
    seconds_left: number | null;
  }

  interface TableEvent {
    type: "table";
    id: string;
    name: string;
    title: string;
    rows: number;
    columns: string[];
    types: ColumnType[];
    preview: unknown[][];
    headings: string[];
    /** Added by `TableView`. */
    cells: string[][];
    complete: boolean;
    sql: string | null;
    featured: boolean;
  }

  interface FileEvent {
    type: "file";
    id: string;
    name: string;
    media_type: string;
    size: number;
    title: string;
    is_chart: boolean;
  }

  /** In app/tables/render/charts.py. */
  interface Chart {
    kind: "line" | "bar";
    title: string;
    note: string;
    names: string[];
    labels: string[];
    places: number[] | null;
    series: Record<string, (number | null)[]>;
    texts: Record<string, string[]>;
    dots: number[][] | null;
  }

  interface CoverageEvent {
    type: "coverage";
    text: string;
    sources: Source[];
  }

  interface FiguresEvent {
    type: "figures";
    untraced: string[];
    /** Added by `FiguresView`. */
    text: string;
  }

  interface Origin {
    kind: "owner" | "context" | "report" | "pack" | "recipe" | "web" | "table" | "step";
    value: number;
    tables: string[];
    column: string;
    row: number | null;
  }

  interface Trace {
    figure: string;
    formula: string;
    origins: Origin[];
  }

  interface TracesEvent {
    type: "traces";
    traces: Trace[];
  }

  interface PackEvent extends PackView {
    type: "pack";
  }

  interface UsageEvent {
    type: "usage";
    steps: number;
    input_tokens: number;
    output_tokens: number;
    fast_input_tokens: number;
    fast_output_tokens: number;
    cost_usd: number | null;
    paid_calls: Record<string, number>;
    data_cost_usd: number;
    text: string;
  }

  interface ErrorEvent {
    type: "error";
    text: string;
    code: "no_model" | "settings" | "no_shop" | "key" | "recheck" | "cabinet" | "parameter" | "recipe" | "schedule" | null;
    subject?: string;
  }

  /** A `TextEvent` reaches the page as `prose` and `words`. */
  type Event = ActivityEvent | TableEvent | FileEvent | CoverageEvent | FiguresEvent | TracesEvent | PackEvent | UsageEvent | ErrorEvent;

  // app/channels/web/transcript.py

  interface ProseEvent {
    type: "prose";
    settled: string;
    tail: string;
  }

  interface WordsEvent {
    type: "words";
    text: string;
  }

  interface RestartEvent {
    type: "restart";
  }

  interface EndEvent {
    type: "end";
    turn: TurnView;
  }

  type LiveEvent = ProseEvent | WordsEvent | RestartEvent | EndEvent | Event;

  interface TurnView {
    id: string;
    text: string;
    status: string;
    channel: string;
    author: string | null;
    created: string;
    events: (ProseEvent | Event)[];
  }

  // app/channels/web/routes/chats.py and turns.py

  interface ChatView {
    id: string;
    title: string;
    shop_id: string | null;
    role: string;
    updated: string;
    mine: boolean;
  }

  interface ListedChat extends ChatView {
    excerpt: string;
  }

  interface ChatList {
    chats: ListedChat[];
    has_more: boolean;
  }

  interface OpenedChat {
    chat: ChatView;
    turns: TurnView[];
    has_earlier: boolean;
    pack: PackView | null;
    state: string;
  }

  interface Started {
    chat: ChatView;
    turn: TurnView;
  }

  type Press =
    | { kind: "approve" | "reject"; hash: string }
    | { kind: "undo"; pack_id?: string; change_id?: string }
    | { kind: "offer_rest" }
    | { kind: "offer_costs"; file?: string; column?: string }
    | { kind: "run_recipe"; name: string; params?: Record<string, unknown> }
    | { kind: "go_on"; turn_id: string };

  // app/channels/web/routes/me.py and shops.py

  interface PersonView {
    name: string;
    is_owner: boolean;
    is_administrator: boolean;
    sees_money: boolean;
  }

  interface RoleView {
    name: string;
    title: string;
    purpose: string;
    recipes: string[];
    own: boolean;
  }

  interface ShopSummary {
    id: string;
    name: string;
    is_demo: boolean;
    timezone: string;
    token_expires: string | null;
  }

  interface Me {
    person: PersonView;
    shops: ShopSummary[];
    roles: RoleView[];
    has_model: boolean;
    upload_bytes: number;
  }

  interface Pulse {
    sees_money: boolean;
    shop_ids: string[];
    unread: { chat_id: string; title: string; unread_since: string; is_answer: boolean }[];
    inbox: { chat_id: string; hash: string; title: string; shop_id: string; author: string; created: string }[];
    expired: Pulse["inbox"];
    chats: ChatView[];
  }
}

// The kit.

/** What can be put in an element. An object or a function cannot: it would be shown as "[object Object]". */
type Child = Node | string | number | false | null | undefined | readonly Child[];

type Listeners = {
  [Name in keyof HTMLElementEventMap as `on${Name}`]?: (
    event: HTMLElementEventMap[Name] & { target: Name extends "change" | "input" ? HTMLInputElement : HTMLElement },
  ) => unknown;
};

/** The attributes in use, so that a misspelt one is caught. Add to them freely. */
type AttributeName =
  | `aria-${string}`
  | `data-${string}`
  | ("accept" | "alt" | "autocapitalize" | "autocomplete" | "autofocus" | "checked" | "class" | "colspan" | "disabled")
  | ("datetime" | "download" | "for" | "height" | "hidden" | "href" | "id" | "inputmode" | "label" | "list")
  | ("max" | "maxlength" | "min" | "minlength" | "multiple" | "name" | "open" | "pattern" | "placeholder" | "readonly")
  | ("rel" | "required" | "role" | "rows" | "rowspan" | "scope" | "selected" | "spellcheck" | "src" | "step")
  | ("tabindex" | "target" | "title" | "type" | "value" | "width");

type Attributes = Listeners & { [Name in AttributeName]?: string | number | boolean | null };

/** `ElementOf<"input.wide">` is `HTMLInputElement`. */
type ElementOf<Selector extends string> = Selector extends `${infer Tag}${"." | "["}${string}`
  ? ElementOf<Tag>
  : Selector extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Selector]
    : HTMLElement;

type IconName = keyof typeof import("./kit/icons.js").PATHS;
type Tone = "good" | "warn" | "bad" | "";

/** Takes a form's values by the names of its fields. */
// biome-ignore lint/suspicious/noExplicitAny: each form names its own fields.
type Submit = (values: any) => unknown;

interface Series {
  title: string;
  values: (number | null)[];
  /** "bars", which are stacked, "line" or "steps". */
  kind: string;
  tone: string;
  format: (value: number | null, at: number) => Child;
}

interface ChartOptions {
  title: string;
  days: string[];
  series: Series[];
  marks?: { day: string; text: string }[];
  markTitle?: string;
  height?: number;
  fromZero?: boolean;
  /** For the axis. With them, `days` are any names, ready to show. */
  labels?: string[];
  /** Where the points stand, if not one step apart. */
  places?: number[];
  /** Bars stand beside each other, not stacked. */
  sideBySide?: boolean;
}

/** The pages search only for HTML elements. */
interface ParentNode {
  querySelector<Selector extends string>(selector: Selector): ElementOf<Selector> | null;
  querySelectorAll<Selector extends string>(selector: Selector): NodeListOf<ElementOf<Selector>>;
}

interface WindowEventMap {
  pulse: CustomEvent<Server.Pulse>;
}
