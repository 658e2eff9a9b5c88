from decimal import Decimal

from app.books.sync import sync_needed
from app.core.clock import today
from app.packs.consent.offers import present
from app.store.own_data import Batch, save_records
from app.tables.costs import Cost, save_costs
from tests.packs.steps import flags, set_price


async def test_the_loss_flag_goes_by_the_batch_and_not_by_an_older_cost(scope, sim):
    dear, cheap = list(sim.world.products.values())[:2]
    save_costs(scope.shop, [Cost(cheap.nm_id, "", Decimal(90_000))])
    for product, price in ((dear, 90_000), (cheap, 1)):
        save_records(scope.shop, [Batch(sku="", listing=str(product.nm_id), quantity=9, price=price, arrives=today())])
    await sync_needed(scope, ["listings"])
    await set_price(scope, cheap, price=cheap.price + 1)
    assert "В убыток" not in flags(await present(scope))
    await set_price(scope, dear, price=dear.price + 1)
    assert "ниже себестоимости" in flags(await present(scope))
