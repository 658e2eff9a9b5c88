// The pack card. Its wording comes from the server; every button carries the hash of what is drawn here.

import { api } from "../kit/api.js";
import { button, tag } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { counted, number, tr } from "../kit/language.js";
import { me } from "../session.js";
import { packFolds } from "./pack-folds.js";

/** @import { ChatPage } from "./page.js" */
/** @typedef {(lines: number[], ticked: boolean) => void} OnTick */

/** @type {Record<Server.PackStatus, string>} */
const PACK_STATUS = {
  draft: tr("Черновик", "Draft"),
  offered: tr("На подпись", "For approval"),
  running: tr("В работе", "Running"),
  done: tr("Исполнено", "Done"),
  stopped: tr("Остановлено", "Stopped"),
  rejected: tr("Отклонено", "Rejected"),
  expired: tr("Истёк срок", "Expired"),
};
const TONES = { done: "good", failed: "bad", unknown: "warn" };

const changeCount = (count) => counted(count, ["изменение", "изменения", "изменений"], ["change", "changes"]);

const DIFF_TAGS = { same: "span", removed: "del", added: "ins" };

/** @param {Server.Change} change */
function values(change) {
  if (change.diff?.length)
    return h(
      "span.values.diff",
      change.diff.map(([kind, text]) => [h(DIFF_TAGS[kind], text), " "]),
    );
  const long = change.before_text.length + change.after_text.length > 60;
  const arrow = [
    h("span.arrow", { "aria-hidden": "true" }, "→"),
    h("span.hidden-visually", tr(" станет ", " becomes ")),
  ];
  return h(
    long ? "span.values.long" : "span.values",
    change.before_text && [h("del", change.before_text), arrow],
    h("ins", change.after_text),
  );
}

/** @param {Server.Change} change @param {string[]} shownFlags @param {OnTick} [onTick] */
function line(change, shownFlags, onTick) {
  const ticked = change.status !== "unticked";
  const onchange = () => onTick?.([change.line], tick.checked);
  const marks = { "data-line": change.line, "data-focus": `line ${change.line}` };
  const tick = onTick && h("input", { type: "checkbox", checked: ticked, ...marks, onchange });
  const what = h(
    "span.what",
    h("span", change.target),
    change.quote && h("q", change.quote),
    h("span.small.faded", [change.label || change.field, change.note].filter(Boolean).join(" · ")),
  );
  const flags =
    shownFlags.length > 0 &&
    h(
      "span.row.flags",
      shownFlags.map((flag) => tag("warn", flag)),
    );
  const tone = TONES[change.status] ?? "";
  const mark = tone && icon(tone === "good" ? "check" : "alert");
  const row = h(
    `${tick ? "label" : "div"}.line.${ticked ? tone : "dropped"}`,
    tick,
    mark,
    h("span.ordinal", change.line),
    h("span.body", what, values(change), flags),
  );
  return row;
}

/**
 * A page's requests with the unticked lines back in their places.
 * @param {Server.PackView} page
 */
function withUnticked({ items, unticked_items: unticked = [] }) {
  if (!unticked.length) return items;
  const rows = [...items, ...unticked].flatMap((item) => item.changes.map((change) => ({ item, change })));
  rows.sort((one, other) => one.change.line - other.change.line);
  return rows.map(({ item, change }) => ({ ...item, flags: [], changes: [change] }));
}

/**
 * Without `chat` the card is only a record.
 * @param {Server.PackView} pack
 * @param {ChatPage} [chat]
 */
export function packCard(pack, chat) {
  const press = chat?.press.bind(chat);
  const chatId = chat?.id;
  const deciding = press && pack.status === "offered" && pack.question;
  const total = pack.lines + (pack.status === "offered" ? (pack.unticked?.length ?? 0) : 0);
  const tally = h(
    "span.small.faded",
    total > pack.lines ? `${number(pack.lines)} ${tr("из", "of")} ${number(total)}` : changeCount(total),
  );
  const yes = button("primary", tr("Да, делай", "Yes, do it"), () => chat?.decide("approve"), { disabled: !pack.lines });
  const no = button("", tr("Нет", "No"), () => chat?.decide("reject"));
  const lines = h(".lines");
  const showMore = button("", tr("Показать ещё", "Show more"), async () =>
    addLines(await api.get(`/chats/${chatId}/pack`, { hash: pack.hash, offset: drawn })),
  );
  const download = h(
    "a.button.quiet",
    { href: `/api/chats/${chatId}/pack/download`, download: true },
    icon("download"),
    tr("Весь список в Excel", "The whole list in Excel"),
  );
  const unshown = h(".line.unshown");
  let drawn = 0;
  let lastHeading;

  /** @type {OnTick | undefined} */
  const onTick = deciding ? (numbers, ticked) => chat?.tick(numbers, ticked) : undefined;
  const folds =
    chat &&
    pack.folded &&
    pack.status === "offered" &&
    packFolds(pack, chat, (change) => line(change, change.flags, onTick), onTick);

  function summaryLine(text, place) {
    const warning = pack.cautions?.indexOf(place) ?? -1;
    if (warning < 0 || !folds) return h(warning < 0 ? "p" : "p.caution", text);
    const onclick = () => {
      folds.pick(pack.flagged[warning]);
      folds.element.scrollIntoView({ block: "start" });
    };
    return h("button.caution", { type: "button", onclick }, text);
  }

  /** @param {Server.PackView} page */
  function addLines(page) {
    unshown.remove();
    for (const item of withUnticked(page).filter((each) => each.changes.length)) {
      // One failed line fails its request, which must not be written over the lines that went through.
      const alike = item.changes.every((change) => change.status === item.status);
      const state = alike && item.status_text && tag(TONES[item.status] ?? "", item.status_text);
      // An event stored by an earlier release has no `own_flags`, so each of its lines shows all that it has.
      const common = item.changes.length > 1 && item.changes[0].own_flags ? item.flags : [];
      /** @param {Server.Change} change */
      const flagsOf = (change) => (common.length && change.own_flags) || change.flags;
      const heading = h(
        "h3.request",
        h("span.grow", item.title || item.path),
        common.map((flag) => tag("warn", flag)),
        state,
      );
      if (heading.textContent !== lastHeading) lines.append(heading);
      lastHeading = heading.textContent;
      lines.append(...item.changes.map((change) => line(change, flagsOf(change), onTick)));
      drawn += item.changes.length;
    }
    const count = h(
      "strong.grow",
      `${tr("Показано", "Shown:")} ${number(drawn)} ${tr("из", "of")} ${number(total)}`,
    );
    if (drawn < total) lines.append(fill(unshown, count, press && [download, showMore]));
  }

  function footer() {
    if (deciding) return h("footer", h(".grow", h("span.ask", pack.question), tally), no, yes);
    if (pack.status === "running") {
      const stop = chat && button("", tr("Прервать пакет", "Stop the pack"), () => chat.stopPack());
      return h("footer", h("progress.grow", { "aria-label": PACK_STATUS.running }), stop);
    }
    if (!press) return null;
    const withdraw = button("", me.person.is_owner ? tr("Отклонить", "Reject") : tr("Отозвать", "Withdraw"), () =>
      chat?.decide("reject"),
    );
    if (pack.status === "offered")
      return h("footer", h("span.grow.small.faded", tr("Ждёт решения владельца.", "Awaits the owner's decision.")), withdraw);
    const inInbox = pack.status === "expired" && !(me.person.is_owner && chat?.chat?.mine);
    const rest =
      (pack.has_rest || pack.status === "expired") &&
      button(
        "",
        pack.status === "expired"
          ? tr("Предложить заново", "Offer it again")
          : tr("Предложить остальное", "Offer the rest"),
        () => press({ kind: "offer_rest" }),
      );
    const undo =
      pack.can_undo &&
      button("", [icon("undo"), tr("Откатить", "Undo")], () => press({ kind: "undo", pack_id: pack.id }));
    const hint = undo && tr("Откат тоже спросит вашего согласия.", "An undo asks for your yes too.");
    return (rest || undo) && h("footer", h("span.grow.small.faded", hint), inInbox && withdraw, rest, undo);
  }

  if (!folds) addLines(pack);
  const title = h(
    ".grow",
    h("p.eyebrow", tr("Пакет изменений", "Pack of changes")),
    h(
      "h2",
      ["done", "stopped"].includes(pack.status)
        ? tr("Было → стало", "Before → now")
        : tr("Было → станет", "Before → after"),
    ),
  );
  const said = pack.summary.map(summaryLine);
  const ranges = (folds && pack.ranges) || [];
  const summary = h(
    ".summary",
    said.filter((_, place) => !ranges.includes(place)),
    ranges.length > 0 &&
      h(
        "details",
        h("summary", tr("Насколько меняются значения", "How far the values move")),
        ranges.map((place) => said[place]),
      ),
  );
  return h(
    `section.pack.${pack.status}.${folds ? "folded" : ""}`,
    h("header", title, h("span.stamp", PACK_STATUS[pack.status]), summary),
    folds ? [folds.element, h(".line.unshown", download)] : lines,
    footer(),
  );
}

/**
 * A view of a pack that a later one has replaced: folded away, and with no buttons.
 * @param {Server.PackView} pack
 */
export function earlierPack(pack) {
  const ontoggle = () => folded.children.length === 1 && folded.append(packCard(pack));
  const folded = h(
    "details.pack-earlier",
    { ontoggle },
    h("summary", `${tr("Пакет, как он выглядел тогда", "The pack as it stood then")}: ${changeCount(pack.lines)}`),
  );
  return folded;
}
