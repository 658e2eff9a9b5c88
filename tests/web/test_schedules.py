import asyncio

from tests.schedules.conftest import fire, schedule


def test_staff_manage_their_own_schedules_and_the_owner_everyones(shop, owner, staff):
    path = f"/api/shops/{shop.id}/schedules"
    mine, theirs = (each.post(path, json={"when": "09:00", "recipe": "alerts"}).json() for each in (owner, staff))
    assert [each["id"] for each in staff.get(path).json()["schedules"]] == [theirs["id"]]
    assert staff.delete(f"{path}/{mine['id']}").status_code == 404
    assert owner.delete(f"{path}/{theirs['id']}").status_code == 204
    assert owner.get(path).json()["schedules"] == [mine]


def test_a_result_is_unread_until_its_chat_is_opened(scope, owner):
    asyncio.run(fire(scope, schedule(scope, recipe="all_reviews")))
    [unread] = owner.get("/api/pulse").json()["unread"]
    assert len(owner.get(f"/api/chats/{unread['chat_id']}").json()["turns"]) == 1
    assert owner.get("/api/pulse").json()["unread"] == []


def test_a_source_of_the_books_names_its_marketplace(shop, owner):
    titles = [each["title"] for each in owner.get(f"/api/shops/{shop.id}/schedules").json()["books"]]
    assert "заказы (Wildberries)" in titles
