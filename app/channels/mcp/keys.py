"""Bearer keys. Each stands for one person, and works in a chat of its own."""

from datetime import datetime

from pydantic import BaseModel, Field

from app.channels.mcp.seat import Seat
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.limits import MCP_KEYS_PER_PERSON, NAME_CHARS
from app.store import credentials
from app.store.models.people import Person
from app.store.shops import find_shop, list_shops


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
    return credentials.issue(person, "mcp_key", None, name, shop_id)


def list_keys(person: Person) -> list[Key]:
    held = credentials.list_credentials(person, "mcp_key")
    shops: dict[str | None, str] = {shop.id: shop.name for shop in list_shops(person.account_id)}
    return [Key(id=each.id, name=each.label, created=each.created, shop=shops.get(each.shop_id)) for each in held]


def revoke_key(person: Person, name_or_id: str) -> None:
    for key in list_keys(person):
        if name_or_id.casefold() in (key.id, key.name.casefold()):
            return credentials.revoke(person, key.id)
    raise NotFound("Такого ключа нет. Список: prikazchik mcp key list.", "There is no such key. See `mcp key list`.")


def seat_of(secret: str) -> Seat | None:
    if person := credentials.holder("mcp_key", secret):
        for key in credentials.list_credentials(person, "mcp_key"):
            if key.digest == credentials.digest(secret):
                return Seat(person, f"mcp-{key.id[:6]}", f"MCP: {key.label}", key.shop_id)
    return None
