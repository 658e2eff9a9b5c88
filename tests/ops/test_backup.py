import asyncio
import json
import random
import threading
from contextlib import ExitStack
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import duckdb
import pytest
from sqlalchemy import delete, update

from app.agent.roles import save_role
from app.channels.mcp.clients import issue_key, revoke_key
from app.core import limits
from app.core.encryption import decrypt_stream, encrypt_stream
from app.core.errors import Busy, PrikazchikError
from app.core.settings import reveal, settings
from app.demo.scripted_model import call
from app.jobs.schedules import begin_run
from app.jobs.turns import run_turn, start_turn
from app.packs.consent.approval import approve, resume
from app.packs.consent.offers import latest_view, present
from app.store import database
from app.store.accounts import (
    add_staff,
    allow_money,
    create_account,
    holder,
    issue,
    list_owners,
    list_staff,
    local_owner,
    redeem,
    remove_staff,
    revoke_all,
)
from app.store.chats import get_turn, open_chat, scope_for
from app.store.leases import lease
from app.store.models import FileRecord, TelegramLink
from app.store.schedules import ScheduleSpec, add_schedule
from app.store.shops import get_connection, open_token, save_connection
from app.tables.files.export import save_export
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import save_rows
from app.upkeep import backup
from app.upkeep.backup import make_backup
from app.upkeep.removal import close_account
from app.upkeep.restore import restore_backup
from tests.books.filling import fill, fill_kept_orders, kept_order_ids
from tests.conftest import POSTGRES_URL, postgres_database, use_home
from tests.ops.conftest import all_files, all_rows
from tests.packs.steps import REPLY, deposit, read_table, say_yes, settled, statuses, write
from tests.support import cli, say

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
        decrypt_stream((home / "secret.key").read_text("utf-8"), archive.open("private.enc"), private := BytesIO())
        names = archive.namelist() + ZipFile(private).namelist()
    assert sum(name.endswith("rows.parquet") for name in names) == len(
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


def test_without_the_key_the_shops_own_data_comes_back(lived_in, copy, move, sim):
    kept = ("shops", "cost_prices", "own_records", "schedules")
    rows, journal = lasting_rows(), json.loads(cli("journal", "--json").stdout)
    make_backup(copy)
    move()
    assert "токены и настройки не восстановлены" in cli("restore", copy).output
    assert get_connection(lived_in.shop, "wildberries") is None and settings().model_key is None
    assert len(list(iter_rows(find_table(lived_in, "prices")))) == 12
    assert [lasting_rows()[name] for name in kept] == [rows[name] for name in kept]
    assert kept_order_ids(lived_in.shop) == [1]
    for was, now in zip(journal, json.loads(cli("journal", "--json").stdout), strict=True):
        assert was["text"].startswith(now["text"])
    save_connection(lived_in.shop, "wildberries", sim.token(), sim.url, sim.speed)
    assert cli("doctor").exit_code == 0


async def test_no_buyers_detail_can_be_read_from_a_backup_without_its_key(scope, sim, model, home, copy, move):
    name, phone, street = "Аглая Незабудкина", "+7 912 345-67-89", "Тополиная 17"
    review = next(each for each in sim.world.reviews.values() if not each.answer)
    review.text = f"Я {name}, звоните {phone}, живу на {street}"
    reviews = await read_table(scope, "GET /api/v1/feedbacks", "reviews", query={"isAnswered": False})
    save_export(scope, reviews, "csv", f"Отзыв {name}")
    save_rows(scope, "attached", [{"Кому": name, "Куда": street}])
    fill_kept_orders(scope, [{"day": "2026-01-05", "id": 1, "phone": phone}])
    fill(scope.shop, "reviews", [{"day": "2026-01-05", "text": f"Я {name}"}])
    await write(scope, REPLY, {"id": review.id, "text": f"{name}, спасибо за отзыв!"})
    assert (await say_yes(scope)).status == "done"
    model.then(call("sql", query=f"SELECT '{street}' AS street"), f"Нашёл: {name}.")
    await say(scope, f"Найди заказ: {name}, {phone}")
    rows, files = lasting_rows(), all_files(home)
    make_backup(copy)

    with ZipFile(copy) as archive:
        archive.extractall(opened := copy.parent / "opened")
    for path in filter(Path.is_file, opened.rglob("*")):
        content = path.read_bytes()
        if path.suffix == ".parquet":
            content = str(duckdb.execute("FROM read_parquet(?)", [str(path)]).fetchall()).encode()
        assert [detail for detail in (name, phone, street) if detail.encode() in content] == [], path.name
    new_home = move()
    restore_backup(copy, key_file=home / "secret.key")
    assert (lasting_rows(), all_files(new_home)) == (rows, files)


def test_a_restore_brings_back_nobody_and_nothing_that_was_revoked(shop, home, copy):
    owner = local_owner()
    fired, stays = (add_staff(owner, name, sees_money=True) for name in ("Уволен", "Работает"))
    save_role((gone := create_account(owner, "Сосед")).account_id, "своя", "Своя", "Следить за ценами")
    sessions = {person.name: issue(person, "session", None) for person in (fired, stays, gone)}
    lost_phone, old_key, key = issue(owner, "session", None), issue_key(owner, "Старый"), issue_key(owner, "Claude")
    with database.transaction() as db:
        db.add_all(TelegramLink(user_id=at, person_id=who.id, name="") for at, who in enumerate((owner, stays)))
    make_backup(copy)
    remove_staff(owner, fired.id)
    allow_money(owner, stays.id, False)
    close_account(owner, gone.id)
    revoke_all(owner, "session")
    revoke_key(owner, "Старый")
    with database.transaction() as db:
        db.execute(delete(TelegramLink).filter_by(person_id=owner.id))

    for _ in range(2):
        assert "Не возвращены входы" in cli("restore", copy, "--replace").output
        assert [(person.name, person.sees_money) for person in list_staff(owner)] == [("Работает", False)]
        assert [name for name, secret in sessions.items() if holder("session", secret)] == ["Работает"]
        assert not holder("session", lost_phone) and not holder("mcp_key", old_key) and holder("mcp_key", key)
        assert [link.person_id for link in all_rows()["telegram_links"]] == [stays.id]
        assert len(list_owners(owner)) == 1 and not (home / "accounts" / gone.account_id).exists()


@pytest.mark.parametrize("keep", [False, True])
def test_on_another_machine_old_sign_ins_work_only_if_asked_for(shop, copy, move, keep):
    session, key = issue(add_staff(local_owner(), "Менеджер"), "session", None), issue_key(local_owner(), "Claude")
    make_backup(copy, with_key=True)
    move()
    assert cli("restore", copy, *["--keep-access"] * keep).exit_code == 0
    assert (bool(holder("session", session)), bool(holder("mcp_key", key))) == (keep, keep)
    assert len(list_staff(local_owner())) == 1


def test_on_another_machine_a_schedule_of_staff_waits_until_they_sign_in(shop, copy, move):
    owner, spec = local_owner(), ScheduleSpec(kind="recipe", subject="alerts", title="Тревоги", cron="0 9 * * *")
    staff = add_staff(owner, "Может быть, уволен")
    own, theirs = (add_schedule(shop, person.id, spec) for person in (owner, staff))
    make_backup(copy, with_key=True)
    move()
    assert "приостановлены" in cli("restore", copy).output
    assert "приостановлены" in cli("restore", copy, "--replace").output
    assert cli("schedule", "list").output.count("приостановлено") == 1
    assert begin_run(own.id, own.next_run) and not begin_run(theirs.id, theirs.next_run)

    redeem("shared_link", issue(staff, "shared_link", None))
    assert begin_run(theirs.id, theirs.next_run + timedelta(days=1))


def test_a_restore_does_not_reopen_answers_that_were_closed_with_the_money_right(shop, copy):
    staff = add_staff(local_owner(), "Бухгалтер", sees_money=True)
    start_turn(scope_for(staff, open_chat(staff, "прибыль", shop.id), "web"), "Какая прибыль?")
    make_backup(copy)
    allow_money(local_owner(), staff.id, False)
    restore_backup(copy, replace=True)
    assert [row.money_closed for name in ("chats", "turns") for row in all_rows()[name]] == [True, True]


@pytest.mark.parametrize("size", [0, 1, 2**20 - 16, 2**20 - 7, 2**20, 3_000_001])
def test_an_encrypted_part_of_any_size_comes_back(home, size):
    content, sealed, opened = random.Random(size).randbytes(size), BytesIO(), BytesIO()
    encrypt_stream(home, BytesIO(content), sealed)
    decrypt_stream((home / "secret.key").read_text("utf-8"), BytesIO(sealed.getvalue()), opened)
    assert opened.getvalue() == content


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
        repacked({"rows.sqlite": rows}, format=1)
        refused()
    for sealed in (b"", members["private.enc"][:-1], members["private.enc"][:20] + members["private.enc"][21:]):
        repacked({"private.enc": sealed})
        refused()
    repacked({})
    monkeypatch.setattr(limits, "BACKUP_MANIFEST_BYTES", 10)
    refused()


def test_a_backup_whose_rows_point_outside_the_folder_is_refused(lived_in, copy, move):
    with database.transaction() as db:
        db.execute(update(FileRecord).values(name="../../outside"))
    make_backup(copy, with_key=True)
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
    key, home = settings().home / "secret.key", move()
    restore_backup(copy, key_file=key)
    assert {row.id for row in all_rows()["data_tables"]} == {path.parent.name for path in home.rglob("rows.parquet")}


def test_books_that_move_on_during_a_backup_lose_no_month(scope, copy, move, monkeypatch):
    def add_day(day):
        fill_kept_orders(scope, [{"day": f"2026-01-0{day}", "id": day}])

    add_day(1)
    days, folders = [2, 3], backup._records

    def then_archive(db):
        while days:
            add_day(days.pop())
        return folders(db)

    monkeypatch.setattr(backup, "_records", then_archive)
    make_backup(copy)
    move()
    restore_backup(copy)
    assert kept_order_ids(scope.shop) == [1, 2, 3]
