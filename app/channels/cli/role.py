"""Roles."""

from typing import Annotated

import typer

from app.channels.cli.options import says

app = typer.Typer(help=says("Роли приказчика.", "The agent's roles."))
Name = Annotated[str, typer.Argument(help=says("Имя роли, без пробелов.", "The role's name, with no spaces."))]


@app.command("list", help=says("Показать роли.", "List the roles."))
def list_roles() -> None:
    from app.agent import roles
    from app.store.accounts import LOCAL

    for role in roles.list_roles(LOCAL):
        print(f"{role.name:<12} {role.title}")


@app.command(help=says("Добавить или изменить свою роль.", "Add or change a role of your own."))
def add(
    name: Name,
    purpose: Annotated[
        str, typer.Argument(help=says("Задача и приоритеты, своими словами.", "Purpose and priorities."))
    ],
    title: Annotated[str | None, typer.Option(help=says("Название в списке.", "Its title in lists."))] = None,
) -> None:
    from app.agent.roles import save_role
    from app.store.accounts import LOCAL

    print(f"prikazchik chat --role {save_role(LOCAL, name, title or name, purpose).name}")


@app.command(help=says("Удалить свою роль.", "Remove a role of your own."))
def remove(name: Name) -> None:
    from app.agent.roles import remove_role
    from app.store.accounts import LOCAL

    remove_role(LOCAL, name)
