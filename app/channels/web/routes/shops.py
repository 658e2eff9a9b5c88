"""Shops: their tokens, options, notes and journal."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from app.channels.web.access import OwnedShop, Owner, VisibleShop
from app.channels.web.routes.chats import Name
from app.core.clock import now
from app.core.errors import InvalidInput, SettingsError
from app.gateway.cabinets import is_marketplace, service_title
from app.gateway.link import link_to
from app.gateway.onboarding import add_shop, describe_connection
from app.marketplaces import DEFAULT_SERVICE
from app.marketplaces.registry import ADAPTERS
from app.packs.journal import Entry, list_entries
from app.store import shops
from app.store.accounts import LOCAL, require_administrator
from app.store.models.people import Person
from app.store.models.shops import Shop
from app.store.schedules import set_zone
from app.store.shop_options import TaxRegime, save_options
from app.tables.costs import list_costs
from app.upkeep.merging import merge_shops
from app.upkeep.removal import erase_shop

router = APIRouter(prefix="/api/shops", tags=["shops"])


class Notice(BaseModel):
    text: str


class Options(BaseModel):
    timezone: str
    tax_regime: TaxRegime | None = None
    tax_rate: float | None = Field(None, ge=0, le=100, description="In percent.")


class ShopSummary(BaseModel):
    id: str
    name: str
    is_demo: bool
    timezone: str
    token_expires: datetime | None


class ConnectionView(BaseModel):
    id: str
    service: str
    title: str
    label: str
    is_marketplace: bool
    token_text: str
    token_accepted: bool | None = Field(description="What the service last said of it; null until it has said.")
    token_expires: datetime | None
    base_url: str | None


class ShopView(ShopSummary, Options):
    connections: list[ConnectionView]
    costs: int = Field(description="How many cost prices are stored.")


class Token(BaseModel):
    token: str
    base_url: str | None = Field(None, description="Only whoever runs the install may set it.")
    connection: str | None = Field(None, description="The label of one of several connections, or of a further one.")
    credentials: dict[str, str] = Field({}, description="What the service asks for beside the token.")


class NewShop(Token):
    name: Name
    service: str = DEFAULT_SERVICE


class Connected(Notice):
    id: str
    works: bool = Field(description="False if the token was stored though its check failed; `text` says why.")


class Merger(BaseModel):
    into: str = Field(description="The id of the shop that stays.")


class NoteText(BaseModel):
    text: str


class NoteView(NoteText):
    id: str
    created: datetime


@router.get("")
def list_shops(owner: Owner) -> list[ShopView]:
    return [_view(owner, shop) for shop in shops.list_shops(owner.account_id)]


@router.post("")
async def connect_shop(owner: Owner, new: NewShop) -> Connected:
    new.name = " ".join(new.name.split())
    if any(shop.name.casefold() == new.name.casefold() for shop in shops.list_shops(owner.account_id)):
        raise InvalidInput(
            f"Магазин «{new.name}» уже есть. Дайте другое название или замените токен в его карточке.",
            f"There is a shop '{new.name}' already. Choose another name, or replace that shop's token.",
        )
    return await connect(owner, new.name, new, new.service)


@router.post("/{shop_id}/merge")
async def merge_shop(shop: OwnedShop, merger: Merger) -> Notice:
    return Notice(text=await merge_shops(shop, shops.find_shop(shop.account_id, merger.into)))


@router.put("/{shop_id}/options", status_code=204)
def set_options(shop: OwnedShop, options: Options) -> None:
    if options.model_fields_set == {"timezone"}:
        set_zone(shop, options.timezone)
    else:
        save_options(shop, options.timezone, options.tax_regime, options.tax_rate)


@router.delete("/{shop_id}", status_code=204)
def remove_shop(shop: OwnedShop) -> None:
    erase_shop(shop)


@router.get("/{shop_id}/notes")
def list_notes(shop: VisibleShop) -> list[NoteView]:
    return [NoteView.model_validate(note, from_attributes=True) for note in shops.list_notes(shop)]


@router.post("/{shop_id}/notes", status_code=204)
def add_note(shop: OwnedShop, note: NoteText) -> None:
    shops.save_note(shop, note.text)


@router.put("/{shop_id}/notes/{note_id}", status_code=204)
def change_note(shop: OwnedShop, note_id: str, note: NoteText) -> None:
    shops.save_note(shop, note.text, note_id)


@router.delete("/{shop_id}/notes/{note_id}", status_code=204)
def remove_note(shop: OwnedShop, note_id: str) -> None:
    shops.remove_note(shop, note_id)


@router.get("/{shop_id}/journal")
def read_journal(
    owner: Owner, shop: OwnedShop, reads: bool = False, before: Annotated[int | None, Query(gt=0, lt=2**31)] = None
) -> list[Entry]:
    """A hundred entries, newest first: decisions and writes, and with `reads` every read too."""
    kinds = ("pack", "write", "read") if reads else ("pack", "write")
    return list_entries(owner, shop, kinds=kinds, before_id=before)


async def connect(owner: Person, name: str, given: Token, service: str = DEFAULT_SERVICE) -> Connected:
    if given.base_url:
        # Anyone else could make this server send requests to addresses inside its own network.
        require_administrator(owner)
    began = now()
    text = await add_shop(
        owner, name, given.token, given.base_url, service=service, credentials=given.credentials, label=given.connection
    )
    shop = shops.find_shop(owner.account_id, name)
    saved = (each for each in shops.list_connections(shop, service) if each.connected and each.connected >= began)
    return Connected(id=shop.id, text=text, works=any(each.accepted for each in saved))


def summary_of(shop: Shop) -> ShopSummary:
    ends = [each.token_expires for each in _connections(shop) if each.token_expires]
    return ShopSummary(
        id=shop.id, name=shop.name, is_demo=shop.is_demo, timezone=shop.timezone, token_expires=min(ends, default=None)
    )


def _view(owner: Person, shop: Shop) -> ShopView:
    return ShopView(
        **dict(summary_of(shop)),
        tax_regime=shop.options.get("tax_regime"),
        tax_rate=shop.options.get("tax_rate"),
        connections=list(_connections(shop, with_address=owner.id == LOCAL)),
        costs=len(list_costs(shop)),
    )


def _connections(shop: Shop, *, with_address: bool = False) -> Iterator[ConnectionView]:
    for each in shops.list_connections(shop):
        if each.service not in ADAPTERS:
            continue
        try:
            text, expires = describe_connection(shop, each), link_to(shop, each).facts.expires
        except SettingsError as error:
            # The key file was lost. The page must still open, since that is where the token is replaced.
            text, expires = str(error), None
        yield ConnectionView(
            id=each.id,
            service=each.service,
            title=service_title(each),
            label=each.label,
            is_marketplace=is_marketplace(each),
            token_text=text,
            token_accepted=each.accepted,
            token_expires=expires,
            base_url=each.base_url if with_address else None,
        )
