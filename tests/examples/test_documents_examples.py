from datetime import timedelta
from decimal import Decimal

import pytest

from app.books.sources import sources_of
from app.books.storage import list_holdings
from app.books.sync import sync_needed
from app.catalog.calls import match_call
from app.catalog.catalog import load_catalog
from app.core.clock import today
from app.core.errors import InvalidInput
from app.packs.consent.offers import latest_view, present
from app.packs.draft.queue import queue_write
from app.packs.rules import rule_for
from app.recipes.form import CallStep, ChangeStep, PartStep
from app.recipes.library import Library
from app.store.chats import open_chat, scope_for
from app.tables.costs import Cost, save_costs
from app.tables.files.chat_files import save_file
from app.upkeep.cabinet_check import check_cabinets
from tests.examples.conftest import ID, example_day, request_example
from tests.packs.examples import PHOTO
from tests.packs.steps import changes
from tests.recipes.conftest import errors, labelling, rows, run
from tests.support import EXHAUSTIVE

PARAMS = {"propose": True, "percent": 5, "codes": f"{ID} 0104600000000000215abcdefghijk"}
NEEDS_ANOTHER_SERVICE = {"niche", "draft_card"}


def own_chat(scope, name):
    return scope_for(scope.person, open_chat(scope.person, name), "cli")


def asks_the_api(library, recipe):
    """The others meet the documents only through the books' mappings, which have a test of their own."""
    return any(isinstance(step, CallStep | ChangeStep | PartStep) for step in library.steps_within(recipe.steps))


@pytest.mark.long
async def test_every_recipe_reads_the_documents_examples_whole_and_answers(scope, model, monkeypatch):
    monkeypatch.setattr("app.tables.render.charts.render_png", lambda *args, **options: b"")
    model.otherwise = lambda asked: labelling(lambda text: "junk" if "new_fact" in asked.text else "none")(asked)
    save_costs(scope.shop, [Cost(ID, "", Decimal(10))])
    library, faults = Library.of(None), {}
    for recipe in map(library.recipe, library.sources.keys() - NEEDS_ANOTHER_SERVICE):
        if recipe.listed and (EXHAUSTIVE or asks_the_api(library, recipe)):
            params = {name: value for name, value in PARAMS.items() if name in recipe.params}
            events = await run(own_chat(scope, recipe.name), recipe.name, **params)
            gaps = [each.note for coverage in events.of("coverage") for each in coverage.sources if not each.complete]
            if errors(events) or gaps or not (events.text or events.of("pack")):
                faults[recipe.name] = errors(events), gaps
    assert faults == {}
    await run(own_chat(scope, "profit"), "profit", since=str(example_day()), until=str(example_day()))
    [sold] = rows(own_chat(scope, "profit"), "profit_shop")
    assert (sold["units"], sold["sales"], sold["cost"]) == (1, Decimal("399.68"), 10)
    assert latest_view(own_chat(scope, "price_change")).lines == 1


async def test_every_mapping_of_the_books_makes_rows_of_the_documents_examples(scope):
    sources = sources_of("wildberries")
    tables = {table for source in sources.values() for table in source.stored_tables}
    await sync_needed(scope, tables, today() - timedelta(today().weekday() + 14))
    holdings = list_holdings(scope.shop)
    assert {each.source for each in holdings} == sources.keys()
    assert {each.source: each.problem.en for each in holdings if each.problem} == {}
    empty = [(each.source, table) for each in holdings for table in each.parts if not each.rows(table)]
    assert empty == [("advances", "money")], "only that: the example's deduction is no advance"


@pytest.mark.long
async def test_every_write_in_the_documents_is_previewed_or_refused_by_a_rule_of_its_own(scope):
    previewed, faults = 0, {}
    for key, method in load_catalog("wildberries").methods.items():
        if method.effect != "write":
            continue
        chat, rule = own_chat(scope, key), rule_for(method)
        save_file(chat, PHOTO, b"\x89PNG", "image/png")
        try:
            told = await queue_write(chat, match_call(load_catalog("wildberries"), *request_example(method)))
        except InvalidInput as error:
            is_duplicate = rule.before and rule.before.absent == "expected"
            if not any(each.en in error.en for each in rule.refusals) and not is_duplicate:
                faults[key] = error.en
            continue
        await present(chat)
        if offer := latest_view(chat, limit=None):
            previewed += 1
            assert all(change.target and change.label and change.after_text for change in changes(offer)), key
        else:
            assert "already so" in told, key
    assert faults == {}
    assert previewed >= 70


async def test_the_deep_check_finds_every_field_that_it_needs_in_the_examples(scope):
    reads = [each async for each in check_cabinets(scope.person, scope.shop) if each.check == "read"]
    assert all(each.shareable["rows"] for each in reads)
    assert {each.title: each.text for each in reads if each.status != "ok"} == {}
