"""The quirks of Yandex Market's writes, by method."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from app.catalog.catalog import Json
from app.core.json_values import dig, listed
from app.core.language import Text, roubles
from app.marketplaces.adapter import (
    ALL_ROWS,
    BuyerPrice,
    Category,
    FieldChange,
    Flag,
    Key,
    Reads,
    Receipt,
    WriteHooks,
    tree_nodes,
)

_ROUBLE = "RUR"
_LEAST_DISCOUNT, _MOST_DISCOUNT = 5, 99
_QUARANTINE_FACTOR = 2
_LEAST_BID = 50
_LEFT_UNDONE = ("notDeletedOfferIds", "notUnarchivedOfferIds", "unprocessedOfferIds")
_ERASABLE = {
    "description": "DESCRIPTION",
    "vendorCode": "VENDOR_CODE",
    "barcodes": "BARCODES",
    "pictures": "PICTURES",
    "videos": "VIDEOS",
    "tags": "TAGS",
    "certificates": "CERTIFICATES",
    "manufacturerCountries": "MANUFACTURER_COUNTRIES",
}
_NEW_CARD_NEEDS = ("name", "marketCategoryId", "vendor", "description", "pictures")
_CONFIRMED = ("OUTBOUND_CONFIRMED", "OUTBOUND_SIGNED", "FINISHED", "ACCEPTED", "ACCEPTED_WITH_DISCREPANCIES")
_CONTACTS = re.compile(r"https?://(?!market\.yandex\.ru)|\w@\w+\.\w|(\+7|\b8)[ (-]*\d{3}[ )-]*\d{3}")


class YandexWrite(WriteHooks):
    def read_answer(self, status: int, body: Any, refused: dict[Key, Any]) -> Receipt:
        """Under `ERROR` nothing was saved, whichever rows it names."""
        if dig(body, "status") == "ERROR":
            reasons = [f"{' '.join(key)}: {'; '.join(map(str, listed(why)))}" for key, why in refused.items()]
            return Receipt(refused | {ALL_ROWS: reasons or dig(body, "errors.message")})
        left = [offer for name in _LEFT_UNDONE for offer in listed(dig(body, f"result.{name}"))]
        if left and not refused:
            return Receipt({ALL_ROWS: left})
        is_wrong_code = dig(body, "result.verificationResult") == "REJECTED"
        return Receipt({ALL_ROWS: "REJECTED"} if is_wrong_code else refused)


@dataclass
class YandexPrices(YandexWrite):
    """A request replaces the price whole, so whatever it leaves out of the old one is erased."""

    quarantine: str
    watched_paths = ("price.value", "price.discountBase", "price.minimumForBestseller", "price.vat")

    def live_record(self, record: Json) -> Json:
        currency = dig(record, "price.currencyId")
        return record | {"currency": None if currency == _ROUBLE else currency}

    def overwritten(self, record: Json) -> Json:
        return {"price": record.get("price") or {}}

    def as_sent(self, row: Json) -> Json:
        """Zero is our way to ask for the erasing."""
        price = {"currencyId": _ROUBLE} | row.get("price", {})
        return row | {"price": {name: value for name, value in price.items() if value != 0 or name == "value"}}

    def refusal(self, sent: Json, live: Json) -> Text | None:
        value, base = (_will_be(f"price.{name}", sent, live) for name in ("value", "discountBase"))
        if not value or value < 0:
            return Text("цена должна быть больше нуля", "price.value must be above zero")
        if base and base % 1:
            return Text("зачёркнутая цена должна быть целой", "discountBase must be a whole number")
        if base and not _LEAST_DISCOUNT <= round(100 * (1 - value / base), 6) <= _MOST_DISCOUNT:
            return Text(
                f"скидка от зачёркнутой цены {roubles(base)} должна быть от 5 до 99%: измените или уберите и её",
                f"the discount off discountBase {base:g} must be 5% to 99%: give a new one too, or 0 to remove it",
            )
        return None

    def buyer_price(self, sent: Json, live: Json, after: Json) -> BuyerPrice | None:
        value = after.get("price.value")
        return BuyerPrice(sent["offerId"], live.get("price.value", 0), value) if value else None

    def flags(self, sent: Json, live: Json, price: BuyerPrice | None) -> Iterator[Flag]:
        if price and price.before and not 1 / _QUARANTINE_FACTOR < price.after / price.before < _QUARANTINE_FACTOR:
            words = Text(
                "Из-за такой резкой перемены цены Маркет может снять товар с витрины до подтверждения (карантин)",
                "After so sharp a change the Market may take the product off sale until the price is confirmed",
            )
            yield Flag("quarantine", words)

    async def caveat(self, reads: Reads, sent: Json, live: Json) -> Text | None:
        shop = (sent["campaignId"],) if "campaignId" in sent else ()
        if (*map(str, shop), sent["offerId"]) not in await reads.find(self.quarantine, *shop, None):
            return None
        return Text(
            "Цена в карантине: товар не продаётся, пока вы её не подтвердите или не вернёте прежнюю.",
            "The price is in quarantine: the product is off sale until it is confirmed or put back.",
        )


class Quarantine(YandexWrite):
    watched_paths = ("held",)

    def live_record(self, record: Json) -> Json:
        stated = {each["name"]: each["value"] for each in listed(dig(record, "verdicts.params"))}
        names = {"held": "CURRENT_PRICE", "lastValid": "LAST_VALID_PRICE"}
        return record | {ours: float(stated[theirs]) for ours, theirs in names.items() if theirs in stated}

    def flags(self, sent: Json, live: Json, price: BuyerPrice | None) -> Iterator[Flag]:
        words = Text(
            "Снимает защиту Маркета от ошибки в цене: товар начнёт продаваться по ней",
            "Lifts the Market's guard against a wrong price: the product goes on sale at it",
        )
        prices = (roubles(live[name]) for name in ("lastValid", "held") if name in live)
        yield Flag("lifts_quarantine", words, figure=" → ".join(prices))


class Stocks(YandexWrite):
    def live_record(self, record: Json) -> Json:
        """The write sets what is available, and `FIT` also counts what is reserved. A zero is left out."""
        stocks = listed(dig(record, "offers.stocks") or record.get("stocks"))
        return record | {"available": sum(each["count"] for each in stocks if each["type"] == "AVAILABLE")}


async def _category(reads: Reads, category: Any, given: Any) -> Category:
    rows = await reads.gathered("category_parameters", category)
    tree = await reads.gathered("category_tree") if rows else []
    used = {(each.get("parameterId"), each.get(key)) for each in listed(given) for key in ("valueId", "unitId")}
    values = {
        f"{row['id']} {each['id']}": each.get("value") or each["name"]
        for row in rows
        for each in (*listed(row.get("values")), *listed(dig(row, "unit.units")))
        if (row["id"], each["id"]) in used
    }
    return Category(
        {str(category): node["name"] for node in tree_nodes(tree) if node["id"] == category},
        {str(row["id"]): row["name"] for row in rows if row.get("name")},
        [str(row["id"]) for row in rows if row.get("required")],
        values,
    )


class Cards(YandexWrite):
    async def category(self, reads: Reads, sent: Json, live: Json) -> Category | None:
        category = dig(sent, "offer.marketCategoryId")
        return await _category(reads, category, dig(sent, "offer.parameterValues")) if category else None

    def filled_attributes(self, sent: Json) -> Collection[Any]:
        given = listed(dig(sent, "offer.parameterValues"))
        return [each.get("parameterId") for each in given if each.get("value") or each.get("valueId")]

    def as_sent(self, row: Json) -> Json:
        """An empty value is refused or passed over, so it is erased by name."""
        offer = row.get("offer", {})
        if not (empty := [name for name in _ERASABLE if offer.get(name) in ("", [])]):
            return row
        erased = [*offer.get("deleteParameters", ()), *map(_ERASABLE.get, empty)]
        kept = {name: value for name, value in offer.items() if name not in empty}
        return row | {"offer": kept | {"deleteParameters": erased}}

    def refusal(self, sent: Json, live: Json) -> Text | None:
        if live["exists"] or not (lacking := [name for name in _NEW_CARD_NEEDS if not sent["offer"].get(name)]):
            return None
        return Text(
            "такого артикула нет, а для нового товара нужны название, категория, бренд, описание и фото",
            f"there is no such offerId, and a new product also needs {', '.join(lacking)}",
        )


class YandexAttributes(YandexWrite):
    """Only the attributes that are sent change. One may have several values, and an empty one clears it."""

    live_paths = ("everyValue",)

    async def category(self, reads: Reads, sent: Json, live: Json) -> Category | None:
        return await _category(reads, sent["categoryId"], sent["parameterValues"])

    def live_record(self, record: Json) -> Json:
        return record | {"everyValue": record.get("parameterValues")}

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        before: list[Json] = []
        for parameter in dict.fromkeys(dig(change.after, "parameterId")):
            # After an earlier line of the pack, `before` holds only what that line sets.
            old = _values_of(parameter, change.before) or _values_of(parameter, live.get("everyValue"))
            old, new = old or [{"parameterId": parameter, "value": ""}], _values_of(parameter, change.after)
            is_so = len(old) == len(new) and all(any(each.items() <= was.items() for was in old) for each in new)
            before += new if is_so else old
        change.before = before


class YandexPromotion(YandexWrite):
    live_paths = ("highest",)

    def live_record(self, record: Json) -> Json:
        prices = dig(record, "params.discountParams") or {}
        joined = record.get("status") not in ("NOT_PARTICIPATING", "RENEW_FAILED")
        return record | (prices if joined else {}) | {"joined": joined, "highest": prices.get("maxPromoPrice")}

    def refusal(self, sent: Json, live: Json) -> Text | None:
        price, highest = dig(sent, "params.discountParams.promoPrice"), live.get("highest")
        if price and highest and price > highest:
            return Text(f"для этой акции цена должна быть до {roubles(highest)}", f"promoPrice is at most {highest}")
        return None

    def buyer_price(self, sent: Json, live: Json, after: Json) -> BuyerPrice | None:
        price = dig(sent, "params.discountParams.promoPrice")
        return BuyerPrice(sent["offerId"], live.get("promoPrice", 0), price) if price else None


class YandexBids(YandexWrite):
    def refusal(self, sent: Json, live: Json) -> Text | None:
        if 0 < sent["bid"] < _LEAST_BID:
            return Text("ставка должна быть не меньше 0,5%", "a bid is in hundredths of a percent: 0, or 50 to 9999")
        return None


@dataclass
class ReviewReply(YandexWrite):
    """A reply is known by its id when it is edited, and by its text when it is new."""

    id_path: str
    live_paths = ("replies",)

    def live_record(self, record: Json) -> Json:
        """Buyers' own comments are not kept."""
        own = [each for each in record.get("replies", [record]) if dig(each, "author.type") == "BUSINESS"]
        shown = [each for each in own if each.get("status") != "DELETED"]
        replies = [{name: each.get(name) for name in ("id", "text", "status")} for each in shown]
        return record | {"replies": replies, "shown": record.get("status") != "DELETED"}

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        if change.field == "text":
            change.before = self._reply(sent, live).get("text")

    def refusal(self, sent: Json, live: Json) -> Text | None:
        if dig(sent, self.id_path) and not self._reply(sent, live):
            return Text("такого вашего ответа нет", "the shop has no reply with that id there")
        return None

    def flags(self, sent: Json, live: Json, price: BuyerPrice | None) -> Iterator[Flag]:
        if _text_of(sent) and live.get("replies") and not self._reply(sent, live):
            yield Flag("second_reply", Text("Ваш ответ уже есть, этот будет ещё одним", "It has your reply already"))
        if _CONTACTS.search(_text_of(sent)):
            words = Text(
                "Ответ с контактами или чужой ссылкой Маркет не опубликует",
                "The Market does not publish a reply with contacts or an outside link",
            )
            yield Flag("contacts", words)

    async def caveat(self, reads: Reads, sent: Json, live: Json) -> Text | None:
        if self._reply(sent, live).get("status") != "BANNED":
            return None
        return Text("Модерация не пропустила ответ: покупатели его не видят.", "The moderators blocked the reply.")

    def _reply(self, sent: Json, live: Json) -> Json:
        name, wanted = ("id", edited) if (edited := dig(sent, self.id_path)) else ("text", _text_of(sent).strip())
        return next((each for each in live.get("replies", ()) if str(each[name]).strip() == str(wanted)), {})


class OrderStatus(YandexWrite):
    def live_record(self, record: Json) -> Json:
        return record | {"stage": _stage(record)}

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        change.after = _stage(sent.get("order", sent))


class Boxes(YandexWrite):
    live_paths = ("codes",)

    def live_record(self, record: Json) -> Json:
        boxes = [{"items": box["items"]} for box in listed(dig(record, "delivery.boxesLayout"))]
        return record | {"boxes": boxes, "codes": _codes(listed(dig(record, "items.instances")))}

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        """The read gives the marking codes with the order's items, and not in its boxes."""
        has_codes = set(_codes(dig(change.after, "items.instances"))) <= set(live.get("codes", ()))
        if has_codes and _layout(change.before) == _layout(change.after):
            change.before = change.after


class Shipment(YandexWrite):
    watched_paths = ("orderIds",)

    def live_record(self, record: Json) -> Json:
        return record | {"confirmed": dig(record, "currentStatus.status") in _CONFIRMED}


_CABINET, _SHOP = "/businesses/{businessId}", "/campaigns/{campaignId}"
HOOKS: dict[str, WriteHooks] = {
    f"POST /v2{_CABINET}/offer-prices/updates": YandexPrices("quarantine"),
    f"POST /v2{_SHOP}/offer-prices/updates": YandexPrices("shop_quarantine"),
    f"POST /v2{_CABINET}/price-quarantine/confirm": Quarantine(),
    f"POST /v2{_SHOP}/price-quarantine/confirm": Quarantine(),
    f"POST /v3{_CABINET}/offers/stocks/update": Stocks(),
    f"PUT /v2{_SHOP}/offers/stocks": Stocks(),
    f"POST /v2{_CABINET}/offer-mappings/update": Cards(),
    f"POST /v2{_CABINET}/offer-cards/update": YandexAttributes(),
    f"POST /v2{_CABINET}/promos/offers/update": YandexPromotion(),
    f"POST /v2{_CABINET}/promos/offers/delete": YandexPromotion(),
    f"PUT /v2{_CABINET}/bids": YandexBids(),
    f"POST /v2{_CABINET}/goods-feedback/comments/update": ReviewReply("comment.id"),
    f"POST /v2{_CABINET}/goods-feedback/comments/delete": ReviewReply("id"),
    f"POST /v1{_CABINET}/goods-questions/update": ReviewReply("entityId.id"),
    f"PUT /v2{_SHOP}/orders/{{orderId}}/status": OrderStatus(),
    f"POST /v2{_SHOP}/orders/status-update": OrderStatus(),
    f"PUT /v2{_SHOP}/orders/{{orderId}}/boxes": Boxes(),
    f"POST /v2{_SHOP}/first-mile/shipments/{{shipmentId}}/confirm": Shipment(),
}


def _will_be(path: str, sent: Json, live: Json) -> Any:
    return live.get(path) if (given := dig(sent, path)) is None else given


def _values_of(parameter: int, values: Any) -> list[Json]:
    return [each for each in listed(values) if each["parameterId"] == parameter]


def _text_of(sent: Json) -> str:
    return str(dig(sent, "comment.text") or sent.get("text") or "")


def _stage(order: Json) -> Any:
    """While an order is with the seller, only its substatus moves."""
    return order.get("substatus") if order.get("status") == "PROCESSING" else order.get("status")


def _codes(instances: list[Json]) -> list[str]:
    """A marking code is read back without its check part."""
    return [str(code).partition("\x1d")[0] for each in instances for code in each.values() if code]


def _layout(boxes: Any) -> list[list[tuple[Any, ...]]]:
    return [
        [(item["id"], item.get("fullCount"), item.get("partialCount")) for item in box["items"]]
        for box in listed(boxes)
    ]
