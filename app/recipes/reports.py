"""The `report` step: what the books work out in Python, as tables of the chat, sentences and a workbook."""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from app.books import cash
from app.books import pnl as activity
from app.books.costs import first_arrival, run_out_notes
from app.books.figures import FIGURES, PROFIT_LINES, Activity, Figures, percent
from app.books.pnl import PERIODS, Grouping, Statement, check_period, income_warning, pnl
from app.books.profit_change import CAUSES, profit_change
from app.books.query import Books
from app.books.schema import AMOUNT, COUNT, SYNCED, BookTable, Column
from app.books.storage import rows_as_sql
from app.books.sync import sync_needed
from app.books.tables import open_books
from app.books.tax import ZERO, TaxPlan
from app.core.clock import ONE_DAY, days_in_words, today
from app.core.errors import InvalidInput, NotFound
from app.core.events import Source
from app.core.language import Text, tr
from app.marketplaces.registry import ADAPTERS
from app.recipes import report_notes as notes
from app.recipes import steps
from app.recipes.form import ReportStep, ShowStep
from app.recipes.report_notes import ReportNote, marketplace_title
from app.recipes.run import RecipeRun
from app.store.scope import Scope
from app.store.shops import TaxChange, TaxRegime, list_connections
from app.tables.files.export import ExportSheet, save_workbook
from app.tables.storage.registry import filling, register
from app.tables.storage.writer import with_rows
from app.tables.table import ColumnNote, blank_table

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)
Row = Mapping[str, Any]
_ADVANCE_STAYS_OPEN = timedelta(days=60)
_SHOP_WIDE = Text("Общее по магазину", "Shop-wide")
_TOTAL = Text("Итого", "Total")
_KEY_TITLES = {
    "day": Text("День", "Day"),
    "week": Text("Неделя с", "Week from"),
    "month": Text("Месяц с", "Month from"),
    "product": Text("Артикул продавца", "SKU"),
    "brand": Text("Бренд", "Brand"),
    "subject": Text("Предмет", "Subject"),
    "marketplace": Text("Маркетплейс", "Marketplace"),
}
_PRODUCT, _SUM = Text("Товар", "Product"), Text("Сумма, ₽", "Amount, ₽")
_FROM, _TO = Text("За дни с", "From"), Text("По", "To")
_ESTIMATE, _CURRENCY = Text("Оценка", "Estimate"), Text("Валюта", "Currency")
_REPORT_TITLES = {
    "marketplace": _KEY_TITLES["marketplace"],
    "report": Text("Отчёт", "Report"),
    "first_day": _FROM,
    "last_day": _TO,
    "currency": _CURRENCY,
    "stated_total": Text("Итог маркетплейса", "Stated total"),
    "our_total": Text("По строкам", "From the rows"),
    "remainder": Text("Остаток", "Remainder"),
}


class Asked(BaseModel, extra="forbid", frozen=True):
    """A step's `with`. Each report uses what it needs of it."""

    since: date = Field(default_factory=today)
    until: date = Field(default_factory=today)
    by: Grouping = "product"
    marketplace: str | None = None
    product: str | None = None
    storage: bool = True
    tax_regime: TaxRegime | None = None
    tax_rate: float | None = None
    before_since: date | None = None
    before_until: date | None = None
    cash: Decimal | None = Field(None, gt=-(10**13), lt=10**13)

    def plan(self, scope: Scope) -> TaxPlan:
        return TaxPlan.of(scope.shop, TaxChange(tax_regime=self.tax_regime, tax_rate=self.tax_rate))

    @property
    def shared_tables(self) -> list[str]:
        return ["listings", "ads", *(["storage"] if self.storage else [])]

    def earlier(self) -> "Asked":
        """By default the days just before, and for a whole month the month before."""
        until = self.before_until or self.since - ONE_DAY
        is_month = self.since == self.until.replace(day=1) and (self.until + ONE_DAY).day == 1
        since = self.before_since or (until.replace(day=1) if is_month else until - (self.until - self.since))
        if self.before_since and not self.before_until:
            until = min(until, since + (self.until - self.since))
        return self.model_copy(update={"since": since, "until": until})


@dataclass(frozen=True)
class ReportTable:
    name: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    title: Text | None = None
    """With one, it is shown."""
    headings: Mapping[str, Text] = field(default_factory=dict)

    def sheet(self) -> ExportSheet:
        return ExportSheet(
            str(self.title), [*map(str, self.headings.values())], [[*map(row.get, self.headings)] for row in self.rows]
        )


@dataclass(frozen=True)
class Report:
    sources: list[Source]
    notes: list[ReportNote]
    tables: Sequence[ReportTable] = ()
    workbook: Text | None = None
    """Its title."""
    sheets: Sequence[ExportSheet] = ()


def read_given(run: RecipeRun, step: ReportStep, model: type[M]) -> M:
    try:
        return model(**run.filled(step.given))
    except ValidationError as error:
        name = error.errors()[0]["loc"][0]
        raise InvalidInput(
            f"Отчёту {step.report} не подходит значение {name}.", f"The report {step.report} cannot take that {name}."
        ) from None


async def report_step(run: RecipeRun, step: ReportStep) -> None:
    asked = read_given(run, step, Asked)
    await sync_for(run.scope, step.report, asked, fresh=run.fresh)
    await give_report(run, await asyncio.to_thread(with_books, run.scope, asked, _REPORTS[step.report]))


async def give_report(run: RecipeRun, report: Report) -> None:
    for source in report.sources:
        run.scope.report(source)
    await asyncio.to_thread(_keep, run, report)
    if not run.shown:
        return
    for note in report.notes:
        if note.rows:
            steps.say_rows(run, note.sentence, [*map(dict, note.rows)], note.heading, len(note.rows))
    for table in report.tables:
        if table.title:
            await steps.show_step(run, ShowStep(show=table.name, title=table.title, columns=dict(table.headings)))
    if report.workbook and not run.quiet:
        said = [
            [str(run.fill(note.sentence, dict(row))).replace("**", "")] for note in report.notes for row in note.rows
        ]
        sheets = [*report.sheets, ExportSheet(tr("Пояснения", "Notes"), [str(report.workbook)], said)]
        await asyncio.to_thread(save_workbook, run.scope, str(report.workbook), sheets, report.sources)
        run.result.files.append(report.workbook)


async def sync_for(scope: Scope, report: str, asked: Asked, *, fresh: bool = False) -> None:
    """Money reaches further back than the period, for advances, batches and a tax that accrues over the year."""
    if report == "tax_limits":
        return
    batches_from = first_arrival(scope.shop) or today()
    if report == "cash":
        first = min(batches_from, cash.first_day_needed(asked.plan(scope), today(), today() + cash.HORIZON))
        return await sync_needed(scope, cash.NEEDS, first, today(), fresh=fresh)
    others = [*asked.shared_tables, *(activity.NEEDS if report == "pnl" else ())]
    check_period(asked.since, asked.until)
    for each in (asked, asked.earlier()) if report == "profit_change" else (asked,):
        check_period(each.since, each.until)
        taxed_from = each.plan(scope).first_day_needed(each.since, min(each.until, today()))
        first = min(batches_from, taxed_from, each.since - _ADVANCE_STAYS_OPEN)
        if not fresh and (doubtful := await asyncio.to_thread(with_books, scope, each, _unreconciled)):
            await sync_needed(scope, ["statements"], min(doubtful), max(doubtful), max_age=timedelta(0))
        await asyncio.gather(
            sync_needed(scope, ["money", "statements"], first, each.until, fresh=fresh),
            sync_needed(scope, others, each.since, each.until, fresh=fresh),
        )


def _unreconciled(books: Books, asked: Asked, plan: TaxPlan) -> list[date]:
    return [day for each in books.coverage("money", asked.since, asked.until) for day in each.unreconciled]


def with_books(scope: Scope, asked: Asked, work: Callable[[Books, Asked, TaxPlan], T]) -> T:
    cabinet = scope.chosen_connection
    with open_books(scope.shop, marketplace=asked.marketplace, connection=cabinet.id if cabinet else None) as books:
        if asked.marketplace and not books.holdings:
            known = ", ".join(sorted({each.service for each in list_connections(scope.shop)} & ADAPTERS.keys()))
            raise NotFound(
                f"В учёте нет маркетплейса {asked.marketplace}. Есть: {known}.",
                f"The books have no marketplace {asked.marketplace}. The shop has: {known}.",
            )
        return work(books, asked, asked.plan(scope))


def statement_of(books: Books, asked: Asked, plan: TaxPlan, by: Grouping = "product") -> Statement:
    """A product may be named by its sku or by the id of one of its cards."""
    sku = None
    if asked.product is not None:
        query = "SELECT sku FROM books.skus WHERE $name IN (sku, listing) ORDER BY sku <> $name"
        if not (found := books.execute(query, name=asked.product).fetchone()):
            raise NotFound(
                f"Товара с артикулом {asked.product} в учёте нет.", f"The books have no product {asked.product}."
            )
        sku = found[0]
    return pnl(books, asked.since, asked.until, by, product=sku, splits_storage=asked.storage, plan=plan)


def _whole_statement(books: Books, asked: Asked, plan: TaxPlan) -> Statement:
    statement = statement_of(books, asked, plan)
    if statement.unread:
        days = days_in_words(statement.unread)
        causes = [each.holding.problem for each in books.coverage("money") if each.holding.problem][:1]
        raise InvalidInput(
            " ".join(
                [f"Отчёт за {days.ru} не прочитан, а без него прибыль была бы неверной.", *(c.ru for c in causes)]
            ),
            " ".join([f"The report for {days.en} was not read, so profit would be wrong.", *(c.en for c in causes)]),
        )
    return statement


def _keep(run: RecipeRun, report: Report) -> None:
    read_at = min((each.read_at for each in report.sources if each.read_at), default=None)
    for each in report.tables:
        explained = {column.name: ColumnNote(text=column.meaning) for column in each.columns if column.meaning}
        facts = {"sources": report.sources, "money": True, "column_notes": explained}
        table = blank_table(run.scope).model_copy(update=facts | ({"read_at": read_at} if read_at else {}))
        shape = BookTable(each.name, "", tuple(each.columns))
        with filling(table.folder):
            rows = ({name: row.get(name) for name in shape.names} for row in each.rows)
            run.keep(register(run.scope, with_rows(table, rows_as_sql(shape, rows)), each.name))


def _figure_columns(names: Iterable[str]) -> list[Column]:
    return [FIGURES[name].column(name) for name in names]


def _reports_in(books: Books, asked: Asked) -> list[dict[str, Any]]:
    return books.rows(
        """SELECT * REPLACE (coalesce(currency, 'RUB') AS currency) FROM books.statements
        WHERE last_day >= $since AND first_day <= $until ORDER BY first_day, report""",
        since=asked.since,
        until=asked.until,
    )


def _statement_notes(
    books: Books, statement: Statement, apart: Mapping[str, Decimal], reports: list[dict[str, Any]]
) -> Iterator[ReportNote]:
    yield from notes.profit_notes(statement)
    if statement.of.product is None:
        yield from notes.charge_notes(books, statement, apart)
    yield from (ReportNote(Text("{ru}", "{en}"), [vars(each)]) for each in run_out_notes(books))
    yield from notes.tax_notes(books, statement, apart)
    yield from notes.limit_notes(income_warning(books, statement.plan), today())
    yield from notes.reconciliation_notes(books, statement, reports)


def _profit(books: Books, asked: Asked, plan: TaxPlan) -> Report:
    statement, reports = _whole_statement(books, asked, plan), _reports_in(books, asked)
    total, apart = statement.total._asdict(), notes.set_apart(books, statement)
    lines = [
        {"item": name, "title": str(FIGURES[name].title), "share": percent(total[name], total["sales"], places=1)}
        | {"roubles": total[name] and total[name] * sign}
        for name, sign in (PROFIT_LINES | {"profit": 1}).items()
        if statement.rows and (total[name] != 0 or name in ("sales", "profit"))
    ]
    figures = _figure_columns(Figures._fields[3:])
    total |= apart | {"uncosted": sum(row.cost is None for row in statement.rows)}
    tables = [
        ReportTable(
            "profit_total", [*figures, *(Column(name, AMOUNT) for name in apart), Column("uncosted", COUNT)], [total]
        ),
        ReportTable(
            "profit_rows", [*map(Column, Figures._fields[:3]), *figures], [row._asdict() for row in statement.rows]
        ),
        ReportTable(
            "profit_items",
            [Column("item"), Column("title"), Column("roubles", AMOUNT), Column("share", "DOUBLE")],
            lines,
        ),
        ReportTable("profit_reports", SYNCED["statements"].columns, reports),
    ]
    sources = books.sources(["money", *asked.shared_tables], asked.since, asked.until)
    return Report(sources, list(_statement_notes(books, statement, apart, reports)), tables)


def _grouped(books: Books, statement: Statement, name: str, title: Text) -> tuple[ReportTable, dict[str, Any]]:
    """The rows, and their total."""
    by, (whole, activities) = statement.of.by, activity.activity(books, statement)
    rows = [row._asdict() | more._asdict() for row, more in zip(statement.rows, activities, strict=True)]
    for row in rows:
        key = marketplace_title(row["key"]) if by == "marketplace" and row["key"] else row["key"]
        row[by] = str(_SHOP_WIDE) if key is None else key or tr("Не указан", "Not given")
    figures = [*Figures._fields[3:], *Activity._fields]
    named = {"title": _PRODUCT} if by == "product" else {}
    columns = [Column(by, "DATE" if by in PERIODS else "VARCHAR"), *map(Column, named), *_figure_columns(figures)]
    leading = dict.fromkeys(["profit", "margin", *figures])
    headings = {by: _KEY_TITLES[by]} | named | {each: FIGURES[each].title for each in leading}
    return ReportTable(name, columns, rows, title, headings), statement.total._asdict() | whole._asdict()


def _pnl(books: Books, asked: Asked, plan: TaxPlan) -> Report:
    by_product, reports = _whole_statement(books, asked, plan), _reports_in(books, asked)
    statement = by_product if asked.by == "product" else statement_of(books, asked, plan, asked.by)
    rows, total = _grouped(books, statement, "pnl_rows", Text("Прибыли и убытки, ₽", "Profit and loss, ₽"))
    figures = [name for name in total if name in FIGURES]
    lines = [{"figure": name, "title": str(FIGURES[name].title), "value": total[name]} for name in figures]
    # A chat shows only the first rows of a table.
    leading = ("profit", "margin", "payout")
    lines.sort(key=lambda line: (line["figure"] not in leading, line["figure"] not in PROFIT_LINES))
    summary = ReportTable(
        "pnl_total",
        [Column("figure"), Column("title"), Column("value", AMOUNT, "costs are positive; null is unknown")],
        lines,
        _TOTAL,
        {"title": Text("Показатель", "Figure"), "value": Text("Значение", "Value")},
    )
    periods = list(rows.rows) if asked.by in PERIODS else []
    heading = [tr("Показатель", "Figure"), str(_TOTAL), *(f"{each['key']:%d.%m.%Y}" for each in periods)]
    sheets = [
        ExportSheet(
            tr("ОПиУ", "Statement"),
            [*heading, tr("Как считается", "Meaning")],
            [
                [str(FIGURES[name].title), *(each[name] for each in (total, *periods)), str(FIGURES[name].meaning)]
                for name in figures
            ],
        ),
        rows.sheet(),
    ]
    if asked.by != "product":
        sheets.append(_grouped(books, by_product, "", Text("По товарам", "By product"))[0].sheet())
    named = [each | {"marketplace": marketplace_title(each["marketplace"])} for each in reports]
    sheets.append(ReportTable("", (), named, Text("Сверка", "Reconciliation"), _REPORT_TITLES).sheet())
    said = list(_statement_notes(books, by_product, notes.set_apart(books, by_product), reports))
    sources = books.sources(["money", *asked.shared_tables], asked.since, asked.until)
    if total["order_sum"] is None or total["capital"] is None:
        unknown = Text(
            "Пустые показатели заказов и остатков неизвестны: за эти дни в учёте не хватает заказов, остатков или "
            "себестоимости. На прибыль это не влияет.",
            "Empty figures of orders and stock are unknown: the books lack orders, stocks or costs for these days. "
            "The profit does not depend on them.",
        )
        said += [ReportNote(unknown)] if statement.rows else []
    span = f"{statement.of.since:%d.%m.%Y}–{statement.of.until:%d.%m.%Y}"
    return Report(sources, said, [summary, rows], Text(f"ОПиУ {span}", f"Profit and loss {span}"), sheets)


def _profit_change(books: Books, asked: Asked, plan: TaxPlan) -> Report:
    both = asked.earlier(), asked
    before, after = (_whole_statement(books, each, plan) for each in both)
    change = profit_change(before, after)
    causes = [
        {"cause": name, "title": str(title), "roubles": change.total.causes[name]} for name, title in CAUSES.items()
    ]
    products = [
        vars(each) | each.causes | {"title": each.title or str(_SHOP_WIDE), "change": each.after - each.before}
        for each in change.products
    ]
    sums = {
        "before": Text("Было", "Before"),
        "after": Text("Стало", "After"),
        "change": Text("Разница", "Change"),
    } | CAUSES
    tables = [
        ReportTable(
            "profit_causes",
            [Column("cause"), Column("title"), Column("roubles", AMOUNT, "plus raised the profit")],
            causes,
            Text("Почему изменилась прибыль", "Why the profit changed"),
            {"title": Text("Причина", "Cause"), "roubles": _SUM},
        ),
        ReportTable(
            "profit_changes",
            [Column("sku"), Column("title"), *(Column(name, AMOUNT) for name in sums)],
            products,
            Text("По товарам, ₽", "By product, ₽"),
            {"sku": _KEY_TITLES["product"], "title": _PRODUCT} | sums,
        ),
    ]
    sources = [
        source for each in both for source in books.sources(["money", *each.shared_tables], each.since, each.until)
    ]
    said = [*notes.change_notes(before, after, change), *notes.tax_notes(books, after, {})]
    return Report(sources, said, tables, tables[0].title, [table.sheet() for table in tables])


def _cash(books: Books, asked: Asked, plan: TaxPlan) -> Report:
    calendar = cash.cash_calendar(books, asked.cash)
    first = cash.first_day_needed(plan, calendar.since, calendar.until)
    if calendar.unread[-1:] and (today() - calendar.unread[-1]).days <= 1:
        _whole_statement(books, asked.model_copy(update={"since": first}), plan)
    balance, flows = calendar.opening or ZERO, []
    for flow in calendar.flows:
        balance += flow.amount or ZERO
        name = marketplace_title(flow.name) if flow.kind == "payout" or flow.kind == "ads_prepaid" else flow.name
        title = ": ".join(filter(None, [str(cash.FLOW_NAMES[flow.kind]), name]))
        covers = dict(zip(("first_day", "last_day"), flow.covers or (), strict=False))
        flows.append(
            vars(flow)
            | covers
            | {"title": title, "balance": balance, "estimate": _mark(flow.is_estimate, flow.day_is_estimate)}
        )
    owed = [
        vars(each)
        | {
            "marketplace": marketplace_title(each.marketplace),
            "estimate": _mark(not each.is_stated, each.day_is_estimate),
        }
        for each in calendar.owed
    ]
    days = [Column("first_day", "DATE"), Column("last_day", "DATE"), Column("estimate")]
    running = Text("С начала, ₽", "So far, ₽") if calendar.opening is None else Text("Остаток, ₽", "Balance, ₽")
    tables = [
        ReportTable(
            "cash_flows",
            [
                Column("day", "DATE"),
                Column("kind"),
                Column("title"),
                Column("amount", AMOUNT, "plus comes in"),
                Column("balance", AMOUNT),
                *days,
            ],
            flows,
            Text("Платёжный календарь", "Cash calendar"),
            {"day": _KEY_TITLES["day"], "title": Text("Что", "What"), "amount": _SUM, "balance": running}
            | {"estimate": _ESTIMATE, "first_day": _FROM, "last_day": _TO},
        ),
        ReportTable(
            "cash_owed",
            [
                *map(Column, ("marketplace", "report", "currency")),
                Column("amount", AMOUNT),
                Column("payout_day", "DATE"),
                *days,
            ],
            owed,
            Text("Что должны маркетплейсы", "What marketplaces owe"),
            dict(list(_REPORT_TITLES.items())[:5])
            | {"amount": Text("Сумма", "Amount"), "payout_day": Text("Ожидается", "Expected"), "estimate": _ESTIMATE},
        ),
    ]
    said = [*notes.cash_notes(calendar), *notes.limit_notes(income_warning(books, plan), today())]
    if plan.on(today()).regime is None:
        said.append(
            ReportNote(Text("Налогов в календаре нет: режим не задан.", "No tax is in it: the regime is not set."))
        )
    sources = books.sources(["money"], first, today())
    return Report(sources, said, tables, tables[0].title, [table.sheet() for table in tables])


def _mark(of_amount: bool, of_day: bool) -> str | None:
    if of_amount:
        return tr("оценка", "estimate")
    return tr("день — оценка", "day estimated") if of_day else None


def _tax_limits(books: Books, asked: Asked, plan: TaxPlan) -> Report:
    return Report([], list(notes.limit_notes(income_warning(books, plan), today())))


_REPORTS = {"profit": _profit, "pnl": _pnl, "profit_change": _profit_change, "cash": _cash, "tax_limits": _tax_limits}
