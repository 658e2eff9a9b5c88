"""Search clusters in ad campaigns: their bids and minus phrases."""

from functools import partial

from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.routes.campaigns import BID_LAG_S, check_bid, find_item
from app.demo.wildberries.world.campaigns import (
    Advertised,
    clusters,
)

route = Routes()


def asked_items(call: Call) -> list[tuple[Row, Advertised]]:
    """The pairs of campaign and product in the request that exist, each with its ids in both spellings."""
    found = []
    for pair in call.body["items"]:
        campaign_id, nm_id = pair.get("advert_id", pair.get("advertId")), pair.get("nm_id", pair.get("nmId"))
        if (campaign := call.world.campaigns.get(campaign_id)) and nm_id in campaign.items:
            found.append(
                (
                    {"advert_id": campaign_id, "advertId": campaign_id, "nm_id": nm_id, "nmId": nm_id},
                    campaign.items[nm_id],
                )
            )
    return found


@route("POST /adv/v0/normquery/get-bids")
def cluster_bids(call: Call) -> Json:
    bids = [
        ids | {"norm_query": name, "bid": kopecks // 100, "bid_kopecks": kopecks, "currency": "RUB"}
        for ids, item in asked_items(call)
        for name, kopecks in item.cluster_bids.items()
    ]
    return {"bids": bids}


@route("POST /adv/v0/normquery/bids", "DELETE /adv/v0/normquery/bids")
def set_cluster_bids(call: Call) -> Json:
    setting, changes = call.method.key.startswith("POST"), []
    for bid in call.body["bids"]:
        bids, name = find_item(call, bid["advert_id"], bid["nm_id"], manual_cpm=True).cluster_bids, bid["norm_query"]
        if setting:
            check_bid(bid["bid"] * 100)
        changes.append(partial(bids.update, {name: bid["bid"] * 100}) if setting else partial(bids.pop, name, None))
    for change in changes:
        call.world.later(BID_LAG_S, change)


@route("POST /api/advert/v1/normquery/bids")
def set_cluster_bids_in_kopecks(call: Call) -> Json:
    success, failed = [], []
    for bid in call.body["bids"]:
        try:
            item = find_item(call, bid["advertId"], bid["nmId"], manual_cpm=True)
            check_bid(bid["bidMinorUnits"])
        except Refusal as refusal:
            failed.append(bid | {"reason": refusal.message})
        else:
            call.world.later(BID_LAG_S, partial(item.cluster_bids.update, {bid["normQuery"]: bid["bidMinorUnits"]}))
            success.append(bid | {"currency": "RUB"})
    call.applied = bool(success)
    return {"success": success, "failed": failed}


@route("POST /adv/v0/normquery/get-minus")
def minus_phrases(call: Call) -> Json:
    return {"items": [ids | {"norm_queries": list(item.minus_phrases)} for ids, item in asked_items(call)]}


@route("POST /adv/v0/normquery/set-minus")
def set_minus_phrases(call: Call) -> Json:
    find_item(call, call.body["advert_id"], call.body["nm_id"]).minus_phrases = list(call.body["norm_queries"])


@route("POST /adv/v0/normquery/list")
def list_clusters(call: Call) -> Json:
    def grouped(item: Advertised) -> Row:
        return {
            "active": [name for name in clusters(item.product) if name not in item.minus_phrases],
            "excluded": list(item.minus_phrases),
        }

    return {"items": [ids | {"normQueries": grouped(item)} for ids, item in asked_items(call)]}
