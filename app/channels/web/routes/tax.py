"""A shop's taxes, each from a date, its income outside the books and its cash on hand."""

from datetime import date

from fastapi import APIRouter
from pydantic import BaseModel

from app.books.tax_plan import money_settings_in_words
from app.channels.web.access import OwnedShop
from app.core.clock import today
from app.store.shop_options import (
    MoneySettings,
    TaxChange,
    remove_tax_change,
    save_money_settings,
    tax_changes,
    tax_timeline,
)

router = APIRouter(prefix="/api/shops", tags=["shops"])


class TaxLine(BaseModel):
    since: date | None
    text: str


class TaxView(BaseModel):
    today: TaxChange
    lines: list[TaxLine]


@router.get("/{shop_id}/tax")
def show_tax(shop: OwnedShop) -> TaxView:
    begun = [each for day, each in tax_timeline(tax_changes(shop.options)).items() if day <= today()]
    return TaxView(
        today=begun[-1], lines=[TaxLine(since=day, text=text) for day, text in money_settings_in_words(shop)]
    )


@router.post("/{shop_id}/tax")
def change_tax(shop: OwnedShop, given: MoneySettings) -> TaxView:
    return show_tax(save_money_settings(shop, given))


@router.delete("/{shop_id}/tax")
def remove_tax(shop: OwnedShop, since: date) -> TaxView:
    return show_tax(remove_tax_change(shop, since))
