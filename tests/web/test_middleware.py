import re
import socket

import pytest
from fastapi.testclient import TestClient

from app.channels.web.application import STATIC, create_app
from app.core.limits import MESSAGE_CHARS, REQUEST_BYTES, UPLOAD_BYTES


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://evil.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_cannot_act_with_the_owners_cookie(owner, headers):
    assert owner.post("/api/staff", json={"name": "Чужой"}, headers=headers).status_code == 403
    assert owner.get("/api/staff").json() == []


def test_only_our_own_names_are_answered(owner, set_env):
    def status(host):
        return owner.get("/healthz", headers={"Host": host}).status_code

    assert [status(host) for host in ("localhost:1", "127.0.0.1", "[::1]:80")] == [200] * 3
    assert [status(host) for host in ("shop.example", "127.0.0.1.evil.example", "192.0.2.1", "[")] == [400] * 4
    set_env(public_url="https://shop.example")
    assert status("shop.example") == 200


def test_the_page_may_load_and_run_only_its_own_files(visit):
    page = visit().get("/")
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert all(address.startswith("/static/") for address in re.findall(r'(?:src|href)="(.*?)"', page.text))
    assert not re.search(r"<script(?![^>]*\bsrc=)|\sstyle=|<style", page.text)


def test_only_the_rendered_answer_and_our_own_guide_are_written_as_html():
    writers = [path.name for path in STATIC.rglob("*.js") if re.search(r"\w+HTML\b", path.read_text(encoding="utf-8"))]
    assert sorted(writers) == ["help.js", "turn.js"]


@pytest.mark.parametrize(("path", "limit"), [("turns", REQUEST_BYTES), ("attachments?name=a.csv", UPLOAD_BYTES)])
def test_an_oversized_body_is_refused_before_any_of_it_is_sent(owner, path, limit):
    with socket.create_connection((owner.base_url.host, owner.base_url.port), timeout=30) as connection:
        head = f"POST /api/chats/1/{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
        connection.sendall(f"{head}Content-Length: {limit + 1}\r\n\r\n".encode())
        answer = connection.makefile("rb").read().decode()
    assert answer.startswith("HTTP/1.1 413") and f"{limit // 1_000_000} МБ" in answer


def test_a_body_of_undeclared_length_is_cut_off_at_the_limit(owner):
    chunks = iter([b" " * (REQUEST_BYTES // 2 + 1)] * 2)
    answer = owner.post("/api/chats", content=chunks, headers={"Content-Type": "application/json"})
    assert answer.status_code == 413 and "1 МБ" in answer.json()["detail"]


def test_an_overlong_message_is_refused_with_the_limit_named(owner):
    answer = owner.post(f"/api/chats/{owner.new_chat()}/turns", json={"text": "я" * (MESSAGE_CHARS + 1)})
    assert answer.status_code == 413 and str(MESSAGE_CHARS) in answer.json()["detail"]


def test_a_malformed_request_names_the_field_and_does_not_quote_the_token(owner):
    answer = owner.post("/api/shops", json={"token": "very-secret"})
    assert answer.status_code == 422 and "name" in answer.text and "very-secret" not in answer.text


def test_a_server_opened_to_the_network_answers_any_ip_address_but_no_strangers_name():
    client = TestClient(create_app("0.0.0.0"))
    answers = [client.get("/healthz", headers={"Host": host}) for host in ("192.0.2.1:8765", "evil.example")]
    assert [answer.status_code for answer in answers] == [200, 400]
