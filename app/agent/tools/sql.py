"""SQL over the chat's tables, and ways to hand a table to the owner."""

import asyncio
import re
from datetime import date

from app.agent.toolbox import Chart, Export, Sql
from app.agent.tools.base import ToolText, marks_of
from app.books.query import tables_in
from app.books.sql import book_tables, require_book_rights, run_sql
from app.books.sync import sync_needed
from app.books.tables import periods_behind
from app.core.clock import today
from app.core.events import ActivityEvent
from app.core.language import tr
from app.store.recipes import add_links
from app.store.scope import Scope
from app.tables.files.chat_files import draw_chart
from app.tables.files.export import save_export
from app.tables.render.model_view import unread_view, view_for_model
from app.tables.render.owner_view import show, table_event
from app.tables.table import Table

_TITLES = "product_titles"
"""A recipe, and the table that it makes for any query that names it."""


async def tell(
    scope: Scope, table: Table, *, whole: bool = False, title: str | None = None, unread: bool = False
) -> str:
    """Announce a table to the channel, and return the model's view of it."""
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
    if _TITLES in re.findall(r"\w+", sql.lower()):
        from app.recipes.engine import run_recipe

        await run_recipe(scope, _TITLES, keep_earlier=False)
    books = tables_in(sql) if scope.chosen_shop else []
    if books:
        require_book_rights(scope, books)
        await sync_needed(scope, books, *(period or ()))
    scope.emit(ActivityEvent(text=tr("считаю", "calculating"), key="sql"))
    return await run_sql(scope, sql, name, periods=periods_behind(books, *period) if period else None)


async def run_query(scope: Scope, asked: Sql) -> str:
    until = min(asked.until or today(), today())
    table = await query(scope, asked.query, asked.table, (min(asked.since, until), until) if asked.since else None)
    if books := [name for name in tables_in(asked.query) if name in book_tables()]:
        days = {name: str(day) for name, day in (("since", asked.since), ("until", asked.until)) if day}
        add_links(scope, {"books": books, **days})
    shown = [{"show": table.name, "title": asked.show}] if asked.show else []
    add_links(scope, {"sql": asked.query, "table": table.name}, *shown)
    return await tell(scope, table, whole=asked.whole, title=asked.show, unread=asked.unread)


async def chart(scope: Scope, asked: Chart) -> str:
    table = await query(scope, asked.query)
    draw_chart(scope, table, kind=asked.kind, x=asked.x, y=asked.y, series=asked.series, title=asked.title)
    return f"The owner now sees the chart, drawn from {table.rows} rows."


async def export(scope: Scope, asked: Export) -> str:
    table = await query(scope, asked.query)
    return f"The owner now has {save_export(scope, table, asked.format, asked.title).name} with {table.rows} rows."
