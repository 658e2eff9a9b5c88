"""The numbers in a text that a model wrote: what each is a figure of, and how exactly it is given."""

import re
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from app.core.events import FiguresEvent
from app.core.language import NUMBER_IN_TEXT, number_from_parts, tr

Kind = Literal["money", "percent", "count", "bare", "measure", "label"]
"""A bare number has no unit, as in a table's cell. A measure is days or times. A label is a date, id or size."""

Hedge = Literal["", "about", "over", "under"]

_MONTH = (
    r"(?:янв|фев|мар(?:та?|\b)|апр|ма[яй]\b|июн|июл|авг|сен|окт|ноя|дек"
    r"|(?:jan|feb|apr|jun|jul|aug|sep|oct|nov)[a-z]*\b|(?:mar|march|may|dec|december)\b)"
)
_DAYS = r"\d\d?(?:(?:\s?[-–—]\s?|,\s|\s(?:по|до|и|to|and)\s)\d\d?)*"
_DAY_AND_MONTH = r"(?:0[1-9]|[12]\d|3[01])\.(?:0[1-9]|1[0-2])"
_LABELS = re.compile(
    rf"""https?://\S+|`[^`\n]+`
    |\d{{4}}-\d\d(?:-\d\d)?(?!\d)|\b\d\d?[./]\d\d[./]\d{{2,4}}\b|\b\d\d?:\d\d(?::\d\d)?\b
    |\b24/7|(?:за|на|per)\s1[\s,]?000(?=\s(?:показ|views))|\bразмер[аыов]{{0,2}}\s\d\d(?:(?:[–-]|,\s|\sи\s)\d\d)+\b
    |(?<![\d.,])\b{_DAYS}\s(?:числа|утра|вечера)
    |(?<![\d.,₽])(?<!\d\s)(?:\d\d?[-–—])?{_DAY_AND_MONTH}(?![\d,]?\d|\s?(?:[%₽¥$]|руб|rub|тыс|мл[нр]|[mb]illion))
    |(?<![\d.,])\b{_DAYS}(?:-?го|st|nd|rd|th)?\s(?:of\s)?{_MONTH}|\b(?=[a-z]){_MONTH}\.?\s{_DAYS}\b(?![.,]\d|\s?[%₽])
    |«(?![^«»\n]*[₽%]»)[^«»\n]{{1,120}}»|“[^“”\n]{{1,120}}”|"[^"\n|]{{1,120}}"
    |\d+(?:[.,]\d+)?(?:\s?[xх]\s?\d+|×\d+)+(?!\s?₽)|\+7[\d ()-]{{10,16}}|\b\d+(?:\.\d+){{2,}}""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_LIST_MARK = re.compile(r"^[^\w\n]{0,6}(\d{1,3})[.)][*_]*[^\S\n]", re.MULTILINE)
_GAP = r"[*_]{0,2}[^\S\n]?[*_]{0,2}"
_NUMBER = re.compile(
    rf"""(?P<currency>[₽¥$€]\s?|\b(?:RUB|CNY|USD)\s)?(?<!\d){NUMBER_IN_TEXT}
    (?:{_GAP}(?P<scale>тыс(?:яч[а-я]*|\.|\b)|млн\b\.?|миллион[а-я]*|млрд\b\.?|миллиард[а-я]*|thousand|million|billion)
    |(?P<letter>(?-i:[kKкM]))\b)?
    (?:{_GAP}(?:(?P<money>[₽¥$€₸]|руб(?:л[а-я]+|\b)|р\.|р\b|юан[а-я]+|(?:RUB|CNY|USD|ro?ubles?|yuan)\b)
    |(?P<kopecks>коп(?:е[а-я]+|\b)|kopecks?)
    |(?P<percent>%|процент[а-я]*|п\.\s?п\b\.?|percent\b|pp\b)))?""",
    re.IGNORECASE | re.VERBOSE,
)
_SCALES = {
    **dict.fromkeys(("тыс", "tho", "k", "к"), 10**3),
    **dict.fromkeys(("млн", "мил", "mil", "m"), 10**6),
    **dict.fromkeys(("млр", "bil"), 10**9),
}
_NAMES_NEXT = re.compile(
    r"(?:[№#]|\b(?:арт|id|nm|sku|top|топ|line|article|строк[аиуе]|пакет[ае]?|номер|размер|шаг|пункт|ст|код|ошибк[аиу]|http|кажд[а-я]+)\.?"
    r"|\bартикул[а-я]*|[^\W\d][-_/](?!\s))[ :*(-]{0,3}$",
    re.IGNORECASE,
)
_MEASURE = re.compile(
    r"[*_]{0,2}\+?\s?(?:(?:рабочи|календарны|полны|последни)[а-я]+ )?"
    r"(?:дн[а-я]*|день|сут[а-я]*|недел[а-я]+|нед|месяц[а-я]*|мес|год[а-я]*|лет|час[аовы]*|ч|мин|минут[а-я]*|секунд[а-я]*"
    r"|days?|weeks?|months?|years?|hours?|minutes?|times)\b",
    re.IGNORECASE,
)
_TIMES = re.compile(r"[*_]{0,2}\s?раза?\b")
_FRACTION = re.compile(r"\d[.,]\d\d?(?!\d)")
_SIZE = re.compile(
    r"[*_]{0,2}\s?(?:(?:мл|л|к?г|гр|[смк]?м|вт|зв[её]зд[а-я]*|балл[а-я]*|мест[оеа]|знак[а-я]*|символ[а-я]*"
    r"|stars?|ml|k?g|[cm]m|characters)\b|[★⭐°])",
    re.IGNORECASE,
)
_WORD_NEXT = re.compile(r"[*_]{0,2}\s[*_]{0,2}(?!(?:и|в|на|за|до|из|против|and|to|in|vs|of)\b)[^\W\d]")
_PER_HUNDRED = re.compile(r"(?:кажды[ех]|every) $")
_JOINED_WORD = re.compile(r"-?(?!шт)[^\W\d_]")
_RANGE = re.compile(r"[-–—]| [-–] |[*_ ]{1,3}(?:до|to|→)[*_ ]{1,3}")
_HEDGE_WORDS: dict[Hedge, str] = {
    "about": r"около|примерно|порядка|приблизительно|в районе|где-то|about|around|roughly|approximately|[~≈]",
    "over": r"более|больше|свыше|выше|over|more|above|>",
    "under": r"почти|менее|меньше|ниже|almost|nearly|under|less|below|<",
}
_HEDGES = {
    hedge: re.compile(rf"(?:{words})[\s*_+−-]*(?:(?:чем|на|в|than|by)[\s*_]+){{0,2}}$", re.IGNORECASE)
    for hedge, words in _HEDGE_WORDS.items()
}
_COUNTED_BY_EYE = 10
_LEAD_CHARS = 24
_MOST_DIGITS = 24
_MOST_ROUNDED_OFF = 0.05
_MOST_HEDGED_OFF = 0.12


@dataclass(frozen=True)
class Number:
    value: Decimal
    """Without its sign, and in roubles if it was given in kopecks."""
    kind: Kind
    start: int
    end: int
    written: str
    """With its unit, and with no Markdown."""
    step: Decimal
    """What one in its last written place is worth: 100 for «1,2 тыс.»."""
    hedge: Hedge = ""

    @property
    def is_figure(self) -> bool:
        return self.kind not in ("measure", "label")

    @property
    def digits(self) -> int:
        """The significant ones. The more it has, the less likely it is to match something by chance."""
        places = str(int(self.value / self.step))
        return len(places if _FRACTION.search(self.written) else places.rstrip("0")) or 1

    @property
    def needs_source(self) -> bool:
        if self.kind in ("count", "bare"):
            return self.value >= _COUNTED_BY_EYE
        return self.is_figure and self.value != 0 and not (self.kind == "percent" and self.value == 100)

    @property
    def chance(self) -> float:
        """That some value of about its size is written in this way."""
        low, high = self.bounds()
        return (high - low) / (1.5 * float(self.value))

    def bounds(self) -> tuple[float, float]:
        """The least and the greatest value that a careful writer may give in this way."""
        value, step = float(self.value), float(self.step)
        zeros = len(str(int(self.value / self.step))) - self.digits
        # Its last zeros stand for any digits in «90 000 ₽» and «около 20%», but not in a plain «1 290 ₽» or «20%».
        is_round = step >= 1 and (self.hedge or step >= 1000 or value >= 10_000 or (zeros >= 2 and value >= 1000))
        place = step * 10**zeros if is_round else step
        reach = max(step / 2, min(place / 2, value * (_MOST_HEDGED_OFF if self.hedge else _MOST_ROUNDED_OFF)))
        reach, slack = reach * (1 + 1e-6), max(step, min(place, value * _MOST_HEDGED_OFF))
        match self.hedge:
            case "over":
                return value - step / 2, value + slack
            case "under":
                return value - slack, value + step / 2
            case "about" if zeros or self.value / self.step % 5 == 0:
                # «Около 15%» and «около 350» are rounded to fives.
                reach = max(reach, min(place * 2.5, value * 0.03))
        # Kopecks are as often dropped as rounded.
        drops_kopecks = step == 1 and self.kind in ("money", "bare") and value >= 100
        return value - reach, value + max(reach, 0.995 * drops_kopecks)


def read_numbers(text: str) -> list[Number]:
    """Every number of the text, in order, but for those of a list's items."""
    labels = {place for found in _LABELS.finditer(text) for place in range(*found.span())}
    marks = {found.start(1) for found in _LIST_MARK.finditer(text)}
    written = (found for found in _NUMBER.finditer(text) if len(found[2] + (found[3] or "")) <= _MOST_DIGITS)
    numbers = [_read(text, found, labels) for found in written if found.start(2) not in marks]
    for place in reversed(range(len(numbers) - 1)):
        first, second = numbers[place : place + 2]
        if (
            first.kind == "money"
            and second.step < 1
            and second.value < 1
            and text[first.end : second.start] in (" ", ". ")
        ):
            numbers[place + 1] = replace(second, kind="label")  # «120 руб. 36 коп.»
        elif first.kind == "bare" and second.kind != "label" and _RANGE.fullmatch(text, first.end, second.start):
            # In «98–99%» and «с 80 до 90 тыс.» the first number has no unit of its own.
            scale = 10 ** (3 * (max(second.step.adjusted() + 2, 0) // 3)) if first.value < 1000 else 1
            numbers[place] = replace(first, kind=second.kind, value=first.value * scale, step=first.step * scale)
    return numbers


def _read(text: str, found: re.Match[str], labels: set[int]) -> Number:
    whole, fraction, scale = found[2], found[3], (found["scale"] or found["letter"] or "").lower()
    is_russian_unit = bool(scale or found["percent"]) and not found[0].isascii()
    if not fraction and whole.count(",") == 1 and (whole.startswith("0") or is_russian_unit or found["percent"]):
        whole, fraction = whole.split(",")
    lead = text[max(found.start() - _LEAD_CHARS, 0) : found.start()]
    kind = "label" if found.start(2) in labels else _kind(text, found, lead)
    times = 1 if kind == "label" else _SCALES.get("млр" if "миллиард" in scale else scale[:3], 1)
    factor = Decimal("0.01") if found["kopecks"] else times
    return Number(
        value=number_from_parts(whole, fraction) * factor,
        kind=kind,
        start=found.start(),
        end=found.end(),
        written=re.sub(r"[*_]", "", found[0]),
        step=Decimal(10) ** -len(fraction or "") * factor,
        hedge=next((hedge for hedge, words in _HEDGES.items() if words.search(lead)), ""),
    )


def _kind(text: str, found: re.Match[str], lead: str) -> Kind:
    if _PER_HUNDRED.search(lead) and found[2] == "100":
        return "label"
    if found["percent"]:
        return "percent"
    if found["money"] or found["currency"] or found["kopecks"]:
        return "money"
    if _MEASURE.match(text, found.end()) or (_TIMES.match(text, found.end()) and lead.rstrip("*_ ").endswith(" в")):
        return "measure"
    is_plain = found[0].isdigit()
    is_id = is_plain and (len(found[0]) >= 7 or (found[0].startswith("0") and len(found[0]) > 1))
    is_counted = bool(_WORD_NEXT.match(text, found.end()))
    is_year = is_plain and 2000 <= int(found[0]) < 2050
    is_in_word = lead[-1:].isalpha() or _JOINED_WORD.match(text, found.end()) or _SIZE.match(text, found.end())
    if is_id or is_year or is_in_word or _NAMES_NEXT.search(lead) or (found["letter"] and found[2] in "248"):
        return "label"
    return "count" if is_counted and not found["scale"] else "bare"


def roundings(value: Decimal) -> set[Decimal]:
    """The ways to give a figure that may not be rounded further: exactly, or to hundredths, tenths or a whole."""
    return {value, *((value * scale).to_integral_value(ROUND_HALF_UP) / scale for scale in (1, 10, 100))}


def untraced_warning(event: FiguresEvent) -> str:
    listed = "; ".join(event.untraced)
    return tr(
        f"Не подтверждено данными: {listed}. Проверьте, прежде чем полагаться на это.",
        f"Not backed by the data: {listed}. Check before you rely on it.",
    )
