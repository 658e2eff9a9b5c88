"""The `prikazchik` command."""

import io
import sys
from typing import Any

import typer
from typer.core import TyperGroup

from app.channels.cli import (
    account,
    analyze,
    ask,
    backup,
    chat,
    costs,
    demo,
    doctor,
    eval,
    forecast,
    journal,
    mcp,
    methods,
    pack,
    recipe,
    role,
    schedule,
    serve,
    shop,
    specs,
    telegram,
    tool,
    worker,
)
from app.channels.cli.options import print_json, says
from app.channels.cli.usage import plain_usage_errors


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
            from app.store.failures import explain

            text = str(explain(error))
            if "--json" in arguments:
                print_json({"type": "error", "text": text})
            print(text, file=sys.stderr)
            raise typer.Exit(1) from None


app = typer.Typer(
    cls=_Commands,
    name="prikazchik",
    help=says(
        "Приказчик — ИИ-менеджер магазина на Wildberries. Начните с: prikazchik demo",
        "Prikazchik, an AI manager for a Wildberries shop. Start with: prikazchik demo",
    ),
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@app.callback()
def _start() -> None:
    if "--help" not in sys.argv:
        from app.core.collector import collect_less_often
        from app.core.logs import start_logging

        collect_less_often()
        start_logging()


for commands in (demo, serve, worker, chat, ask, tool, journal, analyze, forecast, doctor, backup, eval):
    app.add_typer(commands.app)
for name, group in {
    "shop": shop,
    "account": account,
    "telegram": telegram,
    "pack": pack,
    "methods": methods,
    "recipe": recipe,
    "schedule": schedule,
    "role": role,
    "costs": costs,
    "specs": specs,
}.items():
    app.add_typer(group.app, name=name, no_args_is_help=True)
app.add_typer(mcp.app, name="mcp")


def main() -> None:
    # A Windows pipe is otherwise in a code page that has no «₽» or «→».
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # PowerShell begins what it pipes in with a byte order mark.
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    # On Windows, Typer would otherwise expand `*`, `~` and `%name%` inside a question or a query.
    app(windows_expand_args=False)
