"""What is stored of a turn: its action (a button, a command or a recipe in place of words) and how far it has got."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter
from sqlalchemy import Connection, bindparam, update

from app.agent.tools.base import FoldNote
from app.core.events import Source, UsageEvent
from app.store.chats import turn_state
from app.store.database import plain_transaction
from app.store.models import Turn
from app.store.scope import Scope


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
    change_id: str | None = None
    """In its place: one measured change, which is some of a pack's lines or a price set in the cabinet."""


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

_UPDATE_TURN = update(Turn).where(Turn.id == bindparam("row"))


class ToolResult(BaseModel):
    text: str
    failed: bool = False
    note: FoldNote = FoldNote()
    tables: list[str] = []
    """The ids of those that it tells of."""


class Doubt(BaseModel):
    """An answer that was taken back for the model to correct."""

    answer: str
    figures: list[str]


class TurnProgress(BaseModel):
    """All that another process needs to go on with a turn."""

    request: tuple[str, Action | None] | None = None
    """What was first asked, when this turn goes on with an earlier one."""
    asked: bool = False
    """The owner's words are in the model's history."""
    text_chars: int = 0
    """How much of the answer belongs to finished steps."""
    words: str = ""
    """The model's own part of that, as it was shown."""
    unfinished: str = ""
    """What follows them, if the model was cut short and is going on."""
    doubt: Doubt | None = None
    outcomes: dict[str, ToolResult] = {}
    """The finished calls of the step under way, by call id."""
    reads: dict[str, str] = {}
    """See `Scope.reads`."""
    sources: list[Source] = []
    usage: UsageEvent = UsageEvent()
    grants: set[str] = set()
    waits_for: str | None = None
    """The grant that a yes would give a paused turn."""

    @classmethod
    def of(cls, turn_id: str) -> "TurnProgress":
        return cls.model_validate(turn_state(turn_id))

    def attach(self, scope: Scope) -> None:
        """Make the scope keep its tallies here, so that saving one saves the other."""
        scope.sources, scope.usage, scope.grants = self.sources, self.usage, self.grants
        scope.reads, scope.save_progress = self.reads, lambda: self.save(scope)

    def save(self, scope: Scope) -> None:
        with plain_transaction() as db:
            self.save_in(db, scope)

    def save_in(self, db: Connection, scope: Scope) -> None:
        db.execute(_UPDATE_TURN, {"row": scope.turn_id, "state": self})
