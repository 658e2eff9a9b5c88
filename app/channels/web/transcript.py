"""A turn as the page draws it: its events, with the text rendered."""

from collections.abc import AsyncIterator
from contextlib import suppress
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from app.agent.colleagues import as_seen_by, is_closed_to, transcript_for
from app.agent.feed import follow, settled
from app.channels.web.prose import ProseEvent, ProseStream, WordsEvent, render
from app.core.errors import NotFound
from app.core.events import Event, TextEvent
from app.store.models.chats import Turn
from app.store.models.people import Person
from app.store.turns import UNFINISHED, get_turn


class TurnView(BaseModel):
    id: str
    text: str
    status: str
    channel: str
    created: datetime
    events: list[ProseEvent | Event] = Field(description="Empty while it runs: follow it at /api/turns/{id}/events.")


class RestartEvent(BaseModel):
    """Text was taken back: clear the turn, and draw it again from the events that follow."""

    type: Literal["restart"] = "restart"


class EndEvent(BaseModel):
    type: Literal["end"] = "end"
    turn: TurnView


LiveEvent = ProseEvent | WordsEvent | RestartEvent | EndEvent | Event


def view_of(person: Person, turn: Turn) -> TurnView:
    events: list[ProseEvent | Event] = []
    for event in [] if turn.status in UNFINISHED else transcript_for(person, turn):
        if isinstance(event, TextEvent):
            events.append(ProseEvent(settled=render(turn.chat_id, event.text)))
        else:
            events.append(event)
    # A closed turn cannot be continued, so the page must not offer to.
    status = "done" if is_closed_to(person, turn) and turn.status not in UNFINISHED else turn.status
    return TurnView(
        id=turn.id, text=turn.text, status=status, channel=turn.channel, created=turn.created, events=events
    )


async def live_events(person: Person, turn: Turn) -> AsyncIterator[LiveEvent]:
    """The turn from its start, as it happens, and then as it finally stands."""
    seen: list[Event] = []
    prose: ProseStream | None = None
    async for _, arrived in follow(turn.id, by_staff=not person.is_owner):
        seen.append(arrived)
        events = [arrived]
        if isinstance(arrived, TextEvent) and arrived.retract:
            yield RestartEvent()
            seen, prose = settled(seen), None
            events = list(seen)
        for event in events:
            if isinstance(event, TextEvent):
                prose = prose or ProseStream(turn.chat_id)
                yield prose.add(event.text)
                continue
            if prose:
                yield prose.flush()
                prose = None
            yield as_seen_by(person, turn, event)
    # A scheduled run with no news is removed as it ends.
    with suppress(NotFound):
        yield EndEvent(turn=view_of(person, get_turn(turn.id)))
