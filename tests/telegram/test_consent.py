"""What a reply answers, and what becomes of a question that no longer stands."""

import pytest
from sqlalchemy import update

from app.agent.turn_state import Approve, Reject
from app.core.clock import now
from app.demo.scripted_model import call
from app.packs.consent.offers import inbox, latest_view, tick_on_screen
from app.store.accounts import add_staff, local_owner
from app.store.chats import get_chat, list_chats, open_chat, scope_for
from app.store.database import transaction
from app.store.models import Pack
from app.store.shops import save_connection, save_shop
from tests.packs.steps import PRICES, REPLY
from tests.support import say
from tests.telegram.conftest import PACK, count, offer, quiet
from tests.telegram.test_packs import repriced

pytestmark = pytest.mark.usefixtures("shop")
NOTHING_SENT = "Пока ничего не отправлено"


@pytest.fixture
async def staff(join):
    return await join(add_staff(local_owner(), "Менеджер"))


def on_the_web(chat_id=None):
    chat = get_chat(local_owner(), chat_id) if chat_id else list_chats(local_owner())[0]
    return scope_for(local_owner(), chat, "web")


async def test_a_yes_in_a_quote_or_to_another_chats_message_approves_nothing(api, owner, model, sim, products):
    await offer(api, owner, model, products[0])
    model.then("Это цитата.", "И это цитата.")
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Поставщик"}
    for fields in (
        {"external_reply": {"origin": origin}},
        {"entities": [{"type": "blockquote", "offset": 0, "length": 2}]},
        {"entities": [{"type": "expandable_blockquote", "offset": 0, "length": 2}]},
    ):
        before = owner.messages[-1]
        owner.send("да", **fields)
        await owner.sees(PACK, after=before)
        await quiet(api, owner)
    assert not sim.writes and len(model.requests) == 4
    assert [message for message in owner.messages if message.buttons] == [owner.messages[-1]]


async def test_a_yes_to_the_models_question_is_no_yes_to_the_pack(api, owner, model, sim, products):
    pack = await offer(api, owner, model, products[0])
    model.then("Есть три отзыва. Показать их?")
    owner.send("подожди, пока не надо. Есть отзывы?")
    await owner.sees(PACK, after=pack)
    await quiet(api, owner)
    owner.send("да")
    await owner.sees("только о пакете")
    await quiet(api, owner)
    assert not sim.writes
    owner.send("да")
    await owner.sees(button="Откатить")


async def test_a_reply_to_a_staff_pack_edits_that_pack(api, owner, staff, model, sim, products):
    await offer(api, owner, model, *products[:2])
    theirs = await offer(api, staff, model, *products[2:4], button="Отозвать")
    notice = await owner.sees("Менеджер", button="Да")
    owner.send("а что с остатками?", reply_to_message=owner.envelope(notice.id))
    await owner.sees("Это чат сотрудника")
    owner.send("убери вторую строку", reply_to_message=owner.envelope(notice.id))
    await staff.until(lambda: "не отправится: строка 2" in theirs.text)
    await quiet(api, owner)
    owner.tap(await owner.sees("не отправится: строка 2", button="Да"), "Да")
    await owner.sees(button="Откатить")
    assert repriced(sim) == [products[2].nm_id] and latest_view(on_the_web()).lines == 2


async def test_a_question_on_a_digest_goes_to_that_digests_shop(api, owner, shop, sim, model):
    model.then("Здравствуйте.", "Сводка чайной.", "Из-за остатков.")
    owner.send("привет")
    await owner.until(lambda: model.requests)
    await quiet(api, owner)
    tea = save_shop(shop.account_id, "Чайная")
    save_connection(tea, "wildberries", sim.token(), sim.url, sim.speed)
    await say(scope_for(local_owner(), open_chat(local_owner(), "Утро", tea.id), "schedule"), "Сводка")
    digest = await owner.sees("Сводка чайной.")
    owner.send("почему?", reply_to_message=owner.envelope(digest.id), quote={"text": "чайной", "position": 7})
    await owner.sees("Из-за остатков.")
    asked = model.requests[-1].messages[-1]["content"]
    assert "Shop: Чайная" in asked and asked.endswith("«чайной»\nпочему?")


async def test_the_owner_stops_a_staff_pack_that_they_approved(api, owner, staff, model, sim, products):
    review = next(iter(sim.world.reviews.values()))
    review.answer = None
    verb, path = REPLY.split()
    model.then(call("wb_api", method=verb, path=path, body={"id": review.id, "text": "Спасибо!"}))
    await offer(api, staff, model, products[0], button="Отозвать")
    sim.fail(REPLY, "hang")
    notice = await owner.sees("Менеджер", button="Да")
    owner.tap(notice, "Да")
    await owner.until(lambda: any(request.key == REPLY for request in sim.requests))
    await owner.until(lambda: not count(owner, NOTHING_SENT) and not count(staff, NOTHING_SENT))
    owner.send("/stop")
    await owner.sees("Пакет остановлен")
    assert "Пакет остановлен" in (await staff.sees("Владелец ответил")).text
    assert PRICES not in [request.key for request in sim.requests]


async def test_a_withdrawn_pack_loses_its_buttons_and_staff_hear_of_no_answer(api, owner, staff, model, sim, products):
    theirs = await offer(api, staff, model, products[0], button="Отозвать")
    notice = await owner.sees("Менеджер", button="Да")
    [waiting] = inbox(local_owner())
    staff.tap(theirs, "Отозвать")
    await owner.until(lambda: "снято" in notice.text and not notice.buttons)
    await say(on_the_web(waiting.chat_id), "Да", Approve(hash=waiting.hash))
    await say(on_the_web(waiting.chat_id), "Нет", Reject(hash=waiting.hash))
    await quiet(api, staff)
    assert not sim.writes and not count(staff, "Владелец ответил")


async def test_a_pack_edited_and_approved_on_the_web_is_kept_true_here(api, owner, model, sim, products):
    pack = await offer(api, owner, model, *products[:2])
    web = on_the_web()
    cut = tick_on_screen(web, [1], latest_view(web).hash, ticked=False)
    await owner.until(lambda: "не отправится: строка 1" in pack.text and pack.buttons)
    await say(web, "Да", Approve(hash=cut.hash))
    await owner.until(lambda: "подтверждён" in pack.text and not pack.buttons)
    assert repriced(sim) == [products[1].nm_id] and not count(owner, NOTHING_SENT) and not api.refused


async def test_an_expired_offer_trades_its_yes_for_a_fresh_offer(api, owner, model, sim, products):
    pack = await offer(api, owner, model, products[0])
    with transaction() as db:
        db.execute(update(Pack).values(expires=now()))
    await owner.until(lambda: [*pack.buttons] == ["Предложить заново"])
    owner.tap(pack, "Предложить заново")
    await owner.sees(PACK, after=pack)
    assert not sim.writes


async def test_both_are_told_once_that_a_staff_pack_has_expired(api, owner, staff, model, sim, products):
    theirs = await offer(api, staff, model, products[0], button="Отозвать")
    with transaction() as db:
        db.execute(update(Pack).values(expires=now()))
    await staff.sees("Ваш пакет «Подними цены» остался без ответа")
    await staff.until(lambda: "Ждёт решения" not in theirs.text)
    await owner.sees("срок истёк")
    owner.send("/inbox")
    listed = await owner.sees("Истёк срок: 1")
    owner.tap(listed, next(iter(listed.buttons)))
    await owner.sees(button="Да", after=listed)
    await quiet(api, owner)
    assert (count(owner, "срок истёк"), count(staff, "срок истёк"), sim.writes) == (1, 1, [])


async def test_a_question_answered_on_the_web_loses_its_buttons(api, owner, model, set_env):
    set_env(budget_tokens=1)
    model.then(call("sql", query="SELECT 1"))
    owner.send("Посчитай")
    question = await owner.sees(button="Да")
    await say(on_the_web(), "нет")
    await owner.until(lambda: not question.buttons)
