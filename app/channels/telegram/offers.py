"""A pack on the screen: plain text, a spreadsheet if it is long, and buttons that carry its hash."""

from collections.abc import Sequence

from app.agent.actions import Action, Approve, OfferRest, Reject, Undo
from app.channels.telegram.buttons import Act, Button, ShowOffer, Typed
from app.channels.telegram.exhibits import workbook
from app.channels.telegram.markup import Rich, joined, pages, styled
from app.channels.telegram.screen import Screen
from app.core.language import Text, tr
from app.core.pack_view import PackView
from app.packs.drafts import FINISHED, OPEN, is_stale, latest_pack
from app.packs.export import export_pack
from app.packs.offers import Waiting, latest_view, open_pack
from app.store import telegram as records
from app.store.models.base import new_id
from app.store.models.packs import Pack
from app.store.models.telegram import TelegramMessage
from app.store.scope import Scope
from app.store.shops import find_shop

_UNCLEAR = Text(
    "Ничего не сделано: ваш ответ мог относиться к другому. Теперь спрашиваю только о пакете. Ответьте ещё раз.",
    "Nothing was done: you may have meant something else. Now I am asking about the pack alone. Answer again.",
)
_CLOSED = Text("Этот пакет уже не ждёт ответа.", "That pack is no longer waiting for an answer.")
_EDITED = Text("Пакет изменили в другом окне", "The pack was edited elsewhere")
_CHANGED = Text("Это предложение заменено новым.", "This offer has been replaced by a new one.")
_EXPIRED = Text("Это предложение устарело.", "This offer has expired.")
_APPROVED = Text("Этот пакет подтверждён. Его строки и итог есть в журнале.", "Approved. The journal has the outcome.")
_ENDS = {
    **dict.fromkeys(("running", *FINISHED), _APPROVED),
    "rejected": Text("Это предложение снято.", "This offer has been withdrawn."),
}


async def show_pack(
    screen: Screen, subject: str, scope: Scope, view: PackView, lead: str = "", *, expected: bool = True
) -> None:
    if view.status in OPEN and ((pack := open_pack(scope)) is None or pack.hash != view.hash):
        return
    if view.status not in ("rejected", "expired") and view.lines > sum(len(item.changes) for item in view.items):
        title = tr("Пакет целиком", "The whole pack")
        await screen.upload(
            subject, f"{view.id}.xlsx/{view.hash}", lambda: workbook(export_pack(scope, view.id), title)
        )
    text = joined([styled(lead, "bold"), view.text])
    buttons = _buttons(scope, view, expected=expected and not view.contested)
    await screen.write(subject, view.id, pages(text, scope.chat.id), buttons)
    if view.status in OPEN:
        records.mark_delivered(screen.link_id, view.hash)
        for earlier in records.find_messages(screen.link_id, screen.bot.id, asks=view.hash):
            if earlier.subject != subject and earlier.buttons and not earlier.answered:
                await screen.remove_buttons(earlier)
                records.change_message(earlier, buttons=[])


async def show_offer(screen: Screen, press: ShowOffer, lead: str = "") -> None:
    scope = screen.scope(press.chat_id)
    if (view := _offer(scope)) is None:
        return await screen.say(str(_CLOSED))
    async with screen.drawing:
        await show_pack(screen, new_id(), scope, view, str(_UNCLEAR) if press.unclear else lead)


async def notify_of(screen: Screen, waiting: Waiting) -> None:
    """A pack that grows, as under an MCP client's writes, stays one message."""
    async with screen.drawing:
        scope = screen.scope(waiting.chat_id)
        if records.is_delivered(screen.link_id, waiting.hash):
            return
        if (view := _offer(scope)) and view.hash == waiting.hash:
            outdated = records.outdated_questions(screen.bot.id, link_id=screen.link_id)
            own = (each.subject for each in outdated if each.part.startswith(view.id) and not each.answered)
            lead = f"{tr('📥 Пакет ждёт вашего решения', '📥 A pack awaits your decision')}: {sender_of(waiting)}"
            await show_pack(screen, next(own, waiting.hash), scope, view, lead, expected=False)


async def update_question(screen: Screen, record: TelegramMessage) -> None:
    """Make a message whose question no longer stands say what is true now."""
    async with screen.drawing:
        if (current := screen.message(record.id)) is None or current.asks != record.asks:
            return
        if (pack := records.pack_of(record)) is None:
            if not current.answered:
                await screen.remove_buttons(record)
            return records.change_message(record, buttons=[], asks=None)
        if pack.chat_id is None or pack.status not in (*OPEN, "expired"):
            return await _replace(screen, record, pack, _ENDS.get(pack.status, _CLOSED))
        if pack.status == "expired" or is_stale(pack):
            again = Act(chat_id=pack.chat_id, action=OfferRest())
            button = Button(label=tr("Предложить заново", "Offer it again"), press=again, typed=["yes"])
            is_latest = (latest := latest_pack(screen.scope(pack.chat_id))) is not None and latest.id == pack.id
            return await _replace(screen, record, pack, _EXPIRED, [button] * (is_latest and not current.answered))
        if pack.status == "draft" or pack.hash == record.asks:
            return
        if current.answered or records.is_delivered(screen.link_id, pack.hash):
            return await _replace(screen, record, pack, _CHANGED)
        scope = screen.scope(pack.chat_id)
        # The inbox's notice takes this message's place by itself.
        if not (pack.in_inbox and scope.person.is_owner) and (view := _offer(scope)):
            await show_pack(screen, record.subject, scope, view, str(_EDITED), expected=False)


async def _replace(
    screen: Screen, record: TelegramMessage, pack: Pack, note: Text, buttons: Sequence[Button] = ()
) -> None:
    shop = find_shop(screen.person().account_id, pack.shop_id).name
    text = tr(f"Магазин «{shop}». {note.ru}", f"Shop “{shop}”. {note.en}")
    await screen.write(record.subject, pack.id, pages(Rich(text), None), buttons)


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
        # A yes typed under an unexpected pack, or under one that follows other talk, may be meant for something else.
        again = Button(label="", press=ShowOffer(chat_id=scope.chat.id, unclear=True), typed=["yes", "no"])
        return buttons if expected else [*buttons, again]
    if view.status in OPEN:
        return [button(tr("Отозвать", "Withdraw"), Reject(hash=view.hash), "no")]
    undo = [button(tr("Откатить", "Undo"), Undo(pack_id=view.id))] * view.can_undo
    return undo + [button(tr("Предложить остальное", "Offer the rest"), OfferRest())] * view.has_rest
