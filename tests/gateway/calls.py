"""Calls to test with, and a server that answers as it is told."""

from contextlib import contextmanager
from datetime import timedelta
from types import SimpleNamespace

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from app.catalog.catalog import Call, load_catalog
from app.catalog.fields import request_schema
from app.core.clock import today
from app.demo.serving import serve_in_thread
from app.gateway.read_plan import plan_of, put
from app.store.shops import save_connection
from app.tables.storage.rows import iter_rows

METHODS = load_catalog("wildberries").methods
READS = [key for key, method in METHODS.items() if method.effect == "read"]

CARDS = "POST /content/v2/get/cards/list"
PRICES = "GET /api/v2/list/goods/filter"
ORDERS = "GET /api/v1/supplier/orders"
SALES = "GET /api/v1/supplier/sales"
REVIEWS = "GET /api/v1/feedbacks"
FUNNEL = "POST /api/analytics/v3/sales-funnel/products"
FINANCE = "POST /api/finance/v1/sales-reports/detailed"
WAREHOUSES = "GET /api/v3/warehouses"


def call(key, body=None, at=None, **query):
    return Call(METHODS[key], at or {}, query, body)


def day(ago):
    return (today() - timedelta(days=ago)).isoformat()


def funnel(start, end):
    return call(FUNNEL, {"selectedPeriod": {"start": day(start), "end": day(end)}})


def finance(start=40, end=20, **more):
    return call(FINANCE, {"dateFrom": day(start), "dateTo": day(end), **more})


def rows_of(table):
    return list(iter_rows(table, masked=False))


def sent(sim, key):
    return [request for request in sim.requests if request.key == key]


def least(schema):
    """The smallest value that fits a schema."""
    schema = schema.get("anyOf", [schema])[0]
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: least(schema["properties"][name]) for name in schema.get("required", [])}
    if schema.get("type") == "array":
        return [least(schema.get("items", {}))]
    if schema.get("format") == "date":
        return day(2)
    return {"string": "1", "boolean": False}.get(schema.get("type"), schema.get("minimum", 1))


def sample(key, given=None, at=None):
    """What a caller must pass and no more: no paging field, and nothing that has a default."""
    method = METHODS[key]
    plan = plan_of(method)
    parts = {name: least(schema) for name, schema in request_schema(method)["properties"].items()}
    made = Call(method, at or parts["path"], parts["query"], parts["body"] if method.body_schema else None)
    owned = [*plan.defaults, *([plan.paging.size, plan.paging.offset, *plan.paging.cursor] if plan.paging else [])]
    made = put(made, dict.fromkeys(filter(None, owned)))
    if plan.period:
        made = put(made, {place: day(ago) for place, ago in ((plan.period.start, 5), (plan.period.end, 1)) if place})
    if plan.ids and plan.ids.all:
        made = put(made, {plan.ids.field: None})
    return put(made, given or {})


@contextmanager
def answering(shop, answer, token="plain-token", speed=float("inf")):
    """Point the shop at a server whose answers come from `answer(request)`. Yields the requests that it got."""
    got = []

    async def server(scope, receive, send):
        if scope["type"] == "http":
            request = Request(scope, receive)
            body = await request.body()
            got.append(
                SimpleNamespace(query=request.query_params, headers=request.headers, body=body, client=request.client)
            )
            reply = answer(got[-1])
            await (reply if isinstance(reply, Response) else JSONResponse(reply))(scope, receive, send)

    with serve_in_thread(server) as url:
        save_connection(shop, "wildberries", token, url, speed)
        yield got
