import pytest

from app.catalog.catalog import load_catalog, services
from app.core.errors import PrikazchikError
from app.demo.wildberries.methods import SWITCHED_OFF
from app.gateway import loader
from app.gateway.rate_limits import limit_of
from app.gateway.read_plan import plan_of
from app.gateway.reads import fetch_rows, read
from app.store.shops import save_connection
from tests.gateway.calls import METHODS, ORDERS, READS, call, sample, sent
from tests.gateway.samples import real_sample

PAGED = [key for key in READS if plan_of(METHODS[key]).paging]


def schema_at(method, place):
    where, *names = place.split(".")
    schema = method.body_schema if where == "body" else method.params("query")[names.pop(0)]["schema"]
    return descend(schema, names)


def descend(schema, names):
    for name in names:
        schema = schema.get("items", schema)
        schema = schema.get("anyOf", [schema])[0]["properties"][name]
    return schema


def test_exactly_the_methods_marked_read_only_are_reads():
    assert len(READS) == 202
    assert set(READS) == {key for key, method in METHODS.items() if method.facts["read_only"]}


@pytest.mark.parametrize("service", services())
def test_the_overlay_names_only_fields_that_the_documents_have(service):
    methods = load_catalog(service).methods
    for method in methods.values():
        assert limit_of(method, "base").interval_s > 0
        if method.effect != "read":
            continue
        plan = plan_of(method)
        paging, period = plan.paging, plan.period
        places = [*plan.defaults, plan.columns, plan.ids and plan.ids.field, plan.parts and plan.parts.field]
        places += [paging.size, paging.offset, paging.unless, *paging.cursor, *paging.drop] if paging else []
        places += [period.start, not period.end_is_ours and period.end, period.compared] if period else []
        for place in filter(None, places):
            assert schema_at(method, place) is not None, (method.key, place)
        if method.answer_schema:
            rows = descend(method.answer_schema, filter(None, plan.rows.split(".")))
            assert all(descend(rows, key.split(".")) for key in plan.key), method.key
        if paging and paging.size:
            assert paging.max == schema_at(method, paging.size).get("maximum", paging.max), method.key
        if plan.ids:
            assert plan.ids.max == schema_at(method, plan.ids.field).get("maxItems", plan.ids.max), method.key


async def test_every_read_gives_a_complete_table(scope, shop, sim):
    failed = {}
    for key in READS:
        if key not in SWITCHED_OFF:
            kind = "service" if METHODS[key].facts["token_types"] == ["service"] else "personal"
            save_connection(shop, "wildberries", sim.token(kind), sim.url, sim.speed)
            try:
                table = await read(scope, await real_sample(scope, sim, key))
                assert table.complete, table.sources
            except (PrikazchikError, AssertionError) as error:
                failed[key] = str(error)
    assert not failed, "\n".join(map(str, failed.items()))


@pytest.mark.long
async def test_n_rows_in_give_n_rows_out_around_every_page_edge(scope, sim, monkeypatch):
    """Where the size can be set it is 100 here; the test above shows that the real sizes are accepted."""
    monkeypatch.setattr(loader, "page_size", lambda paging, _: min(paging.max, 100) if paging.size else paging.max)
    wrong = {}
    for key in PAGED:
        paging, asked = plan_of(METHODS[key]).paging, await real_sample(scope, sim, key)
        size = min(paging.max or 100, 100)
        for n in (0, 1, size - 1, size, size + 1, 2 * size):
            sim.set_rows(key, n)
            try:
                rows = await fetch_rows(scope, asked)
                got = (len(rows), len(set(map(repr, rows))))
            except PrikazchikError as error:
                got = str(error)
            if got != (n, n):
                wrong[key, n] = got
        sim.set_rows(key, None)
    assert not wrong, "\n".join(map(str, wrong.items()))


@pytest.mark.long
async def test_a_feed_longer_than_its_page_of_80_000_has_each_row_once(scope, sim):
    sim.set_rows(ORDERS, 80_001)
    rows = await fetch_rows(scope, call(ORDERS))
    assert len(rows) == len({row["srid"] for row in rows}) == 80_001


async def test_an_id_list_is_cut_to_what_the_method_takes_and_each_id_is_asked_once(scope, sim):
    key = "POST /api/v3/orders/status"
    await fetch_rows(scope, sample(key, {"body.orders": [*range(1, 2002), 1]}))
    assert [len(request.body["orders"]) for request in sent(sim, key)] == [1000, 1000, 1]


async def test_one_question_more_than_paging_can_reach_is_still_read(scope, sim):
    sim.set_rows("GET /api/v1/questions", 10_001)
    rows = await fetch_rows(scope, call("GET /api/v1/questions", isAnswered=True))
    assert len(rows) == len({row["id"] for row in rows}) == 10_001
