"""Make the index from a service's official OpenAPI documents.

The index holds facts only: hosts, paths, names, types, enums, bounds and limits. The documents' prose is their
publisher's and stays out, unless `with_prose` asks for a copy that lives on the user's own machine.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx
import yaml

from app.catalog.catalog import Json
from app.catalog.words import quotable
from app.core import limits
from app.core.errors import InvalidInput, NotFound, ServiceError, TooLarge

VERBS = ("get", "post", "put", "patch", "delete")
_FACTS: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("type", "pattern"), str),
    **dict.fromkeys(("enum", "required"), list),
    **dict.fromkeys(("nullable", "uniqueItems"), bool),
    **dict.fromkeys(("minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems"), (int, float)),
    "default": object,
}
_FORMATS = {"date", "date-time", "binary", "byte", "base64", "uuid"}


@dataclass(frozen=True)
class StatedLimits:
    by_kind: dict[str, Json] = field(default_factory=dict)
    """`calls`, `period_s` and `burst` for each kind of key or plan. With `counts`, such as `body.offers`, a call
    weighs as much as that list has items."""
    shared_by: str = ""
    """The words that name a group of methods with one bucket, or nothing."""
    refusal_cost: int = 1
    """How many calls a 4XX answer counts as."""


@dataclass(frozen=True)
class Dialect:
    """How a vendor's documents state what OpenAPI has no field for. What they leave unsaid is unknown: a write."""

    reviewed_reads: Collection[str] = ()
    """The keys of the methods that change nothing, for documents that mark none."""
    sign_in_headers: Collection[str] = ()
    """Declared as parameters, but filled in by code and hidden from the model."""
    bound_ids: Collection[str] = ()
    """Path ids that are fixed for a cabinet. A caller may leave their placeholders for code to fill."""

    def read_only(self, key: str, operation: Json) -> bool | None:
        return True if key in self.reviewed_reads else None

    def category(self, operation: Json) -> str | None:
        """The group of methods that one right opens. `money_categories` and `open_amounts` name these."""
        return None

    def token_types(self, operation: Json) -> list[str] | None:
        """The kinds of key that may call the method, if not all."""
        return None

    def own_facts(self, operation: Json) -> Json:
        """More facts for the index, which only the service's adapter reads."""
        return {}

    def limits(self, operation: Json) -> StatedLimits:
        return StatedLimits()

    def deprecation(self, operation: Json) -> Json | None:
        """For a method that is ending: the `day`, `month` and `year` as far as they are known, or `paused`."""
        return {} if operation.get("deprecated") is True else None

    def mended(self, key: str, facts: Json) -> Json:
        """A method's facts, with what the documents get wrong put right and what only its path tells added."""
        return facts

    def prose(self, text: str) -> str:
        """A description without its markup."""
        return " ".join(re.sub(r"<[^<>]+>", " ", text).split())


class MarkedReads(Dialect):
    """Documents with `x-readonly-method` and `x-category` on each method."""

    def read_only(self, key: str, operation: Json) -> bool | None:
        marked = operation.get("x-readonly-method")
        return marked if isinstance(marked, bool) else None

    def category(self, operation: Json) -> str | None:
        return str(operation.get("x-category") or "") or None


class TooManyNodes(Exception):
    """References that, written out, pass `limits.SPECS_NODES`."""


def build_index(documents: Iterable[Json], dialect: Dialect, *, with_prose: bool = False) -> Json:
    methods: Json = {}
    buckets: dict[tuple[str, str], str] = {}
    reader = _DocumentReader(dialect, with_prose)
    for number, document in enumerate(documents, 1):
        reader.document = document
        for path, item in document["paths"].items():
            for verb in (verb for verb in item if verb in VERBS):
                key = f"{verb.upper()} {path}"
                facts = dialect.mended(key, reader.method(key, item, item[verb]))
                stated = dialect.limits(item[verb])
                # A shared bucket has no id in the documents, so it takes the key of its first method.
                bucket = buckets.setdefault((facts["host"], stated.shared_by), key) if stated.shared_by else key
                methods[key] = facts | {
                    "limits": stated.by_kind,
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


class _DocumentReader:
    """Reads one document at a time. Schema names repeat between files, so references never leave their own."""

    def __init__(self, dialect: Dialect, with_prose: bool) -> None:
        self.document: Json = {}
        self.dialect, self.with_prose, self.nodes = dialect, with_prose, 0

    def method(self, key: str, item: Json, operation: Json) -> Json:
        servers = operation.get("servers") or item.get("servers") or self.document["servers"]
        parameters = [self.resolve(each) for each in [*item.get("parameters", []), *operation.get("parameters", [])]]
        body = self.resolve(operation.get("requestBody") or {})
        ending = self.dialect.deprecation(operation)
        return {
            "host": urlsplit(servers[0]["url"]).netloc,
            "category": self.dialect.category(operation),
            "read_only": self.dialect.read_only(key, operation),
            "token_types": self.dialect.token_types(operation),
            **self.dialect.own_facts(operation),
            "params": [self.parameter(each) for each in parameters if each["name"] not in self.dialect.sign_in_headers],
            "body": self.content(body) | {"required": body.get("required", False)} if body.get("content") else None,
            "answers": {
                str(status): self.content(self.resolve(answer))
                for status, answer in operation["responses"].items()
                if str(status).startswith("2")
            },
            **({} if ending is None else {"deprecated": ending}),
            **self.prose(operation, "summary"),
            **self.prose(operation),
        }

    def parameter(self, parameter: Json) -> Json:
        is_bound = parameter["in"] == "path" and parameter["name"] in self.dialect.bound_ids
        return {
            "name": str(parameter["name"]),
            "in": parameter["in"],
            "required": parameter.get("required", False),
            "schema": self.schema(parameter.get("schema", {})) | self.prose(parameter),
            **{key: parameter[key] for key in ("style", "explode") if key in parameter},
            **({"required": False, "bound": True} if is_bound else {}),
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
        return {key: self.dialect.prose(node[key])}


# Get a service's official OpenAPI documents from a folder or an address. They are a stranger's input.

_SUFFIXES = (".yaml", ".yml", ".json")
_CHUNK_BYTES = 2**16


def read_documents(source: str, about: Json) -> dict[str, Json]:
    """By file name. `about` is the service's `service.yaml`."""
    files = _download(source, about) if source.startswith(("http://", "https://")) else _read(Path(source).expanduser())
    documents, bytes_left, nodes_left = {}, limits.SPECS_BYTES, limits.SPECS_NODES
    for name, chunks in files:
        content = bytearray()
        for chunk in chunks:
            content += chunk
            if len(content) > bytes_left:
                raise too_large(name)
        bytes_left -= len(content)
        if name.lower().endswith(".json"):
            # A JSON string may hold the control characters U+007F to U+009F, which YAML takes only as escapes.
            content[:] = re.sub(rb"\x7f|\xc2[\x80-\x9f]", lambda found: rb"\u%04x" % found[0][-1], bytes(content))
        try:
            nodes_left -= _measure(name, bytes(content), nodes_left)
            document = yaml.load(bytes(content), Loader=yaml.CSafeLoader)
        except (yaml.YAMLError, ValueError) as error:
            mark = getattr(error, "problem_mark", None)
            ru, en = (f" в строке {mark.line + 1}", f" at line {mark.line + 1}") if mark else ("", "")
            raise unfit(name, f"ошибка YAML{ru}", f"broken YAML{en}") from None
        if not isinstance(document, dict) or not document.get("openapi") or not document.get("paths"):
            raise unfit(name, "это не описание API в формате OpenAPI 3", "it is not an OpenAPI 3 document")
        documents[name] = document
    return documents


def unfit(name: str, ru: str, en: str) -> InvalidInput:
    return InvalidInput(
        f"Файл {name} не подошёл: {ru}. Скачайте его заново. Справочник не изменён.",
        f"{name} cannot be used: {en}. Download it again. The index is unchanged.",
    )


def too_large(name: str) -> TooLarge:
    return TooLarge(
        f"Файл {name} слишком велик или слишком глубоко вложен для описания API. Справочник не изменён.",
        f"{name} is too large or too deeply nested for an API document. The index is unchanged.",
    )


def _read(source: Path) -> Iterator[tuple[str, Iterable[bytes]]]:
    found = sorted(source.iterdir()) if source.is_dir() else [source]
    paths = [path for path in found if path.suffix.lower() in _SUFFIXES and path.is_file()]
    if not paths:
        raise NotFound(
            f"В {source} нет файлов .yaml. Укажите папку с документацией API или её адрес.",
            f"{source} holds no .yaml files. Give the folder with the API's documents, or their address.",
        )
    for path in paths:
        with path.open("rb") as file:
            yield path.name, [file.read(limits.SPECS_BYTES + 1)]


def _download(address: str, about: Json) -> Iterator[tuple[str, Iterable[bytes]]]:
    names = about.get("document_files", [])
    single = address.lower().endswith(_SUFFIXES) or not names
    with httpx.Client(timeout=limits.SERVICE_CONNECT_S, follow_redirects=True) as client:
        for url in [address] if single else [f"{address.rstrip('/')}/{name}" for name in names]:
            yield url.rpartition("/")[2], _chunks(client, url, about)


def _chunks(client: httpx.Client, url: str, about: Json) -> Iterator[bytes]:
    try:
        with client.stream("GET", url) as response:
            is_page = "text/html" in response.headers.get("Content-Type", "")
            if response.status_code != httpx.codes.OK or is_page:
                status = f"HTTP {response.status_code}{', HTML' if is_page else ''}"
                raise _by_hand(about, f"Сайт не отдал {url} ({status})", f"The site refused {url} ({status})")
            yield from response.iter_bytes(_CHUNK_BYTES)
    except (httpx.HTTPError, httpx.InvalidURL):
        shown = quotable(url, 200)
        raise _by_hand(about, f"Не удалось скачать {shown}", f"Could not download {shown}") from None


def _by_hand(about: Json, ru: str, en: str) -> ServiceError:
    where, names = about.get("documents", ""), ", ".join(about.get("document_files", []))
    return ServiceError(
        f"{ru}. Справочник не изменён.\nПортал часто не пускает программы. Скачайте файлы вручную: откройте в браузере "
        f"{where}ИМЯ для каждого из имён {names}, сохраните их в одну папку и выполните: prikazchik specs sync ПАПКА",
        f"{en}. The index is unchanged.\nThe portal often turns programs away. Download the files by hand: in a "
        f"browser open {where}NAME for each of {names}, save them in one folder and run: prikazchik specs sync FOLDER",
    )


def _measure(name: str, content: bytes, most: int) -> int:
    """Count values as if aliases were written out, before the loader builds anything or overflows its stack."""
    total, sizes = 0, dict[Any, int]()
    opened: list[tuple[Any, int]] = []
    for event in yaml.parse(content, Loader=yaml.CSafeLoader):
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // limits.SPECS_CHARS_A_NODE
            total += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            # Until it closes, an alias to it is a loop.
            sizes[event.anchor] = most
            total += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = total - start
        if total > most or len(opened) > limits.SPECS_DEPTH:
            raise too_large(name)
    return total
