"""Write the generated pages of the reference: `uv run python docs/generate.py [FOLDER]`."""

import ast
import os
import sys
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

NOTICE = "Generated from the code by `uv run python docs/generate.py`."
COMMON_OPTIONS = ("--shop", "--chat", "--json")
UNITS = {"S": "s", "SECONDS": "s", "MIN": "min", "MINUTES": "min", "DAYS": "days", "CHARS": "characters"}


def table(head: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [head := list(head), ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(cell.replace('|', chr(92) + '|') for cell in line)} |" for line in lines)


def commands() -> str:
    from typer.main import get_command

    from app.channels.cli.main import app

    found = list(runnable(get_command(app), ""))
    options = [each for _, command in found for each in command.params]
    common = (next(option for option in options if name in option.opts) for name in COMMON_OPTIONS)
    return f"""# Commands

{NOTICE}
A command exits with 0 on success, 1 on a refusal or a failure, and 2 on a wrong command line.

An option is shown with its default, and many commands share these:
<br>{" <br>".join(map(explained, common))}

{table(("`prikazchik …`", "Does"), (command_row(path, command) for path, command in found))}"""


def runnable(group: Any, path: str) -> Iterator[tuple[str, Any]]:
    for name, command in group.commands.items():
        if command.hidden:
            continue
        if not hasattr(command, "commands") or command.invoke_without_command:
            yield f"{path}{name}", command
        if hasattr(command, "commands"):
            yield from runnable(command, f"{path}{name} ")


def command_row(path: str, command: Any) -> tuple[str, str]:
    usage, about = [path], command.help.split()
    for param in (each for each in command.params if not each.hidden):
        if param.param_type_name == "argument":
            name = (param.metavar or param.name.upper()).strip("[].") + "..." * (param.nargs < 0)
            usage.append(name if param.required else f"[{name}]")
            about += choices(param.type_descriptor.annotation).split()
        elif param.opts[0] in COMMON_OPTIONS:
            usage.append(f"[{param.opts[0]}]")
        else:
            about.append(f"<br>{explained(param)}")
    return f"`{' '.join(usage)}`", " ".join(about)


def explained(option: Any) -> str:
    value = "" if option.is_flag else f"={option.default or '…'}"
    names = "/".join([*option.opts, *option.secondary_opts])
    return f"`{names}{value}`: {option.help}{choices(option.type_descriptor.annotation)}"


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
        (amount(name, getattr(limits, name)), " ".join(ast.literal_eval(about.value).split()))
        for assignment, about in pairwise(source.body)
        if isinstance(assignment, ast.Assign) and (name := ast.unparse(assignment.targets[0]))
    ]
    return f"""# Limits

{NOTICE}
These are the product's own limits on size, nesting, rate and time, from `app/core/limits.py`. Each has a test.

{table(("Limit", "Applies to"), rows)}"""


def amount(name: str, value: float) -> str:
    if name.endswith("_BYTES") and value >= 10**6:
        return f"{value // 2**20:,} MiB" if value % 2**20 == 0 else f"{value / 10**6:,g} MB"
    return f"{value:,} {UNITS.get(name.rpartition('_')[2], '')}".strip()


def cookbook() -> str:
    from app.recipes.library import Heading, parse_recipe, shipped_sources

    entries = []
    for name, source in shipped_sources().items():
        if (recipe := parse_recipe(source)).listed:
            method = "".join(line[1:] for line in takewhile(lambda line: line.startswith("#"), source.splitlines()))
            entries.append(f"## {name}\n\n`{Heading.of(source).signature}`\n\n{recipe.about.en}{method}")
    lead = f"""# Ready recipes

{NOTICE}

```sh
prikazchik recipe run price_change percent=5 subject=кружки
prikazchik recipe show price_change   # its YAML
```

Recipes cover all of a shop's cabinets unless `connection` names one, and their changes wait in a [pack](packs.md). A
source that fails is named, and a missing [cost](costs.md) makes a figure unknown.
You can [write your own](recipes.md)."""
    return "\n\n".join([lead, *entries])


if __name__ == "__main__":
    os.environ["PRIKAZCHIK_LANGUAGE"] = "en"
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / "reference"
    for page in (commands, settings, limits, cookbook):
        (folder / f"{page.__name__}.md").write_text(f"{page()}\n", encoding="utf-8", newline="\n")
