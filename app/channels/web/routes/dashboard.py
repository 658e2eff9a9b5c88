"""The dashboard's figures, for those with the money right."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from pydantic import BaseModel

from app.books.effects import product_effects
from app.books.figures import FIGURES
from app.books.product_state import RUNNING_OUT_DAYS
from app.books.tables import open_books
from app.books.tax import TaxPlan
from app.channels.web.access import Anyone, VisibleShop
from app.core.clock import today
from app.dashboard import breakdown, money, products
from app.dashboard.cache import cached
from app.dashboard.overview import (
    Overview,
    PlanSummary,
    Progress,
    explain_plan,
    overview,
    plan_summary,
    product_overview,
    progress,
)
from app.dashboard.selection import Explanation, OfFigure, Selection
from app.plan.facts import Purpose
from app.recipes.report_notes import marketplace_title
from app.store.models import Shop
from app.tables.storage.registry import require_money_rights

router = APIRouter(prefix="/api/shops/{shop_id}/dashboard", tags=["dashboard"])


def _shop_with_money(person: Anyone, shop: VisibleShop) -> Shop:
    require_money_rights(person)
    return shop


MoneyShop = Annotated[Shop, Depends(_shop_with_money)]
Chosen = Annotated[Selection, Query()]


class FigureWords(BaseModel):
    title: str
    meaning: str
    unit: str
    sign: int


class Frame(BaseModel):
    figures: dict[str, FigureWords]
    marketplaces: dict[str, str]
    has_data: bool
    has_tax: bool
    runs_out_days: int


@router.get("")
def show_frame(shop: MoneyShop) -> Frame:
    """What every page needs before it asks for figures."""
    with open_books(shop) as books:
        holdings = books.holdings
    return Frame(
        figures={
            name: FigureWords(title=str(each.title), meaning=str(each.meaning), unit=each.unit, sign=each.sign)
            for name, each in FIGURES.items()
        },
        marketplaces={each.marketplace: marketplace_title(each.marketplace) for each in holdings},
        has_data=any(each.rows("money") or each.rows("orders") for each in holdings),
        has_tax=TaxPlan.of(shop).on(today()).regime is not None,
        runs_out_days=RUNNING_OUT_DAYS,
    )


@router.get("/progress")
def show_progress(shop: MoneyShop) -> Progress:
    return progress(shop)


@router.get("/overview")
def show_overview(shop: MoneyShop, chosen: Chosen) -> Overview:
    return cached(shop, chosen.marketplace, product_overview if chosen.sku else overview, chosen)


@router.get("/figure")
def show_figure(shop: MoneyShop, chosen: Annotated[OfFigure, Query()]) -> breakdown.Breakdown:
    return cached(shop, chosen.marketplace, breakdown.breakdown, chosen)


@router.get("/cause")
def show_cause(shop: MoneyShop, chosen: Annotated[breakdown.OfCause, Query()]) -> Explanation:
    return cached(shop, chosen.marketplace, breakdown.explain_cause, chosen)


@router.get("/left-out")
def show_left_out(shop: MoneyShop, chosen: Chosen) -> Explanation:
    return cached(shop, chosen.marketplace, breakdown.explain_left_out, chosen)


@router.get("/shop-wide")
def show_shop_wide(shop: MoneyShop, chosen: Chosen) -> Explanation:
    return cached(shop, chosen.marketplace, breakdown.explain_shop_wide, chosen)


@router.get("/state")
def show_state(shop: MoneyShop, chosen: Annotated[breakdown.OfState, Query()]) -> Explanation:
    return cached(shop, chosen.marketplace, breakdown.explain_state, chosen)


@router.get("/unanswered")
def show_unanswered(shop: MoneyShop, marketplace: str | None = None) -> Explanation:
    return cached(shop, marketplace, breakdown.explain_unanswered)


@router.get("/attention")
def show_attention(shop: MoneyShop, marketplace: str | None = None) -> products.Attention:
    return cached(shop, marketplace, products.attention, marketplace)


@router.get("/products")
def show_products(shop: MoneyShop, chosen: Chosen) -> products.ProductTable:
    return cached(shop, chosen.marketplace, products.product_table, chosen)


@router.get("/product")
def show_product(shop: MoneyShop, chosen: Chosen) -> products.ProductDetails:
    return cached(shop, chosen.marketplace, products.product_details, chosen)


@router.get("/effects")
def show_effects(shop: MoneyShop, sku: str, marketplace: str | None = None) -> list[dict[str, Any]]:
    """A product's past changes, newest first."""
    return cached(shop, marketplace, product_effects, sku)


@router.get("/effect")
def show_effect(shop: MoneyShop, chosen: Annotated[products.OfEffect, Query()]) -> Explanation:
    return cached(shop, None, products.explain_effect, chosen)


@router.get("/months")
def show_months(shop: MoneyShop, marketplace: str | None = None) -> money.Months:
    return cached(shop, marketplace, money.months)


@router.get("/why")
def show_why(shop: MoneyShop, chosen: Chosen) -> money.WhyChanged:
    return cached(shop, chosen.marketplace, money.why_changed, chosen)


@router.get("/cash")
def show_cash(shop: MoneyShop) -> money.Cash:
    """The cash on hand is the whole shop's, so there is no calendar of one marketplace."""
    return cached(shop, None, money.cash)


@router.get("/plan")
def show_plan(shop: MoneyShop) -> PlanSummary | None:
    return plan_summary(shop)


@router.get("/plan-lines")
def show_plan_lines(shop: MoneyShop, purpose: Purpose | None = None) -> Explanation:
    # A new plan changes nothing in the books, so a kept answer would outlive it.
    with open_books(shop) as books:
        return explain_plan(books, purpose)
