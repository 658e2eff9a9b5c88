"""For whom an MCP client acts, and the chat that holds its tables and its pack."""

from dataclasses import dataclass, replace

from app.core.errors import InvalidInput, NotAllowed, NotFound
from app.store.chats import find_chat, open_chat, scope_for
from app.store.models.chats import Chat
from app.store.models.people import Person
from app.store.models.shops import Shop
from app.store.scope import Scope
from app.store.shops import choose_shop, find_shop, list_shops


@dataclass(frozen=True)
class Seat:
    person: Person
    chat_name: str = "mcp"
    title: str = "MCP"
    shop_id: str | None = None
    """The only shop that the client may reach, if it is held to one."""

    def shops(self) -> list[Shop]:
        return [shop for shop in list_shops(self.person.account_id) if self.shop_id in (None, shop.id)]

    def held_to(self, shop_name: str) -> "Seat":
        """Narrows the client's reach, and never widens it."""
        shop = self._shop(shop_name)
        return replace(self, shop_id=shop.id) if shop else self

    def scope(self, shop_name: str | None) -> Scope:
        return scope_for(self.person, self._chat(self._shop(shop_name)), "mcp")

    def any_scope(self) -> Scope:
        """For a tool that reads no shop, and so should not make the client choose one."""
        return Scope(self.person, Chat(name=self.chat_name), None, "mcp")

    def _shop(self, name: str | None) -> Shop | None:
        if self.shop_id:
            held = find_shop(self.person.account_id, self.shop_id)
            if name and name.casefold() not in (held.id, held.name.casefold()):
                raise NotAllowed(
                    f"Это подключение работает только с магазином «{held.name}».",
                    f"This connection reaches only the shop '{held.name}'.",
                )
            return held
        try:
            return choose_shop(self.person.account_id, name)
        except NotFound:
            raise
        except InvalidInput:
            names = ", ".join(shop.name for shop in self.shops())
            raise InvalidInput(
                f"Магазинов несколько: {names}. Укажите нужный в аргументе shop.",
                f"There are several shops: {names}. Name one in the `shop` argument; if unsure which, ask the user.",
            ) from None

    def _chat(self, shop: Shop | None) -> Chat:
        """A chat keeps to one shop: the first shop used gets the plain name, and each other a name of its own."""
        if shop is None:
            return open_chat(self.person, self.chat_name)
        own_name = f"{self.chat_name}-{shop.id[:6]}"
        if chat := find_chat(self.person, own_name):
            return chat
        try:
            return open_chat(self.person, self.chat_name, shop.id)
        except InvalidInput:
            return open_chat(self.person, own_name, shop.id)
