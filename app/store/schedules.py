"""A shop's schedules: who may see, add and remove them."""

import json
from hashlib import sha256
from typing import Any, Literal
from zoneinfo import available_timezones

from pydantic import BaseModel
from sqlalchemy import delete, func, select, update

from app.core import timetable
from app.core.clock import now
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.language import Text
from app.core.limits import SCHEDULES_PER_SHOP
from app.store.database import transaction, upsert
from app.store.models.jobs import Schedule
from app.store.models.people import Person
from app.store.models.shops import Shop

Kind = Literal["recipe", "question", "analysis"]


class ScheduleSpec(BaseModel):
    """What to do and when, checked by `app.agent.schedule_checks`."""

    kind: Kind
    subject: str
    """The recipe's name, the question or the product."""
    params: dict[str, Any] = {}
    title: str
    cron: str

    @classmethod
    def of(cls, schedule: Schedule) -> "ScheduleSpec":
        return cls.model_validate(schedule, from_attributes=True)

    def id_for(self, shop: Shop, person_id: str) -> str:
        """The same thing asked for twice is one schedule."""
        facts = [shop.id, person_id, self.model_dump(exclude={"title"})]
        return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:10]

    def what(self) -> Text:
        given = "".join(f", {name}={value}" for name, value in self.params.items())
        return {
            "recipe": Text(
                f"{self.title} (рецепт {self.subject}{given})", f"{self.title} (recipe {self.subject}{given})"
            ),
            "question": Text(f"Вопрос «{self.subject}»", f"The question '{self.subject}'"),
            "analysis": Text(f"Разбор «{self.subject}», данные платные", f"An analysis of '{self.subject}', paid data"),
        }[self.kind]

    def words(self, shop: Shop) -> Text:
        what, when, zone = self.what(), timetable.describe(self.cron), zone_words(shop)
        return Text(f"{what.ru} — {when.ru} {zone.ru}", f"{what.en}: {when.en} {zone.en}")


def zone_words(shop: Shop) -> Text:
    if shop.timezone == "Europe/Moscow":
        return Text("по Москве", "Moscow time")
    return Text(f"по времени {shop.timezone}", f"{shop.timezone} time")


def list_schedules(person: Person, shop: Shop) -> list[Schedule]:
    """An owner sees everyone's, staff their own."""
    found = select(Schedule).filter_by(shop_id=shop.id).order_by(Schedule.created)
    with transaction() as db:
        return list(db.scalars(found if person.is_owner else found.filter_by(person_id=person.id)))


def find_schedule(person: Person, shop: Shop, schedule_id: str) -> Schedule:
    for schedule in list_schedules(person, shop):
        if schedule.id == schedule_id:
            return schedule
    raise NotFound(
        f"Расписания «{schedule_id[:40]}» нет. Список: prikazchik schedule list.",
        f"There is no schedule '{schedule_id[:40]}'. List them to see their ids.",
    )


def check_room(shop: Shop, schedule_id: str) -> None:
    others = select(func.count()).where(Schedule.shop_id == shop.id, Schedule.id != schedule_id)
    with transaction() as db:
        if (db.scalar(others) or 0) >= SCHEDULES_PER_SHOP:
            raise TooLarge(
                f"У магазина уже {SCHEDULES_PER_SHOP} расписаний. Сначала удалите ненужное.",
                f"The shop already has {SCHEDULES_PER_SHOP} schedules. Remove one first.",
            )


def add_schedule(shop: Shop, person_id: str, spec: ScheduleSpec, *, typed: bool = True) -> Schedule:
    schedule_id = spec.id_for(shop, person_id)
    check_room(shop, schedule_id)
    first = timetable.next_run(spec.cron, shop.timezone, now())
    values = {"id": schedule_id, "shop_id": shop.id, "person_id": person_id, "typed": typed, "next_run": first}
    with transaction() as db:
        db.execute(upsert(Schedule).values(values | spec.model_dump()).on_conflict_do_nothing())
        return db.get_one(Schedule, schedule_id)


def remove_schedule(shop: Shop, schedule_id: str) -> None:
    """Its chat stays."""
    with transaction() as db:
        db.execute(delete(Schedule).filter_by(shop_id=shop.id, id=schedule_id))


def set_zone(shop: Shop, zone: str) -> Shop:
    """The shop's schedules keep their hours, now on that zone's clock."""
    known = next((each for each in available_timezones() if each.casefold() == zone.strip().casefold()), None)
    if known is None:
        raise InvalidInput(
            f"Часового пояса «{zone[:60]}» нет. Примеры: Europe/Moscow, Asia/Yekaterinburg, Asia/Vladivostok.",
            f"There is no time zone '{zone[:60]}'. Examples: Europe/Moscow, Asia/Yekaterinburg, Asia/Vladivostok.",
        )
    with transaction() as db:
        for schedule in db.scalars(select(Schedule).where(Schedule.shop_id == shop.id, Schedule.next_run > now())):
            schedule.next_run = timetable.next_run(schedule.cron, known, now())
        return db.scalars(update(Shop).filter_by(id=shop.id).values(timezone=known).returning(Shop)).one()


def unread_results(person: Person) -> list[Schedule]:
    unread = select(Schedule).where(Schedule.unread_since.is_not(None), Schedule.chat_id.is_not(None))
    with transaction() as db:
        return list(db.scalars(unread.filter_by(person_id=person.id)))


def mark_read(person: Person, chat_id: str) -> None:
    with transaction() as db:
        for schedule in db.scalars(select(Schedule).filter_by(person_id=person.id, chat_id=chat_id)):
            schedule.unread_since = None
