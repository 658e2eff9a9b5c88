import asyncio
import json
import os
import time
from datetime import timedelta

import pytest

from app.core.clock import now
from app.core.errors import NotFound
from app.core.limits import LABEL_DAYS, LOG_DAYS, TABLE_DAYS
from app.store.accounts import issue
from app.store.chats import open_chat, remove_chat, scope_for
from app.store.database import transaction
from app.store.models import Charge, LabelledBatch, Lease, RateBucket
from app.store.shops import save_connection, save_shop
from app.tables.sql.query import run_sql
from app.tables.storage.registry import find_table
from app.tables.storage.writer import save_rows
from app.upkeep.pruning import STAMP_FILE, prune, prune_if_due
from tests.books.filling import kept_order_ids
from tests.ops.conftest import all_files, all_rows, live_in
from tests.support import cli

FOR_GOOD = ("journal", "chats", "turns", "packs", "pack_steps", "cost_prices", "schedules", "files")


@pytest.fixture
def after(monkeypatch):
    return lambda days: monkeypatch.setattr("app.upkeep.pruning.now", lambda: now() + timedelta(days=days, hours=1))


def test_pruning_takes_old_tables_and_leftovers_and_nothing_that_lasts(lived_in, home, after):
    issue(lived_in.person, "session", timedelta(days=1))
    with transaction() as db:
        db.add(Lease(key="dead", holder="", machine="", pid=1, process_started=0, expires=now()))
        db.add(LabelledBatch(account_id=lived_in.chat.account_id, task="", labels={}))
    (home / "logs").mkdir(exist_ok=True)
    (log := home / "logs" / "old.log").touch()
    before = all_rows()
    after(LOG_DAYS - 1)
    prune()
    assert find_table(lived_in, "prices") and log.exists() and all_rows()["labelled_batches"]
    after(max(TABLE_DAYS, LABEL_DAYS))
    prune()
    rows = all_rows()
    assert {name: rows[name] for name in FOR_GOOD} == {name: before[name] for name in FOR_GOOD}
    passing = ("live_events", "credentials", "leases", "rate_buckets", "labelled_batches", "known_names")
    assert all(before[name] and not rows[name] for name in passing) and not rows["cached_reads"] and not log.exists()
    assert find_table(lived_in, "kept_prices") and kept_order_ids(lived_in.shop) == [1]
    assert {path.name for path in all_files(home) if "books" not in path.parts} == {
        "rows.parquet",
        "Отчёт_ май.csv",
        "закупки.yaml",
    }


def test_a_chat_whose_table_is_gone_says_so_and_can_read_it_again(scope, after):
    cli("tool", "wb_api", '{"method": "GET", "path": "/api/v2/list/goods/filter", "table": "p"}', "--chat", "main")
    after(TABLE_DAYS)
    prune()
    with pytest.raises(NotFound, match="удалена за давностью") as gone:
        asyncio.run(run_sql(scope, "FROM p"))
    cli("tool", "wb_api", json.dumps(json.loads(gone.value.en.partition("again with ")[2])), "--chat", "main")
    assert asyncio.run(run_sql(scope, "FROM p")).rows == 12


def test_the_files_of_a_removed_chat_go_after_a_day(scope, after):
    table = save_rows(scope, "t", [{"a": 1}])
    remove_chat(scope.chat)
    prune()
    assert not table.pruned
    after(1)
    prune()
    assert table.pruned


def test_nothing_is_pruned_by_the_word_of_another_database(lived_in, home, set_env, tmp_path, after):
    prune_if_due()
    files = all_files(home)
    set_env(database_url=f"sqlite:///{(tmp_path / 'other.db').as_posix()}")
    after(365)
    prune()
    assert all_files(home) == files
    assert "с другой базой" in cli("doctor").output


def test_a_terminal_prunes_once_a_day(scope, home, after):
    table = save_rows(scope, "t", [{"a": 1}])
    after(TABLE_DAYS)
    for _ in range(2):
        cli("ask", "привет")
    assert not table.pruned
    os.utime(home / STAMP_FILE, (0, time.time() - 25 * 3600))
    cli("ask", "привет")
    assert table.pruned


def test_removing_a_shop_leaves_no_trace_in_any_table_or_file_and_spares_its_neighbour(lived_in, home, sim):
    with transaction() as db:
        db.query(RateBucket).update({"free_us": 0})
    rows, files = all_rows(), all_files(home)
    shop = save_shop(lived_in.chat.account_id, "Лишний")
    save_connection(shop, "wildberries", sim.token(seller=1), sim.url, sim.speed)
    scope = scope_for(lived_in.person, open_chat(lived_in.person, "другой", shop.id), "cli")
    asyncio.run(live_in(scope, type("Other", (), {"world": sim.world_of(1)})))
    bought = {"digest": "d", "action": "a", "params": {"q": "Лишний"}, "is_demo": False, "listed_micro_usd": 5}
    with transaction() as db:
        db.add(Charge(account_id=shop.account_id, chat_id=scope.chat.id, **bought))
        db.query(RateBucket).update({"free_us": 0})

    assert cli("shop", "remove", "Лишний", "--yes").exit_code == 0
    left = all_rows()
    [bill] = left["charges"]
    assert (bill.listed_micro_usd, bill.params, bill.chat_id) == (5, {}, "")
    assert (left | {"charges": []}, all_files(home)) == (rows, files)
