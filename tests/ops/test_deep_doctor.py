import json
import math
import re

import pytest

from app.catalog.catalog import load_catalog, service_file
from app.demo.wildberries.replies import Reply
from app.demo.wildberries.simulator import Simulator
from app.store.database import transaction
from app.store.models import Chat
from app.store.shops import save_connection
from app.upkeep.cabinet_check import compare_rows
from app.upkeep.specs_sync import uses_by_method
from tests.support import cli

PRICES = "GET /api/v2/list/goods/filter"
TOTALS = "POST /api/finance/v1/sales-reports/list"


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=30, speed=math.inf)
    with simulator.running():
        yield simulator


def deep(*more):
    result = cli("doctor", "--deep", "--json", *more)
    found = json.loads(result.stdout)
    deep_checks = (each for each in found if each["check"] in ("access", "read", "reconciliation"))
    return result.exit_code, {each["title"].removeprefix("Тест, "): each for each in deep_checks}


def test_every_category_that_a_recipe_reads_is_probed():
    methods = load_catalog("wildberries").methods
    probed = {methods[each["call"]].facts["category"] for each in service_file("wildberries", "doctor.yaml")["probes"]}
    by_recipes = (key for key, uses in uses_by_method("wildberries").items() if any(u.kind == "recipe" for u in uses))
    assert {methods[key].facts["category"] for key in by_recipes} - {None} <= probed


def test_a_sound_cabinet_passes_on_one_read_a_group_and_its_report_holds_no_value(shop, sim, tmp_path):
    code, found = deep("--report", tmp_path / "report.json")
    assert (code, {each["status"] for each in found.values()}) == (0, {"ok"}), found
    assert "до копейки" in found["Сверка с выплатой"]["text"]
    assert not sim.writes
    assert sum(request.key == PRICES for request in sim.requests) == 1
    with transaction() as db:
        assert not db.query(Chat).count()
    report = json.loads(text := (tmp_path / "report.json").read_text(encoding="utf-8"))
    prices = next(each for each in report["checks"] if each.get("method") == PRICES)
    assert (prices["rows"], prices["types"]["sizes.price"]) == (12, ["integer"])
    assert text.isascii()
    assert not re.search(r"\d{5}|eyJ|127\.0", text)
    assert not [each for each in sim.world.products.values() if each.vendor_code in text]


def test_each_difference_is_named_in_plain_words_and_hides_no_other(shop, sim, tmp_path):
    row = {"nmID": "1846", "sizes": [{"price": 1290}], "newFlag": True, "SHIRT-77": {"secret": 1}}
    sim.fail(PRICES, Reply(200, {"data": {"listGoods": [row]}}))
    sim.fail("GET /api/v1/feedbacks", Reply(200, {"answer": "Тайна"}))
    sim.fail("GET /adv/v1/upd", Reply(403, {"detail": "Тайна"}))
    sim.fail("GET /api/v3/orders", 404)
    sim.fail(
        TOTALS, Reply(200, [{"reportId": 1, "dateFrom": "2024-01-01", "dateTo": "2099-01-01", "bankPaymentSum": "5"}])
    )
    code, found = deep("--report", tmp_path / "report.json")
    assert code == 1
    assert {title: each["status"] for title, each in found.items() if each["status"] != "ok"} == {
        "Цены и скидки": "warning",
        "Отзывы": "failed",
        "Списания за рекламу": "warning",
        "Сборочные задания FBS": "failed",
        "Сверка с выплатой": "failed",
    }
    assert (
        "нет нужных полей: discount, sizes.discountedPrice; другой тип у полей: nmID" in found["Цены и скидки"]["text"]
    )
    text = (tmp_path / "report.json").read_text(encoding="utf-8")
    assert "newFlag" in text
    assert not re.search("SHIRT|secret|1846|1290|Тайна", text)


def test_a_rejected_token_is_said_once_and_a_slow_one_keeps_its_few_report_requests(shop, sim):
    save_connection(shop, "wildberries", sim.token(expires_in_days=-1), sim.url, sim.speed)
    assert {title: each["status"] for title, each in deep()[1].items()} == {"Доступ": "failed"}
    save_connection(shop, "wildberries", sim.token(kind="base"), sim.url, sim.speed)
    assert "не проверено" in deep()[1]["Сверка с выплатой"]["text"]
    assert not [request for request in sim.requests if "finance" in request.path]


def test_the_keys_of_a_map_are_data_and_stay_out_of_a_comparison():
    schema = {"properties": {"errors": {"type": "object"}, "state": {"type": "string", "enum": ["new"]}}}
    found = compare_rows([{"errors": {"shirt": ["x"]}, "state": "mine", "more": {"trousers": 1}}], schema)
    assert (found.undocumented, found.unlisted_values) == ({"more": ["object"]}, {"state": 1})
    assert not re.search("shirt|trousers|mine", repr(found))
