"""Failures that a test orders for a method, or that strike at random."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random

from app.demo.simulation.methods import Method
from app.demo.simulation.replies import Reply


@dataclass(frozen=True, slots=True)
class Fault:
    reply: Reply | None = None
    """Sent in place of the true answer."""
    connection: str | None = None
    """`hang` until the client gives up, `drop` with no answer, or `cut` half way through the body."""
    applies: bool = False
    """Whether the request is carried out all the same."""
    paging: str | None = None


_TIMEOUT = Reply(504, "<html><body><h1>504 Gateway Time-out</h1></body></html>", {"content-type": "text/html"})
_COMMON = {
    "504": Fault(_TIMEOUT),
    "not_json": Fault(Reply(200, "<html><body>Технические работы</body></html>", {"content-type": "text/html"})),
    "hang": Fault(connection="hang"),
    "drop": Fault(connection="drop"),
    "cut": Fault(connection="cut", applies=True),
    "apply_then_504": Fault(_TIMEOUT, applies=True),
    "apply_then_hang": Fault(connection="hang", applies=True),
    "apply_then_drop": Fault(connection="drop", applies=True),
    **{name: Fault(applies=True, paging=name) for name in ("short_page", "repeat_row", "stuck_cursor")},
}
How = str | int | Reply | Fault
RANDOM_FAULTS = ("429", "500", "504", "drop", "apply_then_504", "apply_then_drop")


@dataclass(slots=True)
class _Order:
    key: str
    how: How
    times: float
    after: int


class Faults:
    """A key is `VERB /path/{template}`, or `*`, `reads` or `writes`."""

    def __init__(self, keys: Collection[str], own: dict[str, Fault], refuse: Callable[[int, str], Reply]) -> None:
        """`refuse` gives the marketplace's error body for a status and a method's key."""
        self._keys, self._named, self._refuse = keys, own | _COMMON, refuse
        self._orders: list[_Order] = []
        self._random: tuple[Random, float, Sequence[How], str] | None = None

    def order(self, key: str, how: How, times: float, after: int) -> None:
        self._check(key, [how])
        self._orders.append(_Order(key, how, times, after))

    def at_random(self, rate: float, seed: int, kinds: Sequence[How], key: str) -> None:
        self._check(key, kinds)
        self._random = Random(seed), rate, kinds, key

    def clear(self) -> None:
        self._orders, self._random = [], None

    def next_for(self, method: Method) -> Fault | None:
        keys = (method.key, "*", "writes" if method.writes else "reads")
        for order in self._orders:
            if order.key not in keys or order.times <= 0:
                continue
            if order.after:
                order.after -= 1
                continue
            order.times -= 1
            return self._fault(order.how, method)
        if self._random:
            rng, rate, kinds, key = self._random
            if key in keys and rng.random() < rate:
                return self._fault(rng.choice(kinds), method)
        return None

    def _check(self, key: str, hows: Sequence[How]) -> None:
        if key not in ("*", "reads", "writes", *self._keys):
            raise ValueError(f"No method {key!r}. Give the verb and the path's template, as in the index.")
        if unknown := [how for how in hows if isinstance(how, str) and how not in self._named]:
            raise ValueError(f"No fault {unknown[0]!r}. Choose from {', '.join(self._named)}.")

    def _fault(self, how: How, method: Method) -> Fault:
        if isinstance(how, Fault | Reply):
            return how if isinstance(how, Fault) else Fault(how)
        if str(how) in self._named:
            return self._named[str(how)]
        return Fault(self._refuse(int(how), method.key))
