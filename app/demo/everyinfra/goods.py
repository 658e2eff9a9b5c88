"""What the simulated marketplaces sell, with the truth about each listing that the service never sends."""

from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["unit", "kit", "multipack", "part", "accessory", "wanted", "rental", "other_model", "unrelated"]
Condition = Literal["new", "replacement", "like_new", "light_use", "scratched", "damaged", "used", "unstated"]


@dataclass
class Offer:
    title: str
    price: float
    kind: Kind = "unit"
    condition: Condition = "new"
    tag: str | None = None
    """Xianyu's condition tag, which the seller picks or leaves out."""
    shop: str = ""
    wants: int = 0
    listed: str = "2026-10-20"
    inspected: bool = False
    free_shipping: bool = False


@dataclass
class Question:
    asked: str
    text: str
    answer: str
    answers: int = 1


@dataclass
class Goods:
    name: str
    """What a seller would type."""
    keywords: tuple[str, ...]
    """A search that contains any of these, spaces and case aside, finds the goods."""
    taobao: list[Offer]
    jd: list[Offer]
    xianyu: list[Offer]
    questions: list[Question] = field(default_factory=list)
    reviews: list[tuple[int, str]] = field(default_factory=list)
    """Taobao's, as stars and text."""
    in_stock: bool = False
    variants: int = 1
    warranty: str | None = None
    weight_kg: float = 0.2

    def true_prices(self, market: Literal["taobao", "jd", "xianyu"]) -> list[float]:
        """The prices that a faultless sorter would count."""
        offers: list[Offer] = getattr(self, market)
        return [
            offer.price
            for offer in offers
            if offer.kind in ("unit", "kit") and (market == "xianyu" or offer.condition == "new")
        ]
