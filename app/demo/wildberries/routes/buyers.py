"""Chats with buyers, and their claims for a return."""

from datetime import timedelta
from functools import partial

from app.demo.simulation.calls import utc
from app.demo.simulation.files import qr_png
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import ABSENT, Json, Row
from app.demo.wildberries.calls import Call, Routes, unix
from app.demo.wildberries.world.cabinet import Chat, Claim, Message
from app.demo.wildberries.world.calendar import now

route = Routes()
EVENTS_A_PAGE = 50
MODERATION_S = 30
MAX_FILE_BYTES, MAX_FILES_BYTES = 5 * 2**20, 30 * 2**20
APPROVALS = {"approve1": 8, "approve2": 10, "autorefund1": 5}
"""Each with the `status_ex` that it leads to."""
REFUSALS = ("reject1", "reject2", "reject3", "rejectcustom")


def _goods(chat: Chat) -> Row:
    order = chat.order
    return {
        "nmID": order.product.nm_id,
        "price": order.buyer_price // 100,
        "priceCurrency": "RUB",
        "rid": order.srid,
        "size": order.size.name,
    }


@route("GET /api/v1/seller/chats")
def chats(call: Call) -> Json:
    rows = [
        {"chatID": chat.id, "replySign": chat.reply_sign, "clientName": chat.buyer, "goodCard": _goods(chat),
         "lastMessage": {"text": chat.messages[-1].text, "addTimestamp": unix(chat.messages[-1].at) * 1000}}
        for chat in call.world.chats
    ]  # fmt: skip
    return {"result": rows}


def _show_event(chat: Chat, message: Message, number: int) -> Row:
    first = message is chat.messages[0]
    images = [{"date": utc(message.at), "downloadID": name} for name in message.files]
    return {
        "chatID": chat.id,
        "eventID": f"{chat.id[2:]}-{chat.messages.index(message)}",
        "eventType": "message",
        "isNewChat": first,
        "message": {
            "text": message.text,
            "attachments": {"goodCard": _goods(chat), "images": images} if first or images else ABSENT,
        },
        "source": "rusite" if message.sender == "client" else "seller-public-api",
        "sender": message.sender,
        "addTimestamp": unix(message.at) * 1000 + number % 1000,
        "addTime": utc(message.at),
        "replySign": chat.reply_sign if first else ABSENT,
        "clientName": chat.buyer,
    }


@route("GET /api/v1/seller/events")
def events(call: Call) -> Json:
    messages = sorted(
        ((chat, message) for chat in call.world.chats for message in chat.messages), key=lambda pair: pair[1].at
    )
    start, after = unix(call.world.calendar.ago(30)) * 1000, call.params.get("next", 0)
    rows = call.pager.rows(
        [_show_event(*pair, number) for number, pair in enumerate(messages)],
        cursor=lambda number: {"addTimestamp": start + number},
    )
    page = call.pager.from_cursor(rows, lambda row: row["addTimestamp"] > after, EVENTS_A_PAGE)
    span = {"oldestEventTime": page[0]["addTime"], "newestEventTime": page[-1]["addTime"]} if page else {}
    return {
        "result": {
            "events": page,
            "totalEvents": len(page),
            "next": page[-1]["addTimestamp"] if page else after,
            **span,
        }
    }


@route("POST /api/v1/seller/message")
def send_message(call: Call) -> Json:
    text, files = call.body.get("message") or "", call.body.get("file") or []
    chat = next((chat for chat in call.world.chats if chat.reply_sign == call.body["replySign"]), None)
    if not chat:
        raise Refusal(400, "invalid replySign")
    sizes = [len(file) for file in files]
    if (
        not (text or files)
        or len(text) > 1000
        or max(sizes, default=0) > MAX_FILE_BYTES
        or sum(sizes) > MAX_FILES_BYTES
    ):
        call.applied = False
        return {"errors": ["Нужен текст до 1000 символов или файлы до 5 МБ"], "result": None}
    chat.messages.append(Message(now(), "seller", text, [f"{call.world.new_id()}.png" for _ in files], True))
    call.world.later(MODERATION_S, partial(setattr, chat.messages[-1], "in_moderation", False))
    return {"errors": [], "result": {"addTime": unix(now()) * 1000, "chatID": chat.id, "sign": chat.reply_sign}}


@route("GET /api/v1/seller/download/{id}")
def chat_file(call: Call) -> Json:
    messages = (message for chat in call.world.chats for message in chat.messages)
    if any(message.in_moderation and call.params["id"] in message.files for message in messages):
        return Reply(202, {"moderationState": "pending", "retrySeconds": MODERATION_S})
    return Reply(200, qr_png(call.params["id"][:100]), {"content-type": "image/png"})


def _actions(claim: Claim) -> list[str]:
    return [] if claim.decision in APPROVALS else [*APPROVALS, *(() if claim.decision else REFUSALS)]


def _show_claim(claim: Claim) -> Row:
    order = claim.order
    status, detail = (
        (2, APPROVALS[claim.decision]) if claim.decision in APPROVALS else (1, 1) if claim.decision else (0, 0)
    )
    return {
        "id": claim.id, "claim_type": 1, "status": status, "status_ex": detail, "nm_id": order.product.nm_id,
        "user_comment": claim.text, "wb_comment": claim.comment, "dt": claim.at.isoformat(),
        "dt_update": claim.at.isoformat(), "imt_name": order.product.title, "order_dt": order.at.isoformat(),
        "delivery_dt": (order.sold_at or order.at).isoformat(),
        "photos": [f"//photos.wbstatic.net/claim/{claim.id}/1.webp"], "actions": _actions(claim),
        "price": order.buyer_price / 100, "currency_code": "643", "srid": order.srid,
    }  # fmt: skip


@route("GET /api/v1/claims")
def claims(call: Call) -> Json:
    asked = call.params
    found = [
        claim
        for claim in call.world.claims.values()
        if bool(claim.decision) == asked["is_archive"]
        and asked.get("id") in (None, claim.id)
        and asked.get("nm_id") in (None, claim.order.product.nm_id)
        and now() - claim.at <= timedelta(14)
    ]
    rows = call.pager.rows(found, _show_claim)
    return {"claims": call.pager.by_offset(rows, asked, 50, 200), "total": len(rows)}


@route("PATCH /api/v1/claim")
def decide(call: Call) -> Json:
    claim, action, comment = call.world.claims.get(call.body["id"]), call.body["action"], call.body.get("comment")
    if not claim or action not in _actions(claim):
        raise Refusal(400, "this action is not available for the claim" if claim else "claim not found")
    if action == "rejectcustom" and not 10 <= len(comment or "") <= 1000:
        raise Refusal(400, "rejectcustom needs a comment of 10 to 1000 characters")
    claim.decision, claim.comment = action, comment
