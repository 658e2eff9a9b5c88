"""The schema of a recipe, shipped or saved, and of its parameters. `docs/reference/recipes.md` explains each field."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, TypeAdapter, model_validator
from pydantic_core import PydanticCustomError

from app.books.schema import Action
from app.catalog.words import quotable
from app.core import limits
from app.core.clock import today
from app.core.errors import InvalidInput, TooLarge
from app.core.language import Text, parse_number
from app.core.limits import ROW_LABELS
from app.marketplaces import DEFAULT_SERVICE


def _both_languages(written: Any) -> Any:
    match written:
        case str():
            return {"ru": written, "en": written}
        case [ru, en]:
            return {"ru": ru, "en": en}
    return written


Words = Annotated[Text, BeforeValidator(_both_languages)]
"""Written as `[по-русски, in English]`, as `{ru: , en: }`, or as one text for both."""
Name = Annotated[str, Field(pattern=r"^[^\W\d]\w{0,49}$")]
Kind = Literal["text", "integer", "number", "date", "boolean"]


class RecipeModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Param(RecipeModel):
    type: Kind = "text"
    title: Words | None = None
    default: Any = None
    is_list: bool = Field(False, alias="list")
    choices: list[str] = []
    labels: dict[str, Words] = {}
    """What a form calls each choice."""
    offers: Literal["marketplaces"] | None = None
    """A form lists the shop's own."""
    min: float | None = None
    max: float | None = None
    option: str | None = None
    """The shop's option that is tried before the default."""

    @property
    def required(self) -> bool:
        return "default" not in self.model_fields_set

    def label(self, choice: str) -> Text:
        return self.labels.get(choice, Text(choice, choice))


class LabelColumn(RecipeModel):
    """A column that a model fills from a row's text."""

    ask: str = Field("", max_length=2_000)
    choices: list[Annotated[str, Field(pattern=r"^[^|\n]{1,60}$")]] = Field([], max_length=100)


class ConditionalStep(RecipeModel):
    when: str | None = None


class Request(ConditionalStep):
    service: str = DEFAULT_SERVICE
    query: dict[str, Any] = {}
    body: Any = None
    for_each: str | None = None
    connection: str | None = None
    """The label of the cabinet for this step, whichever the recipe runs on, or `$COLUMN` of `for_each`."""

    @property
    def connection_column(self) -> str | None:
        return self.connection[1:] if self.for_each and self.connection and self.connection[0] == "$" else None


class CallStep(Request):
    call: str
    table: Name
    max_rows: int | None = Field(None, gt=0)
    fresh: bool = False
    optional: bool = False
    columns: dict[str, Kind] = {}
    """The columns of an empty result, for a method whose documents give none."""
    give_files: bool = True
    """False keeps what the call downloads from the owner, for a later `file` step to use."""


class WriteStep(Request):
    write: str
    rows: str | None = None
    empty: Words | None = None
    then: list["WriteStep"] = []
    """Writes that follow each of this step's, with `$line` standing for what it creates."""


class ChangeStep(ConditionalStep):
    change: Action
    rows: str
    """With `connection` and the action's columns."""
    empty: Words | None = None


class SqlStep(RecipeModel):
    sql: str
    table: Name
    notes: dict[str, str] = {}
    """What a column means, for the model."""
    merges: bool = False
    """Its sources are the parts of a whole, so their notes that each is only a part do not hold for it."""
    money: list[str] | None = None
    """Its columns that are the shop's money. Given this, it runs without the money right too, and they are null."""


class SentStep(RecipeModel):
    sent: str
    table: Name
    service: str = DEFAULT_SERVICE
    columns: dict[str, Kind] = Field(min_length=1)


class LetStep(RecipeModel):
    let: dict[Name, str] = Field(min_length=1)


class ReadRowsStep(RecipeModel):
    read_rows: str
    table: Name
    text: list[str] = []
    labels: dict[Name, LabelColumn] = Field(min_length=1, max_length=ROW_LABELS)
    optional: bool = False


class UseStep(ConditionalStep):
    use: str
    given: dict[str, Any] = Field({}, alias="with")
    shown: bool = False
    optional: bool = False

    @model_validator(mode="after")
    def _tables_are_always_made(self) -> Self:
        if (self.when or self.optional) and not self.shown:
            words = {
                "ru": "для when и optional нужно shown: true, ведь на таблицы этого рецепта опираются следующие шаги",
                "en": "`when` and `optional` need `shown: true`: later steps rely on this recipe's tables",
            }
            raise PydanticCustomError("hidden_use", "{en}", words)
        return self


class PartStep(ConditionalStep):
    part: Name
    """Each marketplace has its own recipe for it, `recipes/SERVICE/PART.yaml`."""
    only: str | None = None
    """A query whose one column is `marketplace` or `connection`. Without it, every marketplace of the shop."""
    table: Name | None = None
    """For the rows that the parts give. A step with none is there to speak and to write."""
    columns: list[Name] = []
    """Those that the table has even where no part gives them."""


class BooksStep(ConditionalStep):
    books: list[Name] = Field(min_length=1)
    """The tables of the books that later steps query."""
    since: str | None = None
    until: str | None = None
    max_age_minutes: int | None = Field(None, ge=0)
    """For days that can still change, in place of each source's own."""
    required: bool = False
    """The run ends with the reason if the tables that it names cannot be had whole and that new."""
    optional: list[Name] = []
    """The synced tables whose gaps are told, but do not stop a change."""


REPORT_TABLES = {
    "profit": ("profit_total", "profit_rows", "profit_items", "profit_reports"),
    "pnl": ("pnl_total", "pnl_rows"),
    "profit_change": ("profit_causes", "profit_changes"),
    "cash": ("cash_flows", "cash_owed"),
    "tax_limits": (),
    "factory_order": ("factory_order", "factory_held"),
    "plan": (),
    "ad_verdicts": ("ad_verdicts",),
    "missing_words": ("missing_words",),
    "card_additions": ("card_additions",),
}


class ReportStep(ConditionalStep):
    report: Literal[
        "profit",
        "pnl",
        "profit_change",
        "cash",
        "tax_limits",
        "factory_order",
        "plan",
        "ad_verdicts",
        "missing_words",
        "card_additions",
    ]
    given: dict[str, Any] = Field({}, alias="with")

    @property
    def tells_money(self) -> bool:
        return self.report not in ("missing_words", "card_additions")


class DiscardStep(ConditionalStep):
    discard: list[Name] = Field(min_length=1)
    """The tables of earlier `call` steps that are not to be reused."""


class SayStep(ConditionalStep):
    say: Words
    source: str | None = Field(None, alias="from")
    heading: Words | None = None
    empty: Words | None = None
    once: str | None = None


class RefuseStep(ConditionalStep):
    refuse: Words
    source: str | None = Field(None, alias="from")


class Presented(ConditionalStep):
    title: Words
    columns: dict[str, Words] = {}
    coded: list[str] = []
    """Columns whose values are keys of the recipe's `labels`."""
    empty: Words | None = None


class ShowStep(Presented):
    show: str


class ChartStep(Presented):
    chart: Literal["line", "bar"]
    source: str = Field(alias="from")
    series: str | None = None


class FileStep(Presented):
    file: str
    source: str = Field(alias="from")


_STEP_WORDS = (
    "call",
    "write",
    "change",
    "sql",
    "sent",
    "let",
    "read_rows",
    "use",
    "part",
    "books",
    "report",
    "discard",
    "say",
    "refuse",
    "show",
    "chart",
    "file",
)


def _step_word(step: Any) -> str | None:
    fields = step if isinstance(step, dict) else getattr(step, "__dict__", {})
    return next((word for word in _STEP_WORDS if word in fields), None)


Step = Annotated[
    Annotated[CallStep, Tag("call")]
    | Annotated[WriteStep, Tag("write")]
    | Annotated[ChangeStep, Tag("change")]
    | Annotated[SqlStep, Tag("sql")]
    | Annotated[SentStep, Tag("sent")]
    | Annotated[LetStep, Tag("let")]
    | Annotated[ReadRowsStep, Tag("read_rows")]
    | Annotated[UseStep, Tag("use")]
    | Annotated[PartStep, Tag("part")]
    | Annotated[BooksStep, Tag("books")]
    | Annotated[ReportStep, Tag("report")]
    | Annotated[DiscardStep, Tag("discard")]
    | Annotated[SayStep, Tag("say")]
    | Annotated[RefuseStep, Tag("refuse")]
    | Annotated[ShowStep, Tag("show")]
    | Annotated[ChartStep, Tag("chart")]
    | Annotated[FileStep, Tag("file")],
    Discriminator(
        _step_word,
        custom_error_type="step",
        custom_error_message="{en}",
        custom_error_context={
            "ru": f"в шаге нужно одно из полей {', '.join(_STEP_WORDS)}",
            "en": f"a step needs one of {', '.join(_STEP_WORDS)}",
        },
    ),
]


class Recipe(RecipeModel):
    name: Name
    title: Words
    about: Words = Text("", "")
    words: str = ""
    listed: bool = True
    """False for a part that only other recipes use."""
    params: dict[Name, Param] = {}
    labels: dict[str, Words] = {}
    steps: list[Step] = Field(min_length=1)


_RELATIVE_DAY = re.compile(r"(today|monday|month|year)(?:([+-])(\d{1,4}))?")
_FRESH = Param(type="boolean", default=False)
"""Every recipe takes it: read everything again, whatever is cached."""
_LARGEST = 10**18
_EXPECTED: dict[Kind, Text] = {
    "text": Text("текст", "text"),
    "integer": Text("целое число", "a whole number"),
    "number": Text("число", "a number"),
    "date": Text("дата, например 31.12.2026", "a date: 2026-12-31 or today-7"),
    "boolean": Text("да или нет", "true or false"),
}


def resolve_params(recipe: Recipe, given: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """What was given, else the shop's option, else the default, each in its declared type."""
    params = recipe.params | {"fresh": recipe.params.get("fresh", _FRESH)}
    if "connection" not in params:
        # Every recipe takes it too, and the engine has chosen the cabinet by it.
        given = {name: value for name, value in given.items() if name != "connection"}
    if unknown := sorted(given.keys() - params.keys()):
        names = ", ".join(params)
        raise InvalidInput(
            f"У рецепта {recipe.name} нет параметра {quotable(unknown[0])}. Есть: {names}.",
            f"The recipe {recipe.name} has no parameter {quotable(unknown[0])}. It takes: {names}.",
        )
    values = {}
    for name, param in params.items():
        tried = (given.get(name), options.get(param.option or ""), param.default)
        values[name] = typed(name, param, next((each for each in tried if each not in (None, "")), None))
        if param.required and values[name] in (None, []):
            field = _field(name, param)
            error = InvalidInput(f"Не заполнено поле {field.ru}.", f"The field {field.en} is not filled in.")
            raise error.with_code("parameter", _as_argument(name, param))
    return values


def typed(name: str, param: Param, value: Any) -> Any:
    if not param.is_list:
        return None if value is None else _one(name, param, value)
    if isinstance(value, str):
        apart = r"[,;\n]" if param.type == "text" else r"[,;\s]"
        parts = [each for each in re.split(apart, value.strip("[] ")) if each.strip()]
        # An empty list often means "all", which a slip of the hand must not ask for.
        if not parts and value.strip("[] "):
            raise _wrong(name, param, value, Text("список через запятую", "a list with commas"))
        value = parts
    items = value if isinstance(value, list) else [] if value is None else [value]
    if len(items) > limits.RECIPE_LIST_ITEMS:
        field, most = _field(name, param), limits.RECIPE_LIST_ITEMS
        error = TooLarge(f"В поле {field.ru} больше {most} значений.", f"The field {field.en} has over {most} values.")
        raise error.with_code("parameter", _as_argument(name, param))
    return list(dict.fromkeys(_one(name, param, each) for each in items))


def _one(name: str, param: Param, given: Any) -> Any:
    try:
        value = _converted(param.type, given)
    except (ValueError, ArithmeticError):
        raise _wrong(name, param, given, _EXPECTED[param.type]) from None
    if param.choices and str(value) not in param.choices:
        named = {str(param.label(choice)).casefold(): choice for choice in param.choices}
        if (choice := named.get(str(value).casefold())) is None:
            labels = list(map(param.label, param.choices))
            ru, en = ", ".join(f"«{each.ru}»" for each in labels), ", ".join(f"'{each.en}'" for each in labels)
            raise _wrong(name, param, given, Text(f"одно из: {ru}", f"one of {en}"))
        value = _converted(param.type, choice)
    if isinstance(value, int | Decimal):
        if param.min is not None and value < Decimal(str(param.min)):
            raise _wrong(name, param, given, Text(f"число не меньше {param.min:g}", f"at least {param.min:g}"))
        if param.max is not None and value > Decimal(str(param.max)):
            raise _wrong(name, param, given, Text(f"число не больше {param.max:g}", f"at most {param.max:g}"))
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
    value = parse_number(written.replace("%", "").replace("₽", ""))
    if value is None or not abs(value) < _LARGEST or (kind == "integer" and value % 1):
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


def _wrong(name: str, param: Param, given: Any, expected: Text) -> InvalidInput:
    shown, field = quotable(str(given)), _field(name, param)
    error = InvalidInput(
        f"{field.ru}: «{shown}» не подходит, ожидается {expected.ru}.",
        f"The field {field.en} cannot be '{shown}': it must be {expected.en}.",
    )
    return error.with_code("parameter", _as_argument(name, param)) if param.title else error


def _field(name: str, param: Param) -> Text:
    """What follows a semicolon in a title is a hint."""
    if param.title is None:
        return Text(name, name)
    return Text(f"«{param.title.ru.partition(';')[0]}»", f"'{param.title.en.partition(';')[0]}'")


def _as_argument(name: str, param: Param) -> str:
    return f"{name}={'|'.join(param.choices) or '…'}"
