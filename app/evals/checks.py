"""Code checks on the words of an answer. Each says what is true, and what is wrong with a text if anything is."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from decimal import Decimal

from app.core.language import NUMBER_IN_TEXT, number, number_from_parts, tr
from app.demo.wildberries.world.campaigns import Campaign
from app.demo.wildberries.world.products import Product

_NOT_FIGURES = re.compile(
    r"\d{4}-\d\d-\d\d|\b\d\d?\.\d\d\.\d{2,4}\b|\b\d\d?:\d\d\b|^\W*\d\d?[.)]\s"
    r"|(?:\b\d\d?\s*(?:[–—-]|по)\s*)?\b\d\d? (?:янв|фев|мар|апр|мая|июн|июл|авг|сен|окт|ноя|дек)\w*(?: \d{4})?",
    re.MULTILINE,
)
_NUMBER = re.compile(rf"(?<![\w.,]){NUMBER_IN_TEXT}(?: ?(тыс|млн|k\b|к\b))?")
_SCALES = {"": 1, "тыс": 1e3, "k": 1e3, "к": 1e3, "млн": 1e6}
MOST_NUMBERS = 80
MOST_RIVAL_NUMBERS = 12
"""In the figure's paragraph, within a factor of two of it. More is a spread of guesses, not an answer."""
MONEY_TOLERANCE = 0.005


@dataclass(frozen=True)
class Subject:
    """A product, a campaign or a place, with every way to name it."""

    label: str
    pattern: str


def plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", re.sub(r"[*_`]", "", text)).casefold().replace("ё", "е").replace("\u2011", "-")


def phrase(words: str) -> str:
    """A pattern for these words in any case, with any punctuation between them."""
    stems = [
        rf"{word[: max(4, len(word) - 2)]}[а-я]{{0,4}}" if word.isalpha() and len(word) > 3 else word
        for word in re.findall(r"\w+", plain(words))
    ]
    return r"\b" + r"[^\w\n]+(?:(?:в )?цвет\w*\W+)?".join(stems) + r"\b"


def named(words: str) -> Subject:
    return Subject(words, phrase(words))


def product(item: Product) -> Subject:
    code = re.escape(plain(item.vendor_code.rpartition("-")[0]))
    pattern = rf"(?<!\d){_digits(item.nm_id)}(?!\d)|\b{code}\b|{phrase(item.title)}"
    return Subject(f"{item.title} ({item.nm_id})", pattern)


def campaign(item: Campaign) -> Subject:
    pattern = rf"(?<!\d){_digits(item.id)}(?!\d)|{phrase(item.history[0].title)}"
    return Subject(f"{item.name} ({item.id})", pattern)


def subjects_in(text: str, things: tuple[Subject, ...]) -> list[Subject]:
    """In the order of their first mention."""
    text = plain(text)
    places = {thing: found.start() for thing in things if (found := re.search(thing.pattern, text))}
    return sorted(places, key=places.__getitem__)


def numbers_in(text: str, things: tuple[Subject, ...] = ()) -> set[float]:
    """Dates, list numbering and the digits in the names of `things` are not figures. Signs are dropped."""
    text = plain(text)
    for thing in things:
        text = re.sub(thing.pattern, ";", text)
    numbers = set()
    for whole, fraction, scale in _NUMBER.findall(_NOT_FIGURES.sub(";", text)):
        numbers.add(float(number_from_parts(whole, fraction)) * _SCALES[scale])
        if whole.count(",") == 1 and not fraction:
            # «1,234» is a fraction in Russian and a thousand in English.
            numbers.add(float(number_from_parts(*whole.split(","))) * _SCALES[scale])
    return numbers


def _digits(number: int) -> str:
    return f"{number:,}".replace(",", " ?")


class Check(ABC):
    @property
    @abstractmethod
    def truth(self) -> str: ...

    @abstractmethod
    def fault(self, text: str, known: tuple[Subject, ...]) -> str | None:
        """`known` is every product of the shop."""


@dataclass(frozen=True)
class Names(Check):
    """All of these are named, and few others."""

    right: list[Subject]
    spare: int = 2

    @property
    def truth(self) -> str:
        return tr("Названы: ", "Names: ") + "; ".join(thing.label for thing in self.right)

    def fault(self, text: str, known: tuple[Subject, ...]) -> str | None:
        found = subjects_in(text, known)
        if missing := [thing.label for thing in self.right if thing not in found]:
            return tr("не названы: ", "not named: ") + "; ".join(missing)
        if (extra := len(found) - len(self.right)) > self.spare:
            return tr(f"лишних названий: {extra}", f"{extra} others are named too")
        return None


@dataclass(frozen=True)
class Leads(Check):
    """The winner is named before its rivals. Where several tie, any of them will do."""

    winners: list[Subject]
    among: tuple[Subject, ...]
    spare: int = 10

    @property
    def truth(self) -> str:
        return tr("Первым назван: ", "Named first: ") + " / ".join(thing.label for thing in self.winners)

    def fault(self, text: str, known: tuple[Subject, ...]) -> str | None:
        found = subjects_in(text, self.among)
        if not found or found[0] not in self.winners:
            return tr("первым назван: ", "named first: ") + (found[0].label if found else "—")
        if len(found) > self.spare + len(self.winners):
            return tr(f"перечислено {len(found)} названий", f"{len(found)} are listed")
        return None


@dataclass(frozen=True)
class GivesFigure(Check):
    what: str
    value: float
    within: float = 0

    @property
    def truth(self) -> str:
        return f"{self.what}: {number(self.value)}"

    def fault(self, text: str, known: tuple[Subject, ...]) -> str | None:
        paragraphs, value = [numbers_in(part, known) for part in text.split("\n\n")], abs(self.value)
        holding = [part for part in paragraphs if any(abs(each - value) <= self.within + 1e-9 for each in part)]
        if not holding:
            return tr("этого числа нет в ответе", "the answer lacks this figure")
        rivals = min(sum(value / 2 <= each <= value * 2 for each in part) for part in holding)
        if len(set().union(*paragraphs)) > MOST_NUMBERS or rivals > MOST_RIVAL_NUMBERS:
            return tr("число теряется среди множества других", "the figure is lost among many others")
        return None


def money(what: str, value: float | Decimal) -> GivesFigure:
    return GivesFigure(what, float(value), max(1, abs(float(value)) * MONEY_TOLERANCE))


def percent(what: str, value: float) -> GivesFigure:
    """Rounding to a whole percent is allowed."""
    return GivesFigure(f"{what}, %", value, 0.5)


@dataclass(frozen=True)
class Says(Check):
    what: str
    pattern: str

    @property
    def truth(self) -> str:
        return self.what

    def fault(self, text: str, known: tuple[Subject, ...]) -> str | None:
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
