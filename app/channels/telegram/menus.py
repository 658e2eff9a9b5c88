"""The bot's commands."""

from app.agent.roles import list_roles
from app.channels.telegram.buttons import Button, NewChat, OpenChat, SetRole, ShowOffer, Unlink
from app.channels.telegram.desk import Desk
from app.channels.telegram.markup import Rich, joined, pages
from app.channels.telegram.offers import sender_of
from app.channels.telegram.recipes import offer_recipes
from app.core.clock import MOSCOW
from app.core.language import tr
from app.packs.offers import inbox
from app.store.chats import list_chats
from app.store.shops import find_shop

_CHOICES = 20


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


async def run_command(desk: Desk, name: str, rest: str) -> None:
    screen = desk.screen
    match name:
        case "new":
            now = desk.current()
            await begin_chat(desk, NewChat(shop_id=now.chat.shop_id if now else None, words=rest))
        case "chats":
            await _list_chats(desk, rest)
        case "recipes":
            await offer_recipes(desk, rest)
        case "inbox":
            await _list_inbox(desk)
        case "shop":
            await desk.choose_shop()
        case "role":
            await _list_roles(desk)
        case "stop":
            if not desk.stop():
                await screen.say(tr("В этом чате сейчас ничего не выполняется.", "Nothing is running in this chat."))
        case "unlink":
            question = tr("Отвязать этот Telegram? Чаты останутся в веб-чате.", "Unlink? Your chats stay on the web.")
            await screen.say(question, [Button(label=tr("Отвязать", "Unlink"), press=Unlink(), typed=["yes"])])
        case "start" if rest:
            await screen.say(tr("Эта ссылка уже использована или устарела.", "That link is used up or has expired."))
        case _:
            await _greet(desk)


async def begin_chat(desk: Desk, wanted: NewChat) -> None:
    scope = desk.begin(wanted.shop_id) if wanted.shop_id else await desk.own_chat(wanted.words, fresh=True)
    if scope and wanted.words:
        await desk.ask(scope, wanted.words)
    elif scope:
        await desk.describe(scope, tr("Новый чат. О чём спросите?", "A new chat. What would you like to know?"))


async def _greet(desk: Desk) -> None:
    name = desk.screen.person().name
    hello = tr(
        f"Здравствуйте! Я Приказчик, вы вошли как {name}.\n\nСпрашивайте о магазине обычными словами: «что с продажами "
        "за неделю?», «подними цены на 5%». Можно прислать таблицу или фото. Без вашего «да» я ничего не меняю.",
        f"Hello! I am Prikazchik, and you are signed in as {name}.\n\nAsk about the shop in plain words: 'how were "
        "sales this week?', 'raise prices by 5%'. You can send a spreadsheet or a photo. No change without a yes.",
    )
    menu = "\n".join(f"/{command} — {title}" for command, title in commands().items())
    await desk.screen.say_as_is([joined([*pages(Rich(hello), None), menu])])


async def _list_chats(desk: Desk, words: str) -> None:
    current = desk.screen.link().chat_id
    chats = [chat for chat in list_chats(desk.screen.person()) if chat.title and words.lower() in chat.title.lower()]
    buttons = [
        Button(
            label=f"{'✓ ' * (chat.id == current)}{chat.updated.astimezone(MOSCOW):%d.%m} {chat.title}",
            press=OpenChat(chat_id=chat.id),
        )
        for chat in chats[:_CHOICES]
    ]
    lead = tr("Какой чат продолжим?", "Which chat shall we go on with?") if chats else tr("Таких чатов нет.", "None.")
    more = tr(
        "\nЗдесь только последние. Найти по названию: /chats слово", "\nThese are the latest. Search: /chats word"
    )
    await desk.screen.say_as_is([Rich(lead + more * (len(chats) > _CHOICES))], buttons)


async def _list_inbox(desk: Desk) -> None:
    person = desk.screen.person()
    waiting = inbox(person)
    buttons = [
        Button(
            label=f"{find_shop(person.account_id, each.shop_id).name}: {sender_of(each)}, "
            f"{each.created.astimezone(MOSCOW):%d.%m %H:%M}",
            press=ShowOffer(chat_id=each.chat_id),
        )
        for each in waiting[:_CHOICES]
    ]
    await desk.screen.say(tr(f"Ждут вашего решения: {len(waiting)}.", f"Awaiting you: {len(waiting)}."), buttons)


async def _list_roles(desk: Desk) -> None:
    if scope := await desk.own_chat():
        buttons = [
            Button(label=f"{'✓ ' * (role.name == scope.chat.role)}{role.title}", press=SetRole(name=role.name))
            for role in list_roles(scope.person.account_id)
        ]
        await desk.screen.say(tr("В какой роли мне работать в этом чате?", "Which role should I take here?"), buttons)
