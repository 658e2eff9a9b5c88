"""Whether a recipe can run, against today's method index and for this person, and what each step reads and makes."""

import re
from collections.abc import Iterator
from typing import Any

from app.books.query import tables_in
from app.books.sql import book_tables, no_such_book
from app.catalog.calls import find_method
from app.catalog.catalog import Method, load_catalog, services, switched_off
from app.catalog.fields import closed_names, request_schema, walk
from app.core.errors import InvalidInput
from app.core.language import Text
from app.gateway.connections import shows_money
from app.gateway.read_plan import row_source
from app.recipes.form import (
    REPORT_TABLES,
    BooksStep,
    CallStep,
    ChangeStep,
    ChartStep,
    DiscardStep,
    FileStep,
    LetStep,
    PartStep,
    Presented,
    ReadRowsStep,
    Recipe,
    ReportStep,
    Request,
    SayStep,
    SentStep,
    SqlStep,
    Step,
    UseStep,
    WriteStep,
    typed,
)
from app.recipes.library import Library
from app.tables.files.export import find_maker
from app.tables.sql.query import named_in
from app.tables.storage.registry import COSTS

GIVEN_VALUES = ("today", "now", "lang", "token_expires", "pack_open", "sees_money")
"""What every recipe has without declaring it."""
VALUE = re.compile(r"\$([^\W\d]\w*)")
EMBEDDED = re.compile(r"\$\{(\w+)\}")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_QUOTED = re.compile(r"""'[^']*'|--[^\n]*""")
_SQL_FIELDS = ("when", "for_each", "only", "rows", "sql", "read_rows", "show", "source")


def why_retired(recipe: Recipe, library: Library) -> Text | None:
    """Why the recipe is retired, or None if it is not."""
    try:
        check_recipe(recipe, library)
    except InvalidInput as error:
        return Text.of(error)
    return None


def check_recipe(recipe: Recipe, library: Library) -> None:
    for name, param in recipe.params.items():
        typed(name, param, param.default)
    # Listing the steps refuses a recipe that uses itself, so it comes first.
    steps = list(library.steps_within(recipe.steps))
    _check_values(recipe.steps, {*GIVEN_VALUES, *recipe.params}, library)
    for step in steps:
        if isinstance(step, Request):
            method = method_of(step)
            check_fields(method, step.query, step.body)
            if (method.effect == "read") != isinstance(step, CallStep):
                word = "call" if method.effect == "read" else "write"
                raise InvalidInput(
                    f"{method.key} — {'чтение' if word == 'call' else 'изменение'}: такой шаг пишется как «{word}».",
                    f"{method.key} is a {method.effect}, so its step must be `{word}`.",
                )
        elif isinstance(step, UseStep) and (extra := step.given.keys() - library.recipe(step.use).params.keys()):
            raise InvalidInput(
                f"У рецепта {step.use} нет параметра {min(extra)}.", f"{step.use} has no parameter {min(extra)}."
            )
        elif isinstance(step, BooksStep) and (unknown := {*step.books, *step.optional} - book_tables().keys()):
            raise no_such_book(min(unknown))
        elif isinstance(step, PartStep) and not library.parts(step.part):
            raise InvalidInput(
                f"Части {step.part} нет ни у одного маркетплейса.", f"No marketplace has the part {step.part}."
            )
        elif isinstance(step, DiscardStep):
            if unread := set(step.discard) - {each.table for each in steps if isinstance(each, CallStep)}:
                raise InvalidInput(
                    f"Таблицу {min(unread)} не читает ни один шаг call.", f"No `call` step reads {min(unread)}."
                )
        elif isinstance(step, SentStep):
            method_sent(step)
        elif isinstance(step, FileStep):
            find_maker(step.file)


def method_of(step: Request) -> Method:
    return method_at(step.service, *request_line(step))


def method_sent(step: SentStep) -> Method:
    verb, _, path = step.sent.partition(" ")
    return method_at(step.service, verb, path)


def method_at(service: str, verb: str, path: str) -> Method:
    if service not in services():
        known = ", ".join(services())
        raise InvalidInput(f"Сервиса {service} нет. Есть: {known}.", f"There is no service {service}. Known: {known}.")
    method = find_method(load_catalog(service), verb, path)
    if reason := switched_off(method):
        raise InvalidInput(reason.ru, reason.en)
    return method


def check_fields(method: Method, query: Any, body: Any) -> None:
    """Names and listed values only. Types are checked when the call is made, once its values are known."""
    nodes: dict[str, list[dict[str, Any]]] = {}
    for place, node in walk(request_schema(method)):
        nodes.setdefault(place, []).append(node)
    holders = {"query", *(place.rpartition(".")[0] for place in nodes)}
    holders -= {place for place, found in nodes.items() if any("additionalProperties" in node for node in found)}
    for place, value in places({"query": query, "body": body}):
        if "." in place and place not in nodes and place.rpartition(".")[0] in holders:
            raise InvalidInput(f"У метода {method.key} нет поля {place}.", f"{method.key} has no field {place}.")
        is_fixed = isinstance(value, str) and not value.startswith("<") and not any(values_in(value))
        allowed = [node.get("enum") for node in nodes.get(place, [])]
        if is_fixed and allowed and all(each and value not in map(str, each) for each in allowed):
            raise InvalidInput(
                f"Поле {place} метода {method.key} не принимает значение «{value}».",
                f"The field {place} of {method.key} does not take '{value}'.",
            )


def places(value: Any, place: str = "") -> Iterator[tuple[str, Any]]:
    """Every field of a request with its dotted place, in which lists take no step."""
    if isinstance(value, list):
        for each in value:
            yield from places(each, place)
    elif isinstance(value, dict):
        for name, each in value.items():
            below = f"{place}.{name}" if place else str(name)
            yield below, each
            yield from places(each, below)


def cabinet_named(step: Step) -> str | None:
    if isinstance(step, UseStep):
        return step.given.get("connection")
    return step.connection if isinstance(step, Request) else None


def services_used(steps: list[Step], library: Library) -> set[str]:
    """Those that the steps call without naming a cabinet, in the recipes that they use as well."""
    used = {step.service for step in steps if isinstance(step, Request | SentStep) and not cabinet_named(step)}
    parts = (library.recipe(step.use) for step in steps if isinstance(step, UseStep) and not cabinet_named(step))
    return used.union(*(services_used(part.steps, library) for part in parts))


def needs_money(recipe: Recipe, library: Library) -> bool:
    """Whether it cannot run without finance reports, cost prices or the closed amounts of other reads."""
    return _needs_money(recipe.steps, library, {}, shown=True)


def _needs_money(steps: list[Step], library: Library, closed: dict[str, set[str]], *, shown: bool) -> bool:
    """`closed` gathers the names of the closed columns of each table made so far."""
    for step in steps:
        is_unshown = not shown and isinstance(step, SayStep | Presented | WriteStep | ChangeStep)
        if is_unshown or "sees_money" in values_read(step):
            continue
        at_hand = {name for table in tables_read(step) for name in closed.get(table, ())}
        books = [table for name in tables_in(" ".join(queries_of(step))) if (table := book_tables().get(name))]
        at_hand |= {column.name for table in books for column in table.columns if column.money}
        text = " ".join([*queries_of(step), *(step.columns if isinstance(step, ChartStep | FileStep) else ())])
        needs = bool(named_in(text, at_hand))
        if isinstance(step, CallStep):
            closed[step.table.lower()] = set(closed_names(row_source(method_of(step))))
            needs |= shows_money(method_of(step))
        elif isinstance(step, SqlStep):
            closed[step.table.lower()] = set(step.money or ())
            needs &= step.money is None
        elif isinstance(step, UseStep):
            needs |= _needs_money(library.recipe(step.use).steps, library, closed, shown=shown and step.shown)
        needs |= isinstance(step, ReportStep) and step.tells_money
        needs |= COSTS in tables_read(step) or any(table.money for table in books)
        if needs and getattr(step, "optional", False) is not True:
            return True
    return False


def _check_values(steps: list[Step], known: set[str], library: Library) -> None:
    for step in steps:
        # The columns of a `for_each` become values too, and they are known only when it runs.
        if not (isinstance(step, Request) and step.for_each):
            from_rows = PLACEHOLDER.findall(step.write) if isinstance(step, WriteStep) and step.rows else []
            bound = method_of(step).bound_ids if isinstance(step, Request) else []
            if missing := values_read(step) - known - {*from_rows, *bound}:
                raise InvalidInput(
                    f"Значение ${min(missing)} не объявлено ни в params, ни в более раннем let.",
                    f"${min(missing)} is neither in `params` nor in an earlier `let`.",
                )
            if isinstance(step, WriteStep):
                _check_values(list(step.then), known | {"line"}, library)
        known = known | values_made(step, library)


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
    if isinstance(step, BooksStep):
        names |= set(values_in([step.since, step.until]))
    if isinstance(step, ReadRowsStep):
        names |= set(values_in([label.ask for label in step.labels.values()]))
    return names | set(values_in(step.given)) if isinstance(step, UseStep | ReportStep) else names


def values_made(step: Step, library: Library) -> set[str]:
    if isinstance(step, UseStep) and not step.shown:
        inner = (name for each in library.recipe(step.use).steps for name in values_made(each, library))
        return {name for name in inner if name.endswith(("_ok", "_whole", "_current"))}
    if isinstance(step, CallStep | ReadRowsStep):
        return {f"{step.table}_ok"}
    if isinstance(step, BooksStep):
        return {f"{table}_{what}" for table in step.books for what in ("ok", "whole", "current")}
    return set(step.let) if isinstance(step, LetStep) else set()


def table_made(step: Step) -> str | None:
    if isinstance(step, PartStep):
        return step.table and step.table.lower()
    return step.table.lower() if isinstance(step, CallStep | SqlStep | SentStep | ReadRowsStep) else None


def reads_and_makes(step: Step, library: Library) -> tuple[set[str], set[str]]:
    within = list(library.steps_within([step]))
    reads = {word for each in within for word in tables_read(each)} | {f"${name}" for name in values_read(step)}
    makes = {name for each in within if (name := table_made(each))} | {
        f"${name}" for name in values_made(step, library)
    }
    makes |= {name for each in within if isinstance(each, ReportStep) for name in REPORT_TABLES[each.report]}
    return reads, makes | {"books" for each in within if isinstance(each, BooksStep | ReportStep)}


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
