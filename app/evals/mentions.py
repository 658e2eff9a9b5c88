"""What an answer names and which numbers it gives, however they are written."""

import re
from dataclasses import dataclass

from app.demo.wildberries.world.campaigns import Campaign
from app.demo.wildberries.world.products import Product

_NOT_FIGURES = re.compile(
    r"\d{4}-\d\d-\d\d|\b\d\d?\.\d\d\.\d{2,4}\b|\b\d\d?:\d\d\b|^\W*\d\d?[.)]\s"
    r"|(?:\b\d\d?\s*(?:[–—-]|по)\s*)?\b\d\d? (?:янв|фев|мар|апр|мая|июн|июл|авг|сен|окт|ноя|дек)\w*(?: \d{4})?",
    re.MULTILINE,
)
_NUMBER = re.compile(r"(?<![\w.,])(\d{1,3}(?:[ ,']\d{3})+(?!\d)|\d+)(?:[.,](\d+))?(?: ?(тыс|млн|k\b|к\b))?")
_SCALES = {"": 1, "тыс": 1e3, "k": 1e3, "к": 1e3, "млн": 1e6}


@dataclass(frozen=True)
class Thing:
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


def named(words: str) -> Thing:
    return Thing(words, phrase(words))


def product(item: Product) -> Thing:
    code = re.escape(plain(item.vendor_code.rpartition("-")[0]))
    pattern = rf"(?<!\d){_digits(item.nm_id)}(?!\d)|\b{code}\b|{phrase(item.title)}"
    return Thing(f"{item.title} ({item.nm_id})", pattern)


def campaign(item: Campaign) -> Thing:
    pattern = rf"(?<!\d){_digits(item.id)}(?!\d)|{phrase(item.history[0].title)}"
    return Thing(f"{item.name} ({item.id})", pattern)


def things_in(text: str, things: tuple[Thing, ...]) -> list[Thing]:
    """In the order of their first mention."""
    text = plain(text)
    places = {thing: found.start() for thing in things if (found := re.search(thing.pattern, text))}
    return sorted(places, key=places.__getitem__)


def numbers_in(text: str, things: tuple[Thing, ...] = ()) -> set[float]:
    """Dates, list numbering and the digits in the names of `things` are not figures. Signs are dropped."""
    text = plain(text)
    for thing in things:
        text = re.sub(thing.pattern, ";", text)
    numbers = set()
    for whole, fraction, scale in _NUMBER.findall(_NOT_FIGURES.sub(";", text)):
        numbers.add(float(re.sub(r"\D", "", whole) + f".{fraction or 0}") * _SCALES[scale])
        if whole.count(",") == 1 and not fraction:
            # «1,234» is a fraction in Russian and a thousand in English.
            numbers.add(float(re.sub(r"[ ']", "", whole).replace(",", ".")) * _SCALES[scale])
    return numbers


def _digits(number: int) -> str:
    return f"{number:,}".replace(",", " ?")
