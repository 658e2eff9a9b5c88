"""What the model is told of the shop: a guide that never changes, and a briefing along with the owner's words.

Providers cache a prompt by its start. So whatever varies by day, chat or question belongs in the briefing.
"""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from itertools import groupby
from typing import TypeVar

from sqlalchemy import func, select

from app.agent.roles import Role
from app.agent.toolbox import EditPack, connected_marketplaces, cued_tools
from app.books.held import everyday_guide, held_for_model
from app.books.storage import list_holdings
from app.catalog.catalog import services, synced_path
from app.catalog.words import is_about, is_all_filler, lemmas, rank
from app.core.clock import MOSCOW, now, today
from app.core.language import line_numbers
from app.gateway.connections import cabinet_names, service_title
from app.recipes.library import Heading, Library, shipped_sources, sources_of
from app.store.chats import latest_words
from app.store.database import transaction
from app.store.models import CostPrice, Person, RememberedCall, Shop
from app.store.own_data import has_batches
from app.store.packs import chat_has_packs, open_pack
from app.store.scope import Scope
from app.store.shops import labels_of_namesakes, list_connections, list_notes
from app.tables.costs import COST_COLUMNS
from app.tables.storage.registry import may_see

# What the model is offered as a turn starts: a few recipes and remembered calls that fit the question. Every turn pays
# for this, so nothing is imported, lemmatised or checked until a cheap test says it may be offered.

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
    is_matched = any(is_about(telling, texts[name]) for name in found)
    lines = [f"- {headings[name].for_model(brief=not is_matched)[:_LINE_CHARS]}" for name in names if name in found]
    lead = "Ready recipes" if is_matched else "No recipe matches these words closely. The nearest"
    usual = [name for name in names[:OFFERED_RECIPES] if name not in found]
    return [
        *([f"{lead}, for the `recipe` tool:", *lines] if lines else []),
        *([f"Your usual recipes: {', '.join(usual)}."] if usual else []),
    ]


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
    return rank(question, near, of_best=of_best) if any(near.values()) and not is_all_filler(question) else []


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", text.lower().replace("ё", "е"))


# The guide and the briefing.

_CUED_TURNS = 5
_CUED_CHARS = 2_000
_ID_CHARS = 6


def shop_guide(person: Person, shops: list[Shop]) -> list[str]:
    """The tables and calls that answer everyday questions in one step, once there are books."""
    if not any(map(list_holdings, shops)):
        return []
    apis = dict.fromkeys(each.tools for each in connected_marketplaces(shops))
    calls = [f"Usual {api.prefix}_api calls, needing no help: {'; '.join(api.usual)}." for api in apis if api.usual]
    return [*everyday_guide(sees_money=may_see(person, money=True)), *calls]


def needed_tools(scope: Scope) -> list[str]:
    """Those that the owner's last few messages plainly call for, which saves the step of searching for them."""
    cued = cued_tools("\n".join(text[:_CUED_CHARS] for text in latest_words(scope.chat.id, _CUED_TURNS)))
    return [*cued, EditPack.name] if scope.chosen_shop and chat_has_packs(scope.chat.id) else cued


def briefing(scope: Scope, role: Role, words: str, news: list[str]) -> str:
    monday = today() - timedelta(today().weekday() + 7)
    lines = [f"Now: {now().astimezone(MOSCOW):%A %Y-%m-%d %H:%M}, Moscow. Last week began on {monday}."]
    if scope.chosen_shop is None:
        lines.append("No shop is connected yet.")
    else:
        lines.append(f"Shop: {scope.shop.name}.")
        lines += [f"The owner's standing note: {note.text}" for note in list_notes(scope.shop)]
        lines += [*standing_tables(scope.person, scope.shop), *_waiting_pack(scope)]
        lines += offers(scope, words, role.recipes)
    if not scope.person.is_owner:
        lines.append("You are talking to staff: they may prepare a pack, and the owner approves it.")
    if scope.channel == "schedule":
        lines.append("A schedule asks this. The owner reads your answer later and cannot reply now.")
    lines += news
    # News quotes names and files written by others, which must not be able to close the tag.
    context = "\n".join(lines).replace("</context", "< /context")
    return f"<context>\n{context}\n</context>\n{words}"


def standing_tables(person: Person, shop: Shop) -> list[str]:
    """Which cabinets there are, and what SQL can query before anything is read."""
    held = held_for_model(shop, sees_money=may_see(person, money=True))
    return [*_connections(shop), *_cabinet_ids(shop), *held, *_costs(person, shop)]


def _cabinet_ids(shop: Shop) -> list[str]:
    listed = "; ".join(f"{key[:_ID_CHARS]}… is {name}" for key, name in cabinet_names(shop).items())
    return [f"In a table's `connection`, {listed}."] if listed else []


def _connections(shop: Shop) -> list[str]:
    namesakes = labels_of_namesakes(shop)
    if not (several := [each for each in list_connections(shop) if each.id in namesakes]):
        return []
    listed = "; ".join(f"{service_title(each)} {each.label!r}" for each in several)
    return [
        f"Connections, to name in `connection`: {listed}. An API call covers one, so for the whole shop take each; "
        "books.* and the recipes over them cover all at once."
    ]


def _costs(person: Person, shop: Shop) -> list[str]:
    if not may_see(person, money=True):
        return []
    if has_batches(shop):
        return ["Costs are kept by date and by batch: books.unit_costs(listing, sku, cost) has each card's today."]
    if products := _count_costed(shop):
        return [f"costs({', '.join(COST_COLUMNS)}) has cost prices of {products} products."]
    return ["`costs` is empty, so profit is unknown until the owner attaches or types cost prices (set_costs)."]


def _count_costed(shop: Shop) -> int:
    """How many products have a cost price."""
    with transaction() as db:
        return db.scalar(select(func.count(CostPrice.listing.distinct())).filter_by(shop_id=shop.id)) or 0


def _waiting_pack(scope: Scope) -> list[str]:
    """Its lines are not quoted: they may hold strangers' words, and the context speaks for code."""
    if (pack := open_pack(scope)) is None:
        return []
    return [
        "A pack is waiting for the owner's yes; none of it is sent. «The first» or «№ 3» means its line number. "
        "edit_pack shows or drops lines, and new writes join it; code then asks for the yes again.",
        *([f"Unticked, so not sent: {line_numbers(pack.unticked).en}."] if pack.unticked else []),
    ]
