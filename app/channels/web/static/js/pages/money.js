// Profit by month and why it changed, the cash calendar, and the owner's own costs and taxes.

import { explain, explaining, openFigure, opening, receipt, trustLine } from "../dashboard/figures.js";
import { amended, chosen, dashboardPage, gridOf, linkTo, paged } from "../dashboard/frame.js";
import { daysWords, roubles, signed, spanWords, units, WRITERS } from "../dashboard/words.js";
import { ownDataCards } from "../dashboard/own-data.js";
import { chart } from "../kit/chart.js";
import { notice } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { monthName, shortDay, tr } from "../kit/language.js";
import { card } from "../kit/layout.js";
import { me } from "../session.js";
import { taxSettings } from "../settings/tax.js";

function monthsSheet(view, { months, trust }) {
  const { figures } = view;
  const lines = Object.keys(figures).filter(
    (name) => figures[name].sign && months.some(({ values }) => values[name] !== 0),
  );
  const heading = ({ span, is_whole }) =>
    h("th.number", monthName(span.since, { year: "numeric" }), !is_whole && h("p", daysWords(span.since, span.until)));
  function line(name) {
    const { title, meaning, unit, sign } = figures[name];
    const write = unit === "rub" ? units : WRITERS[unit];
    function cell({ span, values }) {
      const shown = values[name] == null ? null : (sign || 1) * values[name];
      const open = opening(write(shown), () => openFigure(view, name, span));
      return h(`td.number.${!sign && (shown ?? 0) < 0 ? "loss" : ""}`, open);
    }
    return h(name === "profit" ? "tr.sum" : "tr", h("td", { title: meaning }, title), months.map(cell));
  }
  const table = gridOf([h("th", "₽"), months.map(heading)], [...lines, "profit", "margin", "payout"].map(line));
  return h(
    "section.sheet.months",
    h("header", h("h2.grow", tr("Прибыли и убытки по месяцам", "Profit and loss by month")), trustLine(trust)),
    months.length > 0 && table,
  );
}

function causeBars(view, causes) {
  const largest = Math.max(...causes.map(({ amount }) => Math.abs(amount)));
  function line({ title, amount, cause, sku }) {
    const bar = h(amount < 0 ? "i.bad" : "i.good");
    bar.style.width = `${(50 * Math.abs(amount)) / largest}%`;
    const name = sku ? h("a", { href: linkTo("products", { sku }) }, title) : title;
    const value = opening(signed(amount, roubles), explaining(view, "/cause", { cause, sku }));
    return h("li", h("span", name), h("span.cause-bar", bar), h("b", value));
  }
  return h("ul.causes", causes.map(line));
}

function whyCard(view, { span, earlier, is_comparable, before, after, causes, products, left_out, trust }) {
  const title = tr("Почему изменилась прибыль", "Why the profit changed");
  const periods = tr(
    `${spanWords(span)} против ${spanWords(earlier)}`,
    `${spanWords(span)} against ${spanWords(earlier)}`,
  );
  const lacking = tr(
    "Сравнить не с чем: отчёты есть не за все эти дни. Выберите другой период.",
    "There is nothing to compare: some of these days have no report. Pick another period.",
  );
  if (!is_comparable) return card(title, periods, h("p.faded", lacking));
  const part = (name, rows) => rows.length > 0 && h(".stack.close", h("h3.eyebrow", name), causeBars(view, rows));
  const profit = (amount, days) => opening(roubles(amount), () => openFigure(view, "profit", days));
  return card(
    title,
    periods,
    h(
      ".row",
      h("span.big-figure", profit(before, earlier), " → ", profit(after, span)),
      h(`span.tag.${after < before ? "bad" : "good"}`, opening(signed(after - before, roubles), explaining(view, "/cause"))),
    ),
    left_out > 0 &&
      notice("warn", tr("Не учтены товары без себестоимости: ", "Left out, with no cost: "), opening(units(left_out), explaining(view, "/left-out"))),
    h(".halves", part(tr("Причины", "Causes"), causes), part(tr("Сильнее всего повлияли", "Moved it most"), products)),
    h(".row", trustLine(trust)),
  );
}

async function profitTab(view) {
  const [months, why] = await Promise.all([view.get("/months"), view.get("/why")]);
  return {
    span: why.span,
    question: tr(
      `Почему изменилась прибыль? Период: ${view.about(why.span)}`,
      `Why did the profit change? Period: ${view.about(why.span)}`,
    ),
    content: [whyCard(view, why), monthsSheet(view, months)],
  };
}

/** `needed` opens the lowest balance. */
function cashVerdict({ opening, first_below_zero: short }, needed) {
  if (opening == null)
    return notice(
      "",
      tr("Остаток денег не указан, поэтому счёт идёт от нуля. ", "The cash on hand is not given, so this starts from zero. "),
      short && [tr("Чтобы не уйти в минус, сегодня нужно ", "To stay above it, today you need "), needed, ". "],
      me.person.is_owner && h("a", { href: amended({ tab: "costs", open: "tax" }) }, tr("Указать остаток", "Give the cash")),
    );
  return short
    ? notice(
        "bad",
        tr(`По оценке, деньги кончатся ${shortDay(short)}`, `The cash should run out on ${shortDay(short)}`),
      )
    : notice("good", tr("По оценке, денег хватит на все восемь недель.", "The cash should last all eight weeks."));
}

async function cashTab(view) {
  const cash = await view.get("/cash");
  const [days, balances] = [Object.keys(cash.balances), Object.values(cash.balances)];
  const title = tr("Деньги на восемь недель вперёд", "Cash over the next eight weeks");
  const series = [{ title: tr("Остаток", "Balance"), values: balances, kind: "bars", tone: "soft", format: roubles }];
  const opened = (shown, figure, heading, rows) =>
    opening(shown, () => explain(view, { ...figure, trust: cash.trust, groups: [{ title: heading, rows }] }));
  function payment({ day, title, amount, is_estimate, covers, meaning, rows }) {
    const days = covers && `${tr("за", "for")} ${daysWords(covers[0], covers[1])}`;
    const shown = (is_estimate && amount != null ? "≈ " : "") + signed(amount, roubles);
    const figure = { title, meaning, value: amount, about: [shortDay(day), days].filter(Boolean).join(", ") };
    return h(
      "tr",
      h("td", shortDay(day)),
      h("td.what", title, days && h("p.faded", days)),
      h(`td.number.${amount > 0 ? "gain" : ""}`, opened(shown, figure, tr("Из чего", "From what"), rows)),
    );
  }
  const total = (title, value, meaning, heading, rows) => [title, opened(roubles(value), { title, meaning, value }, heading, rows)];
  function balance(name, day, shown = cash.balances[day]) {
    const paid = cash.payments
      .filter((each) => each.day <= day)
      .map(({ title, day, amount }) => ({ title, span: { since: day, until: day }, value: amount, unit: "rub" }));
    const rows = [{ title: tr("Сейчас", "Now"), value: cash.opening, unit: "rub" }, ...paid];
    const meaning = tr("Деньги сейчас плюс все платежи по этот день", "The cash now, and every payment up to that day");
    const figure = { title: `${name}, ${shortDay(day)}`, meaning, value: cash.balances[day] };
    return [figure.title, opened(roubles(shown), figure, tr("Платёж", "Payment"), rows)];
  }
  const [lowest, [lowestDay, least]] = [tr("Ниже всего", "Lowest"), cash.lowest];
  const [, needed] = balance(lowest, lowestDay, -least);
  const stated = cash.stated_on
    ? tr(
        `Остаток, который владелец указал ${shortDay(cash.stated_on)}, и платежи, которые должны были пройти с тех пор`,
        `The cash that the owner gave on ${shortDay(cash.stated_on)}, and what should have come and gone since`,
      )
    : tr("Остаток денег указывает владелец на вкладке «Затраты»", "The owner gives the cash on hand under Costs");
  const owed = tr("Итог отчётов в рублях, которые ещё не оплачены", "The total of unpaid reports in roubles");
  const head = () => [
    h("th", tr("День", "Day")),
    h("th", tr("Платёж", "Payment")),
    h("th.number", tr("Сумма", "Amount")),
  ];
  const unread = tr(`В оценке нет отчётов за ${cash.unread}.`, `The estimate lacks the reports for ${cash.unread}.`);
  return {
    isOfWholeShop: true,
    question: tr("Хватит ли денег в ближайшие восемь недель?", "Will the cash last the next eight weeks?"),
    content: [
      cashVerdict(cash, needed),
      cash.unread && notice("warn", unread),
      card(
        title,
        tr(
          "Дни без отчёта считаются по последним неделям. Закупки товара учтены только те, что вы внесли в «Затраты».",
          "Days with no report yet earn as the latest weeks did. Only the purchases of goods that you entered under Costs count.",
        ),
        chart({ title, days, series }),
        receipt([
          total(tr("Сейчас", "Now"), cash.opening, stated, "", []),
          total(tr("Маркетплейсы должны по отчётам", "Owed on reports"), cash.owed, owed, tr("Отчёт", "Report"), cash.owed_rows),
          balance(lowest, lowestDay),
          [...balance(tr("В конце", "At the end"), days.at(-1)), "sum"],
        ]),
      ),
      h(
        "section.sheet",
        h("header", h("h2.grow", tr("Платёжный календарь", "Payments")), trustLine(cash.trust)),
        paged(cash.payments, 30, (rows) => gridOf(head(), rows.map(payment))),
      ),
    ],
  };
}

const policiesLink = () =>
  card(
    tr("Правила", "Policies"),
    tr("Наименьшая маржа, наибольший ДРР и шаг цены.", "The least margin, the most ad share and the price step."),
    h(".row", h("a.button", { href: "#/policies" }, tr("Открыть правила", "Open the policies"))),
  );

async function costsTab({ shop }) {
  const tax = taxSettings(shop);
  tax.open = chosen().open === "tax";
  return {
    lead: tr(
      "То, чего маркетплейс не знает о вашей прибыли. Затраты можно откатить в журнале.",
      "What the marketplace does not know of your profit. The journal can undo a change of costs.",
    ),
    isOfWholeShop: true,
    question: tr(
      "Каких затрат не хватает, чтобы прибыль считалась верно: себестоимости, расходов, налога?",
      "What is missing for the profit to be right: cost prices, expenses, tax?",
    ),
    content: [h("section.card", tax), await ownDataCards(shop), policiesLink()],
  };
}

const TABS = [
  { name: "profit", title: tr("Прибыль", "Profit"), draw: profitTab, first: ["/months", "/why"] },
  { name: "cash", title: tr("Платежи", "Cash"), draw: cashTab, first: ["/cash"] },
  { name: "costs", title: tr("Затраты", "Costs"), draw: costsTab, ownerOnly: true },
];

export default function moneyPage(signal) {
  const open = TABS.filter((tab) => me.person.is_owner || !tab.ownerOnly);
  const current = open.find((tab) => tab.name === chosen().tab) ?? open[0];
  const link = (tab) =>
    h("a", { href: amended({ tab: tab.name, open: null }), "aria-current": tab === current && "page" }, tab.title);
  const tabs = h("nav.tabs", open.map(link));
  const { first, ownerOnly, draw } = current;
  return dashboardPage({ title: tr("Деньги", "Money"), signal, tabs, first, needsData: !ownerOnly }, draw);
}
