import json
import shutil
import socket
from datetime import timedelta

from app.catalog.catalog import documents_date
from app.core.clock import today
from app.core.limits import DISK_LOW_BYTES
from app.core.settings import save_settings, settings
from app.demo.scripted_model import Reply, call
from app.demo.yandex_market.simulator import YandexSimulator
from app.store import database
from app.store.accounts import local_owner
from app.store.shops import save_connection, save_shop
from tests.support import cli


def doctor():
    result = cli("doctor", "--json")
    return result.exit_code, {each["title"]: (each["status"], each["text"]) for each in json.loads(result.stdout)}


def test_a_healthy_install_passes_with_one_tool_call_and_no_write(shop, sim, model, set_env):
    from app.demo.everyinfra.simulator import EveryInfraSimulator
    from app.demo.telegram.simulator import BotApi

    model.then(call("ping"), Reply("OK"))
    with BotApi().running() as bot, EveryInfraSimulator(speed=1000).running() as data:
        set_env(telegram_url=bot.url, telegram_token=bot.token, everyinfra_url=data.url)
        save_settings(everyinfra_api_key=data.key)
        code, found = doctor()
    assert code == 0 and not sim.writes and not data.charged_usd
    assert {found[name][0] for name in ("База данных", "Тест, Wildberries", "Модель", "Telegram", "EveryInfra")} == {
        "ok"
    }


def test_each_problem_is_named_with_its_fix_and_hides_no_other(shop, sim, model, monkeypatch, home):
    model.then(Reply("OK"))
    tokens = {"Истёк": {"expires_in_days": -1}, "Скоро": {"expires_in_days": 3}, "Базовый": {"kind": "base"}}
    for name, facts in tokens.items():
        save_connection(save_shop(shop.account_id, name), "wildberries", sim.token(**facts), sim.url, sim.speed)
    save_shop(shop.account_id, "Пустой")
    usage = shutil.disk_usage(home)._replace(free=DISK_LOW_BYTES - 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    monkeypatch.setattr("app.channels.cli.doctor_checks.today", lambda: today() + timedelta(days=365))
    code, found = doctor()
    assert code == 1
    for title, status, fix in (
        ("Диск", "warning", "освободите"),
        ("Справочник методов, Wildberries", "warning", "specs sync"),
        ("Истёк, Wildberries", "failed", "Создайте"),
        ("Скоро, Wildberries", "warning", "Создайте"),
        ("Базовый, Wildberries", "warning", "Создайте"),
        ("Пустой", "failed", "shop add"),
        ("Модель", "failed", "function calling"),
    ):
        assert found[title][0] == status and fix in found[title][1], (title, found[title])


def test_the_indexes_checked_are_those_of_the_connected_services(monkeypatch):
    shop = save_shop(local_owner().account_id, "Тест")
    with YandexSimulator(1, 3, 5, 1000).running() as yandex:
        save_connection(shop, "yandex-market", yandex.key(), yandex.url, yandex.speed)
        monkeypatch.setattr("app.channels.cli.doctor_checks.today", lambda: today() + timedelta(days=365))
        [(status, text)] = [found for title, found in doctor()[1].items() if title.startswith("Справочник методов")]
    assert status == "warning" and "specs sync --service yandex-market" in text
    assert f"{documents_date('yandex-market'):%d.%m.%Y}" in text


def test_an_unreachable_postgres_is_named_without_its_password(set_env):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        set_env(database_url=f"postgresql://shop:hunter2@127.0.0.1:{closed.getsockname()[1]}/shop")
        code, found = doctor()
    assert code == 1 and "PRIKAZCHIK_DATABASE_URL" in found["База данных"][1] and "hunter2" not in str(found)


def test_a_malformed_database_address_is_named_without_its_password(set_env):
    set_env(database_url="mysql://shop:hunter2@127.0.0.1/shop")
    result = cli("doctor")
    assert result.exit_code == 1 and "PRIKAZCHIK_DATABASE_URL" in result.output and "hunter2" not in result.output


def test_a_damaged_database_points_to_restore(home, set_env):
    set_env(database_url="")
    database.disconnect()
    (home / database.SQLITE_FILE).write_bytes(b"not a database" * 500)
    assert "prikazchik restore" in doctor()[1]["База данных"][1]


def test_a_lost_key_says_how_to_start_again(home):
    save_settings(model="any")
    (home / "secret.key").unlink()
    settings.cache_clear()
    assert "settings.enc" in cli("doctor").output
    (home / "settings.enc").unlink()
    assert doctor()[0] == 0
