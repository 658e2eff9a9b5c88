"""Importing and listing cost prices."""

import shlex
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from app.channels.cli.expenses import WithVat, store
from app.channels.cli.options import AsJson, ShopName, owner_scope, print_json, says
from app.channels.cli.products import Product

app = typer.Typer(help=says("Себестоимость товаров.", "Cost prices."))


def _start_option(ru: str, en: str) -> Any:
    return typer.Option("--from", formats=["%Y-%m-%d", "%d.%m.%Y"], metavar="DATE", help=says(ru, en))


@app.command(
    "import",
    help=says("Загрузить себестоимость или партии из XLSX или CSV.", "Import cost prices or batches from XLSX or CSV."),
)
def import_file(
    file: Annotated[
        Path,
        typer.Argument(
            help=says(
                "Таблица XLSX или CSV с артикулами и себестоимостью.", "An XLSX or CSV file of articles and costs."
            )
        ),
    ],
    shop: ShopName = None,
    column: Annotated[
        str | None,
        typer.Option(
            help=says(
                "Столбец себестоимости: буква или заголовок. D/C делит сумму из D на количество из C.",
                "The column of costs, by letter or heading. D/C divides the sums in D by the quantities in C.",
            )
        ),
    ] = None,
    since: Annotated[
        datetime | None,
        _start_option("С какого дня действуют строки без своей даты.", "The start of rows that have no date."),
    ] = None,
    vat: WithVat = False,
) -> None:
    from app.books.cost_import import import_costs
    from app.core.errors import InvalidInput
    from app.tables.cost_sheet import ColumnUnclear
    from app.tables.files.spreadsheets import read_upload

    data, start = read_upload(file), since.date() if since else None
    try:
        store(shop, lambda scope: import_costs(scope, file.name, data, column, start, vat=vat))
    except ColumnUnclear as error:
        example = shlex.quote(error.choices[0].column)
        raise InvalidInput(
            f"{error.ru}\nПовторите команду с нужным вариантом, например: --column {example}",
            f"{error.en}\nRun the command again with the right one, such as: --column {example}",
        ) from None


@app.command("set", help=says("Указать себестоимость одного товара.", "Set one product's cost."))
def set_cost(
    product: Product,
    cost: Annotated[str, typer.Argument(help=says("За штуку, в рублях.", "Of one unit, in roubles."))],
    since: Annotated[
        datetime | None,
        _start_option("Иначе первая действует всегда, а новая — с сегодня.", "Else today, or always for a first cost."),
    ] = None,
    vat: WithVat = False,
    shop: ShopName = None,
) -> None:
    from app.books.cost_import import listed_costs, store_costs

    start = since.date() if since else None
    store(shop, lambda scope: store_costs(scope, listed_costs([(product, cost)]), start, vat=vat))


@app.command("list", help=says("Показать себестоимость.", "List the cost prices."))
def list_prices(
    shop: ShopName = None,
    history: Annotated[
        bool, typer.Option("--all", help=says("С прошлыми и будущими.", "Past and future ones too."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    from app.channels.cli.screen import grid, new_console
    from app.core.language import roubles, tr
    from app.tables.costs import COST_HEADINGS, costs_on, list_costs
    from app.tables.storage.rows import jsonable

    chosen = owner_scope(shop=shop).shop
    costs = list_costs(chosen)
    if not history:
        current = set(costs_on(chosen))
        priced = {cost.listing for cost in current}
        costs = [cost for cost in costs if cost in current or cost.listing not in priced]
    if as_json:
        print_json(
            [{key: jsonable(value) for key, value in cost.as_row().items() if value is not None} for cost in costs]
        )
    elif costs:
        rows = [(cost.listing, cost.sku, cost.barcode, roubles(cost.cost), cost.valid_from) for cost in costs]
        new_console().print(grid(str(COST_HEADINGS).split("|"), rows))
    else:
        print(
            tr(
                "Себестоимости пока нет. Загрузите: prikazchik costs import ФАЙЛ",
                "No costs yet. Run: prikazchik costs import FILE",
            )
        )
