"""The smaller things in a seller's cabinet. Those that only the API ever touches are kept as it shows them."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random
from typing import Any
from uuid import UUID

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.phrases import CHAT_OPENERS, FIRST_NAMES
from app.demo.wildberries.world.products import Product

Row = dict[str, Any]
RUSSIA = "Россия"


@dataclass(slots=True)
class Upload:
    """A batch of price changes. Status: 1 waiting, 3 done, 5 partly failed, 6 all failed."""

    id: int
    at: datetime
    request: object
    rows: list[Row]
    status: int = 1


@dataclass(slots=True)
class Promotion:
    id: int
    name: str
    start: datetime
    end: datetime
    automatic: bool
    plan_discounts: dict[int, int]
    """The discount that each eligible product must give."""
    joined: set[int] = field(default_factory=set)


@dataclass(slots=True)
class Message:
    at: datetime
    sender: str
    text: str
    files: list[str] = field(default_factory=list)
    in_moderation: bool = False


@dataclass(slots=True)
class Chat:
    id: str
    buyer: str
    order: Order = field(repr=False)
    messages: list[Message]

    @property
    def reply_sign(self) -> str:
        return f"{self.id}:{self.order.id:x}"


@dataclass(slots=True)
class Claim:
    id: str
    order: Order = field(repr=False)
    at: datetime
    text: str
    decision: str | None = None
    comment: str | None = None


@dataclass(slots=True)
class ReportTask:
    id: str
    kind: str
    asked: Row
    at: datetime
    status: str


@dataclass(slots=True)
class Draft:
    """Of a supply to Wildberries' warehouses."""

    id: str
    created_at: datetime
    updated_at: datetime
    units: dict[str, int] = field(default_factory=dict)
    """By barcode."""


@dataclass(slots=True)
class Cabinet:
    tags: dict[int, Row]
    users: dict[int, Row]
    passes: dict[int, Row]
    country: str = RUSSIA
    merged_warehouses: bool = False
    """Whether orders, sales and remains give all of Wildberries' warehouses one name, as the documents' examples do."""
    drafts: dict[str, Draft] = field(default_factory=dict)
    uploads: dict[int, Upload] = field(default_factory=dict)
    quarantine: dict[int, Row] = field(default_factory=dict)
    card_errors: list[Row] = field(default_factory=list)
    pins: dict[int, Row] = field(default_factory=dict)
    tasks: dict[str, ReportTask] = field(default_factory=dict)
    csv_failures: int = 0
    """How many of the next CSV reports end as FAILED."""
    pending_recommendations: list[object] = field(default_factory=list)
    auto_return: str = "manual"
    auto_return_by_size: dict[int, str] = field(default_factory=dict)
    ad_funds: dict[int, int] = field(default_factory=lambda: {0: 42_000, 1: 310_000, 3: 5000})
    """Roubles by source: 0 the account, 1 future sales, 3 bonuses."""
    deposits: list[tuple[int, int]] = field(default_factory=list)
    """(campaign, roubles) of every deposit that went through."""


def new_uuid(rng: Random) -> str:
    return str(UUID(int=rng.getrandbits(128), version=4))


def make_cabinet(calendar: Calendar) -> Cabinet:
    tags = [{"id": 101, "name": "Хит", "color": "FEE0E0"}, {"id": 102, "name": "Распродажа", "color": "FFECC7"}]
    users = [
        {
            "id": 7001 + number,
            "role": "user" if number else "",
            "isOwner": not number,
            "position": position,
            "firstName": name,
            "secondName": "Демидова",
            "phone": f"7900555010{number}",
            "email": f"user{number}@example.com",
            "access": [{"code": code, "disabled": number == 1} for code in ("balance", "finance")],
        }
        for number, (name, position) in enumerate((("Вера", "Владелец"), ("Полина", "Менеджер"), ("Нина", "Бухгалтер")))
    ]
    driver = {
        "id": 501,
        "firstName": "Олег",
        "lastName": "Седых",
        "carModel": "ГАЗель",
        "carNumber": "А123ВС777",
        "officeId": 15,
        "dateEnd": f"{calendar.made_at + timedelta(2)}",
    }
    return Cabinet(
        {int(str(tag["id"])): tag for tag in tags}, {7001 + at: user for at, user in enumerate(users)}, {501: driver}
    )


def make_promotions(seed: int, products: list[Product], calendar: Calendar) -> list[Promotion]:
    rng = Random(f"{seed} promotions")
    plans = (
        ("Большая распродажа", -50, -43, False),
        ("Хиты недели", -2, 5, False),
        ("Сезон скидок", 3, 13, False),
        ("Автоакция: выгодные дни", 6, 12, True),
    )
    promotions = []
    for number, (name, start, end, automatic) in enumerate(plans):
        eligible = [product for product in products if rng.random() < 0.5 or product.story.rank < 5]
        discounts = {
            product.nm_id: 100 - round((100 - product.story.prices[-1][2]) * rng.choice((0.95, 0.9, 0.85, 0.7, 0.55)))
            for product in eligible
        }
        promotion = Promotion(1501 + number, name, calendar.ago(-start, 0), calendar.ago(-end, 1), automatic, discounts)
        if start < 0 < end:
            for product in eligible[::6]:
                promotion.joined.add(product.nm_id)
                discounts[product.nm_id] = product.story.prices[-1][2]
        promotions.append(promotion)
    return promotions


def make_chats(seed: int, orders: list[Order], calendar: Calendar) -> list[Chat]:
    rng = Random(f"{seed} chats")
    earlier = [order for order in orders if order.sold_at] or orders
    chats = []
    for number, order in enumerate(rng.choices(earlier[-300:], k=8)):
        asked = calendar.ago(8 - number, rng.random() * 0.9)
        messages = [Message(asked, "client", CHAT_OPENERS[number % len(CHAT_OPENERS)], ["photo.png"] * (number == 4))]
        if number < 4:
            messages.append(Message(asked + timedelta(hours=1), "seller", "Здравствуйте! Уже разбираемся."))
        chats.append(Chat(f"1:{new_uuid(rng)}", rng.choice(FIRST_NAMES), order, messages))
    return chats


def make_claims(seed: int, orders: list[Order], defective: Product, calendar: Calendar) -> list[Claim]:
    rng = Random(f"{seed} claims")
    kept = [order for order in orders if order.sold_at and not order.returned_at] or orders
    chosen = [order for order in kept if order.product is defective][-4:] + rng.choices(kept[-400:], k=4)
    claims = []
    for number, order in enumerate(chosen):
        text = f"Брак: {defective.subject.defect}." if order.product is defective else "Повреждено при доставке."
        at = max(order.sold_at or order.at, calendar.ago(number, 0.6))
        claims.append(Claim(new_uuid(rng), order, at, text, "approve2" if number % 4 == 3 else None))
    return claims
