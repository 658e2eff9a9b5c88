"""Yandex Market's reviews and questions. One method creates, edits or deletes, by what its body holds."""

import re
from datetime import timedelta

from app.demo.business.orders import Post
from app.demo.simulation.calls import check_period, find, local, moment
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row
from app.demo.wildberries.world.calendar import now
from app.demo.yandex_market.world import BUSINESS, YandexCall, ok, paged, route

REVIEW_WINDOW_DAYS, QUESTION_WINDOW_DAYS = 184, 31
_CONTACTS = re.compile(r"https?://(?!market\.yandex\.ru)|\S@\S|\+7|\b8[ (-]*9\d\d")


def _post(posts: list[Post], number: int) -> Post:
    return find([post for post in posts if post.id == number], "review or question")


def _holder(posts: list[Post], reply_id: int) -> Post:
    return find([post for post in posts if reply_id in post.replies], "reply")


def _reply(post: Post, number: int) -> Row:
    """One with contacts or an outside link is accepted, and banned by the moderators."""
    text = post.replies[number]
    return {
        "id": number, "text": text, "canModify": True, "author": {"type": "BUSINESS", "name": "Ладный дом"},
        "status": "BANNED" if _CONTACTS.search(text) else "PUBLISHED", "feedbackId": post.id, "questionId": post.id,
        "createdAt": local(post.at),
    }  # fmt: skip


def _within(posts: list[Post], start: str | None, end: str | None, days: int) -> list[Post]:
    last = moment(end) if end else now()
    first = moment(start) if start else last - timedelta(days)
    check_period(first, last, days)
    return [post for post in posts if first <= post.at <= last]


@route("/v2/B/goods-feedback")
def reviews(call: YandexCall) -> Json:
    def show(post: Post) -> Row:
        return {
            "feedbackId": post.id, "createdAt": local(post.at), "needReaction": not post.processed,
            "identifiers": {"orderId": post.order_id, "offerId": post.item.offer_id}, "author": post.author,
            "description": {"comment": post.text},
            "statistics": {"rating": post.stars, "commentsCount": len(post.replies), "recommended": post.stars > 3},
        }  # fmt: skip

    body = call.body
    if ids := body.get("feedbackIds"):
        return paged(call, "feedbacks", [post for post in call.world.reviews if post.id in ids], show)
    found = [
        post
        for post in _within(call.world.reviews, body.get("dateTimeFrom"), body.get("dateTimeTo"), REVIEW_WINDOW_DAYS)
        if not (post.processed and body.get("reactionStatus") == "NEED_REACTION")
        and post.stars in body.get("ratingValues", [post.stars])
        and post.item.offer_id in body.get("offerIds", [post.item.offer_id])
    ]
    return paged(call, "feedbacks", found, show)


def _replies(call: YandexCall, posts: list[Post], name: str, by_post: str, by_ids: str) -> Json:
    ids = call.body.get(by_ids)
    posts = posts if ids else [_post(posts, call.body[by_post])]
    return paged(call, name, [_reply(x, key) for x in posts for key in x.replies if not ids or key in ids], dict)


@route("/v2/B/goods-feedback/comments")
def comments(call: YandexCall) -> Json:
    return _replies(call, call.world.reviews, "comments", "feedbackId", "commentIds")


@route("/v2/B/goods-feedback/comments/update")
def comment(call: YandexCall) -> Json:
    post, sent = _post(call.world.reviews, call.body["feedbackId"]), call.body["comment"]
    if "id" in sent:
        _holder([post], sent["id"])
    post.replies[number := sent.get("id") or call.world.new_id()], post.processed = sent["text"], True
    return ok(**_reply(post, number))


@route("/v2/B/goods-feedback/comments/delete")
def delete_comment(call: YandexCall) -> Json:
    del _holder(call.world.reviews, call.body["id"]).replies[call.body["id"]]
    return ok()


@route("/v2/B/goods-feedback/skip-reaction")
def skip(call: YandexCall) -> Json:
    for post in [_post(call.world.reviews, number) for number in call.body["feedbackIds"]]:
        post.processed = True
    return ok()


@route("/v1/B/goods-questions")
def questions(call: YandexCall) -> Json:
    def show(post: Post) -> Row:
        return {
            "questionIdentifiers": {"id": post.id, "offerId": post.item.offer_id}, "businessId": BUSINESS,
            "text": post.text, "createdAt": local(post.at), "author": {"type": "USER", "name": post.author},
        }  # fmt: skip

    body, posts = call.body, call.world.questions
    if ids := body.get("questionIds"):
        posts = [post for post in posts if post.id in ids]
    else:
        posts = _within(
            posts, body.get("dateFrom"), body.get("dateTo") and f"{body['dateTo']}T23:59:59", QUESTION_WINDOW_DAYS
        )
    posts = [post for post in posts if not (post.replies and body.get("needAnswer"))]
    page = paged(call, "questions", posts[:: -1 if body.get("sort") == "CREATED_AT_ASC" else 1], show)
    return ok(**page["result"], totalCount=len(posts))


@route("/v1/B/goods-questions/answers")
def answers(call: YandexCall) -> Json:
    return _replies(call, call.world.questions, "answers", "questionId", "answerIds")


@route("/v1/B/goods-questions/update")
def answer(call: YandexCall) -> Json:
    body, posts = call.body, call.world.questions
    creating = body["operationType"] == "CREATE"
    target = body["parentEntityId" if creating else "entityId"]
    if target["type"] != ("QUESTION" if creating else "ANSWER"):
        raise Refusal(400, "an answer is created under a QUESTION, and changed as an ANSWER")
    post, number = (
        (_post(posts, target["id"]), call.world.new_id()) if creating else (_holder(posts, target["id"]), target["id"])
    )
    if body["operationType"] == "DELETE":
        del post.replies[number]
    else:
        post.replies[number] = body["text"]
    return ok(entity={"id": number, "type": "ANSWER"})
