// The journal: every decision and every write, and on request every read.

import { startInNewChat } from "../chat/page.js";
import { CHANNELS } from "../chat/turn.js";
import { api } from "../kit/api.js";
import { button, checkbox, complain, tag } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { moment, tr } from "../kit/language.js";
import { empty, entries, entry, page } from "../kit/layout.js";
import { currentShop, shopPicker } from "../session.js";
import { noShop } from "./no-shop.js";

const PAGE = 100;
const KINDS = { pack: tr("решение", "decision"), write: tr("изменение", "write"), read: tr("чтение", "read") };
const TONES = { done: "good", failed: "bad", stopped: "bad", unknown: "warn" };

function journalEntry(record, shop) {
  const finished = record.kind === "pack" && ["done", "stopped"].includes(record.outcome);
  const undo = finished && button("quiet", [icon("undo"), tr("Откатить", "Undo")], () => startInNewChat({ kind: "undo", pack_id: record.pack_id }));
  const detail = [moment(record.at, shop.timezone), record.person, CHANNELS[record.channel], record.kind === "write" && `${record.method} ${record.path}`].filter(Boolean).join(" · ");
  return entry(h("span.as-written", record.text), detail, undo, tag(TONES[record.outcome] ?? "", KINDS[record.kind]));
}

export default async function journalPage() {
  const head = { title: tr("Журнал", "Journal"), lead: tr("Кто, когда и что утвердил, и что на самом деле ушло в Wildberries.", "Who approved what and when, and what really went to Wildberries.") };
  const shop = currentShop();
  if (!shop) return page(head, noShop());
  const body = h(".stack");

  async function show(reads, list = entries([]), before = null) {
    const records = await api.get(`/shops/${shop.id}/journal`, { reads, before });
    list.append(...records.map((record) => journalEntry(record, shop)));
    const earlier = records.length === PAGE && button("", tr("Показать более ранние", "Show earlier"), () => show(reads, list, records.at(-1).id));
    const none = () => empty("journal", tr("Изменений ещё не было", "No changes yet"), tr("Каждое утверждённое изменение останется здесь, и его можно будет откатить.", "Every approved change will be kept here, with a way to undo it."));
    fill(body, list.children.length ? [h(".card", list), earlier] : none());
  }

  await show(false);
  const withReads = checkbox(tr("Показывать и чтения", "Show reads too"), { onchange: (event) => show(event.target.checked).catch(complain) });
  return page({ ...head, actions: h(".row", shopPicker(), withReads) }, body);
}
