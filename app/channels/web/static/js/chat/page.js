// The chat page: sends words and button presses, and follows the turn that is running.

import { api, withQuery } from "../kit/api.js";
import { askColumn } from "../kit/columns.js";
import { button, complain, field, iconButton, input, notice, tag, toast } from "../kit/controls.js";
import { formDialog, openDialog, removeButton } from "../kit/dialogs.js";
import { announce, fill, h, sure } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { beat } from "../pulse.js";
import { currentShop, go, me, openShop, settleShop, shopPicker } from "../session.js";
import { createComposer } from "./composer.js";
import { earlierPack, packCard } from "./pack.js";
import { followLatest } from "./scrolling.js";
import { isRunning, TurnView } from "./turn.js";
import { welcome } from "./welcome.js";

const RECONNECT_MS = 1000;
const RUNNING = tr("Пакет выполняется.", "The pack is running.");

/** @param {string} [role] */
const createChat = (role) => api.post("/chats", { shop_id: currentShop()?.id, role });

/** @param {Server.Press} action */
export async function startInNewChat(action) {
  const chat = await createChat();
  await api.post(`/chats/${chat.id}/turns`, { action });
  go(`/chat/${chat.id}`);
}

export async function chatPage(id, signal) {
  /** @type {Server.OpenedChat | null} */
  const opened = id ? await api.get(`/chats/${id}`) : null;
  if (opened?.chat.shop_id && !signal.aborted) {
    openShop(opened.chat.shop_id);
    await settleShop();
  }
  return new ChatPage(opened, signal).element;
}

export class ChatPage {
  #head = h("header.chat-head");
  #turns = h(".turns");
  #scroller = h(".scroller", { tabindex: 0, role: "region", "aria-label": tr("Разговор", "Conversation") });
  /** @type {TurnView[]} */
  #views = [];
  /**
   * The one pack view that has buttons.
   * @type {{pack: Server.PackView, slot: HTMLElement, view: TurnView | null} | null}
   */
  #live = null;
  #loadingEarlier = false;
  #sending = false;
  /** The server's mark of the last turn and the pack as they were last fetched. */
  #state;
  /**
   * Ticks on their way to the server, which takes them one at a time.
   * @type {{lines: number[], ticked: boolean}[]}
   */
  #ticks = [];
  #ticking = Promise.resolve(true);
  #followAgain;
  #uploads = new WeakMap();

  /** @param {Server.OpenedChat | null} opened @param {AbortSignal} signal */
  constructor(opened, signal) {
    this.signal = signal;
    this.chat = opened?.chat;
    this.role = this.chat?.role ?? me.roles[0].name;
    this.composer = createComposer(this);
    const foreign = () =>
      h(
        ".dock",
        notice(
          "",
          tr(
            "Это чат сотрудника: здесь можно принять или отклонить пакет.",
            "This is a colleague's chat: here you can approve or reject its pack.",
          ),
        ),
      );
    this.element = h(
      ".chat",
      this.#head,
      this.#scroller,
      this.chat?.mine === false ? foreign() : this.composer.element,
    );
    this.#listen();
    this.#open(opened);
  }

  /** A new chat has none until its first message is on its way. */
  get id() {
    return sure(this.chat).id;
  }

  get draftKey() {
    return `draft:${this.chat?.id ?? ""}`;
  }

  get #last() {
    return this.#views.at(-1);
  }

  async setRole(role) {
    if (this.chat) await api.patch(`/chats/${this.id}`, { role });
    this.role = role;
  }

  /** @param {string} text @param {File[]} [files] */
  send(text, files = []) {
    return this.#start(async () => {
      for (const file of files.filter((each) => !this.#uploads.has(each))) {
        const attached = await api.post(withQuery(`/chats/${this.id}/attachments`, { name: file.name }), file);
        this.#uploads.set(file, attached);
        const pick = (column) => this.press({ kind: "offer_costs", file: attached.id, column });
        if (attached.choices.length) askColumn(attached.name, attached.choices, pick);
        else if (attached.said) openDialog(attached.name, notice("", attached.said));
      }
      // With no words, the choice of a column is the next step, and needs no model.
      if (!text && files.every((file) => this.#uploads.get(file).choices.length)) return null;
      // Code has said what became of each file, and there is no model to add to that.
      if (!me.has_model && files.length && files.every((file) => this.#uploads.get(file).said)) return null;
      return { text: [text, ...files.map((file) => `📎 ${this.#uploads.get(file).name}`)].join("\n") };
    });
  }

  /** @param {Server.Press} action */
  press(action) {
    return this.#start(async () => ({ action }));
  }

  /**
   * A yes or no to the offer on screen, as it stands once every tick has been saved.
   * @param {"approve" | "reject"} kind
   */
  decide(kind) {
    return this.#start(async () => ({ action: { kind, hash: sure(this.#live).pack.hash } }));
  }

  /** @param {number[]} lines @param {boolean} ticked */
  tick(lines, ticked) {
    this.#ticks.push({ lines, ticked });
    this.#live?.slot.firstElementChild?.setAttribute("aria-busy", "true");
    if (this.#ticks.length === 1) this.#ticking = this.#saveTicks();
  }

  /** Resolves to whether all were saved. The card is redrawn only at the end, so that no click is undone on screen. */
  async #saveTicks() {
    let { pack } = sure(this.#live);
    try {
      while (this.#ticks.length) {
        const [{ lines, ticked }] = this.#ticks;
        const { slot } = sure(this.#live);
        const shown = [...slot.querySelectorAll("[data-line]")].map((tick) => Number(tick.dataset.line));
        pack = await api.post(`/chats/${this.id}/pack/ticks`, { hash: pack.hash, lines, ticked, shown });
        this.#ticks.shift();
      }
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      this.#ticks = [];
      this.#redraw(pack);
      announce(pack.summary.join(" "));
    }
  }

  /**
   * The same pack in its new state, in the same place, with the keyboard on the same line.
   * @param {Server.PackView} pack
   */
  #redraw(pack) {
    const live = sure(this.#live);
    const { slot } = live;
    const focused = slot.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
    live.pack = pack;
    fill(slot, packCard(pack, this));
    if (focused) slot.querySelector(`[data-focus="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
    this.#lockPack();
  }

  /** While a turn runs, its pack can be stopped but not answered or edited. */
  #lockPack() {
    const busy = Boolean(this.#last && isRunning(this.#last.turn));
    const card = this.#live?.slot.firstElementChild;
    card?.querySelector(":scope > footer")?.toggleAttribute("inert", busy && this.#live?.pack.status !== "running");
    for (const tick of card?.querySelectorAll("input[type=checkbox]") ?? []) tick.disabled = busy;
  }

  async stop(view = sure(this.#last)) {
    await api.post(`/turns/${view.turn.id}/stop`);
    view.say(tr("Останавливаюсь…", "Stopping…"));
  }

  /** A colleague's message may be queued behind the turn that carries the pack. */
  stopPack() {
    return this.stop(this.#views.find((view) => isRunning(view.turn)));
  }

  /**
   * Where a pack is drawn. The newest view takes the buttons, and the one before it is folded away.
   * @param {Server.PackView} pack
   * @param {TurnView | null} view
   */
  packSlot(pack, view) {
    if (this.#loadingEarlier) return earlierPack(pack);
    const before = this.#live;
    if (before?.view === view && before.pack.id === pack.id) before.slot.remove();
    else if (before)
      fill(
        before.slot,
        before.pack.id === pack.id || before.pack.status === "offered"
          ? earlierPack(before.pack)
          : packCard(before.pack),
      );
    this.#live = { pack, view, slot: h("div", packCard(pack, this)) };
    return this.#live.slot;
  }

  /** @param {Server.OpenedChat | null} opened */
  #open(opened) {
    this.#live = null;
    this.#state = opened?.state;
    this.#views = opened?.turns.map((turn) => new TurnView(turn, this)) ?? [];
    fill(
      this.#turns,
      opened?.has_earlier && this.#earlierButton(),
      this.#views.map((view) => view.element),
    );
    if (opened?.pack) this.#showCurrent(opened.pack);
    const blank = !this.#turns.children.length;
    fill(this.#scroller, blank ? welcome(this) : this.#turns);
    this.#drawHead(blank);
    if (this.#last) this.#watch(this.#last);
    this.#followAgain();
  }

  /**
   * A pack may have been decided elsewhere, or have expired, since a turn last showed it.
   * @param {Server.PackView} pack
   */
  #showCurrent(pack) {
    const before = this.#live;
    const idle = !(this.#last && isRunning(this.#last.turn));
    if (before?.pack.id === pack.id) this.#redraw(pack);
    else if (pack.status === "running" || (idle && (["offered", "expired"].includes(pack.status) || !this.#views.length)))
      this.#turns.append(this.packSlot(pack, null));
  }

  #earlierButton() {
    const more = button("quiet", tr("Показать более ранние", "Show earlier"), async () => {
      /** @type {Server.OpenedChat} */
      const page = await api.get(`/chats/${this.id}`, { before: this.#views[0].turn.id });
      const fromBottom = this.#scroller.scrollHeight - this.#scroller.scrollTop;
      this.#loadingEarlier = true;
      const views = page.turns.map((turn) => new TurnView(turn, this));
      this.#loadingEarlier = false;
      this.#views.unshift(...views);
      more.after(...views.map((view) => view.element));
      more.hidden = !page.has_earlier;
      this.#scroller.scrollTop = this.#scroller.scrollHeight - fromBottom;
    });
    return more;
  }

  #drawHead(blank) {
    this.#head.classList.toggle("bare", blank);
    if (blank) {
      const picker = !this.chat && shopPicker();
      if (picker) picker.className = "picker";
      return fill(this.#head, h("span.grow"), picker);
    }
    const path = `/chats/${this.id}`;
    const rename = () =>
      formDialog(
        tr("Переименовать чат", "Rename the chat"),
        field(tr("Название", "Title"), input("title", { value: this.chat?.title, required: true })),
        tr("Сохранить", "Save"),
        async (values) => {
          this.chat = await api.patch(path, values);
          this.#drawHead(false);
          beat();
        },
      );
    const consequence = tr(
      "Переписка и таблицы пропадут. Записи в журнале останутся.",
      "Its messages and tables go. The journal keeps its entries.",
    );
    const remove = removeButton(
      tr("Удалить чат", "Remove the chat"),
      tr("Удалить чат?", "Remove this chat?"),
      consequence,
      async () => {
        await api.delete(path);
        go("/chat");
        beat();
      },
    );
    const shop = me.shops.find((each) => each.id === this.chat?.shop_id);
    fill(
      this.#head,
      h("h1.clip", { tabindex: -1 }, this.chat?.title),
      shop && tag("clip", shop.name),
      h("span.grow"),
      iconButton("edit", tr("Переименовать", "Rename"), rename),
      remove,
    );
  }

  async #start(compose) {
    if (this.#sending)
      throw new Error(
        tr("Подождите: прошлое сообщение ещё отправляется.", "Wait: the last message is still being sent."),
      );
    this.#sending = true;
    try {
      // The card may not be what the person meant to answer.
      if (this.#ticks.length && !(await this.#ticking))
        throw new Error(
          tr("Отметка не сохранилась. Проверьте пакет и повторите.", "A tick was not saved. Check the pack and repeat."),
        );
      if (!this.chat) {
        this.chat = await createChat(this.role);
        sessionStorage.removeItem("draft:");
        history.replaceState(null, "", `#/chat/${this.id}`);
      }
      const onScreen = { turn_id: this.#last?.turn.id, pack_hash: this.#live?.pack.hash };
      const message = await compose();
      if (message) this.#append(await api.post(`/chats/${this.id}/turns`, { ...message, on_screen: onScreen }));
    } catch (error) {
      if (error.status === 409) await this.#reload();
      throw error;
    } finally {
      this.#sending = false;
    }
    beat();
  }

  /** @param {Server.Started} started */
  #append({ chat, turn }) {
    this.chat = chat;
    this.#last?.offerChoices(false);
    if (!this.#views.some((view) => view.turn.id === turn.id)) {
      const view = new TurnView(turn, this);
      this.#views.push(view);
      this.#turns.append(view.element);
      this.#watch(view);
    }
    if (!this.#turns.isConnected) fill(this.#scroller, this.#turns);
    this.#drawHead(false);
    this.#followAgain();
    this.composer.focus();
  }

  async #reload() {
    /** @type {Server.OpenedChat} */
    const opened = await api.get(`/chats/${this.id}`);
    this.chat = opened.chat;
    this.#open(opened);
  }

  /** @param {TurnView} view */
  #watch(view) {
    this.composer.setRunning(isRunning(view.turn));
    this.#lockPack();
    if (!isRunning(view.turn)) return view.offerChoices(true);
    const source = new EventSource(`/api/turns/${view.turn.id}/events`);
    this.signal.addEventListener("abort", () => source.close());
    // Each connection replays the turn from its start, so a restarted server needs no cursor from us.
    source.onopen = () => view.clear();
    source.onmessage = ({ data }) => {
      /** @type {Server.LiveEvent} */
      const event = JSON.parse(data);
      if (!this.#views.includes(view)) return source.close();
      const pack = this.#live?.pack;
      if (event.type === "activity" && pack?.status === "offered" && event.key === `pack:${pack.id}`)
        this.#redraw({ ...pack, status: "running", unticked_items: [], summary: [RUNNING] });
      if (event.type !== "end") return view.draw(event);
      source.close();
      view.show(event.turn);
      announce(view.spoken);
      if (view === this.#last) this.#watch(view);
      beat();
    };
    source.onerror = () => {
      source.close();
      view.say(
        tr(
          "Связь прервалась, восстанавливаю… Ответ не потеряется.",
          "Connection lost; reconnecting. The answer is not lost.",
        ),
      );
      setTimeout(async () => {
        // A scheduled run that had no news is gone by now.
        if (view.turn.channel === "schedule") await this.#catchUp().catch(() => {});
        if (!this.signal.aborted && view === this.#last) this.#watch(view);
      }, RECONNECT_MS);
    };
  }

  #listen() {
    const latest = () => {
      const { view, slot } = this.#live ?? {};
      return { view: this.#last, pack: slot?.isConnected && (view === null || view === this.#last) && slot };
    };
    this.#followAgain = followLatest(this.#scroller, this.#turns, latest, this.signal);

    const dropping = (on) => (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      this.element.classList.toggle("dropping", on);
      if (event.type === "drop") this.composer.attach([...event.dataTransfer.files]);
    };
    Object.assign(this.element, { ondragover: dropping(true), ondragleave: dropping(false), ondrop: dropping(false) });
    this.element.addEventListener("shown", () => {
      this.composer.restoreDraft();
      this.composer.focus();
    });

    addEventListener("pulse", () => this.#poll().catch(() => {}), { signal: this.signal });
  }

  async #poll() {
    if (this.chat && (await api.get(`/chats/${this.id}/state`)) !== this.#state) await this.#catchUp();
  }

  /** The chat or its pack went on in another tab or channel, or a running pack has got further. */
  async #catchUp() {
    const [last, drawn] = [this.#last, this.#live?.pack];
    /** @type {Server.OpenedChat} */
    const opened = await api.get(`/chats/${this.id}`);
    // What this tab did or heard meanwhile may be newer than the answer.
    if (this.#sending || this.#ticks.length || last !== this.#last || drawn !== this.#live?.pack) return;
    this.chat = opened.chat;
    this.#state = opened.state;
    const [latest, { pack }] = [opened.turns.at(-1), opened];
    const edited = pack?.status === "offered" && pack.id === drawn?.id && pack.hash !== drawn.hash;
    if (edited && !(last && isRunning(last.turn)))
      toast("warn", tr("Пакет изменили в другом окне. Проверьте его.", "The pack was edited elsewhere. Check it."));
    const following = last && isRunning(last.turn) && latest?.id === last.turn.id;
    if (!following && (latest?.id !== last?.turn.id || latest?.status !== last?.turn.status)) this.#open(opened);
    else if (pack && (pack.hash !== drawn?.hash || pack.status !== drawn.status || pack.status === "running"))
      this.#showCurrent(pack);
  }
}
