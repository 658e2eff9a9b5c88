"""A first sync of the books against what the rate limits allow, and a day's upkeep at two ages of the books.

The simulator runs as a process of its own, with a fast clock. The limits' time is that of the busiest bucket.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator
from unittest.mock import patch

from app.books.sync import books_status, sync_books
from app.core import limits
from app.gateway.rate_limits import Bucket
from app.store.models import Shop
from benchmarks.harness import (
    NO_LIMITS,
    argument_parser,
    days_ago,
    machine,
    measured,
    new_shop,
    print_table,
    simulator_process,
    temporary_home,
)


def timed_sync(shop: Shop, speed: float) -> tuple[int, float, float]:
    """Its requests, its seconds, and the seconds that the limits alone need for those requests."""
    taken, buckets, take = Counter[str](), {}, Bucket.take

    async def counted(bucket: Bucket, *arguments, **options):
        taken[bucket.key] += 1
        buckets[bucket.key] = bucket.limit
        return await take(bucket, *arguments, **options)

    with patch.object(Bucket, "take", counted), measured(memory=False) as cost:
        asyncio.run(sync_books(shop, background=True))
    for source in books_status(shop):
        if source.problem:
            print(f"{source.source}: {source.problem}")
    least_s = max(max(0, calls - buckets[key].burst) * buckets[key].interval_s for key, calls in taken.items())
    return taken.total(), cost.seconds, least_s / speed


def first_sync(products: int, days: int, speed: float) -> list[object]:
    with simulator_process(f"--products={products}", f"--days={days}", f"--speed={speed}") as (url, token):
        limits.BOOKS_DAYS = days
        requests, seconds, least_s = timed_sync(new_shop("First", url, token, speed).shop, speed)
    return [f"{days} days, clock ×{speed:g}", requests, seconds, least_s, seconds / least_s]


def upkeep(products: int, ages: list[int]) -> Iterator[list[object]]:
    with simulator_process(f"--products={products}", f"--days={max(ages)}", f"--speed={NO_LIMITS}") as (url, token):
        for age in ages:
            shop, limits.BOOKS_DAYS = new_shop(f"Aged {age}", url, token).shop, age
            with days_ago(1):
                asyncio.run(sync_books(shop))
            yield [f"{age} days", *timed_sync(shop, NO_LIMITS)[:2]]


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--products", type=int, default=30)
    parser.add_argument("--days", type=int, default=28, help="how far back the first sync goes")
    parser.add_argument("--speed", type=float, default=20, help="slow enough that the limits bind, and not the machine")
    parser.add_argument("--ages", type=int, nargs="*", default=[90, 270])
    asked = parser.parse_args()
    print(machine())
    with temporary_home(language="en"):
        head = ("First sync", "Requests", "Elapsed, s", "The limits need, s", "Ratio")
        print_table(head, [first_sync(asked.products, asked.days, asked.speed)])
        if asked.ages:
            print_table(("A day's upkeep of books aged", "Requests", "Elapsed, s"), upkeep(asked.products, asked.ages))


if __name__ == "__main__":
    main()
