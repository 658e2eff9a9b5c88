// Connecting a shop, or replacing its token.

import { api } from "../kit/api.js";
import { field, form, input, outsideLink } from "../kit/controls.js";
import { tr } from "../kit/language.js";
import { howTo, more } from "../kit/layout.js";
import { loadMe, me, openShop } from "../session.js";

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

export function tokenFields(service, baseUrl) {
  return [
    field(
      tr("Токен", "Token"),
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

export function tokenForm(shop, connected, ...otherButtons) {
  const fields = [
    steps(),
    !shop &&
      field(
        tr("Название магазина", "Shop name"),
        input("name", { required: true }),
        tr("Любое, для себя.", "Any name you like."),
      ),
    ...tokenFields("Wildberries", shop?.base_url),
  ];
  const connect = async (values) => {
    const body = { ...values, base_url: values.base_url || null };
    const { id, text, works } = await (shop ? api.put(`/shops/${shop.id}/token`, body) : api.post("/shops", body));
    openShop(id);
    await loadMe();
    connected(text, works);
  };
  return form(fields, tr("Проверить и подключить", "Check and connect"), connect, otherButtons);
}
