"""Models and servers that answer as public bug reports say they do."""

import json
import random
import re

import pytest
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse
from starlette.routing import Route

from app.agent.providers import quirks
from app.agent.providers.errors import BadModelSettings, ModelFailure
from app.agent.providers.models import build_model, check_model
from app.agent.providers.quirks import MarkupFilter
from app.core.errors import SettingsError
from app.core.settings import save_settings, settings, settings_with
from app.demo.scripted_model import Reply, call
from app.demo.serving import serve_in_thread
from tests.support import say

QUERY = "SELECT 41 + 1 AS answer"
ARGUMENTS = json.dumps({"query": QUERY})
NAMED = f'{{"name": "sql", "arguments": {ARGUMENTS}}}'
READABLE = {
    "DeepSeek V4": '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="sql">\n<｜DSML｜parameter name="query" string="true">'
    f"{QUERY}</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜tool_calls>",
    "DeepSeek V3": "<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>sql\n"
    f"```json\n{ARGUMENTS}\n```<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    "Qwen": f"<tool_call>\n{NAMED}\n</tool_call>",
    "Qwen Coder": f"<tool_call>\n<function=sql>\n<parameter=query>\n{QUERY}\n</parameter>\n</function>\n</tool_call>",
    "GLM": f"<tool_call>sql\n<arg_key>query</arg_key>\n<arg_value>{QUERY}</arg_value>\n</tool_call>",
    "MiniMax": f'<minimax:tool_call><invoke name="sql"><parameter name="query">{QUERY}</parameter></invoke>',
    "Kimi": "<|tool_calls_section_begin|><|tool_call_begin|>functions.sql:0<|tool_call_argument_begin|>"
    f"{ARGUMENTS}<|tool_call_end|><|tool_calls_section_end|>",
    "gpt-oss": f"<|channel|>commentary to=functions.sql <|constrain|>json<|message|>{ARGUMENTS}<|call|>",
    "Mistral": f"[TOOL_CALLS][{NAMED}]",
    "YandexGPT": f"[TOOL_CALL_START]sql\n{ARGUMENTS}",
    "Llama": f"<function=sql>{ARGUMENTS}</function>",
    "bare JSON": f'{{"name": "sql", "parameters": {ARGUMENTS}}}',
    "fenced JSON": f"```json\n{NAMED}\n```",
}
UNREADABLE = {
    "Python": f'[sql(query="{QUERY}")]',
    "Gemma": f'<|tool_call>call:sql{{query:<|"|>{QUERY}<|"|>}}<tool_call|>',
    "Gemini": f'```tool_code\nprint(sql(query="{QUERY}"))\n```',
    "unclosed": '<｜DSML｜invoke name="sql"><｜DSML｜parameter name="query" string="true">SELECT',
    "quoted": f"<tool_call>{NAMED}</tool_call> — так пишет покупатель.",
}


def in_pieces(text, size=3):
    return Reply(deltas=[{"content": text[at : at + size]} for at in range(0, len(text), size)])


def ever_shown(events):
    return "".join(event.text for event in events.of("text"))


@pytest.mark.parametrize("family", READABLE)
async def test_a_call_written_as_text_is_run_and_never_shown(no_shop, model, family):
    model.then(in_pieces(f"Считаю.\n{READABLE[family]}"), "Готово.")
    assert ever_shown(await say(no_shop, "посчитай")).split() == ["Считаю.", "Готово."]
    assert "42" in model.requests[1].results[0]
    assert model.requests[1].messages[-2]["content"].strip() == "Считаю."


@pytest.mark.parametrize("family", UNREADABLE)
async def test_markup_that_cannot_be_read_is_hidden_and_a_real_call_is_asked_for(no_shop, model, family):
    model.then(in_pieces(UNREADABLE[family]), call("sql", query=QUERY), "Готово.")
    assert ever_shown(await say(no_shop, "посчитай")) == "Готово."
    assert model.requests[1].results == [] and "as text" in model.requests[1].messages[-1]["content"]
    assert "42" in model.requests[2].results[0]


def test_however_a_stream_is_split_words_pass_whole_and_markup_never_does():
    words = 'Цена < 500, [отчёт], {"name": "Чай"}, <b>да</b>\n```sql\nSELECT 1\n```\n| a | b |\nsql — это язык.\n'
    chance = random.Random(1)
    for markup in ["", *READABLE.values(), *UNREADABLE.values()] * 20:
        text, shown, stream = words + markup, "", MarkupFilter({"sql": {}})
        while text:
            size = chance.randint(1, 12)
            shown, text = shown + stream.feed(text[:size]), text[size:]
        assert shown + stream.flush() == words


async def test_a_leaked_copy_of_a_real_call_runs_once_and_an_end_token_is_dropped(no_shop, model):
    model.then(Reply(READABLE["Qwen"], calls=[("sql", ARGUMENTS)]), "Готово.<|im_end|>")
    assert ever_shown(await say(no_shop, "посчитай")) == "Готово."
    assert [len(asked.results) for asked in model.requests] == [0, 1]


async def test_a_model_that_writes_its_calls_as_text_passes_the_check(model):
    model.then('<tool_call>{"name": "ping", "arguments": {}}</tool_call>', "OK")
    assert "умеет" in await check_model()


def piece(name, arguments, **more):
    return {"tool_calls": [{"type": "function", "function": {"name": name, "arguments": arguments}, **more}]}


ONE, TWO = (json.dumps({"query": f"SELECT {n}01 AS n"}) for n in (1, 2))
STREAMS = {
    "one index": [piece("sql", ONE, index=0, id="a"), piece("sql", TWO, index=0, id="b")],
    "one index, in pieces": [
        *(piece("sql", ONE[:9], index=0, id="a"), piece(None, ONE[9:], index=0)),
        *(piece("sql", "", index=0, id="b"), piece("", TWO, index=0)),
    ],
    "no index or id": [piece("sql", ONE), piece("sql", TWO)],
    "interleaved, names repeated": [
        *(piece("sql", ONE[:9], index=0, id="a"), piece("sql", TWO[:9], index=1, id="b")),
        *(piece("sql", ONE[9:], index=0, id="a"), piece("sql", TWO[9:], index=1), piece("sql", "", index=1)),
    ],
    "garbled": [piece("functions.sql", json.loads(ONE), index=0), piece("sql<|channel|>x", json.dumps(TWO), index=1)],
}


@pytest.mark.parametrize("stream", STREAMS)
async def test_parallel_calls_each_run_however_the_server_numbers_them(no_shop, model, stream):
    model.then(Reply(deltas=STREAMS[stream]), "Готово.")
    await say(no_shop, "посчитай")
    first, second = model.requests[1].results
    assert "101" in first and "201" in second


async def test_ollama_named_as_a_provider_has_its_calls_told_apart_too(no_shop, model, set_env, monkeypatch):
    monkeypatch.setenv("OLLAMA_BASE_URL", model.url)
    set_env(model="ollama:qwen3", model_url="")
    model.then(Reply(deltas=STREAMS["one index"]), "Готово.")
    await say(no_shop, "посчитай")
    assert len(model.requests[1].results) == 2


@pytest.mark.parametrize("page", [HTMLResponse("<h1>Welcome</h1>"), JSONResponse({"error": {"message": "no"}})])
async def test_an_address_that_is_no_model_is_told_as_the_models_failure(no_shop, set_env, page):
    with serve_in_thread(Starlette(routes=[Route("/chat/completions", page)])) as url:
        set_env(model="any", model_url=url)
        [error] = (await say(no_shop, "вопрос")).of("error")
        with pytest.raises(ModelFailure):
            await check_model()
    assert error.code == "settings"


async def test_a_list_sent_as_text_is_read_as_a_list(no_shop, model):
    model.then(call("search_tools", queries='["chart"]'), "ок")
    await say(no_shop, "нарисуй")
    assert "chart" in model.requests[1].tools


@pytest.mark.parametrize(
    "cut",
    [
        Reply("Меняю.", calls=[("sql", ARGUMENTS), ("sql", '{"query": "SEL')], finish="length"),
        Reply(deltas=[{"reasoning_content": "Думаю"}], finish="length"),
        Reply(READABLE["DeepSeek V4"][:70], finish="length"),
    ],
    ids=["in a call", "in thought", "in markup"],
)
async def test_a_step_cut_at_the_output_limit_is_asked_for_in_smaller_parts(no_shop, model, cut):
    model.then(*[cut, cut, call("sql", query=QUERY)] * 3, "Готово.")
    events = await say(no_shop, "посчитай")
    assert (events.text, events.of("error")) == ("Готово.", [])
    assert model.requests[1].results == [] and "smaller parts" in model.requests[1].messages[-1]["content"]
    assert events.of("usage")[0].steps == 10


async def test_an_answer_cut_at_the_output_limit_goes_on_with_no_number_split(no_shop, model):
    model.then(Reply("Выручка: 12", finish="length"), "12345 ₽.")
    assert (await say(no_shop, "выручка 12345?")).text == "Выручка: 12345 ₽."
    sent = model.requests[1].messages
    assert [each["content"] for each in sent if each["role"] == "assistant"] == ["Выручка: "]
    assert "system" not in [each["role"] for each in sent[1:]]


async def test_an_answer_that_never_ends_says_that_it_was_cut(no_shop, model):
    model.otherwise = Reply("Ещё. ", finish="length")
    assert "оборван" in (await say(no_shop, "выручка?")).text


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        *[(Reply(status=status), "модел") for status in (400, 401, 402, 403, 404, 413, 422, 429, 500, 503)],
        (Reply(status=400, error={"message": "Model Not Exist"}), "не знает такой модели"),
        (Reply(status=400, error={"message": "gemma does not support tools"}), "не вызывает инструменты"),
        (Reply(calls=[("sql", '{"que')], finish="length"), "предел длины"),
        (Reply(UNREADABLE["Python"]), "не по форме"),
        (Reply(calls=[("sql", "{")]), "не по форме"),
        (Reply(finish="content_filter"), "Фильтр"),
    ],
)
async def test_a_failure_is_told_in_plain_russian(no_shop, model, reply, expected):
    model.otherwise = reply
    [error] = (await say(no_shop, "вопрос")).of("error")
    assert expected in error.text and error.code == "settings"
    own_words = re.sub(r"HTTP|function calling|/v1", "", error.text.replace(str(settings().home / "logs"), ""))
    assert not re.search(r"[A-Za-z{}]", own_words)


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"model_url": "api.example"}, "Адрес сервиса"),
        ({"model_url": "http://127.0.0.1:port/v1"}, "Адрес сервиса"),
        ({"model_key": "ключ"}, "Ключ"),
    ],
)
async def test_a_wrong_setting_is_named_by_its_field(no_shop, model, set_env, wrong, field):
    set_env(**wrong)
    [error] = (await say(no_shop, "вопрос")).of("error")
    assert f"«{field}»" in error.text and "PRIKAZCHIK" not in error.text


def test_a_wrong_value_in_the_form_is_explained_in_russian():
    with pytest.raises(SettingsError, match=r"^Поле «Контекст, токенов» заполнено неверно: нужно число не меньше 2000"):
        save_settings(model_context=5)


async def test_deepseek_gets_back_its_empty_reasoning(no_shop, model, set_env):
    set_env(model="deepseek-flash")
    model.then(call("sql", query=QUERY), "Готово.")
    await say(no_shop, "посчитай")
    assert model.requests[1].messages[-2]["reasoning_content"] == ""


@pytest.mark.parametrize("provider", sorted(set(quirks.PROVIDER_BY_DOMAIN.values())))
async def test_a_turn_runs_under_each_known_providers_profile(no_shop, model, set_env, monkeypatch, provider):
    monkeypatch.setitem(quirks.PROVIDER_BY_DOMAIN, "127.0.0.1", provider)
    set_env(model="anthropic/claude-sonnet-4.5" if provider == "openrouter" else "qwen3")
    model.then(call("search_tools", queries=["chart"]), "Готово.")
    assert (await say(no_shop, "нарисуй")).text == "Готово."
    assert "chart" in model.requests[1].tools


@pytest.mark.parametrize(
    ("url", "saved", "used"),
    [
        ("https://api.deepseek.com", "deepseek-chat", "deepseek-flash"),
        ("https://api.deepseek.com/v1", "deepseek-reasoner", "deepseek-flash"),
        (None, "deepseek:deepseek-chat", "deepseek:deepseek-flash"),
        ("https://reseller.example/v1", "deepseek-chat", "deepseek-chat"),
    ],
)
def test_a_retired_deepseek_name_becomes_its_successor(url, saved, used):
    config = settings_with(model_url=url, model=saved, fast_model=saved)
    assert (config.model, config.fast_model) == (used, used)


def test_a_models_key_is_not_given_to_another_provider(monkeypatch, set_env):
    monkeypatch.delenv("OPENROUTER_API_KEY", raising=False)
    set_env(model="deepseek:deepseek-flash", model_key="for-deepseek", fast_model="deepseek:deepseek-pro")
    assert build_model(settings(), "fast_model").client.api_key == "for-deepseek"
    for other in ("gigachat:GigaChat-2", "openrouter:qwen/qwen3"):
        set_env(fallback_model=other)
        with pytest.raises(BadModelSettings, match="другой поставщик"):
            build_model(settings(), "fallback_model")
    monkeypatch.setenv("OPENROUTER_API_KEY", "its-own")
    assert build_model(settings(), "fallback_model").client.api_key == "its-own"
