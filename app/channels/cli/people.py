"""Accounts and links to sign in to them, linking Telegram, and roles."""

import sys
from typing import Annotated

import typer

from app.channels.cli.options import owner_of, says

accounts = typer.Typer(
    help=says("Аккаунты и ссылки для входа в веб-чат.", "Accounts, and links to sign in to the web chat.")
)


@accounts.command(help=says("Создать аккаунт и напечатать приглашение.", "Create an account and print its invitation."))
def add(name: Annotated[str, typer.Argument(help=says("Имя владельца.", "Its owner's name."))]) -> None:
    from app.channels.web import access
    from app.store.accounts import create_account, local_owner

    print(access.shared_link(create_account(local_owner(), name), access.known_address(), access.INVITATION))


@accounts.command("list", help=says("Показать аккаунты.", "List the accounts."))
def list_accounts() -> None:
    from app.store.accounts import list_owners, local_owner

    for owner in list_owners(local_owner()):
        print(owner.name)


@accounts.command(help=says("Напечатать одноразовую ссылку для входа.", "Print a one-time sign-in link."))
def link(
    name: Annotated[str | None, typer.Argument(help=says("Чей аккаунт, если не ваш.", "Whose, if not yours."))] = None,
) -> None:
    from app.channels.web import access

    address = access.known_address()
    if name is None:
        print(access.console_link(owner_of(None), address))
    else:
        print(access.shared_link(owner_of(name), address, access.INVITATION))


@accounts.command(
    help=says("Показать или задать дневной лимит на модель.", "Show or set an account's daily model cap.")
)
def cap(
    name: Annotated[str, typer.Argument(help=says("Имя владельца.", "Its owner's name."))],
    tokens: Annotated[
        int | None, typer.Argument(help=says("Токенов в день; 0 выключает модель.", "Tokens a day; 0 for no model."))
    ] = None,
) -> None:
    from app.core.language import number, tr
    from app.store.accounts import local_owner
    from app.store.usage import capped_owner, model_cap, set_model_cap

    owner = capped_owner(local_owner(), name)
    if tokens is not None:
        set_model_cap(local_owner(), owner.id, tokens)
    state = model_cap(owner.account_id)
    spent, allowed = number(state.spent_today), number(state.daily_tokens)
    print(
        tr(f"{owner.name}: токенов сегодня {spent} из {allowed}.", f"{owner.name}: {spent} of {allowed} tokens today.")
    )


@accounts.command(
    help=says("Закрыть аккаунт другого продавца и удалить его данные.", "Close another seller's account.")
)
def remove(
    name: Annotated[str, typer.Argument(help=says("Имя владельца.", "Its owner's name."))],
    yes: Annotated[bool, typer.Option("--yes", help=says("Не переспрашивать.", "Do not ask."))] = False,
) -> None:
    from app.core.errors import InvalidInput
    from app.core.language import Text, tr
    from app.packs.consent.replies import read_consent
    from app.store.accounts import find_other_owner, local_owner
    from app.upkeep.removal import close_account

    owner = find_other_owner(local_owner(), name)
    loss = Text(
        f"Вместе с аккаунтом «{owner.name}» навсегда пропадут его магазины, токены, чаты, себестоимость и учёт.",
        f"The account '{owner.name}' goes for good, with its shops, tokens, chats, cost prices and books.",
    )
    if not yes and not sys.stdin.isatty():
        raise InvalidInput(f"{loss.ru} Если так и нужно, добавьте --yes.", f"{loss.en} Add --yes to go ahead.")
    if not yes and read_consent(typer.prompt(f"{loss} {tr('Закрыть? (да/нет)', 'Close it? (yes/no)')}")) != "yes":
        raise typer.Exit(1)
    close_account(local_owner(), owner.id)
    print(tr(f"Аккаунт «{owner.name}» закрыт, его данные удалены.", f"Closed '{owner.name}' and removed its data."))


telegram = typer.Typer(
    help=says("Привязка Telegram. Сам бот запускает serve.", "Linking Telegram. `serve` runs the bot.")
)
Account = Annotated[str | None, typer.Argument(help=says("Чей аккаунт, если не ваш.", "Whose, if not yours."))]


@telegram.command("link", help=says("Напечатать одноразовую ссылку на бота.", "Print a one-time link to the bot."))
def link_telegram(account: Account = None) -> None:
    import asyncio

    from app.channels.telegram.bot_api import start_link

    print(asyncio.run(start_link(owner_of(account))))


@telegram.command(help=says("Отвязать Telegram.", "Unlink the Telegram account."))
def unlink(account: Account = None) -> None:
    from app.store.telegram import remove_link

    remove_link(owner_of(account))


roles = typer.Typer(help=says("Роли приказчика.", "The agent's roles."))
Name = Annotated[str, typer.Argument(help=says("Имя роли, без пробелов.", "The role's name, with no spaces."))]


@roles.command("list", help=says("Показать роли.", "List the roles."))
def list_roles() -> None:
    from app.agent import roles
    from app.store.accounts import LOCAL

    for role in roles.list_roles(LOCAL):
        print(f"{role.name:<12} {role.title}")


@roles.command("add", help=says("Добавить или изменить свою роль.", "Add or change a role of your own."))
def add_a_role(
    name: Name,
    purpose: Annotated[
        str, typer.Argument(help=says("Задача и приоритеты, своими словами.", "Purpose and priorities."))
    ],
    title: Annotated[str | None, typer.Option(help=says("Название в списке.", "Its title in lists."))] = None,
) -> None:
    from app.agent.roles import save_role
    from app.store.accounts import LOCAL

    print(f"prikazchik chat --role {save_role(LOCAL, name, title or name, purpose).name}")


@roles.command("remove", help=says("Удалить свою роль.", "Remove a role of your own."))
def remove_a_role(name: Name) -> None:
    from app.agent.roles import remove_role
    from app.store.accounts import LOCAL

    remove_role(LOCAL, name)
