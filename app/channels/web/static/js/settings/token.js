// The fields that ask for a service's key, and the form that connects a new shop.

import { api } from "../kit/api.js";
import { complain, field, form, input, outsideLink, select } from "../kit/controls.js";
import { fill, h } from "../kit/dom.js";
import { tr } from "../kit/language.js";
import { howTo, more } from "../kit/layout.js";
import { loadMe, me, openShop } from "../session.js";

const WILDBERRIES = { name: "wildberries", title: "Wildberries", fields: {} };

function steps() {
  const cabinet = outsideLink(
    "https://seller.wildberries.ru/api-integrations",
    tr("«Интеграции по API»", "API integrations"),
  );
  return howTo([
    [
      tr("В кабинете продавца откройте ", "In the seller's cabinet open "),
      cabinet,
      tr(". Нужен вход владельца кабинета.", ". You must be signed in as its owner."),
    ],
    tr(
      "Создайте токен для интеграции вручную, тип — «Персональный». С базовым Wildberries отвечает лишь несколько раз в час.",
      "Create a token for manual integration, of the Personal type. With a Base one Wildberries answers only a few times an hour.",
    ),
    tr(
      "Отметьте все категории данных. С доступом «Только чтение» Приказчик сможет отвечать, но не менять.",
      "Tick every data category. With read-only access Prikazchik can answer but not change anything.",
    ),
    tr("Скопируйте токен сразу: второй раз его не покажут.", "Copy the token at once: it is shown only once."),
  ]);
}

function tokenFields({ title: service, token_label: label }, baseUrl) {
  return [
    field(
      label ?? tr("Токен", "Token"),
      input("token", { type: "password", autocomplete: "new-password", required: true }),
      tr(`Хранится зашифрованным и уходит только в ${service}.`, `Stored encrypted, and sent only to ${service}.`),
    ),
    me.person.is_administrator &&
      more(
        tr("Дополнительно", "More"),
        field(
          tr("Свой адрес API", "Own API address"),
          input("base_url", { type: "url", value: baseUrl }),
          tr(
            `Шлюз или симулятор вместо ${service}. Токен уйдёт на этот адрес.`,
            `A gateway or simulator in place of ${service}. The token goes to this address.`,
          ),
        ),
      ),
  ];
}

export function keyFields(service, baseUrl) {
  return [
    service.name === WILDBERRIES.name ? steps() : h("p", service.how_to),
    ...Object.entries(service.fields).map(([name, label]) =>
      field(label, input(`credentials.${name}`, { required: true, autocomplete: "off" })),
    ),
    ...tokenFields(service, baseUrl),
  ];
}

/** The fields of whichever marketplace is picked. A shop's `first` key cannot be for ads alone. */
export function marketplaceFields({ first = false } = {}) {
  const [picker, fields] = [h("div", { hidden: true }), h(".stack", keyFields(WILDBERRIES))];
  const offer = (services) => {
    const marketplaces = services.filter((each) => each.is_marketplace && !(first && each.is_companion));
    if (marketplaces.length < 2) return;
    const onchange = ({ target }) => fill(fields, keyFields(marketplaces.find(({ name }) => name === target.value)));
    const options = marketplaces.map(({ name, title }) => [name, title]);
    fill(picker, field(tr("Маркетплейс", "Marketplace"), select("service", options, WILDBERRIES.name, { onchange })));
    picker.hidden = false;
  };
  api.get("/services").then(offer, complain);
  return [picker, fields];
}

/** What those fields hold, as the server takes it. */
export function keyOf({ service = WILDBERRIES.name, token, base_url, ...rest }) {
  const credentials = Object.entries(rest)
    .filter(([name]) => name.startsWith("credentials."))
    .map(([name, value]) => [name.slice("credentials.".length), value]);
  return { service, token, base_url: base_url || null, credentials: Object.fromEntries(credentials) };
}

export function newShopForm(connected, ...otherButtons) {
  const fields = [
    field(
      tr("Название магазина", "Shop name"),
      input("name", { required: true }),
      tr("Любое, для себя.", "Any name you like."),
    ),
    ...marketplaceFields({ first: true }),
  ];
  const connect = async (values) => {
    const { id, text, works } = await api.post("/shops", { name: values.name, ...keyOf(values) });
    openShop(id);
    await loadMe();
    connected(text, works);
  };
  return form(fields, tr("Проверить и подключить", "Check and connect"), connect, otherButtons);
}
