"""A pack on the screen: plain text, a spreadsheet if it is long, and buttons that carry its hash."""

from app.agent.actions import Action, Approve, OfferRest, Reject, Undo
from app.channels.telegram.buttons import Act, Button, ShowOffer, Typed
from app.channels.telegram.exhibits import workbook
from app.channels.telegram.markup import joined, pages, styled
from app.channels.telegram.screen import Screen
from app.core.language import tr
from app.core.pack_view import PackView
from app.packs.drafts import OPEN
from app.packs.export import export_pack
from app.packs.offers import Waiting, latest_view, open_pack
from app.store.models.base import new_id
from app.store.scope import Scope
from app.store.telegram import is_delivered, mark_delivered


async def show_pack(
    screen: Screen, subject: str, scope: Scope, view: PackView, lead: str = "", *, expected: bool = True
) -> None:
    if view.status in OPEN and ((pack := open_pack(scope)) is None or pack.hash != view.hash):
        return
    if view.status not in ("rejected", "expired") and view.lines > sum(len(item.changes) for item in view.items):
        title = tr("Пакет целиком", "The whole pack")
        await screen.upload(subject, f"{view.id}.xlsx", lambda: workbook(export_pack(scope, view.id), title))
    text = joined([styled(lead, "bold"), view.text])
    await screen.write(subject, view.id, pages(text, scope.chat.id), _buttons(scope, view, expected=expected))
    if view.status in OPEN:
        mark_delivered(screen.link_id, view.hash)


async def show_offer(screen: Screen, press: ShowOffer) -> None:
    scope = screen.scope(press.chat_id)
    if (view := _offer(scope)) is None:
        return await screen.say(tr("Этот пакет уже не ждёт ответа.", "That pack is no longer waiting for an answer."))
    doubt = tr(
        "Ничего не сделано: пакет пришёл между делом, и ваш ответ мог относиться к другому. Ответьте ещё раз.",
        "Nothing was done: the pack came in between, and you may have meant something else. Answer again.",
    )
    async with screen.drawing:
        await show_pack(screen, new_id(), scope, view, doubt if press.unclear else "")


async def notify_of(screen: Screen, waiting: Waiting) -> None:
    async with screen.drawing:
        scope = screen.scope(waiting.chat_id)
        if not is_delivered(screen.link_id, waiting.hash) and (view := _offer(scope)) and view.hash == waiting.hash:
            lead = f"{tr('📥 Пакет ждёт вашего решения', '📥 A pack awaits your decision')}: {sender_of(waiting)}"
            await show_pack(screen, waiting.hash, scope, view, lead, expected=False)


def sender_of(waiting: Waiting) -> str:
    if "schedule" in waiting.origins:
        return tr("по расписанию", "on a schedule")
    return f"{waiting.author} (MCP)" if "mcp" in waiting.origins else waiting.author


def _offer(scope: Scope) -> PackView | None:
    view = latest_view(scope)
    return view if view and view.status == "offered" else None


def _buttons(scope: Scope, view: PackView, *, expected: bool) -> list[Button]:
    def button(label: str, action: Action, *typed: Typed) -> Button:
        return Button(label=label, press=Act(chat_id=scope.chat.id, action=action), typed=[*typed] * expected)

    if view.question:
        buttons = [
            button(tr("Да", "Yes"), Approve(hash=view.hash), "yes"),
            button(tr("Нет", "No"), Reject(hash=view.hash), "no"),
        ]
        # An unexpected pack can land while a yes to something else is being typed.
        again = Button(label="", press=ShowOffer(chat_id=scope.chat.id, unclear=True), typed=["yes", "no"])
        return buttons if expected else [*buttons, again]
    if view.status in OPEN:
        return [button(tr("Отозвать", "Withdraw"), Reject(hash=view.hash), "no")]
    undo = [button(tr("Откатить", "Undo"), Undo(pack_id=view.id))] * view.can_undo
    return undo + [button(tr("Предложить остальное", "Offer the rest"), OfferRest())] * view.has_rest
