import math
import socket

import jwt
import pytest

from app.core import limits
from app.core.errors import InvalidInput, NotAllowed, ServiceError
from app.gateway.connections import ApiAccess, access_for
from app.gateway.onboarding import _describe, add_shop, check_shop
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import find_shop, get_connection, list_shops, save_connection
from tests.packs.steps import read_table


async def add(sim, token, name="Чайная"):
    return await add_shop(local_owner(), name, token, sim.url, sim.speed)


def stored():
    return access_for(find_shop("local", "Чайная"), "wildberries").token


async def test_adding_a_shop_says_what_its_token_can_do(sim, home):
    token = sim.token(categories=["content", "statistics"], read_only=True, expires_in_days=21.5)
    told = await add(sim, token)
    assert "Токен персональный.\nПрава (только чтение): Контент, Статистика.\nНет доступа: Аналитика" in told
    assert "ещё 21 день" in told and "не удалось" not in told and token not in told
    assert not any(token.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


def describe_token(token):
    return _describe(ApiAccess("wildberries", token))


def test_a_base_token_is_called_too_slow_with_the_way_to_a_personal_one(sim):
    told = describe_token(sim.token(kind="base"))
    assert "слишком медленный" in told and "Создайте персональный токен" in told
    assert "медленный" not in describe_token(sim.token(kind="service"))


@pytest.mark.parametrize("pasted", ["\ufeff{}\r\n", "  Bearer {} ", '"{}"', "Authorization: bearer {}"])
async def test_what_copying_adds_to_a_token_is_dropped(sim, pasted):
    await add(sim, pasted.format(token := sim.token()))
    assert stored() == token


@pytest.mark.parametrize("claims", [{}, {"acc": 9, "s": "all", "exp": "soon", "sid": []}, {"acc": [1], "exp": 1e30}])
def test_a_token_with_unknown_claims_is_taken_as_personal(claims):
    assert "считаю его персональным" in describe_token(jwt.encode(claims, "k" * 32))
    assert "считаю его персональным" in describe_token("not.a-jwt")


@pytest.mark.parametrize(
    ("name", "token", "url"),
    [
        ("Чайная", " \n", None),
        ("Чайная", "токен", None),
        ("Чайная", "a" * (limits.TOKEN_CHARS + 1), None),
        (" ", "token", None),
        ("я" * (limits.NAME_CHARS + 1), "token", None),
        ("Чайная", "token", "127.0.0.1:80"),
        ("Чайная", "token", "http://127.0.0.1:port"),
    ],
    ids=range(7),
)
async def test_bad_input_stores_nothing(sim, name, token, url):
    with pytest.raises(InvalidInput):
        await add_shop(local_owner(), name, token, url or sim.url)
    assert list_shops("local") == sim.requests == []


async def test_the_shop_is_stored_when_the_host_is_unreachable(sim):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        told = await add_shop(local_owner(), "Чайная", "token", f"http://127.0.0.1:{unused.getsockname()[1]}/")
    assert "Проверить токен не удалось. Нет связи" in told and stored() == "token"


async def test_a_silent_host_does_not_hold_up_adding(sim, monkeypatch):
    monkeypatch.setattr(limits, "TOKEN_CHECK_S", 0.1)
    sim.fail("GET /ping", "hang")
    assert "не ответил вовремя" in await add(sim, sim.token())


async def test_an_expired_token_is_said_to_be_so(sim):
    assert "истёк" in await add(sim, sim.token(expires_in_days=-2))
    with pytest.raises(ServiceError, match="истёк"):
        await check_shop(find_shop("local", "Чайная"))


async def test_a_working_token_is_replaced_only_by_a_working_one_of_the_same_seller(sim):
    await add(sim, first := sim.token())
    for wrong, words in (("nonsense", "Оставлен прежний"), (sim.token(seller=1), "другого продавца")):
        with pytest.raises(InvalidInput, match=words):
            await add(sim, wrong)
        assert stored() == first
    assert "заменён" in await add(sim, second := sim.token(read_only=True), "чайная")
    assert stored() == second


def verdict():
    return get_connection(find_shop("local", "Чайная"), "wildberries").accepted


async def test_a_token_that_cannot_be_checked_replaces_only_a_dead_one(sim):
    await add(sim, working := sim.token())
    sim.fail("GET /ping", 503, times=math.inf)
    for pasted in (working[:-9], working[:60], sim.token(expires_in_days=-1), sim.token()):
        with pytest.raises(InvalidInput, match="Оставлен прежний"):
            await add(sim, pasted)
        assert (stored(), verdict()) == (working, True)
    save_connection(find_shop("local", "Чайная"), "wildberries", sim.token(expires_in_days=-1), sim.url)
    assert "Проверить токен не удалось" in await add(sim, working)
    assert (stored(), verdict()) == (working, None)


async def test_what_wildberries_last_said_of_a_token_is_remembered(sim):
    await add(sim, sim.token(categories=["discountsandprices"]))
    scope = scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")
    prices = "GET /api/v2/list/goods/filter"
    with pytest.raises(ServiceError, match="нет прав"):
        await read_table(scope, "GET /api/v3/warehouses", "warehouses")
    assert verdict() is True
    sim.fail(prices, 401)
    with pytest.raises(ServiceError, match="не принял токен"):
        await read_table(scope, prices, "prices")
    sim.fail("GET /ping", 503)
    with pytest.raises(ServiceError, match="Сбой"):
        await check_shop(scope.shop)
    assert verdict() is False
    await check_shop(scope.shop)
    assert verdict() is True


async def test_staff_cannot_add_a_shop(sim):
    person = local_owner()
    person.is_owner = False
    with pytest.raises(NotAllowed):
        await add_shop(person, "Чайная", sim.token(), sim.url)


async def test_another_secret_pasted_as_the_token_is_not_sent_and_replaces_nothing(sim, monkeypatch):
    monkeypatch.setattr("app.gateway.onboarding.Exchange", lambda access: pytest.fail("The token was about to be sent"))
    assert "начинается с eyJ" in await add_shop(local_owner(), "Чайная", "0123abcd.4567")
    with pytest.raises(InvalidInput, match="Оставлен прежний токен"):
        await add_shop(local_owner(), "Чайная", "sk-another-secret")
    assert stored() == "0123abcd.4567"
