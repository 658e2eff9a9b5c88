"""Drawing a turn: one message edited while it runs, then its tables, its files and, last, its question or offer."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta

from telegram.error import BadRequest, NetworkError

from app.agent.turn_state import (
    Action,
    Approve,
    GiveUp,
    GoOn,
    OfferRest,
    Reject,
    TurnProgress,
    Undo,
    decided_packs,
    follow,
    settled,
    transcript_for,
)
from app.channels.telegram.messages import (
    Act,
    Button,
    Messenger,
    OpenChat,
    Rich,
    ShowLines,
    ShowOffer,
    Stop,
    Typed,
    buttons_of,
    from_markdown,
    joined,
    pages,
    send_table_or_file,
    styled,
    workbook,
)
from app.core.events import (
    ActivityEvent,
    Change,
    CoverageEvent,
    ErrorEvent,
    Event,
    FiguresEvent,
    FileEvent,
    LineGroup,
    PackEvent,
    PackView,
    TableEvent,
    TextEvent,
    UsageEvent,
)
from app.core.figures import untraced_warning
from app.core.language import Text, number, tr
from app.packs.consent.offers import Waiting, latest_view, tick_on_screen
from app.packs.draft.storage import FINISHED, is_stale
from app.packs.preview.view import export_pack, line_text, view_of
from app.packs.values import inert
from app.store import telegram as records
from app.store.chats import UNFINISHED, get_turn, list_turns, shop_label
from app.store.models import Chat, Pack, TelegramMessage, Turn, new_id
from app.store.packs import OPEN, latest_pack, open_pack
from app.store.scope import Scope
from app.store.shops import find_shop

FIRST_DRAW_S = 0.3
"""A turn that ends sooner is sent once, with no edits."""
REDRAW_S = 1.2
RING_AFTER = timedelta(minutes=1)
"""An edit makes no sound, so the answer to a longer turn comes as a new message."""
_ACTIVITY_LINES = 3
_ACTIVITY_CHARS = 200
_BAR_CELLS = 10
_UNCLEAR = Text(
    "Ничего не сделано: ваш ответ мог относиться к другому. Теперь спрашиваю только о пакете. Ответьте ещё раз.",
    "Nothing was done: you may have meant something else. Now I am asking about the pack alone. Answer again.",
)
_CLOSED = Text("Этот пакет уже не ждёт ответа.", "That pack is no longer waiting for an answer.")
_EDITED = Text("Пакет изменён", "The pack was edited")
_CHANGED = Text("Это предложение заменено новым.", "This offer has been replaced by a new one.")
_EXPIRED = Text("Это предложение устарело.", "This offer has expired.")
_APPROVED = Text("Этот пакет подтверждён. Его строки и итог есть в журнале.", "Approved. The journal has the outcome.")
_ENDS = {
    **dict.fromkeys(("running", *FINISHED), _APPROVED),
    "rejected": Text("Это предложение снято.", "This offer has been withdrawn."),
}


async def deliver_turn(messenger: Messenger, turn_id: str, subject: str) -> None:
    """Safe to call again after any failure: what has arrived under this subject is not sent twice."""
    if (turn := get_turn(turn_id)).status in UNFINISHED:
        await _stream(messenger, turn, subject)
        turn = get_turn(turn_id)
    async with messenger.drawing:
        await _finish(messenger, turn, subject)


async def _stream(messenger: Messenger, turn: Turn, subject: str) -> None:
    events: list[Event] = []

    async def listen() -> None:
        async for _, event in follow(turn.id, by_staff=not messenger.scope(turn.chat_id).person.is_owner):
            events.append(event)

    stop = [Button(label=tr("Остановить", "Stop"), press=Stop(turn_id=turn.id))]
    listening, drawn = asyncio.create_task(listen()), None
    try:
        await asyncio.wait([listening], timeout=FIRST_DRAW_S)
        while not listening.done():
            if len(events) != drawn:
                drawn = len(events)
                async with messenger.drawing:
                    # A lost edit is made good by the next.
                    with suppress(NetworkError):
                        await messenger.write(subject, "answer", pages(_so_far(events), turn.chat_id), stop)
            await asyncio.wait([listening], timeout=REDRAW_S)
        listening.result()
    finally:
        listening.cancel()


async def _finish(messenger: Messenger, turn: Turn, subject: str) -> None:
    scope = messenger.scope(turn.chat_id)
    events = transcript_for(scope.person, turn)
    if turn.person_id != scope.person.id and not scope.person.is_owner:
        return await _tell_owners_answer(messenger, scope, turn, events)
    unasked = turn.channel == "schedule" and subject == turn.id
    expected = not (unasked or _interrupts(messenger, turn))
    exhibits = [e for e in events if isinstance(e, FileEvent) or (isinstance(e, TableEvent) and e.featured)]
    # A scheduled offer reaches its owner through the inbox, which has the buttons.
    via_inbox = turn.channel == "schedule" and scope.person.is_owner
    packs = [e for e in events if isinstance(e, PackEvent) and not (via_inbox and e.status in OPEN)]
    markdown, question = _markdown(events), ""
    if turn.status == "paused":
        markdown, _, question = markdown.rpartition("\n\n")
    said = joined([from_markdown(markdown), *_problems(turn, events)])
    if unasked and not (said.text or exhibits or packs or question):
        return
    heading = styled(f"⏰ {_titled(scope.chat)}", "bold") if unasked else ""
    notes = styled("\n".join(e.text for e in events if isinstance(e, CoverageEvent | UsageEvent) and e.text), "italic")
    ready, buttons = pages(joined([heading, said, notes]), turn.chat_id), _next_steps(scope, turn, unasked=unasked)
    part = "answer"
    if turn.finished and turn.finished - turn.created > RING_AFTER:
        await messenger.write(subject, part, [])
        part = "late answer"
    try:
        await messenger.write(subject, part, ready, buttons)
    except BadRequest:
        await messenger.write(subject, part, [Rich(page.text) for page in ready], buttons)
    for exhibit in exhibits:
        await send_table_or_file(messenger, subject, turn.chat_id, exhibit)
    for pack in packs:
        await show_pack(messenger, subject, scope, pack, expected=expected)
    if question:
        await messenger.write(
            subject, "question", pages(Rich(question), turn.chat_id), _yes_or_no(turn, expected=expected)
        )


async def _tell_owners_answer(messenger: Messenger, scope: Scope, turn: Turn, events: list[Event]) -> None:
    """Staff hear of a yes or no that decided their pack, once."""
    lead = tr("Владелец ответил на ваш пакет", "The owner has answered your pack")
    for pack in decided_packs(turn, events):
        await show_pack(messenger, f"answer:{pack.id}", scope, pack, lead, expected=False)


def _titled(chat: Chat) -> str:
    title, shop = chat.title or chat.name, shop_label(chat)
    return f"{title} · {shop}" if shop and not title.endswith(shop) else title


def _interrupts(messenger: Messenger, turn: Turn) -> bool:
    """Whether the turn ends while the person is in another chat, or may be typing an answer to another question."""
    link = messenger.link()
    last = messenger.message(link.last_message) if link.last_message else None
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


def _problems(turn: Turn, events: list[Event]) -> list[str]:
    errors = [f"⚠ {untraced_warning(event)}" for event in events if isinstance(event, FiguresEvent)]
    errors += [f"⚠ {event.text}" for event in events if isinstance(event, ErrorEvent)]
    return [*errors, tr("Остановлено.", "Stopped.")] if turn.status == "stopped" else errors


def _next_steps(scope: Scope, turn: Turn, *, unasked: bool) -> list[Button]:
    if unasked:
        return [Button(label=tr("Обсудить", "Discuss"), press=OpenChat(chat_id=turn.chat_id, recap=False))]
    if turn.status in ("stopped", "failed") and scope.chat.person_id == turn.person_id == scope.person.id:
        return [Button(label=tr("Продолжить", "Go on"), press=Act(chat_id=turn.chat_id, action=GoOn(turn_id=turn.id)))]
    return []


def _yes_or_no(turn: Turn, *, expected: bool) -> list[Button]:
    go_on = GoOn(turn_id=turn.id, grant=TurnProgress.of(turn.id).waits_for)
    return [
        Button(label=tr("Да", "Yes"), press=Act(chat_id=turn.chat_id, action=go_on), typed=["yes"] if expected else []),
        Button(
            label=tr("Нет", "No"), press=Act(chat_id=turn.chat_id, action=GiveUp()), typed=["no"] if expected else []
        ),
    ]


async def show_pack(
    messenger: Messenger, subject: str, scope: Scope, view: PackView, lead: str = "", *, expected: bool = True
) -> None:
    if view.status in OPEN and ((pack := open_pack(scope)) is None or pack.hash != view.hash):
        return
    is_cut = view.folded or view.lines > sum(len(item.changes) for item in view.items)
    if view.status not in ("rejected", "expired") and view.lines and is_cut:
        title = tr("Пакет целиком", "The whole pack")
        await messenger.upload(
            subject, f"{view.id}.xlsx/{view.hash}", lambda: workbook(export_pack(scope, view.id), title)
        )
    text = joined([styled(lead, "bold"), _folded_text(view) if view.folded else view.text])
    buttons = _buttons(scope, view, expected=expected and not view.contested)
    await messenger.write(subject, view.id, pages(text, scope.chat.id), buttons)
    if view.status in OPEN:
        records.mark_delivered(messenger.link_id, view.hash)
        for earlier in records.find_messages(messenger.link_id, messenger.bot.id, asks=view.hash):
            if earlier.subject != subject and earlier.buttons and not earlier.answered:
                await messenger.remove_buttons(earlier)
                records.change_message(earlier, buttons=[])


async def show_offer(messenger: Messenger, press: ShowOffer, lead: str = "") -> None:
    scope = messenger.scope(press.chat_id)
    if (view := _offer(scope)) is None:
        return await messenger.say(str(_CLOSED))
    async with messenger.drawing:
        await show_pack(messenger, new_id(), scope, view, str(_UNCLEAR) if press.unclear else lead)


async def notify_of(messenger: Messenger, waiting: Waiting) -> None:
    """A pack that grows, as under an MCP client's writes, stays one message."""
    async with messenger.drawing:
        scope = messenger.scope(waiting.chat_id)
        if records.is_delivered(messenger.link_id, waiting.hash):
            return
        if (view := _offer(scope)) and view.hash == waiting.hash:
            outdated = records.outdated_questions(messenger.bot.id, link_id=messenger.link_id)
            own = (each.subject for each in outdated if each.part.startswith(view.id) and not each.answered)
            lead = f"{tr('📥 Пакет ждёт вашего решения', '📥 A pack awaits your decision')}: {sender_of(waiting)}"
            await show_pack(messenger, next(own, waiting.hash), scope, view, lead, expected=False)


async def tell_expiry(messenger: Messenger, pack: Pack) -> None:
    """A message of its own, since the edit of the offer's makes no sound."""
    scope = messenger.scope(pack.chat_id or "")
    title = inert(_titled(scope.chat), _REQUEST_CHARS)
    ru, en = (
        (f"{pack.author}: пакет", f"{pack.author}: the pack") if scope.person.is_owner else ("Ваш пакет", "Your pack")
    )
    text = tr(
        f"⌛ {ru} «{title}» остался без ответа, и его срок истёк. Ничего не отправлено.",
        f"⌛ {en} “{title}” was not answered and has expired. Nothing was sent.",
    )
    again = Button(
        label=tr("Предложить заново", "Offer it again"), press=Act(chat_id=scope.chat.id, action=OfferRest())
    )
    async with messenger.drawing:
        await messenger.write(records.EXPIRY + pack.id, "text", pages(Rich(text), None), [again])


async def update_question(messenger: Messenger, record: TelegramMessage) -> None:
    """Make a message whose question no longer stands say what is true now."""
    async with messenger.drawing:
        if (current := messenger.message(record.id)) is None or current.asks != record.asks:
            return
        if (pack := records.pack_of(record)) is None:
            if not current.answered:
                await messenger.remove_buttons(record)
            return records.change_message(record, buttons=[], asks=None)
        if pack.chat_id is None or pack.status not in (*OPEN, "expired"):
            return await _replace(messenger, record, pack, _ENDS.get(pack.status, _CLOSED))
        if pack.status == "expired" or is_stale(pack):
            again = Act(chat_id=pack.chat_id, action=OfferRest())
            button = Button(label=tr("Предложить заново", "Offer it again"), press=again, typed=["yes"])
            is_latest = (latest := latest_pack(messenger.scope(pack.chat_id))) is not None and latest.id == pack.id
            return await _replace(messenger, record, pack, _EXPIRED, [button] * (is_latest and not current.answered))
        if pack.status == "draft" or pack.hash == record.asks:
            return
        if current.answered or records.is_delivered(messenger.link_id, pack.hash):
            return await _replace(messenger, record, pack, _CHANGED)
        scope = messenger.scope(pack.chat_id)
        # The inbox's notice takes this message's place by itself.
        if not (pack.in_inbox and scope.person.is_owner) and (view := _offer(scope)):
            await show_pack(messenger, record.subject, scope, view, str(_EDITED), expected=False)


async def _replace(
    messenger: Messenger, record: TelegramMessage, pack: Pack, note: Text, buttons: Sequence[Button] = ()
) -> None:
    shop = find_shop(messenger.person().account_id, pack.shop_id).name
    text = tr(f"Магазин «{shop}». {note.ru}", f"Shop “{shop}”. {note.en}")
    await messenger.write(record.subject, pack.id, pages(Rich(text), None), buttons)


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

    lines = Button(
        label=tr("Строки и причины", "Lines and reasons"), press=ShowLines(chat_id=scope.chat.id, hash=view.hash)
    )
    if view.question:
        yes = [button(tr("Да", "Yes"), Approve(hash=view.hash), "yes")] if view.lines else []
        no = button(tr("Нет", "No"), Reject(hash=view.hash), "no").model_copy(update={"beside": True})
        buttons = [*yes, no, lines]
        # A yes typed under an unexpected pack, or under one that follows other talk, may be meant for something else.
        again = Button(label="", press=ShowOffer(chat_id=scope.chat.id, unclear=True), typed=["yes", "no"])
        return buttons if expected else [*buttons, again]
    if view.status in OPEN:
        return [button(tr("Отозвать", "Withdraw"), Reject(hash=view.hash), "no"), lines]
    undo = [button(tr("Откатить", "Undo"), Undo(pack_id=view.id))] * view.can_undo
    return undo + [button(tr("Предложить остальное", "Offer the rest"), OfferRest())] * view.has_rest


# An offer's lines, in one message that is redrawn at each tap: why each was proposed, and ticks to leave some out. A
# tick edits the offer, as it does in the web chat. This message has no yes: that stays under the pack's summary.

_PART = "lines"
_LINES_A_PAGE = 5
_GROUPS_A_PAGE = 12
_REQUEST_CHARS = 200
_TURNS_SEARCHED = 20


def _folded_text(view: PackView) -> str:
    """A phone opens a message at its end, so a large pack's warnings must not be screens above its buttons."""
    groups = "\n".join(f"• {group.title}: {_tally(view, group)}" for group in view.groups)
    question = view.question or tr("Ждёт решения владельца.", "Waiting for the owner's decision.")
    warnings = [view.summary[place] for place in view.cautions]
    rest = [line for place, line in enumerate(view.summary) if place not in view.cautions]
    return "\n\n".join(filter(None, ["\n".join(rest), groups, "\n".join(warnings), question]))


async def show_lines(messenger: Messenger, pressed: TelegramMessage, press: ShowLines) -> None:
    scope = messenger.scope(press.chat_id)
    subject = pressed.subject if pressed.part.startswith(f"{_PART}/") else new_id()
    pack, lead = open_pack(scope), ""
    if pack is None or pack.status != "offered" or is_stale(pack):
        text = Rich(tr("Этот пакет уже не ждёт ответа.", "That pack is no longer waiting for an answer."))
        buttons: list[Button] = []
    else:
        if pack.hash != press.hash:
            # Its lines may have been renumbered since this button was drawn.
            lead = tr("Пакет уже изменился. Вот он сейчас.", "The pack has changed. Here it is now.")
            press = ShowLines(chat_id=press.chat_id, hash=pack.hash)
        elif press.toggle:
            tick_on_screen(scope, press.toggle, press.hash, ticked=press.ticked, shown=())
            pack = open_pack(scope) or pack
        text, buttons = _screen(scope, pack, press.model_copy(update={"hash": pack.hash, "toggle": []}))
        buttons.append(
            Button(label=tr("Готово: к пакету", "Done: to the pack"), press=ShowOffer(chat_id=scope.chat.id))
        )
    async with messenger.drawing:
        await messenger.write(subject, _PART, pages(joined([styled(lead, "bold"), text]), scope.chat.id), buttons)


def _screen(scope: Scope, pack: Pack, at: ShowLines) -> tuple[Rich, list[Button]]:
    view = view_of(scope, pack, only=())
    group = at.group or (view.groups[0] if len(view.groups) == 1 and not view.folded else None)
    if group is None:
        return _contents(view, at, _origin(scope, pack))
    return _page(scope, pack, group, at)


def _contents(view: PackView, at: ShowLines, origin: str) -> tuple[Rich, list[Button]]:
    entries = [(f"{_tally(view, group)} · {group.title}", group) for group in view.groups]
    entries += [(f"⚠ {number(len(group.lines))} · {group.title}", group) for group in view.flagged]
    buttons = [
        Button(label=label, press=at.model_copy(update={"group": group, "offset": 0}))
        for label, group in entries[at.offset : at.offset + _GROUPS_A_PAGE]
    ]
    hint = tr("Выберите группу, чтобы прочитать или убрать её строки.", "Pick a group to read or drop its lines.")
    return joined([origin, hint]), [*buttons, *_paging(at, _GROUPS_A_PAGE, len(entries))]


def _page(scope: Scope, pack: Pack, group: LineGroup, at: ShowLines) -> tuple[Rich, list[Button]]:
    numbers = group.lines[at.offset : at.offset + _LINES_A_PAGE]
    view = view_of(scope, pack, only=numbers)
    changes = {change.line: change for item in (*view.items, *view.unticked_items) for change in item.changes}
    off = set(view.unticked)

    def tick(label: str, lines: list[int], *, ticked: bool, beside: bool = False) -> Button:
        return Button(label=label, press=at.model_copy(update={"toggle": lines, "ticked": ticked}), beside=beside)

    buttons = [
        tick(f"{'↩' if line in off else '✕'} {line}", [line], ticked=line in off, beside=True) for line in numbers
    ]
    if len(group.lines) > 1:
        kept, dropped = [n for n in group.lines if n not in off], [n for n in group.lines if n in off]
        if kept:
            buttons.append(tick(f"{tr('Убрать все', 'Drop all')} ({number(len(kept))})", kept, ticked=False))
        if dropped:
            label = f"{tr('Вернуть все', 'Restore all')} ({number(len(dropped))})"
            buttons.append(tick(label, dropped, ticked=True, beside=bool(kept)))
    buttons += _paging(at, _LINES_A_PAGE, len(group.lines))
    if at.group:
        buttons.append(Button(label=tr("К группам", "Groups"), press=ShowLines(chat_id=at.chat_id, hash=at.hash)))
    heading = styled(f"{group.title}: {_tally(view, group)}", "bold")
    hint = styled(tr("✕ убирает строку, ↩ возвращает.", "✕ drops a line and ↩ restores it."), "italic")
    return joined([heading, _origin(scope, pack), *(_line(changes[line]) for line in numbers), hint]), buttons


def _line(change: Change) -> Rich:
    if change.status == "unticked":
        return styled(line_text(change), "strikethrough")
    return Rich("\n".join([line_text(change), *(f"   ⚠ {flag}" for flag in change.flags)]))


def _paging(at: ShowLines, size: int, total: int) -> list[Button]:
    steps = [(tr("← Назад", "← Back"), at.offset - size), (tr("Дальше →", "Next →"), at.offset + size)]
    possible = [(label, offset) for label, offset in steps if 0 <= offset < total]
    return [
        Button(label=label, press=at.model_copy(update={"offset": offset}), beside=bool(place))
        for place, (label, offset) in enumerate(possible)
    ]


def _tally(view: PackView, group: LineGroup) -> str:
    kept, total = len(set(group.lines).difference(view.unticked)), len(group.lines)
    return number(total) if kept == total else f"{number(kept)} {tr('из', 'of')} {number(total)}"


def _origin(scope: Scope, pack: Pack) -> str:
    """Why the pack as a whole was proposed, which is all that is known of a line with no reason of its own."""
    if "schedule" in pack.origins:
        name = inert(scope.chat.title or scope.chat.name, _REQUEST_CHARS)
        return tr(f"Предложено по расписанию «{name}».", f"Proposed by the schedule “{name}”.")
    if "mcp" in pack.origins:
        return tr("Предложено внешним помощником через MCP.", "Proposed by an outside assistant through MCP.")
    earlier = [turn for turn in list_turns(scope.chat.id, _TURNS_SEARCHED) if turn.created <= pack.created]
    if not earlier:
        return ""
    asked = inert(earlier[-1].text, _REQUEST_CHARS)
    return tr(f"Предложено в ответ на «{asked}».", f"Proposed in answer to “{asked}”.")
