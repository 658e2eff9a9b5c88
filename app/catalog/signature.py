"""A schema written for a model to read: like TypeScript, in as few tokens as will do."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from app.catalog.fields import FieldNote
from app.catalog.method import Json
from app.catalog.spelling import shortened

_TYPES = {"integer": "int", "boolean": "bool"}
_FORMATS = {"date": "date", "date-time": "datetime", "uuid": "uuid", "binary": "name of a file attached to the chat"}
_BOUNDS = (("minimum", "maximum", ""), ("minLength", "maxLength", " chars"))
_PROSE_CHARS = 200
_WORTH_NAMING = 4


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
            text = shortened(schema.get("description", ""), _PROSE_CHARS)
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
