// What the owner adds to the books: expenses, batches, suppliers, cost prices, and which product each card is.

import { startInNewChat } from "../chat/page.js";
import { askForParams, listRecipes } from "../chat/recipe.js";
import { api, withQuery } from "../kit/api.js";
import { askColumn } from "../kit/columns.js";
import { button, checkbox, complain, field, iconButton, input, notice, select, tag, toast } from "../kit/controls.js";
import { formDialog, openDialog, removeButton } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { number, tr } from "../kit/language.js";
import { card, entries, entry } from "../kit/layout.js";
import { redraw } from "../session.js";

const SHOWN = 6;
const CHANGE = tr("Изменить", "Edit");
const TONES = { selling: "good", ran_out: "warn", late: "bad" };
const today = () => new Date().toLocaleDateString("sv");
// With three digits after its point, a stored number could be read as thousands.
const typed = (value) => (/\.\d{3}$/.test(value) ? `${value}0` : (value ?? ""));
const figure = (name, value, required) => input(name, { value: typed(value), inputmode: "decimal", required });
const date = (name, value, required) => input(name, { type: "date", value, required });
const pair = (...fields) => h(".field-pair", fields);
const lots = (least, carton, placeholder) =>
  pair(
    ...[
      ["min_units", tr("Товара от, шт.", "Least units of a product"), least],
      ["carton", tr("Штук в коробке", "Units to a carton"), carton],
    ].map(([name, label, value]) => field(label, input(name, { value, inputmode: "numeric", placeholder }))),
  );
const withVat = (checked) => checkbox(tr("В сумму входит НДС", "VAT is included"), { name: "includes_vat", checked });
const vatOf = (values) => ({ includes_vat: "includes_vat" in values });

/** A button that uploads a sheet of costs or batches, or else of expenses. */
export function uploadButton(shop, expenses) {
  const upload = async (file, column) => {
    try {
      const path = withQuery(`/shops/${shop.id}/costs`, { name: file.name, column, expenses });
      openDialog(file.name, notice("", (await api.post(path, file)).text));
      redraw();
    } catch (error) {
      if (!error.answer?.choices) throw error;
      askColumn(file.name, error.answer.choices, (picked) => upload(file, picked));
    }
  };
  const chooser = h("input", {
    type: "file",
    hidden: true,
    accept: ".xlsx,.xls,.ods,.csv,.zip",
    onchange: () =>
      upload(chooser.files[0])
        .catch(complain)
        .finally(() => (chooser.value = "")),
  });
  return [chooser, button("", tr("Загрузить таблицу", "Upload a sheet"), () => chooser.click())];
}

/** The first of many rows, with a search over all of them. `atFirst` are those shown before any search. */
function searchable(rows, wordsOf, draw, label, atFirst = rows) {
  const list = h(".stack");
  let most = SHOWN;
  function show() {
    const sought = search.value.trim().toLowerCase();
    const found = sought ? rows.filter((row) => wordsOf(row).join(" ").toLowerCase().includes(sought)) : atFirst;
    const rest = found.length - most;
    const showMore = () => {
      most += 50;
      show();
    };
    fill(
      list,
      found.length > 0 && entries(found.slice(0, most).map(draw)),
      sought && !found.length && h("p.faded", tr("Ничего не нашлось.", "Nothing found.")),
      rest > 0 && h(".row", button("quiet", tr(`Ещё ${number(rest)}`, `${number(rest)} more`), showMore)),
    );
  }
  const search = input("search", { type: "search", placeholder: label, "aria-label": label, oninput: show });
  show();
  return rows.length > 0 && [(rows.length > SHOWN || atFirst.length < rows.length) && search, list];
}

/** `body` makes the request from the form's values. */
function edit(title, fields, path, body) {
  formDialog(title, fields, tr("Сохранить", "Save"), async (values) => {
    toast("", (await api.post(path, body(values))).text);
    redraw();
  });
}

function productField(label, value, products, required) {
  const options = products.map(({ sku, title }) => h("option", { value: sku }, title));
  return [field(label, input("product", { value, list: "skus", required })), h("datalist", { id: "skus" }, options)];
}

/** @param {(row: any) => Child} [action] May give a row one more button. */
function records(rows, path, open, consequence, action) {
  const draw = (row) =>
    entry(
      [row.title, " ", row.state && tag(TONES[row.status] ?? "", row.state)],
      row.words,
      h(
        ".row",
        action?.(row),
        iconButton("edit", `${CHANGE}: ${row.title}`, () => open(row.values)),
        removeButton(
          `${tr("Удалить", "Remove")}: ${row.title}`,
          tr(`Удалить «${row.title}»?`, `Remove '${row.title}'?`),
          consequence,
          () => api.delete(`${path}/${row.id}`).then(redraw),
        ),
      ),
    );
  return searchable(rows, (row) => [row.title, row.words, row.state], draw, tr("Найти", "Search"));
}

function expensesCard(shop, path, { expenses, products, marketplaces }) {
  const repeats = [
    ["once", tr("Разово", "Once")],
    ["monthly", tr("Каждый месяц", "Every month")],
    ["weekly", tr("Каждую неделю", "Every week")],
  ];
  function open(old = {}) {
    const until = date("until", old.until);
    const onchange = () => (until.disabled = repeat.value === "once");
    const repeat = select("repeat", repeats, old.repeat, { onchange });
    onchange();
    const places = [["", tr("Весь магазин", "The whole shop")], ...Object.entries(marketplaces)];
    const fields = [
      field(tr("Название", "Name"), input("name", { value: old.name, required: true })),
      pair(
        field(tr("Сумма, ₽", "Amount, ₽"), figure("amount", old.amount, true)),
        field(tr("День платежа", "Paid on"), date("day", old.day ?? today(), true)),
      ),
      pair(field(tr("Повтор", "Repeats"), repeat), field(tr("По какой день", "Last day"), until)),
      pair(
        field(tr("Категория", "Category"), input("category", { value: old.category })),
        field(tr("Маркетплейс", "Marketplace"), select("marketplace", places, old.marketplace)),
      ),
      productField(tr("Артикул, если расход на один товар", "Article, if it is for one product"), old.sku, products),
      withVat(old.includes_vat),
    ];
    edit(tr("Расход", "Expense"), fields, path, (values) => ({ until: "", ...values, ...vatOf(values), id: old.id }));
  }
  const gone = tr(
    "Он исчезнет и из прошлой прибыли. Чтобы сохранить прошлое, укажите последний день.",
    "It leaves past profit too. To keep the past, give it a last day instead.",
  );
  const add = button("primary", [icon("plus"), tr("Добавить расход", "Add an expense")], () => open());
  return card(
    tr("Свои расходы", "Own expenses"),
    tr("Аренда, зарплата, упаковка: всё, чего нет в отчётах.", "Rent, wages, packing: whatever is in no report."),
    records(expenses, path, open, gone),
    h(".row", add, uploadButton(shop, true)),
  );
}

function batchesCard(shop, path, { batches, products }) {
  function open(old = {}) {
    const fields = [
      productField(tr("Артикул или баркод", "Article or barcode"), old.barcode ?? old.sku, products, true),
      pair(
        field(tr("Количество, шт.", "Quantity"), figure("quantity", old.quantity, true)),
        field(tr("Цена за штуку", "Unit price"), figure("price", old.price, true)),
      ),
      pair(
        field(tr("Валюта", "Currency"), input("currency", { value: old.currency ?? "RUB" })),
        field(tr("Курс, ₽", "Rate, ₽"), figure("rate", old.currency === "RUB" ? "" : old.rate)),
      ),
      pair(
        field(tr("Дата прихода", "Arrives"), date("arrives", old.arrives ?? today(), true)),
        field(tr("Дата оплаты", "Paid on"), date("paid_on", old.paid_on)),
      ),
      field(tr("Доставка всей партии, ₽", "Delivery of the whole batch, ₽"), figure("delivery", old.delivery || "")),
      withVat(old.includes_vat),
    ];
    edit(tr("Партия", "Batch"), fields, path, (values) => ({ ...values, ...vatOf(values), id: old.id }));
  }
  function receive({ title, values: old }) {
    const fields = pair(
      field(tr("Дата прихода", "Arrived on"), date("arrives", today(), true)),
      field(tr("Пришло, шт.", "Units received"), figure("quantity", old.quantity, true)),
    );
    edit(title, fields, path, (values) => ({ ...values, awaited: false, id: old.id }));
  }
  const arrived = (row) =>
    ["expected", "late"].includes(row.status) &&
    iconButton("check", `${tr("Пришла", "Arrived")}: ${row.title}`, () => receive(row), "");
  const recounted = tr("Себестоимость проданного пересчитается.", "The cost of what was sold changes.");
  const add = button("", [icon("plus"), tr("Добавить партию", "Add a batch")], () => open());
  return card(
    tr("Партии и закупки", "Batches and purchases"),
    tr(
      "Товар списывается из партий по очереди (FIFO). Когда закупка придёт, отметьте её галочкой; если задерживается, измените дату.",
      "Goods are taken from batches in turn (FIFO). Tick a purchase when it arrives, or change its date if it is delayed.",
    ),
    records(batches, path, open, recounted, arrived),
    h(".row", add, uploadButton(shop)),
  );
}

function suppliersCard(path, { suppliers }) {
  function open(old = {}) {
    const fields = [
      field(tr("Название", "Name"), input("name", { value: old.name, required: true })),
      pair(
        field(tr("Срок поставки, дней", "Lead time, days"), figure("lead_days", old.lead_days, true)),
        field(tr("Дней между заказами", "Days between orders"), figure("review_days", old.review_days ?? 30)),
      ),
      pair(
        field(tr("Валюта", "Currency"), input("currency", { value: old.currency ?? "RUB" })),
        field(tr("Курс, ₽", "Rate, ₽"), figure("rate", old.currency === "RUB" ? "" : old.rate)),
      ),
      pair(
        field(tr("Сумма заказа от", "Least order sum"), figure("min_sum", old.min_sum || "")),
        field(tr("Дней до оплаты", "Days until payment"), figure("pay_days", old.pay_days || "")),
      ),
      lots(old.min_units || "", old.carton),
    ];
    edit(tr("Поставщик", "Supplier"), fields, path, (values) => ({ ...values, id: old.id }));
  }
  const order = async () =>
    askForParams(
      (await listRecipes()).find(({ name }) => name === "factory_order"),
      startInNewChat,
    );
  const gone = tr("Цены его товаров тоже удалятся. Закупки останутся.", "Its prices go too. Purchases stay.");
  return card(
    tr("Поставщики", "Suppliers"),
    tr("Сроки и условия, по которым считается заказ фабрике.", "The terms that the factory order is worked out from."),
    records(suppliers, path, open, gone),
    h(
      ".row",
      button("", [icon("plus"), tr("Добавить поставщика", "Add a supplier")], () => open()),
      button("", tr("Посчитать заказ", "Work out an order"), order),
    ),
  );
}

function supplierProductsCard(path, { suppliers, supplier_products: supplied, products }) {
  function open(old = {}) {
    const names = suppliers.map(({ title, values }) => [title, `${title} (${values.currency})`]);
    const fields = [
      productField(tr("Артикул", "Article"), old.sku, products, true),
      field(tr("Поставщик", "Supplier"), select("supplier", names, old.supplier)),
      pair(
        field(tr("Цена штуки", "Unit price"), figure("price", old.price, true)),
        field(tr("Доставка, ₽/шт.", "Delivery of a unit, ₽"), figure("delivery", old.delivery || "")),
      ),
      lots(old.min_units, old.carton, tr("как у поставщика", "the supplier's")),
      withVat(old.includes_vat),
    ];
    const title = tr("Товар поставщика", "A supplier's product");
    edit(title, fields, path, (values) => ({ ...values, ...vatOf(values), id: old.id }));
  }
  const gone = tr("В заказе он будет без поставщика.", "An order will list it with no supplier.");
  const add = button("", [icon("plus"), tr("Добавить товар", "Add a product")], () => open());
  return card(
    tr("Товары поставщиков", "Suppliers' products"),
    tr("У кого и почём вы покупаете каждый товар.", "Who sells you each product, and at what price."),
    records(supplied, path, open, gone),
    h(".row", add),
  );
}

function costsCard(shop, path, { products }) {
  function open({ sku, cost, includes_vat }) {
    const hint = tr(
      "Без даты первая себестоимость действует всегда, а новая — с сегодняшнего дня.",
      "With no date, a first cost has always held and a new one starts today.",
    );
    const fields = [
      field(tr("Себестоимость штуки, ₽", "Cost of a unit, ₽"), figure("cost", cost, true)),
      field(tr("Действует с", "Valid from"), date("since"), hint),
      withVat(includes_vat),
    ];
    edit(sku, fields, path, (values) => ({ ...values, ...vatOf(values), product: sku, since: values.since || null }));
  }
  const shown = (cost) =>
    cost == null ? tag("warn", tr("не указана", "unknown")) : h("span", `${number(cost, cost % 1 ? 2 : 0)} ₽`);
  const draw = (product) =>
    entry(
      [product.sku, " · ", shown(product.cost)],
      product.title,
      iconButton("edit", `${CHANGE}: ${product.sku}`, () => open(product)),
    );
  const [known, all] = [number(products.filter(({ cost }) => cost != null).length), number(products.length)];
  return card(
    tr("Себестоимость сегодня", "Cost prices today"),
    tr(`Указана у ${known} из ${all}. Без неё не посчитать прибыль.`, `Known for ${known} of ${all}. Profit needs it.`),
    searchable(products, ({ sku, title }) => [sku, title], draw, tr("Найти товар", "Find a product")),
    h(".row", uploadButton(shop)),
  );
}

function matchesCard(path, { matches, products }) {
  const said = ({ connection, listing }, sku) => ({ connection, listing, sku });
  function open(match) {
    const fields = [
      productField(tr("Какой это товар", "Which product it is"), match.sku, products, true),
      h("p.small.faded", tr("Чтобы отделить карточку, впишите новый код.", "To set the card apart, type a new code.")),
    ];
    edit(match.article, fields, path, ({ product }) => said(match, product));
  }
  const draw = (match) =>
    entry(
      [`${match.article} → ${match.sku} `, match.doubt && tag("warn", tr("проверьте", "check"))],
      [
        `${match.cabinet}, ${match.listing}`,
        match.title === match.product_title ? match.title : `${match.title} → ${match.product_title}`,
        match.doubt,
        match.corrected && tr("указано вами", "as you said"),
      ]
        .filter(Boolean)
        .join(" · "),
      h(
        ".row",
        match.doubt && button("", tr("Верно", "Confirm"), () => api.post(path, said(match, match.sku)).then(redraw)),
        iconButton("edit", `${tr("Сопоставить", "Match")}: ${match.article}`, () => open(match)),
      ),
    );
  return card(
    tr("Карточки одного товара", "Cards of one product"),
    tr(
      "Карточки из разных кабинетов сходятся в один товар по артикулу и баркоду. Сомнительные появятся здесь.",
      "Cards of different cabinets become one product by article and barcode. Doubtful ones appear here.",
    ),
    searchable(
      matches,
      (match) => [match.article, match.sku, match.title, match.listing],
      draw,
      tr("Найти карточку", "Find a card"),
      matches.filter((match) => match.doubt || match.corrected),
    ),
  );
}

export async function ownDataCards(shop) {
  const path = `/shops/${shop.id}/own-data`;
  const data = await api.get(path);
  return [
    data.notes.length > 0 && notice("warn", data.notes.join("\n")),
    expensesCard(shop, `${path}/expenses`, data),
    costsCard(shop, `${path}/cost`, data),
    batchesCard(shop, `${path}/batches`, data),
    suppliersCard(`${path}/suppliers`, data),
    data.suppliers.length > 0 && supplierProductsCard(`${path}/supplier_products`, data),
    matchesCard(`${path}/matches`, data),
  ];
}
