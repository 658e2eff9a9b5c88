"""A finished turn as the model saw it and as the owner saw it."""

from itertools import islice

from pydantic_ai.messages import ModelMessage, RetryPromptPart, TextPart, ToolCallPart, ToolReturnPart, UserPromptPart

from app.core.events import Event, TableEvent
from app.evals.results import Line
from app.store.models.people import Person
from app.tables.cells import cell
from app.tables.registry import get_table
from app.tables.rows import iter_rows

_ROWS_SHOWN = 500


def lines_of(messages: list[ModelMessage]) -> list[Line]:
    lines = []
    for part in (part for message in messages for part in message.parts):
        match part:
            case UserPromptPart():
                lines.append(Line(who="owner", text=str(part.content)))
            case TextPart() if part.content.strip():
                lines.append(Line(who="model", text=part.content))
            case ToolCallPart():
                lines.append(Line(who="call", text=f"{part.tool_name} {part.args_as_json_str()}"))
            case ToolReturnPart():
                lines.append(Line(who="result", text=part.model_response_str()))
            case RetryPromptPart():
                lines.append(Line(who="result", text=part.model_response()))
    return lines


def tables_shown(person: Person, events: list[Event]) -> str:
    lines = []
    for event in events:
        if isinstance(event, TableEvent) and event.featured:
            rows = islice(iter_rows(get_table(person, event.id)), _ROWS_SHOWN)
            lines += [event.title, " | ".join(event.columns), *(" | ".join(map(cell, row.values())) for row in rows)]
    return "\n".join(lines)
