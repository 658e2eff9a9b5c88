"""For each read, a call about things that exist in the simulator's shop."""

from app.gateway.connections import access_for
from app.gateway.read_plan import plan_of
from app.gateway.reads import fetch_rows
from app.gateway.transport import Exchange
from tests.gateway.calls import METHODS, call, day, sample
from tests.packs.examples import CARRIER, new_draft

CSV = "POST /api/v2/nm-report/downloads"
DAILY_FUNNEL = {"reportType": "DETAIL_HISTORY_REPORT", "params": {"startDate": day(9), "endDate": day(1)}}


async def real_sample(scope, sim, key):
    world, method = sim.world, METHODS[key]
    plan, takes = plan_of(method), {*method.params("path"), *method.params("query")}
    scheme = next((name for word, name in (("dbw", "dbw"), ("dbs", "dbs"), ("click", "pickup")) if word in key), "fbs")
    orders = [each for each in world.fulfilment.orders.values() if each.order.warehouse.scheme == scheme]
    campaign = next(each for each in world.campaigns.values() if each.status == 9 and each.payment_type == "cpm")
    product = next(iter(campaign.items))

    async def first(key, **given):
        return (await fetch_rows(scope, sample(key, given)))[0]

    if key == CSV:
        return call(CSV, DAILY_FUNNEL)
    if key.endswith(("{downloadId}", "/retry")) or "{task_id}" in key:
        world.cabinet.csv_failures = key.endswith("/retry")
        if "nm-report" in key:
            await Exchange(access_for(scope.shop, "wildberries")).ask(
                call(CSV, DAILY_FUNNEL | {"id": (task := f"06eae887-9d9f-491f-b16a-{len(key):012}")})
            )
        else:
            await fetch_rows(scope, sample(key.partition("/tasks")[0]))
            task = list(world.cabinet.tasks)[-1]
        sim.settle()
        return sample(key, {"body.downloadId": task} if "retry" in key else {}, dict.fromkeys(takes, task))
    if "warehouseId" in takes:
        return sample(
            key, at={"warehouseId": next(each.id for each in world.warehouses.values() if each.scheme == scheme)}
        )
    if "discrepancies" in key:
        return sample(key, at={"supplyId": str(world.deliveries[0].id)})
    if "draftId" in takes:
        return sample(key, at={"draftId": new_draft(world, world.products[product]).id})
    if "supplyId" in takes:
        supply = next(iter(world.fulfilment.supplies.values()))
        supply.spot = CARRIER
        where = {"query.city": "Москва", "query.shippingDt": day(0)} if "city" in takes else {}
        return sample(key, where, at={"supplyId": supply.id})
    if "ID" in takes:
        return sample(key, at={"ID": (await first("POST /api/v1/supplies"))["supplyID"]})
    if key.endswith("/identity"):
        order = await first("GET /api/v3/click-collect/orders/new")
        return call(key, {"orderCode": order["orderCode"], "passcode": world.fulfilment.orders[order["id"]].passcode})
    if "documents/download" in key:
        document = await first("GET /api/v1/documents/list", **{"query.beginTime": day(50)})
        named = {"serviceName": document["serviceName"], "extension": document["extensions"][0]}
        return call(key, {"params": [named]}) if key.endswith("/all") else call(key, **named)
    if plan.ids and plan.ids.field in ("body.orders", "body.ordersIds"):
        return sample(key, {plan.ids.field: [each.id for each in orders[-3:]] or [1]})
    promotion = next(
        each.id for each in world.promotions.values() if not each.automatic and each.end.date().isoformat() > day(0)
    )
    given = {
        "GET /api/content/v2/directory/okpd": {"query.subjectId": world.products[product].subject.id},
        "GET /api/advert/v0/bids/recommendations": {"query.advertId": campaign.id, "query.nmId": product},
        "GET /api/v1/calendar/promotions/nomenclatures": {"query.promotionID": promotion},
        "GET /api/v1/calendar/promotions/details": {"query.promotionIDs": [promotion]},
        "GET /api/v1/question": {"query.id": next(iter(world.questions))},
        "GET /api/v1/feedback": {"query.id": next(iter(world.reviews))},
        "POST /api/v2/list/goods/filter": {"body.nmList": [product]},
    }
    return sample(key, given.get(key))
