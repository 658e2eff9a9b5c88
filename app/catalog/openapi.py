"""Make the index from a service's official OpenAPI documents.

The index holds facts only: hosts, paths, names, types, enums, bounds and limits. The documents' prose is their
publisher's and stays out, unless `with_prose` asks for a copy that lives on the user's own machine.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx
import yaml

from app.catalog.method import Json
from app.catalog.words import shortened
from app.core import limits
from app.core.errors import InvalidInput, NotFound, ServiceError, TooLarge

# Rate limits, which Wildberries states only as Russian text inside each method's description.

_SECONDS = {"мс": 0.001, "сек": 1, "мин": 60, "ч": 3600, "д": 86400}
_TOKEN_TYPES = {"Персональный": "personal", "Сервисный": "service", "Базовый": "base"}
_ROW = re.compile(
    r"^ *\|(?: *(?P<type>[А-Я][^|\d]*?) *\|)?"
    r" *(?P<period>\d+) *(?P<unit>мс|сек|мин|ч|д)[^|]*\| *(?P<calls>\d+)[^|]*\|[^|]*\| *(?P<burst>\d+)",
    re.MULTILINE,
)
_SENTENCE = re.compile(r"(?P<calls>\d+) запрос\w* +(?:в|за) +(?P<period>\d+) +(?P<unit>сек|мин|ч)")


@dataclass(frozen=True)
class StatedLimits:
    by_token: dict[str, dict[str, float]]
    shared_by: str
    """The words that name a group of methods with one bucket, or nothing."""
    refusal_cost: int
    """How many calls a 4XX answer counts as."""


def parse_limits(description: str) -> StatedLimits:
    text = re.sub(r"<[^<>]+>", "", description.partition("description_limit")[2]).replace("\xa0", " ")
    # The sandbox's one limit "for all methods" makes no group of the live ones.
    text = re.sub(r"В песочнице[^.]*", "", text)
    by_token: dict[str, dict[str, float]] = {}
    for found in list(_ROW.finditer(text)) or _SENTENCE.finditer(text):
        row = found.groupdict()
        limit = {
            "calls": int(row["calls"]),
            "period_s": int(row["period"]) * _SECONDS[row["unit"]],
            "burst": int(row.get("burst") or row["calls"]),
        }
        if not all(limit.values()):
            continue
        named = row.get("type")
        by_token |= {kind: limit for word, kind in _TOKEN_TYPES.items() if named in (None, word)}
    group = re.search(r"для (?:всех |следующих )?методов([^|]*)", text)
    cost = re.search(r"учитывается как (\d+)", text)
    # The DBW group ends its list of members in two wordings; its opening is the same.
    return StatedLimits(by_token, " ".join(group[1].split()[:12]) if group else "", int(cost[1]) if cost else 1)


# Make the index from a service's official OpenAPI documents.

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
        shown = shortened(url, 200)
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
