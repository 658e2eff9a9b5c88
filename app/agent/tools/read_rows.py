"""Having the fast model read and label every row of a table."""

import asyncio

from app.agent.toolbox import ReadRows
from app.agent.tools.recipes import text_reader
from app.agent.tools.sql import query, tell
from app.core.errors import InvalidInput
from app.recipes.form import LabelColumn
from app.recipes.read_rows import read_rows, tallies
from app.store.recipes import add_links
from app.store.scope import Scope
from app.tables.storage.registry import find_table

_VALUES_COUNTED = 30
_ROWS_LISTED = 40


async def label_rows(scope: Scope, asked: ReadRows) -> str:
    labels, make = _labels(asked), text_reader()
    rows = find_table(scope, asked.rows) if asked.rows.isidentifier() else await query(scope, asked.rows)
    table = await read_rows(scope, make() if make else None, rows, asked.columns, labels, asked.table)
    written = {name: label.model_dump(exclude_defaults=True) for name, label in labels.items()}
    add_links(scope, {"read_rows": asked.rows, "table": table.name, "text": asked.columns, "labels": written})
    if table.rows <= _ROWS_LISTED:
        return await tell(scope, table, whole=not rows.call)
    # The point is that this model need not read the texts, so a long table is told by its labels alone.
    await tell(scope, table)
    return await asyncio.to_thread(tallies, table, labels, _VALUES_COUNTED)


def _labels(asked: ReadRows) -> dict[str, LabelColumn]:
    labels: dict[str, LabelColumn] = {}
    for name, wanted in asked.labels.items():
        ask, choices = (wanted, []) if isinstance(wanted, str) else ("", wanted)
        try:
            labels[name] = LabelColumn(ask=f"{ask} {'' if labels else asked.instructions}".strip(), choices=choices)
            if not name.isidentifier() or len(name) > 50:
                raise ValueError(name)
        except ValueError:
            raise InvalidInput(
                "Имя столбца — одно слово; значений до 100, каждое до 60 знаков; задание — до 2000 знаков.",
                "A label's name is one word; it has up to 100 values of up to 60 characters with no `|`, "
                "and up to 2000 characters of instructions.",
            ) from None
    return labels
