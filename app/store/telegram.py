"""The bot's memory: links, updates to handle, messages sent and deliveries owed."""

from datetime import timedelta
from typing import Any

from sqlalchemy import Exists, SQLColumnExpression, and_, delete, exists, func, or_, select, update
from sqlalchemy.orm import aliased

from app.core.clock import now
from app.core.errors import NotAllowed
from app.core.limits import TELEGRAM_BUTTON_DAYS, TELEGRAM_DELIVERY_DAYS
from app.store.accounts import revoke_all
from app.store.database import transaction, upsert
from app.store.models import (
    Chat,
    Pack,
    Person,
    Shop,
    TelegramDelivery,
    TelegramLink,
    TelegramMessage,
    TelegramUpdate,
    Turn,
    new_id,
)
from app.store.packs import is_expired_staff_offer, is_standing_offer

EXPIRY = "expired:"
"""Before a pack's id, the subject of the news that it has expired."""


class Unlinked(NotAllowed):
    def __init__(self) -> None:
        super().__init__("Этот Telegram больше не привязан.", "This Telegram account is no longer linked.")


def save_link(person: Person, user_id: int, name: str) -> TelegramLink:
    """A person has one Telegram account and an account one person, so this replaces a link of either."""
    with transaction() as db:
        db.execute(
            delete(TelegramLink).where(or_(TelegramLink.person_id == person.id, TelegramLink.user_id == user_id))
        )
        db.add(link := TelegramLink(person_id=person.id, user_id=user_id, name=name))
    return link


def find_link(**by: str | int) -> TelegramLink | None:
    with transaction() as db:
        return db.scalar(select(TelegramLink).filter_by(**by))


def change_link(link_id: str, **values: Any) -> None:
    with transaction() as db:
        db.execute(update(TelegramLink).filter_by(id=link_id).values(values))


def remove_link(person: Person) -> None:
    revoke_all(person, "telegram_code")
    with transaction() as db:
        db.execute(delete(TelegramLink).filter_by(person_id=person.id))


def keep_update(bot_id: int, link: TelegramLink, body: dict[str, Any]) -> None:
    values = {"bot_id": bot_id, "update_id": body["update_id"], "link_id": link.id, "body": body}
    with transaction() as db:
        db.execute(upsert(TelegramUpdate).values(values).on_conflict_do_nothing())


def waiting_updates(bot_id: int, **by: str) -> list[TelegramUpdate]:
    waiting = select(TelegramUpdate).filter_by(bot_id=bot_id, handled=False, **by).order_by(TelegramUpdate.id)
    with transaction() as db:
        return list(db.scalars(waiting))


def begin_update(stored: TelegramUpdate) -> TelegramUpdate | None:
    """Count an attempt at it. None if an earlier one got as far as storing its turn."""
    values = {"attempts": TelegramUpdate.attempts + 1, "turn_id": func.coalesce(TelegramUpdate.turn_id, new_id())}
    begin = update(TelegramUpdate).filter_by(id=stored.id, handled=False).values(values)
    with transaction() as db:
        begun = db.scalar(begin.returning(TelegramUpdate))
        return begun if begun and db.get(Turn, begun.turn_id) is None else None


def note_attached(stored: TelegramUpdate, attached: dict[str, Any]) -> None:
    with transaction() as db:
        db.execute(update(TelegramUpdate).filter_by(id=stored.id).values(body=stored.body | {"attached": attached}))


def finish_updates(updates: list[TelegramUpdate]) -> None:
    these = TelegramUpdate.id.in_([each.id for each in updates])
    with transaction() as db:
        db.execute(update(TelegramUpdate).where(these).values(handled=True, body={}))


def reserve_message(link_id: str, bot_id: int, subject: str, part: str) -> TelegramMessage:
    key = {"link_id": link_id, "bot_id": bot_id, "subject": subject, "part": part}
    with transaction() as db:
        if db.get(TelegramLink, link_id) is None:
            raise Unlinked
        if (message := db.scalar(select(TelegramMessage).filter_by(**key))) is None:
            db.add(message := TelegramMessage(**key, buttons=[], digest="", answered=False))
    return message


def find_messages(link_id: str, bot_id: int, **by: str | int) -> list[TelegramMessage]:
    with transaction() as db:
        return list(db.scalars(select(TelegramMessage).filter_by(link_id=link_id, bot_id=bot_id, **by)))


def pack_of(message: TelegramMessage) -> Pack | None:
    """The parts of a pack's messages are named after its id."""
    with transaction() as db:
        return db.get(Pack, message.part.partition("/")[0].partition(".")[0])


def chat_of(message: TelegramMessage) -> str | None:
    """The chat that the message's pack or turn belongs to."""
    if pack := pack_of(message):
        return pack.chat_id
    with transaction() as db:
        return db.scalar(select(Turn.chat_id).filter_by(id=message.subject.partition(":")[0]))


def outdated_questions(bot_id: int, **by: str) -> list[TelegramMessage]:
    """Messages that ask about an offer which no longer stands, or about a turn that its chat has moved on from."""
    later = aliased(Turn)
    moved_on = exists().where(later.chat_id == Turn.chat_id, later.created > Turn.created)
    is_last_turn = exists().where(Turn.id == TelegramMessage.asks, ~moved_on)
    standing = select(Pack.hash).where(is_standing_offer())
    asking = select(TelegramMessage).filter_by(bot_id=bot_id, **by).where(TelegramMessage.asks.is_not(None))
    outdated = asking.where(
        TelegramMessage.message_id.is_not(None), TelegramMessage.asks.not_in(standing), ~is_last_turn
    )
    with transaction() as db:
        return list(db.scalars(outdated.order_by(TelegramMessage.created.desc())))


def change_message(message: TelegramMessage, **values: Any) -> None:
    with transaction() as db:
        db.execute(update(TelegramMessage).filter_by(id=message.id).values(values))


def claim_answer(message: TelegramMessage, by: TelegramUpdate) -> bool:
    """A message's buttons work once between them: true for one update only, however often that is attempted."""
    claim = update(TelegramMessage).filter_by(id=message.id, answered=False).values(answered=True)
    with transaction() as db:
        if db.scalar(claim.returning(TelegramMessage.id)) is None:
            return by.answers == message.id
        db.execute(update(TelegramUpdate).filter_by(id=by.id).values(answers=message.id))
    return True


def is_delivered(link_id: str, subject: str) -> bool:
    with transaction() as db:
        return db.get(TelegramDelivery, (link_id, subject)) is not None


def mark_delivered(link_id: str, subject: str) -> None:
    with transaction() as db:
        if db.get(TelegramLink, link_id):
            db.execute(upsert(TelegramDelivery).values(link_id=link_id, subject=subject).on_conflict_do_nothing())


def turns_owed() -> list[tuple[str, str]]:
    """Link and turn ids: turns asked in Telegram, finished scheduled ones, and the owner's answers to staff's packs."""
    recent = (
        Turn.created > now() - timedelta(days=TELEGRAM_DELIVERY_DAYS),
        Turn.created >= TelegramLink.created,
        ~_delivered(Turn.id),
    )
    own = (
        select(TelegramLink.id, Turn.id)
        .join(Turn, Turn.person_id == TelegramLink.person_id)
        .where(Turn.channel.in_(("telegram", "schedule")), or_(Turn.channel == "telegram", Turn.finished.is_not(None)))
    )
    answers = (
        select(TelegramLink.id, Turn.id)
        .select_from(TelegramLink)
        .join(Chat, Chat.person_id == TelegramLink.person_id)
        .join(Turn, Turn.chat_id == Chat.id)
        .where(Turn.person_id != Chat.person_id, Turn.finished.is_not(None))
        .where(Turn.action["kind"].as_string().in_(("approve", "reject", "drop_lines")))
    )
    with transaction() as db:
        found = [db.execute(owed.where(*recent).order_by(Turn.created)).all() for owed in (own, answers)]
    return [(link_id, turn_id) for rows in found for link_id, turn_id in rows]


def owners_to_notify() -> list[tuple[str, Person]]:
    """The links of owners whose inbox has an offer that they have not been sent."""
    news = and_(Pack.in_inbox, is_standing_offer(), ~_delivered(Pack.hash))
    owners = (
        select(TelegramLink.id, Person)
        .join(Person, Person.id == TelegramLink.person_id)
        .join(Shop, Shop.account_id == Person.account_id)
        .join(Pack, Pack.shop_id == Shop.id)
        .where(Person.is_owner, news)
        .distinct()
    )
    with transaction() as db:
        return [(link_id, person) for link_id, person in db.execute(owners)]


def expiries_owed() -> list[tuple[str, Pack]]:
    """The links of the owner and the author of each expired staff pack, until they have been told."""
    owed = (
        select(TelegramLink.id, Pack)
        .join(Person, Person.id == TelegramLink.person_id)
        .join(Chat, and_(Chat.account_id == Person.account_id, or_(Person.is_owner, Chat.person_id == Person.id)))
        .join(Pack, Pack.chat_id == Chat.id)
        .where(is_expired_staff_offer(), Pack.expires >= TelegramLink.created, ~_delivered(EXPIRY + Pack.id))
    )
    with transaction() as db:
        return [(link_id, pack) for link_id, pack in db.execute(owed)]


def prune_records() -> None:
    before = now() - timedelta(days=TELEGRAM_BUTTON_DAYS)
    with transaction() as db:
        for model in (TelegramUpdate, TelegramMessage, TelegramDelivery):
            db.execute(delete(model).where(model.created < before))


def _delivered(subject: SQLColumnExpression[str]) -> Exists:
    return exists().where(TelegramDelivery.link_id == TelegramLink.id, TelegramDelivery.subject == subject)
