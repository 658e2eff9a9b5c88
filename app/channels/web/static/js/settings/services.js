// A shop's connections: its cabinets on marketplaces, and its data services.

import { api, withQuery } from "../kit/api.js";
import { button, field, input, notice, tag } from "../kit/controls.js";
import { formDialog, openDialog, removeButton } from "../kit/dialogs.js";
import { fill, h } from "../kit/dom.js";
import { counted, day, tr } from "../kit/language.js";
import { entry } from "../kit/layout.js";
import { daysToRenew, refresh } from "../session.js";
import { keyFields, keyOf, marketplaceFields } from "./token.js";

function tokenState(connection) {
  const { title, token_accepted: accepted, token_expires: expires } = connection;
  const [days, last] = [daysToRenew(connection), expires && day(expires)];
  if (days !== null && days <= 0) return tag("bad", tr(`токен истёк ${last}`, `token expired on ${last}`));
  if (accepted === false) return tag("bad", tr(`${title} не принял токен`, "token rejected"));
  if (!connection.is_marketplace) return null;
  if (days === null && !accepted) return tag("warn", tr("токен не проверен", "token not checked"));
  if (!last) return null;
  if (days === null) return tag("good", tr(`токен действует до ${last}`, `token valid until ${last}`));
  return tag(
    "warn",
    `${tr("токен истечёт через", "token expires in")} ${counted(days, ["день", "дня", "дней"], ["day", "days"])}`,
  );
}

/** `fixed` holds what the form does not ask for. */
function askForKey(shop, heading, fields, fixed = {}) {
  formDialog(heading, fields, tr("Проверить и подключить", "Check and connect"), async (given) => {
    const values = { ...given, ...fixed };
    const { service, ...key } = keyOf(values);
    const { text, works } = await api.put(`/shops/${shop.id}/services/${service}`, {
      ...key,
      connection: values.connection,
    });
    openDialog(heading, notice(works ? "good" : "warn", text));
    await refresh();
  });
}

function connectionEntry(shop, connection, service, outcome) {
  const hasNamesake = shop.connections.some((other) => other !== connection && other.service === service.name);
  const name = hasNamesake || connection.label !== shop.name ? `${service.title} «${connection.label}»` : service.title;
  const address = (end) => withQuery(`/shops/${shop.id}/services/${service.name}${end}`, { connection: connection.id });
  const state = h("span", tokenState(connection));
  const check = async () => {
    const said = await api.post(address("/check")).then(
      ({ text }) => notice("good", text),
      (error) => notice("bad", error.message),
    );
    fill(outcome, said);
    const now = (await api.get("/shops")).flatMap((each) => each.connections).find(({ id }) => id === connection.id);
    fill(state, tokenState(now ?? connection));
  };
  const replace = () =>
    askForKey(shop, tr(`Новый токен ${name}`, `A new token for ${name}`), keyFields(service, connection.base_url), {
      service: service.name,
      connection: connection.label,
    });
  const disconnect = removeButton(
    tr(`Отключить ${name}`, `Disconnect ${name}`),
    tr(`Отключить ${name}?`, `Disconnect ${name}?`),
    service.is_marketplace
      ? tr(
          "Токен пропадёт из Приказчика, а архив и журнал останутся. В самом кабинете ничего не изменится.",
          "The token leaves Prikazchik; the archive and the journal stay. Nothing changes in the cabinet.",
        )
      : tr("Токен пропадёт из Приказчика. Подписка не изменится.", "The token leaves Prikazchik. The subscription stays."),
    () => api.delete(address("")).then(refresh),
  );
  return entry(
    [name, " ", state],
    service.is_marketplace
      ? h("span.as-written", connection.token_text)
      : `${tr("Подключён.", "Connected.")} ${service.purpose}`,
    button("", tr("Проверить", "Check"), check),
    !shop.is_demo && [button("", tr("Заменить", "Replace"), replace), disconnect],
  );
}

function furtherCabinetEntry(shop) {
  const label = () =>
    field(
      tr("Название кабинета", "Cabinet name"),
      input("connection", { required: true }),
      tr("Так он будет подписан в ответах и пакетах.", "Answers and packs will call it this."),
    );
  const heading = tr("Добавить кабинет", "Add a cabinet");
  const has = shop.connections.some((each) => each.is_marketplace);
  return entry(
    has ? tr("Ещё один кабинет", "Another cabinet") : tr("Кабинетов пока нет", "No cabinets yet"),
    tr("Себестоимость, налог и заметки у кабинетов магазина общие.", "A shop's cabinets share its costs, tax and notes."),
    button("", heading, () => askForKey(shop, heading, [label(), ...marketplaceFields()])),
  );
}

function dataServiceEntry(shop, service) {
  const heading = tr(`Токен ${service.title}`, `${service.title} token`);
  const ask = () => askForKey(shop, heading, keyFields(service), { service: service.name });
  return entry(service.title, service.purpose, !shop.is_demo && button("", tr("Подключить", "Connect"), ask));
}

/** The rows of a shop's card. What a check says goes into `outcome`. */
export function connectionEntries(shop, services, outcome) {
  const entriesOf = (service) =>
    shop.connections
      .filter((each) => each.service === service.name)
      .map((each) => connectionEntry(shop, each, service, outcome));
  const [marketplaces, data] = [true, false].map((kind) => services.filter((each) => each.is_marketplace === kind));
  const isConnected = (service) => shop.connections.some((each) => each.service === service.name);
  return [
    ...marketplaces.flatMap(entriesOf),
    !shop.is_demo && furtherCabinetEntry(shop),
    ...data.flatMap((service) => (isConnected(service) ? entriesOf(service) : dataServiceEntry(shop, service))),
  ];
}
