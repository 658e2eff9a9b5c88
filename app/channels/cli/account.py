"""Accounts, and links to sign in to them."""

from typing import Annotated

import typer

from app.channels.cli.options import owner_of, says

app = typer.Typer(
    help=says("Аккаунты и ссылки для входа в веб-чат.", "Accounts, and links to sign in to the web chat.")
)


@app.command(help=says("Создать аккаунт и напечатать приглашение.", "Create an account and print its invitation."))
def add(name: Annotated[str, typer.Argument(help=says("Имя владельца.", "Its owner's name."))]) -> None:
    from app.channels.web import links
    from app.store.accounts import create_account
    from app.store.people import local_owner

    print(links.shared_link(create_account(local_owner(), name), links.known_address(), links.INVITATION))


@app.command("list", help=says("Показать аккаунты.", "List the accounts."))
def list_accounts() -> None:
    from app.store.accounts import list_owners
    from app.store.people import local_owner

    for owner in list_owners(local_owner()):
        print(owner.name)


@app.command(help=says("Напечатать одноразовую ссылку для входа.", "Print a one-time sign-in link."))
def link(
    name: Annotated[str | None, typer.Argument(help=says("Чей аккаунт, если не ваш.", "Whose, if not yours."))] = None,
) -> None:
    from app.channels.web import links

    address = links.known_address()
    if name is None:
        print(links.console_link(owner_of(None), address))
    else:
        print(links.shared_link(owner_of(name), address, links.INVITATION))
