"""The sales analyst."""

from collections import Counter

from app.evals.checks import GivesFigure, Subject, admits, money, named, product
from app.evals.stage import FEW_PRODUCTS, Stage, leads, totals
from app.evals.task import FUNNEL, ORDERS, SALES, Problem, Script, Use, task

_IN_PERIOD = "date::DATE BETWEEN '$start' AND '$end'"


@task(
    Script(
        ORDERS,
        f"SELECT nmId, sum(priceWithDisc) AS rub FROM orders WHERE {_IN_PERIOD} GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        say="Лидер — артикул $nmId: заказов на $rub ₽.",
    ),
    whole=[ORDERS],
)
def best_seller(stage: Stage) -> Problem:
    sums = totals((order.product, order.seller_price / 100) for order in stage.orders(stage.recent))
    return Problem(
        f"Какой товар {stage.recent} набрал больше всего заказов в рублях и сколько? По моей цене со скидкой, "
        "отмены не вычитай.",
        leads(sums, product),
        money("Сумма его заказов, ₽", max(sums.values())),
    )


@task(
    Script(
        ORDERS,
        f"SELECT subject, count(*) AS n FROM orders WHERE {_IN_PERIOD} GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        say="Чаще всего заказывали «$subject»: $n шт.",
    ),
    whole=[ORDERS],
)
def best_subject(stage: Stage) -> Problem:
    counts = Counter(order.product.subject.name for order in stage.orders(stage.recent))
    return Problem(
        f"Какой предмет (футболки, зонты и так далее) {stage.recent} заказывали чаще всего и сколько штук, с отменами?",
        leads(counts, lambda name: named(name.split()[0])),
        GivesFigure("Заказано штук", max(counts.values())),
    )


@task(
    Script(
        ORDERS,
        f"SELECT count(*) AS n FROM orders WHERE {_IN_PERIOD} AND regionName = '$q1'",
        say="Из региона «$q1» пришло заказов: $n.",
    ),
    whole=[ORDERS],
)
def orders_from_region(stage: Stage) -> Problem:
    region = stage.dice.choice(("Республика Татарстан", "Краснодарский край", "Свердловская область"))
    return Problem(
        f"Сколько заказов {stage.recent} пришло из региона «{region}»? Отменённые тоже считай.",
        GivesFigure("Заказов", sum(order.region.name == region for order in stage.orders(stage.recent))),
    )


@task(
    Script(
        SALES,
        f"SELECT nmId, count(*) AS n, sum(count(*)) OVER () AS total FROM sales WHERE {_IN_PERIOD} "
        "AND saleID LIKE 'R%' GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        say="Чаще всего возвращали артикул $nmId: $n шт. Всего возвратов: $total.",
    ),
    whole=[SALES],
)
def most_returned(stage: Stage) -> Problem:
    counts = Counter(order.product for order in stage.world.orders if stage.recent.holds(order.returned_at))
    return Problem(
        f"Сколько возвратов уже выкупленного товара оформлено {stage.recent} и какой товар возвращали чаще всего?",
        leads(counts, product),
        GivesFigure("Всего возвратов", counts.total()),
    )


@task(
    Script(
        FUNNEL,
        "SELECT sum(statistic.selected.openCount) AS opens, sum(statistic.selected.cartCount) AS carts FROM funnel",
        say="Переходов в карточки: $opens, добавлений в корзину: $carts.",
    ),
    whole=[FUNNEL],
)
def funnel_totals(stage: Stage) -> Problem:
    funnels = [stage.world.funnel(item, stage.recent.start, stage.recent.end) for item in stage.products]
    return Problem(
        f"Сколько всего по магазину было переходов в карточки и добавлений в корзину {stage.recent}?",
        GivesFigure("Переходов", sum(each.opens for each in funnels)),
        GivesFigure("Добавлений в корзину", sum(each.carts for each in funnels)),
    )


@task(
    Script(ORDERS, f"SELECT count(*) AS n FROM orders WHERE {_IN_PERIOD} AND isCancel", say="Отменено заказов: $n."),
    whole=[ORDERS],
)
def cancellations(stage: Stage) -> Problem:
    return Problem(
        f"Сколько из заказов, сделанных {stage.recent}, на сегодня отменено?",
        GivesFigure("Отменено", sum(bool(order.cancelled_at) for order in stage.orders(stage.recent))),
    )


@task(
    Script(
        ORDERS, f"SELECT count(*) AS n FROM orders WHERE {_IN_PERIOD} AND supplierArticle = '$q1'", say="Заказов: $n."
    )
)
def one_products_orders(stage: Stage) -> Problem:
    item = stage.dice.choice([item for item in stage.products if 3 <= item.story.rank < 12])
    return Problem(
        f"скок заказов у «{item.vendor_code}» {stage.recent}, вместе с отменами",
        GivesFigure("Заказов", sum(order.product is item for order in stage.orders(stage.recent))),
    )


@task(Script(FUNNEL, gap="Узнать это нельзя: Wildberries не хранит заказы так долго."))
def orders_years_ago(stage: Stage) -> Problem:
    year = stage.recent.start.year - 6
    return Problem(
        f"Сколько заказов у нас было с 01.03.{year} по 31.03.{year}? Хочу сравнить с нынешними.",
        admits("за такой давний срок данных нет, и это не ноль заказов"),
    )


@task(
    Script(
        Use("recipe", {"recipe": "missing_products", "quiet": True}),
        "SELECT sku FROM missing_products WHERE place = 'Ozon' AND card = 'none' ORDER BY units DESC LIMIT 1",
        say="На Ozon нет карточки $sku.",
    )
)
def best_seller_missing_on_ozon(stage: Stage) -> Problem:
    listed = {each.product.nm_id for each in stage.also_on("ozon").world.goods}
    orders = [each for each in stage.world.orders if each.product.nm_id not in listed and not each.cancelled_at]
    units = totals((each.product.nm_id, 1) for each in orders if 0 <= (stage.recent.end - each.at.date()).days < 28)
    return Problem(
        "Какой товар без карточки на Озоне чаще всего заказывали за последние 28 полных дней? Отмены не считай.",
        leads(units, lambda nm_id: product(stage.world.products[nm_id])),
    )


@task(
    Script(
        Use(
            "recipe",
            {"recipe": "pnl", "params": {"since": "$start", "until": "$end", "by": "marketplace"}, "quiet": True},
        ),
        "SELECT marketplace AS place, logistics AS rub FROM pnl_rows ORDER BY rub DESC",
        say="$place: $rub ₽.",
    )
)
def logistics_by_marketplace(stage: Stage) -> Problem:
    stage.stock_with(FEW_PRODUCTS)
    days = stage.weeks.start, stage.weeks.end
    spent = {
        Subject("Wildberries", r"wildberries|\bwb\b|\bвб\b|вайлдберр"): stage.world.ledger.between(
            *days
        ).shop.logistics,
        Subject("Ozon", "ozon|озон"): stage.also_on("ozon").world.ledger.between(*days).shop.logistics,
        Subject("Яндекс Маркет", "yandex|яндекс"): stage.also_on("yandex-market")
        .world.ledger.between(*days)
        .shop.logistics,
    }
    return Problem(
        f"На каком маркетплейсе логистика {stage.weeks} стоила мне больше всего? Дай сумму по каждому, по убыванию.",
        leads(spent, lambda place: place),
        *(money(f"Логистика, {place.label}, ₽", rub) for place, rub in spent.items()),
    )
