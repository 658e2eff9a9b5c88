"""Linking a Telegram account to the bot."""

from typing import Annotated

import typer

from app.channels.cli.options import owner_of, says

app = typer.Typer(help=says("Привязка Telegram. Сам бот запускает serve.", "Linking Telegram. `serve` runs the bot."))
Account = Annotated[str | None, typer.Argument(help=says("Чей аккаунт, если не ваш.", "Whose, if not yours."))]


@app.command(help=says("Напечатать одноразовую ссылку на бота.", "Print a one-time link to the bot."))
def link(account: Account = None) -> None:
    import asyncio

    from app.channels.telegram.bot_api import start_link

    print(asyncio.run(start_link(owner_of(account))))


@app.command(help=says("Отвязать Telegram.", "Unlink the Telegram account."))
def unlink(account: Account = None) -> None:
    from app.store.telegram import remove_link

    remove_link(owner_of(account))
