"""Filling a write from the rows of a query."""

import asyncio

from app.catalog.calls import plain
from app.catalog.method import Call
from app.packs.edit import Edit
from app.packs.intake import check_size
from app.packs.splitting import fill_each, template_of
from app.store.scope import Scope
from app.tables.freshness import require_whole_and_current
from app.tables.masking import details_of, reveal
from app.tables.rows import iter_rows
from app.tables.sql import run_sql
from app.tables.table import Table


async def edits_from_query(scope: Scope, call: Call, query: str) -> list[Edit]:
    template = template_of(call)
    table = await run_sql(scope, query)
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
