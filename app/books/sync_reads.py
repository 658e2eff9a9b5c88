"""A step's requests: each read of the route, whole, as a table that its mapping can name."""

import asyncio
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from itertools import accumulate
from typing import Any
from urllib.parse import quote

from pydantic_core import to_json

from app.books.mapping import KEPT_DAYS, Mapper
from app.books.sources import RAW, Route, SourceRead, sources_of
from app.books.storage import Holding, NextPage
from app.books.sync_plan import Step
from app.catalog.calls import match_call
from app.catalog.catalog import Call, Json, load_catalog
from app.catalog.fields import field_notes
from app.core import limits
from app.core.clock import today
from app.core.errors import BrokenRead, InvalidInput, ServiceError
from app.core.language import Text, tr
from app.gateway.connections import ApiAccess
from app.gateway.loader import TableLoader
from app.gateway.paging import page_of, row_schema
from app.gateway.progress import ReadProgress
from app.gateway.rate_limits import Bucket
from app.gateway.read_plan import ReadRequest, plan_of, read_request, row_source
from app.gateway.reads import journal_read
from app.gateway.transport import Exchange
from app.store.scope import Scope
from app.tables.engine import identifier, literal
from app.tables.masking import side_files
from app.tables.storage.writer import save_rows
from app.tables.table import Table

_VALUE = re.compile(r"\$(\w+)")
_EMBEDDED = re.compile(r"\$\{(\w+)\}")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_END_NOT_CHECKED = Text(
    "с этим токеном не хватает запросов, чтобы проверить, что страница была последней",
    "this token has too few calls to make sure that the last page was the last",
)


class _NothingToAsk(Exception):
    """An id list came out empty, which must not turn into a call with no filter."""


def interval_s(access: ApiAccess, read: SourceRead) -> float:
    """The time between two of its requests, by the service's clock."""
    method = read.method(access.service)
    return max(Bucket(access, each).limit.interval_s for each in (method, row_source(method)))


def is_rare(access: ApiAccess, read: SourceRead) -> bool:
    """Whether one request would lock the owner out of the method for a long while."""
    return interval_s(access, read) > limits.SLOT_WAIT_S


@dataclass
class _Asked:
    """One call of a read."""

    loader: TableLoader
    values: Json
    """The row of `for_each` that it is made for."""
    rows: int = 0


@dataclass
class StepReads:
    scope: Scope
    access: ApiAccess
    mapper: Mapper
    background: bool
    asker: Scope | None
    """Whose question this is, for the journal."""
    trusts_short_pages: bool = True
    spared: Collection[str] = ()
    """The optional reads that are left out, by name."""
    unasked: list[Call] = field(default_factory=list)
    """The pages after short ones that were taken for the last."""
    caveats: list[Text] = field(default_factory=list)
    """Why optional reads gave nothing, and what could not be checked."""
    paced_s: float = 0
    """How long the rate limits make such a step take."""

    async def run(self) -> None:
        """Those that need no SQL go side by side, and the others after them, in order."""
        reads = self.mapper.step.route.reads
        if self.mapper.kept_names - {KEPT_DAYS}:
            await asyncio.to_thread(self._add_kept_never_read)
        plain = [name for name, read in reads.items() if not _needs_sql(read)]
        try:
            async with asyncio.TaskGroup() as group:
                for name in plain:
                    group.create_task(self._add(name, reads[name]))
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        for name, read in reads.items():
            if name not in plain:
                await self._add(name, read)

    def _add_kept_never_read(self) -> None:
        """A needed source that has given nothing yet, or is switched off, is a table with no rows."""
        for needed in self.mapper.source.needs:
            routes = sources_of(self.mapper.source.service)[needed].routes
            for name, read in {name: read for route in routes for name, read in route.reads.items()}.items():
                if read.keep and name in self.mapper.kept_names and not self.mapper.books.files(RAW + name):
                    self.mapper.books.db.execute(f"CREATE VIEW kept.{identifier(name)} AS {self._empty(read)}")

    async def _add(self, name: str, read: SourceRead) -> None:
        # What an optional read adds is not worth the owner's only slot.
        is_spared = read.optional and (name in self.spared or (self.background and is_rare(self.access, read)))
        is_read = not is_spared and self.access.facts.kind not in read.not_for_keys
        table, asked = None, list[_Asked]()
        try:
            if is_read:
                asked = await asyncio.to_thread(self._calls, read) if _needs_sql(read) else self._calls(read)
            table = await self._table(asked) if asked else None
        except (ServiceError, InvalidInput) as error:
            if not read.optional:
                raise
            is_read, asked = False, []
            self.caveats.append(Text.of(error))
        loaders = [each.loader for each in asked]
        unasked = [call for loader in loaders for call in loader.unasked]
        if not read.optional:
            self.unasked += unasked
        elif unasked and not read.short_page_is_last:
            self.caveats.append(_END_NOT_CHECKED)
        if calls := sum(loader.calls for loader in loaders):
            self.paced_s = max(self.paced_s, calls * interval_s(self.access, read) / self.access.clock_speed)
        self.mapper.add(name, _with_values(table, asked) if table else self._empty(read))
        self.mapper.details += side_files(table) if table else []
        beside = [each for loader in loaders for each in loader.beside]
        self.mapper.values |= {f"{name}_ok": is_read, f"{name}_beside": to_json(beside).decode()}

    def _calls(self, read: SourceRead) -> list[_Asked]:
        asked = []
        with suppress(_NothingToAsk):
            for row in self.mapper.rows(read.for_each) if read.for_each else [{}]:
                request = self._request(read, row)
                loader = TableLoader(
                    self.scope, self.access, request, None, False, {}, background=self.background, caches=False
                )
                asked.append(_Asked(loader, row))
        return asked

    async def _table(self, asked: list[_Asked]) -> Table:
        if len(asked) == 1:
            with self._whole(asked[0]):
                table = await asked[0].loader.table(fresh=True)
                asked[0].rows = table.rows
            return table
        with asked[0].loader.writer(None) as writer:
            for each in asked:
                with self._whole(each):
                    earlier = writer.rows
                    await each.loader.add_to(writer)
                    each.rows = writer.rows - earlier
            return await asyncio.to_thread(writer.finish)

    def _request(self, read: SourceRead, row: Json) -> ReadRequest:
        """Where the next slot is hours away, the rows are stored first and the end is made sure of later."""
        request = read_request(self._call(read, row))
        if request.paging and ((read.short_page_is_last and self.trusts_short_pages) or is_rare(self.access, read)):
            request.paging = request.paging.model_copy(update={"short_is_last": True})
        return request

    @contextmanager
    def _whole(self, asked: _Asked) -> Iterator[None]:
        """A read that broke off is an error: half of a day must never be stored as the day."""
        loader, outcome, rows = asked.loader, "failed", 0
        try:
            yield
            if loader.gaps:
                raise BrokenRead(loader.gaps[0].ru, loader.gaps[0].en)
            outcome, rows = "ok", asked.rows
        finally:
            if self.asker and loader.calls:
                asker = self.asker.using(self.access.connection)
                journal_read(asker, loader.request.call, outcome, rows=rows, requests=loader.calls)

    def _empty(self, read: SourceRead) -> str:
        """No rows, in the shape that the method's documents give."""
        method = row_source(read.method(self.access.service))
        notes = field_notes(method, plan_of(method).rows)
        columns = self.mapper.rows(f"DESCRIBE {read.for_each}") if read.for_each else []
        table = save_rows(self.scope, None, [], notes, schema=row_schema(Call(method), method))
        added = _added(table, {column["column_name"]: "NULL" for column in columns})
        return f"SELECT *{added} FROM {table.source}"

    def _call(self, read: SourceRead, row: Json) -> Call:
        values = self.mapper.values | row
        verb, _, path = read.call.partition(" ")
        path = _PLACEHOLDER.sub(lambda found: quote(str(values[found[1]])) if found[1] in values else found[0], path)
        query, body = (self._filled(part, values) for part in (read.query, read.body))
        return match_call(load_catalog(self.access.service), verb, path, query, body)

    def _filled(self, template: Any, values: Json) -> Any:
        if _is_sql(template):
            if not (found := self.mapper.column(template["sql"])):
                raise _NothingToAsk
            return list(map(_as_json, found))
        if isinstance(template, dict):
            return {name: self._filled(each, values) for name, each in template.items()}
        if isinstance(template, list):
            return [self._filled(each, values) for each in template]
        if not isinstance(template, str):
            return template
        if whole := _VALUE.fullmatch(template):
            return _as_json(values[whole[1]])
        return _EMBEDDED.sub(lambda found: str(_as_json(values[found[1]])), template)


def _as_json(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat(timespec="seconds")
    return value.isoformat() if isinstance(value, date) else value


def _is_sql(template: Any) -> bool:
    return isinstance(template, dict) and list(template) == ["sql"]


def _needs_sql(read: SourceRead) -> bool:
    return bool(read.for_each) or _has_sql([read.query, read.body])


def _has_sql(template: Any) -> bool:
    if not isinstance(template, dict | list):
        return False
    return _is_sql(template) or any(map(_has_sql, template.values() if isinstance(template, dict) else template))


def _with_values(table: Table, asked: list[_Asked]) -> str:
    """Each call's rows, with the columns of the `for_each` row that it was made for."""
    if len(asked) == 1:
        added = _added(table, {name: literal(value) for name, value in asked[0].values.items()})
        return f"SELECT *{added} FROM {table.source}"
    ends = zip(asked, accumulate(each.rows for each in asked), strict=True)
    calls = [(f"WHEN file_row_number < {end} THEN", each.values) for each, end in ends]
    whens = {name: " ".join(f"{when} {literal(values[name])}" for when, values in calls) for name in asked[0].values}
    added = _added(table, {name: f"CASE {each} END" for name, each in whens.items()})
    return f"SELECT * EXCLUDE (file_row_number){added} FROM {table.numbered_source}"


def _added(table: Table, columns: dict[str, str]) -> str:
    """A column of the answer's own is not replaced."""
    taken = set(map(str.lower, table.columns))
    return "".join(f", {sql} AS {identifier(name)}" for name, sql in columns.items() if name.lower() not in taken)


# Days whose read stopped at a short page. They are not whole until a total or the next page proves the end.


def note_short_pages(holding: Holding, route: Route, read_at: datetime, unasked: Sequence[Call]) -> None:
    """For the days that a read has just stored."""
    days = {day: held for day, held in holding.days.items() if held.read_at == read_at}
    adds_up = {held.reconciled for held in days.values()} - {None} == {True}
    if unasked and not (adds_up and not any(held.lacks_total for held in days.values())):
        if (cursor := holding.cursors.get(route.name)) and all(map(_is_in_order_of_change, unasked)):
            days = {day: held for day, held in days.items() if cursor.date() <= day and cursor.date() < today()}
        holding.days |= {day: held.model_copy(update={"end_unseen": True}) for day, held in days.items()}
        holding.next_pages = holding.next_pages + [
            NextPage(read_at=read_at, verb=call.method.verb, path=call.path, query=call.query, body=call.body)
            for call in unasked
            if route.kind == "days"
        ]
    waiting = {held.read_at for held in holding.days.values() if held.end_unseen}
    holding.next_pages = [page for page in holding.next_pages if page.read_at in waiting]


def _is_in_order_of_change(call: Call) -> bool:
    """Such a feed is whole up to the last change seen."""
    paging = plan_of(call.method).paging
    return paging is not None and paging.style == "changes"


def next_pages_for(holding: Holding, step: Step) -> list[NextPage]:
    """Those of the latest read that left any of the step's days waiting."""
    held = filter(None, map(holding.days.get, step.days))
    waiting = [each.read_at for each in held if each.end_unseen and each.route == step.route.name]
    return [page for page in holding.next_pages if page.read_at == max(waiting, default=None)]


async def are_empty(scope: Scope, access: ApiAccess, pages: Sequence[NextPage], *, background: bool) -> bool:
    progress = ReadProgress(scope, tr("проверяю, все ли строки получены", "making sure that no rows are missing"))
    exchange = Exchange(access, progress.waiting, background)
    for page in pages:
        call = match_call(load_catalog(access.service), page.verb, page.path, page.query, page.body)
        if page_of(access, call.method, await exchange.ask(call)).rows:
            return False
    return True


def settle(holding: Holding, pages: Sequence[NextPage], *, is_end: bool) -> None:
    """If it was not the end, the days have nothing left to wait for, and are read again."""
    holding.next_pages = [page for page in holding.next_pages if page not in pages]
    if is_end:
        proved = {day: held for day, held in holding.days.items() if held.read_at == pages[0].read_at}
        holding.days |= {day: held.model_copy(update={"end_unseen": False}) for day, held in proved.items()}
