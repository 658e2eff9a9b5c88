"""The demo shop as tests and commands use it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from app.demo.serving import serve_in_thread
from app.demo.wildberries.accounts import Account
from app.demo.wildberries.faults import RANDOM_FAULTS, Faults, How
from app.demo.wildberries.methods import methods
from app.demo.wildberries.paging import Listing
from app.demo.wildberries.server import Arrival, Server
from app.demo.wildberries.tokens import issue
from app.demo.wildberries.world.shop import World

CSV_REPORT = "POST /api/v2/nm-report/downloads"


class Simulator:
    """`speed` divides every rate-limit period and processing delay; `math.inf` removes them."""

    def __init__(
        self, seed: int = 1, products: int = 120, days: int = 180, speed: float = 1000.0, reviews: int | None = None
    ) -> None:
        if products < 1 or days < 1 or not speed > 0:
            raise ValueError("products, days and speed must all be above zero.")
        self.seed, self.products, self.days, self.speed, self._reviews = seed, products, days, speed, reviews
        self.url = ""
        self._accounts: dict[int, Account] = {}
        self._faults = Faults(speed)
        self._server = Server(self._account, self._faults)
        self.requests: list[Arrival] = self._server.requests
        self.writes: list[Arrival] = self._server.writes

    @contextmanager
    def running(self, port: int = 0) -> Iterator[Self]:
        methods()
        with serve_in_thread(self._server, port) as self.url:
            yield self

    def token(
        self,
        kind: str = "personal",
        categories: Iterable[str] | None = None,
        read_only: bool = False,
        expires_in_days: float = 180,
        seller: int = 0,
    ) -> str:
        """Each `seller` number is another account, with its own limits and a shop of seed `seed + seller`."""
        return issue(seller, kind, categories, read_only, expires_in_days)

    @property
    def world(self) -> World:
        return self.world_of(0)

    def world_of(self, seller: int) -> World:
        return self._account(seller).world()

    def settle(self) -> None:
        """Finish at once whatever is queued: price uploads, card changes, ad changes, reports."""
        for account in list(self._accounts.values()):
            account.world(settled=True)

    @property
    def throttled(self) -> int:
        """How many requests broke a rate limit. A 429 that a test ordered does not count."""
        return self._server.throttled

    def watch(self, watcher: Callable[[Arrival], object]) -> None:
        """Call `watcher` once each request has been carried out, before its answer is sent."""
        self._server.watchers.append(watcher)

    def fail(self, key: str, how: How, times: float = 1, after: int = 0) -> None:
        """Let `after` requests to the method through, then fail the next `times`."""
        self._faults.order(key, how, times, after)

    def fail_randomly(self, rate: float, seed: int = 0, kinds: Sequence[How] = RANDOM_FAULTS, key: str = "*") -> None:
        self._faults.at_random(rate, seed, kinds, key)

    def heal(self) -> None:
        """Cancel all ordered and random faults."""
        self._faults.clear()

    def set_rows(self, key: str, n: int | None, seller: int = 0) -> None:
        """Make a list serve exactly `n` distinct rows, whatever its filters; `None` brings back the shop's own."""
        download = (
            "GET /api/v2/nm-report/downloads/file/{downloadId}"
            if key == CSV_REPORT
            else key + "/tasks/{task_id}/download"
        )
        if key not in methods():
            raise ValueError(f"No method {key!r}. Give the verb and the path's template, as in the index.")
        self._account(seller).listings[download if download in methods() else key] = Listing(n)

    def _account(self, seller: int) -> Account:
        def make_world() -> World:
            return World(self.seed + seller, self.products, self.days, self.speed, self._reviews)

        return self._accounts.get(seller) or self._accounts.setdefault(seller, Account(seller, self.speed, make_world))
