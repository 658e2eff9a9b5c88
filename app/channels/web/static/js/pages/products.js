// Every product in one table, or with `sku` in the address, that product's page.

import { explaining, openFigure, opening, trustLine } from "../dashboard/figures.js";
import { amended, chosen, dashboardPage, gridOf, linkTo, paged } from "../dashboard/frame.js";
import { productPage } from "../dashboard/product.js";
import { FLAGS, flagTag, roubles, spanWords, tenths, units } from "../dashboard/words.js";
import { input, select } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { counted, number, tr } from "../kit/language.js";

const plain = (text) => text.toLowerCase().replaceAll("ё", "е");

const columnsOf = ({ figures }) => [
  { name: "profit", title: tr("Прибыль", "Profit"), meaning: figures.profit.meaning, write: roubles },
  { name: "sales", ...figures.sales, write: roubles },
  { name: "margin", ...figures.margin, write: tenths },
  { name: "drr", ...figures.drr, write: tenths },
  {
    name: "pace",
    title: tr("Шт. в день", "A day"),
    meaning: tr("Заказов за день в наличии, по последним 28 дням", "Units ordered on a day in stock, over 28 days"),
    write: tenths,
  },
  { name: "stock", title: tr("Остаток", "Stock"), meaning: tr("На всех складах", "In all warehouses"), write: units },
  {
    name: "cover_days",
    title: tr("Хватит, дн.", "Cover, days"),
    meaning: tr("Остаток ÷ заказы в день", "Stock over units a day"),
    write: units,
  },
];

function productTable(view, { rows }) {
  const [columns, place, count] = [columnsOf(view), h(".products"), h("span.small.faded")];
  const explained = h("p.small.faded.flag-meaning");
  // Sorting and searching need nothing from the server, so the address changes with no new visit.
  function choose(changes) {
    history.replaceState(null, "", amended(changes));
    show();
    if (changes.sort) place.querySelector("[aria-sort] button")?.focus();
  }
  function show() {
    const { sort = "-profit", flag, search = "" } = chosen();
    const [by, way] = sort.startsWith("-") ? [sort.slice(1), -1] : [sort, 1];
    const words = plain(search).split(/\s+/);
    const order = (a, b) => (by === "title" ? a.title.localeCompare(b.title) : a[by] - b[by]);
    const found = rows
      .filter((row) => !FLAGS[flag] || flag in row.flags)
      .filter((row) => !search || words.every((word) => plain(`${row.title} ${row.sku}`).includes(word)))
      .sort((a, b) => Number(a[by] == null) - Number(b[by] == null) || way * order(a, b));
    function heading({ name, title, meaning, write }) {
      const [first, second] = write ? [`-${name}`, name] : [name, `-${name}`];
      const onclick = () => choose({ sort: sort === first ? second : first });
      const sorted = by === name && (way > 0 ? "ascending" : "descending");
      return h(write ? "th.number" : "th", { "aria-sort": sorted, title: meaning }, h("button", { onclick }, title));
    }
    const opener = (name, { sku, title }) =>
      view.figures[name]
        ? () => openFigure(view, name, { sku }, { about: title })
        : explaining(view, "/state", { figure: name, sku });
    function cell(row, { name, write }) {
      // A product whose cards are gone has no stock to open.
      const canOpen = view.figures[name] || row[name] != null;
      const shown = write(row[name]);
      return h(`td.number.${row[name] < 0 ? "loss" : ""}`, canOpen ? opening(shown, opener(name, row)) : shown);
    }
    const line = (row) =>
      h(
        "tr",
        h(
          "td.product",
          h("a", { href: linkTo("products", { sku: row.sku }) }, row.title),
          h("p", h("span.faded", row.sku), Object.entries(row.flags).map(([flag, place]) => flagTag(flag, place))),
        ),
        columns.map((column) => cell(row, column)),
      );
    const nothing = h(
      "tr",
      h("td.nothing", { colspan: columns.length + 1 }, tr("Таких товаров нет.", "No such products.")),
    );
    const table = (shown) =>
      gridOf(
        [{ name: "title", title: tr("Товар", "Product") }, ...columns].map(heading),
        shown.length ? shown.map(line) : nothing,
      );
    const scrolled = place.querySelector(".grid-frame")?.scrollLeft;
    fill(place, paged(found, 50, table));
    if (scrolled) place.querySelector(".grid-frame")?.scrollTo({ left: scrolled });
    const byCard = tr(" Считается по каждой карточке товара отдельно.", " Each of a product's cards is judged by itself.");
    fill(explained, FLAGS[flag] && FLAGS[flag].meaning + byCard);
    fill(count, counted(found.length, ["товар", "товара", "товаров"], ["product", "products"]));
  }
  const label = tr("Название или артикул", "Title or article");
  const search = input("search", {
    type: "search",
    value: chosen().search,
    placeholder: label,
    "aria-label": label,
    oninput: () => choose({ search: search.value.trim() }),
  });
  const states = Object.entries(FLAGS).map(([flag, { title }]) => [
    flag,
    `${title} (${number(rows.filter((row) => flag in row.flags).length)})`,
  ]);
  const state = select("flag", [["", tr("Любое состояние", "Any state")], ...states], chosen().flag ?? "", {
    "aria-label": tr("Состояние", "State"),
    onchange: () => choose({ flag: state.value }),
  });
  show();
  return h("section.sheet", h("header.filters", search, state, count, explained), place);
}

export default function productsPage(signal) {
  const first = chosen().sku ? ["/overview"] : ["/products"];
  return dashboardPage({ title: tr("Товары", "Products"), signal, first }, async (view) => {
    if (chosen().sku) return productPage(view, chosen().sku);
    const table = await view.get("/products");
    const [shopWide, profit] = [table.shop_wide, table.profit].map(roubles);
    const whole = [
      tr("Общие суммы магазина (", "Shop-wide amounts ("),
      opening(shopWide, explaining(view, "/shop-wide")),
      tr(") по товарам не разнесены. С ними чистая прибыль — ", ") are in no product. With them the net profit is "),
      opening(profit, () => openFigure(view, "profit")),
    ];
    return {
      span: table.span,
      lead: tr(
        `Деньги — за ${spanWords(table.span)}, остатки и темп — на сегодня`,
        `Money over ${spanWords(table.span)}; stock and pace as of today`,
      ),
      question: tr(
        `Какие товары требуют внимания и что с ними сделать? Период: ${view.about(table.span)}`,
        `Which products need attention, and what should I do about them? Period: ${view.about(table.span)}`,
      ),
      content: [
        h(".stack.close", h(".row", trustLine(table.trust)), productTable(view, table)),
        table.profit != null && h("p.small.faded", whole),
      ],
    };
  });
}
