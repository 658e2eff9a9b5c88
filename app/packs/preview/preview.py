"""A pack with its effects, rows and warning flags, each worked out once for all of its views."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import count

from app.core.errors import PrikazchikError
from app.core.language import Text, number, tr
from app.gateway.connections import access_in, cabinet_names
from app.marketplaces.adapter import BuyerPrice, Flag
from app.packs.draft.storage import edits_of
from app.packs.edits import Edit, PolicyFacts
from app.packs.execute.ledger import LedgerStep, edits_in, load_steps, plan
from app.packs.lines import Effect, Line, effects_of
from app.packs.local_changes import LOCAL, OF_MONEY
from app.packs.preview.wording import ValueFormatter, money, percent, target_of
from app.packs.requests import undocumented
from app.packs.rules import value_at
from app.packs.values import inert, is_number, missing_from
from app.store.models import Pack
from app.store.scope import Scope
from app.tables.costs import cost_of
from app.tables.storage.registry import may_see

# The warnings on a pack's lines: what deserves a second look, and which of the owner's policies a line breaks.

PRICE_JUMP = 0.3

WORDS = {
    "money": Text("Тратит деньги", "Spends money"),
    "public": Text("Это увидят покупатели", "Buyers will see this"),
    "replaces": Text("Список заменяется целиком", "The list is replaced whole"),
    "rights": Text("Выдаёт права в кабинете", "Grants rights in the cabinet"),
    "irreversible": Text("Нельзя отменить", "Cannot be undone"),
    "new_method": Text(
        "Этот метод мне не знаком: показываю запрос как есть и не смогу проверить результат",
        "This method is new to me: the request is shown as it is, and its result cannot be checked",
    ),
    "repeats_unknown": Text(
        "Возможно, уже выполнено: чем закончился такой же запрос, неизвестно",
        "Possibly done already: the outcome of an earlier request for this is unknown",
    ),
    "repeats_accepted": Text(
        "Возможно, уже выполнено: прошлое изменение принято, но ещё не видно",
        "Possibly done already: an earlier change was accepted but does not show yet",
    ),
    "twice": Text(
        "То же самое уже есть в пакете и выполнится ещё раз", "The pack has the same already; it will be done again"
    ),
    "drifted": Text("Значение изменилось после прошлого показа", "The value has changed since it was last shown"),
    "overwrites": Text("После того пакета значение меняли ещё раз", "The value was changed again after that pack"),
    "private": Text("В тексте есть данные покупателя", "The text holds a buyer's details"),
    "price_jump": Text("Цена меняется больше чем на 30%", "The price moves by over 30%"),
    "bid_jump": Text("Ставка вырастает больше чем вдвое", "The bid more than doubles"),
    "loss": Text("В убыток: цена ниже себестоимости", "Sells at a loss: the price is below the cost"),
    "loss_by_books": Text(
        "В убыток с учётом комиссии, логистики, возвратов, хранения, рекламы и налогов за последние четыре недели",
        "Sells at a loss, counting the last four weeks' commission, logistics, returns, storage, ads and taxes",
    ),
    "read_only_token": Text(
        "Токен только для чтения, поэтому маркетплейс откажет. Подключите токен с правом записи",
        "The token is read-only, so this will be refused. Add a token that may write",
    ),
}
_FEES = {"commission": Text("комиссии", "commission"), "logistics": Text("логистики", "logistics")}


def flags_of(scope: Scope, effects: list[Effect]) -> dict[int, list[Flag]]:
    """The flags of each edit, by its id, as this person may see them."""
    prices = {effect.edit.id: price for effect in effects if (price := effect.buyer_price)}
    # Even the bare flag would give a cost away to someone who can try prices until it appears.
    sees_money = may_see(scope.person, money=True)
    costs = cost_of(scope.shop, (price.product for price in prices.values())) if prices and sees_money else {}
    # What an owner is shown in a chat of their staff stays in that chat.
    own_chat = scope.chat.person_id == scope.person.id
    seen: set[str] = set()
    flags = {}
    pending = {(each.edit.connection, each.edit.service) for each in effects if each.edit.outcome == "pending"}
    barred = {
        connection for connection, service in pending if service != LOCAL and _is_read_only(scope, connection, service)
    }
    for effect in effects:
        found = list(_declared(effect))
        if effect.edit.connection in barred:
            found.append(_flag("read_only_token"))
        price = prices.get(effect.edit.id)
        found += effect.edit.hooks.flags(effect.sent, effect.facts, price)
        if price:
            # Costs are roubles.
            cost = None if effect.facts.get("currency") else costs.get(price.product)
            if sees_money and effect.edit.batch_cost is not None:
                cost = Decimal(str(effect.edit.batch_cost))
            found += _of_price(effect, price, cost, sees_money=sees_money, name_cost=own_chat)
        found += _policy_flags(effect, sees_money=sees_money)
        if not effect.rule.merge and not any(line.rule.to is not None for line in effect.lines):
            if (same := repr((effect.edit.connection, effect.edit.key, effect.sent, effect.edit.levels))) in seen:
                found.append(_flag("twice"))
            seen.add(same)
        flags[effect.edit.id] = found
    return flags


def _flag(code: str, figure: str = "") -> Flag:
    return Flag(code, WORDS[code], figure=figure)


def _declared(effect: Effect) -> Iterator[Flag]:
    edit, rule = effect.edit, effect.rule
    if edit.repeats:
        yield _flag(f"repeats_{edit.repeats}")
    for is_so, code in (
        (not rule.described, "new_method"),
        (not effect.reversible and not rule.harmless, "irreversible"),
        (edit.drifted and edit.outcome == "pending", "drifted"),
        (edit.overwrites, "overwrites"),
        (edit.private, "private"),
    ):
        if is_so:
            yield _flag(code)
    if paths := tuple(undocumented(edit)):
        names = inert(", ".join(paths))
        text = Text(
            f"В описании метода нет полей {names}: отправлю их как есть, но маркетплейс может их не сохранить",
            f"The method's document lacks {names}: these go back as they are, but the service may not keep them",
        )
        yield Flag("undocumented", text, paths)
    for flag in {each.code: each for each in rule.flags if each.applies(effect.sent, effect.facts)}.values():
        # The plan's list is the present one with more in it.
        if flag.code == "replaces" and edit.why and not any(missing_from(ln.before, ln.after) for ln in effect.lines):
            continue
        amount = (flag.amount and value_at(flag.amount, effect.sent, effect.facts)) or 0
        figure = money(amount, effect.facts.get("currency")) if amount else ""
        yield Flag(flag.code, Text(flag.ru, flag.en) if flag.ru else WORDS[flag.code], figure=figure, spends=amount)
    for line in effect.lines:
        limit = line.rule.jump_percent
        if limit and is_number(line.before) and line.before and line.after > line.before * (1 + limit / 100):
            yield _flag("bid_jump", percent(line.after / line.before - 1))


def _of_price(
    effect: Effect, price: BuyerPrice, cost: Decimal | None, *, sees_money: bool, name_cost: bool
) -> Iterator[Flag]:
    if price.before and abs(move := price.after / price.before - 1) > PRICE_JUMP + 1e-9:
        yield _flag("price_jump", percent(move))
    # The plan raises a price because of its loss, and its reason says so.
    if effect.edit.why and price.after > price.before:
        return
    if cost is not None and price.after < cost:
        yield _flag("loss", money(float(cost)) if name_cost else "")
    elif sees_money and effect.edit.profit_line:
        kept, fixed = effect.edit.profit_line
        if (loss := round(fixed - price.after * kept)) > 0:
            figure = tr(f"около {money(loss)} со штуки", f"about {money(loss)} a unit")
            yield _flag("loss_by_books", figure if name_cost else "")
    elif cost is not None:
        yield from _loss_after_fees(effect.edit, price, float(cost), name_cost=name_cost)


def _loss_after_fees(edit: Edit, price: BuyerPrice, cost: float, *, name_cost: bool) -> Iterator[Flag]:
    fees = {"commission": price.after * (edit.commission_percent or 0) / 100, "logistics": edit.logistics_rub or 0}
    if (left := price.after - sum(fees.values())) >= cost:
        return
    counted = tuple(name for name, amount in fees.items() if amount)
    text = Text(
        f"В убыток: после {' и '.join(_FEES[name].ru for name in counted)} по тарифам остаётся меньше себестоимости; "
        "продаж в учёте ещё нет, поэтому возвраты, хранение, реклама и налог не учтены",
        f"Sells at a loss: after {' and '.join(_FEES[name].en for name in counted)} at the tariffs, "
        "less than the cost is left; the books have no sales yet, so returns, storage, ads and tax are not counted",
    )
    figure = tr(
        f"около {money(int(left))} при себестоимости {money(cost)}",
        f"about {money(int(left))} against a cost of {money(cost)}",
    )
    yield Flag("loss_after_fees", text, counted, figure if name_cost else "")


def _is_read_only(scope: Scope, connection: str, service: str) -> bool:
    """A missing category needs no warning: the "before" read fails on it. A read-only token gets as far as the yes."""
    with suppress(PrikazchikError):
        return access_in(scope.using_id(connection), service).facts.read_only
    return False


# Which of the owner's policies a line breaks. A move towards a limit that is already passed breaks none.

_ROUNDING_RUB = 0.51
_SPENDS = {"money", "starts_spending"}
_BROKEN = {
    "hands_off": Text("этот товар не трогать", "do not touch this product"),
    "min_price": Text("цена ниже наименьшей", "the price is under its floor"),
    "max_price": Text("цена выше наибольшей", "the price is over its ceiling"),
    "max_step": Text("шаг цены больше разрешённого", "the price step is too large"),
    "max_move": Text("слишком далеко от вашей цены", "too far from your own price"),
    "min_margin": Text("маржа ниже наименьшей", "the margin is under its least"),
    "max_drr": Text("ДРР уже выше предельного", "ad spend to revenue is already over its limit"),
    "daily_ad_budget": Text("дневной бюджет рекламы уже исчерпан", "the daily ad budget is already spent"),
    "no_reply": Text("на такие отзывы и вопросы не отвечаем", "such reviews and questions are not to be answered"),
}


def _policy_flags(effect: Effect, *, sees_money: bool) -> Iterator[Flag]:
    if (facts := effect.edit.policy) is None:
        return
    broken = {"hands_off": ""} if facts.rules.hands_off else {}
    if price := effect.buyer_price:
        broken |= dict(_policy_flags_of_price(effect, facts, price, sees_money=sees_money))
    if sees_money and _spends_more(effect):
        broken |= dict.fromkeys(facts.ad_limits_passed, "")
    if facts.no_reply:
        broken["no_reply"] = ""
    for rule, figure in broken.items():
        text = Text(f"Против ваших правил: {_BROKEN[rule].ru}", f"Breaks your policy: {_BROKEN[rule].en}")
        yield Flag(f"policy_{rule}", text, figure=figure)


def _policy_flags_of_price(
    effect: Effect, facts: PolicyFacts, price: BuyerPrice, *, sees_money: bool
) -> Iterator[tuple[str, str]]:
    rules, before, after, own = facts.rules, price.before, price.after, facts.own_price or price.before
    if rules.min_price and after < min(before, rules.min_price - _ROUNDING_RUB):
        yield "min_price", money(rules.min_price)
    if rules.max_price and after > max(before, rules.max_price + _ROUNDING_RUB):
        yield "max_price", money(rules.max_price)
    is_step = "promotion" not in effect.rule.about
    if is_step and rules.max_step and abs(after - before) > before * rules.max_step / 100 + _ROUNDING_RUB:
        yield "max_step", f"{number(rules.max_step)}%"
    if rules.max_move and abs(after - own) > max(abs(before - own), own * rules.max_move / 100 + _ROUNDING_RUB):
        yield "max_move", f"{money(own)} ± {number(rules.max_move)}%"
    if rules.min_margin is not None and sees_money and after < before and effect.edit.profit_line:
        kept, fixed = effect.edit.profit_line
        if (after + _ROUNDING_RUB) * (kept - rules.min_margin / 100) < fixed:
            yield "min_margin", f"{number(rules.min_margin)}%"


def _spends_more(effect: Effect) -> bool:
    if any(flag.code in _SPENDS and flag.applies(effect.sent, effect.facts) for flag in effect.rule.flags):
        return True
    bids = (line for line in effect.lines if line.rule.jump_percent and is_number(line.before))
    return any(line.after > line.before for line in bids)


# The preview.


@dataclass(slots=True)
class PreviewRow:
    step: LedgerStep
    effect: Effect
    line: Line

    @property
    def status(self) -> str:
        return self.step.status if self.step.status in ("sending", "not_started") else self.effect.edit.outcome


@dataclass
class Preview:
    scope: Scope
    pack: Pack
    edits: list[Edit] | None = None
    """Those of an open pack, if the caller has them at hand."""
    with_unticked: bool = False
    """`edits` are those first proposed."""
    computed: list[Effect] | None = None
    """The effects of `edits`, if the caller has those too."""

    @cached_property
    def has_run(self) -> bool:
        return self.pack.status in ("running", "done", "stopped")

    @cached_property
    def steps(self) -> list[LedgerStep]:
        return load_steps(self.pack) if self.has_run else plan(self.edits or edits_of(self.pack))

    @cached_property
    def effects(self) -> list[Effect]:
        edits = edits_in(self.steps)
        if any(edit.key in OF_MONEY for edit in edits) and not may_see(self.scope.person, money=True):
            # They proposed these while they had the right.
            blank = {"before": None, "after": None}
            edits = [replace(edit, facts=edit.facts | blank) if edit.key in OF_MONEY else edit for edit in edits]
        elif self.computed:
            return self.computed
        return numbered_effects(edits, () if self.with_unticked else self.pack.unticked)

    @cached_property
    def rows(self) -> list[PreviewRow]:
        steps = (step for step in self.steps for _ in step.edits)
        return [
            PreviewRow(step, effect, line)
            for step, effect in zip(steps, self.effects, strict=True)
            for line in effect.lines
        ]

    @cached_property
    def flags(self) -> dict[int, list[Flag]]:
        return flags_of(self.scope, self.effects)

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(row.status for row in self.rows)

    @cached_property
    def first_lines(self) -> dict[int, int]:
        return {effect.edit.id: effect.lines[0].number for effect in self.effects}

    @cached_property
    def cabinets(self) -> dict[str, str]:
        return cabinet_names(self.scope.shop)

    def target(self, edit: Edit) -> str:
        """What a line is about, after its cabinet where the shop has several."""
        target, cabinet = target_of(edit, self.first_lines), self.cabinets.get(edit.connection)
        return f"{cabinet}: {target}" if cabinet else target

    @property
    def notices(self) -> list[Text]:
        return [Text(*notice) for notice in self.pack.notices]

    def formatter(self, effect: Effect) -> ValueFormatter:
        return ValueFormatter(effect.edit, self.first_lines)


def numbered_effects(edits: list[Edit], unticked: Collection[int]) -> list[Effect]:
    """An unticked line keeps its number, so the others keep theirs."""
    effects = effects_of(edits)
    if taken := set(unticked):
        free = (number for number in count(1) if number not in taken)
        for effect in effects:
            for line in effect.lines:
                line.number = next(free)
    return effects
