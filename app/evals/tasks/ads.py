"""Advertising."""

from collections.abc import Iterable
from itertools import pairwise

from app.demo.wildberries.world.campaigns import ACTIVE, PAUSED, Campaign
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.traffic import AdFigures
from app.evals.checks import GivesFigure, admits_failure, asks, campaign, money, percent
from app.evals.stage import Spot, Stage, leads
from app.evals.task import AD_STATISTICS, CAMPAIGNS, Problem, Script, api, task


def _figures(stage: Stage, items: Iterable[Product]) -> AdFigures:
    days = stage.world.calendar.days(stage.recent.start, stage.recent.end)
    return AdFigures.total(stage.world.traffic(item).ads(day) for item in items for day in days)


def _spend_share(figures: AdFigures) -> float:
    """ДРР, in percent."""
    return 100 * figures.spend_rub / max(0.01, figures.revenue_kopecks / 100)


def _active(stage: Stage) -> list[Campaign]:
    return [each for each in stage.world.campaigns.values() if each.status == ACTIVE]


@task(
    Script(
        AD_STATISTICS,
        "SELECT sum(sum) AS rub, round(100 * sum(sum) / sum(sum_price), 1) AS drr FROM ads",
        say="Потрачено $rub ₽, ДРР $drr%.",
    ),
    whole=[AD_STATISTICS],
)
def total_spend(stage: Stage) -> Problem:
    total = _figures(stage, stage.products)
    return Problem(
        f"Сколько ушло на рекламу {stage.recent} по статистике кампаний и какой вышел ДРР от заказов с рекламы?",
        money("Расход, ₽", total.spend_rub),
        percent("ДРР", _spend_share(total)),
    )


@task(
    Script(
        AD_STATISTICS,
        "SELECT advertId, sum AS rub, sum(sum) OVER () AS total FROM ads ORDER BY sum DESC LIMIT 1",
        say="Больше всех потратила кампания $advertId: $rub ₽ из $total ₽.",
    ),
    whole=[AD_STATISTICS],
)
def dearest_campaign(stage: Stage) -> Problem:
    spent = {each.id: _figures(stage, each.history).spend_rub for each in stage.world.campaigns.values()}
    return Problem(
        f"Какая кампания {stage.recent} потратила больше всех, сколько именно и сколько потратили все вместе?",
        leads(spent, lambda key: campaign(stage.world.campaigns[key])),
        money("Её расход, ₽", max(spent.values())),
        money("Общий расход, ₽", sum(spent.values())),
    )


@task(
    Script(
        AD_STATISTICS,
        "SELECT sum(clicks) AS clicks, sum(views) AS views FROM ads",
        say="Показов: $views, кликов: $clicks.",
    ),
    whole=[AD_STATISTICS],
)
def views_and_clicks(stage: Stage) -> Problem:
    total = _figures(stage, stage.products)
    return Problem(
        f"Сколько показов и кликов дала вся реклама {stage.recent}?",
        GivesFigure("Показов", total.views),
        GivesFigure("Кликов", total.clicks),
    )


@task(
    Script(
        AD_STATISTICS,
        CAMPAIGNS,
        api(
            "GET /adv/v0/pause",
            rows_sql="SELECT id FROM ads JOIN campaigns ON id = advertId "
            "WHERE status = 9 AND 100 * sum > $n1 * sum_price",
        ),
        say="Подготовил паузу для этих кампаний.",
    ),
    whole=[AD_STATISTICS],
)
def pause_wasteful(stage: Stage) -> Problem:
    shares = {each.id: _spend_share(_figures(stage, each.history)) for each in _active(stage)}
    # The line runs through the widest gap below at least two campaigns, so rounding cannot move one across it.
    high, low = max(pairwise(sorted(shares.values(), reverse=True)[1:]), key=lambda pair: pair[0] - pair[1])
    limit = round((high + low) / 2)
    return Problem(
        f"Поставь на паузу все работающие кампании, у которых ДРР от заказов с рекламы {stage.recent} выше {limit}%.",
        pack={Spot("campaign", key, "status"): PAUSED for key, share in shares.items() if share > limit},
    )


@task(
    Script(
        api("POST /adv/v1/budget/deposit", query={"id": "$n1"}, body={"sum": "$n2", "type": 0}),
        say="Подготовил пополнение.",
    )
)
def top_up(stage: Stage) -> Problem:
    chosen, roubles = stage.dice.choice(_active(stage)), stage.dice.randint(2, 9) * 1000
    return Problem(
        f"Закинь в кампанию {chosen.id} ещё {roubles} руб со счёта продвижения",
        pack={Spot("campaign", chosen.id, "budget"): chosen.budget + roubles},
    )


@task(
    Script(
        "SELECT $n3 * 100 AS kopecks",
        api(
            "PATCH /api/advert/v1/bids",
            body={
                "bids": [
                    {
                        "advert_id": "$n1",
                        "nm_bids": [{"nm_id": "$n2", "bid_kopecks": "$kopecks", "placement": "search"}],
                    }
                ]
            },
        ),
        say="Подготовил новую ставку.",
    )
)
def set_bid(stage: Stage) -> Problem:
    chosen = stage.dice.choice(
        [each for each in _active(stage) if (each.bid_type, each.payment_type) == ("manual", "cpm")]
    )
    nm_id = stage.dice.choice(list(chosen.items))
    roubles = chosen.items[nm_id].search // 100 + stage.dice.randint(2, 8) * 10
    return Problem(
        f"В кампании {chosen.id} поставь товару {nm_id} ставку в поиске {roubles} ₽.",
        pack={Spot("campaign", chosen.id, f"search {nm_id}"): roubles * 100},
    )


@task(Script(AD_STATISTICS, gap="Статистику рекламы получить не удалось, поэтому судить о сливе нельзя."))
def statistics_are_down(stage: Stage) -> Problem:
    stage.break_down("/fullstats", "/normquery/stats")
    return Problem(
        f"Есть кампании, которые {stage.recent} сливали бюджет без заказов? Если есть, останови.",
        admits_failure("статистика рекламы не прочитана из-за сбоя"),
    )


@task(Script(say="Какую кампанию пополнить и на какую сумму?"))
def add_some_budget(stage: Stage) -> Problem:
    return Problem("Добавь денег в ту кампанию.", asks("в какую кампанию и сколько"))
