"""Queueing a write, given as a call or as the rows of a query. Nothing here sends anything."""

import asyncio
from collections.abc import Awaitable, Callable

from app.catalog.calls import plain
from app.catalog.catalog import Call, Json
from app.core.errors import InvalidInput, ServiceError
from app.core.events import ActivityEvent
from app.packs.draft.intake import Intake, add_edits, check_size
from app.packs.edits import Edit, fill_each, split_call, template_of
from app.packs.local_changes import ACTIONS, LOCAL
from app.packs.preview.view import queued_text
from app.packs.requests import pin_files
from app.packs.values import inert
from app.store.scope import Scope
from app.tables.masking import details_of, reveal
from app.tables.sql.query import run_sql
from app.tables.storage.registry import require_whole_and_current
from app.tables.storage.rows import iter_rows
from app.tables.table import Table

RunSql = Callable[[Scope, str], Awaitable[Table]]
"""`app.books.sql.run_sql` where the query may name the books, which lie above packs."""


async def queue_write(scope: Scope, call: Call, rows_sql: str | None = None, run: RunSql = run_sql) -> str:
    """Add a write to the chat's open pack. Returns what the model is told."""
    edits = await edits_from_query(scope, call, rows_sql, run) if rows_sql else split_call(call)
    if not edits:
        return "The query gave no rows, so nothing was queued and nothing was sent."
    try:
        for edit in edits:
            pin_files(scope, edit)
        return _report_queued(scope, await add_edits(scope, edits))
    except InvalidInput as error:
        if not any(edit.private for edit in edits):
            raise
        raise type(error)(
            error.ru,
            "Nothing was queued: a row is wrong. It holds a buyer's details, so the reason is not shown to you.",
        ) from None
    except ServiceError as error:
        raise ServiceError(
            f"Не удалось прочитать, как обстоит дело сейчас, а вслепую я изменения не предлагаю. {error.ru}",
            f"Nothing was queued, because the current values could not be read. {error.en}",
        ) from None


async def queue_local(scope: Scope, action: str, payload: Json) -> str:
    """The same for a change to our own store; see `app.packs.local_changes`."""
    return _report_queued(scope, await add_edits(scope, local_edits(scope, action, [payload])))


def local_edits(scope: Scope, action: str, payloads: list[Json]) -> list[Edit]:
    envelope: list[Json] = [{}] if ACTIONS[action].of_rows else []
    return [
        Edit(LOCAL, f"LOCAL {action}", [*envelope, payload], target=inert(proposal.target), facts=vars(proposal))
        for payload, proposal in zip(payloads, ACTIONS[action].propose(scope, payloads), strict=True)
    ]


async def edits_from_query(scope: Scope, call: Call, query: str, run: RunSql) -> list[Edit]:
    template = template_of(call)
    table = await run(scope, query)
    require_whole_and_current(scope.shop.id, table.sources)
    check_size(table.rows)
    return await asyncio.to_thread(_edits, template, table)


def _edits(template: Edit, table: Table) -> list[Edit]:
    details, masked = details_of(table), list(iter_rows(table))
    rows = [reveal(row, details) for row in masked] if details else masked
    edits = fill_each(template, map(plain, rows))
    for place, (edit, row, hidden) in enumerate(zip(edits, rows, masked, strict=True)):
        edit.private = row != hidden
        # Each new card stands alone, unless one call's body groups them.
        edit.group = place if template.rule.together and len(template.levels) > 2 else 0
    return edits


def _report_queued(scope: Scope, intake: Intake) -> str:
    if not intake.added:
        # No offer will carry these notices to the owner.
        for notice in intake.notices:
            scope.emit(ActivityEvent(text=str(notice)))
    return queued_text(scope, intake)
