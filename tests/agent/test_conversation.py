import asyncio
import json
import re
from itertools import pairwise

import pytest
from pydantic_ai import Agent, Tool
from pydantic_ai.messages import ModelRequest, ToolReturnPart, UserPromptPart
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

from app.agent.context import StoredMessages, fold
from app.agent.providers.models import check_model, main_model
from app.agent.roles import list_roles
from app.agent.tools.base import ToolText
from app.agent.turn_state import follow
from app.core.errors import InvalidInput, ServiceError, TooLarge
from app.core.limits import MESSAGE_CHARS
from app.demo import scripted_model
from app.demo.scripted_model import Reply, call, together
from app.jobs.turns import ask_to_stop, run_turn, start_turn, turn_to_resume
from app.store.chats import change_chat, get_turn, last_turn
from tests.support import Events, say


async def test_text_streams_and_the_chat_is_remembered(no_shop, model):
    model.then("Здравствуйте, я приказчик.", "Помню.")
    first = await say(no_shop, "меня зовут Оля")
    await say(no_shop, "как меня зовут?")
    assert len(first.of("text")) == 3
    assert first.text == "Здравствуйте, я приказчик."
    assert "меня зовут Оля" in model.requests[1].text
    assert "я приказчик" in model.requests[1].text


async def test_the_model_is_sent_what_the_stock_client_would_send(no_shop, model):
    ours = main_model()
    stock = OpenAICompatibleProvider("compatible", base_url=model.url)
    for each in (ours, OpenAIChatModel(ours.model_name, provider=stock, profile=ours.profile)):
        model.then(call("double", n=2), call("double", n=4), "8")
        agent = Agent(each, instructions="Считай.", tools=[Tool(lambda n: 2 * n, name="double")])
        await agent.run("дважды")
    sent = [re.sub(r"call_\w+", "call", json.dumps(asked.body, sort_keys=True)) for asked in model.requests]
    assert sent[:3] == sent[3:]
    assert model.requests[2].results == ["8"]


@pytest.mark.parametrize("role", [role.name for role in list_roles("nobody") if not role.tools])
async def test_prompt_and_loaded_tools_fit_9000_characters(no_shop, model, role):
    change_chat(no_shop.chat, role=role)
    model.then("ок")
    await say(no_shop, "привет")
    assert set(model.requests[0].tools) == {
        "wb_api",
        "wb_help",
        "sql",
        "recipe",
        "search_tools",
    }
    assert len(model.requests[0].text) < 9_000


async def test_rare_tools_are_found_by_any_form_of_a_russian_word(no_shop, model):
    model.then(call("search_tools", queries=["графики"]), "ок")
    await say(no_shop, "нарисуй")
    assert "chart" in model.requests[1].tools


async def test_bad_calls_are_explained_and_the_turn_goes_on(no_shop, model):
    model.then(
        Reply(calls=[("sql", '{"query": "SELECT')]),
        call("sqll", query="SELECT 1"),
        call("sql", qeury="SELECT 1"),
        call("wb_api", method="GET", path="/ping"),
        "Не вышло.",
    )
    events = await say(no_shop, "посчитай")
    assert (events.text, events.of("error")) == ("Не вышло.", [])
    assert "It takes: query" in model.requests[3].results[0]
    assert "No shop is connected" in model.requests[4].results[0]


async def test_a_failing_model_is_tried_six_times_and_a_cut_stream_is_taken_back(no_shop, model):
    model.then(*[Reply(status=503)] * 2, Reply(status=429), Reply("Начало отв", cut=True), Reply(status=500), "Ответ.")
    events = await say(no_shop, "вопрос")
    assert (events.text, events.of("error")) == ("Ответ.", [])
    stored = last_turn(no_shop.chat.id).transcript
    assert [event["text"] for event in stored if event["type"] == "text"] == ["Ответ."]


async def test_the_fallback_model_takes_over(no_shop, model, set_env):
    set_env(fallback_model="spare")
    model.otherwise = lambda asked: "Отвечаю." if asked.body["model"] == "spare" else Reply(status=503)
    assert (await say(no_shop, "вопрос")).text == "Отвечаю."
    assert len(model.requests) == 7


async def test_when_both_models_fail_each_cause_is_told(no_shop, model, set_env):
    set_env(fallback_model="spare")
    model.then(Reply(status=402), Reply(status=404))
    [error] = (await say(no_shop, "вопрос")).of("error")
    assert re.search("Пополните баланс.*Запасная.*«Запасная модель»", error.text)


async def test_a_garbled_stream_is_tried_again(no_shop, model, monkeypatch):
    async def garbled(*_):
        monkeypatch.setattr(scripted_model, "_chunks", sound)
        yield 'data: {"choi\n\n'

    sound = scripted_model._chunks
    monkeypatch.setattr(scripted_model, "_chunks", garbled)
    model.otherwise = "Ответ."
    assert (await say(no_shop, "вопрос")).text == "Ответ."


@pytest.mark.parametrize(
    ("status", "message", "expected"),
    [
        (401, "Incorrect API key provided: hunter2hunter2", "не принял ключ"),
        (402, "Insufficient Balance", "Пополните баланс"),
        (403, "Country, region, or territory not supported", "не работает с вашей страной"),
        (404, "no such model", "не знает такой модели"),
        (400, "bad request with hunter2hunter2", "не справилась"),
    ],
)
async def test_a_refusal_names_its_cause_and_never_the_key(no_shop, model, set_env, status, message, expected):
    set_env(model_key="hunter2hunter2")
    model.otherwise = Reply(status=status, error={"message": message})
    [error] = (await say(no_shop, "вопрос")).of("error")
    assert expected in error.text
    assert "hunter2" not in error.text


async def test_no_model_and_no_key_are_said_plainly(no_shop, set_env, monkeypatch):
    assert "Модель не подключена" in (await say(no_shop, "вопрос")).of("error")[0].text
    monkeypatch.delenv("DEEPSEEK_API_KEY", raising=False)
    set_env(model="deepseek:deepseek-chat")
    assert "«Ключ»" in (await say(no_shop, "вопрос")).of("error")[0].text


async def test_a_failed_turn_goes_on_without_repeating_its_steps(no_shop, model):
    model.then(call("sql", query="SELECT 41 + 1 AS answer"), *[Reply(status=503)] * 6, "Сорок два.")
    assert (await say(no_shop, "вопрос")).of("error")
    resumed = Events()
    await run_turn(turn_to_resume(no_shop), resumed.append)
    assert (resumed.text, resumed.of("table")) == ("Сорок два.", [])
    assert "42" in model.requests[-1].results[0]
    assert turn_to_resume(no_shop) is None


async def test_a_stopped_turn_leaves_a_usable_chat(no_shop, model):
    model.then(Reply("слово " * 500, delay_s=0.01), "Снова здесь.")
    turn_id = start_turn(no_shop, "расскажи")
    running = asyncio.create_task(run_turn(turn_id))
    async for _ in follow(turn_id):
        ask_to_stop(no_shop.person, turn_id)
    await running
    assert get_turn(turn_id).status == "stopped"
    assert (await say(no_shop, "ещё")).text == "Снова здесь."


async def test_the_budget_pauses_the_turn_until_a_yes(no_shop, model, set_env):
    set_env(budget_usd="0.001", price_input=1, price_output=1)
    model.then(call("sql", query="SELECT 1"), "Готово.")
    paused = await say(no_shop, "вопрос")
    assert paused.text.endswith("Продолжать?")
    assert len(model.requests) == 1
    done = await say(no_shop, "да")
    assert done.text == "Готово."
    assert done.of("usage")[0].steps == 2
    assert done.of("usage")[0].cost_usd > paused.of("usage")[0].cost_usd > 0


async def test_a_repeating_model_is_told_and_then_the_owner_is_asked(no_shop, model):
    model.otherwise = call("sql", query="SELECT 1 AS one")
    assert "зациклилась" in (await say(no_shop, "вопрос")).text
    assert "same call 3 times" in model.requests[3].results[0]
    assert len(model.requests) == 6
    assert "остановился" in (await say(no_shop, "нет")).text
    model.then("Другое дело.")
    assert (await say(no_shop, "другой вопрос")).text == "Другое дело."
    roles = [message["role"] for message in model.requests[-1].messages]
    assert roles[-3:] == ["assistant", "tool", "user"]


@pytest.mark.parametrize("step", [call("sql", query="SELECT 1"), call("search_tools", queries=["chart"])])
async def test_a_loop_is_caught_though_the_cache_ages_or_it_only_searches_for_tools(no_shop, model, monkeypatch, step):
    async def cached(self, scope):
        told = f"Table t_{len(model.requests)}: 1 row\ncached {len(model.requests)} s ago\nid\n1"
        return ToolText(told, findings=["id", "1"])

    monkeypatch.setattr("app.agent.toolbox.Sql.run", cached)
    model.then(*[step] * 6)
    assert "зациклилась" in (await say(no_shop, "вопрос")).text


@pytest.mark.long
async def test_300_steps_fit_a_small_context_and_mostly_keep_their_prefix(no_shop, model, set_env, monkeypatch):
    async def long_result(self, scope):
        return f"table t{self.query}: 100 rows\n" + f"row {self.query}\n" * 100

    monkeypatch.setattr("app.agent.toolbox.Sql.run", long_result)
    set_env(model_context=8_000)
    model.then(*[call("sql", query=str(step)) for step in range(300)], "Всё.")
    assert (await say(no_shop, "длинная задача")).text == "Всё."
    sent = [json.dumps(asked.messages, ensure_ascii=False)[:-1] for asked in model.requests]
    assert max(map(len, sent)) < 8_000 * 3
    assert all("длинная задача" in each for each in sent)
    assert sum(later.startswith(earlier) for earlier, later in pairwise(sent)) > 220


async def test_results_the_model_has_not_seen_are_never_folded(no_shop, model, set_env):
    set_env(model_context=4_000)
    model.then(
        together(*[call("sql", query=f"SELECT range + {n}000000 AS n FROM range(150)") for n in range(1, 7)]), "ок"
    )
    await say(no_shop, "вопрос")
    assert [f"{n}000149" in result for n, result in enumerate(model.requests[1].results, 1)] == [True] * 6


@pytest.mark.parametrize("context", [8_000, 16_000], ids=["as set", "smaller than set"])
async def test_results_that_do_not_fit_together_do_not_end_the_turn(no_shop, model, set_env, monkeypatch, context):
    async def long_result(self, scope):
        return f"Table t{self.query}\n" + "x" * int(self.query)

    monkeypatch.setattr("app.agent.toolbox.Sql.run", long_result)
    set_env(model_context=context)
    refusal = Reply(status=400, error={"message": "maximum context length exceeded"})
    model.then(together(*[call("sql", query=size) for size in ("7000", "9000", "8000")]))
    model.otherwise = lambda asked: refusal if len("".join(asked.results)) > 18_000 else "Готово."
    assert (await say(no_shop, "вопрос")).text == "Готово."
    assert ["NOT SHOWN" in result for result in model.requests[-1].results] == [False, True, False]


async def test_a_stored_result_keeps_its_table_and_its_marks_when_folded(scope, model):
    read = call("wb_api", method="GET", path="/api/v2/list/goods/filter", table="t", max_rows=10)
    model.then(read, "Готово.", "Ещё.")
    for words in ("цены", "дальше"):
        await say(scope, words)
    messages = StoredMessages(scope.chat.id).messages
    [result] = [part for message in messages for part in message.parts if isinstance(part, ToolReturnPart)]
    result.content = "Other words. " * 999
    folded, _ = fold([ModelRequest([result]), ModelRequest([UserPromptPart("дальше")])], 1_000, 2_000)
    assert re.match(r"Table t: \d+ rows\. PARTIAL\. … \[folded", folded.parts[0].content)


def test_a_folded_result_of_an_earlier_release_is_still_marked_partial():
    result = ToolReturnPart("wb_api", "Table t: 99 rows, all below.\nPARTIAL: stopped at max_rows\n" + "row\n" * 999)
    folded, _ = fold([ModelRequest([result]), ModelRequest([UserPromptPart("дальше")])], 1_000, 2_000)
    assert re.search("PARTIAL.*folded", folded.parts[0].content)


async def test_the_model_check_needs_a_tool_call(model):
    model.then(call("ping"), "OK", "OK")
    assert "умеет" in await check_model()
    with pytest.raises(ServiceError, match="не вызывает"):
        await check_model()


def test_empty_and_oversized_messages_are_refused(no_shop):
    with pytest.raises(InvalidInput, match="пустое"):
        start_turn(no_shop, " \n")
    with pytest.raises(TooLarge, match=str(MESSAGE_CHARS)):
        start_turn(no_shop, "я" * (MESSAGE_CHARS + 1))


async def test_a_message_too_long_for_the_model_does_not_spoil_the_chat(no_shop, model):
    refusal = Reply(status=400, error={"message": "request exceeds the available context size"})
    model.otherwise = lambda asked: refusal if len(asked.text) > 20_000 else "Слушаю."
    assert "не помещается" in (await say(no_shop, "я" * 30_000)).of("error")[0].text
    assert (await say(no_shop, "короче")).text == "Слушаю."


@pytest.mark.parametrize("finish", ["error", "insufficient_system_resource"])
async def test_an_answer_that_the_server_broke_off_is_taken_back_and_asked_again(no_shop, model, finish):
    model.then(Reply("Выручка 12", finish=finish), "Выручка 12 345")
    assert (await say(no_shop, "выручка 12345?")).text == "Выручка 12 345"


async def test_an_answer_stopped_by_a_filter_says_so(no_shop, model):
    model.then(Reply("Выручка 12", finish="content_filter"))
    assert "оборван" in (await say(no_shop, "выручка?")).text


async def test_calls_that_share_an_id_each_get_their_result(no_shop, model):
    model.then(Reply(calls=[("wb_help", {"query": words}) for words in ("цены", "отзывы")], call_id="call_0"), "ок")
    assert (await say(no_shop, "что умеешь?")).text == "ок"
    assert len(set(model.requests[1].results)) == 2
