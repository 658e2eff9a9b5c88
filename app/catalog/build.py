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

Json = dict[str, Any]

VERBS = ("get", "post", "put", "patch", "delete")
_FACTS = {
    *("type", "enum", "default", "nullable", "required", "uniqueItems", "pattern"),
    *("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"),
}
_FORMATS = {"date", "date-time", "binary", "byte", "base64", "uuid"}


def build_index(documents: Iterable[Json], *, with_prose: bool = False) -> Json:
    methods: Json = {}
    buckets: dict[tuple[str, str], str] = {}
    for document in documents:
        reader = _Reader(document, with_prose)
        for path, item in document["paths"].items():
            for verb in (verb for verb in item if verb in VERBS):
                key = f"{verb.upper()} {path}"
                facts = reader.method(item, item[verb])
                limits = parse_limits(item[verb].get("description", ""))
                # A shared bucket has no id in the documents, so it takes the key of its first method.
                bucket = buckets.setdefault((facts["host"], limits.shared_by), key) if limits.shared_by else key
                methods[key] = facts | {
                    "limits": limits.by_token,
                    "bucket": bucket,
                    "refusal_cost": limits.refusal_cost,
                }
    return {"methods": methods}


def dump_index(index: Json) -> str:
    """One method a line, so that a change to the API is a readable diff."""

    def compact(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=str)

    lines = ",\n".join(f"{compact(key)}:{compact(facts)}" for key, facts in index["methods"].items())
    return f'{{"methods":{{\n{lines}\n}}}}\n'


class _Reader:
    """Reads one document. Schema names repeat between files, so references never leave their own."""

    def __init__(self, document: Json, with_prose: bool) -> None:
        self.document, self.with_prose = document, with_prose

    def method(self, item: Json, operation: Json) -> Json:
        servers = operation.get("servers") or item.get("servers") or self.document["servers"]
        parameters = [self.resolve(each) for each in [*item.get("parameters", []), *operation.get("parameters", [])]]
        body = self.resolve(operation.get("requestBody", {}))
        return {
            "host": urlsplit(servers[0]["url"]).netloc,
            "category": operation.get("x-category"),
            "read_only": operation.get("x-readonly-method") is True,
            "token_types": operation.get("x-token-types"),
            "params": [self.parameter(each) for each in parameters],
            "body": self.content(body) | {"required": body.get("required", False)} if body.get("content") else None,
            "answers": {
                str(status): self.content(self.resolve(answer))
                for status, answer in operation.get("responses", {}).items()
                if str(status).startswith("2")
            },
            **self.prose(operation, "summary"),
            **self.prose(operation),
        }

    def parameter(self, parameter: Json) -> Json:
        return {
            "name": parameter["name"],
            "in": parameter["in"],
            "required": parameter.get("required", False),
            "schema": self.schema(parameter.get("schema", {})) | self.prose(parameter),
            **{key: parameter[key] for key in ("style", "explode") if key in parameter},
        }

    def content(self, holder: Json) -> Json:
        media, content = next(iter(holder.get("content", {}).items()), (None, {}))
        return {"media": media, "schema": self.schema(content.get("schema", {}))}

    def schema(self, node: Json, inside: tuple[str, ...] = ()) -> Json:
        """A schema with references inlined, `allOf` merged, and `oneOf` as `anyOf`, since its branches overlap."""
        if "$ref" in node:
            if node["$ref"] in inside:
                return {}
            inside = (*inside, node["$ref"])
            node = self.resolve(node)
        schema = {key: value for key, value in node.items() if key in _FACTS} | self.prose(node)
        if node.get("x-nullable"):
            schema["nullable"] = True
        if node.get("format") in _FORMATS:
            schema["format"] = node["format"]
        if "properties" in node:
            schema["properties"] = {name: self.schema(each, inside) for name, each in node["properties"].items()}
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
