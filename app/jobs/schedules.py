"""Running a schedule, and showing schedules to the owner.

A run is a turn in the schedule's own chat, and leaves no trace if it has no news.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import structlog
from pydantic import BaseModel, Field
from sqlalchemy import delete, select, update

from app.agent.links import learn_links
from app.agent.turn_state import Action, RunAnalysis, RunRecipe
from app.core.clock import now
from app.core.events import ErrorEvent, Event, FileEvent, PackEvent, TableEvent, TextEvent
from app.recipes.library import run_title, title_after_run
from app.store import timetable
from app.store.accounts import get_person
from app.store.chats import give_title, list_turns, open_chat
from app.store.database import transaction
from app.store.models import Chat, Person, Schedule, Shop, Turn
from app.store.schedules import ScheduleSpec, list_schedules, zone_words
from app.store.scope import Scope
from app.tables.storage.registry import remove_chat_tables

log = structlog.get_logger(__name__)

_REMIND_AFTER = timedelta(hours=23)
"""A run that keeps failing in the same way says so once a day."""


def begin_run(schedule_id: str, at: datetime) -> str | None:
    """Store the one turn that covers every slot up to `at`, and return its id. None if they are covered already."""
    with transaction() as db:
        found = db.execute(select(Schedule, Shop.timezone).join(Shop).where(Schedule.id == schedule_id)).first()
    if found is None or found.Schedule.next_run > at:
        return None
    schedule, zone = found
    claim = update(Schedule).filter_by(id=schedule.id, next_run=schedule.next_run)
    claim = claim.values(next_run=timetable.next_run(schedule.cron, zone, at))
    if schedule.paused or schedule.paused_by_hand:
        with transaction() as db:
            db.execute(claim)
        return None
    chat = open_chat(get_person(schedule.person_id), f"schedule-{schedule.id}", schedule.shop_id)
    # Not through `start_turn`, which would take a scheduled «да» for an answer.
    action = _action_of(schedule)
    text = schedule.title if action else schedule.subject
    turn = Turn(chat_id=chat.id, person_id=schedule.person_id, channel="schedule", text=text)
    turn.action = action.model_dump(mode="json") if action else None
    if schedule.typed:
        learn_links(chat.id, text)
    claim = claim.values(last_run=at, chat_id=chat.id)
    waiting = select(Turn.id).filter_by(chat_id=chat.id, channel="schedule", status="queued")
    with transaction() as db:
        if not db.scalar(claim.returning(Schedule.id)) or db.scalar(waiting.where(Turn.created > at - _REMIND_AFTER)):
            return None
        db.add(turn)
    return turn.id


def begin_due_runs(at: datetime) -> list[str]:
    """Store a turn for each schedule that is due, and return their ids."""
    with transaction() as db:
        due = db.scalars(select(Schedule.id).where(Schedule.next_run <= at).order_by(Schedule.next_run)).all()
    turn_ids = []
    for schedule_id in due:
        try:
            if turn_id := begin_run(schedule_id, at):
                turn_ids.append(turn_id)
        except Exception:
            log.exception("schedule did not start", schedule=schedule_id)
    return turn_ids


def has_news(turn: Turn, events: Sequence[Event]) -> bool:
    """Whether the run has something to tell that the chat's last turn did not."""
    earlier = list_turns(turn.chat_id, 1, before=turn.id)
    told = [event for each in earlier for event in each.transcript]
    packs = {(event["hash"], event["status"]) for event in told if event["type"] == "pack"}
    is_recent = any(each.created > now() - _REMIND_AFTER for each in earlier)
    errors = {event["text"] for event in told if event["type"] == "error" and is_recent}

    def is_news(event: Event) -> bool:
        match event:
            case PackEvent():
                return (event.hash, event.status) not in packs
            case ErrorEvent():
                return event.text not in errors
            case TableEvent():
                return event.featured
        return isinstance(event, TextEvent | FileEvent)

    return any(map(is_news, events))


def announce(scope: Scope, turn: Turn) -> None:
    """Bring the chat to the top of its person's list, marked unread. Until its first result it has no title."""
    with transaction() as db:
        unread = update(Schedule).filter_by(chat_id=turn.chat_id).values(unread_since=now())
        schedule = db.scalar(unread.returning(Schedule))
        db.execute(update(Chat).filter_by(id=turn.chat_id).values(updated=now()))
    when = str(timetable.describe(schedule.cron)) if schedule else None
    if schedule and schedule.kind == "recipe":
        title_after_run(scope, schedule.subject, schedule.params, turn.text, when)
    else:
        give_title(scope, turn.text[:80], by_run=schedule is not None, apart=when)


def erase(turn: Turn) -> None:

    remove_chat_tables(turn.chat_id, since=turn.created)
    with transaction() as db:
        db.execute(delete(Turn).filter_by(id=turn.id))


def _action_of(schedule: Schedule) -> Action | None:
    if schedule.kind == "recipe":
        return RunRecipe(name=schedule.subject, params=schedule.params)
    return RunAnalysis(product=schedule.subject) if schedule.kind == "analysis" else None


class ScheduleView(BaseModel):
    id: str
    kind: str
    subject: str = Field(description="The recipe's name, the question or the product.")
    params: dict[str, Any]
    title: str
    name: str = Field(description="Its title with its parameters in words.")
    what: str
    cron: str
    when: str
    timetable: str = Field(description="`when` as it can be typed back.")
    next_run: datetime = Field(description="In the shop's time zone.")
    last_run: datetime | None
    paused: bool = Field(description="For either reason below.")
    paused_by_hand: bool
    awaits_sign_in: bool = Field(description="Restored from a backup, and waiting for its person to sign in.")
    chat_id: str | None
    person: str
    mine: bool


def _name_of(shop: Shop, spec: ScheduleSpec) -> str:
    if spec.kind != "recipe":
        return str(spec.what())
    named = run_title(shop, spec.subject, spec.params) if spec.params else None
    return named.text if named else spec.title


def view_of(person: Person, shop: Shop, schedule: Schedule) -> ScheduleView:
    spec = ScheduleSpec.of(schedule)
    return ScheduleView(
        **spec.model_dump(),
        id=schedule.id,
        name=_name_of(shop, spec),
        what=str(spec.what()),
        when=f"{timetable.describe(schedule.cron)} {zone_words(shop)}",
        timetable=str(timetable.in_words(schedule.cron) or schedule.cron),
        next_run=schedule.next_run.astimezone(ZoneInfo(shop.timezone)),
        last_run=schedule.last_run,
        paused=schedule.paused or schedule.paused_by_hand,
        paused_by_hand=schedule.paused_by_hand,
        awaits_sign_in=schedule.paused,
        chat_id=schedule.chat_id,
        person=get_person(schedule.person_id).name,
        mine=schedule.person_id == person.id,
    )


def list_views(person: Person, shop: Shop) -> list[ScheduleView]:
    return [view_of(person, shop, schedule) for schedule in list_schedules(person, shop)]
