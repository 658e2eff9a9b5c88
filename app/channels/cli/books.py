"""Syncing the books, and what they hold."""

from typing import TYPE_CHECKING

import typer

from app.channels.cli.options import AsJson, ShopName, owner_scope, print_json, says

if TYPE_CHECKING:
    from app.books.status import SourceStatus

app = typer.Typer(
    help=says("Учёт: данные магазина на вашем компьютере.", "The books: the shop's data on your machine.")
)


@app.command(help=says("Загрузить всё, чего в учёте ещё нет.", "Bring the books up to date."))
def sync(shop: ShopName = None, as_json: AsJson = False) -> None:
    import asyncio

    from app.books.status import books_status
    from app.books.sync import sync_books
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


@app.command(help=says("Какие дни есть в учёте и каких не хватает.", "Which days the books hold, and which they lack."))
def status(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.books.status import books_status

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
