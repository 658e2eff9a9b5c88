"""A read-only first contact with a real cabinet. What is asked of each service is in its `doctor.yaml`."""

import asyncio
import re
from collections.abc import AsyncGenerator, AsyncIterator, Iterable
from contextlib import aclosing
from dataclasses import asdict, dataclass, field, replace
from datetime import date, timedelta
from importlib.metadata import version
from typing import Any, Literal

from app.books.sync import sync_needed
from app.books.tables import open_books
from app.catalog.calls import match_call
from app.catalog.catalog import Call, Json, Section, documents_date, load_catalog, service_file, services
from app.core.clock import today
from app.core.errors import NoSlot, PrikazchikError
from app.core.language import Text, tr
from app.gateway.connections import ApiAccess, access_for, cabinet_names
from app.gateway.onboarding import check_shop
from app.gateway.paging import page_of, paginator_for, row_schema
from app.gateway.read_plan import pieces, plan_of, put, read_request
from app.gateway.transport import Exchange
from app.recipes.engine import run_recipe
from app.store.failures import explain
from app.store.models import Connection, Person, Shop
from app.store.shops import list_connections
from app.tables.sql.query import run_sql
from app.tables.storage.registry import background_scope
from app.tables.storage.rows import iter_rows

# How a real answer differs from the index, as paths and types alone: no value is kept.

_JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer", float: "number"}
_FIELD_NAME = re.compile(r"[a-z][A-Za-z_]{1,40}(\d[A-Za-z_]*)?", re.ASCII)
"""A key of any other look may be data, such as an id or a seller's article."""


@dataclass
class SchemaComparison:
    types: dict[str, list[str]] = field(default_factory=dict)
    """The types seen at each documented path. Lists take no step."""
    absent: list[str] = field(default_factory=list)
    """Documented fields that none of the objects at their place had."""
    retyped: list[str] = field(default_factory=list)
    undocumented: dict[str, list[str]] = field(default_factory=dict)
    unnamed_fields: int = 0
    """Undocumented keys that are left out, since they may be data."""
    unlisted_values: dict[str, int] = field(default_factory=dict)
    """How many distinct values of a field are outside its documented list."""


def compare_rows(rows: list[Any], schema: Json) -> SchemaComparison:
    found = SchemaComparison()
    _compare(rows, [schema], "", found)
    return found


def _compare(values: list[Any], schemas: list[Json], path: str, found: SchemaComparison) -> None:
    schemas = [branch for schema in schemas for branch in (schema, *schema.get("anyOf", []))]
    values = [value for value in values if value is not None]
    documented = {schema["type"] for schema in schemas if "type" in schema}
    allowed = documented | ({"integer"} if "number" in documented else set())
    if path and documented and set(_types(values)) - allowed and path not in found.retyped:
        found.retyped.append(path)
    listed = [each for schema in schemas for each in schema.get("enum", [])]
    if listed and (odd := {each for each in values if isinstance(each, str | int) and each not in listed}):
        found.unlisted_values[path] = len(odd)
    if items := [item for value in values if isinstance(value, list) for item in value]:
        _compare(items, [schema["items"] for schema in schemas if "items" in schema], path, found)
    objects = [value for value in values if isinstance(value, dict)]
    holders = [schema["properties"] for schema in schemas if schema.get("properties")]
    # The keys of an object with no documented fields are data.
    if not objects or not holders:
        return
    is_map = any("additionalProperties" in schema for schema in schemas)
    for name in dict.fromkeys(name for each in (*holders, *objects) for name in each):
        below, given = f"{path}.{name}" if path else name, [each[name] for each in objects if name in each]
        known = [holder[name] for holder in holders if name in holder]
        if not given:
            found.absent.append(below)
        elif known:
            found.types[below] = _types(given)
            _compare(given, known, below, found)
        elif _FIELD_NAME.fullmatch(name) and not is_map:
            found.undocumented[below] = _types(given)
        else:
            found.unnamed_fields += 1


def _types(values: Iterable[Any]) -> list[str]:
    return sorted({"null" if value is None else _JSON_TYPES.get(type(value), "number") for value in values})


# A read-only first contact with a real cabinet.

Status = Literal["ok", "warning", "failed"]

_SAMPLE_ROWS = 100
_STATEMENT_COUNTS = """
    SELECT count(*) AS reports, count(*) FILTER (remainder = 0) AS matched,
        count(*) FILTER (remainder <> 0) AS unmatched,
        (SELECT count(DISTINCT detail) FROM books.money WHERE kind = 'unknown' AND day >= $since) AS unknown_charges
    FROM books.statements WHERE stated_total IS NOT NULL AND last_day >= $since
"""
_TOO_SLOW = Text(
    "не проверено: у такого токена слишком мало запросов, и я их не трачу. Подключите персональный токен.",
    "not checked: this type of token has too few requests to spend on it. Connect a personal token.",
)


@dataclass(frozen=True)
class Finding:
    """One that is not "ok" ends with its fix."""

    check: str
    title: str
    status: Status
    text: str


@dataclass(frozen=True)
class CabinetFinding(Finding):
    shareable: Json = field(default_factory=dict)
    """Only our own codes, paths, types and counts go here: never a value, a name or the service's words."""


class Probe(Section):
    title: Text
    call: str
    query: Json = {}
    body: Any = None
    days_ago: list[int] = []
    """The start of the method's period, and its end if it has one."""
    needs: list[str] = []
    """Paths within a row that our answers rest on."""
    not_for: list[str] = []
    """Types of token whose few requests are not spent on this."""


class Reconciliation(Section):
    recipe: str
    params: Json = {}
    counts: str
    """SQL over the recipe's tables for one row of `reports`, `matched`, `unmatched` and `unknown_charges`."""
    not_for: list[str] = []


class DoctorChecks(Section):
    probes: list[Probe] = []
    reconciliation: Reconciliation | None = None
    reconcile_books_days: int | None = None
    """In place of a recipe: the books' own statements of these last days."""


async def check_cabinets(owner: Person, shop: Shop) -> AsyncIterator[CabinetFinding]:
    names = cabinet_names(shop)
    for connection in (each for each in list_connections(shop) if each.service in services()):
        name = names.get(connection.id)
        async with aclosing(_check_cabinet(shop, connection)) as findings:
            async for finding in findings:
                yield replace(finding, title=f"{name}: {finding.title}") if name else finding


async def _check_cabinet(shop: Shop, connection: Connection) -> AsyncGenerator[CabinetFinding]:
    service = connection.service
    checks = DoctorChecks.model_validate(service_file(service, "doctor.yaml"))
    if not checks.probes:
        return
    try:
        await check_shop(shop, service, connection.id)
    except PrikazchikError as error:
        yield _failure("access", tr("Доступ", "Access"), {"service": service}, error, lacks_right="failed")
        return
    access = access_for(shop, service, connection.id)
    running = [asyncio.create_task(_probe(access, probe)) for probe in checks.probes]
    try:
        for task in running:
            yield await task
    finally:
        for task in running:
            task.cancel()
    if checks.reconciliation:
        yield await _reconcile(shop, access, checks.reconciliation)
    if checks.reconcile_books_days:
        yield await _reconcile_books(shop, access, today() - timedelta(checks.reconcile_books_days))


def shareable_report(findings: list[CabinetFinding]) -> Json:
    """What a seller can send to the developers."""
    checked = sorted({each.shareable["service"] for each in findings})
    return {
        "version": version("prikazchik"),
        "day": today().isoformat(),
        "indexes": {name: documents_date(name).isoformat() for name in checked},
        "checks": [{"check": each.check, "status": each.status} | each.shareable for each in findings],
    }


async def _probe(access: ApiAccess, probe: Probe) -> CabinetFinding:
    title, facts = str(probe.title), {"service": access.service, "method": probe.call}
    if access.facts.kind in probe.not_for:
        return CabinetFinding("read", title, "warning", str(_TOO_SLOW), facts | {"skipped": True})
    try:
        call = _first_request(access, probe)
        page = page_of(access, call.method, await Exchange(access).ask(call))
    except Exception as error:
        return _failure("read", title, facts, error)
    if not page.understood:
        text = tr(
            f"ответ пришёл в незнакомом виде, строк в нём не найти. {_send_report()}",
            f"the answer has an unknown shape, with no rows to be found. {_send_report()}",
        )
        shape = compare_rows([page.body], call.method.answer_schema)
        return CabinetFinding("read", title, "failed", text, facts | {"error": "UnknownShape"} | asdict(shape))
    rows = list(page.rows.parsed())
    shape = compare_rows(rows, row_schema(call, call.method))
    return CabinetFinding(
        "read", title, *_verdict(probe, len(rows), shape), facts | {"rows": len(rows)} | asdict(shape)
    )


def _first_request(access: ApiAccess, probe: Probe) -> Call:
    verb, _, path = probe.call.partition(" ")
    call = match_call(load_catalog(access.service), verb, path, probe.query, probe.body)
    if period := plan_of(call.method).period:
        days = [(today() - timedelta(days=ago)).isoformat() for ago in probe.days_ago]
        call = put(call, dict(zip(filter(None, (period.start, period.end)), days, strict=False)))
    request = read_request(call)
    call = pieces(request)[0]
    return (
        paginator_for(request.paging, min(request.paging.max or _SAMPLE_ROWS, _SAMPLE_ROWS)).first(call)
        if request.paging
        else call
    )


def _verdict(probe: Probe, rows: int, shape: SchemaComparison) -> tuple[Status, str]:
    if not rows:
        return "ok", tr(
            "доступ есть, но строк нет, и сверить поля не на чем.", "it answers, but has no rows to compare."
        )
    faults = []
    if absent := ", ".join(path for path in probe.needs if path in shape.absent):
        faults.append(tr(f"нет нужных полей: {absent}", f"fields that are needed are absent: {absent}"))
    if retyped := ", ".join(path for path in probe.needs if path in shape.retyped):
        faults.append(tr(f"другой тип у полей: {retyped}", f"these fields have another type: {retyped}"))
    if faults:
        risk = tr("Ответы по этим данным могут быть неверны.", "Answers from this data may be wrong.")
        return "warning", f"{'; '.join(faults)}. {risk} {_send_report()}"
    text = tr("читается, нужные поля на месте.", "it can be read, and the fields that are needed are there.")
    if others := len(shape.undocumented) + shape.unnamed_fields + len(shape.retyped) + len(shape.unlisted_values):
        text += tr(f" Прочих отличий от справочника: {others}.", f" Other differences from the index: {others}.")
    return "ok", text


async def _reconcile(shop: Shop, access: ApiAccess, plan: Reconciliation) -> CabinetFinding:
    title, facts = tr("Сверка с выплатой", "Reconciliation with the payout"), {"service": access.service}
    if access.facts.kind in plan.not_for:
        return CabinetFinding("reconciliation", title, "warning", str(_TOO_SLOW), facts | {"skipped": True})
    try:
        with background_scope(shop, access.connection) as scope:
            outcome = await run_recipe(scope, plan.recipe, plan.params | {"fresh": True}, quiet=True)
            counts = next(iter_rows(await run_sql(scope, plan.counts)))
    except Exception as error:
        return _failure("reconciliation", title, facts, error)
    if outcome.gaps:
        text = tr("отчёт не прочитан: ", "the report was not read: ") + outcome.gaps[0].note
        return CabinetFinding("reconciliation", title, "warning", text, facts | {"error": "Unread"})
    return CabinetFinding("reconciliation", title, *_reconciled(**counts), facts | counts)


async def _reconcile_books(shop: Shop, access: ApiAccess, since: date) -> CabinetFinding:
    title, facts = tr("Сверка с выплатой", "Reconciliation with the payout"), {"service": access.service}
    with background_scope(shop, access.connection) as scope:
        await sync_needed(scope, ["statements"], since, fresh=True)
    with open_books(shop, connection=access.connection_id) as books:
        problem = next(filter(None, (each.holding.problem for each in books.coverage("statements"))), None)
        [counts] = books.rows(_STATEMENT_COUNTS, since=since)
    if problem:
        text = tr("отчёт не прочитан: ", "the report was not read: ") + str(problem)
        return CabinetFinding("reconciliation", title, "warning", text, facts | {"error": "Unread"})
    return CabinetFinding("reconciliation", title, *_reconciled(**counts), facts | counts)


def _reconciled(reports: int, matched: int, unmatched: int, unknown_charges: int) -> tuple[Status, str]:
    if unmatched:
        return "failed", tr(
            f"мой расчёт не сошёлся с выплатой (отчётов: {unmatched} из {reports}), так что прибыль может быть "
            f"неверной. {_send_report()}",
            f"my sums miss the payout in {unmatched} of {reports} reports, so profit may be wrong. {_send_report()}",
        )
    if not reports or matched < reports:
        return "warning", tr(
            "сверять не с чем: за проверенный период нет отчёта с итогом. Повторите, когда он появится.",
            "nothing to reconcile: the period that was checked has no report with a total. Repeat once it has one.",
        )
    text = tr(
        "мой расчёт закрытого периода сходится до копейки.", "my sums for a closed period match it to the kopeck."
    )
    if not unknown_charges:
        return "ok", text
    return "warning", text + tr(
        f" Но есть удержания незнакомого вида ({unknown_charges}): проверьте их в отчёте о прибыли.",
        f" But {unknown_charges} deductions are of an unknown kind: check them in the profit report.",
    )


def _failure(check: str, title: str, facts: Json, error: Exception, lacks_right: Status = "warning") -> CabinetFinding:
    """A token may lack a right on purpose, and a spent rate limit says nothing of the method."""
    code = getattr(error, "status", None)
    status: Status = lacks_right if code in (401, 403) else "warning" if isinstance(error, NoSlot) else "failed"
    shareable = facts | {"error": type(error).__name__, "http_status": code}
    return CabinetFinding(check, title, status, str(explain(error)), shareable)


def _send_report() -> str:
    return tr(
        "Обновите Приказчика; если не поможет, пришлите разработчикам отчёт этой проверки.",
        "Upgrade Prikazchik; if that does not help, send the developers this check's report.",
    )
