// Today's plan in short, with the way to its pack. The yes is given there, where every line is shown.

import { startInNewChat } from "../chat/page.js";
import { button, tag } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { number, tr } from "../kit/language.js";
import { card } from "../kit/layout.js";
import { me } from "../session.js";
import { explaining, opening, receipt } from "./figures.js";
import { paged } from "./frame.js";

const NO_CHANGES = tr(
  "Изменений в плане нет. Что в него входит, задают правила.",
  "The plan has no changes. Your policies say what it covers.",
);
const WAITING = ["warn", tr("ждёт решения", "awaits a decision")];
const STATUSES = {
  running: ["", tr("выполняется", "running")],
  done: ["good", tr("выполнен", "done")],
  stopped: ["bad", tr("остановлен", "stopped")],
  rejected: ["", tr("отклонён", "rejected")],
  expired: ["", tr("устарел", "expired")],
};

export function planCard(view, plan) {
  const title = tr("План на сегодня", "Today's plan");
  const make = (style, label) => button(style, label, () => startInNewChat({ kind: "run_recipe", name: "plan" }));
  const policies = me.person.is_owner && h("a.button.quiet", { href: "#/policies" }, tr("Правила", "Policies"));
  if (!plan) {
    const about = tr(
      "Цены, реклама и ответы покупателям по вашим правилам — одним пакетом. Без вашего «да» ничего не изменится.",
      "Prices, ads and replies under your policies, as one pack. Nothing changes without your yes.",
    );
    return card(title, about, h(".row", make("primary", tr("Составить план", "Make the plan")), policies));
  }
  const status = plan.status && (STATUSES[plan.status] ?? WAITING);
  const canOpen = me.person.is_owner && plan.chat_id && status === WAITING;
  const opened = (shown, purpose) => opening(shown, explaining(view, "/plan-lines", { purpose }));
  return card(
    title,
    status ? [tag(status[0], status[1]), " ", plan.gain && opened(plan.gain)] : NO_CHANGES,
    plan.parts.length > 0 &&
      h(
        ".stack.close",
        h("h3.eyebrow", tr("Сколько изменений и зачем", "How many changes, and why")),
        receipt(plan.parts.map((part) => [part.title, opened(number(part.lines), part.purpose)])),
      ),
    plan.todos.length > 0 &&
      h(
        ".stack.close",
        h("h3.eyebrow", tr("Сделать самому", "For you to do")),
        paged(plan.todos, 3, (todos) =>
          h(
            "ul.todos",
            todos.map((text) => h("li", text)),
          ),
        ),
      ),
    h(
      ".row",
      canOpen
        ? h("a.button.primary", { href: `#/chat/${plan.chat_id}` }, tr("Посмотреть пакет", "Review the pack"))
        : make("", tr("Составить заново", "Make it again")),
      policies,
    ),
  );
}
