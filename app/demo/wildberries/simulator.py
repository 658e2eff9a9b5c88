"""The demo shop as tests and commands use it."""

from collections.abc import Iterable

from app.demo.simulation.simulator import BaseSimulator
from app.demo.wildberries.accounts import Account
from app.demo.wildberries.methods import methods
from app.demo.wildberries.paging import Listing
from app.demo.wildberries.server import WildberriesServer
from app.demo.wildberries.tokens import issue
from app.demo.wildberries.world.shop import World

CSV_REPORT = "POST /api/v2/nm-report/downloads"


class Simulator(BaseSimulator):
    def __init__(
        self, seed: int = 1, products: int = 120, days: int = 180, speed: float = 1000.0, reviews: int | None = None
    ) -> None:
        super().__init__(lambda: WildberriesServer(self._account, speed), seed, products, days, speed)
        self._reviews = reviews
        self._accounts: dict[int, Account] = {}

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
