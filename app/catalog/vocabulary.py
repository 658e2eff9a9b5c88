"""A service's `vocabulary.yaml`: which words mean the same, and which meanings set its methods apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from pydantic import BaseModel

from app.catalog.catalog import read_yaml
from app.catalog.words import Word, split_words
from app.core.paths import data_dir


class Vocabulary(BaseModel, extra="forbid"):
    rivals: frozenset[str] = frozenset()
    special: frozenset[str] = frozenset()
    concepts: dict[str, list[str]] = {}

    @cached_property
    def phrases(self) -> dict[str, list[tuple[str, list[Word]]]]:
        """Each concept's phrases, under the lemma they begin with."""
        phrases = defaultdict(list)
        for concept, texts in self.concepts.items():
            for words in map(split_words, texts):
                phrases[words[0].lemma].append((concept, words))
        return dict(phrases)

    def find(self, words: Sequence[Word]) -> Iterator[tuple[str, range]]:
        """Every concept that the words name, with the places of the words that name it."""
        for start, first in enumerate(words):
            for concept, phrase in self.phrases.get(first.lemma, ()):
                end = start + len(phrase)
                if end <= len(words) and all(map(_fits, words[start:end], phrase)):
                    yield concept, range(start, end)


def load_vocabulary(service: str) -> Vocabulary:
    path = data_dir("specs") / service / "vocabulary.yaml"
    return Vocabulary.model_validate(read_yaml(path)) if path.exists() else Vocabulary()


def _fits(word: Word, listed: Word) -> bool:
    # «удалённые» and «удали» share a lemma, so a verb listed in a particular form stands for that form alone.
    return word.lemma == listed.lemma and listed.form in ("infinitive", "other", word.form)
