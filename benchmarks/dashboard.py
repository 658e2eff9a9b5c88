"""How long the dashboard's pages take to be drawn, in real Chromium against the real server.

Each shop has a year of money, orders, ads, stocks and prices, made directly as Parquet. "First" is a page's first view
since the books changed, with the pages opened in order; "again" is its next. The CPU time is the server's alone.
"""

import os
import subprocess
from collections.abc import Iterator
from datetime import timedelta

import psutil

from app.core.clock import today
from app.store.accounts import local_owner
from app.store.shops import save_shop
from benchmarks.harness import argument_parser, machine, prikazchik, print_table, temporary_home
from benchmarks.pnl import KINDS, give_own_data
from tests.books.filling import fill
from tests.web.chromium import chromium

SALES_A_PRODUCT = 100
PAGES = {
    "Home": ("#/home", ".tiles"),
    "Products": ("#/products", "td.product"),
    "A product": ("#/products?sku=SKU-7", ".unit-cards"),
    "Money": ("#/money", ".months"),
    "Cash": ("#/money?tab=cash", ".chart .rule"),
}
TIME_UNTIL_DRAWN = """async ([address, drawn]) => {
  const frame = () => new Promise(requestAnimationFrame);
  const [before, started] = [document.querySelector(".page"), performance.now()];
  location.hash = address;
  do await frame(); while (document.querySelector(".page") === before || !document.querySelector(drawn));
  await frame();
  const taken = performance.now() - started;
  while (document.querySelector(".later")) await frame();
  return taken;
}"""


def make_shop(products: int) -> None:
    shop, since, sales = (
        save_shop(local_owner().account_id, "large"),
        today() - timedelta(365),
        products * SALES_A_PRODUCT,
    )
    names = "(100000000 + n)::VARCHAR AS listing, 'SKU-' || n AS article, 'Товар ' || n AS title, 'active' AS status"
    fill(shop, "listings", f"SELECT {names} FROM range({products}) AS t(n)")
    sale = f"DATE '{since}' + (n * 365 // {sales})::INT AS day, (100000000 + hash(n) % {products})::VARCHAR AS listing"
    price = "(900 + hash(n, 1) % 90000 / 100)"
    money = f"""
        SELECT {sale}, kind, if(kind = 'sale', 1, NULL) AS units, 'RUB' AS currency,
            {price} * [1, 0.7, -0.25, -0.02, -0.1][list_position({KINDS}, kind)] AS amount
        FROM range({sales}) AS t(n), unnest({KINDS}) AS kinds(kind) ORDER BY n
    """
    fill(shop, "money", money)
    fill(shop, "orders", f"SELECT {sale}, 1 AS units, {price} AS price, 'sold' AS status FROM range({sales}) AS t(n)")
    fill(shop, "ads", f"SELECT {sale}, 40 AS spend FROM range(0, {sales}, 10) AS t(n)")
    each_day = f"DATE '{since}' + (n // {products})::INT AS day, (100000000 + n % {products})::VARCHAR AS listing"
    days = f"range({products * 366}) AS t(n)"
    fill(shop, "stocks", f"SELECT {each_day}, hash(n) % 60 AS units FROM {days}")
    fill(shop, "prices", f"SELECT {each_day}, 1300 AS list_price, 1300 AS price FROM {days}")
    give_own_data(shop)


def time_pages(products: int) -> Iterator[list[object]]:
    make_shop(products)
    command, environment = prikazchik("serve", "--port", 0), os.environ | {"PRIKAZCHIK_ARCHIVE": "false"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as server:
        try:
            with chromium() as browser:
                page, cpu_times = browser.new_page(), psutil.Process(server.pid).cpu_times
                page.goto(next(line.strip() for line in server.stdout if line.startswith("http")) + "#/notes")
                page.wait_for_selector(".page")
                first = {}
                for name, target in PAGES.items():
                    worked = sum(cpu_times()[:2])
                    first[name] = page.evaluate(TIME_UNTIL_DRAWN, target), 1000 * (sum(cpu_times()[:2]) - worked)
                for name, target in PAGES.items():
                    times = (*first[name], page.evaluate(TIME_UNTIL_DRAWN, target))
                    yield [f"{name}, {products:,} products", *map(round, times)]
        finally:
            server.terminate()


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, nargs="+", default=[1000, 10_000])
    for products in parser.parse_args().products:
        with temporary_home():
            print_table(["Page", "First, ms", "Its CPU, ms", "Again, ms"], time_pages(products))
    print(f"\n{machine()}.")


if __name__ == "__main__":
    main()
