"""A documented method, and finding the one that a request is for."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from app.core.settings import data_dir
from app.demo.simulation.shapes import Row, Schema


@dataclass(frozen=True, slots=True)
class Method:
    key: str
    writes: bool
    params: list[Row]
    body: Row | None
    status: int
    answer: Schema


M = TypeVar("M", bound=Method)


def read_index(service: str) -> dict[str, Row]:
    methods: dict[str, Row] = json.loads((data_dir("specs") / service / "index.json").read_bytes())["methods"]
    return methods


class Router(Generic[M]):
    def __init__(self, methods: Mapping[str, M]) -> None:
        self.methods = methods
        self._templates = [
            (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", key)), method)
            for key, method in sorted(methods.items(), key=lambda entry: entry[0].count("{"))
            if "{" in key
        ]

    def find(self, verb: str, path: str) -> tuple[M | None, dict[str, str]]:
        """The method and the values in its path."""
        key = f"{verb} {path}"
        if key in self.methods and "{" not in key:
            return self.methods[key], {}
        for pattern, method in self._templates:
            if match := pattern.fullmatch(key):
                return method, match.groupdict()
        return None, {}
