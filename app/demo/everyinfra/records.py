"""Listings as the service sends them. Links and filler bring each answer near its published size."""

from hashlib import shake_128
from random import Random
from typing import Any
from zlib import crc32

from app.demo.everyinfra.goods import Goods, Offer

Record = dict[str, Any]

RENAMINGS: dict[str, dict[str, str]] = {
    "similar": {
        "item_id": "itemId",
        "title": "item_title",
        "price": "salePrice",
        "url": "detail_url",
        "condition": "condition_tag",
        "question": "question_text",
        "answer": "top_answer",
        "asked_at": "created_at",
        "text": "content",
        "price_usd": "unit_price_usd",
    },
    "foreign": {"title": "biaoti", "price": "jiage", "question": "wenti", "answer": "huida", "url": "lianjie"},
}


def records(goods: list[Goods], action: str, params: Record) -> list[Record]:
    market, _, name = action.partition("/")
    if name == "search":
        keyword = "".join(str(params["keyword"]).lower().split())
        found = next((one for one in goods if any(word in keyword for word in one.keywords)), None)
        return _search(found, market, keyword) if found else []
    target = str(params.get("url") or params.get("item_id"))
    for one in goods:
        for at, offer in enumerate(getattr(one, market)):
            item_id = _item_id(one, market, at)
            if target in (item_id, _url(market, item_id)):
                return _about(one, offer, action, item_id)
    return []


def _search(goods: Goods, market: str, keyword: str) -> list[Record]:
    offers: list[Offer] = getattr(goods, market)
    # An offer that is listed twice, as a promoted one is, has one id.
    places = {id(offer): at for at, offer in enumerate(offers)}
    rows = [_listing(offer, market, _item_id(goods, market, places[id(offer)])) for offer in offers]
    if all(offer.kind == "unrelated" for offer in offers):
        Random(keyword).shuffle(rows)
    return rows


def _listing(offer: Offer, market: str, item_id: str) -> Record:
    row = {"item_id": item_id, "url": _url(market, item_id), "title": offer.title, "price": offer.price}
    row |= {"currency": "CNY", "image_url": _image(item_id, 40), "platform": market}
    if market == "taobao":
        return row | {"original_price": round(offer.price * 1.1), "location": "广东 深圳"}
    if market == "jd":
        own = "自营" in offer.shop
        return row | {
            "review_count": 500_000 if own else 100_000,
            "review_count_display": "50万+" if own else "10万+",
            "good_rate": 99 if own else 98,
            **_shop(offer),
            "is_jd_self": own,
            "category_ids": [652, 654, 12342],
            "image_url": _image(item_id, 91),
        }
    return row | {
        "listed_at": offer.listed,
        "want_count": offer.wants,
        "seller_name": f"闲置用户{item_id[-4:]}",
        "seller_avatar_url": _image(f"seller{item_id}", 91),
        "condition": offer.tag,
        "inspection_service": offer.inspected,
        "free_shipping": offer.free_shipping,
    }


def _about(goods: Goods, offer: Offer, action: str, item_id: str) -> list[Record]:
    if action == "taobao/questions":
        return [
            {
                "id": f"{item_id}{at:02}",
                "item_id": item_id,
                "url": _url("taobao", item_id),
                "question": question.text,
                "answer": question.answer,
                "answer_count": question.answers,
                "asked_at": question.asked,
                "author_name": f"买家{at}",
                "author_avatar_url": _image(f"{item_id}{at}", 58),
                "platform": "taobao",
            }
            for at, question in enumerate(goods.questions)
        ]
    if action.endswith("/reviews"):
        posted = {"rating_scale": 5, "posted_at": "2026-10-01T08:00:00Z"}
        return [
            {"id": f"{item_id}{at:02}", "text": text, "rating": stars, "author_name": f"买家{at}", **posted}
            for stars, text in goods.reviews
            for at in [goods.reviews.index((stars, text))]
        ]
    digits = str(int(offer.price))
    return [
        {
            "item_id": item_id,
            "url": _url("jd", item_id),
            "title": offer.title,
            "price_display": f"{digits[0]}{'?' * (len(digits) - 2)}{digits[-1] if len(digits) > 2 else '?'}",
            "price_masked": True,
            "currency": "CNY",
            "available": goods.in_stock,
            **_shop(offer),
            "stock_state": "现货" if goods.in_stock else "无货",
            "weight": goods.weight_kg,
            "image_urls": [_image(f"{item_id}{at}", 59) for at in range(8)],
            "warranty": goods.warranty,
            "variant_count": goods.variants,
            "variants": [
                {"item_id": f"{item_id}{at}", "name": f"款式{at + 1}", "image_url": _image(f"v{item_id}{at}", 32)}
                for at in range(goods.variants)
            ],
            "platform": "jd",
        }
    ]


def _shop(offer: Offer) -> Record:
    shop_id = str(crc32(offer.shop.encode()))
    return {"shop_id": shop_id, "shop_name": offer.shop, "shop_url": f"https://jd.example/shop/{shop_id}"}


def _item_id(goods: Goods, market: str, at: int) -> str:
    return f"{crc32(f'{goods.name}{market}'.encode())}{at:02}"


def _url(market: str, item_id: str) -> str:
    return f"https://{market}.example/item/{item_id}"


def _image(seed: str, size: int) -> str:
    return f"https://img.example/{shake_128(seed.encode()).hexdigest(size)}.jpg"
