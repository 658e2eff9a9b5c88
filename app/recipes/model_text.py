"""What the model is told of a run."""

from app.recipes.run import Outcome
from app.tables import model_view
from app.tables.cells import one_line
from app.tables.leaves import sql_name
from app.tables.masking import mask_text
from app.tables.table import Table

_DESCRIBED_TABLES = 4
_NAMED_COLUMNS = 12
_SHOWN_CHARS, _QUIET_CHARS = 20_000, 4_000


def for_model(name: str, outcome: Outcome, *, on_screen: bool = True, quiet: bool = False) -> str:
    """Without `on_screen`, the owner reads only what the model says."""
    parts = [f"Recipe {name} ran."]
    if outcome.said:
        parts += ["Its conclusions, which the owner has NOT seen:", *outcome.said]
    parts += _gaps(outcome)
    for title, table in outcome.shown:
        lead = f"The owner sees «{title.en}», so do not copy it out:" if on_screen else f"«{title.en}»:"
        parts += [lead, _shown(table, _QUIET_CHARS if quiet else _SHOWN_CHARS)]
    if outcome.files:
        parts.append(f"The owner also has: {'; '.join(title.en for title in outcome.files)}.")
    parts += outcome.queued
    if outcome.held_back:
        parts.append("Nothing was queued: a quiet run never queues. To offer its changes, run it without quiet.")
    shown = {table.name for _, table in outcome.shown}
    rest = [table for table in outcome.tables.values() if table.name not in shown]
    # Those with notes, or else the last ones, are the results. The others' columns are named but not explained.
    results = [table for table in rest if table.name in outcome.explained]
    results = results or [table for table in rest[-_DESCRIBED_TABLES:] if not table.call]
    parts += map(model_view.described, results)
    if steps := _with_columns([table for table in rest if table not in results]):
        parts += ["Other tables for sql (rows): columns", *steps]
    return "\n".join(parts)


def as_news(name: str, outcome: Outcome) -> str:
    """Names only: conclusions may quote strangers, and news reaches the model as the words of code."""
    tables = outcome.tables | {table.name: table for _, table in outcome.shown}
    listed = ", ".join(
        f"{table.name} ({table.rows}{'' if table.complete else ', PARTIAL'})" for table in tables.values()
    )
    queued = " Its changes joined the pack." if outcome.queued else ""
    return f"The owner ran the recipe {name} and saw its result.{queued} Its tables for sql (rows): {listed or 'none'}."


def _with_columns(tables: list[Table]) -> list[str]:
    """Tables that begin with the same columns share a line."""
    alike: dict[str, list[str]] = {}
    for table in tables:
        more = ", …" if len(table.columns) > _NAMED_COLUMNS else ""
        columns = ", ".join(map(sql_name, table.columns[:_NAMED_COLUMNS])) + more
        alike.setdefault(columns, []).append(f"{table.name} ({table.rows})")
    return [one_line(f"{', '.join(names)}: {columns}") for columns, names in alike.items()]


def _shown(table: Table, room: int) -> str:
    """All of it or none: its first rows would pass for the whole."""
    listed = model_view.for_model(table)
    return listed if len(listed) <= room else f"{model_view.described(table)}\nNot listed here: use sql on it."


def _gaps(outcome: Outcome) -> list[str]:
    gaps = [f"{gap.path}: {gap.note_en or gap.note}" for gap in outcome.gaps] + [each.en for each in outcome.failures]
    return [f"GAP, unknown and not zero: {mask_text(gap)}" for gap in gaps]
