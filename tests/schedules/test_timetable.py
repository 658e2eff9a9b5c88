from datetime import UTC, datetime, timedelta

import pytest

from app.core.errors import InvalidInput
from app.store.schedules import describe, next_run, shortest_gap, to_cron


@pytest.mark.parametrize(
    ("when", "cron", "words"),
    [
        ("09:00", "0 9 * * *", "каждый день в 09:00"),
        ("каждое утро в 9", "0 9 * * *", "каждый день в 09:00"),
        ("9.30 Пн – Пт", "30 9 * * 1,2,3,4,5", "по будням в 09:30"),
        ("с понедельника по пятницу в 8:00", "0 8 * * 1,2,3,4,5", "по будням в 08:00"),
        ("по средам и пятницам в 18:00", "0 18 * * 3,5", "ср, пт в 18:00"),
        ("fri-mon 18:15, 10:15", "15 10,18 * * 0,1,5,6", "пн, пт, сб, вс в 10:15, 18:15"),
        ("выходные 00:00", "0 0 * * 0,6", "сб, вс в 00:00"),
        ("каждый час", "0 * * * *", "каждый час"),
        ("0 9 1 * *", "0 9 1 * *", "1-го числа в 09:00"),
        ("0 9 * * 7", "0 9 * * 7", "вс в 09:00"),
        ("*/30 9-18 * * MON", "*/30 9-18 * * mon", "по правилу cron «*/30 9-18 * * mon»"),
    ],
)
def test_a_time_is_understood_and_said_back(when, cron, words):
    assert to_cron(when) == cron
    assert describe(cron).ru == words


@pytest.mark.parametrize(
    "when",
    [
        *("", "завтра", "25:00", "9:60", "пн", "в 9 вечера", "09:00, 18:30", "каждые 2 часа", "каждые 2", "9" * 500),
        *("* * * * * *", "0 0 31 2 *", "61 * * * *", "*/0 * * * *", "R 9 * * *", "0 9 1 1 1", "с 9:00 по 18:00"),
    ],
)
def test_a_time_that_could_be_misread_is_refused(when):
    with pytest.raises(InvalidInput):
        to_cron(when)


@pytest.mark.parametrize(
    ("cron", "minutes"), [("* * * * *", 1), ("0,55 * * * 1", 5), ("0,55 9 * * *", 55), ("0 9 * * *", 1440)]
)
def test_the_shortest_gap_counts_the_turn_of_the_hour(cron, minutes):
    assert shortest_gap(cron) == timedelta(minutes=minutes)


def test_nine_stays_nine_when_the_clocks_change():
    before = next_run("0 9 * * *", "Europe/Berlin", datetime(2027, 3, 27, tzinfo=UTC))
    after = next_run("0 9 * * *", "Europe/Berlin", before)
    assert [each.astimezone(UTC).hour for each in (before, after)] == [8, 7]
