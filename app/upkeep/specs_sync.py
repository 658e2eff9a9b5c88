"""Bring the index in line with newer official documents, without trusting them with a token or a yes."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml
from pydantic_core import from_json

from app.books.actions import actions_of
from app.books.sources import sources_for, sources_of
from app.books.tables import synced_behind
from app.catalog.calls import keys_at
from app.catalog.catalog import (
    METHOD_KEY,
    Catalog,
    Json,
    Method,
    became_write,
    deprecations,
    index_digest,
    index_path,
    load_catalog,
    service_file,
    shipped_catalog,
    synced_path,
)
from app.catalog.fields import request_schema, walk
from app.catalog.openapi import TooManyNodes, build_index, dump_index, read_documents, too_large, unfit
from app.catalog.words import quotable
from app.core.encryption import write_private
from app.core.errors import InvalidInput
from app.core.language import Text
from app.marketplaces import DEFAULT_SERVICE
from app.marketplaces.registry import adapter_for
from app.recipes.library import shipped_parts, shipped_sources

# Which recipes, previews and reads of ours call each method. Their definitions are read as plain data.

Kind = Literal["recipe", "preview", "undo", "books", "read", "token_check"]
Found = Iterator[tuple[str, "MethodUse"]]


@dataclass(frozen=True)
class MethodUse:
    kind: Kind
    name: str
    """Of a recipe or a source of the books; for the rest, the method whose preview, undo or reading it is."""
    words: frozenset[str] = field(default=frozenset(), compare=False)
    """Every word of its definition, so every field that it can name."""


def uses_by_method(service: str, saved_recipes: Iterable[Mapping[str, str]] = ()) -> dict[str, list[MethodUse]]:
    """`saved_recipes` holds each shop's own, as YAML by name."""
    catalog = shipped_catalog(service)
    shipped = {name: _loaded(source) for name, source in shipped_sources().items()}
    found = list(_recipes(catalog, shipped, shipped))
    for sources in saved_recipes:
        own = {name: _loaded(source) for name, source in sources.items() if name not in shipped}
        found += _recipes(catalog, own, shipped | own)
    for method in catalog.methods.values():
        found += _pack(catalog, method)
    found += _books(catalog)
    found += [(key, MethodUse("token_check", "")) for key in _keys_in(catalog.about.get("gateway"))]
    # A read may go through others, as a report goes through its status and its download.
    for method in catalog.methods.values():
        for key in _keys_in(_mechanics(method)):
            users = [use for used, use in found if used == method.key]
            found += [(key, use) for use in (MethodUse("read", method.key), *users)]
    uses: dict[str, list[MethodUse]] = defaultdict(list)
    for key, use in found:
        if key in catalog.methods and use not in uses[key]:
            uses[key].append(MethodUse(use.kind, use.name, use.words | _words(_mechanics(catalog.methods[key]))))
    return dict(uses)


def _recipes(catalog: Catalog, recipes: Mapping[str, Json], library: Mapping[str, Json]) -> Found:
    for name, recipe in recipes.items():
        if not recipe.get("listed", True):
            continue
        steps = list(_steps(recipe.get("steps", []), library, (name,)))
        use = MethodUse("recipe", name, _words(steps))
        for line in (line for step in steps for line in _requests(catalog.service, step)):
            verb, path = line.split(maxsplit=1)
            for key in keys_at(catalog.methods, path):
                if key.startswith(f"{verb.upper()} "):
                    yield key, use
                    yield from ((read, use) for read, by in _pack(catalog, catalog.methods[key]) if by.kind != "undo")


def _requests(service: str, step: Json) -> list[str]:
    if "change" in step:
        return [each.write for each in actions_of(service).writes(step["change"])]
    if "books" in step:
        sources = sources_for(service, synced_behind(step["books"]))
        return [read.call for source in sources for route in source.routes for read in route.reads.values()]
    line = step.get("call") or step.get("write") or step.get("sent")
    return [line] if line and step.get("service", DEFAULT_SERVICE) == service else []


def _steps(steps: list[Json], library: Mapping[str, Json], within: tuple[str, ...]) -> Iterator[Json]:
    for step in steps:
        yield step
        yield from _steps(step.get("then", []), library, within)
        parts = [name for (_, part), name in shipped_parts().items() if part == step.get("part")]
        for used in (step.get("use", ""), *parts):
            if used in library and used not in within:
                yield from _steps(library[used].get("steps", []), library, (*within, used))


def _pack(catalog: Catalog, method: Method) -> Found:
    rule, glossary = method.overlay.get("write", {}), service_file(catalog.service, "packs.yaml")
    of_hooks = rule.get("hooks_use", [])
    names = [rule.get("before", {}).get("lookup"), *of_hooks]
    names += [glossary["things"][thing].get("lookup") for thing in rule.get("about", {})]
    called = [catalog.methods[key] for key in _keys_in(of_hooks) if key in catalog.methods]
    reads = [glossary["lookups"][name] for name in names if name in glossary["lookups"]] if rule else []
    reads += [each.key for each in called if each.effect == "read"]
    yield from ((key, MethodUse("preview", method.key, _words([rule, reads]))) for key in _keys_in(reads))
    ways_back = [rule.get("undo"), [each.key for each in called if each.effect == "write"]]
    yield from ((key, MethodUse("undo", method.key, _words(rule))) for key in _keys_in(ways_back))


def _books(catalog: Catalog) -> Found:
    for source in sources_of(catalog.service).values():
        use = MethodUse("books", source.name, _words(source.model_dump(mode="json")))
        for read in (read for route in source.routes for read in route.reads.values()):
            verb, _, path = read.call.partition(" ")
            yield from ((key, use) for key in keys_at(catalog.methods, path) if key.startswith(f"{verb} "))


def _mechanics(method: Method) -> Json:
    return {name: value for name, value in method.overlay.get("read", {}).items() if name not in ("hint", "note")}


def _loaded(source: str) -> Any:
    return yaml.load(source, Loader=yaml.CSafeLoader)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts(each)
    elif value is not None:
        yield str(value)


def _keys_in(value: Any) -> list[str]:
    return [text for text in _texts(value) if METHOD_KEY.fullmatch(text)]


def _words(value: Any) -> frozenset[str]:
    return frozenset(word for text in _texts(value) for word in re.findall(r"\w+", text.lower()))


# Syncing.

_KEY = re.compile(r"[A-Z]+ (/([\w-][\w.-]*|\{[A-Za-z_]\w*\}))+", re.ASCII)


@dataclass
class Changes:
    added: list[str] = field(default_factory=list)
    changed: dict[str, list[str]] = field(default_factory=dict)
    """What differs in each method: `+body.x` is a new field, `-` a lost one, `~` an altered one."""
    removed: list[str] = field(default_factory=list)
    ignored: dict[str, Text] = field(default_factory=dict)
    untouched: int = 0
    """Methods of the documents that were not among those given."""
    look_older: bool = False
    deprecated: dict[str, Text] = field(default_factory=dict)
    kept: dict[str, list[str]] = field(default_factory=dict)
    """Methods that stay as shipped because we call them, with the places of the request that no longer fit, if any."""
    lost_fields: dict[str, list[str]] = field(default_factory=dict)
    """Fields that we name and that have left the answer."""
    became_writes: list[str] = field(default_factory=list)
    """Reads of ours that the documents now call writes, which nothing sends without a yes."""
    uses: dict[str, list[MethodUse]] = field(default_factory=dict)


def sync(service: str, source: str, saved_recipes: Iterable[Mapping[str, str]] = ()) -> Changes:
    shipped = shipped_catalog(service)
    if not source:
        raise InvalidInput(
            f"{shipped.about['title']} не публикует описание API. Укажите файл OpenAPI или его адрес.",
            f"{shipped.about['title']} publishes no API document. Give an OpenAPI file or its address.",
        )
    fresh = _index_of(service, read_documents(source, shipped.about), with_prose=True)
    changes = Changes()
    methods = dict(_admitted(fresh, shipped.methods, changes))
    if not methods:
        raise InvalidInput(
            f"В этих файлах нет методов {shipped.about['title']}. Справочник не изменён.",
            f"These files hold no method of {shipped.about['title']}. The index is unchanged.",
        )
    # A file that is missing from the folder is no sign that its methods are gone.
    covered = {method.facts.get("document") for key, method in shipped.methods.items() if key in fresh}
    kept = {key: each.facts for key, each in shipped.methods.items() if each.facts.get("document") not in covered}
    methods |= kept
    changes.untouched = len(kept)
    changes.look_older = not methods.keys().isdisjoint(service_file(service, "retired.yaml").get("removed", {}))
    before = {
        key: each.facts for key, each in load_catalog(service).methods.items() if "undocumented" not in each.facts
    }
    _compare(before, methods, changes)
    changes.uses = uses_by_method(service, saved_recipes)
    for key, uses in changes.uses.items():
        _keep_what_we_use(shipped.methods[key], uses, methods, changes)
    synced_path(service).parent.mkdir(parents=True, exist_ok=True)
    write_private(synced_path(service), dump_index({"over": index_digest(service), "methods": methods}))
    changes.deprecated = deprecations(load_catalog(service))
    synced = load_catalog(service).methods
    changes.became_writes = [key for key in changes.uses if key in synced and became_write(synced[key])]
    return changes


def reset(service: str) -> None:
    synced_path(shipped_catalog(service).service).unlink(missing_ok=True)


def rebuild(service: str, source: str) -> Changes:
    """For developers: regenerate the index that ships. It trusts the documents, so review the diff."""
    changes, path = Changes(), index_path(adapter_for(service).service)
    methods = _index_of(service, read_documents(source, service_file(service, "service.yaml")), with_prose=False)
    _compare(from_json(path.read_bytes())["methods"] if path.exists() else {}, methods, changes)
    index_path(service).write_text(dump_index({"methods": methods}), encoding="utf-8", newline="\n")
    return changes


def _index_of(service: str, documents: dict[str, Json], *, with_prose: bool) -> Json:
    name = ""

    def checked() -> Iterator[Json]:
        nonlocal name
        for name, document in documents.items():  # noqa: B007
            _follow_references(document, document)
            yield document

    try:
        methods: Json = build_index(checked(), adapter_for(service).dialect, with_prose=with_prose)["methods"]
    except (TooManyNodes, RecursionError):
        raise too_large(name) from None
    except (LookupError, TypeError, AttributeError, ValueError):
        raise unfit(name, "он оборван или повреждён", "it is cut short or damaged") from None
    return methods


def _follow_references(node: Any, document: Json) -> None:
    """A download that broke off is often valid YAML, but it lacks the definitions that come last."""
    if isinstance(node, dict) and isinstance(node.get("$ref"), str):
        target = document
        for step in node["$ref"].removeprefix("#/").split("/"):
            target = target[step]
    for each in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        _follow_references(each, document)


def _admitted(fresh: Json, shipped: dict[str, Method], changes: Changes) -> Iterator[tuple[str, Json]]:
    hosts = {method.facts["host"] for method in shipped.values()}
    headers = {name for method in shipped.values() for name in method.params("header")}
    for key, facts in fresh.items():
        host, old = quotable(facts["host"]), shipped.get(key)
        if not _KEY.fullmatch(key):
            changes.ignored[quotable(key)] = Text("недопустимый путь", "not a valid path")
            continue
        if old is None and facts["host"] not in hosts:
            changes.ignored[key] = Text(f"незнакомый сервер {host}", f"unknown host {host}")
            continue
        # A header such as Host or a method override could redirect a request that looks harmless.
        params = [each for each in facts["params"] if each["in"] != "header" or each["name"] in headers]
        if old is None:
            yield key, facts | {"params": params, "read_only": False}
            continue
        if facts["host"] != old.facts["host"]:
            changes.ignored[key] = Text(f"перенос на сервер {host}", f"a move to the host {host}")
        elif facts["read_only"] and not old.facts["read_only"]:
            changes.ignored[key] = Text("изменение названо чтением", "a write that is now called a read")
        ours = {name: old.facts.get(name) for name in ("host", "bucket", "document")}
        unstated = {name: old.facts[name] for name in ("limits", "category") if not facts[name]}
        read_only = old.facts["read_only"] and facts["read_only"] is not False
        yield key, facts | ours | unstated | {"params": params, "read_only": read_only}


def _keep_what_we_use(old: Method, uses: list[MethodUse], methods: Json, changes: Changes) -> None:
    """The documents may be older or newer than the live API, so only the service's own refusal stops our calls."""
    if old.key not in methods:
        if any(use.kind != "undo" for use in uses):
            methods[old.key], changes.kept[old.key] = old.facts | {"undocumented": True}, []
        return
    new = Method(old.service, old.key, methods[old.key], old.overlay)
    if unfit_places := sorted({place for use in uses for place in _unfit_places(old, new, use.words)}):
        methods[old.key] = new.facts | {"params": old.facts["params"], "body": old.facts["body"]}
        changes.kept[old.key] = unfit_places
    named, left = {word for use in uses for word in use.words}, dict(walk(new.answer_schema))
    gone = (path.rpartition(".") for path, _ in walk(old.answer_schema) if path not in left)
    lost = {name for holder, _, name in gone if not holder or holder in left}
    if lost_and_named := sorted(name for name in lost if name.lower() in named):
        changes.lost_fields[old.key] = lost_and_named


def _unfit_places(old: Method, new: Method, words: frozenset[str]) -> Iterator[str]:
    """Where a request that is made of these words fitted before, and may not now."""
    before, after = dict(walk(request_schema(old))), dict(walk(request_schema(new)))
    if ("body" in before) != ("body" in after):
        yield "body"
    for place, node in before.items():
        now = after.get(place)
        is_named = "." in place and place.rpartition(".")[2].lower() in words
        if is_named and (now is None or _narrowed(node, now, words)):
            yield place
        if now is not None:
            required = set(now.get("items", now).get("required", [])) - set(node.get("items", node).get("required", []))
            yield from (f"{place}.{name}" for name in required if name.lower() not in words)


def _narrowed(old: Json, new: Json, words: frozenset[str]) -> bool:
    dropped = [each for each in old.get("enum", []) if "enum" in new and each not in new["enum"]]
    smaller = any(new.get(bound, math.inf) < old.get(bound, math.inf) for bound in ("maximum", "maxItems"))
    return old.get("type") != new.get("type") or smaller or any(str(each).lower() in words for each in dropped)


def _compare(before: Json, after: Json, changes: Changes) -> None:
    changes.added = [key for key in after if key not in before]
    changes.removed = [key for key in before if key not in after]
    for key in (key for key in after if key in before):
        old, new = _outline(before[key]), _outline(after[key])
        differences = [
            *(f"+{name}" for name in new if name not in old),
            *(f"-{name}" for name in old if name not in new),
            *(f"~{name}" for name in new if name in old and old[name] != new[name]),
        ]
        if differences:
            changes.changed[key] = differences


def _outline(facts: Json) -> Json:
    """Everything about a method that matters to a caller, flat and without prose."""
    outline: Json = {name: facts[name] or None for name in ("host", "read_only", "token_types", "limits")}
    parts = {
        f"{each['in']}.{each['name']}": each["schema"] | {"required": each["required"]} for each in facts["params"]
    }
    parts |= {"body": facts["body"]["schema"]} if facts["body"] else {}
    parts["answer"] = next((answer["schema"] for answer in facts["answers"].values() if answer["schema"]), {})
    for path, node in walk({"properties": parts}):
        outline.setdefault(path, []).append(_own_facts(node))
    return outline


def _own_facts(node: Json) -> Json:
    own = {name: value for name, value in node.items() if name not in ("description", "properties", "anyOf")}
    return own | {name: _own_facts(own[name]) for name in ("items", "additionalProperties") if name in own}
