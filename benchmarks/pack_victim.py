"""A process that approves a pack and is killed at a chosen database commit. The product has no hooks for this."""

import asyncio
import os
import re

import psutil
from sqlalchemy import Engine, event
from sqlalchemy.orm import Session

from app.catalog.catalog import load_catalog
from app.core.settings import settings
from app.packs.consent.approval import approve, resume
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for

LEDGER = r"(INSERT INTO|UPDATE|DELETE FROM) pack"
ANY_TABLE = r"INSERT|UPDATE|DELETE"

# Loaded once, in the server that the victims are forked from.
load_catalog("wildberries")


def skip_disk_flush(connection, _):
    """A killed process loses nothing that it handed to the system, and flushing is most of a run's time."""
    if type(connection).__module__ == "sqlite3":
        connection.execute("PRAGMA synchronous=OFF")


def run(environment, chat, action, tables, moment):
    """Moments count from 0: just before the first commit that changes `tables`, just after it, and so on."""
    os.environ.update(environment)
    settings.cache_clear()
    event.listen(Engine, "connect", skip_disk_flush)
    owner = local_owner()
    scope = scope_for(owner, open_chat(owner, chat), "cli")
    changed, passed = False, 0

    @event.listens_for(Engine, "before_cursor_execute")
    def note(connection, cursor, statement, *rest):
        nonlocal changed
        changed = changed or bool(re.match(tables, statement))

    def pass_moment(*, is_last):
        nonlocal changed, passed
        if changed:
            if passed == moment:
                psutil.Process().kill()
            changed, passed = not is_last, passed + 1

    event.listen(Engine, "commit", lambda _: pass_moment(is_last=False))
    event.listen(Session, "after_commit", lambda _: pass_moment(is_last=True))
    asyncio.run(approve(scope) if action == "approve" else resume(scope))
