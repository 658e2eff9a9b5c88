"""The part of a turn that needs no model: packs and recipes.

A «да» needs only the packs, so an action that works on the books imports its engine itself.
"""

from dataclasses import replace
from typing import assert_never

from app.agent.links import LinkFilter
from app.agent.turn_state import (
    Action,
    Approve,
    DropLines,
    GiveUp,
    GoOn,
    KeepLines,
    OfferCosts,
    OfferRest,
    Reject,
    RunAnalysis,
    RunRecipe,
    ShowPack,
    Undo,
)
from app.core.events import PackView, TextEvent
from app.core.language import Text, tr
from app.packs import undo
from app.packs.consent import approval, offers
from app.packs.execute.runner import settle
from app.packs.preview.view import redrawn
from app.store.accounts import get_person
from app.store.chats import tell_model
from app.store.packs import open_pack
from app.store.scope import Scope

_UNCLEAR = Text(
    "Ничего не сделано: неясно, к чему относится ваш ответ. Теперь спрашиваю только о пакете. "
    "Если вы отвечали на другое, напишите словами, что сделать.",
    "Nothing was done: it is not clear what you were answering. Now I am asking about the pack alone. "
    "If you meant something else, say in words what to do.",
)


async def act(scope: Scope, action: Action) -> None:
    match action:
        case Approve():
            view = await approval.approve(scope, action.hash, drop=action.drop, interactive=action.interactive)
            _report(scope, "The owner said yes", view)
        case Reject():
            who = "The owner said no" if scope.person.is_owner else "Its author withdrew the pack"
            _report(scope, who, offers.reject(scope, action.hash))
        case DropLines():
            _report(scope, "The owner dropped lines", await offers.drop_lines(scope, action.lines, action.hash))
        case KeepLines():
            _report(scope, "The owner ticked lines back", offers.keep_lines(scope, action.lines, action.hash))
        case Undo(change_id=str(change_id)):
            from app.plan.effects import undo_change

            _report(scope, "The owner asked to undo a change", await undo_change(scope, change_id))
        case Undo():
            _report(scope, "The owner asked to undo a pack", await undo.undo(scope, action.pack_id))
        case OfferRest():
            _report(scope, "The owner asked for the rest of a pack", await undo.offer_rest(scope))
        case OfferCosts():
            await _offer_costs(scope, action)
        case ShowPack():
            if not (scope.chosen_shop and open_pack(scope)):
                _say(scope, tr("Сейчас ничего не ждёт вашего ответа.", "Nothing is waiting for your answer."))
            elif action.unclear:
                _say(scope, str(_UNCLEAR))
        case GiveUp():
            _say(scope, tr("Хорошо, остановился.", "All right, I have stopped."))
        case RunRecipe():
            from app.agent.tools.recipes import run_for_owner

            await run_for_owner(scope, action)
        case RunAnalysis():
            from app.agent.tools.analyst import run_analysis

            # A turn taken up again after a crash or a pause reuses what it has bought.
            report = await run_analysis(scope, action.product, fresh=True)
            tell_model(scope.chat.id, f"The owner was shown an analysis of {action.product}:\n{report.digest}")
        case GoOn():
            pass
        case _:
            assert_never(action)


async def catch_up(scope: Scope, *, send_rest: bool) -> bool:
    """Finish a pack that a crash cut short, and learn late outcomes. Returns whether a pack was resumed."""
    resumed = await approval.resume(scope, send_rest=send_rest)
    if resumed:
        _report(scope, "An interrupted pack was resumed", resumed)
    for view in await settle(scope):
        _report(scope, "A pack's outcome arrived", view)
    return resumed is not None


async def _offer_costs(scope: Scope, action: OfferCosts) -> None:
    from app.books.sheet_import import offer_attached_costs

    said, news = await offer_attached_costs(scope, action.file, action.column)
    tell_model(scope.chat.id, f"The owner asked for the costs of an attached file. {news}")
    if said:
        links = LinkFilter(scope.chat.id)
        _say(scope, links.feed(said) + links.flush())


def _report(scope: Scope, what: str, view: PackView) -> None:
    tell_model(scope.chat.id, f"{what}. {_as_seen_by_author(scope, view).model_text}")


def _as_seen_by_author(scope: Scope, view: PackView) -> PackView:
    """The pack as the person whose chat it is may see it."""
    if scope.chat.person_id == scope.person.id:
        return view
    return redrawn(replace(scope, person=get_person(scope.chat.person_id)), view)


def _say(scope: Scope, text: str) -> None:
    scope.emit(TextEvent(text=text))
