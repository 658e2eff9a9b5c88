"""Talking to the agent: `chat` for a conversation, `ask` for one turn."""

from pathlib import Path
from typing import Annotated

import typer

from app.channels.cli.options import AsJson, ChatName, RoleName, ShopName, at_terminal, owner_scope, says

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
    import asyncio

    from app.agent.history import attach_path
    from app.channels.cli.run_turn import show_turn
    from app.channels.cli.screen import inert
    from app.core.settings import settings
    from app.jobs.turns import start_turn

    scope = owner_scope(chat, shop, role)
    files = []
    for path in attach or []:
        files.append(asyncio.run(attach_path(scope, path)))
        if files[-1].said:
            typer.echo(inert(files[-1].said), err=as_json)
    if files and not settings().model and all(file.choices for file in files):
        # Code has asked which column holds the costs, and the answer to that needs no model.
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
