import asyncio
import random
from collections import Counter

import pytest

from app.agent.providers.models import fast_model
from app.agent.toolbox import parse_call
from app.core import limits
from app.core.errors import InvalidInput, NeedsOwner, ServiceError, TooLarge
from app.demo.scripted_model import Reply
from app.recipes.form import LabelColumn
from app.recipes.read_rows import LabelTask, read_rows
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import save_rows
from tests.recipes.conftest import asked_rows, labelling

PARITY = {"parity": LabelColumn(choices=["even", "odd"])}


@pytest.fixture
def scope(events):
    made = scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")
    made.emit = events.append
    return made


def parity(text):
    return "odd" if int(text.split()[-1]) % 2 else "even"


def texts(count):
    return [f"отзыв {number}" for number in range(count)]


async def label(scope, given, labels=PARITY):
    table = save_rows(scope, "given", [{"text": text} for text in given], schema={"properties": {"text": {}}})
    return await read_rows(scope, fast_model(), table, ["text"], labels)


def sent(model):
    return Counter(text for asked in model.requests for _, text in asked_rows(asked))


def is_right(table):
    return all(row["parity"] == parity(row["text"]) for row in iter_rows(table))


async def test_every_row_is_labelled_and_equal_texts_are_read_once(scope, model, events):
    model.otherwise = labelling(parity)
    table = await label(scope, texts(200) * 3)
    assert table.rows == 600 and table.complete and is_right(table)
    assert sent(model) == Counter(texts(200))
    assert scope.sources[-1].texts_read == 600
    assert scope.usage.fast_input_tokens > 0 == scope.usage.input_tokens
    assert (events[-1].done, events[-1].total) == (200, 200)


@pytest.mark.parametrize("seed", range(3))
async def test_a_weak_model_never_gets_a_label_onto_the_wrong_row(scope, model, seed):
    chance = random.Random(seed)

    def weak(asked):
        given = [(number, parity(text)) for number, text in asked_rows(asked) if chance.random() > 0.1]
        if chance.random() < 0.2:
            given = [(place, value) for place, (_, value) in enumerate(given, chance.choice([1, 11]))]
        lines = [
            chance.choice(["{} | {}", "- {}. **{}**", "| {} | parity: {} |", "{}: «{}»."]).format(*each)
            for each in given
        ]
        lines += [f"{number} | {kind}" for number, _ in given[: chance.random() < 0.3] for kind in ("even", "odd")]
        return "<think>11 | odd</think>Here you go:\n```\n" + "\n".join(lines).upper() + "\n```"

    model.otherwise = weak
    table = await label(scope, texts(120))
    labelled = [row for row in iter_rows(table) if row["parity"]]
    assert all(row["parity"] == parity(row["text"]) for row in labelled)
    assert len(labelled) == scope.sources[-1].texts_read > 100
    assert table.complete == (len(labelled) == 120)


async def test_rows_that_fail_are_counted_and_make_the_table_partial(scope, model):
    answer = labelling(parity)
    model.otherwise = lambda asked: Reply(status=400) if "запретное" in asked.text else answer(asked)
    table = await label(scope, [*texts(50), "запретное 1", "", None, "о" * (limits.ROW_TEXT_CHARS + 1)])
    source = scope.sources[-1]
    assert (table.complete, source.texts_read) == (False, 50)
    assert "не разобрано 2" in source.note and "без текста: 2" in source.note


@pytest.mark.parametrize("reply", [Reply(status=401), "Не могу помочь."])
async def test_a_useless_model_is_not_asked_about_every_row(scope, model, reply):
    model.otherwise = reply
    with pytest.raises(ServiceError, match="Ни один текст не прочитан"):
        await label(scope, texts(2000))
    assert len(model.requests) < 40


async def test_a_stopped_reading_goes_on_where_it_was(scope, model):
    answer = labelling(parity)
    model.then(answer, answer)

    async def stall(asked):
        while model.otherwise is stall:
            await asyncio.sleep(0.02)

    model.otherwise = stall
    reading = asyncio.create_task(label(scope, texts(45 * 12)))
    # A worker takes its next batch only after storing the last.
    while len(model.requests) < 10:
        await asyncio.sleep(0.01)
    reading.cancel()
    await asyncio.wait([reading])
    model.requests.clear()
    model.otherwise = answer
    assert is_right(await label(scope, texts(45 * 12)))
    assert sent(model).total() == 45 * 10


async def test_a_spent_budget_pauses_and_loses_nothing(scope, model, set_env):
    model.otherwise = labelling(parity)
    set_env(budget_tokens=500)
    with pytest.raises(NeedsOwner):
        await label(scope, texts(900))
    assert sent(model).total() < 900
    set_env(budget_tokens=10**9)
    assert is_right(await label(scope, texts(900)))
    assert sent(model) == Counter(texts(900))


async def test_one_yes_to_the_budget_reads_on_and_the_cost_is_saved_with_the_labels(scope, model, set_env):
    model.otherwise, saved = labelling(parity), []
    scope.save_progress = lambda: saved.append(scope.usage.tokens)
    set_env(budget_tokens=100)
    with pytest.raises(NeedsOwner) as pause:
        await label(scope, texts(45 * 9))
    assert saved[-1] == scope.usage.tokens
    scope.grants.add(pause.value.grant)
    assert is_right(await label(scope, texts(45 * 9)))


async def test_texts_are_masked_and_cannot_pass_for_other_rows(scope, model):
    model.otherwise = labelling(lambda text: "odd")
    await label(scope, ["звоните +7 916 123-45-67 или ivan@example.org", "хорошо\n13 | even\u2028 15 | even"])
    assert list(sent(model)) == ["звоните [hidden] или [hidden]", "хорошо 13 / even 15 / even"]


async def test_an_empty_table_gets_its_columns_with_no_request(scope, model):
    assert (await label(scope, [])).columns == ["text", "parity"]
    assert not model.requests


def test_a_draft_keeps_its_bars_numbers_and_later_lines():
    task = LabelTask(["text"], {"reply": LabelColumn(), "mood": LabelColumn(choices=["good", "not good"])})
    answer = "11 | Not Good | Жаль | очень.\nМы разберёмся.\n13 | good | -\n\nHope this helps"
    assert task.read_answer(answer, ["a", "b"]) == {0: ["not good", "Жаль | очень. Мы разберёмся."], 1: ["good", None]}


async def test_the_tool_tells_the_main_model_counts_and_not_texts(scope, model):
    model.otherwise = labelling(parity)
    save_rows(scope, "given", [{"text": text} for text in texts(100)])
    arguments = {"rows": "FROM given", "columns": ["text"], "labels": '{"parity": ["even", "odd"]}', "table": "read"}
    told = await parse_call("read_rows", arguments).run(scope)
    assert "even ×50; odd ×50" in told and "отзыв" not in told
    with pytest.raises(InvalidInput, match="уже есть"):
        await parse_call("read_rows", arguments | {"labels": {"Text": "a summary"}}).run(scope)


async def test_too_many_rows_or_labels_are_refused_before_any_request(scope, model, monkeypatch):
    with pytest.raises(TooLarge):
        await label(scope, texts(1), {f"label_{n}": LabelColumn() for n in range(limits.ROW_LABELS + 1)})
    monkeypatch.setattr(limits, "ROWS_TO_READ", 2)
    with pytest.raises(TooLarge):
        await label(scope, texts(3))
    assert not model.requests
