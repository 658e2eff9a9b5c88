"""Whether a write has changed what a table was read from."""

from collections.abc import Sequence

from sqlalchemy import select

from app.core.errors import InvalidInput
from app.core.events import Source
from app.store.database import transaction
from app.store.models.gateway import LastWrite
from app.tables.table import Table


def marked_if_outdated(shop_id: str | None, sources: Sequence[Source]) -> list[Source]:
    if not any(source.area for source in sources):
        return list(sources)
    with transaction() as db:
        written = {write.area: write.at for write in db.scalars(select(LastWrite).filter_by(shop_id=shop_id))}
    return [
        source.model_copy(update={"outdated": True})
        if source.read_at and written.get(source.area, source.read_at) > source.read_at
        else source
        for source in sources
    ]


def require_current(table: Table) -> None:
    """A change computed from values that an earlier change replaced would undo or repeat that one."""
    if paths := ", ".join(dict.fromkeys(source.path for source in table.sources if source.outdated)):
        raise InvalidInput(
            f"Запрос опирается на данные, прочитанные до последних изменений в магазине ({paths}). "
            "Прочитайте их заново и повторите.",
            f"rows_sql draws on a table that was read before the shop was last changed ({paths}). "
            "Nothing was queued. Read it again, remake any table built on it, and try again.",
        )
