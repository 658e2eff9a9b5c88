"""When a schedule runs: «по будням в 8 утра» or a cron line in, a cron line kept, plain words out."""

import re
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from croniter import CroniterError, croniter

from app.core.errors import InvalidInput
from app.core.language import Text, plural
from app.core.limits import TIMETABLE_CHARS

_USUAL_HOUR = 9
"""For days named with no time."""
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
_DAY_SETS = {r"будн\w+|рабоч\w+|weekdays?": range(5), r"выходн\w+|weekends?": range(5, 7)}
_NUMERALS = ["один", "два", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять", "десять"]
_PLAINER = {
    **{word: str(value) for value, word in enumerate([*_NUMERALS, "одиннадцать", "двенадцать"], 1)},
    r"перво(?:го|е)": "1-го",
    r"полдень|noon|midday": "12:00",
    r"полночь|midnight": "00:00",
    r"полчаса": "30 минут",
    r"ежечасно|hourly|раз в час": "каждый час",
    r"в час|(?<!\d )час(?= дня| ночи)": "в 1",
}
_PARTS_OF_DAY = {
    r"утр(?:а|о|ом|ам)|mornings?": range(3, 12),
    r"дня|днем|afternoons?": range(11, 19),
    r"вечер(?:а|ом|ам)?|evenings?": range(16, 24),
    r"ноч(?:и|ь|ью|ам)|nights?": [22, 23, *range(6)],
    r"am": range(12),
    r"pm": range(12, 24),
}
_TIME = (
    r"(?:(?P<before>утром|днем|вечером|ночью) (?:в )?)?(?<![:.-])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?"
    r"(?: ?(?:час(?:а|ов)?|ч|o'clock))?(?: (?P<minutes>\d\d?) мин(?:ут[аыу]?)?)?"
    r"(?: ?(?P<after>утра|дня|вечера|ночи|am|pm))?"
)
_INTERVAL = r"(?:кажд(?:ый|ые)|every|раз в) (?:([1-9]\d?) )?(?:(час(?:а|ов)?|hours?)|минут[уы]?|minutes)"
_HOURS_BETWEEN = r"(?:с|from) (\d\d?)(?::00)? (?:до|по|to) (\d\d?)(?::00)?"
_DATE = r"\d\d?(?:-?(?:о?го|о?е))?"
_DATES = (
    rf"(?<![:.])(?<!\b[ви] ){_DATE}(?:(?:,| и) ?{_DATE})* числ(?:а|о|ам)|\d\d?-?(?:го|st|nd|rd|th)"
    r"|day \d\d?(?:, \d\d?)*(?= of the month)"
)
_LAST_DATE = r"последн\w+ (?:день месяца|числ[ао])|last day(?= of)"
_MONTHLY = r"ежемесячно|(?:раз в )?месяца?|month(?:ly)?"
_WEEKLY = r"еженедельно|(?:раз в )?недел[юи]|week(?:ly)?"
_DAILY = r"ежедневно|(?:раз в )?день|day|daily"
_FILLER = re.compile(r"в|во|по|и|кажд(?:ый|ое|ую|ого)|дн(?:и|ям|ей)|ровно|at|on|in|of|the|and|every|each")
_MISREADABLE = re.compile(r"(?<![\d:.])\d\d?[ ,]\d\d?(?![\d:.]|-?го| числ)|(?:кажд\w+|every) \d+ (?!числ)")
"""«9 15» may be a quarter past or two times, and «каждый 10 день» is no time of day."""
_CRON = re.compile(r"(?:[\d*/,-]+ ){2}[\d*/,l-]+ (?:[\d*/,-]|[a-z]{3})+ (?:[\d*/,#-]|[a-z]{3})+")


def to_cron(when: str) -> str:
    written = re.sub(r" ?[–—-] ?", "-", " ".join(when.lower().replace("ё", "е").split()))
    if len(written) > TIMETABLE_CHARS:
        raise _not_understood(when)
    if "*" not in written:
        return _TimetableWords(written, when).cron()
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
    return in_words(cron) or Text(f"по правилу cron «{cron}»", f"by the cron line '{cron}'")


def in_words(cron: str) -> Text | None:
    """Words that `to_cron` reads back, if there are any."""
    plain = re.fullmatch(r"(\S+ \S+) (\*|l|(?:1?\d|2[0-8])(?:,(?:1?\d|2[0-8]))*) \* (\*|\d(?:[,-]\d)*)", cron)
    if not plain or "*" not in (plain[2], plain[3]) or not (times := _times_in_words(plain[1])):
        return None
    days = sorted((int(day) - 1) % 7 for day in croniter.expand(cron)[0][4] if day != "*")
    if plain[2] == "l":
        which = Text("в последний день месяца", "on the last day of the month")
    elif plain[2] != "*":
        which = Text(f"{plain[2].replace(',', '-го, ')}-го числа", f"on day {plain[2].replace(',', ', ')} of the month")
    elif len(days) in (0, 7):
        if "*" in plain[1]:
            return times
        which = Text("каждый день", "every day")
    elif days == list(range(5)):
        which = Text("по будням", "on weekdays")
    else:
        which = Text(*(", ".join(names[day] for day in days) for names in (_DAYS_RU, _DAYS_EN)))
    return Text(f"{which.ru} {times.ru}", f"{which.en} {times.en}")


def _times_in_words(fields: str) -> Text | None:
    if fields == "0 *":
        return Text("каждый час", "every hour")
    if every := re.fullmatch(r"0 \*/([23468]|12)", fields):
        return Text(f"каждые {every[1]} {plural(int(every[1]), 'час', 'часа', 'часов')}", f"every {every[1]} hours")
    if every := re.fullmatch(r"\*/(15|20|30) \*", fields):
        return Text(f"каждые {every[1]} минут", f"every {every[1]} minutes")
    if plain := re.fullmatch(r"(\d+) (\d+(?:,\d+)*)", fields):
        times = ", ".join(f"{int(hour):02}:{int(plain[1]):02}" for hour in plain[2].split(","))
        return Text(f"в {times}", f"at {times}")
    return None


class _TimetableWords:
    """Each thing understood is taken out of the words, and a word left over refuses them all."""

    def __init__(self, written: str, typed: str) -> None:
        for words, plainer in _PLAINER.items():
            written = re.sub(rf"\b(?:{words})\b", plainer, written)
        self.rest, self.typed = written.rstrip(".!"), typed

    def cron(self) -> str:
        interval, dates = self._interval(), self._dates()
        times = interval or self._times()
        monthly, weekly, daily = self._take(_MONTHLY), self._take(_WEEKLY), self._take(_DAILY)
        days = self._weekdays()
        if (monthly and not dates) or (weekly and not days):
            raise self._unclear(
                "в какой день", "which day", "«по понедельникам» или «1-го числа»", "'on Mondays' or 'on the 1st'"
            )
        if (dates and (days or daily)) or not (times or dates or days or daily):
            raise _not_understood(self.typed)
        weekdays = ",".join(map(str, sorted((day + 1) % 7 for day in days))) if 0 < len(days) < 7 else "*"
        return f"{times or f'0 {_USUAL_HOUR}'} {dates or '*'} * {weekdays}"

    def _take(self, pattern: str) -> list[re.Match[str]]:
        whole = re.compile(rf"\b(?:{pattern})\b")
        found = list(whole.finditer(self.rest))
        self.rest = whole.sub(";", self.rest)
        return found

    def _interval(self) -> str | None:
        """The minute and hour fields of «каждые 2 часа с 9 до 18»."""
        if not (found := self._take(_INTERVAL)):
            return None
        step, of_hours, between = int(found[0][1] or 1), bool(found[0][2]), self._take(_HOURS_BETWEEN)
        if len(found) == len(between) == 1 and of_hours and int(between[0][1]) < int(between[0][2]) < 24:
            return "0 " + ",".join(map(str, range(int(between[0][1]), int(between[0][2]) + 1, step)))
        # Cron starts counting afresh each day and each hour, so any other step would come out uneven.
        if between or len(found) > 1 or (24 if of_hours else 60) % step:
            raise self._unclear(
                "в какие часы",
                "at what times",
                "«каждые 2 часа», «каждый час с 9 до 18» или «10:00, 15:00, 20:00»",
                "'every 2 hours', 'every hour from 9 to 18' or '10:00, 15:00, 20:00'",
            )
        return ("0 *" if step == 1 else f"0 */{step}") if of_hours else f"*/{step} *"

    def _dates(self) -> str:
        dates = sorted({int(day) for found in self._take(_DATES) for day in re.findall(r"\d+", found[0])})
        if not all(1 <= day <= 28 for day in dates):
            raise InvalidInput(
                "Такое число есть не в каждом месяце. Назовите число с 1-го по 28-е или «в последний день месяца».",
                "Not every month has that day. Name one from the 1st to the 28th, or 'on the last day of the month'.",
            )
        return ",".join([*map(str, dates), *(["l"] if self._take(_LAST_DATE) else [])])

    def _times(self) -> str | None:
        if _MISREADABLE.search(self.rest):
            raise _not_understood(self.typed)
        found = self._take(_TIME)
        parts = [part[0] for names in _PARTS_OF_DAY for part in self._take(names)]
        if len(parts) > 1 or (parts and not found and _USUAL_HOUR not in _hours_of(parts[0])):
            raise self._unclear("в котором часу", "at what hour", "«каждый день в 9 вечера»", "'every day at 9 pm'")
        if not found:
            return f"0 {_USUAL_HOUR}" if parts else None
        times = {self._time(each, parts[0] if parts else None, found[-1]["after"]) for each in found}
        if len(minutes := {minute for _, minute in times}) > 1:
            raise InvalidInput(
                "В одном расписании минуты должны совпадать, как в «09:30, 18:30». "
                "Для другого времени добавьте ещё одно.",
                "One schedule's times must share their minutes, as in '09:30, 18:30'. "
                "Add another for a different time.",
            )
        return f"{minutes.pop()} {','.join(str(hour) for hour, _ in sorted(times))}"

    def _time(self, found: re.Match[str], common_part: str | None, last_part: str | None) -> tuple[int, int]:
        hour, minute = int(found["hour"]), int(found["minute"] or found["minutes"] or 0)
        readings = {hour % 12, hour % 12 + 12} if 1 <= hour <= 12 else {hour}
        if part := found["after"] or found["before"] or common_part:
            readings.intersection_update(_hours_of(part))
        # «В 5» is seldom dawn, and in «в 9 и 10 вечера» the last word may be about both.
        elif found["minute"] or found["hour"].startswith("0") or hour == 12 or (hour > 6 and not last_part):
            readings = {hour}
        if len(readings) > 1:
            ru, en = (f"«{hour:02}:{minute:02}» или «{hour + 12}:{minute:02}»", f"'{hour} am' or '{hour} pm'")
            raise self._unclear("до полудня или после", "before noon or after", ru, en)
        if not readings or hour > 23 or minute > 59 or (found["minute"] and found["minutes"]):
            raise _not_understood(self.typed)
        return readings.pop(), minute

    def _weekdays(self) -> set[int]:
        ranged = re.sub(r"\b(?:со?|from) (\S+) (?:по|до|to) ", r"\1-", self.rest)
        named, *excepted = map(self._days_of, re.split(r"\b(?:кроме|except)\b", ranged, maxsplit=1))
        if not excepted:
            return named
        if not (excepted[0] and (left := (named or set(range(7))) - excepted[0])):
            raise _not_understood(self.typed)
        return left

    def _days_of(self, words: str) -> set[int]:
        named = [_days_in(word) for word in re.findall(r"[^\s,;]+", words) if not _FILLER.fullmatch(word)]
        if not all(named):
            raise _not_understood(self.typed)
        return {day for days in named for day in days}

    def _unclear(self, what_ru: str, what_en: str, example_ru: str, example_en: str) -> InvalidInput:
        return InvalidInput(
            f"«{self.typed[:60]}»: неясно, {what_ru}. Напишите, например, {example_ru}.",
            f"'{self.typed[:60]}' does not say {what_en}. Write, for example, {example_en}.",
        )


def _hours_of(part: str) -> set[int]:
    return {hour for names, hours in _PARTS_OF_DAY.items() if re.fullmatch(names, part) for hour in hours}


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
        f"Не понимаю время «{when[:60]}». Напишите, например, «каждый день в 9:00», «по будням в 8 утра», "
        "«10:00, 18:00» или «1-го числа в полдень».",
        f"'{when[:60]}' is not a time. Write 'every day at 9:00', '8 am on weekdays', '10:00, 18:00', "
        "'on the 1st at noon' or a cron line.",
    )
