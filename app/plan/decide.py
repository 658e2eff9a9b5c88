"""The day's plan as a pure function of the shop's state, the owner's policies and what earlier plans did."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from app.books.policies import CardKey
from app.books.product_state import ProductState
from app.core.language import Text, clip
from app.plan.ads import AdPlanner
from app.plan.facts import (
    AREAS,
    NO_RULES,
    History,
    Plan,
    PlanLine,
    RulesByCard,
    ShopState,
    Todo,
    TodoKind,
    is_on,
    is_running_out,
    monthly_units,
    words,
)
from app.plan.prices import price_line, waits

_NAMED = 3
_TITLE_CHARS = 50
_REORDER_DAYS = 21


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


def _names(products: Sequence[ProductState]) -> Text:
    names = ", ".join(f"{clip(each.title, _TITLE_CHARS)} ({each.listing})" for each in products[:_NAMED])
    if more := len(products[_NAMED:]):
        return words("{names} и ещё {more}", "{names} and {more} more", names=names, more=more)
    return Text(names, names)


def _monthly_profit(product: ProductState) -> float:
    return monthly_units(product) * float(product.unit_profit or 0)


def _todos(state: ShopState, rules: RulesByCard) -> Iterator[Todo]:
    """One for each kind, naming the products with the most at stake."""
    found: dict[TodoKind, list[ProductState]] = defaultdict(list)
    for product in sorted(state.products, key=lambda each: -abs(_monthly_profit(each))):
        is_short = is_running_out(product) or (product.cover_days or _REORDER_DAYS) < _REORDER_DAYS
        is_losing = (product.unit_profit or 0) < 0
        if product.status == "archived" or rules.get((product.connection, product.listing), NO_RULES).rules.hands_off:
            continue
        if product.blocked:
            found["unblock"].append(product)
        elif product.has_defects:
            found["defects"].append(product)
        elif is_short and product.pace and not is_losing:
            found["order"].append(product)
        elif is_losing and product.orders and product.floor_price(0) is None:
            found["loss"].append(product)
        if product.cost is None and product.orders:
            found["costs"].append(product)
    sentences: dict[TodoKind, tuple[str, str]] = {
        "unblock": ("Исправьте заблокированные карточки: {names}", "Fix the blocked cards: {names}"),
        "defects": (
            "Проверьте партию, жалуются на брак: {names}",
            "Check the batch, as buyers report defects: {names}",
        ),
        "order": ("Закажите или довезите товар: {names}", "Order or send more goods: {names}"),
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
