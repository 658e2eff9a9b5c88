"""The owner's costs, batches, expenses, matches and policies. Each change is stored at once."""

import asyncio
from datetime import date
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from app.books import own_lists
from app.books.entries import draft_removal, store_draft, store_entry
from app.books.own_lists import CardMatchView, ProductView, RecordView
from app.books.sheet_import import import_costs, import_expenses, listed_costs, store_costs
from app.books.tables import open_books
from app.channels.web.access import OwnedShop, Owner
from app.channels.web.routes.chats import FileName
from app.core.language import Text, tr
from app.gateway.connections import is_marketplace, service_title
from app.marketplaces.registry import adapter_for
from app.packs.preview.wording import sentence
from app.plan.policy_changes import draft_policy
from app.store.chats import open_chat, scope_for
from app.store.models import Person, Shop
from app.store.policies import RULES, Level, list_policies
from app.store.scope import Scope
from app.store.shops import list_connections
from app.tables.cost_sheet import ColumnUnclear

router = APIRouter(prefix="/api/shops/{shop_id}", tags=["own data"])
Kind = Literal["expenses", "batches", "matches", "targets", "suppliers", "supplier_products"]
_NO_CARDS_YET = Text(
    "Карточки ещё загружаются, поэтому в списках есть не все товары. Файл с себестоимостью можно загрузить уже сейчас.",
    "The cards are still loading, so the lists lack some products. A file of costs can be uploaded already.",
)


class OwnDataPage(BaseModel):
    products: list[ProductView]
    batches: list[RecordView]
    expenses: list[RecordView]
    suppliers: list[RecordView]
    supplier_products: list[RecordView]
    matches: list[CardMatchView]
    notes: list[str]
    marketplaces: dict[str, str]


class NewCost(BaseModel):
    product: str
    cost: str
    since: date | None = None
    includes_vat: bool = False


def own_data_scope(owner: Person, shop: Shop) -> Scope:
    return scope_for(owner, open_chat(owner, f"costs-{shop.id}", shop.id), "web")


@router.get("/own-data")
async def own_data(shop: OwnedShop) -> OwnDataPage:
    """From the books as they are."""

    def read() -> OwnDataPage:
        with open_books(shop) as books:
            batches, notes = own_lists.list_batches(books)
            suppliers, supplier_products = own_lists.list_suppliers(shop)
            cards = books.coverage("listings")
            problems = [why for each in cards if (why := each.holding.problem or (not each.held and _NO_CARDS_YET))]
            return OwnDataPage(
                products=own_lists.list_products(books),
                batches=batches,
                suppliers=suppliers,
                supplier_products=supplier_products,
                expenses=own_lists.list_expenses(shop),
                matches=own_lists.list_matches(books),
                notes=[str(each) for each in dict.fromkeys((*problems, *notes))],
                marketplaces={
                    each.service: service_title(each)
                    for each in list_connections(shop)
                    if is_marketplace(each) and not adapter_for(each.service).is_companion
                },
            )

    return await asyncio.to_thread(read)


@router.post("/costs")
async def upload_costs(
    owner: Owner, shop: OwnedShop, name: FileName, request: Request, column: str | None = None, expenses: bool = False
) -> Response:
    """A file with several readings is refused with `choices`, each a value for `column`."""
    scope, data = own_data_scope(owner, shop), await request.body()
    try:
        done = await (import_expenses(scope, name, data) if expenses else import_costs(scope, name, data, column))
    except ColumnUnclear as error:
        choices = [choice.as_json() for choice in error.choices]
        return JSONResponse({"detail": str(error), "choices": choices}, 422)
    undo = tr("\nОткатить загрузку можно в журнале.", "\nThe journal can undo this.") if done.pack_id else ""
    return JSONResponse({"text": f"{done.text}{undo}"})


@router.post("/own-data/cost")
async def set_cost(owner: Owner, shop: OwnedShop, new: NewCost) -> dict[str, str]:
    costs = listed_costs([(new.product, new.cost)])
    return {"text": str((await store_costs(own_data_scope(owner, shop), costs, new.since, vat=new.includes_vat)).text)}


@router.post("/own-data/{kind}")
async def save_record(owner: Owner, shop: OwnedShop, kind: Kind, values: dict[str, Any]) -> dict[str, str]:
    """With an `id` it changes that record."""
    return {"text": str((await store_entry(own_data_scope(owner, shop), kind, values)).text)}


@router.delete("/own-data/{kind}/{record_id}", status_code=204)
async def remove_record(owner: Owner, shop: OwnedShop, kind: Kind, record_id: str) -> None:
    scope = own_data_scope(owner, shop)
    await store_draft(scope, draft_removal(scope, kind, [record_id]))


class PolicyChange(BaseModel):
    level: Level = "shop"
    name: str = ""
    rules: dict[str, Any] | None
    """Those that change. With null, the policy is removed."""


class PolicyView(PolicyChange):
    words: str


class PoliciesPage(BaseModel):
    policies: list[PolicyView]
    rules: dict[str, dict[str, str]]
    """The title and unit of each."""
    names: dict[str, list[str]]
    """What each level can name."""


@router.get("/policies")
async def show_policies(shop: OwnedShop) -> PoliciesPage:
    def names() -> dict[str, list[str]]:
        with open_books(shop) as books:
            query = "SELECT DISTINCT {0} FROM books.listings WHERE {0} <> '' ORDER BY 1"
            columns = {"subject": "subject", "brand": "brand", "product": "sku"}
            return {
                level: [name for (name,) in books.execute(query.format(column)).fetchall()]
                for level, column in columns.items()
            }

    return PoliciesPage(
        policies=[
            PolicyView(level=each.level, name=each.name, rules=each.rules.given, words=each.words())
            for each in list_policies(shop)
        ],
        rules={name: {"title": sentence(str(rule.title)), "unit": rule.unit} for name, rule in RULES.items()},
        names=await asyncio.to_thread(names),
    )


@router.post("/policies")
async def change_policy(owner: Owner, shop: OwnedShop, change: PolicyChange) -> dict[str, str]:
    scope = own_data_scope(owner, shop)
    draft = await draft_policy(scope, change.level, change.name, change.rules)
    return {"text": str((await store_draft(scope, draft)).text)}
