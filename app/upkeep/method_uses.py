"""Which recipes, previews and reads of ours call each method. Their definitions are read as plain data."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from app.books.actions import actions_of
from app.books.sources import sources_for, sources_of
from app.books.tables import synced_behind
from app.catalog.calls import keys_at
from app.catalog.catalog import (
    METHOD_KEY,
    Catalog,
    service_file,
    shipped_catalog,
)
from app.catalog.method import Json, Method
from app.marketplaces import DEFAULT_SERVICE
from app.recipes.library import shipped_parts, shipped_sources

Kind = Literal["recipe", "preview", "undo", "books", "read", "token_check"]
Found = Iterator[tuple[str, "Use"]]


@dataclass(frozen=True)
class Use:
    kind: Kind
    name: str
    """Of a recipe or a source of the books; for the rest, the method whose preview, undo or reading it is."""
    words: frozenset[str] = field(default=frozenset(), compare=False)
    """Every word of its definition, so every field that it can name."""


def uses_by_method(service: str, saved_recipes: Iterable[Mapping[str, str]] = ()) -> dict[str, list[Use]]:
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
    found += [(key, Use("token_check", "")) for key in _keys_in(catalog.about.get("gateway"))]
    # A read may go through others, as a report goes through its status and its download.
    for method in catalog.methods.values():
        for key in _keys_in(_mechanics(method)):
            users = [use for used, use in found if used == method.key]
            found += [(key, use) for use in (Use("read", method.key), *users)]
    uses: dict[str, list[Use]] = defaultdict(list)
    for key, use in found:
        if key in catalog.methods and use not in uses[key]:
            uses[key].append(Use(use.kind, use.name, use.words | _words(_mechanics(catalog.methods[key]))))
    return dict(uses)


def _recipes(catalog: Catalog, recipes: Mapping[str, Json], library: Mapping[str, Json]) -> Found:
    for name, recipe in recipes.items():
        if not recipe.get("listed", True):
            continue
        steps = list(_steps(recipe.get("steps", []), library, (name,)))
        use = Use("recipe", name, _words(steps))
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
    yield from ((key, Use("preview", method.key, _words([rule, reads]))) for key in _keys_in(reads))
    ways_back = [rule.get("undo"), [each.key for each in called if each.effect == "write"]]
    yield from ((key, Use("undo", method.key, _words(rule))) for key in _keys_in(ways_back))


def _books(catalog: Catalog) -> Found:
    for source in sources_of(catalog.service).values():
        use = Use("books", source.name, _words(source.model_dump(mode="json")))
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
