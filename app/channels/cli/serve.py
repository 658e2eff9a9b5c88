"""The web chat's server."""

from typing import Annotated

import typer

from app.channels.cli.options import says

app = typer.Typer()


@app.command(help=says("Запустить веб-чат и напечатать ссылку для входа.", "Start the web chat; print a sign-in link."))
def serve(
    port: Annotated[int, typer.Option(help=says("Порт; 0 — любой свободный.", "The port; 0 takes a free one."))] = 8765,
    host: Annotated[
        str, typer.Option(help=says("0.0.0.0 откроет чат всей сети.", "0.0.0.0 opens the chat to the network."))
    ] = "127.0.0.1",
    open_browser: Annotated[
        bool, typer.Option("--open", help=says("Сразу открыть браузер.", "Open the browser at once."))
    ] = False,
) -> None:
    from app.channels.web import server

    server.serve(host, port, open_browser)
