"""The shop's days. Every time in the world is Moscow time with no offset attached."""

from datetime import date, datetime, time, timedelta

from app.core import clock


def now() -> datetime:
    return clock.now().astimezone(clock.MOSCOW).replace(tzinfo=None, microsecond=0)


class Calendar:
    """Numbers the days of the history: 0 is the first and `last` is today."""

    def __init__(self, days: int) -> None:
        moment = now()
        # One seed gives one world for a whole hour. The day's first hour is spared: its events need time to fall in.
        self.made_at = moment.replace(minute=0, second=0) if moment.hour else moment
        self.today = self.made_at.date()
        self.last = days
        self.first = self.today - timedelta(days)
        self._start = datetime.combine(self.first, time())
        self._seconds_today = (self.made_at - datetime.combine(self.today, time())).seconds

    def advance(self) -> None:
        self.made_at += timedelta(1)
        self.today += timedelta(1)
        self.last += 1

    def date_of(self, day: int) -> date:
        return self.first + timedelta(day)

    def day(self, moment: date) -> int:
        return moment.toordinal() - self.first.toordinal()

    def days(self, start: date, end: date) -> range:
        """The days of the history from `start` to `end`, both included."""
        return range(max(0, self.day(start)), min(self.last, self.day(end)) + 1)

    def at(self, day: int, fraction: float = 0.5) -> datetime:
        # Today's events are squeezed into the hours gone by, so a seed gives the same counts all day long.
        seconds = self._seconds_today if day == self.last else 86_399
        return self._start + timedelta(day, int(fraction * seconds))

    def ago(self, days: int, fraction: float = 0.5) -> datetime:
        return self.at(self.last - days, fraction)
