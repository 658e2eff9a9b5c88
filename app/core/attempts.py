"""A brake on guessing a link, a code or a key."""

from collections import deque
from time import monotonic

from app.core.errors import TooManyAttempts
from app.core.limits import SIGN_IN_FAILURES_A_MINUTE

_REMEMBERED = 10_000


class Attempts:
    """Recent failures by source, such as a network address or a Telegram user, within this process."""

    def __init__(self) -> None:
        self._failures: dict[str, deque[float]] = {}
        self._guesses: deque[tuple[str, str]] = deque(maxlen=100)

    def check(self, source: str) -> None:
        failures = self._failures.get(source, ())
        if len(failures) == SIGN_IN_FAILURES_A_MINUTE and monotonic() - min(failures) < 60:
            raise TooManyAttempts(
                f"Слишком много неудачных попыток входа: можно {SIGN_IN_FAILURES_A_MINUTE} в минуту. Подождите минуту.",
                f"Too many failed sign-ins: the limit is {SIGN_IN_FAILURES_A_MINUTE} a minute. Wait a minute.",
            )

    def fail(self, source: str, guess: str | None = None) -> None:
        """The same `guess` counts once: a program that retries a revoked key must not lock its neighbours out."""
        if guess is not None:
            if (source, guess) in self._guesses:
                return
            self._guesses.append((source, guess))
        self._failures.setdefault(source, deque(maxlen=SIGN_IN_FAILURES_A_MINUTE)).append(monotonic())
        if len(self._failures) > _REMEMBERED:
            del self._failures[next(iter(self._failures))]
