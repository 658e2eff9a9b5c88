"""A recipe's tables have fixed names, so a run must not lose or mix with those of another run in the same chat."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from weakref import WeakValueDictionary

from app.recipes.run import RecipeResult
from app.store.scope import Scope
from app.tables.storage.registry import own_table_ids, rename_tables

_running: WeakValueDictionary[tuple[asyncio.AbstractEventLoop, str], asyncio.Lock] = WeakValueDictionary()


@asynccontextmanager
async def keeping_earlier_tables(scope: Scope, result: RecipeResult, *, rename: bool) -> AsyncIterator[None]:
    """Runs in one chat take turns. A table whose name the run takes gets `_runN`, or its name back if the run fails."""
    async with _running.setdefault((asyncio.get_running_loop(), scope.workspace_id), asyncio.Lock()):
        before = own_table_ids(scope)
        try:
            yield
        except BaseException:
            after = own_table_ids(scope)
            rename_tables(scope, {table_id: name for name, table_id in before.items() if after.get(name) != table_id})
            raise
        if rename and (taken := [name for name in result.all_tables if name.lower() in before]):
            in_use = own_table_ids(scope)
            number = next(n for n in count(1) if not any(name.endswith(f"_run{n}") for name in in_use))
            result.renamed = {
                name: f"{name}_run{number}" for name in taken if in_use.get(name.lower()) != before[name.lower()]
            }
            rename_tables(scope, {before[old.lower()]: new for old, new in result.renamed.items()})
