"""What a tool is: its arguments as a model, its docstring as the description, and a handler."""

from collections.abc import Awaitable, Callable, Sequence
from functools import cache
from pkgutil import resolve_name
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from app.core.errors import InvalidInput
from app.core.events import Source
from app.core.settings import describe_problem
from app.store.scope import Scope

Mark = Literal["partial", "outdated", "gap"]


class Tool(BaseModel):
    """The agent, `prikazchik tool` and the MCP server all run these. Keep fields flat: some clients drop `$defs`."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    name: ClassVar[str]
    handler: ClassVar[str]
    """The coroutine that does the work, as `module:name`. It takes the scope and the call."""
    words: ClassVar[str] = ""
    """What tool search should find it by, in Russian and English, beyond its description."""
    cue: ClassVar[str] = ""
    """A pattern for the start of words that load it unsearched. A false match costs tokens and the provider's cache."""

    async def run(self, scope: Scope) -> str:
        """Do the work and return what the model is told. Refusals are `PrikazchikError`s."""
        handler: Callable[[Scope, Tool], Awaitable[str]] = resolve_name(self.handler)
        return await handler(scope, self)

    def runs_alone(self) -> bool:
        """Whether the call waits for the step's earlier calls and holds up its later ones. Reads do not."""
        return True

    @classmethod
    def description(cls) -> str:
        return " ".join((cls.__doc__ or "").split())

    @classmethod
    def parameters(cls) -> dict[str, Any]:
        """The JSON Schema of the arguments, without the titles and null branches that only cost tokens."""
        schema = _json_schema(cls)
        properties = {name: _lean(field) for name, field in schema["properties"].items()}
        return {"type": "object", "properties": properties, "required": list(schema.get("required", []))}

    @classmethod
    def parse(cls, arguments: dict[str, Any]) -> "Tool":
        try:
            return cls.model_validate(arguments)
        except ValidationError as error:
            problems = [(".".join(map(str, each["loc"])), each) for each in error.errors()[:5]]
            ru = "; ".join(f"{place} — {describe_problem(problem)[0]}" for place, problem in problems)
            en = "; ".join(f"{place}: {problem['msg']}" for place, problem in problems)
            takes = ", ".join(cls.model_fields)
            raise InvalidInput(
                f"Неверные аргументы {cls.name}: {ru}. Допустимы: {takes}.",
                f"Wrong arguments for {cls.name}: {en}. It takes: {takes}.",
            ) from None


class FoldNote(BaseModel):
    """What is kept of a result when the history is folded."""

    summary: str = ""
    """By default, the result's first line."""
    marks: list[Mark] = []


class ToolText(str):
    """A tool's result together with what code needs to know of it, so that nothing is read back from the words."""

    note: FoldNote
    findings: Sequence[str]
    """What is the same whenever the call is made again to no purpose: the rows, but not their table's name or age."""

    def __new__(
        cls, text: str, *, findings: Sequence[str] = (), summary: str = "", marks: Sequence[Mark] = ()
    ) -> "ToolText":
        made = super().__new__(cls, text)
        made.note, made.findings = FoldNote(summary=summary, marks=list(marks)), findings
        return made


def marks_of(sources: Sequence[Source]) -> list[Mark]:
    found: dict[Mark, bool] = {
        "partial": any(not source.complete for source in sources),
        "outdated": any(source.outdated for source in sources),
    }
    return [mark for mark, applies in found.items() if applies]


@cache
def _json_schema(tool: type[BaseModel]) -> dict[str, Any]:
    return tool.model_json_schema()


def _lean(field: dict[str, Any]) -> dict[str, Any]:
    lean = {key: value for key, value in field.items() if key not in ("title", "anyOf") and value is not None}
    if lean.get("default") is False:
        del lean["default"]
    branches = [branch for branch in field.get("anyOf", []) if branch != {"type": "null"}]
    return lean | (branches[0] if len(branches) == 1 else {"anyOf": branches} if branches else {})
