"""Ad campaigns: their settings, statuses, bids and money."""

from collections.abc import Sequence
from functools import partial

from app.demo.simulation.calls import at_most, local
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.campaigns import (
    ACTIVE,
    DELETED,
    ENDED,
    MIN_BID_KOPECKS,
    PAUSED,
    READY,
    Advertised,
    Campaign,
    clusters,
)

route = Routes()
STATUS_LAG_S, BID_LAG_S, BUDGET_LAG_S, DELETE_LAG_S = 20, 15, 30, 180
MIN_DEPOSIT_RUB, MAX_GOODS = 1000, 50
MIN_LIMIT_KOPECKS, ADVISED_LIMIT_KOPECKS = 10_000, 50_000
CAMPAIGN_TYPE = 9
MOVES = {
    "start": ((READY, PAUSED), ACTIVE),
    "pause": ((ACTIVE,), PAUSED),
    "stop": ((READY, ACTIVE, PAUSED), ENDED),
    "delete": ((READY,), DELETED),
}


def id_list(text: str, name: str, cap: int = 50) -> Sequence[int]:
    try:
        return at_most([int(part) for part in text.split(",")], cap, name)
    except ValueError:
        raise Refusal(400, f"invalid {name}") from None


def _campaign(call: Call, campaign_id: int, *, to_edit: bool = False) -> Campaign:
    campaign = call.world.campaigns.get(campaign_id)
    if not campaign:
        raise Refusal(400, f"Not Found: advert {campaign_id} not found")
    if to_edit and campaign.status in (ENDED, DELETED):
        raise Refusal(400, f"advert {campaign_id} is finished and cannot be changed")
    return campaign


def find_item(call: Call, campaign_id: int, nm_id: int, *, manual_cpm: bool = False) -> Advertised:
    campaign = _campaign(call, campaign_id, to_edit=True)
    if nm_id not in campaign.items:
        raise Refusal(400, f"nm {nm_id} not found in advert {campaign_id}")
    if manual_cpm:
        _require_manual_cpm(campaign)
    return campaign.items[nm_id]


def _require_manual_cpm(campaign: Campaign) -> None:
    if (campaign.bid_type, campaign.payment_type) != ("manual", "cpm"):
        raise Refusal(400, f"advert {campaign.id} is not a manual cpm campaign")


def check_bid(kopecks: int, payment_type: str = "cpm") -> None:
    if kopecks < MIN_BID_KOPECKS[payment_type]:
        raise Refusal(400, f"wrong bid value: {kopecks}; min: {MIN_BID_KOPECKS[payment_type]}")


def _show(campaign: Campaign) -> Row:
    goods = [
        {"nm_id": nm_id, "bids_kopecks": {"search": item.search, "recommendations": item.recommendations},
         "subject": {"id": item.product.subject.id, "name": item.product.subject.name}}
        for nm_id, item in campaign.items.items()
    ]  # fmt: skip
    times = {
        "created": local(campaign.created_at),
        "updated": local(campaign.updated_at),
        "started": None if campaign.status == READY else local(campaign.created_at),
        "deleted": local(campaign.updated_at) if campaign.status in (ENDED, DELETED) else "2100-01-01T00:00:00+03:00",
    }
    settings = {"payment_type": campaign.payment_type, "name": campaign.name, "placements": campaign.placements}
    return {
        "id": campaign.id,
        "bid_type": campaign.bid_type,
        "currency": "RUB",
        "status": campaign.status,
        "nm_settings": goods,
        "settings": settings,
        "restrictions": {"can_change_nms": True},
        "timestamps": times,
    }


@route("GET /adv/v1/promotion/count")
def count_campaigns(call: Call) -> Json:
    by_status: dict[int, list[Row]] = {}
    for campaign in call.world.campaigns.values():
        by_status.setdefault(campaign.status, []).append(
            {"advertId": campaign.id, "changeTime": local(campaign.updated_at)}
        )
    groups = [
        {"type": CAMPAIGN_TYPE, "status": status, "count": len(listed), "advert_list": listed}
        for status, listed in by_status.items()
    ]
    return {"adverts": groups, "all": len(call.world.campaigns)}


@route("GET /api/advert/v2/adverts")
def list_campaigns(call: Call) -> Json:
    ids, statuses = (
        id_list(call.params[name], name) if call.params.get(name) else None for name in ("ids", "statuses")
    )
    found = [
        campaign
        for campaign in call.world.campaigns.values()
        if campaign.id in (ids or [campaign.id])
        and campaign.status in (statuses or [campaign.status])
        and call.params.get("payment_type") in (None, campaign.payment_type)
    ]
    return {"adverts": [_show(campaign) for campaign in found]}


@route(*(f"GET /adv/v0/{move}" for move in MOVES))
def change_status(call: Call) -> Json:
    campaign, (allowed, status) = _campaign(call, call.params["id"]), MOVES[call.method.key.rsplit("/", 1)[1]]
    if campaign.status not in allowed:
        raise Refusal(400 if status == DELETED else 422, "Статус кампании не изменен")
    if status == ACTIVE and not campaign.budget:
        raise Refusal(400, "AdvertChangeStatus: Low Budget: not enough budget")

    def change() -> None:
        campaign.status, campaign.updated_at = status, now()

    call.world.later(DELETE_LAG_S if status == DELETED else STATUS_LAG_S, change)


def _advertise(call: Call, campaign: Campaign, nm_ids: list[int]) -> list[int]:
    added = [nm_id for nm_id in nm_ids if nm_id in call.world.products and nm_id not in campaign.items]
    added, floor = added[: MAX_GOODS - len(campaign.items)], MIN_BID_KOPECKS[campaign.payment_type]
    campaign.items |= {nm_id: Advertised(call.world.products[nm_id], floor, floor) for nm_id in added}
    return added


@route("POST /adv/v2/seacat/save-ad")
def create_campaign(call: Call) -> Json:
    asked = call.body
    campaign = Campaign(
        call.world.new_id(),
        asked["name"],
        READY,
        now(),
        now(),
        asked.get("bid_type", "manual"),
        asked.get("payment_type", "cpm"),
    )
    if campaign.bid_type == "manual":
        campaign.placements = {
            place: place in asked.get("placement_types", ["search"]) for place in campaign.placements
        }
    if len(_advertise(call, campaign, list(at_most(asked["nms"], MAX_GOODS, "nms")))) < len(asked["nms"]):
        raise Refusal(400, "Некоторые товары недоступны для продвижения")
    call.world.campaigns[campaign.id] = campaign
    return campaign.id


@route("POST /adv/v0/rename")
def rename(call: Call) -> Json:
    if not 0 < len(call.body["name"]) <= 100:
        raise Refusal(422, "Название должно быть не длиннее 100 символов")
    _campaign(call, call.body["advertId"]).name = call.body["name"]


@route("PUT /adv/v0/auction/placements")
def set_placements(call: Call) -> Json:
    changes = [
        (_campaign(call, each["advert_id"], to_edit=True), each["placements"]) for each in call.body["placements"]
    ]
    for campaign, _ in changes:
        _require_manual_cpm(campaign)
    for campaign, placements in changes:
        campaign.placements = dict(placements)


@route("PATCH /adv/v0/auction/nms")
def change_goods(call: Call) -> Json:
    results = []
    for campaign, asked in [
        (_campaign(call, each["advert_id"], to_edit=True), each["nms"]) for each in call.body["nms"]
    ]:
        deleted = [nm_id for nm_id in asked.get("delete") or () if campaign.items.pop(nm_id, None)]
        results.append(
            {
                "advert_id": campaign.id,
                "nms": {"added": _advertise(call, campaign, asked.get("add") or []), "deleted": deleted},
            }
        )
    return {"nms": results}


@route("PATCH /api/advert/v1/bids")
def set_bids(call: Call) -> Json:
    changes = []
    for group in call.body["bids"]:
        campaign = _campaign(call, group["advert_id"])
        for bid in group["nm_bids"]:
            item, combined = find_item(call, campaign.id, bid["nm_id"]), bid["placement"] == "combined"
            if combined != (campaign.bid_type == "unified"):
                raise Refusal(400, f"placement {bid['placement']} does not suit a {campaign.bid_type} campaign")
            check_bid(bid["bid_kopecks"], campaign.payment_type)
            changes += [
                partial(setattr, item, place, bid["bid_kopecks"])
                for place in ("search", "recommendations")
                if combined or place == bid["placement"]
            ]
    for change in changes:
        call.world.later(BID_LAG_S, change)
    return {"bids": call.body["bids"], "currency": "RUB"}


@route("POST /api/advert/v1/bids/min")
def minimum_bids(call: Call) -> Json:
    floors = [
        {"type": place, "value": MIN_BID_KOPECKS[call.body["payment_type"]], "currency": "RUB"}
        for place in call.body["placement_types"]
    ]
    return {"bids": [{"nm_id": nm_id, "bids": floors} for nm_id in at_most(call.body["nm_ids"], 100, "nm_ids")]}


@route("GET /api/advert/v0/bids/recommendations")
def recommended_bids(call: Call) -> Json:
    item, named = find_item(call, call.params["advertId"], call.params["nmId"]), dict(call.params)
    payment = _campaign(call, call.params["advertId"]).payment_type
    low, middle, high = (
        {"bidKopecks": MIN_BID_KOPECKS[payment] * times, "bidKopecksMin": MIN_BID_KOPECKS[payment]}
        for times in (2, 3, 5)
    )
    if payment == "cpc":
        return named | {
            "paymentType": payment,
            "levels": [{"range1To2": high, "range3To10": middle, "range11To34": low}],
        }
    queries = [
        {"normQuery": name, "reachMin": low, "reachMedium": middle, "reachMax": high} for name in clusters(item.product)
    ]
    return named | {
        "paymentType": payment,
        "base": {"competitiveBid": low, "leadersBid": middle, "top2": high},
        "normQueries": queries,
    }


@route("GET /api/advert/v1/config")
def config(call: Call) -> Json:
    least = {"minTopUp": MIN_DEPOSIT_RUB * 100, "minDailyLimit": MIN_LIMIT_KOPECKS}
    return {"currency": "RUB", "currencyCode": 643, "cpmStep": 100, "cpcStep": 1} | least


@route("GET /adv/v1/supplier/subjects")
def subjects(call: Call) -> Json:
    listed = [product.subject for product in call.world.products.values()]
    return [
        {"id": subject.id, "name": subject.name, "count": listed.count(subject)} for subject in dict.fromkeys(listed)
    ]


@route("POST /adv/v2/supplier/nms")
def goods(call: Call) -> Json:
    return [
        {"title": each.title, "nm": each.nm_id, "subjectId": each.subject.id}
        for each in call.world.products.values()
        if each.subject.id in call.body
    ]


@route("GET /adv/v1/balance")
def balance(call: Call) -> Json:
    funds = call.world.cabinet.ad_funds
    return {"balance": funds[0], "net": funds[1], "bonus": funds[3], "currency": "RUB"}


@route("POST /api/advert/v2/budget")
def budgets(call: Call) -> Json:
    rows = [
        {"advertId": campaign.id, "total": campaign.budget - campaign.budget_on_its_way, "currency": "RUB"}
        for campaign in call.world.campaigns.values()
        if campaign.id in call.body["advertIds"] and campaign.status in (READY, ACTIVE, PAUSED)
    ]
    return {"adverts": rows or None}


@route("GET /api/advert/v0/daily-limits")
def daily_limits(call: Call) -> Json:
    ids = id_list(call.params["advertIds"], "advertIds", 100)
    rows = [
        {"advertId": campaign.id, "enabled": campaign.daily_limit_kopecks > 0, "currency": "RUB",
         "dailyLimit": campaign.daily_limit_kopecks, "carryOverEnabled": campaign.carries_over,
         "valid": not 0 < campaign.daily_limit_kopecks < ADVISED_LIMIT_KOPECKS, "requiredLimit": ADVISED_LIMIT_KOPECKS}
        for campaign in call.world.campaigns.values()
        if campaign.id in ids
    ]  # fmt: skip
    return {"adverts": rows}


@route("PUT /api/advert/v0/daily-limits")
def set_daily_limits(call: Call) -> Json:
    asked = call.body
    campaigns = [_campaign(call, campaign_id, to_edit=True) for campaign_id in asked["advertIds"]]
    kopecks, carries_over = (asked["dailyLimit"], asked["carryOverEnabled"]) if asked["enabled"] else (0, False)
    if 0 < kopecks < MIN_LIMIT_KOPECKS:
        raise Refusal(400, f"dailyLimit must be at least {MIN_LIMIT_KOPECKS}")
    for campaign in campaigns:
        campaign.daily_limit_kopecks, campaign.carries_over = kopecks, carries_over
    advice = {"belowMinLimit": 0 < kopecks < ADVISED_LIMIT_KOPECKS, "requiredLimit": ADVISED_LIMIT_KOPECKS}
    return {"adverts": [advice | {"advertId": campaign.id} for campaign in campaigns]}


@route("POST /adv/v1/budget/deposit")
def deposit(call: Call) -> Json:
    campaign, cabinet = _campaign(call, call.params["id"], to_edit=True), call.world.cabinet
    roubles, source = call.body.get("sum") or 0, call.body.get("type") or 0
    if roubles < MIN_DEPOSIT_RUB:
        raise Refusal(400, f"Invalid Params: minimum deposit amount is {MIN_DEPOSIT_RUB}")
    if cabinet.ad_funds.get(source, 0) < roubles:
        raise Refusal(400, "Invalid Params: not enough funds")
    cabinet.ad_funds[source] -= roubles
    cabinet.deposits.append((campaign.id, roubles))
    campaign.budget += roubles
    campaign.budget_on_its_way += roubles

    def show() -> None:
        campaign.budget_on_its_way -= roubles

    call.world.later(BUDGET_LAG_S, show)
    return {"total": campaign.budget, "currency": "RUB"} if call.body.get("return") else Reply(200)
