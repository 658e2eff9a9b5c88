"""Each other seller's daily cap on the model, whose bill goes to whoever runs the install.

It is counted in tokens, which are known even where a price is not.
"""

from dataclasses import dataclass

from sqlalchemy import case, func, update

from app.core.clock import today
from app.core.errors import InvalidInput, NotAllowed
from app.core.limits import ACCOUNT_DAILY_TOKENS
from app.store.accounts import LOCAL, find_owner
from app.store.database import transaction
from app.store.models.people import Account, Person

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
