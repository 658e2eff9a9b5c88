"""The bot's commands: asking in a chat, beginning or changing one, and choosing a recipe."""

from app.agent.roles import list_roles
from app.agent.turn_state import Action, OfferRest, RunRecipe
from app.channels.telegram.answers import sender_of
from app.channels.telegram.messages import (
    Act,
    BeginChat,
    Button,
    FillRecipe,
    ListChats,
    Messenger,
    OpenChat,
    Rich,
    SetRole,
    ShowOffer,
    Unlink,
    joined,
    pages,
    styled,
)
from app.channels.telegram.outbox import Outbox
from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, NotFound
from app.core.language import tr
from app.jobs.turns import ask_to_stop, start_turn
from app.jobs.workers import submit
from app.packs.consent.offers import Waiting, expired_offers, inbox
from app.packs.consent.replies import read_consent
from app.recipes.form import typed
from app.recipes.library import Library
from app.recipes.listing import ParamSummary, entry_for, list_recipes
from app.store.chats import UNFINISHED, last_turn, open_chat, search_chats, shop_label, stoppable_turns
from app.store.models import new_id
from app.store.scope import Scope
from app.store.shops import find_shop, list_shops
from app.store.telegram import change_link

_CHOICES = 20
_BUTTONS_A_MESSAGE = 50


class ChatActions:
    def __init__(self, messenger: Messenger, outbox: Outbox) -> None:
        self.messenger, self.outbox = messenger, outbox
        self.turn_id: str | None = None
        """The id for the turn that the update in hand may start."""

    async def ask(self, scope: Scope, words: str, action: Action | None = None) -> None:
        turn_id = start_turn(scope, words, action, turn_id=self.turn_id)
        self.outbox.send_turn(self.messenger.link_id, turn_id)
        await submit(turn_id)

    def current(self) -> Scope | None:
        chat_id = self.messenger.link().chat_id
        return self.messenger.scope(chat_id) if chat_id else None

    async def own_chat(self, words: str = "", *, fresh: bool = False) -> Scope | None:
        """The chat that words go to, begun if need be. None when the person has first been asked for the shop."""
        scope = self.current()
        try:
            if scope is None or fresh:
                return self.begin(None)
            # A chat begun before any shop was connected takes the sole one that there is now.
            return scope if scope.chosen_shop else self.messenger.scope(open_chat(scope.person, scope.chat.name).id)
        except InvalidInput:
            await self.choose_shop(words)
            return None

    def begin(self, shop_id: str | None) -> Scope:
        chat = open_chat(self.messenger.person(), f"telegram-{new_id()[:8]}", shop_id)
        change_link(self.messenger.link_id, chat_id=chat.id)
        return self.messenger.scope(chat.id)

    async def choose_shop(self, words: str = "") -> None:
        shops = list_shops(self.messenger.person().account_id)
        await self.messenger.say(
            tr("О каком магазине поговорим?", "Which shop shall we talk about?")
            if shops
            else tr(
                "Магазинов пока нет. Добавьте первый в веб-чате.", "There are no shops yet. Add one in the web chat."
            ),
            [Button(label=shop.name, press=BeginChat(shop_id=shop.id, words=words)) for shop in shops],
        )

    async def move_to(self, scope: Scope, *, recap: bool) -> None:
        change_link(self.messenger.link_id, chat_id=scope.chat.id)
        title = scope.chat.title or scope.chat.name
        await self.describe(scope, tr(f"Продолжаем чат «{title}».", f"Back in the chat '{title}'."))
        if recap and (last := last_turn(scope.chat.id)):
            self.outbox.send_turn(self.messenger.link_id, last.id, again=last.status not in UNFINISHED)

    async def describe(self, scope: Scope, lead: str) -> None:
        shop = scope.chosen_shop.name if scope.chosen_shop else tr("не подключён", "none")
        titles = {role.name: role.title for role in list_roles(scope.person.account_id)}
        role = titles.get(scope.chat.role, scope.chat.role)
        await self.messenger.say(f"{lead}\n{tr('Магазин', 'Shop')}: {shop}\n{tr('Роль', 'Role')}: {role}")

    def stop(self) -> bool:
        """Stop the current chat's answer and any pack that this person approved. Returns whether there was one."""
        link = self.messenger.link()
        running = stoppable_turns(link.person_id, link.chat_id)
        for turn in running:
            ask_to_stop(self.messenger.person(), turn.id)
        return bool(running)


def commands() -> dict[str, str]:
    return {
        "new": tr("Новый чат", "New chat"),
        "chats": tr("Мои чаты", "My chats"),
        "recipes": tr("Готовые отчёты и действия", "Ready-made reports and actions"),
        "inbox": tr("Пакеты, которые ждут решения", "Packs awaiting a decision"),
        "shop": tr("Сменить магазин", "Switch shop"),
        "role": tr("Выбрать роль", "Pick a role"),
        "stop": tr("Остановить ответ или пакет", "Stop the answer or the pack"),
        "unlink": tr("Отвязать этот Telegram", "Unlink this Telegram account"),
        "help": tr("Что я умею", "What I can do"),
    }


async def run_command(actions: ChatActions, name: str, rest: str) -> None:
    messenger = actions.messenger
    match name:
        case "new":
            now = actions.current()
            await begin_chat(actions, BeginChat(shop_id=now.chat.shop_id if now else None, words=rest))
        case "chats":
            await list_chats(actions, ListChats(words=rest))
        case "recipes":
            await offer_recipes(actions, rest)
        case "inbox":
            await _list_inbox(actions)
        case "shop":
            await actions.choose_shop()
        case "role":
            await _list_roles(actions)
        case "stop":
            if not actions.stop():
                await messenger.say(tr("В этом чате сейчас ничего не выполняется.", "Nothing is running in this chat."))
        case "unlink":
            question = tr("Отвязать этот Telegram? Чаты останутся в веб-чате.", "Unlink? Your chats stay on the web.")
            await messenger.say(question, [Button(label=tr("Отвязать", "Unlink"), press=Unlink(), typed=["yes"])])
        case "start" if rest:
            await messenger.say(tr("Эта ссылка уже использована или устарела.", "That link is used up or has expired."))
        case _:
            await _greet(actions)


async def begin_chat(actions: ChatActions, wanted: BeginChat) -> None:
    scope = actions.begin(wanted.shop_id) if wanted.shop_id else await actions.own_chat(wanted.words, fresh=True)
    if scope and wanted.words:
        await actions.ask(scope, wanted.words)
    elif scope:
        await actions.describe(scope, tr("Новый чат. О чём спросите?", "A new chat. What would you like to know?"))


async def _greet(actions: ChatActions) -> None:
    name = actions.messenger.person().name
    hello = tr(
        f"Здравствуйте! Я Приказчик, вы вошли как {name}.\n\nСпрашивайте о магазине обычными словами: «что с продажами "
        "за неделю?», «подними цены на 5%». Можно прислать таблицу или фото. Без вашего «да» я ничего не меняю.",
        f"Hello! I am Prikazchik, and you are signed in as {name}.\n\nAsk about the shop in plain words: 'how were "
        "sales this week?', 'raise prices by 5%'. You can send a spreadsheet or a photo. No change without a yes.",
    )
    menu = "\n".join(f"/{command} — {title}" for command, title in commands().items())
    await actions.messenger.say_as_is([joined([*pages(Rich(hello), None), menu])])


async def list_chats(actions: ChatActions, page: ListChats) -> None:
    current = actions.messenger.link().chat_id
    found = search_chats(actions.messenger.person(), page.words, page.offset, _CHOICES + 1)
    buttons = []
    for chat in (each.chat for each in found[:_CHOICES]):
        label = " · ".join(filter(None, [f"{chat.updated.astimezone(MOSCOW):%d.%m}", shop_label(chat), chat.title]))
        buttons.append(Button(label="✓ " * (chat.id == current) + label, press=OpenChat(chat_id=chat.id)))
    lead = tr("Какой чат продолжим?", "Which chat shall we go on with?") if found else tr("Таких чатов нет.", "None.")
    if len(found) > _CHOICES:
        lead += tr("\nПоиск по названиям и переписке: /chats слово", "\nSearch titles and messages: /chats word")
        following = ListChats(words=page.words, offset=page.offset + _CHOICES)
        buttons.append(Button(label=tr("Более ранние →", "Earlier →"), press=following))
    await actions.messenger.say_as_is([Rich(lead)], buttons)


async def _list_inbox(actions: ChatActions) -> None:
    person = actions.messenger.person()
    waiting, expired = inbox(person), expired_offers(person)

    def label(each: Waiting) -> str:
        shop = find_shop(person.account_id, each.shop_id).name
        return f"{shop}: {sender_of(each)}, {each.created.astimezone(MOSCOW):%d.%m %H:%M}"

    buttons = [Button(label=label(each), press=ShowOffer(chat_id=each.chat_id)) for each in waiting]
    buttons += [
        Button(label=f"⌛ {label(each)}", press=Act(chat_id=each.chat_id, action=OfferRest())) for each in expired
    ]
    lead = tr(f"Ждут вашего решения: {len(waiting)}.", f"Awaiting you: {len(waiting)}.")
    if expired:
        lead += tr(
            f"\n⌛ Истёк срок: {len(expired)}. Нажмите, чтобы предложить заново.",
            f"\n⌛ Expired: {len(expired)}. Tap one to offer it again.",
        )
    await actions.messenger.say(lead, buttons[:_CHOICES])


async def _list_roles(actions: ChatActions) -> None:
    if scope := await actions.own_chat():
        buttons = [
            Button(label=f"{'✓ ' * (role.name == scope.chat.role)}{role.title}", press=SetRole(name=role.name))
            for role in list_roles(scope.person.account_id)
        ]
        await actions.messenger.say(
            tr("В какой роли мне работать в этом чате?", "Which role should I take here?"), buttons
        )


async def offer_recipes(actions: ChatActions, words: str) -> None:
    if (scope := await actions.own_chat()) is None:
        return
    buttons = [
        Button(label=title, press=FillRecipe(chat_id=scope.chat.id, name=entry.name))
        for entry in list_recipes(scope.person, scope.chosen_shop)
        if not entry.retired and words.lower() in (title := str(entry.recipe.title)).lower()
    ]
    if not buttons:
        await actions.messenger.say(tr("Таких рецептов нет.", "There are no such recipes."))
    for first in range(0, len(buttons), _BUTTONS_A_MESSAGE):
        await actions.messenger.say(
            tr("Что запустить?", "What shall I run?"), buttons[first : first + _BUTTONS_A_MESSAGE]
        )


async def fill_recipe(actions: ChatActions, form: FillRecipe, words: str) -> None:
    # A plain «нет» may be the value that was asked for.
    if form.cancelled or (form.typing and read_consent(words) == "no" and words.lower() not in ("нет", "no")):
        return await actions.messenger.say(tr("Отменено: рецепт не запущен.", "Cancelled: the recipe was not run."))
    scope = actions.messenger.scope(form.chat_id)
    if (entry := entry_for(scope.person, Library.of(scope.chosen_shop), form.name)) is None:
        raise NotFound("Этот рецепт вам недоступен.", "That recipe is not open to you.")
    summary, given = entry.summary(scope.chosen_shop), dict(form.given)
    lead = "" if given or form.typing else summary.description
    if form.typing and (param := entry.asked_params(scope.chosen_shop).get(form.typing)):
        try:
            typed(form.typing, param, words)
            offered = {str(label).casefold(): value for value, label in param.labels.items()}
            given[form.typing] = offered.get(words.casefold(), words)
        except InvalidInput as mistake:
            lead = str(mistake)
    # A report runs on its defaults, but what a change applies to is always asked.
    asked = [each for each in summary.params if each.required or summary.writes or each.name == "connection"]
    wanted = [each for each in asked if each.name not in given]
    if not wanted:
        return await actions.ask(scope, summary.title, RunRecipe(name=form.name, params=given))
    form = FillRecipe(chat_id=form.chat_id, name=form.name, given=given)
    await actions.messenger.say(
        joined([styled(summary.title, "bold"), lead, wanted[0].title]), _answers(form, wanted[0])
    )


def _answers(form: FillRecipe, param: ParamSummary) -> list[Button]:
    values = {label: value for value, label in param.labels.items()}
    if param.type == "boolean":
        values = {tr("Да", "Yes"): "true", tr("Нет", "No"): "false"}
    if not param.required:
        usual = param.default_words
        values[tr("Пропустить", "Skip") + (f" ({usual})" if usual else "")] = ""
    return [
        *(
            Button(label=label, press=form.model_copy(update={"given": form.given | {param.name: value}}))
            for label, value in values.items()
        ),
        Button(label=tr("Отмена", "Cancel"), press=form.model_copy(update={"cancelled": True})),
        Button(label="", press=form.model_copy(update={"typing": param.name}), typed=["words"]),
    ]
