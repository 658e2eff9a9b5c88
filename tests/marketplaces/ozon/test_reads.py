from decimal import Decimal

import pytest

from app.catalog.catalog import Call, switched_off
from app.catalog.fields import request_schema
from app.core.errors import PrikazchikError
from app.demo.ozon.postings import number_of
from app.demo.ozon.simulator import OzonServer
from app.gateway import loader
from app.gateway.read_plan import plan_of, put
from app.gateway.reads import fetch_rows, read
from app.tables.storage.rows import iter_rows
from tests.gateway.calls import day, least, rows_of, sent
from tests.marketplaces.ozon.calls import METHODS, call, key_of

READS = [key for key, method in METHODS.items() if method.effect == "read"]
ABOUT_A_TASK = {
    key_of(short)
    for short in (
        "/v1/product/import/info", "/v1/report/info", "/v2/posting/fbs/package-label/get", "/v1/carriage/get",
        "GET ~/statistics/{UUID}", "GET ~/statistics/report",
    )
}  # fmt: skip
"""They need the id of something just made, and are read by the reports here and by the writes' tests."""


def sample(sim, key):
    """What a caller must pass and no more, with the shop's own ids."""
    method, world = METHODS[key], sim.world
    plan, order = plan_of(method), next(each for each in world.orders if each.fbs and each.stage == "packed")
    item, campaign, question = order.lines[0].item, next(iter(world.campaigns)), world.questions[0]
    parts = {name: least(schema) for name, schema in request_schema(method)["properties"].items()}
    ids = {name: str(campaign) if name == "campaignId" else value for name, value in parts["path"].items()}
    made = Call(method, ids, parts["query"], parts.get("body"))
    paging = [plan.paging.size, plan.paging.offset, plan.paging.page, *plan.paging.cursor] if plan.paging else []
    period = [plan.period.start, plan.period.end] if plan.period else []
    made = put(
        made,
        dict.fromkeys(filter(None, [*plan.defaults, *paging, *period, plan.ids and plan.ids.all and plan.ids.field])),
    )
    real = {
        "posting_number": number_of(order), "related_posting_numbers": [number_of(order)], "campaigns": [campaign],
        "posting_numbers": [number_of(order)], "action_id": world.promotions[0].id, "review_id": world.reviews[0].id,
        "description_category_id": 17_020_000 + item.subject.parent[0], "type_id": 90_000 + item.subject.id,
        "interval_start": day(0), "interval_end": day(-5), "attribute_id": 85,
        "month": int(day(40)[5:7]), "year": int(day(40)[:4]),
    }  # fmt: skip
    soon = {"cutoff_from": day(9), "cutoff_to": day(-9)}
    special = {
        "/v1/question/info": {"question_id": question.id},
        "/v1/question/answer/list": {"question_id": question.id, "sku": question.item.sku},
        "/v1/product/info/description": {"product_id": item.id},
        "/v1/finance/accrual/by-day": {"date": day(5)},
        "/v4/posting/fbs/unfulfilled/list": {"filter": soon},
        "/v5/fbs/posting/product/exemplar/validate": {"products": []},
        "/api/client/min/sku": {"sku": [item.sku]},
        "/v1/assembly/fbs/posting/list": {"filter": soon},
        "/v1/assembly/fbs/product/list": {"filter": soon},
        "/v1/posting/global/etgb": {"date": {"from": day(9), "to": day(1)}},
        "/v1/warehouse/fbo/list": {"search": "Тверь"},
    }
    known = {name: value for name, value in real.items() if name in (method.body_schema or {}).get("properties", {})}
    return put(made, {f"body.{name}": value for name, value in (known | special.get(method.path, {})).items()})


def test_nothing_that_the_simulator_counts_as_a_write_is_a_read(sim):
    """Its list was made apart from ours. The labels of cargoes are files, which it does not model."""
    assert len(METHODS) == 483 + 48
    assert [key for key in READS if sim.methods[key].writes and "label" not in key] == []
    assert not any(switched_off(METHODS[key]) for key in READS)
    for action in ("activate", "deactivate", "set_bid"):
        assert METHODS[key_of(f"GET ~/campaign/all_sku_promo/{action}")].effect == "write"


@pytest.mark.long
async def test_every_read_gives_a_complete_table_and_no_key_goes_to_a_file_link(scope, sim):
    failed = {}
    sim.world.plans.add("PREMIUM_PRO")
    for key in sorted(set(READS) - ABOUT_A_TASK):
        try:
            table = await read(scope, sample(sim, key))
            # The acts have no paging, which the owner is told, and the simulator's invented text is not base64.
            file = plan_of(METHODS[key]).file
            assert table.complete or key.endswith("act/list") or (file and file.content), table.sources
        except (PrikazchikError, AssertionError) as error:
            failed[key] = str(error)[:200]
    assert not failed, "\n".join(map(str, failed.items()))
    assert sim.keys_sent_to_links == 0


@pytest.mark.parametrize(
    "short",
    [
        "/v3/product/list", "/v5/product/info/prices", "/v4/product/info/attributes",
        "/v2/review/list", "/v2/actions/candidates", "/v1/finance/accrual/by-day",
    ],
)  # fmt: skip
async def test_n_rows_in_give_n_rows_out_around_a_page_edge(scope, sim, monkeypatch, short):
    monkeypatch.setattr(loader, "page_size", lambda paging, _: paging.max and 100)
    asked = sample(sim, key_of(short))
    asked = put(asked, {"body.filter.visibility": "ALL"}) if short == "/v3/product/list" else asked
    for n in (1, 99, 100, 101, 200):
        sim.set_rows(key_of(short), n)
        rows = await fetch_rows(scope, asked)
        assert len(rows) == len(set(map(repr, rows))) == n


@pytest.mark.parametrize(
    "short", ["/v4/posting/fbs/list", "/v3/posting/fbo/list", "/v1/returns/list", "GET ~/campaign"]
)
async def test_a_list_is_the_same_whatever_the_size_of_its_pages(scope, monkeypatch, short):
    whole = await fetch_rows(scope, call(short))
    for size in {min(each, 60) for each in (len(whole) - 1, len(whole), len(whole) // 2)}:
        monkeypatch.setattr(loader, "page_size", lambda *_, size=size: size)
        assert await fetch_rows(scope, call(short)) == whole


async def test_archived_products_are_listed_and_any_kind_of_id_finds_a_card(scope, sim):
    item = next(iter(sim.world.items.values()))
    item.archived = True
    cards = await fetch_rows(scope, call("/v3/product/info/list"))
    assert {card["offer_id"] for card in cards} == set(sim.world.items)
    for name, value in (("sku", item.sku), ("offer_id", item.offer_id), ("product_id", item.id)):
        assert [card["id"] for card in await fetch_rows(scope, call("/v3/product/info/list", {name: [value]}))] == [
            item.id
        ]


async def test_accruals_of_several_days_add_up_to_the_balance(scope, sim):
    rows = await fetch_rows(scope, call("/v1/finance/accrual/by-day", {"date": day(9), "date_to": day(5)}))
    [balance] = await fetch_rows(scope, call("/v1/finance/balance", {"date_from": day(9), "date_to": day(5)}))
    assert sum(Decimal(row["total_amount"]["amount"]) for row in rows) == Decimal(
        str(balance["total"]["accrued"]["value"])
    )
    one = await fetch_rows(scope, call("/v1/finance/accrual/by-day", {"date": day(9)}))
    assert {row["date"] for row in one} == {day(9)}


@pytest.mark.parametrize("count", [1, 2], ids=["CSV", "ZIP"])
async def test_an_ad_report_has_its_campaigns_and_numbers_but_no_totals_row(scope, sim, count):
    campaigns = list(sim.world.campaigns)[:count]
    asked = call("~/statistics", {"campaigns": campaigns, "dateFrom": day(9), "dateTo": day(5), "groupBy": "DATE"})
    rows = await fetch_rows(scope, asked)
    spent = [
        each.spend for each in sim.world.ad_days if each.campaign in campaigns and day(9) <= str(each.day) <= day(5)
    ]
    assert {row["campaignId"] for row in rows} == set(campaigns)
    assert sum(row["Расход, ₽, с НДС"] for row in rows) == pytest.approx(float(sum(spent)))


async def test_a_workbook_becomes_a_table(scope, sim):
    table = await read(scope, call("/v1/report/placement/by-products/create", {"date_from": day(6), "date_to": day(5)}))
    assert table.rows and len(table.columns) == 4
    assert len(sent(sim, key_of("/v1/report/placement/by-products/create"))) == 1


async def test_a_buyer_is_masked_for_the_model_and_shown_to_the_owner(scope, sim):
    table = await read(scope, call("/v4/posting/fbs/list"))
    masked, buyers = repr(list(iter_rows(table))), {each.buyer for each in sim.world.orders if each.fbs}
    assert not any(secret in masked for secret in (*buyers, "+79005550142"))
    assert rows_of(table)[0]["addressee"]["name"] in buyers


async def test_the_two_apis_never_get_each_other_s_keys(scope, sim, monkeypatch):
    signed, admit = {}, OzonServer.admit

    def watched(server, request, method, arrival):
        signed[method.key] = set(request.headers) & {"client-id", "api-key", "authorization"}
        return admit(server, request, method, arrival)

    monkeypatch.setattr(OzonServer, "admit", watched)
    for short in ("/v2/warehouse/list", "GET ~/campaign", "GET ~/limits/list"):
        await read(scope, call(short))
    assert signed[key_of("/v2/warehouse/list")] == {"client-id", "api-key"}
    assert signed[key_of("GET ~/campaign")] == {"authorization"}
    assert not signed[key_of("~/token")] and len(sent(sim, key_of("~/token"))) == 1
    assert {(method.service, method.facts["host"]) for method in METHODS.values()} == {
        ("ozon", "api-seller.ozon.ru"),
        ("ozon-performance", "api-performance.ozon.ru:443"),
    }
