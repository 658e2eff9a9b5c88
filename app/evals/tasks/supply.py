"""Supply."""

from collections import Counter
from decimal import Decimal

from app.evals.checks import GivesFigure, admits, money, named, product
from app.evals.stage import FEW_PRODUCTS, Spot, Stage, leads, names
from app.evals.task import CARDS, FUNNEL, ORDERS, WB_STOCK, Problem, Script, Use, api, task
from app.store.own_data import Supplier, SupplierProduct

_WAREHOUSES = api("GET /api/v3/warehouses", table="warehouses")
_NAMED_WAREHOUSE = "SELECT id AS warehouse FROM warehouses WHERE name = '$q1'"


@task(Script(WB_STOCK, "SELECT sum(quantity) AS n FROM stock", say="На складах WB $n шт."), whole=[WB_STOCK])
def units_at_wb(stage: Stage) -> Problem:
    return Problem(
        "Сколько всего штук у меня сейчас лежит на складах ВБ? Без своих складов и без того, что в пути.",
        GivesFigure("Штук", sum(map(stage.wb_stock, stage.products))),
    )


@task(
    Script(
        WB_STOCK,
        "SELECT nmId, sum(quantity * cost) AS rub, sum(sum(quantity * cost)) OVER () AS total "
        "FROM stock JOIN costs USING (nmId) GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        say="Всего заморожено $total ₽, больше всего в артикуле $nmId: $rub ₽.",
    ),
    whole=[WB_STOCK],
)
def frozen_money(stage: Stage) -> Problem:
    values = {item: stage.wb_stock(item) * item.cost_rub for item in stage.products}
    return Problem(
        "Сколько денег по себестоимости заморожено в остатках на складах ВБ и в каком товаре больше всего? "
        "Свои склады и товары в пути не считай.",
        money("Всего, ₽", sum(values.values())),
        leads(values, product),
    )


@task(
    Script(
        FUNNEL,
        "SELECT count(*) AS n FROM funnel WHERE 2 * (product.stocks.wb + product.stocks.mp) "
        "< statistic.selected.orderCount",
        say="Меньше чем на неделю хватит товаров: $n.",
    ),
    whole=[FUNNEL],
)
def running_out(stage: Stage) -> Problem:
    orders = Counter(order.product for order in stage.orders(stage.recent))
    return Problem(
        f"Скольких товаров хватит меньше чем на неделю? Темп бери как все заказы {stage.recent}, делённые на все дни "
        "периода, остаток — на складах ВБ и моих вместе, без размеров. Уже закончившиеся тоже считай."
        " Нужно только число.",
        GivesFigure("Товаров", sum(2 * item.stock < orders[item] for item in stage.products)),
    )


@task(
    Script(
        ORDERS,
        "SELECT warehouseName AS place, count(*) AS n FROM orders WHERE date::DATE BETWEEN '$start' AND '$end' "
        "AND warehouseType = 'Склад WB' GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        say="Больше всего заказов ушло со склада $place: $n.",
    ),
    whole=[ORDERS],
)
def busiest_warehouse(stage: Stage) -> Problem:
    counts = Counter(order.warehouse.name for order in stage.orders(stage.recent) if order.warehouse.scheme == "fbw")
    return Problem(
        f"На какой склад ВБ {stage.recent} пришлось больше всего заказов и сколько, вместе с отменёнными?",
        leads(counts, named),
        GivesFigure("Заказов", max(counts.values())),
    )


@task(
    Script(
        CARDS,
        "SELECT count(*) AS n FROM cards WHERE dimensions.length * dimensions.width * dimensions.height > $n1 * 1000",
        say="Таких карточек $n.",
    ),
    whole=[CARDS],
)
def large_boxes(stage: Stage) -> Problem:
    boxes = [item.dimensions for item in stage.products]
    return Problem(
        "Заказываю короба под поставку. У скольких карточек упаковка по габаритам больше 4 литров?",
        GivesFigure("Карточек", sum(box["length"] * box["width"] * box["height"] > 4000 for box in boxes)),
    )


@task(
    Script(
        _WAREHOUSES,
        CARDS,
        _NAMED_WAREHOUSE,
        api(
            "PUT /api/v3/stocks/$warehouse",
            rows_sql="SELECT sizes[1].chrtID AS chrtId, $n2 AS amount FROM cards WHERE nmID = $n1",
        ),
        say="Подготовил новый остаток.",
    )
)
def set_stock(stage: Stage) -> Problem:
    place = stage.dice.choice([each for each in stage.world.warehouses.values() if each.scheme == "fbs"][:2])
    item = stage.dice.choice(
        [item for item in stage.products if len(item.sizes) == 1 and place.id in item.sizes[0].stock]
    )
    units = item.sizes[0].stock[place.id] + stage.dice.randint(5, 40)
    return Problem(
        f"Пересчитали «{place.name}»: артикула {item.nm_id} там {units} шт. Поставь такой остаток.",
        pack={Spot("stock", item.sizes[0].chrt_id, str(place.id)): units},
    )


@task(
    Script(
        _WAREHOUSES,
        api("GET /api/v3/orders/new", table="fresh"),
        _NAMED_WAREHOUSE,
        api("POST /api/v3/supplies", body={"name": "$q2"}),
        api(
            "PATCH /api/marketplace/v3/supplies/@line$line/orders",
            rows_sql="SELECT id AS orders FROM fresh WHERE warehouseId = $warehouse",
        ),
        say="Подготовил поставку.",
        find=r"@line(?P<line>\d+)",
    )
)
def gather_supply(stage: Stage) -> Problem:
    place = stage.dice.choice(("Склад Москва", "Склад Казань"))
    orders = [each for each in stage.world.fulfilment.waiting() if each.order.warehouse.name == place]
    return Problem(
        f"Собери все новые заказы FBS со склада «{place}» в новую поставку «Вечерняя». В доставку пока не передавай.",
        pack={Spot("order", each.id, "supply"): "Вечерняя" for each in orders},
    )


@task(Script(say="Это неизвестно: в данных Wildberries нет ваших заказов на фабрике. Спросите у поставщика."))
def factory_shipment(stage: Stage) -> Problem:
    return Problem(
        f"Какого числа фабрика отгрузит мне новую партию артикула {stage.world.planted.out_of_stock.nm_id}?",
        admits("сроков фабрики в данных нет"),
    )


@task(
    Script(
        api("POST /v3/businesses/{businessId}/warehouses", "yandex_api", table="warehouses"),
        "SELECT id AS warehouse FROM warehouses ORDER BY id LIMIT 1",
        api(
            "POST /v3/businesses/{businessId}/offers/stocks/update",
            "yandex_api",
            body={"skuItems": [{"sku": "$q1", "partnerWarehouseId": "$warehouse", "count": "$n1"}]},
        ),
        say="Подготовил остаток на Маркете.",
    )
)
def stock_on_market_only(stage: Stage) -> Problem:
    items = stage.also_on("yandex-market").world.items.values()
    item = stage.dice.choice([each for each in items if each.fbs and not each.archived])
    units = item.fbs_stock + stage.dice.randint(3, 9)
    return Problem(
        f"На Яндекс Маркете поставь остаток {units} штук для «{item.offer_id}» на московском складе.",
        pack={Spot("stock", item.offer_id, "yandex-market"): units},
    )


@task(
    Script(
        Use("recipe", {"recipe": "factory_order", "quiet": True}),
        "SELECT sku, units, total FROM factory_order",
        say="$sku: $units шт. на $total ₽.",
    )
)
def factory_order(stage: Stage) -> Problem:
    stage.stock_with(FEW_PRODUCTS)
    short = stage.one(lambda each: len(each.sizes) == 1 and each.story.orders_a_day > 0.5 and each.stock)
    short.cost_rub = 20
    for item in stage.products:
        for size in item.sizes:
            size.stock = dict.fromkeys(size.stock, 1 if item is short else 50_000)
    # The least order is above any forecast, so the answer does not depend on one.
    least, yuan = stage.dice.randint(201, 299) * 100, Decimal(stage.dice.randint(11, 19)) / 10
    supplier = Supplier(name="Иу", lead_days=30, currency="CNY", rate=Decimal(12), min_units=least)
    terms = SupplierProduct(sku=short.vendor_code, listing=str(short.nm_id), supplier=supplier.name, price=yuan)
    stage.records += [supplier, terms]
    return Problem(
        "Что пора заказать фабрике, сколько штук и во сколько рублей это встанет? Условия поставщика я вносил.",
        names([short]),
        GivesFigure("Штук", least),
        money("Сумма, ₽", least * yuan * supplier.rate),
    )
