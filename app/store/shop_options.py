"""What the owner sets for a shop: its time zone and its tax."""

from typing import Literal

from app.core.errors import InvalidInput
from app.store.models.shops import Shop
from app.store.schedules import set_zone
from app.store.shops import change_shop

TaxRegime = Literal["usn_income", "usn_profit", "none"]


def save_options(shop: Shop, timezone: str, tax_regime: TaxRegime | None, tax_rate: float | None) -> Shop:
    """`tax_rate` is in percent. None unsets an option."""
    if tax_regime in ("usn_income", "usn_profit") and tax_rate is None:
        raise InvalidInput("Укажите ставку налога в процентах.", "Give the tax rate in percent.")
    if tax_rate is not None and not 0 <= tax_rate <= 100:
        raise InvalidInput("Ставка налога — от 0 до 100 процентов.", "The tax rate is from 0 to 100 percent.")
    merged = shop.options | {"tax_regime": tax_regime, "tax_rate": tax_rate}
    kept = {name: value for name, value in merged.items() if value is not None}
    return change_shop(set_zone(shop, timezone), options=kept)
