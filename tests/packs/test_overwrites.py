"""A method that overwrites an object whole loses nothing that the edit did not name."""

from copy import deepcopy

import pytest

from app.catalog.catalog import Call, load_catalog
from app.catalog.fields import walk
from app.core.errors import InvalidInput
from app.demo.wildberries.replies import Reply
from app.gateway.paging import row_schema
from app.packs.consent.offers import present
from app.packs.edits import level_schemas
from app.packs.rules import glossary, rule_for
from app.packs.undo import undo
from tests.packs.steps import changes, flags, say_yes, settled, statuses, write
from tests.packs.test_cards import edit

CERTIFICATE = {
    "id": "doc-1", "type": 1, "number": "RU C-1", "startDate": "2025-01-01T00:00:00Z",
    "endDate": "2030-01-01T00:00:00Z", "isEndless": False,
}  # fmt: skip
DECLARATION = {"id": "doc-2", "type": 2, "number": "RU Д-2", "isEndless": True}


def papers(product):
    return [{name: value for name, value in each.items() if value != ""} for each in product.documents]


async def test_a_new_title_and_its_undo_keep_documents_and_fields_that_no_document_knows(scope, sim, product):
    product.documents, product.gtin = [CERTIFICATE, DECLARATION], "04600000000008"
    product.b2b, product.undocumented = {"enabled": True, "quantum": 6}, {"ecoLabels": [{"code": "A"}], "hidden": False}
    kept, title = deepcopy((papers(product), product.gtin, product.b2b, product.undocumented)), product.title

    await edit(scope, product, title="Новое название")
    assert "полей ecoLabels, wholesale:" in flags(await present(scope))
    for expected in ("Новое название", title):
        await say_yes(scope)
        assert statuses(await settled(scope, sim)) == ["done"]
        assert (product.title, papers(product), product.gtin, product.b2b, product.undocumented) == (expected, *kept)
        await undo(scope)
    sent = sim.writes[0].body[0]
    assert sent["documents"].keys() == {"items", "excludeDocuments"}
    assert sent.keys().isdisjoint({"photos", "imtID", "updatedAt"})
    assert "verdict" not in sent["documents"]["items"][0]


async def test_an_ordinary_card_edit_names_no_field_and_a_misspelt_one_is_still_refused(scope, product):
    product.documents, product.b2b = [CERTIFICATE], {"enabled": False, "quantum": 0}
    await edit(scope, product, brand="Иной")
    assert flags(await present(scope)) == ""
    with pytest.raises(InvalidInput, match="titel"):
        await edit(scope, product, titel="Кружка")


async def test_a_document_is_added_beside_those_named_by_id_and_undone(scope, sim, product):
    product.documents = [CERTIFICATE, DECLARATION]
    await edit(scope, product, documents={"items": [{"id": "doc-1"}, {"type": 3, "number": "СГР-3"}]})
    offer = await present(scope)
    [change] = changes(offer)
    assert "вид: декларация, номер: «RU Д-2»" in change.before_text
    assert "RU Д-2" not in change.after_text
    assert "только перечисленные" in flags(offer)
    await say_yes(scope)
    assert statuses(await settled(scope, sim)) == ["done"]
    assert (papers(product)[0], papers(product)[1]["number"]) == (CERTIFICATE, "СГР-3")
    await undo(scope)
    await say_yes(scope)
    assert statuses(await settled(scope, sim)) == ["done"]
    assert papers(product) == [CERTIFICATE, DECLARATION]


@pytest.mark.parametrize(
    ("path", "live", "change"),
    [
        ("warehouses", {"name": "Склад", "officeId": 15}, {"name": "Главный"}),
        (
            "passes",
            {"firstName": "Иван", "lastName": "Петров", "carModel": "Газель", "carNumber": "A123BC77", "officeId": 15},
            {"carModel": "Соболь"},
        ),
    ],
)
async def test_a_warehouse_and_a_pass_keep_a_field_that_no_document_knows(scope, sim, path, live, change):
    live = live | {"nightAccess": True}
    sim.fail(f"GET /api/v3/{path}", Reply(200, [live | {"id": 501}]), times=99)
    await write(scope, f"PUT /api/v3/{path}/501", change)
    assert "полей nightAccess:" in flags(await present(scope))
    await say_yes(scope)
    assert sim.writes[0].body == live | change


def test_every_documented_field_of_an_overwritten_object_is_writable_or_known_to_be_read_only():
    methods, neither = load_catalog("wildberries").methods, set()
    for method in methods.values():
        if method.effect == "write" and (whole := (rule := rule_for(method)).whole) and "placements" not in method.key:
            writable = {path for path, _ in walk(level_schemas(method)[-1])}
            for way in glossary(method.service).lookups[rule.before.lookup].ways:
                read = {path for path, _ in walk(row_schema(Call(methods[way.call]), methods[way.call]))}
                neither |= {
                    path.partition(".")[0]
                    for path in read - writable
                    if not f"{path}.".startswith(tuple(f"{each}." for each in whole.read_only))
                }
    assert neither == {"wholesale"}, "an edit of a card that has it sends it back, and says so"
