"""A closed period is read once, unless it was read wrongly or the owner asks again."""

from app.demo.wildberries.replies import Reply
from tests.cookbook.conftest import REPORT, run
from tests.recipes.conftest import rows

CLOSED_WEEK = {"since": "monday-35", "until": "monday-29", "storage": False}


def report_requests(sim):
    return sum(request.key == REPORT for request in sim.requests)


async def test_a_closed_week_is_read_once_unless_fresh_is_asked_for(scope, sim):
    await run(scope, "profit", **CLOSED_WEEK)
    once = report_requests(sim)
    await run(scope, "profit", **CLOSED_WEEK)
    assert report_requests(sim) == once
    await run(scope, "profit", **CLOSED_WEEK, fresh="да")
    assert report_requests(sim) == 2 * once


async def test_a_report_that_did_not_reconcile_is_read_again(scope, sim):
    sim.fail(REPORT, "short_page")
    sim.fail(REPORT, Reply(204))
    await run(scope, "profit", **CLOSED_WEEK)
    assert any(row["remainder"] for row in rows(scope, "report_checks"))
    await run(scope, "profit", **CLOSED_WEEK)
    assert not any(row["remainder"] for row in rows(scope, "report_checks"))
