"""Batches on their way to Parquet.

Types are known only after the last row, so batches wait on disk, a JSON object of columns to a line. A long read spends
most of its time waiting for the service, so each full part is written at once, with the types as they stand. At the end
a part is written again only if a later value has changed one.
"""

import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import msgspec

from app.tables.batches import Batch, Columns
from app.tables.engine import write_parquet
from app.tables.quoting import identifier, literal, unglobbed
from app.tables.shapes import STAGES, Shape
from app.tables.table import Table

SMALL_BYTES = 50_000
"""Up to this, rows stay in memory and go to DuckDB in a query that takes half as long to plan."""
PART_BYTES = 16_000_000
_FILE_BYTES = 2_000_000
"""DuckDB's memory while loading grows with the size of one file."""


@dataclass
class _Part:
    folder: Path
    rows: int = 0
    size: int = 0
    longest_line: int = 0
    written_by: str = ""


@dataclass
class Spool:
    table: Table
    shape: Shape
    size: int = 0
    _parts: list[_Part] = field(default_factory=list)
    _held: list[Batch] = field(default_factory=list)
    _writer: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(1, "parquet"))
    """DuckDB writes one part on another core while Python fills the next."""
    _writing: Future[int] | None = None

    def add(self, count: int, columns: Columns) -> None:
        line = _line(count, columns)
        self.size += len(line)
        if self.size <= SMALL_BYTES:
            return self._held.append((count, columns))
        while self._held:
            earlier = self._held.pop(0)
            self._append(earlier[0], _line(*earlier))
        return self._append(count, line)

    def finish(self) -> list[int]:
        """Leave only Parquet in the table's folder. Returns the rows in each file."""
        if not self._parts:
            return [write_parquet(self._held_rows(), self.table.path)]
        for number in range(len(self._parts)):
            self._write(number)
        self._wait()
        shutil.rmtree(self._parts[0].folder.parent)
        return [part.rows for part in self._parts]

    def close(self) -> None:
        self._writer.shutdown()

    def _append(self, count: int, line: bytes) -> None:
        if not self._parts or self._parts[-1].written_by:
            self._parts.append(_Part(self.table.folder / "batches" / str(len(self._parts))))
            self._parts[-1].folder.mkdir(parents=True)
        part = self._parts[-1]
        with (part.folder / f"{part.size // _FILE_BYTES:08}.jsonl").open("ab") as file:
            file.write(line)
        part.rows += count
        part.size += len(line)
        part.longest_line = max(part.longest_line, len(line))
        if part.size >= PART_BYTES:
            self._write(len(self._parts) - 1)

    def _write(self, number: int) -> None:
        part = self._parts[number]
        if (query := self._rows_of(part)) != part.written_by:
            self._wait()
            self._writing = self._writer.submit(write_parquet, query, self.table.part_path(number))
            part.written_by = query

    def _wait(self) -> None:
        if self._writing:
            self._writing.result()

    def _rows_of(self, part: _Part) -> str:
        fields = self.shape.members
        read_as = ", ".join(f"{identifier(name)} {shape.sql_type('read')}[]" for name, shape in fields.items())
        batches = (
            f"read_json({literal(unglobbed(part.folder) + '/*.jsonl')}, format='newline_delimited', "
            f"hive_partitioning=false, columns={literal({'rows': 'BIGINT', 'columns': f'STRUCT({read_as})'})}, "
            f"maximum_object_size={max(2 * part.longest_line, 1 << 20)})"
        )
        unnested = ", ".join(f'unnest("columns".{identifier(name)})' for name in fields)
        typed = ", ".join(
            f"{_typed(f'#{position}', *map(shape.sql_type, STAGES))} AS {identifier(name)}"
            for position, (name, shape) in enumerate(fields.items(), 1)
        )
        return f'SELECT {typed} FROM (SELECT {unnested}, unnest(range("rows")) FROM {batches})'

    def _held_rows(self) -> str:
        rows = [
            {name: each[at] for name, each in columns.items()} for count, columns in self._held for at in range(count)
        ]
        read, parse, keep = map(self.shape.struct_type, STAGES)
        parsed = f"unnest(from_json({_json(rows)}, {_json([read])}))"
        return f"SELECT unnest(r) FROM (SELECT {_typed(parsed, read, parse, keep)} AS r)"


def _line(count: int, columns: Columns) -> bytes:
    return msgspec.json.encode({"rows": count, "columns": columns}) + b"\n"


def _json(value: object) -> str:
    return literal(msgspec.json.encode(value).decode())


def _typed(value: str, *types: str) -> str:
    """What fails a cast here is only ever an empty string: every other value has been checked."""
    for before, after in pairwise(types):
        value = value if after == before else f"TRY_CAST({value} AS {after})"
    return value
