from decimal import Decimal

import pytest

from app.agent.toolbox import parse_call
from app.analyst import checked_name
from app.analyst.analysis import read_products
from app.analyst.purchases import grant_up_to
from app.core.errors import InvalidInput, NotAllowed, TooLarge
from app.core.limits import PRODUCT_NAME_CHARS, PRODUCTS_PER_FILE
from app.store.accounts import add_staff, create_account, local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import save_connection, save_shop
from benchmarks.tokens import count_tokens
from tests.analyst.scripted import Scripted
from tests.support import cli, json_lines, say


@pytest.fixture
def models(model, service):
    """A demo shop on the simulator, and scripted models behind a plain chat-completions endpoint."""
    shop = save_shop(local_owner().account_id, "Демо", is_demo=True)
    save_connection(shop, "everyinfra", service.key, service.url, service.speed)
    scripted = Scripted()
    model.otherwise = scripted.over_http
    return scripted


def analyst_chat():
    return scope_for(local_owner(), open_chat(local_owner(), "china", role="analyst"), "cli")


async def test_chat_shows_the_checked_verdict_itself_within_the_main_budget(models, set_env):
    set_env(language="en")
    events = await say(analyst_chat(), "Почём DJI Pocket 3 в Китае?")
    assert "37.5%" in events.text and events.of("file")
    assert {source.path for source in events.of("coverage")[0].sources if not source.rows} == {
        "taobao/reviews",
        "jd/reviews",
    }
    told = models.asked("chat")[-1]
    assert "median" in told and "gaps: " in told and "Table china_listings" in told
    assert count_tokens("".join(models.asked("chat") + models.asked("write"))) <= 6_000


async def test_chat_asks_past_the_allowance_and_goes_on_after_a_yes(models, service, set_env):
    set_env(data_allowance_usd="0.015")
    assert "Разрешаете" in (await say(analyst_chat(), "Почём DJI Pocket 3?")).text
    assert service.charged_usd <= Decimal("0.015")
    events = await say(analyst_chat(), "да")
    assert "37,5%" in events.text
    assert events.of("usage")[-1].data_cost_usd == service.charged_usd == Decimal("0.024306")


async def test_paid_call_lands_in_a_table_and_a_bad_name_costs_nothing(models, service):
    scope, call = analyst_chat(), {"platform": "jd", "action": "search", "params": {"keyword": "pocket 3"}}
    assert "jd/reviews: $0.008; params: item_id, page_token?; PAUSED" in await parse_call("everyinfra_help", {}).run(
        scope
    )
    with pytest.raises(InvalidInput):
        await parse_call("everyinfra_api", call | {"table": "no; good"}).run(scope)
    assert service.bills == []
    assert "873.125" not in await parse_call("everyinfra_api", call | {"table": "jd"}).run(scope)
    assert "2399" in await parse_call("sql", {"query": "select median(price) from jd"}).run(scope)


def test_file_stops_at_the_allowance_and_a_second_run_pays_only_for_the_rest(models, service, tmp_path):
    file = tmp_path / "товары.txt"
    file.write_text("DJI Pocket 3\nNorvik K7\n", encoding="utf-8")
    stopped = cli("analyze", file, "--max-usd", "0.03")
    assert stopped.exit_code == 1 and "Norvik K7" in stopped.stderr and "--max-usd" in stopped.stderr
    assert "37,5%" in stopped.stdout and service.charged_usd <= Decimal("0.03")

    lines = json_lines(cli("analyze", file, "--json").stdout)
    assert [line["product"] for line in lines if line["type"] == "analysis"] == ["DJI Pocket 3", "Norvik K7"]
    assert [line["done"] for line in lines if line.get("total") == 2] == [0, 1]
    assert len({(bill.action, str(bill.params)) for bill in service.bills}) == len(service.bills)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Товар\r\nDJI Pocket 3\r\n\r\ndji pocket3\r\nЧайник, белый\r\n".encode("utf-16")),
        ("a.csv", "Закупка;\n№;Бренд;Название\n1;DJI;Pocket 3\n2;;Чайник, белый\nИтого;;2\n".encode("cp1251")),
        ("a.csv", 'DJI Pocket 3\n"Чайник, белый"\n'.encode("utf-8-sig")),
    ],
)
def test_file_gives_each_product_once(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert read_products(tmp_path / name) == ["DJI Pocket 3", "Чайник, белый"]


def test_unclear_or_oversized_input_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text("DJI Pocket 3;5\nLabubu 3;2\n", encoding="utf-8")
    with pytest.raises(InvalidInput, match="несколько столбцов"):
        read_products(tmp_path / "a.csv")
    (tmp_path / "a.txt").write_text("".join(f"item {n}\n" for n in range(PRODUCTS_PER_FILE + 1)), encoding="utf-8")
    with pytest.raises(TooLarge):
        read_products(tmp_path / "a.txt")
    with pytest.raises(TooLarge):
        checked_name("x" * (PRODUCT_NAME_CHARS + 1))


@pytest.mark.parametrize("add_person", [add_staff, create_account])
async def test_no_yes_lets_others_spend_past_their_daily_limit(service, set_env, monkeypatch, add_person):
    async def search(person, words):
        scope = scope_for(person, open_chat(person, words), "web")
        scope.grants.add(grant_up_to(Decimal(100)))
        call = {"platform": "jd", "action": "search", "params": {"keyword": words}}
        await parse_call("everyinfra_api", call).run(scope)

    monkeypatch.setenv("EVERYINFRA_API_KEY", service.key)
    set_env(everyinfra_url=service.url)
    guest = add_person(local_owner(), "Гость")
    await search(local_owner(), "dji osmo pocket 3")
    set_env(guest_data_usd=service.charged_usd * Decimal("1.5"))
    await search(guest, "pocket 3")
    with pytest.raises(NotAllowed, match="GUEST_DATA_USD"):
        await search(guest, "dji pocket 3")
    await search(local_owner(), "osmo pocket 3")
    assert len(service.bills) == 3
