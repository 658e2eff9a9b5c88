"""The steps that face the owner: sentences, tables, charts and files."""

import asyncio
from hashlib import sha256
from itertools import islice
from typing import Any

from app.core import limits
from app.core.errors import InvalidInput
from app.core.language import Text
from app.recipes.form import ChartStep, FileStep, Presented, RefuseStep, SayStep, ShowStep
from app.recipes.makers import find_maker
from app.recipes.phrases import as_markdown
from app.recipes.run import Run
from app.store.recipes import said_keys
from app.tables.masking import mask_contacts
from app.tables.model_view import led_by
from app.tables.money import withheld_names
from app.tables.pages import show
from app.tables.quoting import identifier, literal
from app.tables.registry import find_table, name_from, remove_table
from app.tables.rows import column_named, iter_rows
from app.tables.table import Table

_PARTIAL = Text(" (по неполным данным)", " (from partial data)")


def say_plainly(run: Run, sentence: Text) -> None:
    _tell(run, [(sentence, {})])


async def say_step(run: Run, step: SayStep) -> None:
    if step.source is None:
        return say_plainly(run, step.say)
    async with run.passing(step.source) as table:
        is_alert = step.once is not None and run.scope.channel == "schedule"
        rows = _new_rows(run, step, table) if is_alert else list(islice(iter_rows(table), limits.RECIPE_LINES))
    more = (len(rows) if is_alert else table.rows) - limits.RECIPE_LINES
    lines = [(step.say, row) for row in rows[: limits.RECIPE_LINES]]
    if more > 0:
        lines.append((Text("и ещё {more}", "and {more} more"), {"more": more}))
    if rows and step.heading:
        _tell(run, [(step.heading, {"count": len(rows) if is_alert else table.rows})], complete=table.complete)
        _tell(run, lines, listed=True)
    elif rows:
        _tell(run, lines, listed=len(lines) > 1, complete=table.complete)
    elif not is_alert:
        _tell_none(run, step.empty, table)


async def refuse_step(run: Run, step: RefuseStep) -> None:
    async with run.passing(step.source or "SELECT true") as table:
        row = next(iter_rows(table), None)
    if row is not None:
        reason = run.fill(step.refuse, row, mask_contacts)
        raise InvalidInput(reason.ru, reason.en)


async def show_step(run: Run, step: ShowStep) -> None:
    table = await _rows_of(run, step.show)
    if not table.rows:
        return _tell_none(run, step.empty, table)
    title = _title(run, step)
    if not run.quiet:
        await asyncio.to_thread(show, run.scope, await _for_owner(run, step, table), str(title))
    seen = [column_named(table, column) for column in step.columns]
    run.outcome.shown.append((title, led_by(table, seen) if seen else table))


async def chart_step(run: Run, step: ChartStep) -> None:
    from app.tables.charts import draw_chart

    async with run.passing(step.source) as table:
        if not table.rows:
            return _tell_none(run, step.empty, table)
        named, title = await _for_owner(run, step, table), _title(run, step)
    series = step.series and str(step.columns.get(step.series, step.series))
    await asyncio.to_thread(draw_chart, run.scope, named, step.chart, series=series, title=str(title))
    remove_table(named)
    run.outcome.files.append(title)


async def file_step(run: Run, step: FileStep) -> None:
    async with run.passing(step.source) as table:
        if not table.rows:
            return _tell_none(run, step.empty, table)
        named, title = await _for_owner(run, step, table), _title(run, step)
    await asyncio.to_thread(find_maker(step.file), run.scope, named, str(title))
    remove_table(named)
    run.outcome.files.append(title)


def _tell(run: Run, lines: list[tuple[Text, dict[str, Any]]], *, listed: bool = False, complete: bool = True) -> None:
    bullet, caveat = "- " * listed, Text("", "") if complete else _PARTIAL
    for_owner, for_model = [], []
    for sentence, row in lines:
        for_owner.append(f"{bullet}{run.fill(sentence, row, lambda text: as_markdown(mask_contacts(text)))}")
        for_model.append(f"{bullet}{run.fill(sentence, row, mask_contacts).en}")
    if any(for_model):
        run.speak(_with_caveat("\n".join(for_owner), str(caveat)))
        run.outcome.said.append(_with_caveat("\n".join(for_model), caveat.en))


def _with_caveat(text: str, caveat: str) -> str:
    return text[:-1] + caveat + text[-1] if text.endswith((".", ":")) else text + caveat


def _tell_none(run: Run, sentence: Text | None, table: Table) -> None:
    if sentence:
        _tell(run, [(sentence, {})], complete=table.complete)


def _new_rows(run: Run, step: SayStep, table: Table) -> list[dict[str, Any]]:
    """An alert fires again only after a complete read has found its cause gone."""
    key = column_named(table, step.once or "")
    mark = sha256(f"{run.recipe.name} {step.source}".encode()).hexdigest()[:16]
    before, rows = said_keys(run.scope.chat.id, mark), list(iter_rows(table))
    run.outcome.alerts[mark] = {str(row[key]) for row in rows} | (set() if table.complete else before)
    return [row for row in rows if str(row[key]) not in before]


async def _rows_of(run: Run, source: str) -> Table:
    if source.isidentifier():
        return find_table(run.scope, source)
    return await run.query(source, name_from(f"{run.recipe.name}_{len(run.outcome.shown) + 1}"))


async def _for_owner(run: Run, step: Presented, table: Table) -> Table:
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
    name = name_from(str(_title(run, step)).lower())
    name += "_shown" * (name in {table.name.lower(), *map(str.lower, run.outcome.tables)})
    return await run.query(f"SELECT {', '.join(picks)} FROM {identifier(table.name)}", name)


def _title(run: Run, step: Presented) -> Text:
    return run.fill(step.title, {})


def not_yet_told(run: Run, gaps: list[str]) -> list[str]:
    """A gap's cause may be worded anew each time, so it is known by its subject, before the dash."""
    mark = f"{run.recipe.name} gaps"
    before = said_keys(run.scope.chat.id, mark)
    run.outcome.alerts[mark] = {gap.partition(" — ")[0] for gap in gaps}
    return [gap for gap in gaps if gap.partition(" — ")[0] not in before]
