"""The error body that each host has its own shape for, and the faults that look like Wildberries' own."""

from http import HTTPStatus
from uuid import uuid4

from app.demo.simulation.faults import Fault
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import Json


def error_reply(refusal: Refusal, host: str = "") -> Reply:
    if not refusal.gateway and (body := _own_shape(refusal, host)):
        return Reply(refusal.status, body)
    phrase = HTTPStatus(refusal.status).phrase
    origin = "s2s-api-auth-catalog" if refusal.gateway else host
    problem = {
        "title": phrase.lower(),
        "detail": refusal.message,
        "requestId": uuid4().hex,
        "origin": origin,
        "status": refusal.status,
        "statusText": phrase,
    }
    return Reply(refusal.status, problem, {"content-type": "application/problem+json", **refusal.headers})


def _own_shape(refusal: Refusal, host: str) -> Json:
    if host in ("content-api", "discounts-prices-api", "feedbacks-api"):
        return {"data": None, "error": True, "errorText": refusal.message, "additionalErrors": None}
    if host in ("advert-api", "advert-media-api"):
        return refusal.message if refusal.status == 422 else {"error": refusal.message}
    code = refusal.code or ("NotFound" if refusal.status == 404 else "IncorrectRequest")
    return {
        "marketplace-api": {"code": code, "message": refusal.message},
        "statistics-api": {"errors": [refusal.message]},
        "dp-calendar-api": {"errorText": refusal.message},
    }.get(host)


def own_faults(speed: float) -> dict[str, Fault]:
    def busy(headers: dict[str, str]) -> Fault:
        return Fault(error_reply(Refusal(429, "limited by the seller's rate limit", gateway=True, headers=headers)))

    wait = f"{2 / speed:.3f}".removesuffix(".000")
    return {
        "429": busy({"X-Ratelimit-Retry": wait, "X-Ratelimit-Reset": wait, "X-Ratelimit-Limit": "1"}),
        "bad_header": busy({"X-Ratelimit-Retry": "soon", "X-Ratelimit-Reset": "-1", "X-Ratelimit-Remaining": "NaN"}),
        "500": Fault(error_reply(Refusal(500, "internal error", gateway=True))),
        "error_in_200": Fault(Reply(200, {"data": None, "error": True, "errorText": "Внутренняя ошибка"})),
    }
