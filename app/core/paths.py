"""Where the files that ship with the product are."""

from functools import cache
from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def data_dir(name: Literal["specs", "recipes", "migrations"]) -> Path:
    """A shipped folder: inside the package when installed from a wheel, beside it in a checkout."""
    in_wheel = _PACKAGE / "data" / name
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / name
