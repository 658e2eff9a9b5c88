"""An offer's lines, in one message that is redrawn at each tap: why each was proposed, and ticks to leave some out.

A tick edits the offer, as it does in the web chat. This message has no yes: that stays under the pack's summary.
"""

from app.channels.telegram.markup import Rich, joined, pages, styled
from app.channels.telegram.messages import Button, Messenger, ShowLines, ShowOffer
from app.core.events import Change, LineGroup, PackView
from app.core.language import number, tr
from app.packs.consent.offers import open_pack, tick_on_screen
from app.packs.draft.storage import is_stale
from app.packs.preview.view import line_text, view_of
from app.packs.values import inert
from app.store.chats import list_turns
from app.store.models.base import new_id
from app.store.models.packs import Pack
from app.store.models.telegram import TelegramMessage
from app.store.scope import Scope

_PART = "lines"
_LINES_A_PAGE = 5
_GROUPS_A_PAGE = 12
_REQUEST_CHARS = 200
_TURNS_SEARCHED = 20


def folded_text(view: PackView) -> str:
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
