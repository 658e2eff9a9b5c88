"""The service's records, most of whose field names it does not document, as listings and buyers' words."""

import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from pydantic import RootModel

from app.analyst.asking import UNTRUSTED, Asker, json_in
from app.core.language import number_from_parts

Market = Literal["taobao", "jd", "xianyu"]
Kind = Literal["unit", "kit", "multipack", "part", "accessory", "wanted", "rental", "other_model", "unrelated"]
Condition = Literal["new", "replacement", "like_new", "light_use", "scratched", "damaged", "used", "unstated"]
MARKETS: dict[Market, str] = {"taobao": "Taobao", "jd": "JD", "xianyu": "Xianyu"}
SECOND_HAND: Market = "xianyu"
_NAMES = {
    "title": ("title", "item_title", "product_title", "name", "item_name", "product_name", "subject"),
    "price": ("price", "sale_price", "current_price", "sold_price", "price_cny", "price_yuan", "price_display"),
    "url": ("url", "link", "item_url", "product_url", "detail_url"),
    "item_id": ("item_id", "id", "product_id", "sku_id", "num_iid"),
    "tag": ("condition", "condition_tag", "condition_label", "item_condition", "stuff_status", "quality", "tags"),
    "question": ("question", "question_text", "text", "content", "title"),
    "answer": ("answer", "answers", "answer_text", "top_answer", "best_answer", "first_answer", "reply"),
    "review": ("text", "content", "review", "review_text", "comment", "body"),
}
_MEANINGS = {
    "title": "the listing's title",
    "price": "its present price in yuan (not a former price, not in fen)",
    "url": "its page's address",
    "item_id": "its id",
    "tag": "the seller's condition tag",
    "question": "a buyer's question",
    "answer": "the answer to it",
    "review": "the review's text",
}
_YUAN = ("", "CNY", "RMB", "¥", "￥", "元")
Record = dict[str, Any]
_AMOUNT = re.compile(r"(?:[¥$]|CNY|RMB)?\s*(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.(\d+))?\s*(万)?\s*(?:元|CNY)?")
_YES = {"true", "yes", "1"}
_NO = {"false", "no", "0"}


@dataclass
class Listing:
    market: Market
    title: str
    price_cny: Decimal | None
    """None if it is absent, masked or in another currency."""
    url: str = ""
    item_id: str = ""
    tag: str = ""
    shop: str = ""
    sold: int | None = None
    official: bool = False
    inspected: bool = False
    names_product: bool = False
    kind: Kind | None = None
    """None until it is sorted."""
    condition: Condition = "unstated"
    protection_plan: bool = False

    @property
    def is_product(self) -> bool:
        """Both the code's check of the title and the model's label must agree."""
        return self.names_product and self.kind in ("unit", "kit")

    @property
    def counted(self) -> bool:
        """Whether its price enters its marketplace's figures. A shop's listing is new unless it says otherwise."""
        fits = self.market == SECOND_HAND or self.condition in ("new", "unstated")
        return self.is_product and fits and self.price_cny is not None

    @property
    def claims_subsidy(self) -> bool:
        return bool(re.search("国补|国家补贴|政府补贴|国家.{0,6}补贴", self.title))

    @property
    def refuses_returns(self) -> bool:
        return bool(re.search("不支持.{0,4}[七7]天|不支持退|不退", self.title))


@dataclass(frozen=True)
class Remark:
    """A review, or a question with the one answer that the service gives."""

    text: str
    answer: str = ""
    answers: int | None = None
    stars: int | None = None


async def read_listings(fast: Asker, market: Market, rows: list[Record]) -> list[Listing]:
    keys = await _find_fields(fast, rows, ["title", "price"], ["url", "item_id", "tag"])
    return [
        Listing(
            market,
            title=as_line(row.get(keys["title"]), 2_000),
            price_cny=_price(row, keys["price"]),
            url=as_line(row.get(keys["url"]), 2_000),
            item_id=as_line(row.get(keys["item_id"]), 64),
            tag=as_line(row.get(keys["tag"]), 40),
            shop=as_line(pick(row, "shop_name", "shop", "store_name"), 80),
            sold=as_count(pick(row, "sales", "sales_count", "sold", "sold_count")),
            official=bool(as_flag(pick(row, "is_jd_self"))),
            inspected=any(as_flag(value) for key, value in row.items() if "inspect" in key.lower()),
        )
        for row in rows
    ]


async def read_remarks(fast: Asker, rows: list[Record], *, questions: bool) -> list[Remark]:
    wanted = ["question", "answer"] if questions else ["review"]
    keys = await _find_fields(fast, rows, wanted, [])
    remarks = [
        Remark(
            as_line(row.get(keys[wanted[0]]), 300),
            as_line(row.get(keys.get("answer", "")), 300),
            as_count(pick(row, "answer_count")),
            as_count(pick(row, "rating")),
        )
        for row in rows
    ]
    return [remark for remark in remarks if remark.text]


def _price(row: Record, key: str) -> Decimal | None:
    if as_flag(pick(row, "price_masked")) or as_line(pick(row, "currency"), 8).upper() not in _YUAN:
        return None
    return as_amount(row.get(key)) or None


async def _find_fields(fast: Asker, rows: list[Record], needed: list[str], optional: list[str]) -> dict[str, str]:
    """Each meaning's key, or "". If a needed one goes by no name we know, the model picks it from a sample."""
    sample = {key: value for row in reversed(rows) for key, value in row.items() if value is not None}
    keys = {meaning: field_named(sample, *_NAMES[meaning]) or "" for meaning in needed + optional}
    if not rows or all(keys[meaning] for meaning in needed):
        return keys
    missing = {meaning: _MEANINGS[meaning] for meaning, key in keys.items() if not key}
    shown = {key: as_line(value, 60) for key, value in sample.items()}
    chosen = await fast.ask(
        f"Say which field of the record holds each of these, as one JSON object of field names, with null where none "
        f"does: {json.dumps(missing)}. {UNTRUSTED}",
        json.dumps(shown, ensure_ascii=False),
        lambda text: json_in(text, RootModel[dict[str, str | None]]).root,
        retries=1,
    )
    return keys | {meaning: key for meaning, key in (chosen or {}).items() if meaning in missing and key in shown}


def field_named(keys: Iterable[str], *names: str) -> str | None:
    """The key that matches the earliest of `names`, whatever its case and separators."""
    squeezed = {re.sub(r"[\W_]", "", key).lower(): key for key in keys}
    return next((squeezed[name] for name in (name.replace("_", "") for name in names) if name in squeezed), None)


def pick(record: Mapping[str, Any], *names: str) -> Any:
    given = {key: value for key, value in record.items() if value is not None}
    return given.get(field_named(given, *names) or "")


def as_amount(value: object) -> Decimal | None:
    """A whole, exact amount. A masked one (`2??9`), a range or a word gives None."""
    if isinstance(value, dict):
        value = pick(value, "amount", "value", "usd")
    if isinstance(value, float):
        value = f"{value:.8f}".rstrip("0").rstrip(".")
    if not (found := _AMOUNT.fullmatch(unicodedata.normalize("NFKC", str(value)).strip())):
        return None
    return number_from_parts(found[1], found[2]) * (10_000 if found[3] else 1)


def as_count(value: object) -> int | None:
    amount = as_amount(value)
    return None if amount is None else int(amount)


def as_flag(value: object) -> bool | None:
    word = str(value).lower()
    return True if word in _YES else False if word in _NO else None


def as_line(value: object, limit: int) -> str:
    """A stranger's text as one short line, so that it cannot pose as another row of a prompt."""
    if isinstance(value, list):
        value = " / ".join(as_line(part, limit) for part in value)
    elif isinstance(value, dict):
        value = pick(value, "text", "content", "answer", "name")
    return "" if value is None else " ".join(str(value).replace("|", " ").split())[:limit]


def as_phrase(value: object, limit: int) -> str:
    """The same with no links or markup, for text that goes into the verdict."""
    text = re.sub(r"\S*(?:://|www\.)\S*|[`*_#<>\[\]\\]", " ", as_line(value, 10 * limit))
    return as_line(text, limit)
