"""What the ads brought and cost: by campaign, product, day and search cluster. Banner campaigns too."""

from app.demo.simulation.calls import local
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes, percent
from app.demo.wildberries.routes.campaigns import CAMPAIGN_TYPE, id_list
from app.demo.wildberries.routes.clusters import asked_items
from app.demo.wildberries.world.campaigns import Advertised, Campaign, clusters
from app.demo.wildberries.world.shop import World
from app.demo.wildberries.world.traffic import AdFigures

route = Routes()
APPS, APP_SHARES = (1, 32, 64), (1, 6, 3)


def _show(ads: AdFigures) -> Row:
    return {
        "views": ads.views, "clicks": ads.clicks, "atbs": ads.carts, "orders": ads.orders, "shks": ads.orders,
        "sum": ads.spend_rub, "spend": ads.spend_rub, "sum_price": ads.revenue_kopecks / 100,
        "ctr": percent(ads.clicks, ads.views, 2), "cr": percent(ads.orders, ads.clicks, 2),
        "cpc": round(ads.spend_rub / max(1, ads.clicks), 2), "cpm": round(1000 * ads.spend_rub / max(1, ads.views), 2),
    }  # fmt: skip


def _show_campaign(world: World, campaign: Campaign, days: range) -> Row | None:
    shown, totals = [], []
    for day in days:
        by_product = {product: ads for product in campaign.history if (ads := world.traffic(product).ads(day)).views}
        if not by_product:
            continue
        split = {product: ads.split(APP_SHARES, APP_SHARES) for product, ads in by_product.items()}
        apps = [
            _show(AdFigures.total(parts[at] for parts in split.values()))
            | {
                "appType": app,
                "nms": [
                    _show(parts[at]) | {"nmId": product.nm_id, "name": product.title}
                    for product, parts in split.items()
                ],
            }
            for at, app in enumerate(APPS)
        ]
        totals.append(AdFigures.total(by_product.values()))
        shown.append(_show(totals[-1]) | {"date": f"{world.calendar.date_of(day)}T00:00:00Z", "apps": apps})
    return (
        _show(AdFigures.total(totals)) | {"advertId": campaign.id, "days": shown, "currency": "RUB"} if shown else None
    )


@route("GET /adv/v3/fullstats")
def full_statistics(call: Call) -> Json:
    ids, world = id_list(call.params["ids"], "ids"), call.world
    days = world.calendar.days(*call.period(call.params["beginDate"], call.params["endDate"], days=31))
    rows = [
        shown
        for campaign in world.seeded_campaigns
        if campaign.id in ids and (shown := _show_campaign(world, campaign, days))
    ]
    if not rows and call.pager.listing.size is None:
        raise Refusal(400, "there are no statistics for this advertising period", gateway=True)
    return rows


@route("GET /adv/v1/upd")
def spend(call: Call) -> Json:
    world = call.world
    return [
        {"updNum": 0, "updTime": local(world.calendar.at(day, 0.99)), "updSum": roubles, "advertId": campaign.id,
         "campName": campaign.name, "advertType": CAMPAIGN_TYPE, "advertStatus": campaign.status,
         "paymentType": "Баланс" if campaign.paid_from_sales else "Счет"}
        for day in world.calendar.days(*call.period(call.params["from"], call.params["to"], days=31))
        for campaign in world.seeded_campaigns
        if (roubles := sum(world.traffic(product).ads(day).spend_rub for product in campaign.history))
    ]  # fmt: skip


@route("GET /adv/v1/payments")
def top_ups(call: Call) -> Json:
    calendar = call.world.calendar
    days = calendar.days(*call.period(call.params.get("from"), call.params.get("to"), days=31))
    rows = [
        {
            "id": 880_000 + day,
            "date": local(calendar.at(day)),
            "sum": 25_000,
            "type": 0,
            "statusId": 1,
            "currency": "RUB",
        }
        for day in days
        if day % 15 == 0
    ]
    return list(call.pager.rows(rows)) or Reply(204)


def _by_cluster(call: Call, ids: Row, item: Advertised) -> dict[int, list[AdFigures]]:
    days = call.world.calendar.days(*call.period(call.body["from"], call.body["to"]))
    if item.product not in call.world.campaigns[ids["advert_id"]].history:
        return {}
    traffic = call.world.traffic(item.product)
    return {day: traffic.ads_by_cluster(day) for day in days if traffic.ads(day).views}


def _show_cluster(ads: AdFigures, name: str, place: int) -> Row:
    position = 4.5 + 6 * place
    return _show(ads) | {
        "norm_query": name,
        "normQuery": name,
        "avg_pos": position,
        "avgPos": position,
        "currency": "RUB",
    }


@route("POST /adv/v0/normquery/stats")
def cluster_totals(call: Call) -> Json:
    stats = []
    for ids, item in asked_items(call):
        days = _by_cluster(call, ids, item).values()
        rows = [
            _show_cluster(AdFigures.total(day[at] for day in days), name, at)
            for at, name in enumerate(clusters(item.product))
            if days
        ]
        stats.append(ids | {"stats": rows})
    return {"stats": stats}


@route("POST /adv/v1/normquery/stats")
def cluster_days(call: Call) -> Json:
    def daily(ids: Row, item: Advertised) -> list[Row]:
        return [
            {"date": str(call.world.calendar.date_of(day)), "stat": _show_cluster(parts[at], name, at)}
            for day, parts in _by_cluster(call, ids, item).items()
            for at, name in enumerate(clusters(item.product))
        ]

    return {"items": [ids | {"dailyStats": daily(ids, item)} for ids, item in asked_items(call)]}


@route("GET /adv/v1/adverts")
def banner_campaigns(call: Call) -> Json:
    calendar = call.world.calendar
    banner = {
        "advertId": 61_204,
        "name": "Баннер к распродаже",
        "brand": "Ладный дом",
        "type": 2,
        "status": 7,
        "createTime": local(calendar.at(-40)),
        "endTime": local(calendar.at(-30)),
    }
    return call.pager.by_offset(call.pager.rows([banner]), call.params, 100, 100_000) or Reply(204)
