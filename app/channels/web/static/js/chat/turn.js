// One turn: the question, and the events of its answer as they arrive or as they were kept.

import { button, notice } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { counted, duration, fileSize, moment, number, rowCount, tr } from "../kit/language.js";
import { me } from "../session.js";
import { chartCard } from "./chart.js";
import { showSource } from "./figures.js";
import { tableCard } from "./table.js";
import { noModelNotice } from "./welcome.js";

export const CHANNELS = {
  cli: tr("из терминала", "from the terminal"),
  telegram: tr("из Telegram", "from Telegram"),
  mcp: "MCP",
  schedule: tr("по расписанию", "on a schedule"),
};

/** @param {Server.TurnView} turn */
export const isRunning = (turn) => ["queued", "running"].includes(turn.status);

/** @param {Server.FileEvent} file */
function fileView(file) {
  if (file.is_chart) return chartCard(file);
  const href = `/api/files/${file.id}`;
  const link = (style) =>
    h(
      `a.button.file.${style}`,
      { href, download: file.name },
      icon("download"),
      h("span.clip", file.name),
      h("span.faded", fileSize(file.size)),
    );
  if (!["image/png", "image/jpeg", "image/webp"].includes(file.media_type)) return link("");
  return h("figure.picture", h("img", { src: href, alt: file.title || file.name }), link("quiet"));
}

/** @param {Server.ErrorEvent} event */
function errorView({ text, code }) {
  if (!me.has_model && code === "no_model") return noModelNotice();
  const settings =
    me.person.is_administrator && h("a", { href: "#/settings" }, tr("Открыть настройки", "Open the settings"));
  const shops = me.person.is_owner && h("a", { href: "#/shops" }, tr("Открыть «Магазины»", "Open Shops"));
  const fixes = { no_model: settings, settings, no_shop: shops, key: shops, recheck: shops };
  return notice("bad", text, " ", code && fixes[code]);
}

/** The answer's text. The only HTML put in the page is what the server rendered from Markdown and sanitised. */
class Prose {
  tail = h("div");
  element = h(".prose", this.tail);

  /** @param {Server.ProseEvent} event */
  render({ settled, tail }) {
    this.tail.insertAdjacentHTML("beforebegin", settled);
    this.tail.innerHTML = tail;
  }

  /**
   * Words that extend a long block are shown plain until the server renders it again.
   * @param {Server.WordsEvent} event
   */
  extend({ text }) {
    let last = this.tail.lastElementChild ?? this.tail;
    while (last.lastElementChild?.matches("p, ul, ol, li, code, blockquote")) last = last.lastElementChild;
    if (!last.matches("table")) last.append(text);
  }
}

export class TurnView {
  element = h("article.turn");
  // Kept across redraws, so that a table stays sorted and a picture does not blink when the turn ends.
  #cards = new Map();
  #steps = new Map();
  #stepList = h("ol");
  #tableCount = h("span");
  #history = h(
    "details.steps",
    h("summary", icon("right"), h("span", tr("Ход работы", "How it was done"), this.#tableCount)),
    this.#stepList,
  );
  #body = h(".answer", { onclick: (event) => this.#openFigure(event.target) });
  #now = h(".grow");
  #working = h(".working", h("span.beads", h("i"), h("i"), h("i")), this.#now);
  #cost = h("span");
  #choices = h(".row");
  /** @type {Prose | null} */
  #prose = null;
  /** @type {Server.Trace[]} */
  #traces = [];

  /** @param {Server.TurnView} turn @param {import("./page.js").ChatPage} chat */
  constructor(turn, chat) {
    this.chat = chat;
    this.turn = turn;
    const origin = [moment(turn.created), CHANNELS[turn.channel]].filter(Boolean).join(" · ");
    fill(
      this.element,
      turn.text &&
        h(turn.author ? "p.question.theirs" : "p.question", turn.author && h("strong.author", turn.author), turn.text),
      this.#history,
      this.#body,
      this.#working,
      this.#choices,
      h(".closing", h("span", origin), this.#cost),
    );
    this.show(turn);
  }

  /** @param {Server.TurnView} turn */
  show(turn) {
    this.turn = turn;
    this.clear();
    for (const event of turn.events) this.draw(event);
    this.#working.hidden = !isRunning(turn);
    this.offerChoices(false);
  }

  clear() {
    this.#prose = null;
    this.#steps.clear();
    this.#history.hidden = true;
    fill(this.#stepList);
    fill(this.#tableCount);
    fill(this.#body);
    this.say(tr("Думаю…", "Thinking…"));
  }

  /** @param {...Child} content */
  say(...content) {
    fill(this.#now, content);
  }

  get spoken() {
    return [...this.#body.querySelectorAll(".prose, .notice, .coverage, .pack > header, .ask")]
      .map((part) => part.textContent)
      .join(" ");
  }

  /** Only the chat's last turn can be continued, by the person who asked it in a chat of their own. */
  offerChoices(isLast) {
    const goOn = () => this.chat.press({ kind: "go_on", turn_id: this.turn.id });
    const answer = (style, word) => button(style, word, () => this.chat.send(word));
    const choices = {
      paused: () => [answer("primary", tr("Да", "Yes")), answer("", tr("Нет", "No"))],
      stopped: () => button("", tr("Продолжить", "Go on"), goOn),
      failed: () => button("", tr("Повторить", "Try again"), goOn),
    };
    const note =
      this.turn.status === "stopped" && h("span.small.faded", tr("Ответ остановлен.", "The answer was stopped."));
    const mayGoOn = isLast && !this.turn.author && this.chat.chat?.mine;
    fill(this.#choices, mayGoOn && choices[this.turn.status]?.(), note).hidden = !this.#choices.children.length;
  }

  /** @param {Exclude<Server.LiveEvent, Server.EndEvent>} event */
  draw(event) {
    if (!["prose", "words"].includes(event.type)) this.#prose = null;
    switch (event.type) {
      case "prose":
        if (!this.#prose) this.#body.append((this.#prose = new Prose()).element);
        this.say(tr("Пишу…", "Writing…"));
        return this.#prose.render(event);
      case "words":
        return this.#prose?.extend(event);
      case "restart":
        return this.clear();
      case "activity":
        return this.#drawActivity(event);
      case "traces":
        return (this.#traces = event.traces);
      case "usage":
        return fill(this.#cost, event.text);
      default:
        if (event.type === "table" && !event.featured) return this.#drawWorkingTable(event);
        this.#body.append(this.#block(event));
    }
  }

  /** @param {Element} pressed */
  #openFigure(pressed) {
    const place = pressed.closest(".traced")?.getAttribute("data-trace");
    if (place) showSource(this.#traces[Number(place)]);
  }

  /** @param {Exclude<Server.Event, Server.ActivityEvent | Server.UsageEvent | Server.TracesEvent>} event */
  #block(event) {
    if (event.type === "figures") return notice("warn", event.text);
    if (event.type === "error") return errorView(event);
    if (event.type === "pack") return this.chat.packSlot(event, this);
    if (event.type === "coverage") {
      const whole = event.sources.every((source) => source.complete);
      return h(whole ? "p.coverage" : "p.coverage.partial", icon(whole ? "check" : "alert"), h("span", event.text));
    }
    if (!this.#cards.has(event.id))
      this.#cards.set(event.id, event.type === "table" ? tableCard(event) : fileView(event));
    return this.#cards.get(event.id);
  }

  /** @param {Server.TableEvent} table */
  #drawWorkingTable(table) {
    const ontoggle = () => folded.children.length === 1 && folded.append(tableCard(table));
    const folded = h(
      "details",
      { ontoggle },
      h("summary", `${tr("таблица", "table")} ${table.title || table.name} · ${rowCount(table.rows)}`),
    );
    this.#stepList.append(h("li", folded));
    const tables = counted(
      this.#stepList.querySelectorAll("details").length,
      ["таблица", "таблицы", "таблиц"],
      ["table", "tables"],
    );
    fill(this.#tableCount, ` · ${tables}`);
    this.#history.hidden = false;
  }

  /** @param {Server.ActivityEvent} event */
  #drawActivity({ key, text, done, total, seconds_left: left }) {
    const name = key || Symbol();
    if (!this.#steps.has(name)) this.#steps.set(name, this.#stepList.appendChild(h("li")));
    fill(this.#steps.get(name), text);
    this.#history.hidden = false;
    const bar =
      total != null &&
      total > 0 &&
      done != null &&
      h("progress", { max: total, value: done, "aria-label": `${number(done)} / ${number(total)}` });
    this.say(text, left != null && left > 2 && ` · ${tr("ещё", "about")} ${duration(left)}`, bar);
  }
}
