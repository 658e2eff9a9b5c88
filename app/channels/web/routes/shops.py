"""Shops: their connections, options, taxes, notes, journal and packs."""

from collections.abc import AsyncIterator, Iterator
from datetime import date, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from fastapi.sse import EventSourceResponse
from pydantic import AwareDatetime, BaseModel, Field

from app.books.tax import money_settings_in_words
from app.catalog.catalog import Json
from app.channels.web.access import OwnedShop, Owner, VisibleShop
from app.channels.web.routes.chats import Name
from app.channels.web.routes.tables import download_table
from app.core.clock import now, today
from app.core.errors import InvalidInput, SettingsError
from app.core.events import PackView
from app.core.language import tr
from app.gateway.connections import access_to, is_marketplace, rules_of, service_title
from app.gateway.onboarding import add_shop, check_shop, describe_connection, disconnect
from app.marketplaces import DEFAULT_SERVICE
from app.marketplaces.adapter import TOKEN
from app.marketplaces.registry import ADAPTERS, adapter_for
from app.packs.draft.storage import find_pack
from app.packs.journal import JournalLine, list_entries
from app.packs.preview.view import export_pack, view_of
from app.packs.undo import series_of
from app.plan.effects import journal_rows
from app.store import shops
from app.store.accounts import LOCAL, require_administrator
from app.store.chats import open_chat, scope_for
from app.store.models import Person, Shop
from app.store.schedules import set_zone
from app.store.scope import Scope
from app.store.shops import (
    MoneySettings,
    TaxChange,
    TaxRegime,
    remove_tax_change,
    save_money_settings,
    save_options,
    tax_changes,
    tax_timeline,
)
from app.tables.costs import list_costs
from app.upkeep.cabinet_check import CabinetFinding, check_cabinets, shareable_report
from app.upkeep.merging import merge_shops
from app.upkeep.removal import erase_shop

router = APIRouter(prefix="/api", tags=["shops"])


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
    works: bool = Field(description="False if the token was stored though it could not be checked; `text` says why.")


class Merger(BaseModel):
    into: str = Field(description="The id of the shop that stays.")


class NoteText(BaseModel):
    text: str


class NoteView(NoteText):
    id: str
    created: datetime


@router.get("/shops")
def list_shops(owner: Owner) -> list[ShopView]:
    return [_view(owner, shop) for shop in shops.list_shops(owner.account_id)]


@router.post("/shops")
async def connect_shop(owner: Owner, new: NewShop) -> Connected:
    new.name = " ".join(new.name.split())
    if any(shop.name.casefold() == new.name.casefold() for shop in shops.list_shops(owner.account_id)):
        raise InvalidInput(
            f"Магазин «{new.name}» уже есть. Дайте другое название или замените токен в его карточке.",
            f"There is a shop '{new.name}' already. Choose another name, or replace that shop's token.",
        )
    return await connect(owner, new.name, new, new.service)


@router.post("/shops/{shop_id}/merge")
async def merge_shop(shop: OwnedShop, merger: Merger) -> Notice:
    return Notice(text=await merge_shops(shop, shops.find_shop(shop.account_id, merger.into)))


@router.put("/shops/{shop_id}/options", status_code=204)
def set_options(shop: OwnedShop, options: Options) -> None:
    if options.model_fields_set == {"timezone"}:
        set_zone(shop, options.timezone)
    else:
        save_options(shop, options.timezone, options.tax_regime, options.tax_rate)


@router.delete("/shops/{shop_id}", status_code=204)
def remove_shop(shop: OwnedShop) -> None:
    erase_shop(shop)


@router.get("/shops/{shop_id}/notes")
def list_notes(shop: VisibleShop) -> list[NoteView]:
    return [NoteView.model_validate(note, from_attributes=True) for note in shops.list_notes(shop)]


@router.post("/shops/{shop_id}/notes", status_code=204)
def add_note(shop: OwnedShop, note: NoteText) -> None:
    shops.save_note(shop, note.text)


@router.put("/shops/{shop_id}/notes/{note_id}", status_code=204)
def change_note(shop: OwnedShop, note_id: str, note: NoteText) -> None:
    shops.save_note(shop, note.text, note_id)


@router.delete("/shops/{shop_id}/notes/{note_id}", status_code=204)
def remove_note(shop: OwnedShop, note_id: str) -> None:
    shops.remove_note(shop, note_id)


@router.get("/shops/{shop_id}/journal")
def read_journal(
    owner: Owner, shop: OwnedShop, reads: bool = False, before: Annotated[int | None, Query(gt=0, lt=2**31)] = None
) -> list[JournalLine]:
    """A hundred entries, newest first: decisions and writes, and with `reads` every read too."""
    kinds = ("pack", "write", "read") if reads else ("pack", "write")
    return list_entries(owner, shop, kinds=kinds, before_id=before)


async def connect(owner: Person, name: str, given: Token, service: str = DEFAULT_SERVICE) -> Connected:
    if given.base_url:
        # Anyone else could make this server send requests to addresses inside its own network.
        require_administrator(owner)
    began = now()
    text = await add_shop(
        owner,
        name,
        given.token,
        given.base_url,
        service=service,
        credentials=given.credentials,
        label=given.connection,
        keep_rejected=False,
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
            text, expires = describe_connection(shop, each), access_to(shop, each).facts.expires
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


# Connections, and the deep check of cabinets.


class ServiceView(BaseModel):
    name: str
    title: str
    purpose: str
    how_to: str
    is_marketplace: bool
    is_companion: bool
    token_label: str
    fields: dict[str, str] = Field(description="The label of each credential beside the token, by its name.")


class CheckProgress(BaseModel):
    """The next finding, or at the end the report that a seller can send."""

    finding: CabinetFinding | None = None
    report: Json | None = None


@router.post("/shops/{shop_id}/services/deep-check", response_class=EventSourceResponse)
async def check_deeply(owner: Owner, shop: OwnedShop) -> AsyncIterator[CheckProgress]:
    findings = []
    async for finding in check_cabinets(owner, shop):
        findings.append(finding)
        yield CheckProgress(finding=finding)
    yield CheckProgress(report=shareable_report(findings))


@router.get("/services")
def list_services(owner: Owner) -> list[ServiceView]:
    return [
        ServiceView(
            name=name,
            title=adapter.title,
            purpose=str(rules_of(name).purpose),
            how_to=f"{adapter.key_directions}.",
            is_marketplace=adapter.is_marketplace,
            is_companion=adapter.is_companion,
            token_label=next(str(each.label) for each in adapter.credentials if each.name == TOKEN.name),
            fields={each.name: str(each.label) for each in adapter.credentials if each.name != TOKEN.name},
        )
        for name, adapter in ADAPTERS.items()
    ]


@router.put("/shops/{shop_id}/services/{service}")
async def connect_service(owner: Owner, shop: OwnedShop, service: str, token: Token) -> Connected:
    return await connect(owner, shop.name, token, service)


@router.post("/shops/{shop_id}/services/{service}/check")
async def check_service(shop: OwnedShop, service: str, connection: str | None = None) -> Notice:
    told = await check_shop(shop, service, connection)
    adapter = adapter_for(service)
    accepted = tr(f"{adapter.title} принял токен.", f"{adapter.title} accepted the token.")
    # The page shows a cabinet's rights and expiry already.
    return Notice(text=accepted if adapter.is_marketplace else told)


@router.delete("/shops/{shop_id}/services/{service}", status_code=204)
def disconnect_service(shop: OwnedShop, service: str, connection: str | None = None) -> None:
    disconnect(shop, service, connection)


# Taxes, income outside the books and cash on hand.


class TaxLine(BaseModel):
    since: date | None
    text: str


class TaxView(BaseModel):
    today: TaxChange
    lines: list[TaxLine]


@router.get("/shops/{shop_id}/tax")
def show_tax(shop: OwnedShop) -> TaxView:
    begun = [each for day, each in tax_timeline(tax_changes(shop.options)).items() if day <= today()]
    return TaxView(
        today=begun[-1], lines=[TaxLine(since=day, text=text) for day, text in money_settings_in_words(shop)]
    )


@router.post("/shops/{shop_id}/tax")
def change_tax(shop: OwnedShop, given: MoneySettings) -> TaxView:
    return show_tax(save_money_settings(shop, given))


@router.delete("/shops/{shop_id}/tax")
def remove_tax(shop: OwnedShop, since: date) -> TaxView:
    return show_tax(remove_tax_change(shop, since))


# A shop's packs as the journal lists and opens them. Nothing here counts as showing an offer.

LINES_A_PAGE = 500
PACKS_A_PAGE = 30


def _journal_scope(owner: Owner, shop: OwnedShop) -> Scope:
    """The pack's own chat may be gone, or a colleague's."""
    return scope_for(owner, open_chat(owner, f"journal-{shop.id}", shop.id), "web")


JournalScope = Annotated[Scope, Depends(_journal_scope)]


class JournalPage(BaseModel):
    rows: list[dict[str, Any]]
    has_more: bool


@router.get("/shops/{shop_id}/packs")
def read_journal_rows(scope: JournalScope, before: AwareDatetime | None = None) -> JournalPage:
    """A row for each pack and for each day's price changes in the cabinets, newest first, with their effects."""
    rows = journal_rows(scope, until=before, limit=PACKS_A_PAGE + 1)
    return JournalPage(rows=[row.as_json() for row in rows[:PACKS_A_PAGE]], has_more=len(rows) > PACKS_A_PAGE)


@router.get("/shops/{shop_id}/packs/{pack_id}")
def read_series(scope: JournalScope, pack_id: str) -> list[PackView]:
    """The pack that began this piece of work, then its continuations, each with its first lines."""
    return [view_of(scope, pack) for pack in series_of(find_pack(scope, pack_id))]


@router.get("/shops/{shop_id}/packs/{pack_id}/lines")
def read_lines(scope: JournalScope, pack_id: str, offset: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> PackView:
    return view_of(scope, find_pack(scope, pack_id), offset, LINES_A_PAGE)


@router.get("/shops/{shop_id}/packs/{pack_id}/download", response_class=Response)
def download_lines(scope: JournalScope, pack_id: str) -> Response:
    """Every line, as XLSX."""
    return download_table(export_pack(scope, pack_id))
