import json
import threading

import pytest

from app.channels.cli.screen import inert
from app.demo.scripted_model import Reply, call
from tests.agent.test_shop_turns import CARDS, new_price
from tests.support import cli, cli_process, json_lines


@pytest.fixture
def token(sim):
    token = sim.token()
    added = cli("shop", "add", "Лавка", "--token-stdin", "--base-url", sim.url, "--clock-speed", sim.speed, input=token)
    assert added.exit_code == 0, added.output
    return token


def test_ask_then_yes_then_undo(token, sim, model, home):
    model.then(call("wb_api", **CARDS), new_price(sim), "Предлагаю поднять.")
    asked = json_lines(cli("ask", "подними цену", "--chat", "c", "--json").stdout)
    assert {event["type"] for event in asked} == {"activity", "table", "text", "coverage", "usage", "pack"}
    [item] = json.loads(cli("pack", "show", "--chat", "c", "--json").stdout)["items"]
    [change] = item["changes"]
    assert (item["method"], item["path"], change["field"]) == ("POST", "/api/v2/upload/task", "price")
    assert (change["after"] - change["before"], sim.writes) == (10, [])

    assert cli("ask", "да", "--chat", "c").exit_code == 0
    undo = json.loads(cli("pack", "undo", "--chat", "c", "--json").stdout)
    assert (undo["status"], undo["items"][0]["changes"][0]["after"], len(sim.writes)) == (
        "offered",
        change["before"],
        1,
    )
    assert json.loads(cli("pack", "approve", "--chat", "c", "--json").stdout)["status"] == "done"
    assert [write.body["data"][0]["price"] for write in sim.writes] == [change["after"], change["before"]]

    assert not any(token in asked.text for asked in model.requests)
    assert not any(token.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_a_write_queued_by_hand_is_shown_before_it_can_be_approved(token, sim):
    [(name, arguments)] = new_price(sim).calls
    assert cli("tool", name, json.dumps(arguments)).exit_code == 0
    unseen = cli("pack", "approve")
    assert (unseen.exit_code, unseen.stdout.strip().endswith("Делаю?"), sim.writes) == (1, True, [])
    assert json.loads(cli("pack", "reject", "--json").stdout)["status"] == "rejected"
    assert (cli("pack", "approve").exit_code, sim.writes) == (1, [])


def test_a_killed_turn_goes_on_and_repeats_no_read(token, sim, model):
    second_step, killed = threading.Event(), threading.Event()
    model.then(
        call("wb_api", **CARDS), lambda asked: second_step.set() or (killed.wait(30) and "потеряно"), "Товаров 120."
    )
    process = cli_process("ask", "сколько товаров?", "--chat", "c")
    assert second_step.wait(60)
    process.kill()
    process.communicate()
    killed.set()
    requests = len(sim.requests)
    resumed = cli("resume", "--chat", "c")
    assert "Товаров 120." in resumed.stdout
    assert "карточки товаров — все 120" in resumed.stdout
    assert len(sim.requests) == requests


def test_methods_are_listed_with_their_effect():
    methods = json.loads(cli("methods", "list", "--json").stdout)
    effects = {(each["method"], each["path"]): each["effect"] for each in methods}
    assert (len(effects), list(effects.values()).count("write")) == (309, 107)
    assert effects["GET", "/adv/v0/delete"] == "write"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["ask", "привет"], "Модель не подключена"),
        (["ask", "привет", "--shop", "нет"], "Магазина «нет» нет"),
        (["ask", "привет", "--role", "нет"], "Роли «нет» нет"),
        (["ask", "привет", "--attach", "нет.xlsx"], "нет.xlsx"),
        (["tool", "sql", "{"], "JSON object"),
        (["tool", "wb_apy", "{}"], "wb_api"),
        (["pack", "show"], "не было пакетов"),
        (["methods", "list", "--service", "avito"], "wildberries"),
        (["shop", "remove", "нет"], "Магазина «нет» нет"),
    ],
)
def test_bad_input_gets_one_message(arguments, expected):
    result = cli(*arguments)
    assert (result.exit_code, expected in result.output, "Traceback" in result.output) == (1, True, False)


def test_a_wrong_setting_is_named(set_env):
    set_env(budget_usd="много")
    assert "PRIKAZCHIK_BUDGET_USD" in cli("shop", "list").output


def test_removing_a_shop_removes_its_data(token, home):
    assert "120" in cli("tool", "wb_api", json.dumps(CARDS)).stdout
    assert "Лавка" in cli("shop", "list").stdout
    assert cli("shop", "remove", "лавка", "--yes").exit_code == 0
    assert (json.loads(cli("shop", "list", "--json").stdout), list(home.rglob("*.parquet"))) == ([], [])


def test_an_own_role_reaches_the_model(model):
    model.then("ок")
    cli("role", "add", "thrifty", "Экономь каждую копейку.")
    cli("ask", "привет", "--role", "thrifty")
    assert "Экономь каждую копейку." in model.requests[0].messages[0]["content"]


def test_control_codes_in_an_answer_stay_out_of_the_terminal(model):
    model.then(Reply("было\x1b[2Aстанет [red]да[/red]"))
    assert cli("ask", "привет").stdout == "было[2Aстанет [red]да[/red]\n"
    assert inert("a\rb\u202e") == "ab"


@pytest.mark.long
def test_the_demo_without_a_model_offers_recipes_that_really_run():
    output = cli("demo", "--terminal", "--products", 60, input="1\n2\n5\n\n\nда\n").output
    assert "Модель не подключена" in output
    assert output.index("Прочитано:") < output.index("Делаю?") < output.index("✓")
    assert "остановлен" not in output
