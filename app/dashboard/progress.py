"""How far the books have got with what the dashboard shows."""

from pydantic import BaseModel, Field

from app.books.status import books_status
from app.core.settings import settings
from app.recipes.report_notes import marketplace_title
from app.store.models.shops import Shop

_ESSENTIAL = {"money", "orders", "stocks", "prices", "listings"}
_SHOWN = {*_ESSENTIAL, "ads", "storage", "reviews"}


class Pending(BaseModel):
    title: str
    text: str
    is_essential: bool = Field(description="The shop's totals need it.")


class Progress(BaseModel):
    sources: int
    waiting: list[Pending]
    failed: list[Pending]
    seconds_left: float
    has_data: bool
    is_syncing: bool = Field(description="False if the server was told not to keep the books up to date.")


def progress(shop: Shop) -> Progress:
    sources = [each for each in books_status(shop) if each.tables.keys() & _SHOWN]
    waiting = [each for each in sources if not each.problem and (not each.read_at or each.days_left > 1)]
    pending = {
        (each.connection, each.source): Pending(
            title=f"{marketplace_title(each.marketplace)}: {each.title}",
            text=each.problem or each.text,
            is_essential=bool(each.tables.keys() & _ESSENTIAL),
        )
        for each in sources
    }
    return Progress(
        sources=len(sources),
        waiting=[pending[each.connection, each.source] for each in waiting],
        failed=[pending[each.connection, each.source] for each in sources if each.problem],
        seconds_left=max((each.seconds_left for each in waiting), default=0),
        has_data=any(each.tables.get("money") or each.tables.get("orders") for each in sources),
        is_syncing=settings().archive,
    )
