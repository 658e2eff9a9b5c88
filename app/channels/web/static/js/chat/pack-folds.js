// The lines of a large offer: folded by kind, and narrowed by a search or a warning. They are fetched when first shown.

import { api } from "../kit/api.js";
import { button, complain, input, tag } from "../kit/controls.js";
import { fill, h, sure } from "../kit/dom.js";
import { number, tr } from "../kit/language.js";

const FIRST_LINES = 10;
const MORE_LINES = 50;
const TYPING_MS = 250;

/** What the reader has opened in each chat's offer. It outlives a tick, which redraws the card but moves no line. */
const places = new WeakMap();

/** @param {Server.PackView} pack @param {object} chat */
function placeIn(pack, chat) {
  const layout = JSON.stringify([pack.id, pack.groups]);
  if (places.get(chat)?.layout !== layout) {
    const shown = new Map(pack.groups.length === 1 ? [[pack.groups[0].title, FIRST_LINES]] : []);
    places.set(chat, { layout, query: "", picked: null, shown });
  }
  return places.get(chat);
}

/**
 * `onTick` is absent for one who may only look.
 * @param {Server.PackView} pack
 * @param {import("./page.js").ChatPage} chat
 * @param {(change: Server.Change) => Child} drawLine
 * @param {import("./pack.js").OnTick} [onTick]
 */
export function packFolds(pack, chat, drawLine, onTick) {
  const place = placeIn(pack, chat);
  const path = `/chats/${chat.id}/pack`;
  const unticked = new Set(pack.unticked);
  const flagged = new Set(pack.flagged.flatMap((group) => group.lines));
  /** @type {Map<number, Server.Change>} */
  const known = new Map();
  const folds = h(".folds");
  const element = h(".lines");

  /** @param {Server.PackView} page */
  function learn(page) {
    for (const item of [...page.items, ...page.unticked_items])
      for (const change of item.changes) known.set(change.line, change);
  }

  /** While a tick is being saved this card's hash is out of date, and its successor will ask again. */
  const failed = (error) => element.isConnected && !element.closest("[aria-busy]") && complain(error);

  /** @param {Server.LineGroup} group @param {HTMLElement} body */
  async function drawLines(group, body) {
    const wanted = group.lines.slice(0, place.shown.get(group.title) ?? 0);
    const missing = wanted.filter((line) => !known.has(line));
    for (let at = 0; at < missing.length; at += MORE_LINES) {
      const lines = missing.slice(at, at + MORE_LINES).map((line) => ["lines", String(line)]);
      learn(await api.get(`${path}?${new URLSearchParams([["hash", pack.hash], ...lines])}`));
    }
    const more = button("", tr("Показать ещё", "Show more"), () => {
      place.shown.set(group.title, wanted.length + MORE_LINES);
      return drawLines(group, body);
    });
    const count = `${tr("Показано", "Shown:")} ${number(wanted.length)} ${tr("из", "of")} ${number(group.lines.length)}`;
    fill(
      body,
      wanted.map((line) => drawLine(sure(known.get(line)))),
      wanted.length < group.lines.length && h(".line.unshown", h("strong.grow", count), more),
    );
  }

  /** @param {Server.LineGroup} group */
  function fold(group) {
    const { title, lines } = group;
    const kept = lines.filter((line) => !unticked.has(line)).length;
    const warned = lines.filter((line) => flagged.has(line)).length;
    const body = h("div");
    const onchange = () => onTick?.(lines, tick.checked);
    const tick =
      onTick &&
      h("input", { type: "checkbox", checked: kept > 0, "aria-label": title, "data-focus": `tick ${title}`, onchange });
    if (tick) tick.indeterminate = kept > 0 && kept < lines.length;

    function show() {
      const open = place.shown.has(title);
      opener.setAttribute("aria-expanded", String(open));
      body.hidden = !open;
      if (open) drawLines(group, body).catch(failed);
    }

    function onclick() {
      if (!place.shown.delete(title)) place.shown.set(title, FIRST_LINES);
      show();
    }

    const count = kept < lines.length ? `${number(kept)} ${tr("из", "of")} ${number(lines.length)}` : number(kept);
    const opener = h(
      "button.opener",
      { type: "button", "data-focus": `open ${title}`, onclick },
      h("span.grow", title),
      warned > 0 && tag("warn", `⚠ ${number(warned)}`),
      h("span.faded", count),
    );
    show();
    return h(".fold", h(".fold-head", tick && h("label", tick), opener), body);
  }

  function draw() {
    if (!place.picked) return fill(folds, pack.groups.map(fold));
    const all = button("quiet", tr("Ко всем строкам", "Back to all lines"), () => pick(null));
    const none = h("span.grow", !place.picked.lines.length && tr("Таких строк нет.", "No such lines."));
    fill(folds, place.picked.lines.length > 0 && fold(place.picked), h(".line.unshown", none, all));
  }

  function pick(group, query = "") {
    Object.assign(place, { picked: group, query });
    search.value = query;
    if (group) place.shown.set(group.title, FIRST_LINES);
    draw();
  }

  async function find() {
    const query = search.value;
    if (!element.isConnected) return;
    if (!query.trim()) return pick(null, query);
    const lines = await api.get(`${path}/search`, { hash: pack.hash, query });
    if (search.value === query) pick({ title: tr("Найдено", "Found"), lines }, query);
  }

  let typing;
  const label = tr("Найти товар, артикул, слово", "Find a product, article or word");
  const search = input("search", {
    type: "search",
    value: place.query,
    maxlength: 200,
    placeholder: label,
    "aria-label": label,
    "data-focus": "search",
    oninput() {
      clearTimeout(typing);
      typing = setTimeout(() => find().catch(failed), TYPING_MS);
    },
  });

  learn(pack);
  draw();
  return { element: fill(element, h(".finder", search), folds), pick };
}
