"""What is caught before the offer."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic_core import to_json

from app.catalog.validation import validate
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text
from app.packs.edit import Edit
from app.packs.lines import Effect, effect_of
from app.packs.local import LOCAL
from app.packs.references import is_reference, resolved
from app.packs.requests import batches, envelope_of, request_of
from app.packs.values import dig
from app.packs.whole import as_documented

# Stars alone stand for a hidden value; among words they are someone's own punctuation.
_MASKED = re.compile(r'\[hidden(:[0-9a-f]{12})?\]|"\*{3,}"', re.IGNORECASE)


def check_requests(edits: list[Edit], results: dict[int, Any]) -> None:
    """Validate the requests exactly as they will be sent, with `results` standing in for ids yet to be made."""
    groups: set[tuple[str, int]] = set()
    for batch in batches([resolved(edit, results) for edit in edits if edit.service != LOCAL]):
        validate(request_of([as_documented(edit) for edit in batch]))
        mine = {(repr(envelope_of(edit)), edit.group) for edit in batch if edit.rule.together}
        if mine & groups:
            limit = batch[0].rule.batch[-1]
            raise TooLarge(
                f"В одной склейке может быть не больше {limit} карточек.",
                f"{batch[0].key} takes at most {limit} cards in one group, and a group cannot be split.",
            )
        groups |= mine


def check_values(edits: list[Edit]) -> None:
    """What the schemas leave open: they require few ids, and know nothing of masking."""
    if _MASKED.search(to_json([(edit.ids, edit.query, edit.levels) for edit in edits]).decode()):
        raise InvalidInput(
            "В запросе осталась заглушка вместо скрытых данных покупателя. Ничего не добавлено.",
            "The write holds a placeholder for a buyer's hidden details, which would be sent as it is. "
            "Leave it out, or take the real value from its table with rows_sql.",
        )
    for edit in edits:
        sent = edit.sent
        for path in (*edit.rule.about.values(), *edit.rule.before_key):
            if path[0] != "=" and not isinstance(dig(sent, path), int | str):
                raise InvalidInput(
                    f"В каждой строке {edit.key} нужно указать {path}.", f"Every row of {edit.key} needs its {path}."
                )


def check_sets_something(edits: list[Edit]) -> None:
    for edit in edits:
        if edit.rule.fields.keys().isdisjoint(edit.sent) and not effect_of(edit, edit.facts).lines:
            fields = ", ".join(field.sent or name for name, field in edit.rule.fields.items())
            raise InvalidInput(
                f"В строке {edit.key} не указано, что менять." + (f" Нужно: {fields}." if fields else ""),
                f"A row of {edit.key} sets nothing." + (f" Give: {fields}." if fields else " Give the fields to set."),
            )


def objections(effects: list[Effect]) -> Iterator[tuple[Edit, Text]]:
    """The edits that the state of the shop rules out, each with the reason."""
    earlier: set[tuple[str, str]] = set()
    for effect in effects:
        edit, before = effect.edit, effect.rule.before
        owner = str(dig(effect.sent, next(iter(effect.rule.about.values()), "none")))
        earlier.add((edit.key, owner))
        if not before or not edit.facts:
            continue
        if not edit.facts["exists"]:
            if before.absent == "refused" and (before.made_by, owner) not in earlier and not is_reference(owner):
                yield edit, before.absent_reason
        elif before.absent == "expected":
            yield edit, Text("такое уже есть", "it exists already")
        elif not all(line.idle for line in effect.lines):
            for refusal in effect.rule.refusals:
                if refusal.applies(effect.sent, effect.facts):
                    yield edit, Text(refusal.ru, refusal.en)
                    break
