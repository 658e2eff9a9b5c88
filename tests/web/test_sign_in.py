from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from app.channels.web.access import console_link
from app.core.limits import SIGN_IN_FAILURES_A_MINUTE
from app.store.accounts import holder, issue, local_owner, redeem
from tests.support import cli


def join(client, url):
    return client.post("/api/sign-in", json={"code": url.strip().rpartition("/")[2]})


def test_the_console_link_signs_in_once(site, visit):
    link, first, second = console_link(local_owner(), site), visit(), visit()
    cookie = first.get(link).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=lax" in cookie
    assert first.get("/api/me").json()["person"]["is_administrator"]
    assert second.get(link).headers["location"] == "/?spent"
    assert second.get("/api/me").status_code == 401


def test_an_invitation_survives_a_messengers_preview_and_works_once(owner, visit):
    url = owner.post("/api/staff", json={"name": "Анна"}).json()["url"]
    preview, anna = visit(), visit()
    preview.get(url)
    preview.get("/login", params={"code": url.rpartition("/")[2]})
    assert preview.get("/api/me").status_code == 401
    assert join(anna, url).status_code == 204
    assert anna.get("/api/me").json()["person"] == {
        "name": "Анна",
        "is_owner": False,
        "is_administrator": False,
        "sees_money": False,
    }
    assert join(visit(), url).status_code == 403


def test_a_new_invitation_cancels_the_one_before(owner, visit):
    lost = owner.post("/api/staff", json={"name": "Анна"}).json()["url"]
    fresh = owner.post(f"/api/staff/{owner.get('/api/staff').json()[0]['id']}/link").json()["url"]
    assert [join(visit(), url).status_code for url in (lost, fresh)] == [403, 204]


def test_removed_staff_are_signed_out_at_once(owner, staff):
    owner.delete(f"/api/staff/{owner.get('/api/staff').json()[0]['id']}")
    assert staff.get("/api/me").status_code == 401


def test_a_lost_phone_can_be_signed_out_from_another_device(owner, visit):
    phone = visit()
    join(phone, owner.post("/api/phone-link").json()["url"])
    (other,) = [each for each in owner.get("/api/sessions").json() if not each["current"]]
    owner.delete(f"/api/sessions/{other['id']}")
    assert (phone.get("/api/me").status_code, owner.get("/api/me").status_code) == (401, 200)


def test_the_qr_code_leads_to_the_public_address_and_is_withheld_without_one(owner, set_env):
    assert owner.post("/api/phone-link").json()["qr"] is None
    set_env(public_url="https://shop.example/")
    link = owner.post("/api/phone-link").json()
    assert link["url"].startswith("https://shop.example/#/join/") and link["qr"].startswith("data:image/svg+xml")


def test_the_cookie_is_secure_behind_an_https_proxy(site, visit, set_env):
    set_env(public_url="https://shop.example")
    answer = visit().get(console_link(local_owner(), site), headers={"Host": "shop.example"})
    assert "secure" in answer.headers["set-cookie"].lower()


def test_guessing_is_stopped_with_the_limit_named(visit):
    guesser = visit()
    answers = [join(guesser, "wrong") for _ in range(SIGN_IN_FAILURES_A_MINUTE + 1)]
    assert [each.status_code for each in answers] == [403] * SIGN_IN_FAILURES_A_MINUTE + [429]
    assert str(SIGN_IN_FAILURES_A_MINUTE) in answers[-1].json()["detail"]
    assert guesser.get("/login?code=wrong").status_code == 429


def test_a_secret_is_good_only_for_its_kind_and_its_lifetime():
    assert redeem("shared_link", issue(local_owner(), "shared_link", timedelta(seconds=-1))) is None
    key = issue(local_owner(), "mcp_key", None)
    assert holder("session", key) is None
    assert holder("mcp_key", key).id == local_owner().id


def test_a_code_raced_for_by_many_is_won_by_one():
    code = issue(local_owner(), "telegram_code", timedelta(minutes=1))
    with ThreadPoolExecutor(8) as pool:
        assert sum(map(bool, pool.map(redeem, ["telegram_code"] * 8, [code] * 8))) == 1


def test_no_secret_is_stored(owner, home):
    (secret,) = owner.cookies.values()
    assert not [path for path in home.rglob("*") if path.is_file() and secret.encode() in path.read_bytes()]


def test_the_terminal_creates_an_account_and_its_invitation(visit):
    invited = visit()
    join(invited, cli("account", "add", "Лавка").stdout)
    assert invited.get("/api/me").json()["person"] == {
        "name": "Лавка",
        "is_owner": True,
        "is_administrator": False,
        "sees_money": True,
    }
    assert "Лавка" in cli("account", "list").stdout
    assert "уже занято" in cli("account", "add", "лавка").stderr
