"""One pass over a shop's archive: read what is due, and record only what was read whole."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from pydantic_core import to_json
from sqlalchemy.exc import IntegrityError

from app.catalog.catalog import load_catalog, services
from app.catalog.method import Call, Json, Method
from app.core import limits
from app.core.clock import MOSCOW, now, today
from app.core.errors import Busy
from app.core.language import Text
from app.gateway.archive.series import Series, feed_identity, series_of, settled_today
from app.gateway.cache import area_of, changed_column, continued
from app.gateway.errors import BrokenRead
from app.gateway.link import Link, link_in
from app.gateway.loader import TableLoader
from app.gateway.periods import reach_of
from app.gateway.rate_limits import limit_of
from app.gateway.read_plan import plan_of, put, sibling
from app.gateway.read_request import ReadRequest, read_request
from app.store.archive import Holding, days_between, find_holding, save_holding
from app.store.database import transaction
from app.store.failures import explain
from app.store.leases import lease
from app.store.models.shops import Connection, Shop
from app.store.scope import Scope
from app.store.shops import list_connections
from app.tables.engine import bind, cursor, literal
from app.tables.storage.monthly import shelve
from app.tables.storage.registry import register, remove_table
from app.tables.storage.scratch import background_scope
from app.tables.storage.writer import derived
from app.tables.table import Table

_NIGHT_HOURS = range(1, 6)
_FEED_MAY_WAIT = timedelta(days=7)
_FEED_FROM = timedelta(days=730)
"""Asked for on the first read, in case the service has more than it promises."""
_ONLY_AT_NIGHT = Text(
    "С этим токеном запросов так мало, что архив пополняется только ночью, с 1 до 6 по Москве.",
    "This token allows so few calls that the archive is filled only at night, from 1 to 6 Moscow time.",
)
_TOO_LONG = Text("Лимиты запросов не дали дочитать за один заход.", "The rate limits did not let one pass finish.")


async def fill_archive(shop_id: str) -> None:
    """A series that fails says why in its holding, and is tried again on the next pass."""
    with transaction() as db:
        if (shop := db.get(Shop, shop_id)) is None:
            return
    with suppress(Busy):
        async with lease(f"archive:{shop_id}"):
            await asyncio.gather(*(_fill(shop, each) for each in list_connections(shop) if each.service in services()))


async def _fill(shop: Shop, connection: Connection) -> None:
    with background_scope(shop, connection) as scope:
        methods = load_catalog(connection.service).methods.values()
        fillings = [_Filling.of(scope, method, series) for method in methods if (series := series_of(method))]
        await asyncio.gather(*(filling.run() for filling in fillings))


@dataclass
class _Filling:
    scope: Scope
    link: Link
    source: Method
    series: Series
    holding: Holding

    @classmethod
    def of(cls, scope: Scope, method: Method, series: Series) -> "_Filling":
        facts = {"name": series.name, "title": series.title, "about": series.about, "note": series.note}
        facts["area"] = area_of(method) if series.kind == "snapshot" else ""
        link = link_in(scope, method.service)
        facts["connection_id"] = link.connection_id
        holding = Holding.model_validate(dict(find_holding(link.connection_id, series.name) or {}) | facts)
        source = sibling(method, series.source) if series.source else method
        return cls(scope, link, source, series, holding)

    async def run(self) -> None:
        holding, days = self.holding, self._due_days()
        if limit_of(self.source, self.link.facts.kind).interval_s > limits.SLOT_WAIT_S:
            # Each such call would lock the owner out of the method for a long while.
            if holding.tried_on == today():
                return
            if days and not self._may_use_a_rare_slot():
                holding.problem = _ONLY_AT_NIGHT
                return self._save()
            days = days[:1]
        if not days:
            return
        holding.tried_on, holding.problem = today(), None
        try:
            async with asyncio.timeout(limits.ARCHIVE_PASS_S):
                for day in days:
                    await (self._add_changes() if self.series.kind == "feed" else self._add_day(day))
                    self._save()
        except TimeoutError:
            holding.problem = _TOO_LONG
        except Exception as failure:
            error = explain(failure)
            holding.problem = Text.of(error)
        self._save()

    def _due_days(self) -> list[date]:
        """Newest first."""
        series, holding = self.series, self.holding
        if series.kind != "days":
            return [] if holding.read_at and holding.read_at.astimezone(MOSCOW).date() == today() else [today()]
        recent = days_between(settled_today() - timedelta(series.backfill_days), settled_today() - timedelta(1))
        return [day for day in reversed(recent) if series.is_due(holding, day)][: limits.ARCHIVE_DAYS_A_PASS]

    def _may_use_a_rare_slot(self) -> bool:
        is_stale = self.holding.read_at is None or now() - self.holding.read_at > _FEED_MAY_WAIT
        return now().astimezone(MOSCOW).hour in _NIGHT_HOURS or (self.series.kind == "feed" and is_stale)

    async def _add_changes(self) -> None:
        period, holding, began = plan_of(self.source).period, self.holding, now()
        edge = period and reach_of(period)
        assert period and edge
        request = read_request(put(Call(self.source), {period.start: str(today() - _FEED_FROM)}))
        table, _ = await self._read(read_request(continued(request, holding.last_change).call))
        last_change = await asyncio.to_thread(self._shelve_changes, table)
        holding.last_change, holding.read_at = max(last_change, holding.last_change), began
        # Days that fell out of the service's reach between two reads stay missing.
        whole = days_between(edge.date(), began.astimezone(MOSCOW).date() - timedelta(days=1))
        holding.days = holding.days | dict.fromkeys(whole, today())

    def _shelve_changes(self, table: Table) -> str:
        shelve(self.scope, self.series.name, table, self.series.day, feed_identity(self.source, self.series))
        with cursor() as db:
            [(latest,)] = db.execute(f"SELECT max({changed_column(self.source)}) FROM {table.source}").fetchall()
        return str(latest.isoformat(timespec="seconds")) if latest else ""

    async def _add_day(self, day: date) -> None:
        period, call, began = plan_of(self.source).period, Call(self.source), now()
        if period and period.end:
            call = put(call, {period.start: str(day), period.end: str(day)})
        await asyncio.to_thread(self._shelve_day, day, *await self._read(read_request(call)))
        self.holding.days, self.holding.read_at = self.holding.days | {day: settled_today()}, began

    def _shelve_day(self, day: date, answer: Table, beside: list[Json]) -> None:
        keep = bind(self.series.keep, {"beside": to_json(beside).decode()})
        query = f"WITH answer AS (FROM {answer.source}) SELECT {literal(day)} AS day, * FROM ({keep})"
        rows = register(self.scope, derived(self.scope, [answer], query, column_notes={}), None)
        shelve(self.scope, self.series.name, rows, "day", "day")
        remove_table(rows)
        remove_table(answer)

    async def _read(self, request: ReadRequest) -> tuple[Table, list[Json]]:
        caches = self.series.kind != "days"
        loader = TableLoader(self.scope, self.link, request, None, False, {}, background=True, caches=caches)
        table = await loader.table(fresh=True)
        if loader.gaps:
            raise BrokenRead(loader.gaps[0].ru, loader.gaps[0].en)
        return table, loader.beside

    def _save(self) -> None:
        # The shop may have been removed meanwhile.
        with suppress(IntegrityError):
            save_holding(self.scope.shop.id, self.holding)
