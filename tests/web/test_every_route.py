"""Walks the server's own list of routes, so a new route is covered the day it is added."""

import json

import pytest

from app.agent.roles import find_role, save_role
from app.jobs.turns import start_turn
from app.store.accounts import LOCAL, add_staff, issue, list_credentials, local_owner
from app.store.schedules import ScheduleSpec, add_schedule
from app.store.shops import list_notes, save_note
from app.tables.files.chat_files import save_file
from app.tables.storage.writer import save_rows

SECRET = "коммерческая-тайна"
PUBLIC = {"GET /healthz", "GET /login", "POST /api/sign-in"}
ONES_OWN = {
    *("GET /api/mcp-keys", "POST /api/mcp-keys"),
    *("GET /api/telegram", "POST /api/telegram", "DELETE /api/telegram"),
    *("GET /api/me", "GET /api/pulse", "GET /api/sessions", "GET /api/recipes", "GET /api/guide"),
    *("POST /api/phone-link", "GET /api/chats", "POST /api/chats"),
}
ONES_OWN_ACCOUNT = {
    *("GET /api/services", "GET /api/shops", "POST /api/shops", "GET /api/staff", "POST /api/staff"),
    *("PUT /api/roles/{role_name}", "DELETE /api/roles/{role_name}"),
}
# One body that every route would accept, so that a refusal is about the person and not the input.
BODY = {"text": "да", "title": "x", "purpose": "x", "name": "x", "token": "", "timezone": "UTC", "sees_money": True}


@pytest.fixture
def walk(scope, visit):
    save_note(scope.shop, SECRET)
    issue(local_owner(), "session", None, SECRET)
    issue(local_owner(), "mcp_key", None, SECRET)
    ids = {
        "chat_id": scope.chat.id,
        "shop_id": scope.shop.id,
        "turn_id": start_turn(scope, SECRET),
        "table_id": save_rows(scope, "plan", [{"text": SECRET}]).id,
        "file_id": save_file(scope, "plan.txt", SECRET.encode(), "text/plain").id,
        "note_id": list_notes(scope.shop)[0].id,
        "person_id": add_staff(local_owner(), SECRET).id,
        "session_id": list_credentials(local_owner(), "session")[0].id,
        "key_id": list_credentials(local_owner(), "mcp_key")[0].id,
        "role_name": save_role(LOCAL, "own", "Своя", "Следи за ценами").name,
        "owner_id": LOCAL,
        "pack_id": "0" * 32,
        "service": "mpstats",
        "recipe_name": "own",
        "kind": "expenses",
        "record_id": "0" * 12,
        "schedule_id": add_schedule(
            scope.shop, LOCAL, ScheduleSpec(kind="question", subject=SECRET, title=SECRET, cron="0 9 * * *")
        ).id,
    }
    paths = visit().get("/openapi.json").json()["paths"]

    def walk(client, body=BODY, verbs=("get", "post", "put", "patch", "delete")):
        return {
            route: client.request(
                verb,
                path.format(**ids),
                params={"name": "a.csv", "hash": "0"},
                content=json.dumps(body),
                headers={"Content-Type": "application/json"},
            )
            for path, operations in paths.items()
            for verb in operations
            if verb in verbs and (route := f"{verb.upper()} {path}") not in PUBLIC
        }

    return walk


def let_in(answers):
    return {route for route, answer in answers.items() if answer.status_code not in (401, 403, 404)}


def test_a_stranger_gets_nothing_from_any_route(walk, visit):
    answers = walk(visit())
    assert len(answers) > 35
    assert {answer.status_code for answer in answers.values()} == {401}


def test_another_account_reaches_only_its_own_things(walk, neighbour):
    answers = walk(neighbour)
    assert let_in(answers) == ONES_OWN | ONES_OWN_ACCOUNT
    assert find_role(LOCAL, "own").title == "Своя"
    assert not [route for route, answer in answers.items() if SECRET in answer.text or "Тест" in answer.text]


def test_staff_reach_only_their_own_things_and_the_shops_notes(walk, staff):
    answers = walk(staff)
    notes = "GET /api/shops/{shop_id}/notes"
    schedules = {"GET /api/shops/{shop_id}/schedules", "POST /api/shops/{shop_id}/schedules"}
    assert let_in(answers) == ONES_OWN | {notes} | schedules
    assert [route for route, answer in answers.items() if SECRET in answer.text] == [notes]


@pytest.mark.parametrize(
    "odd", ["", "\ud800", "\0", "../..", "я" * 5000], ids=["empty", "surrogate", "nul", "dots", "long"]
)
def test_odd_text_in_any_field_is_never_an_internal_error(walk, owner, odd):
    fields = ("text", "title", "purpose", "name", "timezone", "role", "shop_id")
    answers = walk(owner, body=dict.fromkeys(fields, odd) | {"token": ""}, verbs=("post", "put", "patch"))
    assert [route for route, answer in answers.items() if answer.status_code >= 500] == []
