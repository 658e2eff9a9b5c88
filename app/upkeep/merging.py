"""Joining two shops of one business into one that holds the cabinets of both."""

import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session

from app.core.errors import Busy, InvalidInput
from app.core.language import number, tr
from app.gateway.connections import is_marketplace, is_same_cabinet, service_title, tie_to_connection
from app.recipes.listing import relabelled_in_source, renamed_in_source
from app.store.chats import UNFINISHED
from app.store.database import transaction
from app.store.leases import is_held
from app.store.models import (
    Base,
    CachedRead,
    Chat,
    Connection,
    CostPrice,
    Credential,
    KnownName,
    Lease,
    Note,
    OwnRecord,
    Pack,
    RememberedCall,
    SavedRecipe,
    Schedule,
    Shop,
    TableRecord,
    Turn,
)
from app.store.own_data import Expense, Supplier, SupplierProduct
from app.store.shops import free_label, list_connections, shop_folder
from app.tables.storage.registry import link_or_copy
from app.upkeep.backup import every_table

_NAMED = 5


async def merge_shops(shop: Shop, into: Shop) -> str:
    """Move all that `shop` has to `into`, and remove it. Returns what the owner is told, with every conflict."""
    _check(shop, into)
    old, new = (shop_folder(each.account_id, each.id) for each in (shop, into))
    _require_no_sync(shop)
    # The files are in both places until the rows have moved, so a kill at any point loses nothing.
    _link_files(old, new)
    with transaction() as db:
        _require_idle(db, shop, into)
        conflicts = _move_rows(db, shop, into)
    _link_files(old, new)
    shutil.rmtree(old, ignore_errors=True)
    cabinets = ", ".join(f"{service_title(each)} «{each.label}»" for each in list_connections(into)) or "—"
    done = tr(
        f"Магазин «{shop.name}» присоединён к «{into.name}». Подключения: {cabinets}.",
        f"'{shop.name}' is merged into '{into.name}'. Connections: {cabinets}.",
    )
    return "\n".join([done, *conflicts])


def _check(shop: Shop, into: Shop) -> None:
    if shop.id == into.id or shop.account_id != into.account_id:
        raise InvalidInput("Назовите два разных своих магазина.", "Name two different shops of yours.")
    if shop.is_demo or into.is_demo:
        raise InvalidInput("Учебный магазин нельзя объединить с другим.", "The demo shop cannot be merged.")
    for ours in filter(is_marketplace, list_connections(shop, removed=True)):
        if any(is_same_cabinet(ours, theirs) for theirs in list_connections(into, removed=True)):
            title = service_title(ours)
            raise InvalidInput(
                f"В «{shop.name}» и «{into.name}» один и тот же кабинет {title}: его продажи посчитались бы дважды. "
                "Ничего не изменено. Удалите лишний магазин.",
                f"'{shop.name}' and '{into.name}' hold the same {title} cabinet, whose sales would count twice. "
                "Nothing was changed. Remove the spare shop.",
            )


def _require_idle(db: Session, *shops: Shop) -> None:
    ids = [shop.id for shop in shops]
    turns = select(Turn.id).join(Chat).where(Chat.shop_id.in_(ids), Turn.status.in_(UNFINISHED))
    packs = select(Pack.id).where(Pack.shop_id.in_(ids), Pack.status == "running")
    if db.scalar(turns.limit(1)) or db.scalar(packs.limit(1)):
        raise Busy(
            "В одном из магазинов ещё идёт ответ или выполняется пакет. Дождитесь конца или остановите и повторите.",
            "An answer or a pack is still running in one of the shops. Wait for it or stop it, then try again.",
        )


def _require_no_sync(shop: Shop) -> None:
    """It would go on writing to the folder that is being left."""
    ours = tuple(f"books:{each.id}:" for each in list_connections(shop))
    with transaction() as db:
        keys = db.scalars(select(Lease.key)).all()
    if any(key.startswith(ours) and is_held(key) for key in keys):
        raise Busy(
            f"Сейчас обновляется учёт магазина «{shop.name}». Повторите через несколько минут.",
            f"The books of '{shop.name}' are being brought up to date. Try again in a few minutes.",
        )


def _link_files(old: Path, new: Path) -> None:
    for file in old.rglob("*"):
        target = new / file.relative_to(old)
        if file.is_file() and not target.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            link_or_copy(file, target)


def _move_rows(db: Session, shop: Shop, into: Shop) -> list[str]:
    conflicts = [
        *_settle_recipes(db, shop, into),
        *_settle_connections(db, shop, into),
        *_settle_costs(db, shop, into),
        *_settle_own_records(db, shop, into),
        *_settle_options(db, shop, into),
        *_about_keys(db, shop, into),
    ]
    _drop_copies(db, shop, into)
    for record in db.scalars(select(TableRecord).filter_by(shop_id=shop.id)):
        record.body = record.body | {"shop_id": into.id}
        if record.holder == shop.id:
            # The shop's own named table is `costs`, which is written again from the database.
            record.holder, record.current_name = into.id, None
    db.flush()
    # Every table, so that one added later cannot be left behind to go with the shop.
    every_table()
    for table in Base.metadata.sorted_tables:
        if "shop_id" in table.columns:
            db.execute(update(table).where(table.c.shop_id == shop.id).values(shop_id=into.id))
    db.execute(delete(Shop).filter_by(id=shop.id))
    return conflicts


def _settle_connections(db: Session, shop: Shop, into: Shop) -> Iterator[str]:
    ours, theirs = (db.scalars(select(Connection).filter_by(shop_id=each.id)).all() for each in (shop, into))
    for each in ours:
        if not is_marketplace(each) and any(other.connected and is_same_cabinet(each, other) for other in theirs):
            db.delete(each)
    ours = [each for each in ours if each not in db.deleted]
    taken = {each.label.casefold() for each in theirs}
    # Connections that share a label belong together, so they are renamed together.
    for label in sorted({each.label for each in ours if each.label.casefold() in taken}):
        new = free_label(label, (each.label for each in (*ours, *theirs)))
        for each in ours:
            each.label = new if each.label == label else each.label
        for schedule in db.scalars(select(Schedule).filter_by(shop_id=shop.id)):
            if str(schedule.params.get("connection", "")).casefold() == label.casefold():
                schedule.params = schedule.params | {"connection": new}
        for recipe in db.scalars(select(SavedRecipe).filter_by(shop_id=shop.id)):
            recipe.source = relabelled_in_source(recipe.source, label, new)
        yield tr(
            f"Название «{label}» занято: кабинет теперь «{new}».", f"The label '{label}' is taken: it is now '{new}'."
        )
    shared = {each.service for each in ours} & {each.service for each in theirs}
    for side in (ours, theirs):
        live = [each for each in side if each.connected]
        alone = Counter(each.service for each in live)
        unnamed = [each for each in live if each.service in shared and alone[each.service] == 1]
        if unnamed:
            tie_to_connection(db, max(unnamed, key=is_marketplace))


def _settle_recipes(db: Session, shop: Shop, into: Shop) -> Iterator[str]:
    """Each keeps its own cabinet, so two of one name both stay, even with the same steps."""
    ours, theirs = (db.scalars(select(SavedRecipe).filter_by(shop_id=each.id)).all() for each in (shop, into))
    taken = {each.name for each in theirs}
    for old in sorted(taken & {each.name for each in ours}):
        names = (f"{old[:45]}_{place}" for place in count(2))
        new = next(name for name in names if name not in {each.name for each in (*ours, *theirs)})
        for recipe in ours:
            recipe.source = renamed_in_source(recipe.source, old, new)
            recipe.name = new if recipe.name == old else recipe.name
        db.execute(update(Schedule).filter_by(shop_id=shop.id, kind="recipe", subject=old).values(subject=new))
        yield tr(
            f"Рецепт {old} есть в обоих магазинах: тот, что из «{shop.name}», теперь называется {new}.",
            f"Both shops have a recipe {old}: that of '{shop.name}' is now {new}.",
        )


def _settle_costs(db: Session, shop: Shop, into: Shop) -> Iterator[str]:
    ours, theirs = (db.scalars(select(CostPrice).filter_by(shop_id=each.id)).all() for each in (shop, into))
    kept = {(each.listing, each.barcode, each.valid_from): each.kopecks for each in theirs}
    differing = []
    for each in ours:
        if (kopecks := kept.get((each.listing, each.barcode, each.valid_from))) is not None:
            db.delete(each)
            if kopecks != each.kopecks:
                differing.append((each.sku or each.listing, number(kopecks / 100), number(each.kopecks / 100)))
    if differing:
        more = "; …" if len(differing) > _NAMED else ""
        listed = "; ".join(
            tr(f"{code} — {stays} ₽, а не {goes} ₽", f"{code}: {stays} ₽, not {goes} ₽")
            for code, stays, goes in differing[:_NAMED]
        )
        yield tr(
            f"Себестоимость расходится ({len(differing)}), оставлена из «{into.name}»: {listed}{more}.",
            f"Cost prices differ ({len(differing)}), and those of '{into.name}' stay: {listed}{more}.",
        )


def _settle_own_records(db: Session, shop: Shop, into: Shop) -> Iterator[str]:
    """Each shop paid its own rent, so expenses add up. A batch of one card on one day is the same batch."""
    ours, theirs = (db.scalars(select(OwnRecord).filter_by(shop_id=each.id)).all() for each in (shop, into))
    yield from _settle_suppliers(ours, theirs, shop)
    kept = {(each.kind, each.key) for each in theirs}
    taken, twice = {each.key for each in (*ours, *theirs)}, []
    for each in [each for each in ours if (each.kind, each.key) in kept]:
        if each.kind != Expense.kind:
            db.delete(each)
            continue
        expense = Expense.model_validate_json(each.body).apart_from(taken)
        each.key, each.body = expense.id, expense.model_dump_json()
        taken.add(expense.id)
        twice.append(expense.name)
    if twice:
        names = ", ".join(twice[:_NAMED])
        yield tr(
            f"Одинаковые расходы ({len(twice)}) были в обоих магазинах и теперь складываются: {names}. "
            "Если это один и тот же расход, удалите лишний.",
            f"Both shops had the same expenses ({len(twice)}), which now add up: {names}. "
            "If they are one expense, remove the spare.",
        )


def _settle_suppliers(ours: Sequence[OwnRecord], theirs: Sequence[OwnRecord], shop: Shop) -> Iterator[str]:
    """A namesake with other terms stays apart, since its products' prices may be in another currency."""
    kept = {each.key: Supplier.model_validate_json(each.body) for each in theirs if each.kind == Supplier.kind}
    names = {}
    for each in ours:
        if each.kind == Supplier.kind and kept.get(each.key, own := Supplier.model_validate_json(each.body)) != own:
            names[own.name] = f"{own.name} ({shop.name})"
            renamed = own.model_copy(update={"name": names[own.name]})
            each.key, each.body = renamed.id, renamed.model_dump_json()
    for each in ours:
        if each.kind == SupplierProduct.kind:
            product = SupplierProduct.model_validate_json(each.body)
            supplier = names.get(product.supplier, product.supplier)
            each.body = product.model_copy(update={"supplier": supplier}).model_dump_json()
    if listed := ", ".join(names.values()):
        yield tr(
            f"У одноимённых поставщиков разные условия, поэтому добавлены отдельные: {listed}.",
            f"Suppliers of one name had different terms, so these were added apart: {listed}.",
        )


def _settle_options(db: Session, shop: Shop, into: Shop) -> Iterator[str]:
    if not into.options:
        db.execute(update(Shop).filter_by(id=into.id).values(options=shop.options))
    elif shop.options and shop.options != into.options:
        yield tr(
            f"Налог задан по-разному: оставлен как в «{into.name}». Проверьте его в настройках магазина.",
            f"The tax settings differ, and those of '{into.name}' stay. Check them in the shop's settings.",
        )
    if shop.timezone != into.timezone:
        yield tr(
            f"Часовой пояс теперь {into.timezone}, а не {shop.timezone}: расписания пойдут по нему.",
            f"The time zone is now {into.timezone}, not {shop.timezone}, and schedules follow it.",
        )


def _about_keys(db: Session, shop: Shop, into: Shop) -> Iterator[str]:
    if labels := db.scalars(select(Credential.label).where(Credential.shop_id.in_([shop.id, into.id]))).all():
        yield tr(
            f"Ключи MCP, выданные на один магазин, теперь открывают все его кабинеты: {', '.join(labels)}.",
            f"MCP keys that were made for one shop now reach all its cabinets: {', '.join(labels)}.",
        )


def _drop_copies(db: Session, shop: Shop, into: Shop) -> None:
    """Caches and notes that the other shop has as well."""
    for column in (CachedRead.key, RememberedCall.digest, Note.text, KnownName.kind):
        model = column.class_
        theirs = db.scalars(select(column).where(model.shop_id == into.id).distinct()).all()
        db.execute(delete(model).where(model.shop_id == shop.id, column.in_(theirs)))
