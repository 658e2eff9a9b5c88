"""Finds a service's methods from a seller's words. `docs/method-search.md` explains the score."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from app.catalog.catalog import Catalog
from app.catalog.intent import wish_to_write
from app.catalog.method import Method
from app.catalog.vocabulary import Terms, concept_term, load_vocabulary
from app.catalog.words import Lexicon, rarity, saturation, split_words
from app.core.errors import TooLarge
from app.core.limits import SEARCH_QUERY_CHARS

# Results barely move when any one of these does: a miss is mended with words, not with weights.
TITLE_WEIGHT = 2.5
PATH_WEIGHT = 0.5
CLOSEST_PHRASE_WEIGHT = 0.35
USAGE_FACTOR = {"common": 1.08, "usual": 1.0, "rare": 0.9}
WRONG_EFFECT_PENALTY = 0.3
NAMED_RIVAL_FACTOR = 1.15
OTHER_RIVAL_FACTOR = 0.5
SPECIAL_CASE_FACTOR = 0.85
OFF_TOPIC_FACTOR = 0.85


def search(catalog: Catalog, query: str, limit: int = 8) -> list[Method]:
    """The methods that fit the query, best first; none if no word of it is known."""
    if len(query) > SEARCH_QUERY_CHARS:
        raise TooLarge(
            f"Запрос длиннее {SEARCH_QUERY_CHARS} знаков. Опишите нужный метод в нескольких словах.",
            f"The query is longer than {SEARCH_QUERY_CHARS} characters. Describe the method in a few words.",
        )
    return _index(catalog).search(query)[:limit]


class Wording(BaseModel):
    """The sections of a method's overlay that search owns."""

    words: str | list[str] = []
    usage: Literal["common", "usual", "rare"] = "usual"

    @property
    def phrases(self) -> list[str]:
        return self.words.split(";") if isinstance(self.words, str) else self.words


@dataclass(frozen=True, eq=False)
class _Entry:
    method: Method
    usage_factor: float
    in_title: frozenset[str]
    phrases: list[Terms]
    counts: Terms


class _Index:
    def __init__(self, catalog: Catalog) -> None:
        self.vocabulary = load_vocabulary(catalog.service)
        self.rivals = frozenset(map(concept_term, self.vocabulary.rivals))
        self.special = frozenset(map(concept_term, self.vocabulary.special))
        self.topics = frozenset(map(concept_term, self.vocabulary.topics))
        self.lexicon = Lexicon(self.vocabulary.words())
        entries = [self._describe(method) for method in catalog.methods.values()]
        holders = Counter(term for entry in entries for term in entry.counts)
        self.rarity = {term: rarity(count, len(entries)) for term, count in holders.items()}
        self.holders: dict[str, list[tuple[_Entry, float]]] = defaultdict(list)
        total = holders.total()
        for entry in entries:
            relative_length = len(entry.counts) * len(entries) / total
            for term, count in entry.counts.items():
                self.holders[term].append((entry, saturation(count, relative_length)))

    def search(self, query: str) -> list[Method]:
        words = [self.lexicon.recognise(word) for word in split_words(query)]
        terms = {term: weight for term, weight in self.vocabulary.terms(words).items() if term in self.rarity}
        mass, wish = self._mass(terms.items()), wish_to_write(words)
        matched: dict[_Entry, float] = defaultdict(float)
        for term, weight in terms.items():
            for entry, strength in self.holders[term]:
                matched[entry] += weight * self.rarity[term] * strength / mass
        scores: dict[Method, float] = {}
        for entry, share in matched.items():
            closeness = self._closeness(entry, terms, mass)
            scores[entry.method] = (share + CLOSEST_PHRASE_WEIGHT * closeness) * self._fit(entry, terms, wish)
        return sorted(scores, key=lambda method: -scores[method])

    def _describe(self, method: Method) -> _Entry:
        wording = Wording.model_validate(method.overlay)
        titles = [self._learn(method.title.ru), self._learn(method.title.en)]
        phrases = [self._learn(phrase) for phrase in wording.phrases]
        counts: Terms = defaultdict(float)
        for weight, texts in ((TITLE_WEIGHT, titles), (1, phrases), (PATH_WEIGHT, [self._learn(method.path)])):
            for terms in texts:
                for term in terms:
                    counts[term] += weight
        return _Entry(method, USAGE_FACTOR[wording.usage], frozenset().union(*titles), titles + phrases, dict(counts))

    def _learn(self, text: str) -> Terms:
        words = split_words(text)
        self.lexicon.add(words)
        return self.vocabulary.terms(words)

    def _closeness(self, entry: _Entry, terms: Terms, mass: float) -> float:
        """How nearly one of the method's phrases says just what the query says, from 0 to 1."""
        return max(
            (
                self._mass((term, min(terms[term], phrase[term])) for term in sorted(shared))
                / math.sqrt(mass * self._mass(phrase.items()))
                for phrase in entry.phrases
                if (shared := phrase.keys() & terms.keys())
            ),
            default=0,
        )

    def _fit(self, entry: _Entry, terms: Terms, wish: float) -> float:
        """How far this kind of method suits the question, whatever words they share."""
        against = -wish if entry.method.effect == "write" else wish
        fit = entry.usage_factor * (1 - WRONG_EFFECT_PENALTY * max(against, 0))
        if named := self.rivals & terms.keys():
            if named & entry.counts.keys():
                fit *= NAMED_RIVAL_FACTOR
            elif self.rivals & entry.in_title:
                fit *= OTHER_RIVAL_FACTOR
        fit *= SPECIAL_CASE_FACTOR ** sum(term not in terms for term in self.special & entry.in_title)
        return fit * OFF_TOPIC_FACTOR ** sum(term not in entry.counts for term in self.topics & terms.keys())

    def _mass(self, weights: Iterable[tuple[str, float]]) -> float:
        return sum(weight * self.rarity[term] for term, weight in weights)


@lru_cache(maxsize=8)
def _index(catalog: Catalog) -> _Index:
    return _Index(catalog)
