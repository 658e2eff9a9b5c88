"""A run's parameters: what was given, else the shop's option, else the default, each in its declared type."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from pydantic import TypeAdapter

from app.catalog.spelling import shortened
from app.core import limits
from app.core.clock import today
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text
from app.recipes.form import Kind, Param, Recipe

_RELATIVE_DAY = re.compile(r"(today|monday|month|year)(?:([+-])(\d{1,4}))?")
_FRESH = Param(type="boolean", default=False)
"""Every recipe takes it: read everything again, whatever is cached."""
_LARGEST = 10**18
_EXPECTED: dict[Kind, Text] = {
    "text": Text("текст", "text"),
    "integer": Text("целое число", "a whole number"),
    "number": Text("число", "a number"),
    "date": Text("дата: 31.12.2026, 2026-12-31 или today-7", "a date: 2026-12-31 or today-7"),
    "boolean": Text("да или нет", "true or false"),
}


def settle_params(recipe: Recipe, given: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    params = recipe.params | {"fresh": recipe.params.get("fresh", _FRESH)}
    if unknown := sorted(given.keys() - params.keys()):
        names = ", ".join(params)
        raise InvalidInput(
            f"У рецепта {recipe.name} нет параметра {shortened(unknown[0])}. Есть: {names}.",
            f"The recipe {recipe.name} has no parameter {shortened(unknown[0])}. It takes: {names}.",
        )
    values = {}
    for name, param in params.items():
        tried = (given.get(name), options.get(param.option or ""), param.default)
        values[name] = typed(name, param, next((each for each in tried if each not in (None, "")), None))
        if param.required and values[name] in (None, []):
            title = param.title or _EXPECTED[param.type]
            raise InvalidInput(
                f"Рецепту {recipe.name} нужен параметр {name} ({title.ru}). Добавьте {name}=ЗНАЧЕНИЕ.",
                f"The recipe {recipe.name} needs the parameter {name} ({title.en}).",
            )
    return values


def typed(name: str, param: Param, value: Any) -> Any:
    if not param.is_list:
        return None if value is None else _one(name, param, value)
    if isinstance(value, str):
        apart = r"[,;\n]" if param.type == "text" else r"[,;\s]"
        parts = [each for each in re.split(apart, value.strip("[] ")) if each.strip()]
        # An empty list often means "all", which a slip of the hand must not ask for.
        if not parts and value.strip("[] "):
            raise _wrong(name, value, Text("список через запятую", "a list with commas"))
        value = parts
    items = value if isinstance(value, list) else [] if value is None else [value]
    if len(items) > limits.RECIPE_LIST_ITEMS:
        raise TooLarge(
            f"В параметре {name} больше {limits.RECIPE_LIST_ITEMS} значений.",
            f"The parameter {name} has more than {limits.RECIPE_LIST_ITEMS} values.",
        )
    return list(dict.fromkeys(_one(name, param, each) for each in items))


def _one(name: str, param: Param, given: Any) -> Any:
    try:
        value = _converted(param.type, given)
    except (ValueError, ArithmeticError):
        raise _wrong(name, given, _EXPECTED[param.type]) from None
    if param.choices and str(value) not in param.choices:
        listed = ", ".join(param.choices)
        raise _wrong(name, given, Text(f"одно из: {listed}", f"one of {listed}"))
    if isinstance(value, int | Decimal):
        if param.min is not None and value < Decimal(str(param.min)):
            raise _wrong(name, given, Text(f"число не меньше {param.min:g}", f"at least {param.min:g}"))
        if param.max is not None and value > Decimal(str(param.max)):
            raise _wrong(name, given, Text(f"число не больше {param.max:g}", f"at most {param.max:g}"))
    return value


def _converted(kind: Kind, given: Any) -> Any:
    if given is None or isinstance(given, list | dict):
        raise ValueError(given)
    written = str(given).strip()
    if kind == "text":
        return written
    if kind == "boolean":
        return TypeAdapter(bool).validate_python({"да": True, "нет": False}.get(written.lower(), written))
    if kind == "date":
        return given.date() if isinstance(given, datetime) else _day(written.lower().replace(" ", ""))
    value = Decimal(re.sub(r"[\s%₽]", "", written).replace(",", ".").replace("−", "-"))
    if not abs(value) < _LARGEST or (kind == "integer" and value % 1):
        raise ValueError(given)
    return int(value) if value % 1 == 0 else round(value, 9).normalize()


def _day(written: str) -> date:
    if not (relative := _RELATIVE_DAY.fullmatch(written)):
        dotted = re.fullmatch(r"(\d\d?)\.(\d\d?)\.(\d{4})", written)
        return date(*map(int, reversed(dotted.groups()))) if dotted else date.fromisoformat(written)
    day = today()
    starts = {
        "today": day,
        "monday": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
    }
    return starts[relative[1]] + timedelta(days=int(f"{relative[2]}{relative[3]}") if relative[2] else 0)


def _wrong(name: str, given: Any, expected: Text) -> InvalidInput:
    shown = shortened(str(given))
    return InvalidInput(
        f"Параметр {name}: «{shown}» не подходит, ожидается {expected.ru}.",
        f"The parameter {name} cannot be '{shown}': it must be {expected.en}.",
    )
