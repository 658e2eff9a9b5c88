"""Three owners of one simulated shop: one does nothing, one approves the separate recipes, one approves the day's plan.

The market is our own model (`world/market.py`), so this proves nothing about a live cabinet. The two who act go the
whole real way: the books sync over loopback, a recipe offers its pack, and the pack gets a yes. All three meet the same
luck and reorder goods by the same rule. Profit is from the simulator's ledger, after tax, with unsold goods at cost.
"""

import asyncio
import math
import pickle
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import astuple, dataclass, field
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from app.books.entries import store_draft
from app.core.clock import MOSCOW, from_system
from app.demo.wildberries.simulator import Simulator
from app.demo.wildberries.world.market import Market
from app.demo.wildberries.world.products import NEVER
from app.demo.wildberries.world.shop import World
from app.packs.consent.approval import approve
from app.packs.consent.offers import present, reject
from app.plan.day_plans import todays_plan
from app.plan.policy_changes import draft_policy
from app.recipes.engine import run_recipe
from app.store.packs import open_pack
from app.store.scope import Scope
from app.store.shops import MoneySettings, TaxChange, save_money_settings
from app.tables.costs import Cost, save_costs
from app.tables.engine import cursor
from benchmarks.harness import argument_parser, cpu_seconds, days_ago, machine, new_shop, print_table, temporary_home
from benchmarks.plan_policies import MAX_MOVE, TAX_PERCENT, Policies, Settings

OPENING = datetime(2026, 8, 3, 8, tzinfo=MOSCOW)
HISTORY_DAYS, WARM_UP_DAYS = 35, 14
RECIPES: dict[str, dict[str, dict[str, Any]]] = {
    "recipes": {"reprice": {}, "promotions": {"propose": True}, "ads": {"propose": True}},
    "plan": {"plan": {}},
}
KINDS = ("higher prices", "lower prices", "promotions", "higher bids", "lower bids", "pauses, starts and daily limits",
         "minus phrases")  # fmt: skip


@dataclass(frozen=True)
class Trial:
    seed: int
    products: int = 36
    days: int = 90
    every: int = 7

    def new_simulator(self) -> Simulator:
        return Simulator(self.seed, self.products, HISTORY_DAYS, math.inf)


@dataclass
class Outcome:
    causes: Counter[str] = field(default_factory=Counter)
    """Roubles that add up to the net profit."""
    stock_out_days: int = 0
    largest_move: float = 0
    broken: list[str] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    lines: Counter[str] = field(default_factory=Counter)
    changes: dict[int, tuple[Settings, Settings]] = field(default_factory=dict)
    """By day: the cabinet before and after the owner's yes."""

    @property
    def profit(self) -> int:
        return self.causes.total()


def morning(day: int) -> AbstractContextManager[None]:
    """Of the owners' day 0, 1, 2…"""
    return days_ago((from_system(datetime.now(UTC)) - OPENING) / timedelta(1) - WARM_UP_DAYS - day)


def warmed_up(sim: Simulator) -> Market:
    with morning(-WARM_UP_DAYS):
        market = Market(sim.world)
    for _ in range(WARM_UP_DAYS):
        market.advance()
    return market


def trade(trial: Trial, market: Market, decide: Callable[[int], object], outcome: Outcome) -> Outcome:
    world = market.world
    first, policies = world.calendar.today, Policies(world)
    for day in range(trial.days):
        with morning(day):
            if day % trial.every == 0:
                decide(day)
            outcome.largest_move = max(outcome.largest_move, policies.largest_move())
            market.advance()
    days = world.calendar.days(first, world.calendar.today - timedelta(1))
    on_sale = [world.shelves(product) for product in world.seeded if product.story.unsold_from == NEVER]
    outcome.stock_out_days = sum(not any(shelf.units[day] for shelf in shelves) for shelves in on_sale for day in days)
    outcome.causes = profit_by_cause(world, first, market.close())
    return outcome


def profit_by_cause(world: World, first: date, last: date) -> Counter[str]:
    shop = world.ledger.between(first, last).shop
    tax = shop.tax_base * TAX_PERCENT / 100
    causes = {"sales": shop.sold_sum, "cost of goods": -shop.cost, "commission": -shop.commission,
              "logistics": -shop.logistics, "storage": -shop.storage, "ads": -shop.ad_spend, "tax": -tax}  # fmt: skip
    causes["other"] = shop.profit - tax - sum(causes.values())
    return Counter({name: round(roubles) for name, roubles in causes.items()})


def do_nothing(trial: Trial) -> Outcome:
    return trade(trial, warmed_up(trial.new_simulator()), lambda day: None, Outcome())


def approve_all(trial: Trial, owner: str) -> Outcome:
    sim, outcome = trial.new_simulator(), Outcome()
    market = warmed_up(sim)
    world, policies = market.world, Policies(market.world)

    def decide(day: int) -> None:
        before = Settings.of(world)
        for name, params in RECIPES[owner].items():
            outcome.failures += [f"day {day}, {name}: {each}" for each in asyncio.run(say_yes(scope, name, params))]
        outcome.changes[day] = before, (after := Settings.of(sim.world))
        sim.requests.clear()
        if owner == "plan":
            outcome.broken += [f"day {day}, {each}" for each in policies.broken_by(before, after)]
            plan = todays_plan(scope.shop)
            outcome.lines.update(f"{line.action}, {line.purpose}" for line in (plan.lines if plan else ()))

    with sim.running():
        with morning(0):
            scope = open_shop(sim, owner)
            if owner == "plan":
                asyncio.run(state_policies(scope, policies))
        return trade(trial, market, decide, outcome)


def open_shop(sim: Simulator, name: str) -> Scope:
    shop = new_shop(name, sim.url, sim.token(expires_in_days=3650), math.inf).shop
    save_money_settings(shop, MoneySettings(tax=TaxChange(tax_regime="usn_income", tax_rate=TAX_PERCENT, vat=0)))
    save_costs(shop, [Cost(each.nm_id, each.vendor_code, Decimal(each.cost_rub)) for each in sim.world.seeded])
    # A scope holds the shop's settings as they were when it was made.
    return new_shop(name)


async def state_policies(scope: Scope, policies: Policies) -> None:
    for level, name, rules in policies.stated():
        await store_draft(scope, await draft_policy(scope, level, name, rules))


async def say_yes(scope: Scope, recipe: str, params: dict[str, Any]) -> list[str]:
    """Returns what went wrong."""
    failures = [str(each) for each in (await run_recipe(scope, recipe, params)).failures]
    await present(scope)
    if pack := open_pack(scope):
        if (view := await approve(scope, pack.hash)).status != "done":
            failures.append(" ".join(view.summary))
        if open_pack(scope):
            reject(scope)
    return failures


def replay(trial: Trial, changes: dict[int, tuple[Settings, Settings]], kind: str) -> Outcome:
    """The same market with only one kind of an owner's changes."""
    market = warmed_up(trial.new_simulator())
    world, own = market.world, Settings.of(market.world)
    moved = dict.fromkeys(own.prices, 1.0)
    keep = max if kind.startswith("higher") else min

    def decide(day: int) -> None:
        before, after = changes[day]
        joined = after.joined - before.joined
        for nm_id, product in world.products.items() if kind.endswith("prices") else ():
            is_joining = any(nm_id == each for _, each in joined)
            was, now = (each.list_prices if is_joining else each.prices for each in (before, after))
            moved[nm_id] *= now[nm_id] / was[nm_id]
            product.price = round(own.list_prices[nm_id] * keep(1, moved[nm_id]))
        for number, nm_id in joined if kind == "promotions" else ():
            promotion, product = world.promotions[number], world.products[nm_id]
            promotion.joined.add(nm_id)
            wait_s = (promotion.start - world.calendar.made_at).total_seconds()
            world.later(0, partial(setattr, product, "discount", promotion.plan_discounts[nm_id]), wait_s)
        for key in after.bids.keys() & own.bids.keys():
            campaign = world.campaigns[key[0]]
            item = campaign.items[key[1]]
            if kind.endswith("bids"):
                item.search, item.recommendations = map(keep, own.bids[key], after.bids[key])
                was = own.cluster_bids[key]
                item.cluster_bids = {
                    name: keep(bid, was.get(name, own.bids[key][0])) for name, bid in after.cluster_bids[key].items()
                }
            elif kind == "minus phrases":
                item.minus_phrases = after.minus_phrases[key]
            elif kind.startswith("pauses"):
                campaign.status, campaign.daily_limit_kopecks = after.statuses[key[0]], after.daily_limits[key[0]]

    return trade(trial, market, decide, Outcome())


def outcome_of(trial: Trial, owner: str, kept: Path | None) -> Outcome:
    if owner == "plan" or not kept:
        return approve_all(trial, owner)
    path = kept / f"{owner}-{'-'.join(map(str, astuple(trial)))}.pickle"
    if not path.exists():
        kept.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(vars(approve_all(trial, owner))))
    return Outcome(**pickle.loads(path.read_bytes()))


def seed_rows(
    trials: list[Trial], owners: list[str], kept: Path | None, results: list[dict[str, Outcome]]
) -> Iterator[list[object]]:
    for trial in trials:
        started = cpu_seconds()
        with temporary_home(language="en"):
            found = {"nothing": do_nothing(trial)} | {owner: outcome_of(trial, owner, kept) for owner in owners}
        results.append(found)
        yield [
            str(trial.seed),
            found["nothing"].profit,
            *(found[owner].profit - found["nothing"].profit for owner in owners),
            " / ".join(str(each.stock_out_days) for each in found.values()),
            " / ".join(f"{found[owner].largest_move:.0f}" for owner in owners),
            round(cpu_seconds() - started),
        ]


def print_verdict(trials: list[Trial], results: list[dict[str, Outcome]]) -> None:
    print()
    for trial, found in zip(trials, results, strict=True):
        for owner, outcome in found.items():
            for problem in (*outcome.broken, *outcome.failures):
                print(f"Seed {trial.seed}, {owner}: {problem}")
    if "plan" not in results[0]:
        return
    won = sum(all(found["plan"].profit > each.profit for owner, each in found.items() if owner != "plan")
              for found in results)  # fmt: skip
    others = " and ".join(owner for owner in results[0] if owner != "plan")
    print(f"The plan beat {others} on {won} of {len(results)} seeds ({won / len(results):.0%}).")
    gains = {owner: sum(found[owner].profit - found["nothing"].profit for found in results) for owner in results[0]}
    idle = sum(found["nothing"].profit for found in results)
    print(f"It added {gains['plan'] / idle:+.1%} to the profit of doing nothing.")
    if "recipes" in gains:
        ratio = f"{gains['plan'] / gains['recipes']:.2f}" if gains["recipes"] > 0 else "none, as they gained nothing"
        print(f"The recipes added {gains['recipes'] / idle:+.1%}. The plan's gain to theirs: {ratio}.")
    broken = sum(len(found["plan"].broken) for found in results)
    drifted = sum(found["plan"].largest_move > MAX_MOVE for found in results)
    print(f"Policies broken: {broken}. Seeds where a price drifted over {MAX_MOVE}%: {drifted}.")


def print_breakdown(trials: list[Trial], owners: list[str], results: list[dict[str, Outcome]]) -> None:
    def mean(values: Iterator[int]) -> int:
        return round(sum(values) / len(results))

    def by_cause(cause: str, owner: str) -> int:
        return mean(found[owner].causes[cause] - found["nothing"].causes[cause] for found in results)

    def alone(kind: str, owner: str) -> str:
        gains = [
            replay(trial, found[owner].changes, kind).profit - found["nothing"].profit
            for trial, found in zip(trials, results, strict=True)
        ]
        return f"{mean(iter(gains)):,} ({min(gains):,} to {max(gains):,})"

    causes = results[0]["nothing"].causes
    print_table(["Mean gain by cause, ₽", *owners], ([each, *(by_cause(each, o) for o in owners)] for each in causes))
    print_table(
        ["Mean gain of one kind alone, ₽", *owners], ([each, *(alone(each, o) for o in owners)] for each in KINDS)
    )
    if "plan" in owners:
        print_table(
            ["The plan's lines", "Count"], sum((found["plan"].lines for found in results), Counter()).most_common()
        )


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4])
    parser.add_argument("--products", type=int, default=Trial.products)
    parser.add_argument("--days", type=int, default=Trial.days)
    parser.add_argument("--every", type=int, default=Trial.every, help="days between decisions, for both who act")
    parser.add_argument("--owners", nargs="+", choices=list(RECIPES), default=list(RECIPES))
    parser.add_argument("--breakdown", action="store_true", help="also the gain by cause and by kind of change")
    parser.add_argument("--keep", type=Path, help="a folder for the recipes' results, to reuse while the plan changes")
    asked = parser.parse_args()
    # On tables this small, a second thread only costs.
    with cursor() as db:
        db.execute("SET GLOBAL threads=1")
    trials, owners = [Trial(seed, asked.products, asked.days, asked.every) for seed in asked.seeds], asked.owners
    print(f"Our own model of a market: {asked.products} products, {asked.days} days, a decision every {asked.every}.")
    head = ["Seed", "Profit of doing nothing, ₽", *(f"Gain: {owner}, ₽" for owner in owners),
            f"Stock-out days: nothing / {' / '.join(owners)}", "Largest price move, %", "CPU, s"]  # fmt: skip
    results: list[dict[str, Outcome]] = []
    print_table(head, seed_rows(trials, owners, asked.keep, results))
    print_verdict(trials, results)
    if asked.breakdown:
        print_breakdown(trials, owners, results)
    print(f"\n{machine()}.")


if __name__ == "__main__":
    main()
