"""The terminal chat command."""

import typer

from app.channels.cli.options import ChatName, RoleName, ShopName, owner_scope, says

app = typer.Typer()


@app.command(help=says("Разговор в терминале.", "Chat in the terminal."))
def chat(chat: ChatName = None, shop: ShopName = None, role: RoleName = None) -> None:
    from app.channels.cli.repl import talk

    talk(owner_scope(chat, shop, role))
