"""Bazaar, an invented marketplace in the dialect of Yandex Market: its documents, its adapter and its server."""

import io
import json
import zipfile
from dataclasses import dataclass, field, replace
from datetime import timedelta
from email.utils import format_datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from app.core.clock import now
from app.core.language import Text
from app.marketplaces.adapter import Adapter, ApiTools, HeaderKeys
from app.marketplaces.yandex_market.adapter import YandexDialect

KEY, CLIENT, BUSINESS = "bazaar-key", "client-1", 4711
READ = ["all-methods", "all-methods:read-only"]
A_MINUTE = {"period": "minutes", "period-duration": 1}
GOODS = [{"offerId": f"sku-{number}"} for number in range(5)]


def operation(scopes, *, query=(), body=None, bound=False, limit=None):
    parameters = [{"name": name, "in": "query", "schema": {}} for name in query]
    parameters += [{"name": "Client-Id", "in": "header", "required": True, "schema": {}}]
    parameters += [{"name": "businessId", "in": "path", "required": True, "schema": {"type": "integer"}}] * bound
    content = {"application/json": {"schema": {"type": "object", "properties": body}}}
    return {
        "x-auth-scopes": scopes,
        "tags": ["reports"] * ("finance-and-accounting" in scopes),
        "x-resource-limit-config": limit or {"path": "resp", "none": A_MINUTE | {"amount": 6000}},
        "parameters": parameters,
        "responses": {"200": {}},
    } | ({} if body is None else {"requestBody": {"content": content}})


BY_ITEMS = {"path": "req.offers", "none": A_MINUTE | {"amount": 10}}
DOCUMENT = {
    "openapi": "3.0.0",
    "servers": [{"url": "https://api.bazaar.example"}],
    "paths": {
        "/v2/auth/token": {"post": operation(READ)},
        "/v2/campaigns": {"get": operation(READ, query=["page", "pageSize"])},
        "/v2/reviews": {"post": operation(READ)},
        "/v2/businesses/{businessId}/offers": {
            "post": operation(READ, query=["pageToken", "limit"], body={"archived": {}}, bound=True)
        },
        "/v2/businesses/{businessId}/prices": {
            "post": operation(["all-methods"], body={"offers": {"type": "array"}}, bound=True, limit=BY_ITEMS)
        },
        "/v2/confirm-shipment": {"get": operation(["all-methods"])},
        "/v2/reports/netting": {
            "post": operation([*READ, "finance-and-accounting"], body={"businessId": {"type": "integer"}})
        },
        "/v2/reports/info": {"post": operation(READ, body={"reportId": {}})},
    },
}
SERVICE = {"title": "Bazaar", "gateway": {"check": "POST /v2/auth/token", "money_categories": ["finance"]}}
BY_TOKEN = {"style": "cursor", "size": "query.limit", "max": 2, "cursor": {"query.pageToken": "result.paging.next"}}
BY_NUMBER = {"style": "page", "page": "query.page", "size": "query.pageSize", "max": 2}
REPORT = {"id_from": "result.reportId", "status": "POST /v2/reports/info", "status_id": "body.reportId", "link": "file"}
OVERLAY = {
    "POST /v2/auth/token": {"read": {}},
    "GET /v2/campaigns": {"read": {"rows": "campaigns", "key": ["id"], "paging": BY_NUMBER}},
    "POST /v2/reviews": {"read": {}},
    "POST /v2/businesses/{businessId}/offers": {"read": {"rows": "result.offers", "paging": BY_TOKEN}},
    # A mistake of ours, which the documents must overrule.
    "GET /v2/confirm-shipment": {"read": {}},
    "POST /v2/reports/netting": {
        "read": {"bound": {"body.businessId": "businessId"}, "report": REPORT | {"done": ["DONE"], "failed": []}}
    },
    "POST /v2/reports/info": {"read": {"rows": "result"}},
}


class Bazaar(Adapter):
    service = "bazaar"
    sign_in = HeaderKeys(token="Api-Key")
    dialect = YandexDialect(bound_ids=["businessId"], sign_in_headers=["Client-Id"])
    throttle_statuses = (420,)
    wait_headers = {"X-RateLimit-Resource-Until": 1, "Item-Retry-After": 60}
    tools = ApiTools("bazaar", api="Call any method of Bazaar.", help="Bazaar's reference.")

    async def inspect_key(self, facts, read):
        scopes = (await read("POST /v2/auth/token"))["result"]["authScopes"]
        business = (await read("GET /v2/campaigns"))["campaigns"][0]["business"]
        return replace(facts, seller=str(business), rights=frozenset(scopes), bound_ids={"businessId": business})

    def rejects_key(self, facts, method, status, body):
        return status == 403 and body["code"] == "BAD_KEY"

    def explain_refusal(self, facts, method, status, body):
        return Text("Нужен платный тариф.", "This needs a paid plan.") if body["code"] == "PLAN" else None

    def report_rows(self, name, text):
        return json.loads(text)["rows"]


@dataclass
class Seen:
    path: str
    headers: dict
    body: object


@dataclass
class Behaviour:
    seen: list[Seen] = field(default_factory=list)
    throttled: list[dict] = field(default_factory=list)
    """The headers of each 420 that is still to come."""
    bearer: str = "bearer-1"
    url: str = ""
    file: str = ""


def until(seconds):
    return {"X-RateLimit-Resource-Until": format_datetime(now() + timedelta(seconds=seconds))}


def server_for(bazaar):
    def answer(path, query, headers, body):
        if path == "/file":
            packed = io.BytesIO()
            with zipfile.ZipFile(packed, "w") as archive:
                archive.writestr("netting.json", json.dumps({"rows": [{"sum": 800}, {"sum": -100}]}))
            return 200, packed.getvalue()
        if path == "/token":
            fits = (body["client_id"], body["client_secret"]) == (CLIENT, KEY)
            return (200, {"access_token": bazaar.bearer, "expires_in": 1800}) if fits else (401, {"code": "CLIENT"})
        if "Authorization" in headers:
            if headers["Authorization"] != f"Bearer {bazaar.bearer}":
                return 401, {"code": "EXPIRED"}
        elif headers.get("Api-Key") != KEY:
            return 403, {"code": "BAD_KEY"}
        start, end = int(query.get("pageToken", 0)), int(query.get("pageToken", 0)) + int(query.get("limit", 9))
        page, size = int(query.get("page", 1)), int(query.get("pageSize", 9))
        campaigns = [{"id": number, "business": BUSINESS} for number in range(1, 6)]
        offers = {"offers": GOODS[start:end], "paging": {"next": str(end)} if end < len(GOODS) else {}}
        return {
            "/v2/auth/token": (200, {"result": {"authScopes": ["ALL_METHODS"]}}),
            "/v2/campaigns": (200, {"campaigns": campaigns[(page - 1) * size : page * size]}),
            "/v2/reviews": (403, {"code": "PLAN"}),
            f"/v2/businesses/{BUSINESS}/offers": (200, {"result": offers}),
            f"/v2/businesses/{BUSINESS}/prices": (200, {"status": "OK"}),
            "/v2/reports/netting": (200, {"result": {"reportId": "r1"}}),
            "/v2/reports/info": (200, {"result": {"status": "DONE", "file": bazaar.file}}),
        }.get(path, (404, {"code": "NOT_FOUND"}))

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            url, body = (
                urlsplit(self.path),
                json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "0"),
            )
            bazaar.seen.append(Seen(url.path, dict(self.headers), body))
            extra = bazaar.throttled.pop(0) if bazaar.throttled else None
            status, sent = answer(url.path, dict(parse_qsl(url.query)), self.headers, body)
            self.send_response(status if extra is None else 420)
            for name, value in (extra or {}).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(sent if isinstance(sent, bytes) else json.dumps(sent).encode())

        do_GET = do_POST

        def log_message(self, *_):
            pass

    return ThreadingHTTPServer(("127.0.0.1", 0), Handler)
