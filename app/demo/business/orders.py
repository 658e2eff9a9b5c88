"""Orders on a marketplace other than Wildberries, and what buyers wrote afterwards."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random
from typing import Literal

from app.demo.business.goods import Item, Listed
from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.phrases import (
    COMPLAINTS,
    DEFECT_STORIES,
    FIRST_NAMES,
    LAST_NAMES,
    ODD_REVIEWS,
    PRAISE,
    QUESTIONS,
)

Stage = Literal["new", "packed", "shipped", "delivered", "cancelled"]
DAYS_TO_SHIP = 2
QUIET_DAYS = 40
"""How long ago the archived product was last ordered."""


@dataclass(slots=True, eq=False)
class Line:
    item: Item
    count: int
    price: Decimal
    """The seller's, for one unit."""
    subsidy: Decimal = Decimal(0)
    """The part of `price` that the marketplace pays in the buyer's place."""
    marks: list[str] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Order:
    id: int
    at: datetime
    lines: list[Line]
    stage: Stage = "delivered"
    delivered_at: datetime | None = None
    returned_at: datetime | None = None
    """A return takes back the first line."""
    changed_at: datetime | None = None
    part: int = 1
    """Counts the postings of an order that was split."""
    substatus: str = ""
    """Replaces the one that goes with the stage."""
    fake: bool = False

    @property
    def fbs(self) -> bool:
        return self.lines[0].item.fbs

    @property
    def open(self) -> bool:
        return self.fbs and self.stage in ("new", "packed")

    @property
    def updated_at(self) -> datetime:
        return self.changed_at or self.delivered_at or self.at

    @property
    def buyer(self) -> str:
        return f"{FIRST_NAMES[self.id % len(FIRST_NAMES)]} {LAST_NAMES[self.id % len(LAST_NAMES)]}"


@dataclass(slots=True, eq=False)
class Post:
    """A review, or a question if it has no stars."""

    id: int
    item: Item
    at: datetime
    text: str
    author: str
    stars: int = 0
    order_id: int = 0
    processed: bool = False
    replies: dict[int, str] = field(default_factory=dict)


def make_orders(rng: Random, goods: list[Listed], calendar: Calendar) -> list[Order]:
    """Oldest first. Each product on the seller's shelf has an order that waits to be packed."""
    orders: list[Order] = []
    by_scheme = {fbs: [listed for listed in goods if listed.item.fbs == fbs] for fbs in (False, True)}
    for listed in goods:
        story, others = listed.product.story, by_scheme[listed.item.fbs]
        end = min(story.unsold_from, calendar.last + 1 - QUIET_DAYS * listed.retired)
        moment = 0.0
        while (moment := moment + rng.expovariate(listed.orders_a_day)) < end:
            lines, second = [_line(rng, listed)], rng.choice(others)
            if rng.random() < 0.06 and second is not listed and _on_sale(second, calendar):
                lines.append(_line(rng, second))
            orders.append(_lived(rng, Order(0, calendar.at(int(moment), moment % 1), lines), calendar))
        if listed.item.fbs and _on_sale(listed, calendar):
            orders.append(Order(0, calendar.ago(0, rng.random()), [_line(rng, listed)], "new"))
    orders.sort(key=lambda order: order.at)
    for number, order in enumerate(orders, 50_000_001):
        order.id = number
    return orders


def _on_sale(listed: Listed, calendar: Calendar) -> bool:
    return listed.product.story.unsold_from > calendar.last and not listed.retired


def _line(rng: Random, listed: Listed) -> Line:
    subsidy = listed.price * rng.choice((0, 5, 10, 15)) / 100
    return Line(listed.item, 2 if rng.random() < 0.07 else 1, listed.price, subsidy)


def _lived(rng: Random, order: Order, calendar: Calendar) -> Order:
    # Stages go by whole days, so that a seed gives the same shop at any hour.
    age, way, luck, hour = calendar.last - calendar.day(order.at.date()), rng.randint(3, 6), rng.random(), rng.random()
    if luck < 0.07:
        order.stage = "cancelled"
    elif age < DAYS_TO_SHIP:
        order.stage = "new" if age == 0 or any(line.item.subject.marked for line in order.lines) else "packed"
    elif age < way:
        order.stage = "shipped"
    else:
        order.delivered_at = calendar.ago(age - way, hour)
        if luck > 0.95 and age >= 2 * way:
            order.returned_at = calendar.ago(age - 2 * way, hour)
    return order


def make_reviews(rng: Random, orders: list[Order], count: int | None, calendar: Calendar) -> list[Post]:
    """Newest first. Those of the last two weeks have no reply, and the newest have the odd texts."""
    delivered = [order for order in orders if order.delivered_at]
    chosen = rng.choices(delivered, k=len(delivered) // 10 if count is None else count) if delivered else []
    odd = [(stars, text) for stars, text in ODD_REVIEWS.values()]
    reviews = []
    for number, order in enumerate(sorted(chosen, key=lambda order: order.updated_at, reverse=True)):
        item, stars = order.lines[0].item, rng.choice((5, 5, 5, 5, 5, 4, 4, 3, 2, 1))
        defect = rng.choice(DEFECT_STORIES).format(defect=item.subject.defect)
        text = rng.choice(PRAISE if stars > 3 else (defect, *rng.choice(list(COMPLAINTS.values()))))
        if number % 3 == 2 and odd:
            stars, text = odd.pop()
        review = Post(800_000 + number, item, order.updated_at, text, order.buyer, stars, order.id)
        if calendar.today - review.at.date() > timedelta(14):
            review.processed, review.replies = True, {review.id + 10**7: "Спасибо за отзыв!"}
        reviews.append(review)
    return reviews


def make_questions(rng: Random, goods: list[Listed], calendar: Calendar) -> list[Post]:
    """Newest first."""
    questions = []
    for age in range(1, min(calendar.last, 24) + 1):
        text = rng.choice(rng.choice(list(QUESTIONS.values())))
        question = Post(600_000 + age, rng.choice(goods).item, calendar.ago(age), text, rng.choice(FIRST_NAMES))
        if age > 6:
            question.processed, question.replies = True, {question.id + 10**7: "Всё указано в описании товара."}
        questions.append(question)
    return questions
