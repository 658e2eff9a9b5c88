"""What the Bot API refuses in a message, and what a Telegram app would make clickable in one."""

import re
from itertools import combinations
from typing import Any

Json = dict[str, Any]

TEXT_UNITS = 4096
CAPTION_UNITS = 1024
CALLBACK_BYTES = 64
ENTITIES = 100
BUTTONS = 100
DOWNLOAD_BYTES = 20 * 2**20
PHOTO_BYTES = 10 * 2**20
DOCUMENT_BYTES = 50 * 2**20

_STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler"}
_VERBATIM = {"code", "pre"}
_QUOTES = {"blockquote", "expandable_blockquote"}
_KNOWN = {*_STYLES, *_VERBATIM, *_QUOTES, "text_link", "url", "custom_emoji", "bot_command"}
# Telegram does not document its detection, so this errs towards finding a link.
_DETECTED = re.compile(
    r"[a-z]+://\S+|(?:[\w-]+\.)+[^\W\d_]{2,}(?:/\S*)?|(?:\d{1,3}\.){3}\d{1,3}|@\w{3,}|(?<!\S)/[a-z]\w*(?!\S)",
    re.IGNORECASE,
)


class Refusal(Exception):
    def __init__(self, code: int, description: str, retry_after: float | None = None) -> None:
        self.code, self.description, self.retry_after = code, description, retry_after


def bad_request(why: str) -> Refusal:
    return Refusal(400, f"Bad Request: {why}")


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def check_text(text: str, entities: list[Json]) -> None:
    if not text.strip():
        raise bad_request("message text is empty")
    if units(text) > TEXT_UNITS:
        raise bad_request("message is too long")
    edges, position = {0}, 0
    for character in text:
        edges.add(position := position + units(character))
    for entity in entities:
        if entity["type"] not in _KNOWN or (entity["type"] == "text_link" and "://" not in entity.get("url", "")):
            raise bad_request("can't parse entities: wrong type or URL")
        if entity["length"] <= 0 or not {entity["offset"], entity["offset"] + entity["length"]} <= edges:
            raise bad_request("can't parse entities: an entity is out of the text or splits a character")
    for outer, inner in combinations(sorted(entities, key=lambda each: (each["offset"], -each["length"])), 2):
        if inner["offset"] < (end := outer["offset"] + outer["length"]):
            kinds = {outer["type"], inner["type"]}
            if inner["offset"] + inner["length"] > end or kinds & _VERBATIM or not kinds & _STYLES:
                raise bad_request("can't parse entities: entities overlap")


def check_keyboard(markup: Json | None) -> None:
    buttons = [button for row in (markup or {}).get("inline_keyboard", []) for button in row]
    if len(buttons) > BUTTONS:
        raise bad_request("reply markup is too long")
    for button in buttons:
        if not button.get("text") or not 1 <= len(button.get("callback_data", "").encode()) <= CALLBACK_BYTES:
            raise bad_request("BUTTON_DATA_INVALID")


def clickable(text: str, entities: list[Json]) -> list[str]:
    detected = (found.rstrip(".,;:!?)") for found in _DETECTED.findall(text))
    return [*detected, *(entity["url"] for entity in entities if entity["type"] == "text_link")]
