"""What was changed about the shop's products, by packs and in the cabinet, in groups that push sales the same way."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Any, Literal, NamedTuple, get_args

from sqlalchemy import func, select

from app.books.actions import ACTION_COLUMNS, Measured, Subjects, actions_of
from app.books.effect_size import MeasuredEffect
from app.books.query import Books
from app.books.schema import COUNT, ORIGIN, Action, BookTable, Column
from app.books.storage import rows_as_sql
from app.catalog.calls import find_method, plain
from app.catalog.catalog import Call, load_catalog
from app.core.clock import MOSCOW
from app.core.json_values import dig, listed
from app.gateway.connections import access_in, is_marketplace
from app.packs.draft.storage import FINISHED
from app.packs.edits import Edit, fill, template_of
from app.packs.execute.ledger import IN_DOUBT, edits_in, load_steps
from app.packs.lines import Effect, effects_of
from app.packs.values import is_number
from app.store.database import transaction
from app.store.models import Connection, Pack, PackStep
from app.store.own_data import Record
from app.store.scope import Scope
from app.store.shops import list_connections
from app.tables.engine import literal

EFFECT_DAYS = 14
"""A change is judged on this many days after its own."""
Kind = Literal["price_up", "price_down", "promotion_in", "promotion_out", "ads_up", "ads_down", "ads_setup", "card"]
_AS_MEASURED: dict[Action, Measured] = {"set_price": "price", "set_bid": "bid"}
_MOVES_PRICE: dict[Kind, set[Kind]] = {
    "price_up": {"price_up", "promotion_out"},
    "price_down": {"price_down", "promotion_in"},
}
_LEAST_MOVE = 0.01
"""A smaller move of a price in the cabinet is taken for rounding."""


class OldPrice(NamedTuple):
    list_price: Decimal | None
    discount: Decimal | None
    price: Decimal


class ProductChange(Record, frozen=True):
    """The cards of one cabinet that one pack, or a day's work in the cabinet, changed in the same ways.

    It is stored once it has been measured, and until then worked out anew.
    """

    kind = "effects"
    identity = ("pack_id", "connection", "day", "kinds")

    pack_id: str | None = None
    connection: str
    day: date
    first_day: date
    """A price may have moved on any day from the last that it was seen."""
    kinds: tuple[Kind, ...]
    cards: dict[str, list[int]]
    """By listing, the ids of the pack's edits that can be undone."""
    old_prices: dict[str, OldPrice] = {}
    """For a change in the cabinet, of the cards with one price for all sizes."""
    groups: int = 1
    """How many its pack came to."""
    orders: MeasuredEffect | None = None
    profit: MeasuredEffect | None = None
    """None while it cannot be known."""

    @property
    def last_day(self) -> date:
        return self.day + timedelta(EFFECT_DAYS)

    @property
    def due(self) -> date:
        return self.last_day + timedelta(1)

    @property
    def areas(self) -> set[str]:
        return {kind.partition("_")[0] for kind in self.kinds}

    def target(self) -> str:
        return str(self.day)

    def words(self) -> str:
        return ", ".join(self.kinds)


def new_changes(books: Books, since: date, stored: Collection[ProductChange]) -> list[ProductChange]:
    """Those from this day on that are not among `stored`."""
    cabinets = [each for each in list_connections(books.shop) if is_marketplace(each)]
    of_packs = list(_pack_changes(books, cabinets, since, stored))
    known = {each.id for each in stored}
    found = [*of_packs, *_cabinet_changes(books, since, [*stored, *of_packs])]
    return [each for each in found if each.id not in known]


def price_moves(books: Books, since: date) -> str:
    """A query for each card's price on the days when it differs from that of the last day on record, `earlier`.

    On a card's first day, `earlier` is that day itself.
    """
    reads = f"SELECT *, true AS is_last FROM {books.stored('prices')}"
    if first := books.first_read("prices"):
        reads += f" UNION ALL BY NAME SELECT *, false AS is_last FROM {first}"
    return f"""
        WITH daily AS MATERIALIZED (
            SELECT connection, listing, day, is_last, min(price) AS price, min(list_price) AS list_price,
                max(discount) AS discount, min(price) < max(price) AS by_size
            FROM ({reads}) WHERE day >= {literal(since)} GROUP BY ALL
        )
        SELECT connection, listing, day, price, lag(day) OVER card AS earlier, lag(price) OVER card AS old_price,
            lag(list_price) OVER card AS old_list_price, lag(discount) OVER card AS old_discount,
            by_size OR lag(by_size) OVER card AS by_size
        FROM daily SEMI JOIN (
            SELECT connection, listing FROM daily GROUP BY ALL HAVING min(price) < max(price)
        ) USING (connection, listing)
        WINDOW card AS (PARTITION BY connection, listing ORDER BY day, is_last) QUALIFY price <> old_price
    """


def _cabinet_changes(books: Books, since: date, others: list[ProductChange]) -> Iterator[ProductChange]:
    """A move is a pack's if one pushed that card's price the same way between the two days."""
    by_packs: dict[tuple[str, str], list[ProductChange]] = {}
    for change in (each for each in others if each.pack_id and each.day >= since):
        for listing in change.cards:
            by_packs.setdefault((change.connection, listing), []).append(change)
    done = sorted({f"{each.connection} {each.day}" for each in others if not each.pack_id and each.day >= since})
    groups: dict[tuple[str, date, Kind], list[dict[str, Any]]] = {}
    for move in books.rows(f"""
        FROM ({price_moves(books, since)}) WHERE {books.connected_sql} AND abs(price / old_price - 1) >= {_LEAST_MOVE}
            AND old_price > 0 AND NOT list_contains({literal(done)}::VARCHAR[], connection || ' ' || day)
        ORDER BY listing
    """):
        kind: Kind = "price_up" if move["price"] > move["old_price"] else "price_down"
        sent = by_packs.get((move["connection"], move["listing"]), [])
        if not any(move["earlier"] <= each.day <= move["day"] and _MOVES_PRICE[kind] & {*each.kinds} for each in sent):
            groups.setdefault((move["connection"], move["day"], kind), []).append(move)
    for (connection, day, kind), moves in groups.items():
        yield ProductChange(
            connection=connection,
            day=day,
            first_day=min(move["earlier"] for move in moves),
            kinds=(kind,),
            cards={move["listing"]: [] for move in moves},
            old_prices={
                move["listing"]: OldPrice(move["old_list_price"], move["old_discount"], move["old_price"])
                for move in moves
                if not move["by_size"]
            },
        )


def _pack_changes(
    books: Books, cabinets: list[Connection], since: date, stored: Collection[ProductChange]
) -> Iterator[ProductChange]:
    last_sent = func.max(PackStep.sent)
    query = select(Pack.id, last_sent).join(PackStep).where(Pack.shop_id == books.shop.id, Pack.status.in_(FINISHED))
    query = query.where(PackStep.sent >= datetime.combine(since, time(), MOSCOW)).group_by(Pack.id)
    left: dict[str | None, int] = {}
    for change in stored:
        left[change.pack_id] = left.get(change.pack_id, change.groups) - 1
    with transaction() as db:
        sent = {pack_id: at for pack_id, at in db.execute(query) if at and left.get(pack_id, 1) > 0}
        packs = db.scalars(select(Pack).where(Pack.id.in_(sent))).all()
    owners = _cabinets_by_connection(books, cabinets)
    for pack in packs:
        day = sent[pack.id].astimezone(MOSCOW).date()
        edits = [each for each in edits_in(load_steps(pack)) if each.outcome in ("done", *IN_DOUBT)]
        finder, touched = _Listings(books, day), dict[tuple[str, str], tuple[set[Kind], list[int]]]()
        for effect in effects_of([each for each in edits if each.connection in owners]):
            cabinet = owners[effect.edit.connection]
            for measured, subjects in _measured_methods(cabinet.service).get(effect.edit.key, []):
                if (kind := _kind_of(measured, effect)) is None:
                    continue
                for listing in finder.named(cabinet.id, subjects, effect.sent):
                    kinds, ids = touched.setdefault((cabinet.id, listing), (set(), []))
                    kinds.add(kind)
                    ids.extend([effect.edit.id] if effect.reversible else [])
        groups: dict[tuple[str, tuple[Kind, ...]], dict[str, list[int]]] = {}
        for (connection, listing), (kinds, ids) in touched.items():
            groups.setdefault((connection, tuple(each for each in get_args(Kind) if each in kinds)), {})[listing] = ids
        common: dict[str, Any] = {"pack_id": pack.id, "day": day, "first_day": day, "groups": len(groups)}
        for (connection, in_order), cards in groups.items():
            yield ProductChange(connection=connection, kinds=in_order, cards=cards, **common)


def _cabinets_by_connection(books: Books, cabinets: list[Connection]) -> dict[str, Connection]:
    """Each cabinet under its own id, and under those of its other APIs, such as that of its ads."""
    found = {each.id: each for each in cabinets}
    for cabinet in cabinets:
        actions = actions_of(cabinet.service)
        for service in {
            write.service for action in ACTION_COLUMNS for write in actions.writes(action) if write.service
        }:
            others = list_connections(books.shop, service)
            is_alone = sum(each.service == cabinet.service for each in cabinets) == 1
            found |= {each.id: cabinet for each in others if is_alone or each.label == cabinet.label}
    return found


@cache
def _measured_methods(service: str) -> dict[str, list[tuple[Measured, Subjects]]]:
    actions, found = actions_of(service), dict[str, list[tuple[Measured, Subjects]]]()
    sent = [(_AS_MEASURED[action], methods) for action, methods in actions.sent.items() if action in _AS_MEASURED]
    for measured, methods in (*sent, *actions.measured.items()):
        for method, subjects in methods.items():
            found.setdefault(method, []).append((measured, subjects))
    return found


def _kind_of(measured: Measured, effect: Effect) -> Kind | None:
    """None if buyers see no change today. What starts later is met in the books' prices when it does."""
    if effect.edit.hooks.is_deferred(effect.sent):
        return None
    price = effect.buyer_price
    rise = float(price.after) - float(price.before) if price and price.before else 0
    match measured:
        case "price":
            return "price_up" if rise > 0 else "price_down" if rise < 0 else None
        case "promotion":
            return "promotion_out" if rise > 0 else "promotion_in"
        case "bid" if any(line.before is None and line.after for line in effect.lines):
            return "ads_up"
        case "bid" | "ads":
            lines = [line for line in effect.lines if not line.idle]
            rises = {line.after > line.before for line in lines if is_number(line.before) and is_number(line.after)}
            return "ads_setup" if len(rises) != 1 else "ads_up" if rises.pop() else "ads_down"
        case _:
            return measured


class _Listings:
    """Finds the cards that the requests of one day were about."""

    def __init__(self, books: Books, day: date) -> None:
        self._books, self._day = books, day
        self._lookups: dict[str, dict[tuple[str, str], list[str]]] = {}

    def named(self, connection: str, subjects: Subjects, sent: dict[str, Any]) -> list[str]:
        if "listing" not in subjects:
            near = f"abs(day - {literal(self._day)}) <= {EFFECT_DAYS}"
            tables = (
                f"SELECT connection, campaign AS id, listing FROM books.{name} WHERE {near}" for name in ("ads", "bids")
            )
            return self._lookup(" UNION ALL ".join(tables)).get((connection, str(dig(sent, subjects["campaign"]))), [])
        name = subjects["listing"].removeprefix("ids.")
        values = [str(each) for each in listed(dig(sent, name)) if each is not None]
        if name == subjects["listing"]:
            return values
        lookup = self._lookup(f"SELECT connection, ids[{literal(name)}] AS id, listing FROM books.listings")
        return [listing for value in values for listing in lookup.get((connection, value), [])]

    def _lookup(self, rows: str) -> dict[tuple[str, str], list[str]]:
        if rows not in self._lookups:
            query = (
                f"SELECT connection, id, list(DISTINCT listing ORDER BY listing) FROM ({rows}) WHERE listing NOT NULL"
            )
            found = self._books.execute(f"{query} GROUP BY ALL").fetchall()
            self._lookups[rows] = {(connection, key): listings for connection, key, listings in found}
        return self._lookups[rows]


def action_edits(
    scope: Scope, books: Books, connection: str, action: Action, rows: Sequence[Mapping[str, Any]]
) -> list[list[Edit]]:
    """For each of an action's rows, the cabinet's own writes."""
    scope, edits = scope.using_id(connection), [list[Edit]() for _ in rows]
    if (cabinet := scope.chosen_connection) is None:
        return edits
    columns = (Column("place", COUNT), ORIGIN[0], *(Column(*each) for each in ACTION_COLUMNS[action].items()))
    table = BookTable("wanted", "", columns)
    given = [
        {name: row.get(name) for name in table.names} | {"place": place, "connection": connection}
        for place, row in enumerate(rows)
    ]
    for write in actions_of(cabinet.service).writes(action):
        service, (verb, _, path) = write.service or cabinet.service, write.write.partition(" ")
        template = template_of(Call(find_method(load_catalog(service), verb, path), {}, write.query, write.body))
        # The write's SQL is given one row at a time, which tells whose each of its own rows is.
        found = books.rows(f"""
            SELECT given.place AS _place, made.* FROM ({rows_as_sql(table, given)}) AS given,
                LATERAL (WITH wanted AS (SELECT given.* EXCLUDE (place)) FROM ({write.rows}\n)) AS made
        """)
        writer = access_in(scope, service).connection_id if found else ""
        for row in found:
            place, edit = row.pop("_place"), fill(template, plain(row))
            edit.connection = writer
            edits[place].append(edit)
    return edits
