"""Our schedules as DBOS schedules. A tick only stores a turn and queues it."""

from datetime import datetime, timedelta

from dbos import DBOS, ScheduleInput
from sqlalchemy import select

from app.agent.schedules.runs import begin_run, overdue
from app.agent.turn_queue import submit
from app.core.clock import now
from app.store.database import transaction
from app.store.models.schedules import Schedule
from app.store.models.shops import Shop

_PREFIX = "errand-"
_LATE = timedelta(seconds=10)

Times = dict[str, tuple[str, str | None]]
"""A cron line and its zone, by the DBOS schedule's name."""


async def keep_in_step(applied: Times | None) -> Times:
    """Make DBOS's schedules those of our table, if that has changed since `applied`. Returns what it holds."""
    with transaction() as db:
        rows = db.execute(select(Schedule.id, Schedule.cron, Shop.timezone).join(Shop))
        wanted: Times = {_PREFIX + row.id: (row.cron, row.timezone) for row in rows}
    if wanted == applied:
        return wanted
    listed = await DBOS.list_schedules_async(schedule_name_prefix=_PREFIX)
    held = {each["schedule_name"]: (each["schedule"], each["cron_timezone"]) for each in listed}
    for name in held.keys() - wanted.keys():
        await DBOS.delete_schedule_async(name)
    await DBOS.apply_schedules_async(
        [
            ScheduleInput(
                schedule_name=name,
                workflow_fn=_tick,
                schedule=cron,
                cron_timezone=zone,
                context=name.removeprefix(_PREFIX),
            )
            for name, (cron, zone) in wanted.items()
            if held.get(name) != (cron, zone)
        ]
    )
    return wanted


async def make_up_missed() -> None:
    """DBOS's own backfill would run each missed slot, and none at all of a schedule that has never fired."""
    for schedule_id in overdue(now() - _LATE):
        if turn_id := begin_run(schedule_id, now()):
            await submit(turn_id)


@DBOS.workflow(name="tick")
async def _tick(slot: datetime, schedule_id: str) -> None:
    if turn_id := await _begin(slot, schedule_id):
        await submit(turn_id)


@DBOS.step(name="begin_run")
async def _begin(slot: datetime, schedule_id: str) -> str | None:
    # A machine that wakes from sleep fires every tick it slept through: the first one covers them all.
    return begin_run(schedule_id, max(slot, now()))
