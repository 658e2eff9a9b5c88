"""Our own facts about each method, from `overlay/**/*.yaml`. A file is parsed only when something in it is needed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict

_METHOD_KEY = re.compile(r"^['\"]?([A-Z]+ /[^\s'\"]*)['\"]?:", re.MULTILINE)


class Section(BaseModel):
    """The base of every model that parses a part of the overlay."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)


class _File:
    def __init__(self, path: Path) -> None:
        self.path, self.text = path, path.read_text(encoding="utf-8")

    @cached_property
    def methods(self) -> Any:
        return read_yaml(self.path)


class Overlay(Mapping[str, Any]):
    """One method's sections, gathered from every file that names the method."""

    def __init__(self, key: str, files: list[_File]) -> None:
        self._key, self._files = key, files

    def __getitem__(self, section: str) -> Any:
        for file in self._files:
            if f"{section}:" in file.text and section in file.methods[self._key]:
                return file.methods[self._key][section]
        raise KeyError(section)

    def __iter__(self) -> Iterator[str]:
        return (section for file in self._files for section in file.methods[self._key])

    def __len__(self) -> int:
        return sum(1 for _ in self)


def load_overlays(folder: Path) -> dict[str, Overlay]:
    files: dict[str, list[_File]] = defaultdict(list)
    for file in map(_File, sorted(folder.rglob("*.yaml"))):
        for key in _METHOD_KEY.findall(file.text):
            files[key].append(file)
    return {key: Overlay(key, each) for key, each in files.items()}
