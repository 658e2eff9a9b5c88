"""Profit and loss from the books."""

from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from app.channels.cli.options import AsJson, ChatName, ShopName, owner_scope, print_json, says

if TYPE_CHECKING:
    from app.books.figures import Figures

app = typer.Typer()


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
    from app.books.tax_plan import TaxPlan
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
