"""Profit from the books: any synced period through `serve`, and a year by product for a very large shop.

The first shop is the simulator's, synced beforehand and then held to the real rate limits. The second one's Parquet
files are made directly. Times are wall times, with nothing subtracted.
"""

import asyncio
import json
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from decimal import Decimal
from multiprocessing import get_context

import httpx2

from app.books.pnl import pnl
from app.books.sync import sync_books
from app.books.tables import open_books
from app.core.clock import today
from app.packs.journal import list_entries
from app.store.accounts import LOCAL, local_owner
from app.store.models import Shop
from app.store.own_data import Expense, save_records
from app.store.shops import MoneySettings, TaxChange, find_shop, save_connection, save_money_settings
from app.tables.costs import Cost, save_costs
from benchmarks.harness import (
    NO_LIMITS,
    argument_parser,
    machine,
    measured,
    new_shop,
    prikazchik,
    print_table,
    simulator_process,
    temporary_home,
)
from tests.books.filling import fill

KINDS = ["sale", "buyers_paid", "commission", "acquiring", "logistics"]
PERIODS = [(28, 1), (27, 1), (60, 31), (45, 3), (10, 8), (59, 1)]
"""In days before today."""


def give_own_data(shop: Shop) -> None:
    with open_books(shop) as books:
        cards = books.rows("SELECT listing, sku FROM books.skus")
    save_costs(shop, [Cost(card["listing"], card["sku"], Decimal(300)) for card in cards])
    save_records(shop, [Expense(name="Rent", amount=Decimal(80_000), day=today() - timedelta(400), repeat="monthly")])
    save_money_settings(shop, MoneySettings(tax=TaxChange(tax_regime="usn_income", tax_rate=6, vat=5)))


def through_serve(products: int) -> Iterator[list[object]]:
    with simulator_process(f"--products={products}", "--days=60", f"--speed={NO_LIMITS}") as (url, token):
        shop = new_shop("shop", url, token).shop
        asyncio.run(sync_books(shop))
        give_own_data(shop)
        save_connection(shop, "wildberries", token, url, 1)
        with subprocess.Popen(prikazchik("serve", "--port", 0), stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                link = next(line.strip() for line in server.stdout if line.startswith("http"))
                with httpx2.Client(base_url=link.partition("/login")[0], timeout=300, trust_env=False) as http:
                    http.get(link)
                    for first, last in PERIODS:
                        yield [f"{first} to {last} days ago", *ask_profit(http, shop, first, last)]
            finally:
                server.terminate()


def requests_made(shop: Shop) -> int:
    return len(list_entries(local_owner(), shop, kinds=["read"], limit=100_000))


def ask_profit(http: httpx2.Client, shop: Shop, first: int, last: int) -> list[object]:
    """Seconds to the profit in words, to the table of products, and to the end with the chart; then the requests."""
    chat = http.post("/api/chats", json={}).raise_for_status().json()["id"]
    action = {"kind": "run_recipe", "name": "profit", "params": {"since": f"today-{first}", "until": f"today-{last}"}}
    before, started, seen = requests_made(shop), time.perf_counter(), {}
    turn = http.post(f"/api/chats/{chat}/turns", json={"text": "profit", "action": action}).raise_for_status().json()
    with http.stream("GET", f"/api/turns/{turn['turn']['id']}/events") as events:
        for line in events.iter_lines():
            for mark in ("Чистая прибыль за", "Прибыль по товарам"):
                if mark in line:
                    seen.setdefault(mark, time.perf_counter() - started)
            if line.startswith("data:"):
                ended = json.loads(line.removeprefix("data:"))
    assert ended["turn"]["status"] == "done" and len(seen) == 2, ended
    return [*seen.values(), time.perf_counter() - started, requests_made(shop) - before]


def make_large_shop(products: int, rows: int, since: date) -> None:
    shop, sales = new_shop("large").shop, rows // len(KINDS)
    card = f"(100000000 + hash(n) % {products})::VARCHAR AS listing"
    day = f"DATE '{since}' + (n * 365 // {sales})::INT AS day"
    names = "(100000000 + n)::VARCHAR AS listing, 'SKU-' || n AS article, 'Товар ' || n AS title"
    fill(shop, "listings", f"SELECT {names} FROM range({products}) AS t(n)")
    money = f"""
        SELECT {day}, {card}, kind, if(kind = 'sale', 1, NULL) AS units, 'RUB' AS currency,
            (900 + hash(n, 1) % 90000 / 100) * [1, 0.7, -0.25, -0.02, -0.1][list_position({KINDS}, kind)] AS amount
        FROM range({sales}) AS t(n), unnest({KINDS}) AS kinds(kind) ORDER BY n
    """
    fill(shop, "money", money)
    fill(shop, "ads", f"SELECT {day}, {card}, 40 AS spend FROM range(0, {sales}, 10) AS t(n)")
    give_own_data(shop)


def year_by_product(since: date) -> list[list[object]]:
    shop, found = find_shop(LOCAL, "large"), []
    for run in ("first", "second"):
        with measured() as cost, open_books(shop) as books:
            statement = pnl(books, since, since + timedelta(364))
        assert statement.complete and sum(row.profit for row in statement.rows) == statement.total.profit
        found.append([f"{len(statement.rows) - 1:,} products, {run} time", cost.seconds, cost.cpu_s, cost.peak_mb])
    return found


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=["serve", "year"])
    parser.add_argument("--rows", type=int, default=5_000_000)
    given = parser.parse_args()
    if given.only != "year":
        with temporary_home():
            print_table(["Period", "Profit, s", "Products, s", "All, s", "Requests"], through_serve(300))
    if given.only != "serve":
        since = today() - timedelta(365)
        # A process of its own, so that the memory is the report's alone.
        with temporary_home(), ProcessPoolExecutor(1, get_context("spawn")) as pool:
            make_large_shop(10_000, given.rows, since)
            print_table(["A year", "Elapsed, s", "CPU, s", "Peak, MB"], pool.submit(year_by_product, since).result())
    print(f"\n{machine()}.")


if __name__ == "__main__":
    main()
