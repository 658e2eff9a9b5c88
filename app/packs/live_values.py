"""Reading the live records that edits are about: for the preview, and again before sending to notice drift."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache, partial
from typing import Any, NamedTuple, TypeVar

from pydantic_core import to_json
from sqlalchemy import ColumnElement, delete, func, select
from sqlalchemy.orm import InstrumentedAttribute

from app.catalog.catalog import Call, Json, Method, load_catalog
from app.catalog.fields import walk
from app.core.clock import now
from app.core.errors import BrokenRead, NotApplied, PrikazchikError, ServiceError
from app.core.json_values import dig, listed
from app.core.language import tr
from app.gateway.paging import row_schema
from app.gateway.read_plan import parse_moment
from app.gateway.reads import cached_rows, fetch_rows
from app.marketplaces.adapter import WHOLE, Key
from app.packs.edits import Edit, as_key
from app.packs.execute.ledger import stocks_put_back
from app.packs.lines import Effect, Line, effect_of, is_reference
from app.packs.local_changes import LOCAL, action_of
from app.packs.requests import overwritten_part
from app.packs.rules import Lookup, LookupRead, glossary
from app.packs.values import is_number, put, same
from app.store.database import transaction, upsert
from app.store.models import KnownName
from app.store.scope import Scope

# A shop's cache of what is slow to read and seldom changes: the names of its objects, and tariffs.

TRUSTED_FOR = timedelta(hours=24)
"""After this, an entry is used only if the changes to its kind have been read since."""
KEPT_FOR = timedelta(days=30)
"""A list of changes does not name what was deleted, so everything is read afresh now and then."""
Value = TypeVar("Value")


class CachedName(NamedTuple):
    name: str
    kept: Json


class NameCache(NamedTuple):
    shop_id: str
    kind: str

    def names(self) -> dict[str, str]:
        return self._trusted(KnownName.name)

    def kept(self) -> dict[str, Json]:
        return self._trusted(KnownName.kept)

    def remember(self, found: dict[str, CachedName]) -> None:
        if not found:
            return
        insert = upsert(KnownName).values(shop_id=self.shop_id, kind=self.kind, at=now())
        newer = {"name": insert.excluded.name, "kept": insert.excluded.kept, "at": insert.excluded.at}
        rows = [{"key": key, "name": name, "kept": kept} for key, (name, kept) in found.items()]
        with transaction() as db:
            db.execute(delete(KnownName).where(self._own_rows, KnownName.at <= now() - KEPT_FOR))
            db.connection().execute(
                insert.on_conflict_do_update(index_elements=["shop_id", "kind", "key"], set_=newer), rows
            )

    def stale_since(self) -> datetime | None:
        """From when changes have to be read for every entry to be trusted; None if all are."""
        oldest = self._oldest()
        current = oldest and max(oldest, self._last_check._oldest() or oldest)
        return current if current and current <= now() - TRUSTED_FOR else None

    def caught_up(self) -> None:
        self._last_check.remember({"": CachedName("", {})})

    @property
    def _last_check(self) -> "NameCache":
        return NameCache(self.shop_id, f"{self.kind} checked")

    @property
    def _own_rows(self) -> ColumnElement[bool]:
        return (KnownName.shop_id == self.shop_id) & (KnownName.kind == self.kind)

    def _oldest(self) -> datetime | None:
        with transaction() as db:
            return db.scalar(select(func.min(KnownName.at)).where(self._own_rows, KnownName.at > now() - KEPT_FOR))

    def _trusted(self, column: InstrumentedAttribute[Value]) -> dict[str, Value]:
        since = now() - (TRUSTED_FOR if self.stale_since() else KEPT_FOR)
        with transaction() as db:
            return dict(db.execute(select(KnownName.key, column).where(self._own_rows, KnownName.at > since)).all())


def name_cache_of(scope: Scope, service: str, kind: str) -> NameCache:
    connection = scope.connection(service)
    return NameCache(scope.shop.id, f"{connection.id if connection else service} {kind} {tr('ru', 'en')}")


# Reading live records.

ERROR_STAMP = "last error"
_DAILY_WAIT_S = 10
"""A tariff can be asked for about once a minute, and an offer does not wait that long for an estimate."""
_CHANGES_LAG = timedelta(hours=1)
"""A change can be published after later ones."""
_FEW_ORDERS = 3
_FEW_ORDERS_SHARE = 0.1


class LiveReader:
    """One look at the shop: a read that is needed twice is made once."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._rows: dict[bytes, list[Json] | None] = {}
        self._for_hooks: dict[str, _HookReads] = {}
        self._others: dict[str, LiveReader] = {}

    def through(self, connection_id: str) -> "LiveReader":
        """The same look at one of the shop's cabinets."""
        if connection_id not in self._others:
            scope = self.scope.using_id(connection_id)
            self._others[connection_id] = self if scope is self.scope else LiveReader(scope)
        return self._others[connection_id]

    def for_hooks(self, edit: Edit) -> "_HookReads":
        if edit.connection not in self._for_hooks:
            self._for_hooks[edit.connection] = _HookReads(self.through(edit.connection), edit.service)
        return self._for_hooks[edit.connection]

    async def find(
        self, service: str, name: str, wanted: Iterable[tuple[Any, ...]], paths: list[str] | None = None
    ) -> dict[Key, Json]:
        """Records by key: the wanted ones that exist, and whatever else came with them. Only `paths` need be kept."""
        lookup = glossary(service).lookups[name]
        columns = None if paths is None else _columns([*paths, *lookup.keys])
        left = {as_key(values): values for values in wanted}
        found: dict[Key, Json] = {}
        allowed = {path: await self.find(service, other, [(None,)]) for path, other in lookup.among.items()}
        for way in lookup.ways:
            if len(left) <= way.over or len(left) > (way.up_to or len(left)):
                continue
            for call, fixed_keys in _calls(service, lookup, way, left.values()):
                until = partial(_has_found, lookup, fixed_keys) if fixed_keys.keys() == set(lookup.keys) else None
                if (rows := await self._fetch(call, way.missing if fixed_keys else [], columns, until)) is not None:
                    for key, record in _records(lookup, rows, fixed_keys | way.adds):
                        if all(as_key((dig(record, path),)) in keys for path, keys in allowed.items()):
                            found.setdefault(key, record)
            left = {key: values for key, values in left.items() if key not in found}
        for other, places in lookup.joins.items():
            keys = {key: tuple(dig(record, place) for place in places) for key, record in found.items()}
            joined = await self.find(service, other, keys.values())
            found = {key: record | {other: joined.get(as_key(keys[key]))} for key, record in found.items()}
        return found

    async def recently_listed(self, service: str, name: str, paths: list[str]) -> dict[Key, Json]:
        """The records of a whole list that was read lately. They will do for names, never for a "before"."""
        lookup, found = glossary(service).lookups[name], dict[Key, Json]()
        for way in reversed(lookup.ways):
            if "$" not in repr([way.query, way.body]) and "{" not in way.call:
                call = Call(load_catalog(service).methods[way.call], query=way.query, body=way.body)
                rows = await cached_rows(self.scope, call, _columns([*paths, *lookup.keys]))
                found |= dict(_records(lookup, rows, way.adds))
        return found

    async def changed(self, service: str, name: str, since: datetime, paths: list[str] | None) -> dict[Key, Json]:
        """At least the records that have changed since then."""
        lookup = glossary(service).lookups[name]
        assert lookup.changes
        at, call = lookup.changes.at, Call(load_catalog(service).methods[lookup.changes.call], body=lookup.changes.body)

        def reaches_back(page: list[Json]) -> bool:
            moments = [moment for row in page if (moment := parse_moment(row.get(at)))]
            return bool(moments) and moments == sorted(moments, reverse=True) and moments[-1] < since - _CHANGES_LAG

        rows = await fetch_rows(self.scope, call, paths and _columns([*paths, *lookup.keys, at]), reaches_back)
        return dict(_records(lookup, rows, {}))

    async def facts(self, edits: list[Edit]) -> list[Json]:
        """What is true now of each edit's object; nothing where no read is declared, or the id is yet to come."""
        result: list[Json] = [{} for _ in edits]
        groups: dict[tuple[str, str, str], list[tuple[int, tuple[Any, ...]]]] = {}
        for at, edit in enumerate(edits):
            rule = edit.rule
            if rule.before and not any(map(is_reference, values := edit.values(rule.before_key))):
                groups.setdefault((edit.connection, edit.service, rule.before.lookup), []).append((at, values))
        for (connection, service, name), members in groups.items():
            records = await self.through(connection).find(service, name, (values for _, values in members))
            self.for_hooks(edits[members[0][0]]).before[name] = records
            for at, values in members:
                result[at] = _facts(edits[at], glossary(service).lookups[name], records.get(as_key(values)))
        for key in {edit.key for edit in edits if edit.service == LOCAL and action_of(edit.key).of_rows}:
            rows = {at: edit.levels[-1] for at, edit in enumerate(edits) if edit.key == key}
            for at, proposal in zip(rows, action_of(key).propose(self.scope, list(rows.values())), strict=True):
                result[at] = vars(proposal)
        # The error list only explains a failure, so a change does not wait for it to be readable.
        with suppress(ServiceError):
            for edit, facts in zip(edits, result, strict=True):
                if facts and (error := await edit.hooks.late_error(self.for_hooks(edit), edit.sent, facts)):
                    facts[ERROR_STAMP] = error.stamp
        return result

    async def _fetch(
        self, call: Call, missing: list[int], columns: list[str] | None, until: Callable[[list[Json]], bool] | None
    ) -> list[Json] | None:
        """None if the service refuses with a status that means "no such object"."""
        key = to_json([str(call), call.query, call.body, columns])
        if key not in self._rows:
            try:
                self._rows[key] = await fetch_rows(self.scope, call, columns, until)
            except NotApplied as error:
                if error.status not in missing:
                    raise
                self._rows[key] = None
        return self._rows[key]


class _HookReads:
    """A reader as an adapter's hooks see it."""

    def __init__(self, reader: LiveReader, service: str) -> None:
        self._reader, self._scope, self._service = reader, reader.scope, service
        self._found: dict[tuple[str, Key], dict[Key, Json]] = {}
        self.before: dict[str, dict[Key, Json]] = {}

    async def find(self, lookup: str, *key: Any) -> dict[Key, Json]:
        if (asked := (lookup, as_key(key))) not in self._found:
            self._found[asked] = await self._reader.find(self._service, lookup, [key])
        return self._found[asked]

    async def gathered(self, lookup: str, *key: Any) -> list[Json]:
        records = list((await self.find(lookup, *key)).values())
        return listed(dig(records, glossary(self._service).lookups[lookup].gather or ""))

    async def rows(self, method: str, query: Json, columns: list[str] | None = None) -> list[Json]:
        call = Call(load_catalog(self._service).methods[method], query=query)
        recent = await cached_rows(self._scope, call, columns) if columns else []
        return recent or await fetch_rows(self._scope, call, columns)

    async def daily(self, name: str, read: Callable[[], Awaitable[Json]]) -> Json:
        stored = NameCache(self._scope.shop.id, f"{self._service} tariffs")
        if found := stored.kept().get(name):
            return found
        with suppress(PrikazchikError, TimeoutError):
            if found := await asyncio.wait_for(read(), _DAILY_WAIT_S):
                stored.remember({name: CachedName(name, found)})
                return found
        return {}

    def remembered(self, thing: str) -> dict[str, Json]:
        return name_cache_of(self._scope, self._service, thing).kept()


async def refresh(scope: Scope, edits: list[Edit], *, any_fall: bool = False) -> list[Edit]:
    """Give each edit the facts of this moment. Returns those that are no longer what the owner was shown."""
    drifted = []
    for edit, facts in zip(edits, await LiveReader(scope).facts(edits), strict=True):
        if not facts or not edit.facts or facts == edit.facts:
            continue
        offered, current = effect_of(edit, edit.facts), effect_of(edit, facts)
        pairs = zip(offered.lines, current.lines, strict=True)
        moved = [(shown, live) for shown, live in pairs if not same(shown.before, live.before)]
        lenient = any_fall or edit.asked_again
        if _other_facts_differ(offered, current) or not all(_is_ordinary(*pair, lenient) for pair in moved):
            drifted.append(edit)
        take_facts(edit, facts)
        edit.drifted = edit.drifted or bool(moved) or (bool(drifted) and drifted[-1] is edit)
    return drifted + cancel_second_undo(scope, edits)


async def deduct_latest_orders(scope: Scope, edits: list[Edit]) -> None:
    """The last look at a stock, as its request is about to leave."""
    if await refresh(scope, [edit for edit in edits if edit.facts], any_fall=True):
        raise NotApplied(
            "Остаток изменили уже после вашего «да», поэтому я его не трогал.",
            "The stock was changed after the yes, so it was left alone.",
        )


def take_facts(edit: Edit, facts: Json) -> None:
    """The service takes a stock as a total, so one that was worked out before some orders would sell them twice.

    Whatever it has fallen by comes off the amount to send. A rise is never added: it may be the same delivery.
    """
    if edit.facts and facts and edit.sets_stock:
        for shown, live in zip(effect_of(edit, edit.facts).lines, effect_of(edit, facts).lines, strict=True):
            if shown.rule.moves == "orders" and shown.after and live.before < shown.before:
                _set_amount(edit, shown, max(0, shown.after - (shown.before - live.before)))
    edit.facts = facts


def cancel_second_undo(scope: Scope, edits: list[Edit]) -> list[Edit]:
    """Make idle, and return, those that would put back units which another undo of the same pack has put back."""
    put_back = {pack_id: stocks_put_back(scope, pack_id) for pack_id in {edit.undoes for edit in edits} - {""}}
    second = [edit for edit in edits if edit.undoes and edit.record in put_back[edit.undoes]]
    for edit in second:
        for line in effect_of(edit, edit.facts).lines:
            _set_amount(edit, line, line.before)
    return second


def within_a_few_orders(was: float, now: float) -> bool:
    return 0 <= was - now <= max(_FEW_ORDERS, was * _FEW_ORDERS_SHARE)


def _columns(paths: list[str]) -> list[str]:
    return sorted({path.partition(".")[0] for path in paths})


def _has_found(lookup: Lookup, fixed_keys: Json, rows: list[Json]) -> bool:
    """Whether a search for one record has found it, so that there is no need to make sure of the list's end."""
    wanted = as_key(tuple(fixed_keys[name] for name in lookup.keys))
    return not lookup.gather and any(key == wanted for key, _ in _records(lookup, rows, fixed_keys))


def _facts(edit: Edit, lookup: Lookup, record: Json | None) -> Json:
    if record is None:
        return {"exists": False}
    _require_still_sent(edit, lookup, record)
    rule, record = edit.rule, edit.hooks.live_record(record)
    paths = [*rule.facts, *edit.hooks.live_paths, *edit.hooks.watched_paths]
    facts = {"exists": True} | {path: value for path in paths if (value := dig(record, path)) is not None}
    if lookup.currency and record.get(lookup.currency) not in (None, "", "RUB", "643", 643):
        facts["currency"] = record[lookup.currency]
    if rule.whole:
        facts[WHOLE] = overwritten_part(edit, record)
    return facts


def _require_still_sent(edit: Edit, lookup: Lookup, record: Json) -> None:
    """A field's default would pass for its old value, in the preview and in the undo."""
    for path in _lost_paths(load_catalog(edit.service).methods[lookup.ways[0].call]):
        holder, _, name = path.rpartition(".")
        is_changed = any(
            f"{field.read}.".startswith(f"{path}.") and dig(edit.sent, field.sent or own_name) is not None
            for own_name, field in edit.rule.fields.items()
        )
        if is_changed and not any(name in each for each in listed(dig(record, holder))):
            raise BrokenRead(
                f"В API больше нет поля {name}. Обновите Приказчика.",
                f"The API no longer has the field {name}. Prikazchik needs an upgrade.",
            )


@cache
def _lost_paths(method: Method) -> list[str]:
    return [path for path, node in walk(row_schema(Call(method), method)) if node.get("lost")]


def _calls(
    service: str, lookup: Lookup, way: LookupRead, wanted: Iterable[tuple[Any, ...]]
) -> Iterator[tuple[Call, Json]]:
    """Each call, with the keys that it fixes: its answer need not repeat them."""
    method = load_catalog(service).methods[way.call]
    in_path = [name for name in method.params("path") if name in lookup.keys or name not in method.bound_ids]
    single = {*in_path, *_single_names([way.query, way.body])}
    groups: dict[tuple[Any, ...], list[Json]] = {}
    for values in wanted:
        named = dict(zip(lookup.keys, values, strict=True))
        groups.setdefault(tuple(named[name] for name in lookup.keys if name in single), []).append(named)
    for group in groups.values():
        query = _filled(way.query, group)
        if way.joined:
            query = {name: ",".join(map(str, listed(value))) for name, value in query.items()}
        call = Call(method, {name: group[0][name] for name in in_path}, query, _filled(way.body, group))
        yield call, {name: group[0][name] for name in single}


def _single_names(templates: Iterable[Any]) -> Iterator[str]:
    for template in templates:
        if isinstance(template, dict):
            yield from _single_names(template.values())
        elif isinstance(template, str) and template.startswith("$"):
            yield template[1:].removesuffix(":text")


def _filled(template: Any, group: list[Json]) -> Any:
    if isinstance(template, list):
        return list({repr(each): each for each in (_filled(template[0], [named]) for named in group)}.values())
    if isinstance(template, dict):
        return {name: _filled(inner, group) for name, inner in template.items()}
    if isinstance(template, str) and template.startswith("$"):
        name, _, as_text = template[1:].partition(":")
        return str(group[0][name]) if as_text else group[0][name]
    return template


def _records(lookup: Lookup, rows: list[Json], fixed_keys: Json) -> Iterator[tuple[Key, Json]]:
    if lookup.gather:
        rows = [{lookup.gather: rows}]
    if lookup.group:
        groups: dict[Any, list[Json]] = {}
        for row in rows:
            groups.setdefault(dig(row, lookup.keys[0]), []).append(row)
        rows = [put({lookup.group: members}, lookup.keys[0], key) for key, members in groups.items()]
    if lookup.newest:
        rows = sorted(rows, key=lambda row: str(row.get(lookup.newest or "")), reverse=True)
    for row in rows:
        parent = fixed_keys | row if fixed_keys else row
        for record in _unnested(parent, lookup.unnest) if lookup.unnest else [parent]:
            if not lookup.needs or dig(record, lookup.needs) not in (None, ""):
                yield as_key(tuple(dig(record, key) for key in lookup.keys)), record


def _unnested(record: Json, path: str) -> list[Json]:
    """A copy of the record for each element of the lists along the path."""
    name, _, rest = path.partition(".")
    elements = listed(record.get(name))
    if rest:
        elements = [inner for each in elements for inner in _unnested(each, rest)]
    return [record | {name: each} for each in elements]


def _set_amount(edit: Edit, line: Line, amount: int) -> None:
    edit.levels = [*edit.levels[:-1], put(edit.levels[-1], line.path, amount)]


def _is_ordinary(shown: Line, live: Line, lenient: bool) -> bool:
    """Stock and budgets fall by themselves; asking again at every fall would never end."""
    if not shown.rule.moves or not is_number(shown.before) or not is_number(live.before):
        return False
    if shown.rule.moves == "spending":
        return bool(live.before <= shown.before)
    if lenient:
        return live.before <= shown.before or within_a_few_orders(live.before, shown.before)
    return within_a_few_orders(shown.before, live.before)


def _other_facts_differ(offered: Effect, current: Effect) -> bool:
    """Whether a watched value has changed, or a refusal or a flag applies that did not."""
    rule, hooks, sent = offered.rule, offered.edit.hooks, offered.sent
    watched = [*rule.proof, *hooks.watched_paths, *(["exists"] if rule.before and rule.before.absent != "ok" else [])]
    if not all(same(offered.facts.get(path), current.facts.get(path)) for path in watched):
        return True
    old_flags, new_flags = (set(hooks.flags(sent, each.facts, each.buyer_price)) for each in (offered, current))
    if new_flags - old_flags or (current.refusal and not offered.refusal):
        return True
    conditions = (*rule.refusals, *rule.flags)
    return any(each.applies(sent, current.facts) and not each.applies(sent, offered.facts) for each in conditions)
