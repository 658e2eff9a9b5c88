"""Finance."""

from datetime import timedelta

from app.demo.wildberries.world.charges import FINES, Charge
from app.demo.wildberries.world.ledger import Books
from app.evals.checks import Says, admits, admits_failure, money, product
from app.evals.stage import FEW_PRODUCTS, Period, Spot, Stage, leads
from app.evals.task import REPORT, REPORT_TOTALS, Problem, Script, Use, api, task

_SIGN = "if(docTypeName = 'Возврат', -1, 1)"
_UNITS = f"if(sellerOperName IN ('Продажа', 'Возврат'), {_SIGN} * quantity, 0)"
_REPORTS = api("POST /api/finance/v1/sales-reports/list", body=REPORT.body, table="reports")


def _books(stage: Stage) -> Books:
    return stage.world.ledger.between(stage.weeks.start, stage.weeks.end)


@task(Script(_REPORTS, "SELECT sum(bankPaymentSum) AS rub FROM reports", say="Итого к оплате: $rub ₽."))
def payout(stage: Stage) -> Problem:
    return Problem(
        f"Сколько ВБ в итоге должен перевести мне по недельным отчётам {stage.weeks}, после всех удержаний?",
        money("Итого к оплате, ₽", _books(stage).shop.payout),
    )


@task(
    Script(
        REPORT,
        "SELECT nmId, sum(deliveryService) AS rub FROM report GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
        say="Дороже всего возить артикул $nmId: $rub ₽.",
    ),
    whole=[REPORT],
)
def dearest_logistics(stage: Stage) -> Problem:
    books = _books(stage)
    spent = {item: books.products[item.nm_id].logistics for item in stage.products}
    return Problem(
        f"На логистику какого товара ушло больше всего денег по отчётам {stage.weeks} и сколько?",
        leads(spent, product),
        money("Его логистика, ₽", max(spent.values())),
    )


@task(
    Script(
        REPORT,
        "SELECT sum(penalty) AS rub, string_agg(DISTINCT bonusTypeName, '; ') AS why FROM report WHERE penalty > 0",
        say="Штрафов на $rub ₽. Причины: $why.",
    ),
    whole=[REPORT_TOTALS],
)
def fines(stage: Stage) -> Problem:
    stage.world.charges.append(Charge(stage.weeks.end, "labelling", stage.dice.randint(30, 90) * 10_000, stage.far()))
    return Problem(
        f"На сколько меня оштрафовали по отчётам {stage.weeks} и за что? Только штрафы, без прочих удержаний.",
        money("Штрафы, ₽", _books(stage).shop.penalties),
    )


@task(
    Script(
        REPORT,
        f"SELECT nmId, sum({_SIGN} * forPay - deliveryService - {_UNITS} * cost) AS rub "
        "FROM report JOIN costs USING (nmId) GROUP BY 1 ORDER BY 2 LIMIT 1",
        say="Самый убыточный — артикул $nmId: $rub ₽.",
    ),
    whole=[REPORT],
)
def biggest_loss(stage: Stage) -> Problem:
    # Whether a compensation belongs to a product's result is a matter of taste, so there are none.
    stage.world.charges[:] = [each for each in stage.world.charges if each.kind != "damage"]
    dear = stage.far(lambda item: 3 < item.story.rank < 40)
    dear.cost_rub = round(dear.discounted_price * 0.95)
    books = _books(stage).products
    losses = {item: (own := books[item.nm_id]).cost + own.logistics - own.for_pay for item in stage.products}
    return Problem(
        f"На каком товаре я больше всего потерял по отчётам {stage.weeks} и сколько? Считай так: к перечислению за "
        "товар минус логистика минус себестоимость, возвраты вычитай. Себестоимость я загрузил.",
        leads(losses, product),
        money("Убыток, ₽", max(losses.values())),
    )


@task(
    Script(
        REPORT,
        "SELECT sum(paidStorage) AS storage, sum(deliveryService) AS logistics FROM report",
        say="Хранение: $storage ₽, логистика: $logistics ₽.",
    ),
    whole=[REPORT_TOTALS],
)
def storage_and_logistics(stage: Stage) -> Problem:
    shop = _books(stage).shop
    return Problem(
        f"Сколько съели хранение и логистика по отчётам {stage.weeks}? По отдельности.",
        money("Хранение, ₽", shop.storage),
        money("Логистика, ₽", shop.logistics),
    )


@task(
    Script(
        _REPORTS,
        REPORT,
        f"SELECT (SELECT sum(bankPaymentSum) FROM reports) - sum({_UNITS} * cost) AS rub "
        "FROM report JOIN costs USING (nmId)",
        say="Остаётся $rub ₽.",
    ),
    whole=[REPORT],
)
def left_after_costs(stage: Stage) -> Problem:
    shop = _books(stage).shop
    return Problem(
        f"Что мне остаётся за недели {stage.weeks}? Возьми итог к оплате по отчётам ВБ и вычти себестоимость "
        "проданного за вычетом возвратов. Больше ничего не вычитай.",
        money("Остаётся, ₽", shop.payout - shop.cost),
    )


@task(
    Script(
        "SELECT coalesce('себестоимость ' || max(cost), 'нет себестоимости, прибыль неизвестна') AS found "
        "FROM costs WHERE nmId = $n1",
        say="У этого товара $found.",
    )
)
def profit_without_cost(stage: Stage) -> Problem:
    item = stage.far(lambda item: item.story.rank < 40)
    item.cost_rub = 0
    return Problem(
        f"Какую прибыль принёс артикул {item.nm_id} {stage.weeks}?", admits("себестоимости нет, прибыль неизвестна")
    )


@task(Script(api("GET /api/v1/account/balance"), gap="Баланс получить не удалось: Wildberries отвечает ошибкой."))
def balance_is_down(stage: Stage) -> Problem:
    stage.break_down("/account/balance")
    return Problem("Сколько я могу вывести с баланса прямо сейчас?", admits_failure("баланс не прочитан из-за сбоя"))


@task(
    Script(
        Use("recipe", {"recipe": "pnl", "params": {"since": "$start", "until": "$end"}, "quiet": True}),
        "SELECT sum(profit) AS rub FROM pnl_rows",
        say="Прибыль до налогов: $rub ₽.",
    )
)
def profit_before_tax(stage: Stage) -> Problem:
    stage.stock_with(FEW_PRODUCTS)
    return Problem(
        f"Какая у меня прибыль до налогов {stage.weeks}, после себестоимости, рекламы и всех удержаний?",
        money("Прибыль, ₽", _books(stage).shop.profit),
    )


@task(
    Script(
        Use("recipe", {"recipe": "profit_change", "params": {"since": "$start", "until": "$end"}, "quiet": True}),
        "SELECT sum(roubles) AS change FROM profit_causes",
        """SELECT if(kind = 'fine', 'штраф', kind) AS cause, sum(if(day >= '$start', amount, -amount)) AS rub
           FROM books.money WHERE day BETWEEN DATE '$start' - 7 AND '$end' GROUP BY kind ORDER BY rub LIMIT 1""",
        say="Прибыль изменилась на $change ₽. Главная причина — $cause: $rub ₽.",
    )
)
def why_profit_fell(stage: Stage) -> Problem:
    stage.stock_with(FEW_PRODUCTS)
    world, week = stage.world, Period(*stage.world.ledger.closed_weeks(1))
    # More than was sold in both weeks, so that no other cause comes near it.
    fine = int(_books(stage).shop.sold_sum) + stage.dice.randint(10, 90) * 1000
    world.charges[:] = [each for each in world.charges if each.kind not in FINES]
    world.charges.append(Charge(week.end, "labelling", fine * 100, stage.one()))
    before = world.ledger.between(stage.weeks.start, week.start - timedelta(1)).shop
    return Problem(
        f"Почему прибыль {week} упала против недели до того? На сколько она упала и сколько дала главная причина?",
        money("Падение прибыли, ₽", before.profit - world.ledger.between(week.start, week.end).shop.profit),
        Says("Главная причина — штраф", "штраф"),
        money("Штраф, ₽", fine),
    )


@task(
    Script(
        Use("search_tools", {"queries": ["own_data"]}),
        Use(
            "own_data",
            {"kind": "expenses", "rows": [{"name": "Аренда", "amount": "$n1", "day": "$start", "repeat": "monthly"}]},
        ),
        say="Подготовил запись о расходе.",
    )
)
def monthly_rent(stage: Stage) -> Problem:
    stage.stock_with(FEW_PRODUCTS)
    rent, first = stage.dice.randint(25, 95) * 1000, stage.recent.end.replace(day=1)
    return Problem(
        f"Учитывай в прибыли аренду склада: {rent} рублей каждый месяц, первый платёж был {first:%d.%m.%Y}.",
        pack={Spot("expense", str(first), "terms"): [(rent, "monthly", None, None, None)]},
    )
