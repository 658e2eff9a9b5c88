"""A shop's schedules, and who may see, add, change and remove them."""

import json
from hashlib import sha256
from typing import Any, Literal
from zoneinfo import available_timezones

from pydantic import BaseModel
from sqlalchemy import delete, func, select, update

from app.core.clock import now
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.language import Text
from app.core.limits import SCHEDULES_PER_SHOP
from app.store.database import transaction, upsert
from app.store.models import Chat, Person, Schedule, Shop
from app.store.timetable import describe, next_run

Kind = Literal["recipe", "question", "analysis"]


class ScheduleSpec(BaseModel):
    """What to do and when, checked by `app.agent.tools.schedules`."""

    kind: Kind
    subject: str
    """The recipe's name, the question or the product."""
    params: dict[str, Any] = {}
    title: str
    cron: str

    @classmethod
    def of(cls, schedule: Schedule) -> "ScheduleSpec":
        return cls.model_validate(schedule, from_attributes=True)

    @property
    def essence(self) -> dict[str, Any]:
        """The same thing asked for twice is one schedule, whatever the language of its title."""
        return self.model_dump(exclude={"title"})

    def id_for(self, shop: Shop, person_id: str) -> str:
        """That of the person's schedule which does just this, else a free one. A changed schedule keeps its id."""
        if same := find_same(shop, person_id, self):
            return same.id
        facts: list[object] = [shop.id, person_id, self.essence]
        with transaction() as db:
            while db.get(Schedule, made := sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:10]):
                facts.append(made)
        return made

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
        what, when, zone = self.what(), describe(self.cron), zone_words(shop)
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
        f"Расписания «{schedule_id[:40]}» нет. Возможно, его уже удалили.",
        f"There is no schedule '{schedule_id[:40]}'. List them to see their ids.",
    ).with_code("schedule")


def find_same(shop: Shop, person_id: str, spec: ScheduleSpec) -> Schedule | None:
    with transaction() as db:
        theirs = db.scalars(select(Schedule).filter_by(shop_id=shop.id, person_id=person_id)).all()
    return next((each for each in theirs if ScheduleSpec.of(each).essence == spec.essence), None)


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
    first = next_run(spec.cron, shop.timezone, now())
    values = {"id": schedule_id, "shop_id": shop.id, "person_id": person_id, "typed": typed, "next_run": first}
    with transaction() as db:
        db.execute(upsert(Schedule).values(values | spec.model_dump()).on_conflict_do_nothing())
        added = db.get_one(Schedule, schedule_id)
    return set_paused(shop, added, False)


def check_change(shop: Shop, schedule: Schedule, spec: ScheduleSpec) -> None:
    if (same := find_same(shop, schedule.person_id, spec)) and same.id != schedule.id:
        raise InvalidInput(f"Такое расписание уже есть: {same.id}.", f"That schedule exists already: {same.id}.")


def change_schedule(shop: Shop, schedule: Schedule, spec: ScheduleSpec, *, typed: bool = True) -> Schedule:
    """It keeps its id, its chat, its person and its pause."""
    check_change(shop, schedule, spec)
    values = spec.model_dump()
    if spec.cron != schedule.cron:
        values["next_run"] = next_run(spec.cron, shop.timezone, now())
    if spec.subject != schedule.subject:
        values["typed"] = typed
    return _update(schedule, values)


def set_paused(shop: Shop, schedule: Schedule, paused: bool) -> Schedule:
    """Slots that passed during the pause are not made up for."""
    if paused == schedule.paused_by_hand:
        return schedule
    return _update(schedule, {"paused_by_hand": paused, "next_run": next_run(schedule.cron, shop.timezone, now())})


def _update(schedule: Schedule, values: dict[str, Any]) -> Schedule:
    with transaction() as db:
        if changed := db.scalars(update(Schedule).filter_by(id=schedule.id).values(values).returning(Schedule)).first():
            return changed
    raise NotFound("Это расписание уже удалено.", "That schedule has been removed.")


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
            schedule.next_run = next_run(schedule.cron, known, now())
        return db.scalars(update(Shop).filter_by(id=shop.id).values(timezone=known).returning(Shop)).one()


def unread_results(person: Person) -> list[Schedule]:
    unread = select(Schedule).where(Schedule.unread_since.is_not(None), Schedule.chat_id.is_not(None))
    with transaction() as db:
        return list(db.scalars(unread.filter_by(person_id=person.id)))


def mark_read(person: Person, chat_id: str) -> None:
    with transaction() as db:
        for schedule in db.scalars(select(Schedule).filter_by(person_id=person.id, chat_id=chat_id)):
            schedule.unread_since = None
        answered = update(Chat).filter_by(id=chat_id, person_id=person.id).where(Chat.unread_since.is_not(None))
        db.execute(answered.values(unread_since=None))
