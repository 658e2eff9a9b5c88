"""The report steps of `card_keywords`: which words of a search a card lacks, and what may be added to its text."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, Literal

from app.catalog.words import Word, analyzer, split_words
from app.core.json_values import listed
from app.recipes.run import RecipeRun
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import save_rows

Row = dict[str, Any]
Verdict = Literal["junk", "brand", "no_orders", "new_fact", "stated", "unjudged"]

_JUNK = re.compile(
    r"\b(б\W?у|даром|бесплатн\w*|халяв\w*|авито|юла|алиэкспресс|озон|опт|оптом|отзыв\w*|своими руками|скачать"
    r"|выкройк\w*|ремонт|аренд\w*|прокат|подделк\w*|реплик\w*|копия|паль|уценк\w*|деш[её]в\w*|недорог\w*|купить|цена"
    r"|скидк\w*|акция|распродаж\w*)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d+")
_CONTACT = re.compile(r"://|www\.|@|\w\.(?:[a-z]{2,}|рф)", re.IGNORECASE)
_VISITS_FOR_AN_ORDER = 100
"""A search that brought this many visits and no order is not worth a word."""
_LINKING_WORDS = "также ещё модель вещь товар называют можно назвать подойдёт подходит выполнен сделан качестве"
"""What a sentence may say besides the card's own words and the searches': none of these states a fact."""


def _schema(texts: str, numbers: str = "", lists: str = "") -> Row:
    kinds: list[tuple[str, Row]] = [
        (texts, {"type": "string"}),
        (numbers, {"type": "integer"}),
        (lists, {"type": "array", "items": {"type": "string"}}),
    ]
    return {"properties": {name: kind for names, kind in kinds for name in names.split()}}


@lru_cache(maxsize=20_000)
def _forms(word: Word) -> frozenset[str]:
    """Every word that it may be a form of, since «стали» is as much «сталь» as «стать»."""
    return frozenset({word.lemma, *(each.normal_form.replace("ё", "е") for each in analyzer().parse(word.text))})


class WordSet:
    """The words, in any form, and the numbers of some texts."""

    def __init__(self, *texts: Any) -> None:
        text = " ".join(str(each) for each in texts if each)
        self._known = {form for word in split_words(text) for form in _forms(word)}
        self._numbers = set(_NUMBER.findall(text))

    def lacks(self, text: str) -> list[str]:
        words = [word.text for word in split_words(text) if not word.filler and self._known.isdisjoint(_forms(word))]
        return list(dict.fromkeys([*words, *(each for each in _NUMBER.findall(text) if each not in self._numbers)]))

    def has(self, word: str) -> bool:
        return not self.lacks(word)


def missing_words(cards: list[Row], searches: Iterable[Row], shop_words: WordSet, brands: set[str]) -> Iterator[Row]:
    """The searches with a word that the card's title and description lack. `shop_words` are of all its cards."""
    of_card = _by_card(searches)
    for card in cards:
        text = WordSet(card["title"], card["description"], card["brand"])
        others = [WordSet(brand) for brand in brands - {card["brand"]}]
        facts = {f"{fact['name']}: {fact['value']}.": WordSet(fact["value"]) for fact in listed(card["facts"])}
        for search in of_card[_key(card)]:
            if not (missing := text.lacks(search["query"])):
                continue
            stating = [next((fact for fact, words in facts.items() if words.has(word)), "") for word in missing]
            unstated = [word for word, fact in zip(missing, stating, strict=True) if not fact]
            verdict = _verdict(search, unstated, shop_words, others)
            yield search | {"missing": missing, "verdict": verdict, "facts": stating if verdict == "stated" else []}


def _verdict(search: Row, unstated: list[str], shop_words: WordSet, other_brands: list[WordSet]) -> Verdict:
    if _JUNK.search(search["query"]):
        return "junk"
    # A word that neither the dictionary nor any card of the shop has is somebody's brand, or a typo.
    if any(_is_name(word) and not shop_words.has(word.text) for word in split_words(" ".join(unstated))):
        return "brand"
    if any(brand.has(word) for brand in other_brands for word in unstated):
        return "brand"
    if not search["orders"] and (search["visits"] or 0) >= _VISITS_FOR_AN_ORDER:
        return "no_orders"
    if any(word.isdigit() for word in unstated):
        return "new_fact"
    return "unjudged" if unstated else "stated"


def _is_name(word: Word) -> bool:
    if word.filler or not word.in_dictionary:
        return not word.filler
    return all(each.tag.grammemes & {"Orgn", "Trad", "Name", "Surn"} for each in analyzer().parse(word.text))


def card_addition(card: Row, searches: list[Row], draft: str | None, max_length: int) -> Row:
    """The description with as many sentences added as fit, those for the best searches first."""
    is_sound = bool(draft) and _is_sound(draft or "", card, searches)
    description = old = (card["description"] or "").rstrip()
    added, has_room = [], True
    for search in searches:
        for sentence in search["facts"] or ([draft] if is_sound else []):
            if sentence in added or not any(map(WordSet(sentence).has, search["missing"])):
                continue
            if len(longer := f"{description} {sentence}".lstrip()) > max_length:
                has_room = False
            else:
                description = longer
                added.append(sentence)
    covered = [each["query"] for each in searches if all(map(WordSet(*added).has, each["missing"]))]
    outcome = "drafted" if description != old else "unsound" if has_room else "no_room"
    made = {"description": description, "added": " ".join(added), "covered": covered, "outcome": outcome}
    return {name: card[name] for name in ("connection", "listing", "title")} | made


def _is_sound(draft: str, card: Row, searches: list[Row]) -> bool:
    """A model may invent, so each of its words and figures must come from the card or from an accepted search."""
    facts = [f"{fact['name']} {fact['value']}" for fact in listed(card["facts"])]
    own = card["title"], card["description"], card["brand"], card["subject"], *facts
    allowed = WordSet(*own, *(each["query"] for each in searches), _LINKING_WORDS)
    return not (allowed.lacks(draft) or _CONTACT.search(draft))


def _key(row: Row) -> tuple[str, str]:
    return row["connection"], row["listing"]


def _by_card(rows: Iterable[Row]) -> dict[tuple[str, str], list[Row]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[_key(row)].append(row)
    return grouped


def _rows(run: RecipeRun, table: str) -> list[Row]:
    return list(iter_rows(run.result.tables[table], masked=False))


async def missing_words_step(run: RecipeRun) -> None:
    """From the tables `keyword_cards`, `card_searches` and `shop_words`."""

    def find() -> list[Row]:
        named = _rows(run, "shop_words")
        words, brands = WordSet(*(row["word"] for row in named)), {row["word"] for row in named if row["is_brand"]}
        return list(missing_words(_rows(run, "keyword_cards"), _rows(run, "card_searches"), words, brands))

    schema = _schema("connection listing query verdict", "orders visits frequency", "missing facts")
    run.keep(save_rows(run.scope, "missing_words", await asyncio.to_thread(find), schema=schema))


async def card_additions_step(run: RecipeRun) -> None:
    """From the tables `keyword_cards`, `card_queries`, best first, and `card_drafts`."""

    def write() -> list[Row]:
        searches = _by_card(row for row in _rows(run, "card_queries") if row["verdict"] in ("stated", "same"))
        drafts, longest = {_key(row): row["sentence"] for row in _rows(run, "card_drafts")}, run.value("max_length")
        cards = [card for card in _rows(run, "keyword_cards") if searches[_key(card)]]
        return [card_addition(each, searches[_key(each)], drafts.get(_key(each)), longest) for each in cards]

    # A text is replaced whole, so it rests on the read of the cards. A search that was not read only shortens it.
    sources = run.result.tables["cards"].sources
    schema = _schema("connection title description added outcome", "listing", "covered")
    run.keep(save_rows(run.scope, "card_additions", await asyncio.to_thread(write), schema=schema, sources=sources))
