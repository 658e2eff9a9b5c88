"""A turn's tables and files: a small table in the chat itself, the rest as uploads."""

from typing import Any

from app.channels.telegram.markup import Rich, joined, pages, styled
from app.channels.telegram.screen import Screen, Upload
from app.core.errors import InvalidInput, NotAllowed
from app.core.events import FileEvent, TableEvent
from app.core.language import number, tr
from app.store.models.people import Person
from app.tables.export import export_table
from app.tables.files import get_file, safe_filename
from app.tables.registry import get_table
from app.tables.table import Table

_INLINE_CELLS = 80
_INLINE_CHARS = 2_500
_PHONE_WIDTH = 40


async def show_exhibit(screen: Screen, subject: str, chat_id: str, event: TableEvent | FileEvent) -> None:
    person = screen.person()
    if isinstance(event, TableEvent) and (inline := _inline(event)):
        return await screen.write(subject, event.id, pages(inline, chat_id))
    try:
        await screen.upload(subject, event.id, lambda: _upload(person, event))
    except (InvalidInput, NotAllowed) as refusal:
        await screen.write(subject, event.id, pages(Rich(str(refusal)), None))


def workbook(table: Table, title: str) -> Upload:
    name = f"{safe_filename(title.replace('/', '-'))}{'' if table.complete else tr('_неполная', '_partial')}.xlsx"
    caption = f"{_heading(title, table.complete)}\n{tr('Строк', 'Rows')}: {number(table.rows)}"
    return Upload(name, export_table(table, "xlsx"), caption)


def _upload(person: Person, event: TableEvent | FileEvent) -> Upload:
    if isinstance(event, TableEvent):
        return workbook(get_table(person, event.id), event.title or event.name)
    is_picture = event.media_type in ("image/png", "image/jpeg")
    return Upload(event.name, get_file(person, event.id).read(), event.title, is_picture)


def _inline(table: TableEvent) -> Rich | None:
    """Columns if they fit a phone's width, else a few lines for each row; None if it is too big for either."""
    if table.rows > len(table.preview) or table.rows * len(table.columns) > _INLINE_CELLS:
        return None
    rows = [[_cell(value) for value in row] for row in table.preview]
    widths = [max(map(len, column)) for column in zip(table.columns, *rows, strict=True)]
    if not rows:
        body = Rich(tr("Ни одной строки.", "No rows."))
    elif sum(widths) + 2 * (len(widths) - 1) <= _PHONE_WIDTH:
        sides = [
            ">" if any(isinstance(v, int | float) for v in each) else "<" for each in zip(*table.preview, strict=True)
        ]
        lines = ("  ".join(map("{:{}{}}".format, row, sides, widths)).rstrip() for row in [table.columns, *rows])
        body = styled("\n".join(lines), "pre")
    else:
        body = joined("\n".join(map("{}: {}".format, table.columns, row)) for row in rows)
    heading = styled(_heading(table.title or table.name, table.complete), "bold")
    return joined([heading, body], "\n") if len(body.text) <= _INLINE_CHARS else None


def _heading(title: str, complete: bool) -> str:
    return title if complete else f"{title} {tr('(данные неполные)', '(partial data)')}"


def _cell(value: Any) -> str:
    match value:
        case None:
            return "—"
        case bool():
            return tr("да", "yes") if value else tr("нет", "no")
        case float() if abs(value) >= 1:
            return number(value)
        case float():
            return tr(f"{value:.4g}".replace(".", ","), f"{value:.4g}")
        case list():
            return ", ".join(map(_cell, value))
        case _:
            return " ".join(str(value).split())
