"""The tool that proposes a schedule, and the checks that show a mistake now and not at nine tomorrow."""

from datetime import timedelta
from typing import Any

from pydantic_core import to_json

from app.agent.toolbox import Schedules
from app.analyst import checked_name
from app.core import limits
from app.core.errors import InvalidInput, NoModel, TooLarge
from app.core.language import tr
from app.core.settings import settings
from app.packs.draft.queue import queue_local
from app.recipes.engine import in_its_cabinet
from app.recipes.form import resolve_params
from app.recipes.library import Library
from app.recipes.listing import entry_for, readable_source
from app.store import timetable
from app.store.accounts import get_person
from app.store.models import Person, Schedule, Shop
from app.store.schedules import Kind, ScheduleSpec, find_same, find_schedule, list_schedules
from app.store.scope import Scope


async def manage_schedules(scope: Scope, asked: Schedules) -> str:
    if asked.action == "list":
        listed = [
            f"{each.id}: {ScheduleSpec.of(each).words(scope.shop).en}"
            + (" (paused)" if each.paused or each.paused_by_hand else "")
            for each in list_schedules(scope.person, scope.shop)
        ]
        return "\n".join(listed) or "There are none."
    return await queue_local(scope, "schedule", _payload(scope, asked))


def _payload(scope: Scope, asked: Schedules) -> dict[str, Any]:
    what = asked.model_dump(include={"when", "recipe", "params", "question", "product"})
    if asked.action == "add":
        spec = make_schedule_spec(scope.person, scope.shop, **what)
        if (same := find_same(scope.shop, scope.person.id, spec)) is None:
            return {"add": spec.model_dump()}
        if same.paused_by_hand:
            return {"resume": same.id}
        raise InvalidInput("Такое расписание уже есть.", "That schedule exists already, so nothing was queued.")
    if asked.action != "edit":
        return {asked.action: asked.id}
    schedule = find_schedule(scope.person, scope.shop, asked.id)
    spec = changed_schedule_spec(scope.shop, schedule, **what)
    return {"edit": asked.id, "from": ScheduleSpec.of(schedule).essence, "to": spec.model_dump()}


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
        title = tr("Разбор: ", "Analysis: ") + checked_name(subject)
    if uses_model and not settings().model:
        raise NoModel()
    least = limits.PAID_SCHEDULE_GAP_MIN if uses_model else limits.SCHEDULE_GAP_MIN
    if timetable.shortest_gap(cron) < timedelta(minutes=least):
        raise TooLarge(
            f"Слишком часто: между такими запусками должно проходить не меньше {least} минут.",
            f"Too often: runs of this kind must be at least {least} minutes apart.",
        )
    return ScheduleSpec(kind=kind, subject=subject, params=params, title=title[:_TITLE_CHARS], cron=cron)


def changed_schedule_spec(
    shop: Shop,
    schedule: Schedule,
    when: str | None = None,
    *,
    recipe: str | None = None,
    params: dict[str, Any] | None = None,
    question: str | None = None,
    product: str | None = None,
) -> ScheduleSpec:
    """What is not given stays, and an empty parameter goes back to its default. The rights are its person's."""
    if recipe is None and question is None and product is None:
        recipe, question, product = (
            schedule.subject if schedule.kind == kind else None for kind in ("recipe", "question", "analysis")
        )
    merged = (schedule.params if recipe == schedule.subject else {}) | (params or {})
    params = {name: value for name, value in merged.items() if value not in (None, "")}
    person, when = get_person(schedule.person_id), when or schedule.cron
    return make_schedule_spec(person, shop, when, recipe=recipe, params=params, question=question, product=product)


def _tidied(text: str) -> str:
    return " ".join(text.replace("\0", "").encode(errors="replace").decode().split())


def _check_recipe(person: Person, shop: Shop, name: str, params: dict[str, Any]) -> tuple[str, bool]:
    """Its title, and whether it needs a model."""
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
