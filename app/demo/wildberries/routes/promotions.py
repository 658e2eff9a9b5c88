"""The promotions calendar."""

from functools import partial

from app.demo.simulation.calls import moment, utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.calls import Call, Routes, percent
from app.demo.wildberries.routes.prices import queue_upload, set_price, waiting_twin
from app.demo.wildberries.world.cabinet import Promotion
from app.demo.wildberries.world.calendar import now

route = Routes()


def _show_promotion(promotion: Promotion) -> Row:
    joined, eligible = len(promotion.joined), len(promotion.plan_discounts)
    return {
        "id": promotion.id, "name": promotion.name, "type": "auto" if promotion.automatic else "regular",
        "startDateTime": utc(promotion.start), "endDateTime": utc(promotion.end),
        "description": "Товары по плановой цене получают плашку акции.", "advantages": ["Плашка", "Поднятие в поиске"],
        "inPromoActionTotal": joined, "inPromoActionLeftovers": joined, "notInPromoActionTotal": eligible - joined,
        "notInPromoActionLeftovers": eligible - joined, "participationPercentage": percent(joined, eligible),
    }  # fmt: skip


@route("GET /api/v1/calendar/promotions")
def promotions(call: Call) -> Json:
    start, end = moment(call.params["startDateTime"]), moment(call.params["endDateTime"])
    found = [
        each
        for each in call.world.promotions.values()
        if each.start <= end and start <= each.end and (call.params["allPromo"] or each.end >= now())
    ]
    return {
        "data": {"promotions": call.pager.by_offset(call.pager.rows(found, _show_promotion), call.params, 1000, 1000)}
    }


@route("GET /api/v1/calendar/promotions/details")
def promotion_details(call: Call) -> Json:
    found = [each for each in call.world.promotions.values() if each.id in call.params["promotionIDs"]]
    return {"data": {"promotions": [_show_promotion(each) for each in found]}}


def _open_promotion(call: Call, promotion_id: int) -> Promotion:
    promotion = call.world.promotions.get(promotion_id)
    if not promotion or promotion.automatic or promotion.end < now():
        raise Refusal(422, "Unprocessable entity: no such promotion, or it is automatic or over")
    return promotion


@route("GET /api/v1/calendar/promotions/nomenclatures")
def promotion_goods(call: Call) -> Json:
    rows = []
    if call.pager.listing.size is None:
        promotion = _open_promotion(call, call.params["promotionID"])
        rows = [
            {
                "id": nm_id,
                "inAction": call.params["inAction"],
                "price": product.price,
                "currencyCode": "RUB",
                "planPrice": product.price * (100 - discount) / 100,
                "discount": product.discount,
                "planDiscount": discount,
            }
            for nm_id, discount in promotion.plan_discounts.items()
            if (nm_id in promotion.joined) == call.params["inAction"] and (product := call.world.products.get(nm_id))
        ]
    return {"data": {"nomenclatures": call.pager.by_offset(call.pager.rows(rows), call.params, 1000, 1000)}}


@route("POST /api/v1/calendar/promotions/upload")
def join_promotion(call: Call) -> Json:
    asked = call.body["data"]
    promotion = _open_promotion(call, asked["promotionID"])
    if twin := waiting_twin(call):
        return {"data": {"alreadyExists": True, "uploadID": twin.id}}
    fresh = [
        nm_id for nm_id in asked["nomenclatures"] if nm_id in promotion.plan_discounts and nm_id not in promotion.joined
    ]
    if not fresh:
        raise Refusal(422, "Unprocessable entity: none of these goods can be added")
    promotion.joined.update(fresh)
    # The calendar does not speed up, so the wait for a promotion's start must not either.
    until_start = 0 if asked.get("uploadNow") else (promotion.start - now()).total_seconds()
    items = [{"nmID": nm_id, "discount": promotion.plan_discounts[nm_id]} for nm_id in fresh]
    return {
        "data": {
            "alreadyExists": False,
            "uploadID": queue_upload(call, items, partial(set_price, call.world), until_start).id,
        }
    }
