"""Make the index from a service's official OpenAPI documents.

The index holds facts only: hosts, paths, names, types, enums, bounds and limits. The documents' prose is their
publisher's and stays out, unless `with_prose` asks for a copy that lives on the user's own machine.
"""

import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

from app.catalog.limit_tables import parse_limits
from app.catalog.method import Json
from app.core import limits

VERBS = ("get", "post", "put", "patch", "delete")
_FACTS: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("type", "pattern"), str),
    **dict.fromkeys(("enum", "required"), list),
    **dict.fromkeys(("nullable", "uniqueItems"), bool),
    **dict.fromkeys(("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"), (int, float)),
    "default": object,
}
_FORMATS = {"date", "date-time", "binary", "byte", "base64", "uuid"}
_MONTHS = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря".split()  # noqa: SIM905
_ENDS_ON = re.compile(rf"будет (?:отключ|удал)[её]н\W+(\d\d?)\s({'|'.join(_MONTHS)})(?:\s(20\d\d))?", re.IGNORECASE)
_PAUSED = re.compile(r"\W*Метод\W+временно отключ[её]н")


class TooManyNodes(Exception):
    """References that, written out, pass `limits.SPECS_NODES`."""


def build_index(documents: Iterable[Json], *, with_prose: bool = False) -> Json:
    methods: Json = {}
    buckets: dict[tuple[str, str], str] = {}
    reader = _Reader(with_prose)
    for number, document in enumerate(documents, 1):
        reader.document = document
        for path, item in document["paths"].items():
            for verb in (verb for verb in item if verb in VERBS):
                key = f"{verb.upper()} {path}"
                facts = reader.method(item, item[verb])
                stated = parse_limits(item[verb].get("description", ""))
                # A shared bucket has no id in the documents, so it takes the key of its first method.
                bucket = buckets.setdefault((facts["host"], stated.shared_by), key) if stated.shared_by else key
                methods[key] = facts | {
                    "limits": stated.by_token,
                    "bucket": bucket,
                    "refusal_cost": stated.refusal_cost,
                    "document": number,
                }
    return {"methods": methods}


def dump_index(index: Json) -> str:
    """One method a line, so that a change to the API is a readable diff."""

    def compact(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)

    lines = ",\n".join(f"{compact(key)}:{compact(facts)}" for key, facts in index["methods"].items())
    others = "".join(f"{compact(name)}:{compact(value)}," for name, value in index.items() if name != "methods")
    return f'{{{others}"methods":{{\n{lines}\n}}}}\n'


def _deprecation(operation: Json) -> Json:
    """The day is announced in prose, usually with no year."""
    text = operation.get("description", "")
    if _PAUSED.match(text):
        return {"deprecated": {"paused": True}}
    # Without the mark, only a notice that opens the text is about the method and not about one of its fields.
    marked, found = operation.get("deprecated") is True, _ENDS_ON.search(text)
    if found and (marked or re.fullmatch(r"(?i)\W*(данный )?метод\s", text[: found.start()])):
        day = {"month": _MONTHS.index(found[2].lower()) + 1, "day": int(found[1])}
        return {"deprecated": day | ({"year": int(found[3])} if found[3] else {})}
    return {"deprecated": {}} if marked else {}


class _Reader:
    """Reads one document at a time. Schema names repeat between files, so references never leave their own."""

    def __init__(self, with_prose: bool) -> None:
        self.document: Json = {}
        self.with_prose, self.nodes = with_prose, 0

    def method(self, item: Json, operation: Json) -> Json:
        servers = operation.get("servers") or item.get("servers") or self.document["servers"]
        parameters = [self.resolve(each) for each in [*item.get("parameters", []), *operation.get("parameters", [])]]
        body = self.resolve(operation.get("requestBody", {}))
        read_only, token_types = operation.get("x-readonly-method"), operation.get("x-token-types")
        return {
            "host": urlsplit(servers[0]["url"]).netloc,
            "category": str(operation.get("x-category") or "") or None,
            "read_only": read_only if isinstance(read_only, bool) else None,
            "token_types": [str(each) for each in token_types] if token_types else None,
            "params": [self.parameter(each) for each in parameters],
            "body": self.content(body) | {"required": body.get("required", False)} if body.get("content") else None,
            "answers": {
                str(status): self.content(self.resolve(answer))
                for status, answer in operation["responses"].items()
                if str(status).startswith("2")
            },
            **_deprecation(operation),
            **self.prose(operation, "summary"),
            **self.prose(operation),
        }

    def parameter(self, parameter: Json) -> Json:
        return {
            "name": str(parameter["name"]),
            "in": parameter["in"],
            "required": parameter.get("required", False),
            "schema": self.schema(parameter.get("schema", {})) | self.prose(parameter),
            **{key: parameter[key] for key in ("style", "explode") if key in parameter},
        }

    def content(self, holder: Json) -> Json:
        media = next(iter(holder.get("content", {})), None)
        return {"media": media, "schema": self.schema(holder["content"][media].get("schema", {})) if media else {}}

    def schema(self, node: Json, inside: tuple[str, ...] = ()) -> Json:
        """A schema with references inlined, `allOf` merged, and `oneOf` as `anyOf`, since its branches overlap."""
        if "$ref" in node:
            if node["$ref"] in inside:
                return {}
            inside = (*inside, node["$ref"])
            node = self.resolve(node)
        schema: Json = {key: value for key, value in node.items() if isinstance(value, _FACTS.get(key, ()))}
        schema |= self.prose(node)
        self.nodes += 1 + len(str(schema)) // limits.SPECS_CHARS_A_NODE
        if self.nodes > limits.SPECS_NODES:
            raise TooManyNodes
        if node.get("x-nullable"):
            schema["nullable"] = True
        if node.get("format") in _FORMATS:
            schema["format"] = node["format"]
        if "properties" in node:
            schema["properties"] = {str(name): self.schema(each, inside) for name, each in node["properties"].items()}
        for key in ("items", "additionalProperties"):
            if isinstance(node.get(key), dict):
                schema[key] = self.schema(node[key], inside)
        if branches := node.get("oneOf") or node.get("anyOf"):
            schema["anyOf"] = [self.branch(each, node.get("discriminator", {}), inside) for each in branches]
        for part in (self.schema(each, inside) for each in node.get("allOf", [])):
            properties = schema.get("properties", {}) | part.get("properties", {})
            required = list(dict.fromkeys([*schema.get("required", []), *part.get("required", [])]))
            schema = part | schema | {k: v for k, v in (("properties", properties), ("required", required)) if v}
        return schema

    def branch(self, node: Json, discriminator: Json, inside: tuple[str, ...]) -> Json:
        """The value that selects a branch becomes an enum within it."""
        schema = self.schema(node, inside)
        if values := [value for value, ref in discriminator.get("mapping", {}).items() if ref == node.get("$ref")]:
            schema["properties"][discriminator["propertyName"]]["enum"] = values
        return schema

    def resolve(self, node: Json) -> Json:
        for _ in range(32):
            if "$ref" not in node:
                return node
            target = self.document
            for step in node["$ref"].removeprefix("#/").split("/"):
                target = target[step]
            node = target | {key: value for key, value in node.items() if key != "$ref"}
        raise ValueError(f"the reference {node['$ref']} leads back to itself")

    def prose(self, node: Json, key: str = "description") -> Json:
        if not self.with_prose or not isinstance(node.get(key), str):
            return {}
        without_limits = node[key].partition('<div class="description_limit">')[0]
        return {key: " ".join(re.sub(r"<[^<>]+>|\(/openapi/[^()]*\)", " ", without_limits).split())}
