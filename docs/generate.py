"""Write commands.md, settings.md and limits.md from the code: `uv run python docs/generate.py [FOLDER]`."""

import ast
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

NOTICE = "Generated from the code by `uv run python docs/generate.py`."
UNITS = {"S": "s", "SECONDS": "s", "MIN": "min", "MINUTES": "min", "DAYS": "days", "CHARS": "characters"}


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [head := list(head), ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(cell.replace('|', chr(92) + '|') for cell in line)} |" for line in lines)


def commands() -> str:
    from typer.main import get_command

    from app.channels.cli.main import app

    lead = "A command exits with 0 on success, 1 on a refusal or a failure, and 2 on a wrong command line."
    return "\n\n".join([f"# Commands\n\n{NOTICE}\n{lead}", *list(sections(get_command(app), "prikazchik"))[2:]])


def sections(command: Any, path: str) -> Iterator[str]:
    params = [each for each in command.params if not each.hidden]
    arguments = "".join(f" {written(each)}" for each in params if each.param_type_name == "argument")
    yield f"{'#' * min(len(path.split()), 3)} `{path}{arguments}`"
    yield " ".join(command.help.split())
    if params:
        yield table(("Parameter", "Meaning", "Default"), map(parameter_row, params))
    for name, child in getattr(command, "commands", {}).items():
        if not child.hidden:
            yield from sections(child, f"{path} {name}")


def written(param: Any) -> str:
    if param.param_type_name == "option":
        return ", ".join([*param.opts, *param.secondary_opts]) + ("" if param.is_flag else " VALUE")
    name = (param.metavar or param.name.upper()) + "..." * (param.nargs < 0)
    return name if param.required else f"[{name}]"


def parameter_row(param: Any) -> tuple[str, str, str]:
    default = "required" if param.required else "" if param.default in (None, False, "") else f"`{param.default}`"
    return f"`{written(param)}`", f"{param.help}{choices(param.type_descriptor.annotation)}", default


def choices(annotation: Any) -> str:
    literals = [each for each in (annotation, *get_args(annotation)) if get_origin(each) is Literal]
    return "".join(f" One of {', '.join(f'`{value}`' for value in get_args(each))}." for each in literals)


def settings() -> str:
    from app.core.settings import Settings, variable_of

    rows = []
    for name, field in Settings.model_fields.items():
        default = "" if field.is_required() or field.default is None else f"`{field.default}`"
        rows.append((f"`{variable_of(name)}`", f"{field.description}{choices(field.annotation)}", default))
    return f"""# Settings

{NOTICE}
A variable wins over what was saved on the web chat's settings page, which is kept encrypted in the data folder.
That folder defaults to `%LOCALAPPDATA%\\prikazchik` on Windows, `~/Library/Application Support/prikazchik` on macOS
and `~/.local/share/prikazchik` on Linux.

{table(("Variable", "Meaning", "Default"), rows)}"""


def limits() -> str:
    from app.core import limits

    source = ast.parse(Path(limits.__file__).read_text(encoding="utf-8"))
    rows = [
        (f"`{name}`", amount(name, getattr(limits, name)), " ".join(ast.literal_eval(about.value).split()))
        for assignment, about in pairwise(source.body)
        if isinstance(assignment, ast.Assign) and (name := ast.unparse(assignment.targets[0]))
    ]
    return f"""# Limits

{NOTICE}
These are the product's own limits on size, nesting, rate and time, from `app/core/limits.py`. Each has a test.
A service's rate limits are in [reads.md](reads.md).

{table(("Name", "Value", "Applies to"), rows)}"""


def amount(name: str, value: float) -> str:
    if name.endswith("_BYTES") and value >= 10**6:
        return f"{value // 2**20:,} MiB" if value % 2**20 == 0 else f"{value / 10**6:,g} MB"
    return f"{value:,} {UNITS.get(name.rpartition('_')[2], '')}".strip()


if __name__ == "__main__":
    os.environ["PRIKAZCHIK_LANGUAGE"] = "en"
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent
    for page in (commands, settings, limits):
        (folder / f"{page.__name__}.md").write_text(f"{page()}\n", encoding="utf-8", newline="\n")
