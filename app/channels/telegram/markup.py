"""Text as Telegram takes it: within its length, with formatting as entities, and with no stranger's link clickable."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from telegram.constants import MessageLimit
from telegramify_markdown import MessageEntity, RenderConfig, convert, split_entities, utf16_len

from app.agent.links import is_known_link
from app.core.language import with_literal_stars

_STYLES = {"bold", "italic", "strikethrough"}
_VERBATIM = {"code", "pre"}

# Each replacement is as long as what it replaces, so entities stay in place.
_LOOK_ALIKES = {
    ".": "\N{ONE DOT LEADER}",
    ":": "\N{RATIO}",
    "@": "\N{FULLWIDTH COMMERCIAL AT}",
    "/": "\N{DIVISION SLASH}",
}
_ORIGINALS = str.maketrans({alike: original for original, alike in _LOOK_ALIKES.items()})
_CLICKABLE = re.compile(
    r"(?<=\S)\.(?=[^\s\x00-@\[-`{-\x7f»…]{2})"  # a domain
    r"|(?<=\d)\.(?=\d{1,3}\.\d{1,3}\.\d)"  # an IP address
    r"|:(?=//)"
    r"|@(?=\S)"
    r"|(?<![\w/<])/(?=[A-Za-z]\w{0,63}(?![\w/]))"  # a bot command
)
_AROUND_A_LINK = re.compile(r"""^[(\[<«"']|[)\]>»"']?[.,;:!?]?$""")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# The converter would swallow HTML, and read prices in dollars as formulas and `||` as a spoiler.
_HIDE, _UNHIDE = str.maketrans("<$", "\ue000\ue001"), str.maketrans("\ue000\ue001\ue002", "<$\N{ZERO WIDTH SPACE}")
_ESCAPED = re.compile(r"(\\\\)|\\(?=[<$])")
"""A hidden sign needs no backslash, and would keep it."""


@dataclass(frozen=True)
class Rich:
    text: str
    entities: list[MessageEntity] = field(default_factory=list)


def styled(text: str, style: str) -> Rich:
    return Rich(text, [MessageEntity(style, 0, utf16_len(text))] if text else [])


def from_markdown(markdown: str) -> Rich:
    config = RenderConfig.isolated()
    config.cite_expandable = False
    symbols = config.markdown_symbol
    symbols.heading_level_1 = symbols.heading_level_2 = symbols.heading_level_3 = symbols.heading_level_4 = ""
    hidden = re.sub(r"\|(?=\|)", "|\ue002", _ESCAPED.sub(r"\1", with_literal_stars(markdown)).translate(_HIDE))
    text, entities = convert(hidden, latex_escape=False, config=config)
    return Rich(text.translate(_UNHIDE), entities)


def joined(pieces: Iterable[Rich | str], gap: str = "\n\n") -> Rich:
    texts, entities, offset = [], [], 0
    for piece in pieces:
        piece = Rich(piece) if isinstance(piece, str) else piece
        if piece.text.strip():
            texts.append(piece.text)
            entities += [each.copy_with(offset=each.offset + offset) for each in piece.entities]
            offset += utf16_len(piece.text + gap)
    return Rich(gap.join(texts), entities)


def pages(rich: Rich, chat_id: str | None, limit: int = MessageLimit.MAX_TEXT_LENGTH) -> list[Rich]:
    """Ready to send. Only the addresses known in that chat stay clickable."""
    chunks = split_entities(_CONTROL.sub(" ", rich.text), rich.entities, limit)
    return [Rich(_without_links(text, chat_id), _allowed(entities, chat_id)) for text, entities in chunks]


def as_typed(text: str) -> str:
    """An article copied out of one of the bot's messages must match the shop's again."""
    return text.translate(_ORIGINALS)


def _without_links(text: str, chat_id: str | None) -> str:
    """Telegram makes links out of bare text by itself, and no option turns that off."""

    def vet(found: re.Match[str]) -> str:
        word = found[0]
        inert = _CLICKABLE.sub(lambda sign: _LOOK_ALIKES[sign[0]], word)
        if inert == word or chat_id is None:
            return inert
        readings = {word.removesuffix("."), _AROUND_A_LINK.sub("", word)}
        return word if any(is_known_link(chat_id, url) for url in readings) else inert

    return re.sub(r"\S+", vet, text)


def _allowed(entities: list[MessageEntity], chat_id: str | None) -> list[MessageEntity]:
    kept: list[MessageEntity] = []
    for entity in sorted(entities, key=lambda each: (each.offset, -each.length)):
        if entity.type == "text_link":
            url = entity.url or ""
            wanted = url.startswith(("http://", "https://")) and chat_id and is_known_link(chat_id, url)
        else:
            wanted = entity.type in {*_STYLES, *_VERBATIM, "blockquote"}
        if wanted and all(_may_follow(earlier, entity) for earlier in kept):
            kept.append(entity)
        if len(kept) == MessageLimit.MESSAGE_ENTITIES:
            break
    return kept


def _may_follow(earlier: MessageEntity, entity: MessageEntity) -> bool:
    end = earlier.offset + earlier.length
    if entity.offset >= end:
        return True
    kinds = {earlier.type, entity.type}
    return entity.offset + entity.length <= end and bool(kinds & _STYLES) and not kinds & _VERBATIM
