"""When the daily archive is filled: once a shop has a new token, when a worker starts, and then every hour."""

from datetime import datetime

from dbos import DBOS, ScheduleInput, SetEnqueueOptions
from sqlalchemy import select

from app.core.settings import settings
from app.store.database import transaction
from app.store.models.shops import Connection

_QUEUE = "archive"
_SHOPS_AT_ONCE = 4


async def open_archive_queue() -> None:
    await DBOS.register_queue_async(_QUEUE, worker_concurrency=_SHOPS_AT_ONCE)
    hourly = ScheduleInput(schedule_name="archive", workflow_fn=_archive_all, schedule="10 * * * *")
    await DBOS.apply_schedules_async([hourly])


async def archive_changed_shops(known: set[tuple[str, str]]) -> set[tuple[str, str]]:
    """Queue the shops whose token is not among the `known` ones, and return those that there are now."""
    with transaction() as db:
        tokens = {(shop, token) for shop, token in db.execute(select(Connection.shop_id, Connection.sealed_token))}
    for shop_id in sorted({shop_id for shop_id, _ in tokens - known}) if settings().archive else ():
        with SetEnqueueOptions(deduplication_id=shop_id, duplication_policy="return-existing"):
            await DBOS.enqueue_workflow_async(_QUEUE, _archive_workflow, shop_id)
    return tokens


@DBOS.workflow(name="archive_all")
async def _archive_all(slot: datetime, context: None) -> None:
    await archive_changed_shops(set())


@DBOS.workflow(name="archive")
async def _archive_workflow(shop_id: str) -> None:
    await _archive_step(shop_id)


@DBOS.step(name="fill_archive")
async def _archive_step(shop_id: str) -> None:
    from app.gateway.archive.filling import fill_archive

    await fill_archive(shop_id)
