import json

import pytest

from app.catalog.catalog import index_path, load_catalog
from app.catalog.fields import walk
from app.catalog.help import help_for
from app.catalog.openapi import build_index, dump_index, read_documents
from app.catalog.search import search
from app.marketplaces.registry import adapter_for
from tests.catalog.test_sync import OFFICIAL
from tests.support import cli

CATALOG = load_catalog("mpstats")
REFERENCE = OFFICIAL / "mpstats" / "endpoints.json"


def test_the_index_is_what_its_document_builds():
    documents = read_documents(str(index_path("mpstats").with_name("openapi.yaml")), {})
    assert dump_index(build_index(documents.values(), adapter_for("mpstats").dialect)) == index_path(
        "mpstats"
    ).read_text(encoding="utf-8")


@pytest.mark.skipif(not REFERENCE.exists(), reason="needs the list of endpoints")
def test_the_index_has_every_endpoint_parameter_and_field_of_the_reference():
    endpoints = {f"{each['method']} {each['path']}": each for each in json.loads(REFERENCE.read_bytes())}
    assert endpoints.keys() == CATALOG.methods.keys()
    for key, endpoint in endpoints.items():
        method = CATALOG.methods[key]
        for param in endpoint["query"]:
            assert method.params("query")[param["name"]]["required"] == bool(param["required"]), key
        assert {each["name"] for each in endpoint["body"]} == set((method.body_schema or {}).get("properties", ())), key
        assert set(endpoint["fields"]) <= {path.removeprefix("data.") for path, _ in walk(method.answer_schema)}, key
        assert method.overlay["read"].get("other_verb") == endpoint.get("alt_method"), key


def test_each_service_lists_only_its_own_methods():
    listed = json.loads(cli("methods", "list", "--json", "--service", "mpstats").stdout)
    assert [each["effect"] for each in listed] == ["read"] * 189
    assert len(json.loads(cli("methods", "list", "--json").stdout)) == 309


def test_every_endpoint_has_help_and_is_found_by_its_title_in_either_language():
    for key, method in CATALOG.methods.items():
        assert help_for(CATALOG, key).startswith(f"{key} — read: ")
        assert method in search(CATALOG, method.title.ru, 3), method.title.ru
        assert method in search(CATALOG, method.title.en, 3), method.title.en


@pytest.mark.parametrize(
    ("question", "ending"),
    [
        ("топ товаров в нише", "wb/subject/items"),
        ("сколько продаёт артикул конкурента", "wb/items/{id}/by_period"),
        ("когда сезон в категории", "wb/category/season_effects/annual"),
        ("бренды в категории на озоне", "oz/category/brands"),
        ("ассортимент селлера на яндекс маркете", "ym/get/seller"),
        ("сколько запросов осталось по тарифу", "report_api_limit"),
        ("price segments of a niche", "wb/subject/price_segmentation"),
        ("keyword positions of a product", "wb/items/{id}/keywords"),
    ],
)
def test_a_question_finds_its_endpoint(question, ending):
    assert any(method.path.endswith(ending) for method in search(CATALOG, question, 3))


def test_the_help_tells_how_to_filter_and_hides_the_paging():
    page = help_for(CATALOG, "POST /api/analytics/v1/wb/subject/items")
    assert ("filterModel" in page, "inRange" in page, "endRow" in page) == (True, True, False)
