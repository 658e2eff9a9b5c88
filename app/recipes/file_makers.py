"""What a `file` step can make of a table."""

import io
from collections.abc import Callable
from itertools import islice
from typing import TYPE_CHECKING

from app.core.errors import InvalidInput
from app.store.scope import Scope
from app.tables.files.chat_files import StoredFile, find_file, save_file
from app.tables.files.export import save_export
from app.tables.storage.rows import column_named, iter_rows
from app.tables.table import Table

if TYPE_CHECKING:
    from PIL.Image import Image

Maker = Callable[[Scope, Table, str], StoredFile]
"""Given the rows and a title, it saves one file for the owner. It runs in a thread."""
_MM_AN_INCH = 25.4
_PAGES_IN_MEMORY = 500


def save_stickers(scope: Scope, table: Table, title: str) -> StoredFile:
    """A PDF for a label printer, a page a row. `fileId` is a PNG sticker, and `width_mm` its printed width."""
    file_id, width_mm = column_named(table, "fileId"), column_named(table, "width_mm")
    rows, pdf = iter_rows(table), io.BytesIO()
    while batch := list(islice(rows, _PAGES_IN_MEMORY)):
        first, *rest = (_black_and_white(find_file(scope, row[file_id])) for row in batch)
        dpi = first.width * _MM_AN_INCH / float(batch[0][width_mm])
        first.save(pdf, "PDF", save_all=True, append_images=rest, append=pdf.tell() > 0, resolution=dpi, title=title)
    return save_file(scope, f"{title}.pdf", pdf.getvalue(), "application/pdf", title)


def _black_and_white(sticker: StoredFile) -> "Image":
    """Pillow would store a colour page as JPEG, and both that and dithering blur a barcode."""
    from PIL import Image

    with Image.open(sticker.path) as picture:
        on_paper = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return on_paper.convert("L").convert("1", dither=Image.Dither.NONE)


MAKERS: dict[str, Maker] = {
    "xlsx": lambda scope, table, title: save_export(scope, table, "xlsx", title),
    "csv": lambda scope, table, title: save_export(scope, table, "csv", title),
    "stickers": save_stickers,
}


def find_maker(name: str) -> Maker:
    if name not in MAKERS:
        known = ", ".join(MAKERS)
        raise InvalidInput(
            f"Файл «{name}» рецепт сделать не может. Есть: {known}.", f"`file` is one of {known}, not {name}."
        )
    return MAKERS[name]
