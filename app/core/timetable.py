"""When a schedule runs: «09:00 пн-пт» or a cron line in, a cron line kept, plain words out."""

import re
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from croniter import CroniterError, croniter

from app.core.errors import InvalidInput
from app.core.language import Text
from app.core.limits import TIMETABLE_CHARS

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
