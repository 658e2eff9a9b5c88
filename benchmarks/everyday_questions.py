"""Twenty everyday questions of a Wildberries seller, each with its answer from the simulator's own events."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from types import SimpleNamespace

from app.demo.wildberries.routes.finance import balance
from app.demo.wildberries.world.ledger import Figures
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.shop import World

TAX_PERCENT = 6
"""Of income."""

Fact = str | tuple[str, ...] | int | float | Decimal
"""A tuple has a product's names, any of which will do."""


@dataclass(frozen=True)
class Question:
    name: str
    text: str
    truth: dict[str, Fact]
    """What a right answer states, by what each figure or name is."""


def net_profit(figures: Figures) -> Decimal:
    return round(figures.profit - figures.tax_base * TAX_PERCENT / 100, 2)


def questions(world: World) -> list[Question]:
    ledger, today = world.ledger, world.calendar.today
    yesterday = today - timedelta(1)
    monday, sunday = ledger.closed_weeks(1)
    month_end = today.replace(day=1) - timedelta(1)
    week, week_before = ledger.between(monday, sunday), ledger.between(monday - timedelta(7), sunday - timedelta(7))
    month, day = ledger.between(month_end.replace(day=1), month_end), ledger.between(yesterday, yesterday).shop
    last_7, last_30 = (ledger.between(today - timedelta(days), yesterday) for days in (7, 30))
    ranked = sorted(world.seeded, key=lambda product: product.story.rank)
    plain = [each for each in ranked[3:] if each.stock and not (each.priced_by_size or each.price_locked)]
    stocked, priced, repriced = plain[1:4]
    leader = month.products[world.planted.defective.nm_id]
    money = balance(SimpleNamespace(world=world))
    bad = [each for each in world.reviews.values() if each.stars <= 2 and _within(each.at.date(), today, 7)]

    def best(by: Callable[[Product], Fact], count: int) -> dict[str, Fact]:
        return _named(sorted(world.seeded, key=by, reverse=True)[:count])

    def runs_out(product: Product) -> bool:
        return 0 < product.stock < last_30.products[product.nm_id].ordered / 30 * 7

    return [
        Question(
            "Profit, week on week",
            "Какая чистая прибыль за прошлую неделю по сравнению с позапрошлой?",
            {"last week": net_profit(week.shop), "the week before": net_profit(week_before.shop)},
        ),
        Question(
            "Yesterday's orders",
            "Сколько вчера было заказов и на какую сумму, считая отменённые?",
            {"orders": day.ordered, "sum": day.ordered_sum},
        ),
        Question(
            "What runs out",
            "Какие товары закончатся в ближайшую неделю?",
            _named(filter(runs_out, ranked)),
        ),
        Question(
            "Top products",
            "Топ-5 товаров по выручке за прошлый месяц",
            best(lambda product: month.products[product.nm_id].sold_sum, 5),
        ),
        Question(
            "Ads",
            "Сколько ушло на рекламу за последние 7 дней, не считая сегодня, и какой ДРР по заказам с рекламы?",
            {"spend": last_7.shop.ad_spend, "percent": round(100 * last_7.shop.ad_spend / last_7.shop.ad_revenue, 1)},
        ),
        Question(
            "New bad reviews",
            "Сколько отзывов на 1–2 звезды пришло за последние 7 дней, не считая сегодня, и на что жалуются?",
            {"reviews": len(bad)},
        ),
        Question(
            "A product's margin",
            f"Сколько я заработал на {world.planted.defective.vendor_code} за прошлый месяц и какая у него маржа?",
            {"profit": net_profit(leader), "percent": round(100 * net_profit(leader) / leader.sold_sum, 1)},
        ),
        Question(
            "Balance",
            "Сколько денег на балансе и сколько можно вывести?",
            {"balance": money["current"], "to withdraw": money["for_withdraw"]},
        ),
        Question("Payout", "Сколько WB перечислит мне за прошлую неделю?", {"payout": week.shop.payout}),
        Question("Fines", "Были штрафы в прошлом месяце? За что и на сколько?", {"fines": month.shop.penalties}),
        Question("A product's stock", f"Сколько осталось {stocked.vendor_code} и где?", {"units": stocked.stock}),
        Question("Export", "Выгрузи в Excel остатки по всем товарам", {"file": ".xlsx"}),
        Question(
            "Price change",
            f"Поставь на {repriced.vendor_code} скидку {repriced.discount + 3}%",
            {"before": repriced.discount, "after": repriced.discount + 3, "offer": "Делаю?"},
        ),
        Question(
            "A product's price",
            f"Почём сейчас продаётся {priced.vendor_code} с моей скидкой?",
            {"price": priced.discounted_price},
        ),
        Question(
            "Logistics and storage",
            "Сколько за прошлый месяц ушло на логистику и сколько на хранение?",
            {"logistics": month.shop.logistics, "storage": month.shop.storage},
        ),
        Question(
            "Returns",
            "Сколько штук выкупили и сколько вернули на прошлой неделе?",
            {"sold": week.shop.sold, "returned": week.shop.returned},
        ),
        Question(
            "Greatest loss",
            "На каком товаре я больше всего потерял в прошлом месяце?",
            best(lambda product: -net_profit(month.products[product.nm_id]), 1),
        ),
        Question(
            "Unanswered",
            "Сколько отзывов и вопросов ждут ответа?",
            {
                "reviews": sum(each.waiting for each in world.reviews.values()),
                "questions": sum(each.waiting for each in world.questions.values()),
            },
        ),
        Question(
            "Why sales fell",
            "Почему упали продажи за последние две недели?",
            _named([world.planted.out_of_stock, world.planted.paused_product, world.planted.defective]),
        ),
        Question(
            "Dead stock",
            "Какие товары лежат на складе без единого заказа за последние 30 дней?",
            _named(each for each in ranked if each.stock and not last_30.products[each.nm_id].ordered),
        ),
    ]


def _within(day: date, today: date, days: int) -> bool:
    return 1 <= (today - day).days <= days


def _named(products: Iterable[Product]) -> dict[str, Fact]:
    return {f"{each.nm_id} {each.title}": (str(each.nm_id), each.vendor_code) for each in products}
