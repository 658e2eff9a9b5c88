"""Structured logs, one JSON object a line, in the data folder."""

import logging
import re
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

import structlog
from structlog.typing import EventDict, ExcInfo

from app.core.clock import now
from app.core.settings import settings

_SECRETS = re.compile(
    r"eyJ[\w-]+\.[\w-]+\.[\w-]*"  # a Wildberries token
    r"|\bsk-[\w-]{12,}"  # a model provider's key
    r"|\d{6,}:[\w-]{30,}"  # a Telegram bot token
    r"|(?<=://)[^/\s:@]+:[^/\s@]+(?=@)"  # a password in a proxy or database URL
)
_FRAMES = re.compile(r'^ +File "[^"\n]+", line \d+, in \S+$|^[\w.]+(?:Error|Exception)(?=:|$)', re.MULTILINE)


def scrub(text: str) -> str:
    """Remove anything shaped like a credential, for text that came from a library or a service."""
    return _SECRETS.sub("***", text)


class _DailyFile(logging.Handler):
    """Many processes share a day's file. None renames it or holds it open, which Windows would not forgive."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder

    def emit(self, record: logging.LogRecord) -> None:
        # A full disk must show as the command's own error.
        with suppress(Exception):
            line = f"{self.format(record)}\n".encode(errors="replace")
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.folder.mkdir(exist_ok=True)
            with (self.folder / f"{now().date()}.log").open("ab") as file:
                file.write(line)


def start_logging() -> None:
    """Send our logs and the libraries' warnings to `logs/<day>.log`, never to the owner's screen."""
    stamps: list[Any] = [
        structlog.contextvars.merge_contextvars,
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    render = structlog.processors.JSONRenderer(ensure_ascii=False)
    handler = _DailyFile(settings().home / "logs")
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*stamps, _without_values],
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.processors.ExceptionRenderer(_frames_only),
                lambda logger, name, entry: scrub(str(render(logger, name, entry))),
            ],
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("app").setLevel(logging.INFO)
    # Finding no handler of its own, DBOS would print whole tracebacks to the screen.
    logging.getLogger("dbos").handlers, logging.getLogger("dbos").propagate = [handler], False
    logging.captureWarnings(True)
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


def _without_values(logger: Any, name: str, entry: EventDict) -> EventDict:
    """A library's message may quote anything, so only its opening words are kept, with the place that wrote it."""
    record: logging.LogRecord = entry["_record"]
    template = entry["event"] if record.msg == "%s" else record.msg if isinstance(record.msg, str) else ""
    entry["event"] = re.split(r""": |[\n'"{(\[=]""", template, maxsplit=1)[0].strip()
    entry["logger"], entry["at"] = record.name, f"{record.module}:{record.lineno}"
    if frames := _FRAMES.findall(template):
        entry["exception"] = "\n".join(frames)
    return entry


def _frames_only(exc_info: ExcInfo) -> str:
    """A traceback with no messages or variables: either may quote a buyer's details."""
    lines: list[str] = []
    error: BaseException | None = exc_info[1]
    while error is not None and len(lines) < 200:
        lines += [f"{type(error).__module__}.{type(error).__qualname__}\n", *traceback.format_tb(error.__traceback__)]
        error = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
    return "".join(lines)
