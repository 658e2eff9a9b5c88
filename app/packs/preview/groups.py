"""Ways into a large pack: its lines by kind, by warning and by the words in them."""

from app.core.events import LineGroup
from app.marketplaces.write_hooks import Flag
from app.packs.edits import Edit
from app.packs.preview.preview import Preview, PreviewRow
from app.packs.preview.wording import sentence


def groups_of(preview: Preview) -> list[LineGroup]:
    """By purpose where a line has one, else by what it does, in the pack's order."""
    lines: dict[str, list[int]] = {}
    for effect in preview.effects:
        lines.setdefault(_kind_of(preview, effect.edit), []).extend(line.number for line in effect.lines)
    return [LineGroup(title=title, lines=numbers) for title, numbers in lines.items()]


def flagged_lines(preview: Preview) -> dict[Flag, list[int]]:
    lines: dict[Flag, list[int]] = {}
    for effect in preview.effects:
        for flag in preview.flags[effect.edit.id]:
            lines.setdefault(flag, []).extend(line.number for line in effect.lines)
    return lines


def matching_lines(preview: Preview, query: str) -> list[int]:
    """Those that hold every word of the query."""
    words = _folded(query).split()
    texts = ((row.line.number, _searched_text(preview, row)) for row in preview.rows)
    return [number for number, text in texts if all(word in text for word in words)]


def _kind_of(preview: Preview, edit: Edit) -> str:
    if edit.why:
        return str(edit.why.purpose)
    title, cabinet = sentence(str(edit.method.title)), preview.cabinets.get(edit.connection)
    return f"{cabinet}: {title}" if cabinet else title


def _searched_text(preview: Preview, row: PreviewRow) -> str:
    edit, line, formatter = row.effect.edit, row.line, preview.formatter(row.effect)
    values = (formatter.value(value, line.label) for value in (line.before, line.after))
    reason = edit.why.reason if edit.why else ""
    return _folded(" ".join(map(str, (preview.target(edit), edit.quote, line.label.text, reason, *values))))


def _folded(text: str) -> str:
    """An amount is shown with no-break spaces between its thousands, and typed with none."""
    return text.casefold().replace("ё", "е").replace("\N{NO-BREAK SPACE}", "")
