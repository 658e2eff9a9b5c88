"""For whom an MCP client acts, the chat that holds its tables and its pack, and its bearer key."""

from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import BaseModel, Field

from app.core.errors import InvalidInput, NotAllowed, NotFound, TooLarge
from app.core.limits import MCP_KEYS_PER_PERSON, NAME_CHARS
from app.store import accounts
from app.store.chats import find_chat, open_chat, scope_for
from app.store.models import Chat, Person, Shop
from app.store.scope import Scope
from app.store.shops import choose_shop, find_shop, list_shops


@dataclass(frozen=True)
class McpClient:
    person: Person
    chat_name: str = "mcp"
    title: str = "MCP"
    shop_id: str | None = None
    """The only shop that the client may reach, if it is held to one."""

    def shops(self) -> list[Shop]:
        return [shop for shop in list_shops(self.person.account_id) if self.shop_id in (None, shop.id)]

    def limited_to(self, shop_name: str) -> "McpClient":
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


class Key(BaseModel):
    id: str
    name: str
    created: datetime
    shop: str | None = Field(description="The name of the only shop that it reaches; null for all of them.")


def issue_key(person: Person, name: str, shop: str | None = None) -> str:
    name, held = " ".join(name.split()), list_keys(person)
    if not (0 < len(name) <= NAME_CHARS and name.isprintable()):
        raise InvalidInput(
            f"Назовите ключ, например «Claude»: до {NAME_CHARS} знаков.",
            f"Name the key, such as 'Claude': up to {NAME_CHARS} characters.",
        )
    if name.casefold() in (key.name.casefold() for key in held):
        raise InvalidInput(
            f"Ключ «{name}» уже есть. Отзовите его или выберите другое название.",
            f"There is a key '{name}' already. Revoke it or choose another name.",
        )
    if len(held) >= MCP_KEYS_PER_PERSON:
        raise TooLarge(
            f"Ключей может быть не больше {MCP_KEYS_PER_PERSON}. Отзовите ненужный.",
            f"A person holds at most {MCP_KEYS_PER_PERSON} keys. Revoke one that is not needed.",
        )
    shop_id = None if shop is None else find_shop(person.account_id, shop).id
    return accounts.issue(person, "mcp_key", None, name, shop_id)


def list_keys(person: Person) -> list[Key]:
    held = accounts.list_credentials(person, "mcp_key")
    shops: dict[str | None, str] = {shop.id: shop.name for shop in list_shops(person.account_id)}
    return [Key(id=each.id, name=each.label, created=each.created, shop=shops.get(each.shop_id)) for each in held]


def revoke_key(person: Person, name_or_id: str) -> None:
    for key in list_keys(person):
        if name_or_id.casefold() in (key.id, key.name.casefold()):
            return accounts.revoke(person, key.id)
    raise NotFound("Такого ключа нет. Возможно, его уже отозвали.", "There is no such key. It may have been revoked.")


def client_with_key(secret: str) -> McpClient | None:
    if person := accounts.holder("mcp_key", secret):
        for key in accounts.list_credentials(person, "mcp_key"):
            if key.digest == accounts.digest(secret):
                return McpClient(person, f"mcp-{key.id[:6]}", f"MCP: {key.label}", key.shop_id)
    return None
