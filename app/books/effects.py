"""Measuring what each change did, once and from the books alone, and giving it in words and as `books.effects`.

A day's profit is that of the orders placed on it, since a marketplace's reports come too late and date a sale by its
delivery.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any

import numpy as np

from app.books.actions import place_name
from app.books.changes import EFFECT_DAYS, Kind, ProductChange, new_changes
from app.books.effect_size import DAYS_BEFORE, EffectVerdict, MeasuredEffect, Shortage, measure_effect
from app.books.forecast import PACE_DAYS, Floats, Mask, OrderHistory, order_history
from app.books.query import Books, Derived
from app.books.schema import COUNT, ORIGIN, BookTable, Column
from app.books.tax import TaxPlan
from app.core.clock import days_between, today
from app.core.language import Text, number, plural
from app.gateway.connections import is_marketplace
from app.packs.values import one_line
from app.store.own_data import change_records, list_records
from app.store.shops import list_connections
from app.tables.engine import literal

_LOOKBACK_DAYS = 60
"""An older change is not measured any more."""
_MEANT_TO_SELL_LESS = {"price_up", "promotion_out", "ads_down", "ads_setup"}


def effects_period() -> tuple[date, date]:
    return today() - timedelta(_LOOKBACK_DAYS + PACE_DAYS), today()


def measured_changes(of: Books) -> list[ProductChange]:
    """All of the shop's, newest first, after measuring those whose day has come."""
    since = today() - timedelta(_LOOKBACK_DAYS)
    # Not the caller's, whose filter would hide other cabinets and whose coverage is of what it asked for.
    with Books(of.shop, of.derived) as books:
        stored = list_records(books.shop, ProductChange)
        changes = [*stored.values(), *new_changes(books, since, stored.values())]
        due = [each for each in changes if each.day >= since and _can_be_measured(books, each)]
        sales = _Sales(books, changes, min((each.day for each in due), default=since) - timedelta(DAYS_BEFORE))
        fresh = {each.id: sales.measure(each) for each in due}
    # Another repricer makes a change a day to every card, and none of those says anything.
    useless = [key for key, each in stored.items() if each.day < since and is_passing(each)]
    if news := {key: each for key, each in fresh.items() if each != stored.get(key)} | dict.fromkeys(useless):
        change_records(of.shop, ProductChange, news)
    found = [fresh.get(each.id, each) for each in changes]
    return sorted(found, key=lambda each: (-each.day.toordinal(), each.pack_id or "", each.connection, each.kinds))


def is_passing(change: ProductChange) -> bool:
    """A price in the cabinet that did not stand long enough to be judged."""
    return change.pack_id is None and change.orders is not None and change.orders.shortage is Shortage.DAYS


def has_hurt(change: ProductChange) -> bool:
    """Fewer orders are no harm where that was the point, or where they brought more profit."""
    profit = change.profit and change.profit.verdict
    if profit in (EffectVerdict.DECREASE, EffectVerdict.INCREASE):
        return profit is EffectVerdict.DECREASE
    sold_less = change.orders is not None and change.orders.verdict is EffectVerdict.DECREASE
    return sold_less and _MEANT_TO_SELL_LESS.isdisjoint(change.kinds)


def undoable_cards(change: ProductChange, changes: Iterable[ProductChange]) -> list[str]:
    """Those with a way back, less any whose same setting has been changed since."""
    later = (each for each in changes if each.connection == change.connection and each.day > change.day)
    replaced = {listing for each in later if each.areas & change.areas for listing in each.cards}
    return [
        each for each, edits in change.cards.items() if (edits or each in change.old_prices) and each not in replaced
    ]


def _can_be_measured(books: Books, change: ProductChange) -> bool:
    """Its profit may come later than its orders, when the owner gives the costs. The days stay the same."""
    if change.due > today() or change.profit or is_passing(change):
        return False
    if change.orders is None:
        return _holds(books, "orders", change)
    query = "SELECT 1 FROM books.unit_costs WHERE connection = $id AND list_contains($cards, listing) LIMIT 1"
    return _knows_costs_of_ads(books, change) and bool(books.rows(query, id=change.connection, cards=[*change.cards]))


def _holds(books: Books, table: str, change: ProductChange) -> bool:
    """Every day after the change, and those before it unless no more history is to come."""
    coverage = books.coverage(table, change.day - timedelta(EFFECT_DAYS), change.last_day)
    own = [each for each in coverage if each.holding.connection == change.connection]
    missing = (day for each in own for day in each.missing if day > change.day or not each.holding.is_backfilled)
    return bool(own) and not any(missing)


def _knows_costs_of_ads(books: Books, change: ProductChange) -> bool:
    """A change of ads cannot be judged at their average cost."""
    return "ads" not in change.areas or _holds(books, "ads", change)


class _Sales:
    """Every card's days from `since` to yesterday, read when first needed."""

    def __init__(self, books: Books, changes: list[ProductChange], since: date) -> None:
        self.books, self.changes, self.since = books, changes, since

    @cached_property
    def _history(self) -> OrderHistory:
        return order_history(self.books, self.since)

    @cached_property
    def _places(self) -> dict[tuple[str, str], int]:
        return {card: place for place, card in enumerate(self._history.listings)}

    def measure(self, change: ProductChange) -> ProductChange:
        history, days = self._history, slice((change.due - self.since).days)
        start, changed = (change.day - self.since).days + 1, self._rows(change)
        unavailable = history.unavailable[:, days].copy()
        unavailable[changed, max((change.first_day - self.since).days, 0) : start] = True
        controls = np.array([connection == change.connection for connection, _ in history.listings], dtype=bool)
        for other in self.changes:
            if other.connection != change.connection or other.id == change.id or other.first_day > change.last_day:
                continue
            rows = self._rows(other)
            if other.day >= change.day - timedelta(EFFECT_DAYS):
                controls[rows] = False
            # A card is read only between its previous change and its next one.
            both = np.intersect1d(rows, changed)
            if other.day < change.day:
                unavailable[both, : max((other.day - self.since).days + 1, 0)] = True
            else:
                unavailable[both, max((other.first_day - self.since).days, start) :] = True

        def effect(values: Floats | None = None, unknown: Mask | bool = False) -> MeasuredEffect:
            units, closed = history.units[:, days], unavailable | unknown
            return measure_effect(units, changed, start, values=values, unavailable=closed, controls=controls)

        found = {"orders": change.orders or effect()}
        if _knows_costs_of_ads(self.books, change):
            profit = self._profit(change)[:, days]
            if not np.isnan(profit[changed]).all():
                found["profit"] = effect(profit, np.isnan(profit))
        return change.model_copy(update=found)

    def _rows(self, change: ProductChange) -> np.ndarray:
        places = (self._places.get((change.connection, listing)) for listing in change.cards)
        return np.array([place for place in places if place is not None], dtype=np.intp)

    def _profit(self, change: ProductChange) -> Floats:
        """With the ads of each day where the books have them, and else at their average. NaN is unknown."""
        before_ads, usual_ads, spend = self._profit_parts
        if not _holds(self.books, "ads", change):
            return before_ads - usual_ads
        query = f"SELECT day FROM ({self.books.held_days('ads')}) WHERE connection = {literal(change.connection)}"
        held = {day for (day,) in self.books.execute(query).fetchall()}
        is_held = [day in held for day in days_between(self.since, today() - timedelta(1))]
        return np.where(is_held, before_ads - spend, np.nan)

    @cached_property
    def _profit_parts(self) -> tuple[Floats, Floats, Floats]:
        """Storage is left out, since selling a unit more does not add to it."""
        books, net = self.books, float(TaxPlan.of(self.books.shop).on(today()).net_of_taxes)
        rates = np.full((len(self._places), 3), np.nan)
        for connection, listing, *values in books.execute(f"""
            SELECT connection, listing, kept * share, (fixed - (ads + storage) * {net}) * share, ads * {net} * share
            FROM books.unit_profit JOIN (
                SELECT connection, listing, coalesce(buyout, 100) / 100 AS share FROM books.pace
            ) USING (connection, listing) WHERE fixed IS NOT NULL
        """).fetchall():
            rates[self._places[connection, listing]] = values
        kept, fixed, ads = np.split(rates, 3, axis=1)
        units = self._history.units
        return (
            self._sums("orders", "units * price") * kept - units * fixed,
            units * ads,
            self._sums("ads", "spend") * net,
        )

    def _sums(self, table: str, value: str) -> Floats:
        sums = np.zeros(self._history.units.shape)
        found = self.books.execute(f"""
            SELECT place, day - {literal(self.since)} AS step, coalesce(sum({value}), 0)::DOUBLE AS value
            FROM {self.books.stored(table)} JOIN cards USING (connection, listing)
            WHERE day >= {literal(self.since)} AND day < {literal(today())} GROUP BY ALL
        """).fetchnumpy()
        sums[found["place"], found["step"]] = found["value"]
        return sums


# In words.

KINDS: dict[Kind, Text] = {
    "price_up": Text("цена выше", "price up"),
    "price_down": Text("цена ниже", "price down"),
    "promotion_in": Text("вход в акцию", "into a promotion"),
    "promotion_out": Text("выход из акции", "out of a promotion"),
    "ads_up": Text("больше рекламы", "more ads"),
    "ads_down": Text("меньше рекламы", "less ads"),
    "ads_setup": Text("настройка рекламы", "ad settings"),
    "card": Text("правка карточки", "card edited"),
}
_SHORTAGES = {
    Shortage.DAYS: Text("нет недели в продаже без других изменений", "no week on sale without another change"),
    Shortage.CONTROLS: Text("не с чем сравнить, мало нетронутых товаров", "too few unchanged products to compare with"),
    Shortage.ORDERS: Text("мало заказов", "too few orders"),
    Shortage.PRECISION: Text("разброс слишком велик", "the interval is too wide"),
}
_NAMED = 2


@dataclass(frozen=True)
class EffectView:
    id: str
    pack_id: str | None
    """None for a change in the cabinet."""
    day: date
    title: Text
    """What was changed, and of which products."""
    orders: Text
    """Or why there is no answer yet."""
    profit: Text | None
    helped: bool
    hurt: bool
    undo: Text | None
    """What its undo takes back. Only for a change that hurt and still stands."""

    @property
    def text(self) -> Text:
        parts = [each for each in (self.orders, self.profit) if each]
        return Text(
            f"{self.title.ru}: {'; '.join(each.ru for each in parts)}",
            f"{self.title.en}: {'; '.join(each.en for each in parts)}",
        )

    @property
    def dated(self) -> Text:
        ru, en = (", в кабинете", ", in the cabinet") if self.pack_id is None else ("", "")
        return Text(f"{self.day:%d.%m.%Y}{ru}. {self.text.ru}", f"{self.day}{en}. {self.text.en}")

    @property
    def for_model(self) -> str:
        way_back = f" edit_pack can undo it, with change={self.id}." if self.undo else ""
        return f"{self.dated.en}.{' It hurt.' if self.hurt else ''}{way_back}"


def in_words(view: object) -> dict[str, Any]:
    """Its fields for JSON, with texts in the owner's language."""
    return {name: str(value) if isinstance(value, Text) else value for name, value in vars(view).items()}


def effect_views(books: Books, *, sees_money: bool, only: Callable[[ProductChange], bool] = bool) -> list[EffectView]:
    """Newest first."""
    return [view for _, view in _views(books, sees_money, only)]


def product_effects(books: Books, sku: str) -> list[dict[str, Any]]:
    """For someone with the money right."""
    cards = books.execute("SELECT connection, listing FROM books.skus WHERE sku = $sku", sku=sku).fetchall()

    def is_about(change: ProductChange) -> bool:
        return any(connection == change.connection and listing in change.cards for connection, listing in cards)

    return list(map(in_words, effect_views(books, sees_money=True, only=is_about)))


def _views(
    books: Books, sees_money: bool, only: Callable[[ProductChange], bool]
) -> Iterator[tuple[ProductChange, EffectView]]:
    changes, held = measured_changes(books), {holding.connection for holding in books.holdings}
    if not (chosen := [each for each in changes if each.connection in held and only(each)]):
        return
    query = f"SELECT connection, listing, coalesce(title, article, listing) FROM {books.stored('listings')}"
    titles = {(connection, listing): title for connection, listing, title in books.execute(query).fetchall()}
    cabinets = [each for each in list_connections(books.shop, removed=True) if is_marketplace(each)]
    places = {each.id: place_name(books.shop, each) for each in cabinets if len(cabinets) > 1}
    for change in chosen:
        names = [titles.get((change.connection, listing), listing) for listing in list(change.cards)[:_NAMED]]
        # Whether it hurt tells of its profit.
        hurt, profit = sees_money and has_hurt(change), change.profit if sees_money else None
        rose = any(each and each.verdict is EffectVerdict.INCREASE for each in (profit, change.orders))
        view = EffectView(
            id=change.id,
            pack_id=change.pack_id,
            day=change.day,
            title=_title(change, names, places.get(change.connection)),
            orders=_orders(change),
            profit=_profit(change) if sees_money else None,
            helped=sees_money and rose and not hurt,
            hurt=hurt,
            undo=_undo_words(change, len(undoable_cards(change, changes))) if hurt else None,
        )
        yield change, view


def _kinds(change: ProductChange) -> Text:
    kinds = [KINDS[each] for each in change.kinds]
    return Text(" и ".join(each.ru for each in kinds), " and ".join(each.en for each in kinds))


def _products(count: int) -> Text:
    ru = f"{number(count)} {plural(count, 'товар', 'товара', 'товаров')}"
    return Text(ru, f"{count} product{'' if count == 1 else 's'}")


def _title(change: ProductChange, names: list[str], place: str | None) -> Text:
    kinds, products, where = _kinds(change), _products(len(change.cards)), f", {place}" if place else ""
    named = one_line("; ".join(names)) + ("…" if len(change.cards) > len(names) else "")
    return Text(
        f"{kinds.ru.capitalize()}{where}, {products.ru} ({named})",
        f"{kinds.en.capitalize()}{where}, {products.en} ({named})",
    )


def _undo_words(change: ProductChange, cards: int) -> Text | None:
    kinds, products = _kinds(change), _products(cards)
    if not cards:
        return None
    if change.pack_id is None:
        return Text(f"Вернуть прежнюю цену: {products.ru}", f"Bring back the old price: {products.en}")
    return Text(f"Откатить только «{kinds.ru}»: {products.ru}", f"Undo only “{kinds.en}”: {products.en}")


def _orders(change: ProductChange) -> Text:
    if change.orders:
        return _in_words(change, change.orders, Text("заказы", "orders"), Text("шт.", "units"))
    if change.due > today():
        return Text(f"ждём до {change.due:%d.%m.%Y}", f"waiting until {change.due}")
    return Text("ждём, пока в учёте появятся заказы за эти дни", "waiting for the books to have these days' orders")


def _profit(change: ProductChange) -> Text | None:
    if change.orders is None or change.orders.estimate is None:
        return None
    if change.profit:
        return _in_words(change, change.profit, Text("прибыль", "profit"), Text("₽", "₽"))
    if "ads" in change.areas:
        return Text(
            "прибыль неизвестна: нужны себестоимость и расходы на рекламу по дням",
            "profit is unknown: it needs cost prices and each day's ad spend",
        )
    return Text(
        "прибыль неизвестна: нужны себестоимость и отчёты о продажах",
        "profit is unknown: it needs cost prices and sales reports",
    )


def _in_words(change: ProductChange, effect: MeasuredEffect, what: Text, unit: Text) -> Text:
    found = effect.estimate
    if effect.shortage or found is None:
        why = _SHORTAGES[effect.shortage or Shortage.DAYS]
        if found is None and effect is change.orders:
            return Text(f"данных мало ({why.ru})", f"too little data ({why.en})")
        return Text(f"{what.ru} — данных мало ({why.ru})", f"{what.en}: too little data ({why.en})")

    def signed(value: float, language: str) -> str:
        return ("+" if round(value) > 0 else "") + number(value, 0, language).replace("-", "−")

    ru, en = ([signed(each, language) for each in (found.change, found.low, found.high)] for language in ("ru", "en"))
    space, share = "\N{NO-BREAK SPACE}", found.relative_change
    part = Text("", "")
    if found.products < len(change.cards):
        part = Text(f", измерено у {found.products} из {len(change.cards)}", f", {found.products} of them measured")
    span = Text(f"от {ru[1]} до {ru[2]}{space}{unit.ru}{part.ru}", f"{en[1]} to {en[2]} {unit.en}{part.en}")
    if effect.verdict is EffectVerdict.NO_CHANGE:
        return Text(f"{what.ru} без заметных перемен ({span.ru})", f"{what.en} did not change notably ({span.en})")
    percent = "" if share is None else f", {signed(100 * share, 'en')}%"
    return Text(
        f"{what.ru} {ru[0]}{space}{unit.ru}{percent} за {EFFECT_DAYS} дней ({span.ru})",
        f"{what.en} {en[0]} {unit.en}{percent} in {EFFECT_DAYS} days ({span.en})",
    )


# As a table.


def _figures(name: str, effect: MeasuredEffect | None) -> dict[str, Any]:
    if effect is None:
        return {}
    figures = {part: getattr(effect.estimate, part, None) for part in ("change", "low", "high", "expected")}
    rounded = {f"{name}_{part}": value and round(value, 1) for part, value in figures.items()}
    return {f"{name}_verdict": effect.verdict, **rounded}


def _rows(books: Books) -> Iterator[dict[str, Any]]:
    marketplaces = {holding.connection: holding.marketplace for holding in books.holdings}
    for change, view in _views(books, True, bool):
        yield {
            **{name: getattr(change, name) for name in ("day", "connection", "kinds", "due")},
            "change_id": change.id,
            "pack_id": change.pack_id,
            "marketplace": marketplaces[change.connection],
            "listings": list(change.cards),
            "products": len(change.cards),
            "title": str(view.title),
            "orders_text": str(view.orders),
            "profit_text": view.profit and str(view.profit),
            "helped": view.helped,
            "hurt": view.hurt,
            "can_undo": view.undo is not None,
            **_figures("orders", change.orders),
            **_figures("profit", change.profit),
        }


def _columns(name: str, unit: str, *, money: bool) -> Iterator[Column]:
    yield Column(f"{name}_verdict", meaning=f"{', '.join(EffectVerdict)}; null until known", money=money)
    yield Column(f"{name}_change", "DOUBLE", f"{unit} in {EFFECT_DAYS} days; noise if there is too little data", money)
    yield Column(f"{name}_low", "DOUBLE", "with _high, an interval of about 90%", money)
    yield Column(f"{name}_high", "DOUBLE", money=money)
    yield Column(f"{name}_expected", "DOUBLE", "had nothing been changed", money)
    yield Column(f"{name}_text", meaning="in words", money=money)


EFFECTS = Derived(
    BookTable(
        "effects",
        "what a pack, or a price change in the cabinet, did to the cards that it changed in the same way",
        (
            Column("day", "DATE"),
            *ORIGIN,
            Column("change_id"),
            Column("pack_id", meaning="null for a change in the cabinet"),
            Column("kinds", "VARCHAR[]", ", ".join(KINDS)),
            Column("listings", "VARCHAR[]"),
            Column("products", COUNT),
            Column("title"),
            Column("due", "DATE", "the day of its answer"),
            *_columns("orders", "units", money=False),
            *_columns("profit", "roubles", money=True),
            Column("helped", "BOOLEAN", money=True),
            Column("hurt", "BOOLEAN", money=True),
            Column("can_undo", "BOOLEAN", "it hurt and still stands", money=True),
        ),
    ),
    _rows,
    needs=("orders", "ads", "pace", "unit_profit"),
    period=effects_period,
)
