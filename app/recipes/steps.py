"""What each kind of step does: first the calls and writes, then the sentences, tables, charts and files."""

import asyncio
import json
import re
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from itertools import islice
from typing import Any
from urllib.parse import quote

from app.books.actions import ACTION_COLUMNS, actions_of, place_name
from app.books.history import read
from app.catalog.calls import match_call
from app.catalog.catalog import Call, Json, load_catalog
from app.catalog.fields import field_notes
from app.core import limits
from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, NeedsOwner, PrikazchikError, TooLarge
from app.core.events import Source
from app.core.language import Text, tr
from app.gateway.cache import discard_read
from app.gateway.connections import digest, is_marketplace, service_title
from app.gateway.paging import row_schema
from app.gateway.read_plan import plan_of, row_source
from app.packs.consent.offers import latest_view
from app.packs.draft.queue import queue_write
from app.packs.execute.ledger import edits_sent
from app.recipes.checks import PLACEHOLDER, method_of, method_sent, request_line, values_in, values_read
from app.recipes.form import (
    CallStep,
    ChangeStep,
    ChartStep,
    DiscardStep,
    FileStep,
    Kind,
    Presented,
    RefuseStep,
    Request,
    SayStep,
    SentStep,
    ShowStep,
    WriteStep,
)
from app.recipes.run import RecipeRun, as_markdown, gather_or_cancel
from app.store.recipes import said_keys
from app.store.shops import list_connections
from app.tables.engine import identifier, literal
from app.tables.files.chat_files import draw_chart
from app.tables.files.export import find_maker
from app.tables.masking import mask_contacts, unread_source
from app.tables.render.model_view import led_by
from app.tables.render.owner_view import show
from app.tables.sql.query import withheld_names, within_rights
from app.tables.storage.registry import (
    find_table,
    name_from,
    remove_table,
    require_whole_and_current,
    share_table,
    table_by_id,
)
from app.tables.storage.rows import column_named, iter_rows
from app.tables.storage.writer import save_rows, stack_tables
from app.tables.table import Table

_SAYS_WHERE = frozenset(("marketplace", "cabinet"))
_CALLS_AT_ONCE = 4
_SINGLE_VALUE = re.compile(r"[A-Z_ ]+(\(\d+,\d+\))?")
_NOTHING_TO_CHANGE = Text("Менять нечего.", "There is nothing to change.")
_NO_SUCH_ACTION = Text(
    "На {marketplace} такие изменения вносить не умею, поэтому в пакет не вошло строк: {count}.",
    "{marketplace} has no write for this change, so {count:row is|rows are} left out of the pack.",
)
_LEFT_OUT = Text("**{place} остаётся без изменений.** {why}", "**{place} is left as it is.** {why}")
_SCHEMAS: dict[str, Json] = {"text": {"type": "string"}, "date": {"type": "string", "format": "date"}}
_PARTIAL = Text(" (по неполным данным)", " (from partial data)")


async def read_step(run: RecipeRun, step: CallStep) -> None:
    # The step's own scope keeps a `for_each` from filling the coverage line with one entry for each call.
    own = replace(run, scope=replace(run.scope, sources=[]))
    if not step.give_files:
        own.scope.emit = lambda event: None if event.type == "file" else run.scope.emit(event)
    wanted = await run.holds(step.when) and not _asks_about_nothing(run, step)
    try:
        repeats, listing = await _each(own, step) if wanted else ([], None)
        asked = [_for_row(run, step, row) for row in repeats]
        cabinets = [each.scope.connection(step.service) for each in asked]
        mark = digest(step, [each and each.id for each in cabinets], [_request(each, step) for each in asked])
        if mark in run.scope.reads and (finished := table_by_id(run.scope.reads[mark])):
            table = share_table(run.scope, finished, step.table)
        elif listing:
            table = await _read_each(own, step, repeats, listing)
        else:
            table = await _read(own, step, step.table) if wanted else _empty(run, step, step.table)
    except BaseException:
        for source in own.scope.sources:
            run.scope.report(source)
        raise
    if wanted and table.complete and run.scope.turn_id:
        run.scope.reads[mark] = table.id
        run.scope.save_progress()
    run.result.optional += table.sources if step.optional else []
    # Rows read by ids from a partial table are partial themselves.
    origins = [run.origins[name] for name in values_in([step.query, step.body]) if name in run.origins]
    if gaps := [source for origin in origins for source in origin.sources if not source.complete]:
        table = _with_sources(run, table, step.table, [*table.sources, *gaps])
    for source in table.sources:
        run.scope.report(source)
    run.keep(table)
    run.values[f"{step.table}_ok"] = table.complete


async def write_step(run: RecipeRun, step: WriteStep) -> None:
    if not await _queue(run, step):
        say_plainly(run, step.empty or _NOTHING_TO_CHANGE)


async def change_step(run: RecipeRun, step: ChangeStep) -> None:
    """Each cabinet's rows go to its own marketplace's writes."""
    queued = False
    async with run.temporary_table(step.rows) as table:
        columns = {"connection": "VARCHAR", **ACTION_COLUMNS[step.change]}
        picks = (f"{identifier(column_named(table, name))}::{kind} AS {name}" for name, kind in columns.items())
        wanted = f"SELECT {', '.join(picks)} FROM {identifier(table.name)}"
        counts = Counter(row[column_named(table, "connection")] for row in iter_rows(table))
        for connection, count in counts.items():
            scope = run.scope.using_named(str(connection))
            cabinet = scope.chosen_connection
            writes = actions_of(cabinet.service).writes(step.change) if cabinet else []
            if cabinet and not writes:
                _say(run, [(_NO_SUCH_ACTION, {"marketplace": service_title(cabinet), "count": count})])
            for write in writes:
                rows = f"WITH wanted AS ({wanted} WHERE connection = {literal(connection)}) FROM ({write.rows}\n)"
                own = WriteStep(
                    **dict(write) | {"service": write.service or (cabinet and cabinet.service), "rows": rows}
                )
                try:
                    queued |= await _queue(replace(run, scope=scope), own)
                except InvalidInput as error:
                    # The other cabinets' lines stay in the pack, so the owner must see whose are not there.
                    if len(counts) == 1 or cabinet is None:
                        raise
                    _say(run, [(_LEFT_OUT, {"place": place_name(scope.shop, cabinet), "why": str(Text.of(error))})])
    if not queued:
        say_plainly(run, step.empty or _NOTHING_TO_CHANGE)


def discard_step(run: RecipeRun, step: DiscardStep) -> None:
    for name in run.calls.keys() & step.discard:
        if run.result.tables[name].complete:
            discard_read(run.scope, run.calls[name])


def sent_step(run: RecipeRun, step: SentStep) -> None:
    cabinet, within = run.scope.connection(step.service), timedelta(days=limits.RECIPE_SENT_DAYS)
    rows = [
        {column: edit.sent.get(column) for column in step.columns} | {"day": at.astimezone(MOSCOW).date().isoformat()}
        for at, edit in (edits_sent(cabinet, method_sent(step).key, within) if cabinet else [])
    ]
    schema = {"properties": _declared({**step.columns, "day": "date"})}
    run.keep(save_rows(run.scope, step.table, rows, schema=schema))


async def _queue(run: RecipeRun, step: WriteStep) -> bool:
    """Returns whether anything was queued."""
    if _asks_about_nothing(run, step):
        return False
    told = None
    repeats, listing = await _each(run, step)
    _require_sound_values(run, step, listing)
    for row in repeats:
        each = _for_row(run, step, row)
        if step.rows is None:
            told = await queue_write(each.scope, _call(each, step))
        else:
            async with _needed_rows(each, step.rows) as rows:
                if not rows.rows:
                    continue
                # A path's id may be a column: the first row's stands in the call, and each row then puts its own.
                call = _call(replace(each, values=next(iter_rows(rows)) | each.values), step)
                told = await queue_write(each.scope, call, f"SELECT * FROM {identifier(rows.name)}")
        if step.then:
            each = each.with_values({"line": _last_line(run)})
        for following in step.then:
            if await each.holds(following.when):
                await _queue(each, following)
    if told:
        run.result.queued.append(told)
    return told is not None


def _for_row(run: RecipeRun, step: Request, row: dict[str, Any]) -> RecipeRun:
    run = run.with_values(row)
    if column := step.connection_column:
        return replace(run, scope=run.scope.using_named(str(run.value(column)), step.service))
    return run


@asynccontextmanager
async def _needed_rows(run: RecipeRun, source: str) -> AsyncIterator[Table]:
    """A query's rows, without the marks of the books' tables that the recipe can do without."""
    async with run.temporary_table(source) as table:
        needed = [each for each in table.sources if each.path not in run.result.optional_books]
        if len(needed) == len(table.sources):
            yield table
            return
        unmarked = share_table(run.scope, table, sources=needed)
        try:
            yield unmarked
        finally:
            remove_table(unmarked)


def _require_sound_values(run: RecipeRun, step: WriteStep, listing: Table | None) -> None:
    """What `for_each` and `let` put into a write is held to the rule for its `rows`."""
    origins = [listing, *(run.origins.get(name) for name in values_read(step))]
    sources = [each for table in origins if table for each in table.sources]
    sources = [each for each in sources if each.path not in run.result.optional_books]
    require_whole_and_current(run.scope.shop.id, [each for each in sources if each not in run.result.optional])


def _last_line(run: RecipeRun) -> str:
    view = latest_view(run.scope, limit=0)
    return f"@line{view.lines if view else 0}"


async def _read(run: RecipeRun, step: CallStep, name: str | None) -> Table:
    try:
        call = run.calls[step.table] = _call(run, step)
        table = await read(run.scope, call, name, step.max_rows, step.fresh or run.fresh)
    except PrikazchikError as error:
        if not step.optional or isinstance(error, NeedsOwner):
            raise
        method = method_of(step)
        return _empty(run, step, name, unread_source(method, method.path, error))
    return _empty(run, step, table.name, *table.sources) if step.columns and not table.rows else table


async def _read_each(run: RecipeRun, step: CallStep, rows: list[dict[str, Any]], listing: Table) -> Table:
    slots = asyncio.Semaphore(_CALLS_AT_ONCE)

    async def one(row: dict[str, Any]) -> Table:
        async with slots:
            return await _read(_for_row(run, step, row), step, None)

    parts = await gather_or_cancel(map(one, rows))
    if not parts:
        rows, parts = [dict.fromkeys(listing.columns)], [_empty(run, step, None)]
    sources = [source for part in parts for source in part.sources]
    gaps = [source for source in listing.sources if not source.complete]
    summed = [_merged_source(step, sources)] if sources else []
    marked = [(part, _row_columns(part, row, listing)) for part, row in zip(parts, rows, strict=True)]
    table = await asyncio.to_thread(stack_tables, run.scope, marked, step.table, [*summed, *gaps])
    for part in parts:
        remove_table(part)
    return table


def _row_columns(part: Table, row: dict[str, Any], listing: Table) -> list[str]:
    """The single values of the row that a call was made for, as SQL columns."""
    taken = {column.lower() for column in part.columns}
    return [
        f"{literal(row[column])}::{kind} AS {identifier(column)}"
        for column, kind in zip(listing.columns, listing.types, strict=True)
        if column.lower() not in taken and column.isidentifier() and _SINGLE_VALUE.fullmatch(kind)
    ]


async def _each(run: RecipeRun, step: Request) -> tuple[list[dict[str, Any]], Table | None]:
    if step.for_each is None:
        return [{}], None
    async with _needed_rows(run, step.for_each) as table:
        if table.rows > limits.RECIPE_REPEATS:
            raise TooLarge(
                f"Шаг рецепта повторился бы {table.rows} раз, а можно не больше {limits.RECIPE_REPEATS}.",
                f"`for_each` has {table.rows} rows; the limit is {limits.RECIPE_REPEATS}. Pass an id list or `rows`.",
            )
        as_json = [column for column, kind in zip(table.columns, table.types, strict=True) if kind == "JSON"]
        return [row | {name: json.loads(row[name] or "null") for name in as_json} for row in iter_rows(table)], table


def _call(run: RecipeRun, step: Request) -> Call:
    return match_call(load_catalog(step.service), *_request(run, step))


def _request(run: RecipeRun, step: Request) -> tuple[str, str, Any, Any]:
    verb, path = request_line(step)
    left_to_code = {name for name in method_of(step).bound_ids if name not in run.values}
    path = PLACEHOLDER.sub(
        lambda found: found[0] if found[1] in left_to_code else quote(str(run.value(found[1])), safe="@"), path
    )
    return verb, path, run.filled(step.query), run.filled(step.body)


def _asks_about_nothing(run: RecipeRun, step: Request) -> bool:
    """An id list that came out empty must not turn into a call with no filter."""
    names = [*values_in([step.query, step.body]), *PLACEHOLDER.findall(request_line(step)[1])]
    return any(name in run.origins and run.values[name] in (None, []) for name in names)


def _empty(run: RecipeRun, step: CallStep, name: str | None, *sources: Source) -> Table:
    method = row_source(method_of(step))
    schema = row_schema(Call(method), method)
    if step.columns:
        schema = {"properties": schema.get("properties", {}) | _declared(step.columns)}
    notes = field_notes(method, plan_of(method).rows)
    return within_rights(run.scope, save_rows(run.scope, name, [], notes, schema=schema, sources=sources))


def _declared(columns: dict[str, Kind]) -> Json:
    return {column: _SCHEMAS.get(kind, {"type": kind}) for column, kind in columns.items()}


def _with_sources(run: RecipeRun, table: Table, name: str, sources: list[Source]) -> Table:
    shared = share_table(run.scope, table, name, sources=sources)
    remove_table(table)
    return shared


def _merged_source(step: CallStep, sources: list[Source]) -> Source:
    failed = [source for source in sources if not source.complete]
    changes = {"path": method_of(step).path, "rows": sum(source.rows for source in sources), "complete": not failed}
    told = (failed or sources)[0]
    if failed and len(sources) > 1:
        share = Text(f"не удалось {len(failed)} из {len(sources)}", f"{len(failed)} of {len(sources)} calls fell short")
        changes |= {"note": f"{share}: {told.note}", "note_en": f"{share.en}: {told.note_en}"}
    return told.model_copy(update=changes)


def say_plainly(run: RecipeRun, sentence: Text) -> None:
    _say(run, [(sentence, {})])


async def say_step(run: RecipeRun, step: SayStep) -> None:
    if step.source is None:
        return say_plainly(run, step.say)
    async with run.temporary_table(step.source) as table:
        is_alert = step.once is not None and run.scope.channel == "schedule"
        found = iter_rows(table)
        if places := _places(run, table):
            found = (row | {"listing": f"{row['listing']}, {places.get(row['connection'], '—')}"} for row in found)
        rows = _new_rows(run, step, table, list(found)) if is_alert else list(islice(found, limits.RECIPE_LINES))
    if rows:
        say_rows(run, step.say, rows, step.heading, len(rows) if is_alert else table.rows, complete=table.complete)
    elif not is_alert:
        _say_empty(run, step.empty, table)


def _places(run: RecipeRun, table: Table) -> dict[str, str]:
    """Each cabinet's name, by id, if the table's cards need it: marketplaces share titles and articles."""
    columns = set(table.columns)
    if run.scope.chosen_connection or "place" in columns or not columns >= {"connection", "listing"}:
        return {}
    cabinets = list(filter(is_marketplace, list_connections(run.scope.shop)))
    return {each.id: place_name(run.scope.shop, each) for each in cabinets} if len(cabinets) > 1 else {}


def say_rows(
    run: RecipeRun,
    sentence: Text,
    rows: Sequence[dict[str, Any]],
    heading: Text | None,
    count: int,
    *,
    complete: bool = True,
) -> None:
    """A line for each of the first rows, of `count` in all."""
    lines = [(sentence, row) for row in rows[: limits.RECIPE_LINES]]
    if count > limits.RECIPE_LINES:
        lines.append((Text("и ещё {more}", "and {more} more"), {"more": count - limits.RECIPE_LINES}))
    if heading:
        _say(run, [(heading, {"count": count})], complete=complete)
    _say(run, lines, listed=bool(heading) or len(lines) > 1, complete=complete or bool(heading))


async def refuse_step(run: RecipeRun, step: RefuseStep) -> None:
    async with run.temporary_table(step.source or "SELECT true") as table:
        row = next(iter_rows(table), None)
    if row is not None:
        reason = run.fill(step.refuse, row, mask_contacts)
        raise InvalidInput(reason.ru, reason.en)


async def show_step(run: RecipeRun, step: ShowStep) -> None:
    table = await _rows_of(run, step.show)
    if not table.rows:
        return _say_empty(run, step.empty, table)
    title = _title(run, step)
    if not run.quiet:
        await asyncio.to_thread(show, run.scope, await _for_owner(run, step, table), str(title))
    seen = [column_named(table, column) for column in step.columns]
    run.result.shown.append((title, led_by(table, seen) if seen else table))


async def chart_step(run: RecipeRun, step: ChartStep) -> None:
    async with run.temporary_table(step.source) as table:
        if not table.rows:
            return _say_empty(run, step.empty, table)
        named, title = await _for_owner(run, step, table), _title(run, step)
    series = step.series and str(step.columns.get(step.series, step.series))
    await asyncio.to_thread(draw_chart, run.scope, named, step.chart, series=series, title=str(title))
    remove_table(named)
    run.result.files.append(title)


async def file_step(run: RecipeRun, step: FileStep) -> None:
    async with run.temporary_table(step.source) as table:
        if not table.rows:
            return _say_empty(run, step.empty, table)
        named, title = await _for_owner(run, step, table), _title(run, step)
    await asyncio.to_thread(find_maker(step.file), run.scope, named, str(title))
    remove_table(named)
    run.result.files.append(title)


def _say(
    run: RecipeRun, lines: list[tuple[Text, dict[str, Any]]], *, listed: bool = False, complete: bool = True
) -> None:
    bullet, caveat = "- " * listed, Text("", "") if complete else _PARTIAL
    for_owner, for_model = [], []
    for sentence, row in lines:
        for_owner.append(f"{bullet}{run.fill(sentence, row, lambda text: as_markdown(mask_contacts(text)))}")
        for_model.append(f"{bullet}{run.fill(sentence, row, mask_contacts).en}")
    if any(for_model):
        run.speak(_with_caveat("\n".join(for_owner), str(caveat)))
        run.result.conclusions.append(_with_caveat("\n".join(for_model), caveat.en))


def _with_caveat(text: str, caveat: str) -> str:
    return text[:-1] + caveat + text[-1] if text.endswith((".", ":")) else text + caveat


def _say_empty(run: RecipeRun, sentence: Text | None, table: Table) -> None:
    if sentence:
        _say(run, [(sentence, {})], complete=table.complete)


def _new_rows(run: RecipeRun, step: SayStep, table: Table, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """An alert fires again only after a complete read has found its cause gone."""
    key = column_named(table, step.once or "")
    mark = sha256(f"{run.recipe.name} {step.source}".encode()).hexdigest()[:16]
    before = said_keys(run.scope.chat.id, mark)
    run.result.alerts[mark] = {str(row[key]) for row in rows} | (set() if table.complete else before)
    return [row for row in rows if str(row[key]) not in before]


async def _rows_of(run: RecipeRun, source: str) -> Table:
    if source.isidentifier():
        return find_table(run.scope, source)
    return await run.query(source, name_from(f"{run.recipe.name}_{len(run.result.shown) + 1}"))


async def _for_owner(run: RecipeRun, step: Presented, table: Table) -> Table:
    """The chosen columns under their names in the owner's language, with coded values spelt out."""
    labels = " ".join(f"WHEN {literal(code)} THEN {literal(str(text))}" for code, text in run.recipe.labels.items())
    picks, columns = [], list(step.columns or table.columns)
    if isinstance(step, ShowStep):
        withheld = withheld_names([table])
        columns = [column for column in columns if column_named(table, column) not in withheld] or columns
    for column in columns:
        value = identifier(column_named(table, column))
        if column in step.coded and labels:
            value = f"CASE {value}::VARCHAR {labels} ELSE {value}::VARCHAR END"
        heading = run.fill(step.columns[column], {}) if step.columns else column
        picks.append(f"{value} AS {identifier(str(heading))}")
    if isinstance(step, ShowStep) and _SAYS_WHERE.isdisjoint(columns) and (places := _places(run, table)):
        named = " ".join(f"WHEN {literal(key)} THEN {literal(place)}" for key, place in places.items())
        picks.append(f"CASE connection {named} END AS {identifier(tr('Кабинет', 'Cabinet'))}")
    name = name_from(str(_title(run, step)).lower())
    name += "_shown" * (name in {table.name.lower(), *map(str.lower, run.result.tables)})
    return await run.query(f"SELECT {', '.join(picks)} FROM {identifier(table.name)}", name)


def _title(run: RecipeRun, step: Presented) -> Text:
    return run.fill(step.title, {})


def new_gaps(run: RecipeRun, gaps: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """A gap's cause may be worded anew each time, so it is known by its subject."""
    mark = f"{run.recipe.name} gaps"
    before = said_keys(run.scope.chat.id, mark)
    run.result.alerts[mark] = {subject for subject, _ in gaps}
    return [(subject, cause) for subject, cause in gaps if subject not in before]
