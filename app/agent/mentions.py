"""What an answer's words say of each of its numbers: what it measures, of which rows, and how it was worked out."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import pairwise

from app.core.figures import Kind, Number, read_numbers
from app.core.language import folded

# What words name: a quantity, a row or a day.

_TOPICS = {
    "sales": r"выручк|продаж|прода[лнв]|оборот(?!ач|н)|реализац|сумм[аыуе]$|revenue|sale|sold|amount|sum$",
    "profit": r"прибыл|заработ|зарабат|чисты|убыт|потер|теря|profit|earn|lose|loss",
    "orders": r"заказ|order",
    "units": r"шт|единиц|units?$|qty|quantity",
    "price": r"цен[аыуео]|стоит$|стоят$|чек|price",
    "discount": r"скидк|discount|disc$|spp|спп",
    "spend": r"расход|бюджет|потра|трат|затрат|spen[dt]|budget|expense",
    "ads": r"реклам|продвиж|ads?$|advert",
    "drr": r"дрр|drr",
    "limit": r"предел|допустим|лимит|порог|limit",
    "cost": r"себестоим|закуп|заморож|cost$|frozen",
    "commission": r"комисси|commission|fees?$",
    "acquiring": r"эквайринг|acquiring",
    "logistics": r"логистик|доставк|logistic|deliver",
    "storage": r"хранени|storage",
    "acceptance": r"приемк|acceptance",
    "fines": r"штраф|fines?$|penalt",
    "tax": r"налог|усн|ндс|tax|vat$",
    "payout": r"выплат|перечисл|долж|долг$|прид[еу]т|payout|owe",
    "paid": r"[зо]а?плат|платит|paid|finished",
    "balance": r"баланс|счет[еу]?$|balance|current|cash",
    "withdrawal": r"выве[сд]|вывод|withdraw",
    "margin": r"марж|рентаб|margin",
    "stock": r"остат[ко]|склад[еа]|запас|stock",
    "cancels": r"отмен|cancel",
    "returns": r"возвра[тщ]|вернул|return",
    "buyout": r"выкуп|buyout|bought",
    "clicks": r"клик|переход|посет|click|visit",
    "views": r"показ(?:ы|ов|а)?$|просмотр|views?$|impression",
    "conversion": r"конверс|conver|ctr$|cr$",
    "reviews": r"отзыв|review|feedback",
    "unanswered": r"ответа$|неотвеч|unanswered",
    "products": r"товар|позици|артикул|карточ|product|sku|card",
    "bid": r"ставк|bids?$",
    "pace": r"темп|скорост|pace",
    "days": r"дн(?:я|ей)$|days$|cover",
    "roi": r"roi|romi|отдач|наценк|окупа|markup",
    "other": r"прочи[ех]|прочее|удержани|other",
    "loyalty": r"лояльн|loyalty",
    "corrections": r"корректир|correction",
    "compensation": r"компенс|compensat",
    "plan": r"план|цел[ьи]$|target|plan",
}
_TOPIC = re.compile("|".join(f"(?P<{topic}>{starts})" for topic, starts in _TOPICS.items()))
_COUNTED = {"orders", "units", "reviews", "products", "clicks", "views", "cancels"}
_MADE_OF = {
    "margin": {"profit", "sales"},
    "drr": {"spend", "ads", "sales"},
    "conversion": {"orders", "clicks", "views"},
    "price": {"sales", "orders", "units"},
    "roi": {"profit", "cost", "sales"},
    "buyout": {"orders", "units"},
    "orders": {"units", "sales"},
    "ads": {"spend"},
    "spend": {"ads"},
}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|[а-яёА-ЯЁ]+")
_KEY = re.compile(r"(\d{5,}|[a-z]+-\d+|\b[a-z]{1,2}\b)|([^\W\d_]{3,})")
_STEM_CHARS = 4
_FILLERS = {"для", "the", "and", "for", "это", "без", "при"}
_MONTHS = ("янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек")
_ENGLISH_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DAYS = re.compile(
    r"\d{4}-(\d\d)-(\d\d)|(?<![\d.])(?:(\d\d?)[–-])?(\d\d)\.([01]\d)\b"
    rf"|\b(\d\d?(?:(?: ?[–—-] ?| по | и |, )\d\d?)*) ({'|'.join((*_MONTHS, *_ENGLISH_MONTHS))})"
    rf"|\b({'|'.join(_ENGLISH_MONTHS)})[a-z]* (\d\d?(?:[–-]\d\d?)?)\b"
)


@lru_cache(4096)
def _topic_of(word: str) -> str | None:
    found = _TOPIC.match(folded(word))
    return found.lastgroup if found else None


def topics_in(text: str) -> frozenset[str]:
    """The quantities that it speaks of, in Russian or English words or in a column's name."""
    return frozenset(filter(None, map(_topic_of, _WORD.findall(text))))


def days_in(text: str) -> list[str]:
    """In the order written, each as month and day: «12-31»."""
    days = []
    for month, day, first, last, dotted_month, spelt, name, english, english_days in _DAYS.findall(text.lower()):
        number = int(month or dotted_month or (*_MONTHS, *_ENGLISH_MONTHS).index(name or english) % 12 + 1)
        days += [
            f"{number:02}-{each:0>2}" for each in re.findall(r"\d+", f"{day} {first} {last} {spelt}{english_days}")
        ]
    return days


def naming_keys(text: str) -> set[str]:
    """What a row can be named by: ids, days and the stems of words."""
    keys = set(days_in(text))
    for code, word in _KEY.findall(folded(text)):
        # «Дома» is a form of «дом», and «Урал» the start of «Уральский».
        keys |= {code} if code else {word[:_STEM_CHARS], word[: 3 if len(word) == 4 else _STEM_CHARS]}
    return keys - _FILLERS


# What words say of the arithmetic.

_SENSE_WORDS = {
    "total": r"всего|итог|вместе|сумм[ае]\b|суммарн|общ[иаеу]|целом|вдво[её]м|втро[её]м|совокуп|\bвсе\b|total"
    r"|together|\ball\b",
    "mean": r"средн|медиан|обычн|типичн|average|mean|median",
    "each": r"\bодн[оуа]|\bодин|пересч[её]т|штук[уие]\b|единиц[уы]|\bчек|кажд|клика?\b|за заказ|стоимость заказа|/шт"
    r"|за шт|обходится|\bстоит\b|\bцен[аеы]\b"
    r"|\bпо [*~≈]*(?:\d|$)|\b(?:per|cp[aco]|each)\b",
    "period": r"(?:\bв|\bза|\bна|/) ?(?:день|сутки|неделю|месяц|год|полгода|квартал"
    r"|(?!эт|текущ|(?:поза)?прошл)\w+ (?:дн|недел|месяц))|дневн|ежедн|ежемес|еженед"
    r"|(?:per|\ba) (?:day|week|month|year)",
    "half": r"вдвое|пополам|половин|удво|в два раза|\bhal[fv]|double|twice",
    "rouble": r"\bрубл[ья]\b(?<!\d рубля)|\b1 (?:₽|руб)|(?:per|every|each) ro?uble",
    "up": r"вырос|\bрост|прирост|подрос|увелич|(?:больше|выше|лучше)(?! все)|дороже|прибав|подн[яи]|повы[сш]|подорож"
    r"|превы"
    r"|обогн|опереж|плюс|[+↑▲]|\bup\b|grew|rose|more|higher|increas|jump",
    "down": r"упал|паден|сниз|сниж|сократ|уменьш|(?:меньше|ниже|хуже)(?! все)|дешевле|слабее|просе[лд]|подешев|отста"
    r"|уступ"
    r"|минус|[−↓▼]|(?<!\w)[-–]$|down|fell|less|lower|drop|slid|declin|decreas",
    "change": r"\bна [*~≈]*$|\bby $|измен|динамик|разниц|разрыв|против|сравн|\bк прошл|хватает|→|Δ|change|differ"
    r"|\bvs\b",
    "share": r"\bдол[яиюе]|\bот\b|\bиз\b|\bвсе[хй]\b|приходится|да[её]т|дают|марж|дрр|конверс|\bэто\b|то есть|\bof\b"
    r"|share|%$",
    "rest": r"остал[ьо]|оста[её]тся|останется|прочи[ех]|\bещ[её]\b|\bбез\b|кроме|после|вычет|\bне\b|\brest\b|other"
    r"|remain",
    "first": r"перв|топ|лидер|главн|крупнейш|тройк|пят[её]рк|десятк|\btop|first",
    "last": r"последн|прошл|предыдущ|вчера|текущ|сейчас|\blast|previous",
    "extreme": r"\bот [*~≈]*$|\bдо [*~≈]*$|макс|мин[и.]|сам[аыо]|лучш|худш|\bпик|(?:ше|же) все|from $|up to|max|min"
    r"|best|worst",
}
_SENSES = {sense: re.compile(words, re.IGNORECASE) for sense, words in _SENSE_WORDS.items()}
_COUNT_WORDS = {
    2: r"дв(?:[аое]|ух|умя|оих)|об[ае]|two",
    3: r"тр(?:и|ое|оих|[её]х|емя|ойк.)|втро[её]м|three",
    4: r"четыр\w+|четв[её]рк.|four",
    5: r"пят(?:ь|и|ью|еро|[её]рк.)|five",
    6: r"шест[ьи]|six",
    7: r"сем[ьи]|seven",
    8: r"вос[еь]м\w+|eight",
    10: r"десят(?:ь|и|к.)|ten",
}
_PERIOD_WORDS = {"полгод": (6,), "квартал": (3,), "год": (12, 52, 365), "месяц": (30, 4), "недел": (7,), "week": (7,)}
_TIME_WORD = re.compile(r"\bдн|недел|месяц|day|week|month")
_COUNT_WORD = re.compile(
    "|".join([r"(?<![\d,.])(?<!\d )(\d\d?)(?![,. ]?\d|%)", *(rf"\b({each})\b" for each in _COUNT_WORDS.values())]), re.I
)


def _senses_in(*texts: str) -> frozenset[str]:
    return frozenset(sense for sense, words in _SENSES.items() if any(map(words.search, texts)))


class Words:
    """A clause, a sentence or a question."""

    def __init__(self, *parts: str) -> None:
        self.parts, self.text = parts, " ; ".join(parts)

    @cached_property
    def topics(self) -> frozenset[str]:
        return topics_in(self.text)

    @cached_property
    def implied(self) -> frozenset[str]:
        """The topics that its own are computed from."""
        return frozenset(part for topic in self.topics for part in _MADE_OF.get(topic, ()))

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(naming_keys(self.text)) | self.topics

    @cached_property
    def values(self) -> set[float]:
        return {float(each.value) for each in read_numbers(self.text) if each.kind != "label"}

    @cached_property
    def days(self) -> list[str]:
        return days_in(self.text)

    @cached_property
    def senses(self) -> frozenset[str]:
        return _senses_in(*self.parts)

    @cached_property
    def counts(self) -> set[int]:
        """The small numbers, in digits or words, that may say how many rows are meant."""
        found = _COUNT_WORD.finditer(self.text)
        return {int(each[1]) if each[1] else list(_COUNT_WORDS)[(each.lastindex or 0) - 2] for each in found} - {0, 1}

    @cached_property
    def lengths(self) -> set[int]:
        """Of the periods that it speaks of, in days, weeks or months."""
        found = {length for word, lengths in _PERIOD_WORDS.items() if word in self.text for length in lengths}
        found |= {7 * count for count in self.counts if 7 in found}
        with suppress(ValueError):
            for first, last in pairwise(date.fromisoformat(f"2000-{day}") for day in self.days):
                found.add((last - first).days % 366 + 1)
        return found | self.counts if _TIME_WORD.search(self.text) else found


# The numbers of an answer, each in its place.

_SENTENCE_END = re.compile(r"\n|(?<=[.!?])[*_]*\s+(?=[*_«]*[A-ZА-ЯЁ])")
_TAIL = re.compile(r"[*_]*(?:\s[^\s,;:()—|]+){0,3}")
_LIST_ITEM = re.compile(r"\s*(?:[-*•–—]|\d+[.)])\s")
_PER_WHOLE = {
    100: re.compile(r"(?:кажды[ех]|every) (?:100|ста|сто|hundred)\b|каждой сотни"),
    1000: re.compile(r"every (?:1,000|thousand)\b|(?:каждой|\bс) тысячи(?! показ)"),
}
_HEADING_UNITS: dict[Kind, re.Pattern[str]] = {
    "percent": re.compile(r"%"),
    "money": re.compile(r"₽|\bруб|RUB"),
    "measure": re.compile(r"\bдн(?:ей|и|я|ях)?\b|\bdays\b", re.IGNORECASE),
    "label": re.compile(r"^\W*(?:№|#|арт|nm|id\b|место|размер)", re.IGNORECASE),
}
_HEADING_SCALES = {"тыс": 10**3, "млн": 10**6}

_SUPPOSING = re.compile(
    r"совету|рекоменд[уо]|предлага|имеет смысл|если|например|допустим\b|попроб|хотите|\bмогу\b|норм[аыеу]|ориентир"
    r"|цел[ьие]|для начала|обычно|как правило|считается|желательн|оптимальн|\bбы\b|\?"
    r"|suggest|recommend|could|should|\bif\b|\btry\b|consider",
    re.IGNORECASE,
)
_PROPOSING = re.compile(
    r"\b(?:подн[яи]м?|повы[сш]|сни[зж]|пони[зж]|увелич|уменьш|сократ|(?:по|вы)став|установ|залож|выдел|огранич|доба[вй]"
    r"|опуст|довест|довез|дозаказ|заказ|закаж|урез|пополн|(?:у|по)?держ|сдела|отгруз|уцен|да)[аиья]?(?:ть|й?те|[ую])\b"
    r"|\b(?:raise|lower|cut|set) (?:the|it|your|prices?|bids?)\b"
    r"|(?:можно|стоит|нужно|надо|лучше) (?:\w+ )?(?!вывести)\w+[аеияы]ть\b|\bя бы \w+л\b|\bI(?:['’]d| would) ",
    re.IGNORECASE,
)
_TARGET_LEAD = re.compile(r"(?:\bдо|\bto|цену|ставку|бюджет)[ *_~≈]+(?:примерно |хотя бы )?$")
_FORETELLING = re.compile(r"буд[еу]т|принес[уё]т|составит|получи[тш]|выйдет|даст|может|would", re.IGNORECASE)
_SELECTING = re.compile(r"\b(?:с [а-я]+(?:ой|ей|[ое]м|ью|ми)|с дрр|где|котор[а-я]+|with|where)\b", re.IGNORECASE)
_CHOOSING = re.compile(r"(?:перв|последн|главн|first|last|top)[а-я]*[ *_]+$", re.IGNORECASE)
_NO_THRESHOLD = re.compile(r"(?:почти|almost|nearly|\bна|\bby)[ *_]+$", re.IGNORECASE)
_TAX_RATE = re.compile(r"(?:усн|ндс|нпд|vat|«доходы[^»]*»|налог[а-я]* по ставке)[ (*_]*$", re.IGNORECASE)


@dataclass(eq=False)
class Mention:
    number: Number
    clause: Words
    """What leads up to it and the few words after it; in a table, its row's name and its column's heading."""
    sentence: Words
    place: int
    """Its sentence's, in the answer."""
    slot: tuple[object, ...]
    """Shared by those in one column of a table, or in the same place in each item of a list."""
    before: str
    """Its sentence, up to it."""
    earlier: list[Words]
    """The two sentences before its own, the nearer first, or the one before it and the one that opens its list."""

    @property
    def is_round(self) -> bool:
        figure = self.number
        ends_in_five = figure.value.normalize().as_tuple().digits[-1] == 5
        return figure.step >= 1 and (figure.digits == 1 or (figure.digits == 2 and ends_in_five))

    def is_assumed(self, asked: Collection[float]) -> bool:
        """A number that the model proposes, supposes or chose as a threshold is no claim about the shop.

        `asked` are the numbers of its own calls.
        """
        figure, lead = self.number, self.clause.parts[0]
        is_percent = figure.kind == "percent"
        is_round = self.is_round
        is_bound = figure.hedge in ("over", "under") and not _NO_THRESHOLD.search(lead)
        if figure.digits <= 2 and float(figure.value) in asked and (is_bound or (is_percent and figure.value >= 5)):
            return True
        if (is_bound and is_round and (is_percent or _SELECTING.search(lead))) or (
            is_percent and _TAX_RATE.search(lead)
        ):
            return True
        is_chosen = figure.step >= 1 and (figure.digits <= 3 or figure.value % 10 == 9)
        if _PROPOSING.search(self.before) and (is_round or (is_chosen and _TARGET_LEAD.search(lead))):
            return True
        is_rough = figure.digits <= 2 and (figure.kind != "count" or figure.value % 10 == 0)
        if is_rough and _PROPOSING.search(re.split(r"[:—(]", lead)[-1]):
            return True
        if figure.kind == "count" and figure.digits == 1 and _CHOOSING.search(lead):
            return True
        if figure.hedge == "about" and not is_percent:
            return False
        words = self.sentence.text
        return is_round and bool(_SUPPOSING.search(words) or (is_percent and _FORETELLING.search(words)))


class Answer:
    def __init__(self, text: str) -> None:
        self.text = text
        self._breaks = [0, *(found.end() for found in _SENTENCE_END.finditer(text) if text[found.end() :][:1] != "\n")]
        self.sentences = [Words(text[a:b]) for a, b in zip(self._breaks, [*self._breaks[1:], len(text)], strict=True)]
        self.list_lengths: Counter[int] = Counter()
        """The items of each list and the rows of each table, by where it starts."""
        self.mentions = [each for each in self._read() if each.number.kind != "label"]

    def _read(self) -> Iterator[Mention]:
        numbers = [each for each in read_numbers(self.text) if each.kind != "label"]
        starts = [each.start for each in numbers]
        start, run, form, headings = 0, 0, "", [""]
        for line in self.text.splitlines(keepends=True):
            end = start + len(line)
            own = numbers[bisect_right(starts, start - 1) : bisect_right(starts, end - 1)]
            shape = "table" if line.count("|") > 1 else "list" if _LIST_ITEM.match(line) else "text"
            if line.strip() and shape != form:
                run, form, headings = start, shape, line.split("|")
            if shape == "list" or (shape == "table" and start > run and line.strip("|-: \n")):
                self.list_lengths[run] += 1
            places: Counter[object] = Counter()
            for at, number in enumerate(own):
                if shape == "table":
                    cell = line.count("|", 0, number.start - start)
                    heading = headings[cell] if cell < len(headings) and start > run else ""
                    cells = line.split("|")
                    name = " ".join(each for each in cells[:3] if days_in(each) or not re.match(r"\W*\d", each))
                    lead = self.text[self.text.rfind("|", 0, number.start) + 1 : number.start]
                    clause, column = Words(lead, name, heading.strip()), (cell, number.kind)
                    number = _under(heading, number)
                else:
                    clause, column = self._clause(own, at), (len(line) - len(line.lstrip()), number.kind)
                places[column] += 1
                yield self._mention(number, clause, (run, column, places[column]), 0 if shape == "text" else run)
            start = end

    def _clause(self, numbers: list[Number], at: int) -> Words:
        """The words between two figures belong to the first as far as a comma, or its noun, and then to the second."""
        number = numbers[at]

        def tail_end(each: Number) -> int:
            found = _TAIL.match(self.text, each.end)
            words = found[0].partition("\n")[0] if found else ""
            if re.search(r"\d|\. ", words):
                words = re.split(r"(?<=[^\s*_]) | ?[−+]?\d| (?:на|в|за|до|из|при|и|против)\b", words)[0]
            return each.end + len(words)

        start = self._breaks[bisect_right(self._breaks, number.start) - 1]
        earlier = [each for each in numbers[:at] if each.start >= start and each.is_figure]
        start = tail_end(earlier[-1]) if earlier else start
        return Words(self.text[start : number.start], self.text[number.end : tail_end(number)])

    def _mention(self, number: Number, clause: Words, slot: tuple[object, ...], list_start: int) -> Mention:
        place = bisect_right(self._breaks, number.start) - 1
        opening = bisect_right(self._breaks, list_start) - 2 if list_start else place - 2
        earlier = [self.sentences[at] for at in dict.fromkeys((place - 1, opening)) if at >= 0]
        # «С каждых 100 ₽ остаётся 34 ₽» gives a percentage.
        for whole, words in _PER_WHOLE.items():
            if number.kind == "money" and number.value < whole and words.search(self.text, 0, number.start):
                number = replace(
                    number, kind="percent", value=number.value * 100 / whole, step=number.step * 100 / whole
                )
        # «Заказов меньше на 13» gives a count.
        is_small = number.kind == "bare" and number.step == 1 and number.value < 100
        if is_small and clause.topics and clause.topics <= _COUNTED:
            number = replace(number, kind="count")
        before = self.text[self._breaks[place] : number.start]
        return Mention(number, clause, self.sentences[place], place, slot, before, earlier)


def _under(heading: str, number: Number) -> Number:
    """A cell's number, in the unit of its column."""
    if number.kind != "bare":
        return number
    kind = next((kind for kind, unit in _HEADING_UNITS.items() if unit.search(heading)), number.kind)
    times = next((times for word, times in _HEADING_SCALES.items() if word in heading and number.step <= 1), 1)
    return replace(number, kind=kind, value=number.value * times, step=number.step * times)
