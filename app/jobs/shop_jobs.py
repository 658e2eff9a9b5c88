"""Background jobs that run for each shop. To add one, add a line to `SHOP_JOBS`."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime

from dbos import DBOS, ScheduleInput, SetEnqueueOptions
from sqlalchemy import select

from app.books.sync import keep_books_current
from app.core.settings import settings
from app.jobs.follow_up import follow_up_packs
from app.store.database import transaction
from app.store.models.shops import Connection

Tokens = set[tuple[str, str]]
"""Each connection's shop id, and when its token was saved."""


class ShopJob:
    """Runs for each connected shop on its cron line, when a worker starts, and when the shop gets a new token.

    One shop never has two runs at once. A run that a dead worker left is begun again, so it must be safe to repeat.
    """

    def __init__(
        self,
        name: str,
        run: Callable[[str], Awaitable[object]],
        *,
        cron: str,
        shops_at_once: int,
        is_on: Callable[[], bool] = lambda: True,
    ) -> None:
        """`run` takes a shop's id. `name` is that of the job's DBOS queue, schedule and workflow."""
        self.name, self.shops_at_once, self.is_on = name, shops_at_once, is_on

        @DBOS.step(name=run.__name__)
        async def step(shop_id: str) -> None:
            await run(shop_id)

        @DBOS.workflow(name=name)
        async def for_one_shop(shop_id: str) -> None:
            await step(shop_id)

        @DBOS.workflow(name=f"{name}_all")
        async def for_every_shop(slot: datetime, context: None) -> None:
            await self.enqueue(shop_id for shop_id, _ in _tokens())

        self._workflow = for_one_shop
        self.schedule = ScheduleInput(schedule_name=name, workflow_fn=for_every_shop, schedule=cron)

    async def enqueue(self, shop_ids: Iterable[str]) -> None:
        if not self.is_on():
            return
        for shop_id in sorted(set(shop_ids)):
            with SetEnqueueOptions(deduplication_id=shop_id, duplication_policy="return-existing"):
                await DBOS.enqueue_workflow_async(self.name, self._workflow, shop_id)


SHOP_JOBS = [
    # Its name is that of the schedule and the queue that installs already have.
    ShopJob("archive", keep_books_current, cron="10 * * * *", shops_at_once=4, is_on=lambda: settings().archive),
    ShopJob("follow_up", follow_up_packs, cron="*/10 * * * *", shops_at_once=4),
]


async def open_shop_queues() -> None:
    for job in SHOP_JOBS:
        await DBOS.register_queue_async(job.name, worker_concurrency=job.shops_at_once)


async def enqueue_for_new_tokens(known: Tokens) -> Tokens:
    """Queue every job for the shops with a token that is not `known`, and return the tokens that there are now."""
    tokens = _tokens()
    for job in SHOP_JOBS:
        await job.enqueue(shop_id for shop_id, _ in tokens - known)
    return tokens


def _tokens() -> Tokens:
    with transaction() as db:
        saved = db.execute(select(Connection.shop_id, Connection.connected).where(Connection.connected.is_not(None)))
        return {(shop_id, str(connected)) for shop_id, connected in saved}
