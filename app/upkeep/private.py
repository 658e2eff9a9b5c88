"""What may hold a buyer's details. A backup has it only in its encrypted part."""

from pathlib import Path

from sqlalchemy import Engine, delete, func, select, update
from sqlalchemy.orm import Session

from app.store.models.analyst import Analysis, Charge
from app.store.models.chats import Chat, Message, Turn
from app.store.models.gateway import CachedRead
from app.store.models.journal import JournalEntry
from app.store.models.packs import KnownName, Pack
from app.store.models.recipes import ChainLink, LabelledBatch, RememberedCall, SaidAlerts
from app.store.models.tables import FileRecord, TableRecord
from app.store.models.telegram import TelegramMessage, TelegramUpdate
from app.store.shops import shop_folder

# A new model that keeps what people type, or what a review or an order says, belongs here.
_PRIVATE_ROWS = (
    *(Turn, Message, FileRecord, ChainLink, RememberedCall, SaidAlerts, LabelledBatch, Analysis),
    *(Pack, KnownName, CachedRead, TelegramUpdate, TelegramMessage),
)


def folder_of(table: TableRecord) -> Path:
    return shop_folder(table.account_id, table.shop_id) / "tables" / table.id


def is_lasting(table: TableRecord) -> bool:
    """The archive's and the shop's own tables, which cannot be read again."""
    return table.chat_id is None and table.current_name is not None


def is_rows_file(path: Path) -> bool:
    """A table's other files hold the details that were taken out of its rows."""
    return path.suffix == ".parquet"


def is_private(table: TableRecord) -> bool:
    """Masking can miss a detail, so a read of people's words is private whole, as is any attachment or query."""
    if is_lasting(table):
        return False
    notes = table.body.get("column_notes", {}).values()
    about_people = any(note.get("personal") or note.get("free_text") for note in notes)
    return about_people or not table.body.get("call") or not all(map(is_rows_file, folder_of(table).glob("*")))


def strip_private(rows: Engine) -> None:
    """Leave in a backup's SQLite file only what may be stored in the clear."""
    counts = [part for key in ("title", "rows") for part in (key, func.json_extract(JournalEntry.detail, f"$.{key}"))]
    with Session(rows) as db, db.begin():
        for table in [each for each in db.scalars(select(TableRecord)) if is_private(each)]:
            db.delete(table)
        for change in (
            *map(delete, _PRIVATE_ROWS),
            update(Chat).values(title="", news=[]),
            update(Charge).values(digest="", params={}, answer={}),
            update(JournalEntry).values(detail=func.json_patch("{}", func.json_object(*counts))),
        ):
            db.execute(change, execution_options={"synchronize_session": False})
    with rows.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql("VACUUM")
