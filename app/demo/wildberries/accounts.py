"""One seller on the simulator: a shop, its limits, and the carrying out of its requests."""

import threading
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json, Row, fit, invent, list_path, without_nulls
from app.demo.wildberries.calls import Call
from app.demo.wildberries.methods import Method
from app.demo.wildberries.paging import Listing, Pager
from app.demo.wildberries.routes.registry import ROUTES
from app.demo.wildberries.throttle import Throttle
from app.demo.wildberries.world.shop import World


class Account:
    def __init__(self, seller: int, speed: float, make_world: Callable[[], World]) -> None:
        self.seller, self._make_world = seller, make_world
        self.throttle = Throttle(speed)
        self.listings: dict[str, Listing] = defaultdict(Listing)
        self._lock = threading.Lock()

    @cached_property
    def _world(self) -> World:
        return self._make_world()

    def world(self, *, settled: bool = False) -> World:
        """With every change that is due applied; `settled` applies the queued ones too."""
        with self._lock:
            self._world.catch_up(everything=settled)
            return self._world

    def carry_out(self, method: Method, params: Row, body: Json, paging_fault: str | None) -> tuple[Reply, bool]:
        """The answer, and whether the request took effect."""
        with self._lock:
            self._world.catch_up()
            body = without_nulls(body)
            call = Call(
                method, self._world, self.seller, params, body, Pager(method, self.listings[method.key], paging_fault)
            )
            try:
                answer = ROUTES[method.key](call) if method.key in ROUTES else invent(method.answer)
            except KeyError as missing:
                # Many fields that a method cannot do without are optional in its schema.
                raise Refusal(400, f"{missing.args[0]}: field required") from missing
            if isinstance(answer, Reply):
                return answer, call.applied and answer.status < 300
            answer = fit(answer, method.answer) if method.answer else b""
            if not call.pager.used and call.pager.listing.size is not None:
                answer = _with_set_rows(answer, call.pager)
            return Reply(method.status, answer), call.applied


def _with_set_rows(answer: Json, pager: Pager) -> Json:
    """For a list that comes whole, with no pages."""
    path = (list_path(pager.method.answer) or (("data",), {}))[0]
    holder = top = {"": answer}
    *outer, last = "", *path
    for name in outer:
        holder = holder[name]
    rows = holder.get(last) or []
    holder[last] = list(pager.rows(rows if isinstance(rows, list) else [rows]))
    return top[""]
