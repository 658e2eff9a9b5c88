"""Reads, queries and recipes for a shop with no chat and nobody asking."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.core.language import tr
from app.store.models.people import Person
from app.store.models.shops import Connection, Shop
from app.store.scope import Scope
from app.tables.storage.registry import remove_held_tables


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
