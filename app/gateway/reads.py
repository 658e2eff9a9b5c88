"""Reading a method whole."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Protocol

from app.catalog.catalog import Call, Json, require_read
from app.core.errors import BrokenRead, InvalidInput, NotAllowed, PrikazchikError, ServiceError
from app.gateway.cache import cache_key, latest_forms, recall
from app.gateway.connections import ApiAccess, access_in, shows_money
from app.gateway.loader import RowReader, TableLoader
from app.gateway.read_plan import read_request
from app.store.database import plain_transaction
from app.store.packs import record
from app.store.scope import Scope
from app.tables.masking import mask_text, unread_source
from app.tables.sql.query import within_rights
from app.tables.storage.registry import may_see, require_money_rights
from app.tables.storage.rows import iter_rows, jsonable
from app.tables.table import Table


class Loader(Protocol):
    calls: int

    async def table(self, *, fresh: bool) -> Table: ...


@dataclass(frozen=True)
class LiveRead:
    """A read that has passed the check of rights and has yet to be sent."""

    scope: Scope
    access: ApiAccess
    call: Call
    name: str | None
    arguments: dict[str, Any]
    max_rows: int | None
    background: bool

    def loader(self) -> TableLoader:
        request, money = read_request(self.call), shows_money(self.call.method)
        return TableLoader(
            self.scope, self.access, request, self.name, money, self.arguments, self.max_rows, self.background
        )


async def read(
    scope: Scope,
    call: Call,
    table: str | None = None,
    max_rows: int | None = None,
    fresh: bool = False,
    background: bool = False,
    instead: Callable[[LiveRead], Loader | None] = lambda live: None,
) -> Table:
    """Every row, as a table of the chat. A read that breaks part way gives a partial table; one with no rows raises.

    `fresh` passes the cache by. `background` gives way to the owner's questions and waits as long as it takes.
    `instead` may answer it another way, as the books do for days that the service has forgotten.
    """
    if max_rows is not None and max_rows < 1:
        raise InvalidInput(
            "max_rows должно быть не меньше 1.", "max_rows must be at least 1; leave it out for all rows."
        )
    connection = scope.connection(call.method.service)
    scope, loader = scope.using(connection), None
    arguments = {"method": call.method.verb, "path": call.path, "query": call.query, "body": call.body}
    arguments["connection"] = scope.label_to_name(call.method.service)
    try:
        _check_rights(scope, call)
        access = access_in(scope, call.method.service)
        given = {name: value for name, value in arguments.items() if value}
        live = LiveRead(scope, access, call, table, given, max_rows, background)
        loader = instead(live) or live.loader()
        result = await loader.table(fresh=fresh)
        if not may_see(scope.person, result.shows_money):
            result = await asyncio.to_thread(within_rights, scope, result)
    except BaseException as error:
        if isinstance(error, ServiceError | NotAllowed):
            unread = unread_source(call.method, call.path, error)
            scope.report(unread.model_copy(update={"connection": connection.id if connection else ""}))
        _journal_failure(scope, call, error, loader.calls if loader else 0)
        raise
    for source in result.sources:
        scope.report(source)
    outcome = "partial" if not result.complete else "ok" if loader.calls else "cached"
    journal_read(scope, call, outcome, rows=result.rows, requests=loader.calls)
    return result


async def fetch_rows(
    scope: Scope, call: Call, columns: Collection[str] | None = None, until: Callable[[list[Json]], bool] | None = None
) -> list[Json]:
    """Every row as the service gave it, never from the cache. Raises unless the read reaches its end.

    With `columns`, other fields are let go page by page. A page that satisfies `until` is the last.
    """
    _check_rights(scope, call)
    request = read_request(call)
    if request.reach:
        gap = request.reach_gap(request.reach)
        raise BrokenRead(f"Данные есть {gap.ru}.", f"Data exists {gap.en}.")
    if request.is_feed and columns is not None:
        columns = [*columns, *request.plan.key]
    reader = RowReader(
        scope, access_in(scope, call.method.service), request, lambda listing, _: fetch_rows(scope, listing)
    )
    rows: list[Json] = []
    try:
        async with aclosing(reader.batches()) as batches:
            async for batch in batches:
                page = [
                    row if columns is None else {name: row[name] for name in columns if name in row}
                    for row in batch.parsed()
                ]
                rows += page
                if until and until(page):
                    break
    except BaseException as error:
        _journal_failure(scope, call, error, reader.exchange.calls)
        raise
    rows = latest_forms(request, rows) if request.is_feed else rows
    journal_read(scope, call, "ok", rows=len(rows), requests=reader.exchange.calls)
    return rows


async def cached_rows(scope: Scope, call: Call, columns: Collection[str]) -> list[Json]:
    """These columns of the same read, as its table has them, if the cache holds it. Nothing is sent."""
    _check_rights(scope, call)
    cached = recall(scope, cache_key(access_in(scope, call.method.service), read_request(call)))
    if not (cached and (present := [column for column in columns if column in cached.table.columns])):
        return []
    return await asyncio.to_thread(lambda: list(map(jsonable, iter_rows(cached.table, masked=False, columns=present))))


def _check_rights(scope: Scope, call: Call) -> None:
    require_read(call.method)
    require_money_rights(scope.person, shows_money(call.method))


def _journal_failure(scope: Scope, call: Call, error: BaseException, requests: int) -> None:
    if requests or isinstance(error, ServiceError | NotAllowed):
        said = {"error": mask_text(str(error))} if isinstance(error, PrikazchikError) else {}
        journal_read(scope, call, "failed" if isinstance(error, Exception) else "stopped", requests=requests, **said)


def journal_read(scope: Scope, call: Call, outcome: str, **detail: Any) -> None:
    connection = scope.connection(call.method.service)
    detail |= {"connection_id": connection and connection.id, "query": call.query}
    with plain_transaction() as db:
        record(db, scope, "read", outcome, method=call.method.verb, path=call.path, **detail)
