"""Values and names as the owner reads them."""

from difflib import SequenceMatcher
from typing import Any, Literal

from app.catalog.catalog import Json
from app.core.json_values import dig
from app.core.language import Text, number, plural, roubles, tr, yes_or_no
from app.marketplaces.adapter import Category
from app.packs.edits import Edit
from app.packs.lines import AS_STORED, referred_edit
from app.packs.rules import AttributePaths, Label, glossary
from app.packs.values import inert, is_empty, is_number

_PARTS = {"kopecks": 100, "basis_points": 100, "millionths": 10**6}
_REASONS_NAMED = 5


def money(amount: float, currency: str | None = None) -> str:
    return f"{number(amount)}\N{NO-BREAK SPACE}{inert(currency, 5)}" if currency else roubles(round(amount, 2))


def rough_gain(amount: float) -> Text:
    """To two figures, since it is an estimate."""
    sign, rounded = "+" if amount > 0 else "−" if amount else "", abs(float(f"{amount:.2g}"))
    return Text(*(f"{sign}{number(rounded, 0, language)}\N{NO-BREAK SPACE}₽" for language in ("ru", "en")))


def monthly_gain(amount: float) -> Text:
    gain = rough_gain(amount)
    return Text(f"около {gain.ru} в месяц", f"about {gain.en} a month")


def percent(share: float) -> str:
    return f"{'+' if share > 0 else '−' if share < 0 else ''}{number(round(abs(share) * 100, 1))}%"


def in_owner_units(value: Any, label: Label) -> Any:
    if not (parts := _PARTS.get(label.unit or "")) or not is_number(value):
        return value
    return value // parts if value % parts == 0 else value / parts


def target_of(edit: Edit, lines_of_edits: dict[int, int] | None = None) -> str:
    """Its target, where an object that the pack has yet to create is named by the line that creates it."""
    return AS_STORED.sub(lambda found: _result_of(int(found[1]), lines_of_edits or {}), edit.target)


def list_reasons(refused: list[tuple[Edit, Text]]) -> Text:
    named, more = refused[:_REASONS_NAMED], len(refused) - _REASONS_NAMED
    return Text(
        "; ".join(f"{target_of(edit)} — {why.ru}" for edit, why in named)
        + (f"; и ещё {number(more)}." if more > 0 else "."),
        "; ".join(f"{edit.key if edit.private else target_of(edit)}: {why.en}" for edit, why in named)
        + (f"; and {more} more." if more > 0 else "."),
    )


def _result_of(edit: int, lines_of_edits: dict[int, int]) -> str:
    line = lines_of_edits.get(edit)
    return tr(f"из строки {line}", f"from line {line}") if line else tr("из этого пакета", "from this pack")


class ValueFormatter:
    """Writes the values of one edit."""

    def __init__(self, edit: Edit, lines_of_edits: dict[int, int]) -> None:
        self.words, self.lines_of_edits, self.names = glossary(edit.service), lines_of_edits, edit.names
        self.currency: str | None = edit.facts.get("currency")
        self.category = edit.category or Category()

    def value(self, value: Any, label: Label) -> str:
        if is_empty(value):
            return "—"
        if isinstance(value, list):
            return ("; " if label.thing or isinstance(value[0], dict) else ", ").join(
                self.value(each, label) for each in value
            )
        if label.category and (title := self.category.titles.get(str(value))):
            return inert(title)
        if isinstance(value, dict):
            if label.attribute and (attribute := self._attribute(value, label.attribute)):
                return attribute
            parts = (self.named(label.parts.get(name) or name, inner) for name, inner in value.items())
            return f"({', '.join(parts)})"
        if word := label.words.get(str(value)) or (label.thing and self.names.get(str(value))):
            return str(word)
        if isinstance(value, bool):
            return yes_or_no(value)
        if is_number(value):
            return self._number(value, label)
        if (edit := referred_edit(value)) is not None:
            return _result_of(edit, self.lines_of_edits)
        text = inert(self.names.get(value, value))
        return tr(f"«{text}»", f"“{text}”")

    def named(self, name: str, value: Any) -> str:
        label = self.words.label(name)
        return f"{inert(label.text)}: {self.value(value, label)}"

    def _attribute(self, given: Json, paths: AttributePaths) -> str | None:
        """None if any of its ids has no name, so that they are all shown."""
        key, words = str(given.get(paths.id)), self.category.values
        value_id, unit_id = given.get(paths.value_id), given.get(paths.unit_id)
        value = words.get(f"{key} {value_id}") or dig(given, paths.value)
        name, unit = self.category.attributes.get(key), words.get(f"{key} {unit_id}", "")
        if not name or (value_id and not value) or (unit_id and not unit):
            return None
        return f"{inert(name)}: {self.value(value, Label(ru=name, en=name))} {inert(unit)}".rstrip()

    def _number(self, value: float, label: Label) -> str:
        match label.unit:
            case "roubles" | "kopecks" | "millionths":
                return money(in_owner_units(value, label), self.currency)
            case "percent" | "basis_points":
                return f"{number(in_owner_units(value, label))}%"
            case "pieces":
                return f"{number(value)}\N{NO-BREAK SPACE}{tr('шт.', 'pcs')}"
            case _:
                return str(value)


def changes(count: int) -> Text:
    noun = plural(count, "изменение", "изменения", "изменений")
    return Text(f"{number(count)} {noun}", f"{count} change{'' if count == 1 else 's'}")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


# Which words of a long text change, so that it need not be read twice.

WordDiff = list[tuple[Literal["same", "removed", "added"], str]]

_SHORT_CHARS = 60
"""Two texts that are shorter together are read more easily whole."""
_LEAST_SHARED = 0.4
_CONTEXT_WORDS = 4


def text_in(value: Any) -> str | None:
    """Services give a characteristic's one text as a list."""
    text = value[0] if isinstance(value, list) and len(value) == 1 else value
    return text if isinstance(text, str) else None


def word_diff(before: str | None, after: str | None) -> WordDiff:
    """Every changed word, with a few unchanged ones around it. Empty for texts that are short or share little."""
    if not (before and after) or len(before) + len(after) <= _SHORT_CHARS:
        return []
    old, new = inert(before).split(), inert(after).split()
    matcher = SequenceMatcher(None, old, new)
    if old == new or matcher.ratio() < _LEAST_SHARED:
        return []
    parts: WordDiff = []
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        gone, come = old[old_start:old_end], new[new_start:new_end]
        if tag == "equal":
            is_last = (old_end, new_end) == (len(old), len(new))
            parts.append(("same", _context(gone, follows_change=bool(parts), precedes_change=not is_last)))
            continue
        if gone:
            parts.append(("removed", " ".join(gone)))
        if come:
            parts.append(("added", " ".join(come)))
    return parts


def diff_text(diff: WordDiff) -> str:
    """The texts are inert, so none of them can hold these quotation marks."""
    forms = {"same": "{}", "removed": "−«{}»", "added": "+«{}»"}
    return " ".join(forms[kind].format(text) for kind, text in diff)


def _context(words: list[str], *, follows_change: bool, precedes_change: bool) -> str:
    head = words[:_CONTEXT_WORDS] if follows_change else []
    tail = words[-_CONTEXT_WORDS:] if precedes_change else []
    return " ".join([*head, "…", *tail] if len(words) > len(head) + len(tail) + 1 else words)
