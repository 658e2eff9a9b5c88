"""Ozon's accruals, balance, analytics and reports, all drawn from the ledger's operations and the orders."""

import codecs
from collections import defaultdict
from datetime import date, timedelta
from decimal import Decimal
from uuid import uuid4

from app.demo.business.goods import Item
from app.demo.business.ledger import ZERO, Operation, Part, kopecks, total
from app.demo.ozon.cards import chosen, ids_of, task
from app.demo.ozon.postings import number_of
from app.demo.ozon.world import OzonCall, money, route
from app.demo.simulation.calls import check_period, cursor_at, moment, utc
from app.demo.simulation.files import XLSX, csv_text, workbook
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import UNDOCUMENTED, Json, Row
from app.demo.wildberries.world.calendar import now

ACCRUALS_A_PAGE, CURSOR_LIFE_S, REPORT_S, LINK_LIFE_S = 100, 900, 20, 3 * 3600
LAST_MILE = Decimal(25)
TYPES = {
    "Acquiring": (1, "Эквайринг"), "CargoHandling": (12, "Обработка грузомест"), "LastMile": (29, "Последняя миля"),
    "Logistic": (32, "Логистика"), "PayPerClick": (41, "Оплата за клик"), "Placement": (46, "Размещение на складе"),
    "PremiumSubscription": (52, "Подписка Premium Plus"), "Promotion": (54, "Продвижение с оплатой за заказ"),
    "ReturnFlowLogistic": (59, "Обратная логистика"),
}  # fmt: skip
UNLISTED_TYPE = 999
"""The id of an operation whose type is not in `TYPES`."""


def _fee(kind: str, amount: Decimal) -> Row:
    return {"type_id": TYPES.get(kind, (UNLISTED_TYPE,))[0], "accrued": money(amount)}


def _by_item(parts: list[Part]) -> dict[Item, list[Part]]:
    grouped = defaultdict(list)
    for part in parts:
        if part.item:
            grouped[part.item].append(part)
    return grouped


def _subsidy(operation: Operation, item: Item, units: int) -> Decimal:
    lines = operation.order.lines if operation.order else []
    return next((line.subsidy * units for line in lines if line.item is item), ZERO)


def _product(operation: Operation, item: Item, parts: list[Part]) -> Row:
    units, sale, delivery = sum(part.units for part in parts), total(parts, "revenue"), total(parts, "logistics")
    services = [_fee("Logistic", delivery + LAST_MILE), _fee("LastMile", -LAST_MILE)]
    row = {
        "sku": item.sku,
        "commission": None,
        "delivery": {
            "services": services if units > 0 else [_fee("ReturnFlowLogistic", delivery)],
            "total_accrued": money(delivery),
        },
    }
    if not units:
        return row
    subsidy, commission = _subsidy(operation, item, units), total(parts, "commission")
    bonus = kopecks(subsidy * Decimal("0.8"))
    amounts = {
        "sale_amount": sale, "seller_price": sale / abs(units), "sale_price": sale - subsidy, "bonus": bonus,
        "coinvestment": subsidy - bonus, "commission": commission,
        # The price list's commission is sometimes not the one that was charged.
        "sale_commission": commission - (kopecks(sale / 50) if operation.id % 5 == 0 else 0),
    }  # fmt: skip
    ratio = {"commission_ratio": f"{-commission / sale:.3f}"}
    live = {"quantity": abs(units)} if operation.id % 2 else {}
    return row | {"commission": {name: money(amount) for name, amount in amounts.items()} | ratio, UNDOCUMENTED: live}


def _accrual(operation: Operation) -> Row:
    row: Row = dict.fromkeys(("posting", "item_fees", "non_item_fee", "container_fees"))
    order, grouped = operation.order, _by_item(operation.parts).items()
    if order and operation.type == "Posting":
        products = [_product(operation, item, parts) for item, parts in grouped]
        category, row["posting"] = "POSTING", {"delivery_schema": "Fbs" if order.fbs else "Fbo", "products": products}
    elif order:
        fees = [{"sku": item.sku, "fees": [_fee(operation.type, total(parts))]} for item, parts in grouped]
        category, row["item_fees"] = "ITEM", {"fees": fees}
    elif operation.type == "CargoHandling":
        category, row["container_fees"] = "CONTAINER_FEES", {"fees": [_fee(operation.type, operation.cash)]}
    else:
        category, row["non_item_fee"] = "NON_ITEM", _fee(operation.type, operation.cash)
    return row | {
        "accrual_id": operation.id, "date": str(operation.at.date()), "accrued_category": category,
        "unit_number": number_of(order) if order else "", "total_amount": money(operation.cash),
    }  # fmt: skip


@route("/v1/finance/accrual/by-day")
def accruals(call: OzonCall) -> Json:
    day, cursor = moment(call.body["date"]).date(), call.body["last_id"]
    if len(call.body["date"]) != len(str(day)) or day.year < 2022:
        raise Refusal(400, "date: must be YYYY-MM-DD, from 2022-01-01")
    if cursor and not call.leases.alive(f"{day} {cursor}"):
        raise Refusal(400, "last_id has expired or belongs to another date")
    rows, cursor = call.page(call.world.ledger.during(day, day), _accrual, cursor, ACCRUALS_A_PAGE)
    call.leases.grant(f"{day} {cursor}", CURSOR_LIFE_S)
    return {"accruals": rows, "last_id": cursor}


@route("/v1/finance/accrual/types")
def accrual_types(call: OzonCall) -> Json:
    return {"accrual_types": [{"id": key, "name": name, "description": text} for name, (key, text) in TYPES.items()]}


def _period(call: OzonCall, days: int) -> tuple[date, date]:
    first, last = moment(call.body["date_from"]).date(), moment(call.body["date_to"]).date()
    check_period(first, last, days - 1)
    return first, last


@route("/v1/finance/balance")
def balance(call: OzonCall) -> Json:
    def value(amount: Decimal) -> Row:
        return {"value": float(amount), "currency_code": "RUB"}

    (first, last), ledger = _period(call, 30), call.world.ledger
    opening = ledger.opening_balance + sum(each.cash for each in ledger.during(date.min, first - timedelta(1)))
    opening -= sum(payout.amount for payout in ledger.payouts if payout.day < first)
    paid = [payout.amount for payout in ledger.payouts if first <= payout.day <= last]
    goods: dict[str, list[Part]] = {"sales": [], "returns": []}
    services: dict[str, Decimal] = defaultdict(Decimal)
    for operation in (operations := ledger.during(first, last)):
        for part in operation.parts:
            if part.kind in ("revenue", "commission"):
                goods["returns" if operation.parts[0].units < 0 else "sales"].append(part)
            else:
                services[part.kind] += part.amount
    accrued = sum((operation.cash for operation in operations), ZERO)
    flows = {
        name: {"amount": value(total(x, "revenue")), "fee": value(total(x, "commission"))} for name, x in goods.items()
    }
    return {
        "cashflows": flows | {"services": [{"name": name, "amount": value(x)} for name, x in services.items()]},
        "total": {
            "opening_balance": value(opening), "accrued": value(accrued), "payments": [value(-x) for x in paid],
            "closing_balance": value(opening + accrued - sum(paid)),
        },
    }  # fmt: skip


@route("/v2/finance/realization")
def realization(call: OzonCall) -> Json:
    first = moment(f"{call.body['year']}-{call.body['month']:02}-01").date()
    last = (first + timedelta(31)).replace(day=1) - timedelta(1)
    if last >= call.world.calendar.today:
        raise Refusal(404, "the report is made once the month is closed")
    rows: list[Row] = []
    for operation in call.world.ledger.during(first, last):
        for item, parts in _by_item(operation.parts).items():
            if not (units := sum(part.units for part in parts)):
                continue
            sale, fee = abs(total(parts, "revenue")), abs(total(parts, "commission"))
            bonus = abs(_subsidy(operation, item, units))
            sums = {"amount": sale - bonus, "bonus": bonus, "standard_fee": fee, "total": sale - fee}
            side = {name: float(x) for name, x in sums.items()} | {"quantity": abs(units)}
            side["price_per_instance"] = side["amount"] / abs(units)
            rows.append({
                "rowNumber": len(rows) + 1, "item": ids_of(item) | {"barcode": "".join(item.barcodes[:1])},
                "seller_price_per_instance": float(sale / abs(units)), "commission_ratio": round(float(fee / sale), 3),
                "delivery_commission": side if units > 0 else None, "return_commission": side if units < 0 else None,
            })  # fmt: skip
    return {"result": {"header": {"start_date": str(first), "stop_date": str(last)}, "rows": rows}}


@route("/v1/analytics/data")
def analytics(call: OzonCall) -> Json:
    """By product and day. Visits and carts follow from the orders."""
    (first, last), metrics = _period(call, 3650), call.body["metrics"]
    is_basic = {"revenue", "ordered_units"}.issuperset(metrics) and first >= call.world.calendar.today - timedelta(92)
    if not is_basic and call.world.plans.isdisjoint(("PREMIUM_PLUS", "PREMIUM_PRO")):
        raise Refusal(403, "not available with existing subscription")
    groups: dict[tuple[tuple[str, str], ...], dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    for order, line in ((x, line) for x in call.world.orders if first <= x.at.date() <= last for line in x.lines):
        labels = {"sku": (str(line.item.sku), line.item.name), "day": (str(order.at.date()), "")}
        sums = groups[tuple(labels.get(name, ("", "")) for name in call.body["dimension"])]
        sums["revenue"] += line.price * line.count
        for name, each in (("ordered_units", 1), ("hits_tocart", 3), ("session_view_pdp", 28)):
            sums[name] += each * line.count
    rows = [
        {"dimensions": [{"id": x, "name": name} for x, name in key], "metrics": [float(sums[x]) for x in metrics]}
        for key, sums in groups.items()
    ]
    page, _ = call.page(rows, dict, cursor_at(call.body.get("offset", 0)), call.body["limit"])
    return {"result": {"data": page, "totals": [sum(float(x[name]) for x in groups.values()) for name in metrics]}}


def _report(call: OzonCall, file: Reply) -> Json:
    code, world = f"REPORT_seller_{uuid4()}", call.world
    report = world.tasks[code] = {"code": code, "status": "processing", "created_at": utc(now()), "params": {}}

    def finish() -> None:
        expires = utc(now() + timedelta(seconds=LINK_LIFE_S))
        report.update(status="success", file=call.link(file, LINK_LIFE_S), expires_at=expires)

    world.later(REPORT_S, finish)
    return {"code": code, "result": {"code": code}}


@route("/v1/report/placement/by-products/create")
def storage_report(call: OzonCall) -> Json:
    rows = [
        (f"{operation.at:%d.%m.%Y}", part.item.sku, part.item.offer_id, float(-part.amount))
        for operation in call.world.ledger.during(*_period(call, 31))
        for part in operation.parts
        if part.kind == "storage" and part.item
    ]
    sheet = [("Дата", "SKU", "Артикул", "Начисленная стоимость размещения"), *rows]
    return _report(call, Reply(200, workbook({"Размещение": sheet}), {"content-type": XLSX}))


@route(
    "/v1/report/products/create", "/v2/report/returns/create", "/v1/report/postings/create",
    "/v1/report/discounted/create", "/v1/report/placement/by-supplies/create", "/v1/report/warehouse/stock",
    "/v1/report/marked-products-sales/create", "/v1/report/realization/posting/create", "/v1/finance/compensation",
    "/v1/finance/decompensation", "/v1/finance/mutual-settlement", "/v1/finance/document-b2b-sales",
)  # fmt: skip
def other_report(call: OzonCall) -> Json:
    """Each of these holds the list of products."""
    rows = [(item.offer_id, item.id, item.sku, item.name, f"{item.price:.2f}") for item in chosen(call, {})]
    text = csv_text(
        [("Артикул", "Ozon Product ID", "SKU", "Название товара", "Текущая цена с учетом скидки, ₽"), *rows]
    )
    return _report(call, Reply(200, codecs.BOM_UTF8 + text, {"content-type": "text/csv"}))


@route("/v1/report/info")
def report_status(call: OzonCall) -> Json:
    return {"result": task(call, call.body["code"])}
