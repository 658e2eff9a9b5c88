import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.core import limits
from app.core.settings import reveal, settings
from app.demo.scripted_model import Reply, ScriptedModel, call
from app.store.accounts import LOCAL
from app.store.shops import find_shop, list_shops

KEY = "key-that-must-stay-on-the-server"


@pytest.fixture
def provider():
    with ScriptedModel(otherwise=lambda asked: "OK" if asked.results else call("ping")).running() as running:
        yield running


def connect(owner, provider, **changes):
    return owner.put("/api/settings/model", json={"model": "m", "model_url": provider.url} | changes)


def test_a_model_is_saved_after_a_tool_call_and_its_key_never_comes_back(owner, provider):
    assert connect(owner, provider, model_key=KEY).status_code == 200
    assert provider.requests[-1].results == ["pong"]
    saved = owner.get("/api/settings")
    assert saved.json()["secrets"]["model_key"] is True and KEY not in saved.text
    assert owner.get("/api/me").json()["has_model"]


def test_a_failed_check_explains_itself_and_keeps_the_model_that_worked(owner, provider):
    connect(owner, provider, model_key=KEY)
    provider.then(Reply(status=402, error={"message": "Insufficient Balance"}))
    assert "баланс" in connect(owner, provider, model="other", model_key="new").json()["detail"].lower()
    assert (settings().model, reveal(settings().model_key)) == ("m", KEY)


@pytest.mark.parametrize(("late_reply", "status"), [(Reply(status=402), 424), (call("ping"), 409)])
def test_a_model_under_check_is_not_live_and_cannot_undo_a_newer_save(owner, provider, late_reply, status):
    asked, answer = threading.Event(), threading.Event()

    async def slowly(_):
        asked.set()
        await asyncio.to_thread(answer.wait, 30)
        return late_reply

    connect(owner, provider, model="first")
    provider.then(slowly)
    with ThreadPoolExecutor() as tab:
        slow = tab.submit(connect, owner, provider, model="slow", model_key="slow")
        asked.wait(30)
        in_use = owner.get("/api/settings").json()["values"]["model"]
        connect(owner, provider, model="newer", model_key=KEY)
        answer.set()
    assert (in_use, slow.result().status_code) == ("first", status)
    assert (settings().model, reveal(settings().model_key)) == ("newer", KEY)


def test_a_silent_model_is_given_up_on_after_one_wait(owner, provider, monkeypatch):
    async def never(_):
        await asyncio.to_thread(over.wait, 30)
        return "OK"

    over = threading.Event()
    monkeypatch.setattr(limits, "MODEL_CHECK_S", 0.2)
    provider.then(never)
    said = connect(owner, provider).json()["detail"]
    over.set()
    assert "Модель не ответила" in said and len(provider.requests) <= 1 and settings().model is None


def test_a_dollar_budget_stops_a_model_of_unknown_price_and_says_how_it_counts(owner, provider, shop):
    assumed = f"по ${limits.UNPRICED_MODEL_USD} за миллион токенов"
    assert assumed in connect(owner, provider, budget_usd="0.0001").json()["text"]
    provider.then(call("wb_help", query="цены"))
    turn = owner.ask(owner.new_chat(), text="Как дела?")
    assert turn["status"] == "paused" and assumed in str(turn)

    assert assumed not in connect(owner, provider, price_input="0", price_output="0").json()["text"]
    provider.then(call("wb_help", query="цены"))
    assert owner.ask(owner.new_chat(), text="Как дела?")["status"] == "done"


def test_a_misnamed_fast_model_is_caught_before_it_is_saved(owner, provider):
    provider.then(call("ping"), "OK", Reply(status=404))
    assert "«Быстрая модель»" in connect(owner, provider, fast_model="typo").json()["detail"]
    assert settings().model is None


def test_a_saved_key_does_not_follow_the_model_to_another_address(owner, provider):
    connect(owner, provider, model_key=KEY)
    connect(owner, provider, model="renamed")
    connect(owner, provider, model_url=f"{provider.url}/").raise_for_status()
    assert reveal(settings().model_key) == KEY
    with ScriptedModel(call("ping"), "OK").running() as other:
        connect(owner, other).raise_for_status()
    assert settings().model_key is None


@pytest.mark.parametrize("change", [{"database_url": "x"}, {"public_url": "shop"}, {"search_proxy": "1.2.3.4"}])
def test_a_wrong_setting_is_refused_and_nothing_is_saved(owner, change):
    assert owner.patch("/api/settings", json={"language": "en"} | change).status_code == 422
    assert settings().language == "ru"


def test_english_reaches_the_page_and_the_errors(owner):
    owner.patch("/api/settings", json={"language": "en"})
    assert '<html lang="en">' in owner.get("/").text
    assert owner.get("/api/chats/none").json()["detail"] == "There is no such chat."


def test_a_pasted_token_connects_a_shop_and_never_comes_back(owner, sim):
    token = sim.token(expires_in_days=5)
    new = {"name": "Лавка", "token": f" Bearer {token}\n", "base_url": sim.url}
    assert owner.post("/api/shops", json=new).json()["works"]
    listed = owner.get("/api/shops")
    assert listed.json()[0]["token_expires"] and token not in listed.text
    assert "уже есть" in owner.post("/api/shops", json=new).json()["detail"]


def test_a_rejected_token_makes_no_shop_and_one_that_could_not_be_checked_is_kept(owner, sim):
    new = {"name": "Лавка", "token": "a.b.c", "base_url": sim.url}
    assert "не принял токен" in owner.post("/api/shops", json=new).json()["detail"]
    assert list_shops(LOCAL) == []
    with ScriptedModel().running() as no_marketplace:
        assert not owner.post("/api/shops", json=new | {"base_url": no_marketplace.url}).json()["works"]
    assert len(list_shops(LOCAL)) == 1


def test_only_whoever_runs_the_install_may_point_a_shop_at_an_address(neighbour, sim):
    answer = neighbour.post("/api/shops", json={"name": "Лавка", "token": sim.token(), "base_url": sim.url})
    assert (answer.status_code, sim.requests, neighbour.get("/api/shops").json()) == (403, [], [])


def test_the_tax_regime_and_time_zone_are_kept_and_checked(owner, shop):
    path, options = (
        f"/api/shops/{shop.id}/options",
        {"timezone": "Asia/Omsk", "tax_regime": "usn_income", "tax_rate": 6},
    )
    owner.put(path, json=options).raise_for_status()
    for wrong in ({"timezone": "Омск"}, {"tax_rate": 600}, {"tax_rate": None}, {"tax_regime": "any"}):
        assert owner.put(path, json=options | wrong).status_code == 422
    stored = find_shop(LOCAL, shop.id)
    assert (stored.timezone, stored.options) == ("Asia/Omsk", {"tax_regime": "usn_income", "tax_rate": 6})


def test_the_owner_writes_edits_and_removes_a_note(owner, shop):
    path = f"/api/shops/{shop.id}/notes"
    owner.post(path, json={"text": "маржа не ниже 20%"})
    (note,) = owner.get(path).json()
    owner.put(f"{path}/{note['id']}", json={"text": "маржа не ниже 25%"})
    assert [each["text"] for each in owner.get(path).json()] == ["маржа не ниже 25%"]
    owner.delete(f"{path}/{note['id']}")
    assert owner.get(path).json() == []


def test_cost_prices_are_uploaded_on_the_shops_page(owner, shop, products):
    sheet = f"Артикул WB;Себестоимость\n{products[0].nm_id};120,50\n".encode()
    owner.post(f"/api/shops/{shop.id}/costs?name=costs.csv", content=sheet).raise_for_status()
    assert owner.get("/api/shops").json()[0]["costs"] == 1
    owner.delete(f"/api/shops/{shop.id}")
    assert list_shops(LOCAL) == []
