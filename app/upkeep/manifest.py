"""A backup's ZIP: a manifest, the rows as a SQLite file whatever their origin, and the data folder's files.

One of its members is another such ZIP, encrypted. That has all the rows, and the files with buyers' details.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import Engine

from app.core.settings import settings
from app.store.database import open_database

MANIFEST = "manifest.json"
ROWS = "rows.sqlite"
PRIVATE = "private.enc"
SCRATCH = "scratch-"


class Manifest(BaseModel):
    format: Literal[1, 2] = Field(description="The first has no encrypted part.")
    made: datetime
    shops: int
    chats: int
    key_proof: str = Field(description="Nothing, encrypted: only the install's key decrypts it.")
    files: list[str]
    links: dict[str, str] = Field(description="Further names of a file, whose bytes are stored once.")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Inside the data folder, so that it is as private as the data and a move out of it is a rename."""
    settings().home.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder = Path(mkdtemp(prefix=SCRATCH, dir=settings().home))
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def rows_in(folder: Path) -> Iterator[Engine]:
    """A backup's database, brought up to this release's schema."""
    rows = open_database(f"sqlite:///{(folder / ROWS).as_posix()}")
    try:
        yield rows
    finally:
        rows.dispose()
