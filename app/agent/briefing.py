"""What the model is told of the shop: a guide that never changes, and a briefing along with the owner's words.

Providers cache a prompt by its start. So whatever varies by day, chat or question belongs in the briefing.
"""

from datetime import timedelta

from sqlalchemy import func, select

from app.agent.roles import Role
from app.agent.toolbox import cued_tools
from app.agent.tools.api import connected_marketplaces
from app.agent.tools.packs import EditPack
from app.books.held import everyday_guide, held_for_model
from app.books.storage import list_holdings
from app.core.clock import MOSCOW, now, today
from app.gateway.connections import service_title
from app.recipes.suggestions import offers
from app.store.database import transaction
from app.store.models import CostPrice, Person, Shop, Turn
from app.store.own_data import has_batches
from app.store.packs import chat_has_packs, has_unfinished_pack
from app.store.scope import Scope
from app.store.shops import labels_of_namesakes, list_connections, list_notes
from app.tables.costs import COST_COLUMNS
from app.tables.storage.registry import may_see

_CUED_TURNS = 5
_CUED_CHARS = 2_000


def shop_guide(person: Person, shops: list[Shop]) -> list[str]:
    """The tables and calls that answer everyday questions in one step, once there are books."""
    if not any(map(list_holdings, shops)):
        return []
    apis = dict.fromkeys(each.tools for each in connected_marketplaces(shops))
    calls = [f"Usual {api.prefix}_api calls, needing no help: {'; '.join(api.usual)}." for api in apis if api.usual]
    return [*everyday_guide(sees_money=may_see(person, money=True)), *calls]


def needed_tools(scope: Scope) -> list[str]:
    """Those that the owner's last few messages plainly call for, which saves the step of searching for them."""
    latest = select(Turn.text).filter_by(chat_id=scope.chat.id).order_by(Turn.created.desc()).limit(_CUED_TURNS)
    with transaction() as db:
        words = "\n".join(text[:_CUED_CHARS] for text in db.scalars(latest))
    cued = cued_tools(words)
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
    return [*_connections(shop), *held_for_model(shop, sees_money=may_see(person, money=True)), *_costs(person, shop)]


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
    if not has_unfinished_pack(scope.chat.id):
        return []
    from app.packs.consent.offers import open_pack
    from app.packs.preview.wording import line_numbers

    if (pack := open_pack(scope)) is None:
        return []
    return [
        "A pack is waiting for the owner's yes; none of it is sent. «The first» or «№ 3» means its line number. "
        "edit_pack shows or drops lines, and new writes join it; code then asks for the yes again.",
        *([f"Unticked, so not sent: {line_numbers(pack.unticked).en}."] if pack.unticked else []),
    ]
