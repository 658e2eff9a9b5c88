"""Telling a plain answer to a pack from everything else."""

import re
from typing import Literal

_NOTED = "ага|угу|ок|окей|хорошо|ладно|ok|okay"
"""Alone these agree. With thanks they only close the conversation."""
_YES = (
    f"{_NOTED}|да|конечно|давай|давайте|делай|делайте|сделай|сделайте|выполняй|выполняйте|применяй|"
    "отправляй|отправляйте|подтверждаю|согласен|согласна|поехали|"
    "yes|y|yep|yeah|sure|confirm|confirmed|approve|approved|go ahead|do it|proceed"
)
_NO = (
    "нет|неа|не надо|не нужно|не делай|не делайте|не стоит|отмена|отменить|отмени|отмените|отменяй|отбой|стоп|"
    "no|n|nope|cancel|stop|don't|do not|don't do it|reject"
)
_THANKS = "спасибо|thanks|thank you"
_POLITE = f"пожалуйста|please|{_THANKS}"
_LONGEST = 60
# Each word alone is a yes, yet together they are disbelief.
_DOUBT = re.compile(r"(да|ага|угу) (ладно|конечно)")
_INVITES_ANSWER = re.compile(
    r"[?\uff1f](?![\w=])|\b(хотите|если (нужно|надо|интересно)|могу|скажите|напишите|дайте знать|"
    r"would you like|if you (want|like|wish)|let me know|shall i|i can(?!'|not))\b",
    re.IGNORECASE,
)
_ORDINALS = (
    *("перв|first", "втор|second", "трет|third", "четв[её]рт|fourth", "пят|fifth"),
    *("шест|sixth", "седьм|seventh", "восьм|eighth", "девят|ninth", "десят|tenth"),
)
_TICK_ORDER = re.compile(
    r"(?:(?P<drop>убери(?:те)?|убрать|сними(?:те)?|исключи(?:те)?|удали(?:те)?|без|drop|remove|untick|without)|"
    r"верни(?:те)?|вернуть|tick|restore) (?P<lines>.+)"
)
_FILLER = re.compile(r"строк[уиа]?|строчк[уиа]|пункт[ыа]?|номер|и|пожалуйста|the|lines?|and|please")


def read_consent(text: str) -> Literal["yes", "no"] | None:
    """Anything with a question, a quote, a condition or a word of the other kind is neither."""
    words = " ".join(text.casefold().replace("’", "'").split())
    if len(words) > _LONGEST:
        return None
    words = re.sub(r"(?: ?!)+$| ?\.$", "", words)
    if _consists_of(_NO, words):
        return "no"
    if _DOUBT.match(words) or (_consists_of(_NOTED, words) and re.search(_THANKS, words)):
        return None
    return "yes" if _consists_of(_YES, words) else None


def invites_answer(prose: str) -> bool:
    """Whether a model's words ask or offer something, so that a yes could be meant for them."""
    return bool(_INVITES_ANSWER.search(prose))


def read_ticks(text: str) -> tuple[Literal["drop", "keep"], list[int]] | None:
    """«Убери вторую строку», «верни 2 и 3». Any other word in it makes it neither."""
    if not (order := _TICK_ORDER.fullmatch(" ".join(text.casefold().split()).rstrip(".!"))):
        return None
    words = [word for word in re.split(r"[ ,№]+", order["lines"]) if word and not _FILLER.fullmatch(word)]
    lines = [line for word in words if (line := _line_number(word))]
    return ("drop" if order["drop"] else "keep", lines) if lines and len(lines) == len(words) else None


def _line_number(word: str) -> int | None:
    if re.fullmatch(r"[0-9]{1,6}", word):
        return int(word)
    endings = "ую|ая|ой|ый|ое|ого|ью|ья|ий|ье|ьей|ьего"
    return next((n for n, stem in enumerate(_ORDINALS, 1) if re.fullmatch(f"({stem})({endings})?", word)), None)


def _consists_of(phrases: str, words: str) -> bool:
    return bool(re.fullmatch(rf"(?:{phrases})(?:(?: ?[,.!-] ?| )(?:{phrases}|{_POLITE}))*", words))
