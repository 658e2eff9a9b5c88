"""What an adapter can add to a write that its overlay rule cannot say. Hooks get plain values and a way to read.

`sent` is all that a request carries for one row, as one object. `live` is what was read of that row's object, by dotted
path: `exists`, the paths that the rule names and the hooks' own `live_paths`. Every hook's default adds nothing.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from app.catalog.catalog import Json
from app.core.json_values import listed
from app.core.language import Text

Key = tuple[str, ...]
ALL_ROWS: Key = ()
WHOLE = "whole"
"""Where `live` holds the object that a `whole` write overwrites."""


class Reads(Protocol):
    """Reads of the cabinet that the write goes to. They raise `ServiceError`."""

    before: dict[str, dict[Key, Json]]
    """By lookup, the records that were just read as the "before" of all the rows."""

    async def find(self, lookup: str, *key: Any) -> dict[Key, Json]:
        """Records by a lookup of `packs.yaml`: the one with that key, and whatever else came with it."""

    async def rows(self, method: str, query: Json, columns: list[str] | None = None) -> list[Json]:
        """Every row of a read. With `columns`, a recent copy will do."""

    async def daily(self, name: str, read: Callable[[], Awaitable[Json]]) -> Json:
        """What `read` gives, kept for a day; empty if it fails or is slow."""

    def remembered(self, thing: str) -> dict[str, Json]:
        """By id, the values that a thing of `packs.yaml` `keeps`."""


@dataclass(slots=True)
class FieldChange:
    """One line of the preview, in the API's own units."""

    field: str
    before: Any
    after: Any
    read: str | None = None
    """Where the live record has it."""
    irreversible: bool = False


@dataclass(frozen=True, slots=True)
class Flag:
    """A warning beside a change. Two flags are the same warning if their `code` and `names` are equal."""

    code: str
    text: Text = field(compare=False)
    names: tuple[str, ...] = ()
    """Whatever the text lists."""
    figure: str = field(default="", compare=False)
    """What is particular to this line."""
    spends: float = field(default=0, compare=False)

    def __str__(self) -> str:
        return f"{self.text} ({self.figure})" if self.figure else str(self.text)


class BuyerPrice(NamedTuple):
    """Of the cheapest size, where sizes differ."""

    product: Any
    before: float
    after: float


class Fees(NamedTuple):
    """Estimates for one sale."""

    commission_percent: float | None = None
    logistics_rub: float | None = None


class Receipt(NamedTuple):
    """What the answer to a write says."""

    refused: dict[Key, Any]
    """The service's reason for each refused row, by the rule's `refused.by` or under `ALL_ROWS`."""
    task: Any = None
    """The id to follow, if the request was only queued."""
    doubt: Text | None = None
    """Why the outcome is unknown despite the answer."""


class LateError(NamedTuple):
    """The latest entry for an object in the service's list of errors."""

    stamp: list[Any]
    """Anything that differs from one entry to the next."""
    reasons: Any


@dataclass(frozen=True)
class Category:
    """What the marketplace's directory says of a card's category. Ids are text. An unknown one has no attributes."""

    titles: dict[str, str] = field(default_factory=dict)
    """Of the category, and of any other level of it that a card names."""
    attributes: dict[str, str] = field(default_factory=dict)
    required: list[str] = field(default_factory=list)
    """The attributes that a new card must have."""
    values: dict[str, str] = field(default_factory=dict)
    """The words for those values and units that the card gives by id, each under `attribute id`."""


def tree_nodes(nodes: Any) -> Iterator[Json]:
    """Every node of a tree whose branches are `children`."""
    for node in listed(nodes):
        yield node
        yield from tree_nodes(node.get("children"))


class WriteHooks:
    """The quirks of one write method, in the order that a pack meets them."""

    live_paths: tuple[str, ...] = ()
    """More paths of the live record that these hooks need."""
    watched_paths: tuple[str, ...] = ()
    """The same, but a change in one of these after the offer voids the yes."""

    def live_record(self, record: Json) -> Json:
        """The record as it was read, with any values added that the rule's paths need."""
        return record

    def overwritten(self, record: Json) -> Json:
        """For a `whole` write: the live record in the request's shape, into which the change is merged."""
        return record

    def merge_field(self, name: str, old: Any, given: Any) -> Any:
        """For a `whole` write: what is sent for a value or a list that the change names."""
        return given

    def as_sent(self, row: Json) -> Json:
        """The row as the request carries it, where the service has its own way to ask for a change."""
        return row

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        """Correct a line that the rule has worked out."""

    def why_absent(self, queued: Collection[str]) -> Text | None:
        """Why a row whose object was not found is refused. `queued` are the pack's methods so far for its owner."""
        return Text("не найдено в магазине", "not found in the shop")

    def refusal(self, sent: Json, live: Json) -> Text | None:
        """Why the service would refuse the row."""
        return None

    async def category(self, reads: Reads, sent: Json, live: Json) -> Category | None:
        """For a card: what names its category and attributes, and which of those are required."""
        return None

    def filled_attributes(self, sent: Json) -> Collection[Any]:
        """The ids of those that have a value."""
        return ()

    def buyer_price(self, sent: Json, live: Json, after: Json) -> BuyerPrice | None:
        """`after` is `live` with the row's changes made."""
        return None

    async def fees(self, reads: Reads, products: Collection[Any]) -> dict[Any, Fees]:
        """For the warning about a loss, by `BuyerPrice.product`."""
        return {}

    def flags(self, sent: Json, live: Json, price: BuyerPrice | None) -> Iterable[Flag]:
        return ()

    def read_answer(self, status: int, body: Any, refused: dict[Key, Any]) -> Receipt:
        """`refused` holds what the rule has found in the answer."""
        return Receipt(refused)

    def is_deferred(self, sent: Json) -> bool:
        """Whether its task by design waits for a later date, so that the pack goes on without it."""
        return False

    async def follow_task(self, reads: Reads, task: Any, rows: list[Json]) -> dict[int, Any] | None:
        """None while the task runs. Then the service's reason, if any, for each of `rows` that failed, by its index."""
        return {}

    async def late_error(self, reads: Reads, sent: Json, live: Json) -> LateError | None:
        """Asked before and after sending: a new stamp with reasons fails the row."""
        return None

    async def caveat(self, reads: Reads, sent: Json, live: Json) -> Text | None:
        """Once a change shows: why it still does not do what the owner expects, as with a price in quarantine."""
        return None

    def further_undo(self, sent: Json, live: Json) -> Iterable[tuple[str, Json]]:
        """Writes to follow the rule's own undo: a method's key, and columns as for `rows_sql`."""
        return ()
