"""Rows of tables, their downloads, and files."""

from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from app.channels.web.access import Anyone
from app.channels.web.transcript import TableView, table_view
from app.tables.files.chat_files import get_chart, get_file
from app.tables.files.export import MEDIA_TYPES, export_name, export_table
from app.tables.render.charts import ChartData
from app.tables.render.owner_view import TablePage, read_page, table_event
from app.tables.storage.registry import get_table
from app.tables.table import Table

_PICTURES = ("image/png", "image/jpeg", "image/webp")

router = APIRouter(prefix="/api", tags=["tables"])


class Window(BaseModel):
    offset: int = 0
    limit: int = 100
    sort: str | None = None
    descending: bool = False
    search: str = Field("", description="Words to look for in every column, or conditions such as `price > 5`.")
    column: str | None = Field(None, description="A column to filter by `condition`.")
    condition: str = Field("", description="Text to look for, or a comparison such as `>5`.")


def _visible_table(person: Anyone, table_id: str) -> Table:
    return get_table(person, table_id)


VisibleTable = Annotated[Table, Depends(_visible_table)]


@router.get("/tables/{table_id}")
def read_table(table: VisibleTable) -> TableView:
    return table_view(table_event(table))


@router.get("/tables/{table_id}/rows")
def read_rows(table: VisibleTable, window: Annotated[Window, Query()]) -> TablePage:
    filters = {window.column: window.condition} if window.column else None
    return read_page(table, window.offset, window.limit, window.sort, window.descending, window.search, filters)


@router.get("/tables/{table_id}/download", response_class=Response)
def download_table(table: VisibleTable, format: Literal["xlsx", "csv"] = "xlsx") -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(export_name(table, format), safe='')}"
    return Response(export_table(table, format), 200, {"Content-Disposition": disposition}, MEDIA_TYPES[format])


@router.get("/files/{file_id}", response_class=FileResponse)
def download_file(person: Anyone, file_id: str) -> Response:
    file = get_file(person, file_id)
    # An attached SVG or HTML file must never open as a page of this site.
    media_type = file.media_type if file.media_type in _PICTURES else "application/octet-stream"
    return FileResponse(file.path, media_type=media_type, filename=file.name)


@router.get("/files/{file_id}/chart")
def read_chart(person: Anyone, file_id: str) -> ChartData:
    return get_chart(person, file_id)
