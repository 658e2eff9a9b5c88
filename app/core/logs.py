"""Structured logs, one JSON object a line, in the data folder."""

import logging
import re
from logging.handlers import RotatingFileHandler
from typing import Any

import structlog

from app.core.settings import settings

_SECRETS = re.compile(
    r"eyJ[\w-]+\.[\w-]+\.[\w-]*"  # a Wildberries token
    r"|\bsk-[\w-]{12,}"  # a model provider's key
    r"|\d{6,}:[\w-]{30,}"  # a Telegram bot token
    r"|(?<=://)[^/\s:@]+:[^/\s@]+(?=@)"  # a password in a proxy or database URL
)


def scrub(text: str) -> str:
    """Remove anything shaped like a credential, for text that came from a library or a service."""
    return _SECRETS.sub("***", text)


def start_logging() -> None:
    """Send our logs and the libraries' warnings to `logs/prikazchik.log`, never to the owner's screen."""
    folder = settings().home / "logs"
    settings().home.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.mkdir(exist_ok=True)
    stamps: list[Any] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    render = structlog.processors.JSONRenderer(ensure_ascii=False)
    handler = RotatingFileHandler(
        folder / "prikazchik.log", maxBytes=10_000_000, backupCount=3, encoding="utf-8", delay=True
    )
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=stamps,
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.ExceptionRenderer(_frames_only),
                lambda logger, name, entry: scrub(str(render(logger, name, entry))),
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("app").setLevel(logging.INFO)
    logging.captureWarnings(True)
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


def _frames_only(exc_info: structlog.typing.ExcInfo) -> str:
    """A traceback with no messages or variables: either may quote a buyer's details."""
    import traceback

    lines: list[str] = []
    error: BaseException | None = exc_info[1]
    while error is not None and len(lines) < 200:
        lines += [f"{type(error).__module__}.{type(error).__qualname__}\n", *traceback.format_tb(error.__traceback__)]
        error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
    return "".join(lines)
