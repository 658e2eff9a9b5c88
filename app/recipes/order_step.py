"""The step `report: factory_order`: the order in words and tables, a file for each supplier, and its pack."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal
from typing import Any

from pydantic import BaseModel, Field

from app.books.cash import CashCalendar, Flow, cash_calendar
from app.books.entries import find_supplier
from app.books.forecast import pace_period
from app.books.purchasing import FactoryOrder, Hold, Need, OrderLine, late_purchases, plan_order, read_needs
from app.books.query import Books
from app.books.schema import AMOUNT, COUNT, Column
from app.books.sync import sync_needed
from app.books.tables import open_books, periods_behind
from app.books.tax import ZERO, kopecks
from app.core.clock import today
from app.core.errors import Busy, ServiceError
from app.core.language import Text, tr
from app.packs.draft import storage
from app.packs.draft.intake import add_edits
from app.packs.draft.queue import local_edits
from app.packs.local_changes import record_payload
from app.packs.preview.view import queued_text
from app.recipes.form import ReportStep
from app.recipes.report_notes import ReportNote
from app.recipes.reports import Asked, Report, ReportTable, give_report, read_given, sync_for
from app.recipes.run import RecipeRun
from app.store.own_data import Batch, Supplier, list_records
from app.store.packs import open_pack
from app.store.scope import Scope
from app.tables.files.export import ExportSheet, save_workbook

_LONG_COVER_DAYS = 180
_NO_SUPPLIER = Text("Без поставщика", "No supplier")
_SKU, _PRODUCT, _UNITS = Text("Артикул", "SKU"), Text("Товар", "Product"), Text("Штук", "Units")
_HOLDS: dict[Hold, Text] = {
    "defects": Text("покупатели жалуются на брак", "buyers report defects"),
    "loss": Text("продаётся в убыток", "sold at a loss"),
    "blocked": Text("карточка заблокирована", "the card is blocked"),
    "no_price": Text("нет ни цены поставщика, ни себестоимости", "neither a supplier's price nor a cost is known"),
    "no_demand": Text("товара не было четыре недели, и спрос неизвестен", "out for four weeks, so demand is unknown"),
    "budget": Text("не хватило бюджета", "the budget ran out"),
}


class OrderAsked(BaseModel, extra="forbid", frozen=True):
    budget: Decimal | None = Field(None, gt=0, lt=10**13)
    supplier: str | None = None
    confidence: float = Field(90, ge=50, le=99)
    lead: int = Field(30, ge=0, le=365)
    propose: bool = False


async def order_step(run: RecipeRun, step: ReportStep) -> None:
    asked = read_given(run, step, OrderAsked)
    # Goods are bought for the whole shop, whichever cabinet was named.
    scope = replace(run.scope, chosen_connection=None)
    if offers := asked.propose and run.shown and not run.quiet:
        _require_no_other_order(scope)
    await sync_needed(scope, ["product_state"], fresh=run.fresh)
    await sync_for(scope, "cash", Asked())
    order, report = await asyncio.to_thread(_work_out, scope, asked)
    await give_report(run, report)
    if run.shown and not run.quiet:
        for supplier, lines in order.by_supplier().items():
            name, day = supplier.name or str(_NO_SUPPLIER).lower(), f"{today():%d.%m.%Y}"
            title = Text(f"Заказ {day}, {name}", f"Order {day}, {name}")
            await asyncio.to_thread(save_workbook, run.scope, str(title), [supplier_sheet(supplier, lines)], [])
            run.result.files.append(title)
    if offers and order.lines:
        run.result.queued.append(await _queue(run.scope, order))
    elif asked.propose and order.lines:
        run.result.held_back = True


def _require_no_other_order(scope: Scope) -> None:
    """Its lines would stay beside the new ones, past the budget."""
    pack = open_pack(scope)
    if pack and not storage.is_stale(pack) and any(edit.key == "LOCAL batches" for edit in storage.edits_of(pack)):
        raise Busy(
            "В этом чате ждёт ответа пакет с закупками. Ответьте на него «да» или «нет» и попросите заказ снова.",
            "A pack of purchases is waiting in this chat. Answer it yes or no, then ask for the order again.",
        )


async def _queue(scope: Scope, order: FactoryOrder) -> str:
    stored = list_records(scope.shop, Batch)
    batches = [batch.apart_from(stored) for line in order.lines for batch in line.batches()]
    edits = local_edits(scope, Batch.kind, [record_payload(each.id, each) for each in batches])
    sends_nothing = Text(
        "«Да» только запишет заказ как закупки в пути. Файл поставщику отправьте сами.",
        "A yes only records the order as open purchases. Send the supplier its file yourself.",
    )
    return queued_text(scope, await add_edits(scope, edits, [sends_nothing]))


def supplier_sheet(supplier: Supplier, lines: Sequence[OrderLine]) -> ExportSheet:
    """It leaves the shop, so it has only the supplier's own prices: no cost, profit, stock or sales."""
    header = [
        str(_SKU),
        str(_PRODUCT),
        *tr("Размер|Баркод|Штук|В коробке", "Size|Barcode|Units|To a carton").split("|"),
    ]
    header += [f"{each}, {supplier.currency}" for each in tr("Цена|Сумма", "Price|Amount").split("|")]
    rows: list[list[Any]] = []
    for line in sorted(lines, key=lambda line: line.need.sku):
        need, price = line.need, line.need.price or ZERO
        for size, units in line.by_size():
            which = (size.name, size.barcode) if size else (None, need.barcode)
            rows.append([need.sku, need.title, *which, units, need.carton, price, price * units])
    units, amount = sum(line.units for line in lines), sum((line.amount for line in lines), ZERO)
    rows.append([tr("Итого", "Total"), None, None, None, units, None, None, amount])
    # With no supplier, a product's price is the owner's cost.
    width = len(header) if supplier.name else 5
    return ExportSheet(tr("Заказ", "Order"), header[:width], [row[:width] for row in rows])


def _work_out(scope: Scope, asked: OrderAsked) -> tuple[FactoryOrder, Report]:
    with open_books(scope.shop) as books:
        _require_stock_and_orders(books)
        needs = read_needs(books, asked.confidence / 100, Supplier(name="", lead_days=asked.lead))
        if asked.supplier is not None:
            chosen = find_supplier(list_records(scope.shop, Supplier).values(), asked.supplier)
            needs = [need for need in needs if need.supplier == chosen]
        order = plan_order(needs, asked.budget)
        notes = list(_order_notes(order, asked))
        if order.lines:
            notes += _cash_notes(order, cash_calendar(books))
        notes += [*_held_notes(order), *_stock_notes(books, needs), *_advice(books, order, asked)]
        periods = periods_behind(["product_state"], today(), today())
        sources = [
            each for table in periods if books.coverage(table) for each in books.sources([table], *periods[table])
        ]
    return order, Report(sources, notes, _tables(order))


def _require_stock_and_orders(books: Books) -> None:
    sources = [*books.sources(["orders"], *pace_period()), *books.sources(["stocks"], today(), today())]
    if gaps := [each for each in sources if not each.complete and each.connection not in books.removed]:
        raise ServiceError(
            f"Заказы или остатки не прочитаны целиком, и заказ был бы неверным. {gaps[0].title}: {gaps[0].note}",
            f"Orders or stock were not read in full, so the order would be wrong. {gaps[0].path}: {gaps[0].note_en}",
        )


def _name(supplier: Supplier) -> str:
    return supplier.name or str(_NO_SUPPLIER)


def _names(needs: Sequence[Need]) -> list[dict[str, Any]]:
    """The row of a sentence that names them, if there are any."""
    return [{"names": [f"{need.title} ({need.sku})" for need in needs]}] if needs else []


def _order_notes(order: FactoryOrder, asked: OrderAsked) -> Iterator[ReportNote]:
    if not order.lines:
        nothing = Text("**Заказывать сейчас ничего не нужно.**", "**Nothing needs to be ordered now.**")
        yield ReportNote(Text("**Заказ пуст.**", "**The order is empty.**") if order.held else nothing)
        return
    ru = "**Заказ на {total:rub}:** {units} шт., {products:товар|товара|товаров}"
    en = "**An order of {total:rub}:** {units} units of {products:product|products}"
    if asked.budget:
        ru, en = ru + ", при бюджете {budget:rub}", en + ", within a budget of {budget:rub}"
    figures = {"total": order.total, "units": sum(line.units for line in order.lines), "products": len(order.lines)}
    yield ReportNote(Text(f"{ru}.", f"{en}."), [figures | {"budget": asked.budget}])
    for supplier, lines in order.by_supplier().items():
        ru = en = "**{name}:** {total:rub}" + (" ({amount:sum} {currency})" if supplier.currency != "RUB" else "")
        late = [line.need for line in lines if line.need.last_day < today()]
        if late:
            ru += ". Заказывайте сегодня: придёт {arrives}, а раньше могут закончиться: {names:few}."
            en += ". Order today: it arrives on {arrives}, and these may run out sooner: {names:few}."
        else:
            ru += ". Последний день для заказа — {last_day}; заказанное сегодня придёт {arrives}."
            en += ". The last day to order is {last_day}; ordered today, it arrives on {arrives}."
        row = {
            "name": _name(supplier),
            "total": sum(line.total for line in lines),
            "amount": kopecks(sum((line.amount for line in lines), ZERO)),
            "currency": supplier.currency,
            "last_day": min(line.need.last_day for line in lines),
            "arrives": today() + timedelta(supplier.lead_days),
        }
        yield ReportNote(Text(ru, en), [row | next(iter(_names(late)), {})])
    raised = [line for line in order.lines if line.units > line.need.rounded(line.need.shortage)]
    ru, en = (
        "До наименьшей суммы заказа добавлены: {names:few}.",
        "Added to reach a supplier's least order: {names:few}.",
    )
    yield ReportNote(Text(ru, en), _names([line.need for line in raised]))
    slow = [
        line.need
        for line in order.lines
        if line.need.cover_days(line.units - line.need.shortage) - line.need.cover_days(0) > _LONG_COVER_DAYS
    ]
    ru = "Из-за коробок и наименьшего заказа выходит больше полугода лишнего запаса: {names:few}."
    yield ReportNote(
        Text(ru, "Cartons and least orders add over half a year of spare stock: {names:few}."), _names(slow)
    )


def _cash_notes(order: FactoryOrder, before: CashCalendar) -> Iterator[ReportNote]:
    flows = [
        Flow(today() + timedelta(supplier.pay_days), "purchase", _name(supplier), -FactoryOrder(lines, []).total, False)
        for supplier, lines in order.by_supplier().items()
    ]
    after = before.with_flows(flows)
    low_day, lowest = after.lowest
    if before.unread:
        ru = "Хватит ли на это денег, сказать не могу: отчёты о продажах прочитаны не все."
        en = "Whether the cash will bear it is unknown: some sales reports were not read."
    elif after.opening is None:
        ru = "Чтобы с этим заказом не уйти в минус до {until}, сегодня нужно иметь {needed:rub}."
        en = "To stay above zero until {until} with this order, you need {needed:rub} today."
    elif after.first_below_zero:
        ru = "**С этим заказом деньги кончатся {day}.** Ниже всего остаток будет {low_day}: {lowest:rub}; "
        en = "**With this order the cash runs out on {day}.** It is lowest on {low_day}, at {lowest:rub}; "
        ru, en = ru + "без заказа — не ниже {without:rub}.", en + "without the order, never under {without:rub}."
    else:
        ru = "Денег до {until} хватит: с этим заказом ниже всего остаток будет {low_day}, {lowest:rub}."
        en = "The cash lasts until {until}: with this order it is lowest on {low_day}, at {lowest:rub}."
    if any(flow.day > after.until for flow in flows):
        ru, en = ru + " Оплата позже {until} здесь не учтена.", en + " Payments after {until} are not counted."
    row = {"until": after.until, "day": after.first_below_zero, "low_day": low_day, "lowest": lowest}
    row |= {"needed": max(-lowest, ZERO), "without": before.lowest[1]}
    days = {"days": sorted({flow.day for flow in flows})}
    yield ReportNote(Text("Оплата: {days}. " + ru, "Paid on {days}. " + en), [row | days])


def _held_notes(order: FactoryOrder) -> Iterator[ReportNote]:
    for hold, why in _HOLDS.items():
        ru, en = ("Заказываю меньше нужного", "Ordered short") if hold == "budget" else ("Не заказываю", "Held back")
        needs = [need for need, reason, _ in order.held if reason == hold]
        yield ReportNote(
            Text(f"**{ru}** — {why.ru}: {{names:few}}.", f"**{en}**, as {why.en}: {{names:few}}."), _names(needs)
        )


def _stock_notes(books: Books, needs: Sequence[Need]) -> Iterator[ReportNote]:
    skus = {need.sku for need in needs}
    yield ReportNote(
        Text("{sku}: {quantity} шт., ждали {due}", "{sku}: {quantity} units, due on {due}"),
        [each for each in late_purchases(books) if each["sku"] in skus],
        Text(
            "**Эти закупки опаздывают, и запасом я их не считаю.** Чтобы не заказать дважды, сначала отметьте приход "
            "или новую дату:",
            "**These purchases are late, and do not count as stock.** So as not to order twice, first mark them "
            "arrived or give a new date:",
        ),
    )
    if coming := sum(need.coming for need in needs):
        yield ReportNote(Text("Учтено {n} шт. в пути.", "{n} units on their way are counted."), [{"n": coming}])
    if received := sum(need.received for need in needs):
        ru = "Учтено {n} шт., которые недавно пришли и ещё не видны в остатках маркетплейсов."
        yield ReportNote(
            Text(ru, "{n} units that came lately, and are in no marketplace's stock yet, are counted."),
            [{"n": received}],
        )


def _advice(books: Books, order: FactoryOrder, asked: OrderAsked) -> Iterator[ReportNote]:
    if not order.lines:
        return
    ru = "Прибыль неизвестна, поэтому убыток не исключён: {names:few}. Проверьте, указана ли себестоимость."
    en = "The profit is unknown, so a loss is not ruled out: {names:few}. Check that their costs are given."
    yield ReportNote(Text(ru, en), _names([line.need for line in order.lines if line.need.unit_profit is None]))
    if not all(each.complete for each in books.coverage("reviews", *pace_period())):
        yield ReportNote(Text("Отзывы прочитаны не все, и брак я мог не увидеть.", "Unread reviews may hide defects."))
    if any(not line.need.supplier.name for line in order.lines):
        ru = "Товары без поставщика посчитаны по себестоимости, со сроком {lead} дн. и запасом ещё на 30. "
        en = "Products with no supplier are priced at their cost, with {lead} days' lead time and 30 more of stock. "
        ru += "Поставщиков можно задать в чате или на странице «Деньги → Затраты»."
        yield ReportNote(Text(ru, en + "Set suppliers in a chat or under Money → Costs."), [{"lead": asked.lead}])
    if not asked.propose:
        ru = "Когда закажете, запустите ещё раз и выберите «Записать заказ как закупки в пути»."
        yield ReportNote(
            Text(ru, "Once it is ordered, run this again with propose=true to record it as open purchases.")
        )


def _tables(order: FactoryOrder) -> list[ReportTable]:
    lines = [
        vars(line.need)
        | {"supplier": _name(line.need.supplier), "currency": line.need.supplier.currency, "units": line.units}
        | {"cartons": line.units // line.need.carton, "total": line.total, "last_day": max(line.need.last_day, today())}
        for line in order.lines
    ]
    held = [vars(need) | {"reason": hold, "why": str(_HOLDS[hold]), "units": units} for need, hold, units in order.held]
    return [
        ReportTable(
            "factory_order",
            [
                *map(Column, ("sku", "title", "supplier", "currency")),
                *(Column(name, COUNT) for name in ("units", "cartons", "stock", "coming")),
                Column("target", COUNT, "covers demand over the lead time and until the next order"),
                Column("price", "DECIMAL(18,6)", "in the currency"),
                Column("total", AMOUNT, "roubles, delivered"),
                Column("unit_profit", AMOUNT),
                Column("last_day", "DATE", "to order"),
            ],
            lines,
            Text("Заказ фабрике", "The factory order"),
            {"sku": _SKU, "title": _PRODUCT, "units": _UNITS, "total": Text("Сумма, ₽", "Amount, ₽")}
            | {"last_day": Text("Заказать до", "Order by"), "supplier": Text("Поставщик", "Supplier")}
            | {"target": Text("Нужно", "Needed"), "stock": Text("Есть", "In stock"), "coming": Text("В пути", "Coming")}
            | {"unit_profit": Text("Прибыль со штуки, ₽", "Unit profit, ₽")},
        ),
        ReportTable(
            "factory_held",
            [*map(Column, ("sku", "title", "reason", "why")), Column("units", COUNT, "left unbought")],
            held,
            Text("Не вошло в заказ", "Left out of the order"),
            {"sku": _SKU, "title": _PRODUCT, "why": Text("Почему", "Why"), "units": _UNITS},
        ),
    ]
