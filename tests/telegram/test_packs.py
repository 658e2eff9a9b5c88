import math
import threading

import pytest

from app.agent.turn_state import RunRecipe
from app.jobs.turns import run_turn, start_turn
from app.store.accounts import add_staff, local_owner
from app.store.chats import change_turn, open_chat, scope_for
from app.tables.files.spreadsheets import read_sheets
from tests.support import say
from tests.telegram.conftest import PACK, count, held, offer, quiet
from tests.web.conftest import new_prices

pytestmark = pytest.mark.usefixtures("shop")


def repriced(sim):
    return [row["nmID"] for write in sim.writes for row in write.body["data"]]


def scheduled():
    return scope_for(local_owner(), open_chat(local_owner(), "Утро"), "schedule")


async def test_a_double_tap_and_a_redelivery_run_once_and_it_can_be_undone(api, owner, model, sim, products):
    price = products[0].price
    pack = await offer(api, owner, model, products[0])
    assert pack is owner.messages[-1] and pack.text.endswith(PACK) and "→" in pack.text and not sim.writes
    yes = pack.buttons["Да"]
    tap = owner.tap(pack, "Да")
    owner.tap(pack, "Да", data=yes)
    result = await owner.sees(button="Откатить")
    api.redeliver(tap)
    await quiet(api, owner)
    assert repriced(sim) == [products[0].nm_id] and not pack.buttons
    assert [message for message in owner.messages if message.buttons] == [result]

    owner.tap(result, "Откатить")
    await owner.sees(PACK, after=result)
    owner.send("да")
    await owner.sees(button="Откатить", after=result)
    assert len(sim.writes) == 2 and products[0].price == price and not api.refused


async def test_a_no_sends_nothing_and_neither_does_the_button_of_an_earlier_offer(api, owner, model, sim, products):
    first = await offer(api, owner, model, products[0])
    yes = first.buttons["Да"]
    second = await offer(api, owner, model, products[1])
    await owner.until(lambda: "заменено новым" in first.text and not first.buttons)
    owner.tap(first, "Да", data=yes)
    third = await owner.sees("Ничего не отправлено", button="Нет", after=second)
    owner.tap(third, "Нет")
    await quiet(api, owner)
    assert not sim.writes and not owner.messages[-1].buttons


async def test_a_large_pack_is_one_message_whose_lines_and_groups_can_be_dropped(api, owner, model, sim, products):
    pack = await offer(api, owner, model, *products[:20])
    assert "• Изменить цены и скидки: 20" in pack.text and "\n1. " not in pack.text
    old_yes = pack.buttons["Да"]
    owner.tap(pack, "Строки и причины")
    lines = await owner.sees("в ответ на «Подними цены»", after=pack)
    for label in ("20 · Изменить цены и скидки", "Убрать все (20)", "Дальше →", "↩ 7", "↩ 8", "✕ 7"):
        owner.tap(lines, label)
        await quiet(api, owner)
    assert "1 из 20" in lines.text and {"↩ 7", "✕ 8"} <= lines.buttons.keys()
    owner.tap(lines, "Готово: к пакету")
    again = await owner.sees("1 из 20", button="Да", after=lines)
    owner.tap(pack, "Да", data=old_yes)
    again = await owner.sees("Ничего не отправлено: вот", button="Да", after=again)
    assert not sim.writes
    owner.tap(again, "Да")
    await owner.sees(button="Откатить")
    assert repriced(sim) == [products[7].nm_id] and not api.refused


async def test_a_button_works_only_for_the_person_it_was_sent_to(api, owner, join, model, sim, products):
    staff = await join(add_staff(local_owner(), "Менеджер"))
    pack = await offer(api, owner, model, products[0])
    staff.tap(pack, "Да")
    await staff.until(lambda: any(staff.toasts.values()))
    assert not sim.writes and "Да" in pack.buttons


async def test_a_forwarded_yes_a_caption_and_a_reply_to_something_else_approve_nothing(
    api, owner, model, sim, products
):
    await offer(api, owner, model, products[0])
    model.then("Это не ваше «да».", "Вижу файл.")
    for send in (
        lambda: owner.forward("да"),
        lambda: owner.send_document("note.txt", b"hello", caption="да"),
        lambda: owner.send("да", reply_to_message=owner.envelope(owner.messages[0].id)),
    ):
        before = owner.messages[-1]
        send()
        await owner.sees(PACK, after=before)
        await quiet(api, owner)
    assert not sim.writes


async def test_a_pack_that_did_not_arrive_cannot_be_approved_by_a_typed_yes(api, owner, model, sim, products):
    api.fail("sendMessage", times=math.inf, containing=PACK)
    model.then(new_prices(products[0]), "Пакет готов.")
    owner.send("Подними цены")
    await owner.until(lambda: api.refused)
    owner.send("да")
    await owner.sees("Ничего не сделано")
    api.faults.clear()
    await quiet(api, owner)
    assert not sim.writes and owner.messages[-1].text.endswith(PACK)


async def test_a_yes_typed_before_the_pack_appeared_does_not_approve_it(api, owner, model, sim, products):
    early_id = next(owner.message_ids)
    pack = await offer(api, owner, model, products[0])
    owner.send("да", message_id=early_id)
    await owner.sees(PACK, after=pack)
    assert not sim.writes


async def test_a_yes_after_a_notification_approves_neither_pack_until_repeated(api, owner, join, model, sim, products):
    staff = await join(add_staff(local_owner(), "Менеджер"))
    await offer(api, owner, model, products[0])
    theirs = await offer(api, staff, model, products[1], button="Отозвать")
    notice = await owner.sees("ждёт вашего решения: Менеджер", button="Да")
    assert "Да" not in theirs.buttons
    staff.send("да")
    owner.send("да")
    await owner.sees("Ответьте ещё раз", after=notice)
    await quiet(api, owner)
    assert not sim.writes and count(owner, "ждёт вашего решения") == 1

    owner.send("да")
    await owner.sees(button="Откатить")
    assert repriced(sim) == [products[1].nm_id]


async def test_a_yes_does_not_reach_a_pack_that_a_slow_turn_has_just_put_on_top(api, owner, model, sim, products):
    gate = threading.Event()
    model.then(new_prices(products[0]), held(gate, "Первый пакет."))
    owner.send("Долгий вопрос")
    await owner.until(lambda: len(model.requests) == 2)
    model.then(new_prices(products[1]), "Второй пакет.")
    owner.send("/new Подними цену")
    meant = await owner.sees(PACK)
    gate.set()
    await owner.sees(PACK, after=meant)
    await quiet(api, owner)
    owner.send("да")
    await owner.sees("Ответьте ещё раз")
    assert not sim.writes


async def test_a_yes_after_a_scheduled_message_shows_the_pack_again(api, owner, model, sim, products):
    await offer(api, owner, model, products[0])
    model.then("Сводка за вчера.")
    await say(scheduled(), "Утренняя сводка")
    digest = await owner.sees("Сводка за вчера.", button="Обсудить")
    owner.send("да")
    await owner.sees(PACK, after=digest)
    assert not sim.writes


async def test_what_a_schedule_made_arrives_once_across_restarts(api, serve, owner, sim, products):
    await serve.stop()
    nothing_new = start_turn(scheduled(), "Проверка")
    await run_turn(nothing_new)
    change_turn(nothing_new, status="done", transcript=[])
    params = {"percent": "5", "articles": str(products[0].nm_id)}
    await say(scheduled(), "Переоценка", RunRecipe(name="price_change", params=params))
    for _ in range(2):
        await serve.start()
        await quiet(api, owner)
        await serve.stop()
    assert count(owner, PACK) == count(owner, "⏰") == 1 and "по расписанию" in owner.messages[-1].text

    await serve.start()
    owner.send("/inbox")
    waiting = await owner.sees("решения: 1")
    owner.tap(waiting, *waiting.buttons)
    owner.tap(await owner.sees(PACK, after=waiting), "Да")
    await owner.sees(button="Откатить")
    assert repriced(sim) == [products[0].nm_id]


async def test_a_large_pack_also_comes_as_a_spreadsheet(api, owner, model, products):
    pack = await offer(api, owner, model, *products)
    sheet = next(message for message in owner.messages if message.kind == "document")
    assert sheet.id < pack.id and len(read_sheets(sheet.data)[0].rows) == len(products) + 1


async def test_a_pack_begun_on_the_web_is_finished_here(api, owner, model, sim, products):
    model.then(new_prices(products[0]), "Пакет готов.")
    await say(scope_for(local_owner(), open_chat(local_owner(), "web-1"), "web"), "Цены из браузера")
    owner.send("/chats браузер")
    chats = await owner.sees("Какой чат")
    owner.tap(chats, *chats.buttons)
    await owner.sees(PACK)
    owner.send("Да, делай")
    await owner.sees(button="Откатить")
    assert repriced(sim) == [products[0].nm_id]


async def test_a_form_is_left_by_its_button_a_word_or_a_command(api, owner, shop):
    for words in (None, "Не надо", "/cancel", "/stop"):
        before = owner.messages[-1]
        owner.send("/recipes цены на процент")
        owner.tap(await owner.sees("Что запустить", after=before), "Изменить цены на процент")
        form = await owner.sees(button="Отмена", after=before)
        await quiet(api, owner)
        if words:
            owner.send(words)
        else:
            owner.tap(form, "Отмена")
        await owner.sees("рецепт не запущен", after=form)
        await quiet(api, owner)
        assert not form.buttons


async def test_a_recipe_asks_for_its_parameters(api, owner, products):
    owner.send("/recipes цены на процент")
    owner.tap(await owner.sees("Что запустить"), "Изменить цены на процент")
    await owner.sees("На сколько процентов")
    owner.send("много")
    await owner.sees("не подходит")
    owner.send("5%")
    await owner.sees("Артикулы", button="Пропустить")
    owner.send(str(products[0].nm_id))
    owner.tap(await owner.sees("Только этот предмет", button="Пропустить"), "Пропустить")
    assert str(products[0].nm_id) in (await owner.sees(PACK)).text


async def test_a_recipes_form_offers_its_choices_in_words(api, owner):
    owner.send("/recipes передать поставки")
    owner.tap(await owner.sees("Что запустить"), "Передать поставки FBS в доставку")
    for question in ("Номера поставок", "Дата отгрузки", "Пункт отгрузки", "Город пункта"):
        owner.tap(await owner.sees(question, button="Пропустить"), "Пропустить")
    owner.tap(await owner.sees("Кто везёт", button="Транспортная компания"), "Отмена")
    await owner.sees("рецепт не запущен")


@pytest.mark.parametrize(("answer", "told"), [("Да", "Готово"), ("Нет", "Пакет отменён")])
async def test_staff_are_told_the_owner_s_answer_once(api, owner, join, model, products, answer, told):
    staff = await join(add_staff(local_owner(), "Менеджер"))
    await offer(api, staff, model, products[0], button="Отозвать")
    owner.tap(await owner.sees(button="Да"), answer)
    assert told in (await staff.sees("Владелец ответил")).text
    await quiet(api, staff)
    assert count(staff, "Владелец ответил") == 1
