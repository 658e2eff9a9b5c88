"""The day's plan as a pure function of the shop's state, the owner's policies and what earlier plans did."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil, floor, inf
from typing import Literal

from app.books.policies import CardKey
from app.books.product_state import RUNNING_OUT_DAYS, ProductState
from app.core.language import Text, clip
from app.plan.ads import AdPlanner
from app.plan.facts import (
    AREAS,
    EFFECT_DAYS,
    MONTH_DAYS,
    NO_RULES,
    OWNERS_CHANGE_DAYS,
    History,
    Plan,
    PlanLine,
    Purpose,
    RulesByCard,
    ShopState,
    Todo,
    TodoKind,
    is_on,
    is_running_out,
    monthly_units,
    why_not_promote,
    words,
)
from app.store.policies import OwnPrice, Rules

# The plan's price steps: one small step for a card, within the owner's limits.

USUAL_STEP, USUAL_MOVE, USUAL_MARKDOWN_MARGIN = 5, 20, 15
"""In percent, where the owner has set none."""
SURPLUS_DAYS = 90
_NORMAL_COVER_DAYS = (30, 60)
_ELASTICITY = 2
"""An assumption, not a measurement: a price 1% lower brings this many percent more orders."""
_MONTHLY_COST_OF_CAPITAL = 0.02
_LEAST_STEP = 0.01


@dataclass(frozen=True)
class _Wish:
    purpose: Purpose
    price: float
    reason: Text


def waits(product: ProductState, own: OwnPrice | None, today: date) -> bool:
    """Whether its price was changed too lately, by the plan or by the owner."""
    if product.price_changed is None or product.price is None:
        return False
    is_plans = own is not None and own.is_plans(float(product.price))
    return (today - product.price_changed).days < (EFFECT_DAYS if is_plans else OWNERS_CHANGE_DAYS)


def price_line(product: ProductState, rules: Rules, own: OwnPrice | None) -> PlanLine | None:
    if not (product.price and product.list_price and product.stock and product.stock > 0):
        return None
    if product.status != "active" or product.priced_by_size or product.currency != "RUB":
        return None
    price, list_price = float(product.price), float(product.list_price)
    own_price = own.behind(price) if own else price
    if (wish := _to_limits(product, rules, price) or _for_stock(product, price, own_price)) is None:
        return None
    step, move = (rules.max_step or USUAL_STEP) / 100, (rules.max_move or USUAL_MOVE) / 100
    # Limits are pulled in to whole roubles, so that they hold whichever of the two prices a marketplace rounds.
    if is_rise := wish.price > price:
        highest = floor(min(price * (1 + step), own_price * (1 + move), rules.max_price or inf))
        new_list = floor(highest * list_price / price)
        new_list = new_list if wish.price >= highest else min(new_list, ceil(wish.price * list_price / price))
    else:
        least_margin = USUAL_MARKDOWN_MARGIN if rules.min_margin is None else rules.min_margin
        if why_not_promote(product) or (lowest := _floor(product, least_margin)) is None:
            return None
        lowest = ceil(max(lowest, price * (1 - step), own_price * (1 - move), rules.min_price or 1))
        new_list = max(ceil(lowest * list_price / price), floor(wish.price * list_price / price))
    new_price = round(new_list * price / list_price, 2)
    moved = (new_price - price) * (1 if is_rise else -1)
    if moved < max(1, 0 if wish.purpose == "margin" else price * _LEAST_STEP):
        return None
    gain = _gain(product, price, new_price)
    if wish.purpose == "surplus" and gain <= 0:
        return None
    row = {"listing": product.listing, "list_price": new_list, "price": new_price}
    demand: Literal[-1, 1] = -1 if is_rise else 1
    return PlanLine("set_price", wish.purpose, product.connection, row, wish.reason, gain, demand, (product.listing,))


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


def _for_stock(product: ProductState, price: float, own_price: float) -> _Wish | None:
    if product.in_promotion:
        return None
    cover = product.cover_days
    if is_running_out(product):
        ru, en = "Остатка хватит на {days} дн., его раскупят и дороже", "The {days} days of stock will sell at more"
        return _Wish("stock", inf, words(ru, en, days=max(1, cover or 0)))
    if _has_surplus(product):
        if cover is None:
            ru, en = "Лежит {units} шт., а заказов нет", "{units} units lie in stock with no orders"
            return _Wish("surplus", 0, words(ru, en, units=product.stock or 0))
        ru, en = "Запаса на {days} дн., и хранить его дороже скидки", "{days} days of stock cost more than a discount"
        return _Wish("surplus", 0, words(ru, en, days=cover))
    low, high = _NORMAL_COVER_DAYS
    if cover is None:
        return None
    # A rise that was made for the margin's sake stays for as long as it earns more.
    is_rise_over = price > own_price and cover > low and _gain(product, price, own_price) > 0
    if is_rise_over or (price < own_price and cover < high):
        ru = "Запас снова в норме, возвращаю к вашей цене {own} ₽"
        return _Wish("restore", own_price, words(ru, "The stock is normal again: back to your {own} ₽", own=own_price))
    return None


def _gain(product: ProductState, price: float, new_price: float) -> float:
    """In a month. Storage and ads are paid whatever one more unit does, so they are no part of what it brings."""
    before, after = product.profit_at(price), product.profit_at(new_price)
    if before is None or after is None:
        return 0
    units = monthly_units(product) or 1
    if is_running_out(product):
        return round(min(units, product.stock or 0) * (after - before))
    paid_anyway = float((product.storage or 0) + (product.ads or 0))
    more = units * ((new_price / price) ** -_ELASTICITY - 1)
    holding = 0.0
    if _has_surplus(product):
        months = min(product.cover_days or inf, 365) / MONTH_DAYS
        holding = float(product.storage or 0) + float(product.cost or 0) * _MONTHLY_COST_OF_CAPITAL * months
    return round(units * (after - before) + more * (after + paid_anyway + holding))


# The whole plan.

_NAMED = 3
_TITLE_CHARS = 50
_REORDER_DAYS = 21
_ORDER_AHEAD_DAYS = 7


def decide(state: ShopState, rules: RulesByCard, history: History) -> Plan:
    plan, unsettled = Plan(), set(state.shifted)
    held: dict[Text, list[ProductState]] = defaultdict(list)
    pushed: dict[CardKey, int] = {}
    for product in state.products:
        key = product.connection, product.listing
        own, card = history.own_prices.get(key), rules.get(key, NO_RULES)
        if is_waiting := waits(product, own, state.today):
            unsettled.add(key)
        if not is_on(card.rules, "prices") or (product.connection, "prices") in state.halts:
            continue
        if not state.can(product.connection, "set_price") or not (line := price_line(product, card.rules, own)):
            continue
        if key in state.shifted:
            held[Text("заказы только что резко изменились", "their orders have just shifted sharply")].append(product)
        elif line.demand > 0 and product.connection in state.without_reviews:
            held[Text("отзывы не прочитаны, и брака не видно", "unread reviews may hide defects")].append(product)
        elif product.price_refused or line.key in history.refused:
            held[Text("маркетплейс недавно не дал её изменить", "the marketplace lately refused")].append(product)
        elif is_waiting:
            held[Text("цену недавно уже меняли", "the price was changed lately")].append(product)
        elif line.key in history.dropped:
            held[Text("вы недавно от этого отказались", "you declined it lately")].append(product)
        else:
            plan.lines.append(line)
            pushed[key] = line.demand
    ads = AdPlanner(state, rules, history, pushed, unsettled)
    ads.run()
    plan.lines = ranked([*plan.lines, *ads.lines])
    plan.todos = sorted([*_todos(state, rules), *ads.todos], key=lambda todo: -todo.roubles)
    halted: dict[Text, list[Text]] = defaultdict(list)
    for (connection, area), why in state.halts.items():
        if any(is_on(card.rules, area) for key, card in rules.items() if key[0] == connection):
            halted[why].append(AREAS[area])
    for why, areas in halted.items():
        named = Text(", ".join(each.ru for each in areas), ", ".join(each.en for each in areas))
        plan.notes.append(
            words("Сегодня без изменений ({areas}): {why}", "Nothing today for {areas}: {why}", areas=named, why=why)
        )
    for why, products in held.items():
        plan.notes.append(
            words(
                "Цену не трогаю, {why}: {names}",
                "Prices left alone, as {why}: {names}",
                why=why,
                names=_names(products),
            )
        )
    return plan


def ranked(lines: Iterable[PlanLine]) -> list[PlanLine]:
    """Within a purpose, the lines that one request can carry stay together."""
    listed, totals = list(lines), defaultdict[object, float](float)
    for line in listed:
        totals[line.purpose] += line.roubles
        totals[line.purpose, line.action] += line.roubles
    return sorted(
        listed,
        key=lambda line: (
            line.purpose == "replies",
            (-totals[line.purpose], line.purpose),
            (-totals[line.purpose, line.action], line.action),
            -line.roubles,
        ),
    )


def _names(cards: Sequence[ProductState]) -> Text:
    """A product that has cards on several marketplaces is named once, by the first."""
    by_sku: dict[str, ProductState] = {}
    for card in cards:
        by_sku.setdefault(card.sku, card)
    products = list(by_sku.values())
    names = ", ".join(f"{clip(each.title, _TITLE_CHARS)} ({each.listing})" for each in products[:_NAMED])
    if more := len(products[_NAMED:]):
        return words("{names} и ещё {more}", "{names} and {more} more", names=names, more=more)
    return Text(names, names)


def _monthly_profit(product: ProductState) -> float:
    return monthly_units(product) * float(product.unit_profit or 0)


def _is_short(product: ProductState) -> bool:
    """Whether its stock, with what is on its way, ends about as soon as an order could come."""
    if not product.pace or product.stock is None:
        return False
    days = _REORDER_DAYS if product.lead_days is None else product.lead_days + _ORDER_AHEAD_DAYS
    return (product.stock + (product.on_the_way or 0)) / product.pace < max(days, RUNNING_OUT_DAYS)


def _todos(state: ShopState, rules: RulesByCard) -> Iterator[Todo]:
    """One for each kind, naming the products with the most at stake."""
    found: dict[TodoKind, list[ProductState]] = defaultdict(list)
    for product in sorted(state.products, key=lambda each: -abs(_monthly_profit(each))):
        is_losing = (product.unit_profit or 0) < 0
        if product.status == "archived" or rules.get((product.connection, product.listing), NO_RULES).rules.hands_off:
            continue
        if product.blocked:
            found["unblock"].append(product)
        elif product.has_defects:
            found["defects"].append(product)
        elif _is_short(product) and not is_losing:
            found["order"].append(product)
        elif is_losing and product.orders and product.floor_price(0) is None:
            found["loss"].append(product)
        if product.late_units:
            found["late"].append(product)
        if product.cost is None and product.orders:
            found["costs"].append(product)
    sentences: dict[TodoKind, tuple[str, str]] = {
        "unblock": ("Исправьте заблокированные карточки: {names}", "Fix the blocked cards: {names}"),
        "defects": (
            "Проверьте партию, жалуются на брак: {names}",
            "Check the batch, as buyers report defects: {names}",
        ),
        "order": ("Закажите или довезите товар: {names}", "Order or send more goods: {names}"),
        "late": (
            "Закупка опаздывает, отметьте приход или новую дату: {names}",
            "A purchase is late. Mark it arrived, or give a new date: {names}",
        ),
        "loss": ("Решите, продавать ли то, что убыточно при любой цене: {names}", "No price makes these pay: {names}"),
        "costs": (
            "Укажите себестоимость, без неё я не вижу маржу: {names}",
            "Give the costs, without which the margin is unknown: {names}",
        ),
    }
    for kind, products in found.items():
        text, stake = (
            words(*sentences[kind], names=_names(products)),
            sum(abs(_monthly_profit(each)) for each in products),
        )
        yield Todo(kind, text, round(stake), products[0].connection, products[0].listing)
    if state.fines:
        largest, total = max(state.fines, key=lambda fine: fine.amount), sum(fine.amount for fine in state.fines)
        ru = "Проверьте штрафы за две недели на {total} ₽ и оспорьте несправедливые; крупнейший, {amount} ₽: {detail}"
        en = "Check two weeks' fines of {total} ₽ and dispute the unfair ones; the largest, {amount} ₽: {detail}"
        yield Todo("fine", words(ru, en, total=total, amount=largest.amount, detail=clip(largest.detail, 100)), total)
