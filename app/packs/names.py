"""Naming the objects that edits are about."""

import re
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from sqlalchemy import delete, select

from app.catalog.method import Json
from app.core.clock import now
from app.core.errors import ServiceError
from app.core.language import Text, tr
from app.packs.edit import Edit
from app.packs.glossary import Thing, glossary
from app.packs.lookups import Reader
from app.packs.references import is_reference
from app.packs.values import dig
from app.packs.wording import inert, sentence
from app.store.database import transaction, upsert
from app.store.models.packs import KnownName

NAME_LIFETIME = timedelta(hours=24)
_PART_CHARS = 70
_PIECE = re.compile(r"<([^>]*)>|\{([^}]*)\}")


async def name_targets(reader: Reader, edits: list[Edit]) -> dict[int, Text]:
    """Set each edit's target, by id alone where names cannot be read. Returns the edits whose object does not exist."""
    wanted: dict[tuple[str, str], dict[str, Any]] = {}
    just_read: set[tuple[str, str | None]] = set()
    for edit in edits:
        rule, sent = edit.rule, edit.sent
        just_read.add((edit.service, rule.before and rule.before.lookup))
        for kind, path in rule.about.items():
            if not is_reference(value := dig(sent, path)):
                wanted.setdefault((edit.service, kind), {})[str(value)] = value
    names = {}
    for (service, kind), ids in wanted.items():
        fresh = (service, glossary(service).things[kind].lookup) in just_read
        names[service, kind] = await _names(reader, service, kind, ids, fresh=fresh)

    missing = {}
    for edit in edits:
        words, sent, parts = glossary(edit.service), edit.sent, []
        for kind, path in edit.rule.about.items():
            thing, value, known = words.things[kind], dig(sent, path), names.get((edit.service, kind))
            if known and str(value) in known:
                parts.append(known[str(value)])
                continue
            parts.append(_render(thing.bare, words.label(path).words.get(str(value), value), {}))
            if known is not None and thing.must_exist and not is_reference(value) and not edit.facts.get("exists"):
                missing[edit.id] = Text(f"в магазине нет такого {path}", f"the shop has no such {path}")
        edit.target = " · ".join(parts) or edit.target or sentence(str(edit.method.title))
    return missing


async def _names(reader: Reader, service: str, kind: str, ids: dict[str, Any], *, fresh: bool) -> dict[str, str] | None:
    """None where the names cannot be read, as opposed to none being found."""
    thing = glossary(service).things[kind]
    if not thing.lookup or not thing.named:
        return None
    shop_id, shelf = reader.scope.shop.id, f"{service} {kind} {tr('ru', 'en')}"
    names = _recall(shop_id, shelf) if thing.remember and not fresh else {}
    if unknown := [(value,) for key, value in ids.items() if key not in names]:
        try:
            records = await reader.find(service, thing.lookup, unknown)
        except ServiceError:
            return None
        found = dict(_named(thing, records.items(), None if thing.remember else ids))
        if thing.remember and found:
            _remember(shop_id, shelf, found)
        names |= found
    return names


def _named(
    thing: Thing, records: Iterable[tuple[tuple[str, ...], Json]], only: dict[str, Any] | None
) -> Iterable[tuple[str, str]]:
    template = thing.named or thing.bare
    return ((key, _render(template, key, record)) for (key,), record in records if only is None or key in only)


def _render(template: Text, identifier: Any, record: Json) -> str:
    """`{path}` is a value of the record and `{#}` its id; a part in <> is left out if a value in it is blank."""

    def value(path: str) -> Any:
        return identifier if path == "#" else dig(record, path)

    def piece(found: re.Match[str]) -> str:
        if found[1] is None:
            return inert(value(found[2]), _PART_CHARS)
        blank = any(value(inner[2]) in (None, "", "0") for inner in _PIECE.finditer(found[1]))
        return "" if blank else _PIECE.sub(piece, found[1])

    return _PIECE.sub(piece, str(template))


def _recall(shop_id: str, shelf: str) -> dict[str, str]:
    recent = select(KnownName.key, KnownName.name).filter_by(shop_id=shop_id, kind=shelf)
    with transaction() as db:
        return dict(db.execute(recent.where(KnownName.at > now() - NAME_LIFETIME)).all())


def _remember(shop_id: str, shelf: str, names: dict[str, str]) -> None:
    at, insert = now(), upsert(KnownName)
    newer = {"name": insert.excluded.name, "at": insert.excluded.at}
    rows = [{"shop_id": shop_id, "kind": shelf, "key": key, "name": name, "at": at} for key, name in names.items()]
    with transaction() as db:
        db.execute(delete(KnownName).filter_by(shop_id=shop_id, kind=shelf).where(KnownName.at <= at - NAME_LIFETIME))
        db.connection().execute(
            insert.on_conflict_do_update(index_elements=["shop_id", "kind", "key"], set_=newer), rows
        )
