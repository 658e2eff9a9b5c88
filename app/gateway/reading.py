"""One read in progress: every piece of a job, page by page."""

import math
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Hashable
from dataclasses import replace
from typing import Any

from app.catalog.method import EVERY_ID, Call, Json
from app.catalog.validation import validate
from app.core import limits
from app.core.language import Text, number, tr
from app.gateway.allowance import Spending
from app.gateway.answers import Page, Rows
from app.gateway.errors import BrokenRead, NoSlot
from app.gateway.exchange import Exchange
from app.gateway.job import Job, pieces
from app.gateway.link import Link
from app.gateway.pace import Bucket
from app.gateway.paging import Pager, first_page, page_size
from app.gateway.paid import PaidExchange
from app.gateway.places import gather, get, put
from app.gateway.plan import AllIds, row_source, sibling
from app.gateway.progress import Progress, duration_words
from app.gateway.refusals import replace_token
from app.gateway.reports import prepare_report, single_answer, with_new_id
from app.store.scope import Scope

Lister = Callable[[Call, list[str]], Awaitable[list[Json]]]
"""Gives at least these fields of every row of another read."""


class Reading:
    def __init__(
        self,
        scope: Scope,
        link: Link,
        job: Job,
        lister: Lister,
        *,
        max_rows: int | None = None,
        background: bool = False,
        fresh: bool = True,
    ) -> None:
        self.link, self.job, self.max_rows, self._lister = link, job, max_rows, lister
        title, period = job.call.method.title, job.span.words()
        text = tr(f"читаю {title.ru} {period.ru}", f"reading {title.en} {period.en}").strip()
        self.progress = Progress(scope, text, seconds_left=self._seconds_left)
        self.exchange = Exchange(link, self.progress.waiting, background)
        if (terms := link.rules.allowance) and job.call.method.key != terms.method:
            self.exchange = PaidExchange(
                link,
                self.progress.waiting,
                background,
                spending=Spending(scope, link, terms, title),
                calls_left=lambda: self._calls_left,
                fresh=fresh,
            )
        self._every = job.plan.every if EVERY_ID in job.call.ids.values() else None
        self.beside: list[Json] = []
        self.gaps: list[Text] = []
        self._bucket = Bucket(link, row_source(job.call.method))
        self._size = page_size(job.paging, max_rows) if job.paging else None
        self._calls_left = self._rows_left = 0

    async def batches(self) -> AsyncGenerator[Rows]:
        """Raises where the read breaks; the rows given until then are good."""
        calls = await self._first_requests()
        self._calls_left = len(calls)
        self._refuse_if_hours()
        self.progress.show()
        earlier: set[Hashable] = set()
        key = self.job.plan.key if len(calls) > 1 else []
        for done, call in enumerate(calls, 1):
            async for page in self._pages(call, pieces_left=len(calls) - done):
                rows = page.rows
                if self._every:
                    rows = Rows([call.ids | row for row in rows.parsed()])
                if self.job.plan.ids and self.job.plan.ids.each:
                    rows = rows.only(sorted({each: at for at, each in enumerate(rows.identities([]))}.values()))
                if key:
                    identities = rows.identities(key)
                    rows = rows.only([at for at, identity in enumerate(identities) if identity not in earlier])
                    earlier.update(identities)
                if page.beside and page.beside not in self.beside:
                    self.beside.append(page.beside)
                room = len(rows) if self.max_rows is None else self.max_rows - self.progress.rows
                self.progress.advanced(min(room, len(rows)))
                yield rows.only(range(min(room, len(rows))))
                if len(rows) > room or (self.progress.rows == self.max_rows and self._rows_left):
                    self.gaps.append(
                        Text(f"только первые {number(self.progress.rows)}", "stopped at max_rows; there are more")
                    )
                    return
                if not self.job.paging:
                    self._notice_cut(page)
                if not page.understood:
                    raise BrokenRead(
                        f"Ответ {self.link.rules.title} пришёл в незнакомом виде и сохранён как есть.",
                        f"{self.link.rules.title} answered in an unknown shape; the answer is kept as one row.",
                    )
                del page, rows

    def _notice_cut(self, page: Page) -> None:
        total, rows = page.beside.get(self.link.rules.total or ""), len(page.rows)
        if isinstance(total, int) and total > rows:
            ru = f"только {number(rows)} из {number(total)}: как получить остальные, в документации не сказано"
            self.gaps.append(Text(ru, f"only {rows} of {total}: how to page this method is not published"))

    async def _first_requests(self) -> list[Call]:
        """All of them are checked before any is sent."""
        job, plan = self.job, self.job.plan
        if plan.ids and plan.ids.all and get(job.call, plan.ids.field) is None:
            ids = await self._all_ids(plan.ids.all)
            if not ids:
                return []
            job.call = put(job.call, {plan.ids.field: ids})
        calls = pieces(job)
        if every := self._every:
            calls = [replace(call, ids={every.id: each}) for each in await self._all_ids(every) for call in calls]
        if job.paging:
            calls = [first_page(call, job.paging, self._size) for call in calls]
        if plan.report:
            calls = [with_new_id(call, plan.report) for call in calls]
        for call in calls:
            validate(call)
        return calls

    async def _all_ids(self, source: AllIds) -> list[Any]:
        listing = Call(sibling(self.job.call.method, source.method))
        rows = await self._lister(listing, [source.take.partition(".")[0], *source.where])
        wanted = [row for row in rows if all(row.get(name) in fits for name, fits in source.where.items())]
        return gather(wanted, source.take)

    async def _pages(self, call: Call, pieces_left: int) -> AsyncIterator[Page]:
        if self.job.plan.report:
            title = self.link.rules.title
            self.progress.show(doing=tr(f"{title} готовит отчёт", f"{title} is preparing the report"))
            call = await prepare_report(self.exchange, call, self.job.plan.report)
        pager = Pager(self.exchange, self.job.paging, self._size) if self.job.paging else None
        async for page in pager.pages(call) if pager else single_answer(self.exchange, call):
            self._calls_left = pieces_left
            if pager and pager.total and pager.size:
                self._rows_left = max(0, pager.total - pager.received)
                wanted = self._rows_left if self.max_rows is None else self.max_rows - pager.received
                self._calls_left += math.ceil(max(0, min(self._rows_left, wanted)) / pager.size)
                self.progress.total = pager.total if self.progress.rows < pager.received and not pieces_left else None
            yield page
            del page

    def _seconds_left(self) -> float:
        return self._bucket.wait_for(self._calls_left) if self._calls_left > 1 else 0

    def _refuse_if_hours(self) -> None:
        limit = self._bucket.limit
        waits = self._calls_left - limit.burst
        too_long = waits * limit.interval_s > limits.READ_WAIT_S or (
            waits > 0 and limit.interval_s > limits.SLOT_WAIT_S
        )
        if not too_long or self.exchange.background or self.max_rows is not None:
            return
        ru, en = duration_words(waits * limit.interval_s)
        fix = Text("Возьмите период короче или меньше товаров.", f"Ask for less. {self.job.plan.hint}".strip())
        if self.link.facts.kind == "base":
            how = replace_token(self.link)
            fix = Text(f"Базовый токен слишком медленный. {how.ru}", f"A base token is too slow. {how.en}")
        raise NoSlot(
            f"По лимитам {self.link.rules.title} это чтение заняло бы около {ru}. {fix.ru}".replace("..", "."),
            f"Under the rate limits these {self._calls_left} calls would take about {en}. {fix.en}",
        )
