"""What to search for, and the gate that tells whether a search found it."""

import re
import unicodedata

from pydantic import BaseModel, Field

from app.analyst.asking import Asker, json_in
from app.analyst.fields import as_line

_INSTRUCTIONS = """\
Plan a search for one product on Chinese marketplaces. Answer with one JSON object:
{"queries": [two different search queries as a Chinese buyer would type them, the better one first],
 "names": [up to 8 short ways a listing's title names this very product, in Latin letters and in Chinese],
 "maker_site": "the maker's domain, or empty if unsure"}
A title names the product if it contains every space-separated word of one name. So keep each name to the model or \
series, without words that a title may omit, and never give the brand alone."""


class SearchPlan(BaseModel):
    queries: list[str] = Field(min_length=1)
    names: list[str] = Field(min_length=1)
    maker_site: str | None = None

    def names_product(self, title: str) -> bool:
        text = _folded(title)
        return any(_has_words(text, _words(name)) for name in self.names)

    def passes_gate(self, titles: list[str]) -> bool:
        """At least half of the titles must name the product."""
        return bool(titles) and 2 * sum(map(self.names_product, titles)) >= len(titles)


async def plan_search(fast: Asker, product: str) -> SearchPlan:
    plan = await fast.ask(_INSTRUCTIONS, f"Product: {product}", lambda text: json_in(text, SearchPlan), retries=2)
    plan = plan or SearchPlan(queries=[product], names=[product])
    queries = dict.fromkeys(filter(None, (as_line(query, 200) for query in [*plan.queries, product])))
    names = [name for name in plan.names[:12] if len(name.strip()) > 1]
    return SearchPlan(queries=list(queries)[:2], names=[*names, product], maker_site=plan.maker_site)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _words(name: str) -> list[str]:
    """A number stays with the word before it: in "Pocket 3" it is no use to find a 3 somewhere else."""
    return re.sub(r"(?<=[a-z])[\s-]+(?=\d)", "", _folded(name)).split()


def _has_words(text: str, words: list[str]) -> bool:
    return bool(words) and all(re.search(_pattern(word), text) for word in words)


def _pattern(word: str) -> str:
    """Sellers put spaces anywhere, but "K7" is not "K70" and "17" is not "7"."""
    signs = re.findall(r"[^\W_]|\+", word)
    body = r"[\W_]{0,2}".join(map(re.escape, signs)) or re.escape(word)
    return (r"(?<!\d)" if word[0].isdigit() else "") + body + (r"(?!\d)" if word[-1].isdigit() else "")
