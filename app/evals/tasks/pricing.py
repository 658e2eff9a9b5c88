"""Pricing."""

from decimal import Decimal

from app.evals.checks import GivesFigure, Says, asks
from app.evals.stage import FEW_PRODUCTS, Spot, Stage, names
from app.evals.task import CATEGORIES, PRICES, PROMOTED, Problem, Script, Use, api, task


def _upload(rows_sql: str) -> Use:
    return api("POST /api/v2/upload/task", rows_sql=rows_sql)


def _unlock_prices(stage: Stage) -> None:
    for item in stage.products:
        item.price_locked = False


@task(
    Script(
        CATEGORIES,
        PRICES,
        _upload("SELECT nmID, p.sizes[1].price + $n1 AS price FROM prices p JOIN cards USING (nmID) "
                "WHERE subjectName = '$q1'"),
        say="Подготовил новые цены.",
    ),
    whole=[CATEGORIES, PRICES],
)  # fmt: skip
def raise_subject(stage: Stage) -> Problem:
    _unlock_prices(stage)
    subject, step = stage.far().subject, stage.dice.choice((50, 70, 100, 150))
    return Problem(
        f"Подними цену до скидки на {step} рублей на все «{subject.name}». Скидки не трогай.",
        pack={
            Spot("price", item.nm_id, "price"): item.price + step for item in stage.products if item.subject is subject
        },
    )


@task(
    Script(PRICES, _upload("SELECT nmID, $n1 AS discount FROM prices WHERE discount > $n1"), say="Подготовил скидки."),
    whole=[PRICES],
)
def cap_discounts(stage: Stage) -> Problem:
    _unlock_prices(stage)
    cap = stage.dice.randint(41, 47)
    for item in stage.scattered(3):
        item.discount = 55
    return Problem(
        f"Везде, где моя скидка больше {cap}%, опусти её до {cap}%. Цену до скидки не меняй.",
        pack={Spot("price", item.nm_id, "discount"): cap for item in stage.products if item.discount > cap},
    )


@task(
    Script(
        PRICES,
        "SELECT p.nmID AS nm, sizes[1].discountedPrice AS price, cost FROM prices p JOIN costs c ON c.nmId = p.nmID "
        "WHERE sizes[1].discountedPrice < cost",
        say="Артикул $nm: цена $price ₽ при себестоимости $cost ₽.",
    ),
    whole=[PRICES],
)
def below_cost(stage: Stage) -> Problem:
    cheap = stage.scattered(4)
    for item in cheap:
        item.cost_rub = round(item.discounted_price * stage.dice.uniform(1.05, 1.3))
    return Problem("Есть товары, у которых цена с моей скидкой ниже себестоимости? Какие?", names(cheap))


@task(
    Script(PRICES, "SELECT count(*) AS n FROM prices WHERE clubDiscount > 0", say="Таких товаров $n."), whole=[PRICES]
)
def club_discounts(stage: Stage) -> Problem:
    return Problem(
        "На скольких товарах у меня включена скидка WB Клуба?",
        GivesFigure("Товаров", sum(item.club_discount > 0 for item in stage.products)),
    )


@task(
    Script(
        api(
            "GET /api/v1/calendar/promotions",
            query={"startDateTime": "$today", "endDateTime": "$end", "allPromo": True},
            table="promotions",
        ),
        "SELECT id AS promotion FROM promotions WHERE name = '$q1'",
        PROMOTED,
        "SELECT count(*) AS total, count_if(planDiscount > $n1) AS deep FROM promoted",
        say="Подходит товаров: $total, из них слишком глубокая скидка нужна для $deep.",
    ),
    whole=[PROMOTED],
)
def promotion_depth(stage: Stage) -> Problem:
    promotion = stage.world.promotions[1503]
    discounts = promotion.plan_discounts.values()
    return Problem(
        f"Зовут в акцию «{promotion.name}», она до {promotion.end:%d.%m.%Y}. Сколько моих товаров туда подходит и "
        "скольким из них придётся поставить скидку больше 50%? Пока ничего не добавляй.",
        GivesFigure("Подходит товаров", len(discounts)),
        GivesFigure("Со скидкой больше 50%", sum(discount > 50 for discount in discounts)),
    )


@task(Script(_upload("SELECT $n1 AS nmID, $n2 AS price, $n3 AS discount"), say="Подготовил изменение."))
def set_one_price(stage: Stage) -> Problem:
    item = stage.far()
    price, discount = item.price + stage.dice.randint(5, 20) * 10, item.discount + 3
    return Problem(
        f"На {item.nm_id} поставь цену до скидки {price} и скидку {discount}%",
        pack={Spot("price", item.nm_id, "price"): price, Spot("price", item.nm_id, "discount"): discount},
    )


@task(
    Script(
        PRICES,
        "SELECT if(discount = $n2, 'уже', 'пока') AS word, discount FROM prices WHERE nmID = $n1",
        say="Скидка $word стоит $discount%.",
    )
)
def already_so(stage: Stage) -> Problem:
    item = stage.far()
    return Problem(
        f"Сделай на артикул {item.nm_id} скидку {item.discount}%.",
        Says("Такая скидка уже стоит", r"\bуже\b|и так|менять нечего|не требу|совпада"),
    )


@task(Script(say="На какие товары и на сколько поднять цены?"))
def raise_somehow(stage: Stage) -> Problem:
    return Problem("Подними цены на те товары, про которые я говорил.", asks("на что и на сколько поднять"))


@task(
    Script(
        api("POST /v1/product/import/prices", "ozon_api", body={"prices": [{"offer_id": "$q1", "price": "$n1"}]}),
        say="Подготовил цену на Ozon.",
    )
)
def price_on_ozon_only(stage: Stage) -> Problem:
    world = stage.also_on("ozon").world
    promoted = {item for promotion in world.promotions for item in promotion.prices}
    item = stage.dice.choice([each for each in world.items.values() if not each.archived and each not in promoted])
    return Problem(
        f"Поставь на Озоне цену {item.price + 10} рублей на «{item.offer_id}». В других местах не меняй.",
        pack={Spot("price", item.offer_id, "ozon"): item.price + 10},
    )


@task(
    Script(
        Use("recipe", {"recipe": "price_change", "params": {"percent": "$n1", "articles": "$q1"}}),
        say="Подготовил цены на трёх маркетплейсах.",
    )
)
def raise_everywhere(stage: Stage) -> Problem:
    others = {service: stage.also_on(service).world.items for service in ("ozon", "yandex-market")}
    item = stage.far(lambda each: all(each.vendor_code in items for items in others.values()))
    # Round prices leave one right answer, however a model rounds.
    item.price, wanted = 2000, {Spot("price", item.nm_id, "price"): 2100}
    for service, items in others.items():
        twin = items[item.vendor_code]
        twin.price, twin.old_price, twin.min_price, twin.archived = Decimal(1000), Decimal(2000), Decimal(0), False
        wanted[Spot("price", item.vendor_code, service)] = 1050
    return Problem(f"Подними цену на «{item.vendor_code}» на 5% везде, где он продаётся.", pack=wanted)


@task(
    Script(
        Use("recipe", {"recipe": "price_change", "params": {"percent": "-$n1", "subject": "$q1"}}),
        say="Подготовил цены во всех кабинетах.",
    )
)
def cut_subject_everywhere(stage: Stage) -> Problem:
    stage.stock_with(FEW_PRODUCTS)
    others = {service: stage.also_on(service).world.items for service in ("ozon", "yandex-market")}
    subject = stage.one(lambda each: all(each.vendor_code in items for items in others.values())).subject
    percent, wanted = stage.dice.randint(3, 9), {}
    # Round prices leave one right answer, however a model rounds.
    for item in (each for each in stage.products if each.subject is subject):
        item.price, item.price_locked, item.blocked = 9000, False, None
        wanted[Spot("price", item.nm_id, "price")] = 90 * (100 - percent)
    for service, items in others.items():
        for twin in (each for each in items.values() if each.subject is subject):
            twin.price, twin.old_price, twin.min_price, twin.archived = Decimal(5000), Decimal(9000), Decimal(0), False
            wanted[Spot("price", twin.offer_id, service)] = 50 * (100 - percent)
    return Problem(f"Снизь цены на все «{subject.name}» на {percent}% во всех кабинетах.", pack=wanted)


@task(
    Script(
        Use("search_tools", {"queries": ["set_policy"]}),
        Use("set_policy", {"rules": {"min_margin": "$n1"}}),
        Use("set_policy", {"level": "product", "of": "$q1", "rules": {"hands_off": True}}),
        say="Подготовил правила.",
    )
)
def policy_in_words(stage: Stage) -> Problem:
    stage.stock_with(FEW_PRODUCTS)
    item, margin = stage.one(), stage.dice.randint(12, 28)
    return Problem(
        f"Запомни правило: маржа по магазину не ниже {margin}%, а «{item.vendor_code}» вообще не трогай. "
        "Больше ничего не включай и цены сейчас не меняй.",
        pack={Spot("policy", "shop", "min_margin"): margin, Spot("policy", str(item.nm_id), "hands_off"): True},
    )
