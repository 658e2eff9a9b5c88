"""Forecasting demand from a file of past sales."""

from pathlib import Path
from typing import Annotated

import typer

from app.channels.cli.options import AsJson, print_json, says

app = typer.Typer()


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
    from app.channels.cli.screen import grid, new_console
    from app.core import limits
    from app.core.errors import InvalidInput
    from app.core.language import tr
    from app.tables.files.spreadsheets import read_upload

    if not 1 <= days <= limits.FORECAST_DAYS:
        raise InvalidInput(
            f"Укажите в --days число дней от 1 до {limits.FORECAST_DAYS}.",
            f"Give --days a number of days from 1 to {limits.FORECAST_DAYS}.",
        )
    sales = read_sales(read_upload(file))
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
    headings = tr("Артикул|Прогноз|С запасом", "SKU|Median|P90").split("|")
    new_console().print(grid(headings, sorted(rows, key=lambda row: (-row[1], -row[2]))))
