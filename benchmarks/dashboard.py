"""How long the dashboard's pages take to be drawn, in real Chromium against the real server.

Each shop has a year of money, orders, ads, stocks and prices, made directly as Parquet. Every time is a first view.
"Prepared" is of the usual period, once the server has worked its views out in the background and gone quiet; no
product's page is ever prepared whole. "Not prepared" is of dates that nobody has asked about, or for the cash calendar,
just after a change of costs. "Opening the app" loads the page itself too, with its scripts in the browser's cache.
"""

import math
import os
import subprocess
import time
from collections.abc import Iterator
from datetime import timedelta
from decimal import Decimal

import psutil

from app.core.clock import today
from app.store.accounts import local_owner
from app.store.models import Shop
from app.store.shops import save_shop
from app.tables.costs import Cost, save_costs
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
TIME_SINCE_LOAD = """async drawn => {
  do await new Promise(requestAnimationFrame); while (!document.querySelector(drawn));
  return performance.now();
}"""
QUIET_S, QUIET_CPU_S = 1, 0.05


def make_shop(products: int) -> Shop:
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
    return shop


def time_pages(products: int) -> Iterator[list[object]]:
    shop = make_shop(products)
    command, environment = prikazchik("serve", "--port", 0), os.environ | {"PRIKAZCHIK_ARCHIVE": "false"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as server:
        process = psutil.Process(server.pid)

        def cpu_s() -> float:
            return sum(process.cpu_times()[:2])

        def timed(address: str, drawn: str) -> list[int]:
            before = cpu_s()
            return [round(page.evaluate(TIME_UNTIL_DRAWN, [address, drawn])), round(1000 * (cpu_s() - before))]

        try:
            with chromium() as browser:
                page = browser.new_page()
                page.goto(next(line.strip() for line in server.stdout if line.startswith("http")) + "#/notes")
                page.wait_for_selector(".page")
                worked = -math.inf
                while cpu_s() - worked > QUIET_CPU_S:
                    worked = cpu_s()
                    time.sleep(QUIET_S)
                prepared = {name: timed(*target) for name, target in PAGES.items()}
                for days, (name, (address, drawn)) in enumerate(PAGES.items(), 30):
                    if name == "Cash":
                        save_costs(shop, [Cost("100000007", "SKU-7", Decimal(301))])
                    dates = f"since={today() - timedelta(days + 1)}&until={today() - timedelta(2)}"
                    other = timed(f"{address}{'&' if '?' in address else '?'}{dates}", drawn)
                    yield [f"{name}, {products:,} products", *prepared[name], *other]
                timed(*PAGES["Home"])
                page.reload(wait_until="commit")
                yield [
                    f"Opening the app, {products:,} products",
                    round(page.evaluate(TIME_SINCE_LOAD, ".tiles")),
                    *"---",
                ]
        finally:
            server.terminate()


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, nargs="+", default=[1000, 10_000])
    for products in parser.parse_args().products:
        with temporary_home():
            print_table(
                ["Page", "Prepared, ms", "Server CPU, ms", "Not prepared, ms", "Server CPU, ms"], time_pages(products)
            )
    print(f"\n{machine()}.")


if __name__ == "__main__":
    main()
