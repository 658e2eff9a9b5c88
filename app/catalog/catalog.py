"""A service as data: `specs/<service>/` holds `service.yaml`, the generated `index.json` and our `overlay/`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic_core import from_json

from app.catalog.method import Json, Method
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
    overlay: dict[str, Json] = {}
    for path in sorted((folder / "overlay").rglob("*.yaml")):
        for key, sections in read_yaml(path).items():
            overlay.setdefault(key, {}).update(sections)
    index = from_json((folder / "index.json").read_bytes())["methods"]
    methods = {key: Method(service, key, facts, overlay.get(key, {})) for key, facts in index.items()}
    return Catalog(service, read_yaml(folder / "service.yaml"), methods)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
