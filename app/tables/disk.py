"""Writing a table's or a file's bytes so that a failure leaves nothing half made."""

import errno
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from app.core.errors import PrikazchikError
from app.core.settings import settings

# DuckDB reports a full disk only in words, which are the operating system's.
_FULL_DISK_WORDS = ("No space left", "not enough space", "quota exceeded")


class DiskFull(PrikazchikError):
    def __init__(self) -> None:
        super().__init__(
            f"На диске нет места, данные не сохранены. Освободите место там, где лежит {settings().home}, и повторите.",
            "The disk is full, so nothing was saved. The owner has to free some space, then this can be repeated.",
        )


def says_disk_is_full(message: str) -> bool:
    return any(words in message for words in _FULL_DISK_WORDS)


@contextmanager
def filling(folder: Path) -> Iterator[None]:
    """Make `folder`, and remove it with its contents if the block fails."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        is_full = getattr(error, "errno", None) == errno.ENOSPC or says_disk_is_full(str(error))
        if is_full and not isinstance(error, PrikazchikError):
            raise DiskFull from None
        raise


def remove_folders(kind: str, kept: set[str], before: datetime) -> int:
    """Remove every shop's folders of that kind, last changed before then, whose id is not in `kept`."""
    folders = settings().home.glob(f"accounts/*/*/{kind}/*")
    return remove_old((folder for folder in folders if folder.name not in kept), before)


def remove_old(paths: Iterable[Path], before: datetime) -> int:
    """Remove the files and folders last changed before then. One that Windows holds open waits for the next time."""
    removed = 0
    for path in list(paths):
        with suppress(OSError):
            if path.stat().st_mtime < before.timestamp():
                shutil.rmtree(path) if path.is_dir() else path.unlink()
                removed += 1
    return removed


def link_into(folder: Path, files: Iterable[Path]) -> None:
    for file in files:
        link_or_copy(file, folder / file.name)


def link_or_copy(file: Path, target: Path) -> None:
    try:
        target.hardlink_to(file)
    except FileExistsError:
        pass
    except OSError:
        # FAT drives and some network shares have no hard links.
        shutil.copyfile(file, target)
