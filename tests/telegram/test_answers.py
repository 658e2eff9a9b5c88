import asyncio
import threading
from datetime import timedelta

import pytest

from app.channels.telegram import answers, bot_api
from app.core import limits
from app.core.clock import now
from app.core.events import ActivityEvent, FiguresEvent, TextEvent
from app.demo.scripted_model import Reply, call
from app.jobs.turns import start_turn
from app.store.accounts import local_owner
from app.store.chats import change_chat, change_turn, list_chats, open_chat, scope_for
from app.store.shops import save_shop
from app.store.telegram import find_link, find_messages
from app.tables.files.chat_files import draw_chart, find_file, save_file
from app.tables.files.spreadsheets import read_sheets
from app.tables.render.owner_view import show
from app.tables.storage.writer import save_rows
from tests.schedules.conftest import fire, schedule
from tests.telegram.conftest import count, held, quiet


def scheduled_turn(make):
    """A finished scheduled turn whose events are those that `make` emits."""
    events, scope = [], scope_for(local_owner(), open_chat(local_owner(), "Утро"), "schedule")
    scope.emit = events.append
    make(scope)
    transcript = [event.model_dump(mode="json") for event in events]
    change_turn(start_turn(scope, "Сводка"), status="done", transcript=transcript, finished=now())


async def test_a_long_answer_streams_by_edits_within_the_limits(api, owner, model):
    api.interval_s = bot_api.CHAT_INTERVAL_S
    words = [f"{first}{second}{'😀' * 30}" for first in "абвгдежзиклмноп" for second in "абвгдежзик"]

    def stream():
        yield {"content": "**Итог:**"}
        for place, word in enumerate(words):
            yield {"content": f" {word}"}
            if place in (15, 30, 100):
                asyncio.run_coroutine_threadsafe(owner.sees(words[place - 10]), loop).result()

    loop = asyncio.get_running_loop()
    model.then(Reply(deltas=stream()))
    owner.send("Расскажи подробно")
    await quiet(api, owner)
    answer = owner.messages[1:]
    assert len(answer) >= 3 and any(each.endswith("…") for each in answer[0].earlier[1:])
    assert " ".join(words) in "".join(message.text for message in answer)
    assert answer[0].entities[0]["type"] == "bold" and "токен" in answer[-1].text
    assert not api.refused and not any(message.buttons or message.shows_previews for message in answer)


async def test_activity_and_coverage_are_shown(api, owner, model, shop):
    gate = threading.Event()
    model.then(call("wb_api", method="GET", path="/api/v2/list/goods/filter"), held(gate, "Цены в порядке."))
    owner.send("Что с ценами?")
    message = await owner.sees("· ", button="Остановить")
    gate.set()
    await quiet(api, owner)
    assert message.text.startswith("Цены в порядке.") and "Прочитано" in message.text and "70" in message.text


async def test_a_turn_can_be_stopped_and_continued(api, owner, model):
    model.then(held(threading.Event(), "Поздно."), "Продолжаю.")
    owner.send("Долгий вопрос")
    await owner.until(lambda: model.requests)
    owner.tap(await owner.sees(button="Остановить"), "Остановить")
    owner.tap(await owner.sees("Остановлено", button="Продолжить"), "Продолжить")
    assert await owner.sees("Продолжаю.")


async def test_a_paused_turn_goes_on_after_a_yes(api, owner, model, set_env):
    set_env(budget_tokens=100)
    model.then(call("sql", query="SELECT 1"), "Один.")
    owner.send("Посчитай")
    await owner.sees("Продолжать?")
    owner.send("да")
    assert await owner.sees("Один.")


async def test_a_restart_mid_answer_goes_on_in_the_same_message(api, serve, owner, model):
    gate = threading.Event()
    model.then(held(gate, "Дождались."))
    question = owner.send("Вопрос")
    message = await owner.sees("Думаю")
    await owner.until(lambda: find_messages(find_link(user_id=owner.id).id, api.id, message_id=message.id))
    await serve.stop()
    gate.set()
    api.redeliver(question)
    await serve.start()
    await quiet(api, owner)
    assert owner.messages[1:] == [message] and "Дождались." in message.text and len(model.requests) == 1


async def test_a_slow_answer_comes_as_a_new_message_so_that_the_phone_rings(api, owner, model, monkeypatch):
    monkeypatch.setattr(answers, "RING_AFTER", timedelta(0))
    gate = threading.Event()
    model.then(held(gate, "Готово."))
    owner.send("Вопрос")
    status = await owner.sees("Думаю")
    gate.set()
    assert [await owner.sees("Готово.", after=status)] == owner.messages[1:]


@pytest.mark.filterwarnings("ignore:.*retry_after")
async def test_flood_control_outages_and_a_deleted_message_lose_nothing(api, owner, model):
    gate = threading.Event()
    api.fail("getUpdates")
    model.then(held(gate, "Ответ."))
    owner.send("Вопрос")
    owner.messages.remove(await owner.sees("Думаю"))
    api.fail("sendMessage", 429, wait_s=0.05)
    api.fail("sendMessage", 502, times=2)
    gate.set()
    await quiet(api, owner)
    assert count(owner, "Ответ.") == 1


async def test_someone_who_blocked_the_bot_is_not_tried_for_ever(api, owner):
    owner.has_blocked = True
    scheduled_turn(lambda scope: save_file(scope, "a.txt", b"a", "text/plain"))
    await quiet(api, owner)
    assert [refusal.code for refusal in api.refused] == [403]


async def test_a_schedules_alerts_arrive_once(api, owner, scope):
    added = schedule(scope, recipe="alerts", params={"stock_days": 1000})
    for _ in range(2):
        await fire(scope, added)
        await quiet(api, owner)
    assert (count(owner, "⏰ Тревоги"), count(owner, "Заканчивается товар")) == (1, 1)


async def test_an_untraced_figure_is_marked_in_a_scheduled_answer(api, owner):
    said = [TextEvent(text="Выручка 17 345 ₽."), FiguresEvent(untraced=["17 345 ₽"])]
    scheduled_turn(lambda scope: list(map(scope.emit, said)))
    await quiet(api, owner)
    assert "Выручка 17 345 ₽.\n\n⚠ Не подтверждено данными: 17 345 ₽." in owner.messages[-1].text


async def test_a_scheduled_run_with_nothing_to_say_is_not_delivered(api, owner):
    scheduled_turn(lambda scope: None)
    scheduled_turn(lambda scope: scope.emit(ActivityEvent(text="читаю")))
    await quiet(api, owner)
    assert len(owner.messages) == 1


async def test_small_tables_are_inline_and_the_rest_are_uploads(api, owner, monkeypatch):
    monkeypatch.setattr(limits, "TELEGRAM_UPLOAD_BYTES", 200_000)

    def make(scope):
        small = save_rows(scope, "small", [{"день": "пн", "сумма": 1200.5}, {"день": "вт", "сумма": 7}])
        show(scope, small, "Продажи")
        show(scope, save_rows(scope, "wide", [{"товар": "Очень длинное название " * 3, "шт": 2}]), "Товары")
        show(scope, save_rows(scope, "big", [{"n": n, "text": "=1+1"} for n in range(300)]), "Всё")
        draw_chart(scope, small, "bar", title="График")
        save_file(scope, "стикеры.pdf", b"%PDF", "application/pdf")
        save_file(scope, "huge.bin", bytes(200_001), "application/octet-stream")

    scheduled_turn(make)
    await quiet(api, owner)
    small, wide, big, chart, stickers, huge = owner.messages[2:]
    assert small.text.splitlines() == ["Продажи", "день    сумма", "пн    1\xa0200,5", "вт        7,0"]
    assert "шт: 2" in wide.text
    assert big.file_name == "Всё.xlsx" and len(read_sheets(big.data)[0].rows) == 301
    assert chart.kind == "photo" and chart.data.startswith(b"\x89PNG")
    assert (stickers.file_name, stickers.data) == ("стикеры.pdf", b"%PDF") and "веб-чате" in huge.text


async def test_files_and_an_album_reach_the_model(api, owner, model):
    owner.send_document("план.csv", "товар;план\nкружка;5\n".encode())
    await owner.sees("Принял")
    model.then("Вижу.")
    owner.send_photo(b"first", media_group_id="1", caption="Поставь на карточку")
    second = owner.send_photo(b"second", media_group_id="1")["message"]["message_id"]
    await owner.sees("Вижу.")
    assert "кружка" in model.requests[0].text and model.requests[0].text.count("Attached file photo_") == 2
    scope = scope_for(local_owner(), list_chats(local_owner())[0], "web")
    assert find_file(scope, f"photo_{second}.jpg").read() == b"second"


async def test_what_cannot_be_taken_is_explained(api, owner):
    owner.send_document("big.xlsx", bytes(limits.TELEGRAM_DOWNLOAD_BYTES + 1))
    assert await owner.sees("больше 20 МБ")
    owner.send(None, voice={"file_id": "v", "file_unique_id": "v", "duration": 1})
    assert await owner.sees("понимаю текст")
    owner.send("Вопрос без модели")
    assert "одел" in (await owner.sees("⚠", after=owner.messages[-1])).text


async def test_a_question_waits_for_the_shop_to_be_chosen_and_a_role_can_be_picked(api, owner, model):
    save_shop(local_owner().account_id, "Первый")
    second = save_shop(local_owner().account_id, "Второй")
    model.then("Ответ.")
    owner.send("Как дела?")
    owner.tap(await owner.sees("О каком магазине"), "Второй")
    await owner.sees("Ответ.")
    owner.send("/role")
    roles = await owner.sees("роли")
    owner.tap(roles, next(label for label in roles.buttons if "инанс" in label))
    await owner.sees("Хорошо.")
    owner.send("/new")
    await owner.sees("Новый чат.")
    chats = [(chat.shop_id, chat.role, chat.title) for chat in list_chats(local_owner())]
    assert chats == [(second.id, "manager", ""), (second.id, "finance", "Как дела?")]


async def test_chats_are_searched_paged_and_labelled_with_their_shop(api, owner, shop):
    tea = save_shop(shop.account_id, "Чайная")
    for n in range(21):
        change_chat(open_chat(local_owner(), str(n), tea.id), title=f"Тёплый чай {n}")
    owner.send("/chats ТЕПЛЫЙ")
    first = await owner.sees(button="Более ранние →")
    owner.tap(first, "Более ранние →")
    [label] = (await owner.sees("Какой чат", after=first)).buttons
    assert label.endswith(" · Чайная · Тёплый чай 0")
