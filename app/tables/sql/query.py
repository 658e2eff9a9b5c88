"""Read-only SQL over a chat's tables, and the pool of processes that run it. The result is a table too."""

import asyncio
import atexit
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from itertools import count
from pathlib import Path
from queue import Empty, LifoQueue
from threading import Event, Timer
from typing import TYPE_CHECKING, NoReturn, cast
from uuid import uuid4

from app.core import limits
from app.core.errors import InvalidInput, NotAllowed, TooLarge
from app.core.events import Source
from app.store.scope import Scope
from app.tables.costs import costs_table
from app.tables.engine import bind, identifier, parsed_type
from app.tables.masking import inherit_details
from app.tables.sql.sandbox import Overrun, QueryJob, QueryOutcome
from app.tables.storage.registry import (
    COSTS,
    DiskFull,
    check_name,
    filling,
    find_table,
    link_or_copy,
    marked_if_outdated,
    may_see,
    no_such_table,
    register,
    remove_table,
    require_money_rights,
    says_disk_is_full,
    table_names,
    tables_named,
)
from app.tables.storage.rows import leaves_of
from app.tables.storage.writer import derived
from app.tables.table import ColumnNote, SharedTable, Table, blank_table

if TYPE_CHECKING:
    from duckdb.sqltypes import DuckDBPyType


_LISTS_TABLES = re.compile(
    r"^\s*show\s+(all\s+)?tables|\b(information_schema|duckdb_(tables|views|columns)|sqlite_master)\b", re.IGNORECASE
)
_STAR = re.compile(r"(\bselect|\bdistinct|[,.])\s*\*|^\s*from\b(?!.*\bselect\b)", re.IGNORECASE | re.DOTALL)
_NO_SUCH_COLUMN = re.compile(r'Binder Error: .*?(?:Referenced column|column named|find key|Column) "(\w+)"')
_QUOTED = re.compile(r"""["']([^"'\n]{1,60})["']""")
_CAUSES = {
    "Parser": "в записи SQL ошибка",
    "Conversion": "в данных встретилось значение не того вида, например текст вместо числа",
    "Binder": "он не подходит к столбцам таблицы или к их типам",
    "Catalog": "в нём неизвестная функция или тип",
    "Permission": "ему доступны только таблицы чата, но не файлы и не сеть",
}
_ERROR_CHARS = 1_000
_NO_NOTE = {"note": "", "note_en": ""}
_HINTS = {
    "Expected a single SELECT": "Only one SELECT runs here. Its result is saved as a table that later queries can use.",
    "Permission Error": "Queries reach this chat's tables only, never a file or the network.",
    "lambda": "Write a lambda as `lambda x: x + 1`.",
    "not a struct": "A list of structs is opened with `FROM t, unnest(t.list) AS u(item)`, then item.field.",
}
_START_SECONDS = 30
_THIS_PROCESS = uuid4().hex[:8]
"""Machines that share a data folder may have children with one pid."""
_idle: LifoQueue["subprocess.Popen[bytes]"] = LifoQueue()


async def run_sql(
    scope: Scope,
    query: str,
    name: str | None = None,
    params: Mapping[str, object] | None = None,
    *,
    notes: Mapping[str, str] | None = None,
    merges: bool = False,
    money: Collection[str] | None = None,
    shared: Mapping[str, SharedTable] | None = None,
) -> Table:
    """Run one SELECT. It inherits the sources, partial marks and money mark of the tables it uses.

    `notes` explain its columns. With `merges`, whole sources lose their notes, which say that each is only a part.
    Given `money`, the names of its columns that are money, it may read amounts withheld from this person, as null.
    `shared` are the shop's tables that it may use too; `app.books.sql` gives them.
    """
    if len(query) > limits.QUERY_CHARS:
        raise TooLarge(
            f"Запрос длиннее {limits.QUERY_CHARS} знаков.", f"The query is longer than {limits.QUERY_CHARS} characters."
        )
    if name:
        check_name(name)
    query = query if params is None else bind(query, params)
    words = set(re.findall(r"\w+", query.lower()))
    if COSTS in words and scope.chosen_shop and may_see(scope.person, money=True):
        await asyncio.to_thread(costs_table, scope)
    lists_tables = bool(_LISTS_TABLES.search(query))
    result = blank_table(scope)
    with filling(result.folder):
        within_reach = {**(shared or {}), **_own_tables(scope, None if lists_tables else words)}
        outcome = await run_job(_job(scope, query, within_reach, result, lists_tables), result.path)
        used = [within_reach[key] for key in (sorted(words & set(within_reach)) if lists_tables else outcome.used)]
        if outcome.error or outcome.missing_table or outcome.overrun:
            _refuse(scope, outcome, used)
        if money is None:
            _refuse_withheld(query, used)
        inherit_details(result, used)
        inherited = blank_table(scope, used)
        carried = _carried_notes(outcome, words, used)
        for column, text in (notes or {}).items():
            carried[column] = carried.get(column, ColumnNote()).model_copy(update={"text": text})
        sources = marked_if_outdated(inherited.shop_id, [*inherited.sources, *_lost_field_gaps(query, words, used)])
        made = {
            "id": result.id,
            "rows": outcome.rows,
            "rough_bytes": outcome.rough_bytes,
            "columns": outcome.columns,
            "types": outcome.types,
            "column_notes": carried,
            "origins": _origins(outcome, used),
            "sql": query,
            "money": any(table.shows_money for table in used),
            "notes": _about_hidden(query, words, used),
            "chosen": _chosen(outcome, words, used) if _STAR.search(query) else outcome.columns,
            "sources": [each.model_copy(update=_NO_NOTE) if merges and each.complete else each for each in sources],
        }
        withheld = withheld_names(used)
        # Without `money` the query has read none of them, so what it gives such a name to is something else.
        closed = [name for name in withheld if money is not None or name.lower() not in outcome.aliases]
        result = _with_withheld(inherited.model_copy(update=made), [*closed, *(money or ())] if withheld else [])
        result = register(scope, result, name, "result")
    for source in result.sources:
        scope.report(source)
    return result


def _own_tables(scope: Scope, names: set[str] | None) -> dict[str, Table]:
    named = tables_named(scope, names).items()
    return {key: table for key, table in named if may_see(scope.person, table.shows_money) and not table.pruned}


def _job(scope: Scope, query: str, tables: dict[str, Table], result: Table, lists_tables: bool) -> QueryJob:
    return QueryJob(
        query=query,
        tables={key: list(map(str, table.files)) for key, table in tables.items()},
        views={key: table.view for key, table in tables.items() if isinstance(table, SharedTable)},
        room=str(result.folder.with_name(f"sql-{scope.workspace_id[-16:]}{scope.person.id[-16:]}")),
        lists_tables=lists_tables,
        seconds=limits.QUERY_SECONDS,
        memory_bytes=limits.QUERY_MEMORY_BYTES,
        result_bytes=limits.QUERY_RESULT_BYTES,
        cell_bytes=limits.CELL_BYTES,
    )


def _about_hidden(query: str, words: set[str], used: list[Table]) -> list[str]:
    """A search for a buyer by name finds nothing, which must not pass for "there is none"."""
    paths = (path for table in used for path, note in table.column_notes.items() if note.personal)
    named = sorted({name for path in paths if (name := path.rpartition(".")[2]).lower() in words})
    if not (named and re.search(r"'[^']*\w[^']*'", query)):
        return []
    return [f"{', '.join(named)}: hidden, so no text matches them. Show the table: the owner can search it."]


def _lost_field_gaps(query: str, words: set[str], used: list[Table]) -> list[Source]:
    """A field that the service has stopped sending is a column of nulls, which must not pass for zeros."""
    gaps = []
    for table in used:
        types = dict(zip(table.columns, table.types, strict=True))
        for path, note in table.column_notes.items():
            name = path.rpartition(".")[2]
            if not note.lost or name.lower() not in words:
                continue
            ru, en = f"в API больше нет поля {name}", f"the API no longer has the field {name}"
            if note.money:
                raise InvalidInput(
                    f"Не считаю: {ru}, а без него суммы были бы неверными. Обновите Приказчика.",
                    f"Not computed: {en}, and sums without it would be wrong. Prikazchik needs an upgrade.",
                )
            has_default = re.search(rf"coalesce\(\s*(\w+\.)?{re.escape(name)}\b", query, re.IGNORECASE)
            if not (types.get(path) == "BOOLEAN" and has_default):
                gap = {"complete": False, "note": ru, "note_en": en}
                gaps += [source.model_copy(update=gap) for source in table.sources[:1]]
    return gaps


def _chosen(outcome: QueryOutcome, words: set[str], used: list[Table]) -> list[str]:
    """Every column but those that a star alone brought from a read, or out of one of its lists."""
    raw = {column for table in used for column in table.columns if column not in table.chosen}
    known = {column for table in used for column in table.columns}
    return [
        column
        for column, kind in zip(outcome.columns, outcome.types, strict=True)
        if column.lower() in words or (column not in raw and (column in known or "STRUCT" not in kind))
    ]


def _carried_notes(outcome: QueryOutcome, words: set[str], used: list[Table]) -> dict[str, ColumnNote]:
    """A column keeps its note only if it came through as it was: `price / 100 AS price` is no longer in kopecks."""
    unpacked = [
        leaf
        for table in used
        if any("STRUCT" in kind for kind in table.types)
        for leaf in leaves_of(table)
        if leaf.name != leaf.column and leaf.column.lower() in words and leaf.column not in outcome.columns
    ]
    notes: dict[str, ColumnNote] = {}
    for column in zip(outcome.columns, outcome.types, strict=True):
        origins = [table for table in used if column in zip(table.columns, table.types, strict=True)]
        found = [
            {path: note for path, note in table.column_notes.items() if path.partition(".")[0] == column[0]}
            for table in origins
        ]
        # It may just as well be a namesake out of a nested column.
        found += [{column[0]: leaf.note} for leaf in unpacked if found and leaf.name == column[0]]
        if found and column[0].lower() not in outcome.aliases and all(each == found[0] for each in found):
            notes |= found[0]
    return notes


def _origins(outcome: QueryOutcome, used: list[Table]) -> dict[str, str]:
    known: dict[str, set[str]] = {}
    for table in used:
        prefix = "books." if table.name.startswith("books.") else ""
        for column in table.columns:
            known.setdefault(column.lower(), set()).add(table.origins.get(column, prefix + column))
    origins = {}
    for column in outcome.columns:
        name: str | None = column.lower()
        passed = set()
        while name in outcome.aliases and name not in passed:
            passed.add(name)
            name = outcome.aliases[name]
        if found := known.get(name or ""):
            origins[column] = min(found) if len(found) == 1 else _last_name(min(found))
    return {column: origin for column, origin in origins.items() if origin != column}


def _refuse(scope: Scope, outcome: QueryOutcome, used: list[Table]) -> NoReturn:
    if outcome.missing_table:
        require_money_rights(scope.person, outcome.missing_table.lower() == COSTS)
        if tables_named(scope, {outcome.missing_table.lower()}):
            find_table(scope, outcome.missing_table)
        raise no_such_table(outcome.missing_table, table_names(scope))
    if outcome.overrun:
        ru, en = {
            Overrun.TIME: (f"шёл дольше {limits.QUERY_SECONDS} с", f"ran for over {limits.QUERY_SECONDS} s"),
            Overrun.MEMORY: _over("памяти", "of memory", limits.QUERY_MEMORY_BYTES),
            Overrun.RESULT: _over("на результат", "for its result", limits.QUERY_RESULT_BYTES),
            Overrun.CELL: _over("на одну ячейку", "for one cell", limits.CELL_BYTES),
        }[Overrun(outcome.overrun)]
        raise TooLarge(
            f"Запрос остановлен: он {ru}. Сузьте его.",
            f"The query was stopped: it {en}. Filter or aggregate earlier, and check the join conditions.",
        )
    if outcome.error.startswith("IO Error") and says_disk_is_full(outcome.error):
        raise DiskFull
    problem = outcome.error.partition("\n\nLINE ")[0][:_ERROR_CHARS]
    advice = [hint for sign, hint in _HINTS.items() if sign in problem]
    if problem.startswith("Binder Error") and not advice:
        advice = [f"Columns of {table.name}: {', '.join(table.columns)}." for table in used]
    raise InvalidInput(f"Запрос не выполнен: {_cause_in_russian(problem)}", "\n".join([problem, *advice]))


def _cause_in_russian(problem: str) -> str:
    if absent := _NO_SUCH_COLUMN.match(problem):
        return f"в данных нет поля {absent[1]}. Если API изменился, запрос нужно переписать."
    cause = _CAUSES.get(problem.partition(" Error")[0], "он не подходит к этим данным")
    near = f" (около «{quoted[1]}»)" if (quoted := _QUOTED.search(problem)) else ""
    return f"{cause}{near}. Попросите в чате запустить его и исправить: модель увидит подробности."


def _over(ru: str, en: str, limit: int) -> tuple[str, str]:
    return f"потребовал больше {limit / 1e6:g} МБ {ru}", f"needed over {limit / 1e6:g} MB {en}"


async def run_job(job: QueryJob, result: Path) -> QueryOutcome:
    """Run one query, and leave its rows in `result`. Cancelling this kills it."""
    run = _RunningQuery(job, result)
    try:
        return await asyncio.get_running_loop().run_in_executor(_threads(), run.wait)
    except asyncio.CancelledError:
        run.kill()
        raise


@cache
def warm_up() -> None:
    """Have the first process start while a read or a model is awaited, and not when a query is."""
    _threads().submit(lambda: _idle.put(_take_child()))


class _RunningQuery:
    def __init__(self, job: QueryJob, result: Path) -> None:
        self._job, self._result = job, result
        self._child: subprocess.Popen[bytes] | None = None
        self._killed = Event()

    def wait(self) -> QueryOutcome:
        child = self._child = _take_child()
        job = replace(self._job, room=f"{self._job.room}-{_THIS_PROCESS}-{child.pid}")
        try:
            outcome = self._ask(child, _with_links(job))
            if not (outcome.error or outcome.missing_table or outcome.overrun):
                job.target.replace(self._result)
        except BaseException:
            _stop(child)
            raise
        finally:
            shutil.rmtree(job.room, ignore_errors=True)
        # One that ran out of memory would go on holding it.
        (_stop if outcome.overrun or child.poll() is not None else _idle.put)(child)
        return outcome

    def _ask(self, child: "subprocess.Popen[bytes]", job: QueryJob) -> QueryOutcome:
        assert child.stdin and child.stdout
        # The child's own watchdog cannot run while the child is frozen.
        backstop = Timer(job.seconds + _START_SECONDS, self.kill)
        backstop.daemon = True
        backstop.start()
        answer = b""
        with suppress(OSError):
            if not self._killed.is_set():
                child.stdin.write(json.dumps(asdict(job)).encode() + b"\n")
                child.stdin.flush()
                answer = child.stdout.readline()
        backstop.cancel()
        self._child = None
        if answer.endswith(b"\n") and not self._killed.is_set():
            return QueryOutcome(**json.loads(answer))
        with suppress(subprocess.TimeoutExpired):
            child.wait(0 if self._killed.is_set() else 5)
        _stop(child)
        if child.returncode in list(Overrun) or self._killed.is_set():
            return QueryOutcome(overrun=Overrun.TIME if self._killed.is_set() else child.returncode)
        return QueryOutcome(error=f"The query's process ended unexpectedly with code {child.returncode}.")

    def kill(self) -> None:
        self._killed.set()
        if child := self._child:
            child.kill()


def _with_links(job: QueryJob) -> QueryJob:
    Path(job.room).mkdir()
    places, linked = map(job.place, count(1)), {name: list[str]() for name in job.tables}
    for name, files in job.tables.items():
        for file, place in zip(files, places, strict=False):
            link_or_copy(Path(file), place)
            linked[name].append(str(place))
    return replace(job, tables=linked)


def _take_child() -> "subprocess.Popen[bytes]":
    with suppress(Empty):
        while (child := _idle.get_nowait()).poll() is not None:
            _stop(child)
        return child
    # The child gets no keys or tokens: only what Python needs to start.
    needed = ("SYSTEMROOT", "PATH", "HOME", "USERPROFILE", "PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH")
    return subprocess.Popen(
        [sys.executable, "-m", "app.tables.sql.sandbox"],
        cwd=Path(__file__).resolve().parents[3],
        env={name: os.environ[name] for name in needed if name in os.environ} | {"OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _stop(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()


@cache
def _threads() -> ThreadPoolExecutor:
    atexit.register(_stop_idle)
    return ThreadPoolExecutor(limits.QUERIES_AT_ONCE, thread_name_prefix="sql")


def _stop_idle() -> None:
    while not _idle.empty():
        _stop(_idle.get_nowait())


# The shop's money, kept from people who may not see it, column by column. A read is stored and cached whole. Such a
# person gets a copy in which the closed amounts are null, so no query can work them out, and a query that names one is
# refused, so that null never passes for zero.

WITHHELD = ColumnNote(text="CLOSED to this person by the owner: null here, which is not zero", withheld=True)
_NOT_A_COLUMN = re.compile(r"""'[^']*'|--[^\n]*|\bas\s+"?\w+|\w+\s*\(""", re.IGNORECASE)


def within_rights(scope: Scope, table: Table) -> Table:
    """The table itself, or a copy without its closed amounts that takes its place in the chat."""
    if may_see(scope.person, table.shows_money):
        return table
    try:
        return register(scope, without_money(scope, table), table.name)
    finally:
        remove_table(table)


def without_money(scope: Scope, table: Table) -> Table:
    """A copy that has yet to be registered."""
    closed = table.closed_amounts
    picks = [
        f"{_blanked(identifier(name), name, parsed_type(kind), closed)} AS {identifier(name)}"
        for name, kind in zip(table.columns, table.types, strict=True)
    ]
    kept = {path: note for path, note in table.column_notes.items() if path not in closed}
    facts = {name: getattr(table, name) for name in ("name", "notes", "call", "chosen", "read_at")}
    copy = derived(scope, [table], f"SELECT {', '.join(picks)} FROM {table.source}", column_notes=kept, **facts)
    return _with_withheld(copy, map(_last_name, closed))


def _with_withheld(table: Table, names: Iterable[str]) -> Table:
    """The table with a note on each field that has one of these names."""
    if not (lowered := {name.lower() for name in names}):
        return table
    paths = (".".join(filter(None, leaf.steps)) for leaf in leaves_of(table) if leaf.name.lower() in lowered)
    return table.model_copy(update={"column_notes": table.column_notes | dict.fromkeys(paths, WITHHELD)})


def withheld_names(tables: Iterable[Table]) -> set[str]:
    return {_last_name(path) for table in tables for path, note in table.column_notes.items() if note.withheld}


def named_in(query: str, names: Collection[str]) -> set[str]:
    """Those of the fields that the query reads. `sum(` and `AS total` are not fields."""
    words = set(re.findall(r"(?<![$\w])\w+", _NOT_A_COLUMN.sub(" ", query).lower()))
    return {name for name in names if name.lower() in words}


def _refuse_withheld(query: str, tables: Iterable[Table]) -> None:
    if named := ", ".join(sorted(named_in(query, withheld_names(tables)))):
        raise NotAllowed(
            "Для ответа нужны денежные суммы магазина, а они вам не открыты. Доступ даёт владелец магазина.",
            f"This person may not see the shop's money, so these are closed: {named}. Counts and other columns are "
            "open. The shop's owner can allow the rest.",
        )


def _last_name(path: str) -> str:
    return path.rpartition(".")[2]


def _blanked(value: str, path: str, kind: "DuckDBPyType", closed: Collection[str]) -> str:
    """SQL for the value with null in place of each closed amount within it."""
    if kind.id == "list":
        item = f"item{path.count('.')}"
        inner = _blanked(item, path, cast("DuckDBPyType", kind.children[0][1]), closed)
        return value if inner == item else f"list_transform({value}, lambda {item}: {inner})"
    if kind.id == "struct":
        given = {name: f"{value}.{identifier(name)}" for name, _ in kind.children}
        made = {
            name: _blanked(given[name], f"{path}.{name}", cast("DuckDBPyType", member), closed)
            for name, member in kind.children
        }
        members = ", ".join(f"{identifier(name)} := {each}" for name, each in made.items())
        return value if made == given else f"CASE WHEN {value} IS NOT NULL THEN struct_pack({members}) END"
    # By its name, since the archive reshapes rows. A field of mixed types is JSON text, and may hold an amount too.
    is_closed = any(_last_name(each) == _last_name(path) or each.startswith(f"{path}.") for each in closed)
    return f"NULL::{kind}" if is_closed else value
