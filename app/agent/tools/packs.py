"""The model's view of packs and the journal, and notes. None of these can approve anything."""

import asyncio
from datetime import date, datetime, time, timedelta
from typing import Literal

from pydantic import Field

from app.agent.tools.base import Tool
from app.agent.tools.sql import tell
from app.core.clock import MOSCOW
from app.core.errors import InvalidInput, NotFound
from app.store.scope import Scope


class EditPack(Tool):
    """Look at or change the pack of queued writes: `show` its lines, `drop` some, `keep` dropped ones, `discard` it
    all, offer the `undo` of a pack that ran or the `rest` of one that stopped. To amend a value, queue it again."""

    name = "edit_pack"
    words = "пакет убрать исключить строку отменить откатить вернуть как было остаток изменений remove rollback revert"

    action: Literal["show", "drop", "keep", "discard", "undo", "rest"]
    lines: list[int] = Field([], description="For drop and keep: line numbers")
    pack: str | None = Field(None, description="For show and undo: an id from the journal; by default the last pack")
    change: str | None = Field(None, description="For undo, in place of `pack`: a change that hurt, from the journal")

    async def run(self, scope: Scope) -> str:
        from app.packs import undo
        from app.packs.consent import offers
        from app.packs.draft import storage
        from app.packs.preview.view import for_model
        from app.plan.effects import undo_change

        match self.action:
            case _ if self.change and (self.pack or self.action != "undo"):
                raise InvalidInput(
                    "Номер изменения нужен только для undo, вместо номера пакета.",
                    "`change` goes with undo only, and without `pack`.",
                )
            case "drop" | "keep" | "discard" | "rest" if self.pack:
                raise InvalidInput(
                    "Номер пакета нужен только для show и undo.",
                    f"`pack` goes with show and undo only; {self.action} acts on this chat's last pack.",
                )
            case "drop" | "keep" if not self.lines:
                raise InvalidInput("Укажите номера строк.", "Give the line numbers in `lines`.")
            case "drop":
                view = await offers.drop_lines(scope, self.lines)
            case "keep":
                view = offers.keep_lines(scope, self.lines)
            case "discard":
                view = offers.reject(scope)
            case "undo":
                view = await (undo_change(scope, self.change) if self.change else undo.undo(scope, self.pack))
            case "rest":
                view = await undo.offer_rest(scope)
            case "show":
                from app.packs.preview.view import export_pack

                if (pack := storage.find_pack(scope, self.pack) if self.pack else storage.latest_pack(scope)) is None:
                    raise NotFound("В этом чате нет пакетов.", "This chat has no pack.")
                told = f"The pack is {pack.status}.\n{await tell(scope, export_pack(scope, pack.id))}"
                if len(series := undo.series_of(pack)) > 1:
                    told += f"\nOne job, undone together: packs {', '.join(each.id[:8] for each in series)}."
                return told
        return for_model(view)


class Journal(Tool):
    """Who approved which changes in this shop, when, with what result and effect on orders and profit, newest first."""

    name = "journal"
    words = "журнал история изменений кто одобрил менял когда эффект log history audit effect"
    cue = r"журнал|кто (\w+ )?(\w*менял|изменил|одобрил)|journal"

    since: date | None = None
    until: date | None = None
    limit: int = Field(30, gt=0, le=500)

    def runs_alone(self) -> bool:
        return False

    async def run(self, scope: Scope) -> str:
        from app.plan.effects import journal_for_model, journal_rows

        since = datetime.combine(self.since, time(), MOSCOW) if self.since else None
        until = datetime.combine(self.until + timedelta(days=1), time(), MOSCOW) if self.until else None
        rows = await asyncio.to_thread(
            journal_rows, scope, since=since, until=until, limit=self.limit + 1, in_full=True
        )
        more = "\n[Older entries exist: narrow the dates or raise limit.]" if len(rows) > self.limit else ""
        return journal_for_model(rows[: self.limit]) + more


class ProposeNote(Tool):
    """Propose a short standing note about this shop, such as a margin floor. It joins the pack; after the owner's yes
    you are told it in every chat."""

    name = "note"
    words = "заметка запомнить запомни правило всегда remember memory rule"
    cue = r"запомни|remember"

    text: str

    async def run(self, scope: Scope) -> str:
        from app.packs.draft.queue import queue_local

        return await queue_local(scope, "note", {"text": self.text})
