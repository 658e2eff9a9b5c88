"""The owner's costs, batches, expenses, matches and policies. The model can only propose them."""

from app.agent.toolbox import OwnData, SetCosts, SetPolicy
from app.books import entries
from app.books.sheet_import import (
    CostList,
    listed_costs,
    queried_costs,
    queue_costs,
    read_attached_costs,
    read_attached_expenses,
)
from app.core.errors import InvalidInput
from app.packs.draft.intake import add_edits
from app.packs.preview.view import queued_text
from app.plan.policy_changes import draft_policy
from app.store.scope import Scope
from app.tables.storage.registry import require_money_rights


async def set_costs(scope: Scope, asked: SetCosts) -> str:
    return queued_text(
        scope, await queue_costs(scope, await _given(scope, asked), asked.valid_from, vat=asked.includes_vat)
    )


async def _given(scope: Scope, asked: SetCosts) -> CostList:
    if sum(map(bool, (asked.costs, asked.rows_sql, asked.file or asked.column))) != 1:
        raise InvalidInput("Нужно одно: costs, rows_sql или file.", "Give one of costs, rows_sql and file.")
    if asked.costs:
        return listed_costs(asked.costs.items())
    if asked.rows_sql:
        return await queried_costs(scope, asked.rows_sql)
    return await read_attached_costs(scope, asked.file, asked.column)


async def change_own_data(scope: Scope, asked: OwnData) -> str:
    require_money_rights(scope.person)
    takes_file = asked.kind in ("expenses", "batches")
    if sum(map(bool, (asked.rows, asked.file, asked.remove))) != 1 or (asked.file and not takes_file):
        raise InvalidInput(
            "Нужно одно: rows, file или remove.", "Give one of rows, file (expenses and batches only) and remove."
        )
    if asked.file and asked.kind == "expenses":
        intake = await queue_costs(scope, await read_attached_expenses(scope, asked.file))
    elif asked.file:
        intake = await queue_costs(scope, await read_attached_costs(scope, asked.file, None))
    elif asked.rows:
        given = [entries.changed_entry(scope.shop, asked.kind, row) for row in asked.rows]
        intake = await add_edits(scope, *await entries.draft_entries(scope, given))
    else:
        intake = await add_edits(scope, *entries.draft_removal(scope, asked.kind, asked.remove or []))
    return queued_text(scope, intake)


async def set_policy(scope: Scope, asked: SetPolicy) -> str:
    return queued_text(scope, await add_edits(scope, *await draft_policy(scope, asked.level, asked.of, asked.rules)))
