"""Reviews, questions and pinned reviews."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from typing import TypeVar

from app.demo.simulation.calls import moment, utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes, from_unix, unix
from app.demo.wildberries.paging import page_size
from app.demo.wildberries.world.calendar import now
from app.demo.wildberries.world.products import Product
from app.demo.wildberries.world.reviews import Question, Review
from app.demo.wildberries.world.shop import SELLER_NAME

route = Routes()
Written = TypeVar("Written", Review, Question)
TAKE_SKIP = ("take", "skip")
MODERATION_S = 60
MAX_PINS = 5
QUESTIONS_IN_REACH = 10_000


def _details(product: Product) -> Row:
    return {
        "nmId": product.nm_id,
        "imtId": product.imt_id,
        "productName": product.title,
        "supplierArticle": product.vendor_code,
        "supplierName": SELLER_NAME,
        "brandName": product.brand,
    }


def _show_review(review: Review) -> Row:
    product, order = review.product, review.order
    answer = {
        "text": review.answer,
        "state": "wbRu" if review.answer_published else "reviewRequired",
        "editable": not review.answer_edited,
    }
    photo = f"https://feedback01.wbbasket.ru/vol{order.id % 999}/{review.id}/photos"
    return {
        "id": review.id,
        "text": review.text,
        "pros": review.pros,
        "cons": review.cons,
        "productValuation": review.stars,
        "createdDate": utc(review.at),
        "answer": answer if review.answer else None,
        "state": "none" if review.waiting else "wbRu",
        "productDetails": _details(product) | {"size": order.size.name},
        "wasViewed": not review.waiting,
        "photoLinks": [{"fullSize": f"{photo}/fs.webp", "miniSize": f"{photo}/ms.webp"}]
        if review.text and order.id % 6 == 0
        else None,
        "userName": review.buyer,
        "orderStatus": "returned" if order.returned_at else "buyout",
        "matchingSize": "ok" if len(product.sizes) > 1 else "",
        "isAbleSupplierFeedbackValuation": True,
        "isAbleSupplierProductValuation": True,
        "isAbleReturnProductOrders": review.stars < 4 and not review.return_requested_at,
        "returnProductOrdersDate": review.return_requested_at and utc(review.return_requested_at),
        "lastOrderShkId": order.id * 7,
        "lastOrderCreatedAt": utc(order.at),
        "color": product.colour,
        "subjectId": product.subject.id,
        "subjectName": product.subject.name,
    }


def _show_question(question: Question) -> Row:
    answer = {"text": question.answer, "editable": not question.answer_edited, "createDate": utc(question.at)}
    return {
        "id": question.id, "text": question.text, "createdDate": utc(question.at),
        "answer": answer if question.answer else None,
        "state": "none" if question.rejected else "wbRu" if question.answer else "suppliersPortalSynch",
        "productDetails": _details(question.product), "wasViewed": question.viewed,
    }  # fmt: skip


def _filtered(call: Call, items: Iterable[Written]) -> list[Written]:
    asked = call.params
    start, end = (from_unix(asked[name]) if asked.get(name) else None for name in ("dateFrom", "dateTo"))
    found = [
        item
        for item in items
        if asked.get("nmId") in (None, item.product.nm_id)
        and (not start or start <= item.at)
        and (not end or item.at <= end)
    ]
    found.sort(key=lambda item: item.at)
    return found if asked.get("order") == "dateAsc" else found[::-1]


def _reviews(call: Call, answered: bool) -> list[Review]:
    """A review with a rating alone counts as answered."""
    reviews = call.world.reviews.values()
    return _filtered(call, (each for each in reviews if (each.answer or not each.text if answered else each.waiting)))


def _questions(call: Call, answered: bool) -> list[Question]:
    return _filtered(call, (question for question in call.world.questions.values() if question.waiting != answered))


def _counts(items: Iterable[Written]) -> Row:
    waiting, today = [item.at.date() if item.waiting else None for item in items], now().date()
    return {
        "countUnanswered": len(waiting) - waiting.count(None),
        "countUnansweredToday": waiting.count(today),
        "countArchive": waiting.count(None),
    }


@route("GET /api/v1/feedbacks")
def list_reviews(call: Call) -> Json:
    if call.params["skip"] > 199_990:
        raise Refusal(400, "skip must be at most 199990")
    rows = call.pager.rows(_reviews(call, call.params["isAnswered"]), _show_review)
    return {
        "data": _counts(call.world.reviews.values())
        | {"feedbacks": call.pager.by_offset(rows, call.params, 0, 5000, TAKE_SKIP)}
    }


@route("GET /api/v1/feedbacks/archive")
def archive(call: Call) -> Json:
    rows = call.pager.rows(
        _filtered(call, (review for review in call.world.reviews.values() if not review.waiting)), _show_review
    )
    return {"data": {"feedbacks": call.pager.by_offset(rows, call.params, 0, 5000, TAKE_SKIP)}}


@route("GET /api/v1/questions")
def list_questions(call: Call) -> Json:
    if call.params["take"] + call.params["skip"] > QUESTIONS_IN_REACH:
        raise Refusal(400, "take and skip together must be at most 10000")
    made_at = call.world.calendar.made_at
    questions = _questions(call, call.params["isAnswered"])
    rows = call.pager.rows(
        questions, _show_question, lambda number: {"createdDate": utc(made_at - timedelta(minutes=number))}
    )
    if call.pager.listing.size and len(rows) > QUESTIONS_IN_REACH:
        # More set rows than paging can reach: only splitting by date gets them all, so they obey the dates.
        rows = [
            row
            for row in rows
            if call.params.get("dateFrom", 0)
            <= unix(moment(row["createdDate"]))
            <= call.params.get("dateTo", unix(made_at))
        ]
    return {
        "data": _counts(call.world.questions.values())
        | {"questions": call.pager.by_offset(rows, call.params, 0, QUESTIONS_IN_REACH, TAKE_SKIP)}
    }


@route("GET /api/v1/feedbacks/count", "GET /api/v1/questions/count")
def count(call: Call) -> Json:
    return {
        "data": len(
            (_reviews if "feedbacks" in call.method.key else _questions)(call, call.params.get("isAnswered", True))
        )
    }


@route("GET /api/v1/feedbacks/count-unanswered", "GET /api/v1/questions/count-unanswered")
def count_unanswered(call: Call) -> Json:
    return {
        "data": _counts(call.world.reviews.values())
        if "feedbacks" in call.method.key
        else _counts(call.world.questions.values())
    }


@route("GET /api/v1/new-feedbacks-questions")
def anything_new(call: Call) -> Json:
    return {"data": {"hasNewFeedbacks": bool(_reviews(call, False)), "hasNewQuestions": bool(_questions(call, False))}}


def _find(items: dict[str, Written], item_id: str, status: int = 422) -> Written:
    if item_id not in items:
        raise Refusal(status, f"Не найдено по id {item_id}")
    return items[item_id]


@route("GET /api/v1/feedback")
def one_review(call: Call) -> Json:
    return {"data": _show_review(_find(call.world.reviews, call.params["id"]))}


@route("GET /api/v1/question")
def one_question(call: Call) -> Json:
    return {"data": _show_question(_find(call.world.questions, call.params["id"]))}


@route("POST /api/v1/feedbacks/answer", "PATCH /api/v1/feedbacks/answer")
def answer_review(call: Call) -> Json:
    if not 2 <= len(call.body["text"]) <= 5000:
        raise Refusal(400, "Ответ должен быть от 2 до 5000 символов")
    review, editing = call.world.reviews.get(call.body["id"]), call.method.key.startswith("PATCH")
    # Nothing is checked aloud: a wrong id, a second answer and a second edit all get 204.
    if not review or editing != bool(review.answer) or review.answer_edited:
        call.applied = False
        return
    review.answer, review.answer_edited, review.answer_published = call.body["text"], editing, False
    call.world.later(MODERATION_S, partial(setattr, review, "answer_published", True))


@route("POST /api/v1/feedbacks/order/return")
def request_return(call: Call) -> Json:
    review = _find(call.world.reviews, call.body["feedbackId"])
    if not _show_review(review)["isAbleReturnProductOrders"]:
        raise Refusal(422, "По этому отзыву нельзя запросить возврат")
    review.return_requested_at = now()
    return {}


@route("PATCH /api/v1/questions")
def answer_question(call: Call) -> Json:
    question = _find(call.world.questions, call.body["id"], 404)
    if "answer" not in call.body:
        question.viewed = call.body["wasViewed"]
        return {"data": None}
    if call.body["state"] not in ("wbRu", "none"):
        raise Refusal(400, "state must be wbRu or none")
    if question.answer_edited:
        raise Refusal(422, "Ответ можно изменить только один раз")
    question.answer_edited, question.answer = bool(question.answer), call.body["answer"]["text"]
    question.rejected, question.viewed = call.body["state"] == "none", True
    return {"data": None}


def _pins(call: Call) -> list[Row]:
    names = [name for name in ("state", "pinOn", "imtId", "nmId") if name in call.params]
    return [pin for pin in call.world.cabinet.pins.values() if all(pin[name] == call.params[name] for name in names)]


@route("GET /api/feedbacks/v1/pins")
def list_pins(call: Call) -> Json:
    rows, size = call.pager.rows(_pins(call)), page_size(call.params.get("limit"), 500, 500)
    page = call.pager.from_cursor(rows, lambda row: row["pinId"] > call.params.get("next", 0), size)
    return {"data": page, "next": page[-1]["pinId"] if page and page[-1] != rows[-1] else ABSENT}


@route("GET /api/feedbacks/v1/pins/count")
def count_pins(call: Call) -> Json:
    return {"data": len(_pins(call))}


@route("GET /api/feedbacks/v1/pins/limits")
def pin_limits(call: Call) -> Json:
    used = len(call.world.cabinet.pins)
    return {
        "data": {
            "subscription": {"perUnitLimit": 2, "totalLimit": MAX_PINS, "used": used, "remaining": MAX_PINS - used}
        }
    }


@route("POST /api/feedbacks/v1/pins")
def pin(call: Call) -> Json:
    pins, results = call.world.cabinet.pins, []
    for asked in call.body:
        review = call.world.reviews.get(asked["feedbackId"])
        if not review or len(pins) >= MAX_PINS:
            status = "globalLimitReached" if review else "feedbackNotFound"
            results.append(
                asked
                | {
                    "pinId": ABSENT,
                    "isErrors": True,
                    "errors": [{"status": status, "title": status, "detail": "Отзыв не закреплён"}],
                }
            )
            continue
        pin_id = call.world.new_id()
        pins[pin_id] = (
            asked
            | _details(review.product)
            | {"pinId": pin_id, "state": "pinned", "changeStateAt": utc(now()), "unpinnedCause": ABSENT}
        )
        results.append(pins[pin_id])
    call.applied = not all(result.get("isErrors") for result in results)
    return {"data": results}


@route("DELETE /api/feedbacks/v1/pins")
def unpin(call: Call) -> Json:
    removed = [pin_id for pin_id in call.body if call.world.cabinet.pins.pop(pin_id, None)]
    call.applied = bool(removed)
    return {"data": removed}
