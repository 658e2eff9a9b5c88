"""Collecting the evidence: three marketplaces side by side, each followed by what depends on it."""

import asyncio
from collections.abc import Awaitable
from dataclasses import dataclass, field
from typing import Literal

from app.analyst.asking import Asker
from app.analyst.model_steps import (
    CheckedClaim,
    RemarkGroups,
    SearchPlan,
    Web,
    check_claims,
    group_remarks,
    label_listings,
)
from app.analyst.purchases import Buyer, Purchase
from app.analyst.records import MARKETS, Listing, Market, Record, Remark, read_listings, read_remarks
from app.analyst.service import AccountProblem
from app.core.errors import InvalidInput, ServiceError
from app.core.events import ActivityEvent
from app.core.language import Text, tr

_ROWS: dict[Market, int] = {"taobao": 20, "jd": 5, "xianyu": 50}
_REMARKS = 20
_REVIEWS_HEAD_START_S = 5
"""Empty reviews take up to 20 seconds to say so. Questions cost a seventh of a cent, so they do not wait that long."""

_EMPTY = Text("ответ пустой", "the answer was empty")
_NO_ITEM = Text("поиск не дал подходящего товара", "the search gave no fitting listing to look at")
_UNREADABLE = Text("в ответе нет текстов", "the answer holds no text")

_DOING = {
    "jd/product_detail": ("открываю карточку JD", "opening the JD card"),
    "jd/reviews": ("запрашиваю отзывы JD", "asking for JD reviews"),
    "taobao/reviews": ("запрашиваю отзывы Taobao", "asking for Taobao reviews"),
    "taobao/questions": ("запрашиваю вопросы покупателей Taobao", "asking for Taobao buyers' questions"),
}

RemarkSource = Literal["taobao/reviews", "taobao/questions", "jd/reviews"]


@dataclass
class Evidence:
    listings: dict[Market, list[Listing]] = field(default_factory=dict)
    """Only from searches that passed the gate."""
    rejected: dict[Market, list[Listing]] = field(default_factory=dict)
    card: Record | None = None
    card_of: Listing | None = None
    remarks: dict[RemarkSource, list[Remark]] = field(default_factory=dict)
    voices: RemarkGroups | None = None
    claims: list[CheckedClaim] = field(default_factory=list)
    gaps: dict[str, Text] = field(default_factory=dict)
    """Why an action gave nothing usable."""
    purchases: dict[str, Purchase] = field(default_factory=dict)


@dataclass
class Gatherer:
    buyer: Buyer
    fast: Asker
    product: str
    plan: SearchPlan
    web: Web | None
    found: Evidence = field(default_factory=Evidence)

    async def gather(self) -> Evidence:
        jd = asyncio.ensure_future(self._search("jd"))
        await all_of(jd, self._card(jd), self._buyers(jd), self._search("xianyu"))
        return self.found

    async def _search(self, market: Market) -> Listing | None:
        """Search, gate and sort one marketplace, and return the listing to look at more closely."""
        action, tried = f"{market}/search", 0
        for query in self.plan.queries:
            self._say(action, f"ищу на {MARKETS[market]}: «{query}»", f"searching {MARKETS[market]}: “{query}”")
            rows = await self._buy(action, {"keyword": query}, _ROWS[market])
            if rows is None:
                return None
            listings, tried = await read_listings(self.fast, market, rows), tried + 1
            if await self._admit(market, listings):
                self.found.listings[market] = listings
                self.found.rejected.pop(market, None)
                self.found.gaps.pop(action, None)
                return _most_typical(listings)
            if listings:
                self.found.rejected[market] = listings
        if rejected := self.found.rejected.get(market):
            named = sum(row.names_product for row in rejected)
            for row in rejected:
                row.names_product = False
            self.found.gaps[action] = Text(
                f"выдача не о том: товар назван в {named} из {len(rejected)} объявлений (запросов: {tried})",
                f"the results are off topic: {named} of {len(rejected)} listings name the product "
                f"(queries tried: {tried})",
            )
        return None

    async def _admit(self, market: Market, listings: list[Listing]) -> bool:
        for row in listings:
            row.names_product = self.plan.names_product(row.title)
        if not self.plan.passes_gate([row.title for row in listings]):
            return False
        self._say(f"{market}/search", f"разбираю объявления {MARKETS[market]}", f"sorting {MARKETS[market]} listings")
        await label_listings(self.fast, f"{self.product} (in China: {self.plan.queries[0]})", listings)
        # Too broad a name lets anything through, so the gate is applied again to what the model calls related.
        for row in listings:
            row.names_product = row.names_product and row.kind != "unrelated"
        return 2 * sum(row.names_product for row in listings) >= len(listings)

    async def _card(self, jd: Awaitable[Listing | None]) -> None:
        item = await jd
        if rows := await self._about("jd/product_detail", item):
            self.found.card, self.found.card_of = rows[0], item

    async def _buyers(self, jd: Awaitable[Listing | None]) -> None:
        async def jd_reviews() -> None:
            await self._remarks("jd/reviews", await jd)

        await all_of(self._taobao(), jd_reviews())
        # In a fixed order, whichever came first, so that a resumed run asks the model the same question.
        self.found.remarks = dict(sorted(self.found.remarks.items()))
        if remarks := [remark for some in self.found.remarks.values() for remark in some]:
            self._say("buyers", "читаю, что пишут покупатели", "reading what buyers write")
            voices = self.found.voices = await group_remarks(self.fast, self.product, remarks)
            claims = voices.claims if voices else []
            self.found.claims = await check_claims(self.fast, self.web, self.product, self.plan.maker_site, claims)

    async def _taobao(self) -> None:
        item = await self._search("taobao")
        reviews = asyncio.ensure_future(self._remarks("taobao/reviews", item))

        async def questions() -> None:
            await asyncio.wait([reviews], timeout=_REVIEWS_HEAD_START_S / self.buyer.access.clock_speed)
            if "taobao/reviews" not in self.found.remarks:
                await self._remarks("taobao/questions", item)

        await all_of(reviews, questions())

    async def _remarks(self, action: RemarkSource, item: Listing | None) -> None:
        if rows := await self._about(action, item):
            if remarks := await read_remarks(self.fast, rows, questions=action.endswith("questions")):
                self.found.remarks[action] = remarks
            else:
                self.found.gaps[action] = _UNREADABLE

    async def _about(self, action: str, item: Listing | None) -> list[Record] | None:
        if item is None or not (item.url or item.item_id):
            self.found.gaps[action] = _NO_ITEM
            return None
        self._say(action, *_DOING[action])
        if item.market == "taobao":
            return await self._buy(action, {"url": item.url, "item_id": item.item_id}, _REMARKS)
        return await self._buy(action, {"item_id": item.item_id, "url": item.url}, None)

    async def _buy(self, action: str, target: Record, limit: int | None) -> list[Record] | None:
        """The rows, or None if the call failed. Either kind of nothing is noted as a gap."""
        try:
            purchase = await self.buyer.buy(action, (await self.buyer.capability(action)).fit(target, limit))
        except AccountProblem:
            raise
        except (ServiceError, InvalidInput) as error:
            self.found.gaps[action] = Text(error.ru.rstrip("."), error.en.rstrip("."))
            return None
        self.found.purchases[action] = purchase
        if not purchase.rows:
            self.found.gaps[action] = _EMPTY
        return purchase.rows

    def _say(self, key: str, ru: str, en: str) -> None:
        self.buyer.scope.emit(ActivityEvent(text=tr(ru, en), key=f"{self.product}:{key}"))


def _most_typical(listings: list[Listing]) -> Listing | None:
    """The marketplace's own shop if it is there, else the first single new unit."""
    fitting = [row for row in listings if row.is_product]
    return min(fitting, key=lambda row: (not row.counted, row.kind != "unit", not row.official), default=None)


async def all_of(*steps: Awaitable[object]) -> None:
    """Let every step end before raising: cancelling one in the middle of a paid call would lose what it bought."""
    for outcome in await asyncio.gather(*steps, return_exceptions=True):
        if isinstance(outcome, BaseException):
            raise outcome
