import asyncio
import threading

from app.agent.turn_state import TurnProgress
from app.channels.web.routes.chats import TURNS_A_PAGE
from app.demo.scripted_model import Reply, call
from app.store.database import transaction
from app.store.models import Turn
from app.tables.files.chat_files import save_file
from app.tables.files.spreadsheets import read_sheets
from app.tables.storage.writer import save_rows
from tests.support import say
from tests.web.conftest import events_of, new_prices


def held(gate, reply):
    async def answer(asked):
        await asyncio.to_thread(gate.wait, 30)
        return reply

    return answer


def offer(client, model, *products, chat_id=None):
    chat_id = chat_id or client.new_chat()
    model.then(new_prices(*products), "Готово к отправке.")
    turn = client.ask(chat_id, text="Подними цены")
    return chat_id, turn, events_of(turn, "pack")[-1]


def test_an_answer_streams_as_html_and_is_kept(owner, model):
    model.then("Выручка **выросла**.")
    chat_id = owner.new_chat()
    *live, end = owner.follow(owner.start(chat_id, text="Как дела?"))
    assert "<strong>выросла</strong>" in [event for event in live if event["type"] == "prose"][-1]["tail"]
    assert owner.get(f"/api/chats/{chat_id}").json()["turns"] == [end["turn"]]
    assert [chat["title"] for chat in owner.get("/api/pulse").json()["chats"]] == ["Как дела?"]


def test_reopening_mid_turn_shows_where_it_is(owner, model):
    gate = threading.Event()
    model.then(Reply("Считаю.", calls=[("sql", {"query": "SELECT 1 AS one"})]), held(gate, "Один."))
    chat_id = owner.new_chat()
    turn_id = owner.start(chat_id, text="Сколько?")
    next(event for event in owner.follow(turn_id) if event["type"] == "table")

    assert owner.get(f"/api/chats/{chat_id}").json()["turns"][0]["status"] == "running"
    reopened = owner.follow(turn_id)
    assert "Считаю." in next(event for event in reopened if event["type"] == "prose")["tail"]
    gate.set()
    assert "Один." in events_of(list(reopened)[-1]["turn"], "prose")[-1]["settled"]


def test_a_stopped_turn_can_be_continued(owner, model):
    gate, asked = threading.Event(), threading.Event()
    model.then(lambda request: asked.set() or held(gate, "Поздно.")(request), "Продолжаю.")
    chat_id = owner.new_chat()
    turn_id = owner.start(chat_id, text="Долгий вопрос")
    asked.wait(30)
    owner.post(f"/api/turns/{turn_id}/stop")
    assert list(owner.follow(turn_id))[-1]["turn"]["status"] == "stopped"
    gate.set()
    assert "Продолжаю." in str(owner.ask(chat_id, action={"kind": "go_on", "turn_id": turn_id}))


def test_text_from_a_cut_stream_is_taken_off_the_screen(owner, model):
    model.then(Reply("Обрыв посреди", cut=True), "Целый ответ.")
    events = list(owner.follow(owner.start(owner.new_chat(), text="Вопрос")))
    after = events[[event["type"] for event in events].index("restart") :]
    assert "Целый ответ." in str(after) and "Обрыв" not in str(after)


def test_a_long_chat_opens_at_its_end_and_pages_back_to_its_start(owner):
    chat_id = owner.new_chat()
    for place in range(TURNS_A_PAGE + 5):
        with transaction() as db:
            db.add(Turn(chat_id=chat_id, person_id="local", channel="web", text=str(place), status="done"))
    last = owner.get(f"/api/chats/{chat_id}").json()
    first = owner.get(f"/api/chats/{chat_id}", params={"before": last["turns"][0]["id"]}).json()
    assert (last["has_earlier"], first["has_earlier"]) == (True, False)
    assert [int(turn["text"]) for turn in first["turns"] + last["turns"]] == list(range(TURNS_A_PAGE + 5))


def test_the_button_sends_only_the_ticked_lines_and_only_once(owner, shop, sim, model, products):
    chat_id, _, pack = offer(owner, model, *products[:2])
    assert sim.writes == []
    for _ in range(2):
        owner.ask(chat_id, action={"kind": "approve", "hash": pack["hash"], "drop": [2]})
    assert [[row["nmID"] for row in write.body["data"]] for write in sim.writes] == [[products[0].nm_id]]


def test_a_stale_tab_approves_nothing_by_button_or_by_word(owner, shop, sim, model, products):
    chat_id, turn, stale = offer(owner, model, products[0])
    _, _, fresh = offer(owner, model, products[1], chat_id=chat_id)
    on_screen = {"turn_id": turn["id"], "pack_hash": stale["hash"]}

    assert owner.post(f"/api/chats/{chat_id}/turns", json={"text": "да", "on_screen": on_screen}).status_code == 409
    shown = events_of(owner.ask(chat_id, action={"kind": "approve", "hash": stale["hash"]}), "pack")[-1]
    assert (shown["status"], shown["hash"]) == ("offered", fresh["hash"])
    assert sim.writes == []


def test_a_pack_from_staff_waits_in_the_inbox_for_the_owners_yes(owner, staff, shop, sim, model, products):
    chat_id, _, pack = offer(staff, model, products[0])
    approve = {"kind": "approve", "hash": pack["hash"]}
    staff.ask(chat_id, action=approve)
    assert (pack["question"], sim.writes, staff.get("/api/pulse").json()["inbox"]) == ("", [], [])

    (waiting,) = owner.get("/api/pulse").json()["inbox"]
    assert (waiting["author"], waiting["chat_id"]) == ("Менеджер", chat_id)
    assert owner.get(f"/api/chats/{chat_id}").json()["pack"]["question"]
    owner.ask(chat_id, action=approve)
    assert len(sim.writes) == 1 and owner.get("/api/pulse").json()["inbox"] == []


def test_a_pack_begun_in_the_terminal_is_finished_and_undone_in_the_browser(owner, scope, sim, model, products):
    product, price = products[0], products[0].price
    model.then(new_prices(product), "Готово.")
    asyncio.run(say(scope, "Подними цену"))
    opened = owner.get(f"/api/chats/{scope.chat.id}").json()
    on_screen = {"turn_id": opened["turns"][-1]["id"], "pack_hash": opened["pack"]["hash"]}
    owner.ask(scope.chat.id, text="да", on_screen=on_screen)
    sim.settle()
    assert product.price == price + 10

    journal, elsewhere = owner.get(f"/api/shops/{scope.shop.id}/journal").json(), owner.new_chat()
    undo = events_of(owner.ask(elsewhere, action={"kind": "undo", "pack_id": journal[0]["pack_id"]}), "pack")[-1]
    owner.ask(elsewhere, action={"kind": "approve", "hash": undo["hash"]})
    sim.settle()
    assert product.price == price


def test_a_table_is_sorted_filtered_and_paged_by_the_server(owner, scope):
    table = save_rows(scope, "prices", [{"name": f"товар {n}", "price": n} for n in range(300)])
    window = {"sort": "price", "descending": True, "column": "price", "condition": "<200", "offset": 10, "limit": 2}
    page = owner.get(f"/api/tables/{table.id}/rows", params=window).json()
    assert (page["total"], page["rows"]) == (200, [["товар 189", 189], ["товар 188", 188]])


def test_a_formula_stays_text_in_a_download(owner, scope):
    table = save_rows(scope, "отзывы", [{"text": "=1+1"}])
    workbook = owner.get(f"/api/tables/{table.id}/download?format=xlsx")
    assert list(read_sheets(workbook.content)[0].rows[1].cells) == ["=1+1"]
    assert not owner.get(f"/api/tables/{table.id}/download?format=csv").text.splitlines()[1].strip('"').startswith("=")


def test_a_file_that_holds_markup_is_never_served_as_a_page(owner, scope):
    file = save_file(scope, "a.svg", b"<svg onload='alert(1)'/>", "image/svg+xml")
    headers = owner.get(f"/api/files/{file.id}").headers
    assert headers["content-type"] == "application/octet-stream"
    assert headers["content-disposition"].startswith("attachment")


def test_an_attached_spreadsheet_reaches_the_model_as_a_table(owner, model):
    chat_id = owner.new_chat()
    sheet = "товар;план\nкружка;4217\nчайник;80\n".encode("cp1251")
    owner.post(f"/api/chats/{chat_id}/attachments", params={"name": "план.csv"}, content=sheet).raise_for_status()
    model.then("Вижу.")
    owner.ask(chat_id, text="Что в файле?")
    assert "4217" in model.requests[0].text and "кружка" in model.requests[0].text


def test_a_recipe_runs_from_its_button_with_no_model_and_its_pack_pages(owner, shop, sim):
    (recipe,) = [each for each in owner.get("/api/recipes").json() if each["name"] == "price_change"]
    chat_id = owner.new_chat()
    turn = owner.ask(chat_id, action={"kind": "run_recipe", "name": "price_change", "params": {"percent": "5"}})
    pack = events_of(turn, "pack")[-1]
    assert (turn["text"], pack["status"], sim.writes) == (recipe["title"], "offered", [])

    last = owner.get(f"/api/chats/{chat_id}/pack", params={"hash": pack["hash"], "offset": pack["lines"] - 1}).json()
    assert [change["line"] for change in last["items"][0]["changes"]] == [pack["lines"]]
    assert owner.get(f"/api/chats/{chat_id}/pack", params={"hash": "stale"}).status_code == 409
    assert len(read_sheets(owner.get(f"/api/chats/{chat_id}/pack/download").content)[0].rows) == pack["lines"] + 1


def test_a_paused_turn_goes_on_after_a_typed_yes_but_not_after_a_bare_press(owner, model, set_env):
    set_env(budget_tokens=1)
    model.then(call("sql", query="SELECT 1"), "Готово.")
    chat_id = owner.new_chat()
    paused = owner.ask(chat_id, text="Посчитай")
    grant = TurnProgress.of(paused["id"]).waits_for
    again = owner.ask(chat_id, action={"kind": "go_on", "turn_id": paused["id"], "grant": grant})
    assert (paused["status"], again["status"], len(model.requests)) == ("paused", "paused", 1)
    assert "Готово." in str(owner.ask(chat_id, text="Да", on_screen={"turn_id": again["id"]}))
