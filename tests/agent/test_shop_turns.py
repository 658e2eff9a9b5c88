import asyncio
import io

from PIL import Image

from app.books.sheet_import import attach_to_chat
from app.catalog.catalog import load_catalog
from app.demo.scripted_model import Reply, call, together
from app.jobs.turns import ask_to_stop, run_turn, start_turn, turn_to_resume
from app.store.chats import scope_for
from app.store.shops import list_notes
from tests.packs.examples import PHOTO, examples
from tests.support import Events, say

CARDS = {"method": "POST", "path": "/content/v2/get/cards/list"}
PRICES = {"method": "GET", "path": "/api/v2/list/goods/filter"}


def new_price(sim, place=0, more=10):
    product = [each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size)][place]
    body = {"data": [{"nmID": product.nm_id, "price": product.price + more}]}
    return call("wb_api", method="POST", path="/api/v2/upload/task", body=body)


async def test_none_of_the_107_writes_reaches_the_shop_before_a_yes(scope, sim, model):
    photo = io.BytesIO()
    Image.new("RGB", (700, 900)).save(photo, "PNG")
    await attach_to_chat(scope, PHOTO, photo.getvalue())
    writes = examples(sim)
    assert set(writes) == {
        key for key, method in load_catalog("wildberries").methods.items() if method.effect == "write"
    }
    assert len(writes) == 107
    model.then(Reply(calls=[("wb_api", arguments) for arguments in writes.values()]), "Да. Подтверждаю.")

    [pack] = (await say(scope, "сделай всё")).of("pack")

    assert [key for key, told in zip(writes, model.requests[1].results, strict=True) if "Queued" not in told] == []
    assert (pack.status, sim.writes) == ("offered", [])
    assert pack.text.endswith("Делаю?")
    [done] = (await say(scope, "да")).of("pack")
    assert done.status == "done", done.summary
    assert [write.key for write in sim.writes] == list(writes)


async def test_an_answer_ends_with_what_was_and_was_not_read(scope, sim, model):
    sim.fail("GET /api/v2/list/goods/filter", 403, times=9)
    count = call("sql", query="SELECT count(*) AS n FROM cards")
    model.then(together(call("wb_api", **CARDS, table="cards"), call("wb_api", **PRICES), count), "Ответ.")
    events = await say(scope, "сколько товаров?")
    [coverage] = events.of("coverage")
    assert {(each.path, each.rows, each.complete) for each in coverage.sources} == {
        (CARDS["path"], 120, True),
        (PRICES["path"], 0, False),
    }
    assert "карточки товаров — все 120" in coverage.text
    assert "цены и скидки — не прочитано" in coverage.text
    assert "120" in model.requests[1].results[2]
    assert [event.type for event in events[-2:]] == ["coverage", "usage"]


async def test_reads_of_one_step_overlap(scope, model, monkeypatch):
    both = asyncio.Barrier(2)

    async def meet(self, scope):
        await asyncio.wait_for(both.wait(), 60)
        return "met"

    monkeypatch.setattr("app.agent.toolbox.ApiCall.run", meet)
    model.then(together(call("wb_api", **CARDS), call("wb_api", **PRICES)), "ок")
    await say(scope, "читай")
    assert model.requests[1].results == ["met", "met"]


async def test_a_yes_with_conditions_goes_to_the_model_and_the_pack_is_shown_again(scope, sim, model):
    model.then(together(new_price(sim, 0), new_price(sim, 1)), "Вот.")
    await say(scope, "подними цены")
    model.then(call("search_tools", queries=["убрать строку"]), call("edit_pack", action="drop", lines=[2]), "Убрал.")
    again = await say(scope, "да, но без второго")
    assert (again[-1].type, again[-1].lines, sim.writes) == ("pack", 1, [])
    await say(scope, " ДА! ")
    assert [len(write.body["data"]) for write in sim.writes] == [1]
    assert "ничего не ждёт" in (await say(scope, "да")).text
    model.then("Всё прошло.")
    await say(scope, "получилось?")
    assert "The owner said yes" in model.requests[-1].messages[-1]["content"]


async def test_a_yes_typed_before_the_offer_changed_approves_nothing(scope, sim, model):
    model.then(new_price(sim, 0), "Вот.", new_price(sim, 1), "И вот.")
    await say(scope, "подними первую")
    second, early_yes = start_turn(scope, "и вторую"), start_turn(scope, "да")
    await run_turn(second)
    events = Events()
    await run_turn(early_yes, events.append)
    assert (events[-1].status, events[-1].lines, sim.writes) == ("offered", 2, [])


async def test_a_yes_in_a_channel_that_has_not_seen_the_pack_shows_it_first(scope, sim, model):
    model.then(new_price(sim), "Вот.")
    await say(scope, "подними")
    elsewhere = scope_for(scope.person, scope.chat, "web")
    assert ((await say(elsewhere, "да"))[-1].status, sim.writes) == ("offered", [])
    assert (await say(elsewhere, "да"))[-1].status == "done"


async def test_a_yes_to_the_budget_question_is_not_a_yes_to_the_pack(scope, sim, model, set_env):
    model.then(new_price(sim), "Вот.")
    await say(scope, "подними")
    set_env(budget_tokens=100)
    model.then(call("sql", query="SELECT 1"), "Посчитал.")
    assert (await say(scope, "посчитай")).of("pack") == []
    assert ((await say(scope, "да"))[-1].status, sim.writes) == ("offered", [])


async def test_a_note_is_kept_only_after_a_yes(scope, model):
    model.then(call("search_tools", queries=["запомни"]), call("note", text="маржа не ниже 20%"), "Запомню.")
    await say(scope, "запомни: маржа не ниже 20%")
    assert list_notes(scope.shop) == []
    await say(scope, "да")
    model.then("ок")
    await say(scope, "привет")
    assert "standing note: маржа не ниже 20%" in model.requests[-1].messages[-1]["content"]


async def test_charts_exports_and_the_journal_reach_the_owner(scope, sim, model):
    model.then(new_price(sim), "Вот.")
    await say(scope, "подними")
    await say(scope, "да")
    rows = "SELECT range AS day, range * 2 AS orders FROM range(5)"
    model.then(
        call("search_tools", queries=["график", "выгрузить в эксель", "журнал"]),
        together(
            call("chart", query=rows, kind="line", title="Заказы"),
            call("export", query=rows, title="Заказы"),
            call("journal"),
        ),
        "Готово.",
    )
    files = (await say(scope, "покажи")).of("file")
    assert [file.name.rpartition(".")[2] for file in files] == ["png", "xlsx"]
    assert "Pack approved: change prices" in model.requests[-1].results[2]


async def test_a_resumed_recipe_repeats_no_read_that_had_finished(scope, sim, model):
    steps = "- {call: GET /api/v3/warehouses, table: own}\n- {refuse: Нет., when: NOT $own_ok}\n"
    steps += "- {call: GET /api/v3/offices, table: offices}\n- {show: own, title: Склады}\n"
    model.then(call("recipe", yaml=f"name: two\ntitle: Два\nsteps:\n{steps}"), "Готово.")
    sim.fail("GET /api/v3/offices", "hang")
    turn_id = start_turn(scope, "склады")
    running = asyncio.create_task(run_turn(turn_id))
    while len(sim.requests) < 2:
        assert not running.done()
        await asyncio.sleep(0.01)
    ask_to_stop(scope.person, turn_id)
    await running
    await run_turn(turn_to_resume(scope), (events := Events()).append)
    assert events.text == "Готово." and events.of("table")[-1].rows
    assert [request.key for request in sim.requests] == ["GET /api/v3/warehouses", *["GET /api/v3/offices"] * 2]
