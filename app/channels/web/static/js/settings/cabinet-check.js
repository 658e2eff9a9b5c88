// The deep check of a shop's cabinet: findings as they come, then a report to save.

import { api } from "../kit/api.js";
import { button, notice } from "../kit/controls.js";
import { openDialog } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { entry } from "../kit/layout.js";

const TONES = { ok: "good", warning: "warn", failed: "bad" };
const TITLE = tr("Проверка кабинета", "Cabinet check");

function saving(report) {
  const href = `data:application/json,${encodeURIComponent(JSON.stringify(report, null, 2))}`;
  return [
    h(
      "p.small.faded",
      tr(
        "Проверка закончена. В отчёте для разработчиков только названия полей и количества: ни сумм, ни имён, ни токена. Сам он никуда не отправляется.",
        "The check is over. The report for the developers has only field names and counts: no sums, names or token. It is sent nowhere by itself.",
      ),
    ),
    h(".row", h("a.button", { href, download: "prikazchik-check.json" }, tr("Сохранить отчёт", "Save the report"))),
  ];
}

async function check(shop) {
  const waiting = tr(
    "Читаю кабинет. Это займёт несколько минут: отчёты отдаются раз в минуту.",
    "Reading the cabinet. This takes a few minutes, since reports come once a minute.",
  );
  const [findings, ending] = [h(".stack"), h(".stack", { role: "status" }, notice("", waiting))];
  const closed = new AbortController();
  openDialog(TITLE, findings, ending).addEventListener("close", () => closed.abort());
  try {
    for await (const { finding, report } of api.follow(`/shops/${shop.id}/services/deep-check`, closed.signal)) {
      if (report) return fill(ending, saving(report));
      findings.append(notice(TONES[finding.status], h("strong", finding.title), `: ${finding.text}`));
    }
    fill(ending, notice("bad", tr("Проверка оборвалась. Повторите её.", "The check broke off. Run it again.")));
  } catch (error) {
    fill(ending, notice("bad", error.message));
  }
}

export function cabinetCheckEntry(shop) {
  return entry(
    TITLE,
    tr(
      "Прочитаю понемногу из каждого раздела, сверю одну выплату и скажу, что работает. Ничего не изменится.",
      "Reads a little of each part, reconciles one payout and says what works. Nothing changes.",
    ),
    button("", tr("Запустить", "Run"), () => check(shop)),
  );
}
