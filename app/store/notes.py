"""Notes about a shop, which the model reads at the start of every turn."""

from sqlalchemy import delete, select

from app.core.errors import TooLarge
from app.core.limits import NOTE_CHARS
from app.store.database import transaction
from app.store.models.shops import Note, Shop


def list_notes(shop: Shop) -> list[Note]:
    with transaction() as db:
        return list(db.scalars(select(Note).filter_by(shop_id=shop.id).order_by(Note.created)))


def check_note(text: str) -> str:
    if not 0 < len(text.strip()) <= NOTE_CHARS:
        raise TooLarge(
            f"В заметке должно быть от 1 до {NOTE_CHARS} знаков.", f"A note must have 1 to {NOTE_CHARS} characters."
        )
    return text.strip()


def save_note(shop: Shop, text: str, note_id: str | None = None) -> None:
    with transaction() as db:
        note = db.scalar(select(Note).filter_by(shop_id=shop.id, id=note_id)) or Note(shop_id=shop.id)
        note.text = check_note(text)
        db.add(note)


def remove_note(shop: Shop, note_id: str) -> None:
    with transaction() as db:
        db.execute(delete(Note).filter_by(shop_id=shop.id, id=note_id))
