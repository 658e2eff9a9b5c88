"""The price chart: a dot for every counted listing, and each group's median."""

from decimal import Decimal
from io import BytesIO
from statistics import median

from app.analyst.facts import CONDITIONS, yuan
from app.analyst.figures import counted_prices
from app.analyst.listings import MARKETS, SECOND_HAND, Listing, Market
from app.core.language import tr


def draw_prices(listings: dict[Market, list[Listing]]) -> bytes | None:
    """A PNG, or None if there is no price to draw."""
    groups = {name: counted_prices(listings.get(market, [])) for market, name in MARKETS.items()}
    swapped = [row for row in listings.get(SECOND_HAND, []) if row.condition == "replacement"]
    groups[f"{tr('из них', 'of which')}: {CONDITIONS['replacement']}"] = counted_prices(swapped)
    groups = {name: prices for name, prices in groups.items() if prices}
    return _draw(groups) if groups else None


def _draw(groups: dict[str, list[Decimal]]) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 1.1 + 0.75 * len(groups)), dpi=120, layout="constrained")
    axes = figure.subplots()
    for row, prices in enumerate(groups.values()):
        # Equal prices would hide each other on one line.
        heights = [row + 0.05 * (place % 5 - 2) for place in range(len(prices))]
        axes.scatter([float(price) for price in prices], heights, s=26, alpha=0.6, linewidths=0)
        middle = median(prices)
        axes.vlines(float(middle), row - 0.2, row + 0.2, color="black")
        axes.text(float(middle), row - 0.25, yuan(middle), ha="center", va="bottom")
    axes.set_yticks(range(len(groups)), [f"{name} ({len(prices)})" for name, prices in groups.items()])
    axes.set_ylim(len(groups) - 0.6, -0.6)
    axes.set_xlabel(
        tr("Цена, ¥. Точка — объявление, черта — медиана", "Price, ¥. A dot is a listing, a bar the median")
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="x", alpha=0.25)
    figure.savefig(png := BytesIO(), format="png")
    return png.getvalue()
