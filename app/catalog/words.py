"""Russian and English text as words that match in any of their forms, and a ranking of short texts by them."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, Literal, TypeVar

from app.core.language import clip

# Every command imports this module and few search, so the slow libraries load on first use.
if TYPE_CHECKING:
    from pymorphy3 import MorphAnalyzer
    from pymorphy3.analyzer import Parse

K = TypeVar("K", bound=Hashable)
Form = Literal["imperative", "infinitive", "done", "other"]

LONG_NUMBER = "000000"
"""Stands for any id: which one it is says nothing about what is asked."""

_ROOT_WEIGHT = 0.4
_QUOTED_CHARS = 60
_TOKEN = re.compile(r"[a-z]2[a-z]\b|б2б|[a-z]{1,40}|[а-я]{1,40}|\d{5,}|%")
# Review and report ids mix letters and digits, and would otherwise fall apart into stray words.
_MIXED_ID = re.compile(r"\b(?=[A-Za-z]{0,40}\d)[A-Za-z\d]{8,}\b")
_CAMEL_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_ENGLISH_ENDING = re.compile(r"(?<=...)(?:(?<=([gmnpt]))\1(?:ing|ed)|ies|ied|ing|ed|es|(?<![su])s|e|y)$")
_RUSSIAN_SUFFIX = re.compile(
    r"(?<=...)(?:(?:[ыиое]?ва|ну|[аяиеы])ть(?:ся)?|[еа]ние|[ое]?чка|(?<!и)[ео]?ка|[ое]к"
    r"|(?:ов|ск|очн|н)?[ыио]й|ость|[аяоеиыь])$"
)
_FILLER = re.compile(
    r"а|и|или|но|же|бы|ли|ну|вот|там|тут|уже|это|этот|тот|то|так|такой|в|во|на|по|с|со|к|ко|у|о|об|от|до|из|за|для|при"
    r"|под|про|через|чтобы|если|я|мы|ты|вы|он|она|оно|они|его|ее|их|себя|мой|наш|свой|весь|все|быть|есть|который|что"
    r"|вб|wb|вайлдберриз|wildberr|самый|очень|раз|чем|тоже|кстати|привет"
    r"|вообще|нибудь|просто|как|какой|пожалуйста|плиз|давать|дать|хотеть|надо|нужно|показать|посмотреть|глянуть|узнать|подсказать|сказать"
    r"|a|an|the|of|for|to|in|on|at|by|with|from|and|or|is|are|was|were|be|do|did|i|me|my|we|our|it|s|that|thi|what"
    r"|which|how|all|show|get|pleas|hav|has|had|doe|ther|thes|thos|them|their|her|him|his|she|he|you|your|us|as|so|if"
    r"|about|into|just|som|any|been|will|would|should|want|need|let|see|tell|t|ve|ll|re|d|m"
)


@dataclass(frozen=True)
class Word:
    text: str
    lemma: str
    form: Form = "other"
    """A verb's form; "done" is its past tense or past participle."""
    in_dictionary: bool = False
    filler: bool = False
    """A word that says nothing of the subject, such as a preposition."""

    @property
    def is_verb(self) -> bool:
        return self.lemma.endswith(("ть", "ться"))

    @cached_property
    def root(self) -> str:
        """Joins relatives that have different lemmas: «отгрузить» and «отгрузка»."""
        return _RUSSIAN_SUFFIX.sub("", self.lemma) + "*"


class Lexicon:
    """The words an index holds, and what a word it lacks may stand for."""

    def __init__(self, words: Iterable[Word]) -> None:
        self._spellings: dict[str, Word] = {}
        self._lemmas: set[str] = set()
        self._verbs: dict[str, str] = {}
        self.add(words)

    def add(self, words: Iterable[Word]) -> None:
        for word in words:
            if word.text not in self._spellings:
                self._spellings[word.text] = word
                self._lemmas.add(word.lemma)
                if word.is_verb and not word.filler:
                    self._verbs.setdefault(word.root, word.lemma)

    def recognise(self, word: Word) -> Word:
        """The word itself, or the known one that it is the other aspect of («одобряй») or a typo for."""
        if word.filler or word.lemma in self._lemmas:
            return word
        if word.is_verb and word.root in self._verbs:
            return replace(word, lemma=self._verbs[word.root])
        # With no English dictionary at hand, a short English word is likelier a product than a typo.
        if word.in_dictionary or len(word.text) < (6 if word.text.isascii() else 4):
            return word
        from rapidfuzz import distance, process

        slips = 1 if len(word.text) < 8 else 2
        for spelling in (word.text, word.lemma):
            known = self._spellings.keys()
            if nearest := process.extractOne(spelling, known, scorer=distance.OSA.distance, score_cutoff=slips):
                return self._spellings[nearest[0]]
        return word


def split_words(text: str) -> list[Word]:
    text = _CAMEL_HUMP.sub(" ", _MIXED_ID.sub(LONG_NUMBER, text))
    return [_parse(token) for token in _TOKEN.findall(text.lower().replace("ё", "е"))]


def lemmas(text: str) -> list[str]:
    """The dictionary forms of the meaningful words, in order. English words are cut to their stems."""
    return [word.lemma for word in split_words(text) if not word.filler]


def is_all_filler(text: str) -> bool:
    """Such as a greeting, which matches nothing. Telling so takes no dictionary."""
    tokens = _TOKEN.findall(text.lower().replace("ё", "е"))
    return all(_parse(token).filler if token.isascii() else _FILLER.fullmatch(token) for token in tokens)


def rank(query: str, documents: Mapping[K, str], *, of_best: float = 0) -> list[K]:
    """The keys of the documents that share a word with the query, best first by BM25.

    With `of_best`, only those that score at least that share of the best one.
    """
    bags = {key: Counter(_terms(text)) for key, text in documents.items()}
    # Empty documents would make every other one look long, and so count a match against it.
    mean_length = sum(bag.total() for bag in bags.values()) / max(sum(map(bool, bags.values())), 1)
    scores: dict[K, float] = {}
    for term in dict.fromkeys(_terms(query)):
        holders = {key: bag for key, bag in bags.items() if term in bag}
        weight = rarity(len(holders), len(bags)) * (_ROOT_WEIGHT if term.endswith("*") else 1)
        for key, bag in holders.items():
            scores[key] = scores.get(key, 0) + weight * saturation(bag[term], bag.total() / mean_length)
    least = of_best * max(scores.values(), default=0)
    return sorted((key for key in scores if scores[key] >= least), key=lambda key: -scores[key])


def is_about(query: str, text: str) -> bool:
    """Whether the text has over half of the query's words, or three: one or two in common are often chance."""
    asked, known = {word.root for word in split_words(query) if not word.filler}, set(_terms(text))
    return len(asked & known) >= min(3, len(asked) // 2 + 1)


def rarity(holders: int, documents: int) -> float:
    """BM25's inverse document frequency."""
    return math.log(1 + (documents - holders + 0.5) / (holders + 0.5))


def saturation(count: float, relative_length: float) -> float:
    """BM25's term frequency, scaled to stay below one."""
    return count / (count + 0.4 + 0.2 * relative_length)


@lru_cache(maxsize=20_000)
def _parse(token: str) -> Word:
    if token.isdigit():
        return Word(LONG_NUMBER, LONG_NUMBER, filler=True)
    if token == "%":
        return _parse("процент")
    if token.isascii():
        stem = _ENGLISH_ENDING.sub("", token) if len(token) > 3 else token
        return Word(token, stem, filler=bool(_FILLER.fullmatch(stem)))
    parse = max(analyzer().parse(token), key=_likelihood)
    tag, lemma = parse.tag, parse.normal_form.replace("ё", "е")
    form: Form = "other"
    if tag.mood == "impr":
        form = "imperative"
    elif tag.POS == "INFN":
        form = "infinitive"
    elif tag.tense == "past":
        form = "done"
    return Word(token, lemma, form, parse.is_known, bool(_FILLER.fullmatch(lemma)))


def _likelihood(parse: "Parse") -> tuple[bool, float, bool]:
    """From a seller «коробов» is no surname, and «удали» is an order though the dictionary has it as a noun too."""
    return not parse.tag.grammemes & {"Name", "Surn", "Patr"}, parse.score, {"impr", "perf"} in parse.tag


def _terms(text: str) -> list[str]:
    return [term for word in split_words(text) if not word.filler for term in (word.lemma, word.root)]


@cache
def analyzer() -> "MorphAnalyzer":
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


# Helping whoever got a name wrong.


def nearest(name: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    """Case and underscores count for nothing: one id is spelt `orderID`, `orderId` and `order_id`."""
    plain = {_plain(each): each for each in names}
    found = get_close_matches(_plain(name[: _QUOTED_CHARS * 2]), plain, n=1, cutoff=cutoff)
    return plain[found[0]] if found else None


def quotable(text: str, chars: int = _QUOTED_CHARS) -> str:
    """Someone's input, fit to quote in an error."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in clip(text, chars))


def _plain(name: str) -> str:
    return name.lower().replace("_", "")
