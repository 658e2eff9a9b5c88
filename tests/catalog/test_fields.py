import re

import pytest

from app.catalog.catalog import load_catalog, read_yaml, service_file, services
from app.catalog.fields import field_notes, fields_of, request_notes, request_schema, walk
from app.core.settings import data_dir


def paths(*schemas):
    return {f".{path}" for schema in schemas for path, _ in walk(schema)}


def unmatched(keys, known):
    return [key for key in keys if not any(path.endswith(f".{key}") for path in known)]


def notes(key, rows=""):
    return field_notes(load_catalog("wildberries").methods[key], rows)


@pytest.mark.parametrize("service", services())
def test_every_noted_field_exists(service):
    methods = load_catalog(service).methods.values()
    for method in methods:
        fields, request, answer = fields_of(method), paths(request_schema(method)), paths(method.answer_schema)
        assert not unmatched(fields.request, request), method.key
        assert not answer or not unmatched(fields.answer, answer), method.key
        assert {f".{place}" for place in [*fields.require, *fields.correct]} <= request, method.key
    for category, shared in service_file(service, "fields.yaml").items():
        members = [method for method in methods if category in ("all", method.facts["category"])]
        assert not unmatched(shared, paths(*map(request_schema, members), *(each.answer_schema for each in members)))


@pytest.mark.parametrize("service", services())
def test_every_overlay_section_reaches_its_method(service):
    for path in (data_dir("specs") / service / "overlay").rglob("*.yaml"):
        for key, sections in read_yaml(path).items():
            assert {name: load_catalog(service).methods[key].overlay[name] for name in sections} == sections


def test_every_method_has_a_note_that_names_only_live_methods():
    methods = load_catalog("wildberries").methods
    for method in methods.values():
        written = f"{method.overlay['note']} {method.overlay.get('fields')}"
        assert set(re.findall(r"[A-Z]{3,6} /[\w/{}-]+", written)) <= methods.keys(), method.key


def test_the_same_name_has_each_method_s_own_unit():
    assert notes("GET /api/v3/orders", "orders")["price"].unit == "kopecks"
    assert notes("GET /api/v2/list/goods/filter", "data.listGoods")["sizes.price"].unit == "roubles"
    methods = load_catalog("wildberries").methods
    assert request_notes(methods["PATCH /api/advert/v1/bids"])["body.bids.nm_bids.bid_kopecks"].unit == "kopecks"
    assert request_notes(methods["POST /adv/v0/normquery/bids"])["body.bids.bid"].unit == "roubles"


def test_money_written_as_text_and_zones_are_marked():
    assert notes("GET /api/v1/tariffs/box", "response.data.warehouseList")["boxStorageBase"].money
    assert notes("POST /api/finance/v1/sales-reports/detailed")["forPay"].money
    assert notes("GET /api/v1/seller/events", "result.events")["addTime"].zone == "UTC"
    assert notes("GET /api/v2/nm-report/downloads/file/{downloadId}")["ordersSumRub"].money


def test_every_name_phone_and_address_of_a_buyer_is_marked():
    detail = re.compile(r"phone|(first|last|middle|full|user|client)Name|address|itude$", re.IGNORECASE)
    not_of_buyers = re.compile(r"offices|passes|warehouse|/users|countries|-return|-points", re.IGNORECASE)
    marked = 0
    for key, method in load_catalog("wildberries").methods.items():
        for path, _ in walk(method.answer_schema):
            if detail.search(path) and not not_of_buyers.search(f"{key} {path}"):
                assert field_notes(method)[path].personal, (key, path)
                marked += 1
    assert marked > 50
    assert "address" not in notes("GET /api/v3/offices")


def test_what_buyers_write_is_marked_as_free_text():
    for key, rows, field in [
        ("GET /api/v1/feedbacks/archive", "data.feedbacks", "text"),
        ("GET /api/v1/feedback", "data", "cons"),
        ("GET /api/v1/question", "data", "text"),
        ("GET /api/v1/seller/events", "result.events", "message.text"),
        ("GET /api/v1/claims", "claims", "user_comment"),
        ("GET /api/v3/dbs/orders", "orders", "comment"),
    ]:
        assert notes(key, rows)[field].free_text
