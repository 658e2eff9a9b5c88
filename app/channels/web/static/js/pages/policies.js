// The owner's rules for the day's plan: for the shop, and for groups and products.

import { startInNewChat } from "../chat/page.js";
import { api } from "../kit/api.js";
import { button, checkbox, field, form, iconButton, input, select, toast } from "../kit/controls.js";
import { formDialog, removeButton } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { tr } from "../kit/language.js";
import { card, entries, entry, page } from "../kit/layout.js";
import { currentShop, redraw, shopPicker } from "../session.js";
import { noShop } from "./no-shop.js";

const LEVELS = { product: tr("Товар", "Product"), brand: tr("Бренд", "Brand"), subject: tr("Предмет", "Subject") };
/** @type {Record<string, [title: string, rules: string[]]>} */
const AREAS = {
  prices: [tr("Цены", "Prices"), ["min_margin", "max_step", "max_move", "min_price", "max_price"]],
  promotions: [tr("Акции", "Promotions"), []],
  ads: [tr("Реклама", "Ads"), ["max_drr", "daily_ad_budget"]],
  replies: [tr("Ответы покупателям", "Replies to buyers"), ["min_stars", "max_stars", "questions", "tone"]],
};
const HINTS = {
  min_margin: tr("Пусто: поднимаю убыточное, уценяю до маржи 15%.", "Empty: losses are raised, markdowns keep 15%."),
  max_step: tr("Пусто: 5%. Акций не касается.", "Empty: 5%. Not for promotions."),
  max_move: tr("Пусто: 20%.", "Empty: 20%."),
  min_price: tr("После вашей скидки.", "After your discount."),
  max_drr: tr("Пусто: пока реклама окупается.", "Empty: as long as the ads pay."),
  tone: tr("Пусто: как в ваших прошлых ответах.", "Empty: as in your past replies."),
};
const YES_OR_NO = [
  ["true", tr("да", "yes")],
  ["false", tr("нет", "no")],
];

/** The fields of one policy, and what has changed in them: another tab's changes to the rest then stay. */
function ruleFields(known, stored, isShop) {
  const written = (name) => String(stored[name] ?? "");

  function control(name) {
    const { title, unit } = known[name];
    if (unit === "switch") {
      const unset = isShop ? tr("как обычно: да", "as usual: yes") : tr("как у магазина", "as for the shop");
      return field(title, select(name, [["", unset], ...YES_OR_NO], written(name)));
    }
    const attributes = { value: written(name), inputmode: unit === "text" ? "text" : "decimal" };
    return field(unit === "text" ? title : `${title}, ${unit}`, input(name, attributes), isShop && HINTS[name]);
  }

  const ticks = isShop ? Object.keys(AREAS) : ["hands_off"];
  const tick = (name, label) => checkbox(label, { name, value: "true", checked: Boolean(stored[name]) });
  const content = Object.entries(AREAS).map(([area, [title, names]]) =>
    h(
      ".stack",
      h("h3", title),
      isShop && tick(area, tr("Предлагать в плане на день", "Offer in the day's plan")),
      (!isShop || names.length > 0) && h(".fields", !isShop && control(area), names.map(control)),
    ),
  );
  if (!isShop) content.unshift(tick("hands_off", tr("Ничего не трогать", "Do not touch at all")));
  const changes = (values) => {
    const given = { ...Object.fromEntries(ticks.filter((name) => stored[name]).map((name) => [name, ""])), ...values };
    return Object.fromEntries(Object.entries(given).filter(([name, value]) => name in known && value !== written(name)));
  };
  return { content, changes };
}

export default async function policiesPage() {
  const head = {
    title: tr("Правила", "Policies"),
    lead: tr(
      "По ним Приказчик составляет план на день и предупреждает о любом пакете, который их нарушает. Без вашего «да» ничего не меняется.",
      "The day's plan follows them, and any pack that breaks one is flagged. Nothing changes without your yes.",
    ),
  };
  const shop = currentShop();
  if (!shop) return page(head, noShop());
  const path = `/shops/${shop.id}/policies`;
  const { policies, rules: known, names } = await api.get(path);

  async function save(change) {
    await api.post(path, change);
    toast("good", tr("Сохранено.", "Saved."));
    redraw();
  }

  function edit(policy) {
    const { content, changes } = ruleFields(known, policy?.rules ?? {}, false);
    const choices = h("datalist", { id: "policy-names" });
    const suggest = (level) =>
      fill(
        choices,
        names[level].map((value) => h("option", { value })),
      );
    const name = input("name", { required: true });
    name.setAttribute("list", choices.id);
    const onchange = ({ target }) => suggest(target.value);
    suggest("product");
    const whose = h(
      ".fields",
      field(tr("Для чего", "For"), select("level", Object.entries(LEVELS), "product", { onchange })),
      field(tr("Артикул или название", "Article or name"), name),
      choices,
    );
    const title = policy ? `${LEVELS[policy.level]} «${policy.name}»` : tr("Особые правила", "Special rules");
    formDialog(title, [!policy && whose, content], tr("Сохранить", "Save"), (values) => {
      const { level, name } = policy ?? values;
      return save({ level, name, rules: changes(values) });
    });
  }

  const special = policies
    .filter(({ level }) => level !== "shop")
    .map((policy) =>
      entry(
        `${LEVELS[policy.level]} «${policy.name}»`,
        policy.words,
        iconButton("edit", tr("Изменить", "Edit"), () => edit(policy)),
        removeButton(tr("Снять правила", "Remove the rules"), tr("Снять эти правила?", "Remove these?"), policy.words, () =>
          save({ level: policy.level, name: policy.name, rules: null }),
        ),
      ),
    );
  const { content, changes } = ruleFields(known, policies.find(({ level }) => level === "shop")?.rules ?? {}, true);
  const makePlan = button("", tr("Составить план", "Make the plan"), () =>
    startInNewChat({ kind: "run_recipe", name: "plan" }),
  );
  return page(
    { ...head, actions: h(".row", shopPicker(), makePlan) },
    card(
      tr("Весь магазин", "The whole shop"),
      null,
      form(content, tr("Сохранить", "Save"), (values) => save({ rules: changes(values) })),
    ),
    card(
      tr("Группы и товары", "Groups and products"),
      tr(
        "Правило товара важнее правила бренда, бренда — предмета, предмета — магазина.",
        "A product's rule wins over its brand's, a brand's over its subject's, and that over the shop's.",
      ),
      special.length > 0 && entries(special),
      h(
        ".row",
        button("", [icon("plus"), tr("Добавить правила", "Add rules")], () => edit()),
      ),
    ),
  );
}
