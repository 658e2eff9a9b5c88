"""A shop's schedules: when each runs, and who may see, add and remove them."""

import json
import re
from datetime import UTC, datetime, timedelta
from hashlib import sha256
from itertools import pairwise
from typing import Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from croniter import CroniterError, croniter
from pydantic import BaseModel
from sqlalchemy import delete, func, select, update

from app.core.clock import now
from app.core.errors import InvalidInput, NotFound, TooLarge
from app.core.language import Text
from app.core.limits import SCHEDULES_PER_SHOP, TIMETABLE_CHARS
from app.store.database import transaction, upsert
from app.store.models import Person, Schedule, Shop

# When a schedule runs: «09:00 пн-пт» or a cron line in, a cron line kept, plain words out.

_DAYS_RU = ["пн", "вт", "ср", "чт", "пт", "сб", "вс"]
_DAYS_EN = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
_DAY_NAMES = [
    r"пн|понедельник\w*|mon|mondays?",
    r"вт|вторник\w*|tue|tuesdays?",
    r"ср|сред[аыу]м?|wed|wednesdays?",
    r"чт|четверг\w*|thu|thursdays?",
    r"пт|пятниц\w+|fri|fridays?",
    r"сб|суббот\w+|sat|saturdays?",
    r"вс|воскресень\w+|sun|sundays?",
]
_DAY_SETS = {r"будн\w+|weekdays": range(5), r"выходн\w+|weekends?": range(5, 7)}
_FILLER = re.compile(r"в|во|по|и|кажд(?:ый|ое|ую)|день|утро|утра|ежедневно|at|on|and|every|day|morning|daily")
_HOURLY = re.compile(r"каждый час|ежечасно|every hour|hourly")
_TIME = re.compile(r"([01]?\d|2[0-3])(?:[:.]([0-5]\d))?")
_CRON = re.compile(r"(?:[\d*/,-]+ ){2}[\d*/,l-]+ (?:[\d*/,-]|[a-z]{3})+ (?:[\d*/,#-]|[a-z]{3})+")


def to_cron(when: str) -> str:
    written = re.sub(r" ?[–—-] ?", "-", " ".join(when.lower().split()))
    if len(written) > TIMETABLE_CHARS:
        raise _not_understood(when)
    if "*" not in written:
        return "0 * * * *" if _HOURLY.fullmatch(written) else _from_words(written)
    try:
        if _CRON.fullmatch(written) and next_run(written, "UTC", datetime.now(UTC)):
            return written
    except CroniterError:
        pass
    raise _not_understood(when)


def next_run(cron: str, zone: str, after: datetime) -> datetime:
    return croniter(cron, after.astimezone(ZoneInfo(zone))).get_next(datetime)


def shortest_gap(cron: str) -> timedelta:
    """Between two runs, on days that follow one another."""
    minute, hour = cron.split()[:2]
    minutes, hours = (
        range(size) if field == ["*"] else map(int, field)
        for field, size in zip(croniter.expand(f"{minute} {hour} * * *")[0], (60, 24), strict=False)
    )
    past_the_hour = list(minutes)
    times = sorted(60 * each + past for each in hours for past in past_the_hour)
    return timedelta(minutes=min(later - earlier for earlier, later in pairwise([*times, times[0] + 24 * 60])))


def describe(cron: str) -> Text:
    if cron == "0 * * * *":
        return Text("каждый час", "every hour")
    plain = re.fullmatch(r"(\d+) (\d+(?:,\d+)*) (\*|\d+) \* (\*|\d(?:[,-]\d)*)", cron)
    if not plain or "*" not in (plain[3], plain[4]):
        return Text(f"по правилу cron «{cron}»", f"by the cron line '{cron}'")
    times = ", ".join(f"{int(hour):02}:{int(plain[1]):02}" for hour in plain[2].split(","))
    days = sorted((int(day) - 1) % 7 for day in croniter.expand(cron)[0][4] if day != "*")
    if plain[3] != "*":
        which = Text(f"{plain[3]}-го числа", f"on day {plain[3]} of the month")
    elif len(days) in (0, 7):
        which = Text("каждый день", "every day")
    elif days == list(range(5)):
        which = Text("по будням", "on weekdays")
    else:
        which = Text(*(", ".join(names[day] for day in days) for names in (_DAYS_RU, _DAYS_EN)))
    return Text(f"{which.ru} в {times}", f"{which.en} at {times}")


def _from_words(written: str) -> str:
    times: set[tuple[int, int]] = set()
    days: set[int] = set()
    for word in re.findall(r"[^\s,;]+", re.sub(r"\bсо? (\S+) (?:по|до) ", r"\1-", written)):
        if time := _TIME.fullmatch(word):
            times.add((int(time[1]), int(time[2] or 0)))
        elif named := _days_in(word):
            days.update(named)
        elif not _FILLER.fullmatch(word):
            raise _not_understood(written)
    # A cron line with no star would otherwise read as several times of day.
    if not times or (len(times) > 1 and not re.search(r"\d[:.]\d", written)):
        raise _not_understood(written)
    if len(minutes := {minute for _, minute in times}) > 1:
        raise InvalidInput(
            "В одном расписании минуты должны совпадать, как в «09:30, 18:30». Для другого времени добавьте ещё одно.",
            "One schedule's times must share their minutes, as in '09:30, 18:30'. Add another for a different time.",
        )
    hours = ",".join(str(hour) for hour, _ in sorted(times))
    weekdays = ",".join(map(str, sorted((day + 1) % 7 for day in days))) if 0 < len(days) < 7 else "*"
    return f"{minutes.pop()} {hours} * * {weekdays}"


def _days_in(word: str) -> list[int]:
    """Monday is 0."""
    for names, days in _DAY_SETS.items():
        if re.fullmatch(names, word):
            return list(days)
    ends = [day for part in word.split("-") for day, names in enumerate(_DAY_NAMES) if re.fullmatch(names, part)]
    if len(ends) != word.count("-") + 1 or len(ends) > 2:
        return []
    return [(ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1)]


def _not_understood(when: str) -> InvalidInput:
    return InvalidInput(
        f"Не понимаю время «{when[:60]}». Напишите «09:00», «09:00 пн-пт», «10:00, 18:00» или строку cron «0 9 1 * *».",
        f"'{when[:60]}' is not a time. Write '09:00', '09:00 mon-fri', '10:00, 18:00' or a cron line like '0 9 1 * *'.",
    )


# A shop's schedules: who may see, add and remove them.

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
    first = next_run(spec.cron, shop.timezone, now())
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
