"""A server that answers with the documents' own examples, so that the client meets shapes that we did not write.

Only what would stop the examples from meeting is changed: every id is the same, every day is recent, an order
is being packed and takes every kind of mark, a report's total is that of its rows, a campaign is running,
and a list ends after its first page.
"""

import io
import json
import math
import os
import re
import zipfile
from datetime import timedelta
from functools import cache
from pathlib import Path

import pytest
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse

from app.catalog.calls import find_method
from app.catalog.catalog import Call, load_catalog
from app.catalog.openapi import read_documents
from app.core.clock import today
from app.core.json_values import dig
from app.demo.serving import serve_in_thread
from app.gateway.read_plan import get, plan_of
from app.store.accounts import local_owner
from app.store.shops import save_connection, save_shop
from tests.packs.examples import PHOTO

SPECS = Path(os.environ.get("TEST_OFFICIAL_SPECS") or Path(__file__).parents[3] / "shared" / "specs")
DOCUMENTS = SPECS / "wildberries-2026-10"
ID = 7
ID_FIELD = re.compile(r"(?i)(ids?|nms?|nmlist|^orders|nomenclatures|^add|^delete)$")
MARKS = ("sgtin", "uin", "imei", "gtin", "expiration", "customsDeclaration")
CSV_EXAMPLES = {
    "STOCK_HISTORY_REPORT_CSV": "InventoryMetricsReportRes",
    "STOCK_HISTORY_DAILY_CSV": "InventoryHistoryReportRes",
}
PAYOUT = "-19723.85"
"""The example row's 376.99, less a fine of 231.35, storage 12647.29, a deduction of 6354, acceptance 865, loyalty 2.20
and an early payout's fee of 1."""
FIXED = {"replySign": "1:7", "supplierStatus": "confirm", "bankPaymentSum": PAYOUT}
CAMPAIGN_LISTS, RUNNING = ("GET /adv/v1/promotion/count", "GET /api/advert/v2/adverts"), 9
BLANKS = {"string": "a", "integer": 1, "number": 1.5, "boolean": False}


@cache
def operations():
    if not DOCUMENTS.is_dir():
        pytest.skip("the official documents are not here; TEST_OFFICIAL_SPECS names their folder")
    return {
        f"{verb.upper()} {path}": (document, operation)
        for document in read_documents(str(DOCUMENTS), {}).values()
        for path, item in document["paths"].items()
        for verb, operation in item.items()
        if verb in ("get", "post", "put", "patch", "delete")
    }


def resolved(document, node):
    while "$ref" in node:
        target = document
        for step in node["$ref"].removeprefix("#/").split("/"):
            target = target[step]
        node = target | {key: value for key, value in node.items() if key != "$ref"}
    return node


def composed(document, schema, depth=0):
    """A schema's own example, else one put together from those of its fields."""
    schema = resolved(document, schema)
    if schema.get("example") is not None:
        return schema["example"]
    if depth > 12:
        return None
    if branches := schema.get("oneOf") or schema.get("anyOf"):
        return composed(document, branches[0], depth + 1)
    if "items" in schema:
        return [composed(document, schema["items"], depth + 1)]
    parts = [composed(document, part, depth + 1) for part in schema.get("allOf", [])]
    if parts and not isinstance(parts[0], dict):
        return parts[0]
    if parts or "properties" in schema or schema.get("type") == "object":
        own = {name: composed(document, each, depth + 1) for name, each in schema.get("properties", {}).items()}
        return {name: value for part in (*parts, own) for name, value in part.items()}
    if schema.get("format") in ("date", "date-time"):
        return "2026-01-01" + "T09:00:00Z" * (schema["format"] == "date-time")
    return next(iter(schema.get("enum", [])), BLANKS.get(schema.get("type")))


def examples_of(document, holder):
    """Those of a request's body or of an answer, by name."""
    for media in resolved(document, holder).get("content", {}).values():
        if named := media.get("examples"):
            return {name: resolved(document, each)["value"] for name, each in named.items()}
        return {"": media["example"] if "example" in media else composed(document, media.get("schema", {}))}
    return {}


def example_day():
    return today() - timedelta(today().weekday() + 10)


def aligned(value, name=""):
    if isinstance(value, dict):
        return {key: aligned(each, key) for key, each in value.items()}
    if name == "metaDetails" and value:
        return [value[0] | {"key": mark} for mark in MARKS]
    if name in FIXED:
        return FIXED[name]
    if isinstance(value, list):
        return [aligned(each, name) for each in (value[:1] if ID_FIELD.search(name) else value)]
    if ID_FIELD.search(name) and type(value) in (int, str):
        return type(value)(ID)
    if isinstance(value, str):
        return re.sub(r"\b20\d\d-\d\d-\d\d", str(example_day()), value)
    return value


def plain(value):
    """YAML reads an unquoted day as a date."""
    return json.loads(json.dumps(value, default=lambda moment: moment.isoformat()))


def request_example(method):
    """The arguments of `match_call`."""
    document, operation = operations()[method.key]
    given = {"path": {}, "query": {}, "header": {}}
    for param in (resolved(document, each) for each in operation.get("parameters", [])):
        if param.get("required"):
            given[param["in"]][param["name"]] = param.get("example") or composed(document, param["schema"])
    body = next(iter(examples_of(document, operation.get("requestBody", {})).values()), None)
    if method.facts["body"] and method.facts["body"]["media"] == "multipart/form-data":
        field = method.overlay["write"]["files"]["field"]
        body |= {field: [PHOTO] if method.body_schema["properties"][field]["type"] == "array" else PHOTO}
    ids, query = aligned(plain([given["path"], given["query"] | given["header"]]))
    return method.verb, method.path.format(**ids), query, aligned(plain(body), "ids")


def put_at(body, path, value):
    holder, _, name = path.rpartition(".")
    if isinstance(dig(body, holder), dict):
        dig(body, holder)[name] = value


def answer(call, ordered):
    document, operation = operations()[call.method.key]
    plan = plan_of(call.method)
    status = next(code for code in operation["responses"] if str(code).startswith("2"))
    examples = plain(examples_of(document, operation["responses"][status]))
    if plan.csv:
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.writestr("report.csv", aligned(examples[CSV_EXAMPLES[ordered[call.ids["downloadId"]]]]))
        return Response(packed.getvalue())
    body = aligned(max(examples.values(), key=lambda each: len(str(each))))
    if plan.report and plan.report.new_id:
        ordered[call.body["id"]] = call.body["reportType"]
    if call.method.key == "GET /api/v2/nm-report/downloads":
        body["data"] = [body["data"][0] | {"id": each, "status": "SUCCESS"} for each in ordered]
    if call.method.key in CAMPAIGN_LISTS:
        body["adverts"] = [body["adverts"][0] | {"status": RUNNING}]
    if (paging := plan.paging) and paging.style != "changes":
        is_later = any(get(call, place) not in (None, 0, "0") for place in (paging.offset, *paging.cursor))
        if is_later:
            return Response(status_code=204)
        if get(call, "body.period") == "daily":
            last = get(call, "body.dateTo")[:10]
            body = [row | {"dateFrom": last, "dateTo": last} for row in body]
        for path, value in ((paging.total, len(dig(body, plan.rows) or [])), (paging.more, False)):
            if path:
                put_at(body, path, value)
    return JSONResponse(body)


@pytest.fixture
def shop():
    operations()
    app, ordered = FastAPI(), {}

    @app.api_route("/{path:path}", methods=["GET", "POST"])
    async def serve(request: Request, path: str):
        method = find_method(load_catalog("wildberries"), request.method, f"/{path}")
        assert method.effect == "read"
        ids, body = {"downloadId": path.rpartition("/")[2]}, json.loads(await request.body() or "null")
        return answer(Call(method, ids, dict(request.query_params), body), ordered)

    with serve_in_thread(app) as url:
        made = save_shop(local_owner().account_id, "Тест")
        save_connection(made, "wildberries", "plain-token", url, math.inf)
        yield made
