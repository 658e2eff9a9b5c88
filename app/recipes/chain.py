"""A chat's last chain of calls and queries, as a recipe whose dates and ids are parameters."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from pydantic import TypeAdapter

from app.catalog.calls import match_call
from app.catalog.catalog import WILDBERRIES, load_catalog
from app.catalog.method import Json
from app.core.clock import today
from app.core.errors import InvalidInput, NotFound
from app.recipes.form import Step
from app.recipes.library import Library
from app.recipes.names import reads_and_makes
from app.recipes.remembered import DAY
from app.recipes.source import write_yaml
from app.store.models.recipes import ChainLink
from app.store.recipes import chain_of
from app.store.scope import Scope

_DAY_IN_SQL = re.compile(r"(?:\b(date|timestamp(?:tz)?)\s+)?'(\d{4}-\d\d-\d\d)([T ]\d[\d:.+Z-]*)?'", re.IGNORECASE)
_PART_OF_A_DATE = re.compile(r"'20\d\d-(?:0[1-9]|1[0-2])(?:-?%|-\d\d%)?'")
_ID_FIELD = re.compile(r"(id|ids|nmlist|nms)$", re.IGNORECASE)


def chain_source(scope: Scope, name: str, title: str | None = None) -> str:
    steps = _last_chain(chain_of(scope.chat.id), Library.of(scope.shop))
    if not steps:
        raise NotFound(
            "В этом чате ещё не было запросов, сохранять нечего. Задайте вопрос или укажите файл рецепта: --file.",
            "This chat has made no calls or queries yet, so there is nothing to save.",
        )
    found = _Parameters()
    # Calls go first, so that a date is named after a call's field and not after a query.
    steps = [found.in_request(step) if "call" in step or "write" in step else step for step in steps]
    steps = [
        step | {key: found.in_sql(step[key]) for key in ("sql", "rows", "read_rows") if key in step} for step in steps
    ]
    title = title or name.replace("_", " ")
    if "use" in steps[-1]:
        steps[-1] = steps[-1] | {"shown": True}
    elif not any("show" in step or "write" in step for step in steps):
        last = [step for step in steps if "sql" in step or "read_rows" in step][-1:] or steps
        steps += [{"show": step["table"], "title": title} for step in last if "table" in step]
    return write_yaml(
        {"name": name, "title": title} | ({"params": found.params} if found.params else {}) | {"steps": steps}
    )


def _last_chain(links: list[ChainLink], library: Library) -> list[Json]:
    """What the last turn showed, wrote or ended on, with every earlier step that those rest on."""
    last_turn = [link for link in links if link.turn_id == links[-1].turn_id]
    ends = [link for link in last_turn if "show" in link.step or "write" in link.step]
    queries = [link for link in last_turn if "sql" in link.step or "read_rows" in link.step]
    ends = ends or queries[-1:] or last_turn
    steps: list[Json] = []
    wanted: set[str] = set()
    for link in reversed(links):
        reads, makes = reads_and_makes(TypeAdapter(Step).validate_python(link.step), library)
        if link in ends or makes & wanted:
            steps.insert(0, link.step)
            wanted = wanted - makes | reads
    return steps


@dataclass
class _Parameters:
    params: dict[str, Json] = field(default_factory=dict)
    _names: dict[str, str] = field(default_factory=dict)

    def in_request(self, step: Json) -> Json:
        word = "call" if "call" in step else "write"
        verb, path = step[word].split(" ", 1)
        call = match_call(load_catalog(step["service"]), verb, path)
        names = {each: f"{{{self._value(each, value, is_id=True)}}}" for each, value in call.ids.items()}
        made = step | {word: f"{verb} {call.method.path.format_map(names)}"}
        made |= {part: self._within(step[part], part) for part in ("query", "body") if part in step}
        return {key: value for key, value in made.items() if (key, value) != ("service", WILDBERRIES)}

    def in_sql(self, query: str) -> str:
        def moving(found: re.Match[str]) -> str:
            kind, day, time = found[1], self._day("day", found[2]), found[3]
            if day and time:
                return f"({day} || '{time}')::{kind or 'TIMESTAMPTZ'}"
            return day or found[0]

        has_dates = any(param["type"] == "date" for param in self.params.values())
        if has_dates and (fixed := _PART_OF_A_DATE.search(query)):
            raise InvalidInput(
                f"В запросе стоит {fixed[0]}: даты рецепта будут сдвигаться, а это значение останется. "
                "Попросите задать период полными датами и сохраните снова.",
                f"The query has {fixed[0]}, which would stay fixed while the recipe's dates move. "
                "Run it with whole dates such as '2026-12-01', then save again.",
            )
        return _DAY_IN_SQL.sub(moving, query)

    def _within(self, value: Any, name: str) -> Any:
        if isinstance(value, dict):
            return {key: self._within(each, key) for key, each in value.items()}
        items = value if isinstance(value, list) else [value]
        if _ID_FIELD.search(name) and items and all(type(each) is int for each in items):
            return f"${self._value(name, value, is_id=True)}"
        if isinstance(value, list):
            return [self._within(each, name) for each in value]
        if isinstance(value, str) and (found := DAY.match(value)) and (day := self._day(name, found[0])):
            return day if value == found[0] else f"${{{day[1:]}}}{value[found.end() :]}"
        return value

    def _day(self, name: str, written: str) -> str | None:
        try:
            days = (date.fromisoformat(written) - today()).days
        except ValueError:
            return None
        default = written if abs(days) > 3 * 365 else f"today{days:+}" if days else "today"
        return f"${self._value(name, default, is_id=False)}"

    def _value(self, name: str, default: Any, *, is_id: bool) -> str:
        """Equal values share a parameter, so that changing one moves every step."""
        if (key := repr(default)) not in self._names:
            stem = re.sub(r"\W", "_", name)
            free = next(
                each
                for each in (stem, *(f"{stem}_{n}" for n in range(2, len(self.params) + 3)))
                if each not in self.params
            )
            kind = "date" if not is_id else "text" if isinstance(default, str) else "integer"
            self.params[free] = {"type": kind, "default": default} | (
                {"list": True} if isinstance(default, list) else {}
            )
            self._names[key] = free
        return self._names[key]
