"""Reading what the plan decides from out of the books, and judging whether it can be trusted."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, timedelta
from math import sqrt
from typing import Any, get_args

from app.books.actions import actions_of
from app.books.forecast import pace_period
from app.books.policies import SPEND_DAYS, CardKey
from app.books.product_state import RUNNING_OUT_DAYS, product_states
from app.books.query import Books
from app.books.schema import Action
from app.books.sync import sync_needed
from app.books.tables import periods_behind
from app.core.clock import now, today, widen
from app.core.events import Source
from app.core.language import Text
from app.plan.ads import LATE_DAYS
from app.plan.facts import (
    EFFECT_DAYS,
    OWNERS_CHANGE_DAYS,
    USUAL_SHORTAGE_RISK,
    AdItem,
    Area,
    Bid,
    Campaign,
    Fine,
    SearchPhrase,
    ShopState,
    words,
)
from app.plan.prices import read_sales
from app.store.scope import Scope

_LIVE: dict[Area, list[str]] = {
    "prices": ["prices"],
    "promotions": ["prices"],
    "ads": ["campaigns", "bids", "phrases"],
    "replies": ["reviews"],
}
"""What a line is computed from directly, which is read again for every plan."""
_CAN_LACK: dict[Area, set[str]] = {
    "prices": {"tariffs", "storage", "reviews", "ads"},
    "promotions": {"tariffs", "storage", "reviews", "ads"},
    "ads": {"tariffs", "storage", "reviews", "phrases"},
    "replies": set(),
}
"""What only refines a decision, so that a gap in it does not halt the area."""
_READ_ON_DEMAND = {"lowest"}
"""The lowest bids take a request for each campaign, so they are read only where a decision turns on them."""
_STALE = timedelta(hours=12)
_REVIEW_DAYS = 365
_PER_ORDER = ("cpo", "cpa")
_RESTOCK_HISTORY_DAYS = 84
_TRUSTED_CARDS = 2
"""With this many that ran low, the cabinet's own record and the usual risk count alike."""
_SHIFT_DAYS, _USUAL_DAYS = 2, 14
_SHIFT_TIMES, _SHIFT_DEVIATIONS = 2.5, 4


def _periods(area: Area) -> dict[str, tuple[date, date]]:
    if area == "replies":
        return {"reviews": (today() - timedelta(_REVIEW_DAYS), today())}
    periods = periods_behind(["product_state", *_LIVE[area]], today(), today())
    if area == "ads":
        periods["ads"] = min(periods["ads"][0], today() - timedelta(EFFECT_DAYS + LATE_DAYS)), today()
    return periods


async def sync_for_plan(scope: Scope, areas: Collection[Area]) -> None:
    for tables, period in {tuple(_LIVE[area]): _periods(area)[_LIVE[area][0]] for area in areas}.items():
        await sync_needed(scope, tables, *period, max_age=timedelta(0), spared=_READ_ON_DEMAND)
    await sync_needed(scope, ["product_state"])
    await sync_needed(scope, ["money", "ads"] if "ads" in areas else ["money"], today() - timedelta(OWNERS_CHANGE_DAYS))


def read_state(books: Books, areas: Collection[Area]) -> ShopState:
    cabinets = {each["connection"]: each for each in books.rows("FROM books.cabinets")}
    halts, shifted = dict[tuple[str, Area], Text](), set[CardKey]()
    for connection, listing, recent, usual in _orders(books):
        if not _has_shifted(recent, usual):
            continue
        if listing is not None:
            shifted.add((connection, listing))
        elif connection in cabinets:
            ru = "заказы в кабинете «{label}» резко изменились, {recent} в день против обычных {usual}"
            en = "orders in “{label}” have shifted sharply, to {recent} a day from the usual {usual}"
            why = words(
                ru, en, label=cabinets[connection]["label"], recent=recent / _SHIFT_DAYS, usual=usual / _SHIFT_DAYS
            )
            halts |= {(connection, area): why for area in areas if area != "replies"}
    for area in areas:
        halts |= {(connection, area): why for connection, why in _gaps(books, area).items()}
    fines = books.execute(
        """SELECT max(day), -sum(amount)::DOUBLE, coalesce(detail, '—') FROM books.money
        WHERE kind = 'fine' AND day >= $since GROUP BY detail HAVING sum(amount) < 0""",
        since=today() - timedelta(EFFECT_DAYS),
    ).fetchall()
    return ShopState(
        today(),
        product_states(books),
        _campaigns(books) if "ads" in areas else (),
        [Fine(*each) for each in fines],
        halts,
        frozenset(shifted),
        frozenset(each.holding.connection for each in books.coverage("reviews", *pace_period()) if not each.complete),
        {
            connection: frozenset(name for name in get_args(Action) if actions_of(each["marketplace"]).writes(name))
            for connection, each in cabinets.items()
        },
        sales=read_sales(books) if {"prices", "promotions"} & {*areas} else {},
        shortage_risks=_shortage_risks(books) if {*areas} - {"replies"} else {},
    )


def _shortage_risks(books: Books) -> dict[str, float]:
    """Of the days that a low stock did not cover, up to two weeks ahead, the share with an empty shelf."""
    query = f"""
        WITH held AS MATERIALIZED (
            SELECT connection, listing, day, sum(units) AS units FROM {books.stored("stocks")}
            WHERE day >= $since GROUP BY ALL
        ), low AS MATERIALIZED (
            SELECT held.*, pace FROM held JOIN books.pace USING (connection, listing)
            WHERE units > 0 AND units < pace * {RUNNING_OUT_DAYS}
        ), due AS (
            SELECT connection, listing, later AS day FROM low
            JOIN (SELECT DISTINCT connection, day AS later FROM held) USING (connection)
            WHERE units < pace * (later - day) AND later - day <= {EFFECT_DAYS}
        ), by_card AS (
            SELECT connection, listing, avg((coalesce(units, 0) <= 0)::INTEGER) AS risk
            FROM due LEFT JOIN held USING (connection, listing, day) GROUP BY ALL
        )
        SELECT connection, (sum(risk) + {_TRUSTED_CARDS * USUAL_SHORTAGE_RISK}) / (count(*) + {_TRUSTED_CARDS})
        FROM by_card GROUP BY ALL
    """
    return dict(books.execute(query, since=today() - timedelta(_RESTOCK_HISTORY_DAYS)).fetchall())


def sources_read(books: Books, areas: Collection[Area]) -> list[Source]:
    """For the coverage line. The to-dos rest on what prices do, whichever areas are on."""
    periods = _periods("prices")
    for area in areas:
        widen(periods, _periods(area))
    held = (table for table in periods if books.coverage(table))
    return [source for table in held for source in books.sources([table], *periods[table])]


def _gaps(books: Books, area: Area) -> dict[str, Text]:
    """By connection."""
    gaps: dict[str, Text] = {}
    for table, (since, until) in _periods(area).items():
        for each in books.coverage(table, since, until) if table not in _CAN_LACK[area] else ():
            is_live = until == today() and table in ("orders", "stocks", *_LIVE[area])
            if not each.complete:
                ru, en = "не прочитано целиком — {title}", "not read in full: {title}"
            elif is_live and each.read_at and each.read_at < now() - _STALE:
                ru, en = "данные устарели — {title}", "out of date: {title}"
            else:
                continue
            cabinet = f", {each.cabinet}" if each.cabinet else ""
            why = words(
                ru + "{cabinet} ({note})",
                en + "{cabinet} ({note})",
                title=each.holding.title,
                cabinet=cabinet,
                note=each.notes()[-1],
            )
            gaps.setdefault(each.holding.connection, why)
    return gaps


def _orders(books: Books) -> list[tuple[str, str | None, float, float]]:
    """The last days' units beside the usual for as many days, of each card and, under None, of each cabinet."""
    query = f"""
        SELECT connection, listing, sum(if(day >= $recent, units, 0))::DOUBLE,
            sum(if(day < $recent, units, 0))::DOUBLE * {_SHIFT_DAYS} / {_USUAL_DAYS}
        FROM books.orders WHERE day >= $since AND day < $today AND listing IS NOT NULL
        GROUP BY GROUPING SETS ((connection, listing), (connection))
    """
    recent = today() - timedelta(_SHIFT_DAYS)
    return books.execute(query, recent=recent, since=recent - timedelta(_USUAL_DAYS), today=today()).fetchall()


def _has_shifted(recent: float, usual: float) -> bool:
    low, high = sorted((recent, usual))
    # The root of a count of orders varies by about a half, whatever the count.
    return high > _SHIFT_TIMES * low and 2 * (sqrt(high) - sqrt(low)) > _SHIFT_DEVIATIONS


def _campaigns(books: Books) -> list[Campaign]:
    settled = today() - timedelta(LATE_DAYS)
    items: dict[tuple[str, str], dict[str, dict[str, Any]]] = defaultdict(lambda: defaultdict(dict))
    # A campaign is also credited with orders of products that it did not show; those are shared out by spend.
    results = f"""
        WITH sums AS (
            SELECT connection, campaign, listing, day < $settled AS is_settled, coalesce(sum(clicks), 0) AS clicks,
                coalesce(sum(orders), 0) AS orders, sum(spend) AS spend, coalesce(sum(order_sum), 0) AS own,
                sum(if(day >= $week, spend, 0)) AS week
            FROM books.ads WHERE day >= $since AND day < $today GROUP BY ALL
        ), credited AS (
            SELECT *, own + coalesce(sum(own) FILTER (spend = 0) OVER whole, 0)
                * spend / sum(spend) OVER whole AS revenue
            FROM sums WINDOW whole AS (PARTITION BY connection, campaign, is_settled) QUALIFY spend > 0
        )
        SELECT connection, campaign, listing, sum(week)::DOUBLE / {SPEND_DAYS} AS daily_spend,
            sum(if(is_settled, clicks, 0))::BIGINT AS clicks, sum(if(is_settled, orders, 0))::BIGINT AS orders,
            sum(if(is_settled, spend, 0))::DOUBLE AS spend, sum(if(is_settled, 0, spend))::DOUBLE AS spend_since,
            sum(if(is_settled, revenue, 0))::DOUBLE AS revenue, sum(if(is_settled, 0, revenue))::DOUBLE AS revenue_since
        FROM credited GROUP BY ALL
    """
    days = {"since": settled - timedelta(EFFECT_DAYS), "week": today() - timedelta(SPEND_DAYS), "today": today()}
    bids = f"""
        SELECT connection, campaign, listing, list((placement, bid::DOUBLE, lowest::DOUBLE) ORDER BY placement) AS bids
        FROM {books.latest("bids")} GROUP BY ALL
    """
    phrases = """
        SELECT connection, campaign, listing,
            list((phrase, clicks, orders, spend::DOUBLE, excluded) ORDER BY phrase) AS phrases
        FROM books.phrases GROUP BY ALL
    """
    # A move between two days on record is dated by the pack that made it, and else when it was first seen.
    changes = """
        WITH sent AS (SELECT connection, campaign, listing, day FROM books.changes WHERE action = 'set_bid'), moves AS (
            SELECT connection, campaign, listing, day, lag(day) OVER place AS earlier
            FROM books.bids WHERE day >= $since
            WINDOW place AS (PARTITION BY connection, campaign, listing, placement ORDER BY day)
            QUALIFY bid <> lag(bid) OVER place
        )
        SELECT connection, campaign, listing, max(day) AS bid_changed FROM (
            FROM sent UNION ALL SELECT connection, campaign, listing, day FROM moves ANTI JOIN sent
                ON (sent.connection, sent.campaign, sent.listing) = (moves.connection, moves.campaign, moves.listing)
                AND sent.day BETWEEN earlier AND moves.day
        ) GROUP BY ALL
    """
    for row in [*books.rows(results, settled=settled, **days), *books.rows(bids)]:
        items[row.pop("connection"), row.pop("campaign")][row["listing"]] |= row
    # Without the present minus-phrases, a new list would wipe them.
    unread = {each.holding.connection for each in books.coverage("phrases") if each.holding.problem}
    lately = today() - timedelta(OWNERS_CHANGE_DAYS + 1)
    for row in [
        *(row for row in books.rows(phrases) if row["connection"] not in unread),
        *books.rows(changes, since=lately),
    ]:
        items[row.pop("connection"), row.pop("campaign")].get(row["listing"], {}).update(row)
    listed = "SELECT connection, campaign, coalesce(name, campaign), status, kind FROM books.campaigns"
    return [
        Campaign(connection, key, name, status, _items(items[connection, key].values()), kind in _PER_ORDER, kind)
        for connection, key, name, status, kind in books.execute(
            f"{listed} WHERE {books.connected_sql} ORDER BY ALL"
        ).fetchall()
        if status in ("active", "paused")
    ]


def _items(rows: Collection[dict[str, Any]]) -> list[AdItem]:
    """Where bids are known, a card that has none has left the campaign."""
    has_bids = any("bids" in row for row in rows)
    for row in rows:
        row["bids"] = [Bid(*each) for each in row.get("bids", ())]
        row["phrases"] = [SearchPhrase(*each) for each in row.get("phrases", ())]
    return [AdItem(**row) for row in sorted(rows, key=lambda row: row["listing"]) if row["bids"] or not has_bids]
