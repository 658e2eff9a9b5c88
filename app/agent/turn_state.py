"""What is stored of a turn: its action, how far it has got, and its events, which any process can follow."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import Context
from dataclasses import dataclass, field
from threading import get_ident
from typing import Annotated, Any, Literal
from weakref import WeakSet

from pydantic import BaseModel, Field, TypeAdapter
from sqlalchemy import Connection, bindparam, func, insert, select, update
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from app.agent.tools.base import FoldNote
from app.core.clock import now
from app.core.events import (
    EVENT,
    ActivityEvent,
    CoverageEvent,
    Event,
    FiguresEvent,
    Listener,
    PackEvent,
    Source,
    TextEvent,
    TracesEvent,
    UsageEvent,
)
from app.core.language import tr
from app.store.accounts import get_person
from app.store.chats import UNFINISHED, get_chat, get_turn, scope_for, turn_state
from app.store.database import LeaseLost, plain_transaction, transaction
from app.store.models import LiveEvent, Person, Turn
from app.store.scope import Scope

# The action: a button, a command or a recipe in place of words.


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


class RunAnalysis(BaseModel):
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
    | RunAnalysis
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


# A turn's events, from the process that runs it to any process that shows it.

BATCH_S, _LONGEST_BATCH_S = 0.02, 0.25
"""Each batch is a commit, so a process with many turns running makes their batches longer."""
_open: WeakSet["EventFeed"] = WeakSet()
_ADD_EVENT = insert(LiveEvent)


class EventFeed:
    """Takes a turn's events, hands them to the local listener at once and to everyone else in small batches."""

    def __init__(self, turn_id: str, listener: Listener | None) -> None:
        self.turn_id, self.listener = turn_id, listener
        self.events = stored_events(turn_id)
        self.text_chars = sum(len(each.text) - each.retract for each in self.events if isinstance(each, TextEvent))
        self._unsent: list[Event] = []
        self._loop, self._thread = asyncio.get_running_loop(), get_ident()
        self._timer: asyncio.TimerHandle | None = None
        _open.add(self)

    def emit(self, event: Event, *, local: bool = True) -> None:
        if get_ident() != self._thread:
            # Charts and workbooks are announced by the thread that made them, which must not touch the loop's timers.
            self._loop.call_soon_threadsafe(lambda: self.emit(event, local=local))
            return
        if isinstance(event, TextEvent):
            self.text_chars += len(event.text) - event.retract
        self.events.append(event)
        self._unsent.append(event)
        if local and self.listener:
            self.listener(event)
        self._timer = self._timer or self._loop.call_later(min(BATCH_S * len(_open), _LONGEST_BATCH_S), self.flush)

    def rewind(self, text_chars: int, *, local: bool = True) -> None:
        """Take back the text of a step that did not finish."""
        if self.text_chars > text_chars:
            self.emit(TextEvent(text="", retract=self.text_chars - text_chars), local=local)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if self._unsent:
            rows = [{"turn_id": self.turn_id, "body": event.model_dump_json()} for event in _joined(self._unsent)]
            # While the database is away the events wait for the next batch.
            with suppress(DBAPIError, LeaseLost):
                with plain_transaction() as db:
                    db.execute(_ADD_EVENT, rows)
                self._unsent = []
        wake(self.turn_id)

    def drop(self) -> None:
        """Send nothing more: whoever takes the turn up next goes on from what is stored."""
        _open.discard(self)
        self._unsent = []
        self.flush()


def end_unrun(turn_id: str, status: str, said: Event, *, only_from: tuple[str, ...] = UNFINISHED) -> None:
    """End a turn that nobody is running, with one last event."""
    open_turn = update(Turn).where(Turn.id == turn_id, Turn.status.in_(only_from))
    transcript = [event.model_dump(mode="json") for event in settled([*stored_events(turn_id), said])]
    with transaction() as db:
        if db.scalar(open_turn.values(status=status, transcript=transcript, finished=now()).returning(Turn.id)):
            db.add(LiveEvent(turn_id=turn_id, body=said.model_dump_json()))
    wake(turn_id)


def stored_events(turn_id: str) -> list[Event]:
    return [event for _, event in _events_after(turn_id, 0)[1]]


async def follow(turn_id: str, after: int = 0, *, by_staff: bool = False) -> AsyncIterator[tuple[int, Event]]:
    """Every event after the cursor, until the turn ends. Staff get no more of it once they lose the money right."""
    with watching(turn_id, eager=True) as watch:
        while True:
            watch.changed.clear()
            try:
                running, events = _events_after(turn_id, after, by_staff=by_staff)
            except DBAPIError:
                await asyncio.sleep(1)
                continue
            for after, event in events:
                yield after, event
            if not running:
                break
            await watch.changed.wait()
    if after == 0 and not ((turn := get_turn(turn_id)).money_closed and by_staff):
        for stored in turn.transcript:
            yield 0, EVENT.validate_python(stored)


def settled(events: Iterable[Event]) -> list[Event]:
    """The events as they finally stand: text joined, retractions applied, each progress line at its last value."""
    kept: dict[object, Event] = {}
    for place, event in enumerate(_joined(events)):
        match event:
            case TextEvent(retract=owed):
                for key, earlier in reversed(list(kept.items()) if owed else []):
                    if isinstance(earlier, TextEvent):
                        kept[key] = TextEvent(text=earlier.text[: max(len(earlier.text) - owed, 0)])
                        owed = max(owed - len(earlier.text), 0)
                kept[place] = TextEvent(text=event.text)
            case ActivityEvent(key=key) if key:
                kept[key] = event
            case PackEvent() | UsageEvent() | CoverageEvent() | FiguresEvent() | TracesEvent():
                kept.pop(latest := (event.type, getattr(event, "id", "")), None)
                kept[latest] = event
            case _:
                kept[place] = event
    return _joined(event for event in kept.values() if not isinstance(event, TextEvent) or event.text)


def _joined(events: Iterable[Event]) -> list[Event]:
    joined: list[Event] = []
    for event in events:
        if isinstance(event, TextEvent) and not event.retract and joined and isinstance(last := joined[-1], TextEvent):
            joined[-1] = TextEvent(text=last.text + event.text, retract=last.retract)
        else:
            joined.append(event)
    return joined


def _events_after(turn_id: str, after: int, *, by_staff: bool = False) -> tuple[bool, list[tuple[int, Event]]]:
    """Whether the turn is unfinished, and its events after the cursor, both as of one moment."""
    later = (LiveEvent.turn_id == Turn.id) & (LiveEvent.id > after)
    if by_staff:
        later &= ~Turn.money_closed
    query = select(Turn.status, LiveEvent.id, LiveEvent.body).outerjoin(LiveEvent, later).where(Turn.id == turn_id)
    with transaction() as db:
        rows = db.execute(query.order_by(LiveEvent.id)).all()
    events = [(cursor, EVENT.validate_json(body)) for _, cursor, body in rows if cursor]
    return bool(rows) and rows[0].status in UNFINISHED, events


# Watching what other processes do to turns, with one query for all the turns that this process cares about.

_FAST_POLL_S, _SLOW_POLL_S = 0.025, 0.25


@dataclass(eq=False)
class Watch:
    turn_id: str
    eager: bool
    loop: asyncio.AbstractEventLoop = field(default_factory=asyncio.get_running_loop)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    should_stop: bool = False
    """The owner asked to stop the turn, or it has been removed."""
    seen: object = ()


_watches: set[Watch] = set()
_pollers: dict[tuple[asyncio.AbstractEventLoop, bool], asyncio.Task[None]] = {}


@contextmanager
def watching(turn_id: str, *, eager: bool) -> Iterator[Watch]:
    """`changed` is set whenever the turn has a new event or status."""
    _watches.add(watch := Watch(turn_id, eager))
    kind = (watch.loop, eager)
    if kind not in _pollers or _pollers[kind].done():
        # It serves every turn, so it must not inherit this one's leases.
        _pollers[kind] = asyncio.create_task(_poll(*kind), context=Context())
    try:
        yield watch
    finally:
        _watches.remove(watch)
        if not _watches_of(*kind):
            _pollers.pop(kind).cancel()


def wake(turn_id: str) -> None:
    """Tell this process's own watchers at once."""
    for watch in list(_watches):
        if watch.turn_id == turn_id:
            watch.loop.call_soon_threadsafe(watch.changed.set)


async def _poll(loop: asyncio.AbstractEventLoop, eager: bool) -> None:
    last_event = select(func.max(LiveEvent.id)).filter_by(turn_id=Turn.id).scalar_subquery()
    pulses = select(Turn.id, Turn.status, Turn.stop_asked, last_event)
    while True:
        await asyncio.sleep(_FAST_POLL_S if eager else _SLOW_POLL_S)
        watches = _watches_of(loop, eager)
        with suppress(SQLAlchemyError):
            with transaction() as db:
                rows = {row.id: row for row in db.execute(pulses.where(Turn.id.in_({w.turn_id for w in watches})))}
            for watch in watches:
                if (row := rows.get(watch.turn_id)) != watch.seen:
                    watch.seen, watch.should_stop = row, row is None or row.stop_asked
                    watch.changed.set()


def _watches_of(loop: asyncio.AbstractEventLoop, eager: bool) -> list[Watch]:
    return [watch for watch in list(_watches) if watch.loop is loop and watch.eager == eager]


# A turn within its reader's rights: an owner acts in the chats of their staff, and staff can lose the money right.


def is_closed_to(person: Person, turn: Turn) -> bool:
    return turn.money_closed and not person.is_owner


def transcript_for(person: Person, turn: Turn) -> list[Event]:
    """A finished turn's events. Of a closed one only the packs are left, since they may still await a yes."""
    events = list(map(EVENT.validate_python, turn.transcript))
    if is_closed_to(person, turn):
        # The person may have been read before they lost the right.
        person = get_person(person.id)
        said = tr(
            "Ответ скрыт: владелец закрыл вам доступ к финансам. Задайте вопрос заново.",
            "This answer is hidden: the owner has closed finances to you. Ask again.",
        )
        events = [TextEvent(text=said), *(event for event in events if isinstance(event, PackEvent))]
    return [as_seen_by(person, turn, event) for event in events]


def decided_packs(turn: Turn, events: Iterable[Event]) -> list[PackEvent]:
    """Those that this turn's yes or no has ended. A press that came too late decided nothing."""
    ends = {"approve": ("done", "stopped"), "reject": ("rejected",), "drop_lines": ("rejected",)}
    statuses = ends.get((turn.action or {}).get("kind", ""), ())
    return [event for event in events if isinstance(event, PackEvent) and event.status in statuses]


def as_seen_by(person: Person, turn: Turn, event: Event) -> Event:
    if not isinstance(event, PackEvent) or person.is_owner or (turn.person_id == person.id and not turn.money_closed):
        return event
    from app.packs.preview.view import redrawn

    return PackEvent(**dict(redrawn(scope_for(person, get_chat(person, turn.chat_id), "web"), event)))
