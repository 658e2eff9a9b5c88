"""A service's whole API as one tool, with its help beside it."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field
from pydantic_core import from_json

from app.agent.tools.base import Tool
from app.core.errors import InvalidInput
from app.store.scope import Scope


def unquote(value: Any) -> Any:
    """Many models send a nested object as a string of JSON."""
    return from_json(value or "null") if isinstance(value, str) else value


class ApiCall(Tool):
    service: ClassVar[str]

    method: str = Field(description="HTTP verb")
    path: str = Field(description="With ids filled in")
    query: Annotated[dict[str, Any] | None, BeforeValidator(unquote)] = None
    body: Annotated[dict[str, Any] | list[Any] | None, BeforeValidator(unquote)] = None
    table: str | None = Field(None, description="A name for the rows")
    max_rows: int | None = Field(None, gt=0, description="Stop early; the table is then marked partial")
    fresh: bool = Field(False, description="Skip the cache")
    connection: str | None = Field(None, description="Its label, if the shop has several")

    def runs_alone(self) -> bool:
        from app.catalog.calls import match_call
        from app.catalog.catalog import load_catalog

        return match_call(load_catalog(self.service), self.method, self.path).method.effect == "write"

    async def run(self, scope: Scope) -> str:
        return await self.call(scope)

    async def call(self, scope: Scope, rows_sql: str | None = None) -> str:
        from app.agent.tools.sql import tell
        from app.catalog.calls import match_call
        from app.catalog.catalog import load_catalog
        from app.gateway.reads import read
        from app.packs.draft.queue import queue_write
        from app.recipes.remembered import remember_call
        from app.tables.sql.query import warm_up

        call = match_call(load_catalog(self.service), self.method, self.path, self.query, self.body)
        scope = scope.using_named(self.connection, call.method.service)
        if call.method.effect == "write":
            told = await queue_write(scope, call, rows_sql)
            remember_call(scope, call, rows_sql=rows_sql)
            return told
        if rows_sql:
            raise InvalidInput(
                f"rows_sql заполняет только изменения, а {call} — чтение.",
                f"rows_sql only fills a write, and {call} is a read.",
            )
        if scope.turn_id:
            warm_up()
        table = await read(scope, call, self.table, self.max_rows, fresh=self.fresh)
        remember_call(scope, call, table=table.name, max_rows=self.max_rows)
        return await tell(scope, table)


class WbApi(ApiCall):
    """Call any method of the Wildberries seller API. A read is paged to its end by code, with long periods and id
    lists split, and its rows land in a table for `sql`. A write is not sent: it joins the pack for the owner's yes."""

    name = "wb_api"
    service = "wildberries"

    rows_sql: str | None = Field(
        None, description="For a write: a query whose rows fill it, columns named as its fields"
    )

    async def run(self, scope: Scope) -> str:
        return await self.call(scope, self.rows_sql)


class ApiHelp(Tool):
    service: ClassVar[str]

    query: str

    def runs_alone(self) -> bool:
        return False

    async def run(self, scope: Scope) -> str:
        from app.catalog.catalog import load_catalog
        from app.catalog.help import help_for

        return help_for(load_catalog(self.service), self.query)


class WbHelp(ApiHelp):
    """The current Wildberries API reference. Russian or English words find methods, best first; `METHOD /path` gives
    one method's parameters, body, answer fields and units."""

    name = "wb_help"
    service = "wildberries"


class MpstatsApi(ApiCall):
    """Call any endpoint of MPStats, which estimates the sales, prices and stock of any seller's goods on Wildberries,
    Ozon and Yandex Market. Code reads every page into a table for `sql`. Each 5,000 rows use one call of a paid
    allowance; a repeated call is free."""

    name = "mpstats_api"
    service = "mpstats"
    words = "мпстатс мпстат конкуренты ниша рынок бренд категория сезонность прогноз озон competitors niche market"


class MpstatsHelp(ApiHelp):
    """The MPStats API reference. Russian or English words find endpoints, best first; `METHOD /path` gives one
    endpoint's parameters and answer fields."""

    name = "mpstats_help"
    service = "mpstats"
    words = MpstatsApi.words
