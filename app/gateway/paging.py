"""Paging: a `Paginator` for each way of asking for the next page, and the `Pager`, which decides when to stop."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Hashable, Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import cache
from itertools import repeat
from typing import Any, ClassVar, TypedDict

import msgspec
from pydantic_core import to_json

from app.catalog.catalog import Call, Json, Method
from app.catalog.fields import table_schema
from app.core.errors import BrokenRead, NoSlot
from app.core.json_values import dig, parse_json
from app.core.language import number
from app.gateway.connections import ApiAccess
from app.gateway.read_plan import Cap, Paging, fill, get, parse_moment, plan_of, put, write_moment
from app.gateway.transport import Exchange, Reply, quote


@dataclass(frozen=True)
class Paginator(ABC):
    paging: Paging
    size: int | None

    total_is_exact: ClassVar[bool] = False
    """The stated total counts distinct rows of the whole list, so a row that came twice hides one that never came."""
    pages_may_overlap: ClassVar[bool] = False
    """A row added meanwhile pushes the end of one page onto the next."""
    repeats_rows: ClassVar[bool] = False
    """The same row comes again when it changes, and that is news."""

    def first(self, call: Call) -> Call:
        start = {place: value for place, value in ((self.paging.size, self.size), (self.paging.offset, 0)) if place}
        return fill(put(call, start), dict.fromkeys(self.paging.cursor, self.paging.first))

    @abstractmethod
    def next(self, call: Call, rows: list[Json], body: Any) -> Call | None:
        """The next request; the same one if the answer gives no way on; `None` if it says that it was the last."""

    def rows_asked(self, call: Call) -> int | None:
        asked: int | None = get(call, self.paging.size)
        return asked or self.size

    @property
    def moves_without_rows(self) -> bool:
        """Whether a page with nothing new in it may still lead to more."""
        return False

    def _past(self, call: Call, rows: list[Json]) -> Call:
        assert self.paging.offset
        return put(call, {self.paging.offset: get(call, self.paging.offset) + len(rows)})

    def _at_cursor(self, call: Call, cursor: Json) -> Call:
        return put(call, cursor | dict.fromkeys(self.paging.drop)) if all(cursor.values()) else call


class OffsetPaginator(Paginator):
    pages_may_overlap = True

    def next(self, call: Call, rows: list[Json], body: Any) -> Call:
        snapshot = {place: dig(body, path) for place, path in self.paging.cursor.items()}
        moved = self._past(fill(call, snapshot), rows)
        return self._within_cap(moved, rows[-1], self.paging.cap) if self.paging.cap else moved

    def _within_cap(self, call: Call, last_row: Json, cap: Cap) -> Call:
        paging, period = self.paging, plan_of(call.method).period
        assert paging.size and paging.offset and self.size and period and period.end
        if (room := cap.rows - get(call, paging.offset)) > 0:
            return put(call, {paging.size: min(self.size, room)})
        last = parse_moment(dig(last_row, cap.by))
        if last is None:
            raise BrokenRead(
                f"За один период отдаётся не больше {number(cap.rows)} строк. Запросите период короче.",
                f"One period gives at most {cap.rows} rows. Ask for a shorter one.",
            )
        # A second of overlap loses nothing whichever way the service counts the edge.
        ascending = get(call, cap.order) == cap.ascending
        place, edge = (
            (period.start, last - timedelta(seconds=1)) if ascending else (period.end, last + timedelta(seconds=1))
        )
        asked = parse_moment(get(call, place)) or edge
        edge = max(edge, asked) if ascending else min(edge, asked)
        return put(call, {place: write_moment(period, edge), paging.offset: 0, paging.size: self.size})


class WindowPaginator(Paginator):
    """Rows from one offset to another, where `size` names the place of the second."""

    total_is_exact = True

    def next(self, call: Call, rows: list[Json], body: Any) -> Call:
        assert self.paging.size
        moved = self._past(call, rows)
        return put(moved, {self.paging.size: get(moved, self.paging.offset) + self.size})

    def rows_asked(self, call: Call) -> int | None:
        return self.size


class PageNumberPaginator(Paginator):
    """Pages count from `first`, or from 1."""

    pages_may_overlap = True

    def first(self, call: Call) -> Call:
        assert self.paging.page
        return put(super().first(call), {self.paging.page: 1 if self.paging.first is None else self.paging.first})

    def next(self, call: Call, rows: list[Json], body: Any) -> Call:
        assert self.paging.page
        return put(call, {self.paging.page: get(call, self.paging.page) + 1})


class CursorPaginator(Paginator):
    """The answer holds a token for the next page, which may go in the query or the body, whatever the verb."""

    def next(self, call: Call, rows: list[Json], body: Any) -> Call | None:
        cursor = {place: dig(body, path) for place, path in self.paging.cursor.items()}
        if self.paging.offset:
            return self._past(fill(call, cursor), rows)
        if len(cursor) == 1 and not all(cursor.values()):
            return None
        return self._at_cursor(call, cursor)

    @property
    def moves_without_rows(self) -> bool:
        return not self.paging.offset


class LastRowPaginator(Paginator):
    """The next page starts after a field of the last row."""

    def next(self, call: Call, rows: list[Json], body: Any) -> Call:
        return self._at_cursor(call, {place: dig(rows[-1], path) for place, path in self.paging.cursor.items()})


class ChangeFeedPaginator(Paginator):
    """The next page starts at the latest change seen."""

    repeats_rows = True

    def next(self, call: Call, rows: list[Json], body: Any) -> Call:
        latest = {place: max(str(dig(row, path) or "") for row in rows) for place, path in self.paging.cursor.items()}
        return self._at_cursor(call, latest)


_BY_STYLE: dict[str, type[Paginator]] = {
    "offset": OffsetPaginator,
    "window": WindowPaginator,
    "page": PageNumberPaginator,
    "cursor": CursorPaginator,
    "last_row": LastRowPaginator,
    "changes": ChangeFeedPaginator,
}


def paginator_for(paging: Paging, size: int | None) -> Paginator:
    return _BY_STYLE[paging.style](paging, size)


# Finding the rows in an answer, and turning pages to the end or knowing that it has not been reached.

_SMALLEST_PAGE = 100
_BLANK_ANSWERS = 2
_FRUITLESS_PAGES = 3
"""How far a cursor that moves is followed while it brings nothing."""


@dataclass(frozen=True)
class Rows:
    """With `raw`, the rows are those JSON texts, and `values` hold only the fields that paging needs."""

    values: list[Json]
    raw: list[msgspec.Raw] | None = None

    def __len__(self) -> int:
        return len(self.values)

    def only(self, positions: list[int] | range) -> "Rows":
        if len(positions) == len(self):
            return self
        return Rows([self.values[at] for at in positions], self.raw and [self.raw[at] for at in positions])

    def parsed(self) -> Iterator[Json]:
        return map(parse_json, map(bytes, self.raw)) if self.raw else iter(self.values)

    def identities(self, key: list[str]) -> list[Hashable]:
        """Each row's key, or a hash of all of it where the key is missing."""
        if len(key) == 1 and "." not in key[0]:
            # The usual case, with no Python run for each row.
            ids: list[Any] = list(map(dict.get, self.values, repeat(key[0])))
            if all(ids) and set(map(type, ids)) <= {str, int}:
                return ids
        found: list[Hashable] = []
        for at, row in enumerate(self.values):
            parts = [dig(row, path) for path in key]
            if parts and all(part and isinstance(part, str | int) for part in parts):
                found.append(parts[0] if len(parts) == 1 else tuple(parts))
            else:
                found.append((hash(bytes(self.raw[at]) if self.raw else to_json(row)),))
        return found


def _is_keyless(identity: Hashable) -> bool:
    return isinstance(identity, tuple) and len(identity) == 1


@dataclass(frozen=True)
class Page:
    rows: Rows
    body: Any = None
    beside: Json = field(default_factory=dict)
    """Totals and whatever else came with the rows."""
    understood: bool = True
    """False when the rows could not be found, and the whole answer stands as one."""

    @property
    def blank(self) -> bool:
        """Nothing at all, such as `null` or `{"data": null}`, as against a list with no rows in it."""
        values = self.body.values() if isinstance(self.body, dict) else [self.body]
        return not self.rows and all(each is None or each is False or each in ("", {}) for each in values)


def page_of(access: ApiAccess, method: Method, reply: Reply) -> Page:
    """Real answers differ from the documents, so no shape is rejected."""
    plan = plan_of(method)
    if reply.status == 204:
        return Page(Rows([]), [])
    if plan.file and not plan.file.content:
        return Page(Rows([{"file": bytes(reply.content), "mediaType": reply.headers.get("Content-Type")}]))
    if not plan.file and (bulk := _bulk(method, reply)):
        return Page(bulk)
    body = reply.body
    if not isinstance(body, dict):
        return Page(_rows(body), body)
    path = _rows_path(access, method, body)
    found = _rows(body if path is None else dig(body, path))
    if not found and (said := quote(access, [body.get(name) for name in access.rules.error_fields])):
        raise BrokenRead(
            f"{access.rules.title} не отдал данные ({said}).", f"{access.rules.title} gave no data ({said})."
        )
    return Page(found, body, _beside(access, body, path) if path else {}, understood=path is not None)


def row_schema(call: Call, method: Method) -> Json:
    """The documented shape of one row, which gives an empty table its columns."""
    schema = table_schema(method)
    for name in filter(None, plan_of(method).rows.split(".")):
        schema = schema.get("anyOf", [schema])[0].get("properties", {}).get(name, {})
    row: Json = schema.get("items", schema)
    if isinstance(chosen := get(call, plan_of(method).columns), list) and chosen:
        return {"properties": {name: each for name, each in row.get("properties", {}).items() if name in chosen}}
    return row


def _rows(value: Any) -> Rows:
    listed = value if isinstance(value, list) else [] if value in (None, {}) else [value]
    return Rows([each if isinstance(each, dict) else {"value": each} for each in listed])


def _rows_path(access: ApiAccess, method: Method, body: Json) -> str | None:
    declared, envelope = plan_of(method).rows, access.rules.envelope
    if not declared and envelope and isinstance(body.get(envelope), list):
        return envelope
    if not declared and method.answer_schema.get("type") != "array":
        return ""
    holder: Any = body
    schema = method.answer_schema
    for name in declared.split("."):
        if not isinstance(holder, dict):
            break
        if name not in holder:
            known = {*schema.get("properties", {}), *access.rules.plumbing, *access.rules.error_fields}
            # The service leaves out an empty list at times; beside nothing unknown, that means "no rows".
            if holder.keys() <= known:
                return declared or "-"
            break
        holder, schema = holder[name], schema.get("properties", {}).get(name, {})
    else:
        return declared
    if holder is None:
        return declared
    lists = [path for path in _lists(body, depth=3) if path not in access.rules.error_fields]
    return lists[0] if len(lists) == 1 else None


def _lists(holder: Json, depth: int) -> Iterator[str]:
    for name, value in holder.items():
        if isinstance(value, list):
            yield name
        elif isinstance(value, dict) and depth:
            yield from (f"{name}.{inner}" for inner in _lists(value, depth - 1))


def _beside(access: ApiAccess, holder: Any, path: str) -> Json:
    if not path or not isinstance(holder, dict):
        return {}
    step, _, rest = path.partition(".")
    skipped = {step, *access.rules.plumbing}
    kept = {name: value for name, value in holder.items() if name not in skipped and value not in (None, "", [], {})}
    return kept | _beside(access, holder.get(step), rest)


def _bulk(method: Method, reply: Reply) -> Rows | None:
    plan = plan_of(method)
    if plan.rows or not reply.items:
        return None
    needed = (*plan.key, *(plan.paging.cursor.values() if plan.paging else ()))
    try:
        heads = _head_decoder(frozenset(path.partition(".")[0] for path in needed)).decode(reply.content)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return Rows(heads, reply.items)


@cache
def _head_decoder(names: frozenset[str]) -> msgspec.json.Decoder[list[Json]]:
    head = TypedDict("head", dict.fromkeys(names, Any), total=False)  # type: ignore[misc]
    return msgspec.json.Decoder(list[head])


def page_size(paging: Paging, max_rows: int | None) -> int | None:
    """One row more than wanted shows whether there are more."""
    if paging.size and paging.max and max_rows is not None:
        return min(paging.max, max(max_rows + 1, _SMALLEST_PAGE))
    return paging.max


def _without_copies(rows: Rows, identities: list[Hashable], positions: list[int]) -> list[int]:
    """A row given twice in one page, key and all, is one row. Equal rows with no key may be two events."""
    first: dict[Hashable, int] = {}
    contents = rows.identities([])
    for at in positions:
        first.setdefault(at if identities[at] == contents[at] else contents[at], at)
    return list(first.values())


@dataclass
class Pager:
    """Turns the pages of one request to the end, and knows when the end has not been reached."""

    exchange: Exchange
    paginator: Paginator
    seen: set[Hashable] = field(default_factory=set)
    received: int = 0
    total: int | None = None
    unasked: Call | None = None
    """With `short_is_last`, the request that would have made sure of the end."""
    _pages_run_short: bool = False
    _previous: list[Hashable] = field(default_factory=list)
    _fruitless: int = 0

    @property
    def paging(self) -> Paging:
        return self.paginator.paging

    async def pages(self, first: Call) -> AsyncIterator[Page]:
        """Each page without the rows of earlier ones. Raises `BrokenRead` where rows remain that cannot be had."""
        key = plan_of(first.method).key
        key = [*key, *self.paging.cursor.values()] if self.paginator.repeats_rows else key
        call: Call | None = first
        was_short = False
        while call:
            page = await self._page(call, was_short=was_short)
            identities = page.rows.identities(key)
            new, is_stuck = self._unseen(identities), self._is_stuck(identities)
            self._previous, self._fruitless = identities, 0 if new else self._fruitless + 1
            if len(set(identities)) < len(identities):
                new = _without_copies(page.rows, identities, new)
            self.seen.update(identities)
            self._pages_run_short |= was_short and bool(new)
            was_short = not self._is_full(call, page)
            self.received += len(new) if self.paginator.total_is_exact else len(page.rows)
            stated = dig(page.body, self.paging.total) if self.paging.total else None
            self.total = stated if isinstance(stated, int) else self.total
            yield replace(page, rows=page.rows.only(new))
            call = self._following(call, page, is_stuck=is_stuck)
            # A page can take hundreds of megabytes, which must be free before the next one arrives.
            del page
        if self.total and self.received < self.total:
            title = self.exchange.access.rules.title
            raise BrokenRead(
                f"{title} сообщил о {number(self.total)} строках, а отдал {number(self.received)}.",
                f"{title} counted {self.total} rows but gave {self.received}.",
            )

    async def _page(self, call: Call, *, was_short: bool) -> Page:
        """An answer with no list in it ends the read only after a page that looked like the last."""
        access = self.exchange.access
        more_is_likely = bool(self._previous) and (not was_short or self._pages_run_short)
        for _ in range(_BLANK_ANSWERS):
            try:
                page = page_of(access, call.method, await self.exchange.ask(call))
            except NoSlot as error:
                if not was_short:
                    raise
                raise BrokenRead(
                    f"Не проверено, есть ли ещё строки. {error.ru}", f"There may be more rows. {error.en}"
                ) from error
            if not (page.blank and more_is_likely):
                return page
        raise BrokenRead(
            f"Вместо следующей страницы {access.rules.title} прислал пустой ответ.",
            f"{access.rules.title} sent a blank answer in place of the next page.",
        )

    def _unseen(self, identities: list[Hashable]) -> list[int]:
        new = [at for at, identity in enumerate(identities) if identity not in self.seen]
        if len(new) == len(identities) or not self.paginator.pages_may_overlap or (not new and len(identities) > 1):
            return new
        # Equal rows with no key may be two events. They are one only where this page overlaps the last.
        last = self._previous
        starts = (at for at, identity in enumerate(last) if identity == identities[0])
        overlap = next((len(last) - at for at in starts if last[at:] == identities[: len(last) - at]), 0)
        return sorted({*new, *(at for at in range(overlap, len(identities)) if _is_keyless(identities[at]))})

    def _is_stuck(self, identities: list[Hashable]) -> bool:
        """The same page again. If it is the only one and far below the cap, the list is simply short."""
        is_long = len(self.seen) > len(identities) or len(identities) >= (self.paginator.size or 0) / 2
        return len(identities) > 1 and identities == self._previous and is_long and not self.paginator.repeats_rows

    def _following(self, call: Call, page: Page, *, is_stuck: bool) -> Call | None:
        more = dig(page.body, self.paging.more) if self.paging.more else None
        full = self._is_full(call, page)
        # A total equal to a full page may be counting only that page.
        doubtful = full and not self.paginator.total_is_exact and (self.total or 0) <= len(page.rows)
        counted = self.total is not None and self.received >= self.total and not doubtful
        if not page.understood or more is False or (counted and self.total):
            return None
        may_move = self.paginator.moves_without_rows and self._fruitless <= _FRUITLESS_PAGES
        # A feed with neither a page size nor a total ends with an empty page, though its cursor may run on.
        may_move &= bool(len(page.rows) or self.paginator.size or self.total)
        following = self.paginator.next(call, page.rows.values, page.body) if may_move or not self._fruitless else call
        if following == call:
            if more or ((full or is_stuck) and self.received != self.total):
                title = self.exchange.access.rules.title
                raise BrokenRead(
                    f"{title} повторяет одну и ту же страницу, остальные недоступны.",
                    f"{title} keeps giving the same page, so the rest cannot be read.",
                )
            return None
        if len(page.rows) == 1 and get(call, self.paging.one):
            return None
        if self.paging.short_is_last and not more and len(page.rows) < (self.paginator.rows_asked(call) or 0) / 2:
            self.unasked = following
            return None
        # A short page need not be the last, so the end is asked for however long that takes.
        return following

    def _is_full(self, call: Call, page: Page) -> bool:
        # With no size known, a single repeated row is the cursor's own and more than one is a page that will not turn.
        return len(page.rows) >= (self.paginator.rows_asked(call) or 2)
