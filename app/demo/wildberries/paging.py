"""Cutting a list into pages, with the paging faults and the set row counts that a test may order."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, TypeVar, overload

from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row, fit, invent, list_path, row_maker
from app.demo.wildberries.methods import Method

T = TypeVar("T")


class Lazy(Sequence[Json]):
    """Rows that are made only when a page takes them."""

    def __init__(self, length: int, make: Callable[[int], Json]) -> None:
        self._numbers, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Json: ...
    @overload
    def __getitem__(self, index: slice) -> list[Json]: ...
    def __getitem__(self, index: int | slice) -> Json:
        return (
            list(map(self._make, self._numbers[index]))
            if isinstance(index, slice)
            else self._make(self._numbers[index])
        )


@dataclass(slots=True)
class Listing:
    """What is remembered about one method's list between requests."""

    size: int | None = None
    period: tuple[date, date] | None = None
    """The first period asked for since `size` was set. The rows lie in it, and other windows are empty."""
    last_start: int = 0
    shift: int = 0


@dataclass(slots=True)
class Pager:
    method: Method
    listing: Listing = field(default_factory=Listing)
    fault: str | None = None
    period: tuple[date, date] | None = None
    used: bool = False

    def set_size(self) -> int | None:
        """The number of rows that a test ordered for this request, if it did."""
        self.used, listing = True, self.listing
        if listing.size is None or self.period is None:
            return listing.size
        listing.period = listing.period or self.period
        return listing.size if self.period[0] <= listing.period[1] and listing.period[0] <= self.period[1] else 0

    def rows(
        self, items: Sequence[T], show: Callable[[T], Row] | None = None, cursor: Callable[[int], Row] | None = None
    ) -> Sequence[Row]:
        """The whole list, or the set number of rows in its place; `cursor` gives those the fields that order them."""
        true = Lazy(len(items), lambda number: show(items[number]) if show else items[number])
        if (size := self.set_size()) is None:
            return true
        found = list_path(self.method.answer)
        schema = found[1] if found else {}
        make = row_maker(fit(true[0], schema) if items else invent(schema))
        return Lazy(size, lambda number: make(number) | cursor(number)) if cursor else Lazy(size, make)

    def by_offset(
        self, rows: Sequence[Row], asked: Row, default: int, cap: int, names: tuple[str, str] = ("limit", "offset")
    ) -> list[Row]:
        limit, offset = asked.get(names[0]), asked.get(names[1]) or 0
        if offset < 0:
            raise Refusal(400, f"{names[1]} must not be negative")
        # A repeated row is what an insertion above it looks like, so every later offset is shifted too.
        self.listing.shift = (self.listing.shift + (self.fault == "repeat_row")) if offset else 0
        span = self._span(max(0, offset - self.listing.shift), len(rows), page_size(limit, default, cap))
        return list(rows[span.start : span.stop])

    def from_cursor(self, rows: Sequence[Row], is_ahead: Callable[[Row], Any], limit: int) -> list[Row]:
        """The page that starts at the first row for which `is_ahead` holds."""
        span = self.span_from(bisect_left(rows, True, key=is_ahead), len(rows), limit)
        return list(rows[span.start : span.stop])

    def span_from(self, start: int, length: int, limit: int) -> range:
        return self._span(max(0, start - (self.fault == "repeat_row")), length, limit)

    def _span(self, start: int, length: int, limit: int) -> range:
        if self.fault == "stuck_cursor":
            start = min(start, self.listing.last_start)
        self.listing.last_start = start
        size = max(0, min(limit, length - start))
        return range(start, start + ((size + 1) // 2 if self.fault == "short_page" else size))


def page_size(asked: float | None, default: int, cap: int) -> int:
    if asked is not None and not 0 <= asked <= cap:
        raise Refusal(400, f"the page size must be at most {cap}")
    return int(asked or default)
