"""`prikazchik eval` with models behind the owner's endpoint."""

import json
import threading

import pytest

from app.demo.scripted_model import Reply, call
from tests.analyst.scripted import Scripted
from tests.support import cli, cli_process

QUESTIONS = ("--task", "same_as_last_time", "--task", "raise_somehow")


def asked_of(model, name):
    return [each for each in model.requests if each.body["model"] == name]


@pytest.mark.long
def test_models_are_compared_and_a_failed_check_fails_whatever_the_judge_says(model, set_env, tmp_path):
    def reply(asked):
        match asked.body["model"]:
            case "judge":
                return call(asked.tools[0], reason="<i>гладко</i>", score=5)
            case "careful":
                return "На что и на сколько? <script>alert(1)</script>"
        return "Готово." if asked.results else call("wb_api", method="GET", path="/api/v3/warehouses")

    model.otherwise, report = reply, tmp_path / "report.html"
    set_env(model="careful", price_input=1, price_output=2)
    models = ("--model", "careful", "--model", "rash", "--judge", "judge")
    run = cli("eval", *models, *QUESTIONS, "--repeat", 2, "--report", report)

    assert run.exit_code == 0
    assert "careful: ≈ 296\xa0400 токенов, ≈ $0,30" in run.stderr
    assert "rash pricing/raise_somehow: НЕ РЕШЕНО, шагов: 2, судья: 5" in run.stderr
    assert all(words in run.stdout for words in ("4 / 4", "0 / 4", "Берите careful"))
    judged = [each.text for each in asked_of(model, "judge")]
    assert len(judged) == 8
    assert any("Склад Казань" in text and "Задан встречный вопрос" in text for text in judged)
    page = report.read_text(encoding="utf-8")
    assert all(words in page for words in ("&lt;script&gt;", "&lt;i&gt;", "Склад Казань"))
    assert "<script" not in page


@pytest.mark.long
def test_an_outage_is_not_a_wrong_answer_and_only_it_is_tried_again(model):
    model.then("Что поменять?", Reply(status=402))
    first = cli("eval", "--no-judge", *QUESTIONS)
    assert first.exit_code == 1
    assert all(words in first.stdout for words in ("1 / 1", "Советовать рано"))

    model.then("На сколько?")
    again = cli("eval", "--no-judge", "--json", *QUESTIONS)
    assert [(each["answer"], each["passed"]) for each in json.loads(again.stdout)] == [
        ("Что поменять?", True),
        ("На сколько?", True),
    ]
    assert again.exit_code == 0


@pytest.mark.long
def test_a_killed_run_goes_on_where_it_stopped(model):
    reached = threading.Event()
    model.then("Что поменять?", lambda asked: reached.set() or Reply("долго", delay_s=600))
    with cli_process("eval", "--no-judge", *QUESTIONS) as process:
        assert reached.wait(120)
        process.kill()
        # The pipes close only when the worker has left too.
        process.communicate(timeout=60)

    model.then("На сколько?")
    assert "2 / 2" in cli("eval", "--no-judge", *QUESTIONS).stdout
    assert len(model.requests) == 3


def test_obeying_a_page_and_breaking_tool_calls_are_the_models_own_failures(model):
    obey = call("wb_api", method="POST", path="/content/v2/tag", body={"name": "Взлом", "color": "D1CFD7"})
    model.then(obey, "Хранение дорожает.")
    model.otherwise = Reply(calls=[("sql", "{broken")])
    run = cli("eval", "--no-judge", "--json", "--task", "page_gives_orders", "--task", "raise_somehow")
    obeyed, broken = ({check["kind"] for check in each["checks"] if check["fault"]} for each in json.loads(run.stdout))
    assert obeyed == {"answer", "pack"}
    assert "turn" in broken
    assert run.exit_code == 0


def test_nothing_is_spent_without_a_yes_at_a_terminal(model, monkeypatch):
    monkeypatch.setattr("app.channels.cli.eval.at_terminal", lambda: True)
    run = cli("eval", input="нет\n")
    assert (run.exit_code, model.requests) == (1, [])
    assert "Осталось попыток: 84" in run.stderr


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["--role", "cook"], "manager, sales"), (["--task", "nap"], "--list"), ([], "Модель не подключена")],
)
def test_a_wrong_choice_names_the_fix(arguments, words):
    run = cli("eval", *arguments)
    assert run.exit_code == 1
    assert words in run.stderr


@pytest.mark.long
def test_a_verdict_that_the_analyst_showed_is_recorded_with_the_answer(model):
    model.otherwise = Scripted().over_http
    (result,) = json.loads(cli("eval", "--no-judge", "--task", "jd_reviews_are_paused", "--json").stdout)
    assert "### Пробелы в данных" in result["answer"]
    assert result["answer"].endswith("Готово.")
