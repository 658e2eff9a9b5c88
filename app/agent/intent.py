"""Decide, as a message arrives, whether it answers a question that code asked."""

import re

from app.agent.actions import Action, Approve, DropLines, GiveUp, GoOn, KeepLines, OfferCosts, Reject, ShowPack
from app.agent.progress import Progress
from app.core.settings import settings
from app.packs.consent import read_consent, read_ticks
from app.store.models.chats import Turn
from app.store.scope import Scope
from app.store.turns import UNFINISHED, last_turn

_LOAD_COSTS = re.compile(
    r"(?:загрузи(?:те|ть)? себестоимость|load (?:the )?costs)"
    r"|(?:(?:загрузи(?:те|ть)? )?себестоимость (?:из столбца|в столбце)|(?:load (?:the )?)?costs from (?:the )?column)"
    r" (?:(?P<letters>\w{1,3}(?: ?/ ?\w{1,3})?|\w{1,40})|[«\"'](?P<heading>.{1,200})[»\"'])",
    re.IGNORECASE,
)


def answer_to_code(scope: Scope, words: str, *, interactive: bool = False, seen: str | None = None) -> Action | None:
    """The action that a plain answer stands for, or None when the words are for the model.

    A yes is tied to its offer here and not when the turn runs: by then another turn may have made a new one.
    `seen` is that offer's hash, where the channel knows better than the last showing what is on screen.
    """
    if (consent := read_consent(words)) is None:
        return _ticks_in_colleagues_chat(scope, words) or _about_attached_costs(scope, words)
    from app.packs.offers import open_pack, shown_hash

    last = last_turn(scope.chat.id)
    if last and last.status == "paused":
        return GoOn(turn_id=last.id, grant=Progress.of(last.id).waits_for) if consent == "yes" else GiveUp()
    if scope.chosen_shop and open_pack(scope):
        if last and _may_be_what_is_answered(last):
            return ShowPack(unclear=True)
        if consent == "no":
            return Reject()
        seen = seen or shown_hash(scope)
        return Approve(hash=seen, interactive=interactive) if seen else ShowPack()
    # A second «да» right after the first must not ask the model for the same changes again.
    return ShowPack() if last and _kind(last) in ("approve", "reject", "show_pack") else None


def _may_be_what_is_answered(turn: Turn) -> bool:
    """Whether the turn has put, or may be putting, something on screen that competes with the pack's question."""
    if turn.status in UNFINISHED:
        return _kind(turn) not in ("approve", "reject")
    return any(event.get("contested") for event in turn.transcript)


def _ticks_in_colleagues_chat(scope: Scope, words: str) -> Action | None:
    """No model answers an owner there, so code reads «убери вторую строку» itself."""
    if scope.chat.person_id == scope.person.id or (order := read_ticks(words)) is None:
        return None
    verb, lines = order
    return DropLines(lines=lines) if verb == "drop" else KeepLines(lines=lines)


def _about_attached_costs(scope: Scope, words: str) -> Action | None:
    """Costs from a file need no model: code reads the owner's pick of a column, and shows the pack."""
    if order := _LOAD_COSTS.fullmatch(" ".join(words.split()).rstrip(".!")):
        return OfferCosts(column=order["letters"] or order["heading"])
    if settings().model or not scope.chosen_shop:
        return None
    from app.packs.offers import open_pack

    pack = open_pack(scope)
    return ShowPack() if pack and pack.status == "draft" else None


def _kind(turn: Turn) -> str | None:
    return (turn.action or {}).get("kind")
