"""Syncing the books, what they hold, profit and loss, and the forecast."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from app.channels.cli.options import AsJson, ChatName, ShopName, owner_scope, print_json, says

if TYPE_CHECKING:
    from app.books.figures import Figures
    from app.books.sync import SourceStatus

app = typer.Typer()


books = typer.Typer(
    help=says("Учёт: данные магазина на вашем компьютере.", "The books: the shop's data on your machine.")
)


@books.command(help=says("Загрузить всё, чего в учёте ещё нет.", "Bring the books up to date."))
def sync(shop: ShopName = None, as_json: AsJson = False) -> None:
    import asyncio

    from app.books.sync import books_status, sync_books
    from app.channels.cli.screen import Screen

    scope = owner_scope(shop=shop)
    if as_json:
        asyncio.run(sync_books(scope.shop))
    else:
        with Screen(scope.person) as screen:
            asyncio.run(sync_books(scope.shop, emit=screen.draw))
    _print(sources := books_status(scope.shop), as_json)
    if sources and all(source.problem for source in sources):
        raise typer.Exit(1)


@books.command(
    help=says("Какие дни есть в учёте и каких не хватает.", "Which days the books hold, and which they lack.")
)
def status(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.books.sync import books_status

    _print(books_status(owner_scope(shop=shop).shop), as_json)


def _print(sources: list["SourceStatus"], as_json: bool) -> None:
    from app.channels.cli.screen import inert
    from app.core.language import tr

    if as_json:
        return print_json(sources)
    for source in sources:
        print(
            inert(f"{source.title[:1].upper()}{source.title[1:]}: {source.text.rstrip('.')}. {source.problem}".strip())
        )
    if not sources:
        print(tr("У магазина нет кабинета на маркетплейсе.", "The shop has no cabinet on a marketplace."))


@app.command(help=says("Прибыли и убытки за период, с файлом Excel.", "Profit and loss for a period, with a workbook."))
def pnl(
    since: Annotated[str, typer.Option(metavar="DATE", help=says("С какого дня.", "From this day."))] = "monday-28",
    until: Annotated[str, typer.Option(metavar="DATE", help=says("По какой день.", "To this day."))] = "today-1",
    by: Annotated[
        Literal["product", "brand", "subject", "marketplace", "day", "week", "month"],
        typer.Option(help=says("Что будет строками.", "What the rows are.")),
    ] = "product",
    marketplace: Annotated[
        str | None, typer.Option(help=says("Только этот маркетплейс.", "This marketplace alone."))
    ] = None,
    product: Annotated[str | None, typer.Option(help=says("Только этот артикул.", "This sku alone."))] = None,
    chat: ChatName = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from app.agent.turn_state import RunRecipe
    from app.books.pnl import report_coverage
    from app.books.query import Books
    from app.books.tax import TaxPlan
    from app.channels.cli.run_turn import show_turn
    from app.core.language import tr
    from app.jobs.turns import start_turn
    from app.recipes.form import Param, typed
    from app.recipes.reports import Asked, statement_of, sync_for, with_books

    scope, day = owner_scope(chat, shop), Param(type="date")
    period = {"since": typed("--since", day, since), "until": typed("--until", day, until)}
    asked = Asked(**period, by=by, marketplace=marketplace, product=product)
    if not as_json:
        action = RunRecipe(name="pnl", params=asked.model_dump(mode="json", exclude_unset=True))
        turn_id = start_turn(scope, tr("Прибыли и убытки", "Profit and loss"), action)
        raise typer.Exit(0 if show_turn(scope.person, turn_id) else 1)

    def described(books: Books, asked: Asked, plan: TaxPlan) -> dict[str, Any]:
        statement = statement_of(books, asked, plan)
        total = _sums(statement.total)
        if not any(each.held for each in report_coverage(books, asked.since, asked.until)):
            total = dict.fromkeys(total) | {"ownExpenses": total["ownExpenses"]}
        products = [{"sku": row.key, "title": row.title, "units": row.units} | _sums(row) for row in statement.rows]
        answer = total | {"complete": statement.complete, "products": products}
        if by != "product":
            answer["rows"] = [{by: row.key} | _sums(row) for row in statement_of(books, asked, plan, by).rows]
        return answer

    asyncio.run(sync_for(scope, "profit", asked))
    print_json(with_books(scope, asked, described))


def _sums(row: "Figures") -> dict[str, Any]:
    """`tax` takes in a sole trader's contributions."""
    sums = {
        "sales": row.sales,
        "buyersPaid": row.buyers_paid,
        "payout": row.payout,
        "costOfGoods": row.cost,
        "ownExpenses": row.own_expenses,
        "vat": row.vat,
        "tax": None if row.tax is None else row.tax + row.contributions,
        "netProfit": row.profit,
    }
    return {name: None if amount is None else float(amount) for name, amount in sums.items()}


@app.command(help=says("Прогноз спроса по таблице продаж.", "Forecast demand from a sheet of sales."))
def forecast(
    file: Annotated[
        Path,
        typer.Argument(
            help=says(
                "Таблица XLSX или CSV со столбцами «Дата», «Артикул», «Количество».",
                "An XLSX or CSV file with the columns date, sku and units.",
            )
        ),
    ],
    days: Annotated[
        int, typer.Option(metavar="N", help=says("На сколько дней вперёд.", "How many days ahead to add up."))
    ] = 28,
    as_json: AsJson = False,
) -> None:
    from app.books.forecast import before_first_sale, forecast_demand
    from app.books.sales_sheet import read_sales
    from app.channels.cli.screen import inert
    from app.core import limits
    from app.core.errors import InvalidInput
    from app.core.language import tr
    from app.tables.files.spreadsheets import read_upload

    if not 1 <= days <= limits.FORECAST_DAYS:
        raise InvalidInput(
            f"Укажите в --days число дней от 1 до {limits.FORECAST_DAYS}.",
            f"Give --days a number of days from 1 to {limits.FORECAST_DAYS}.",
        )
    sales = read_sales(read_upload(file, limits.FORECAST_CSV_BYTES))
    demand = forecast_demand(sales.units, before_first_sale(sales.units))
    rows = list(zip(sales.skus, demand.quantile(0.5, days).tolist(), demand.quantile(0.9, days).tolist(), strict=True))
    if as_json:
        print_json([{"sku": sku, "median": median, "p90": p90} for sku, median, p90 in rows])
        return
    print(
        tr(
            f"Спрос в штуках за {days} дн. после {sales.last_day:%d.%m.%Y}. "
            "Количества «С запасом» хватит в 9 случаях из 10.",
            f"Demand in units over the {days}-day period after {sales.last_day}. P90 is enough 9 times in 10.",
        )
    )
    # Rich takes seconds to lay out ten thousand rows.
    headings = tr("Артикул|Прогноз|С запасом", "SKU|Median|P90").split("|")
    width = min(max(map(len, [headings[0], *sales.skus])), 40)
    for sku, median, p90 in [headings, *sorted(rows, key=lambda row: (-row[1], -row[2]))]:
        print(inert(f"{sku:<{width}}  {median:>9}  {p90:>9}"))
