"""Finds a service's methods from a seller's words. `docs/engineering/overlay.md` says how to add words."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, Self

from pydantic import BaseModel, model_validator

from app.catalog.catalog import Catalog, Method, service_file
from app.catalog.words import Lexicon, Word, rarity, saturation, split_words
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


# A service's `vocabulary.yaml`: which words mean the same, and which meanings set its methods apart.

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
    """With `based_on`, the file adds its words to another service's concepts, and may replace its other lists."""
    own = dict(service_file(service, "vocabulary.yaml"))
    if base := own.pop("based_on", None):
        inherited, added = load_vocabulary(base).model_dump(), own.get("concepts", {})
        concepts = inherited["concepts"]
        concepts |= {name: [*concepts.get(name, ()), *words] for name, words in added.items()}
        own = inherited | own | {"concepts": concepts}
    return Vocabulary.model_validate(own)


def _fits(word: Word, listed: Word) -> bool:
    # «удалённые» and «удали» share a lemma, so a verb listed in a particular form stands for that form alone.
    return word.lemma == listed.lemma and listed.form in ("infinitive", "other", word.form)


# Whether a question asks to change something or only to look. This orders search results and permits nothing.

_LOOKING = re.compile(
    "показать|показывать|(по)?смотреть|(вз)?глянуть|найти|(по)?искать|узнать|(под|рас)?сказать|проверить|чекнуть"
    "|сверить|(по|под|рас)?считать|сравнить|оценить|(про)?анализировать|разобрать|расшифровать|расписать|раскрыть"
    "|скачать|скачивать|выгрузить|вывести|(рас|на)?печатать|(про|по)?читать|перечислить|получить|увидеть|понять"
    "|объяснить|отследить|подобрать|посоветовать|прислать|напомнить|уточнить|выяснить"
)
# «Скинь отчёт» looks and «скинь цену» changes, so these words decide nothing.
_EITHER = re.compile("давать|дать|быть|мочь|иметь|помочь|скинуть|открыть|забрать|подтянуть|сформировать|нужный")
_QUESTION = re.compile(
    "сколько|какой|каков|что|где|куда|откуда|когда|почему|зачем|кто|чей|ли|почем"
    "|what|which|where|when|why|who|is|are|was|were|did|does|has|any|many|much|show|list|check|find"
)
_WISH = re.compile("пусть|пускай|чтобы?")
# Only in the singular: «отмена заказа» is a thing to do, and «отмены» are things to count.
_ACTION = re.compile(
    "пауза|(при)?остановка|(пере)?запуск|отмена|смена|замена|правка|установка|привязка|отвязка|склейка|расклейка"
    "|(созда|удале|добавле|измене|обновле|редактирова|переименова|пополне|возобновле|заверше|восстановле|объедине"
    "|разъедине|подтвержде|отклоне|закрепле|открепле|(в|вы|от|под|ис)ключе)ние"
)
_ENGLISH_COMMAND = re.compile(
    "add|answer|apply|approve|assign|attach|cancel|change|clear|close|confirm|create|decrease|delete|detach|disable"
    "|edit|enable|end|exclude|fix|generate|give|hand|increase|invite|join|launch|lower|make|mark|merge|move|pause|pin"
    "|put|raise|reduce|reject|remove|rename|replace|reply|reprice|reset|respond|restore|resume|revoke|send|set|split"
    "|start|stop|turn|unpin|update|upload|write|accept|activate|allow|archive|block|boost|bring|bump|combine|correct"
    "|cut|decline|deny|drop|enrol|enter|finish|grant|issue|kick|kill|link|notify|refill|register|restart|rewrite|rid"
    "|suspend|swap|switch|tag|take|thank|trash|unlink|wipe|zero"
    "|feature|knock|onboard|reactivate|restrict|sign|slash|undo"
)


def wish_to_write(words: Sequence[Word]) -> float:
    """From -1 for a plain question («что собрать») to 1 for a plain order («собери»)."""
    telling = [word for word in words if not _EITHER.fullmatch(word.lemma)]
    if any(word.form == "imperative" and not _LOOKING.fullmatch(word.lemma) for word in telling):
        return 1
    for place, word in enumerate(telling):
        if _QUESTION.fullmatch(word.text) or _QUESTION.fullmatch(word.lemma):
            return -1
        if word.form != "done" and _LOOKING.fullmatch(word.lemma):
            return -1
        if word.form == "infinitive" or _WISH.fullmatch(word.text):
            return 0.8
        if _ENGLISH_COMMAND.fullmatch(word.text) and (place == 0 or telling[place - 1].filler):
            return 0.8
    if telling and _ACTION.fullmatch(telling[0].text):
        return 0.5
    # «Заказ отдали клиенту» may be news to record as well as a question.
    return 0 if len(telling) < len(words) or any(word.form == "done" for word in words) else -0.5


# The index of a service's methods, and how well each fits a question.


class Wording(BaseModel):
    """The sections of a method's overlay that search owns."""

    words: str | list[str] = []
    usage: Literal["common", "usual", "rare"] = "usual"

    @property
    def phrases(self) -> list[str]:
        return self.words.split(";") if isinstance(self.words, str) else self.words


@dataclass(frozen=True, eq=False)
class _IndexedMethod:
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
        self.holders: dict[str, list[tuple[_IndexedMethod, float]]] = defaultdict(list)
        total = holders.total()
        for entry in entries:
            relative_length = len(entry.counts) * len(entries) / total
            for term, count in entry.counts.items():
                self.holders[term].append((entry, saturation(count, relative_length)))

    def search(self, query: str) -> list[Method]:
        words = [self.lexicon.recognise(word) for word in split_words(query)]
        terms = {term: weight for term, weight in self.vocabulary.terms(words).items() if term in self.rarity}
        mass, wish = self._mass(terms.items()), wish_to_write(words)
        matched: dict[_IndexedMethod, float] = defaultdict(float)
        for term, weight in terms.items():
            for entry, strength in self.holders[term]:
                matched[entry] += weight * self.rarity[term] * strength / mass
        scores: dict[Method, float] = {}
        for entry, share in matched.items():
            closeness = self._closeness(entry, terms, mass)
            scores[entry.method] = (share + CLOSEST_PHRASE_WEIGHT * closeness) * self._fit(entry, terms, wish)
        return sorted(scores, key=lambda method: -scores[method])

    def _describe(self, method: Method) -> _IndexedMethod:
        wording = Wording.model_validate(method.overlay)
        titles = [self._learn(method.title.ru), self._learn(method.title.en)]
        phrases = [self._learn(phrase) for phrase in wording.phrases]
        counts: Terms = defaultdict(float)
        for weight, texts in ((TITLE_WEIGHT, titles), (1, phrases), (PATH_WEIGHT, [self._learn(method.path)])):
            for terms in texts:
                for term in terms:
                    counts[term] += weight
        return _IndexedMethod(
            method, USAGE_FACTOR[wording.usage], frozenset().union(*titles), titles + phrases, dict(counts)
        )

    def _learn(self, text: str) -> Terms:
        words = split_words(text)
        self.lexicon.add(words)
        return self.vocabulary.terms(words)

    def _closeness(self, entry: _IndexedMethod, terms: Terms, mass: float) -> float:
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

    def _fit(self, entry: _IndexedMethod, terms: Terms, wish: float) -> float:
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
