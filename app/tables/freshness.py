"""Whether a write has changed what a table was read from, and whether its rows may fill another."""

from collections.abc import Iterable, Sequence

from sqlalchemy import bindparam, select

from app.core.errors import InvalidInput
from app.core.events import Source
from app.store.database import plain_transaction
from app.store.models.gateway import LastWrite

_WRITES = select(LastWrite.area, LastWrite.at).filter_by(shop_id=bindparam("shop"))


def marked_if_outdated(shop_id: str | None, sources: Sequence[Source]) -> list[Source]:
    if not any(source.area for source in sources):
        return list(sources)
    with plain_transaction() as db:
        written = {write.area: write.at for write in db.execute(_WRITES, {"shop": shop_id})}
    return [
        source.model_copy(update={"outdated": True})
        if source.read_at and written.get(source.area, source.read_at) > source.read_at
        else source
        for source in sources
    ]


def require_whole_and_current(shop_id: str, sources: Sequence[Source]) -> None:
    """A change computed from partial rows would miss some, and one from replaced values would undo or repeat one."""
    if paths := _paths(source for source in sources if not source.complete):
        raise InvalidInput(
            f"Запрос опирается на неполные данные ({paths}), и часть товаров осталась бы без изменений. "
            "Прочитайте их целиком и повторите.",
            f"The write draws on a partial table ({paths}), so some rows would be missed. "
            "Nothing was queued. Read it whole, without max_rows, and try again.",
        )
    if paths := _paths(source for source in marked_if_outdated(shop_id, sources) if source.outdated):
        raise InvalidInput(
            f"Запрос опирается на данные, прочитанные до последних изменений в магазине ({paths}). "
            "Прочитайте их заново и повторите.",
            f"The write draws on a table that was read before the shop was last changed ({paths}). "
            "Nothing was queued. Read the current values from the API, remake any table built on it, and try again.",
        )


def _paths(sources: Iterable[Source]) -> str:
    return ", ".join(dict.fromkeys(source.path for source in sources))
