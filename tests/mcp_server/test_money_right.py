from app.channels.mcp.clients import issue_key
from app.store.accounts import add_staff, allow_money, local_owner
from tests.mcp_server.conftest import connect_http, use


async def test_a_call_under_way_returns_no_money_once_the_right_is_gone(site, shop, sim, monkeypatch):
    person = add_staff(local_owner(), "Бухгалтер", sees_money=True)

    class Revoking(list):
        def append(self, request):
            allow_money(local_owner(), person.id, False)

    monkeypatch.setattr(sim._server, "requests", Revoking())
    balance = {"method": "GET", "path": "/adv/v1/balance"}
    async with connect_http(site, issue_key(person, "Claude")) as client:
        assert "may not see" in await use(client, "wb_api", fails=True, **balance)
        assert "CLOSED" in await use(client, "wb_api", **balance)
