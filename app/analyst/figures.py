"""Every number of the verdict, computed by code, and the check that a model's text gives no other."""

from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from statistics import median, quantiles

from pydantic import BaseModel

from app.analyst.records import SECOND_HAND, Condition, Listing, Market
from app.core.clock import now
from app.core.events import Usd as Amount
from app.core.figures import read_numbers, roundings

_USUAL_SHARE_OF_MEDIAN = (Decimal("0.65"), Decimal("1.75"))


class PriceQuartiles(BaseModel):
    """In CNY. Quartiles are inclusive, as a spreadsheet's QUARTILE gives them."""

    count: int
    low: Amount
    first_quartile: Amount
    median: Amount
    third_quartile: Amount
    high: Amount
    discount_percent: Amount | None = None
    """Of a second-hand median against the new one; negative if it is dearer."""


class MarketFigures(BaseModel):
    rows: int
    prices: PriceQuartiles | None
    kits: int
    median_without_kits: Amount | None
    extremes: list[Amount]
    """Counted, but too far from the median to be a market price."""


class VerdictFigures(BaseModel):
    at: datetime
    markets: dict[Market, MarketFigures]
    new: PriceQuartiles | None
    """Taobao and JD together."""
    conditions: dict[Condition, PriceQuartiles]
    in_stock: bool | None = None
    subsidy_claims: int = 0
    gaps: list[str] = []
    """The actions that gave nothing usable."""

    def prices(self, market: Market) -> PriceQuartiles | None:
        return self.markets[market].prices if market in self.markets else None


def compute_figures(listings: dict[Market, list[Listing]], in_stock: bool | None, gaps: list[str]) -> VerdictFigures:
    shops = [row for market, rows in listings.items() if market != SECOND_HAND for row in rows]
    new = summarise(shops)
    by_condition: dict[Condition, list[Listing]] = {}
    for row in listings.get(SECOND_HAND, []):
        by_condition.setdefault("unstated" if row.condition == "used" else row.condition, []).append(row)
    return VerdictFigures(
        at=now(),
        markets={market: _market(rows, new if market == SECOND_HAND else None) for market, rows in listings.items()},
        new=new,
        conditions={name: found for name, rows in by_condition.items() if (found := summarise(rows, new))},
        in_stock=in_stock,
        subsidy_claims=sum(row.claims_subsidy for row in shops if row.names_product),
        gaps=gaps,
    )


def counted_prices(listings: list[Listing]) -> list[Decimal]:
    return sorted(row.price_cny for row in listings if row.counted and row.price_cny)


def summarise(listings: list[Listing], new: PriceQuartiles | None = None) -> PriceQuartiles | None:
    if not (prices := counted_prices(listings)):
        return None
    first, _, third = quantiles(prices, method="inclusive") if len(prices) > 1 else prices * 3
    return PriceQuartiles(
        count=len(prices),
        low=prices[0],
        first_quartile=first,
        median=median(prices),
        third_quartile=third,
        high=prices[-1],
        discount_percent=percent_below(median(prices), new.median) if new else None,
    )


def percent_below(price: Decimal, reference: Decimal) -> Decimal:
    return (100 * (1 - price / reference)).quantize(Decimal("0.1"), ROUND_HALF_UP)


def _market(listings: list[Listing], new: PriceQuartiles | None) -> MarketFigures:
    prices, units = summarise(listings, new), summarise([row for row in listings if row.kind == "unit"])
    low, high = (share * prices.median if prices else 0 for share in _USUAL_SHARE_OF_MEDIAN)
    return MarketFigures(
        rows=len(listings),
        prices=prices,
        kits=sum(row.counted and row.kind == "kit" for row in listings),
        median_without_kits=units.median if units else None,
        extremes=[price for price in counted_prices(listings) if not low <= price <= high],
    )


def stray_numbers(text: str, source: str) -> list[str]:
    """The numbers of `text` that `source` does not give, exactly or rounded. The analyst may do no arithmetic."""
    known = {(rounded, percent) for value, percent in numbers_in(source) for rounded in roundings(value)}
    stray = [number for number in numbers_in(text) if number not in known]
    return [f"{value.normalize():f}{'%' if percent else ''}" for value, percent in dict.fromkeys(stray)]


def numbers_in(text: str) -> list[tuple[Decimal, bool]]:
    """Each value, and whether it is a percentage. Those in names and dates count too."""
    return [(each.value, each.written.endswith("%") or each.kind == "percent") for each in read_numbers(text)]
