import pytest

from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.channels.cli.screen import with_advice
from app.core.errors import InvalidInput, ServiceError
from app.demo.mpstats.simulator import MpstatsSimulator
from app.evals.stage import demo_shop
from app.gateway.connections import ApiAccess
from app.gateway.onboarding import add_shop
from app.gateway.reads import read
from app.gateway.transport import build_request
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import get_connection, list_shops, open_token, save_connection
from app.tables.storage.rows import iter_rows
from tests.mpstats.conftest import PRODUCTS, products
from tests.support import cli


@pytest.mark.parametrize("ending", ["", "/api/"])
def test_it_is_connected_like_wildberries_and_leaves_that_token_alone(shop, home, ending):
    before = get_connection(shop, "wildberries").sealed_credentials
    with MpstatsSimulator().running() as mpstats:
        mpstats.used = 38
        options = ["--service", "mpstats", "--token-stdin", "--base-url", mpstats.url + ending]
        said = cli("shop", "add", shop.name, *options, input=f"{mpstats.token}\n").stdout
    assert "MPStats подключён" in said
    assert "2 462 из 2 500" in " ".join(said.split())
    assert open_token(get_connection(shop, "mpstats")) == mpstats.token
    assert (get_connection(shop, "wildberries").sealed_credentials, len(list_shops(shop.account_id))) == (before, 1)
    assert not any(mpstats.token.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())


async def test_each_token_goes_only_in_its_own_header_to_its_own_host(scope, shop, sim, mpstats, monkeypatch):
    from app.gateway import transport

    sent, send = [], transport.send
    monkeypatch.setattr(transport, "send", lambda *given: sent.append(given[1]) or send(*given))
    await read(scope, products())
    await read(scope, match_call(load_catalog("wildberries"), "GET", "/api/v3/warehouses"))
    tokens = {mpstats.token: "mpstats", open_token(get_connection(shop, "wildberries")): "wildberries"}
    found = {
        (service, f"http://{request.url.netloc.decode()}", place)
        for request in sent
        for place, text in {**request.headers, "url": str(request.url), "body": request.content.decode()}.items()
        for token, service in tokens.items()
        if token in text
    }
    assert found == {("mpstats", mpstats.url, "x-mpstats-token"), ("wildberries", sim.url, "authorization")}


def test_with_no_address_given_requests_are_made_out_to_mpstats():
    assert (
        build_request(ApiAccess("mpstats", "t"), products()).url.copy_with(query=None)
        == f"https://mpstats.io/api{PRODUCTS}"
    )


async def test_a_wildberries_token_pasted_by_mistake_is_not_sent(shop, sim, mpstats):
    with pytest.raises(InvalidInput, match="Это токен Wildberries"):
        await add_shop(local_owner(), shop.name, sim.token(), mpstats.url, service="mpstats")
    assert mpstats.requests == []


async def test_a_missing_or_rejected_token_names_the_command_that_mends_it(scope, shop):
    with pytest.raises(ServiceError, match="нет токена MPStats") as missing:
        await read(scope, products())
    with MpstatsSimulator().running() as mpstats:
        save_connection(shop, "mpstats", "revoked", mpstats.url)
        with pytest.raises(ServiceError, match="MPStats не принял токен") as rejected:
            await read(scope, products())
    for error in (missing.value, rejected.value):
        assert "«Магазины»" in str(error) and "--service mpstats" in with_advice(error)


async def test_the_demo_shop_finds_its_own_products_in_their_niche():
    with demo_shop(products=10) as demo:
        product = next(each for each in demo.wildberries.world.seeded if not each.blocked)
        scope = scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")
        assert product.nm_id in {row["id"] for row in iter_rows(await read(scope, products(product.subject)))}
