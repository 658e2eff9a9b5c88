"""The overlay's `read` section: how to read one method whole.

A *place* names a part of a request (`query.limit`, `body.settings.cursor.limit`, or `body` itself);
a *path* is dotted within an answer or a row.
"""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any, Literal

from app.catalog.catalog import Call, Method, Section, load_catalog
from app.core.json_values import dig
from app.core.language import Text


class Cap(Section):
    """Offsets stop at `rows`; past it the period is narrowed to what lies beyond the last row's time."""

    rows: int
    by: str
    order: str
    ascending: str


class Paging(Section):
    style: Literal["offset", "page", "cursor", "last_row", "changes", "window"]
    """`cursor` follows the answer, `last_row` the page's last row, and `changes` a feed by time of change."""
    size: str | None = None
    """In a `window` this place holds the offset at which the page ends."""
    max: int | None = None
    offset: str | None = None
    page: str | None = None
    cursor: dict[str, str] = {}
    """Each place, and the path in the answer (or in the last row) that fills it for the next page."""
    first: int | None = None
    drop: list[str] = []
    """Places that only the first page may have."""
    more: str | None = None
    """The path of the answer's mark that another page follows."""
    total: str | None = None
    cap: Cap | None = None
    unless: str | None = None
    """A place that, when set, makes the method answer in one piece."""
    one: str | None = None
    """A place that, when set, asks for one row by its id, so that finding it ends the read."""
    short_is_last: bool = False
    """A page under half full ends the read with no request to make sure."""


class PeriodPlan(Section):
    start: str
    end: str | None = None
    end_is_ours: bool = False
    """The method takes one day. `end` is a place of our own: it is never sent, and each day is asked alone."""
    end_excluded: bool = False
    """The method leaves out the day that it is given as the end, so it is sent the day after."""
    unless: list[str] = []
    """Places that choose rows in another way. With one of them set, the period has no default."""
    format: Literal["date", "local", "utc", "unix"] = "date"
    max_days: int | None = None
    """In one request; a longer period is split."""
    reach_days: int | None = None
    """How far back the method reaches; or in months, or as a fixed day, below."""
    reach_months: int | None = None
    earliest: date | None = None
    default_days: int | None = None
    default_days_ahead: int | None = None
    """For what has yet to happen: the period starts now and lasts this long, unless its ends are given."""
    settles_days: int | None = None
    """A period that ended this long ago is closed: no write outdates a table of it."""
    compared: str | None = None
    """The place of a second period, an object whose fields are named like the first one's."""


class AllIds(Section):
    """Where the ids come from when the caller names none."""

    method: str
    take: str
    where: dict[str, list[Any]] = {}


class Ids(Section):
    field: str
    max: int
    joined: bool = False
    each: bool = False
    """Every id should have one row, so it is worth saying when some have none."""
    all: AllIds | None = None
    others: list[str] = []
    """Places that take another kind of id instead. The one that is given is split."""


class Every(AllIds):
    """With `all` for the path's `id`, each object of the listing is read, and its rows get a column of that name.

    A bound id that the caller has left to code means the same.
    """

    id: str
    place: str | None = None
    """Where the id goes, if not in the path."""
    one: bool = False
    """What is asked for belongs to one of the objects, and the others answer 404."""
    note: Text | None = None


class Parts(Section):
    """A filter with no value for everything. Left out, both parts are read."""

    field: str
    names: dict[bool | str, Text]


class ReportPlan(Section):
    id_from: str | None = None
    new_id: str | None = None
    given_id: str | None = None
    status: str
    """The read that is polled until its `state` is among `done` or `failed`."""
    status_id: str | None = None
    """The place of the report's id in the status call, where it is not in the path."""
    status_filter: str | None = None
    state: str = "status"
    done: list[str]
    failed: list[str]
    download: str | None = None
    download_id: str | None = None
    """Like `status_id`, for the download."""
    link: str | None = None
    """In place of `download`: the field of the status row that holds the file's address."""
    retry: str | None = None
    reason: str | None = None
    """The field of the status row that says why there is no file."""
    no_data: str | None = None
    """The reason that only means that there is nothing to report."""


class Csv(Section):
    text: list[str] = []
    """Columns that stay text even when every value looks like a number."""
    sheet: str | None = None
    """A column to add, with the name of each row's sheet or file."""
    laid_out: bool = False
    """Made for a person: any delimiter, decimal commas, a title above the headings, totals below. A workbook is."""
    from_title: dict[str, str] = {}
    """Columns to add, each with the pattern whose group finds its value in the title."""
    personal: str | None = None
    """A pattern for the headings that hold buyers' details, which are left out of the table."""


class File(Section):
    content: str | None = None
    """The row's field that holds base64. Without it the answer itself is the file."""
    name: str
    extension: str = ""


class ReadPlan(Section):
    rows: str = ""
    """The path of the rows in the answer."""
    key: list[str] = []
    """The fields that identify a row, so that a repeated one is kept once."""
    paging: Paging | None = None
    period: PeriodPlan | None = None
    ids: Ids | None = None
    every: Every | None = None
    parts: Parts | None = None
    defaults: dict[str, Any] = {}
    """Values for places that the caller leaves out."""
    bound: dict[str, str] = {}
    """Places outside the path that take one of the connection's bound ids, by its name."""
    instead: str | None = None
    """A place that, when set, stands for the id that `bound` or `every` would put in the body."""
    columns: str | None = None
    """The place that chooses the answer's fields; the key is added to it."""
    report: ReportPlan | None = None
    csv: Csv | None = None
    file: File | None = None
    other_verb: Literal["GET", "POST"] | None = None
    """Tried once after a 404 or 405, where the documents give both."""
    no_rows: str | None = None
    """The words of a 400 or 404 that only means that there is nothing to give."""
    paging_unknown: bool = False
    """A list whose paging is not published, so that only a stated total can show that it came whole."""
    stable_s: int = 0
    """How long an answer is always reused."""
    reuse_s: int = 0
    """How long it may be reused if its period has ended, or to spare a wait for the rate limit."""
    note: Text | None = None
    """For the coverage line."""
    hint: str = ""
    """For the model alone."""


@cache
def plan_of(method: Method) -> ReadPlan:
    return ReadPlan.model_validate(method.overlay["read"])


def sibling(method: Method, key: str) -> Method:
    return load_catalog(method.service).methods[key]


def row_source(method: Method) -> Method:
    """The method whose answer holds the rows: for a report, its download."""
    report = plan_of(method).report
    return sibling(method, report.download) if report and report.download else method


def get(call: Call, place: str | None) -> Any:
    return dig({"query": call.query, "body": call.body}, place) if place else None


def put(call: Call, values: Mapping[str, Any]) -> Call:
    """A copy of the call with these places set; `None` removes one."""
    parts = {"query": call.query, "body": call.body}
    for place, value in values.items():
        parts = _with(parts, place, value)
    return replace(call, query=parts["query"], body=parts.get("body"))


def fill(call: Call, values: Mapping[str, Any]) -> Call:
    """Like `put`, but only where the caller gave nothing."""
    return put(call, {place: value for place, value in values.items() if get(call, place) is None})


def _with(holder: Any, path: str, value: Any) -> Any:
    if not isinstance(holder, dict) and (holder is not None or value is None):
        # Left as it is for validation, which will name the wrong type.
        return holder
    name, _, rest = path.partition(".")
    inner = _with((holder or {}).get(name), rest, value) if rest else value
    changed = {**(holder or {}), name: inner}
    if inner is None:
        del changed[name]
    return changed
