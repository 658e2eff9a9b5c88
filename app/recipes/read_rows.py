"""A model reads the text of every row of a table and adds label columns to it."""

import asyncio
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from app.core import limits
from app.core.errors import InvalidInput, ServiceError, TooLarge
from app.core.events import Source
from app.core.language import Text, number, tr
from app.recipes.form import Label
from app.recipes.labels import NO_MODEL, Task, Values
from app.store.scope import Scope
from app.tables.cells import cell
from app.tables.combine import add_columns
from app.tables.masking import mask_contacts
from app.tables.model_view import reference
from app.tables.personal_details import may_hold_contact
from app.tables.registry import check_name
from app.tables.rows import column_named, iter_rows
from app.tables.sources import noted_source
from app.tables.table import Table

if TYPE_CHECKING:
    from pydantic_ai.models import Model

_PATH = "read_rows"


async def read_rows(
    scope: Scope,
    model: "Model | None",
    table: Table,
    columns: Sequence[str],
    labels: Mapping[str, Label],
    name: str | None = None,
    *,
    optional: bool = False,
) -> Table:
    """The table with a column for each label. A row that was not read has nulls there, and makes the table partial.

    Reading nothing at all is an error unless `optional`.
    """
    task = _task(table, columns, labels)
    if name:
        check_name(name)
    texts = await asyncio.to_thread(lambda: [_text(row) for row in iter_rows(table, columns=list(task.columns))])
    readable = [text for text in dict.fromkeys(texts) if 0 < len(text) <= limits.ROW_TEXT_CHARS]
    done: dict[str, Values] = {}
    trouble = None if model else NO_MODEL
    if model and readable:
        from app.recipes.labeller import Labeller

        labeller = Labeller(scope, model, task)
        await labeller.label(readable)
        done, trouble = labeller.done, labeller.trouble if len(labeller.done) < len(readable) else None
    source = _source(texts, done, trouble)
    if source.rows or not source.complete:
        scope.report(source)
    if trouble and readable and not done and not optional:
        raise ServiceError(f"Ни один текст не прочитан: {trouble.ru}", f"No text was read: {trouble.en}")
    blank: Values = [None] * len(task.names)
    rows = (dict(zip(task.names, done.get(text, blank), strict=True)) for text in texts)
    schema = {"properties": {label: {"type": "string"} for label in labels}}
    return await asyncio.to_thread(add_columns, scope, table, rows, name, [source] if texts else [], schema=schema)


def _task(table: Table, columns: Sequence[str], labels: Mapping[str, Label]) -> Task:
    if table.rows > limits.ROWS_TO_READ or not 0 < len(labels) <= limits.ROW_LABELS:
        raise TooLarge(
            f"За раз можно прочитать до {limits.ROWS_TO_READ} строк и добавить от 1 до {limits.ROW_LABELS} столбцов.",
            f"One run reads up to {limits.ROWS_TO_READ} rows and adds 1 to {limits.ROW_LABELS} columns.",
        )
    prose = [column for column in table.columns if (note := table.column_notes.get(column)) and note.free_text]
    chosen = list(dict.fromkeys(column_named(table, column) for column in columns)) or prose
    if not chosen:
        listed = ", ".join(table.columns)
        raise InvalidInput(f"Укажите столбцы с текстом. Есть: {listed}.", f"Name the columns to read, from: {listed}.")
    taken = [column.lower() for column in table.columns]
    for label in labels:
        if label.lower() in taken:
            raise InvalidInput(
                f"Столбец {label} уже есть. Назовите новый иначе.",
                f"There is a column {label} already. Use another name.",
            )
        taken.append(label.lower())
    return Task(chosen, labels)


def _text(row: dict[str, Any]) -> str:
    """One line, so that a stranger's text cannot pass for another row. Empty if the row has nothing to read."""
    cells = [
        " ".join((each if isinstance(each, str) else cell(each)).replace("|", "/").split()) for each in row.values()
    ]
    line = " | ".join(cells).rstrip(" |")
    return mask_contacts(line) if "[" in line or may_hold_contact(line) else line


def _source(texts: list[str], done: dict[str, Values], trouble: Text | None) -> Source:
    read, empty = sum(text in done for text in texts), texts.count("")
    unread = len(texts) - read - empty
    notes = [Text(f"без текста: {number(empty)}", f"{empty} rows have no text and null labels")] if empty else []
    if unread:
        why = trouble or Text(f"длиннее {limits.ROW_TEXT_CHARS} знаков", f"over {limits.ROW_TEXT_CHARS} characters")
        notes.append(
            Text(
                f"не разобрано {number(unread)}: {why.ru}",
                f"{unread} texts were NOT read, and their labels are null: {why.en}",
            )
        )
    return noted_source(
        notes,
        path=_PATH,
        rows=read + empty,
        complete=not unread,
        title=tr("разбор моделью", "reading by the model"),
        texts_read=read,
    )


def tallies(table: Table, labels: Mapping[str, Label], most: int) -> str:
    """For the model: how much was read, and how often each label was given."""
    notes = [
        source.note_en for source in table.sources if source.note_en and (source.path == _PATH or not source.complete)
    ]
    lines = [reference(table), *notes]
    for name, label in labels.items():
        counts = Counter(row[name] for row in iter_rows(table, columns=[name]) if row[name] is not None)
        common = "; ".join(
            f"{cell(value)[:200]} ×{count}" for value, count in counts.most_common(most if label.choices else 5)
        )
        lines.append(f"{name}: {counts.total()} filled, {len(counts)} distinct. Commonest: {common}")
    return "\n".join(lines)
