"""The fall in sales of the last two weeks, and its three causes."""

from dataclasses import dataclass
from datetime import date
from random import Random

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.campaigns import PAUSED, Campaign
from app.demo.wildberries.world.products import NEVER, Product

COMPARED_DAYS = 14


@dataclass(frozen=True, slots=True)
class Planted:
    recent: tuple[date, date]
    """The 14 whole days that end yesterday."""
    before: tuple[date, date]
    out_of_stock: Product
    out_of_stock_since: date
    paused_campaign: Campaign
    paused_product: Product
    paused_since: date
    defective: Product
    defect: str
    defect_since: date


def plant(seed: int, products: list[Product], campaigns: list[Campaign], calendar: Calendar) -> Planted:
    rng, last, date_of = Random(f"{seed} planted"), calendar.last, calendar.date_of
    sold_out, advertised, defective = sorted(products, key=lambda product: product.story.rank)[:3]

    sold_out.story.out_of_stock = range(last - rng.randint(10, 13), NEVER)
    sold_out.story.stock = dict.fromkeys(sold_out.story.stock, 0)
    for size in sold_out.sizes:
        size.stock = dict.fromkeys(size.stock, 0)

    campaign = next(campaign for campaign in campaigns if advertised in campaign.history)
    paused = last - rng.randint(11, 14)
    advertised.story.ad_share, advertised.story.ad_days = 0.7, range(paused)
    campaign.status, campaign.updated_at = PAUSED, calendar.at(paused, 0)

    defective.story.defect_from = last - rng.randint(13, 14)
    return Planted(
        (date_of(last - COMPARED_DAYS), date_of(last - 1)),
        (date_of(last - 2 * COMPARED_DAYS), date_of(last - COMPARED_DAYS - 1)),
        sold_out, date_of(sold_out.story.out_of_stock.start),
        campaign, advertised, date_of(paused),
        defective, defective.subject.defect, date_of(defective.story.defect_from),
    )  # fmt: skip
