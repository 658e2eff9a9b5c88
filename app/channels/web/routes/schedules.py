"""Schedules, and what the books hold."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.agent.schedule_checks import make_schedule_spec
from app.books.status import SourceStatus, books_status
from app.channels.web.access import Anyone, VisibleShop
from app.jobs.schedules import ScheduleView, list_views, view_of
from app.store import schedules

router = APIRouter(prefix="/api/shops/{shop_id}/schedules", tags=["schedules"])


class NewSchedule(BaseModel):
    when: str = Field(description="In the shop's time zone: '09:00', '09:00 mon-fri' or a cron line.")
    recipe: str | None = None
    params: dict[str, Any] = {}
    question: str | None = None
    product: str | None = None


class SchedulesView(BaseModel):
    schedules: list[ScheduleView]
    books: list[SourceStatus]


@router.get("")
def list_schedules(person: Anyone, shop: VisibleShop) -> SchedulesView:
    """An owner sees everyone's schedules, staff their own."""
    return SchedulesView(schedules=list_views(person, shop), books=books_status(shop))


@router.post("")
def add_schedule(person: Anyone, shop: VisibleShop, new: NewSchedule) -> ScheduleView:
    return view_of(person, shop, schedules.add_schedule(shop, person.id, make_schedule_spec(person, shop, **dict(new))))


@router.delete("/{schedule_id}", status_code=204)
def remove_schedule(person: Anyone, shop: VisibleShop, schedule_id: str) -> None:
    schedules.remove_schedule(shop, schedules.find_schedule(person, shop, schedule_id).id)
