"""Turn any exception into words for the owner."""

import errno
import shutil

import structlog
from sqlalchemy.exc import DBAPIError, OperationalError

from app.core.errors import PrikazchikError
from app.core.settings import settings

log = structlog.get_logger(__name__)

_FILE_PROBLEMS: dict[type[OSError], str] = {
    FileNotFoundError: "такого файла или папки нет",
    FileExistsError: "такой файл уже есть",
    PermissionError: "нет доступа",
    IsADirectoryError: "это папка, а нужен файл",
    NotADirectoryError: "это файл, а нужна папка",
}


def explain(error: BaseException) -> PrikazchikError:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, PrikazchikError):
        return error
    home = settings().home
    if is_disk_full(error):
        return PrikazchikError(
            f"На диске кончилось место. Освободите его и повторите; сохранённые данные в {home} целы.",
            f"The disk is full. Free some space and try again; the data stored in {home} is intact.",
        )
    if _sqlite_code(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return damaged_database()
    if isinstance(error, OSError) and error.filename:
        problem = _FILE_PROBLEMS.get(type(error), "ошибка диска")
        return PrikazchikError(
            f"Не удалось открыть {error.filename}: {problem}. Проверьте путь и права доступа.",
            f"Could not open {error.filename}: {error.strerror}. Check the path and its permissions.",
        )
    log.error("unexpected failure", exc_info=error)
    if isinstance(error, OperationalError):
        return PrikazchikError(
            "База данных недоступна. Проверьте её командой prikazchik doctor и повторите.",
            "The database is unavailable. Check it with `prikazchik doctor` and try again.",
        )
    return PrikazchikError(
        f"Внутренняя ошибка ({type(error).__name__}). Повторите запрос; подробности — в папке {home / 'logs'}.",
        f"Internal error ({type(error).__name__}). Try again; the details are in {home / 'logs'}.",
    )


def is_disk_full(error: BaseException) -> bool:
    if _sqlite_code(error).startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")):
        # With no room for its side files, SQLite reports only that it could not write or open them.
        return shutil.disk_usage(settings().home).free < 2**20
    said = str(error.orig).lower() if isinstance(error, DBAPIError) else ""
    is_refused = getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return is_refused or "disk is full" in said or "no space" in said


def damaged_database() -> PrikazchikError:
    home = settings().home
    return PrikazchikError(
        f"Файл базы данных повреждён. Переименуйте папку {home} и восстановите копию: "
        "prikazchik restore ФАЙЛ --key ПРЕЖНЯЯ_ПАПКА/secret.key",
        f"The database file is damaged. Rename the folder {home} and restore a backup: "
        "prikazchik restore FILE --key OLD_FOLDER/secret.key",
    )


def _sqlite_code(error: BaseException) -> str:
    return getattr(getattr(error, "orig", None), "sqlite_errorname", "")
