"""Calls that worked, kept for each shop so that a repeat question needs no help.

Nobody approves these, and later turns read them. So a call keeps only what the method index itself lists: field names,
coded values and flags. Every other value becomes a placeholder, which leaves no room for a detail or an instruction.
"""

import re
from hashlib import sha256
from textwrap import shorten
from typing import Any

from pydantic_core import to_json
from sqlalchemy import bindparam, delete, select, update

from app.catalog.fields import request_schema, walk
from app.catalog.method import Call, Json
from app.core.clock import now
from app.core.errors import InvalidInput
from app.core.limits import REMEMBERED_CALLS
from app.core.logs import scrub
from app.gateway.rules import shows_money
from app.recipes.fit import check_fields, method_at
from app.store.database import plain_transaction, transaction, upsert
from app.store.models.chats import Turn
from app.store.models.recipes import RememberedCall
from app.store.models.shops import Shop
from app.store.recipes import link_steps
from app.store.scope import Scope

DAY = re.compile(r"\d{4}-\d\d-\d\d")
_PURPOSE_CHARS = 160
_SMALL_NUMBER = 100
_CHAINED_CHARS = 20_000
_QUESTION = select(Turn.text).filter_by(id=bindparam("turn"))
_OF_SHOP = RememberedCall.shop_id == bindparam("shop")
_USE_AGAIN = update(RememberedCall).where(_OF_SHOP, RememberedCall.digest == bindparam("call"))
_NEWEST_FIRST = select(RememberedCall.digest).where(_OF_SHOP).order_by(RememberedCall.used.desc())
_DROP_STALE = delete(RememberedCall).where(_OF_SHOP, RememberedCall.digest.in_(_NEWEST_FIRST.offset(bindparam("kept"))))


def remember_call(
    scope: Scope, call: Call, *, table: str | None = None, max_rows: int | None = None, rows_sql: str | None = None
) -> None:
    method, shape = call.method, _shape(call, rows_sql)
    asked = {"query": call.query, "body": call.body, "rows": rows_sql, "table": table, "max_rows": max_rows}
    step = {"call" if method.effect == "read" else "write": str(call), "service": method.service}
    step |= {name: value for name, value in asked.items() if value}
    with plain_transaction() as db:
        purpose = _purpose(db.scalar(_QUESTION, {"turn": scope.turn_id}) or "")
        row = {
            "shop_id": scope.shop.id,
            "digest": sha256(to_json([scope.person.id, method.service, method.key, shape, purpose])).hexdigest()[:32],
            "person_id": scope.person.id,
            "service": method.service,
            "method": method.key,
            "shape": shape,
            "purpose": purpose,
            "words": f"{method.title.ru} {method.title.en}",
            "money": shows_money(method) or "costs" in (rows_sql or "").lower(),
            "used": now(),
        }
        if not db.execute(_USE_AGAIN, {"shop": scope.shop.id, "call": row["digest"], "used": row["used"]}).rowcount:
            db.execute(upsert(RememberedCall).on_conflict_do_nothing(), row)
            db.execute(_DROP_STALE, {"shop": scope.shop.id, "kept": REMEMBERED_CALLS})
        if len(to_json(step)) <= _CHAINED_CHARS:
            link_steps(db, scope, [step])


def still_fits(call: RememberedCall) -> bool:
    """One that does not is forgotten."""
    try:
        method = method_at(call.service, *call.method.split(" ", 1))
        check_fields(method, call.shape.get("query"), call.shape.get("body"))
    except InvalidInput:
        with transaction() as db:
            db.execute(delete(RememberedCall).filter_by(shop_id=call.shop_id, digest=call.digest))
        return False
    return True


def written(call: RememberedCall) -> str:
    service = [] if call.service == "wildberries" else [f"{call.service}:"]
    return " ".join([*service, call.method, *(f"{name}={to_json(part).decode()}" for name, part in call.shape.items())])


def forget_calls(shop: Shop) -> None:
    with transaction() as db:
        db.execute(delete(RememberedCall).filter_by(shop_id=shop.id))


def _purpose(question: str) -> str:
    from app.tables.masking import mask_text

    masked = re.sub(r"\S*\d{5,}\S*|\S{40,}", "N", mask_text(scrub(question)))
    return shorten(masked, _PURPOSE_CHARS, placeholder="…")


def _shape(call: Call, rows_sql: str | None) -> Json:
    listed: dict[str, list[Any]] = {}
    for place, node in walk(request_schema(call.method)):
        listed.setdefault(place, []).extend([*node.get("enum", []), *node.get("items", {}).get("enum", [])])

    def blank(value: Any, place: str) -> Any:
        if isinstance(value, dict):
            fields = sorted(name for name in value if f"{place}.{name}" in listed)
            return {name: blank(value[name], f"{place}.{name}") for name in fields}
        if isinstance(value, list):
            items = [blank(each, place) for each in value[:10]]
            return [each for at, each in enumerate(items) if each not in items[:at]][:5]
        if value is None or isinstance(value, bool) or value in listed.get(place, []):
            return value
        if isinstance(value, str):
            return "<YYYY-MM-DD>" if DAY.fullmatch(value) else "<RFC3339 time>" if DAY.match(value) else "<text>"
        is_setting = (
            call.method.effect == "read" and abs(value) <= _SMALL_NUMBER and not place.lower().endswith(("id", "ids"))
        )
        return value if is_setting and isinstance(value, int) else "<number>"

    shape = {name: blank(part, name) for name, part in (("query", call.query), ("body", call.body)) if part}
    if rows_sql:
        words = set(re.findall(r"\w+", rows_sql))
        fields = dict.fromkeys(name for place in listed if "." in place and (name := place.rpartition(".")[2]) in words)
        shape["rows_sql"] = f"SELECT {', '.join(fields)} FROM ..."
    return shape
