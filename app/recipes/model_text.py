"""What the model is told of a recipe's run. Its length does not grow with the shop."""

from app.core import limits
from app.core.language import clip
from app.recipes.run import RecipeResult
from app.tables.masking import mask_text
from app.tables.render import model_view
from app.tables.storage.rows import sql_name
from app.tables.table import Table

_DESCRIBED_TABLES = 4
_NAMED_COLUMNS = 12
_LINE_CHARS = 700
_NOT_LISTED = "Rows are not listed here: use sql on it."


def for_model(name: str, result: RecipeResult, *, on_screen: bool = True) -> str:
    """Without `on_screen`, the owner reads only what the model says.

    Conclusions, gaps, queued writes and the result tables' columns come first. The room that they leave goes to the
    columns' meanings, then to the other tables, then to rows.
    """
    parts = [f"Recipe {name} ran.{_earlier(result)}"]
    if result.conclusions:
        parts += ["Its conclusions, which the owner has NOT seen:", *result.conclusions]
    parts += ["\n".join(_gaps(result)), *result.queued]
    if result.held_back:
        parts.append("Nothing was queued: a quiet run never queues. To offer its changes, run it without quiet.")
    if result.files:
        parts.append(f"The owner also has: {'; '.join(title.en for title in result.files)}.")

    shown = {table.name for _, table in result.shown}
    rest = [table for table in result.tables.values() if table.name not in shown]
    # Those with notes, or else the last ones, are the results. The others' columns are named but not explained.
    results = [table for table in rest if table.name in result.explained]
    results = results or [table for table in rest[-_DESCRIBED_TABLES:] if not table.call]
    others = [table for table in rest if table not in results]
    lead = "The owner sees «{}», so do not copy it out:\n" if on_screen else "«{}»:\n"
    featured = [(lead.format(title.en), f"\n{_NOT_LISTED}", table) for title, table in result.shown]
    featured += [("", "", table) for table in results]

    first = len(parts)
    parts += [f"{before}{model_view.reference(table)}{after}" for before, after, table in featured]
    parts.append(_other_tables([_names(others)] if others else []))
    parts = _shortened(parts)

    def use_if_it_fits(place: int, text: str) -> None:
        if _length(parts) - len(parts[place]) + len(text) <= limits.RECIPE_TOLD_CHARS:
            parts[place] = text

    for place, (before, after, table) in enumerate(featured, first):
        use_if_it_fits(place, f"{before}{model_view.described(table)}{after}")
    use_if_it_fits(-1, _other_tables(_with_columns(others)))
    for place, (before, _, table) in enumerate(featured[: len(result.shown)], first):
        # All of its rows or none: the first few would pass for the whole.
        if table.rows <= model_view.EVERY_ROW_UP_TO:
            use_if_it_fits(place, before + model_view.for_model(table))
    return _within_limit("\n".join(filter(None, parts)))


def as_news(name: str, result: RecipeResult) -> str:
    """Names only: conclusions may quote strangers, and news reaches the model as the words of code."""
    queued = " Its changes joined the pack." if result.queued else ""
    return _within_limit(
        f"The owner ran the recipe {name} and saw its result.{queued}{_earlier(result)} "
        f"Its tables for sql (rows): {_names(list(result.all_tables.values())) or 'none'}."
    )


def _earlier(result: RecipeResult) -> str:
    if not result.renamed:
        return ""
    old, new = list(result.renamed.items())[-1]
    return f" The earlier tables with its tables' names are kept, all renamed alike: the earlier {old} is now {new}."


def _gaps(result: RecipeResult) -> list[str]:
    gaps = [f"{gap.path}: {gap.note_en or gap.note}" for gap in result.gaps]
    gaps += [f"{title.en}: {cause.en}" for title, cause in result.failures]
    return [f"GAP, unknown and not zero: {mask_text(gap)}" for gap in gaps]


def _other_tables(lines: list[str]) -> str:
    return "\n".join(["Other tables for sql (rows):", *lines]) if lines else ""


def _names(tables: list[Table]) -> str:
    return ", ".join(f"{table.name} ({table.rows}{'' if table.complete else ', PARTIAL'})" for table in tables)


def _with_columns(tables: list[Table]) -> list[str]:
    """Tables that begin with the same columns share a line."""
    alike: dict[str, list[Table]] = {}
    for table in tables:
        more = ", …" if len(table.columns) > _NAMED_COLUMNS else ""
        alike.setdefault(", ".join(map(sql_name, table.columns[:_NAMED_COLUMNS])) + more, []).append(table)
    return [model_view.one_line(f"{_names(each)}: {columns}") for columns, each in alike.items()]


def _shortened(parts: list[str]) -> list[str]:
    """The longest lists lose lines from their middle, since a pack's warnings and a list's count come last."""
    if _length(parts) <= limits.RECIPE_TOLD_CHARS:
        return parts
    blocks = [[clip(line, _LINE_CHARS) for line in part.split("\n")] for part in parts]
    kept = [len(lines) for lines in blocks]
    parts = ["\n".join(lines) for lines in blocks]
    while _length(parts) > limits.RECIPE_TOLD_CHARS and (long := [at for at, count in enumerate(kept) if count > 3]):
        place = max(long, key=lambda at: len(parts[at]))
        kept[place] -= 1
        lines, tail = blocks[place], kept[place] // 3
        left_out = f"({len(lines) - kept[place]} more lines are left out here)"
        parts[place] = "\n".join([*lines[: kept[place] - tail], left_out, *lines[-tail:]])
    return parts


def _length(parts: list[str]) -> int:
    return sum(len(part) + 1 for part in parts)


def _within_limit(text: str) -> str:
    """For a saved recipe with more sentences or tables than there is room for."""
    note = "\n(The rest is left out. SHOW TABLES in sql lists every table.)"
    return text if len(text) <= limits.RECIPE_TOLD_CHARS else text[: limits.RECIPE_TOLD_CHARS - len(note)] + note
