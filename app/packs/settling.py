"""Outcomes that arrive after a pack has ended."""

from contextlib import suppress

from sqlalchemy import select

from app.core.errors import Busy
from app.core.language import Text
from app.core.pack_view import PackView
from app.packs import ledger
from app.packs.answers import end
from app.packs.drafts import FINISHED
from app.packs.ledger import Step, edits_in
from app.packs.verify import follow_tasks, read_back
from app.packs.view import announce
from app.store.database import transaction
from app.store.leases import lease
from app.store.models.packs import Pack, PackStep
from app.store.scope import Scope

_NEVER_SHOWED = Text(
    "Маркетплейс принял запрос, но изменение так и не появилось.",
    "The service accepted the request, but the change has never shown.",
)


async def settle(scope: Scope) -> list[PackView]:
    """Look again at whatever this chat's packs left unconfirmed. Returns the packs of which there is news."""
    unsettled = select(PackStep.pack_id).where(PackStep.in_doubt, PackStep.watched)
    query = select(Pack).filter_by(chat_id=scope.chat.id).where(Pack.status.in_(FINISHED), Pack.id.in_(unsettled))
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
            known = [edit.outcome for edit in edits]
            await follow_tasks(scope, edits)
            await read_back(scope, steps, edits)
            for step in watched:
                _give_up_if_overdue(step)
            ledger.save_outcomes(scope, pack, watched)
            if known != [edit.outcome for edit in edits]:
                return ledger.close_ledger(scope, pack)
    return None


def _give_up_if_overdue(step: Step) -> None:
    if all(ledger.is_overdue(edit, step.sent) for edit in step.edits):
        step.watched = False
        for edit in step.edits:
            if edit.outcome == "accepted":
                end(edit, "unknown", _NEVER_SHOWED)
