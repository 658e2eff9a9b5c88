"""Today's plan in short."""

from pydantic import BaseModel, Field

from app.plan.day_plans import pack_status, todays_plan
from app.plan.facts import PURPOSES
from app.plan.offer import monthly_gain
from app.store.models.shops import Shop


class PlanPart(BaseModel):
    title: str
    lines: int


class PlanSummary(BaseModel):
    parts: list[PlanPart]
    gain: str
    todos: list[str]
    status: str | None = Field(description="Of its pack; null if it offered nothing.")
    chat_id: str | None


def plan_summary(shop: Shop) -> PlanSummary | None:
    if (plan := todays_plan(shop)) is None:
        return None
    purposes = [line.purpose for line in plan.lines]
    return PlanSummary(
        parts=[PlanPart(title=str(PURPOSES[each]), lines=purposes.count(each)) for each in dict.fromkeys(purposes)],
        gain=str(monthly_gain(plan.roubles)) if plan.roubles else "",
        todos=[str(todo.text) for todo in plan.todos],
        status=pack_status(plan),
        chat_id=plan.chat_id,
    )
