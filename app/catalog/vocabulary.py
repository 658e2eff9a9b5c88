"""A service's `vocabulary.yaml`: which words mean the same, and which meanings set its methods apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Self

from pydantic import BaseModel, model_validator

from app.catalog.catalog import service_file
from app.catalog.words import Word, split_words

Terms = dict[str, float]
"""What a text is matched by, with weights: concepts (`#supply`), lemmas, roots (`постав*`) and forms (`=поставки`)."""

LEMMA_WEIGHT = 0.6
LEMMA_OF_CONCEPT_WEIGHT = 0.3
ROOT_WEIGHT = 0.2
FORM_WEIGHT = 0.2
INSIDE_RIVAL_FACTOR = 0.3


class Vocabulary(BaseModel, extra="forbid"):
    rivals: frozenset[str] = frozenset()
    special: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()
    concepts: dict[str, list[str]] = {}

    @model_validator(mode="after")
    def _names_only_its_own_concepts(self) -> Self:
        if unknown := (self.rivals | self.special | self.topics) - self.concepts.keys():
            raise ValueError(f"not listed under concepts: {', '.join(sorted(unknown))}")
        return self

    def words(self) -> Iterator[Word]:
        return (word for listed in self._phrases.values() for _, phrase in listed for word in phrase)

    def terms(self, words: Sequence[Word]) -> Terms:
        found = list(self._find(words))
        in_concept = {place for _, places in found for place in places}
        # In «курьер WB» the seller names a scheme and is hardly asking about couriers.
        in_rival = {
            place for concept, places in found if concept in self.rivals and len(places) > 1 for place in places
        }
        weighted = [
            (concept_term(concept), INSIDE_RIVAL_FACTOR if len(places) == 1 and places[0] in in_rival else 1)
            for concept, places in found
        ]
        for place, word in enumerate(words):
            if not word.filler:
                factor = INSIDE_RIVAL_FACTOR if place in in_rival else 1
                weighted += [
                    (word.lemma, factor * (LEMMA_OF_CONCEPT_WEIGHT if place in in_concept else LEMMA_WEIGHT)),
                    (word.root, factor * ROOT_WEIGHT),
                    (f"={word.text}", factor * FORM_WEIGHT),
                ]
        # Sorted, so that a term met twice keeps its greater weight.
        return dict(sorted(weighted))

    @cached_property
    def _phrases(self) -> dict[str, list[tuple[str, list[Word]]]]:
        """Each concept's phrases, under the lemma they begin with."""
        phrases = defaultdict(list)
        for concept, texts in self.concepts.items():
            for words in map(split_words, texts):
                phrases[words[0].lemma].append((concept, words))
        return dict(phrases)

    def _find(self, words: Sequence[Word]) -> Iterator[tuple[str, range]]:
        """Every concept that the words name, with the places of the words that name it."""
        for start, first in enumerate(words):
            for concept, phrase in self._phrases.get(first.lemma, ()):
                end = start + len(phrase)
                if end <= len(words) and all(map(_fits, words[start:end], phrase)):
                    yield concept, range(start, end)


def concept_term(concept: str) -> str:
    return f"#{concept}"


def load_vocabulary(service: str) -> Vocabulary:
    return Vocabulary.model_validate(service_file(service, "vocabulary.yaml"))


def _fits(word: Word, listed: Word) -> bool:
    # «удалённые» and «удали» share a lemma, so a verb listed in a particular form stands for that form alone.
    return word.lemma == listed.lemma and listed.form in ("infinitive", "other", word.form)
