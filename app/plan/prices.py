"""The plan's prices: how buyers answer to a price, and for each card one small step or one promotion."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from math import ceil, floor, inf
from typing import Literal

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from app.books.forecast import Floats, Mask, order_history
from app.books.product_state import ProductState
from app.books.query import Books
from app.core.clock import today
from app.core.language import Text, clip
from app.plan.facts import (
    EFFECT_DAYS,
    MONTH_DAYS,
    OWNERS_CHANGE_DAYS,
    DailySales,
    Offer,
    PlanLine,
    Purpose,
    empty_days,
    is_running_out,
    monthly_units,
    more_empty_days,
    stock_bears,
    why_not_promote,
    words,
)
from app.store.policies import OwnPrice, Rules
from app.tables.engine import literal

# How a cabinet's buyers answer to a price and to a promotion, learnt from its own orders. One card sells too little to
# tell, so a cabinet's cards are pooled: a Poisson regression of each card's daily orders on its price and on being in a
# promotion, with a level for each card and for each day. It starts from a usual answer, and leaves it as far as the
# orders warrant.

_HISTORY_DAYS = 84
_USUAL = np.array([2, np.log(1.2)])
_USUAL_DOUBT = np.array([0.5, 0.2])
"""Of the elasticity, and of the logarithm of a promotion's lift."""
_LEAST_DOUBT = 0.2
_LARGEST_STEP = 0.11
"""A larger move may be a promotion that the plan does not know of, so it teaches nothing."""
_NEAR_EMPTY_DAYS = 6
"""Around a day without stock, sizes and warehouses are missing too."""
_ROUNDS = 12

_Places = NDArray[np.intp]


@dataclass(frozen=True)
class Response:
    elasticity: float = float(_USUAL[0])
    """A price 1% lower brings this many percent more orders."""
    doubt: float = float(_USUAL_DOUBT[0])
    """The elasticity's standard error."""
    promotion_lift: float = float(np.exp(_USUAL[1]))
    """How many times more a card sells in a promotion than at the same price outside it."""


def read_sales(books: Books) -> dict[str, DailySales]:
    """By connection."""
    since = today() - timedelta(_HISTORY_DAYS)
    history = order_history(books, since)
    seen = books.execute(f"""
        SELECT place, day - {literal(since)} AS step, min(price)::DOUBLE AS price
        FROM {books.stored("prices")} JOIN cards USING (connection, listing)
        WHERE day BETWEEN {literal(since)} AND {literal(today())} AND price > 0 GROUP BY ALL
    """).fetchnumpy()
    prices = np.full((len(history.listings), _HISTORY_DAYS + 1), np.nan)
    prices[seen["place"], seen["step"]] = seen["price"]
    padded = np.pad(history.is_out, ((0, 0), (_NEAR_EMPTY_DAYS, _NEAR_EMPTY_DAYS)))
    on_sale = ~history.unavailable & ~sliding_window_view(padded, 2 * _NEAR_EMPTY_DAYS + 1, axis=1).any(axis=2)
    found = {}
    for connection in {connection for connection, _ in history.listings}:
        rows = [at for at, card in enumerate(history.listings) if card[0] == connection]
        listings = [history.listings[at][1] for at in rows]
        found[connection] = DailySales(since, listings, history.units[rows], on_sale[rows], prices[rows])
    return found


def learn_response(sales: DailySales, promotions: Iterable[Offer]) -> Response:
    regular, promoted = _daily_prices(sales, promotions)
    is_jump = np.abs(np.diff(np.log(regular), prepend=np.nan)) > _LARGEST_STEP
    is_jump[:, 0] = True
    spells = is_jump.cumsum().reshape(is_jump.shape)
    known = sales.on_sale & ~np.isnan(regular)
    if not sales.units[known].any():
        return Response()
    in_promotion: Mask = ~np.isnan(promoted)
    causes = np.column_stack([-np.log(np.where(in_promotion, promoted, regular))[known], in_promotion[known]])
    return _fit(sales.units[known].astype(float), causes, spells[known], np.nonzero(known)[1])


def _daily_prices(sales: DailySales, promotions: Iterable[Offer]) -> tuple[Floats, Floats]:
    """Each day's price outside a promotion, and that in one. NaN is none."""

    def column(day: date) -> int:
        return max(0, (day - sales.since).days)

    seen, promoted = sales.prices.copy(), np.full(sales.units.shape, np.nan)
    rows = {listing: row for row, listing in enumerate(sales.listings)}
    for offer in (each for each in promotions if each.listing in rows):
        row, days = rows[offer.listing], slice(column(offer.starts), column(offer.ends + timedelta(1)))
        promoted[row, days] = offer.price
        seen[row, days] = offer.usual_price
    # A price is read in the morning and changed after that, so a day has the price that was seen next.
    was_seen = np.logical_or.accumulate(~np.isnan(seen), axis=1)
    for day in reversed(range(1, seen.shape[1] - 1)):
        seen[:, day] = np.where(np.isnan(seen[:, day]), seen[:, day + 1], seen[:, day])
    return np.where(was_seen[:, :-1], seen[:, 1:], np.nan), promoted


def _fit(units: Floats, causes: Floats, spells: _Places, days: _Places) -> Response:
    def ratio(above: Floats, below: Floats, groups: _Places) -> Floats:
        return (np.bincount(groups, above) / np.maximum(np.bincount(groups, below), 1e-12))[groups]

    answer, expected = _USUAL.copy(), np.exp(causes @ _USUAL)
    fortnights = spells * _HISTORY_DAYS + days // EFFECT_DAYS
    for _ in range(_ROUNDS):
        for groups in (spells, days):
            expected *= ratio(units, expected, groups)
            causes = causes - np.column_stack([ratio(each * expected, expected, groups) for each in causes.T])
        # Demand also drifts by itself, so orders say less than a count of them would.
        noise = max(1, (np.bincount(fortnights, units - expected) ** 2).sum() / units.sum())
        covariance = np.linalg.inv(causes.T * expected @ causes / noise + np.diag(_USUAL_DOUBT**-2))
        step = covariance @ (causes.T @ (units - expected) / noise - (answer - _USUAL) / _USUAL_DOUBT**2)
        answer += step
        expected *= np.exp(causes @ step)
    return Response(float(answer[0]), max(_LEAST_DOUBT, float(covariance[0, 0]) ** 0.5), float(np.exp(answer[1])))


# Each card's step or promotion, within the owner's limits.

USUAL_STEP, USUAL_MOVE, USUAL_MARKDOWN_MARGIN = 5, 20, 15
"""In percent, where the owner has set none."""
SURPLUS_DAYS = 90
_NORMAL_COVER_DAYS = (20, 60)
_MONTHLY_COST_OF_CAPITAL = 0.02
_LEAST_STEP = 0.01
_LEAST_GAIN = 100
"""In roubles a month, for a step that nothing but profit calls for."""
_NAME_CHARS = 60
_LEAST_DAYS_SAVED = 0.4
"""Of days without stock, for a rise to be worth a line."""
_CLEAN_DAYS = 7
"""A promotion will not wait, so it may follow the plan's own step as soon as that has a week to be measured on."""


@dataclass(frozen=True)
class _Wish:
    purpose: Purpose
    price: float
    reason: Text


@dataclass(frozen=True)
class Pricing:
    """What one card's price is decided from."""

    product: ProductState
    rules: Rules
    own: OwnPrice | None
    today: date
    response: Response
    joined: Sequence[Offer]
    """Its promotions: past, running and to come."""
    shortage_risk: float
    empty_day_cost: float
    """Beyond the sales that it loses."""

    @property
    def price(self) -> float:
        return float(self.product.price or 0)

    @property
    def own_price(self) -> float:
        return self.own.behind(self.price) if self.own else self.price

    @property
    def can_change(self) -> bool:
        """A step would take it out of a promotion that it has joined, or deepen the discount."""
        product = self.product
        if not (product.price and product.list_price) or product.stock is None:
            return False
        if product.out_of_stock and not product.orders:
            return False
        if any(each.ends >= self.today for each in self.joined):
            return False
        return product.status == "active" and not product.priced_by_size and product.currency == "RUB"

    @property
    def _takes_back_cut(self) -> bool:
        return self.price < self.own_price - 1 and is_running_out(self.product)

    def waits(self, line: PlanLine) -> bool:
        """Whether the plan or the owner changed its price too lately. A promotion's start or end is neither."""
        if (changed := self.product.price_changed) is None or (line.purpose == "stock" and self._takes_back_cut):
            return False
        if self.product.price_changed_by == "cabinet" and any(
            each.starts <= changed and min(abs(self.price - each.price), abs(self.price - each.usual_price)) < 1
            for each in self.joined
        ):
            return False
        is_plans = self.own is not None and self.own.is_plans(self.price)
        after_plan = _CLEAN_DAYS if line.offer else EFFECT_DAYS
        return (self.today - changed).days < (after_plan if is_plans else OWNERS_CHANGE_DAYS)

    @property
    def _move(self) -> float:
        return (self.rules.max_move or USUAL_MOVE) / 100

    @property
    def _step(self) -> float:
        return (self.rules.max_step or USUAL_STEP) / 100

    @property
    def _lowest(self) -> float | None:
        """For any discount. None if it may have none."""
        least_margin = USUAL_MARKDOWN_MARGIN if self.rules.min_margin is None else self.rules.min_margin
        if why_not_promote(self.product) or (lowest := _floor(self.product, least_margin)) is None:
            return None
        return max(lowest, self.own_price * (1 - self._move), self.rules.min_price or 1)

    def step(self) -> PlanLine | None:
        product, price, list_price = self.product, self.price, float(self.product.list_price or 0)
        wish = _to_limits(product, self.rules, price)
        # A card that has sold out is only brought within the limits, so that its next goods do not sell at a loss.
        if wish is None and not (product.in_promotion or product.out_of_stock):
            wish = self._for_stock() or self._for_profit()
        if wish is None:
            return None
        # Limits are pulled in to whole roubles, so that they hold whichever of the two prices a marketplace rounds.
        if is_rise := wish.price > price:
            ceiling = self.rules.max_price or inf
            highest = floor(min(price * (1 + self._step), self.own_price * (1 + self._move), ceiling))
            new_list = floor(highest * list_price / price)
            new_list = new_list if wish.price >= highest else min(new_list, ceil(wish.price * list_price / price))
        else:
            if self._lowest is None:
                return None
            lowest = ceil(max(self._lowest, price * (1 - self._step)))
            new_list = max(ceil(lowest * list_price / price), floor(wish.price * list_price / price))
        new_price = round(new_list * price / list_price, 2)
        moved = (new_price - price) * (1 if is_rise else -1)
        if moved < max(1, 0 if wish.purpose == "margin" else price * _LEAST_STEP):
            return None
        is_discount = not is_rise and wish.purpose != "margin"
        if is_discount and not stock_bears(product, self.shortage_risk, self._growth(new_price)):
            return None
        if wish.purpose == "surplus" and self._worth(new_price) <= 0:
            return None
        if (gain := self._gain(new_price)) < _LEAST_GAIN and wish.purpose == "profit":
            return None
        row = {"listing": product.listing, "list_price": new_list, "price": new_price}
        demand: Literal[-1, 1] = -1 if is_rise else 1
        listings = (product.listing,)
        return PlanLine("set_price", wish.purpose, product.connection, row, wish.reason, gain, demand, listings)

    def _for_stock(self) -> _Wish | None:
        product, cover, own = self.product, self.product.cover_days, self.own_price
        higher, (low, high) = self.price * (1 + self._step), _NORMAL_COVER_DAYS
        if self._takes_back_cut:
            ru = "Остатка хватит на {days} дн., поэтому возвращаю цену к вашей, {own} ₽"
            en = "Only {days} days of stock are left: back to your {own} ₽"
            return _Wish("stock", own, words(ru, en, days=max(1, cover or 0), own=own))
        saved = -more_empty_days(product, self.shortage_risk, self._growth(higher))
        if (cover or 0) < low and saved > _LEAST_DAYS_SAVED and self._worth(higher, errors=1) >= 0:
            ru = "Остатка на {days} дн.: с ценой выше он скорее дотянет до поставки"
            en = "At a higher price, the {days} days of stock are likelier to last until more comes"
            return _Wish("stock", inf, words(ru, en, days=max(1, cover or 0)))
        if _has_surplus(product):
            if cover is None:
                ru, en = "Лежит {units} шт., а заказов нет", "{units} units lie in stock with no orders"
                return _Wish("surplus", 0, words(ru, en, units=product.stock or 0))
            ru = "Запаса на {days} дн., и хранить его дороже скидки"
            return _Wish("surplus", 0, words(ru, "{days} days of stock cost more than a discount", days=cover))
        if cover is None or not ((self.price > own and cover > low) or (self.price < own and cover < high)):
            return None
        # The plan's price stays while it is likely to earn more. A step takes more than that, so they do not alternate.
        # The way back down takes some proof, as any cut does.
        if self._worth(own, errors=-0.5 if self.price > own else 0) < 0:
            return None
        ru = "Запас в норме, а выгоды от новой цены не видно: возвращаю к вашей, {own} ₽"
        en = "The stock is normal and the new price shows no gain: back to your {own} ₽"
        return _Wish("restore", own, words(ru, en, own=own))

    def _for_profit(self) -> _Wish | None:
        """A cut needs more proof than a rise, since its orders take more stock and more money."""
        cover, (low, high) = self.product.cover_days or 0, _NORMAL_COVER_DAYS
        # With more stock, a rise would make a surplus, and then alternate with its markdown.
        if cover < high and self._is_worth(self.price * (1 + self._step), errors=0.5):
            ru = "Наценка мала: по моей оценке, цена выше даст больше, чем отнимут ушедшие заказы"
            en = "The markup is thin: by my estimate a higher price brings more than the lost orders take"
            return _Wish("profit", inf, Text(ru, en))
        if cover > low and self._is_worth(self.price * (1 - self._step)):
            ru = "Наценка велика: по моей оценке, новые заказы с запасом окупят цену ниже"
            en = "The markup is wide: by my estimate more orders will more than repay a lower price"
            return _Wish("profit", 0, Text(ru, en))
        return None

    def _is_worth(self, new_price: float, errors: float = 1) -> bool:
        """Both if buyers mind the price less than we think, and if they mind it more."""
        return all(self._worth(new_price, each) > 0 for each in (-errors, errors))

    def _worth(self, new_price: float, errors: float = 0) -> float:
        """Its gain, less the cost of the days without stock that it adds. Zero where the margin is unknown."""
        if self.product.profit_at(new_price) is None:
            return 0
        empty = more_empty_days(self.product, self.shortage_risk, self._growth(new_price, errors))
        return self._gain(new_price, errors) - empty * self.empty_day_cost

    def _growth(self, new_price: float, errors: float = 0) -> float:
        """Of its orders, if the elasticity is this many standard errors above our estimate."""
        return float((new_price / self.price) ** -(self.response.elasticity + errors * self.response.doubt))

    def _gain(self, new_price: float, errors: float = 0) -> float:
        """In a month."""
        product, growth = self.product, self._growth(new_price, errors)
        before, after = product.profit_at(self.price), product.profit_at(new_price)
        if before is None or after is None:
            return 0
        units, new_units = (
            (monthly_units(product) or 1) * each * (1 - empty_days(product, self.shortage_risk, each) / MONTH_DAYS)
            for each in (1, growth)
        )
        # At a lasting price the stock follows the sales, and so does its storage.
        spared = self._spared if _has_surplus(product) else float(product.ads or 0)
        return round(new_units * (after + spared) - units * (before + spared))

    @property
    def _spared(self) -> float:
        """What one more unit brings beyond its profit: storage and ads are paid anyway, and a surplus costs to keep."""
        product = self.product
        spared = float((product.storage or 0) + (product.ads or 0))
        if not _has_surplus(product):
            return spared
        months = min(product.cover_days or inf, 365) / MONTH_DAYS
        return spared + float(product.storage or 0) + float(product.cost or 0) * _MONTHLY_COST_OF_CAPITAL * months

    def promotions(self, offers: Sequence[Offer]) -> list[PlanLine]:
        """Those that pay, the earliest first. Of any that share a day, only the best."""
        if self.product.in_promotion or (lowest := self._lowest) is None:
            return []
        highest = min(self.price, self.rules.max_price or inf)
        within = (offer for offer in offers if lowest <= offer.price + 0.005 and offer.price <= highest)
        chosen: list[tuple[Offer, PlanLine]] = []
        for line in sorted(filter(None, map(self._joining, within)), key=lambda line: -line.roubles):
            if line.offer and not any(line.offer.overlaps(other) for other, _ in chosen):
                chosen.append((line.offer, line))
        return [line for _, line in sorted(chosen, key=lambda each: each[0].starts)]

    def _joining(self, offer: Offer) -> PlanLine | None:
        """None unless it also pays for the days without stock that it may bring, and their sales at the usual price."""
        product = self.product
        offer = replace(offer, starts=max(offer.starts, self.today))
        days = (offer.ends - offer.starts).days + 1
        growth = self.response.promotion_lift * self._growth(offer.price)
        empty = more_empty_days(product, self.shortage_risk, growth, days)

        def daily(price: float) -> float:
            return monthly_units(product) / MONTH_DAYS * ((product.profit_at(price) or 0) + self._spared)

        gain = days * growth * daily(offer.price) - (days + empty) * daily(self.price)
        if gain <= empty * self.empty_day_cost or not stock_bears(product, self.shortage_risk, growth, days):
            return None
        reason = words(
            "В акции «{name}» маржа {margin}%, а заказов жду на {growth}% больше",
            "In “{name}” the margin is {margin}%, and I expect {growth}% more orders",
            name=clip(offer.name, _NAME_CHARS),
            margin=floor(100 * (product.profit_at(offer.price) or 0) / offer.price),
            growth=100 * (growth - 1),
        )
        row = {"promotion": offer.promotion, "listing": offer.listing, "running": offer.running, "price": offer.price}
        monthly = round(gain * min(1, MONTH_DAYS / days))
        return PlanLine(
            "join_promotion", "promotion", offer.connection, row, reason, monthly, 1, (offer.listing,), offer=offer
        )


def _floor(product: ProductState, margin: float) -> float | None:
    """It holds for a club buyer too, whose discount is the seller's."""
    if (lowest := product.floor_price(margin)) is None or not (product.price and product.lowest_price):
        return lowest
    return lowest * float(product.price / product.lowest_price)


def _has_surplus(product: ProductState) -> bool:
    """One that is new on the shelf has not had its chance."""
    is_slow = product.pace == 0 or (product.cover_days or 0) > SURPLUS_DAYS
    return is_slow and product.days_in_stock >= max(product.days_out, EFFECT_DAYS)


def _to_limits(product: ProductState, rules: Rules, price: float) -> _Wish | None:
    if rules.min_price and price < rules.min_price:
        reason = words("Цена ниже вашей наименьшей, {p} ₽", "The price is under your floor of {p} ₽", p=rules.min_price)
        return _Wish("margin", rules.min_price, reason)
    if rules.max_price and price > rules.max_price:
        reason = words("Цена выше вашей наибольшей, {p} ₽", "The price is over your {p} ₽ ceiling", p=rules.max_price)
        return _Wish("margin", rules.max_price, reason)
    least = rules.min_margin or 0
    if product.margin is None or product.margin >= least or not product.orders:
        return None
    # Where storing a surplus is what eats the margin, a rise would only add to it.
    if _has_surplus(product) and product.margin + 100 * float(product.storage or 0) / price >= least:
        return None
    if (needed := _floor(product, least)) is None or needed <= price:
        return None
    if product.margin < 0:
        loss = -float(product.unit_profit or 0)
        reason = words("Каждая продажа приносит {loss} ₽ убытка", "Each sale loses {loss} ₽", loss=max(1, loss))
    else:
        ru, en = "Маржа {now}%, а вы хотите не ниже {least}%", "The margin is {now}%, and you want at least {least}%"
        reason = words(ru, en, now=floor(product.margin), least=least)
    return _Wish("margin", needed, reason)
