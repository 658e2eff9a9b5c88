"""Limits that no feature's own tests reach. Each is tried at its edge."""

import asyncio
import math
from datetime import timedelta
from functools import partial

import pytest
import yaml
from sqlalchemy import update
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route

from app.agent.roles import save_role
from app.agent.tools import web
from app.books.storage import list_holdings
from app.books.sync import sync_books
from app.catalog.openapi import read_documents
from app.channels.mcp.clients import issue_key
from app.core import limits
from app.core.clock import now
from app.core.errors import InvalidInput, NoSlot, ServiceError, TooLarge
from app.demo.serving import serve_in_thread
from app.evals.run import access_to
from app.gateway.connections import access_for
from app.gateway.rate_limits import Slot
from app.gateway.transport import build_request, send
from app.jobs.turns import start_turn
from app.recipes.library import Library, load_yaml
from app.store import telegram
from app.store.accounts import local_owner
from app.store.chats import change_turn, scope_for
from app.store.database import transaction
from app.store.models import TelegramLink
from app.store.timetable import to_cron
from tests.gateway.calls import PRICES, call
from tests.gateway.test_pace import bucket, clock, take  # noqa: F401


def nested(depth):
    return "[" * depth + "]" * depth


@pytest.mark.parametrize(
    ("most", "use"),
    [
        (limits.NAME_CHARS, lambda size: issue_key(local_owner(), "я" * size)),
        (limits.ROLE_CHARS, lambda size: save_role(local_owner().account_id, "own", "Своя", "я" * size)),
        (limits.RECIPE_DEPTH, lambda size: load_yaml(nested(size))),
        (
            limits.TIMETABLE_CHARS,
            lambda size: to_cron(f"{'9,' * (size // 2 - 5)}{'0' * (size % 2)}09 9 * * *"),
        ),
    ],
)
def test_the_largest_is_taken_and_one_more_is_refused(most, use):
    use(most)
    with pytest.raises(InvalidInput):
        use(most + 1)


def test_recipes_nest_only_so_deep():
    def steps(depth):
        head = {"title": {"ru": "а", "en": "a"}, "about": {"ru": "а", "en": "a"}}
        step = lambda n: {"use": f"r{n + 1}"} if n < depth else {"sql": "SELECT 1", "table": "t"}  # noqa: E731
        library = Library({f"r{n}": yaml.dump({"name": f"r{n}", **head, "steps": [step(n)]}) for n in range(depth + 1)})
        return list(library.steps_within(library.recipe("r0").steps))

    assert len(steps(limits.RECIPE_NESTING)) == limits.RECIPE_NESTING + 1
    with pytest.raises(TooLarge):
        steps(limits.RECIPE_NESTING + 1)


def test_a_document_is_refused_for_its_depth_or_for_what_its_aliases_would_make(tmp_path):
    def read(body):
        (tmp_path / "api.yaml").write_text(f"openapi: 3.0.0\npaths: {{a: 1}}\n{body}", encoding="utf-8")
        return read_documents(str(tmp_path / "api.yaml"), {})

    def aliased(times):
        return f"a: &a {'x' * limits.SPECS_CHARS_A_NODE * 999}\nb: [{'*a, ' * times}]"

    assert read(f"a: {nested(limits.SPECS_DEPTH - 1)}") and read(aliased(limits.SPECS_NODES // 1000 - 2))
    for body in (f"a: {nested(limits.SPECS_DEPTH)}", aliased(limits.SPECS_NODES // 1000)):
        with pytest.raises(TooLarge):
            read(body)


async def test_a_web_page_is_fetched_only_up_to_its_limit(monkeypatch):
    fetch = web.WebFetchLocalTool
    monkeypatch.setattr(web, "WebFetchLocalTool", lambda **given: fetch(**given | {"allow_local_urls": True}))
    pages = [Route(f"/{size}", HTMLResponse("x" * size)) for size in (9, limits.WEB_PAGE_BYTES + 1)]
    with serve_in_thread(Starlette(routes=pages)) as url:
        assert "x" * 9 in await web.download_page(url + pages[0].path)
        with pytest.raises(ServiceError):
            await web.download_page(url + pages[1].path)


async def test_a_request_to_a_service_carries_the_limit_on_connecting(shop):
    access = access_for(shop, "wildberries")
    await send(access, request := build_request(access, call(PRICES, limit=1)))
    assert request.extensions["timeout"]["connect"] == limits.SERVICE_CONNECT_S


def test_a_task_of_an_evaluation_has_a_budget():
    assert access_to("any", "any")["budget_tokens"] == str(limits.EVAL_TASK_TOKENS)


async def test_a_slot_is_waited_for_only_so_long(sim, clock):  # noqa: F811
    paced = bucket(sim, PRICES)
    await take(paced)
    paced.block(limits.SLOT_WAIT_S * 0.98)
    assert isinstance(await take(paced), Slot)
    paced.block(limits.SLOT_WAIT_S)
    with pytest.raises(NoSlot):
        await take(paced)


async def test_background_work_keeps_off_a_bucket_for_a_moment_after_a_question(sim, clock):  # noqa: F811
    paced = bucket(sim, PRICES)
    await take(paced)
    paced.answered()
    asked = clock.s
    await take(paced, background=True)
    assert math.isclose(clock.s - asked, paced.limit.interval_s + limits.BACKGROUND_QUIET_S, abs_tol=0.05)


async def test_a_pass_over_the_books_gives_up_at_its_limit(shop, sim, monkeypatch):
    monkeypatch.setattr(limits, "BOOKS_PASS_S", 0.5)
    sim.fail("*", "hang", times=math.inf)
    await asyncio.wait_for(sync_books(shop, background=True), 60)
    assert not any(each.days for each in list_holdings(shop))


def test_telegram_forgets_an_undelivered_answer_and_old_buttons(scope, monkeypatch):
    access = telegram.save_link(scope.person, 1, "Анна")
    with transaction() as db:
        db.execute(update(TelegramLink).values(created=now() - timedelta(days=365)))
    turn_id = start_turn(scope_for(scope.person, scope.chat, "telegram"), "вопрос")
    telegram.reserve_message(access.id, 1, turn_id, "text")
    for minutes, left in ((-1, 1), (1, 0)):
        later = partial(timedelta, minutes=minutes)
        change_turn(turn_id, created=now() - later(days=limits.TELEGRAM_DELIVERY_DAYS))
        assert len(telegram.turns_owed()) == left
        with monkeypatch.context() as patched:
            patched.setattr(telegram, "now", lambda later=later: now() + later(days=limits.TELEGRAM_BUTTON_DAYS))
            telegram.prune_records()
        assert len(telegram.find_messages(access.id, 1)) == left
