"""Calls that worked, kept so that a repeat question needs no help, and a chat's last chain of them as a recipe.

Nobody approves a remembered call, and later turns read it. So it keeps only what the method index itself lists: field
names, coded values and flags. Every other value becomes a placeholder, leaving no room for a detail or an instruction.
"""

import re
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from textwrap import shorten
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json
from sqlalchemy import bindparam, delete, select, update

from app.catalog.calls import match_call
from app.catalog.catalog import Call, Json, load_catalog
from app.catalog.fields import request_schema, walk
from app.core.clock import now, today
from app.core.errors import InvalidInput, NotFound
from app.core.limits import REMEMBERED_CALLS
from app.core.logs import scrub
from app.gateway.connections import shows_money
from app.marketplaces import DEFAULT_SERVICE
from app.recipes.checks import check_fields, method_at, reads_and_makes
from app.recipes.form import Step
from app.recipes.library import Library, write_yaml
from app.store.database import plain_transaction, transaction, upsert
from app.store.models import ChainLink, RememberedCall, Shop, Turn
from app.store.recipes import chain_of, link_steps
from app.store.scope import Scope
from app.tables.masking import mask_text

DAY = re.compile(r"\d{4}-\d\d-\d\d")
_PURPOSE_CHARS = 160
_SMALL_NUMBER = 100
_CHAINED_CHARS = 20_000
_QUESTION = select(Turn.text).filter_by(id=bindparam("turn"))
_OF_SHOP = RememberedCall.shop_id == bindparam("shop")
_USE_AGAIN = update(RememberedCall).where(_OF_SHOP, RememberedCall.digest == bindparam("call"))
_NEWEST_FIRST = select(RememberedCall.digest).where(_OF_SHOP).order_by(RememberedCall.used.desc())
_DROP_STALE = delete(RememberedCall).where(_OF_SHOP, RememberedCall.digest.in_(_NEWEST_FIRST.offset(bindparam("kept"))))
_DAY_IN_SQL = re.compile(r"(?:\b(date|timestamp(?:tz)?)\s+)?'(\d{4}-\d\d-\d\d)([T ]\d[\d:.+Z-]*)?'", re.IGNORECASE)
_PART_OF_A_DATE = re.compile(r"'20\d\d-(?:0[1-9]|1[0-2])(?:-?%|-\d\d%)?'")
_ID_FIELD = re.compile(r"(id|ids|nmlist|nms)$", re.IGNORECASE)


def remember_call(
    scope: Scope, call: Call, *, table: str | None = None, max_rows: int | None = None, rows_sql: str | None = None
) -> None:
    method, shape = call.method, _shape(call, rows_sql)
    asked = {"query": call.query, "body": call.body, "rows": rows_sql, "table": table, "max_rows": max_rows}
    asked["connection"] = scope.label_to_name(method.service)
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


def describe_call(call: RememberedCall) -> str:
    service = [] if call.service == DEFAULT_SERVICE else [f"{call.service}:"]
    return " ".join([*service, call.method, *(f"{name}={to_json(part).decode()}" for name, part in call.shape.items())])


def forget_calls(shop: Shop) -> None:
    with transaction() as db:
        db.execute(delete(RememberedCall).filter_by(shop_id=shop.id))


def _purpose(question: str) -> str:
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


def chain_source(scope: Scope, name: str, title: str | None = None) -> str:
    steps = _last_chain(chain_of(scope.chat.id), Library.of(scope.shop))
    if not steps:
        raise NotFound(
            "В этом чате ещё не было запросов, сохранять нечего. Задайте вопрос или укажите файл рецепта: --file.",
            "This chat has made no calls or queries yet, so there is nothing to save.",
        )
    found = _Parameters()
    # Calls go first, so that a date is named after a call's field and not after a query.
    steps = [found.in_request(step) if "call" in step or "write" in step else step for step in steps]
    steps = [
        step | {key: found.in_sql(step[key]) for key in ("sql", "rows", "read_rows") if key in step} for step in steps
    ]
    steps = [found.in_period(step) if "books" in step else step for step in steps]
    title = title or name.replace("_", " ")
    if "use" in steps[-1]:
        steps[-1] = steps[-1] | {"shown": True}
    elif not any("show" in step or "write" in step for step in steps):
        last = [step for step in steps if "sql" in step or "read_rows" in step][-1:] or steps
        steps += [{"show": step["table"], "title": title} for step in last if "table" in step]
    return write_yaml(
        {"name": name, "title": title} | ({"params": found.params} if found.params else {}) | {"steps": steps}
    )


def _last_chain(links: list[ChainLink], library: Library) -> list[Json]:
    """What the last turn showed, wrote or ended on, with every earlier step that those rest on."""
    last_turn = [link for link in links if link.turn_id == links[-1].turn_id]
    ends = [link for link in last_turn if "show" in link.step or "write" in link.step]
    queries = [link for link in last_turn if "sql" in link.step or "read_rows" in link.step]
    ends = ends or queries[-1:] or last_turn
    steps: list[Json] = []
    wanted: set[str] = set()
    for link in reversed(links):
        reads, makes = reads_and_makes(TypeAdapter(Step).validate_python(link.step), library)
        if link in ends or makes & wanted:
            steps.insert(0, link.step)
            wanted = wanted - makes | reads
    return steps


@dataclass
class _Parameters:
    params: dict[str, Json] = field(default_factory=dict)
    _names: dict[str, str] = field(default_factory=dict)

    def in_request(self, step: Json) -> Json:
        word = "call" if "call" in step else "write"
        verb, path = step[word].split(" ", 1)
        call = match_call(load_catalog(step["service"]), verb, path)
        names = {each: f"{{{self._value(each, value, is_id=True)}}}" for each, value in call.ids.items()}
        made = step | {word: f"{verb} {call.method.path.format_map(names)}"}
        made |= {part: self._within(step[part], part) for part in ("query", "body") if part in step}
        return {key: value for key, value in made.items() if (key, value) != ("service", DEFAULT_SERVICE)}

    def in_period(self, step: Json) -> Json:
        return step | {end: self._day(end, step[end]) for end in ("since", "until") if end in step}

    def in_sql(self, query: str) -> str:
        def moving(found: re.Match[str]) -> str:
            kind, day, time = found[1], self._day("day", found[2]), found[3]
            if day and time:
                return f"({day} || '{time}')::{kind or 'TIMESTAMPTZ'}"
            return day or found[0]

        has_dates = any(param["type"] == "date" for param in self.params.values())
        if has_dates and (fixed := _PART_OF_A_DATE.search(query)):
            raise InvalidInput(
                f"В запросе стоит {fixed[0]}: даты рецепта будут сдвигаться, а это значение останется. "
                "Попросите задать период полными датами и сохраните снова.",
                f"The query has {fixed[0]}, which would stay fixed while the recipe's dates move. "
                "Run it with whole dates such as '2026-12-01', then save again.",
            )
        return _DAY_IN_SQL.sub(moving, query)

    def _within(self, value: Any, name: str) -> Any:
        if isinstance(value, dict):
            return {key: self._within(each, key) for key, each in value.items()}
        items = value if isinstance(value, list) else [value]
        if _ID_FIELD.search(name) and items and all(type(each) is int for each in items):
            return f"${self._value(name, value, is_id=True)}"
        if isinstance(value, list):
            return [self._within(each, name) for each in value]
        if isinstance(value, str) and (found := DAY.match(value)) and (day := self._day(name, found[0])):
            return day if value == found[0] else f"${{{day[1:]}}}{value[found.end() :]}"
        return value

    def _day(self, name: str, written: str) -> str | None:
        try:
            days = (date.fromisoformat(written) - today()).days
        except ValueError:
            return None
        default = written if abs(days) > 3 * 365 else f"today{days:+}" if days else "today"
        return f"${self._value(name, default, is_id=False)}"

    def _value(self, name: str, default: Any, *, is_id: bool) -> str:
        """Equal values share a parameter, so that changing one moves every step."""
        if (key := repr(default)) not in self._names:
            stem = re.sub(r"\W", "_", name)
            free = next(
                each
                for each in (stem, *(f"{stem}_{n}" for n in range(2, len(self.params) + 3)))
                if each not in self.params
            )
            kind = "date" if not is_id else "text" if isinstance(default, str) else "integer"
            self.params[free] = {"type": kind, "default": default} | (
                {"list": True} if isinstance(default, list) else {}
            )
            self._names[key] = free
        return self._names[key]
