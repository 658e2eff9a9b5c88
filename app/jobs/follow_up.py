"""Following up the changes that a marketplace has accepted and not yet shown, with nobody asking."""

from datetime import timedelta

from sqlalchemy import select, update

from app.agent.history import tell_model
from app.agent.links import LinkFilter
from app.core.clock import now
from app.core.events import PackView, TextEvent
from app.core.language import tr
from app.packs.draft.storage import FINISHED
from app.packs.execute.runner import settle_pack
from app.packs.preview import model_text
from app.packs.preview.view import view_of
from app.store.accounts import get_person
from app.store.chats import open_chat, scope_for
from app.store.database import transaction
from app.store.models.chats import Chat, Turn
from app.store.models.packs import Pack, PackStep
from app.store.models.people import Person
from app.store.models.shops import Shop
from app.store.scope import Scope

LEFT_TO_THE_CHAT = timedelta(minutes=2)
"""Whoever has just said yes is still looking, and their next message brings the outcome."""
_TARGETS_NAMED = 3


async def follow_up_packs(shop_id: str) -> None:
    """Look again at the shop's unconfirmed changes, and tell the owner of each pack that has news."""
    unsettled = select(PackStep.pack_id).where(
        PackStep.in_doubt, PackStep.watched, PackStep.sent < now() - LEFT_TO_THE_CHAT
    )
    query = select(Pack, Chat).outerjoin(Chat, Chat.id == Pack.chat_id).where(Pack.shop_id == shop_id)
    with transaction() as db:
        found = db.execute(query.where(Pack.status.in_(FINISHED), Pack.id.in_(unsettled)).order_by(Pack.created)).all()
    for pack, chat in found:
        owners = _owners_chat(shop_id)
        if not (settled := await settle_pack(owners, pack)):
            continue
        _tell_owner(owners, view_of(owners, settled))
        if chat:
            seen = view_of(scope_for(get_person(chat.person_id), chat, "schedule"), settled)
            tell_model(chat.id, f"A pack's outcome arrived. {model_text.for_model(seen)}")


def _owners_chat(shop_id: str) -> Scope:
    """A chat apart, so that the news never comes between a question and its answer."""
    with transaction() as db:
        account_id = db.get_one(Shop, shop_id).account_id
        owner = next(each for each in db.scalars(select(Person).filter_by(account_id=account_id)) if each.is_owner)
    return scope_for(owner, open_chat(owner, f"follow-up-{shop_id}", shop_id), "schedule")


def _tell_owner(scope: Scope, view: PackView) -> None:
    """As a finished scheduled turn, which every channel knows how to bring."""
    title = tr("Чем закончились изменения", "How the changes ended") + f" · {scope.shop.name}"
    changed = list(dict.fromkeys(change.target for item in view.items for change in item.changes))
    targets = "; ".join(changed[:_TARGETS_NAMED]) + ("…" if len(changed) > _TARGETS_NAMED else "")
    links = LinkFilter(scope.chat.id)
    said = TextEvent(text=links.feed("\n\n".join([targets, *view.summary])) + links.flush())
    turn = Turn(chat_id=scope.chat.id, person_id=scope.person.id, channel="schedule", text=title, status="done")
    turn.transcript, turn.finished = [said.model_dump(mode="json")], now()
    with transaction() as db:
        db.add(turn)
        db.execute(update(Chat).filter_by(id=scope.chat.id).values(title=title, updated=now()))
    tell_model(scope.chat.id, f"The owner was told how the pack {view.id} ended. {model_text.for_model(view)}")
