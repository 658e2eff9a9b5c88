// The journal: every decision and every write, and on request every read.

import { startInNewChat } from "../chat/page.js";
import { CHANNELS } from "../chat/turn.js";
import { api } from "../kit/api.js";
import { button, checkbox, complain } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { day, time, tr } from "../kit/language.js";
import { empty, page } from "../kit/layout.js";
import { currentShop, shopPicker } from "../session.js";
import { noShop } from "./no-shop.js";

const PAGE = 100;
const TONES = { done: "good", failed: "bad", stopped: "bad", unknown: "warn", partial: "warn" };

function journalEntry(record, zone) {
  const finished = record.kind === "pack" && ["done", "stopped"].includes(record.outcome);
  const undo =
    finished &&
    button("quiet", [icon("undo"), tr("Откатить", "Undo")], () =>
      startInNewChat({ kind: "undo", pack_id: record.pack_id }),
    );
  const source =
    record.kind === "write"
      ? `${record.method} ${record.path}`
      : [record.person, CHANNELS[record.channel]].filter(Boolean).join(" · ");
  return h(
    `.record.${record.kind}-record.${TONES[record.outcome] ?? ""}`,
    h("time.small.faded", { datetime: record.at }, time(record.at, zone)),
    h(".grow", h("p", record.text), h("p.small.faded", source)),
    undo,
  );
}

function byDay(records, zone) {
  return records.map((record, index) => [
    (!index || day(record.at, zone) !== day(records[index - 1].at, zone)) && h("h2.eyebrow", day(record.at, zone)),
    journalEntry(record, zone),
  ]);
}

export default async function journalPage() {
  const head = {
    title: tr("Журнал", "Journal"),
    lead: tr(
      "Кто и что утвердил и что на самом деле ушло в Wildberries.",
      "Who approved what, and what really went to Wildberries.",
    ),
  };
  const shop = currentShop();
  if (!shop) return page(head, noShop());
  const body = h(".stack");

  async function show(reads, later = []) {
    const fetched = await api.get(`/shops/${shop.id}/journal`, { reads, before: later.at(-1)?.id });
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
    fill(body, records.length ? [h(".card.ledger", byDay(records, shop.timezone)), earlier] : none());
  }

  await show(false);
  const withReads = checkbox(tr("Показывать и чтения", "Show reads too"), {
    onchange: (event) => show(event.target.checked).catch(complain),
  });
  return page({ ...head, actions: h(".row", shopPicker(), withReads) }, body);
}
