"""Decide, as a message arrives, whether it answers a question that code asked."""

from app.agent.actions import Action, Approve, GiveUp, GoOn, Reject, ShowPack
from app.agent.progress import Progress
from app.packs.consent import read_consent
from app.store.scope import Scope
from app.store.turns import last_turn


def answer_to_code(scope: Scope, words: str, *, interactive: bool) -> Action | None:
    """The action that a plain yes or no stands for, or None when the words are for the model.

    A yes is tied to its offer here and not when the turn runs: by then another turn may have made a new one.
    """
    if (consent := read_consent(words)) is None:
        return None
    from app.packs.offers import open_pack, shown_hash

    last = last_turn(scope.chat.id)
    if last and last.status == "paused":
        return GoOn(turn_id=last.id, grant=Progress.of(last.id).waits_for) if consent == "yes" else GiveUp()
    if scope.chosen_shop and open_pack(scope):
        if consent == "no":
            return Reject()
        seen = shown_hash(scope)
        return Approve(hash=seen, interactive=interactive) if seen else ShowPack()
    # A second «да» right after the first must not ask the model for the same changes again.
    return ShowPack() if last and (last.action or {}).get("kind") in ("approve", "reject", "show_pack") else None
