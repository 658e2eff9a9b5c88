"""A class for each way of paging. Each knows how to ask for the next page; `paging.Pager` decides when to stop."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, ClassVar

from app.catalog.method import Call, Json
from app.core.json_paths import dig
from app.core.language import number
from app.gateway.errors import BrokenRead
from app.gateway.periods import parse_moment, write_moment
from app.gateway.read_plan import Cap, Paging, fill, get, plan_of, put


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
