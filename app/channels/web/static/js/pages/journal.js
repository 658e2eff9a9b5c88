// The journal: a row for each pack, with what it did, and on request every write and read.

import { packCard } from "../chat/pack.js";
import { startInNewChat } from "../chat/page.js";
import { CHANNELS } from "../chat/turn.js";
import { effectLine } from "../dashboard/effects.js";
import { api } from "../kit/api.js";
import { button, checkbox, complain, tag } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, time, tr } from "../kit/language.js";
import { empty, page } from "../kit/layout.js";
import { currentShop, shopPicker } from "../session.js";
import { noShop } from "./no-shop.js";

const PAGE = 100;
const TONES = { done: "good", failed: "bad", stopped: "bad", unknown: "warn", partial: "warn" };

const undoButton = (style, { id, undo_covers }) =>
  button(`undo.${style}`, [icon("undo"), `${tr("Откатить", "Undo")}: ${undo_covers}`], async () => {
    await startInNewChat({ kind: "undo", pack_id: id });
    document.querySelector("dialog.series")?.close();
  });

/** One pack of a series, with as many of its lines as have been asked for. */
function packRecord(pack, place, shop) {
  const path = `/shops/${shop.id}/packs/${pack.id}`;
  const record = h(".stack");
  const name = `${place ? tr("Продолжение", "Continuation") : tr("Пакет", "Pack")} ${pack.id.slice(0, 8)}`;
  const download = h(
    "a.button.quiet",
    { href: `/api${path}/download`, download: true },
    icon("download"),
    tr("Весь список в Excel", "The whole list in Excel"),
  );

  function draw(items) {
    const offset = items.flatMap((item) => item.changes).length;
    const more = async () => draw([...items, ...(await api.get(`${path}/lines`, { offset })).items]);
    fill(
      record,
      h("h3", name),
      packCard({ ...pack, items }),
      h(".row", offset < pack.lines && button("", tr("Показать ещё", "Show more"), more), download),
    );
  }

  draw(pack.items);
  return record;
}

async function openSeries(row, shop) {
  const series = await api.get(`/shops/${shop.id}/packs/${row.id}`);
  const hint =
    series.length > 1
      ? tr("Откат охватит и продолжения.", "An undo covers the continuations too.")
      : tr("Откат спросит вашего согласия.", "An undo asks for your yes.");
  const dialog = openDialog(
    tr("Пакет целиком", "The whole pack"),
    row.undo_covers && h(".row", h("span.grow.small.faded", hint), undoButton("", row)),
    series.map((pack, place) => packRecord(pack, place, shop)),
  );
  dialog.classList.add("series");
}

const who = ({ person, channel }) => [person, CHANNELS[channel]].filter(Boolean).join(" · ");
const clock = (at, shop) => h("time.small.faded", { datetime: at }, time(at, shop.timezone));

function packRow({ at, pack, effects }, shop) {
  if (!pack) {
    const title = tr("Цены изменены в кабинете", "Prices changed in the cabinet");
    return h(".record.pack-record", h("time"), h(".grow", h("p", title), effects.map((each) => effectLine(each))));
  }
  return h(
    `.record.pack-record.${pack.undone === "whole" ? "undone" : (TONES[pack.status] ?? "")}`,
    clock(at, shop),
    h(
      ".grow",
      h("p", pack.title.replace(/^./, (letter) => letter.toUpperCase())),
      h(
        "p.marks",
        tag(pack.undone ? "" : (TONES[pack.status] ?? ""), pack.status_text),
        pack.marks.map((mark, place) => tag(pack.undone && !place ? "warn" : "", mark)),
      ),
      h("p.small", pack.first_lines),
      h("p.small.faded", `${who(pack)} · ${pack.id.slice(0, 8)}`),
      pack.problems && h("p.small", pack.problems),
      effects.map((each) => effectLine(each)),
      h(
        ".row",
        button("quiet", tr("Открыть", "Open"), () => openSeries(pack, shop)),
        pack.undo_covers && undoButton("quiet", pack),
      ),
    ),
  );
}

function journalEntry(record, shop) {
  const source = record.kind === "write" ? `${record.method} ${record.path}` : who(record);
  return h(
    `.record.${record.kind}-record.${TONES[record.outcome] ?? ""}`,
    clock(record.at, shop),
    h(".grow", h("p", record.text), h("p.small.faded", source)),
  );
}

function byDay(records, shop, draw) {
  // A change in the cabinet is known by its Moscow day alone.
  const dayOf = (record) => day(record.at, record.pack === null ? "Europe/Moscow" : shop.timezone);
  return records.map((record, index) => [
    (!index || dayOf(record) !== dayOf(records[index - 1])) && h("h2.eyebrow", dayOf(record)),
    draw(record, shop),
  ]);
}

/** What follows the record `last`: packs, or with `reads` single entries. */
async function nextPage(shop, reads, last) {
  if (!reads) return api.get(`/shops/${shop.id}/packs`, { before: last?.at });
  const rows = await api.get(`/shops/${shop.id}/journal`, { reads, before: last?.id });
  return { rows, has_more: rows.length === PAGE };
}

export default async function journalPage() {
  const head = {
    title: tr("Журнал", "Journal"),
    lead: tr(
      "Кто и что утвердил, что ушло на маркетплейс и что это дало.",
      "Who approved what, what went to the marketplace, and what it did.",
    ),
  };
  const shop = currentShop();
  if (!shop) return page(head, noShop());
  const body = h(".stack");
  let asked = 0;

  async function show(reads, later = []) {
    const mine = ++asked;
    const { rows, has_more } = await nextPage(shop, reads, later.at(-1));
    if (mine !== asked) return;
    const records = [...later, ...rows];
    const earlier = has_more && button("", tr("Показать более ранние", "Show earlier"), () => show(reads, records));
    const none = () =>
      empty(
        "journal",
        tr("Изменений ещё не было", "No changes yet"),
        tr(
          "Каждое утверждённое изменение останется здесь, и отсюда же делается откат.",
          "Every approved change is kept here, and undone from here.",
        ),
      );
    fill(body, records.length ? [h(".card.ledger", byDay(records, shop, reads ? journalEntry : packRow)), earlier] : none());
  }

  await show(false);
  const withReads = checkbox(tr("Все запросы и чтения", "Every request and read"), {
    onchange: (event) => show(event.target.checked).catch(complain),
  });
  return page({ ...head, actions: h(".row", shopPicker(), withReads) }, body);
}
