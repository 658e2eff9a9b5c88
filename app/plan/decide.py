"""The day's plan as a pure function of the shop's state, the owner's policies and what earlier plans did."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from app.books.policies import CardKey
from app.books.product_state import RUNNING_OUT_DAYS, ProductState
from app.books.schema import Action
from app.core.language import Text, clip
from app.plan.ads import AdPlanner
from app.plan.facts import (
    AREAS,
    EFFECT_DAYS,
    MONTH_DAYS,
    NO_RULES,
    Area,
    Offer,
    Plan,
    PlanHistory,
    PlanLine,
    Purpose,
    RulesByCard,
    ShopState,
    Todo,
    TodoKind,
    is_on,
    is_running_out,
    monthly_units,
    words,
)
from app.plan.prices import Pricing, Response, learn_response

_NAMED = 3
_TITLE_CHARS = 50
_REORDER_DAYS = 21
_ORDER_AHEAD_DAYS = 7
_JOIN_AHEAD_DAYS = 7
"""A promotion is hard to leave, so it is joined no sooner than this."""
_MOST_STEPS = 10
"""For one purpose in one plan, of those that are not urgent. A morning must stay short."""
_EMPTY_DAY_COST = 1.5
"""In days of a typical card's profit. An empty shelf also costs a place in search and a delivery in a hurry."""


def decide(state: ShopState, rules: RulesByCard, history: PlanHistory) -> Plan:
    return decide_rest(state, rules, history, decide_prices(state, rules, history))


def decide_prices(state: ShopState, rules: RulesByCard, history: PlanHistory) -> Plan:
    """With promotions. Nothing here depends on the campaigns."""
    plan, held = Plan(), defaultdict[Text, list[ProductState]](list)
    offers = _by_card(each for each in state.offers if not each.joined)
    can_wait: dict[Purpose, list[PlanLine]] = defaultdict(list)
    for card in _pricings(state, rules, history):
        product = card.product
        if not (line := _price_line(card, offers[product.connection, product.listing], state, history)):
            continue
        if why := _why_hold(card, line, state, history):
            held[why].append(product)
        elif line.purpose == "profit" or (line.purpose == "stock" and not is_running_out(product)):
            can_wait[line.purpose].append(line)
        else:
            plan.lines.append(line)
    for lines in can_wait.values():
        plan.lines += sorted(lines, key=lambda line: -line.roubles)[:_MOST_STEPS]
    for why, products in held.items():
        ru, en = "Цену не трогаю, {why}: {names}", "Prices left alone, as {why}: {names}"
        plan.notes.append(words(ru, en, why=why, names=_names(products)))
    return plan


def decide_rest(state: ShopState, rules: RulesByCard, history: PlanHistory, prices: Plan) -> Plan:
    """The whole plan, from its prices."""
    pushed = {(line.connection, line.listings[0]): int(line.demand) for line in prices.lines}
    ads = AdPlanner(state, rules, history, pushed)
    ads.run()
    plan = Plan(_ranked([*prices.lines, *ads.lines], history), floors_used=ads.floors_used)
    plan.todos = sorted([*_todos(state, rules), *ads.todos], key=lambda todo: -todo.roubles)
    halted: dict[Text, list[Text]] = defaultdict(list)
    for (connection, area), why in state.halts.items():
        if any(is_on(card.rules, area) for key, card in rules.items() if key[0] == connection):
            halted[why].append(AREAS[area])
    for why, areas in halted.items():
        named = Text.join(", ", areas)
        plan.notes.append(
            words("Сегодня без изменений ({areas}): {why}", "Nothing today for {areas}: {why}", areas=named, why=why)
        )
    plan.notes += prices.notes
    return plan


def _by_card(offers: Iterable[Offer]) -> dict[CardKey, list[Offer]]:
    found = defaultdict(list)
    for offer in offers:
        found[offer.connection, offer.listing].append(offer)
    return found


def _pricings(state: ShopState, rules: RulesByCard, history: PlanHistory) -> Iterator[Pricing]:
    sent = [line.offer for _, line in history.sent.values() if line.offer]
    joined = _by_card([*sent, *(each for each in state.offers if each.joined)])
    responses = {
        connection: learn_response(sales, (each for each in sent if each.connection == connection))
        for connection, sales in state.sales.items()
    }
    earned = [max(0, _monthly_profit(each)) / MONTH_DAYS for each in state.products if each.pace and each.unit_profit]
    empty_day_cost = _EMPTY_DAY_COST * median(earned or [0])
    for product in state.products:
        key = product.connection, product.listing
        yield Pricing(
            product,
            rules.get(key, NO_RULES).rules,
            history.own_prices.get(key),
            state.today,
            responses.get(product.connection, Response()),
            joined[key],
            state.shortage_risk(product.connection),
            empty_day_cost,
        )


def _price_line(card: Pricing, offers: Sequence[Offer], state: ShopState, history: PlanHistory) -> PlanLine | None:
    """A step or a promotion, never both."""

    def may(area: Area, action: Action) -> bool:
        connection = card.product.connection
        return is_on(card.rules, area) and (connection, area) not in state.halts and state.can(connection, action)

    if not card.can_change:
        return None
    step = card.step() if may("prices", "set_price") else None
    for line in card.promotions(offers) if may("promotions", "join_promotion") else ():
        if line.offer is None or history.rules_out(line.key):
            continue
        days_ahead = (line.offer.starts - state.today).days
        if days_ahead <= _JOIN_AHEAD_DAYS:
            return line
        # A step now would still be waiting for its effect when the promotion starts.
        if days_ahead < EFFECT_DAYS and step and step.purpose != "margin" and step.roubles < line.roubles:
            return None
    return step


def _why_hold(card: Pricing, line: PlanLine, state: ShopState, history: PlanHistory) -> Text | None:
    product = card.product
    if (product.connection, product.listing) in state.shifted:
        return Text("заказы только что резко изменились", "their orders have just shifted sharply")
    if line.demand > 0 and product.connection in state.without_reviews:
        return Text("отзывы не прочитаны, и брака не видно", "unread reviews may hide defects")
    if product.price_refused or line.key in history.refused:
        return Text("маркетплейс недавно не дал её изменить", "the marketplace lately refused")
    if card.waits(line):
        return Text("цену недавно уже меняли", "the price was changed lately")
    return Text("вы недавно от этого отказались", "you declined it lately") if line.key in history.dropped else None


def _ranked(lines: Sequence[PlanLine], history: PlanHistory) -> list[PlanLine]:
    """Within a purpose, the lines that one request can carry stay together.

    A pack stops at its first error, so a purpose with a line that was refused before follows the others.
    """
    doubtful = {line.purpose for line in lines if line.key in history.once_refused}
    totals = defaultdict[object, float](float)
    for line in lines:
        totals[line.purpose] += line.roubles
        totals[line.purpose, line.action] += line.roubles
    return sorted(
        lines,
        key=lambda line: (
            line.purpose == "replies",
            line.purpose in doubtful,
            (-totals[line.purpose], line.purpose),
            (-totals[line.purpose, line.action], line.action),
            line.row.get("promotion", ""),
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
