"""What the help tool tells the model: the methods that fit some words, or one method in full.

The overlay's `read` and `write` sections belong to the parts above the catalog, so they are read here as plain data.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from app.catalog.calls import find_method, keys_at, own_path
from app.catalog.catalog import Catalog, Json, Method, deprecation, removed_methods, switched_off
from app.catalog.fields import FieldNote, field_notes, request_notes, request_schema, schema_at, walk
from app.catalog.search import search
from app.catalog.words import quotable
from app.core.errors import InvalidInput

_NAMED = re.compile(r"(?:\b(GET|POST|PUT|PATCH|DELETE)\s+|^\s*)(?:https?://[^/\s]+)?(/[^\s?,;`'\"]+)", re.IGNORECASE)
_NAMED_AT_ONCE = 6
_PROSE_CHARS = 2_500
_SLOW_S = 5
_TYPES = {"integer": "int", "boolean": "bool"}
_FORMATS = {"date": "date", "date-time": "datetime", "uuid": "uuid", "binary": "name of a file attached to the chat"}
_BOUNDS = (("minimum", "maximum", ""), ("minLength", "maxLength", " chars"))
_FIELD_PROSE_CHARS = 200
_WORTH_NAMING = 4


def help_for(catalog: Catalog, query: str) -> str:
    if named := _NAMED.findall(query):
        pages = (_page(catalog, verb.upper(), own_path(catalog, path)) for verb, path in named[:_NAMED_AT_ONCE])
        rest = [f"Only the first {_NAMED_AT_ONCE} are shown."] if len(named) > _NAMED_AT_ONCE else []
        return "\n\n".join([*pages, *rest])
    hits = sorted(search(catalog, query), key=lambda method: switched_off(method) is not None)
    lines = [describe(catalog, hits[0]), "", *map(_heading, hits[1:])] if hits else []
    lines += _removed_mentions(catalog, query)
    return "\n".join(lines).strip() or "No method matches. Try other words, Russian or English, or `METHOD /path`."


def describe(catalog: Catalog, method: Method, *, with_prose: bool = False) -> str:
    if switched_off(method):
        return _heading(method)
    read = method.overlay["read"] if method.effect == "read" else {}
    lines = [_heading(method)]
    if ending := deprecation(method):
        lines.append(f"warning: {ending.en}")
    if note := " ".join(filter(None, (method.overlay.get("note"), read.get("hint")))):
        lines.append(f"note: {note}")
    lines += _request(method, read, with_prose)
    if method.effect == "read":
        lines += [*_reading(read), *_rows(catalog, method, with_prose)]
    else:
        lines += _writing(method)
    lines += _access(method)
    if prose := method.facts.get("description") or method.facts.get("summary"):
        lines.append(f"official text: {quotable(prose, _PROSE_CHARS if with_prose else _PROSE_CHARS // 5)}")
    return "\n".join(lines)


def _page(catalog: Catalog, verb: str, path: str) -> str:
    try:
        keys = [] if verb else keys_at(catalog.methods, path)
        methods = [catalog.methods[key] for key in keys] or [find_method(catalog, verb or "GET", path)]
    except InvalidInput as error:
        return f"Not available: {error.en}"
    return "\n\n".join(describe(catalog, method, with_prose=True) for method in methods)


def _heading(method: Method) -> str:
    if retirement := switched_off(method):
        return retirement.en
    title = method.title.en if "title" in method.overlay else method.facts.get("summary", "")
    return f"{method.key} — {method.effect}: {title}".rstrip(": ")


def _removed_mentions(catalog: Catalog, query: str) -> list[str]:
    """A model may ask for a removed method by its last word alone, such as `reportDetailByPeriod`."""
    words = {word.lower() for word in re.findall(r"[A-Za-z][\w-]+", query) if re.search("-|[a-z][A-Z]", word)}
    if not words:
        return []
    words -= {key.rpartition("/")[2].lower() for key in catalog.methods}
    removed = removed_methods(catalog)
    return [f"Not available: {text.en}" for key, text in removed.items() if key.rpartition("/")[2].lower() in words]


def _request(method: Method, read: Json, with_prose: bool) -> Iterator[str]:
    paging, period, ids = (read.get(name, {}) for name in ("paging", "period", "ids"))
    filled = {
        paging.get("size"),
        paging.get("offset"),
        paging.get("page"),
        *read.get("bound", ()),
        *paging.get("cursor", ()),
        read.get("report", {}).get("new_id"),
    }
    optional = {
        read.get("parts", {}).get("field"),
        ids.get("all") and ids["field"],
        *((period["start"], period.get("end")) if period.keys() & {"default_days", "default_days_ahead"} else ()),
    }
    schema, write = request_schema(method), method.overlay.get("write", {})
    merged = write.get("whole") is not None
    if merged:
        fields = (path for path, _ in walk(schema) if path.count(".") == 1 and path.startswith("body."))
        optional |= {path for path in fields if _name(path) not in write.get("about", {}).values()}
    signature = Signature(
        request_notes(method),
        with_prose,
        hidden=set(filter(None, filled)) - {period.get("start")},
        optional=set(filter(None, optional)),
        defaults=read.get("defaults", {}),
        uncapped={ids["field"]} if ids else _split_lists(write),
        periods={period.get("start"), period.get("end")},
        merged=merged,
    )
    for part, each in schema["properties"].items():
        if written := signature.request(each, part):
            yield f"{part}: {written}"


def _split_lists(write: Json) -> set[str]:
    if not write.get("rows") or write.get("together"):
        return set()
    return set(_row_lists(write))


def _row_lists(write: Json) -> list[str]:
    """`bids[].nm_bids[]` is the places `body.bids` and `body.bids.nm_bids`."""
    steps = write.get("rows", "").split("[]")[:-1]
    return [f"body.{''.join(steps[: depth + 1]).strip('.')}".rstrip(".") for depth in range(len(steps))]


def _reading(read: Json) -> Iterator[str]:
    period, done = read.get("period", {}), []
    if "paging" in read:
        done.append("reads every page")
    if "report" in read:
        done.append("orders the report, waits and downloads it")
    if "max_days" in period and period["max_days"] != period.get("reach_days"):
        done.append(f"splits a period over {period['max_days']} days")
    if "default_days" in period:
        done.append(f"reads the last {period['default_days']} days if no period is given")
    if "ids" in read:
        done.append(f"splits {_name(read['ids']['field'])} by {read['ids']['max']}")
    if "parts" in read:
        done.append(f"reads both parts if {_name(read['parts']['field'])} is left out (in turn, so in no one order)")
    if "file" in read:
        done.append("saves the files for the owner")
    if done:
        yield f"code: {'; '.join(done)}"
    reaches = {"reach_days": "the last {} days", "reach_months": "the last {} months", "earliest": "from {}"}
    yield from (f"data: only {words.format(period[name])}" for name, words in reaches.items() if name in period)


def _rows(catalog: Catalog, method: Method, with_prose: bool) -> Iterator[str]:
    download = method.overlay["read"].get("report", {}).get("download")
    source = catalog.methods.get(download, method)
    read = source.overlay["read"]
    if "csv" in read:
        if source is not method:
            yield f"rows: the report's CSV; its columns are in the help on {source.key}"
        return
    schema = schema_at(source.answer_schema, read.get("rows", ""))
    hidden = {read.get("file", {}).get("content", "")}
    signature = Signature(field_notes(source, read.get("rows", "")), with_prose, hidden=hidden)
    if row := signature.answer(schema.get("items", schema)):
        yield f"row: {row}"
    elif schema and "file" not in read:
        yield "row: not published" if schema.get("items") == {} else "row: {value}"


def _writing(method: Method) -> Iterator[str]:
    write, done = method.overlay.get("write"), ["joins the pack and is sent only after the owner's yes"]
    if write is None:
        done.append("its effect is unknown, so it counts as a write")
        write = {}
    if write.get("whole") is not None:
        lists = ", ".join(f"{name} by {' or '.join(keys)}" for name, keys in write["whole"].get("lists", {}).items())
        done.append(
            "give only the id and the fields to change, and code merges them into a fresh read"
            + (f" ({lists})" if lists else "")
        )
    if _split_lists(write):
        done.append("any number of rows, split by code")
    if write.get("merge"):
        done.append("a later write to the same object updates the earlier one")
    if write.get("gives") is not None and not write.get("harmless"):
        done.append('a later write can name what this one creates as "@lineN"')
    yield f"code: {'; '.join(done)}"
    if columns := _row_columns(method, write):
        yield f"rows_sql: one row a change; columns {', '.join(columns)}"


def _row_columns(method: Method, write: Json) -> list[str]:
    """The fields of each list that leads to a row; for a write of one object, its own."""
    schema = request_schema(method)
    places = _row_lists(write)
    columns: list[str] = []
    for place in places or ["path", "query", "body"]:
        node = schema_at(schema, place)
        fields = node.get("items", node).get("properties", {})
        columns += [name for name in fields if f"{place}.{name}" not in places]
    return [*columns, write["item"]] if write.get("item") else columns


def _access(method: Method) -> Iterator[str]:
    # The first row is the usual kind of key or plan.
    usual, limit = next(iter(method.facts["limits"].items()), ("", None))
    if limit and (seconds := limit["period_s"] / limit["calls"]) >= _SLOW_S:
        yield f"rate: one request per {seconds:g} s" + (f" after a burst of {limit['burst']}" * (limit["burst"] > 1))
    if (kinds := method.facts["token_types"]) and usual not in kinds:
        yield f"token: only of type {' or '.join(kinds)}; a {usual} one is refused"


def _name(place: str) -> str:
    return place.rpartition(".")[2]


@dataclass
class Signature:
    """Writes one request or one answer. A note that repeats is given the first time only."""

    notes: Mapping[str, FieldNote]
    with_prose: bool = False
    hidden: Collection[str] = ()
    optional: Collection[str] = ()
    defaults: Mapping[str, object] = field(default_factory=dict)
    uncapped: Collection[str] = ()
    """Lists that code splits, so that their limit is of no concern."""
    periods: Collection[str] = ()
    """Places where code takes an ISO date or time, whatever the method wants."""
    merged: bool = False
    """A field left out keeps its present value, and so has no default."""
    _said: set[tuple[str, str]] = field(default_factory=set)
    _shapes: dict[str, str] = field(default_factory=dict)

    def request(self, schema: Json, path: str) -> str:
        """Nothing, if every field in it is hidden."""
        if path in self.periods and schema.get("format") != "date":
            return "date|datetime"
        if "anyOf" in schema:
            return " | ".join(self.request(each, path) for each in schema["anyOf"])
        if "items" in schema:
            item = self.request(schema["items"], path)
            cap = "" if path in self.uncapped or "maxItems" not in schema else f"≤{schema['maxItems']}"
            return f"({item})[{cap}]" if "enum" in schema["items"] or "anyOf" in schema["items"] else f"{item}[{cap}]"
        if "properties" not in schema:
            return _scalar(schema)
        members = []
        for name, each in schema["properties"].items():
            below = f"{path}.{name}"
            if below not in self.hidden and (written := self.request(each, below)):
                needed = name in schema.get("required", ()) and below not in {*self.optional, *self.defaults}
                default = self.defaults.get(below, None if needed or self.merged else each.get("default"))
                suffix = "" if default is None else f" = {_literal(default)}"
                members.append(f"{name}{'' if needed else '?'}: {written}{suffix}{self._comment(each, below)}")
        if not schema["properties"] and "additionalProperties" in schema:
            members.append(f"[name]: {self.request(schema['additionalProperties'], f'{path}.*')}")
        return f"{{{', '.join(members)}}}" if members else ""

    def answer(self, schema: Json, path: str = "") -> str:
        """Names without types, which the table shows anyway."""
        if "anyOf" in schema:
            return " | ".join(dict.fromkeys(self.answer(each, path) for each in schema["anyOf"]))
        if "items" in schema:
            return f"{self.answer(schema['items'], path)}[]"
        if "properties" not in schema:
            explained = self.notes.get(path, FieldNote()).meaning
            return _scalar(schema) if len(schema.get("enum", ())) > 1 and not explained else ""
        shape = json.dumps(schema["properties"])
        if len(schema["properties"]) >= _WORTH_NAMING and self._shapes.setdefault(shape, path) != path:
            return f"like {self._shapes[shape]}"
        members = []
        for name, each in schema["properties"].items():
            below = f"{path}.{name}" if path else name
            if below not in self.hidden:
                written = self.answer(each, below)
                colon = ": " if written.strip("[]") else ""
                members.append(f"{name}{colon}{written}{self._comment(each, below)}")
        return f"{{{', '.join(members)}}}"

    def _comment(self, schema: Json, path: str) -> str:
        note = self.notes.get(path, FieldNote())
        text = "; ".join(filter(None, ("masked" if note.personal else "", note.text)))
        if not text and self.with_prose:
            text = quotable(schema.get("description", ""), _FIELD_PROSE_CHARS)
        said = (path.rpartition(".")[2], text)
        if not text or said in self._said:
            return ""
        self._said.add(said)
        return f" /*{text}*/"


def _scalar(schema: Json) -> str:
    if "enum" in schema:
        return "|".join(map(_literal, schema["enum"]))
    kind = schema.get("type", "any")
    written = _FORMATS.get(schema.get("format", ""), _TYPES.get(kind, str(kind)))
    for low, high, unit in _BOUNDS:
        # OpenAPI's numeric bounds mean nothing on a string.
        if (low in schema or high in schema) and (kind == "string") == bool(unit):
            written += f"({schema.get(low, '')}..{schema.get(high, '')}{unit})"
    return written


def _literal(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
