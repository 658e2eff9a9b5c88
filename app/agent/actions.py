"""What a turn can be asked to do in place of words: a button press, a command, a recipe."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter


class Approve(BaseModel):
    kind: Literal["approve"] = "approve"
    hash: str
    """The offer that the person saw."""
    drop: list[int] = []
    """Lines to untick first. If the rest then comes out differently, it is shown and not sent."""
    interactive: bool = False
    """Set by the terminal when a person, not a pipe, is at it."""


class Reject(BaseModel):
    kind: Literal["reject"] = "reject"
    hash: str | None = None


class DropLines(BaseModel):
    kind: Literal["drop_lines"] = "drop_lines"
    hash: str | None = None
    lines: list[int]


class KeepLines(BaseModel):
    """Tick dropped lines back."""

    kind: Literal["keep_lines"] = "keep_lines"
    hash: str | None = None
    lines: list[int]


class ShowPack(BaseModel):
    """Ask about the pack alone: an answer came for an offer that this person has not seen here."""

    kind: Literal["show_pack"] = "show_pack"
    unclear: bool = False
    """They have seen it, but may have been answering something else."""


class Undo(BaseModel):
    kind: Literal["undo"] = "undo"
    pack_id: str | None = None


class OfferRest(BaseModel):
    kind: Literal["offer_rest"] = "offer_rest"


class OfferCosts(BaseModel):
    """Make a pack of the costs in an attached file, by default the latest."""

    kind: Literal["offer_costs"] = "offer_costs"
    file: str | None = None
    column: str | None = Field(None, max_length=200)


class RunRecipe(BaseModel):
    kind: Literal["run_recipe"] = "run_recipe"
    name: str
    params: dict[str, Any] = {}


class AnalyzeProduct(BaseModel):
    kind: Literal["analyze_product"] = "analyze_product"
    product: str


class GoOn(BaseModel):
    """Continue an earlier turn that paused, failed or was stopped."""

    kind: Literal["go_on"] = "go_on"
    turn_id: str
    grant: str | None = None


class GiveUp(BaseModel):
    """A no to a paused turn's question."""

    kind: Literal["give_up"] = "give_up"


Action = Annotated[
    Approve
    | Reject
    | DropLines
    | KeepLines
    | ShowPack
    | Undo
    | OfferRest
    | OfferCosts
    | RunRecipe
    | AnalyzeProduct
    | GoOn
    | GiveUp,
    Field(discriminator="kind"),
]
ACTION: TypeAdapter[Action] = TypeAdapter(Action)
