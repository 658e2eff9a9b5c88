from app.demo.mpstats.simulator import MpstatsSimulator
from app.store.shops import get_connection


def test_the_owner_connects_checks_and_disconnects_mpstats(owner, shop):
    address = f"/api/shops/{shop.id}/services"
    with MpstatsSimulator().running() as mpstats:
        assert owner.put(f"{address}/mpstats", json={"token": "wrong", "base_url": mpstats.url}).status_code == 422
        assert owner.put(f"{address}/mpstats", json={"token": mpstats.token, "base_url": mpstats.url}).json()["works"]
        assert "остаток запросов" in owner.post(f"{address}/mpstats/check").json()["text"]
    listed = owner.get("/api/shops")
    assert [each["service"] for each in listed.json()[0]["connections"]] == ["wildberries", "mpstats"]
    assert mpstats.token not in listed.text
    assert [owner.delete(f"{address}/mpstats").status_code for _ in range(2)] == [204, 404]
    assert (get_connection(shop, "mpstats"), bool(get_connection(shop, "wildberries"))) == (None, True)
    assert owner.put(f"{address}/nothing", json={"token": "x"}).status_code == 404
