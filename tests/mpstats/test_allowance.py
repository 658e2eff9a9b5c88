from datetime import timedelta

import pytest

from app.agent.turn_state import RunRecipe
from app.core.clock import now
from app.core.errors import NeedsOwner, ServiceError
from app.core.limits import PAID_CALLS_UNCHECKED
from app.demo.mpstats.simulator import Fault
from app.demo.scripted_model import call as tool_call
from app.demo.wildberries.world.subjects import SUBJECTS
from app.gateway.reads import read
from app.store.chats import open_chat, scope_for
from app.tables.storage.registry import find_table
from tests.mpstats.conftest import NICHE, PRODUCTS, call, products, reports
from tests.support import say


def pages(mpstats):
    return [request.body["startRow"] for request in reports(mpstats)]


async def test_a_repeat_is_free_in_any_chat_and_says_its_age(scope, mpstats):
    first = await read(scope, products())
    again = await read(scope_for(scope.person, open_chat(scope.person, "other"), "cli"), products())
    assert (again.rows, len(mpstats.requests)) == (first.rows, 1)
    assert "назад" in again.sources[0].note
    await read(scope, products(), fresh=True)
    assert mpstats.used == 2


async def test_yesterday_s_answer_is_bought_again(scope, mpstats, monkeypatch):
    await read(scope, products())
    monkeypatch.setattr("app.gateway.paid_calls.now", lambda: now() + timedelta(hours=13))
    await read(scope, products())
    assert mpstats.used == 2


async def test_the_allowance_itself_is_never_cached(scope, mpstats):
    for _ in range(2):
        await read(scope, call("GET", "/user/report_api_limit"))
    assert len(mpstats.requests) == 2


@pytest.mark.parametrize("fresh", [False, True])
async def test_a_large_share_needs_a_yes_and_no_page_is_paid_for_twice(scope, mpstats, small_pages, fresh):
    mpstats.market.resize(NICHE, 1000)
    mpstats.used = mpstats.available - 30
    with pytest.raises(NeedsOwner, match=r"ещё 9 платных запросов.*29 из") as asked:
        await read(scope, products(), fresh=fresh)
    assert pages(mpstats) == [0]
    scope.grants.add(asked.value.grant)
    table = await read(scope, products(), fresh=fresh)
    assert (table.rows, table.complete, pages(mpstats)) == (1000, True, list(range(0, 1000, 100)))


async def test_a_small_share_is_read_after_one_check_and_no_question(scope, mpstats, small_pages):
    mpstats.market.resize(NICHE, 1000)
    assert (await read(scope, products())).complete
    assert (mpstats.used, len(mpstats.requests)) == (10, 11)


async def test_many_small_reads_of_one_turn_add_up(scope, mpstats):
    mpstats.available = 20
    for subject in SUBJECTS[:4]:
        await read(scope, products(subject))
    with pytest.raises(NeedsOwner):
        await read(scope, products(SUBJECTS[4]))
    assert mpstats.used == 4


@pytest.mark.parametrize("status", [202, 429, 500])
async def test_repeats_do_not_use_up_the_allowance_unasked(scope, mpstats, status):
    mpstats.available = 10
    mpstats.faults += [Fault(status)] * 3
    with pytest.raises(NeedsOwner, match=r"каждый повтор — платный.*8 из 10") as asked:
        await read(scope, products())
    assert mpstats.used == 2
    scope.grants.add(asked.value.grant)
    assert (await read(scope, products())).complete
    assert scope.usage.paid_calls == {"mpstats": mpstats.used} == {"mpstats": 4}


async def test_a_pull_that_cannot_be_finished_leaves_the_remainder_alone(scope, mpstats, small_pages):
    mpstats.market.resize(NICHE, 1000)
    mpstats.available = 5
    table = await read(scope, products())
    assert (table.rows, table.complete, mpstats.used) == (100, False, 1)
    assert "Не хватает запросов MPStats" in table.sources[0].note


async def test_a_spent_allowance_is_refused_without_waiting(scope, mpstats):
    mpstats.available = 0
    with pytest.raises(ServiceError, match="Лимит запросов MPStats исчерпан"):
        await read(scope, products())


async def test_an_unknown_remainder_is_not_taken_for_a_large_one(scope, mpstats, small_pages, monkeypatch):
    monkeypatch.setattr("app.gateway.paid_calls.remainder_in", lambda link, reply: None)
    mpstats.market.resize(NICHE, 100 * (PAID_CALLS_UNCHECKED + 1))
    with pytest.raises(NeedsOwner, match="узнать не удалось"):
        await read(scope, products())


async def test_a_read_that_broke_off_goes_on_from_where_it_stopped(scope, mpstats, small_pages):
    mpstats.market.resize(NICHE, 300)
    mpstats.faults += [None, Fault(400)]
    assert not (await read(scope, products())).complete
    assert (await read(scope, products())).complete
    assert pages(mpstats) == [0, 100, 100, 200]


@pytest.mark.parametrize(("word", "calls"), [("да", 10), ("нет", 1)])
async def test_the_owner_answers_in_the_chat(scope, mpstats, small_pages, word, calls):
    mpstats.market.resize(NICHE, 1000)
    mpstats.available = 30
    asked = await say(scope, "ниша", RunRecipe(name="niche", params={"niche": NICHE.id}))
    assert asked.text.endswith("Читать всё?")
    answered = await say(scope, word)
    assert (mpstats.used, "Главные конкуренты" in answered.text) == (calls, word == "да")


async def test_the_model_s_large_pull_waits_for_the_owner_and_then_reaches_it(scope, mpstats, small_pages, model):
    mpstats.market.resize(NICHE, 1000)
    mpstats.available = 30
    pull = tool_call("mpstats_api", method="POST", path=PRODUCTS, query={"path": NICHE.id}, table="rivals")
    model.then(tool_call("search_tools", queries=["конкуренты"]), pull, "Готово.")
    assert (await say(scope, "Кто мои конкуренты?")).text.endswith("Читать всё?")
    assert mpstats.used == 1
    assert "Готово." in (await say(scope, "да")).text
    assert (find_table(scope, "rivals").rows, mpstats.used) == (1000, 10)


async def test_an_mcp_client_s_small_reads_add_up(scope, mpstats):
    mpstats.used = mpstats.available - 20
    with pytest.raises(NeedsOwner):
        for subject in SUBJECTS[:8]:
            await read(scope_for(scope.person, scope.chat, "mcp"), products(subject), max_rows=1)
    assert len(reports(mpstats)) == 4
