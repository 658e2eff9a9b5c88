"""SQL over the chat's tables, and ways to hand a table to the owner."""

import asyncio
import re
from datetime import date
from typing import Literal

from pydantic import Field

from app.agent.tools.base import Tool, ToolText, marks_of
from app.core.clock import today
from app.core.events import ActivityEvent
from app.core.language import tr
from app.store.recipes import add_links
from app.store.scope import Scope
from app.tables.costs import COST_COLUMNS
from app.tables.table import Table

_TITLES = "product_titles"
"""A recipe, and the table that it makes for any query that names it."""
UNREAD = "Return no rows to you"


async def tell(
    scope: Scope, table: Table, *, whole: bool = False, title: str | None = None, unread: bool = False
) -> str:
    """Announce a table to the channel, and return the model's view of it."""
    from app.tables.render.model_view import unread_view, view_for_model
    from app.tables.render.owner_view import show, table_event

    if title:
        show(scope, table, title)
    else:
        scope.emit(table_event(table))
    # An MCP client has no screen of ours: its user sees only what the model passes on.
    on_screen = bool(title) and scope.channel != "mcp"
    view = unread_view(table) if unread else await asyncio.to_thread(view_for_model, table, whole, on_screen=on_screen)
    text = f"{view.text}\nThe owner sees it all, so do not copy it out." if on_screen else view.text
    return ToolText(text, summary=f"{view.summary}.", marks=marks_of(table.sources), findings=view.body)


async def query(scope: Scope, sql: str, name: str | None = None, period: tuple[date, date] | None = None) -> Table:
    """It first syncs what the books that it names lack of the period, or of today."""
    from app.books.query import tables_in
    from app.books.sql import require_book_rights, run_sql
    from app.books.sync import sync_needed
    from app.books.tables import periods_behind

    if _TITLES in re.findall(r"\w+", sql.lower()):
        from app.recipes.engine import run_recipe

        await run_recipe(scope, _TITLES, keep_earlier=False)
    books = tables_in(sql) if scope.chosen_shop else []
    if books:
        require_book_rights(scope, books)
        await sync_needed(scope, books, *(period or ()))
    scope.emit(ActivityEvent(text=tr("считаю", "calculating"), key="sql"))
    return await run_sql(scope, sql, name, periods=periods_behind(books, *period) if period else None)


class Sql(Tool):
    __doc__ = f"""Run one DuckDB SELECT over this chat's tables, `costs`, `product_titles` ({COST_COLUMNS[0]}, title,
    vendorCode) and `books.*`, the data of all cabinets, listed in books.guide (name, one_row_is, columns).
    The result is a table too; over 500 rows come as a profile."""

    name = "sql"

    query: str
    table: str | None = Field(None, description="A name for the result")
    show: str | None = Field(None, description="A title: shows the owner all rows. Name columns in their language")
    whole: bool = Field(False, description="Every row and column")
    unread: bool = Field(False, description=UNREAD)
    since: date | None = Field(None, description="For books.*: the days to sync first")
    until: date | None = None

    async def run(self, scope: Scope) -> str:
        from app.books.query import tables_in
        from app.books.sql import book_tables

        until = min(self.until or today(), today())
        table = await query(scope, self.query, self.table, (min(self.since, until), until) if self.since else None)
        if books := [name for name in tables_in(self.query) if name in book_tables()]:
            days = {name: str(day) for name, day in (("since", self.since), ("until", self.until)) if day}
            add_links(scope, {"books": books, **days})
        shown = [{"show": table.name, "title": self.show}] if self.show else []
        add_links(scope, {"sql": self.query, "table": table.name}, *shown)
        return await tell(scope, table, whole=self.whole, title=self.show, unread=self.unread)


class Chart(Tool):
    """Draw a line or bar chart of a query's rows for the owner. Name its columns in their language."""

    name = "chart"
    words = "график диаграмма нарисовать динамика plot graph"
    cue = r"график|диаграмм|chart|plot\b|graph\b"

    query: str
    kind: Literal["line", "bar"]
    title: str
    x: str | None = Field(None, description="A column; the first by default")
    y: list[str] | None = Field(None, description="Columns; all numeric ones by default")
    series: str | None = Field(None, description="A column whose values each get their own line")

    async def run(self, scope: Scope) -> str:
        from app.tables.files.chat_files import draw_chart

        table = await query(scope, self.query)
        draw_chart(scope, table, kind=self.kind, x=self.x, y=self.y, series=self.series, title=self.title)
        return f"The owner now sees the chart, drawn from {table.rows} rows."


class Export(Tool):
    """Give the owner a query's rows as an Excel or CSV file. Name its columns in their language."""

    name = "export"
    words = "выгрузить скачать эксель файл таблица xlsx spreadsheet download"
    cue = r"выгруз|экспорт|[эе]ксел|excel|xlsx|csv|export|spreadsheet"

    query: str
    title: str
    format: Literal["xlsx", "csv"] = "xlsx"

    async def run(self, scope: Scope) -> str:
        from app.tables.files.export import save_export

        table = await query(scope, self.query)
        return f"The owner now has {save_export(scope, table, self.format, self.title).name} with {table.rows} rows."
