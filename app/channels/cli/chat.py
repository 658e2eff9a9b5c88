"""Talking to the agent with `chat` or `ask`, and running one of its tools by hand."""

from pathlib import Path
from typing import Annotated

import typer

from app.channels.cli.options import AsJson, ChatName, RoleName, ShopName, at_terminal, attach_path, owner_scope, says

app = typer.Typer()


@app.command(help=says("Разговор в терминале.", "Chat in the terminal."))
def chat(chat: ChatName = None, shop: ShopName = None, role: RoleName = None) -> None:
    from app.channels.cli.repl import talk

    talk(owner_scope(chat, shop, role))


@app.command(help=says("Задать один вопрос. «ask да» одобряет пакет.", "Run one turn. `ask да` approves the pack."))
def ask(
    text: Annotated[
        str, typer.Argument(help=says("Вопрос или поручение, в кавычках.", "The question or the task, in quotes."))
    ],
    chat: ChatName = None,
    shop: ShopName = None,
    role: RoleName = None,
    attach: Annotated[
        list[Path] | None,
        typer.Option(help=says("Приложить таблицу, документ или фото.", "Attach a sheet, a document or a photo.")),
    ] = None,
    as_json: AsJson = False,
) -> None:
    from app.channels.cli.run_turn import show_turn
    from app.channels.cli.screen import inert
    from app.core.settings import settings
    from app.jobs.turns import start_turn

    scope = owner_scope(chat, shop, role)
    files = []
    for path in attach or []:
        files.append(attach_path(scope, path))
        if files[-1].said:
            typer.echo(inert(files[-1].said), err=as_json)
    if files and not settings().model and all(file.choices or file.is_stored for file in files):
        # Code has asked which column holds the costs, or found them stored. Neither needs a model.
        return
    turn_id = start_turn(scope, text, interactive=at_terminal())
    raise typer.Exit(0 if show_turn(scope.person, turn_id, as_json=as_json) else 1)


@app.command(help=says("Закончить прерванный ответ или пакет.", "Finish an interrupted turn or pack."))
def resume(chat: ChatName = None, shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.channels.cli.run_turn import show_turn
    from app.core.language import tr
    from app.jobs.turns import turn_to_resume

    scope = owner_scope(chat, shop)
    if turn_id := turn_to_resume(scope):
        raise typer.Exit(0 if show_turn(scope.person, turn_id, as_json=as_json) else 1)
    typer.echo(tr("В этом чате нет прерванной работы.", "Nothing was interrupted in this chat."), err=as_json)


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
        print(error.for_model)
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
    from app.tables.files.export import export_name, export_table
    from app.tables.storage.registry import get_table

    table = get_table(local_owner(), table_id)
    file = file or Path(export_name(table, "xlsx").removesuffix(".xlsx") + f"-{table.id[:6]}.xlsx")
    content = export_table(table, "csv" if file.suffix.lower() == ".csv" else "xlsx")
    with file.open("xb") as new_file:
        new_file.write(content)
    print(file.resolve())
