"""Which tables and `$values` a step reads and which it makes. Steps that share none run side by side."""

import re
from collections.abc import Iterator
from typing import Any

from app.recipes.form import CallStep, LetStep, ReadRowsStep, Request, SentStep, SqlStep, Step, UseStep
from app.recipes.library import Library

VALUE = re.compile(r"\$([^\W\d]\w*)")
EMBEDDED = re.compile(r"\$\{(\w+)\}")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_QUOTED = re.compile(r"""'[^']*'|--[^\n]*""")
_SQL_FIELDS = ("when", "for_each", "rows", "sql", "read_rows", "show", "source")


def request_line(step: Request) -> tuple[str, str]:
    """The verb and the path."""
    verb, _, path = (step.call if isinstance(step, CallStep) else getattr(step, "write", "")).strip().partition(" ")
    return verb.upper(), path.strip()


def tables_read(step: Step) -> set[str]:
    """Every word of the step's SQL: a few too many only costs some waiting."""
    return {word for query in queries_of(step) for word in re.findall(r"(?<![$\w])\w+", query.lower())}


def values_read(step: Step) -> set[str]:
    names = {name for query in queries_of(step) for name in VALUE.findall(query)}
    if isinstance(step, Request):
        names |= {*PLACEHOLDER.findall(request_line(step)[1]), *values_in([step.query, step.body])}
    if isinstance(step, ReadRowsStep):
        names |= set(values_in([label.ask for label in step.labels.values()]))
    return names | set(values_in(step.given)) if isinstance(step, UseStep) else names


def values_made(step: Step, library: Library) -> set[str]:
    if isinstance(step, UseStep) and not step.shown:
        inner = (name for each in library.recipe(step.use).steps for name in values_made(each, library))
        return {name for name in inner if name.endswith("_ok")}
    if isinstance(step, CallStep | ReadRowsStep):
        return {f"{step.table}_ok"}
    return set(step.let) if isinstance(step, LetStep) else set()


def table_made(step: Step) -> str | None:
    return step.table.lower() if isinstance(step, CallStep | SqlStep | SentStep | ReadRowsStep) else None


def reads_and_makes(step: Step, library: Library) -> tuple[set[str], set[str]]:
    within = list(library.steps_within([step]))
    reads = {word for each in within for word in tables_read(each)} | {f"${name}" for name in values_read(step)}
    makes = {name for each in within if (name := table_made(each))} | {
        f"${name}" for name in values_made(step, library)
    }
    return reads, makes


def values_in(template: Any) -> Iterator[str]:
    if isinstance(template, str):
        whole = VALUE.fullmatch(template)
        yield from [whole[1]] if whole else EMBEDDED.findall(template)
    elif isinstance(template, list | dict):
        for each in template.values() if isinstance(template, dict) else template:
            yield from values_in(each)


def queries_of(step: Step) -> list[str]:
    queries = (
        list(step.let.values()) if isinstance(step, LetStep) else [getattr(step, name, "") for name in _SQL_FIELDS]
    )
    return [_QUOTED.sub(" ", query) for query in queries if query]
