"""How far a turn has got: all that another process needs to go on with it."""

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, update

from app.agent.actions import Action
from app.core.events import Source, UsageEvent
from app.store.database import plain_transaction
from app.store.models.chats import Turn
from app.store.scope import Scope
from app.store.turns import turn_state

_UPDATE_TURN = update(Turn).where(Turn.id == bindparam("row"))


class Outcome(BaseModel):
    text: str
    failed: bool = False


class Progress(BaseModel):
    request: tuple[str, Action | None] | None = None
    """What was first asked, when this turn goes on with an earlier one."""
    asked: bool = False
    """The owner's words are in the model's history."""
    text_chars: int = 0
    """How much of the answer belongs to finished steps."""
    outcomes: dict[str, Outcome] = {}
    """The finished calls of the step under way, by call id."""
    reads: dict[str, str] = {}
    """See `Scope.reads`."""
    sources: list[Source] = []
    usage: UsageEvent = UsageEvent()
    grants: set[str] = set()
    waits_for: str | None = None
    """The grant that a yes would give a paused turn."""

    @classmethod
    def of(cls, turn_id: str) -> "Progress":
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
