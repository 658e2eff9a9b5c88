"""Answers that were paid for, kept page by page, so that a paused, broken or repeated read buys none twice."""

import asyncio
import gzip
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from app.catalog.method import Call, Method
from app.core.clock import now
from app.gateway.allowance import Spending
from app.gateway.errors import NotApplied
from app.gateway.exchange import Exchange
from app.gateway.link import call_digest
from app.gateway.pace import Bucket, Slot
from app.gateway.transport import Reply
from app.store.models.base import new_id
from app.store.shops import shop_folder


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
        name = call_digest(self.link, call)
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

    async def slot(self, method: Method) -> Slot:
        """Every request takes a slot, so a repeat after "not ready", a 429 or a fault meets the guard too."""
        await self.spending.afford(1 if self._is_repeat else max(1, self.calls_left()), repeat=self._is_repeat)
        self._is_repeat = True
        # Counted before it is sent, so that reads running side by side see each other.
        self.spending.count(1)
        with self._refunded_if_unsent():
            return await super().slot(method)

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
        root = shop_folder(shop.account_id, shop.id) / "paid" / self.link.service
        # After the owner's yes a fresh read goes on from the pages that it has just bought.
        if self.fresh and not self.spending.granted:
            shutil.rmtree(root / name, ignore_errors=True)
        for folder in root.glob("*"):
            with suppress(OSError):
                if any(_age_s(page) > self.spending.terms.keep_s for page in folder.iterdir()):
                    shutil.rmtree(folder)
        return root / name


def _age_s(page: Path) -> float:
    return now().timestamp() - page.stat().st_mtime


def _keep(page: Path, content: bytearray) -> None:
    # An answer that cannot be kept is still good.
    with suppress(OSError):
        page.parent.mkdir(parents=True, exist_ok=True)
        draft = page.with_name(new_id())
        draft.write_bytes(gzip.compress(content, compresslevel=1))
        draft.replace(page)
