"""A service's whole API as one tool, with its help beside it."""

from collections.abc import Iterable
from contextlib import suppress
from string import Template
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field
from pydantic_core import from_json

from app.agent.tools.base import Tool
from app.agent.tools.sql import UNREAD, tell
from app.catalog.calls import keys_at, match_call, own_path
from app.catalog.catalog import Catalog, joined, load_catalog
from app.catalog.help import help_for
from app.core.errors import InvalidInput
from app.marketplaces import DEFAULT_SERVICE
from app.marketplaces.adapter import Adapter
from app.marketplaces.registry import ADAPTERS
from app.store.models import Shop
from app.store.scope import Scope
from app.store.shops import list_connections


def unquote(value: Any) -> Any:
    """Many models send a nested object as a string of JSON."""
    return from_json(value or "null") if isinstance(value, str) else value


class ServiceTool(Tool):
    adapters: ClassVar[list[Adapter]]
    """Several where one marketplace has several APIs."""


class ApiCall(ServiceTool):
    method: str = Field(description="HTTP verb")
    path: str = Field(description="With ids filled in")
    query: Annotated[dict[str, Any] | None, BeforeValidator(unquote)] = None
    body: Annotated[dict[str, Any] | list[Any] | None, BeforeValidator(unquote)] = None
    table: str | None = Field(None, description="A name for the rows")
    unread: bool = Field(False, description=UNREAD)
    max_rows: int | None = Field(None, gt=0, description="Stop early; the table is then marked partial")
    fresh: bool = Field(False, description="Skip the cache")
    connection: str | None = Field(None, description="Its label, if the shop has several")
    rows_sql: str | None = Field(
        None, description="For a write: a query whose rows fill it, columns named as its fields"
    )

    def runs_alone(self) -> bool:
        return match_call(self._catalog(), self.method, self.path).method.effect == "write"

    async def run(self, scope: Scope) -> str:
        # A turn that calls no API starts a tenth sooner without these.
        from app.books.history import read
        from app.books.sql import run_sql
        from app.packs.draft.queue import queue_write
        from app.recipes.remembered import remember_call
        from app.tables.sql.query import warm_up

        call = match_call(self._catalog(), self.method, self.path, self.query, self.body)
        scope = scope.using_named(self.connection, call.method.service)
        if call.method.effect == "write":
            told = await queue_write(scope, call, self.rows_sql, run_sql)
            remember_call(scope, call, rows_sql=self.rows_sql)
            return told
        if self.rows_sql:
            raise InvalidInput(
                f"rows_sql заполняет только изменения, а {call} — чтение.",
                f"rows_sql only fills a write, and {call} is a read.",
            )
        if scope.turn_id:
            warm_up()
        table = await read(scope, call, self.table, self.max_rows, fresh=self.fresh)
        remember_call(scope, call, table=table.name, max_rows=self.max_rows)
        return await tell(scope, table, unread=self.unread)

    def _catalog(self) -> Catalog:
        path = self.path.split()[-1].partition("?")[0] if self.path.strip() else ""
        return _catalog_with(self.adapters, path) or load_catalog(self.adapters[0].service)


class ApiHelp(ServiceTool):
    query: str

    def runs_alone(self) -> bool:
        return False

    async def run(self, scope: Scope) -> str:
        named = (_catalog_with(self.adapters, word) for word in self.query.split() if word.startswith("/"))
        every = joined(*(load_catalog(each.service) for each in self.adapters))
        catalogs = list(dict.fromkeys(filter(None, named))) or [every]
        return "\n\n".join(dict.fromkeys(help_for(catalog, self.query) for catalog in catalogs))


def service_tools(adapters: Iterable[Adapter]) -> list[type[ServiceTool]]:
    """`PREFIX_api` and `PREFIX_help` for each prefix, worded by the first adapter that has it."""
    by_prefix: dict[str, list[Adapter]] = {}
    for adapter in adapters:
        by_prefix.setdefault(adapter.tools.prefix, []).append(adapter)
    made: list[type[ServiceTool]] = []
    for prefix, group in by_prefix.items():
        texts = group[0].tools
        for base, name, description in ((ApiCall, f"{prefix}_api", texts.api), (ApiHelp, f"{prefix}_help", texts.help)):
            own = {"name": name, "adapters": group, "words": texts.search_words}
            made.append(type(name, (base,), {"__doc__": description, "__module__": __name__, **own}))
    return made


def connected_marketplaces(shops: Iterable[Shop]) -> list[Adapter]:
    """With nothing connected yet, the default one: its help needs no key, and its calls say how to connect."""
    services = {each.service for shop in shops for each in list_connections(shop)} or {DEFAULT_SERVICE}
    return [adapter for adapter in ADAPTERS.values() if adapter.service in services and adapter.is_marketplace]


def is_offered(tool: type[Tool], marketplaces: list[Adapter]) -> bool:
    """A data service's tools are offered to all, so that the owner can learn of it."""
    if not issubclass(tool, ServiceTool):
        return True
    return any(adapter in marketplaces or not adapter.is_marketplace for adapter in tool.adapters)


def fill_marketplaces(instructions: str, marketplaces: list[Adapter]) -> str:
    """Put their titles and their tools' names in place of `$marketplaces`, `$api` and `$help`."""
    prefixes = list(dict.fromkeys(each.tools.prefix for each in marketplaces))
    tools = {kind: " or ".join(f"{each}_{kind}" for each in prefixes) or f"its {kind} tool" for kind in ("api", "help")}
    first_of_each = {each.tools.prefix: each.title for each in reversed(marketplaces)}
    titles = ", ".join(map(first_of_each.__getitem__, prefixes)) or "marketplaces"
    return Template(instructions).safe_substitute(tools, marketplaces=titles)


def _catalog_with(adapters: list[Adapter], path: str) -> Catalog | None:
    """Which of several APIs has this path."""
    for catalog in (load_catalog(adapter.service) for adapter in adapters if len(adapters) > 1):
        with suppress(InvalidInput):
            if keys_at(catalog.methods, own_path(catalog, path)):
                return catalog
    return None
