// Shops: their tokens, time zones, taxes and cost prices.

import { api, withQuery } from "../kit/api.js";
import { askColumn } from "../kit/columns.js";
import { button, complain, field, form, input, notice, select, tag } from "../kit/controls.js";
import { openDialog, removeButton } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { counted, day, tr } from "../kit/language.js";
import { empty, entries, entry, more, page } from "../kit/layout.js";
import { daysToRenew, loadMe, redraw, refresh } from "../session.js";
import { cabinetCheckEntry } from "../settings/cabinet-check.js";
import { serviceEntry } from "../settings/services.js";
import { tokenForm } from "../settings/token.js";

const REGIMES = [
  ["", tr("Не указан", "Not set")],
  ["usn_income", tr("УСН «Доходы»", "Simplified, on income")],
  ["usn_profit", tr("УСН «Доходы минус расходы»", "Simplified, on profit")],
  ["none", tr("Не учитывать налог", "Leave tax out")],
];

function connect(shop) {
  const connected = (text, works) => {
    dialog.close();
    openDialog(
      works
        ? tr("Магазин подключён", "The shop is connected")
        : tr("Токен не прошёл проверку", "The token failed its check"),
      notice(works ? "good" : "warn", text),
    );
    redraw();
  };
  const dialog = openDialog(
    shop ? tr("Новый токен", "A new token") : tr("Подключить магазин", "Connect a shop"),
    tokenForm(shop, connected),
  );
}

function tokenState(shop) {
  const [days, last] = [daysToRenew(shop), shop.token_expires && day(shop.token_expires)];
  if (days !== null && days <= 0) return tag("bad", tr(`токен истёк ${last}`, `token expired on ${last}`));
  if (!shop.token_text) return null;
  if (shop.token_accepted === false) return tag("bad", tr("Wildberries не принял токен", "token rejected"));
  if (days === null && !shop.token_accepted) return tag("warn", tr("токен не проверен", "token not checked"));
  if (!last) return null;
  if (days === null) return tag("good", tr(`токен действует до ${last}`, `token valid until ${last}`));
  return tag(
    "warn",
    `${tr("токен истечёт через", "token expires in")} ${counted(days, ["день", "дня", "дней"], ["day", "days"])}`,
  );
}

function costs(shop) {
  const upload = async (file, column) => {
    try {
      const { text } = await api.post(withQuery(`/shops/${shop.id}/costs`, { name: file.name, column }), file);
      openDialog(tr("Себестоимость", "Cost prices"), notice("", text));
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
  const known = shop.costs
    ? `${tr("Загружено", "Loaded")}: ${counted(shop.costs, ["запись", "записи", "записей"], ["entry", "entries"])}.`
    : tr(
        "Без неё не посчитать прибыль. Нужна таблица с артикулом и себестоимостью.",
        "Profit cannot be worked out without them. Upload a sheet with an article and a cost.",
      );
  return entry(
    tr("Себестоимость", "Cost prices"),
    known,
    chooser,
    button("", tr("Загрузить таблицу", "Upload a sheet"), () => chooser.click()),
  );
}

function options(shop) {
  const zones = [...new Set([shop.timezone, ...Intl.supportedValuesOf("timeZone")])].map((zone) => [zone, zone]);
  const fields = h(
    ".fields",
    field(tr("Налоговый режим", "Tax regime"), select("tax_regime", REGIMES, shop.tax_regime ?? "")),
    field(
      tr("Ставка, %", "Rate, %"),
      input("tax_rate", { type: "number", min: 0, max: 100, step: "any", value: shop.tax_rate }),
    ),
    field(tr("Часовой пояс", "Time zone"), select("timezone", zones, shop.timezone)),
  );
  return form(fields, tr("Сохранить", "Save"), async (values) => {
    await api.put(`/shops/${shop.id}/options`, {
      timezone: values.timezone,
      tax_regime: values.tax_regime || null,
      tax_rate: values.tax_rate || null,
    });
    await loadMe();
    return tr("Сохранено.", "Saved.");
  });
}

async function shopCard(shop) {
  const services = await api.get(`/shops/${shop.id}/services`);
  const outcome = h(".outcome", { role: "status" });
  const state = h("span", tokenState(shop));
  const check = async (address) => {
    const said = await api.post(`${address}/check`).then(
      ({ text }) => notice("good", text),
      (error) => notice("bad", error.message),
    );
    fill(outcome, said);
    fill(state, tokenState((await api.get("/shops")).find(({ id }) => id === shop.id) ?? shop));
  };
  const consequence = tr(
    "Навсегда пропадут его токены, чаты, журнал, файлы, расписания, рецепты, себестоимость и архив. " +
      "Старые заказы, цены и остатки из архива Wildberries заново не отдаст. В самом кабинете ничего не изменится.",
    "Its tokens, chats, journal, files, schedules, recipes, cost prices and archive go for good. " +
      "Wildberries cannot give the archive's old orders, prices and stock again. Nothing changes in the cabinet.",
  );
  const remove = removeButton(
    tr("Удалить магазин", "Remove the shop"),
    tr(`Удалить «${shop.name}»?`, `Remove '${shop.name}'?`),
    consequence,
    () => api.delete(`/shops/${shop.id}`).then(refresh),
  );
  const token = entry(
    tr("Токен Wildberries", "Wildberries token"),
    h("span.as-written", shop.token_text),
    button("", tr("Проверить", "Check"), () => check(`/shops/${shop.id}`)),
    !shop.is_demo && button("", tr("Заменить", "Replace"), () => connect(shop)),
  );
  return h(
    "section.card",
    h(".row", h("h2", shop.name), shop.is_demo && tag("", tr("учебный", "demo")), state, h("span.grow"), remove),
    entries([
      token,
      ...(shop.token_text ? [cabinetCheckEntry(shop)] : []),
      costs(shop),
      ...services.map((service) => serviceEntry(shop, service, check)),
    ]),
    outcome,
    more(tr("Налог и часовой пояс", "Tax and time zone"), options(shop)),
  );
}

export default async function shopsPage() {
  const shops = await api.get("/shops");
  const add = button("primary", [icon("plus"), tr("Подключить магазин", "Connect a shop")], () => connect());
  const none = () =>
    empty(
      "shop",
      tr("Магазинов пока нет", "No shops yet"),
      tr("Понадобится только токен из кабинета продавца.", "All it takes is a token from the seller's cabinet."),
      add,
    );
  const lead = tr("У каждого магазина свои чаты, заметки и журнал.", "Each shop has its own chats, notes and journal.");
  return page(
    { title: tr("Магазины", "Shops"), lead, actions: shops.length > 0 && add },
    shops.length ? await Promise.all(shops.map(shopCard)) : none(),
  );
}
