"""Running an approved pack: one request at a time, in order, to the first error. It can start from any stored state.

Outcomes that arrive after the pack has ended are picked up by `settle`.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from sqlalchemy import select

from app.catalog.catalog import Call
from app.core.errors import Busy, NotApplied, PrikazchikError
from app.core.events import ActivityEvent, PackView
from app.core.language import Text, tr
from app.gateway.transport import Upload
from app.gateway.writes import pause, send_write, wait_for_slot
from app.packs.draft.storage import FINISHED
from app.packs.edits import Edit, EditOutcome
from app.packs.execute import ledger
from app.packs.execute.ledger import IN_DOUBT, LedgerStep, edits_in
from app.packs.execute.verify import end, follow_tasks, is_awaited, provable, read_answer, read_back, read_refusal
from app.packs.lines import needs, resolved
from app.packs.live_values import deduct_latest_orders
from app.packs.local_changes import LOCAL, action_of
from app.packs.preview.view import announce
from app.packs.requests import request_of, with_uploads
from app.store.database import transaction
from app.store.leases import lease
from app.store.models import Pack
from app.store.packs import UNSETTLED
from app.store.scope import Scope

TASK_WAIT_S = 180
"""How long a queued upload that holds back other requests is followed before the pack stops."""
READ_BACK_WAIT_S = 60
"""A read that may lag for longer than this is tried once, and settled later."""
LAST_ANSWER_S = 5
"""How long a process that is stopping waits for the answer to a write that has left."""

_CUT_SHORT = Text("Работа прервалась, когда запрос уже уходил.", "The run was cut short as the request was leaving.")
_STILL_QUEUED = Text(
    "Маркетплейс ещё не обработал загрузку, поэтому дальше я не пошёл.",
    "The service has not processed an upload yet, so the rest was not started.",
)
_NEVER_SHOWED = Text(
    "Маркетплейс принял запрос, но изменение так и не появилось.",
    "The service accepted the request, but the change has never shown.",
)


@dataclass
class PackRunner:
    scope: Scope
    pack: Pack
    steps: list[LedgerStep]

    async def catch_up(self) -> bool:
        """Learn how the steps of an interrupted run ended. Returns whether the rest may follow."""
        for step in self.steps:
            if step.status == "sending":
                for edit in step.edits:
                    end(edit, "unknown", _CUT_SHORT)
                self._save([step])
            if step.status != "pending" and not await self._succeeded(step):
                return False
        return True

    async def send_rest(self) -> None:
        for step in self.steps:
            if step.status == "pending":
                self._progress(step, tr("выполняю", "running"))
                await self._send(step)
                if not await self._succeeded(step):
                    return

    async def confirm(self) -> None:
        """Read back everything together at the end: waiting out each step's lag in turn would take hours."""
        steps = [step for step in self.steps if any(edit.outcome == "accepted" for edit in step.edits)]
        accepted = [edit for edit in edits_in(steps) if edit.outcome == "accepted" and edit.ticket is None]
        if not accepted:
            return
        self._progress(steps[-1], tr("проверяю результат", "checking the result"))
        await read_back(self.scope, self.steps, accepted)
        if soon := [edit for edit in accepted if edit.outcome == "accepted" and edit.rule.lag_s <= READ_BACK_WAIT_S]:
            await self._read_back_until_sure(soon)
        self._save(steps)

    def without_touched(self, edits: list[Edit]) -> list[Edit]:
        """Less those whose object this run has itself changed already."""
        touched = {edit.record for step in self.steps if step.status != "pending" for edit in step.edits}
        return [edit for edit in edits if edit.record not in touched] if touched else edits

    @property
    def why_stopped(self) -> Text | None:
        return _STILL_QUEUED if any(map(is_awaited, edits_in(self.steps))) else None

    async def _send(self, step: LedgerStep) -> None:
        first = step.edits[0]
        try:
            self._put_in_results(step)
            call, uploads = with_uploads(self.scope, first, request_of(step.edits))
            if first.service != LOCAL:
                await wait_for_slot(self.scope.using_id(first.connection), call)
            if first.sets_stock:
                # Earlier requests and the rate limit may have taken minutes since the pack was checked.
                await deduct_latest_orders(self.scope, step.edits)
                call = request_of(step.edits)
        except PrikazchikError as error:
            self._end(step, "failed", error)
            return
        delivery = asyncio.create_task(self._deliver(step, call, uploads))
        try:
            await asyncio.shield(delivery)
        except asyncio.CancelledError:
            if self.scope.handing_over:
                await asyncio.wait([delivery], timeout=LAST_ANSWER_S)
            delivery.cancel()
            await asyncio.wait([delivery])
            raise

    async def _deliver(self, step: LedgerStep, call: Call, uploads: list[Upload]) -> None:
        first = step.edits[0]
        ledger.mark_sending(self.scope, self.pack, step, call)
        try:
            if first.service == LOCAL:
                action_of(first.key).apply(self.scope, [edit.levels[-1] for edit in step.edits])
                for edit in step.edits:
                    end(edit, "done")
            else:
                scope = self.scope.using_id(first.connection)
                read_answer(step.edits, await send_write(scope, call, uploads, slot_taken=True))
        except NotApplied as error:
            read_refusal(step.edits, error)
            self._save([step])
        except PrikazchikError as error:
            self._end(step, "failed" if first.service == LOCAL else "unknown", error)
        else:
            self._save([step])

    async def _succeeded(self, step: LedgerStep) -> bool:
        edits = step.edits
        if any(map(is_awaited, edits)):
            self._progress(step, tr("жду обработки", "waiting for the upload"))
            limit_s = READ_BACK_WAIT_S if step is self.steps[-1] else TASK_WAIT_S
            await self._poll(edits, lambda: self._follow(edits), lambda: any(map(is_awaited, edits)), limit_s)
            self._save([step])
        if unknown := provable([edit for edit in edits if edit.outcome == "unknown"]):
            self._progress(step, tr("ответа нет, проверяю, дошло ли", "no answer, checking whether it arrived"))
            await self._read_back_until_sure(unknown)
            self._save([step])
        return step.status in ("done", "accepted") and not any(map(is_awaited, edits))

    async def _follow(self, edits: list[Edit]) -> None:
        await follow_tasks(self.scope, edits)
        # The list of uploads can fail or lag while the new values already show.
        await read_back(self.scope, self.steps, list(filter(is_awaited, edits)))

    async def _read_back_until_sure(self, edits: list[Edit]) -> None:
        await self._poll(
            edits,
            lambda: read_back(self.scope, self.steps, edits),
            lambda: any(edit.outcome in IN_DOUBT for edit in edits),
            min(max(edit.rule.lag_s for edit in edits), READ_BACK_WAIT_S),
        )

    async def _poll(
        self, edits: list[Edit], ask: Callable[[], Awaitable[None]], unsure: Callable[[], bool], limit_s: float
    ) -> None:
        waited_s = 0.0
        while unsure() and waited_s < limit_s:
            pause_s = min(waited_s + 1, 20, limit_s - waited_s)
            await pause(self.scope.using_id(edits[0].connection), edits[0].service, pause_s)
            waited_s += pause_s
            await ask()

    def _put_in_results(self, step: LedgerStep) -> None:
        if not any(map(needs, step.edits)):
            return
        made = {edit.id: edit.made for edit in edits_in(self.steps) if edit.made is not None}
        step.edits = [resolved(edit, made) for edit in step.edits]
        if any(map(needs, step.edits)):
            raise NotApplied(
                "Номер созданного раньше объекта не пришёл в ответе.",
                "The id of an object made earlier never came back.",
            )

    def _end(self, step: LedgerStep, outcome: EditOutcome, error: PrikazchikError) -> None:
        for edit in step.edits:
            end(edit, outcome, Text.of(error))
        self._save([step])

    def _save(self, steps: list[LedgerStep]) -> None:
        ledger.save_outcomes(self.scope, self.pack, steps)

    def _progress(self, step: LedgerStep, doing: str) -> None:
        total, title = len(self.steps), step.edits[0].method.title
        text = tr(
            f"{doing}: {title}, запрос {step.position} из {total}",
            f"{doing}: {title}, request {step.position} of {total}",
        )
        self.scope.emit(ActivityEvent(text=text, key=f"pack:{self.pack.id}", done=step.position - 1, total=total))


async def settle(scope: Scope) -> list[PackView]:
    """Look again at whatever this chat's packs left unconfirmed. Returns the packs of which there is news."""
    query = select(Pack).filter_by(chat_id=scope.chat.id).where(Pack.status.in_(FINISHED), Pack.id.in_(UNSETTLED))
    with transaction() as db:
        packs = db.scalars(query.order_by(Pack.number)).all()
    return [announce(scope, settled) for pack in packs if (settled := await settle_pack(scope, pack))]


async def settle_pack(scope: Scope, pack: Pack) -> Pack | None:
    """The pack, if any outcome has changed."""
    with suppress(Busy):
        async with lease(f"pack:{pack.id}"):
            steps = ledger.load_steps(pack)
            watched = [step for step in steps if step.watched]
            edits = edits_in(watched)
            outcomes = [edit.outcome for edit in edits]
            await follow_tasks(scope, edits)
            await read_back(scope, steps, edits)
            for step in watched:
                _give_up_if_overdue(step)
            ledger.save_outcomes(scope, pack, watched)
            if outcomes != [edit.outcome for edit in edits]:
                return ledger.close_ledger(scope, pack)
    return None


def _give_up_if_overdue(step: LedgerStep) -> None:
    if all(ledger.is_overdue(edit, step.sent) for edit in step.edits):
        step.watched = False
        for edit in step.edits:
            if edit.outcome == "accepted":
                end(edit, "unknown", _NEVER_SHOWED)
