"""What buyers say: the fast model groups their words, and code counts the groups."""

from functools import partial

from pydantic import BaseModel
from pydantic_ai import ModelRetry

from app.analyst.asking import UNTRUSTED, Asker, json_in
from app.analyst.fields import as_phrase
from app.analyst.listings import Remark
from app.analyst.numerals import stray_numbers
from app.core.language import tr
from app.tables.masking import mask_text

_MOST = 6
_INSTRUCTIONS = """\
Group buyers' reviews, or their questions and answers, about one product. {untrusted}
Answer with one JSON object, its phrases short and in {language}:
{{"topics": [{{"about": "what they ask, complain of or praise", "rows": [row numbers], "praise": true or false}}],
 "disagreements": [{{"about": "a point on which buyers contradict or differ from each other", "rows": [...]}}],
 "claims": [{{"about": "a buyer's statement, as made, that the maker's specification could confirm or refute", \
"rows": [...], "words": [2-4 English and Chinese words to find it by on that page]}}]}}
Put every row in at least one topic, and use at most 8 topics. \
Never mix praise with complaints or questions in one topic. The other two lists may be empty."""


class Point(BaseModel):
    about: str
    rows: list[int]
    words: list[str] = []
    praise: bool = False


class Voices(BaseModel):
    topics: list[Point]
    disagreements: list[Point] = []
    claims: list[Point] = []


async def group_remarks(fast: Asker, product: str, remarks: list[Remark]) -> Voices | None:
    instructions = _INSTRUCTIONS.format(untrusted=UNTRUSTED, language=tr("Russian", "English"))
    rows = [mask_text(_row(number, remark)) for number, remark in enumerate(remarks, 1)]
    prompt = "\n".join([f"Product: {product}", *rows])
    return await fast.ask(instructions, prompt, partial(_read, prompt=prompt, rows=len(rows)), retries=2)


def _row(number: int, remark: Remark) -> str:
    if remark.answer:
        return f"{number} | Q: {remark.text} | A: {remark.answer}"
    return f"{number} | {remark.text}" + (f" | stars: {remark.stars}" if remark.stars else "")


def _read(text: str, prompt: str, rows: int) -> Voices:
    voices, numbers = json_in(text, Voices), set(range(1, rows + 1))
    for point in [*voices.topics, *voices.disagreements, *voices.claims]:
        point.about, point.rows = as_phrase(point.about, 120).rstrip("."), sorted(numbers.intersection(point.rows))
        if stray := stray_numbers(point.about, prompt):
            raise ModelRetry(f"No row gives the number {stray[0]}. Answer again without it.")
    if missed := numbers.difference(*(topic.rows for topic in voices.topics)):
        raise ModelRetry(f"Rows {sorted(missed)} are in no topic. Answer again in full.")
    topics = sorted((topic for topic in voices.topics if topic.rows), key=lambda one: (one.praise, -len(one.rows)))
    return Voices(
        topics=topics[:8],
        disagreements=[point for point in voices.disagreements if len(point.rows) > 1][:_MOST],
        claims=[point for point in voices.claims if point.rows][:_MOST],
    )
