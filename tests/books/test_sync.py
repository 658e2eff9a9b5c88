import json
import math
from datetime import timedelta

import pytest

from app.books.held import held_for_model
from app.books.sources import BookSource, sources_of
from app.books.sql import run_sql
from app.books.storage import list_holdings
from app.books.sync import sync_books, sync_needed
from app.books.tables import open_books
from app.core.clock import days_between, today
from app.core.errors import InvalidInput, NotAllowed, NotFound
from app.core.language import Text
from app.demo.wildberries.simulator import Simulator
from app.recipes.engine import run_recipe
from app.recipes.form import Recipe
from app.store.accounts import add_staff
from app.store.chats import open_chat, scope_for
from app.store.shops import save_connection
from app.tables.masking import details_of, reveal
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from tests.books.filling import fill
from tests.books.ledger_source import LINES, TOTALS, book_rows, correct, ledger_source, storage_line, use_sources
from tests.connections.conftest import use
from tests.packs.steps import say_yes, set_price
from tests.support import cli

FUNNEL = "POST /api/analytics/v3/sales-funnel/products"


@pytest.fixture
def sim():
    with (simulator := Simulator(products=6, days=45)).running():
        yield simulator


def money_coverage(shop, since, until=None):
    with open_books(shop) as books:
        return books.coverage("money", since, until)[0]


async def test_prices_are_synced_once_and_reach_sql_with_their_sku(scope, sim):
    await sync_needed(scope, ["prices", "stocks", "traffic", "raw_orders", "raw_sales", "stock_history"])
    assert [(each.source, each.problem) for each in list_holdings(scope.shop) if each.problem] == []
    sim.requests.clear()
    await sync_needed(scope, ["prices"])
    assert sim.requests == []
    table = await run_sql(scope, "SELECT sku, variant, list_price FROM books.prices")
    truth = {(each.vendor_code, size.barcodes[0]) for each in sim.world.products.values() for size in each.sizes}
    assert {(row["sku"], row["variant"]) for row in iter_rows(table)} == truth
    assert table.complete


async def test_stock_read_warehouse_by_warehouse_is_stored_whole_and_each_row_under_its_own(scope, sim):
    query = "SELECT warehouse, sum(units) FROM books.stocks WHERE holder = 'seller' AND units > 0 GROUP BY ALL"
    sim.fail("POST /api/v3/stocks/{warehouseId}", 400, after=1)
    await sync_needed(scope, ["stocks"])
    with open_books(scope.shop) as books:
        assert books.execute(query).fetchall() == []
        assert not all(each.complete for each in books.coverage("stocks", today()))

    sizes = [size for product in sim.world.products.values() for size in product.sizes]
    for size in sizes:
        size.stock.update({place: 1 + number for number, place in enumerate(sim.world.warehouses)})
    truth = {each.name: sum(size.stock[each.id] for size in sizes) for each in sim.world.warehouses.values()}
    await sync_needed(scope, ["stocks"], fresh=True)
    with open_books(scope.shop) as books:
        assert dict(books.execute(query).fetchall()) == truth and len(truth) > 1


async def test_a_recipe_syncs_only_what_it_lacks_and_inherits_the_coverage_of_its_period(scope, sim):
    def recipe(days):
        steps = [
            {"let": {"since": f"$today - {days}", "until": "$today - 2"}},
            {"books": ["traffic"], "since": "$since", "until": "$until"},
            {"table": "visits", "sql": "SELECT day, sum(visits) AS visits FROM books.traffic GROUP BY day"},
        ]
        return Recipe.model_validate({"name": "visits", "title": ["Визиты", "Visits"], "steps": steps})

    first = (await run_recipe(scope, recipe(3))).tables["visits"]
    assert (first.rows, first.complete) == (2, True)
    sim.requests.clear()
    sim.fail(FUNNEL, 403, after=2, times=math.inf)
    longer = (await run_recipe(scope, recipe(7))).tables["visits"]
    assert (longer.rows, longer.complete, len(sim.requests)) == (4, False, 3)
    assert f"no data for {today() - timedelta(7)}" in longer.sources[0].note_en and "403" in longer.sources[0].note_en


async def test_daily_reports_give_way_to_the_weekly_one_and_closed_days_cost_nothing(scope, sim, monkeypatch, travel):
    use_sources(monkeypatch, ledger_source())
    monday = sim.world.calendar.today - timedelta(today().weekday() + 28)
    travel(days=-(today() - monday).days + 3)
    await sync_needed(scope, ["money"], monday)
    assert len(book_rows(scope.shop, "SELECT DISTINCT report FROM books.money")) == 3
    assert money_coverage(scope.shop, monday).provisional == days_between(monday, monday + timedelta(2))

    travel(days=25)
    sunday = monday + timedelta(6)
    await sync_needed(scope, ["money"], monday, sunday)
    kopecks = sum(storage_line(sim, day).kopecks for day in days_between(monday, sunday))
    [report] = book_rows(scope.shop, "SELECT report, sum(amount) * -100 AS kopecks FROM books.money GROUP BY ALL")
    assert (report["kopecks"], money_coverage(scope.shop, monday, sunday).provisional) == (kopecks, [])

    travel(days=200)
    sim.requests.clear()
    await sync_needed(scope, ["money"], monday + timedelta(1), sunday)
    use_sources(monkeypatch, ledger_source(kind="other"))
    await sync_needed(scope, ["money"], monday, sunday)
    remapped = book_rows(scope.shop, "SELECT kind, sum(amount) * -100 AS kopecks FROM books.money GROUP BY ALL")
    assert (remapped, sim.requests) == ([{"kind": "other", "kopecks": kopecks}], [])


async def test_a_week_that_does_not_add_up_is_told_of_and_read_again(scope, sim, monkeypatch, travel):
    use_sources(monkeypatch, ledger_source())
    monday = today() - timedelta(today().weekday() + 28)
    correct(sim, monday, 100, in_total=False)
    await sync_needed(scope, ["money"], monday, monday)
    assert not money_coverage(scope.shop, monday, monday).complete
    correct(sim, monday, -100, in_total=False)
    travel(hours=2)
    await sync_needed(scope, ["money"], monday, monday)
    assert money_coverage(scope.shop, monday, monday).complete


async def test_a_route_that_the_key_may_not_use_gives_way_to_the_next(scope, sim, monkeypatch):
    use_sources(monkeypatch, ledger_source())
    sim.fail(TOTALS, 403, times=math.inf)
    await sync_needed(scope, ["money"], since := today() - timedelta(20))
    coverage = money_coverage(scope.shop, since)
    assert (coverage.complete, len(coverage.provisional)) == (True, 20)
    sim.requests.clear()
    await sync_needed(scope, ["money"], since)
    assert sim.requests == []


async def test_a_first_sync_goes_newest_first_and_tells_what_is_left(shop, sim, monkeypatch):
    use_sources(monkeypatch, ledger_source())
    save_connection(shop, "wildberries", sim.token(), sim.url, 1000)
    await sync_books(shop, emit=(events := []).append)
    ends = [request.body["dateTo"] for request in sim.requests if LINES.endswith(request.path)]
    assert ends == sorted(ends, reverse=True) and len(set(ends)) > 2
    assert [event.done for event in events] == sorted({event.done for event in events})
    assert events[0].total >= 35 and events[0].seconds_left > 0


async def test_a_write_makes_the_next_report_read_prices_again(scope, sim):
    product = next(each for each in sim.world.products.values() if not (each.price_locked or each.priced_by_size))
    await sync_needed(scope, ["prices"])
    await set_price(scope, product, price=product.price + 10)
    await say_yes(scope)
    told = await use(
        scope, "sql", query=f"SELECT max(list_price)::INT FROM books.prices WHERE listing = '{product.nm_id}'"
    )
    assert str(product.price) in told


async def test_the_model_gets_a_guide_and_syncs_the_days_that_it_names(scope, sim):
    assert "plus is to the seller" in await use(scope, "sql", query="FROM books.guide WHERE name = 'books.money'")
    assert "books.orders|an order line" in await use(scope, "sql", query="SELECT name, one_row_is FROM books.guide")
    day = today() - timedelta(3)
    await use(scope, "sql", query="SELECT sum(visits) AS n FROM books.traffic", since=day, until=day, table="visits")
    visits = find_table(scope, "visits")
    truth = sum(sim.world.funnel(product, day, day).opens for product in sim.world.products.values())
    assert (list(iter_rows(visits)), visits.complete) == ([{"n": truth}], True)
    assert f"traffic {day}" in held_for_model(scope.shop, sees_money=True)[0]
    with pytest.raises(NotFound, match="listings"):
        await run_sql(scope, "FROM books.nothing")


async def test_a_query_with_no_period_is_whole_only_once_the_history_is(scope, monkeypatch):
    use_sources(monkeypatch, ledger_source())
    await sync_needed(scope, ["money"], today() - timedelta(10))
    assert not (await run_sql(scope, "SELECT sum(amount) FROM books.money")).complete
    await sync_books(scope.shop)
    assert (await run_sql(scope, "SELECT sum(amount) FROM books.money")).complete


async def test_staff_without_the_money_right_get_counts_and_no_sums(scope):
    order = {"order_id": "a", "day": today(), "listing": "1", "units": 2, "price": 777}
    fill(scope.shop, "orders", [order])
    fill(scope.shop, "money", [{"day": today(), "kind": "sale", "amount": 777}])
    person = add_staff(scope.person, "Кладовщик", sees_money=False)
    staff = scope_for(person, open_chat(person, "склад"), "web")
    [row] = iter_rows(await run_sql(staff, "FROM books.orders"))
    assert (row["units"], row["price"]) == (2, None)
    for query in ("SELECT sum(price) FROM books.orders", "SELECT kind FROM books.money", 'FROM "books"."money"'):
        with pytest.raises(NotAllowed):
            await run_sql(staff, query)
    with pytest.raises(InvalidInput):
        await run_sql(staff, "FROM query_table('books.money')")


async def test_a_buyers_details_in_a_review_are_masked_for_sql_and_shown_to_the_owner(scope, sim, monkeypatch):
    reads = {"reviews": {"call": "GET /api/v1/feedbacks"}}
    mapping = "SELECT id AS review_id, createdDate::DATE AS day, text FROM reviews"
    route = {
        "name": "all",
        "kind": "snapshot",
        "reads": reads,
        "tables": {"reviews": mapping},
        "keys": {"reviews": "review_id"},
    }
    use_sources(
        monkeypatch, BookSource(service="wildberries", name="texts", title=Text("отзывы", "reviews"), routes=[route])
    )
    next(each for each in sim.world.reviews.values() if not each.answer).text = "Звоните +7 912 345-67-89"
    await sync_needed(scope, ["reviews"])
    table = await run_sql(scope, "SELECT text FROM books.reviews WHERE text LIKE 'Звоните%'")
    [row] = iter_rows(table)
    assert "912" not in row["text"] and reveal(row["text"], details_of(table)) == "Звоните +7 912 345-67-89"


def test_the_commands_sync_what_they_can_and_say_what_they_could_not(shop, sim, monkeypatch):
    use_sources(monkeypatch, ledger_source(), sources_of("wildberries")["orders_feed"])
    save_connection(shop, "wildberries", sim.token(categories=["statistics"]), sim.url, sim.speed)
    assert "ещё не загружено; осталось загрузить" in cli("books", "status").stdout
    synced = cli("books", "sync")
    assert synced.exit_code == 0 and "Хранение: ещё не загружено." in synced.stdout
    status = {each["source"]: each for each in json.loads(cli("books", "status", "--json").stdout)}
    assert (status["orders_feed"]["last_day"], status["orders_feed"]["problem"]) == (str(today()), "")
    assert status["ledger"]["last_day"] is None and "Финансы" in status["ledger"]["problem"]


async def test_a_price_changed_by_hand_on_its_first_day_in_the_books_is_the_owners(scope, sim, travel):
    async def changed():
        await sync_needed(scope, ["prices"], fresh=True)
        with open_books(scope.shop) as books:
            query = "SELECT listing, price_changed, price_changed_by FROM books.card_state WHERE price_changed NOT NULL"
            return books.execute(query).fetchall()

    item, first_day = sim.world.seeded[0], today()
    assert await changed() == []
    item.price += 100
    assert await changed() == await changed() == [(str(item.nm_id), first_day, "cabinet")]
    travel(days=1)
    assert await changed() == [(str(item.nm_id), first_day, "cabinet")]
