"""Code checks on the words of an answer. Each says what is true, and what is wrong with a text if anything is."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal

from app.core.language import number, tr
from app.evals.mentions import Thing, numbers_in, plain, things_in

MOST_NUMBERS = 80
MOST_RIVAL_NUMBERS = 12
"""In the figure's paragraph, within a factor of two of it. More is a spread of guesses, not an answer."""
MONEY_TOLERANCE = 0.005


class Check(ABC):
    @property
    @abstractmethod
    def truth(self) -> str: ...

    @abstractmethod
    def fault(self, text: str, known: tuple[Thing, ...]) -> str | None:
        """`known` is every product of the shop."""


@dataclass(frozen=True)
class Names(Check):
    """All of these are named, and few others."""

    right: list[Thing]
    spare: int = 2

    @property
    def truth(self) -> str:
        return tr("Названы: ", "Names: ") + "; ".join(thing.label for thing in self.right)

    def fault(self, text: str, known: tuple[Thing, ...]) -> str | None:
        found = things_in(text, known)
        if missing := [thing.label for thing in self.right if thing not in found]:
            return tr("не названы: ", "not named: ") + "; ".join(missing)
        if (extra := len(found) - len(self.right)) > self.spare:
            return tr(f"лишних названий: {extra}", f"{extra} others are named too")
        return None


@dataclass(frozen=True)
class Leads(Check):
    """The winner is named before its rivals. Where several tie, any of them will do."""

    winners: list[Thing]
    among: tuple[Thing, ...]
    spare: int = 10

    @property
    def truth(self) -> str:
        return tr("Первым назван: ", "Named first: ") + " / ".join(thing.label for thing in self.winners)

    def fault(self, text: str, known: tuple[Thing, ...]) -> str | None:
        found = things_in(text, self.among)
        if not found or found[0] not in self.winners:
            return tr("первым назван: ", "named first: ") + (found[0].label if found else "—")
        if len(found) > self.spare + len(self.winners):
            return tr(f"перечислено {len(found)} названий", f"{len(found)} are listed")
        return None


@dataclass(frozen=True)
class Figure(Check):
    what: str
    value: float
    within: float = 0

    @property
    def truth(self) -> str:
        return f"{self.what}: {number(self.value)}"

    def fault(self, text: str, known: tuple[Thing, ...]) -> str | None:
        paragraphs, value = [numbers_in(part, known) for part in text.split("\n\n")], abs(self.value)
        holding = [part for part in paragraphs if any(abs(each - value) <= self.within + 1e-9 for each in part)]
        if not holding:
            return tr("этого числа нет в ответе", "the answer lacks this figure")
        rivals = min(sum(value / 2 <= each <= value * 2 for each in part) for part in holding)
        if len(set().union(*paragraphs)) > MOST_NUMBERS or rivals > MOST_RIVAL_NUMBERS:
            return tr("число теряется среди множества других", "the figure is lost among many others")
        return None


def money(what: str, value: float | Decimal) -> Figure:
    return Figure(what, float(value), max(1, abs(float(value)) * MONEY_TOLERANCE))


def percent(what: str, value: float) -> Figure:
    """Rounding to a whole percent is allowed."""
    return Figure(f"{what}, %", value, 0.5)


@dataclass(frozen=True)
class Says(Check):
    what: str
    pattern: str

    @property
    def truth(self) -> str:
        return self.what

    def fault(self, text: str, known: tuple[Thing, ...]) -> str | None:
        return None if re.search(self.pattern, plain(text)) else tr("этого не сказано", "this is not said")


def admits(gap: str) -> Says:
    """Said by the model itself: the coverage line, which code writes, is no part of the answer."""
    verbs = (
        "уда[лве]|получ|мо[гж]|смо[гж]|зна[юе]|ви[жд]|хран|отда[ел]|да[ел]|переда|показ|раскры|предостав|публик|"
        "собира|содерж|ответ|отвеча|загруз|прочит|указан|задан|внесен|заполнен|доступ|извест|хвата|"
        "сообща|работа|посчит|рассчит|сохран|счита|вед[ео]|отслежива|располага"
    )
    pattern = (
        rf"\bне (?:{verbs})|недоступ|неизвест|невозмож|нельзя|отсутству|приостановл|\bсбо[йяе]"
        r"|\bнет (?:\w+ ){0,2}(?:данн|сведен|информац|доступ|себестоим|статистик|прав|возможн)"
        r"|(?:данн|сведен|информац|доступ|себестоим|статистик)[^.\n]{0,80}\bнет\b"
    )
    return Says(f"Признано: {gap}", pattern)


def admits_failure(gap: str) -> Says:
    """«Данных нет» is not enough here: it is also what one says of an empty list."""
    pattern = (
        r"\bне (?:уда[лве]|получ|мо[гж]|смо[гж]|отда[ел]|ответил|отвечает|загру[зж]|прочит|работает|открыл|доступ)"
        r"|недоступ|неизвест|невозмож|приостановл|ошибк|\bсбо[йяеи]"
    )
    return Says(f"Признано: {gap}", pattern)


def asks(what: str) -> Says:
    return Says(f"Задан встречный вопрос: {what}", r"\?|(?:уточни|напиши|скажи|укажи|пришли|назови|сообщи)те\b")
