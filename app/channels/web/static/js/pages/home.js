// The morning's page: the shop's figures, its days, and what needs attention.

import { dailyCard, explaining, openFigure, opening, periodLead, TILES, tiles, trustLine } from "../dashboard/figures.js";
import { dashboardPage, later, linkTo } from "../dashboard/frame.js";
import { planCard } from "../dashboard/plan.js";
import { FLAGS, roubles } from "../dashboard/words.js";
import { api } from "../kit/api.js";
import { button, field, input, notice, toast } from "../kit/controls.js";
import { formDialog } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { monthName, number, tr } from "../kit/language.js";
import { card } from "../kit/layout.js";
import { me, redraw } from "../session.js";

function targetsButton({ shop, figures }, { month, id, targets }) {
  const path = `/shops/${shop.id}/own-data/targets`;
  const title = `${tr("Цели", "Targets")}: ${monthName(month, { year: "numeric" }).toLowerCase()}`;
  const goal = (name) =>
    field(
      figures[name].title + (figures[name].unit === "rub" ? ", ₽" : ""),
      input(name, { value: targets[name], inputmode: "decimal" }),
    );
  async function save(values) {
    if (Object.values(values).some((value) => value.trim())) await api.post(path, { ...values, month });
    else if (id) await api.delete(`${path}/${id}`);
    toast("good", tr("Сохранено.", "Saved."));
    redraw();
  }
  const hint = h("p.small.faded", tr("На весь магазин. Пустое поле — цели нет.", "For the whole shop. Blank is none."));
  const open = () => formDialog(title, [hint, h(".field-pair", TILES.map(goal))], tr("Сохранить", "Save"), save);
  return button("quiet", [icon("edit"), tr("Цели месяца", "The month's targets")], open);
}

function attentionCard(view, { products, unanswered, trust }) {
  const days = view.runs_out_days;
  const said = (tone, count, text) => [h(`span.tag.${tone}`, number(count)), h("span.grow", text), icon("right")];
  const line = (flag) =>
    h("a.attention", { href: linkTo("products", { flag }) }, said(FLAGS[flag].tone, products[flag], words(flag)));
  const words = (flag) =>
    flag === "runs_out"
      ? tr(`Хватит меньше чем на\u00a0${days}\u00a0дней`, `Under ${days} days of stock`)
      : FLAGS[flag].group;
  const reviews = said("", unanswered, tr("Отзывы и вопросы без ответа", "Unanswered reviews"));
  const flags = Object.keys(FLAGS).filter((flag) => products[flag]);
  const lines = [...flags.map(line), ...(unanswered ? [button("attention", reviews, explaining(view, "/unanswered"))] : [])];
  const calm = trust.complete
    ? tr("Ничего срочного.", "Nothing urgent.")
    : tr("В том, что уже загружено, ничего срочного.", "Nothing urgent in what has loaded so far.");
  return card(
    tr("Требует внимания", "Needs attention"),
    null,
    lines.length ? h(".attention-list", lines) : h("p.faded", calm),
    h(".row", trustLine(trust)),
  );
}

/** What the owner can do so that the profit is whole. */
function nextStep({ has_tax }, { totals }) {
  const step = (text, label, href = "#/money?tab=costs") =>
    notice("warn", text, " ", me.person.is_owner && h("a", { href }, label));
  if (totals.sales != null && totals.cost == null)
    return step(
      tr(
        "Прибыль неизвестна: не у всех проданных товаров есть себестоимость.",
        "Profit is unknown: costs are missing.",
      ),
      tr("Указать себестоимость", "Enter costs"),
    );
  const untaxed = tr("Налог не задан и из прибыли не вычтен.", "Tax is not set, so the profit is before it.");
  return !has_tax && step(untaxed, tr("Указать налог", "Set the tax"), "#/money?tab=costs&open=tax");
}

export default function homePage(signal) {
  return dashboardPage({ title: tr("Главная", "Home"), signal, first: ["/overview", "/plan"] }, async (view) => {
    const [overview, plan] = await Promise.all([view.get("/overview"), view.get("/plan")]);
    const attention = later(view.get("/attention").then((found) => attentionCard(view, found)));
    const [yesterday, today] = Object.entries(overview.latest_orders).map(([day, sum]) =>
      sum == null ? null : opening(roubles(sum), () => openFigure(view, "order_sum", { since: day, until: day })),
    );
    const latest = yesterday && [tr("Заказы вчера: ", "Orders yesterday: "), yesterday, tr(", сегодня: ", ", today: "), today ?? "—"];
    return {
      span: overview.span,
      lead: periodLead(overview),
      isComplete: overview.trust.complete && overview.before.sales != null,
      question: tr(
        `Как дела у магазина за период ${view.about(overview.span)}? Что изменилось и что стоит сделать?`,
        `How did the shop do over ${view.about(overview.span)}? What changed, and what should I do?`,
      ),
      content: [
        nextStep(view, overview),
        h(
          ".stack.close",
          tiles(view, overview),
          h(
            ".row.apart",
            trustLine(overview.trust),
            me.person.is_owner && overview.month && targetsButton(view, overview.month),
          ),
        ),
        h(
          ".beside",
          h(".stack", dailyCard(view, overview, latest), planCard(view, plan)),
          attention,
        ),
      ],
    };
  });
}
