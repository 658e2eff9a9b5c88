"""The service's records, most of whose field names it does not document, as listings and buyers' words.

Repeats are dropped here, and a listing whose price cannot be the product's is set aside whatever the model called it.
"""

import json
import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from statistics import median
from typing import Any, Literal, TypeVar
from urllib.parse import parse_qsl

from pydantic import RootModel

from app.analyst.asking import UNTRUSTED, Asker, json_in
from app.core.language import number_from_parts

Market = Literal["taobao", "jd", "xianyu"]
Kind = Literal[
    "unit", "kit", "multipack", "bundle", "deposit", "placeholder", "wanted", "rental", "service", "replica",
    "part", "accessory", "other_model", "unrelated",
]  # fmt: skip
Label = Kind | Literal["odd_price"]
"""Only code gives `odd_price`: the model is shown no prices."""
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
Row = TypeVar("Row")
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
    """The model's label; None until it is sorted."""
    kind_by_code: Label | None = None
    """Set where code overrules the model."""
    condition: Condition = "unstated"
    protection_plan: bool = False

    @property
    def label(self) -> Label | None:
        return self.kind_by_code or self.kind

    @property
    def is_product(self) -> bool:
        """Both the code's checks and the model's label must agree."""
        return self.names_product and self.label in ("unit", "kit")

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
    """Each listing once, as it first came."""
    keys = await _find_fields(fast, rows, ["title", "price"], ["url", "item_id", "tag"])
    listings = [
        Listing(
            market,
            title=as_line(row.get(keys["title"]), 2_000),
            price_cny=_price(row, keys["price"]),
            url=as_line(row.get(keys["url"]), 2_000),
            item_id=_as_id(row.get(keys["item_id"]) or pick(row, *_NAMES["item_id"])),
            tag=as_line(row.get(keys["tag"]), 40),
            shop=as_line(pick(row, "shop_name", "shop", "store_name"), 80),
            sold=as_count(pick(row, "sales", "sales_count", "sold", "sold_count")),
            official=bool(as_flag(pick(row, "is_jd_self"))),
            inspected=any(as_flag(value) for key, value in row.items() if "inspect" in key.lower()),
        )
        for row in rows
    ]
    return _distinct(zip(listings, map(_listing_marks, listings, rows), strict=True))


def _as_id(value: object) -> str:
    """One spelling for 7, 7.0 and a full-width ７."""
    return unicodedata.normalize("NFKC", as_line(value, 64)).removesuffix(".0")


def _listing_marks(listing: Listing, row: Record) -> set[Hashable]:
    """A field that the model picked may be the shop's id or page, so it tells a repeat only along with the title."""
    marks: set[Hashable] = {json.dumps(row, sort_keys=True)}
    if listing.item_id:
        marks.add((listing.item_id, "" if field_named(row, *_NAMES["item_id"]) else listing.title))
    if listing.url:
        # The rest of an address's query says where in the results the link stood.
        page, _, query = listing.url.partition("?")
        ids = [value for name, value in parse_qsl(query) if field_named([name], *_NAMES["item_id"])]
        marks.add((page, *ids, listing.title) if ids or re.search(r"\d{6}", page) else (listing.url, listing.title))
        if ids and field_named(row, *_NAMES["url"]):
            marks.add((*ids, ""))
    return marks


def _distinct(marked: Iterable[tuple[Row, set[Hashable]]]) -> list[Row]:
    """The rows that share no mark with an earlier one."""
    kept, seen = [], set[Hashable]()
    for row, marks in marked:
        if seen.isdisjoint(marks):
            kept.append(row)
        seen |= marks
    return kept


async def read_remarks(fast: Asker, rows: list[Record], *, questions: bool) -> list[Remark]:
    """Each once. Two buyers may write the same words, so those alone make no repeat."""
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
    ids = [as_line(pick(row, "review_id", "comment_id", "question_id", "id"), 64) for row in rows]
    return _distinct(
        (remark, {(id_, remark.text, remark.answer) if id_ else json.dumps(row, sort_keys=True)})
        for remark, id_, row in zip(remarks, ids, rows, strict=True)
        if remark.text
    )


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


# Code's own labels, for what the model took for the product on sale.

_SIMPLIFIED = str.maketrans(
    "訂預誠證補郵購賃實價標隨亂賣僅換綑綁組兩臺個隻單發鏈專帶議",
    "订预诚证补邮购赁实价标随乱卖仅换捆绑组两台个只单发链专带议",
)
"""For the words below, which some sellers write in traditional characters."""
_AT_ANY_PRICE: dict[Kind, str] = {
    "wanted": r"^\W*(求购|[求诚想]收|收购|收(?![\u4e00-\u9fff])|(高价|上门)?回收"
    "|[收蹲求]一?[台个只部](?!有缘|买家|新?主人|好价))",
    "rental": r"^\W*(出租|租赁)",
    "deposit": r"^\W*([定订押]金|尾款)|([定订押]金|尾款|差价)(链接|专拍)",
    "placeholder": r"(非|不是)[实卖售]价|标价随意|随便标|乱标|仅展示\W*不[出卖]|只换不卖",
}
_IF_CHEAP: dict[Kind, str] = {
    "deposit": "(?<![免无收要需])([定订押]|意向|诚意|保证)[金💰]|预[付订定]|首付|尾款|补差|补邮|deposit",
    "rental": "出租|租赁|日租|/天",
    "wanted": "求购|回收",
    "placeholder": "勿直拍|价格私聊|面议|带价|自己出价",
}
_IF_DEAR: dict[Kind, str] = {
    "bundle": "打包|合售|[一同]起[出走卖]|组合出|不单[出卖]|捆绑|bundle",
    "multipack": r"整箱|整盒|批发|([两二三四五]|(?<![\da-z])[2-9])([台只部]|个装)|[×*][2-9](?![\da-z])",
}
"""Real offers use these words too, so they count only with a price outside `_USUAL`."""
_TOKEN_PRICE = re.compile(r"0\.\d+|1|(\d)\1{3,}|12345?6?")
_USUAL = Decimal("0.65"), Decimal("1.5")
_POSSIBLE_NEW, _POSSIBLE_USED = (Decimal("0.3"), Decimal(3)), (Decimal("0.3"), Decimal("2.5"))
"""All three are shares of the marketplace's usual price. Shops ask far more for a rare colour or a rich kit."""
_POSSIBLE_ANYWHERE = Decimal("0.05"), Decimal(10)
"""Shares of the price new."""
_ENOUGH_PRICES = 3


def set_aside_false_prices(listings: Mapping[Market, list[Listing]]) -> None:
    """Sets `kind_by_code` afresh. The shops' price comes first, since junk may be most of one marketplace's page."""
    everywhere = [row for rows in listings.values() for row in rows]
    for row in everywhere:
        row.kind_by_code = None
        if row.is_product:
            row.kind_by_code = _named_in(row.title, _AT_ANY_PRICE)
    shops = [row for row in everywhere if row.counted and row.market != SECOND_HAND]
    if (new := _usual_price(shops if len(shops) >= _ENOUGH_PRICES else everywhere)) is None:
        return
    lowest, highest = (new * share for share in _POSSIBLE_ANYWHERE)
    for market, rows in listings.items():
        priced = [(row, row.price_cny) for row in rows if row.counted and row.price_cny]
        likely = [row for row, price in priced if price >= lowest]
        usual = _usual_price(likely) if len(likely) >= _ENOUGH_PRICES else None
        possible = _POSSIBLE_USED if market == SECOND_HAND else _POSSIBLE_NEW
        low, high = (usual * share for share in possible) if usual else (lowest, highest)
        if market == SECOND_HAND and len(shops) >= _ENOUGH_PRICES:
            # Among worn ones, a sealed one may well cost what it does in a shop.
            high = max(high, new)
        for row, price in priced:
            share = price / (usual or new)
            if kind := _by_words(row.title, share):
                row.kind_by_code = kind
            elif not max(low, lowest) <= price <= high:
                row.kind_by_code = "placeholder" if _is_token(price) else "odd_price"
            elif price > 1 and _is_token(price) and not (_is_usual(share) or _is_usual(price / new)):
                row.kind_by_code = "placeholder"


def _usual_price(listings: list[Listing]) -> Decimal | None:
    """The median of the prices that raise no doubt, unless nearly all do: some goods really cost 1 ¥."""
    priced = [(row.title, row.price_cny) for row in listings if row.counted and row.price_cny]
    plain = [price for title, price in priced if not (_is_token(price) or _named_in(title, _IF_CHEAP | _IF_DEAR))]
    prices = plain if 5 * len(plain) >= len(priced) else [price for _, price in priced]
    return median(prices) if prices else None


def _is_token(price: Decimal) -> bool:
    """Such as 1 or 9999, which a seller puts where the form wants a price."""
    return bool(_TOKEN_PRICE.fullmatch(f"{price.normalize():f}"))


def _is_usual(share: Decimal) -> bool:
    return _USUAL[0] <= share <= _USUAL[1]


def _by_words(title: str, share_of_usual: Decimal) -> Kind | None:
    low, high = _USUAL
    return _named_in(title, _IF_CHEAP if share_of_usual < low else _IF_DEAR if share_of_usual > high else {})


def _named_in(title: str, kinds: dict[Kind, str]) -> Kind | None:
    text = unicodedata.normalize("NFKC", title).casefold().translate(_SIMPLIFIED)
    # Sellers break a word up, as in "定 金" or "定.金", to get it past the marketplace's filters.
    text = re.sub(r"(?<=[\u4e00-\u9fff])[ .·_](?=[\u4e00-\u9fff](?![\u4e00-\u9fff]))", "", text)
    return next((kind for kind, words in kinds.items() if re.search(words, text)), None)
