"""What the model is told of a run."""

from app.recipes.run import Outcome
from app.tables import model_view
from app.tables.masking import mask_text
from app.tables.table import Table

_DESCRIBED_TABLES = 4
_SHOWN_CHARS = 20_000


def for_model(name: str, outcome: Outcome, *, on_screen: bool = True) -> str:
    """Without `on_screen`, the owner reads only what the model says."""
    parts = [f"Recipe {name} ran."]
    if outcome.said:
        parts += ["Its conclusions, which the owner has NOT seen:", *outcome.said]
    parts += _gaps(outcome)
    for title, table in outcome.shown:
        lead = f"The owner sees «{title.en}», so do not copy it out:" if on_screen else f"«{title.en}»:"
        parts += [lead, _shown(table)]
    if outcome.files:
        parts.append(f"The owner also has: {'; '.join(title.en for title in outcome.files)}.")
    parts += outcome.queued
    shown = {table.name for _, table in outcome.shown}
    if rest := [table for table in outcome.tables.values() if table.name not in shown]:
        # The last ones are the results; the first are raw reads, whose columns the model can ask for.
        early = ", ".join(f"{table.name} ({table.rows})" for table in rest[:-_DESCRIBED_TABLES])
        described = (model_view.reference(table) for table in rest[-_DESCRIBED_TABLES:] if not table.call)
        raw = ", ".join(f"{table.name} ({table.rows})" for table in rest[-_DESCRIBED_TABLES:] if table.call)
        parts += ["Other tables for sql (rows): " + ", ".join(filter(None, (early, raw))), *described]
    return "\n".join(parts)


def as_news(name: str, outcome: Outcome) -> str:
    """Names only: conclusions may quote strangers, and news reaches the model as the words of code."""
    tables = outcome.tables | {table.name: table for _, table in outcome.shown}
    listed = ", ".join(
        f"{table.name} ({table.rows}{'' if table.complete else ', PARTIAL'})" for table in tables.values()
    )
    queued = " Its changes joined the pack." if outcome.queued else ""
    return f"The owner ran the recipe {name} and saw its result.{queued} Its tables for sql (rows): {listed or 'none'}."


def _shown(table: Table) -> str:
    """All of it or none: its first rows would pass for the whole."""
    listed = model_view.for_model(table)
    return listed if len(listed) <= _SHOWN_CHARS else f"{model_view.reference(table)}. Not listed here: use sql on it."


def _gaps(outcome: Outcome) -> list[str]:
    gaps = [f"{gap.path}: {gap.note_en or gap.note}" for gap in outcome.gaps] + [each.en for each in outcome.failures]
    return [f"GAP, unknown and not zero: {mask_text(gap)}" for gap in gaps]
