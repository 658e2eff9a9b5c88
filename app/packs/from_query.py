"""Filling a write from the rows of a query."""

import asyncio

from app.catalog.calls import plain
from app.catalog.method import Call
from app.core.errors import InvalidInput
from app.packs.edit import Edit
from app.packs.intake import check_size
from app.packs.splitting import fill, template_of
from app.store.scope import Scope
from app.tables.masking import details_of, reveal
from app.tables.rows import iter_rows
from app.tables.sql import run_sql
from app.tables.table import Table


async def edits_from_query(scope: Scope, call: Call, query: str) -> list[Edit]:
    template = template_of(call)
    table = await run_sql(scope, query)
    if not table.complete:
        paths = ", ".join(source.path for source in table.sources if not source.complete)
        raise InvalidInput(
            f"Запрос опирается на неполные данные ({paths}), и часть товаров осталась бы без изменений. "
            "Прочитайте их целиком и повторите.",
            f"rows_sql draws on a partial table ({paths}), so some rows would be missed. "
            "Nothing was queued. Read it whole, without max_rows, and try again.",
        )
    check_size(table.rows)
    return await asyncio.to_thread(_edits, template, table)


def _edits(template: Edit, table: Table) -> list[Edit]:
    details, edits = details_of(table), []
    for place, masked in enumerate(iter_rows(table)):
        row = reveal(masked, details) if details else masked
        edit = fill(template, plain(row))
        edit.private = row != masked
        # Each new card stands alone, unless one call's body groups them.
        edit.group = place if len(template.levels) > 2 else 0
        edits.append(edit)
    return edits
