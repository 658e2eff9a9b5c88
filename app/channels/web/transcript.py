"""A turn as the page draws it: its events, with the answer's Markdown as safe HTML, whole or piece by piece."""

import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Any, Literal

import nh3
from markdown_it import MarkdownIt
from markdown_it.token import Token
from pydantic import BaseModel, Field

from app.agent.links import is_known_link
from app.agent.turn_state import as_seen_by, follow, is_closed_to, settled, transcript_for
from app.core.errors import NotFound
from app.core.events import Event, FiguresEvent, TableEvent, TextEvent, TracesEvent
from app.core.figures import read_numbers, untraced_warning
from app.core.language import row_texts, tr, with_literal_stars
from app.store.accounts import get_person
from app.store.chats import UNFINISHED, get_turn
from app.store.models import Person, Turn

_TAGS = {
    *("p", "br", "hr", "strong", "em", "s", "code", "pre", "blockquote", "a", "ul", "ol", "li"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}
# Characters of no script carry a figure's mark through Markdown and the sanitiser, which allows no such tags.
_MARK_CHARS = re.compile("[\ue000-\ue002]")
_MARKED = re.compile('\ue000([0-9]*)\ue001([^<>"\ue002]*)\ue002')
_SMALL_CHARS = 400
_SMALL_AT_LINE_END_CHARS = 2_000
_GROWTH = 1 / 12


class ProseEvent(BaseModel):
    type: Literal["prose"] = "prose"
    settled: str = Field("", description="HTML to keep, after what was settled before.")
    tail: str = Field("", description="HTML that replaces the previous tail.")


class WordsEvent(BaseModel):
    """Plain text to show after the tail until the next `prose` event."""

    type: Literal["words"] = "words"
    text: str


class TableView(TableEvent):
    cells: list[list[str]] = Field(description="The preview as the owner reads it.")


class FiguresView(FiguresEvent):
    text: str


def table_view(event: TableEvent) -> TableView:
    return TableView(**dict(event), cells=row_texts(event.types, event.preview, event.words))


def _for_page(event: Event) -> TableView | FiguresView | Event:
    if isinstance(event, FiguresEvent):
        return FiguresView(untraced=event.untraced, text=untraced_warning(event))
    return table_view(event) if isinstance(event, TableEvent) else event


def render(chat_id: str, text: str, figures: Mapping[str, int | None] | None = None) -> str:
    """`figures` are marked: each with its place among the turn's traces, or as untraced."""
    html = _html(chat_id, _markdown().parse(with_literal_stars(_with_marks(text, figures or {}))))

    def tag(found: re.Match[str]) -> str:
        if found[1]:
            return f'<button class="traced" aria-haspopup="dialog" data-trace="{found[1]}">{found[2]}</button>'
        title = tr("Не подтверждено данными", "Not backed by the data")
        return f'<mark class="untraced" title="{title}">{found[2]}</mark>'

    return _MARK_CHARS.sub("", _MARKED.sub(tag, html))


def _with_marks(text: str, figures: Mapping[str, int | None]) -> str:
    text = _MARK_CHARS.sub("", text)
    for each in reversed(read_numbers(text) if figures else []):
        if each.is_figure and each.written in figures:
            # In «**90** тыс.» a mark around it all would cross the emphasis.
            shown = re.split(r"[*_]", text[each.start : each.end])[0]
            place = "" if figures[each.written] is None else figures[each.written]
            text = f"{text[: each.start]}\ue000{place}\ue001{shown}\ue002{text[each.start + len(shown) :]}"
    return text


def _figures_in(events: Sequence[Event]) -> dict[str, int | None]:
    figures: dict[str, int | None] = {}
    for event in events:
        if isinstance(event, TracesEvent):
            figures |= {trace.figure: place for place, trace in enumerate(event.traces)}
        elif isinstance(event, FiguresEvent):
            figures |= dict.fromkeys(event.untraced)
    return figures


class ProseStream:
    """Renders a growing text in time proportional to its length.

    Finished blocks are rendered once. A long unfinished one, such as a table, is rendered again only when it has
    grown by a fixed share, so its renderings sum to a fixed multiple of its size.
    """

    def __init__(self, chat_id: str) -> None:
        self.chat_id = chat_id
        self._tail = ""
        self._rendered_chars = 0

    def add(self, text: str) -> ProseEvent | WordsEvent:
        # Rendering trims the space that parts the last word from this one.
        trimmed = " " if len(self._tail) == self._rendered_chars and self._tail[-1:].isspace() else ""
        self._tail += text.replace("\r", "")
        small = _SMALL_AT_LINE_END_CHARS if "\n" in text else _SMALL_CHARS
        if small < len(self._tail) < self._rendered_chars * (1 + _GROWTH):
            return WordsEvent(text=trimmed + text)
        return self.flush()

    def flush(self) -> ProseEvent:
        tokens = _markdown().parse(with_literal_stars(self._tail))
        # A block is finished once the first line of the next is: until then that line may still turn out to join it.
        whole_lines = self._tail.count("\n")
        starts = [(at, token.map[0]) for at, token in enumerate(tokens) if token.level == 0 and token.map]
        cut, line = max((start for start in starts if start[1] < whole_lines), default=(0, 0))
        self._tail = self._tail.split("\n", line)[-1]
        self._rendered_chars = len(self._tail)
        return ProseEvent(settled=_html(self.chat_id, tokens[:cut]), tail=_html(self.chat_id, tokens[cut:]))


def _html(chat_id: str, tokens: Sequence[Token]) -> str:
    def vetted(tag: str, attribute: str, value: str) -> str | None:
        return None if attribute == "href" and not is_known_link(chat_id, value) else value

    return nh3.clean(
        _markdown().renderer.render(tokens, _markdown().options, {}),
        tags=_TAGS,
        attributes={"a": {"href"}, "ol": {"start"}, "th": {"align"}, "td": {"align"}},
        attribute_filter=vetted,
        url_schemes={"http", "https"},
        url_relative="deny",
        set_tag_attribute_values={"a": {"target": "_blank"}},
    )


@cache
def _markdown() -> MarkdownIt:
    # A reference's definition can come blocks after its use, which a stream has already settled.
    parser = MarkdownIt("js-default", {"breaks": True, "maxNesting": 20}).disable(["image", "reference"])
    for cell in ("th_open", "td_open"):
        parser.add_render_rule(cell, _open_cell)
    return parser


def _open_cell(renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    # The stock rule aligns with a style attribute, which the content policy forbids.
    side = str(tokens[index].attrs.get("style", "")).removeprefix("text-align:")
    return f'<{tokens[index].tag} align="{side}">' if side else f"<{tokens[index].tag}>"


class TurnView(BaseModel):
    id: str
    text: str
    status: str
    channel: str
    author: str | None = Field(description="Who asked it, if not the reader.")
    created: datetime
    events: list[ProseEvent | TableView | FiguresView | Event] = Field(
        description="Empty while it runs: follow it at /api/turns/{id}/events."
    )


class RestartEvent(BaseModel):
    """Text was taken back: clear the turn, and draw it again from the events that follow."""

    type: Literal["restart"] = "restart"


class EndEvent(BaseModel):
    type: Literal["end"] = "end"
    turn: TurnView


LiveEvent = ProseEvent | WordsEvent | RestartEvent | EndEvent | TableView | FiguresView | Event


def view_of(person: Person, turn: Turn) -> TurnView:
    events: list[ProseEvent | TableView | FiguresView | Event] = []
    kept = [] if turn.status in UNFINISHED else transcript_for(person, turn)
    for event in kept:
        if isinstance(event, TextEvent):
            events.append(ProseEvent(settled=render(turn.chat_id, event.text, _figures_in(kept))))
        else:
            events.append(_for_page(event))
    # A closed turn cannot be continued, so the page must not offer to.
    status = "done" if is_closed_to(person, turn) and turn.status not in UNFINISHED else turn.status
    return TurnView(
        id=turn.id,
        text=turn.text,
        status=status,
        channel=turn.channel,
        author=None if turn.person_id == person.id else _author(turn),
        created=turn.created,
        events=events,
    )


def _author(turn: Turn) -> str:
    author = get_person(turn.person_id)
    return tr("Владелец", "The owner") if author.is_owner else author.name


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
            yield _for_page(as_seen_by(person, turn, event))
    # A scheduled run with no news is removed as it ends.
    with suppress(NotFound):
        yield EndEvent(turn=view_of(person, get_turn(turn.id)))
