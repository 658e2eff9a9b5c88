"""Schedules and the archive as a channel shows them, in the owner's language."""

from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from app.core import timetable
from app.store.archive import list_holdings
from app.store.models.people import Person
from app.store.models.schedules import Schedule
from app.store.models.shops import Shop
from app.store.people import get_person
from app.store.schedules import Errand, list_schedules, zone_words


class ScheduleView(BaseModel):
    id: str
    kind: str
    subject: str = Field(description="The recipe's name, the question or the product.")
    params: dict[str, Any]
    title: str
    what: str
    cron: str
    when: str
    next_run: datetime = Field(description="In the shop's time zone.")
    last_run: datetime | None
    chat_id: str | None
    person: str
    mine: bool


class ArchiveView(BaseModel):
    name: str
    title: str
    days: str = Field(description="Which days it has, with its gaps.")
    problem: str = Field(description="Why the last attempt to add to it failed.")


def view_of(person: Person, shop: Shop, schedule: Schedule) -> ScheduleView:
    errand = Errand.of(schedule)
    return ScheduleView(
        **errand.model_dump(),
        id=schedule.id,
        what=str(errand.what()),
        when=f"{timetable.describe(schedule.cron)} {zone_words(shop)}",
        next_run=schedule.next_run.astimezone(ZoneInfo(shop.timezone)),
        last_run=schedule.last_run,
        chat_id=schedule.chat_id,
        person=get_person(schedule.person_id).name,
        mine=schedule.person_id == person.id,
    )


def list_views(person: Person, shop: Shop) -> list[ScheduleView]:
    return [view_of(person, shop, schedule) for schedule in list_schedules(person, shop)]


def archive_views(shop: Shop) -> list[ArchiveView]:
    return [
        ArchiveView(name=each.name, title=str(each.title), days=str(each.extent()), problem=str(each.problem or ""))
        for each in list_holdings(shop.id)
    ]
