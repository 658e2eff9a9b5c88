// The journal: every decision and every write, and on request every read.

import { packCard } from "../chat/pack.js";
import { startInNewChat } from "../chat/page.js";
import { CHANNELS } from "../chat/turn.js";
import { api } from "../kit/api.js";
import { button, checkbox, complain } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, time, tr } from "../kit/language.js";
import { empty, page } from "../kit/layout.js";
import { currentShop, shopPicker } from "../session.js";
import { noShop } from "./no-shop.js";

const PAGE = 100;
const TONES = { done: "good", failed: "bad", stopped: "bad", unknown: "warn", partial: "warn" };

const undoButton = (style, packId) =>
  button(style, [icon("undo"), tr("Откатить", "Undo")], async () => {
    await startInNewChat({ kind: "undo", pack_id: packId });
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

async function openSeries(packId, shop) {
  const series = await api.get(`/shops/${shop.id}/packs/${packId}`);
  const undoable = series.find((pack) => pack.can_undo);
  const hint =
    series.length > 1
      ? tr("Откат охватит и продолжения.", "An undo covers the continuations too.")
      : tr("Откат спросит вашего согласия.", "An undo asks for your yes.");
  const dialog = openDialog(
    tr("Пакет целиком", "The whole pack"),
    undoable && h(".row", h("span.grow.small.faded", hint), undoButton("", undoable.id)),
    series.map((pack, place) => packRecord(pack, place, shop)),
  );
  dialog.classList.add("series");
}

function journalEntry(record, shop) {
  const ran = ["done", "stopped"].includes(record.outcome);
  const actions =
    record.kind === "pack" &&
    (ran || ["rejected", "expired"].includes(record.outcome)) &&
    h(
      ".row",
      button("quiet", tr("Открыть", "Open"), () => openSeries(record.pack_id, shop)),
      ran && undoButton("quiet", record.pack_id),
    );
  const source =
    record.kind === "write"
      ? `${record.method} ${record.path}`
      : [record.person, CHANNELS[record.channel]].filter(Boolean).join(" · ");
  return h(
    `.record.${record.kind}-record.${TONES[record.outcome] ?? ""}`,
    h("time.small.faded", { datetime: record.at }, time(record.at, shop.timezone)),
    h(".grow", h("p", record.text), h("p.small.faded", source), actions),
  );
}

function byDay(records, shop) {
  const zone = shop.timezone;
  return records.map((record, index) => [
    (!index || day(record.at, zone) !== day(records[index - 1].at, zone)) && h("h2.eyebrow", day(record.at, zone)),
    journalEntry(record, shop),
  ]);
}

export default async function journalPage() {
  const head = {
    title: tr("Журнал", "Journal"),
    lead: tr(
      "Кто и что утвердил и что на самом деле ушло на маркетплейс.",
      "Who approved what, and what really went to the marketplace.",
    ),
  };
  const shop = currentShop();
  if (!shop) return page(head, noShop());
  const path = `/shops/${shop.id}/journal`;
  const body = h(".stack");

  async function show(reads, later = []) {
    const fetched = await api.get(path, { reads, before: later.at(-1)?.id });
    const records = [...later, ...fetched];
    const earlier =
      fetched.length === PAGE && button("", tr("Показать более ранние", "Show earlier"), () => show(reads, records));
    const none = () =>
      empty(
        "journal",
        tr("Изменений ещё не было", "No changes yet"),
        tr(
          "Каждое утверждённое изменение останется здесь, и отсюда же делается откат.",
          "Every approved change is kept here, and undone from here.",
        ),
      );
    fill(body, records.length ? [h(".card.ledger", byDay(records, shop)), earlier] : none());
  }

  await show(false);
  const withReads = checkbox(tr("Показывать и чтения", "Show reads too"), {
    onchange: (event) => show(event.target.checked).catch(complain),
  });
  return page({ ...head, actions: h(".row", shopPicker(), withReads) }, body);
}
