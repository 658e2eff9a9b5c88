"""Options and small steps that many commands share."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from app.store.models import Person
    from app.store.scope import Scope
    from app.tables.files.attachments import Attachment


def says(ru: str, en: str) -> str:
    """Help text. It goes by the variable alone, since loading the settings would double the time of `--help`."""
    return en if os.environ.get("PRIKAZCHIK_LANGUAGE") == "en" else ru


ChatName = Annotated[
    str | None,
    typer.Option(
        "--chat", help=says("Имя чата. По умолчанию — основной чат магазина.", "The chat's name; else the shop's own.")
    ),
]
ShopName = Annotated[
    str | None, typer.Option("--shop", help=says("Магазин, если их несколько.", "The shop, if there are several."))
]
RoleName = Annotated[
    str | None, typer.Option("--role", help=says("Роль; список: prikazchik role list.", "A role from `role list`."))
]
RecipeParams = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="NAME=VALUE",
        help=says("Параметры рецепта; списки — через запятую.", "The recipe's parameters; lists take commas."),
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help=says("Вывод в JSON.", "Print JSON."))]


def owner_scope(chat: str | None = None, shop: str | None = None, role: str | None = None) -> "Scope":
    """The terminal acts as the owner of the data folder."""
    from app.store.accounts import local_owner
    from app.store.chats import open_chat, scope_for
    from app.store.shops import choose_shop

    owner = local_owner()
    if role:
        from app.agent.roles import find_role

        role = find_role(owner.account_id, role).name
    if chat is None:
        chosen = choose_shop(owner.account_id, shop)
        chat = chosen.name if chosen else "main"
    return scope_for(owner, open_chat(owner, chat, shop, role), "cli")


def owner_of(account: str | None) -> "Person":
    """The owner of the named account, else of the data folder."""
    from app.store.accounts import LOCAL, find_owner, local_owner

    return find_owner(local_owner(), account or LOCAL)


def attach_path(scope: "Scope", path: Path) -> "Attachment":
    import asyncio

    from app.books.sheet_import import attach_to_chat
    from app.tables.files.spreadsheets import read_upload

    return asyncio.run(attach_to_chat(scope, path.name, read_upload(path)))


def named_values(pairs: list[str] | None) -> dict[str, str]:
    from app.core.errors import InvalidInput

    if odd := [each for each in pairs or [] if "=" not in each]:
        raise InvalidInput(
            f"«{odd[0]}» — не параметр. Пишите ИМЯ=ЗНАЧЕНИЕ, списки через запятую: articles=101,102.",
            f"'{odd[0]}' is not a parameter. Write NAME=VALUE, and lists with commas: articles=101,102.",
        )
    return dict(each.split("=", 1) for each in pairs or [])


def print_json(value: Any) -> None:
    from pydantic_core import to_json

    print(to_json(value).decode(), flush=True)


def at_terminal() -> bool:
    """Whether a person is typing, and not a pipe or another program."""
    return sys.stdin.isatty() and sys.stdout.isatty()
