"""Sales and acquiring reports, and the balance. Money goes out as strings."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import islice

from pydantic_core import to_json

from app.demo.simulation.calls import utc
from app.demo.simulation.replies import Refusal, Reply
from app.demo.simulation.shapes import FIRST_INVENTED_ID, Json, Row, fit
from app.demo.wildberries.calls import Call, Routes
from app.demo.wildberries.paging import page_size
from app.demo.wildberries.world.charges import REASONS, UNIDENTIFIED_NM_ID
from app.demo.wildberries.world.orders import ACQUIRING_PERCENT
from app.demo.wildberries.world.sales_report import Line
from app.demo.wildberries.world.shop import SELLER_NAME, World

route = Routes()
FINANCE = "POST /api/finance/v1"
ROWS_A_CHUNK = 2000
DAILY_IDS, WEEKLY_IDS = 409_455_520_000_000_001, 300_000_000
CHARGED = (
    "deliveryService",
    "paidStorage",
    "paidAcceptance",
    "deduction",
    "penalty",
    "additionalPayment",
    "cashbackAmount",
    "cashbackCommissionChange",
    "paymentSchedule",
)
OTHER_MONEY = (
    "retailPrice",
    "retailAmount",
    "retailPriceWithDisc",
    "ppvzSalesCommission",
    "forPay",
    "ppvzReward",
    "acquiringFee",
    "vw",
    "vwNds",
    "rebillLogisticCost",
    "installmentCofinancingAmount",
    "cashbackDiscount",
)


def _roubles(kopecks: int) -> str:
    return f"{kopecks / 100:.2f}" if kopecks % 100 else str(kopecks // 100)


def _report(day: date, report_type: int, daily: bool) -> Row:
    """The heading of the report that a day's lines belong to. A daily id is too big for a float."""
    start = day if daily else day - timedelta(day.weekday())
    end = start if daily else start + timedelta(6)
    report_id = (DAILY_IDS if daily else WEEKLY_IDS) + start.toordinal() * 10 + report_type
    return {
        "reportId": report_id,
        "dateFrom": str(start),
        "dateTo": str(end),
        "createDate": str(end + timedelta(1)),
        "currency": "RUB",
        "reportType": report_type,
        "sellerFinanceName": SELLER_NAME,
    }


def _reported_until(world: World, daily: bool) -> date:
    today = world.calendar.today
    return today - timedelta(1 if daily else today.weekday() + 1)


def _totals(world: World, start: date, end: date, daily: bool) -> list[tuple[Row, Counter[str]]]:
    reports: dict[int, tuple[Row, Counter[str]]] = {}
    for (day, report_type), sums in world.sales_report.totals.items():
        report = _report(day, report_type, daily)
        if day <= _reported_until(world, daily) and report["dateFrom"] <= str(end) and str(start) <= report["dateTo"]:
            reports.setdefault(report["reportId"], (report, Counter()))[1].update(sums)
    return [reports[report_id] for report_id in sorted(reports)]


def _payout(sums: Counter[str]) -> int:
    return sums["forPay"] - sum(sums[column] for column in CHARGED)


@route(f"{FINANCE}/sales-reports/list", f"{FINANCE}/acquiring/list")
def list_reports(call: Call) -> Json:
    reports = _totals(
        call.world, *call.period(call.body["dateFrom"], call.body["dateTo"]), call.body.get("period") == "daily"
    )
    rows = [
        report
        | {
            f"{column}Sum": _roubles(sums[column])
            for column in (*CHARGED, "retailAmount", "forPay", "cashbackDiscount", "acquiringFee", "acquiringFeeVat")
        }
        | {"bankPaymentSum": _roubles(_payout(sums)), "paymentSchedule": _roubles(sums["paymentSchedule"])}
        for report, sums in reports
    ]
    return call.pager.by_offset(call.pager.rows(rows), call.body, 1000, 1000) or Reply(204)


@route("GET /api/v1/account/balance")
def balance(call: Call) -> Json:
    today = call.world.calendar.today
    payouts = [_payout(sums) / 100 for _, sums in _totals(call.world, today - timedelta(14), today, False)]
    return {"currency": "RUB", "current": round(sum(payouts), 2), "for_withdraw": max(0, *payouts[:1], 0)}


def _show(line: Line) -> Row:
    day, document = line.day.isoformat(), line.document
    row: Row = {
        "rrdId": line.id,
        "rrDate": day,
        "docTypeName": document,
        "documentType": document,
        "sellerOperName": line.operation,
        "bonusTypeName": line.reason,
    }
    row["orderDt"] = row["saleDt"] = f"{day}T00:00:00Z"
    if product := line.product:
        row |= {
            "nmId": product.nm_id,
            "subjectName": product.subject.name,
            "brandName": product.brand,
            "vendorCode": product.vendor_code,
            "title": product.title,
        }
    elif line.reason == REASONS["unidentified"]:
        row |= {"nmId": UNIDENTIFIED_NM_ID, "title": "Неопознанный товар"}
    if order := line.order:
        row |= {
            "techSize": order.size.name, "sku": order.size.barcodes[0], "officeName": order.warehouse.name,
            "orderDt": utc(order.at), "shkId": order.id * 7, "srid": order.srid, "country": order.region.country,
            "dlvPrc": order.warehouse.tariff_percent / 100, "orderId": order.id * (order.warehouse.scheme != "fbw"),
            "deliveryMethod": order.warehouse.scheme.upper(),
        }  # fmt: skip
    if line.column == "deliveryService":
        row["returnAmount" if line.reason.startswith("От") else "deliveryAmount"] = 1
    elif line.column in ("rebillLogisticCost", "forPay"):
        # A quantity on a row that is no sale: counting it as units sold is a known mistake.
        row["quantity"] = 1 if line.column == "forPay" else 2
    elif order:
        commission = order.product.subject.commission_percent
        row |= {
            "quantity": 1, "retailPrice": str(order.price), "retailPriceWithDisc": _roubles(order.seller_price),
            "salePercent": order.discount, "commissionPercent": commission, "kvwBase": commission, "kvw": commission,
            "spp": order.spp, "ppvzSalesCommission": _roubles(order.commission), "acquiringPercent": ACQUIRING_PERCENT,
            "acquiringBank": "Вайлдберриз Банк", "acqDate": day, "saleDate": day,
        }  # fmt: skip
    for column, kopecks in line.money().items():
        row[column] = _roubles(kopecks)
    return row


def _lines(call: Call) -> tuple[Sequence[Line], bool]:
    if "reportId" in call.params:
        daily = call.params["reportId"] > DAILY_IDS
        ordinal, report_type = divmod(call.params["reportId"] - (DAILY_IDS if daily else WEEKLY_IDS), 10)
        start = date.fromordinal(ordinal) if 0 < ordinal < 10**6 else date.min
        end = start + timedelta(0 if daily else 6)
    else:
        start, end = call.period(call.body["dateFrom"], call.body["dateTo"])
        daily, report_type = call.body.get("period") == "daily", None
    lines, end = call.world.sales_report.lines, min(end, _reported_until(call.world, daily))
    lines = lines[
        bisect_left(lines, start, key=lambda line: line.day) : bisect_right(lines, end, key=lambda line: line.day)
    ]
    if report_type is not None:
        lines = [line for line in lines if line.report_type == report_type]
    return [line for line in lines if not line.column] if "acquiring" in call.method.key else lines, daily


@route(
    *(f"{FINANCE}/{kind}/detailed{by_id}" for kind in ("sales-reports", "acquiring") for by_id in ("", "/{reportId}"))
)
def detailed(call: Call) -> Json:
    lines, daily = _lines(call)
    blank = fit(dict.fromkeys((*CHARGED, *OTHER_MONEY, "acquiringFeeVat"), "0"), call.method.answer["items"])
    fields = call.body.get("fields") or list(blank)
    if unknown := [name for name in fields if name not in blank]:
        raise Refusal(400, f"unknown fields: {unknown}")
    headings: dict[tuple[date, int], Row] = {}

    def show(line: Line) -> Row:
        key = line.day, line.report_type
        if key not in headings:
            heading = blank | _report(*key, daily)
            headings[key] = {name: heading[name] for name in fields}
        row = headings[key] | _show(line)
        # A line's other fields come last.
        while len(row) > len(headings[key]):
            row.popitem()
        return row

    limit, after = page_size(call.body.get("limit"), 100_000, 100_000), call.body.get("rrdId") or 0
    if (size := call.pager.set_size()) is None:
        span = call.pager.span_from(bisect_right(lines, after, key=lambda line: line.id), len(lines), limit)
        rows: Iterator[bytes] = (to_json(show(lines[number])) for number in span)
    else:
        span = call.pager.span_from(max(0, after - FIRST_INVENTED_ID + 1), size, limit)
        rows = _stamped(call.world.sales_report.lines[-ROWS_A_CHUNK:], show, span)
    return Reply(200, _stream(rows)) if span else Reply(204)


def _stamped(lines: Sequence[Line], show: Callable[[Line], Row], span: range) -> Iterator[bytes]:
    """True lines over and over under new ids, put into JSON once, so that a million are cheap."""
    templates: dict[int, bytes] = {}
    for number in span:
        if (which := number % len(lines)) not in templates:
            row = show(lines[which])
            row.pop("rrdId", None)
            templates[which] = (b"," if row else b"") + to_json(row)[1:]
        yield b'{"rrdId":%d%b' % (FIRST_INVENTED_ID + number, templates[which])


def _stream(rows: Iterator[bytes]) -> Iterator[bytes]:
    opening = b"["
    while chunk := b",".join(islice(rows, ROWS_A_CHUNK)):
        yield opening + chunk
        opening = b","
    yield b"]"
