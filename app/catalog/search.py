"""Finds a service's methods from a seller's words. `docs/method-search.md` explains the score."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from app.catalog.catalog import Catalog
from app.catalog.intent import wish_to_write
from app.catalog.method import Method
from app.catalog.vocabulary import load_vocabulary
from app.catalog.words import Word, rarity, respell, saturation, split_words

Terms = dict[str, float]
"""Lemmas, roots (`отгру*`), exact forms (`=поставки`) and concepts (`#supply`), each with its weight."""

LEMMA = 0.7
LEMMA_OF_CONCEPT = 0.35
ROOT = 0.2
EXACT_FORM = 0.1
INSIDE_PHRASE = 0.6
INSIDE_RIVAL = 0.3
TITLE = 2.0
PATH = 0.5
BEST_PHRASE = 0.6
WRONG_EFFECT = 0.35
RIVAL = 0.5
NAMED_RIVAL = 1.15
SPECIAL = 0.8
COMMON = 1.12
RARE = 0.9


class Wording(BaseModel):
    """The sections of a method's overlay that search owns."""

    words: str | list[str] = ""
    usage: Literal["common", "usual", "rare"] = "usual"

    @property
    def phrases(self) -> list[str]:
        return self.words.split(";") if isinstance(self.words, str) else self.words


@dataclass(frozen=True)
class _Entry:
    method: Method
    prior: float
    title_concepts: frozenset[str]
    counts: Terms


def search(catalog: Catalog, query: str, limit: int = 8) -> list[Method]:
    """The methods that fit the query, best first; none if no word of it is known."""
    return _index(catalog).search(query)[:limit]


class _Index:
    def __init__(self, catalog: Catalog) -> None:
        self.vocabulary = load_vocabulary(catalog.service)
        self.known = {
            word.text: word.lemma
            for listed in self.vocabulary.phrases.values()
            for _, words in listed
            for word in words
        }
        self.entries: list[_Entry] = []
        phrases: list[tuple[int, Terms]] = []
        for number, method in enumerate(catalog.methods.values()):
            wording = Wording.model_validate(method.overlay)
            titles = [self._learn(method.title.ru), self._learn(method.title.en)]
            said = [self._learn(phrase) for phrase in wording.phrases]
            counts: Terms = defaultdict(float)
            for weight, group in ((TITLE, titles), (1, said), (PATH, [self._learn(method.path)])):
                for terms in group:
                    for term in terms:
                        counts[term] += weight
            prior = {"common": COMMON, "usual": 1, "rare": RARE}[wording.usage]
            self.entries.append(_Entry(method, prior, _concepts(titles[0]) & _concepts(titles[1]), counts))
            phrases += [(number, terms) for terms in titles + said]
        self.lemmas = set(self.known.values())

        holders = Counter(term for entry in self.entries for term in entry.counts)
        self.rarity = {term: rarity(count, len(self.entries)) for term, count in holders.items()}
        mean_length = sum(len(entry.counts) for entry in self.entries) / max(len(self.entries), 1)
        self.in_methods: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, entry in enumerate(self.entries):
            for term, count in entry.counts.items():
                self.in_methods[term].append((number, saturation(count, len(entry.counts) / mean_length)))
        self.phrase_owners = [(number, self._mass(terms)) for number, terms in phrases]
        self.in_phrases: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for place, (_, terms) in enumerate(phrases):
            for term, weight in terms.items():
                self.in_phrases[term].append((place, weight))

    def search(self, query: str) -> list[Method]:
        words = [word if word.lemma in self.lemmas else respell(word, self.known.keys()) for word in split_words(query)]
        terms = {term: weight for term, weight in self._terms(words).items() if term in self.rarity}
        mass = self._mass(terms)
        whole: dict[int, float] = defaultdict(float)
        shared: dict[int, float] = defaultdict(float)
        for term, weight in terms.items():
            for number, strength in self.in_methods[term]:
                whole[number] += weight * self.rarity[term] * strength / mass
            for place, own_weight in self.in_phrases.get(term, ()):
                shared[place] += min(weight, own_weight) * self.rarity[term]
        closest: dict[int, float] = defaultdict(float)
        for place, overlap in shared.items():
            number, phrase_mass = self.phrase_owners[place]
            closest[number] = max(closest[number], overlap / math.sqrt(mass * phrase_mass))
        concepts, wish = _concepts(terms), wish_to_write(words)
        scores = {
            number: (score + BEST_PHRASE * closest[number]) * self._fit(self.entries[number], concepts, wish)
            for number, score in whole.items()
        }
        return [self.entries[number].method for number in sorted(scores, key=lambda number: (-scores[number], number))]

    def _fit(self, entry: _Entry, concepts: frozenset[str], wish: float) -> float:
        """How far the kind of method suits the question, whatever words they share."""
        against = -wish if entry.method.effect == "write" else wish
        fit = entry.prior * (1 - WRONG_EFFECT * max(against, 0))
        if named := concepts & self.vocabulary.rivals:
            if any(f"#{concept}" in entry.counts for concept in named):
                fit *= NAMED_RIVAL
            elif entry.title_concepts & self.vocabulary.rivals:
                fit *= RIVAL
        return fit * SPECIAL ** len(entry.title_concepts & self.vocabulary.special - concepts)

    def _learn(self, text: str) -> Terms:
        words = split_words(text)
        self.known.update((word.text, word.lemma) for word in words)
        return self._terms(words)

    def _terms(self, words: Sequence[Word]) -> Terms:
        found = list(self.vocabulary.find(words))
        # In «курьер WB» the seller names a scheme and is hardly asking about couriers.
        damping = [1.0] * len(words)
        for concept, places in found:
            if len(places) > 1:
                for place in places:
                    damping[place] = min(
                        damping[place], INSIDE_RIVAL if concept in self.vocabulary.rivals else INSIDE_PHRASE
                    )
        weighted = [(f"#{concept}", 1 if len(places) > 1 else damping[places[0]]) for concept, places in found]
        in_concept = {place for _, places in found for place in places}
        for place, word in enumerate(words):
            if not word.filler:
                lemma = LEMMA_OF_CONCEPT if place in in_concept else LEMMA
                for term, weight in ((word.lemma, lemma), (word.root, ROOT), (f"={word.text}", EXACT_FORM)):
                    weighted.append((term, weight * damping[place]))
        return dict(sorted(weighted))

    def _mass(self, terms: Terms) -> float:
        return sum(weight * self.rarity[term] for term, weight in terms.items())


def _concepts(terms: Terms) -> frozenset[str]:
    return frozenset(term[1:] for term in terms if term.startswith("#"))


@lru_cache(maxsize=8)
def _index(catalog: Catalog) -> _Index:
    return _Index(catalog)
