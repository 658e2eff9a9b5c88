import asyncio
import json
import random
import threading
from contextlib import ExitStack
from zipfile import ZipFile

import pytest
from sqlalchemy import update

from app.agent.turns import run_turn, start_turn
from app.core import limits
from app.core.errors import Busy, PrikazchikError
from app.core.settings import reveal, settings
from app.packs.approval import approve, resume
from app.packs.offers import latest_view, present
from app.store import database
from app.store.leases import lease
from app.store.models.tables import FileRecord
from app.store.shops import get_connection, open_token, save_connection
from app.store.turns import get_turn
from app.tables.registry import find_table
from app.tables.rows import iter_rows
from app.tables.shelves import months_of, shelve
from app.tables.writer import save_rows
from app.upkeep import backup
from app.upkeep.backup import make_backup
from app.upkeep.restore import restore_backup
from tests.conftest import POSTGRES_URL, postgres_database, use_home
from tests.ops.conftest import all_files, all_rows
from tests.packs.steps import deposit, read_table, settled, statuses
from tests.support import cli

PASSING = ("leases", "live_events", "rate_buckets", "pack_showings", "cached_reads")
KINDS = ["sqlite", pytest.param("postgres", marks=pytest.mark.skipif(not POSTGRES_URL, reason="needs a server"))]


@pytest.fixture
def move(tmp_path, monkeypatch, set_env):
    """Go to another, empty install."""
    with ExitStack() as stack:

        def move(kind="sqlite"):
            use_home(monkeypatch, tmp_path / "новый дом")
            if kind == "postgres":
                set_env(database_url=stack.enter_context(postgres_database()))
                stack.callback(database.disconnect)
            return settings().home

        yield move


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "копия.zip"


def lasting_rows():
    return {name: sorted(map(repr, rows)) for name, rows in all_rows().items() if name not in PASSING}


@pytest.mark.parametrize("kind", KINDS)
def test_a_backup_comes_back_whole_on_either_database(lived_in, home, copy, move, kind):
    rows, files = lasting_rows(), all_files(home)
    token = open_token(get_connection(lived_in.shop, "wildberries"))
    assert cli("backup", copy).exit_code == 0
    with ZipFile(copy) as archive:
        stored = [archive.read(name) for name in archive.namelist()]
        assert sum(name.endswith("rows.parquet") for name in archive.namelist()) == len(
            {path.stat().st_ino for path in home.glob("accounts/**/rows.parquet")}
        )
    secrets = (token.encode(), b"the-models-secret", (home / "secret.key").read_bytes())
    assert not any(secret in content for secret in secrets for content in stored)

    new_home = move(kind)
    assert "Токены и настройки на месте" in cli("restore", copy, "--key", home / "secret.key").output
    assert (lasting_rows(), all_files(new_home)) == (rows, files)
    assert reveal(settings().model_key) == "sk-the-models-secret-key"
    assert find_table(lived_in, "prices").path.samefile(find_table(lived_in, "kept_prices").path)
    assert asyncio.run(read_table(lived_in, "GET /api/v2/list/goods/filter", "again")).rows == 12


def test_without_the_key_all_but_tokens_and_settings_come_back(lived_in, copy, move, sim):
    make_backup(copy)
    move()
    assert "токены и настройки не восстановлены" in cli("restore", copy).output
    assert get_connection(lived_in.shop, "wildberries") is None and settings().model_key is None
    assert len(list(iter_rows(find_table(lived_in, "prices")))) == 12
    save_connection(lived_in.shop, "wildberries", sim.token(), sim.url, sim.speed)
    assert cli("doctor").exit_code == 0


def test_a_backup_made_with_its_key_needs_nothing_else(shop, copy, move):
    assert "как пароль" in cli("backup", copy, "--with-key").output
    move()
    assert restore_backup(copy).has_key and open_token(get_connection(shop, "wildberries"))


def test_nothing_is_overwritten_unasked_and_what_is_replaced_is_kept(scope, copy, tmp_path):
    make_backup(copy)
    save_rows(scope, "later", [{"a": 1}])
    (wrong := tmp_path / "wrong.key").write_bytes(b"nonsense")
    before = lasting_rows(), copy.read_bytes()
    assert "уже есть" in cli("backup", copy).output
    assert "--replace" in cli("restore", copy).output
    assert "не от этой копии" in cli("restore", copy, "--replace", "--key", wrong).output
    assert (lasting_rows(), copy.read_bytes()) == before
    done = restore_backup(copy, replace=True)
    assert done.has_key and not all_rows()["data_tables"]
    restore_backup(done.earlier_data, replace=True)
    assert find_table(scope, "later").rows == 1


async def test_a_running_install_is_not_restored_over(scope, copy):
    make_backup(copy)
    async with lease("worker:1"):
        with pytest.raises(Busy):
            restore_backup(copy, replace=True)


def test_a_damaged_or_escaping_backup_changes_nothing(scope, home, copy, tmp_path, monkeypatch):
    save_rows(scope, "t", [{"a": 1}])
    make_backup(copy)
    whole, bad = copy.read_bytes(), tmp_path / "bad.zip"
    with ZipFile(copy) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    before = lasting_rows(), all_files(home)

    def refused():
        with pytest.raises(PrikazchikError, match="повреждён"):
            restore_backup(bad, replace=True)
        assert (lasting_rows(), all_files(home)) == before
        assert not [*home.glob("scratch-*"), *home.glob("before-*"), *tmp_path.rglob("outside")]

    def repacked(changes, **listed):
        with ZipFile(bad, "w") as archive:
            for name, content in (members | {"manifest.json": json.dumps(manifest | listed)} | changes).items():
                archive.writestr(name, content)

    flipped = bytearray(whole)
    flipped[len(whole) // 2] ^= 0xFF
    for content in (b"", whole[:-30], bytes(flipped), random.Random(1).randbytes(500)):
        bad.write_bytes(content)
        refused()
    for name in ("../outside", "accounts/../../outside", str(tmp_path / "outside"), r"accounts/..\outside", "outside"):
        repacked({name: b"x"}, files=[*manifest["files"], name])
        refused()
        repacked({}, links={name: "rows.sqlite"})
        refused()
    for rows in (b"", b"no database" * 100):
        repacked({"rows.sqlite": rows})
        refused()
    repacked({})
    monkeypatch.setattr(limits, "BACKUP_MANIFEST_BYTES", 10)
    refused()


def test_a_backup_whose_rows_point_outside_the_folder_is_refused(lived_in, copy, move):
    with database.transaction() as db:
        db.execute(update(FileRecord).values(name="../../outside"))
    make_backup(copy)
    move()
    assert "повреждён" in cli("restore", copy).output


def test_a_restore_that_fails_at_the_last_step_leaves_the_old_data(lived_in, home, copy, monkeypatch):
    make_backup(copy)
    save_rows(lived_in, "later", [{"a": 1}])
    before, rename = (lasting_rows(), all_files(home)), type(home).rename

    def held_open(path, target):
        if target.name == "old-settings.enc":
            raise PermissionError(13, "in use", str(path))
        return rename(path, target)

    monkeypatch.setattr(type(home), "rename", held_open)
    assert cli("restore", copy, "--replace").exit_code == 1
    assert (lasting_rows(), all_files(home)) == before


async def test_work_caught_in_flight_is_never_done_again(scope, sim, model, copy, move):
    for campaign in [each for each in sim.world.campaigns.values() if each.status in (9, 11)][:2]:
        await deposit(scope, campaign)
    await present(scope)
    queued = start_turn(scope, "сколько заказов?")
    sim.watch(lambda arrival: arrival in sim.writes and not copy.exists() and make_backup(copy, with_key=True))
    assert statuses(await approve(scope)) == ["done", "done"]

    move()
    assert restore_backup(copy).packs_stopped == 1
    assert await resume(scope) is None
    await run_turn(queued)
    assert get_turn(queued).status == "stopped" and not model.requests
    assert statuses(latest_view(scope)) == ["unknown", "unknown"]
    assert (await approve(scope)).status == (await settled(scope, sim)).status == "stopped"
    assert len(sim.writes) == 2


async def test_an_offer_that_was_approved_after_the_backup_is_not_sent_by_the_old_yes(scope, sim, copy, move):
    await deposit(scope, next(each for each in sim.world.campaigns.values() if each.status == 9))
    offer = await present(scope)
    make_backup(copy, with_key=True)
    await approve(scope)
    move()
    restore_backup(copy)
    await approve(scope, offer.hash)
    assert len(sim.writes) == 1


def test_a_backup_among_writers_has_the_files_of_all_its_rows(scope, copy, move):
    done = threading.Event()

    def write():
        while not done.is_set():
            save_rows(scope, None, [{"a": 1}])

    save_rows(scope, None, [{"a": 1}])
    (writer := threading.Thread(target=write)).start()
    try:
        make_backup(copy)
    finally:
        done.set()
        writer.join()
    home = move()
    restore_backup(copy)
    assert {row.id for row in all_rows()["data_tables"]} == {path.parent.name for path in home.rglob("rows.parquet")}


def test_an_archive_that_moves_on_during_a_backup_loses_no_month(scope, copy, move, monkeypatch):
    def add_day(day):
        shelve(scope, "orders", save_rows(scope, None, [{"day": f"2026-01-0{day}", "id": day}]), "day", "id")

    add_day(1)
    days, folders = [2, 3], backup._folders

    def then_archive(db):
        while days:
            add_day(days.pop())
        return folders(db)

    monkeypatch.setattr(backup, "_folders", then_archive)
    make_backup(copy)
    move()
    restore_backup(copy)
    assert len(list(iter_rows(months_of(scope.shop.id, "orders")[0]))) == 3
