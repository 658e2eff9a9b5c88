"""Recipes, schedules, and what the books hold. Running a recipe is a turn."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.agent.tools.schedules import changed_schedule_spec, make_schedule_spec
from app.books.sync import SourceStatus, books_status
from app.channels.web.access import Anyone, OwnedShop, VisibleShop
from app.jobs.schedules import ScheduleView, list_views, view_of
from app.marketplaces.registry import adapter_for
from app.recipes import listing
from app.store import schedules
from app.store.recipes import store_source
from app.store.shops import find_shop

router = APIRouter(prefix="/api", tags=["recipes"])


@router.get("/recipes")
def list_recipes(person: Anyone, shop_id: str | None = None) -> list[listing.RecipeSummary]:
    """The shipped recipes that this person may run, and with `shop_id` that shop's own."""
    shop = find_shop(person.account_id, shop_id) if shop_id else None
    return [entry.summary(shop) for entry in listing.list_recipes(person, shop)]


@router.delete("/shops/{shop_id}/recipes/{recipe_name}", status_code=204)
def forget_recipe(shop: OwnedShop, recipe_name: str) -> None:
    listing.check_forgetting(shop, recipe_name)
    store_source(shop, recipe_name, "")


class NewSchedule(BaseModel):
    when: str = Field(description="In the shop's time zone: '09:00', '8 am on weekdays' or a cron line.")
    recipe: str | None = None
    params: dict[str, Any] = {}
    question: str | None = None
    product: str | None = None


class ScheduleChanges(BaseModel):
    """What is left out stays as it is."""

    when: str | None = None
    recipe: str | None = None
    params: dict[str, Any] | None = Field(None, description="An empty value goes back to the recipe's default.")
    question: str | None = None
    product: str | None = None
    paused: bool | None = None


class SchedulesView(BaseModel):
    schedules: list[ScheduleView]
    books: list[SourceStatus]


@router.get("/shops/{shop_id}/schedules")
def list_schedules(person: Anyone, shop: VisibleShop) -> SchedulesView:
    """An owner sees everyone's schedules, staff their own."""
    return SchedulesView(schedules=list_views(person, shop), books=[_named(each) for each in books_status(shop)])


def _named(source: SourceStatus) -> SourceStatus:
    """Every marketplace has its «заказы», so the title says whose they are."""
    place = adapter_for(source.marketplace).title
    return source if place in source.title else source.model_copy(update={"title": f"{source.title} ({place})"})


@router.post("/shops/{shop_id}/schedules")
def add_schedule(person: Anyone, shop: VisibleShop, new: NewSchedule) -> ScheduleView:
    return view_of(person, shop, schedules.add_schedule(shop, person.id, make_schedule_spec(person, shop, **dict(new))))


@router.patch("/shops/{shop_id}/schedules/{schedule_id}")
def change_schedule(person: Anyone, shop: VisibleShop, schedule_id: str, changes: ScheduleChanges) -> ScheduleView:
    schedule = schedules.find_schedule(person, shop, schedule_id)
    if given := changes.model_dump(exclude={"paused"}, exclude_none=True):
        schedule = schedules.change_schedule(shop, schedule, changed_schedule_spec(shop, schedule, **given))
    if changes.paused is not None:
        schedule = schedules.set_paused(shop, schedule, changes.paused)
    return view_of(person, shop, schedule)


@router.delete("/shops/{shop_id}/schedules/{schedule_id}", status_code=204)
def remove_schedule(person: Anyone, shop: VisibleShop, schedule_id: str) -> None:
    schedules.remove_schedule(shop, schedules.find_schedule(person, shop, schedule_id).id)
