// A shop's taxes, each from a date, its income outside the books and its cash on hand.

import { api, withQuery } from "../kit/api.js";
import { button, checkbox, field, form, input, select, toast } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { entries, entry, more } from "../kit/layout.js";

const REGIMES = [
  ["usn_income", tr("УСН «Доходы»", "Simplified, on income")],
  ["usn_profit", tr("УСН «Доходы минус расходы»", "Simplified, on profit")],
  ["ausn_income", tr("АУСН «Доходы»", "Automated, on income")],
  ["ausn_profit", tr("АУСН «Доходы минус расходы»", "Automated, on profit")],
  ["osno", tr("ОСНО", "General regime")],
  ["none", tr("Не учитывать налог", "Leave tax out")],
];
const USUAL_RATES = { usn_income: 6, usn_profit: 15 };
const VAT_RATES = [
  ["0", tr("Без НДС", "No VAT")],
  ...["5", "7"].map((rate) => [rate, tr(`${rate}%, без вычетов`, `${rate}%, no deductions`)]),
  ...["10", "20", "22"].map((rate) => [rate, tr(`${rate}%, с вычетами`, `${rate}%, with deductions`)]),
];
const TAXPAYERS = [
  ["trader", tr("ИП", "A sole trader")],
  ["company", tr("Организация", "A company")],
];
const SWITCHES = {
  contributions: tr("Считать взносы ИП за себя", "Count a sole trader's own contributions"),
  staff: tr("У ИП есть работники", "The sole trader has staff"),
  points_are_income: tr("Считать баллы маркетплейса доходом", "Count a marketplace's points as income"),
};

const notSet = (value, text) => (value === null ? [["", text]] : []);
const sum = (name) => input(name, { type: "number", step: "0.01" });

/** Only what the owner touched is sent, since a setting with no date replaces its dated changes. */
function taxForm(today, save) {
  const touched = new Set();
  const regimes = [...notSet(today.tax_regime, tr("Не указан", "Not set")), ...REGIMES];
  const rates = [...notSet(today.vat, tr("Не указан", "Not set")), ...VAT_RATES];
  const rate = input("tax_rate", { type: "number", min: 0, max: 100, step: "any", value: today.tax_rate });
  const onchange = ({ target }) => (rate.value = USUAL_RATES[target.value] ?? "");
  const fields = h(
    ".stack",
    { onchange: ({ target }) => touched.add(target.name) },
    h(
      ".fields",
      field(tr("Налоговый режим", "Tax regime"), select("tax_regime", regimes, today.tax_regime ?? "", { onchange })),
      field(tr("Ставка, %", "Rate, %"), rate, tr("Для АУСН и ОСНО можно не указывать.", "Needed for the simplified tax.")),
      field(tr("НДС", "VAT"), select("vat", rates, String(today.vat ?? ""))),
      field(tr("Кто платит", "Taxpayer"), select("taxpayer", TAXPAYERS, today.taxpayer ?? "trader")),
      field(
        tr("Действует с", "In force from"),
        input("since", { type: "date" }),
        tr("Без даты — за всё время.", "With no date, for all periods."),
      ),
    ),
    Object.entries(SWITCHES).map(([name, label]) => checkbox(label, { name, checked: Boolean(today[name]) })),
  );
  return form(fields, tr("Сохранить налоги", "Save the taxes"), ({ since, ...values }) => {
    if (touched.has("tax_regime")) touched.add("tax_rate");
    touched.delete("since");
    const tax = [...touched].map((name) => [name, name in SWITCHES ? name in values : values[name] || null]);
    return save({ tax: Object.fromEntries(tax), since: since || null });
  });
}

function sumsForm(save) {
  const fields = h(
    ".fields",
    field(
      tr("Денег сегодня, ₽", "Cash today, ₽"),
      sum("cash"),
      tr("Для платёжного календаря.", "For the cash calendar."),
    ),
    field(
      tr("Доход вне учёта, ₽", "Other income, ₽"),
      sum("other_income"),
      tr("Прежний или от другой деятельности: он идёт в лимит НДС.", "Earlier or outside: it counts for the VAT limit."),
    ),
    field(tr("За какой год", "In the year"), input("year", { type: "number", value: new Date().getFullYear() })),
  );
  return form(fields, tr("Сохранить суммы", "Save the sums"), (values) =>
    save(Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ""))),
  );
}

export function taxSettings(shop) {
  const [path, place] = [`/shops/${shop.id}/tax`, h(".stack")];
  const save = async (change) => {
    draw(await api.post(path, change));
    toast("good", tr("Сохранено.", "Saved."));
  };
  const removal = (since) =>
    button("quiet", tr("Убрать", "Remove"), async () => draw(await api.delete(withQuery(path, { since }))));
  const draw = ({ today, lines }) =>
    fill(
      place,
      entries(lines.map(({ since, text }) => entry(text, null, since && removal(since)))),
      taxForm(today, save),
      sumsForm(save),
    );
  const section = more(tr("Налоги и деньги", "Taxes and cash"), place);
  section.addEventListener("toggle", async () => section.open && draw(await api.get(path)));
  return section;
}
