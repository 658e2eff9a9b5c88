"""The fast model labels every listing; code sees that each gets exactly one label."""

import asyncio
import re
from functools import partial
from typing import get_args

from app.analyst.asking import UNTRUSTED, Asker
from app.analyst.fields import as_line
from app.analyst.listings import Condition, Kind, Listing

_BATCH = 25
_ROUNDS = 3
_TITLE_CHARS = 200
_INSTRUCTIONS = f"""\
Label marketplace listings against the product. {UNTRUSTED}
Answer with one line for every row and nothing else: its number, kind and condition, as in `7 unit unstated`. \
Add `plan` if it comes with an extended warranty or a damage insurance plan.
Kind: unit (one of exactly this product), kit (one, with extras beyond its own box), multipack (several), \
part, accessory (for it, \
without it), wanted (a buyer's ad), rental, other_model (another model, size or generation, or a choice of several \
models), unrelated.
Condition, from the seller's tag, else from the title: new, replacement (a factory replacement unit, even if sealed \
or tagged new), like_new, light_use, scratched, damaged, used (second-hand, no grade given), unstated."""

Label = tuple[Kind, Condition, bool]


async def sort_listings(fast: Asker, product: str, listings: list[Listing]) -> None:
    """Rows that the model skips or labels twice are asked about again, and in the end left unsorted."""
    for round_ in range(_ROUNDS):
        left = [listing for listing in listings if listing.kind is None]
        batches = [left[start : start + _BATCH] for start in range(0, len(left), _BATCH)]
        await asyncio.gather(*(_sort_batch(fast, product, batch, round_) for batch in batches))


async def _sort_batch(fast: Asker, product: str, batch: list[Listing], round_: int) -> None:
    rows = [
        f"{number} | {as_line(listing.title, _TITLE_CHARS)}" + (f" | tag: {listing.tag}" if listing.tag else "")
        for number, listing in enumerate(batch, 1)
    ]
    again = [f"Attempt {round_ + 1}: these rows got no valid line. Use only the listed words."] if round_ else []
    prompt = "\n".join([f"Product: {product}", *again, *rows])
    labels = await fast.ask(_INSTRUCTIONS, prompt, partial(read_labels, rows=len(batch)), retries=0)
    for number, label in (labels or {}).items():
        listing = batch[number - 1]
        listing.kind, listing.condition, listing.protection_plan = label


def read_labels(text: str, rows: int) -> dict[int, Label]:
    """The rows that got one valid label. Bullets, table bars and capitals do no harm."""
    given: dict[int, set[Label]] = {}
    for line in text.lower().splitlines():
        line = re.sub(r"(like|light|other)[ -](new|use|model)", r"\1_\2", line)
        number, words = re.match(r"\W*(\d{1,4})\b", line), set(re.findall("[a-z_]+", line))
        kinds = [kind for kind in get_args(Kind) if kind in words]
        conditions = [condition for condition in get_args(Condition) if condition in words]
        if kinds and kinds[0] not in ("unit", "kit"):
            conditions = conditions or ["unstated"]
        if number and 1 <= int(number[1]) <= rows and len(kinds) == len(conditions) == 1:
            given.setdefault(int(number[1]), set()).add((kinds[0], conditions[0], "plan" in words))
    return {number: labels.pop() for number, labels in given.items() if len(labels) == 1}
