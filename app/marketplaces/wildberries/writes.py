"""The quirks of Wildberries' writes, by method. The overlay's `hooks_use` lists the reads and fields that they need."""

import asyncio
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import Any

from app.catalog.catalog import Json
from app.core.clock import today
from app.core.json_values import dig, listed
from app.core.language import Text, parse_number
from app.marketplaces.adapter import (
    ALL_ROWS,
    WHOLE,
    BuyerPrice,
    Category,
    Fees,
    FieldChange,
    Flag,
    Key,
    LateError,
    Reads,
    Receipt,
    WriteHooks,
)

_ALREADY_QUEUED = 208
_REPEAT = Text(
    "Маркетплейс счёл запрос повтором прежнего и новый в очередь не поставил.",
    "The service took the request for a repeat of an earlier one, and queued nothing new.",
)
_UPLOAD_DONE, _UPLOAD_FAILED, _ROW_DONE = 3, (4, 5, 6), 2
_QUARANTINE_FALL = 1.5
_QUARANTINE = Text(
    "Цена может попасть в карантин: она падает на треть или сильнее, и тогда WB оставит старую",
    "The price may be quarantined: it falls by a third or more, and WB would then keep the old one",
)
_BIDS = "PATCH /api/advert/v1/bids"
_CAMPAIGN_PRODUCTS = "PATCH /adv/v0/auction/nms"


class WildberriesWrite(WriteHooks):
    def read_answer(self, status: int, body: Any, refused: dict[Key, Any]) -> Receipt:
        return Receipt(
            self.refused_rows(body, refused), self.task(body), _REPEAT if status == _ALREADY_QUEUED else None
        )

    def refused_rows(self, body: Any, refused: dict[Key, Any]) -> dict[Key, Any]:
        return refused

    def task(self, body: Any) -> Any:
        return None


@dataclass
class QueuedUpload(WildberriesWrite):
    """A 200 only queues prices and discounts; each row can still fail."""

    id_path: str = "data.id"
    rows_lookup: str = "price_upload_rows"
    row_id: str = "nmID"

    def task(self, body: Any) -> Any:
        return dig(body, self.id_path)

    async def follow_task(self, reads: Reads, task: Any, rows: list[Json]) -> dict[int, Any] | None:
        status = dig((await reads.find("price_upload", task)).get((str(task),)), "status")
        if status not in _UPLOAD_FAILED:
            return {} if status == _UPLOAD_DONE else None
        found = await reads.find(self.rows_lookup, task, None)
        results = [found.get((str(task), str(row[self.row_id])), {}) for row in rows]
        return {at: result.get("errorText") for at, result in enumerate(results) if result.get("status") != _ROW_DONE}


class PriceUpload(QueuedUpload):
    watched_paths: tuple[str, ...] = ("sizes.price", "discount")
    """The price, then each discount that comes off it."""

    def buyer_price(self, sent: Json, live: Json, after: Json) -> BuyerPrice | None:
        if not live.get(self.watched_paths[0]):
            return None
        return BuyerPrice(sent["nmID"], _discounted(live, *self.watched_paths), _discounted(after, *self.watched_paths))

    async def fees(self, reads: Reads, products: Collection[Any]) -> dict[Any, Fees]:
        return await _estimate_fees(reads, products)


class WildberriesPrices(PriceUpload):
    def flags(self, sent: Json, live: Json, price: BuyerPrice | None) -> Iterator[Flag]:
        if price and price.after * _QUARANTINE_FALL <= price.before:
            yield Flag("quarantine", _QUARANTINE)


class ClubDiscounts(PriceUpload):
    watched_paths = ("sizes.price", "discount", "clubDiscount")


class WildberriesPromotion(PriceUpload):
    watched_paths = ("price", "discount", "planPrice", "planDiscount")

    def buyer_price(self, sent: Json, live: Json, after: Json) -> BuyerPrice | None:
        """The lowest of today's price and of what the promotion will set."""
        if not live.get("price"):
            return None
        today = _discounted(live, "price", "discount")
        planned = min(_discounted(live, "price", "planDiscount"), live.get("planPrice") or today)
        return BuyerPrice(sent["nmID"], today, min(today, planned))

    def is_deferred(self, sent: Json) -> bool:
        return not dig(sent, "data.uploadNow")


class CardWrite(WildberriesWrite):
    async def late_error(self, reads: Reads, sent: Json, live: Json) -> LateError:
        """An error is filed under every card of its batch, with reasons only for those at fault."""
        code = str(sent.get("vendorCode") or live.get(WHOLE, {}).get("vendorCode"))
        error = (await reads.find("card_errors", "")).get((code,), {})
        return LateError([error.get("batchUUID"), error.get("updatedAt")], (error.get("errors") or {}).get(code))


async def _subject(reads: Reads, subject: Any) -> Category:
    rows = await reads.gathered("subject_fields", subject)
    # Type 0 is a retired characteristic, and one with a named field, such as the brand, is not sent in the list.
    required = [row for row in rows if row.get("required") and row.get("charcType") and not row.get("existNamedField")]
    return Category(
        {str(subject): row["subjectName"] for row in rows if row.get("subjectName")},
        {str(row.get("charcID")): str(row.get("name")) for row in rows},
        [str(row.get("charcID")) for row in required],
    )


class NewCard(CardWrite):
    async def category(self, reads: Reads, sent: Json, live: Json) -> Category | None:
        """One that joins a group takes the group's subject."""
        if (subject := sent.get("subjectID")) is None and (group := sent.get("imtID")):
            subject = dig((await reads.find("cards_by_group", group)).get((str(group),)), "subjectID")
        return None if subject is None else await _subject(reads, subject)

    def filled_attributes(self, sent: Json) -> Collection[Any]:
        given = listed(sent.get("characteristics"))
        return [each.get("id") for each in given if any(str(value).strip() for value in listed(each.get("value")))]


class CardUpdate(CardWrite):
    live_paths = ("subjectID",)

    async def category(self, reads: Reads, sent: Json, live: Json) -> Category | None:
        """The card itself names the characteristics that it has."""
        known = listed(dig(live.get(WHOLE), "characteristics.id"))
        has_new = any(each not in known for each in listed(dig(sent, "characteristics.id")))
        return await _subject(reads, live["subjectID"]) if has_new and "subjectID" in live else None

    def overwritten(self, record: Json) -> Json:
        """A document's missing date is read as "", which the write refuses."""
        if not (documents := dig(record, "documents.items")):
            return record
        blank = [("startDate", ""), ("endDate", "")]
        items = [dict(pair for pair in document.items() if pair not in blank) for document in documents]
        return record | {"documents": record["documents"] | {"items": items}}

    def merge_field(self, name: str, old: Any, given: Any) -> Any:
        if name == "skus" and isinstance(given, list):
            return _extended(listed(old), given)
        if name == "items" and isinstance(given, list):
            return [_with_old_fields(document, listed(old)) for document in given]
        return given

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        change.irreversible = change.field == "sizes"


class Media(WildberriesWrite):
    live_paths = ("video",)

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        change.before = [*listed(change.before), *listed(live.get("video") or None)]


class Photo(WildberriesWrite):
    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        photos, place = listed(change.before), int(sent["X-Photo-Number"])
        change.before = photos[place - 1] if 0 < place <= len(photos) else None


class Recommendations(WildberriesWrite):
    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        if not sent.get("replace") and sent["recommendations"]:
            change.after = _extended(change.before, change.after)

    def refused_rows(self, body: Any, refused: dict[Key, Any]) -> dict[Key, Any]:
        return {ALL_ROWS: None} if not refused and dig(body, "isError") else refused


class Placements(WildberriesWrite):
    def overwritten(self, record: Json) -> Json:
        return {"placements": dig(record, "settings.placements")}


class WildberriesBids(WildberriesWrite):
    live_paths = ("nm_settings.bids_kopecks.recommendations",)

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        """The rule reads the bid for search, which is also where a unified campaign's one bid shows."""
        if sent["placement"] == "recommendations":
            change.read = self.live_paths[0]
            change.before = live.get(change.read)

    def why_absent(self, queued: Collection[str]) -> Text | None:
        return None if _CAMPAIGN_PRODUCTS in queued else super().why_absent(queued)


class CampaignProducts(WildberriesWrite):
    live_paths = ("nm_settings", "bid_type", "settings.placements.search", "settings.placements.recommendations")

    def further_undo(self, sent: Json, live: Json) -> Iterator[tuple[str, Json]]:
        """A product that is put back gets the minimum bid, so its old bids are set again."""
        manual = {name: name for name in ("search", "recommendations") if live.get(f"settings.placements.{name}")}
        placements = {"unified": {"combined": "search"}, "manual": manual}.get(live.get("bid_type", ""), {})
        for product in listed(live.get("nm_settings")):
            if product["nm_id"] in listed(dig(sent, "nms.delete")):
                row = {"advert_id": sent["advert_id"], "nm_id": product["nm_id"]}
                for placement, read in placements.items():
                    yield _BIDS, row | {"placement": placement, "bid_kopecks": dig(product, f"bids_kopecks.{read}")}


class Deposit(WildberriesWrite):
    def why_absent(self, queued: Collection[str]) -> Text:
        return Text(
            "пополнить можно только незавершённую кампанию", "only a campaign that has not ended can be topped up"
        )


class SupplyDraftItems(WildberriesWrite):
    def refused_rows(self, body: Any, refused: dict[Key, Any]) -> dict[Key, Any]:
        """One refused row means that none was applied."""
        reasons = [f"{' '.join(key)}: {reason}" for key, reason in refused.items()]
        return refused | {ALL_ROWS: reasons} if refused else {}


class SizeAutoReturns(WildberriesWrite):
    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        """The read has two kinds that the write does not take."""
        change.irreversible = change.before in ("auto", "byCourier")


class Invitation(WildberriesWrite):
    def refused_rows(self, body: Any, refused: dict[Key, Any]) -> dict[Key, Any]:
        return {ALL_ROWS: None} if dig(body, "isSuccess") is False else refused


HOOKS: dict[str, WriteHooks] = {
    "POST /api/v2/upload/task": WildberriesPrices(),
    "POST /api/v2/upload/task/size": PriceUpload(rows_lookup="size_upload_rows", row_id="sizeID"),
    "POST /api/v2/upload/task/club-discount": ClubDiscounts(),
    "POST /api/discounts-prices/v1/upload/task/b2b/wholesale": QueuedUpload("id", row_id="nmId"),
    "POST /api/v1/calendar/promotions/upload": WildberriesPromotion("data.uploadID"),
    "POST /content/v2/cards/upload": NewCard(),
    "POST /content/v2/cards/upload/add": NewCard(),
    "POST /content/v2/cards/update": CardUpdate(),
    "POST /content/v3/media/save": Media(),
    "POST /content/v3/media/file": Photo(),
    "POST /api/content/v1/recommendations/set": Recommendations(),
    "PUT /adv/v0/auction/placements": Placements(),
    _BIDS: WildberriesBids(),
    _CAMPAIGN_PRODUCTS: CampaignProducts(),
    "POST /adv/v1/budget/deposit": Deposit(),
    "POST /api/supplies/v1/drafts/{draftId}/items": SupplyDraftItems(),
    "PATCH /api/marketplace/v3/fbs/settings/autoreturns/items": SizeAutoReturns(),
    "POST /api/v1/invite": Invitation(),
}


def _discounted(live: Json, price_path: str, *discount_paths: str) -> float:
    price = float(min(listed(live[price_path])))
    for path in discount_paths:
        price *= 1 - (live.get(path) or 0) / 100
    return round(price, 2)


def _extended(old: list[Any], given: list[Any]) -> list[Any]:
    return [*old, *(value for value in given if value not in old)]


def _with_old_fields(document: Any, old: list[Json]) -> Any:
    """Only the documents that are given stay, each with the fields of its old self that it leaves out."""
    if not isinstance(document, dict):
        return document
    key = "id" if "id" in document else "number"
    return next((each | document for each in old if key in document and each.get(key) == document[key]), document)


# What Wildberries keeps of a sale, estimated from its tariffs.

_PERCENTS = ("paidStorageKgvp", "kgvpMarketplace")


async def _estimate_fees(reads: Reads, products: Collection[Any]) -> dict[Any, Fees]:
    """A fee that cannot be had stays unknown."""
    cards = reads.remembered("product")
    commissions, delivery = await asyncio.gather(
        reads.daily("commission", partial(_commissions, reads)), reads.daily("delivery", partial(_delivery, reads))
    )
    fees = {}
    for product in products:
        card = cards.get(str(product), {})
        fees[product] = Fees(commissions.get(str(card.get("subjectID"))), _logistics_rub(card, delivery))
    return fees


def _logistics_rub(card: Json, delivery: Json) -> float | None:
    sides_cm: list[Any] = [card.get(f"dimensions.{side}") for side in ("length", "width", "height")]
    if not delivery or not all(isinstance(side, int | float) for side in sides_cm):
        return None
    more_litres = max(0, math.prod(sides_cm) / 1000 - 1)
    return round(float(delivery["first"] + delivery["next"] * more_litres), 2)


async def _commissions(reads: Reads) -> Json:
    """By subject, the highest among the ways to sell, since a product may sell by any of them."""
    rows = await reads.rows("GET /api/v1/tariffs/commission", {}, ["subjectID", *_PERCENTS])
    rates = {str(row.get("subjectID")): _rates([row.get(name) for name in _PERCENTS]) for row in rows}
    return {subject: max(percents) for subject, percents in rates.items() if percents}


async def _delivery(reads: Reads) -> Json:
    """The median warehouse's price of the first litre and of each further one."""
    rows = await reads.rows("GET /api/v1/tariffs/box", {"date": str(today())})
    first, further = (_rates([row.get(name) for row in rows]) for name in ("boxDeliveryBase", "boxDeliveryLiter"))
    return {"first": median(first), "next": median(further)} if first and further else {}


def _rates(values: list[Any]) -> list[float]:
    """Tariffs come as "1 039,5", and as "-" or zero where the service is not offered."""
    numbers = (parse_number(str(value)) for value in values)
    return [float(number) for number in numbers if number and number > 0]
