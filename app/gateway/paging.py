"""Turning the pages of one request to the end, and knowing when the end has not been reached."""

from collections.abc import AsyncIterator, Hashable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

from app.catalog.method import Call
from app.core.language import number
from app.gateway.answers import Page, Rows, is_keyless, page_of
from app.gateway.errors import BrokenRead, NoSlot
from app.gateway.exchange import Exchange
from app.gateway.periods import parse_moment, write_moment
from app.gateway.places import dig, fill, get, put
from app.gateway.plan import Cap, Paging, plan_of

_SMALLEST_PAGE = 100
_BLANK_ANSWERS = 2
_FRUITLESS_PAGES = 3
"""How far a cursor that moves is followed while it brings nothing."""


def page_size(paging: Paging, max_rows: int | None) -> int | None:
    """One row more than wanted shows whether there are more."""
    if paging.size and paging.max and max_rows is not None:
        return min(paging.max, max(max_rows + 1, _SMALLEST_PAGE))
    return paging.max


def first_page(call: Call, paging: Paging, size: int | None) -> Call:
    call = put(call, {place: value for place, value in ((paging.size, size), (paging.offset, 0)) if place})
    return fill(call, dict.fromkeys(paging.cursor, paging.first))


def _without_copies(rows: Rows, identities: list[Hashable], positions: list[int]) -> list[int]:
    """A row given twice in one page, key and all, is one row. Equal rows with no key may be two events."""
    first: dict[Hashable, int] = {}
    contents = rows.identities([])
    for at in positions:
        first.setdefault(at if identities[at] == contents[at] else contents[at], at)
    return list(first.values())


@dataclass
class Pager:
    exchange: Exchange
    paging: Paging
    size: int | None
    seen: set[Hashable] = field(default_factory=set)
    received: int = 0
    total: int | None = None
    _pages_run_short: bool = False
    _previous: list[Hashable] = field(default_factory=list)
    _fruitless: int = 0

    async def pages(self, first: Call) -> AsyncIterator[Page]:
        """Each page without the rows of earlier ones. Raises `BrokenRead` where rows remain that cannot be had."""
        key = plan_of(first.method).key
        # In a feed the same row comes again when it changes, and that is news.
        key = [*key, *self.paging.cursor.values()] if self.paging.style == "changes" else key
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
            # A window's total is exact, so a row that came twice means that another never came.
            self.received += len(new) if self.paging.style == "window" else len(page.rows)
            stated = dig(page.body, self.paging.total) if self.paging.total else None
            self.total = stated if isinstance(stated, int) else self.total
            yield replace(page, rows=page.rows.only(new))
            call = self._following(call, page, is_stuck=is_stuck)
            # A page can take hundreds of megabytes, which must be free before the next one arrives.
            del page
        if self.total and self.received < self.total:
            title = self.exchange.link.rules.title
            raise BrokenRead(
                f"{title} сообщил о {number(self.total)} строках, а отдал {number(self.received)}.",
                f"{title} counted {self.total} rows but gave {self.received}.",
            )

    async def _page(self, call: Call, *, was_short: bool) -> Page:
        """An answer with no list in it ends the read only after a page that looked like the last."""
        link = self.exchange.link
        more_is_likely = bool(self._previous) and (not was_short or self._pages_run_short)
        for _ in range(_BLANK_ANSWERS):
            try:
                page = page_of(link, call.method, await self.exchange.ask(call))
            except NoSlot as error:
                if not was_short:
                    raise
                raise BrokenRead(
                    f"Не проверено, есть ли ещё строки. {error.ru}", f"There may be more rows. {error.en}"
                ) from error
            if not (page.blank and more_is_likely):
                return page
        raise BrokenRead(
            f"Вместо следующей страницы {link.rules.title} прислал пустой ответ.",
            f"{link.rules.title} sent a blank answer in place of the next page.",
        )

    def _unseen(self, identities: list[Hashable]) -> list[int]:
        new = [at for at, identity in enumerate(identities) if identity not in self.seen]
        if len(new) == len(identities) or self.paging.style != "offset" or (not new and len(identities) > 1):
            return new
        # Equal rows with no key may be two events. They are one only where this page overlaps the last.
        last = self._previous
        starts = (at for at, identity in enumerate(last) if identity == identities[0])
        overlap = next((len(last) - at for at in starts if last[at:] == identities[: len(last) - at]), 0)
        return sorted({*new, *(at for at in range(overlap, len(identities)) if is_keyless(identities[at]))})

    def _is_stuck(self, identities: list[Hashable]) -> bool:
        """The same page again. If it is the only one and far below the cap, the list is simply short."""
        is_long = len(self.seen) > len(identities) or len(identities) >= (self.size or 0) / 2
        return len(identities) > 1 and identities == self._previous and is_long and self.paging.style != "changes"

    def _following(self, call: Call, page: Page, *, is_stuck: bool) -> Call | None:
        more = dig(page.body, self.paging.more) if self.paging.more else None
        full = self._is_full(call, page)
        # A total equal to a full page may be counting only that page.
        doubtful = full and self.paging.style != "window" and (self.total or 0) <= len(page.rows)
        counted = self.total is not None and self.received >= self.total and not doubtful
        if not page.understood or more is False or (counted and self.total):
            return None
        may_move = self.paging.style == "cursor" and not self.paging.offset and self._fruitless <= _FRUITLESS_PAGES
        # A feed with neither a page size nor a total ends with an empty page, though its cursor may run on.
        may_move &= bool(len(page.rows) or self.size or self.total)
        following = self._advance(call, page) if may_move or not self._fruitless else call
        if following == call:
            if more or ((full or is_stuck) and self.received != self.total):
                title = self.exchange.link.rules.title
                raise BrokenRead(
                    f"{title} повторяет одну и ту же страницу, остальные недоступны.",
                    f"{title} keeps giving the same page, so the rest cannot be read.",
                )
            return None
        if len(page.rows) == 1 and get(call, self.paging.one):
            return None
        # A short page need not be the last, so the end is asked for however long that takes.
        return following

    def _advance(self, call: Call, page: Page) -> Call | None:
        """The next request; the same one if the answer gives no way on; `None` if it says that it was the last."""
        paging, rows = self.paging, page.rows.values
        cursor: dict[str, Any]
        if paging.style == "changes":
            cursor = {place: max(str(dig(row, path) or "") for row in rows) for place, path in paging.cursor.items()}
        else:
            source = rows[-1] if paging.style == "last_row" else page.body
            cursor = {place: dig(source, path) for place, path in paging.cursor.items()}
        if paging.offset:
            moved = put(fill(call, cursor), {paging.offset: get(call, paging.offset) + len(rows)})
            if paging.style == "window" and paging.size:
                return put(moved, {paging.size: get(moved, paging.offset) + self.size})
            return self._within_cap(moved, page, paging.cap) if paging.cap else moved
        if all(cursor.values()):
            return put(call, cursor | dict.fromkeys(paging.drop))
        return None if paging.style == "cursor" and len(cursor) == 1 else call

    def _within_cap(self, call: Call, page: Page, cap: Cap) -> Call:
        paging, period = self.paging, plan_of(call.method).period
        assert paging.size and paging.offset and self.size and period and period.end
        if (room := cap.rows - get(call, paging.offset)) > 0:
            return put(call, {paging.size: min(self.size, room)})
        last = parse_moment(dig(page.rows.values[-1], cap.by))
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

    def _is_full(self, call: Call, page: Page) -> bool:
        # With no size known, a single repeated row is the cursor's own and more than one is a page that will not turn.
        asked = None if self.paging.style == "window" else get(call, self.paging.size)
        return len(page.rows) >= (asked or self.size or 2)
