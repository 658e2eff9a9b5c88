"""What a person can do with chats from Telegram: ask in one, begin one, move to another."""

from app.agent.actions import Action
from app.agent.roles import list_roles
from app.agent.turns import ask_to_stop, start_turn
from app.agent.workers import submit
from app.channels.telegram.buttons import Button, NewChat
from app.channels.telegram.courier import Courier
from app.channels.telegram.screen import Screen
from app.core.errors import InvalidInput
from app.core.language import tr
from app.store.chats import open_chat
from app.store.models.base import new_id
from app.store.scope import Scope
from app.store.shops import list_shops
from app.store.telegram import change_link
from app.store.turns import UNFINISHED, last_turn, stoppable_turns


class Desk:
    def __init__(self, screen: Screen, courier: Courier) -> None:
        self.screen, self.courier = screen, courier
        self.turn_id: str | None = None
        """The id for the turn that the update in hand may start."""

    async def ask(self, scope: Scope, words: str, action: Action | None = None) -> None:
        turn_id = start_turn(scope, words, action, turn_id=self.turn_id)
        self.courier.send_turn(self.screen.link_id, turn_id)
        await submit(turn_id)

    def current(self) -> Scope | None:
        chat_id = self.screen.link().chat_id
        return self.screen.scope(chat_id) if chat_id else None

    async def own_chat(self, words: str = "", *, fresh: bool = False) -> Scope | None:
        """The chat that words go to, begun if need be. None when the person has first been asked for the shop."""
        scope = self.current()
        try:
            if scope is None or fresh:
                return self.begin(None)
            # A chat begun before any shop was connected takes the sole one that there is now.
            return scope if scope.chosen_shop else self.screen.scope(open_chat(scope.person, scope.chat.name).id)
        except InvalidInput:
            await self.choose_shop(words)
            return None

    def begin(self, shop_id: str | None) -> Scope:
        chat = open_chat(self.screen.person(), f"telegram-{new_id()[:8]}", shop_id)
        change_link(self.screen.link_id, chat_id=chat.id)
        return self.screen.scope(chat.id)

    async def choose_shop(self, words: str = "") -> None:
        shops = list_shops(self.screen.person().account_id)
        await self.screen.say(
            tr("О каком магазине поговорим?", "Which shop shall we talk about?")
            if shops
            else tr(
                "Магазинов пока нет. Добавьте первый в веб-чате.", "There are no shops yet. Add one in the web chat."
            ),
            [Button(label=shop.name, press=NewChat(shop_id=shop.id, words=words)) for shop in shops],
        )

    async def move_to(self, scope: Scope, *, recap: bool) -> None:
        change_link(self.screen.link_id, chat_id=scope.chat.id)
        title = scope.chat.title or scope.chat.name
        await self.describe(scope, tr(f"Продолжаем чат «{title}».", f"Back in the chat '{title}'."))
        if recap and (last := last_turn(scope.chat.id)):
            self.courier.send_turn(self.screen.link_id, last.id, again=last.status not in UNFINISHED)

    async def describe(self, scope: Scope, lead: str) -> None:
        shop = scope.chosen_shop.name if scope.chosen_shop else tr("не подключён", "none")
        titles = {role.name: role.title for role in list_roles(scope.person.account_id)}
        role = titles.get(scope.chat.role, scope.chat.role)
        await self.screen.say(f"{lead}\n{tr('Магазин', 'Shop')}: {shop}\n{tr('Роль', 'Role')}: {role}")

    def stop(self) -> bool:
        """Stop the current chat's answer and any pack that this person approved. Returns whether there was one."""
        link = self.screen.link()
        running = stoppable_turns(link.person_id, link.chat_id)
        for turn in running:
            ask_to_stop(self.screen.person(), turn.id)
        return bool(running)
