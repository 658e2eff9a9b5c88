"""The quirks of Ozon's everyday writes. Amounts are sent as text and read as numbers, so lines hold numbers."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from app.catalog.catalog import Json
from app.core.errors import ServiceError
from app.core.json_values import dig, listed
from app.core.language import Text, roubles
from app.marketplaces.adapter import (
    ALL_ROWS,
    WHOLE,
    BuyerPrice,
    Category,
    Fees,
    FieldChange,
    Flag,
    Key,
    Reads,
    Receipt,
    WriteHooks,
    tree_nodes,
)

_MILLIONTHS = 10**6
_TYPE_ATTRIBUTE = 8229
"""Listed as required, but Ozon fills it from `type_id`."""
_PRICES = "POST /v1/product/import/prices"
_TOO_SOON = Text(
    "слишком часто: остаток товара можно менять раз в 30 секунд, а цену — 10 раз в час",
    "too soon: a product's stock may change once in 30 seconds, and its price 10 times an hour",
)


def _number(value: Any) -> Any:
    """Anything that is not an amount stays as it is, for `refusal` to name."""
    with suppress(TypeError, ValueError, OverflowError):
        amount = round(float(value), 2)
        return int(amount) if amount == int(amount) else amount
    return value


def _as_numbers(change: FieldChange) -> None:
    change.before, change.after = _number(change.before), _number(change.after)


def _not_an_amount(*values: Any) -> Text | None:
    if all(isinstance(amount := _number(each), int | float) and amount >= 0 for each in values if each is not None):
        return None
    return Text("сумма должна быть числом, например 1290.50", "an amount must be a number, such as 1290.50")


class RowResults(WriteHooks):
    def read_answer(self, status: int, body: Any, refused: dict[Key, Any]) -> Receipt:
        """Throttling comes under 200 too. It is no fault of the rows, so they may be offered again."""
        codes = [listed(dig(row, "errors.code")) for row in listed(dig(body, "result"))]
        if not codes:
            return Receipt({}, doubt=Text("Ozon не сообщил, что стало со строками.", "Ozon told nothing of the rows."))
        return Receipt({ALL_ROWS: str(_TOO_SOON)} if all("TOO_MANY_REQUESTS" in each for each in codes) else refused)


class SetsPrice(WriteHooks):
    async def fees(self, reads: Reads, products: Collection[Any]) -> dict[Any, Fees]:
        """The least that a sale from Ozon's warehouse costs. One listing holds every product's tariffs."""
        records = (await reads.find("tariffs", next(iter(products)))).values()
        paths = ("commissions.sales_percent_fbo", "commissions.fbo_direct_flow_trans_min_amount")
        return {record["offer_id"]: Fees(*(dig(record, path) for path in paths)) for record in records}


class OzonPrices(RowResults, SetsPrice):
    """Whether Ozon keeps a price that is left out is not documented, so all three are always sent."""

    _AMOUNTS = ("price", "old_price", "min_price")
    watched_paths = tuple(f"price.{name}" for name in _AMOUNTS)
    live_paths = ("price.marketing_seller_price",)

    def overwritten(self, record: Json) -> Json:
        amounts = {name: _number(dig(record, f"price.{name}") or 0) for name in self._AMOUNTS}
        return amounts | {"currency_code": dig(record, "price.currency_code") or "RUB"}

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        change.irreversible = change.read is None
        if change.field in (*self._AMOUNTS, "net_price"):
            _as_numbers(change)
        elif change.field == "auto_add_to_ozon_actions_list_enabled":
            change.before = "ENABLED" if change.before in (True, "ENABLED") else "DISABLED"
            change.after = change.before if change.after == "UNKNOWN" else change.after

    def refusal(self, sent: Json, live: Json) -> Text | None:
        price, old, floor = (_number(sent.get(name, live.get(f"price.{name}", 0))) for name in self._AMOUNTS)
        if wrong := _not_an_amount(price, old, floor):
            return wrong
        gap = 20 if price < 400 else price / 20 if price <= 10_000 else 500
        if not price:
            return Text("цена должна быть больше нуля", "the price must be above zero")
        if old and (old - price < gap or old >= price * 10):
            return Text(
                f"зачёркнутая цена ({roubles(old)}) должна быть выше цены хотя бы на {roubles(round(gap, 2))}, "
                "а скидка — меньше 90%",
                f"old_price ({old}) must top the price by {gap:g} or more, with a discount under 90%: change it too",
            )
        if floor > price:
            return Text(
                f"цена ниже минимальной ({roubles(floor)})", f"the price is below min_price ({floor}): lower that too"
            )
        return None

    def buyer_price(self, sent: Json, live: Json, after: Json) -> BuyerPrice | None:
        if "price" not in sent or not live.get("exists") or _not_an_amount(sent["price"]):
            return None
        return BuyerPrice(sent["offer_id"], live["price.price"], after["price.price"])

    def flags(self, sent: Json, live: Json, price: BuyerPrice | None) -> Iterable[Flag]:
        if sent.keys() & {"net_price", "vat", "price_strategy_enabled"}:
            text = Text(
                "Себестоимость, НДС и стратегию цен откат не вернёт",
                "An undo will not bring back the cost, the VAT rate or the pricing strategy",
            )
            yield Flag("partly_irreversible", text)
        promoted = live.get("price.marketing_seller_price")
        if price and promoted and promoted < price.before:
            text = Text(
                "Товар в акции: пока она идёт, может действовать её цена",
                "The product is in a promotion, whose price may hold while it lasts",
            )
            yield Flag("promotion_price", text, figure=roubles(promoted))


class OzonPromotion(SetsPrice):
    """Outside promo codes the price sent becomes the card's too, and one above the limit takes the product out."""

    watched_paths = ("max_action_price.amount",)
    live_paths = ("promotions.is_voucher_action", "cards_by_id.offer_id")

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        if change.field == "in_promotion":
            change.after = not self._is_over_limit(dig(sent, "action_price.amount"), live)
            return
        _as_numbers(change)
        if change.field == "card_price":
            change.after = change.before if live.get("promotions.is_voucher_action") else change.after
        elif change.field == "action_price":
            change.before = change.before if live.get("in_promotion") else None
            change.after = None if self._is_over_limit(change.after, live) else change.after

    def why_absent(self, queued: Collection[str]) -> Text | None:
        return Text("этот товар не подходит для акции", "the product is not eligible for this promotion")

    def refusal(self, sent: Json, live: Json) -> Text | None:
        price = dig(sent, "action_price.amount")
        if live.get("promotions.is_voucher_action") and self._is_over_limit(price, live):
            return Text("цена выше предельной для акции", "the price is above the promotion's max_action_price")
        return _not_an_amount(price or "")

    def buyer_price(self, sent: Json, live: Json, after: Json) -> BuyerPrice | None:
        price = dig(sent, "action_price.amount")
        if not live.get("exists") or _not_an_amount(price or ""):
            return None
        before = live.get("action_price.amount") if live.get("in_promotion") else live.get("price.amount")
        return BuyerPrice(live.get("cards_by_id.offer_id"), _number(before or 0), _number(price))

    def flags(self, sent: Json, live: Json, price: BuyerPrice | None) -> Iterable[Flag]:
        is_entering = not live.get("in_promotion") and not live.get("promotions.is_voucher_action")
        if is_entering and price and not self._is_over_limit(price.before, live):
            text = Text(
                "Откат вернёт цену, но из акции товар выйдет только с ценой выше предельной",
                "An undo brings the price back, but only a price above the limit takes the product out",
            )
            yield Flag("stays_in_promotion", text)

    def further_undo(self, sent: Json, live: Json) -> Iterable[tuple[str, Json]]:
        card, promoted = _number(live.get("price.amount")), _number(live.get("action_price.amount"))
        if live.get("in_promotion") and not live.get("promotions.is_voucher_action") and card != promoted:
            yield _PRICES, {"offer_id": live.get("cards_by_id.offer_id"), "price": card}

    def _is_over_limit(self, price: Any, live: Json) -> bool:
        limit = _number(live.get("max_action_price.amount"))
        return bool(limit and price and not _not_an_amount(price, limit) and _number(price) > limit)


class CardTask(WriteHooks):
    """A card's write is only queued, and its task tells later which cards were refused."""

    def read_answer(self, status: int, body: Any, refused: dict[Key, Any]) -> Receipt:
        task = dig(body, "task_id") or dig(body, "result.task_id")
        return Receipt({}, task, None if task else Text("Ozon не выдал номер задачи.", "Ozon gave no task id."))

    async def follow_task(self, reads: Reads, task: Any, rows: list[Json]) -> dict[int, Any] | None:
        items = await reads.gathered("card_tasks", task)
        if not items or any(item.get("status") == "pending" for item in items):
            return None
        failed = {item.get("offer_id"): item for item in items if item.get("status") == "failed"}
        return {
            at: listed(dig(failed[row["offer_id"]], "errors.message")) or "failed"
            for at, row in enumerate(rows)
            if row["offer_id"] in failed
        }


class OzonAttributes(CardTask):
    async def category(self, reads: Reads, sent: Json, live: Json) -> Category | None:
        """Only for the attribute's name, so a read that fails leaves its id."""
        filled, offer = reads.before.get("attributes", {}), str(sent.get("offer_id"))
        card = filled.get((offer, str(sent.get("id")))) or next((filled[key] for key in filled if key[0] == offer), {})
        ids = card.get("description_category_id"), card.get("type_id")
        with suppress(ServiceError):
            for row in [] if None in ids else await reads.gathered("category_attributes", *ids):
                if str(row["id"]) == str(sent.get("id")):
                    return Category(attributes={str(row["id"]): row["name"]})
        return None

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        change.before, change.after = _texts(change.before), _texts(change.after)


class Pictures(CardTask):
    """The method replaces every picture, so those that are left out are sent back."""

    def overwritten(self, record: Json) -> Json:
        return {name: record[name] for name in ("primary_image", "images", "color_image") if record.get(name)}


class WholeCard(CardTask):
    """The method overwrites the card, price included, so a change is laid over a fresh read of both."""

    _KEPT = (
        "name", "barcode", "description_category_id", "type_id", "primary_image", "images", "color_image",
        "depth", "width", "height", "dimension_unit", "weight", "weight_unit",
    )  # fmt: skip

    def overwritten(self, record: Json) -> Json:
        prices = {name: dig(record, f"prices.price.{name}") for name in ("price", "old_price", "vat", "currency_code")}
        parts = sorted(map(_attribute, listed(record.get("complex_attributes"))), key=lambda each: each["complex_id"])
        card = {name: record.get(name) for name in self._KEPT} | {
            "attributes": [_attribute(each) for each in listed(record.get("attributes"))],
            "complex_attributes": [
                {"attributes": list(group)} for _, group in groupby(parts, key=lambda each: each["complex_id"])
            ],
            "pdf_list": [
                {"index": at, "name": each.get("name"), "src_url": each.get("file_name")}
                for at, each in enumerate(listed(record.get("pdf_list")))
            ],
        }
        return {name: value for name, value in (card | prices).items() if value not in (None, "", [])}

    async def category(self, reads: Reads, sent: Json, live: Json) -> Category | None:
        card = live.get(WHOLE, {}) | sent
        ids = card.get("description_category_id"), card.get("type_id")
        is_moved = "type_id" in sent or "description_category_id" in sent
        if None in ids or not (is_moved or "attributes" in sent):
            return None
        rows = await reads.gathered("category_attributes", *ids)
        tree = await reads.gathered("category_tree") if is_moved and rows else []
        titles = {
            str(node[key]): node[name]
            for node in tree_nodes(tree)
            for key, name in (("description_category_id", "category_name"), ("type_id", "type_name"))
            if node.get(key) in ids and node.get(name)
        }
        required = [str(row["id"]) for row in rows if row.get("is_required") and row["id"] != _TYPE_ATTRIBUTE]
        return Category(titles, {str(row["id"]): row["name"] for row in rows}, required)

    def filled_attributes(self, sent: Json) -> Collection[Any]:
        given = [*listed(sent.get("attributes")), *listed(dig(sent, "complex_attributes.attributes"))]
        return [each.get("id") for each in given if any(any(value.values()) for value in listed(each.get("values")))]

    def merge_field(self, name: str, old: Any, given: Any) -> Any:
        if name != "attributes":
            return given
        return list({each.get("id"): _attribute(each) for each in [*listed(old), *given]}.values())

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        if change.field in ("price", "old_price", "vat"):
            _as_numbers(change)
        elif change.field in ("primary_image", "images", "color_image"):
            # Ozon gives each picture a link of its own, so no read will show the one that was sent.
            change.read = None
        elif change.field == "attributes":
            named = [each.get("id") for each in sent["attributes"]]
            change.before, change.after = (
                sorted((each for each in listed(side) if each["id"] in named), key=lambda each: each["id"])
                for side in (change.before, change.after)
            )
            change.irreversible = bool(live.get("exists")) and len(change.before) < len(change.after)


def _attribute(given: Json) -> Json:
    """In one spelling, so that what was sent can be compared with what is read."""
    values = [
        {"dictionary_value_id": each.get("dictionary_value_id") or 0, "value": each.get("value") or ""}
        for each in listed(given.get("values"))
    ]
    return {"id": given.get("id") or 0, "complex_id": given.get("complex_id") or 0, "values": values}


def _texts(values: Any) -> list[str]:
    return [str(each.get("value", "")) if isinstance(each, dict) else each for each in listed(values)]


class Shipping(WriteHooks):
    """A 200 only means that packing has begun; the posting tells later whether it failed."""

    def read_answer(self, status: int, body: Any, refused: dict[Key, Any]) -> Receipt:
        return Receipt({}, next(iter(listed(dig(body, "result"))), None))

    async def follow_task(self, reads: Reads, task: Any, rows: list[Json]) -> dict[int, Any] | None:
        posting = next(iter((await reads.find("postings", task)).values()), {})
        if posting.get("substatus") == "ship_failed":
            return {0: str(Text("собрать заказ не удалось (ship_failed)", "packing failed (ship_failed)"))}
        return None if posting.get("status") in (None, "awaiting_packaging") else {}


class NewCarriage(WriteHooks):
    """It takes in every posting that is ready, so the preview lists them and one more voids the yes."""

    watched_paths = ("ready.posting_number",)
    live_paths = ("ready.substatus",)

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        pairs = zip(live.get("ready.posting_number", ()), live.get("ready.substatus", ()), strict=False)
        change.after = [number for number, substatus in pairs if substatus != "posting_in_carriage"]


@dataclass
class AdAmounts(WriteHooks):
    live_paths: tuple[str, ...] = ()

    def amend_change(self, change: FieldChange, sent: Json, live: Json) -> None:
        if change.field in ("bid", "weeklyBudget", "budget", "dailyBudget"):
            _as_numbers(change)

    def refusal(self, sent: Json, live: Json) -> Text | None:
        amounts = [sent[name] for name in ("bid", "weeklyBudget") if name in sent]
        if any(_not_an_amount(each) or 0 < _number(each) < _MILLIONTHS for each in amounts):
            return Text(
                "сумма задаётся в миллионных долях рубля: 15 ₽ — это 15000000",
                "amounts are in millionths of a rouble: 15 ₽ is 15000000",
            )
        floor = live.get("min_bids.bid")
        if floor and "bid" in sent and _number(sent["bid"]) < floor * _MILLIONTHS:
            return Text(f"ставка ниже минимальной ({roubles(floor)})", f"the bid is below the least one, {floor} ₽")
        return None


HOOKS: dict[str, WriteHooks] = {
    _PRICES: OzonPrices(),
    "POST /v2/products/stocks": RowResults(),
    "POST /v1/actions/products/update": OzonPromotion(),
    "POST /v3/product/import": WholeCard(),
    "POST /v1/product/attributes/update": OzonAttributes(),
    "POST /v2/product/pictures/import": Pictures(),
    "POST /v4/posting/fbs/ship": Shipping(),
    "POST /v1/carriage/create": NewCarriage(),
    "PUT /api/client/campaign/{campaignId}/products": AdAmounts(live_paths=("min_bids.bid",)),
    "POST /api/client/campaign/{campaignId}/products": AdAmounts(),
    "PATCH /api/client/campaign/{campaignId}": AdAmounts(),
}
