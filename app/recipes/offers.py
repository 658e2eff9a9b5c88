"""What the model is offered as a turn starts: a few recipes and remembered calls that fit the question.

Every turn pays for this, so nothing is parsed, lemmatised or checked until a cheap test says that it may be offered.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from sqlalchemy import select

from app.catalog.words import rank
from app.core.errors import InvalidInput
from app.recipes.library import Library
from app.recipes.source import load_yaml
from app.store.database import transaction
from app.store.models.recipes import RememberedCall
from app.store.scope import Scope

K = TypeVar("K")

FOUND_RECIPES, OFFERED_RECIPES, OFFERED_CALLS = 3, 6, 5
_QUESTION_CHARS = 500
_LINE_CHARS = 400
_STEM = 3


def offers(scope: Scope, question: str, role_recipes: Sequence[str] = ()) -> list[str]:
    question = question[:_QUESTION_CHARS]
    recipes, calls = _recipes(scope, question, role_recipes), _calls(scope, question)
    how = "Ready recipes, run with the `recipe` tool (load it with search_tools if it is not loaded):"
    lines = [how, *recipes] if recipes else []
    return lines + (["Calls that have worked in this shop; fill in each <value>:", *calls] if calls else [])


def _recipes(scope: Scope, question: str, role_recipes: Sequence[str]) -> list[str]:
    library = Library.of(scope.shop)
    found = _ranked(question, {name: _heading(source) for name, source in library.sources.items()})
    names = [name for name in dict.fromkeys([*found[:FOUND_RECIPES], *role_recipes]) if name in library.sources]
    if not names:
        return []
    from app.recipes.listing import entry_for

    entries = (entry_for(scope.person, library, name) for name in names)
    lines = [
        entry.for_model(brief=entry.name not in found[:FOUND_RECIPES])
        for entry in entries
        if entry and not entry.retired
    ]
    return [f"- {line[:_LINE_CHARS]}" for line in lines[:OFFERED_RECIPES]]


def _heading(source: str) -> str:
    try:
        head: Any = load_yaml(source.partition("\nsteps:")[0])
    except InvalidInput:
        return ""
    if not isinstance(head, dict) or head.get("listed") is False:
        return ""
    return " ".join(str(head.get(field, "")) for field in ("name", "title", "words")).replace("_", " ")


def _calls(scope: Scope, question: str) -> list[str]:
    person = scope.person
    with transaction() as db:
        kept = db.scalars(select(RememberedCall).filter_by(shop_id=scope.shop.id).order_by(RememberedCall.used.desc()))
        calls = [call for call in kept if person.is_owner or person.sees_money or not call.money]
    # A question may hold figures or plans, so it serves its own author only; others match the method's titles.
    purposes = {call: call.purpose if call.person_id == person.id else "" for call in calls}
    by_purpose = _ranked(question, purposes)
    # A chain is offered whole, so the calls of the best-matching question come before any single good match.
    best = [call for call in by_purpose if purposes[call] == purposes[by_purpose[0]]]
    found = [*best, *_ranked(question, {call: f"{purposes[call]} {call.words}" for call in calls})[:2]]
    if not found:
        return []
    from app.recipes.remembered import still_fits, written

    lines: dict[str, str] = {}
    for call in found:
        line = written(call)
        if len(lines) < max(OFFERED_CALLS, min(len(best), 2 * OFFERED_CALLS)) and line not in lines:
            if len(line) <= _LINE_CHARS and still_fits(call):
                lines[line] = purposes[call]
    told = list(lines.values())
    return [
        f"- {line}" + (f" (for «{purpose}»)" if purpose and purpose not in told[:at] else "")
        for at, (line, purpose) in enumerate(lines.items())
    ]


def _ranked(question: str, documents: Mapping[K, str]) -> list[K]:
    """Only words that begin like one of the question's can match it, so only those are lemmatised."""
    stems = {word[:_STEM] for word in _words(question)}
    near = {key: " ".join(word for word in _words(text) if word[:_STEM] in stems) for key, text in documents.items()}
    return rank(question, near) if any(near.values()) else []


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", text.lower().replace("ё", "е"))
