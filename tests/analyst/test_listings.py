"""Pages of listings as messy as real ones. The rows are invented."""

import re
from decimal import Decimal
from random import Random
from statistics import median

import pytest

from app.analyst.figures import counted_prices
from app.analyst.gathering import read_labels
from app.analyst.records import Listing, read_listings, read_remarks, set_aside_false_prices
from app.demo.everyinfra.goods import Offer
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from tests.analyst.scripted import Scripted

JUNK = [
    ("大疆Pocket3 定金链接 拍前联系", 600, "deposit"),
    ("Pocket 3 九成新 感兴趣的来聊", 1, "placeholder"),
    ("DJI Pocket3 不想卖 挂着看看", 99999, "placeholder"),
    ("大疆 Pocket 3 和无人机打包出", 4300, "bundle"),
    ("【诚收】Pocket3 一台 自用", 1300, "wanted"),
    ("pocket3 拍旅行 50/天", 50, "rental"),
    ("大疆Pocket3 看描述", 150, "odd_price"),
]


def page(market, *rows):
    rows = [row if isinstance(row, tuple) else ("商品", row) for row in rows]
    return [Listing(market, title, Decimal(str(price)), names_product=True, kind="unit") for title, price in rows]


async def test_junk_that_the_model_takes_for_the_product_moves_no_figure_and_is_counted(run, service, scope):
    pocket = service.goods[0]
    offers = pocket.xianyu[:39]
    prices = sorted(offer.price for offer in offers)
    pocket.xianyu = [*offers, *[min(offers, key=lambda offer: offer.price)] * 4]
    pocket.xianyu += [Offer(title, price) for title, price, _ in JUNK]
    pocket.taobao[0] = Offer("大疆Pocket3 预售订金", 100)
    pocket.reviews = [(5, "操作简单"), (2, "画质一般"), (2, "画质一般")]
    report = await run(models=Scripted(write=lambda honest, _: "Не знаю."))

    used, text = report.figures.prices("xianyu"), report.verdict.replace("\N{NO-BREAK SPACE}", " ")
    assert (used.count, used.low, used.median, used.high) == (39, prices[0], median(prices), prices[-1])
    for said in (
        "В цены Xianyu не вошли: задатки и доплаты — 1; условные цены — 2; лоты с другими товарами — 1; "
        "объявления о покупке — 1; аренда — 1; неправдоподобные цены — 1.",
        "на Xianyu убрано: 4.",
        "В цены Taobao не вошли: задатки и доплаты — 1.",
        "отзывов на Taobao: 2",
    ):
        assert said in text
    kinds = {row["title"]: row["kind"] for row in iter_rows(find_table(scope, "china_listings"))}
    assert [kinds[title] for title, _, _ in JUNK] == [label for _, _, label in JUNK]
    # Reviews are asked for of a real offer, not of the deposit that came first.
    assert not next(bill for bill in service.bills if bill.action == "taobao/reviews").params["url"].endswith("00")


async def test_the_models_own_labels_are_counted_and_its_verdict_may_not_leave_them_out(run, service, set_env):
    set_env(language="en")
    models = Scripted(
        label=lambda honest, _: re.sub(r"(?m)^(2[1-5]) unit", r"\1 replica", honest),
        write=lambda honest, _: re.sub(r"(?m)^Left out.*$", "", honest),
    )
    report = await run(models=models)
    assert report.figures.prices("xianyu").count == 40
    assert "Left out of Xianyu's prices: replicas: 10." in report.verdict and report.sections_by_code == ["used"]


def test_a_label_that_is_no_sale_needs_no_condition():
    labels = read_labels("1 deposit\n2 | Placeholder | used\n- 3. bundle like new\n4 odd_price", 4)
    assert {row: label[0] for row, label in labels.items()} == {1: "deposit", 2: "placeholder", 3: "bundle"}


@pytest.mark.parametrize(
    ("names", "kept"),
    [
        ([{"itemId": 7}, {"itemId": "7", "price": "¥90"}, {"itemId": 8}], 2),
        ([{"itemId": 7}, {"itemId": 7.0}, {"itemId": "７"}, {"item_id": 7}], 1),
        ([{"itemId": 7}, {"title": "水壶 急出", "url": "https://m.a.example/item?id=7"}], 1),
        ([{"url": f"https://a.example/item.htm?spm={at}&id={item}"} for at, item in enumerate((1, 2, 1))], 2),
        ([{"id": at, "link": f"https://a.example/{item}.html?from={at}"} for at, item in enumerate([1234567] * 2)], 1),
        ([{"url": "https://a.example/go?to=1"}, {"url": "https://a.example/go?to=2"}], 2),
        ([{"city": "深圳"}, {"city": "深圳"}, {"city": "北京"}], 2),
    ],
)
async def test_a_listing_is_one_by_its_id_its_page_or_all_of_its_fields(names, kept):
    listings = await read_listings(None, "jd", [{"title": "水壶", "price": 100} | each for each in names])
    assert [row.price_cny for row in listings] == [100] * kept


async def test_a_repeated_question_is_dropped_but_not_another_buyer_with_the_same_words():
    asked = [(1, "是"), (1, "是"), (1, "不是"), (2, "是")]
    rows = [{"id": id_, "item_id": 5, "question": "正品吗", "answer": answer} for id_, answer in asked]
    assert [each.answer for each in await read_remarks(None, rows, questions=True)] == ["是", "不是", "是"]
    rows = [{"text": "好", "date": day} for day in ("05-01", "05-01", "05-02")]
    assert len(await read_remarks(None, rows, questions=False)) == 2


@pytest.mark.parametrize(
    ("shops", "used", "counted"),
    [
        pytest.param([2400] * 3, [*[1] * 6, *[100] * 6, 1400, 1500, 1600], [1400, 1500, 1600], id="mostly junk"),
        pytest.param([], [1, 1, 1, 1, 8888, 300, 320], [300, 320], id="no price new"),
        pytest.param([], [*[("定金", 500)] * 4, 1400, 1500, 1600], [1400, 1500, 1600], id="mostly deposits"),
        pytest.param([2400] * 3, [1500, 50000], [1500], id="two listings"),
        pytest.param([2400] * 3, [1], [], id="one listing"),
        pytest.param([1, 1, 1.2, 0.9], [0.5, 0.8, 1], [0.5, 0.8, 1], id="goods for 1 yuan"),
        pytest.param([9999] * 3, [7777, 8888, 8000], [7777, 8000, 8888], id="goods for 9999"),
        pytest.param([900] * 3, [200, 220, 250, 850], [200, 220, 250, 850], id="sealed among worn"),
        pytest.param([99] * 3, [1200, 1300, 1500], [1200, 1300, 1500], id="resold far above the shops"),
        pytest.param(
            [900] * 3,
            [("可付定金 面交", 600), ("不收定金 有磕碰", 350), ("配件打包送", 700), ("自用 非回收机", 620), 610],
            [350, 600, 610, 620, 700],
            id="real offers with the same words",
        ),
    ],
)
def test_false_prices_are_set_aside_and_real_ones_kept(shops, used, counted):
    listings = {"taobao": page("taobao", *shops), "xianyu": page("xianyu", *used)}
    set_aside_false_prices(listings)
    assert list(map(float, counted_prices(listings["xianyu"]))) == counted
    assert len(counted_prices(listings["taobao"])) == len(shops)


@pytest.mark.parametrize(
    ("title", "price", "label"),
    [
        ("Pocket3 訂 金", 1000, "deposit"),
        ("Pocket3 分期首付", 999, "deposit"),
        ("【定金】Pocket3", 2000, "deposit"),
        ("Pocket3 标价非卖价", 2500, "placeholder"),
        ("Pocket3 看描述", 1234, "placeholder"),
        ("Pocket3 看描述", 5555, "placeholder"),
        ("Pocket3 和 Action4 一起走", 4300, "bundle"),
        ("Pocket3＊2", 5100, "multipack"),
        ("蹲一个Pocket3", 2000, "wanted"),
        ("蹲个有缘人 出Pocket3", 2400, "unit"),
        ("收音很好 Pocket3 可付定金", 2400, "unit"),
        ("Pocket3 碎屏 介意勿拍 细节私聊", 1300, "unit"),
        ("Pocket3 两个电池 全套", 4100, "unit"),
        ("Pocket3 自用", 2222, "unit"),
    ],
)
def test_a_listing_is_told_by_its_words_however_they_are_spelt(title, price, label):
    used = page("xianyu", (title, price), 2400, 2500, 2600, 2700, 2900)
    set_aside_false_prices({"taobao": page("taobao", 3400, 3500, 3600), "xianyu": used})
    assert [row.label for row in used] == [label, *["unit"] * 5]


def test_absurd_prices_never_reach_the_figures_at_any_scale():
    dice = Random(1)
    for _ in range(200):
        usual, listings, real = dice.choice((30, 250, 1500, 20_000)), {}, {}
        for market, share, count in (("taobao", 1, 12), ("jd", 1, 3), ("xianyu", 0.6, 30)):
            real[market] = sorted(round(usual * share * dice.uniform(0.75, 1.3)) for _ in range(count))
            junk = dice.choices((0.01, 1, usual // 10, usual * 5, 999_999), k=dice.randint(0, count // 3))
            listings[market] = page(market, *real[market], *junk)
        set_aside_false_prices(listings)
        assert {market: counted_prices(rows) for market, rows in listings.items()} == real
