"""Time as the marketplace counts it."""

from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

MOSCOW = ZoneInfo("Europe/Moscow")


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    """Wildberries' day is Moscow's, wherever the machine stands."""
    return now().astimezone(MOSCOW).date()
