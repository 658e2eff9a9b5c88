"""The one form of a recipe, shipped or saved. `docs/recipes.md` explains each field."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator

from app.core.language import Text
from app.core.limits import ROW_LABELS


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


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Param(Part):
    type: Kind = "text"
    title: Words | None = None
    default: Any = None
    is_list: bool = Field(False, alias="list")
    choices: list[str] = []
    min: float | None = None
    max: float | None = None
    option: str | None = None
    """The shop's option that is tried before the default."""

    @property
    def required(self) -> bool:
        return "default" not in self.model_fields_set


class Label(Part):
    """A column that a model fills from a row's text."""

    ask: str = Field("", max_length=2_000)
    choices: list[Annotated[str, Field(pattern=r"^[^|\n]{1,60}$")]] = Field([], max_length=100)


class Conditional(Part):
    when: str | None = None


class Request(Conditional):
    service: str = "wildberries"
    query: dict[str, Any] = {}
    body: Any = None
    for_each: str | None = None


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


class SqlStep(Part):
    sql: str
    table: Name
    notes: dict[str, str] = {}
    """What a column means, for the model."""
    merges: bool = False
    """Its sources are the parts of a whole, so their notes that each is only a part do not hold for it."""
    money: list[str] | None = None
    """Its columns that are the shop's money. Given this, it runs without the money right too, and they are null."""


class SentStep(Part):
    sent: str
    table: Name
    service: str = "wildberries"
    columns: dict[str, Kind] = Field(min_length=1)


class LetStep(Part):
    let: dict[Name, str] = Field(min_length=1)


class ReadRowsStep(Part):
    read_rows: str
    table: Name
    text: list[str] = []
    labels: dict[Name, Label] = Field(min_length=1, max_length=ROW_LABELS)
    optional: bool = False


class UseStep(Conditional):
    use: str
    given: dict[str, Any] = Field({}, alias="with")
    shown: bool = False
    optional: bool = False

    @model_validator(mode="after")
    def _tables_are_always_made(self) -> Self:
        if (self.when or self.optional) and not self.shown:
            raise ValueError("`when` and `optional` need `shown: true`: later steps rely on this recipe's tables")
        return self


class DiscardStep(Conditional):
    discard: list[Name] = Field(min_length=1)
    """The tables of earlier `call` steps that are not to be reused."""


class SayStep(Conditional):
    say: Words
    source: str | None = Field(None, alias="from")
    heading: Words | None = None
    empty: Words | None = None
    once: str | None = None


class RefuseStep(Conditional):
    refuse: Words
    source: str | None = Field(None, alias="from")


class Presented(Conditional):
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
    "sql",
    "sent",
    "let",
    "read_rows",
    "use",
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
    | Annotated[SqlStep, Tag("sql")]
    | Annotated[SentStep, Tag("sent")]
    | Annotated[LetStep, Tag("let")]
    | Annotated[ReadRowsStep, Tag("read_rows")]
    | Annotated[UseStep, Tag("use")]
    | Annotated[DiscardStep, Tag("discard")]
    | Annotated[SayStep, Tag("say")]
    | Annotated[RefuseStep, Tag("refuse")]
    | Annotated[ShowStep, Tag("show")]
    | Annotated[ChartStep, Tag("chart")]
    | Annotated[FileStep, Tag("file")],
    Discriminator(
        _step_word, custom_error_type="step", custom_error_message=f"a step needs one of {', '.join(_STEP_WORDS)}"
    ),
]


class Recipe(Part):
    name: Name
    title: Words
    about: Words = Text("", "")
    words: str = ""
    listed: bool = True
    """False for a part that only other recipes use."""
    params: dict[Name, Param] = {}
    labels: dict[str, Words] = {}
    steps: list[Step] = Field(min_length=1)
