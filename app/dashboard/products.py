"""Every product in a table, what needs the owner's attention, and one product's cards and days."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from decimal import Decimal
from itertools import repeat
from typing import Literal

from pydantic import BaseModel, Field

from app.books.changes import EFFECT_DAYS, ProductChange
from app.books.effects import measured_changes
from app.books.forecast import demand
from app.books.pnl import last_reported
from app.books.product_state import RUNNING_OUT_DAYS, ProductState, product_states
from app.books.query import Books
from app.core.clock import ONE_DAY, days_between, today
from app.core.errors import NotFound
from app.core.language import number, tr
from app.dashboard.cache import cached
from app.dashboard.overview import Series, daily
from app.dashboard.selection import (
    BreakdownRow,
    Explanation,
    Group,
    Selection,
    Span,
    Trust,
    Unit,
    by_product,
    products_of,
    reported_days,
    span_of,
    trust_in,
    trust_in_state,
)
from app.recipes.report_notes import marketplace_title
from app.tables.engine import literal

Flag = Literal["blocked", "out_of_stock", "runs_out", "losing", "defects", "no_cost", "idle"]
_HORIZONS = (7, 14, 28)
REVIEWS_WAIT = timedelta(days=30)


class ProductRow(BaseModel):
    sku: str
    title: str
    flags: dict[Flag, str] = Field(description="With where each holds, unless that is on all of its cards.")
    stock: int | None
    pace: float | None
    cover_days: float | None
    sales: float | None = None
    profit: float | None = None
    margin: float | None = None
    drr: float | None = None


class ProductTable(BaseModel):
    span: Span
    rows: list[ProductRow]
    shop_wide: float | None = Field(description="The part of the profit that is no product's.")
    profit: float | None
    trust: Trust


class Attention(BaseModel):
    products: dict[Flag, int]
    unanswered: int = Field(description="The last 30 days' reviews and questions that need a reply.")
    trust: Trust


class Outlook(BaseModel):
    days: int
    median: int
    p90: int


class CardStateView(BaseModel):
    """The fields are those of `books.product_state`."""

    cabinet: str
    connection: str
    listing: str
    flags: list[Flag]
    status_reason: str | None
    stock: int | None
    on_the_way: int
    late_units: int
    pace: float | None
    cover_days: float | None
    currency: str | None
    price: float | None
    cost: float | None
    fees: float | None
    logistics: float | None
    storage: float | None
    ads: float | None
    rest: float | None
    unit_profit: float | None
    margin: float | None
    break_even: float | None
    basis: str | None
    price_changed: date | None
    price_changed_by: str | None
    forecast: list[Outlook]
    prices: Series
    stocks: Series


class ProductDetails(BaseModel):
    row: ProductRow
    cards: list[CardStateView]
    series: dict[str, Series]
    card_days: list[date] = Field(description="Of the cards' prices and stocks. The latest period's run on to today.")
    trust: Trust


def flags_of(card: ProductState) -> list[Flag]:
    is_on_sale, in_stock = card.status == "active", bool(card.stock)
    holds: dict[Flag, object] = {
        "blocked": card.blocked,
        "out_of_stock": is_on_sale and card.out_of_stock and card.pace,
        "runs_out": is_on_sale and in_stock and card.cover_days is not None and card.cover_days < RUNNING_OUT_DAYS,
        "losing": is_on_sale and card.unit_profit is not None and card.unit_profit < 0,
        "defects": card.has_defects,
        "no_cost": card.cost is None and card.currency == "RUB" and (in_stock or card.orders),
        "idle": is_on_sale and in_stock and card.pace == 0,
    }
    return [flag for flag, held in holds.items() if held]


def _states_by_sku(books: Books) -> dict[str, list[ProductState]]:
    found = defaultdict(list)
    for card in product_states(books):
        found[card.sku].append(card)
    return dict(found)


def cards_by_sku(books: Books, marketplace: str | None) -> dict[str, list[ProductState]]:
    return cached(books.shop, marketplace, _states_by_sku)


def outlooks(books: Books) -> dict[tuple[str, str], list[tuple[int, int, int]]]:
    """For each card and horizon: the days, the median of its orders, and what is enough in 9 cases out of 10."""
    found = demand(books)
    horizons = [
        zip(repeat(days), *(found.forecast.quantile(level, days).astype(int).tolist() for level in (0.5, 0.9)))
        for days in _HORIZONS
    ]
    return {card: rows for card, *rows in zip(found.listings, *horizons, strict=True)}


def cabinet_of(books: Books, card: ProductState) -> str:
    return ", ".join(filter(None, [marketplace_title(card.marketplace), books.cabinets.get(card.connection)]))


def rest_of(card: ProductState) -> Decimal | None:
    """Taxes and the other charges on a unit."""
    if card.price is None or card.unit_profit is None:
        return None
    return card.price - sum(
        filter(None, (card.cost, card.fees, card.logistics, card.storage, card.ads, card.unit_profit))
    )


def _flags_with_places(cards: list[ProductState]) -> dict[Flag, str]:
    """Otherwise a product that sells well on one marketplace would read as having no orders."""
    flagged: dict[Flag, list[str]] = {}
    for card in cards:
        for flag in flags_of(card):
            flagged.setdefault(flag, []).append(card.marketplace)

    def place(some: list[str]) -> str:
        if len(some) == len(cards):
            return ""
        if some == [card.marketplace for card in cards if card.marketplace == some[0]]:
            return marketplace_title(some[0])
        return tr(f"{len(some)} из {len(cards)} карточек", f"{len(some)} of {len(cards)} cards")

    return {flag: place(some) for flag, some in flagged.items()}


def product_row(sku: str, title: str, cards: list[ProductState], **money: Decimal | float | None) -> ProductRow:
    """A product's stock and pace are those of its cards together, and it has the flags of each."""
    stocks = [card.stock - card.repeated_stock for card in cards if card.stock is not None]
    paces = [card.pace for card in cards if card.pace is not None]
    stock, pace = sum(stocks) if stocks else None, sum(paces) if paces else None
    return ProductRow(
        sku=sku,
        title=title,
        flags=_flags_with_places(cards),
        stock=stock,
        pace=pace,
        cover_days=round(stock / pace, 1) if stock is not None and pace else None,
        **money,
    )


def product_table(books: Books, chosen: Selection) -> ProductTable:
    span = span_of(books, chosen)
    statement, is_known = cached(books.shop, chosen.marketplace, by_product, span), bool(reported_days(books, span))
    earned, cards, rows = {row.key: row for row in statement.rows}, cards_by_sku(books, chosen.marketplace), []
    for sku in dict.fromkeys([*(str(key) for key in earned if key is not None), *cards]):
        figures, own = earned.get(sku), cards.get(sku, [])
        if not figures and all(card.status == "archived" for card in own):
            continue
        if figures:
            money = {"sales": figures.sales, "profit": figures.profit, "margin": figures.margin, "drr": figures.drr}
        else:
            money = {"sales": 0, "profit": None if statement.unread else 0}
        title = figures.title or sku if figures else own[0].title
        rows.append(product_row(sku, title, own, **money if is_known else {}))
    return ProductTable(
        span=span,
        rows=rows,
        shop_wide=earned[None].profit if None in earned else 0,
        profit=statement.total.profit,
        trust=trust_in(books, ["money"], span),
    )


def unanswered_sql(books: Books) -> str:
    since = literal(today() - REVIEWS_WAIT)
    return f"FROM books.reviews WHERE needs_reply AND day >= {since} AND {books.connected_sql}"


def attention(books: Books, marketplace: str | None) -> Attention:
    flagged = (
        {flag for card in cards for flag in flags_of(card)} for cards in cards_by_sku(books, marketplace).values()
    )
    counts = Counter(flag for flags in flagged for flag in flags)
    [(unanswered,)] = books.execute(f"SELECT count(*) FROM ({unanswered_sql(books)})").fetchall()
    return Attention(products=counts, unanswered=unanswered, trust=trust_in_state(books))


def product_details(books: Books, chosen: Selection) -> ProductDetails:
    span, sku = span_of(books, chosen), chosen.sku or ""
    if not sku:
        raise NotFound("Товар не указан.", "No product is named.")
    cards = cards_by_sku(books, chosen.marketplace).get(sku, [])
    series = {
        "orders": daily(books, "orders", "sum(units)", span, sku),
        "ads": daily(books, "ads", "sum(spend)", span, sku),
        "good_reviews": daily(books, "reviews", "count(*) FILTER (rating > 3)", span, sku),
        "bad_reviews": daily(books, "reviews", "count(*) FILTER (rating <= 3)", span, sku),
    }
    to_date = Span(since=span.since, until=today()) if span.until >= last_reported(books) else span
    forecasts = cached(books.shop, chosen.marketplace, outlooks)
    views = [
        CardStateView(
            **card._asdict(),
            cabinet=cabinet_of(books, card),
            flags=flags_of(card),
            rest=rest_of(card),
            forecast=[
                Outlook(days=days, median=median, p90=p90)
                for days, median, p90 in forecasts.get((card.connection, card.listing), [])
                if card.pace
            ],
            prices=card_days_of(books, card, "prices", "min(price)", to_date, None),
            stocks=card_days_of(books, card, "stocks", "sum(units)", to_date, 0),
        )
        for card in cards
    ]
    row = product_row(sku, cards[0].title if cards else sku, cards)
    days = days_between(to_date.since, to_date.until)
    return ProductDetails(row=row, cards=views, series=series, card_days=days, trust=trust_in_state(books))


def card_days_of(books: Books, card: ProductState, table: str, value: str, span: Span, no_rows: float | None) -> Series:
    """Cabinets keep these from different days on, so they are not added up."""
    found = books.execute(
        f"""SELECT day, ({value})::DOUBLE FROM {books.stored(table, span.since, span.until)}
        WHERE connection = $connection AND listing = $listing AND day BETWEEN $since AND $until GROUP BY day""",
        connection=card.connection,
        listing=card.listing,
        since=span.since,
        until=span.until,
    )
    values = dict(found.fetchall())
    coverage = [
        each for each in books.coverage(table, span.since, span.until) if each.holding.connection == card.connection
    ]
    held = {day for each in coverage for day in each.held}
    return [values.get(day, no_rows if day in held else None) for day in days_between(span.since, span.until)]


class OfEffect(BaseModel, frozen=True):
    change: str
    figure: Literal["orders", "profit"]


def explain_effect(books: Books, chosen: OfEffect) -> Explanation:
    """What a past change did to the orders or the profit of all of its cards."""
    if (change := next((each for each in measured_changes(books) if each.id == chosen.change), None)) is None:
        raise NotFound("Этого изменения больше нет. Обновите страницу.", "This change is gone. Reload the page.")
    is_of_orders, effect = chosen.figure == "orders", getattr(change, chosen.figure)
    unit: Unit = "units" if is_of_orders else "estimate"
    span, groups = Span(since=change.day + ONE_DAY, until=change.last_day), []
    if found := effect and not effect.shortage and effect.estimate:
        figures: list[tuple[str, float, Unit]] = [
            (tr("Получилось", "What happened"), found.actual, unit),
            (tr("Было бы без изменения", "Expected with no change"), found.expected, unit),
            (tr("Разница, не меньше", "The difference, at least"), found.low, unit),
            (tr("Разница, не больше", "The difference, at most"), found.high, unit),
            (tr("Измерено товаров", "Products measured"), found.products, "units"),
            (tr("Похожих товаров для сравнения", "Similar products compared with"), found.controls, "units"),
        ]
        rows = [BreakdownRow(title=title, value=value, unit=unit) for title, value, unit in figures]
        groups.append(Group(title=tr("За дни, когда товары были в продаже", "Over their days on sale"), rows=rows))
    groups.append(
        Group(title=tr("Заказы за эти дни, шт.", "Units ordered on these days"), rows=_orders_after(books, change))
    )
    compared = tr(
        "в сравнении с похожими товарами, которые не менялись. Границы верны примерно в 9 случаях из 10",
        "against how similar unchanged products did on the same days. The bounds hold in about 9 cases out of 10",
    )
    orders = tr("Заказы изменённых товаров", "The changed products' orders")
    profit = tr(
        "Прибыль с заказов изменённых товаров, с рекламой и без хранения,",
        "The profit on the changed products' orders, with ads and without storage,",
    )
    return Explanation(
        title=tr("Что стало с заказами", "Effect on orders")
        if is_of_orders
        else tr("Что стало с прибылью", "Effect on profit"),
        meaning=f"{orders if is_of_orders else profit} {compared}",
        value=found.change if found else None,
        unit=unit,
        span=span,
        groups=groups,
        trust=trust_in(books, ["orders"], Span(since=change.day - timedelta(EFFECT_DAYS), until=span.until)),
    )


def _orders_after(books: Books, change: ProductChange) -> list[BreakdownRow]:
    """Each card's, beside those of as many days before the change."""
    since = change.day - timedelta(EFFECT_DAYS)
    found = books.execute(
        f"""SELECT listing, sum(if(day < $day, units, 0)), sum(if(day > $day, units, 0))
        FROM {books.stored("orders", since, change.last_day)}
        WHERE connection = $connection AND day BETWEEN $since AND $until GROUP BY listing""",
        connection=change.connection,
        day=change.day,
        since=since,
        until=change.last_day,
    )
    ordered, rows = {listing: units for listing, *units in found.fetchall()}, []
    for (_, listing), (sku, title) in products_of(books, [(change.connection, each) for each in change.cards]).items():
        before, after = ordered.get(listing, (0, 0))
        note = tr(f"за {EFFECT_DAYS} дней до: {number(before)}", f"in the {EFFECT_DAYS} days before: {number(before)}")
        rows.append(BreakdownRow(title=title, note=note, sku=sku, value=after, unit="units"))
    return sorted(rows, key=lambda row: -(row.value or 0))
