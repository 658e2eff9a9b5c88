"""Changes that mean the same on every marketplace. Each maps them to its own writes in its `actions.yaml`."""

from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from typing import Any, Literal

from app.books.query import Books, Derived
from app.books.schema import AMOUNT, COUNT, ORIGIN, PERCENT, TEXT, Action, BookTable, Column
from app.books.storage import rows_as_sql
from app.catalog.catalog import Section, service_file
from app.core import limits
from app.core.clock import MOSCOW
from app.core.json_values import dig
from app.gateway.connections import is_marketplace, service_title
from app.packs.execute.ledger import edits_sent
from app.store.models import Connection, Shop
from app.store.shops import labels_of_namesakes, list_connections

ACTION_COLUMNS: dict[Action, dict[str, str]] = {
    "set_price": {"listing": TEXT, "list_price": AMOUNT, "price": AMOUNT},
    "restore_price": {"listing": TEXT, "list_price": AMOUNT, "discount": PERCENT, "price": AMOUNT},
    "join_promotion": {"promotion": TEXT, "listing": TEXT, "running": "BOOLEAN"},
    "set_stock": {"listing": TEXT, "variant": TEXT, "warehouse_id": TEXT, "units": COUNT},
    "set_bid": {"campaign": TEXT, "listing": TEXT, "placement": TEXT, "bid": AMOUNT},
    "pause_campaign": {"campaign": TEXT},
    "start_campaign": {"campaign": TEXT},
    "remove_from_campaign": {"campaign": TEXT, "listing": TEXT},
    "set_minus_phrases": {"campaign": TEXT, "listing": TEXT, "phrases": "VARCHAR[]"},
    "reply": {"review_id": TEXT, "kind": TEXT, "text": TEXT},
}
"""What a row of each action has, besides `connection`."""
Measured = Literal["price", "bid", "ads", "ads_up", "ads_down", "ads_setup", "promotion", "promotion_out", "card"]
"""What a write does to its products. `price`, `bid`, `ads` and `promotion` go the way of the amount set."""
Subjects = dict[Literal["listing", "campaign"], str]
"""Where a request names its listings and its campaign. `ids.NAME` names a listing by its other id of that name."""


class ActionWrite(Section):
    write: str
    rows: str
    """A query over `wanted`, the action's rows for one cabinet. Its columns are named as the request's fields."""
    service: str | None = None
    """Where the write belongs to another API of the same marketplace."""
    query: dict[str, Any] = {}
    body: Any = None


class Actions(Section):
    set_price: list[ActionWrite] = []
    restore_price: list[ActionWrite] = []
    join_promotion: list[ActionWrite] = []
    set_stock: list[ActionWrite] = []
    set_bid: list[ActionWrite] = []
    pause_campaign: list[ActionWrite] = []
    start_campaign: list[ActionWrite] = []
    remove_from_campaign: list[ActionWrite] = []
    set_minus_phrases: list[ActionWrite] = []
    reply: list[ActionWrite] = []
    sent: dict[Action, dict[str, Subjects]] = {}
    """The methods that count as an action."""
    measured: dict[Measured, dict[str, Subjects]] = {}
    """The other methods whose effect on sales is measured."""

    def writes(self, action: Action) -> list[ActionWrite]:
        found: list[ActionWrite] = getattr(self, action)
        return found


@cache
def actions_of(service: str) -> Actions:
    return Actions.model_validate(service_file(service, "actions.yaml"))


def place_name(shop: Shop, cabinet: Connection) -> str:
    """Its marketplace, and its label where the shop has two there."""
    return " ".join(filter(None, [service_title(cabinet), labels_of_namesakes(shop).get(cabinet.id)]))


def _cabinets(books: Books) -> list[Connection]:
    held = {holding.connection for holding in books.holdings}
    return [each for each in list_connections(books.shop) if each.id in held and is_marketplace(each)]


def _sent(books: Books, *, refused: bool = False) -> Iterator[dict[str, Any]]:
    within = timedelta(days=limits.RECIPE_SENT_DAYS)
    for cabinet in _cabinets(books):
        actions = actions_of(cabinet.service)
        prices = actions.sent.get("set_price", {}) | actions.measured.get("promotion", {})
        counted: dict[Action, dict[str, Subjects]] = {"set_price": prices} if refused else actions.sent
        for action, methods in counted.items():
            for method, fields in methods.items():
                service = next((each.service for each in actions.writes(action) if each.write == method), None)
                through = list_connections(books.shop, service) if service else [cabinet]
                for at, edit in (
                    sent for each in through for sent in edits_sent(each, method, within, refused=refused)
                ):
                    named = {str(column): _named(books, cabinet, edit.sent, path) for column, path in fields.items()}
                    yield {"day": at.astimezone(MOSCOW).date(), "connection": cabinet.id, "action": action, **named}


def _named(books: Books, cabinet: Connection, sent: dict[str, Any], path: str) -> str:
    value = str(dig(sent, name := path.removeprefix("ids.")))
    if name == path:
        return value
    query = "SELECT listing FROM books.listings WHERE connection = $cabinet AND ids[$name] = $value"
    return next((row["listing"] for row in books.rows(query, cabinet=cabinet.id, name=name, value=value)), value)


def _cabinet_rows(books: Books) -> Iterator[dict[str, Any]]:
    cabinets = _cabinets(books)
    for each in cabinets:
        place = place_name(books.shop, each)
        names = {"label": each.label, "place": place, "after_id": f", {place}" if len(cabinets) > 1 else ""}
        yield {"connection": each.id, "marketplace": each.service, **names}


CABINETS = Derived(
    BookTable(
        "cabinets",
        "a connected cabinet",
        (
            *ORIGIN,
            Column("label"),
            Column("place", meaning="its name for the owner"),
            Column("after_id", meaning="a comma and the place, to follow a card's id; empty with one cabinet"),
        ),
        day=None,
    ),
    _cabinet_rows,
)
CHANGES = Derived(
    BookTable(
        "changes",
        f"a price or a bid that a pack set in the last {limits.RECIPE_SENT_DAYS} days",
        (
            Column("day", "DATE"),
            ORIGIN[0],
            Column("action", meaning="set_price or set_bid"),
            Column("listing"),
            Column("campaign"),
        ),
    ),
    _sent,
)


def refused_prices_sql(books: Books) -> str:
    """The days on which a marketplace refused a card's new price or its entry to a promotion."""
    return rows_as_sql(CHANGES.table, _sent(books, refused=True))
