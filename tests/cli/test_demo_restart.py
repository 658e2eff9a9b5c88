from decimal import Decimal

from app.books.storage import list_holdings
from app.evals.stage import demo_shop
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import list_shops, save_options
from app.tables.costs import Cost, list_costs, save_costs
from app.tables.storage.rows import iter_rows
from tests.books.filling import fill_kept_orders
from tests.packs.steps import read_table, say_yes, set_price
from tests.support import say

PRICES = "GET /api/v2/list/goods/filter"


def main_chat():
    return scope_for(local_owner(), open_chat(local_owner(), "main"), "cli")


async def test_a_restarted_demo_keeps_chats_and_costs_and_no_copy_of_its_old_cabinet(model):
    model.then("Запомнил.", "Помню.")
    with demo_shop(products=10) as first:
        product = next(p for p in first.wildberries.world.products.values() if not (p.price_locked or p.priced_by_size))
        price = product.price
        await say(scope := main_chat(), "Мой любимый чай — улун")
        save_costs(first.shop, [Cost(product.nm_id, product.vendor_code, Decimal("12.34"))])
        save_options(first.shop, "Asia/Omsk", "usn_profit", 15)
        costs = set(list_costs(first.shop))
        await set_price(scope, product, price=price + 10)
        assert (await say_yes(scope)).status == "done"
        await read_table(scope, PRICES, "before")
        fill_kept_orders(scope, [{"day": "2026-01-05", "id": 1}])

    with demo_shop(products=10) as second:
        assert [(shop.id, shop.options["tax_rate"]) for shop in list_shops("local")] == [(first.shop.id, 15)]
        assert set(list_costs(second.shop)) == costs
        await say(scope := main_chat(), "Какой чай я люблю?")
        assert "улун" in model.requests[-1].text
        rows = iter_rows(await read_table(scope, PRICES, "after"))
        assert [row["sizes"][0]["price"] for row in rows if row["nmID"] == product.nm_id] == [price]
        assert list_holdings(second.shop) == []
