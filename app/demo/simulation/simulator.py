"""What a test can do with any marketplace's simulator: run it, read its logs, and make it fail."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

from app.demo.serving import serve_in_thread
from app.demo.simulation.faults import RANDOM_FAULTS, How
from app.demo.simulation.server import Arrival, Server


class BaseSimulator:
    """`speed` divides every rate-limit period and processing delay; `math.inf` removes them."""

    def __init__(
        self, make_server: Callable[[], Server[Any]], seed: int, products: int, days: int, speed: float
    ) -> None:
        if products < 1 or days < 1 or not speed > 0:
            raise ValueError("products, days and speed must all be above zero.")
        self.seed, self.products, self.days, self.speed = seed, products, days, speed
        self.url = ""
        self._server = server = make_server()
        self.requests: list[Arrival] = server.requests
        self.writes: list[Arrival] = server.writes

    @contextmanager
    def running(self, port: int = 0) -> Iterator[Self]:
        with serve_in_thread(self._server, port) as self.url:
            yield self

    @property
    def throttled(self) -> int:
        """How many requests broke a rate limit. A refusal that a test ordered does not count."""
        return self._server.throttled

    def watch(self, watcher: Callable[[Arrival], object]) -> None:
        """Call `watcher` once each request has been carried out, before its answer is sent."""
        self._server.watchers.append(watcher)

    def fail(self, key: str, how: How, times: float = 1, after: int = 0) -> None:
        """Let `after` requests to the method through, then fail the next `times`."""
        self._server.faults.order(key, how, times, after)

    def fail_randomly(self, rate: float, seed: int = 0, kinds: Sequence[How] = RANDOM_FAULTS, key: str = "*") -> None:
        self._server.faults.at_random(rate, seed, kinds, key)

    def heal(self) -> None:
        """Cancel all ordered and random faults."""
        self._server.faults.clear()
