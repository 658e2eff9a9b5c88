"""Drawing a turn: one message edited while it runs, then its tables, its files and, last, its question."""

import asyncio
from contextlib import suppress
from datetime import timedelta

from telegram.error import BadRequest, NetworkError

from app.agent.actions import GiveUp, GoOn
from app.agent.colleagues import transcript_for
from app.agent.feed import follow, settled
from app.agent.progress import Progress
from app.channels.telegram.buttons import Act, Button, OpenChat, Stop, buttons_of
from app.channels.telegram.exhibits import show_exhibit
from app.channels.telegram.markup import Rich, from_markdown, joined, pages, styled
from app.channels.telegram.offers import show_pack
from app.channels.telegram.screen import Screen
from app.core.events import (
    ActivityEvent,
    CoverageEvent,
    ErrorEvent,
    Event,
    FileEvent,
    PackEvent,
    TableEvent,
    TextEvent,
    UsageEvent,
)
from app.core.language import number, tr
from app.packs.drafts import FINISHED, OPEN
from app.store.models.chats import Turn
from app.store.scope import Scope
from app.store.turns import UNFINISHED, get_turn

FIRST_DRAW_S = 0.3
"""A turn that ends sooner is sent once, with no edits."""
REDRAW_S = 1.2
RING_AFTER = timedelta(minutes=1)
"""An edit makes no sound, so the answer to a longer turn comes as a new message."""
_ACTIVITY_LINES = 3
_ACTIVITY_CHARS = 200
_BAR_CELLS = 10


async def deliver_turn(screen: Screen, turn_id: str, subject: str) -> None:
    """Safe to call again after any failure: what has arrived under this subject is not sent twice."""
    if (turn := get_turn(turn_id)).status in UNFINISHED:
        await _stream(screen, turn, subject)
        turn = get_turn(turn_id)
    async with screen.drawing:
        await _finish(screen, turn, subject)


async def _stream(screen: Screen, turn: Turn, subject: str) -> None:
    events: list[Event] = []

    async def listen() -> None:
        async for _, event in follow(turn.id, by_staff=not screen.scope(turn.chat_id).person.is_owner):
            events.append(event)

    stop = [Button(label=tr("Остановить", "Stop"), press=Stop(turn_id=turn.id))]
    listening, drawn = asyncio.create_task(listen()), None
    try:
        await asyncio.wait([listening], timeout=FIRST_DRAW_S)
        while not listening.done():
            if len(events) != drawn:
                drawn = len(events)
                async with screen.drawing:
                    # A lost edit is made good by the next.
                    with suppress(NetworkError):
                        await screen.write(subject, "answer", pages(_so_far(events), turn.chat_id), stop)
            await asyncio.wait([listening], timeout=REDRAW_S)
        listening.result()
    finally:
        listening.cancel()


async def _finish(screen: Screen, turn: Turn, subject: str) -> None:
    scope = screen.scope(turn.chat_id)
    events = transcript_for(scope.person, turn)
    if turn.person_id != scope.person.id and not scope.person.is_owner:
        return await _tell_owners_answer(screen, scope, turn, events)
    unasked = turn.channel == "schedule" and subject == turn.id
    expected = not (unasked or _interrupts(screen, turn))
    exhibits = [e for e in events if isinstance(e, FileEvent) or (isinstance(e, TableEvent) and e.featured)]
    # A scheduled offer reaches its owner through the inbox, which has the buttons.
    via_inbox = turn.channel == "schedule" and scope.person.is_owner
    packs = [e for e in events if isinstance(e, PackEvent) and not (via_inbox and e.status in OPEN)]
    markdown, question = _markdown(events), ""
    if turn.status == "paused":
        markdown, _, question = markdown.rpartition("\n\n")
    said = joined([from_markdown(markdown), *_mishaps(turn, events)])
    if unasked and not (said.text or exhibits or packs or question):
        return
    heading = styled(f"⏰ {scope.chat.title or scope.chat.name}", "bold") if unasked else ""
    notes = styled("\n".join(e.text for e in events if isinstance(e, CoverageEvent | UsageEvent) and e.text), "italic")
    ready, buttons = pages(joined([heading, said, notes]), turn.chat_id), _next_steps(scope, turn, unasked=unasked)
    part = "answer"
    if turn.finished and turn.finished - turn.created > RING_AFTER:
        await screen.write(subject, part, [])
        part = "late answer"
    try:
        await screen.write(subject, part, ready, buttons)
    except BadRequest:
        await screen.write(subject, part, [Rich(page.text) for page in ready], buttons)
    for exhibit in exhibits:
        await show_exhibit(screen, subject, turn.chat_id, exhibit)
    for pack in packs:
        await show_pack(screen, subject, scope, pack, expected=expected)
    if question:
        await screen.write(
            subject, "question", pages(Rich(question), turn.chat_id), _yes_or_no(turn, expected=expected)
        )


async def _tell_owners_answer(screen: Screen, scope: Scope, turn: Turn, events: list[Event]) -> None:
    """Staff hear of a yes or no that decided their pack, once. A press that came too late decided nothing."""
    action = turn.action or {}
    decided = {"approve": FINISHED, "reject": ("rejected",)}.get(action.get("kind", ""), ())
    lead = tr("Владелец ответил на ваш пакет", "The owner has answered your pack")
    for pack in events:
        if isinstance(pack, PackEvent) and pack.status in decided:
            await show_pack(screen, f"answer:{pack.id}", scope, pack, lead, expected=False)


def _interrupts(screen: Screen, turn: Turn) -> bool:
    """Whether the turn ends while the person is in another chat, or may be typing an answer to another question."""
    link = screen.link()
    last = screen.message(link.last_message) if link.last_message else None
    return any(button.typed for button in buttons_of(last)) or (turn.action is None and turn.chat_id != link.chat_id)


def _so_far(events: list[Event]) -> Rich:
    events = settled(events)
    prose = from_markdown(_markdown(events))
    if events and isinstance(events[-1], TextEvent):
        return joined([prose, "…"], " ")
    lines = [*dict.fromkeys(_activity(event) for event in events if isinstance(event, ActivityEvent))][
        -_ACTIVITY_LINES:
    ]
    return joined([prose, styled("\n".join(lines) or tr("Думаю…", "Thinking…"), "italic")])


def _markdown(events: list[Event]) -> str:
    return "".join(event.text for event in events if isinstance(event, TextEvent))


def _activity(event: ActivityEvent) -> str:
    line = f"· {event.text[:_ACTIVITY_CHARS]}"
    if event.done is not None and event.total:
        full = min(_BAR_CELLS, _BAR_CELLS * event.done // event.total)
        line += f" {'▰' * full}{'▱' * (_BAR_CELLS - full)}"
    return line + (f" ~{number(round(event.seconds_left))} {tr('с', 's')}" if event.seconds_left else "")


def _mishaps(turn: Turn, events: list[Event]) -> list[str]:
    errors = [f"⚠ {event.text}" for event in events if isinstance(event, ErrorEvent)]
    return [*errors, tr("Остановлено.", "Stopped.")] if turn.status == "stopped" else errors


def _next_steps(scope: Scope, turn: Turn, *, unasked: bool) -> list[Button]:
    if unasked:
        return [Button(label=tr("Обсудить", "Discuss"), press=OpenChat(chat_id=turn.chat_id, recap=False))]
    if turn.status in ("stopped", "failed") and scope.chat.person_id == turn.person_id == scope.person.id:
        return [Button(label=tr("Продолжить", "Go on"), press=Act(chat_id=turn.chat_id, action=GoOn(turn_id=turn.id)))]
    return []


def _yes_or_no(turn: Turn, *, expected: bool) -> list[Button]:
    go_on = GoOn(turn_id=turn.id, grant=Progress.of(turn.id).waits_for)
    return [
        Button(label=tr("Да", "Yes"), press=Act(chat_id=turn.chat_id, action=go_on), typed=["yes"] if expected else []),
        Button(
            label=tr("Нет", "No"), press=Act(chat_id=turn.chat_id, action=GiveUp()), typed=["no"] if expected else []
        ),
    ]
