"""Writing to the journal."""

from typing import Any, Literal

from sqlalchemy import Connection, insert
from sqlalchemy.orm import Session

from app.store.models.packs import JournalEntry
from app.store.scope import Scope

_ADD = insert(JournalEntry)


def record(
    db: Session | Connection,
    scope: Scope,
    kind: Literal["read", "write", "pack"],
    outcome: str,
    *,
    method: str = "",
    path: str = "",
    pack_id: str | None = None,
    connection_id: str | None = None,
    **detail: Any,
) -> None:
    """Add an entry inside the caller's transaction, so it stands or falls with what it describes."""
    who = {"shop_id": scope.shop.id, "person": scope.person.name, "channel": scope.channel, "chat_id": scope.chat_id}
    what = {"kind": kind, "pack_id": pack_id, "method": method, "path": path, "outcome": outcome, "detail": detail}
    db.execute(_ADD, who | what | {"connection_id": connection_id})
