"""Measuring each change once, on a fixed day and from the books alone, and keeping the answer.

A day's profit is that of the orders placed on it, since a marketplace's reports come too late and date a sale by its
delivery.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property

import numpy as np

from app.books.changes import EFFECT_DAYS, Change, new_changes
from app.books.effect_size import DAYS_BEFORE, Effect, Shortage, Verdict, measure_effect
from app.books.forecast import Floats, Mask
from app.books.pace import PACE_DAYS, OrderHistory, order_history
from app.books.query import Books
from app.books.tax import TaxPlan
from app.core.clock import days_between, today
from app.store.own_data import change_records, list_records
from app.tables.engine import literal

_LOOKBACK_DAYS = 60
"""An older change is not measured any more."""
_MEANT_TO_SELL_LESS = {"price_up", "promotion_out", "ads_down", "ads_setup"}


def effects_period() -> tuple[date, date]:
    return today() - timedelta(_LOOKBACK_DAYS + PACE_DAYS), today()


def measured_changes(of: Books) -> list[Change]:
    """All of the shop's, newest first, after measuring those whose day has come."""
    since = today() - timedelta(_LOOKBACK_DAYS)
    # Not the caller's, whose filter would hide other cabinets and whose coverage is of what it asked for.
    with Books(of.shop, of.derived) as books:
        stored = list_records(books.shop, Change)
        changes = [*stored.values(), *new_changes(books, since, stored.values())]
        due = [each for each in changes if each.day >= since and _can_be_measured(books, each)]
        sales = _Sales(books, changes, min((each.day for each in due), default=since) - timedelta(DAYS_BEFORE))
        fresh = {each.id: sales.measure(each) for each in due}
    # Another repricer makes a change a day to every card, and none of those says anything.
    useless = [key for key, each in stored.items() if each.day < since and is_passing(each)]
    if news := {key: each for key, each in fresh.items() if each != stored.get(key)} | dict.fromkeys(useless):
        change_records(of.shop, Change, news)
    found = [fresh.get(each.id, each) for each in changes]
    return sorted(found, key=lambda each: (-each.day.toordinal(), each.pack_id or "", each.connection, each.kinds))


def is_passing(change: Change) -> bool:
    """A price in the cabinet that did not stand long enough to be judged."""
    return change.pack_id is None and change.orders is not None and change.orders.shortage is Shortage.DAYS


def has_hurt(change: Change) -> bool:
    """Fewer orders are no harm where that was the point, or where they brought more profit."""
    profit = change.profit and change.profit.verdict
    if profit in (Verdict.DECREASE, Verdict.INCREASE):
        return profit is Verdict.DECREASE
    sold_less = change.orders is not None and change.orders.verdict is Verdict.DECREASE
    return sold_less and _MEANT_TO_SELL_LESS.isdisjoint(change.kinds)


def undoable_cards(change: Change, changes: Iterable[Change]) -> list[str]:
    """Those with a way back, less any whose same setting has been changed since."""
    later = (each for each in changes if each.connection == change.connection and each.day > change.day)
    replaced = {listing for each in later if each.areas & change.areas for listing in each.cards}
    return [
        each for each, edits in change.cards.items() if (edits or each in change.old_prices) and each not in replaced
    ]


def _can_be_measured(books: Books, change: Change) -> bool:
    """Its profit may come later than its orders, when the owner gives the costs. The days stay the same."""
    if change.due > today() or change.profit or is_passing(change):
        return False
    if change.orders is None:
        return _holds(books, "orders", change)
    query = "SELECT 1 FROM books.unit_costs WHERE connection = $id AND list_contains($cards, listing) LIMIT 1"
    return _knows_costs_of_ads(books, change) and bool(books.rows(query, id=change.connection, cards=[*change.cards]))


def _holds(books: Books, table: str, change: Change) -> bool:
    """Every day after the change, and those before it unless no more history is to come."""
    coverage = books.coverage(table, change.day - timedelta(EFFECT_DAYS), change.last_day)
    own = [each for each in coverage if each.holding.connection == change.connection]
    missing = (day for each in own for day in each.missing if day > change.day or not each.holding.is_backfilled)
    return bool(own) and not any(missing)


def _knows_costs_of_ads(books: Books, change: Change) -> bool:
    """A change of ads cannot be judged at their average cost."""
    return "ads" not in change.areas or _holds(books, "ads", change)


class _Sales:
    """Every card's days from `since` to yesterday, read when first needed."""

    def __init__(self, books: Books, changes: list[Change], since: date) -> None:
        self.books, self.changes, self.since = books, changes, since

    @cached_property
    def _history(self) -> OrderHistory:
        return order_history(self.books, self.since)

    @cached_property
    def _places(self) -> dict[tuple[str, str], int]:
        return {card: place for place, card in enumerate(self._history.listings)}

    def measure(self, change: Change) -> Change:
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

        def effect(values: Floats | None = None, unknown: Mask | bool = False) -> Effect:
            units, closed = history.units[:, days], unavailable | unknown
            return measure_effect(units, changed, start, values=values, unavailable=closed, controls=controls)

        found = {"orders": change.orders or effect()}
        if _knows_costs_of_ads(self.books, change):
            profit = self._profit(change)[:, days]
            if not np.isnan(profit[changed]).all():
                found["profit"] = effect(profit, np.isnan(profit))
        return change.model_copy(update=found)

    def _rows(self, change: Change) -> np.ndarray:
        places = (self._places.get((change.connection, listing)) for listing in change.cards)
        return np.array([place for place in places if place is not None], dtype=np.intp)

    def _profit(self, change: Change) -> Floats:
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
