"""Changes to our own store that need the owner's yes like any write, because they steer later turns."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import cache
from typing import Any

from app.catalog.method import Json, Method
from app.core.errors import NotFound
from app.core.language import Text, tr
from app.store import schedules
from app.store.notes import check_note, list_notes, remove_note, save_note
from app.store.recipes import check_room, saved_sources, store_source
from app.store.schedules import Errand
from app.store.scope import Scope

LOCAL = "local"
NO_FACTS: Json = {"read_only": False, "category": None, "params": [], "body": None, "answers": {}}


@dataclass(frozen=True)
class Proposal:
    """The line that the owner is shown. It has to say everything that `apply` will do."""

    target: str
    field: str
    before: Any
    after: Any
    label: str = ""


@dataclass(frozen=True)
class LocalAction:
    title: Text
    propose: Callable[[Scope, Json], Proposal]
    """Checks the payload, and changes nothing."""
    apply: Callable[[Scope, Json], None]


def _propose_note(scope: Scope, payload: Json) -> Proposal:
    note_id, text = payload.get("id"), payload.get("text") or ""
    old = next((note.text for note in list_notes(scope.shop) if note.id == note_id), None)
    if note_id and old is None:
        raise NotFound("Такой заметки нет.", "There is no such note.")
    new = None if note_id and not text else check_note(text)
    return Proposal(tr("Заметка о магазине", "A note about the shop"), "text", old, new, tr("текст", "text"))


def _apply_note(scope: Scope, payload: Json) -> None:
    if payload.get("text"):
        save_note(scope.shop, payload["text"], payload.get("id"))
    else:
        remove_note(scope.shop, payload["id"])


def _propose_recipe(scope: Scope, payload: Json) -> Proposal:
    """The recipe was checked when it was queued. An empty `source` removes it."""
    name, source = payload["name"], payload["source"]
    check_room(scope.shop, name)
    target = tr(f"Рецепт {name}", f"The recipe {name}")
    return Proposal(target, "recipe", saved_sources(scope.shop).get(name), source or None, tr("текст", "text"))


def _apply_recipe(scope: Scope, payload: Json) -> None:
    store_source(scope.shop, payload["name"], payload["source"])


def _propose_schedule(scope: Scope, payload: Json) -> Proposal:
    """The errand was checked when it was queued. It will run as the chat's author, whoever approves it."""
    shop, label = scope.shop, tr("что и когда", "what and when")
    if "remove" in payload:
        errand = Errand.of(schedules.find_schedule(scope.person, shop, payload["remove"]))
        schedule_id, before, after = payload["remove"], str(errand.words(shop)), None
    else:
        errand = Errand(**payload["add"])
        schedule_id, before, after = errand.id_for(shop, scope.chat.person_id), None, str(errand.words(shop))
        schedules.check_room(shop, schedule_id)
    return Proposal(tr(f"Расписание {schedule_id}", f"Schedule {schedule_id}"), "schedule", before, after, label)


def _apply_schedule(scope: Scope, payload: Json) -> None:
    if "remove" in payload:
        schedules.remove_schedule(scope.shop, payload["remove"])
    else:
        schedules.add_schedule(scope.shop, scope.chat.person_id, Errand(**payload["add"]), typed=False)


ACTIONS = {
    "schedule": LocalAction(Text("изменить расписания", "change schedules"), _propose_schedule, _apply_schedule),
    "recipe": LocalAction(Text("изменить свои рецепты", "change your recipes"), _propose_recipe, _apply_recipe),
    "note": LocalAction(Text("запомнить на будущее", "remember for later"), _propose_note, _apply_note),
}


def action_of(key: str) -> LocalAction:
    return ACTIONS[key.partition(" ")[2]]


@cache
def local_method(key: str) -> Method:
    return Method(LOCAL, key, NO_FACTS, {"title": asdict(action_of(key).title), "write": {"harmless": True}})
