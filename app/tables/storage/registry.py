"""A chat's tables: their names, who may open them, their files, and whether they are still fresh."""

import errno
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from rapidfuzz import process, utils
from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.core.clock import changed_at
from app.core.errors import InvalidInput, NotAllowed, NotFound, PrikazchikError
from app.core.events import Source
from app.core.language import tr
from app.core.settings import settings
from app.store.chats import get_chat
from app.store.database import plain_transaction, transaction
from app.store.models import SCRATCH_HOLDER, Connection, LastWrite, Person, Shop, TableRecord, new_id
from app.store.scope import Scope
from app.tables.engine import reserved_words
from app.tables.table import Table

COSTS = "costs"
_NAME_CHARS = 60
_IN_REACH = TableRecord.holder.in_([bindparam("chat"), bindparam("shop")])
_NAMES = select(TableRecord.current_name).where(_IN_REACH)
_NAMED = (
    select(TableRecord.holder, TableRecord.current_name, TableRecord.body)
    .where(_IN_REACH, TableRecord.current_name.in_(bindparam("names", expanding=True)))
    .order_by(TableRecord.created)
)
_HELD = TableRecord.holder == bindparam("held_by")
_TAKEN = select(TableRecord.current_name).where(_HELD)
_FREE_NAME = update(TableRecord).where(_HELD, TableRecord.current_name == bindparam("freed")).values(current_name=None)
_REMOVE_HELD = delete(TableRecord).where(_HELD).returning(TableRecord.body)
_ADD = insert(TableRecord)
_WRITES = select(LastWrite.connection_id, LastWrite.area, LastWrite.at).filter_by(shop_id=bindparam("shop"))
# DuckDB reports a full disk only in words, which are the operating system's.
_FULL_DISK_WORDS = ("No space left", "not enough space", "quota exceeded")


def check_name(name: str) -> None:
    if name.lower() == COSTS or name != name_from(name):
        better = name_from(name)
        raise InvalidInput(
            f"Таблицу нельзя назвать «{name[:100]}». Подойдёт, например, {better}.",
            f"A table cannot be named {name[:100]!r}: use letters, digits and _, and no reserved word. Try {better}.",
        )


def name_from(words: str) -> str:
    """The nearest name that needs no quotes in SQL."""
    name = re.sub(r"\W+", "_", words)[:_NAME_CHARS].strip("_") or "data"
    is_taken = name.lower() in reserved_words() or name.lower() == COSTS
    return f"t_{name}" if name[0].isdigit() else f"{name}_data" if is_taken else name


def register(scope: Scope, table: Table, name: str | None, stem: str = "data") -> Table:
    """Enter a finished table in the chat: under `name`, replacing its last holder, or under a free one like `stem`."""
    if name:
        check_name(name)
    return _enter(table, scope.chat_id, name, name_from(stem), scope.workspace_id)


def share_table(
    scope: Scope,
    table: Table,
    name: str | None = None,
    *,
    stem: str = "data",
    sources: list[Source] | None = None,
    notes: list[str] | None = None,
) -> Table:
    """The same rows as a table of this chat, with no copy made."""
    require_money_rights(scope.person, table.money)
    changes = {key: value for key, value in (("sources", sources), ("notes", notes)) if value is not None}
    return register(scope, _linked(scope, table).model_copy(update=changes), name, stem)


def keep_for_shop(scope: Scope, table: Table, name: str | None = None) -> Table:
    """The same rows, outliving the chat. With a `name`, all the shop's chats see them and they are never pruned."""
    return publish(_linked(scope, table), name)


def publish(table: Table, name: str | None, holder: str | None = None) -> Table:
    """Under a `holder` other than the shop, no chat sees it."""
    return _enter(table, None, name, None, holder)


def list_tables(scope: Scope) -> list[Table]:
    """What this person can query in this chat, oldest first."""
    return [table for table in tables_named(scope).values() if may_see(scope.person, table.shows_money)]


def find_table(scope: Scope, name: str) -> Table:
    table = tables_named(scope, {name.lower()}).get(name.lower())
    if table is None:
        raise no_such_table(name, table_names(scope))
    require_money_rights(scope.person, table.shows_money)
    table.require_rows()
    return table


def tables_named(scope: Scope, names: set[str] | None = None) -> dict[str, Table]:
    """By name in lower case, with no check of rights. A chat's own table hides the shop's of the same name."""
    present = set(table_names(scope))
    if not (wanted := present if names is None else present & names):
        return {}
    with plain_transaction() as db:
        records = db.execute(_NAMED, {**_holders(scope), "names": list(wanted)}).all()
    in_order = sorted(records, key=lambda record: record.holder == scope.workspace_id)
    return {record.current_name or "": Table.model_validate(record.body) for record in in_order}


def table_named(holder: str, name: str) -> Table | None:
    with transaction() as db:
        body = db.scalar(select(TableRecord.body).filter_by(holder=holder, current_name=name.lower()))
    return Table.model_validate(body) if body else None


def table_names(scope: Scope) -> list[str]:
    with plain_transaction() as db:
        return [name for name in db.scalars(_NAMES, _holders(scope)).all() if name]


def own_table_ids(scope: Scope) -> dict[str, str]:
    """The ids of the chat's own tables, by name in lower case."""
    named = select(TableRecord.current_name, TableRecord.id).filter_by(holder=scope.workspace_id)
    with plain_transaction() as db:
        return {name: table_id for name, table_id in db.execute(named) if name}


def rename_tables(scope: Scope, names: dict[str, str]) -> None:
    """Give each of the chat's tables, by id, a name, taking it from its present holder."""
    if not names:
        return
    with plain_transaction() as db:
        found = select(TableRecord.id, TableRecord.body).filter_by(holder=scope.workspace_id)
        for table_id, body in db.execute(found.where(TableRecord.id.in_(names))).all():
            name = names[table_id]
            db.execute(_FREE_NAME, {"held_by": scope.workspace_id, "freed": name.lower()})
            renamed = update(TableRecord).filter_by(id=table_id)
            db.execute(renamed.values(current_name=name.lower(), body=body | {"name": name}))


def describe_table(table: Table, **facts: object) -> Table:
    """Keep more facts about a registered table. It may have been renamed since it was read."""
    with plain_transaction() as db:
        if body := db.scalar(select(TableRecord.body).filter_by(id=table.id)):
            db.execute(update(TableRecord).filter_by(id=table.id).values(body=body | facts))
    return table.model_copy(update=facts)


def get_table(person: Person, table_id: str) -> Table:
    """A table by its id, even if a later one has taken its name."""
    with transaction() as db:
        record = db.get(TableRecord, table_id)
    if record is None or record.account_id != person.account_id:
        raise NotFound("Такой таблицы нет.", "There is no such table.")
    if record.chat_id:
        get_chat(person, record.chat_id)
    table = Table.model_validate(record.body)
    require_money_rights(person, table.shows_money)
    table.require_rows()
    return table


def table_by_id(table_id: str) -> Table | None:
    """For ids that we stored ourselves: nobody's rights are checked."""
    with transaction() as db:
        record = db.get(TableRecord, table_id)
    table = Table.model_validate(record.body) if record else None
    return table if table and not table.pruned else None


def remove_table(table: Table) -> None:
    with transaction() as db:
        db.execute(delete(TableRecord).filter_by(id=table.id))
    shutil.rmtree(table.folder, ignore_errors=True)


def remove_chat_tables(chat_id: str, since: datetime) -> None:
    made = select(TableRecord.body).where(TableRecord.chat_id == chat_id, TableRecord.created >= since)
    with transaction() as db:
        bodies = db.scalars(made).all()
    for body in bodies:
        remove_table(Table.model_validate(body))


def remove_held_tables(holder: str) -> None:
    with plain_transaction() as db:
        bodies = db.scalars(_REMOVE_HELD, {"held_by": holder}).all()
    for body in bodies:
        shutil.rmtree(Table.model_validate(body).folder, ignore_errors=True)


def prune_tables(before: datetime) -> int:
    """Remove the rows of tables made before then, those of removed chats too. The shop's named tables stay."""
    of_shops = TableRecord.chat_id.is_(None)
    with transaction() as db:
        passing = TableRecord.current_name.is_(None) | TableRecord.holder.startswith(SCRATCH_HOLDER)
        db.execute(delete(TableRecord).where(of_shops, passing, TableRecord.created < before))
        kept = set(db.scalars(select(TableRecord.id).where(of_shops | (TableRecord.created >= before))))
    return remove_folders("tables", kept, before)


def may_see(person: Person, money: bool) -> bool:
    """The one place where the money right is decided."""
    return not money or person.is_owner or person.sees_money


def require_money_rights(person: Person, money: bool = True) -> None:
    if not may_see(person, money):
        raise NotAllowed(
            "Финансовые отчёты, суммы и себестоимость вам не открыты. Доступ даёт владелец магазина.",
            "This person may not see finance reports, sums or cost prices. The shop's owner can allow it.",
        )


def no_such_table(name: str, names: list[str]) -> NotFound:
    nearest = [found[0] for found in process.extract(name, names, processor=utils.default_process, limit=20)]
    listed = ", ".join(nearest)
    return NotFound(
        f"Таблицы «{name}» в этом чате нет. Есть: {listed or '—'}.",
        f"There is no table {name} in this chat. "
        + (f"Its tables, nearest name first: {listed}." if nearest else "It has none yet: a read makes one."),
    )


def _holders(scope: Scope) -> dict[str, str]:
    return {"chat": scope.workspace_id, "shop": scope.chosen_shop.id if scope.chosen_shop else ""}


def _linked(scope: Scope, table: Table) -> Table:
    if (table.account_id, table.shop_id) != (scope.account_id, scope.shop.id):
        raise NotFound("Эта таблица относится к другому магазину.", "That table belongs to another shop.")
    table.require_rows()
    twin = table.model_copy(update={"id": new_id()})
    with filling(twin.folder):
        link_into(twin.folder, table.folder.iterdir())
    return twin


def _enter(table: Table, chat_id: str | None, name: str | None, stem: str | None, holder: str | None = None) -> Table:
    holder = holder or chat_id or table.shop_id
    while True:
        try:
            with plain_transaction() as db:
                chosen = name
                if name:
                    db.execute(_FREE_NAME, {"held_by": holder, "freed": name.lower()})
                elif stem:
                    names = set(db.scalars(_TAKEN, {"held_by": holder}).all())
                    numbered = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
                    chosen = next(each for each in numbered if each.lower() not in names)
                named = table.model_copy(update={"name": chosen or table.name})
                record = {
                    "id": table.id,
                    "account_id": table.account_id,
                    "shop_id": table.shop_id,
                    "chat_id": chat_id,
                    "holder": holder,
                    "current_name": chosen and chosen.lower(),
                    "body": named,
                }
                db.execute(_ADD, record)
            return named
        except IntegrityError:
            # A parallel read took the name first. If nobody holds it, the cause is another and trying again is futile.
            if not (chosen and holder and table_named(holder, chosen)):
                raise


def marked_if_outdated(shop_id: str | None, sources: Sequence[Source]) -> list[Source]:
    if not any(source.area for source in sources):
        return list(sources)
    with plain_transaction() as db:
        written = db.execute(_WRITES, {"shop": shop_id}).all()

    def is_outdated(source: Source) -> bool:
        # A source that does not name its connection may be of any.
        times = (
            at for connection, area, at in written if area == source.area and source.connection in ("", connection)
        )
        return any(source.read_at and at > source.read_at for at in times)

    return [source.model_copy(update={"outdated": True}) if is_outdated(source) else source for source in sources]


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


class DiskFull(PrikazchikError):
    def __init__(self) -> None:
        super().__init__(
            f"На диске нет места, данные не сохранены. Освободите место там, где лежит {settings().home}, и повторите.",
            "The disk is full, so nothing was saved. The owner has to free some space, then this can be repeated.",
        )


def says_disk_is_full(message: str) -> bool:
    return any(words in message for words in _FULL_DISK_WORDS)


@contextmanager
def filling(folder: Path) -> Iterator[None]:
    """Make `folder`, and remove it with its contents if the block fails."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        is_full = getattr(error, "errno", None) == errno.ENOSPC or says_disk_is_full(str(error))
        if is_full and not isinstance(error, PrikazchikError):
            raise DiskFull from None
        raise


def remove_folders(kind: str, kept: set[str], before: datetime) -> int:
    """Remove every shop's folders of that kind, last changed before then, whose id is not in `kept`."""
    folders = settings().home.glob(f"accounts/*/*/{kind}/*")
    return remove_old((folder for folder in folders if folder.name not in kept), before)


def remove_old(paths: Iterable[Path], before: datetime) -> int:
    """Remove the files and folders last changed before then. One that Windows holds open waits for the next time."""
    removed = 0
    for path in list(paths):
        with suppress(OSError):
            if changed_at(path) < before:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
                removed += 1
    return removed


def link_into(folder: Path, files: Iterable[Path]) -> None:
    for file in files:
        link_or_copy(file, folder / file.name)


def link_or_copy(file: Path, target: Path) -> None:
    try:
        target.hardlink_to(file)
    except FileExistsError:
        pass
    except OSError:
        # FAT drives and some network shares have no hard links.
        shutil.copyfile(file, target)


# Reads, queries and recipes for a shop with no chat and nobody asking.


@contextmanager
def background_scope(shop: Shop, connection: Connection | None = None) -> Iterator[Scope]:
    """Its tables are seen by nothing else and go when it ends. It may read the shop's money, and can change nothing."""
    name = tr("Приказчик", "Prikazchik")
    program = Person(id="", account_id=shop.account_id, name=name, is_owner=False, sees_money=True)
    scope = Scope(program, None, shop, "schedule", chosen_connection=connection)
    try:
        yield scope
    finally:
        remove_held_tables(scope.workspace_id)
