"""A service as data: `specs/<service>/` holds `service.yaml`, the generated `index.json` and our `overlay/`."""

import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import cache, cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import yaml
from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json

from app.core.clock import MOSCOW, changed_at, today
from app.core.errors import InvalidInput, NotFound, PrikazchikError
from app.core.language import Text
from app.core.settings import data_dir, settings

Json = dict[str, Any]
EVERY_ID = "all"
"""Stands for a path id in a read whose overlay has `every`."""


@dataclass(frozen=True, eq=False)
class Method:
    """`facts` come from the official documents and `overlay` from us; each part of the product parses its section."""

    service: str
    key: str
    facts: Json = field(repr=False)
    overlay: Mapping[str, Any] = field(repr=False)

    @property
    def verb(self) -> str:
        return self.key.partition(" ")[0]

    @property
    def path(self) -> str:
        return self.key.partition(" ")[2]

    @property
    def effect(self) -> Literal["read", "write"]:
        """A read only if our overlay has a `read` section and the documents agree. Anything unknown is a write."""
        return "read" if "read" in self.overlay and self.facts["read_only"] else "write"

    @cached_property
    def title(self) -> Text:
        return Text(**self.overlay["title"]) if "title" in self.overlay else Text(self.key, self.key)

    def params(self, place: Literal["path", "query", "header"]) -> dict[str, Json]:
        return {param["name"]: param for param in self.facts["params"] if param["in"] == place}

    @property
    def bound_ids(self) -> list[str]:
        """The placeholders that code fills from the connection, unless the call gives them."""
        return [param["name"] for param in self.facts["params"] if param.get("bound")]

    @property
    def body_schema(self) -> Json | None:
        return self.facts["body"]["schema"] if self.facts["body"] else None

    @property
    def answer_schema(self) -> Json:
        return next((answer["schema"] for answer in self.facts["answers"].values() if answer["schema"]), {})


def area_of(method: Method) -> str:
    """A write outdates what was read from its area."""
    return f"{method.service}/{method.facts['category']}"


@dataclass(frozen=True)
class Call:
    """A request matched to its method. Change one with `dataclasses.replace`."""

    method: Method
    ids: Json = field(default_factory=dict)
    """The values of the path's placeholders."""
    query: Json = field(default_factory=dict)
    """Query parameters, and the few that travel as headers."""
    body: Any = None

    @property
    def path(self) -> str:
        given = {name: quote(str(value), safe="") for name, value in self.ids.items()}
        return self.method.path.format_map({name: f"{{{name}}}" for name in self.method.bound_ids} | given)

    def __str__(self) -> str:
        return f"{self.method.verb} {self.path}"


# Loading a service's catalog.

METHOD_KEY = re.compile(r"[A-Z]{3,6} /[\w/{}-]+")
_NOTICE_LINGERS = timedelta(days=120)
"""How long after its day a notice may still stand in the documents."""


class Section(BaseModel):
    """The base of every model that parses a part of the overlay."""

    model_config = ConfigDict(extra="forbid", frozen=True)


@dataclass(frozen=True, eq=False)
class Catalog:
    service: str
    about: Json
    """The contents of `service.yaml`."""
    methods: dict[str, Method]
    dropped: frozenset[str] = frozenset()
    """Shipped methods that the synced documents no longer have."""


class _SyncedMethods(dict[str, Method]):
    def __missing__(self, key: str) -> Method:
        """Overlays name other methods, which a sync may have dropped."""
        reason = _dropped_by_sync(key)
        raise NotFound(reason.ru, reason.en)


def services() -> list[str]:
    return sorted(path.parent.name for path in data_dir("specs").glob("*/service.yaml"))


def load_catalog(service: str) -> Catalog:
    """The shipped catalog, or what `specs sync` made of it. A running server sees a sync at once."""
    path = synced_path(service)
    try:
        stat = path.stat()
    except FileNotFoundError:
        return shipped_catalog(service)
    return _synced_catalog(service, path, (stat.st_mtime_ns, stat.st_size))


@cache
def shipped_catalog(service: str) -> Catalog:
    if service not in services():
        known = ", ".join(services())
        raise NotFound(f"Сервиса «{service}» нет. Есть: {known}.", f"There is no service {service!r}. Known: {known}.")
    folder = data_dir("specs") / service
    overlays = _load_overlays(folder / "overlay")
    index = from_json(index_path(service).read_bytes())["methods"]
    methods = {key: Method(service, key, facts, overlays.get(key, {})) for key, facts in index.items()}
    return Catalog(service, read_yaml(folder / "service.yaml"), methods)


@lru_cache(maxsize=8)
def _synced_catalog(service: str, path: Path, version: tuple[int, int]) -> Catalog:
    shipped = shipped_catalog(service)
    try:
        synced = from_json(path.read_bytes())
        # After an upgrade the shipped index is the newer of the two.
        if synced["over"] != index_digest(service):
            return shipped
        methods = _SyncedMethods(
            (key, Method(service, key, facts, shipped.methods[key].overlay if key in shipped.methods else {}))
            for key, facts in synced["methods"].items()
        )
    except (ValueError, KeyError, TypeError):
        raise PrikazchikError(
            f"Файл {path} повреждён. Верните встроенный справочник: prikazchik specs reset",
            f"{path} is damaged. Go back to the shipped index: prikazchik specs reset",
        ) from None
    return Catalog(service, shipped.about, methods, frozenset(shipped.methods.keys() - methods.keys()))


@lru_cache(maxsize=8)
def joined(first: Catalog, *others: Catalog) -> Catalog:
    """Several APIs of one marketplace as one catalog, so that a search ranks their methods together."""
    methods = {key: method for catalog in (first, *others) for key, method in catalog.methods.items()}
    return replace(first, methods=methods) if others else first


def index_path(service: str) -> Path:
    return data_dir("specs") / service / "index.json"


def index_digest(service: str) -> str:
    return sha256(index_path(service).read_bytes()).hexdigest()


def synced_path(service: str) -> Path:
    return settings().home / "specs" / f"{service}.json"


def documents_date(service: str) -> date:
    """Synced documents carry no date of their own, so theirs is the day of the sync."""
    if load_catalog(service) is shipped_catalog(service):
        day: date = shipped_catalog(service).about["documents_date"]
        return day
    return changed_at(synced_path(service)).astimezone(MOSCOW).date()


def _dropped_by_sync(key: str) -> Text:
    return Text(
        f"Метод {key} удалён: его нет в загруженной документации. Вернуть встроенную: prikazchik specs reset",
        f"{key} was removed: the documents that the owner synced no longer have it.",
    )


@cache
def service_file(service: str, name: str) -> Json:
    """One of a service's optional YAML files."""
    path = data_dir("specs") / service / name
    return read_yaml(path) if path.exists() else {}


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


def _load_overlays(folder: Path) -> dict[str, Json]:
    """Each method's sections, gathered from every file that names the method."""
    overlays: dict[str, Json] = defaultdict(dict)
    for path in sorted(folder.rglob("*.yaml")):
        for key, sections in (read_yaml(path) or {}).items():
            if METHOD_KEY.match(key):
                overlays[key] = sections | overlays[key]
    return overlays


# Methods that no longer answer or soon will not, by the index and `retired.yaml`, and their successors.


def switched_off(method: Method) -> Text | None:
    """Why a method that is still documented cannot be called."""
    if method.key not in service_file(method.service, "retired.yaml").get("switched_off", {}):
        return None
    instead, day = successor_words(method.service, method.key), _end_date(method)
    since = Text(f" с {day:%d.%m.%Y}", f" since {day}") if day else Text("", "")
    return Text(
        f"Метод {method.key} отключён самим сервисом{since.ru}. {instead.ru}",
        f"{method.key} is switched off by the service{since.en}. {instead.en}",
    )


def became_write(method: Method) -> Text | None:
    """Why a method that we know as a read can no longer be called without a yes."""
    if "read" not in method.overlay or method.effect == "read":
        return None
    return Text(
        f"В загруженной документации {method.key} стал изменением, а без вашего «да» я только читаю. "
        "Обновите Приказчика или верните встроенный справочник: prikazchik specs reset",
        f"The synced documents call {method.key} a write, and only reads are sent without a yes. "
        "Upgrade Prikazchik, or go back to the shipped index: prikazchik specs reset",
    )


def require_read(method: Method) -> None:
    if reason := became_write(method):
        raise InvalidInput(reason.ru, reason.en)
    if method.effect != "read":
        raise ValueError(f"{method.key} is a write")


def deprecation(method: Method) -> Text | None:
    """What the documents say of a method's end. It may still be called, since such days are often put off."""
    notice = method.facts.get("deprecated")
    if method.facts.get("undocumented"):
        said = Text("пропал из документации", "is no longer in the documents")
    elif notice is None:
        return None
    elif notice.get("paused"):
        said = Text("временно отключён", "is switched off for now")
    elif (day := _end_date(method)) is None:
        said = Text("устарел, дата отключения не названа", "is deprecated, with no day given for its end")
    elif day > today():
        said = Text(f"будет отключён {day:%d.%m.%Y}", f"will be switched off on {day}")
    else:
        said = Text(f"отключается с {day:%d.%m.%Y}", f"was due to be switched off on {day}")
    instead = successor_words(method.service, method.key)
    return Text(f"{method.key} {said.ru}. {instead.ru}", f"{method.key} {said.en}. {instead.en}")


def deprecations(catalog: Catalog) -> dict[str, Text]:
    """Every method whose end is announced, in the documents or elsewhere."""
    found = {key: deprecation(method) for key, method in catalog.methods.items() if "deprecated" in method.facts}
    for key in service_file(catalog.service, "retired.yaml").get("announced", {}):
        if key in catalog.methods and key not in found:
            instead = successor_words(catalog.service, key)
            found[key] = Text(
                f"{key}, по сообщениям, отключат; дата не названа. {instead.ru}",
                f"{key} is reported to be ending, with no day given. {instead.en}",
            )
    return {key: notice for key, notice in found.items() if notice}


def _end_date(method: Method) -> date | None:
    """With no year stated, the first such day that the documents could still be announcing."""
    notice = method.facts.get("deprecated") or {}
    if "day" not in notice:
        return None
    shipped = shipped_catalog(method.service)
    is_shipped = method.key in shipped.methods and shipped.methods[method.key].facts.get("deprecated") == notice
    earliest = (shipped.about["documents_date"] if is_shipped else documents_date(method.service)) - _NOTICE_LINGERS
    year = earliest.year + ((notice["month"], notice["day"]) < (earliest.month, earliest.day))
    with suppress(ValueError):
        return date(notice.get("year", year), notice["month"], notice["day"])
    return None


def removed_methods(catalog: Catalog) -> dict[str, Text]:
    removed = {}
    for key in catalog.dropped:
        reason, instead = _dropped_by_sync(key), successor_words(catalog.service, key)
        removed[key] = Text(f"{reason.ru}. {instead.ru}", f"{reason.en} {instead.en}")
    for key in service_file(catalog.service, "retired.yaml").get("removed", {}):
        if key not in catalog.methods:
            instead = successor_words(catalog.service, key)
            removed[key] = Text(
                f"Метод {key} удалён из API. {instead.ru}", f"{key} was removed from the API. {instead.en}"
            )
    return removed


def successor_words(service: str, key: str) -> Text:
    retired = service_file(service, "retired.yaml")
    known = {**retired.get("announced", {}), **retired.get("removed", {}), **retired.get("switched_off", {})}
    if replacement := known.get(key):
        return Text(f"Вместо него: {', '.join(METHOD_KEY.findall(replacement))}.", f"Use {replacement}.")
    if key in known:
        return Text("Замены нет.", "Nothing replaces it.")
    if likely := ", ".join(_likely_successors(load_catalog(service), key)):
        return Text(f"Вероятная замена: {likely}.", f"Its likely successor is {likely}.")
    return Text("Замена не названа.", "No successor is named.")


def _likely_successors(catalog: Catalog, key: str) -> list[str]:
    """Methods that came with the sync, on the same host, whose paths end in the same word."""
    shipped = shipped_catalog(catalog.service).methods
    dead = catalog.methods.get(key) or shipped[key]
    return [
        method.key
        for method in catalog.methods.values()
        if method.key not in shipped and "deprecated" not in method.facts
        if (method.facts["host"], _last_word(method)) == (dead.facts["host"], _last_word(dead))
    ]


def _last_word(method: Method) -> str:
    return re.sub(r"/\{\w+\}", "", method.path).rpartition("/")[2]
