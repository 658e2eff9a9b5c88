"""Run one of the model's tools by hand, and save a table."""

from pathlib import Path
from typing import Annotated

import typer

from app.channels.cli.options import ChatName, ShopName, owner_scope, says

app = typer.Typer()


@app.command(
    help=says("Вызвать один инструмент и увидеть то же, что модель.", "Run one tool; print what the model gets.")
)
def tool(
    name: Annotated[str, typer.Argument(help=says("Инструмент, например wb_help.", "The tool, such as wb_help."))],
    arguments: Annotated[str, typer.Argument(metavar="JSON", help=says("Его аргументы.", "Its arguments."))] = "{}",
    chat: ChatName = None,
    shop: ShopName = None,
) -> None:
    import asyncio

    from app.agent.toolbox import parse_arguments, parse_call
    from app.core.errors import PrikazchikError

    scope = owner_scope(chat, shop)
    try:
        print(asyncio.run(parse_call(name, parse_arguments(arguments)).run(scope)))
    except PrikazchikError as error:
        print(error.en)
        raise typer.Exit(1) from None


@app.command(help=says("Сохранить таблицу из ответа в XLSX или CSV.", "Save a table from an answer as XLSX or CSV."))
def export(
    table_id: Annotated[
        str, typer.Argument(help=says("Номер таблицы, напечатанный под ней.", "The id printed under the table."))
    ],
    file: Annotated[
        Path | None, typer.Argument(help=says("Имя файла .xlsx или .csv.", "An .xlsx or .csv file."))
    ] = None,
) -> None:
    from app.store.accounts import local_owner
    from app.tables.files.export import export_table
    from app.tables.storage.registry import get_table

    table = get_table(local_owner(), table_id)
    file = file or Path(f"{table.name}-{table.id[:6]}.xlsx")
    content = export_table(table, "csv" if file.suffix.lower() == ".csv" else "xlsx")
    with file.open("xb") as new_file:
        new_file.write(content)
    print(file.resolve())
