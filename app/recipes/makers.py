"""What a `file` step can make of a table."""

from collections.abc import Callable

from app.core.errors import InvalidInput
from app.store.scope import Scope
from app.tables.export import save_export
from app.tables.files import StoredFile
from app.tables.table import Table

Maker = Callable[[Scope, Table, str], StoredFile]
"""Given the rows and a title, it saves one file for the owner. It runs in a thread."""


def _stickers(scope: Scope, table: Table, title: str) -> StoredFile:
    from app.recipes.stickers import save_stickers

    return save_stickers(scope, table, title)


MAKERS: dict[str, Maker] = {
    "xlsx": lambda scope, table, title: save_export(scope, table, "xlsx", title),
    "csv": lambda scope, table, title: save_export(scope, table, "csv", title),
    "stickers": _stickers,
}


def find_maker(name: str) -> Maker:
    if name not in MAKERS:
        known = ", ".join(MAKERS)
        raise InvalidInput(
            f"Файл «{name}» рецепт сделать не может. Есть: {known}.", f"`file` is one of {known}, not {name}."
        )
    return MAKERS[name]
