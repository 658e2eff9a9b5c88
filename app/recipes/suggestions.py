"""What the model is offered as a turn starts: a few recipes and remembered calls that fit the question.

Every turn pays for this, so nothing is imported, lemmatised or checked until a cheap test says it may be offered.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from sqlalchemy import select

from app.catalog.catalog import services, synced_path
from app.catalog.words import is_about, lemmas, rank
from app.recipes.library import Heading, Library, shipped_sources, sources_of
from app.store.database import transaction
from app.store.models import RememberedCall
from app.store.scope import Scope
from app.tables.storage.registry import may_see

K = TypeVar("K")

FOUND_RECIPES, OFFERED_RECIPES, OFFERED_CALLS = 3, 6, 5
_QUESTION_CHARS = 500
_LINE_CHARS = 400
_STEM = 3
_OF_BEST = 0.6
_IN_ANY_QUESTION = re.compile(
    r"товар\w*|магазин\w*|сколько|(?:поза)?прошл\w+|недел\w+|месяц\w*|поставь\w*|products?|weeks?|months?|last"
)
"""Alone, these say nothing of which recipe is wanted."""


def offers(scope: Scope, question: str, role_recipes: Sequence[str] = ()) -> list[str]:
    question = question[:_QUESTION_CHARS]
    lines, calls = _recipes(scope, question, role_recipes), _calls(scope, question)
    return lines + (["Calls that have worked in this shop; fill in each <value>:", *calls] if calls else [])


def _recipes(scope: Scope, question: str, role_recipes: Sequence[str]) -> list[str]:
    headings = {name: Heading.of(source) for name, source in sources_of(scope.shop).items()}
    texts = {name: heading.search_text for name, heading in headings.items()}
    telling = " ".join(word for word in _words(question) if not _IN_ANY_QUESTION.fullmatch(word))
    fitting = _ranked(telling, texts)
    found = [name for name in _ranked(question, texts, _OF_BEST) if name in fitting][:FOUND_RECIPES] or fitting[:1]
    names = [name for name in dict.fromkeys([*found, *role_recipes]) if name in headings and _may_run(scope, name)]
    lines = [f"- {headings[name].for_model(brief=name not in found)[:_LINE_CHARS]}" for name in names[:OFFERED_RECIPES]]
    is_matched = any(is_about(telling, texts[name]) for name in found)
    lead = "Ready recipes" if is_matched else "No recipe matches these words closely. The nearest"
    return [f"{lead}, for the `recipe` tool:", *lines] if lines else []


def _may_run(scope: Scope, name: str) -> bool:
    # The tests hold shipped recipes to the shipped index, so only a sync can retire one.
    is_synced = any(synced_path(service).exists() for service in services())
    if name in shipped_sources() and not is_synced and may_see(scope.person, money=True):
        return True
    from app.recipes.listing import entry_for

    entry = entry_for(scope.person, Library.of(scope.shop), name)
    return entry is not None and not entry.retired


def _calls(scope: Scope, question: str) -> list[str]:
    person = scope.person
    with transaction() as db:
        kept = db.scalars(select(RememberedCall).filter_by(shop_id=scope.shop.id).order_by(RememberedCall.used.desc()))
        calls = [call for call in kept if may_see(person, call.money)]
    # A question may hold figures or plans, so it serves its own author only; others match the method's titles.
    purposes = {call: call.purpose if call.person_id == person.id else "" for call in calls}
    by_purpose = [call for call in _ranked(question, purposes) if _is_alike(question, purposes[call])]
    # A chain is offered whole, so the calls of the best-matching question come before any single good match.
    best = [call for call in by_purpose if purposes[call] == purposes[by_purpose[0]]]
    found = [*best, *_ranked(question, {call: call.words for call in calls})[:2]]
    if not found:
        return []
    from app.recipes.remembered import describe_call, still_fits

    room = max(OFFERED_CALLS, min(len(best), 2 * OFFERED_CALLS))
    lines: dict[str, str] = {}
    for call in found:
        line = describe_call(call)
        if len(lines) < room and line not in lines and len(line) <= _LINE_CHARS and still_fits(call):
            lines[line] = f"For «{purposes[call]}»:" if call in best else "Others:"
    return [
        told
        for heading, group in groupby(lines, key=lines.__getitem__)
        for told in (*([heading] if best else []), *(f"- {line}" for line in group))
    ]


def _is_alike(question: str, earlier: str) -> bool:
    """Any two requests share a word such as «поставь», which does not make one's calls fit the other."""
    asked, before = set(lemmas(question)), set(lemmas(earlier))
    return len(asked & before) * 2 >= min(len(asked), len(before))


def _ranked(question: str, documents: Mapping[K, str], of_best: float = 0) -> list[K]:
    """Only words that begin like one of the question's can match it, so only those are lemmatised."""
    stems = {word[:_STEM] for word in _words(question)}
    near = {key: " ".join(word for word in _words(text) if word[:_STEM] in stems) for key, text in documents.items()}
    return rank(question, near, of_best=of_best) if any(near.values()) else []


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", text.lower().replace("ё", "е"))
