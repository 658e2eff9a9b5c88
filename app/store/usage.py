"""What a turn has spent on models, the owner's budget for it, and each account's daily cap."""

from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from sqlalchemy import case, func, update

from app.core.clock import today
from app.core.errors import InvalidInput, NeedsOwner, NotAllowed
from app.core.events import UsageEvent
from app.core.language import Text, number, plural, tr
from app.core.limits import ACCOUNT_DAILY_TOKENS, UNPRICED_MODEL_USD
from app.core.settings import settings
from app.store.accounts import LOCAL, find_owner
from app.store.database import transaction
from app.store.models import Account, Person
from app.store.scope import Scope

if TYPE_CHECKING:
    from pydantic_ai.usage import RequestUsage, RunUsage

PRICE_ASSUMED = Text(
    f"Цена модели неизвестна, поэтому бюджет считаю с запасом: по ${UNPRICED_MODEL_USD} за миллион токенов. "
    "Настоящие цены можно указать в настройках модели.",
    f"The model's price is not known, so the budget counts a million tokens as ${UNPRICED_MODEL_USD}, to be safe. "
    "Its real prices can be given in the model's settings.",
)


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
    else:
        usage.unpriced_tokens += spent.input_tokens + spent.output_tokens


def check_budget(scope: Scope) -> None:
    """Pause to ask each time the turn has spent another whole budget."""
    usage, config = scope.usage, settings()
    assumed_usd = Decimal(usage.unpriced_tokens) * UNPRICED_MODEL_USD / 1_000_000
    spent_usd = (usage.cost_usd or 0) + usage.data_cost_usd + assumed_usd
    budgets = max(
        int(spent_usd / config.budget_usd) if config.budget_usd else 0,
        usage.tokens // config.budget_tokens if config.budget_tokens else 0,
    )
    if budgets and (grant := f"budget:{budgets}") not in scope.grants:
        why = (
            Text(f"{PRICE_ASSUMED.ru} ", f"{PRICE_ASSUMED.en} ") if assumed_usd and config.budget_usd else Text("", "")
        )
        raise NeedsOwner(
            f"Бюджет на один вопрос исчерпан: {describe_usage(usage)}. {why.ru}Продолжать?",
            f"The budget for one question is spent: {describe_usage(usage)}. {why.en}Go on?",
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


# Each other seller's daily cap on the model, whose bill goes to whoever runs the install. It is counted in tokens,
# which are known even where a price is not.

_LARGEST_CAP = 10**12


class ModelCapReached(NotAllowed):
    def __init__(self) -> None:
        super().__init__(
            "Дневной лимит вашего аккаунта на модель исчерпан. Он обновится в полночь по Москве; поднять его может "
            "тот, кто установил Приказчика. Рецепты, которым не нужна модель, работают.",
            "Your account's daily cap on the model is used up. It renews at midnight in Moscow, and whoever "
            "installed Prikazchik can raise it. Recipes that need no model still work.",
        )


@dataclass(frozen=True)
class ModelCap:
    daily_tokens: int
    spent_today: int


def model_cap(account_id: str) -> ModelCap:
    with transaction() as db:
        account = db.get_one(Account, account_id)
    cap = ACCOUNT_DAILY_TOKENS if account.model_cap_tokens is None else account.model_cap_tokens
    return ModelCap(cap, account.model_spent_tokens if account.model_spent_on == today() else 0)


def set_model_cap(administrator: Person, name_or_id: str, daily_tokens: int) -> None:
    owner = capped_owner(administrator, name_or_id)
    if not 0 <= daily_tokens <= _LARGEST_CAP:
        raise InvalidInput(
            "Лимит — это число токенов от 0 до триллиона. При 0 модель для аккаунта выключена.",
            "A cap is a number of tokens from 0 to a trillion. At 0 the account has no model.",
        )
    with transaction() as db:
        db.execute(update(Account).filter_by(id=owner.account_id).values(model_cap_tokens=daily_tokens))


def capped_owner(administrator: Person, name_or_id: str) -> Person:
    owner = find_owner(administrator, name_or_id)
    if owner.account_id == LOCAL:
        raise InvalidInput(
            "Это ваш собственный аккаунт, у него лимита нет. Бюджет на ответ задаётся в настройках модели.",
            "That is your own account, which has no cap. A budget for an answer is in the model's settings.",
        )
    return owner


def reserve_tokens(account_id: str, tokens: int) -> None:
    """Count a request before it is sent, in one statement, so that requests made at once cannot all slip under."""
    day = today()
    spent = case((Account.model_spent_on == day, Account.model_spent_tokens), else_=0)
    has_room = spent < func.coalesce(Account.model_cap_tokens, ACCOUNT_DAILY_TOKENS)
    reserve = update(Account).where(Account.id == account_id, has_room).returning(Account.id)
    with transaction() as db:
        if db.scalar(reserve.values(model_spent_on=day, model_spent_tokens=spent + tokens)) is None:
            raise ModelCapReached


def correct_tokens(account_id: str, more: int) -> None:
    """`more` is what a request took beyond its reservation, and may be negative."""
    corrected = Account.model_spent_tokens + more
    # A reservation made before midnight may have been cleared since.
    spent = case((corrected > 0, corrected), else_=0)
    with transaction() as db:
        db.execute(update(Account).filter_by(id=account_id).values(model_spent_tokens=spent))
