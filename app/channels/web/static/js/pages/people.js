// Staff, and for whoever runs the install, the other accounts.

import { api } from "../kit/api.js";
import { button, checkbox, complain, field, input, tag } from "../kit/controls.js";
import { formDialog, removeButton } from "../kit/dialogs.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { number, tr } from "../kit/language.js";
import { card, entries, entry, page } from "../kit/layout.js";
import { me, redraw } from "../session.js";
import { showSignInLink } from "../settings/devices.js";

const SEES_MONEY = tr("Видит финансы и себестоимость", "Sees finances and cost prices");
const MONEY_RIGHT = [
  tr(
    "Без доступа к финансам закрыты выручка и суммы заказов, выплаты, штрафы и другие удержания, расходы и баланс рекламы, себестоимость, прибыль и всё, что из них посчитано.",
    "Without the money right, these are closed: revenue and orders' sums, payouts, fines and other charges, ad spend and the ad balance, cost prices, profit, and whatever is worked out from them.",
  ),
  tr(
    "Открытыми остаются цены и скидки, тарифы маркетплейсов, ставки и бюджеты кампаний, остатки, число заказов, доли и рост в процентах, отзывы и ваши заметки. По ценам и числу заказов выручку можно прикинуть.",
    "These stay open: prices and discounts, the marketplaces' tariffs, campaigns' bids and budgets, stock, the number of orders, shares and growth in percent, reviews and your notes. Prices and the number of orders give a rough idea of revenue.",
  ),
  tr(
    "Если снять галочку, текущий отчёт сотрудника остановится, а прежние ответы скроются. Скачанные файлы и сообщения в Telegram у него останутся.",
    "Unticking the right stops the person's running report and hides their earlier answers. They keep what they have downloaded or received in Telegram.",
  ),
];

function showInvitation(name, link) {
  const explanation = tr(
    "Отправьте эту ссылку лично. Она действует 7 дней и срабатывает один раз.",
    "Send this link privately. It lasts 7 days and works once.",
  );
  showSignInLink(tr(`Приглашение: ${name}`, `Invitation for ${name}`), explanation, link);
}

function inviteButton(label, path, ...extra) {
  const invite = async ({ name, sees_money: money }) =>
    showInvitation(name, await api.post(path, { name, sees_money: Boolean(money) }));
  const open = () =>
    formDialog(
      label,
      [field(tr("Имя", "Name"), input("name", { required: true })), extra],
      tr("Создать ссылку", "Create a link"),
      invite,
    );
  return h(".row", button("", [icon("plus"), label], open));
}

const nameOf = (person) => [person.name, " ", !person.signed_in && tag("", tr("ещё не входил(а)", "not signed in"))];
const newLink = (person, path) =>
  button("quiet", tr("Новая ссылка", "New link"), async () =>
    showInvitation(person.name, await api.post(`${path}/${person.id}/link`)),
  );

function staffEntry(person) {
  const onchange = ({ target }) =>
    api.patch(`/staff/${person.id}`, { sees_money: target.checked }).catch((error) => {
      target.checked = !target.checked;
      complain(error);
    });
  const consequence = tr(
    "Доступ закроется сразу, чаты сотрудника удалятся. Записи в журнале останутся.",
    "Their access ends at once and their chats go. The journal keeps its entries.",
  );
  const remove = removeButton(
    tr("Закрыть доступ", "End access"),
    tr(`Закрыть доступ: ${person.name}?`, `End access for ${person.name}?`),
    consequence,
    () => api.delete(`/staff/${person.id}`).then(redraw),
  );
  return entry(
    nameOf(person),
    checkbox(SEES_MONEY, { checked: person.sees_money, onchange }),
    newLink(person, "/staff"),
    remove,
  );
}

function capButton(owner) {
  const hint = tr(
    "Один вопрос — обычно 5–10 тысяч токенов. При 0 модель для аккаунта выключена.",
    "A question usually takes 5,000 to 10,000 tokens. At 0 the account has no model.",
  );
  const attributes = { type: "number", min: 0, required: true, value: String(owner.model_cap.daily_tokens) };
  const open = () =>
    formDialog(
      tr(`Лимит на модель: ${owner.name}`, `Model cap for ${owner.name}`),
      field(tr("Токенов в день", "Tokens a day"), input("tokens", attributes), hint),
      tr("Сохранить", "Save"),
      ({ tokens }) => api.put(`/accounts/${owner.id}/model-cap`, { daily_tokens: Number(tokens) }).then(redraw),
    );
  return button("quiet", tr("Лимит на модель", "Model cap"), open);
}

function accountEntry(owner) {
  const consequence = tr(
    "Продавец и его сотрудники сразу потеряют доступ. Навсегда пропадут его магазины, токены, чаты, " +
      "себестоимость и архив. На маркетплейсах ничего не изменится.",
    "The seller and their staff lose access at once. Their shops, tokens, chats, cost prices and archive " +
      "go for good. Nothing changes on the marketplaces.",
  );
  const close = removeButton(
    tr("Закрыть аккаунт", "Close the account"),
    tr(`Закрыть аккаунт: ${owner.name}?`, `Close the account of ${owner.name}?`),
    consequence,
    () => api.delete(`/accounts/${owner.id}`).then(redraw),
  );
  const [spent, cap] = [number(owner.model_cap.spent_today), number(owner.model_cap.daily_tokens)];
  const spending = tr(`Токенов сегодня: ${spent} из ${cap}`, `Tokens today: ${spent} of ${cap}`);
  return entry(nameOf(owner), spending, capButton(owner), newLink(owner, "/accounts"), close);
}

export default async function peoplePage() {
  const [staff, accounts] = await Promise.all([api.get("/staff"), me.person.is_administrator && api.get("/accounts")]);
  return page(
    {
      title: tr("Люди", "People"),
      lead: tr(
        "Кто ещё работает с Приказчиком и что ему можно.",
        "Who else works with Prikazchik, and what they may do.",
      ),
    },
    card(
      tr("Сотрудники", "Staff"),
      tr(
        "Спрашивают о ваших магазинах и готовят изменения. Утверждаете их только вы, в разделе «На подпись».",
        "They ask about your shops and prepare changes. Only you approve them, in the Inbox.",
      ),
      MONEY_RIGHT.map((text) => h("p.small.faded", text)),
      staff.length > 0 && entries(staff.map(staffEntry)),
      inviteButton(tr("Пригласить сотрудника", "Invite staff"), "/staff", checkbox(SEES_MONEY, { name: "sees_money" })),
    ),
    accounts &&
      card(
        tr("Другие продавцы", "Other sellers"),
        tr(
          "Отдельные аккаунты со своими магазинами, чатами и сотрудниками. Общая у вас только модель — и счёт за неё, поэтому у каждого есть дневной лимит.",
          "Separate accounts with their own shops, chats and staff. Only the model is shared, and its bill, so each has a daily cap.",
        ),
        accounts.length > 0 && entries(accounts.map(accountEntry)),
        inviteButton(tr("Создать аккаунт", "Create an account"), "/accounts"),
      ),
  );
}
