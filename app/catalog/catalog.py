"""A service as data: `specs/<service>/` holds `service.yaml`, the generated `index.json` and our `overlay/`."""

from dataclasses import dataclass
from datetime import date, datetime
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

from pydantic_core import from_json

from app.catalog.method import Json, Method
from app.catalog.overlay import load_overlays
from app.catalog.overlay import read_yaml as read_yaml
from app.core.clock import MOSCOW
from app.core.errors import NotFound, PrikazchikError
from app.core.language import Text
from app.core.paths import data_dir
from app.core.settings import settings

WILDBERRIES = "wildberries"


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
        reason = dropped_by_sync(key)
        raise NotFound(reason.ru, reason.en)


def services() -> list[str]:
    return sorted(path.parent.name for path in data_dir("specs").glob("*/service.yaml"))


def load_catalog(service: str = WILDBERRIES) -> Catalog:
    """The shipped catalog, or what `specs sync` made of it. A running server sees a sync at once."""
    path = synced_path(service)
    try:
        stat = path.stat()
    except FileNotFoundError:
        return shipped_catalog(service)
    return _synced_catalog(service, path, (stat.st_mtime_ns, stat.st_size))


@cache
def shipped_catalog(service: str = WILDBERRIES) -> Catalog:
    if service not in services():
        known = ", ".join(services())
        raise NotFound(f"Сервиса «{service}» нет. Есть: {known}.", f"There is no service {service!r}. Known: {known}.")
    folder = data_dir("specs") / service
    overlays = load_overlays(folder / "overlay")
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
    return datetime.fromtimestamp(synced_path(service).stat().st_mtime, MOSCOW).date()


def dropped_by_sync(key: str) -> Text:
    return Text(
        f"Метод {key} удалён: его нет в загруженной документации. Вернуть встроенную: prikazchik specs reset",
        f"{key} was removed: the documents that the owner synced no longer have it.",
    )


@cache
def service_file(service: str, name: str) -> Json:
    """One of a service's optional YAML files."""
    path = data_dir("specs") / service / name
    return read_yaml(path) if path.exists() else {}
