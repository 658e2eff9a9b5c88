"""A shop's saved recipes, a chat's chain of calls and queries, and the alerts that it has already had."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, bindparam, delete, insert, select

from app.core.errors import TooLarge
from app.core.limits import CHAIN_STEPS, SAVED_RECIPES
from app.store.database import plain_transaction, transaction
from app.store.models import ChainLink, SaidAlerts, SavedRecipe, Shop
from app.store.scope import Scope

_ADD_LINK = insert(ChainLink)
_NEWEST_FIRST = select(ChainLink.id).filter_by(chat_id=bindparam("chat")).order_by(ChainLink.id.desc())
_DROP_OLDEST = delete(ChainLink).where(ChainLink.id.in_(_NEWEST_FIRST.offset(bindparam("kept"))))


def saved_sources(shop: Shop) -> dict[str, str]:
    with transaction() as db:
        found = db.execute(
            select(SavedRecipe.name, SavedRecipe.source).filter_by(shop_id=shop.id).order_by(SavedRecipe.name)
        )
        return {row.name: row.source for row in found}


def saved_connection(shop: Shop, name: str) -> str | None:
    with transaction() as db:
        return db.scalar(select(SavedRecipe.connection_id).filter_by(shop_id=shop.id, name=name))


def check_room(shop: Shop, name: str) -> None:
    if len(saved_sources(shop).keys() - {name}) >= SAVED_RECIPES:
        raise TooLarge(
            f"У магазина уже {SAVED_RECIPES} своих рецептов. Удалите ненужный на странице «Рецепты».",
            f"The shop already has {SAVED_RECIPES} saved recipes. Forget one first.",
        ).with_code("recipe")


def store_source(shop: Shop, name: str, source: str) -> None:
    """An empty `source` removes the recipe."""
    if source:
        check_room(shop, name)
    with transaction() as db:
        removal = delete(SavedRecipe).filter_by(shop_id=shop.id, name=name)
        connection_id = db.scalar(removal.returning(SavedRecipe.connection_id))
        if source:
            db.add(SavedRecipe(shop_id=shop.id, name=name, source=source, connection_id=connection_id))


def said_keys(chat_id: str, step: str) -> set[str]:
    with transaction() as db:
        return set(db.scalar(select(SaidAlerts.keys).filter_by(chat_id=chat_id, step=step)) or ())


def keep_said_keys(chat_id: str, keys_by_step: dict[str, set[str]]) -> None:
    with transaction() as db:
        for step, keys in keys_by_step.items():
            db.merge(SaidAlerts(chat_id=chat_id, step=step, keys=sorted(keys)))


def add_links(scope: Scope, *steps: dict[str, Any]) -> None:
    with plain_transaction() as db:
        link_steps(db, scope, steps)


def link_steps(db: Connection, scope: Scope, steps: Iterable[dict[str, Any]]) -> None:
    """Add to the chat's chain, from which a recipe can be saved."""
    if scope.chosen_chat is None:
        return
    for step in steps:
        db.execute(_ADD_LINK, {"chat_id": scope.chat.id, "turn_id": scope.turn_id, "step": step})
    db.execute(_DROP_OLDEST, {"chat": scope.chat.id, "kept": CHAIN_STEPS})


def chain_of(chat_id: str) -> list[ChainLink]:
    with transaction() as db:
        return list(db.scalars(select(ChainLink).filter_by(chat_id=chat_id).order_by(ChainLink.id)))
