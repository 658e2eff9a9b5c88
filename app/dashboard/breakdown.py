"""A figure opened up: its definition, and the rows that it is made of."""

from collections.abc import Iterator
from datetime import date
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from app.books.figures import FIGURES, PROFIT_LINES, Activity, Figures
from app.books.forecast import pace_period
from app.books.pnl import IN_ROUBLES, orders_and_capital, pnl
from app.books.product_state import ProductState, rates_period
from app.books.products import of_product
from app.books.profit_change import CAUSE_MEANINGS, CAUSES
from app.books.query import Books
from app.core.clock import ONE_DAY, days_between, today
from app.core.errors import NotFound
from app.core.language import Text, tr
from app.dashboard.cache import cached
from app.dashboard.money import change_in_profit
from app.dashboard.products import (
    REVIEWS_WAIT,
    cabinet_of,
    card_days_of,
    cards_by_sku,
    outlooks,
    product_row,
    rest_of,
    unanswered_sql,
)
from app.dashboard.selection import (
    BreakdownRow,
    Explanation,
    Group,
    OfFigure,
    Selection,
    Span,
    Trust,
    Unit,
    Values,
    by_product,
    reported_days,
    span_of,
    stock_span,
    totals_of,
    trust_in,
    trust_in_state,
    values_of,
)
from app.recipes.report_notes import marketplace_title

# A figure of the profit and loss statement, by product or by one product's days.

_OF_ACTIVITY = {"order_sum": "orders", "buyout": "orders", "capital": "stocks"}


class BreakdownPart(BaseModel):
    key: str | date | None = Field(description="A sku, or a day of one product. Null for what is shop-wide.")
    title: str | None
    value: float | None


class ReportLine(BaseModel):
    marketplace: str
    report: str | None
    since: date
    until: date
    detail: str | None
    amount: float = Field(description="Plus is to the seller.")


class Breakdown(BaseModel):
    span: Span
    totals: Values
    parts: list[BreakdownPart]
    reports: list[ReportLine]
    trust: Trust


def breakdown(books: Books, chosen: OfFigure) -> Breakdown:
    name, sku = chosen.figure, chosen.sku
    if name not in FIGURES or (name in Activity._fields and name not in _OF_ACTIVITY):
        raise _no_such_figure()
    span = span_of(books, chosen)
    span = stock_span(books, span) if name == "capital" else span
    if sku:
        statement = pnl(books, span.since, span.until, "day", product=sku)
    else:
        statement = cached(books.shop, chosen.marketplace, by_product, span)
    if name not in _OF_ACTIVITY:
        rows = statement.rows if reported_days(books, span) else []
        parts = [BreakdownPart(key=row.key, title=row.title, value=getattr(row, name)) for row in rows]
    else:
        _, found = orders_and_capital(books, statement.of)
        titles = dict(books.execute("SELECT sku, title FROM books.products").fetchall())
        parts = [BreakdownPart(key=key, title=titles.get(key), value=getattr(row, name)) for key, row in found.items()]
    totals = totals_of(books, chosen, span, values_of(statement.total))
    # A row's unknown is worth showing where it makes the total unknown.
    parts = [part for part in parts if part.value or (part.value is None and totals[name] is None and part.key)]
    if sku:
        parts.sort(key=lambda part: str(part.key), reverse=True)
    else:
        parts.sort(key=lambda part: (part.value is not None, -abs(part.value or 0)))
    return Breakdown(
        span=span,
        totals=totals,
        parts=parts,
        reports=_report_lines(books, span, sku, FIGURES[name].kinds),
        trust=trust_in(books, [_OF_ACTIVITY.get(name, "money")], span),
    )


def _no_such_figure() -> NotFound:
    return NotFound("Такого показателя нет.", "There is no such figure.")


def _report_lines(books: Books, span: Span, sku: str | None, kinds: tuple[str, ...]) -> list[ReportLine]:
    if not kinds:
        return []
    found = books.rows(
        f"""
        SELECT marketplace, report, min(day) AS since, max(day) AS until, detail, sum(amount) AS amount
        FROM {books.stored("money", span.since, span.until)}
        WHERE day BETWEEN $since AND $until AND list_contains($kinds, kind) AND {IN_ROUBLES}
            AND {of_product(books, sku)}
        GROUP BY ALL HAVING sum(amount) <> 0 ORDER BY until DESC, marketplace, report, detail
        """,
        since=span.since,
        until=span.until,
        kinds=list(kinds),
    )
    return [ReportLine(**each | {"marketplace": marketplace_title(each["marketplace"])}) for each in found]


# Any other figure, as titled groups of rows.


class OfCause(Selection, frozen=True):
    cause: str | None = None
    """Without one, the whole change."""


def explain_cause(books: Books, chosen: OfCause) -> Explanation:
    """A cause by product, or the change by cause: the shop's, or with `sku` one product's."""
    span, cause = span_of(books, chosen), chosen.cause
    if cause is not None and cause not in CAUSES:
        raise _no_such_figure()
    change, earlier = change_in_profit(books, chosen, span), span.earlier()
    whose = next((each for each in change.products if each.sku == chosen.sku), None) if chosen.sku else change.total
    if whose is None:
        raise NotFound("Прибыль этого товара не с чем сравнить.", "This product's profit cannot be compared.")
    if cause:
        shop_wide = tr("Общее по магазину", "Shop-wide")
        rows = [
            BreakdownRow(title=each.title or shop_wide, note=each.sku or "", sku=each.sku, value=each.causes[cause])
            for each in change.products
        ]
    else:
        rows = [BreakdownRow(title=str(CAUSES[name]), value=amount) for name, amount in whose.causes.items()]
    rows = sorted((row for row in rows if row.value), key=lambda row: -abs(row.value or 0))
    groups = [Group(title=tr("Товар", "Product") if cause else tr("Причина", "Cause"), rows=rows)]
    if not cause:
        profits = [
            BreakdownRow(span=days, value=profit, opens=OfFigure(**dict(days), sku=chosen.sku))
            for days, profit in ((earlier, whose.before), (span, whose.after))
        ]
        groups.insert(0, Group(title=str(FIGURES["profit"].title), rows=profits))
    whole = tr("Прибыль за эти дни минус прибыль за прошлый период", "This period's profit less the last one's")
    return Explanation(
        title=str(CAUSES[cause]) if cause else tr("Изменение прибыли", "The change in profit"),
        meaning=str(CAUSE_MEANINGS[cause]) if cause else whole,
        value=whose.causes[cause] if cause else whose.after - whose.before,
        about=whose.title or "",
        span=span,
        groups=groups,
        trust=trust_in(books, ["money"], Span(since=earlier.since, until=span.until)),
    )


def explain_left_out(books: Books, chosen: Selection) -> Explanation:
    span = span_of(books, chosen)
    unknown = sorted(change_in_profit(books, chosen, span).unknown, key=lambda row: -row.sales)
    rows = [BreakdownRow(title=row.title or "", note=row.key, sku=row.key, value=row.sales) for row in unknown]
    return Explanation(
        title=tr("Товары без себестоимости", "Products with no cost"),
        meaning=tr(
            "Их прибыль в одном из двух периодов неизвестна, поэтому в сравнение они не вошли",
            "Their profit in one of the two periods is unknown, so they are not compared",
        ),
        value=len(rows),
        unit="units",
        span=span,
        groups=[
            Group(title=tr("Реализация в последнем периоде с продажами", "Sales in their latest period"), rows=rows)
        ],
        trust=trust_in(books, ["money"], Span(since=span.earlier().since, until=span.until)),
    )


def explain_shop_wide(books: Books, chosen: Selection) -> Explanation:
    span = span_of(books, chosen)
    found = [row for row in cached(books.shop, chosen.marketplace, by_product, span).rows if row.key is None]
    rows = [
        BreakdownRow(title=str(FIGURES[name].title), value=sign * amount)
        for row in found
        for name, sign in PROFIT_LINES.items()
        if (amount := getattr(row, name))
    ]
    return Explanation(
        title=tr("Общие суммы магазина", "Shop-wide amounts"),
        meaning=tr(
            "Часть чистой прибыли, которую ни отчёты, ни вы не отнесли к товару",
            "The part of the net profit that neither the reports nor you gave to a product",
        ),
        value=found[0].profit if found else 0,
        span=span,
        groups=[Group(title=tr("Статья", "Line"), rows=rows)],
        trust=trust_in(books, ["money"], span),
    )


def explain_unanswered(books: Books) -> Explanation:
    found = books.rows(f"""
        SELECT sku, coalesce(any_value(title), sku, '—') AS title, count(*) AS value
        FROM ({unanswered_sql(books)}) LEFT JOIN books.products USING (sku) GROUP BY sku ORDER BY value DESC, sku
    """)
    rows = [BreakdownRow(**each, unit="units") for each in found]
    span = Span(since=today() - REVIEWS_WAIT, until=today())
    return Explanation(
        title=tr("Отзывы и вопросы без ответа", "Unanswered reviews"),
        meaning=tr("Написаны за эти дни и ждут ответа продавца", "Written on these days, and waiting for a reply"),
        value=sum(each["value"] for each in found),
        unit="units",
        span=span,
        groups=[Group(title=tr("Товар", "Product"), rows=rows)],
        trust=trust_in(books, ["reviews"], span),
    )


# A product's or a card's figures as of today.


class StateFigure(NamedTuple):
    title: Text
    meaning: Text
    unit: Unit = "rub"
    lines: tuple[str, ...] = ()
    """Those of the statement that its rate comes from."""


def _per_unit(name: str) -> StateFigure:
    meaning = Text(
        "Расход за последние четыре полные недели ÷ проданные за них штуки",
        "The last four whole weeks' charge over the units sold in them",
    )
    return StateFigure(FIGURES[name].title, meaning, lines=(name, "units"))


_STATE_FIGURES = {
    "stock": StateFigure(
        Text("Остаток, шт.", "Stock, units"),
        Text("В продаже на всех складах, без товаров в пути", "On sale in all warehouses, without goods on the way"),
        "units",
    ),
    "on_the_way": StateFigure(
        Text("В пути от поставщика, шт.", "On the way from the supplier, units"),
        Text(
            "Открытые закупки, срок которых не прошёл. Между карточками товара делятся по заказам в день",
            "Open purchases that are not late. A product's cards share them by their orders a day",
        ),
        "units",
    ),
    "late_units": StateFigure(
        Text("Опаздывает от поставщика, шт.", "Late from the supplier, units"),
        Text(
            "Открытые закупки, срок которых прошёл. Между карточками товара делятся по заказам в день",
            "Open purchases that are overdue. A product's cards share them by their orders a day",
        ),
        "units",
    ),
    "pace": StateFigure(
        Text("Заказов в день", "Orders a day"),
        Text(
            "Среднее за последние 28 дней, по дням в наличии. Свежие дни весят больше; учтён сезон всего магазина",
            "The mean over the last 28 days, of those in stock. Recent days weigh more, and the shop's season counts",
        ),
        "tenths",
    ),
    "cover_days": StateFigure(
        Text("Хватит на, дней", "Cover, days"), Text("Остаток ÷ заказы в день", "Stock over orders a day"), "units"
    ),
    "forecast": StateFigure(
        Text("Прогноз заказов", "Forecast of orders"),
        Text(
            "По заказам последних 28 дней, если товар будет в наличии. «До» хватит в 9 случаях из 10",
            "From the last 28 days' orders, if it stays in stock. 'Up to' is enough in 9 cases out of 10",
        ),
        "units",
    ),
    "price": StateFigure(
        Text("Цена", "Price"),
        Text(
            "После скидки продавца, до скидки маркетплейса; у самого дешёвого размера",
            "After the seller's discount and before the marketplace's; the cheapest size's",
        ),
    ),
    "cost": StateFigure(
        FIGURES["cost"].title,
        Text(
            "Одной штуки сегодня, по вашим данным или текущей партии; у самого дорогого размера",
            "Of one unit today, as you gave it or by the batch on sale; the dearest size's",
        ),
    ),
    "fees": StateFigure(
        CAUSES["commission"],
        Text(
            "Цена × их доля в реализации за последние четыре полные недели",
            "The price times their share of sales over the last four whole weeks",
        ),
        lines=("commission", "acquiring", "sales"),
    ),
    **{name: _per_unit(name) for name in ("logistics", "storage", "ads")},
    "rest": StateFigure(
        Text("Налоги и прочее", "Taxes and the rest"),
        Text(
            "НДС и налог с сегодняшней цены, а также приёмка, штрафы, прочие удержания и свои расходы на штуку",
            "VAT and tax on today's price, and a unit's acceptance, fines, other charges and own expenses",
        ),
        lines=("vat", "tax", "acceptance", "fines", "other", "own_expenses", "units"),
    ),
    "unit_profit": StateFigure(
        Text("Прибыль с единицы", "Profit on a unit"),
        Text(
            "Сегодняшняя цена минус расходы на штуку, без общих расходов магазина",
            "Today's price less a unit's costs, before shop-wide ones",
        ),
    ),
    "margin": StateFigure(
        Text("Маржа", "Margin"), Text("Прибыль с единицы ÷ цена", "The profit on a unit over its price"), "percent"
    ),
    "break_even": StateFigure(
        Text("Цена без убытка", "Break-even price"),
        Text(
            "Цена, при которой прибыль с единицы равна нулю. Комиссия и налог меняются вместе с ценой",
            "The price at which a unit earns nothing. Commission and tax move with the price",
        ),
    ),
}
_OF_PRODUCT = ("stock", "pace", "cover_days")
_UNIT_COSTS = ("cost", "fees", "logistics", "storage", "ads", "rest")


class OfState(BaseModel, frozen=True):
    figure: str
    sku: str
    marketplace: str | None = None
    connection: str | None = Field(None, description="With `listing`, one card. Otherwise the product's together.")
    listing: str | None = None
    days: Literal["7", "14", "28"] = Field("28", description="Of a forecast.")


def explain_state(books: Books, chosen: OfState) -> Explanation:
    name, cards = chosen.figure, cards_by_sku(books, chosen.marketplace).get(chosen.sku, [])
    if chosen.listing:
        cards = [card for card in cards if (card.connection, card.listing) == (chosen.connection, chosen.listing)]
    if not cards or name not in (_STATE_FIGURES if chosen.listing else _OF_PRODUCT):
        raise _no_such_figure()
    figure, card, trust = _STATE_FIGURES[name], cards[0], trust_in_state(books)
    if name in _OF_PRODUCT:
        value = getattr(product_row(chosen.sku, card.title, cards), name)
        groups = [_stock_rows(books, cards)] if name != "pace" else []
        groups += [_order_rows(books, each) for each in cards if name != "stock"]
        if name != "stock":
            paces = [BreakdownRow(title=cabinet_of(books, each), value=each.pace, unit="tenths") for each in cards]
            groups.insert(0, Group(title=str(_STATE_FIGURES["pace"].title), rows=paces))
    elif name in ("on_the_way", "late_units"):
        sharing = cards_by_sku(books, chosen.marketplace)[chosen.sku]
        rows = [
            BreakdownRow(title=cabinet_of(books, each), note=each.listing, value=getattr(each, name), unit="units")
            for each in sharing
        ]
        value, groups = getattr(card, name), [Group(title=tr("Все карточки товара", "All of its cards"), rows=rows)]
    elif name == "forecast":
        forecasts = cached(books.shop, chosen.marketplace, outlooks)[card.connection, card.listing]
        days, value, p90 = next(each for each in forecasts if each[0] == int(chosen.days))
        levels = ((tr("Скорее всего", "Most likely"), value), (tr("До", "Up to"), p90))
        rows = [BreakdownRow(title=title, value=units, unit="units") for title, units in levels]
        groups = [Group(title=tr(f"За {days} дней", f"In {days} days"), rows=rows), _order_rows(books, card)]
    else:
        value, groups = _of_card(card, name), list(_unit_rows(books, card, name))
        if name not in ("price", "cost"):
            since, until = rates_period()
            trust = trust_in(books, ["money"], Span(since=since, until=until))
    return Explanation(
        title=str(figure.title),
        meaning=str(figure.meaning),
        value=value,
        unit="number" if name == "price" and card.currency != "RUB" else figure.unit,
        about=f"{card.title}, {cabinet_of(books, card)}" if chosen.listing else card.title,
        groups=groups,
        trust=trust,
    )


def _of_card(card: ProductState, name: str) -> float | None:
    value = rest_of(card) if name == "rest" else getattr(card, name)
    return None if value is None else float(value)


def _stock_rows(books: Books, cards: list[ProductState]) -> Group:
    query = f"""
        SELECT coalesce(warehouse, '—'), sum(units) AS units FROM {books.latest("stocks")}
        WHERE connection = $connection AND listing = $listing GROUP BY ALL HAVING sum(units) <> 0 ORDER BY 2 DESC, 1
    """
    rows = [
        BreakdownRow(title=warehouse, note=cabinet_of(books, card), value=units, unit="units")
        for card in cards
        for warehouse, units in books.execute(query, connection=card.connection, listing=card.listing).fetchall()
    ]
    return Group(title=tr("Склад", "Warehouse"), rows=rows)


def _order_rows(books: Books, card: ProductState) -> Group:
    span = Span(since=pace_period()[0], until=today() - ONE_DAY)
    orders, stocks = (card_days_of(books, card, table, "sum(units)", span, 0) for table in ("orders", "stocks"))
    out = tr("не было в наличии", "out of stock")
    rows = [
        BreakdownRow(
            span=Span(since=day, until=day), note=out if units == stock == 0 else "", value=units, unit="units"
        )
        for day, units, stock in zip(days_between(span.since, span.until), orders, stocks, strict=True)
    ]
    return Group(title=f"{tr('Заказы', 'Orders')}: {cabinet_of(books, card)}", rows=rows[::-1])


def _unit_rows(books: Books, card: ProductState, name: str) -> Iterator[Group]:
    if name == "price":
        span, unit = Span(since=pace_period()[0], until=today()), "rub" if card.currency == "RUB" else "number"
        prices = card_days_of(books, card, "prices", "min(price)", span, None)
        days = zip(days_between(span.since, span.until), prices, strict=True)
        rows = [BreakdownRow(span=Span(since=day, until=day), value=price, unit=unit) for day, price in days if price]
        yield Group(title=tr("День", "Day"), rows=rows[::-1])
    elif name == "cost":
        query = "SELECT first_day, variant, cost FROM books.cost_spans WHERE listing = $listing ORDER BY 1 DESC, 2"
        always = tr("Всегда", "Always")
        rows = [
            BreakdownRow(
                title=always if day == date.min else tr(f"С {day:%d.%m.%Y}", f"From {day}"), note=size or "", value=cost
            )
            for day, size, cost in books.execute(query, listing=card.listing).fetchall()
        ]
        yield Group(title=tr("Действует", "In force"), rows=rows)
    elif lines := _STATE_FIGURES[name].lines:
        yield from _rate_rows(books, card, lines)
    else:
        rows = [
            BreakdownRow(
                title=str(_STATE_FIGURES[each].title), value=value and (-value if each in _UNIT_COSTS else value)
            )
            for each in ("price", *_UNIT_COSTS, "unit_profit")
            for value in [_of_card(card, each)]
        ]
        yield Group(title=tr("На одну штуку", "For one unit"), rows=rows)


def _rate_rows(books: Books, card: ProductState, lines: tuple[str, ...]) -> Iterator[Group]:
    """The product's own four weeks and, if it sold too little, those that it borrows from."""
    since, until = rates_period()
    span = Span(since=since, until=until)

    def group(title: str, row: Figures, *, sku: str | None = None, can_open: bool = True) -> Group:
        rows = [
            BreakdownRow(
                title=str(FIGURES[name].title),
                span=span,
                value=getattr(row, name),
                unit=FIGURES[name].unit,
                opens=OfFigure(**dict(span), figure=name, marketplace=card.marketplace, sku=sku) if can_open else None,
            )
            for name in lines
        ]
        return Group(title=title, rows=rows)

    statement = cached(books.shop, card.marketplace, by_product, span)
    for row in (row for row in statement.rows if row.key == card.sku):
        yield group(tr("Этот товар", "This product"), row, sku=card.sku)
    if card.basis == "shop":
        yield group(tr("Продаж мало, поэтому и весь магазин", "Too few sales, so the shop's too"), statement.total)
    if card.basis == "subject":
        query = "SELECT subject FROM books.price_now WHERE connection = $connection AND listing = $listing"
        [(subject,)] = books.execute(query, connection=card.connection, listing=card.listing).fetchall()
        title = tr(f"Продаж мало, поэтому и предмет «{subject}»", f"Too few sales, so those of '{subject}' too")
        for row in cached(books.shop, card.marketplace, _by_subject, span):
            if row.key == subject:
                yield group(title, row, can_open=False)


def _by_subject(books: Books, span: Span) -> list[Figures]:
    return pnl(books, span.since, span.until, "subject").rows
