"""Which of the owner's policies a line breaks. A move towards a limit that is already passed breaks none."""

from collections.abc import Iterator

from app.core.language import Text, number
from app.marketplaces.write_hooks import BuyerPrice, Flag
from app.packs.edits import PolicyFacts
from app.packs.lines import Effect
from app.packs.preview.wording import money
from app.packs.values import is_number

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


def policy_flags(effect: Effect, *, sees_money: bool) -> Iterator[Flag]:
    if (facts := effect.edit.policy) is None:
        return
    broken = {"hands_off": ""} if facts.rules.hands_off else {}
    if price := effect.buyer_price:
        broken |= dict(_of_price(effect, facts, price, sees_money=sees_money))
    if sees_money and _spends_more(effect):
        broken |= dict.fromkeys(facts.ad_limits_passed, "")
    if facts.no_reply:
        broken["no_reply"] = ""
    for rule, figure in broken.items():
        text = Text(f"Против ваших правил: {_BROKEN[rule].ru}", f"Breaks your policy: {_BROKEN[rule].en}")
        yield Flag(f"policy_{rule}", text, figure=figure)


def _of_price(effect: Effect, facts: PolicyFacts, price: BuyerPrice, *, sees_money: bool) -> Iterator[tuple[str, str]]:
    rules, before, after, own = facts.rules, price.before, price.after, facts.own_price or price.before
    if rules.min_price and after < min(before, rules.min_price - _ROUNDING_RUB):
        yield "min_price", money(rules.min_price)
    if rules.max_price and after > max(before, rules.max_price + _ROUNDING_RUB):
        yield "max_price", money(rules.max_price)
    if rules.max_step and abs(after - before) > before * rules.max_step / 100 + _ROUNDING_RUB:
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
