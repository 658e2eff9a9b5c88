"""Finding chats, and their titles. These also run on Postgres."""

from datetime import timedelta

import pytest

from app.agent.turn_state import RunRecipe
from app.core.clock import today
from app.jobs.turns import start_turn
from app.store.accounts import add_staff, local_owner
from app.store.chats import change_chat, change_turn, find_chat, open_chat, scope_for, search_chats
from app.store.shops import save_shop


@pytest.fixture
def ask():
    save_shop(local_owner().account_id, "Тест")

    def ask(name, words, action=None, *, answer="", person=None, **turn):
        person = person or local_owner()
        turn_id = start_turn(scope_for(person, open_chat(person, name), "cli"), words, action)
        events = [{"type": "text", "text": answer}, {"type": "activity", "text": "читаю заказы"}]
        change_turn(turn_id, status="done", transcript=events, **turn)
        return find_chat(person, name).title

    return ask


def found(query, person=None):
    return {each.chat.name: each.excerpt for each in search_chats(person or local_owner(), query, 0, 10)}


def test_a_chat_is_found_by_its_title_and_by_what_was_said_in_any_case(ask):
    ask("blanket", "ТЁПЛЫЙ плед", answer="Осталось **1\N{NO-BREAK SPACE}024** штуки, скидка 50%")
    ask("blanket", "А ёлочные игрушки?")
    ask("tea", "Теплый чай")
    assert found("теплый").keys() == found("Тёплый").keys() == {"blanket", "tea"}
    assert found("ЕЛОЧН плед").keys() == found("1024").keys() == found("%").keys() == {"blanket"}
    assert "Осталось 1\N{NO-BREAK SPACE}024 штуки" in found("осталось")["blanket"]
    assert found("чай плед") == found("заказы") == found("text") == found("_") == {}


def test_search_reaches_no_colleagues_chat_and_no_closed_answer(ask):
    staff = add_staff(local_owner(), "Оля")
    ask("owners", "Выручка", answer="миллион")
    ask("theirs", "Выручка", answer="миллион", person=staff, money_closed=True)
    assert (found("выручка", staff), found("миллион", staff)) == ({"theirs": ""}, {})


def test_runs_are_titled_by_their_period_and_parameters_and_no_two_chats_alike(ask):
    def run(chat, name, **params):
        return ask(chat, "Рецепт", RunRecipe(name=name, params=params))

    week = f"{today() - timedelta(days=7):%d.%m.%Y}–{today():%d.%m.%Y}"
    assert run("a", "profit", since="today-7", until="today").endswith(f": {week}")
    assert ": на сколько процентов -5, кружки · " in run("b", "price_change", percent="-5", subject="кружки")
    assert run("c", "profit", since="никогда").startswith("Рецепт · ")
    titles = [*(run(f"plan {n}", "plan") for n in range(3)), *(ask(f"ask {n}", "Как дела?") for n in range(3))]
    assert len(set(titles)) == 6 and titles[0].startswith(f"План на день · {today():%d.%m}")

    assert ": 30 дн." in run("a", "abc", days=30)
    assert run("ask 0", "abc") == "Как дела?"
    change_chat(find_chat(local_owner(), "a"), title="Моё", titled_by_run=False)
    assert run("a", "plan") == "Моё"
