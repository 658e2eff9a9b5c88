"""The `prikazchik` command."""

import atexit
import gc
import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperGroup
from typer.exceptions import TyperException

from app.channels.cli import (
    analyze,
    autostart,
    backup,
    books,
    chat,
    doctor,
    eval,
    mcp,
    own_data,
    packs,
    people,
    plan,
    recipes,
    serve,
    shop,
    specs,
)
from app.channels.cli.options import print_json, says

_RUSSIAN = {
    r"No such command (.+?')\.": r"Команды \1 нет.",
    r"Did you mean (.+)\?": r"Может быть, \1?",
    r"No such option: (\S+)": r"Параметра \1 нет.",
    r"\(Possible options: (.+)\)": r"Может быть, \1?",
    r"Missing command\.": "Не указана команда.",
    r"Missing (?:argument|option) ('.+?')\.": r"Не хватает значения \1.",
    r"Choose from:": "Варианты:",
    r"Got unexpected extra argument\(s\) \((.+)\)": r"Лишние слова: \1. Текст с пробелами возьмите в кавычки.",
    r"Option ('.+') requires an argument\.": r"После \1 нужно значение.",
    r"Option ('.+') does not take a value\.": r"\1 пишется без значения.",
    r"Invalid value for (.+?):": r"Неверное значение \1:",
    r"Input should be a valid integer.*": "нужно целое число.",
    r"Input should be a valid number.*": "нужно число, дробное — через точку.",
    r"Input should be greater than or equal to (.+)": r"не меньше \1.",
    r"Input should be less than or equal to (.+)": r"не больше \1.",
    r"Value error, ('.*?') is not one of": r"\1 не подходит. Варианты:",
}


@contextmanager
def plain_usage_errors() -> Iterator[None]:
    """Typer's complaints about a command line, in the owner's words."""
    try:
        yield
    except TyperException as error:
        if type(error).__name__ == "NoArgsIsHelpError":
            raise
        english = russian = error.format_message()
        for pattern, words in _RUSSIAN.items():
            russian = re.sub(pattern, words, russian)
        context = getattr(error, "ctx", None)
        how = f"{context.command_path if context else 'prikazchik'} --help"
        typer.echo(says(f"{russian}\nСправка: {how}", f"{english}\nFor help: {how}"), err=True)
        raise typer.Exit(2) from None


class _Commands(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with plain_usage_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        """Whatever goes wrong, the owner gets one message and no traceback."""
        arguments = list(ctx.args)
        try:
            with plain_usage_errors():
                return super().invoke(ctx)
        except Exception as error:
            if type(error).__module__.startswith(("typer", "click")) or isinstance(error, BrokenPipeError):
                raise
            from app.channels.cli.screen import with_advice
            from app.store.failures import explain

            text = with_advice(explain(error))
            if "--json" in arguments:
                print_json({"type": "error", "text": text})
            print(text, file=sys.stderr)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_Commands,
    name="prikazchik",
    help=says(
        "Приказчик — ИИ-менеджер магазина на маркетплейсах. Начните с: prikazchik demo",
        "Prikazchik, an AI manager for a marketplace shop. Start with: prikazchik demo",
    ),
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@app.callback()
def _start() -> None:
    if "--help" not in sys.argv:
        from app.core.logs import start_logging

        # Python's last garbage collections would take a sixth of a short command.
        atexit.register(gc.freeze)
        start_logging()


for commands in (autostart, serve, chat, packs, analyze, plan, books, doctor, backup, eval):
    app.add_typer(commands.app)
for name, group in {
    "shop": shop.app,
    "books": books.books,
    "account": people.accounts,
    "telegram": people.telegram,
    "pack": packs.packs,
    "methods": specs.methods,
    "recipe": recipes.recipes,
    "schedule": recipes.schedules,
    "role": people.roles,
    "costs": own_data.costs,
    "expenses": own_data.expenses,
    "products": own_data.products,
    "specs": specs.specs,
    "batches": own_data.batches,
    "suppliers": own_data.suppliers,
    "policy": plan.policies,
    "autostart": autostart.autostart,
}.items():
    app.add_typer(group, name=name, no_args_is_help=True)
app.add_typer(mcp.app, name="mcp")


GC_THRESHOLD = 20_000
"""At Python's own 700, a fifth of the start goes on looking for garbage among modules and parsed specs."""


def main() -> None:
    gc.set_threshold(GC_THRESHOLD)
    # A Windows pipe is otherwise in a code page that has no «₽» or «→».
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # PowerShell begins what it pipes in with a byte order mark.
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    # On Windows, Typer would otherwise expand `*`, `~` and `%name%` inside a question or a query.
    app(windows_expand_args=False)
