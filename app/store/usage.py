"""What a turn has spent on models, and the owner's budget for it."""

from decimal import Decimal
from typing import TYPE_CHECKING

from app.core.errors import NeedsOwner
from app.core.events import UsageEvent
from app.core.language import number, plural, tr
from app.core.settings import settings
from app.store.scope import Scope

if TYPE_CHECKING:
    from pydantic_ai.usage import RequestUsage, RunUsage


def count_usage(scope: Scope, spent: "RequestUsage | RunUsage", *, fast: bool = False) -> None:
    usage, config = scope.usage, settings()
    if fast:
        usage.fast_input_tokens += spent.input_tokens
        usage.fast_output_tokens += spent.output_tokens
    else:
        usage.steps += spent.requests
        usage.input_tokens += spent.input_tokens
        usage.output_tokens += spent.output_tokens
    cost = spent.cost
    price_in, price_out = config.price_input, config.price_output
    # The prices in the settings are the main model's; for an unpriced fast one they are an upper bound.
    if price_in is not None and price_out is not None and (cost is None or not fast):
        cost = (spent.input_tokens * price_in + spent.output_tokens * price_out) / 1_000_000
    if cost is not None:
        usage.cost_usd = (usage.cost_usd or Decimal(0)) + cost


def check_budget(scope: Scope) -> None:
    """Pause to ask each time the turn has spent another whole budget."""
    usage, config = scope.usage, settings()
    spent_usd = (usage.cost_usd or 0) + usage.data_cost_usd
    budgets = max(
        int(spent_usd / config.budget_usd) if config.budget_usd else 0,
        usage.tokens // config.budget_tokens if config.budget_tokens else 0,
    )
    if budgets and (grant := f"budget:{budgets}") not in scope.grants:
        raise NeedsOwner(
            f"Бюджет на один вопрос исчерпан: {describe_usage(usage)}. Продолжать?",
            f"The budget for one question is spent: {describe_usage(usage)}. Go on?",
            grant=grant,
        )


def describe_usage(usage: UsageEvent) -> str:
    """«3 шага · 12 400 токенов · $0,02», leaving out what the provider did not report."""
    steps, tokens, paid = usage.steps, usage.tokens, sum(usage.paid_calls.values())
    parts = [
        steps and f"{steps} {tr(plural(steps, 'шаг', 'шага', 'шагов'), 'step' if steps == 1 else 'steps')}",
        tokens and f"{number(tokens)} {tr(plural(tokens, 'токен', 'токена', 'токенов'), 'tokens')}",
        usage.cost_usd and _dollars(usage.cost_usd),
        usage.data_cost_usd and f"{tr('данные', 'data')} {_dollars(usage.data_cost_usd)}",
        paid and tr(f"платных запросов: {number(paid)}", f"paid calls: {number(paid)}"),
    ]
    return " · ".join(part for part in parts if isinstance(part, str))


def _dollars(usd: Decimal) -> str:
    return f"${number(usd, 2 if usd >= Decimal('0.1') else 4)}"
