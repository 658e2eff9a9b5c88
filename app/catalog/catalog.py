"""A service as data: `specs/<service>/` holds `service.yaml`, the generated `index.json` and our `overlay/`."""

from dataclasses import dataclass
from functools import cache

from pydantic_core import from_json

from app.catalog.method import Json, Method
from app.catalog.overlay import load_overlays
from app.catalog.overlay import read_yaml as read_yaml
from app.core.paths import data_dir

WILDBERRIES = "wildberries"


@dataclass(frozen=True, eq=False)
class Catalog:
    service: str
    about: Json
    """The contents of `service.yaml`."""
    methods: dict[str, Method]


def services() -> list[str]:
    return sorted(path.parent.name for path in data_dir("specs").glob("*/service.yaml"))


@cache
def load_catalog(service: str = WILDBERRIES) -> Catalog:
    folder = data_dir("specs") / service
    overlays = load_overlays(folder / "overlay")
    index = from_json((folder / "index.json").read_bytes())["methods"]
    methods = {key: Method(service, key, facts, overlays.get(key, {})) for key, facts in index.items()}
    return Catalog(service, read_yaml(folder / "service.yaml"), methods)


@cache
def service_file(service: str, name: str) -> Json:
    """One of a service's optional YAML files."""
    path = data_dir("specs") / service / name
    return read_yaml(path) if path.exists() else {}
