"""Run a turn in this process and show it."""

import asyncio
import sys
from contextlib import ExitStack

from app.agent.turn_state import TurnProgress
from app.channels.cli.options import print_json
from app.core.events import ErrorEvent, Event, Listener
from app.core.language import tr
from app.jobs.turns import ask_to_stop, run_turn
from app.store.chats import get_chat, get_turn
from app.store.models import Person
from app.upkeep.pruning import prune_if_due


def show_turn(person: Person, turn_id: str, *, as_json: bool = False, listener: Listener | None = None) -> bool:
    """Returns whether the turn went without an error. Ctrl-C stops it cleanly; a second one leaves at once."""
    errors: list[Event] = []
    with ExitStack() as stack:
        if listener is None and not as_json:
            from app.channels.cli.screen import Screen

            listener = stack.enter_context(Screen(person)).draw
        draw = listener or print_json

        def hear(event: Event) -> None:
            if isinstance(event, ErrorEvent):
                errors.append(event)
            draw(event)

        asyncio.run(_until_stopped(person, turn_id, hear))
    if errors and not as_json and (turn := get_turn(turn_id)).status == "failed" and TurnProgress.of(turn_id).asked:
        command = f'prikazchik resume --chat "{get_chat(person, turn.chat_id).name}"'
        print(tr("Продолжить с этого места: ", "To go on from here: ") + command, file=sys.stderr)
    prune_if_due()
    return not errors


async def _until_stopped(person: Person, turn_id: str, listener: Listener) -> None:
    turn = asyncio.create_task(run_turn(turn_id, listener))
    try:
        await asyncio.shield(turn)
    except asyncio.CancelledError:
        ask_to_stop(person, turn_id)
        await turn
