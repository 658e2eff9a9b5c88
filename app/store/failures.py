"""Turn any exception into words for the owner."""

import errno

import structlog
from sqlalchemy.exc import DBAPIError, OperationalError

from app.core.errors import PrikazchikError
from app.core.settings import settings

log = structlog.get_logger(__name__)


def explain(error: BaseException) -> PrikazchikError:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, PrikazchikError):
        return error
    home = settings().home
    said = str(error.orig).lower() if isinstance(error, DBAPIError) else ""
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or "disk is full" in said or "no space" in said:
        return PrikazchikError(
            f"На диске с папкой {home} кончилось место. Освободите его и повторите; сохранённые данные целы.",
            f"The disk that holds {home} is full. Free some space and try again; stored data is intact.",
        )
    if isinstance(error, OSError) and error.filename:
        return PrikazchikError(
            f"Не удалось открыть {error.filename}: {error.strerror}. Проверьте путь и права доступа.",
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
