"""The activity line of one request: what is being read, how far it has come and how long is left."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from app.core.events import ActivityEvent
from app.core.language import number, plural, tr
from app.store.scope import Scope

_NOTICEABLE_S = 2
_REFRESH_S = 1


@dataclass
class ReadProgress:
    scope: Scope
    text: str
    rows: int = 0
    total: int | None = None
    seconds_left: Callable[[], float] = lambda: 0
    _shown_at: float = 0
    _shows_wait: bool = False

    def show(self, wait_s: float = 0, doing: str = "") -> None:
        left_s = max(self.seconds_left(), wait_s)
        parts = []
        if self.rows:
            of = tr(f" из {number(self.total)}", f" of {number(self.total)}") if self.total else ""
            noun = tr(plural(self.total or self.rows, "строка", "строки", "строк"), "rows")
            parts.append(f"{number(self.rows)}{of} {noun}")
        if doing:
            parts.append(doing)
        if wait_s:
            parts.append(tr(f"жду лимит запросов {duration(wait_s)}", f"waiting {duration(wait_s)} for the rate limit"))
        if left_s >= wait_s + _NOTICEABLE_S:
            parts.append(tr(f"осталось примерно {duration(left_s)}", f"about {duration(left_s)} left"))
        text = f"{self.text}: {', '.join(parts)}" if parts else self.text
        self._shown_at, self._shows_wait = time.monotonic(), bool(wait_s or doing)
        # Keyed by its words, so that the same read for ten objects takes one line.
        self.scope.emit(
            ActivityEvent(
                text=text, key=self.text, done=self.rows or None, total=self.total, seconds_left=left_s or None
            )
        )

    def advanced(self, rows: int) -> None:
        self.rows += rows
        if self._shows_wait or time.monotonic() - self._shown_at >= _REFRESH_S:
            self.show()

    def waiting(self, seconds: float) -> None:
        if seconds >= _NOTICEABLE_S:
            self.show(seconds)


def duration(seconds: float) -> str:
    return tr(*duration_words(seconds))


def duration_words(seconds: float) -> tuple[str, str]:
    for unit_s, ru, en in ((86_400, "дн.", "days"), (3600, "ч", "h"), (60, "мин", "min")):
        if seconds >= 1.5 * unit_s:
            return f"{round(seconds / unit_s)} {ru}", f"{round(seconds / unit_s)} {en}"
    return f"{math.ceil(seconds)} с", f"{math.ceil(seconds)} s"
