"""Past analyses: resuming an unfinished one, and what changed since the last finished one."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import or_, select, update

from app.analyst.facts import ACTIONS, Fact, yuan
from app.analyst.figures import Figures, percent_below
from app.analyst.gathering import Evidence
from app.analyst.products import product_key
from app.analyst.purchases import REUSE_FOR
from app.analyst.records import MARKETS
from app.core.clock import MOSCOW, now
from app.core.language import Text, number
from app.store.database import transaction
from app.store.models.analyst import Analysis
from app.store.scope import Scope


def begin_analysis(scope: Scope, product: str, *, is_demo: bool) -> tuple[Analysis, Analysis | None]:
    """This run's record, holding the model's answers of a recent run if there was one, and the run to compare with."""
    key = {"account_id": scope.person.account_id, "product_key": product_key(product)}
    same = select(Analysis).filter_by(**key, is_demo=is_demo).order_by(Analysis.created.desc()).limit(1)
    this_turn = Analysis.turn_id == (scope.turn_id or "")
    with transaction() as db:
        recent = db.scalar(same.where(or_(this_turn, Analysis.created > now() - REUSE_FOR)))
        other_turn = Analysis.turn_id.is_distinct_from(scope.turn_id or "")
        previous = db.scalar(same.where(Analysis.figures.is_not(None), other_turn))
        db.add(begun := Analysis(**key, is_demo=is_demo, turn_id=scope.turn_id, steps=recent.steps if recent else {}))
    return begun, previous


def save_analysis(analysis: Analysis, **values: Any) -> None:
    with transaction() as db:
        db.execute(update(Analysis).filter_by(id=analysis.id).values(values))


def change_facts(before: Figures, changes: list[Fact], found: Evidence) -> list[Fact]:
    day = before.at.astimezone(MOSCOW).strftime("%d.%m.%Y")
    nothing = Fact("Цены, наличие и пробелы в данных те же.", "Prices, stock and data gaps are the same.")
    if found.purchases and all(purchase.bought_at < before.at for purchase in found.purchases.values()):
        nothing = Fact(
            "С него не прошло и часа, поэтому взяты те же оплаченные данные; за новыми попросите свежий разбор.",
            "It was within the hour, so the same paid data is used; ask for a fresh analysis to get new data.",
        )
    return [Fact(f"Прошлый разбор: {day}.", f"The last analysis: {day}."), *(changes or [nothing])]


def find_changes(before: Figures, after: Figures) -> Iterator[Fact]:
    for market, name in MARKETS.items():
        was, is_now = before.prices(market), after.prices(market)
        if was and is_now and was.median != is_now.median:
            drop = percent_below(is_now.median, was.median)
            move = f"{yuan(was.median)} → {yuan(is_now.median)} ({'−' if is_now.median < was.median else '+'}"
            move += f"{number(abs(drop))}%)"
            yield Fact(f"{name}: медиана {move}.", f"{name}: median {move}.", (was.median, is_now.median), (), market)
        elif is_now and not was:
            price = yuan(is_now.median)
            yield Fact(f"{name}: появилась цена, {price}.", f"{name}: now has a price, {price}.", (is_now.median,))
        elif was and not is_now:
            price = yuan(was.median)
            yield Fact(f"{name}: цены больше нет, была {price}.", f"{name}: no price now; was {price}.", (was.median,))
    if None not in (before.in_stock, after.in_stock) and before.in_stock != after.in_stock:
        stock = Text("снова в наличии", "back in stock") if after.in_stock else Text("нет в наличии", "out of stock")
        yield Fact(f"JD: теперь {stock.ru}.", f"JD: now {stock.en}.", words=(Text("наличи", "stock"),))
    if before.subsidy_claims != after.subsidy_claims:
        move = f"{before.subsidy_claims} → {after.subsidy_claims}"
        yield Fact(f"Обещаний субсидии: {move}.", f"Subsidy claims: {move}.", (after.subsidy_claims,))
    for action, (title, word, _) in ACTIONS.items():
        if not action.endswith("/search") and (action in before.gaps) != (action in after.gaps):
            state = (
                Text("данных больше нет", "no data now")
                if action in after.gaps
                else Text("пробел закрыт", "no gap now")
            )
            yield Fact(f"{title.ru}: {state.ru}.", f"{title.en}: {state.en}.", words=(word,))
