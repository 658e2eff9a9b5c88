"""A call of a service's API: a read lands in a table, and a write joins the pack."""

from app.agent.toolbox import ApiCall
from app.agent.tools.sql import tell
from app.books.history import read
from app.books.sql import run_sql
from app.catalog.calls import match_call
from app.core.errors import InvalidInput
from app.packs.draft.queue import queue_write
from app.recipes.remembered import remember_call
from app.store.scope import Scope
from app.tables.sql.query import warm_up


async def call_api(scope: Scope, asked: ApiCall) -> str:
    call = match_call(asked.catalog(), asked.method, asked.path, asked.query, asked.body)
    scope = scope.using_named(asked.connection, call.method.service)
    if call.method.effect == "write":
        told = await queue_write(scope, call, asked.rows_sql, run_sql)
        remember_call(scope, call, rows_sql=asked.rows_sql)
        return told
    if asked.rows_sql:
        raise InvalidInput(
            f"rows_sql заполняет только изменения, а {call} — чтение.",
            f"rows_sql only fills a write, and {call} is a read.",
        )
    if scope.turn_id:
        warm_up()
    table = await read(scope, call, asked.table, asked.max_rows, fresh=asked.fresh)
    remember_call(scope, call, table=table.name, max_rows=asked.max_rows)
    return await tell(scope, table, unread=asked.unread)
