from app.books.actions import Actions
from tests.connections.conftest import other, second, twins  # noqa: F401
from tests.recipes.conftest import errors, run, save
from tests.support import say


def change(scope, action, rows):
    save(scope, f"  - books: [listings]\n  - change: {action}\n    rows: |\n      {rows}")


async def test_one_step_sets_a_price_in_every_cabinet(scope, sim, other, second, twins):  # noqa: F811
    prices = "if(label = 'Опт', 1200, 1050) AS list_price, NULL AS price"
    change(scope, "set_price", f"SELECT connection, {twins[0].nm_id} AS listing, {prices} FROM books.cabinets")
    events = await run(scope, "own")
    assert not errors(events) and not sim.writes and not other.writes
    await say(scope, "да")
    sim.settle()
    other.settle()
    assert [each.price for each in twins] == [1050, 1200]


async def test_a_stock_is_set_by_a_sizes_barcode(scope, sim):
    product, warehouse = next(iter(sim.world.products.values())), next(iter(sim.world.warehouses))
    size = product.sizes[-1]
    row = f"{product.nm_id} AS listing, '{size.barcodes[0]}' AS variant, {warehouse} AS warehouse_id, 77 AS units"
    change(scope, "set_stock", f"SELECT connection, {row} FROM books.cabinets")
    assert not errors(await run(scope, "own"))
    await say(scope, "да")
    [write] = sim.writes
    assert write.path.endswith(f"/{warehouse}")
    assert write.body == {"stocks": [{"chrtId": size.chrt_id, "amount": 77}]}


async def test_a_review_and_a_question_each_get_their_own_kind_of_reply(scope, sim):
    review = next(each.id for each in sim.world.reviews.values() if each.waiting)
    question = next(each.id for each in sim.world.questions.values() if not each.answer)
    asked = f"(VALUES ('{review}', 'review'), ('{question}', 'question')) AS asked(review_id, kind)"
    change(scope, "reply", f"SELECT *, 'Спасибо!' AS text FROM books.cabinets, {asked}")
    assert not errors(await run(scope, "own"))
    await say(scope, "да")
    assert [write.body for write in sim.writes] == [
        {"id": review, "text": "Спасибо!"},
        {"id": question, "answer": {"text": "Спасибо!"}, "state": "wbRu"},
    ]


async def test_a_marketplace_that_lacks_the_action_is_named(scope, monkeypatch):
    monkeypatch.setattr("app.recipes.steps.actions_of", lambda service: Actions())
    change(scope, "set_price", "SELECT connection, listing, 1 AS list_price, 1 AS price FROM books.listings")
    events = await run(scope, "own")
    assert "На Wildberries такие изменения вносить не умею" in events.text
    assert not events.of("pack")
