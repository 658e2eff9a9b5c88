"""What a service does in its own way. The defaults suit a plain REST API; an adapter overrides what differs."""

import math
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Any, ClassVar, NamedTuple, Protocol

from app.catalog.catalog import Json, Method, service_file
from app.catalog.openapi import Dialect
from app.core.clock import now
from app.core.errors import ServiceError
from app.core.json_values import listed
from app.core.language import Text

# What an adapter can add to a write that its overlay rule cannot say. Hooks get plain values and a way to read. `sent`
# is all that a request carries for one row, as one object. `live` is what was read of that row's object, by dotted
# path: `exists`, the paths that the rule names and the hooks' own `live_paths`. Every hook's default adds nothing.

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

    async def gathered(self, lookup: str, *key: Any) -> list[Json]:
        """The rows of a lookup that has `gather`."""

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


# The ways of signing a request in: each turns a connection's credentials into headers.

Credentials = Mapping[str, str]
"""By field name. Every service has a `token`: its key, or its secret."""
Post = Callable[[str, Json], Awaitable[Any]]
"""Sends JSON to a path of the service, unsigned, and returns the answer's body."""

_RENEW_AT = 0.9
"""The share of a token's life after which it is replaced, so that none ends on its way."""


class SignIn(ABC):
    @abstractmethod
    async def headers(self, credentials: Credentials, origin: str, post: Post) -> dict[str, str]: ...

    def forget(self, credentials: Credentials, origin: str) -> bool:
        """Called after a 401. Returns whether signing in afresh may help."""
        return False


class HeaderKeys(SignIn):
    """Each credential travels in a header of its own: `HeaderKeys(client_id="Client-Id", token="Api-Key")`."""

    def __init__(self, **header_of_field: str) -> None:
        self.header_of_field = header_of_field

    async def headers(self, credentials: Credentials, origin: str, post: Post) -> dict[str, str]:
        return {header: credentials[name] for name, header in self.header_of_field.items()}


@dataclass
class ClientCredentials(SignIn):
    """OAuth's client credentials: `client_id` and `token` are traded at `path` for a short-lived bearer token."""

    path: str
    _issued: dict[tuple[str, ...], tuple[str, float]] = field(default_factory=dict, repr=False)

    async def headers(self, credentials: Credentials, origin: str, post: Post) -> dict[str, str]:
        client = (origin, credentials["client_id"], credentials["token"])
        bearer, renew_at = self._issued.get(client, ("", 0))
        if time.time() >= renew_at:
            grant = {"client_id": client[1], "client_secret": client[2], "grant_type": "client_credentials"}
            match await post(self.path, grant):
                case {"access_token": str(bearer), "expires_in": int(life_s)}:
                    self._issued[client] = (bearer, time.time() + life_s * _RENEW_AT)
                case _:
                    raise ServiceError(
                        "Сервис не выдал токен для входа. Повторите позже.",
                        "The service gave no token to sign in with. Try again later.",
                    )
        return {"Authorization": f"Bearer {bearer}"}

    def forget(self, credentials: Credentials, origin: str) -> bool:
        return self._issued.pop((origin, credentials["client_id"], credentials["token"]), None) is not None


# The adapter.

_LONGEST_STATED_WAIT_S = 2 * 86_400


class Read(Protocol):
    async def __call__(self, key: str, **ids: int | str) -> Any:
        """Call a read that takes nothing but its path's ids, and return the answer's body."""


@dataclass(frozen=True)
class CredentialField:
    name: str
    label: Text
    secret: bool = True


TOKEN = CredentialField("token", Text("Токен", "Token"))
CLIENT_ID = CredentialField("client_id", Text("Client ID", "Client ID"), secret=False)


@dataclass(frozen=True)
class KeyFacts:
    """What is known of a key. Each is `None` where the service does not say."""

    kind: str | None = None
    """Chooses among a method's `limits`."""
    seller: str | None = None
    expires: datetime | None = None
    rights: frozenset[str] | None = None
    read_only: bool = False
    bound_ids: Mapping[str, int | str] = field(default_factory=dict)
    """The cabinet's own ids, which code fills into paths. The dialect's `bound_ids` names them."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """Whatever else the adapter keeps of the cabinet."""

    @property
    def expired(self) -> bool:
        return self.expires is not None and self.expires <= now()


@dataclass(frozen=True)
class ApiTools:
    """The model's pair of tools, `PREFIX_api` and `PREFIX_help`, and what they say of themselves."""

    prefix: str
    api: str
    help: str
    search_words: str = ""
    """With these the pair is found by tool search; without, it is in every prompt of a shop that has the service."""
    usual: tuple[str, ...] = ()
    """Everyday calls that the books cannot stand in for, each as `METHOD /path` and what is needed to make it."""


class Adapter:
    service: ClassVar[str]
    """The name of its folder in `specs/`."""
    sign_in: ClassVar[SignIn]
    tools: ClassVar[ApiTools]
    credentials: ClassVar[tuple[CredentialField, ...]] = (TOKEN,)
    key_directions: ClassVar[Text] = Text("Создайте новый токен", "Make a new token")
    """Where the owner gets the credentials, as a sentence with no full stop."""
    dialect: ClassVar[Dialect] = Dialect()
    is_marketplace: ClassVar[bool] = True
    """False for a source of data, which holds no cabinet of the seller's."""
    is_companion: ClassVar[bool] = False
    """A further API of a marketplace, such as its ads, which has no goods of its own."""
    throttle_statuses: ClassVar[tuple[int, ...]] = (429,)
    requests_at_once: ClassVar[int | None] = None
    """For one cabinet, where the service caps them."""
    wait_headers: ClassVar[Mapping[str, int]] = {"Retry-After": 1}
    """Where a throttled answer states its wait, and the seconds in that header's unit. Any may hold a date instead."""
    write_hooks: ClassVar[Mapping[str, WriteHooks]] = {}
    """By method, what a write does that its overlay rule cannot say. The others get `default_hooks`."""
    default_hooks: ClassVar[WriteHooks] = WriteHooks()

    @property
    def title(self) -> str:
        return str(service_file(self.service, "service.yaml")["title"])

    @property
    def how_to_replace_key(self) -> Text:
        how = self.key_directions
        return Text(f"{how.ru} и вставьте его вместо прежнего.", f"{how.en} and put it in place of the old one.")

    # Facts about a key.

    def key_facts(self, token: str) -> KeyFacts:
        """What the token says of itself, with no request."""
        return KeyFacts()

    async def inspect_key(self, facts: KeyFacts, read: Read) -> KeyFacts:
        """Add what only the service can tell. It runs when the key is checked, and the result is stored."""
        return facts

    def choose_id(self, facts: KeyFacts, method: Method, name: str) -> int | str | None:
        """A bound id that depends on the method, such as one of a cabinet's shops. Raises if none or several fit."""
        return None

    def wrong_key_format(self, token: str) -> Text | None:
        """Why this cannot be the service's key. Such text may be another secret, so it is sent nowhere."""
        return None

    def describe_key(self, facts: KeyFacts) -> list[Text]:
        """The key's type and rights, for the owner."""
        return [Text(f"Токен {self.title}.", f"A {self.title} token.")]

    def key_warning(self, facts: KeyFacts) -> Text | None:
        """Why a key that is accepted is still no good for work."""
        return None

    # Throttling.

    def limit_of(self, method: Method, kind: str | None) -> Json:
        """The row of the method's `limits` that holds for a key of this kind; the first, if the kind is unknown."""
        stated: dict[str | None, Json] = method.facts["limits"]
        return stated.get(kind) or next(iter(stated.values()), {})

    def slow_key(self, facts: KeyFacts) -> Text | None:
        """Set for a kind of key that has far lower limits, counted apart from the seller's other keys."""
        return None

    def stated_wait_s(self, headers: Mapping[str, str]) -> float | None:
        waits = (wait_seconds(headers.get(name), unit_s) for name, unit_s in self.wait_headers.items())
        return next(filter(None, waits), None)

    # Refusals.

    def rejects_key(self, facts: KeyFacts, method: Method, status: int, body: Any) -> bool:
        """Whether the key itself was turned away, and not this one method."""
        return status == 401

    def explain_refusal(self, facts: KeyFacts, method: Method, status: int, body: Any) -> Text | None:
        """The cause and the fix of a 4XX, where the service has causes of its own, such as a paid plan."""
        return None

    def right_needed(self, method: Method) -> Text | None:
        """What the cabinet calls the right that opens this method."""
        return None

    # Reports.

    def report_rows(self, name: str, text: str) -> Iterable[Json] | None:
        """The rows of one file of a report. `None` reads it as CSV."""
        return None


def wait_seconds(stated: object, unit_s: int = 1) -> float | None:
    """A wait written as a number or as an HTTP date; `None` if it is neither, or is beyond belief."""
    seconds = math.nan
    with suppress(ValueError):
        seconds = float(str(stated)) * unit_s
    with suppress(ValueError, TypeError, OverflowError):
        seconds = (parsedate_to_datetime(str(stated)) - now()).total_seconds()
    return seconds if 0 < seconds <= _LONGEST_STATED_WAIT_S else None
