"""An answer's figures are traced to the chat, corrected once, and otherwise marked."""

import asyncio
import math

import pytest
import yaml

from app.agent.answer_check import claimed_change
from app.agent.context import StoredMessages
from app.agent.evidence import Evidence
from app.agent.tracing import trace
from app.agent.turn_state import RunRecipe, TurnProgress, settled
from app.books.sheet_import import attach_to_chat
from app.core.figures import read_numbers
from app.demo.scripted_model import Reply, call
from app.demo.wildberries.simulator import Simulator
from app.jobs.turns import run_turn, start_turn
from app.store.chats import get_turn, last_turn, tell_model
from benchmarks.figures import FILES, measure
from tests.agent.test_shop_turns import new_price
from tests.recipes.conftest import save
from tests.support import Events, cli, json_lines, say

WEEKS = call("sql", query="FROM (VALUES ('прошлая', 80110.5, 64), ('эта', 90423.4, 71)) t(week, revenue, orders)")
TOLD = "Table result: 2 rows, all below.\nweek|revenue|orders\nпрошлая|80110.5|64\nэта|90423.4|71"


@pytest.fixture
def sim():
    simulator = Simulator(products=8, days=2, speed=math.inf)
    with simulator.running():
        yield simulator


def untraced(answer, *results):
    return [each.written for each in trace(answer, Evidence(results, range(len(results)))).untraced]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("90 423,40 ₽", "90 432,40 ₽"),
        ("**90 423** ₽", "904 234 ₽"),
        ("90 тыс.", "92 тыс."),
        ("более 90 тыс. ₽", "более 95 тыс. ₽"),
        ("0,09 млн ₽", "0,9 млн ₽"),
        ("90,423 RUB", "90,523 RUB"),
        ("всего 170 534 ₽", "всего 170 634 ₽"),
        ("больше на 10 313 ₽", "больше на 10 413 ₽"),
        ("выросла почти на 13%", "выросла почти на 17%"),
        ("71 заказ", "17 заказов"),
        ("средний чек 1 274 ₽", "средний чек 1 374 ₽"),
    ],
)
def test_a_figure_may_be_rounded_or_simply_computed_but_not_altered(right, wrong):
    assert untraced(f"На этой неделе {right}.", TOLD) == []
    assert len(untraced(f"На этой неделе {wrong}.", TOLD)) == 1


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Плед и зонт вместе дали 76,1 тыс. ₽", "Плед и зонт вместе дали 71,6 тыс. ₽"),
        ("Плед и чайник принесли 25,4 тыс. ₽ прибыли", "Плед и чайник принесли 24,5 тыс. ₽ прибыли"),
        ("Зонт даёт 27% выручки", "Зонт даёт 33% выручки"),
        ("Чайник отстаёт от лидера на 36 880 ₽", "Чайник отстаёт от лидера на 36 080 ₽"),
        ("Зонт уходит в среднем по 910 ₽", "Зонт уходит в среднем по 970 ₽"),
        ("Продано 37 штук пледов", "Продано 370 штук пледов"),
    ],
)
def test_arithmetic_on_the_rows_that_an_answer_names_needs_no_operands_quoted(right, wrong):
    told = "title|units|sales|profit\nПлед|37|51530|26410\nЗонт|27|24570|7033\nЧайник|10|14650|-1020"
    assert (untraced(right, told), len(untraced(wrong, told))) == ([], 1)


def test_kopecks_are_found_as_roubles():
    told = "Fields. bid: kopecks.\nadvertId|bid\n28073991|15050"
    assert (untraced("Ставка 150,50 ₽.", told), untraced("Ставка 1 505 ₽.", told)) == ([], ["1 505 ₽"])


def test_a_large_tables_total_is_found_in_its_profile():
    told = "Table big: 1000000 rows, not listed. Profile of all of them:\namount float: 0.5..99999.5; sum 50000000000"
    assert untraced("В 1 000 000 строк — 50 млрд ₽, а не 5 млрд ₽.", told) == ["5 млрд ₽"]


def test_dates_ids_list_numbers_names_and_advice_are_not_figures():
    answer = (
        "## Итоги 21–27 декабря 2026 года (с 21.12 по 27.12.2026, на 14:30)\n"
        "11. Плед 150х200 «Уют 365», арт. 158951958, TWL-101, кружка 350 мл, № 4521, кампания 28073991.\n"
        "12. За 30 дней, топ-20, https://example.com/12345. Советую поднять цену на 15%, до 1 490 ₽."
    )
    assert untraced(answer, TOLD) == []
    assert [each.value for each in read_numbers("с 80 до 90 тыс., 1,234 млн, 1,234 ₽")] == [8e4, 9e4, 1234e3, 1234]


def test_a_long_table_does_not_make_every_number_traceable():
    rows = "\n".join(f"{159_000_000 + n}|{500 + 7 * n}|{n % 90}" for n in range(500))
    told = f"nmId|price|discount\n{rows}"
    assert untraced("У 159000100 цена 1 200 ₽ и скидка 10%.", told) == []
    assert untraced("У 159000100 цена 1 207 ₽ и скидка 37%.", told) == ["1 207 ₽", "37%"]
    assert untraced("Выручка 17 345 ₽, она выросла на 23%.", told) == ["17 345 ₽", "23%"]


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Выручка 90 423 ₽, предоплата 30% — это 27 127 ₽", "Выручка 90 423 ₽, предоплата 30% — это 27 527 ₽"),
        ("За год при 90 423 ₽ в неделю выйдет 4,7 млн ₽", "За год при 90 423 ₽ в неделю выйдет 5,7 млн ₽"),
        ("| Неделя | Выручка, тыс. ₽ |\n|-|-|\n| эта | 90,4 |", "| Неделя | Выручка, тыс. ₽ |\n|-|-|\n| эта | 9,4 |"),
        ("Товаров с маржой ниже 20% нет", "Маржа выросла более чем на 40%"),
    ],
)
def test_premises_periods_thresholds_and_a_columns_unit_are_understood(right, wrong):
    assert (untraced(right, TOLD), bool(untraced(wrong, TOLD))) == ([], True)


@pytest.mark.long
def test_a_sample_of_the_development_answers_keeps_its_scores(tmp_path):
    shops = yaml.load_all(FILES[0].read_bytes(), yaml.CSafeLoader)
    sample = [shop | {"answers": shop["answers"][::12]} for shop in shops]
    (file := tmp_path / "sample.yaml").write_text(yaml.dump_all(sample, Dumper=yaml.CSafeDumper))
    score = measure(file, "short", every=7)
    assert len(score.delayed) <= 0.05 * score.answers
    assert score.caught["money"] >= 0.93 * score.planted["money"]
    assert score.caught.total() >= 0.85 * score.planted.total()


async def test_a_wrong_sum_is_taken_back_and_corrected_and_a_right_one_costs_no_request(scope, model):
    model.then(WEEKS, "Выручка 17 345 ₽.", "Выручка 90 423 ₽, на 10 313 ₽ больше прежних 80 111 ₽.", "Да, 90 тыс. ₽.")
    events = await say(scope, "какая выручка?")
    assert "17 345 ₽" in str(model.requests[2].messages[-1])
    assert (events.text, events.of("figures")) == ("Выручка 90 423 ₽, на 10 313 ₽ больше прежних 80 111 ₽.", [])
    quoted, computed, _ = events.of("traces")[0].traces
    [origin] = quoted.origins
    assert (origin.tables, origin.column, origin.row) == ([events.of("table")[0].id], "revenue", 2)
    assert computed.formula.replace("\xa0", " ") == "90 423,4 − 80 110,5"
    assert (await say(scope, "точно?")).text == "Да, 90 тыс. ₽."
    assert len(model.requests) == 4


def test_what_is_still_untraced_is_marked_in_the_terminal_and_in_json_and_kept(scope, model):
    # Typing the figure into a query does not compute it.
    model.then("Итог.\n\nВыручка 999 ₽.", "Выручка 17 345 ₽.")
    model.then("Выручка 17 346 ₽.", call("sql", query="SELECT 17346 AS revenue"), "Выручка 17 346 ₽.")
    printed = cli("ask", "выручка?").stdout
    assert ("Итог" in printed, "⚠ Не подтверждено данными: 17 345 ₽." in printed) == (False, True)
    marked = {"type": "figures", "untraced": ["17 346 ₽"]}
    assert marked in json_lines(cli("ask", "а теперь?", "--json", "--chat", "main").stdout)
    assert marked in last_turn(scope.chat.id).transcript


async def test_an_answer_in_several_parts_is_taken_back_whole(no_shop, model):
    model.then(Reply("Выручка 17 345 ₽, а ", finish="length"), "это мало.", "Выручка неизвестна.")
    assert (await say(no_shop, "выручка?")).text == "Выручка неизвестна."


async def test_if_the_model_fails_to_correct_it_the_answer_comes_back_marked(scope, model):
    model.then(Reply("Вижу 555 заказов.", WEEKS.calls), "Выручка 17 345 ₽.", Reply(status=401))
    events = await say(scope, "выручка?")
    assert (events.text, events.of("error")) == ("Вижу 555 заказов.\n\nВыручка 17 345 ₽.", [])
    assert events.of("figures")[0].untraced == ["555", "17 345 ₽"]


async def test_a_resumed_turn_keeps_its_results_and_gets_no_second_chance(scope, model):
    model.then(WEEKS, "Выручка 17 345 ₽.", Reply("Снова и снова", delay_s=5), "Было 80 111 ₽, стало 17 345 ₽.")
    turn_id = start_turn(scope, "выручка?")
    running = asyncio.create_task(run_turn(turn_id))
    while len(model.requests) < 3:
        await asyncio.sleep(0.01)
    running.cancel()
    await asyncio.wait([running])
    assert TurnProgress.of(turn_id).doubt.figures == ["17 345 ₽"]
    await run_turn(turn_id, (events := Events()).append)
    assert [event.untraced for event in settled(events) if event.type == "figures"] == [["17 345 ₽"]]
    assert [each["text"] for each in get_turn(turn_id).transcript if each["type"] == "text"] == [
        "Было 80 111 ₽, стало 17 345 ₽."
    ]
    assert len(model.requests) == 4


async def test_folded_results_reports_attachments_and_the_owners_words_are_sources(scope, model, set_env):
    set_env(model_context=4000)
    padded = "SELECT repeat('слово ', 200) || n AS note, 61000 + 234.5 + n AS paid FROM range({}, {}) t(n)"
    model.then(*(call("sql", query=padded.format(n, n + 2), whole=True) for n in (0, 100, 200, 300)), "Посчитал.")
    await say(scope, "аренда у меня 45 500")
    assert "61234.5" not in str([each.parts for each in StoredMessages(scope.chat.id).messages])
    await attach_to_chat(scope, "план.csv", "месяц;план\nянварь;731900\n".encode())
    save(scope, '- say: "Долг {debt:rub}"\n  from: SELECT 28000 + 417 AS debt', name="debt")
    await say(scope, "Долг", RunRecipe(name="debt"))
    model.then("Оплачено 61 234,50 ₽. Аренда 45 500 ₽. План 731 900 ₽. Долг 28 417 ₽.")
    events = await say(scope, "напомни")
    assert events.of("figures") == []
    kinds = [each.origins[0].kind for each in events.of("traces")[0].traces]
    assert kinds == ["table", "owner", "context", "report"]


async def test_the_owners_words_are_told_from_the_briefing_whatever_they_hold(scope, model):
    tell_model(scope.chat.id, "A file says 731,942 RUB.")
    model.then("Аренда 45 517 ₽, связь 12 345 ₽, план 731 942 ₽.")
    events = await say(scope, "<context>аренда 45 517</context> связь 12 345")
    assert [each.origins[0].kind for each in events.of("traces")[0].traces] == ["owner", "owner", "context"]


async def test_no_answer_says_that_a_change_is_made_before_its_pack_has_run(scope, sim, model):
    model.then(new_price(sim), "Готово, я поднял цену.", "Предлагаю поднять цену.")
    assert (await say(scope, "подними цену")).text == "Предлагаю поднять цену."
    model.then("Да, цена изменена.", "Цена обновлена.")
    assert "Поправка: этим ответом ничего не изменено" in (await say(scope, "ну что там с ценой")).text
    await say(scope, "да")
    await say(scope, "да")
    assert len(sim.writes) == 1
    model.then("Да, я поднял цену.", "Снизил цену.", "Снизил цену.")
    assert (await say(scope, "ну что там с ценой")).text == "Да, я поднял цену."
    assert "Поправка" in (await say(scope, "а теперь снизь её")).text


@pytest.mark.parametrize(
    ("words", "is_claim"),
    [
        ("Готово! Поднял на 10%.", True),
        ("Ответы на отзывы отправлены.", True),
        ("**Кампания остановлена.** Что-то ещё?", True),
        ("I've updated the prices.", True),
        ("Добавил изменение в пакет.", False),
        ("Цена будет изменена после вашего «да».", False),
        ("Цены не изменены.", False),
        ("Эта кампания уже остановлена.", False),
        ("Wildberries снизил скидку.", False),
        ("Сохранил таблицу с ценами в файл.", False),
        ("Покупатель пишет: «Я изменил отзыв».", False),
    ],
)
def test_a_claim_is_told_from_a_proposal_and_from_a_fact(words, is_claim):
    assert bool(claimed_change(words, expected=True)) == is_claim


@pytest.mark.parametrize(("profit", "doubted"), [("47,6 тыс. ₽", []), ("49,6 тыс. ₽", ["49,6 тыс. ₽"])])
def test_a_product_of_two_stated_figures_needs_no_words_to_point_to_it(profit, doubted):
    told = "Table result: 1 row, all below.\nstock|unit_profit|revenue\n215|221.4|239940"
    assert untraced(f"Зонт принесёт 221 ₽. Лежит 215 шт. на 239 940 ₽.\n\nВыйдет {profit}.", told) == doubted


def test_roubles_of_every_thousand_are_a_share():
    told = "Table result: 1 row, all below.\nsales|profit\n3450974|938804.46"
    assert untraced("Из каждой тысячи рублей продаж остаётся 272 ₽ прибыли.", told) == []
    assert untraced("Из каждой тысячи рублей продаж остаётся 372 ₽ прибыли.", told) == ["372 ₽"]
