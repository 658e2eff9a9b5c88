"""What a model and an owner do with a pack, in a word each."""

from datetime import timedelta

from app.books.sql import run_sql
from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.clock import now
from app.gateway.reads import read
from app.packs.consent.approval import approve
from app.packs.consent.offers import latest_view, present
from app.packs.draft.queue import queue_write
from app.packs.execute.runner import settle

PRICES = "POST /api/v2/upload/task"
DEPOSIT = "POST /adv/v1/budget/deposit"
REPLY = "POST /api/v1/feedbacks/answer"


async def write(scope, key, body=None, query=None, rows_sql=None):
    verb, path = key.split()
    return await queue_write(scope, match_call(load_catalog("wildberries"), verb, path, query, body), rows_sql, run_sql)


async def write_example(scope, example):
    return await write(scope, f"{example['method']} {example['path']}", example.get("body"), example.get("query"))


async def set_price(scope, product, **fields):
    return await write(scope, PRICES, {"data": [{"nmID": product.nm_id, **fields}]})


async def deposit(scope, campaign, roubles=2000):
    return await write(scope, DEPOSIT, {"sum": roubles, "type": 0}, {"id": campaign.id})


async def say_yes(scope):
    await present(scope)
    return await approve(scope)


def changes(view):
    return [change for item in view.items for change in item.changes]


def moves(view):
    return [(change.field, change.before, change.after) for change in changes(view)]


def statuses(view):
    return [item.status for item in view.items]


async def read_table(scope, key, name, body=None, query=None, max_rows=None):
    verb, path = key.split()
    return await read(scope, match_call(load_catalog("wildberries"), verb, path, query, body), name, max_rows)


async def settled(scope, sim):
    """The chat's latest pack, once the marketplace has finished whatever it had queued."""
    sim.settle()
    await settle(scope)
    return latest_view(scope, limit=None)


def sent(sim):
    return [write.key for write in sim.writes]


def flags(view):
    return " | ".join(flag for change in changes(view) for flag in change.flags)


def move_clock(monkeypatch, **by):
    for module in ("draft.storage", "execute.ledger", "consent.offers"):
        monkeypatch.setattr(f"app.packs.{module}.now", lambda: now() + timedelta(**by))
