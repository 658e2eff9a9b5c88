"""What a turn tells a channel. Every channel draws these and nothing else."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, PlainSerializer, TypeAdapter

from app.core.errors import ErrorCode, PrikazchikError

# What a column holds, as one code that every channel formats by.

ColumnType = Literal["id", "money", "percent", "count", "number", "date", "timestamp", "bool", "text", "nested"]
"""An id names a row, so it is never added up or grouped into thousands: an article, a barcode, a year."""

_ID = re.compile(
    r"(Id|ID)s?$|(?i:(^|[_\s.])(ids?|nms?|s?rid|year|(?<!за )(?<!в )год|инн|задание|отч[её]т"
    r"|article|advert|campaign|кампания|listing|order|report)$|^id\s"
    r"|^nm_?id|skus?$|barcode|артикул|баркод|штрихкод|номер|№)"
)
_PERCENT = re.compile(r"%|percent|процент|(^|_)pct$", re.IGNORECASE)
_ISO_DAY = re.compile(r"\d{4}-\d\d-\d\d(T\d\d:\d\d:[\d.]+)?")


def is_id_name(name: str) -> bool:
    return bool(_ID.search(name))


def figure_type(name: str, *, is_whole: bool = False, is_money: bool = False) -> ColumnType:
    """The type of a column of numbers."""
    if is_id_name(name):
        return "id"
    if _PERCENT.search(name):
        return "percent"
    return "money" if is_money else "count" if is_whole else "number"


def types_by_values(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> list[ColumnType]:
    """For rows that come with no types."""

    def type_of(name: str, value: Any) -> ColumnType:
        if isinstance(value, str):
            return "text" if not (day := _ISO_DAY.fullmatch(value)) else "timestamp" if day[1] else "date"
        return "bool" if isinstance(value, bool) else "nested" if isinstance(value, list | dict) else figure_type(name)

    return [
        type_of(name, next((row[at] for row in rows if row[at] not in (None, "")), None))
        for at, name in enumerate(columns)
    ]


# A pack as the owner sees it. All wording is made by `app.packs`; channels only lay it out.

PackStatus = Literal["draft", "offered", "running", "done", "stopped", "rejected", "expired"]


class Change(BaseModel):
    """One line of «было → станет»."""

    line: int = Field(description="Its number within the pack, from 1; lines are dropped by this number.")
    target: str
    field: str
    before: Any = None
    after: Any = None
    label: str = Field("", description="The field's name in the owner's language.")
    before_text: str = ""
    after_text: str = ""
    diff: list[tuple[Literal["same", "removed", "added"], str]] = Field(
        [], description="For an edit of a long text: the changed words, with a few around them."
    )
    quote: str = Field("", description="The review or question that it answers, where `target` does not hold it whole.")
    note: str = Field("", description="Why it is proposed, the price after discounts, or how this line ended.")
    flags: list[str] = []
    own_flags: list[str] | None = Field(None, description="Those that not all of its item's changes have.")
    status: str = Field("pending", description="As an item's status; the rows of one request can end differently.")


class ItemView(BaseModel):
    """One request."""

    method: str
    path: str
    status: str = Field(description="pending, sending, accepted, done, failed, unknown or not_started.")
    title: str = ""
    status_text: str = ""
    flags: list[str] = []
    changes: list[Change] = []


class LineGroup(BaseModel):
    title: str
    lines: list[int]


class PackView(BaseModel):
    id: str
    hash: str
    status: PackStatus
    shop: str = ""
    summary: list[str] = Field([], description="Lines shown above the changes: counts, range, totals, the outcome.")
    cautions: list[int] = Field([], description="Which lines of `summary` are warnings, counted from 0.")
    ranges: list[int] = Field([], description="Which lines of `summary` tell how far the values of one kind move.")
    flagged: list[LineGroup] = Field([], description="The lines that each of `cautions` is about, in the same order.")
    groups: list[LineGroup] = Field([], description="An offer's lines, unticked ones too, by purpose or by kind.")
    folded: bool = Field(False, description="An offer too long for a screen, to be shown by its groups.")
    items: list[ItemView] = []
    lines: int = Field(0, description="How many changes the pack has; an event carries only the first of a large one.")
    unticked: list[int] = Field([], description="The lines that a yes leaves out. They are not in `items` or `lines`.")
    unticked_items: list[ItemView] = Field([], description="Those of them that fall on this page, to be ticked back.")
    question: str = Field("", description="«Делаю?» while this person may approve it.")
    contested: bool = Field(False, description="Other talk is on screen with it, so a typed answer may mean that.")
    can_undo: bool = False
    has_rest: bool = Field(False, description="Whether what failed, was not started or expired can be offered again.")
    model_text: str = Field("", exclude=True, description="What a model is told of it.")
    text: str = Field("", description="The whole view as plain text, ending in the question.")


# The events.

Usd = Annotated[Decimal, PlainSerializer(float, when_used="json")]


class Source(BaseModel):
    """How much of one source was read. A failed source has `complete=False`, no rows and a note."""

    path: str
    rows: int
    complete: bool
    title: str = ""
    note: str = Field(
        "", description="For the owner: the period, which part this is, its age, or why it is incomplete."
    )
    note_en: str = Field("", exclude_if=lambda note: not note, description="The same for the model.")
    connection: str = Field("", exclude_if=lambda value: not value, description="The id of the connection read.")
    cabinet: str = Field("", exclude_if=lambda name: not name, description="Its name, if the shop has several.")
    texts_read: int | None = Field(None, description="How many rows' texts a model read, as opposed to fetched.")
    read_at: datetime | None = Field(None, exclude_if=lambda at: at is None)
    area: str = Field("", exclude_if=lambda area: not area, description="A write to this area outdates the rows.")
    currency: str = Field("", exclude_if=lambda code: not code, description="Of the amounts, if not roubles.")
    outdated: bool = Field(False, exclude_if=lambda outdated: not outdated, description="Such a write has been sent.")
    is_plain: bool = Field(
        False, exclude_if=lambda plain: not plain, description="Of the books, with no note but its days and time."
    )
    days: tuple[date, date] | None = Field(
        None, exclude_if=lambda days: not days, description="The first and last of a plain source that is dated."
    )


class TextEvent(BaseModel):
    """The next piece of the answer, in Markdown."""

    type: Literal["text"] = "text"
    text: str
    retract: int = Field(0, description="First erase this many characters: the model is writing them again.")


class ActivityEvent(BaseModel):
    """What is being done now. A later event with the same `key` replaces the earlier one."""

    type: Literal["activity"] = "activity"
    text: str
    key: str = ""
    done: int | None = None
    total: int | None = None
    seconds_left: float | None = None


class TableEvent(BaseModel):
    """A table that was read or computed. `preview` is its first rows, unmasked; the rest is fetched by `id`."""

    type: Literal["table"] = "table"
    id: str
    name: str
    title: str = ""
    rows: int
    columns: list[str]
    preview: list[list[Any]] = []
    types: list[ColumnType] = Field(
        default_factory=lambda event: types_by_values(event["columns"], event["preview"]), description="Of each column."
    )
    headings: list[str] = Field(default_factory=lambda event: event["columns"], description="For the owner.")
    words: dict[int, dict[str, str]] = Field({}, description="By a column's place: the preview's codes in words.")
    complete: bool = True
    sql: str | None = None
    featured: bool = Field(True, description="False for the model's working tables, which a channel keeps folded.")


class FileEvent(BaseModel):
    """A file made for the owner: a chart, stickers, a document, an export."""

    type: Literal["file"] = "file"
    id: str
    name: str
    media_type: str
    size: int
    title: str = ""
    is_chart: bool = Field(False, description="A page can draw it. Its size is 0 until someone needs the picture.")


class CoverageEvent(BaseModel):
    type: Literal["coverage"] = "coverage"
    text: str
    sources: list[Source]


class FiguresEvent(BaseModel):
    """The answer's figures that code found in no result, as they are written there. Sent only if there are any."""

    type: Literal["figures"] = "figures"
    untraced: list[str]


OriginKind = Literal["owner", "context", "report", "pack", "recipe", "web", "table", "step"]
"""The owner's words; what code tells the model with them; what code has shown the owner; or a tool's result."""


class Origin(BaseModel):
    """Where a number stands."""

    kind: OriginKind
    value: float
    tables: list[str] = Field([], description="The ids of the tables that came with it.")
    column: str = ""
    row: int | None = Field(None, description="From 1. With a column and no row, it is a total or the like.")


class Trace(BaseModel):
    figure: str
    formula: str = Field("", description="If it was computed from the origins' values.")
    origins: list[Origin]


class TracesEvent(BaseModel):
    """Where the answer's other figures come from."""

    type: Literal["traces"] = "traces"
    traces: list[Trace]


class PackEvent(PackView):
    type: Literal["pack"] = "pack"


class UsageEvent(BaseModel):
    type: Literal["usage"] = "usage"
    steps: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    fast_input_tokens: int = 0
    fast_output_tokens: int = 0
    cost_usd: Usd | None = Field(None, description="Models only; null where their price is not known.")
    unpriced_tokens: int = Field(0, exclude_if=lambda tokens: not tokens, description="Those that cost_usd leaves out.")
    paid_calls: dict[str, int] = {}
    """Calls taken from a paid allowance, by service."""
    data_cost_usd: Usd = Field(Decimal(0), description="What paid data services charged.")
    text: str = ""

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens + self.fast_input_tokens + self.fast_output_tokens


class ErrorEvent(BaseModel):
    type: Literal["error"] = "error"
    text: str
    code: ErrorCode | None = None
    subject: str | None = Field(None, exclude_if=lambda subject: subject is None)

    @classmethod
    def of(cls, error: PrikazchikError) -> "ErrorEvent":
        return cls(text=str(error), code=error.code, subject=error.subject)


Event = Annotated[
    TextEvent
    | ActivityEvent
    | TableEvent
    | FileEvent
    | CoverageEvent
    | FiguresEvent
    | TracesEvent
    | PackEvent
    | UsageEvent
    | ErrorEvent,
    Field(discriminator="type"),
]
EVENT: TypeAdapter[Event] = TypeAdapter(Event)
Listener = Callable[[Event], None]
