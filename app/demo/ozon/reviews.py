"""Ozon's reviews and questions. A reply that is sent twice is published twice."""

from app.demo.business.orders import Post
from app.demo.ozon.world import OzonCall, route
from app.demo.simulation.calls import find, moment, utc
from app.demo.simulation.replies import Refusal
from app.demo.simulation.shapes import Json, Row


def _show(post: Post) -> Row:
    return {
        "id": str(post.id), "sku": post.item.sku, "text": post.text, "rating": post.stars, "author_name": post.author,
        "published_at": utc(post.at), "status": "PROCESSED" if post.processed else "NEW", "is_rating_participant": True,
        "comments_amount": len(post.replies), "answers_count": len(post.replies),
    }  # fmt: skip


def _review(call: OzonCall, number: str | None = None) -> Post:
    return find([x for x in call.world.reviews if str(x.id) == (number or call.body["review_id"])], "review")


def _question(call: OzonCall) -> Post:
    wanted = call.body["question_id"], call.body["sku"]
    return find([x for x in call.world.questions if (str(x.id), x.item.sku) == wanted], "question")


def _page(call: OzonCall, posts: list[Post], wanted: Row, prefix: str, name: str) -> Json:
    first, last = moment(wanted.get(f"{prefix}_from", "2000-01-01")), moment(wanted.get(f"{prefix}_to", "2999-01-01"))
    found = [
        post
        for post in posts[:: -1 if call.body.get("sort_dir") == "ASC" else 1]
        if first <= post.at <= last
        and wanted.get("status", "ALL") in ("ALL", *(("PROCESSED",) if post.processed else ("NEW", "UNPROCESSED")))
        and (not wanted.get("skus") or str(post.item.sku) in wanted["skus"])
    ]
    rows, cursor = call.page(found, _show, call.body.get("last_id"), call.body.get("limit", 10))
    return {name: rows, "last_id": cursor, "has_next": bool(cursor)}


@route("/v2/review/list")
def reviews(call: OzonCall) -> Json:
    return _page(call, call.world.reviews, call.body.get("filters", {}), "published", "reviews")


@route("/v1/question/list")
def questions(call: OzonCall) -> Json:
    return _page(call, call.world.questions, call.body.get("filter", {}), "date", "questions")


@route("/v1/question/info")
def question(call: OzonCall) -> Json:
    return _show(find([x for x in call.world.questions if str(x.id) == call.body["question_id"]], "question"))


@route("/v2/review/info")
def review(call: OzonCall) -> Json:
    return _show(_review(call))


@route("/v2/review/change-status")
def change_status(call: OzonCall) -> Json:
    for each in [_review(call, number) for number in call.body["review_ids"]]:
        each.processed = call.body["status"] == "PROCESSED"
    return {}


@route("/v1/review/comment/list")
def comments(call: OzonCall) -> Json:
    post, start, limit = _review(call), call.body.get("offset", 0), call.body["limit"]
    if not 20 <= limit <= 100:
        raise Refusal(400, "limit: must be from 20 to 100")
    ours = {"is_owner": True, "is_published": True, "published_at": utc(post.at)}
    rows = [ours | {"id": str(number), "text": text} for number, text in post.replies.items()]
    return {"comments": rows[start : start + limit], "offset": start}


@route("/v1/review/comment/create")
def comment(call: OzonCall) -> Json:
    post = _review(call)
    if not call.body["text"].strip():
        raise Refusal(400, "text: must not be empty")
    post.replies[number := call.world.new_id()] = call.body["text"]
    post.processed |= call.body.get("mark_review_as_processed", False)
    return {"comment_id": str(number)}


@route("/v1/question/answer/list")
def answers(call: OzonCall) -> Json:
    post = _question(call)
    about = {"question_id": str(post.id), "sku": post.item.sku, "published_at": utc(post.at)}
    return {"answers": [about | {"id": str(number), "text": text} for number, text in post.replies.items()]}


@route("/v1/question/answer/create")
def answer(call: OzonCall) -> Json:
    post = _question(call)
    if not 2 <= len(call.body["text"]) <= 3000:
        raise Refusal(400, "text: must be from 2 to 3000 characters")
    post.replies[number := call.world.new_id()], post.processed = call.body["text"], True
    return {"answer_id": str(number)}


@route("/v2/review/comment/delete", "/v1/question/answer/delete")
def delete_reply(call: OzonCall) -> Json:
    posts, name = (
        (call.world.reviews, "comment_id") if "review" in call.method.key else (call.world.questions, "answer_id")
    )
    posts = [post for post in posts if post.item.sku == call.body["sku"]]
    post, number = find([(x, key) for x in posts for key in x.replies if str(key) == call.body[name]], "reply")
    del post.replies[number]
    return {}
