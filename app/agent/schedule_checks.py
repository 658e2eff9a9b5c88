"""Checking what someone asks to have scheduled, so that a mistake shows now and not at nine tomorrow."""

from datetime import timedelta
from typing import Any

from pydantic_core import to_json

from app.core import limits, timetable
from app.core.errors import InvalidInput, TooLarge, no_model
from app.core.language import tr
from app.core.settings import settings
from app.store.models.people import Person
from app.store.models.shops import Shop
from app.store.schedules import Kind, ScheduleSpec
from app.store.scope import Scope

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
    [(kind, subject)], params, cron = given.items(), params or {}, timetable.to_cron(when)
    if max(len(subject), len(to_json(params).decode())) > limits.SCHEDULE_TEXT_CHARS:
        raise TooLarge(
            f"Текст расписания длиннее {limits.SCHEDULE_TEXT_CHARS} знаков. Сократите его.",
            f"The schedule's text is over {limits.SCHEDULE_TEXT_CHARS} characters. Shorten it.",
        )
    title, uses_model = subject, True
    if kind == "recipe":
        title, uses_model = _check_recipe(person, shop, subject, params)
    elif kind == "analysis":
        from app.analyst.products import checked_name

        title = tr("Разбор: ", "Analysis: ") + checked_name(subject)
    if uses_model and not settings().model:
        raise no_model()
    least = limits.PAID_SCHEDULE_GAP_MIN if uses_model else limits.SCHEDULE_GAP_MIN
    if timetable.shortest_gap(cron) < timedelta(minutes=least):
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
