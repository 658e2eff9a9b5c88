"""Schedules. The model can only propose one, or its removal."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from app.agent.tools.api import unquote
from app.agent.tools.base import Tool
from app.core.errors import InvalidInput
from app.store.scope import Scope


class Schedules(Tool):
    """Things done on time and delivered to the owner's chat and Telegram. `list` them; `add` one that runs a `recipe`,
    asks you a `question`, or analyses a `product` in China; `remove` one by `id`. The recipe morning_digest sums up
    yesterday, and alerts speaks only of new trouble. Adding and removing join the pack for the owner's yes."""

    name = "schedule"
    words = (
        "расписание каждое утро день неделю ежедневно регулярно присылай присылать сводка напоминай уведомления следи "
        "предупреждай schedules daily weekly every morning digest alerts remind notify cron"
    )

    action: Literal["list", "add", "remove"]
    when: str = Field("", description="In the shop's time zone: '09:00', '09:00 mon-fri' or a cron line")
    recipe: str | None = None
    params: Annotated[dict[str, Any] | None, BeforeValidator(unquote)] = Field(
        None, description="The recipe's. A date such as today-7 moves with each run"
    )
    question: str | None = Field(None, description="In the owner's language, complete in itself")
    product: str | None = None
    id: str = ""

    async def run(self, scope: Scope) -> str:
        from app.agent.schedule_checks import make_schedule_spec
        from app.packs.draft.queue import queue_local
        from app.store.schedules import ScheduleSpec, list_schedules

        shop, present = scope.shop, list_schedules(scope.person, scope.shop)
        if self.action == "list":
            return (
                "\n".join(f"{each.id}: {ScheduleSpec.of(each).words(shop).en}" for each in present) or "There are none."
            )
        if self.action == "remove":
            return await queue_local(scope, "schedule", {"remove": self.id})
        spec = make_schedule_spec(
            scope.person,
            shop,
            self.when,
            recipe=self.recipe,
            params=self.params,
            question=self.question,
            product=self.product,
        )
        if spec.id_for(shop, scope.person.id) in {each.id for each in present}:
            raise InvalidInput("Такое расписание уже есть.", "That schedule exists already, so nothing was queued.")
        return await queue_local(scope, "schedule", {"add": spec.model_dump()})
