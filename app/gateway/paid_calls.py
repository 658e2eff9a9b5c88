"""Services that charge for calls: the allowance, the owner's yes before a large spend, and answers already bought."""

import asyncio
import gzip
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from app.catalog.catalog import Call, Method, load_catalog
from app.core import limits
from app.core.clock import changed_at, now
from app.core.errors import NeedsOwner, NotApplied, ServiceError
from app.core.json_values import dig
from app.core.language import Text, number, plural
from app.gateway.connections import Allowance, ApiAccess, call_digest
from app.gateway.rate_limits import Bucket, Slot
from app.gateway.transport import Exchange, Reply
from app.store.models import new_id
from app.store.scope import Scope
from app.store.shops import shop_folder

# A service whose calls use up a paid allowance: what is left, and the owner's yes before a large share of it goes.

_TRUSTED_S = 600
_MCP_WINDOW_S = 3600


@dataclass
class Remainder:
    left: int
    total: int
    checked_at: float

    def words(self) -> Text:
        return Text(
            f"остаток запросов по тарифу — {number(self.left)} из {number(self.total)}",
            f"{self.left} of the plan's {self.total} calls are left",
        )


# The check may itself cost a call, so between checks the remainder is counted down here.
_known: dict[str, Remainder] = {}
# An MCP client has no turns, so its calls add up by chat and service over the last hour: when, and how many.
_by_clients: dict[tuple[str, str], list[tuple[float, int]]] = {}


def remainder_in(access: ApiAccess, reply: Reply) -> Remainder | None:
    terms = access.rules.allowance
    total, used = (dig(reply.body, path) for path in (terms.total, terms.used)) if terms else (None, None)
    if not (isinstance(total, int) and isinstance(used, int)):
        return None
    return Remainder(max(0, total - used), total, time.monotonic())


@dataclass
class Spending:
    """One read's use of the allowance. Calls add up over the turn, so many small reads count as one large one."""

    scope: Scope
    access: ApiAccess
    terms: Allowance
    title: Text
    _checked: bool = False

    @property
    def granted(self) -> int:
        """How many calls in all the owner has allowed this turn."""
        grants = (grant.rpartition(":") for grant in self.scope.grants)
        return max((int(calls) for kind, _, calls in grants if kind == self._grant), default=0)

    def count(self, calls: int) -> None:
        paid = self.scope.usage.paid_calls
        paid[self.access.service] = paid.get(self.access.service, 0) + calls
        if self.scope.channel == "mcp":
            _by_clients[self.scope.workspace_id, self.access.service] = [*self._of_client, (time.monotonic(), calls)]
        if known := _known.get(self.access.seller):
            known.left = max(0, known.left - calls)

    async def afford(self, calls: int, *, repeat: bool = False) -> None:
        """Return if this many more calls may be made. A `repeat` asks again for an answer that did not come."""
        if self._spent + calls - self.granted <= 1:
            return
        known = _known.get(self.access.seller)
        is_stale = known is None or time.monotonic() - known.checked_at > _TRUSTED_S
        if not self._checked and (calls > 1 or is_stale or self._is_large(calls, known)):
            known = await self._check()
        if known and calls > known.left:
            raise self._too_few(calls, known)
        if self._is_large(calls, known):
            raise self._question(calls, known, repeat)

    @property
    def _grant(self) -> str:
        return f"calls:{self.access.service}"

    @property
    def _of_client(self) -> list[tuple[float, int]]:
        made = _by_clients.get((self.scope.workspace_id, self.access.service), [])
        return [(at, calls) for at, calls in made if time.monotonic() - at < _MCP_WINDOW_S]

    @property
    def _spent(self) -> int:
        if self.scope.channel == "mcp":
            return sum(calls for _, calls in self._of_client)
        return self.scope.usage.paid_calls.get(self.access.service, 0)

    def _is_large(self, calls: int, known: Remainder | None) -> bool:
        unasked = self._spent - self.granted
        if known is None:
            return unasked + calls > limits.PAID_CALLS_UNCHECKED
        return unasked + calls > self.terms.ask_above * (known.left + unasked)

    async def _check(self) -> Remainder | None:
        self._checked = True
        call = Call(load_catalog(self.access.service).methods[self.terms.method])
        try:
            found = remainder_in(self.access, await Exchange(self.access).ask(call))
        except ServiceError:
            found = None
        if found:
            _known[self.access.seller] = found
        else:
            _known.pop(self.access.seller, None)
        return found

    def _too_few(self, calls: int, known: Remainder) -> NotApplied:
        service, left = self.access.rules.title, known.words()
        return NotApplied(
            f"Не хватает запросов {service}: нужно ещё {number(calls)}, а {left.ru}. Сузьте выборку или смените тариф.",
            f"Not enough {service} calls: this needs {calls} more, and {left.en}. Ask for less or raise the plan.",
        )

    def _question(self, calls: int, known: Remainder | None, repeat: bool) -> NeedsOwner:
        service, spent = self.access.rules.title, self._spent
        left = known.words() if known else Text("остаток узнать не удалось", "the remainder could not be checked")
        grant = f"{self._grant}:{spent + calls}"
        if repeat:
            return NeedsOwner(
                f"{service} пока не отдал «{self.title.ru}», а каждый повтор — платный запрос; {left.ru} "
                f"(на этот ответ уже ушло: {number(spent)}). Лучше подождать несколько минут. Повторить запрос?",
                f"{service} has not given the {self.title.en} yet, and each repeat is a paid call; {left.en} "
                f"({spent} spent on this answer so far). It is best to wait a few minutes. Ask again?",
                grant=grant,
            )
        noun = plural(calls, "платный запрос", "платных запроса", "платных запросов")
        return NeedsOwner(
            f"Чтобы дочитать «{self.title.ru}», нужно ещё {number(calls)} {noun} {service}; {left.ru} "
            f"(на этот ответ уже ушло: {number(spent)}). Можно сузить выборку или взять только лидеров. Читать всё?",
            f"Reading the {self.title.en} to the end takes {calls} more paid {service} calls; {left.en} "
            f"({spent} spent on this answer so far). A filter or only the top rows would take fewer. Read it all?",
            grant=grant,
        )


# Answers that were paid for, kept page by page, so that a paused, broken or repeated read buys none twice.


@dataclass(kw_only=True)
class PaidExchange(Exchange):
    """A read's pages share a folder and expire together, so those of different days are never mixed."""

    spending: Spending
    calls_left: Callable[[], int]
    fresh: bool = False
    age_s: float | None = field(default=None, init=False)
    """Of the oldest page that was reused."""
    _folder: Path | None = field(default=None, init=False)
    _is_repeat: bool = field(default=False, init=False)

    async def ask(self, call: Call) -> Reply:
        name = call_digest(self.access, call)
        self._folder = self._folder or await asyncio.to_thread(self._open, name)
        page = self._folder / f"{name}.gz"
        with suppress(OSError, EOFError):
            age_s, content = _age_s(page), await asyncio.to_thread(lambda: gzip.decompress(page.read_bytes()))
            self.age_s = max(self.age_s or 0, age_s)
            return Reply(200, httpx.Headers(), bytearray(content))
        self._is_repeat = False
        reply = await super().ask(call)
        if reply.status == 200:
            await asyncio.to_thread(_keep, page, reply.content)
        return reply

    async def slot(self, call: Call) -> Slot:
        """Every request takes a slot, so a repeat after "not ready", a 429 or a fault meets the guard too."""
        await self.spending.afford(1 if self._is_repeat else max(1, self.calls_left()), repeat=self._is_repeat)
        self._is_repeat = True
        # Counted before it is sent, so that reads running side by side see each other.
        self.spending.count(1)
        with self._refunded_if_unsent():
            return await super().slot(call)

    async def _counted(self, bucket: Bucket, method: Method, request: httpx.Request) -> Reply:
        with self._refunded_if_unsent():
            return await super()._counted(bucket, method, request)

    @contextmanager
    def _refunded_if_unsent(self) -> Iterator[None]:
        try:
            yield
        except NotApplied:
            self.spending.count(-1)
            raise

    def forget(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)

    def _open(self, name: str) -> Path:
        shop = self.spending.scope.shop
        root = shop_folder(shop.account_id, shop.id) / "paid" / self.access.service
        # After the owner's yes a fresh read goes on from the pages that it has just bought.
        if self.fresh and not self.spending.granted:
            shutil.rmtree(root / name, ignore_errors=True)
        for folder in root.glob("*"):
            with suppress(OSError):
                if any(_age_s(page) > self.spending.terms.keep_s for page in folder.iterdir()):
                    shutil.rmtree(folder)
        return root / name


def _age_s(page: Path) -> float:
    return (now() - changed_at(page)).total_seconds()


def _keep(page: Path, content: bytearray) -> None:
    # An answer that cannot be kept is still good.
    with suppress(OSError):
        page.parent.mkdir(parents=True, exist_ok=True)
        draft = page.with_name(new_id())
        draft.write_bytes(gzip.compress(content, compresslevel=1))
        draft.replace(page)
