// Shops: their connections, time zones, taxes and cost prices.

import { uploadButton } from "../dashboard/own-data.js";
import { api } from "../kit/api.js";
import { button, field, form, notice, select, tag } from "../kit/controls.js";
import { formDialog, openDialog, removeButton } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { counted, timeZones, tr } from "../kit/language.js";
import { empty, entries, entry, more, page } from "../kit/layout.js";
import { loadMe, openShop, redraw, refresh } from "../session.js";
import { cabinetCheckEntry } from "../settings/cabinet-check.js";
import { connectionEntries } from "../settings/services.js";
import { taxSettings } from "../settings/tax.js";
import { newShopForm } from "../settings/token.js";

function connect() {
  const connected = (text, works) => {
    dialog.close();
    openDialog(
      works
        ? tr("Магазин подключён", "The shop is connected")
        : tr("Токен не удалось проверить", "The token could not be checked"),
      notice(works ? "good" : "warn", text),
    );
    redraw();
  };
  const dialog = openDialog(tr("Подключить магазин", "Connect a shop"), newShopForm(connected));
}

function merging(shop, others) {
  const merge = async ({ into }) => {
    const { text } = await api.post(`/shops/${shop.id}/merge`, { into });
    openDialog(tr("Магазины объединены", "The shops are merged"), notice("", text));
    openShop(into);
    await refresh();
  };
  const choices = others.map(({ id, name }) => [id, name]);
  const ask = () =>
    formDialog(
      tr(`Присоединить «${shop.name}»`, `Merge '${shop.name}'`),
      [
        field(tr("Какой магазин останется", "The shop that stays"), select("into", choices)),
        h(
          "p",
          tr(
            "В него перейдут кабинеты, чаты, журнал, себестоимость, архив, расписания и рецепты. Разделить магазины обратно нельзя.",
            "It gets the cabinets, chats, journal, cost prices, archive, schedules and recipes. This cannot be undone.",
          ),
        ),
      ],
      tr("Объединить", "Merge"),
      merge,
    );
  return entry(
    tr("Это часть другого магазина?", "Part of another shop?"),
    tr("Кабинеты одного бизнеса можно вести вместе.", "The cabinets of one business can be kept together."),
    button("", tr("Присоединить", "Merge it"), ask),
  );
}

function costs(shop) {
  const known = shop.costs
    ? `${tr("Загружено", "Loaded")}: ${counted(shop.costs, ["запись", "записи", "записей"], ["entry", "entries"])}.`
    : tr(
        "Без неё не посчитать прибыль. Нужна таблица с артикулом и себестоимостью.",
        "Profit cannot be worked out without them. Upload a sheet with an article and a cost.",
      );
  return entry(
    tr("Себестоимость", "Cost prices"),
    known,
    uploadButton(shop),
  );
}

function timeZone(shop) {
  const zones = timeZones(shop.timezone);
  const zone = field(tr("Часовой пояс", "Time zone"), select("timezone", zones, shop.timezone));
  return form(zone, tr("Сохранить", "Save"), async (values) => {
    await api.put(`/shops/${shop.id}/options`, values);
    await loadMe();
    return tr("Сохранено.", "Saved.");
  });
}

function shopCard(shop, shops, services) {
  const outcome = h(".outcome", { role: "status" });
  const others = shop.is_demo ? [] : shops.filter((each) => each !== shop && !each.is_demo);
  const consequence = tr(
    "Навсегда пропадут его токены, чаты, журнал, файлы, расписания, рецепты, себестоимость и архив. " +
      "Старые заказы, цены и остатки из архива маркетплейс заново не отдаст. В самом кабинете ничего не изменится.",
    "Its tokens, chats, journal, files, schedules, recipes, cost prices and archive go for good. " +
      "A marketplace cannot give the archive's old orders, prices and stock again. Nothing changes in the cabinet.",
  );
  const remove = removeButton(
    tr("Удалить магазин", "Remove the shop"),
    tr(`Удалить «${shop.name}»?`, `Remove '${shop.name}'?`),
    consequence,
    () => api.delete(`/shops/${shop.id}`).then(refresh),
  );
  return h(
    "section.card",
    h(".row", h("h2", shop.name), shop.is_demo && tag("", tr("учебный", "demo")), h("span.grow"), remove),
    entries([
      ...connectionEntries(shop, services, outcome),
      shop.connections.some((each) => each.is_marketplace) && cabinetCheckEntry(shop),
      costs(shop),
      others.length > 0 && merging(shop, others),
    ]),
    outcome,
    taxSettings(shop),
    more(tr("Часовой пояс", "Time zone"), timeZone(shop)),
  );
}

export default async function shopsPage() {
  const [shops, services] = await Promise.all([api.get("/shops"), api.get("/services")]);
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
    shops.length ? shops.map((shop) => shopCard(shop, shops, services)) : none(),
  );
}
