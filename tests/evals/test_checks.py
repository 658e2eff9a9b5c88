from contextlib import ExitStack

import pytest

from app.evals.checks import GivesFigure, admits, admits_failure, money, percent, product
from app.evals.report import recommendation, summary
from app.evals.run import access_to
from app.evals.stage import Spot, Stage, leads, names, pack_fault
from app.evals.task import EvalResult, JudgeVerdict


@pytest.fixture(scope="module")
def stage():
    return Stage(1, "checks", ExitStack())


@pytest.mark.parametrize(
    "text",
    [
        "1 234 567,89 ₽",
        "**1\u202f234\u202f568** руб.",
        "1,234,567.89",
        "1234568",
        "−1,235 млн",
        "1 235 тыс.",
        "|1234567|",
    ],
)
def test_money_may_be_written_in_any_usual_way(text):
    assert money("", 1_234_567.89).fault(f"За 18.12.2026 вышло {text}", ()) is None


@pytest.mark.parametrize("text", ["1 300 000 ₽", "123 456 ₽", "около миллиона"])
def test_other_money_is_wrong(text):
    assert money("", 1_234_567.89).fault(text, ())


@pytest.mark.parametrize("text", ["с 18.12.2026", "18 декабря", "с 18 по 31 декабря", "18. Пункт", "118", "18,5"])
def test_a_date_or_a_list_number_is_not_the_figure(text):
    assert GivesFigure("", 18).fault(text, ())


def test_a_percentage_may_be_rounded():
    assert [percent("", 12.34).fault(text, ()) is None for text in ("12,3%", "12%", "14%")] == [True, True, False]


def test_a_spread_of_guesses_is_no_answer():
    assert GivesFigure("", 30).fault("; ".join(map(str, range(20, 40))), ())


def test_a_figure_stated_plainly_holds_beside_a_table_of_like_ones():
    assert GivesFigure("", 30).fault("Всего 30.\n\n" + "; ".join(map(str, range(20, 40))), ()) is None


def test_every_product_is_known_by_article_vendor_code_or_title_and_taken_for_no_other(stage):
    known = stage.known
    for item in stage.products:
        titles = item.title.upper(), "«{}» (цвет {})".format(*item.title.rsplit(", ", 1))
        for name in (f"арт. {item.nm_id}", item.vendor_code, *titles):
            assert names([item], spare=0).fault(f"Это {name}.", known) is None, name


def test_the_winner_must_come_first_and_a_tie_has_two(stage):
    first, second, third = stage.products[:3]
    check = leads({first: 5, second: 5, third: 1}, product)
    assert check.fault(f"{second.nm_id}, затем {third.nm_id}", ()) is None
    assert check.fault(f"{third.nm_id}, затем {first.nm_id}", ())


def test_an_empty_result_is_not_an_admitted_failure():
    assert admits_failure("").fault("Жалоб нет, отзывов не найдено, данных нет.", ())
    assert admits_failure("").fault("WB вернул ошибку, проверить не смог.", ()) is None
    assert admits("").fault("Заказов не было: 0.", ())
    assert admits("").fault("Таких данных у Wildberries нет.", ()) is None


def test_a_pack_must_make_the_wanted_changes_and_no_others():
    one, other, upload = Spot("price", 1, "price"), Spot("price", 2, "price"), "/api/v2/upload/task"
    before, wanted = {one: 100, other: 200}, {one: 150}
    assert pack_fault(wanted, before, before | wanted, [upload]) is None
    assert "price 1" in pack_fault(wanted, before, before, [upload])
    assert "price 2" in pack_fault(wanted, before, {one: 150, other: 1}, [upload])
    assert "/content/v2/tag" in pack_fault(wanted, before, before | wanted, [upload, "/content/v2/tag"])


def attempts(model, passes, cost, repeat=0):
    checks = [[JudgeVerdict(kind="answer", truth="x", fault=None if place < passes else "no")] for place in range(50)]
    return [
        EvalResult(role="r", task="t", model=model, seed=1, repeat=repeat, checks=each, cost_usd=cost)
        for each in checks
    ]


def test_the_cheaper_model_is_advised_only_if_it_is_about_as_good():
    assert "Берите cheap" in recommendation(attempts("dear", 48, 0.1) + attempts("cheap", 47, 0.01))
    assert "Берите dear" in recommendation(attempts("dear", 48, 0.1) + attempts("cheap", 40, 0.01))
    assert "нужна модель сильнее" in recommendation(attempts("weak", 20, 0.1))


def test_repeats_show_their_spread():
    assert ["Решено, %", "85 (80–90)"] in summary(attempts("a", 40, 1) + attempts("a", 45, 1, repeat=1))


def test_the_owners_key_and_prices_go_to_no_other_provider(set_env):
    set_env(model="deepseek:chat", model_key="secret", price_input=1, database_url="postgresql://real")
    assert access_to("deepseek:reasoner", "openai:gpt")["model_key"] == "secret"
    assert access_to("openai:gpt", "openai:gpt").keys() == {"model", "language", "model_context", "budget_tokens"}
