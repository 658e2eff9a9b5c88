"""The questions of `baseline` and `peers`, how a scripted model goes about them, and the true answers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from functools import reduce
from operator import getitem
from types import SimpleNamespace
from typing import Any

from app.core.clock import today
from app.demo.scripted_model import Json, Reply, call
from app.demo.wildberries.routes.finance import balance
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.phrases import COMPLAINTS
from app.demo.wildberries.world.shop import World
from benchmarks.baseline_agents import Rows

UPLOAD = {"method": "POST", "path": "/api/v2/upload/task"}
UPLOAD_ROWS = 1000
_YESTERDAY, WEEK_AGO, _MONTH_AGO = (today() - timedelta(days=days) for days in (1, 7, 30))


@dataclass(frozen=True)
class Task:
    name: str
    question: str
    help_words: str
    read: Json
    """The call that both sides make."""
    rows_at: tuple[str, ...]
    ours: list[Reply]
    """What our model does with the table `t`."""
    plain: Callable[[list[Json]], Rows]
    """What the plain model works out in its head, without a slip."""
    truth: Callable[[World], Rows]
    page_rows: int = 1_000_000
    page: Callable[[list[Json]], Json] = field(default=lambda rows: {})
    """The fields that ask for what follows these rows, and for no more columns than needed where the API can."""
    needs: str = ""
    """Words that load a further tool of ours."""
    writes: bool = False

    def read_after(self, rows: list[Json]) -> Json:
        return self.read | {part: self.read.get(part, {}) | fields for part, fields in self.page(rows).items()}

    def rows_in(self, answer: Any) -> list[Json]:
        found = reduce(getitem, self.rows_at, answer)
        return found if isinstance(found, list) else [found]


def as_lines(rows: Iterable[Iterable[object]]) -> list[str]:
    """Rows in a form that can be compared, whichever side they came from."""
    return sorted(
        " ".join(each if isinstance(each, str) else f"{each:.2f}".removesuffix(".00") for each in row) for row in rows
    )


def uploads(prices: Rows) -> list[list[Json]]:
    rows = [{"nmID": nm_id, "price": price} for nm_id, price in prices]
    return [rows[first : first + UPLOAD_ROWS] for first in range(0, len(rows), UPLOAD_ROWS)]


def prices_sent(sim: Simulator) -> Rows:
    return [(row["nmID"], row["price"]) for write in sim.writes for row in write.body["data"]]


def is_about_delivery(text: str) -> bool:
    return any(phrase.lower() in text.lower() for phrase in COMPLAINTS["delivery"])


def _money(amount: Any) -> Decimal:
    return round(Decimal(str(amount)), 2)


def _cards_page(rows: list[Json]) -> Json:
    cursor = {name: row[name] for row in rows[-1:] for name in ("updatedAt", "nmID")}
    return {"body": {"settings": {"cursor": {"limit": 100} | cursor, "filter": {"withPhoto": -1}}}}


def _report_page(rows: list[Json]) -> Json:
    return {
        "body": {"limit": 100_000, "rrdId": rows[-1]["rrdId"] if rows else 0, "fields": ["rrdId", "deliveryService"]}
    }


def _week_of_orders(rows: list[Json]) -> Rows:
    week = [row for row in rows if WEEK_AGO <= date.fromisoformat(row["date"][:10]) <= _YESTERDAY]
    return [(len(week), sum(_money(row["priceWithDisc"]) for row in week))]


def tasks(world: World) -> list[Task]:
    monday, sunday = world.ledger.closed_weeks(1)
    week = world.ledger.between(WEEK_AGO, _YESTERDAY).shop
    return [
        Task(
            "Balance",
            "Сколько денег у меня на балансе?",
            "баланс",
            {"method": "GET", "path": "/api/v1/account/balance"},
            rows_at=(),
            ours=[],
            plain=lambda rows: [(row["currency"], _money(row["current"]), _money(row["for_withdraw"])) for row in rows],
            truth=lambda world: [tuple(balance(SimpleNamespace(world=world)).values())],
        ),
        Task(
            "A week's orders",
            "Сколько заказов было за последние семь дней и на какую сумму?",
            "заказы за неделю",
            {"method": "GET", "path": "/api/v1/supplier/orders", "query": {"dateFrom": str(WEEK_AGO)}},
            rows_at=(),
            page_rows=80_000,
            page=lambda rows: {"query": {"dateFrom": rows[-1]["lastChangeDate"]}} if rows else {},
            ours=[
                call(
                    "sql",
                    query="SELECT count(*) AS orders, sum(priceWithDisc) AS total FROM t "
                    f"WHERE date::DATE BETWEEN '{WEEK_AGO}' AND '{_YESTERDAY}'",
                )
            ],
            plain=_week_of_orders,
            truth=lambda world: [(week.ordered, week.ordered_sum)],
        ),
        Task(
            "Cards with few photos",
            "У каких товаров меньше трёх фото?",
            "карточки товаров фото",
            {"method": "POST", "path": "/content/v2/get/cards/list"},
            rows_at=("cards",),
            page_rows=100,
            page=_cards_page,
            ours=[call("sql", query="SELECT nmID, title FROM t WHERE coalesce(len(photos), 0) < 3", show="Мало фото")],
            plain=lambda rows: [(row["nmID"], row["title"]) for row in rows if len(row.get("photos") or []) < 3],
            truth=lambda world: [(each.nm_id, each.title) for each in world.products.values() if len(each.photos) < 3],
        ),
        Task(
            "Orders of every product",
            "Покажи заказы по каждому товару за последние 30 дней.",
            "заказы по товарам воронка",
            {
                "method": "POST",
                "path": "/api/analytics/v3/sales-funnel/products",
                "body": {"selectedPeriod": {"start": str(_MONTH_AGO), "end": str(_YESTERDAY)}},
            },
            rows_at=("data", "products"),
            page_rows=1000,
            page=lambda rows: {"body": {"limit": 1000, "offset": len(rows)}},
            ours=[
                call(
                    "sql",
                    query="SELECT product.nmId, product.title, statistic.selected.orderCount FROM t ORDER BY 3 DESC",
                    show="Заказы за 30 дней",
                )
            ],
            plain=lambda rows: [
                (row["product"]["nmId"], row["product"]["title"], row["statistic"]["selected"]["orderCount"])
                for row in rows
            ],
            truth=lambda world: [
                (nm_id, world.products[nm_id].title, figures.ordered)
                for nm_id, figures in world.ledger.between(_MONTH_AGO, _YESTERDAY).products.items()
            ],
        ),
        Task(
            "A week's logistics",
            "Сколько ушло на логистику за последнюю закрытую неделю?",
            "логистика отчёт о реализации",
            {
                "method": "POST",
                "path": "/api/finance/v1/sales-reports/detailed",
                "body": {"dateFrom": str(monday), "dateTo": str(sunday)},
            },
            rows_at=(),
            page_rows=100_000,
            page=_report_page,
            ours=[call("sql", query="SELECT sum(deliveryService) AS logistics FROM t")],
            plain=lambda rows: [(sum(_money(row["deliveryService"]) for row in rows),)],
            truth=lambda world: [(world.ledger.between(monday, sunday).shop.logistics,)],
        ),
        Task(
            "Price pack",
            "Подними цены на 5% на все товары, кроме тех, где цена задаётся по размерам.",
            "цены и скидки",
            {"method": "GET", "path": "/api/v2/list/goods/filter"},
            rows_at=("data", "listGoods"),
            page_rows=1000,
            page=lambda rows: {"query": {"limit": 1000, "offset": len(rows)}},
            ours=[
                call("wb_help", query="POST /api/v2/upload/task"),
                call(
                    "wb_api",
                    **UPLOAD,
                    rows_sql="SELECT nmID, sizes[1].price::INT * 105 // 100 AS price "
                    "FROM t WHERE NOT editableSizePrice",
                ),
            ],
            plain=lambda rows: [
                (row["nmID"], int(row["sizes"][0]["price"]) * 105 // 100)
                for row in rows
                if not row["editableSizePrice"]
            ],
            truth=lambda world: [
                (each.nm_id, int(each.price) * 105 // 100)
                for each in world.products.values()
                if not each.priced_by_size
            ],
            writes=True,
        ),
        Task(
            "Reading reviews",
            "Сколько отзывов без ответа жалуются на доставку?",
            "отзывы без ответа",
            {"method": "GET", "path": "/api/v1/feedbacks", "query": {"isAnswered": False}},
            rows_at=("data", "feedbacks"),
            page_rows=5000,
            page=lambda rows: {"query": {"take": 5000, "skip": len(rows)}},
            needs="read texts in bulk",
            ours=[
                call("read_rows", rows="t", labels={"delivery": ["yes", "no"]}, table="labelled"),
                call("sql", query="SELECT count(*) AS reviews FROM labelled WHERE delivery = 'yes'"),
            ],
            plain=lambda rows: [(sum(is_about_delivery(row["text"]) for row in rows),)],
            truth=lambda world: [(sum(each.waiting and each.topic == "delivery" for each in world.reviews.values()),)],
        ),
    ]
