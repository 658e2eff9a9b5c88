"""A read's rows into a table: from the cache, from the service, or from both."""

import asyncio
import math
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Hashable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any
from weakref import WeakValueDictionary

from pydantic_core import to_json

from app.catalog.calls import validate
from app.catalog.catalog import Call, Json, area_of
from app.catalog.fields import field_notes
from app.core import limits
from app.core.clock import MOSCOW, now
from app.core.errors import BrokenRead, NoSlot, NotApplied, ServiceError, StillPreparing
from app.core.events import Source
from app.core.json_values import dig, listed
from app.core.language import Text, number, tr
from app.gateway.cache import (
    Cached,
    Feed,
    ReadMetadata,
    cache_key,
    changed_since,
    continued,
    is_closed,
    recall,
    remember,
)
from app.gateway.connections import ApiAccess
from app.gateway.paging import Page, Pager, Rows, page_size, paginator_for, row_schema
from app.gateway.paid_calls import PaidExchange, Spending
from app.gateway.progress import ReadProgress, duration_words
from app.gateway.rate_limits import Bucket
from app.gateway.read_plan import (
    AllIds,
    Every,
    ReadRequest,
    TimeSpan,
    every_of,
    get,
    ids_of,
    over,
    pieces,
    plan_of,
    put,
    read_request,
    row_source,
    sibling,
)
from app.gateway.reports import Downloads, Linked, linked_file, prepare_report, single_answer, with_new_id
from app.gateway.transport import Exchange
from app.store.scope import Scope
from app.tables.masking import mask_text, noted_source
from app.tables.storage.registry import name_from, remove_table, share_table
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import TableWriter, merge_tables, save_rows
from app.tables.table import Table

_ROWS_WORTH_A_THREAD = 20
_HEAD_START_S = 0.005
"""For the next request to leave. Sharing the interpreter with the storing thread, it would leave only after it."""
_BESIDE_CHARS = 800
_in_flight: WeakValueDictionary[tuple[object, ...], asyncio.Lock] = WeakValueDictionary()
Lister = Callable[[Call, list[str]], Awaitable[list[Json]]]
"""Gives at least these fields of every row of another read."""


class RowReader:
    """One read in progress: every piece of it, page by page, past the cache."""

    def __init__(
        self,
        scope: Scope,
        access: ApiAccess,
        request: ReadRequest,
        lister: Lister,
        *,
        max_rows: int | None = None,
        background: bool = False,
        fresh: bool = True,
    ) -> None:
        self.access, self.request, self.max_rows, self._lister = access, request, max_rows, lister
        title, period = request.call.method.title, request.span.words()
        text = tr(f"читаю {title.ru} {period.ru}", f"reading {title.en} {period.en}").strip()
        self.progress = ReadProgress(scope, text, seconds_left=self._seconds_left)
        self.exchange = Exchange(access, self.progress.waiting, background)
        if (terms := access.rules.allowance) and request.call.method.key != terms.method:
            self.exchange = PaidExchange(
                access,
                self.progress.waiting,
                background,
                spending=Spending(scope, access, terms, title),
                calls_left=lambda: self._calls_left,
                fresh=fresh,
            )
        self._every = every_of(request)
        self.beside: list[Json] = []
        self.gaps: list[Text] = []
        self.unasked: list[Call] = []
        self._bucket = Bucket(access, row_source(request.call.method))
        self._paginator = paginator_for(request.paging, page_size(request.paging, max_rows)) if request.paging else None
        self._calls_left = self._rows_left = 0
        self._has_answer = False

    async def batches(self) -> AsyncGenerator[Rows]:
        """Raises where the read breaks; the rows given until then are good."""
        calls = await self._first_requests()
        self._calls_left = len(calls)
        self._refuse_if_hours()
        self.progress.show()
        earlier: set[Hashable] = set()
        key = self.request.plan.key if len(calls) > 1 else []
        key = [self._every.id, *key] if key and self._every else key
        for done, call in enumerate(calls, 1):
            async for page in self._pages_if_there(call, pieces_left=len(calls) - done):
                rows = page.rows
                if every := self._every:
                    whose = {every.id: get(call, every.place) if every.place else call.ids[every.id]}
                    rows = Rows([whose | row for row in rows.parsed()])
                if self.request.plan.ids and self.request.plan.ids.each:
                    rows = rows.only(sorted({each: at for at, each in enumerate(rows.identities([]))}.values()))
                if key:
                    identities = rows.identities(key)
                    rows = rows.only([at for at, identity in enumerate(identities) if identity not in earlier])
                    earlier.update(identities)
                if page.beside and page.beside not in self.beside:
                    self.beside.append(page.beside)
                room = len(rows) if self.max_rows is None else self.max_rows - self.progress.rows
                self.progress.advanced(min(room, len(rows)))
                yield rows.only(range(min(room, len(rows))))
                if len(rows) > room or (self.progress.rows == self.max_rows and self._rows_left):
                    self.gaps.append(
                        Text(f"только первые {number(self.progress.rows)}", "stopped at max_rows; there are more")
                    )
                    return
                if not self.request.paging:
                    self._notice_cut(page)
                if not page.understood:
                    raise BrokenRead(
                        f"Ответ {self.access.rules.title} пришёл в незнакомом виде и сохранён как есть.",
                        f"{self.access.rules.title} answered in an unknown shape; the answer is kept as one row.",
                    )
                del page, rows

    def _notice_cut(self, page: Page) -> None:
        total, rows = page.beside.get(self.access.rules.total or ""), len(page.rows)
        if isinstance(total, int) and total > rows:
            ru = f"только {number(rows)} из {number(total)}: как получить остальные, в документации не сказано"
            self.gaps.append(Text(ru, f"only {rows} of {total}: how to page this method is not published"))
        elif rows and self.request.plan.paging_unknown and not isinstance(total, int):
            ru = "это может быть лишь первая страница: сколько строк всего, сервис не сообщил"
            self.gaps.append(Text(ru, "it may be only a first page: no total is stated, and paging is not published"))

    async def _first_requests(self) -> list[Call]:
        """All of them are checked before any is sent."""
        request, plan = self.request, self.request.plan
        for place, name in plan.bound.items():
            # A placeholder in a body is left to code, as it is in a path.
            if get(request.call, place) in (None, f"{{{name}}}") and get(request.call, plan.instead) is None:
                request.call = put(request.call, {place: self.access.bound_id(name, request.call.method)})
        if plan.ids and plan.ids.all and get(request.call, plan.ids.field) is None:
            ids = await self._all_ids(plan.ids.all)
            if not ids:
                return []
            request.call = put(request.call, {plan.ids.field: ids})
        calls = pieces(request)
        if every := self._every:
            calls = [_for_one(call, every, each) for each in await self._all_ids(every) for call in calls]
        if self._paginator:
            calls = [self._paginator.first(call) for call in calls]
        if plan.report:
            calls = [with_new_id(call, plan.report) for call in calls]
        for call in calls:
            validate(call)
        return calls

    async def _all_ids(self, source: AllIds) -> list[Any]:
        listing = Call(sibling(self.request.call.method, source.method))
        rows = await self._lister(listing, [source.take.partition(".")[0], *source.where])
        wanted = [row for row in rows if all(row.get(name) in fits for name, fits in source.where.items())]
        return listed(dig(wanted, source.take))

    async def _pages_if_there(self, call: Call, pieces_left: int) -> AsyncIterator[Page]:
        """What belongs to one of several objects is sought in each until it is found."""
        is_sought = self._every is not None and self._every.one
        if is_sought and self._has_answer:
            return
        try:
            async for page in self._pages(call, pieces_left):
                self._has_answer = True
                yield page
                del page
        except NotApplied as error:
            if not (is_sought and pieces_left and error.status == 404):
                raise

    async def _pages(self, call: Call, pieces_left: int) -> AsyncIterator[Page]:
        if self.request.plan.report:
            title = self.access.rules.title
            self.progress.show(doing=tr(f"{title} готовит отчёт", f"{title} is preparing the report"))
            ready = await prepare_report(self.exchange, call, self.request.plan.report)
            if ready is None:
                return
            if isinstance(ready, Linked):
                async for page in linked_file(self.access, call.method, ready):
                    yield page
                return
            call = ready
        pager = Pager(self.exchange, self._paginator) if self._paginator else None
        async for page in pager.pages(call) if pager else single_answer(self.exchange, call):
            self._calls_left = pieces_left
            if pager and pager.total and pager.paginator.size:
                self._rows_left = max(0, pager.total - pager.received)
                wanted = self._rows_left if self.max_rows is None else self.max_rows - pager.received
                self._calls_left += math.ceil(max(0, min(self._rows_left, wanted)) / pager.paginator.size)
                self.progress.total = pager.total if self.progress.rows < pager.received and not pieces_left else None
            yield page
            del page
        if pager and pager.unasked:
            self.unasked.append(pager.unasked)

    def _seconds_left(self) -> float:
        return self._bucket.wait_for(self._calls_left) if self._calls_left > 1 else 0

    def _refuse_if_hours(self) -> None:
        limit = self._bucket.limit
        waits = self._calls_left - limit.burst
        too_long = waits * limit.interval_s > limits.READ_WAIT_S or (
            waits > 0 and limit.interval_s > limits.SLOT_WAIT_S
        )
        if not too_long or self.exchange.background or self.max_rows is not None:
            return
        ru, en = duration_words(waits * limit.interval_s)
        fix = Text("Возьмите период короче или меньше товаров.", f"Ask for less. {self.request.plan.hint}".strip())
        fix = self.access.adapter.slow_key(self.access.facts) or fix
        raise NoSlot(
            f"По лимитам {self.access.rules.title} это чтение заняло бы около {ru}. {fix.ru}".replace("..", "."),
            f"Under the rate limits these {self._calls_left} calls would take about {en}. {fix.en}",
        )


def _for_one(call: Call, every: Every, value: Any) -> Call:
    return put(call, {every.place: value}) if every.place else replace(call, ids=call.ids | {every.id: value})


async def store_while_reading(pages: AsyncIterator[Rows], store: Callable[[Rows], None]) -> None:
    """Pages are stored in order, and at most two are in memory. If the read breaks, those that came are stored."""
    while (rows := await anext(pages, None)) is not None and len(rows) < _ROWS_WORTH_A_THREAD:
        store(rows)
    while rows is not None:
        following = asyncio.ensure_future(anext(pages, None))
        try:
            await asyncio.wait([following], timeout=_HEAD_START_S)
            await asyncio.to_thread(store, rows)
            del rows
            rows = await following
        finally:
            following.cancel()
            await asyncio.gather(following, return_exceptions=True)


@dataclass
class TableLoader:
    """Makes the table, asking a `RowReader` only for what the cache lacks."""

    scope: Scope
    access: ApiAccess
    request: ReadRequest
    name: str | None
    money: bool
    arguments: dict[str, Any]
    """The call as its maker wrote it."""
    max_rows: int | None = None
    background: bool = False
    caches: bool = True
    calls: int = field(default=0, init=False)
    gaps: list[Text] = field(default_factory=list, init=False)
    """Why the read did not reach its end."""
    beside: list[Json] = field(default_factory=list, init=False)
    """What the service sent beside the rows."""
    unasked: list[Call] = field(default_factory=list, init=False)
    """The pages after short ones that were taken for the last."""
    age: Text = field(default=Text("", ""), init=False)
    started: datetime = field(default_factory=now, init=False)

    async def table(self, *, fresh: bool) -> Table:
        key = cache_key(self.access, self.request)
        if fresh or self.max_rows is not None:
            return await self._fetched(key, None, fresh=fresh)
        # A twin of a read that is under way waits for it, and may then be answered from the cache.
        lock = _in_flight.setdefault(
            (asyncio.get_running_loop(), self.scope.shop.id, key, self.background), asyncio.Lock()
        )
        async with lock:
            return await self._with_cache()

    async def add_to(self, writer: TableWriter) -> None:
        """Fresh rows for a table that holds those of other calls too, since a table costs more than a short answer."""
        if self.request.is_feed or self.request.plan.file:
            raise ValueError(f"{self.request.call} needs a table of its own")
        await self._store_rows(self._reader(self.request, fresh=True), writer, None, None, has_rows=False)

    async def _with_cache(self) -> Table:
        key = cache_key(self.access, self.request)
        cached, start = recall(self.scope, key), self.request.span.start
        if cached and (since := cached.findings.since) and start and since != start:
            if since < start and cached.findings.last_change:
                return await self._narrowed(TimeSpan(since.astimezone(MOSCOW)), cached.findings)
            cached = None
        if cached and cached.answers(self.access, self.request):
            return self._reused(cached)
        return await self._fetched(key, cached if cached and cached.findings.last_change else None)

    @property
    def _stem(self) -> str:
        return stem_for(self.request.call)

    def _reused(self, cached: Cached) -> Table:
        self.age = _age(cached.age_s)
        source = self._source(cached.table.rows, cached.findings)
        notes = self._notes(cached.findings)
        return share_table(self.scope, cached.table, self.name, stem=self._stem, sources=[source], notes=notes)

    async def _narrowed(self, kept: TimeSpan, findings: ReadMetadata) -> Table:
        """Bring the longer stretch of a feed that is cached up to date, and take the part that was asked for."""
        longer = replace(self, request=over(self.request, kept))
        whole = await longer._with_cache()
        self.calls, self.gaps, self.age = longer.calls, longer.gaps, longer.age
        return self._in_place_of([whole], await changed_since(self.scope, whole, self.request), findings)

    async def _fetched(self, key: str, base: Cached | None, *, fresh: bool = False) -> Table:
        """With `base`, only a feed's changes are fetched, and laid over it."""
        request = continued(self.request, base.findings.last_change or "") if base else self.request
        reader = self._reader(request, fresh=fresh)
        feed = Feed(request) if request.is_feed else None
        downloads = Downloads(self.scope, request.call, request.plan.file, self.money) if request.plan.file else None
        with self.writer(self.name) as writer:
            await self._store_rows(reader, writer, feed, downloads, has_rows=base is not None)
            findings = ReadMetadata(calls=reader.exchange.calls, beside=reader.beside)
            if feed:
                before = base.findings if base else findings
                findings.since = request.span.start
                findings.past_reach = before.past_reach or feed.past_reach
                findings.last_change = max(feed.last_change, before.last_change or "") if feed.has_keys else None
            notes = self._notes(findings)
            if downloads and (told := await asyncio.to_thread(downloads.announce, self._stem)):
                notes.append(told)
            if base and self.gaps:
                age = _age(base.age_s)
                self.age = Text(f"остальное {age.ru}", f"the rest was {age.en}")
            table = await asyncio.to_thread(writer.finish, [self._source(writer.rows, findings)], notes, self.arguments)
        if feed and base and not feed.has_keys:
            remove_table(table)
            self.name = table.name
            return await self._fetched(key, None)
        if feed and (base or feed.revised):
            with self.writer(None) as writer:
                writer.add(feed.revised.values())
                layers = [table, writer.finish()] if writer.rows else [table]
            table = await asyncio.to_thread(self._merged, base.table if base else None, layers, findings)
        if self.caches and not self.gaps:
            remember(self.scope, key, self.request, table, findings, base)
        return table

    def _reader(self, request: ReadRequest, *, fresh: bool) -> RowReader:
        return RowReader(
            self.scope,
            self.access,
            request,
            self._listing,
            max_rows=self.max_rows,
            background=self.background,
            fresh=fresh,
        )

    async def _store_rows(
        self, reader: RowReader, writer: TableWriter, feed: Feed | None, downloads: Downloads | None, *, has_rows: bool
    ) -> None:
        """A failure is raised only if there is nothing to keep."""

        def keep(rows: Rows) -> None:
            rows = feed.first_sightings(rows) if feed else rows
            if rows.raw:
                writer.add_json(rows.raw)
            else:
                writer.add(map(downloads.stored, rows.values) if downloads else rows.values)

        self.gaps, self.beside, self.unasked = reader.gaps, reader.beside, reader.unasked
        gaps, earlier_rows = self.gaps, writer.rows
        try:
            await store_while_reading(reader.batches(), keep)
        except ServiceError as error:
            if isinstance(error, BrokenRead) and not isinstance(error, StillPreparing):
                reader.exchange.forget()
            if not (writer.rows > earlier_rows or has_rows):
                raise
            gaps.append(_broke_off(error))
        finally:
            self.calls += reader.exchange.calls
        if isinstance(reader.exchange, PaidExchange) and reader.exchange.age_s is not None:
            self.age = _age(reader.exchange.age_s)
        if bad := downloads and downloads.unreadable:
            gaps.append(Text(f"пустых или повреждённых файлов: {bad}", f"{bad} files are empty or damaged"))

    async def _listing(self, call: Call, columns: list[str]) -> list[Json]:
        """Through the cache, since a large shop's cards take a minute to list and are wanted for each warehouse."""
        listing = TableLoader(
            self.scope, self.access, read_request(call), None, self.money, {}, background=self.background
        )
        table = await listing.table(fresh=False)
        try:
            self.calls += listing.calls
            if listing.gaps:
                title, gap = call.method.title, listing.gaps[0]
                raise BrokenRead(f"{title.ru.capitalize()}: {gap.ru}", f"{title.en.capitalize()}: {gap.en}")
            return await asyncio.to_thread(lambda: list(iter_rows(table, columns=columns)))
        finally:
            remove_table(table)

    def writer(self, name: str | None) -> TableWriter:
        method = row_source(self.request.call.method)
        plan = plan_of(method)
        schema = None if plan.csv or (plan.report and plan.report.link) else row_schema(self.request.call, method)
        notes = field_notes(method, plan.rows)
        return TableWriter(self.scope, name, notes, schema=schema, stem=self._stem, money=self.money)

    def _merged(self, kept: Table | None, layers: list[Table], findings: ReadMetadata) -> Table:
        """Later rows replace earlier ones with their key."""
        merged = merge_tables(self.scope, [kept, *layers] if kept else layers, self.request.plan.key)
        return self._in_place_of(layers, merged, findings)

    def _in_place_of(self, steps: list[Table], made: Table, findings: ReadMetadata) -> Table:
        """Leave only `made` in the chat, under the name of the first table that went into it."""
        first, source = steps[0], self._source(made.rows, findings)
        whole = made.model_copy(update={"call": self.arguments})
        table = share_table(self.scope, whole, first.name, sources=[source], notes=first.notes)
        for step in (*steps, made):
            remove_table(step)
        return table

    def _source(self, rows: int, findings: ReadMetadata) -> Source:
        request = self.request
        cut = [request.reach_gap(request.reach)] if request.reach and not findings.past_reach else []
        texts = [*([] if cut and request.is_feed else [request.span.words()]), *cut, *request.notes]
        if request.plan.ids and request.plan.ids.each and not self.gaps and rows < (asked := len(ids_of(request))):
            texts.append(Text(f"нет данных по {asked - rows} из {asked}", f"{asked - rows} of {asked} ids have no row"))
        return noted_source(
            [*texts, *request.gaps, *self.gaps, self.age],
            path=request.call.path,
            rows=rows,
            complete=not (cut or request.gaps or self.gaps),
            title=str(request.call.method.title),
            connection=self.access.connection_id,
            read_at=self.started,
            currency=next((code for each in findings.beside if (code := each.get("currency", "RUB")) != "RUB"), ""),
            area="" if is_closed(request) else area_of(request.call.method),
        )

    def _notes(self, findings: ReadMetadata) -> list[str]:
        """Totals that came beside the rows are quoted, or given a table of their own if they are long."""
        if not findings.beside:
            return list(self.request.hints)
        beside = to_json(findings.beside[0] if len(findings.beside) == 1 else findings.beside).decode()
        if len(beside) > _BESIDE_CHARS:
            stem = f"{self.name or self._stem}_totals"
            source = self._source(len(findings.beside), findings)
            totals = save_rows(self.scope, None, findings.beside, stem=stem, money=self.money, sources=[source])
            beside = f"{', '.join(totals.columns)}, in the table {totals.name}"
        return [*self.request.hints, f"Beside the rows: {mask_text(beside)}"]


def _age(seconds: float) -> Text:
    ru, en = duration_words(max(seconds, 1))
    return Text(f"прочитано {ru} назад", f"cached {en} ago")


def stem_for(call: Call) -> str:
    return name_from(" ".join(call.method.title.en.lower().split()[:4]))


def _broke_off(error: ServiceError) -> Text:
    return Text(f"чтение прервано: {error.ru}", f"the read broke off: {error.en}")
