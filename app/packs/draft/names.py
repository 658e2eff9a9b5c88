"""Naming the objects that edits are about."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from fnmatch import fnmatch
from functools import cache
from typing import Any, Literal, NamedTuple

from app.catalog.catalog import Json
from app.core.errors import ServiceError
from app.core.json_values import dig, listed
from app.core.language import Text
from app.marketplaces.adapter import Key
from app.packs.edits import Edit
from app.packs.lines import effect_of, is_reference
from app.packs.live_values import CachedName, LiveReader, name_cache_of
from app.packs.local_changes import LOCAL
from app.packs.preview.wording import sentence
from app.packs.rules import Thing, glossary
from app.packs.values import inert, missing_from
from app.store.scope import Scope
from app.tables.masking import mask_text
from app.tables.storage.registry import list_tables
from app.tables.storage.rows import iter_rows

_PART_CHARS = 70
_VALUE = re.compile(r"\{([^}]*)\}")


class _Mention(NamedTuple):
    kind: str
    path: str
    value: Any
    role: Literal["target", "old value", "new value"]


async def name_targets(reader: LiveReader, edits: list[Edit]) -> dict[int, Text]:
    """Set each edit's target, by id alone where names cannot be read. Returns those that name what does not exist."""
    mentions = [(edit, list(_mentions(edit))) for edit in edits if edit.service != LOCAL]
    wanted: dict[tuple[str, str], dict[str, Any]] = {}
    for edit, found in mentions:
        for mention in found:
            if not is_reference(mention.value):
                wanted.setdefault((edit.service, mention.kind), {})[str(mention.value)] = mention.value
    just_read = {(edit.service, edit.rule.before.lookup) for edit in edits if edit.rule.before}
    names, quotes = {}, {}
    for (service, kind), ids in wanted.items():
        fresh = (service, glossary(service).things[kind].lookup) in just_read
        names[service, kind] = await _names(reader, service, kind, ids, fresh=fresh)
        if names[service, kind]:
            quotes[service, kind] = await _quotes(reader, service, kind, ids, fresh=fresh)

    missing = {}
    for edit, found in mentions:
        words, parts = glossary(edit.service), []
        for kind, path, value, role in found:
            thing, names_of_kind = words.things[kind], names.get((edit.service, kind))
            name = (names_of_kind or {}).get(str(value))
            if role == "target":
                if kind == "attribute" and edit.category and (title := edit.category.attributes.get(str(value))):
                    name = _render(str(thing.named), value, {"name": title})
                parts.append(name or _render(str(thing.bare), words.label(path).words.get(str(value), value), {}))
                edit.quote = quotes.get((edit.service, kind), {}).get(str(value), edit.quote)
            elif name:
                edit.names[str(value)] = name
            vouched = role == "old value" or is_reference(value) or (role == "target" and edit.facts.get("exists"))
            if not name and names_of_kind is not None and thing.must_exist and not vouched:
                missing[edit.id] = Text(
                    f"в магазине нет {path} {inert(value, _PART_CHARS)}",
                    f"the shop has no {path} {inert(value, _PART_CHARS)}",
                )
        edit.target = " · ".join(parts) or edit.target or sentence(str(edit.method.title))
    return missing


async def read_categories(reader: LiveReader, edits: list[Edit]) -> None:
    """A new card cannot be checked without its category. A change to an old one is then shown by ids."""
    for edit in edits:
        is_new = edit.facts.get("exists") is False
        with nullcontext() if is_new else suppress(ServiceError):
            edit.category = await edit.hooks.category(reader.for_hooks(edit), edit.sent, edit.facts)


def _mentions(edit: Edit) -> Iterator[_Mention]:
    sent = edit.sent
    for kind, path in edit.rule.about.items():
        yield _Mention(kind, path, dig(sent, path), "target")
    labels = glossary(edit.service).labels
    if edit.rule.fields and not any(name in labels and labels[name].thing for name in edit.rule.fields):
        return
    for line in effect_of(edit, edit.facts).lines:
        if kind_of_values := line.label.thing:
            yield from (_Mention(kind_of_values, line.field, each, "old value") for each in listed(line.before))
            new = missing_from(line.after, line.before)
            yield from (_Mention(kind_of_values, line.field, each, "new value") for each in new)


async def _names(
    reader: LiveReader, service: str, kind: str, ids: dict[str, Any], *, fresh: bool
) -> dict[str, str] | None:
    """None where the names cannot be read, as opposed to none being found."""
    thing = glossary(service).things[kind]
    if thing.listed_by:
        return await asyncio.to_thread(_names_in_tables, reader.scope, thing)
    if not thing.lookup or not thing.named:
        return None
    name_cache = name_cache_of(reader.scope, service, kind)
    paths = None if fresh else _paths_of(thing)
    try:
        if (
            thing.remember
            and not fresh
            and not _is_searched(service, thing.lookup, len(ids))
            and (since := name_cache.stale_since())
        ):
            name_cache.remember(_cached_names(thing, await reader.changed(service, thing.lookup, since, paths)))
            name_cache.caught_up()
        names = name_cache.names() if thing.remember and not fresh else {}
        lacking = len(ids.keys() - names.keys())
        if thing.remember and paths and lacking and not _is_searched(service, thing.lookup, lacking):
            name_cache.remember(
                listed_lately := _cached_names(thing, await reader.recently_listed(service, thing.lookup, paths))
            )
            names |= {key: cached.name for key, cached in listed_lately.items()}
        unknown = [(value,) for key, value in ids.items() if key not in names]
        records = await reader.find(service, thing.lookup, unknown, paths)
    except ServiceError:
        return None
    found = _cached_names(thing, {key: record for key, record in records.items() if thing.remember or key[0] in ids})
    if thing.remember:
        name_cache.remember(found)
    return names | {key: cached.name for key, cached in found.items()}


async def _quotes(reader: LiveReader, service: str, kind: str, ids: dict[str, Any], *, fresh: bool) -> dict[str, str]:
    """From the records that the names came from, which the reader still has."""
    thing = glossary(service).things[kind]
    if not (thing.lookup and thing.quoted):
        return {}
    wanted = [(value,) for value in ids.values()]
    records = await reader.find(service, thing.lookup, wanted, None if fresh else _paths_of(thing))
    return {
        key: mask_text(_render(str(thing.quoted), key, record, longest=None)).strip()
        for (key,), record in records.items()
        if key in ids
    }


def _names_in_tables(scope: Scope, thing: Thing) -> dict[str, str]:
    paths = ["id", *_paths_of(thing)]
    return {
        str(row["id"]): _render(str(thing.named), row["id"], row)
        for table in list_tables(scope)
        if not (table.sql or table.pruned) and set(paths) <= set(table.columns)
        if any(fnmatch(source.path, thing.listed_by or "") for source in table.sources)
        for row in iter_rows(table, masked=False, columns=paths)
    }


def _is_searched(service: str, lookup: str, count: int) -> bool:
    """Whether so few are asked for one by one, which is quicker than any number of changes."""
    return any(count <= (way.up_to or 0) for way in glossary(service).lookups[lookup].ways)


def _cached_names(thing: Thing, records: dict[Key, Json]) -> dict[str, CachedName]:
    template = str(thing.named)
    return {
        key: CachedName(_render(template, key, record), {path: dig(record, path) for path in thing.keeps})
        for (key,), record in records.items()
    }


def _paths_of(thing: Thing) -> list[str]:
    templates = "".join(each.ru + each.en for each in (thing.named, thing.quoted) if each)
    return [path for path in dict.fromkeys([*_VALUE.findall(templates), *thing.keeps]) if path != "#"]


def _render(template: str, identifier: Any, record: Json, longest: int | None = _PART_CHARS) -> str:
    """`{path}` is a value of the record and `{#}` its id; a part in <> is left out if a value in it is blank."""
    result = ""
    for optional, part, values in _parsed(template):
        for path, after in values:
            value = identifier if path == "#" else dig(record, path)
            if optional and value in (None, "", "0"):
                break
            text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
            # Masked before it is cut, or half a phone number would later pass for no phone at all.
            part += inert(mask_text(text) if len(text) > _PART_CHARS else text, longest) + after
        else:
            result += part
    return result


@cache
def _parsed(template: str) -> list[tuple[bool, str, list[tuple[str, str]]]]:
    """Of each part: whether it is optional, its first words, and each path with the words after it."""
    parts = (_VALUE.split(part) for part in re.split("[<>]", template))
    return [
        (bool(place % 2), pieces[0], list(zip(pieces[1::2], pieces[2::2], strict=True)))
        for place, pieces in enumerate(parts)
    ]
