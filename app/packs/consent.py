"""Telling a plain yes or no from everything else."""

import re
from typing import Literal

_YES = (
    "да|ага|угу|ок|окей|хорошо|ладно|конечно|давай|давайте|делай|делайте|сделай|сделайте|выполняй|выполняйте|применяй|"
    "отправляй|отправляйте|подтверждаю|согласен|согласна|поехали|"
    "yes|y|yep|yeah|ok|okay|sure|confirm|confirmed|approve|approved|go ahead|do it|proceed"
)
_NO = (
    "нет|неа|не надо|не нужно|не делай|не делайте|не стоит|отмена|отменить|отмени|отмените|отменяй|отбой|стоп|"
    "no|n|nope|cancel|stop|don't|do not|don't do it|reject"
)
_POLITE = "пожалуйста|спасибо|please|thanks|thank you"
_LONGEST = 60
# Each word alone is a yes, yet together they are disbelief.
_DOUBT = re.compile(r"(да|ага|угу) (ладно|конечно)")


def read_consent(text: str) -> Literal["yes", "no"] | None:
    """Anything with a question, a quote, a condition or a word of the other kind is neither."""
    words = " ".join(text.casefold().replace("’", "'").split())
    if len(words) > _LONGEST:
        return None
    words = re.sub(r"(?: ?!)+$| ?\.$", "", words)
    if _consists_of(_NO, words):
        return "no"
    return "yes" if _consists_of(_YES, words) and not _DOUBT.match(words) else None


def _consists_of(phrases: str, words: str) -> bool:
    return bool(re.fullmatch(rf"(?:{phrases})(?:(?: ?[,.!-] ?| )(?:{phrases}|{_POLITE}))*", words))
