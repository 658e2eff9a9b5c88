"""Checking what someone asks to have scheduled, and the model's tool, which can only propose it."""

from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field
from pydantic_core import to_json

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool
from app.core import limits
from app.core.errors import InvalidInput, TooLarge, no_model
from app.core.language import tr
from app.core.settings import settings
from app.store import schedules
from app.store.models import Person, Shop
from app.store.schedules import Kind, ScheduleSpec
from app.store.scope import Scope

# Schedules. The model can only propose one, or its removal.


class Schedules(Tool):
    """Things done on time and delivered to the owner's chat and Telegram. `list` them; `add` one that runs a `recipe`,
    asks you a `question`, or analyses a `product` in China; `remove` one by `id`. The recipe morning_digest sums up
    yesterday, and alerts speaks only of new trouble. Adding and removing join the pack for the owner's yes."""

    name = "schedule"
    words = (
        "расписание каждое утро день неделю ежедневно регулярно присылай присылать сводка напоминай уведомления следи "
        "предупреждай schedules daily weekly every morning digest alerts remind notify cron"
    )

    action: Literal["list", "add", "remove"]
    when: str = Field("", description="In the shop's time zone: '09:00', '09:00 mon-fri' or a cron line")
    recipe: str | None = None
    params: Annotated[dict[str, Any] | None, BeforeValidator(unquote)] = Field(
        None, description="The recipe's. A date such as today-7 moves with each run"
    )
    question: str | None = Field(None, description="In the owner's language, complete in itself")
    product: str | None = None
    id: str = ""

    async def run(self, scope: Scope) -> str:
        from app.packs.draft.queue import queue_local
        from app.store.schedules import ScheduleSpec, list_schedules

        shop, present = scope.shop, list_schedules(scope.person, scope.shop)
        if self.action == "list":
            return (
                "\n".join(f"{each.id}: {ScheduleSpec.of(each).words(shop).en}" for each in present) or "There are none."
            )
        if self.action == "remove":
            return await queue_local(scope, "schedule", {"remove": self.id})
        spec = make_schedule_spec(
            scope.person,
            shop,
            self.when,
            recipe=self.recipe,
            params=self.params,
            question=self.question,
            product=self.product,
        )
        if spec.id_for(shop, scope.person.id) in {each.id for each in present}:
            raise InvalidInput("Такое расписание уже есть.", "That schedule exists already, so nothing was queued.")
        return await queue_local(scope, "schedule", {"add": spec.model_dump()})


# Checking what someone asks to have scheduled, so that a mistake shows now and not at nine tomorrow.

_TITLE_CHARS = 80


def make_schedule_spec(
    person: Person,
    shop: Shop,
    when: str,
    *,
    recipe: str | None = None,
    params: dict[str, Any] | None = None,
    question: str | None = None,
    product: str | None = None,
) -> ScheduleSpec:
    choices: dict[Kind, str | None] = {"recipe": recipe, "question": question, "analysis": product}
    given = {kind: words for kind, text in choices.items() if (words := _tidied(text or ""))}
    if len(given) != 1 or (params and "recipe" not in given):
        raise InvalidInput(
            "Укажите что-то одно: рецепт (можно с параметрами), вопрос или товар для разбора.",
            "Give exactly one of these: a recipe (with its params, if any), a question, or a product to analyse.",
        )
    [(kind, subject)], params, cron = given.items(), params or {}, schedules.to_cron(when)
    if max(len(subject), len(to_json(params).decode())) > limits.SCHEDULE_TEXT_CHARS:
        raise TooLarge(
            f"Текст расписания длиннее {limits.SCHEDULE_TEXT_CHARS} знаков. Сократите его.",
            f"The schedule's text is over {limits.SCHEDULE_TEXT_CHARS} characters. Shorten it.",
        )
    title, uses_model = subject, True
    if kind == "recipe":
        title, uses_model = _check_recipe(person, shop, subject, params)
    elif kind == "analysis":
        from app.analyst.analysis import checked_name

        title = tr("Разбор: ", "Analysis: ") + checked_name(subject)
    if uses_model and not settings().model:
        raise no_model()
    least = limits.PAID_SCHEDULE_GAP_MIN if uses_model else limits.SCHEDULE_GAP_MIN
    if schedules.shortest_gap(cron) < timedelta(minutes=least):
        raise TooLarge(
            f"Слишком часто: между такими запусками должно проходить не меньше {least} минут.",
            f"Too often: runs of this kind must be at least {least} minutes apart.",
        )
    return ScheduleSpec(kind=kind, subject=subject, params=params, title=title[:_TITLE_CHARS], cron=cron)


def _tidied(text: str) -> str:
    return " ".join(text.replace("\0", "").encode(errors="replace").decode().split())


def _check_recipe(person: Person, shop: Shop, name: str, params: dict[str, Any]) -> tuple[str, bool]:
    """Its title, and whether it needs a model."""
    from app.recipes.engine import in_its_cabinet
    from app.recipes.form import resolve_params
    from app.recipes.library import Library
    from app.recipes.listing import entry_for, readable_source

    library = Library.of(shop)
    readable_source(person, library, name)
    entry = entry_for(person, library, name)
    assert entry
    if entry.retired:
        raise InvalidInput(
            f"Рецепт {name} не работает. {entry.retired.ru}", f"The recipe {name} cannot run. {entry.retired.en}"
        )
    resolve_params(entry.recipe, params, shop.options)
    in_its_cabinet(Scope(person, None, shop), entry.recipe, library, params)
    return str(entry.recipe.title), entry.needs_model
