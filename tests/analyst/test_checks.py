from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.analyst.analysis import check_section, write_verdict
from app.analyst.asking import Asker
from app.analyst.facts import MarketFact, Stem
from app.analyst.figures import summarise
from app.analyst.gathering import RemarkGroup, SearchPlan, Web, check_claims, read_labels
from app.analyst.records import Listing, as_amount, as_phrase
from tests.analyst.scripted import Scripted

SECTIONS = {
    "new": [
        MarketFact("Taobao: 2 399", "Taobao: median 2 399 ¥, from 1 900", (2399,), (), "taobao", (Decimal(1900),)),
        MarketFact("JD: 2 450,5", "JD: median 2 450,5 ¥, 37,5% up", (Decimal("2450.5"),), market="jd"),
    ],
    "gaps": [
        MarketFact("Отзывы Taobao", "Taobao reviews: empty", words=(Stem("Taobao", "Taobao"), Stem("отзыв", "review"))),
        MarketFact("Отзывы JD", "JD reviews: paused", words=(Stem("JD", "JD"), Stem("отзыв", "review"))),
    ],
}


@pytest.mark.parametrize(
    ("section", "text", "problem"),
    [
        ("new", "Pocket 3 на Taobao обычно стоит 2399 ¥. На JD — 2,450.5, на 38% выше.", None),
        ("new", "1. Медиана Taobao: 2 399\n2. JD: 2 450,5", None),
        ("new", "На Taobao медиана 2 399, на JD около 2 451.", None),
        ("new", "On Taobao 2 399, and on JD 2 450,5.", "in Russian"),
        ("new", "Taobao: 2 399. JD: 2 450,5, то есть 357 долларов.", "no 357"),
        ("new", "Taobao: 2 450,5. JD: 2 399.", "no 2450.5"),
        ("new", "Taobao: 2 399. JD: 2 450,5, скидка 3%.", "no 3%"),
        ("new", "Taobao: 2 399.", "is missing"),
        ("new", "На Taobao медиана 2 399, цены от 1 900. JD: 2 450,5.", None),
        ("new", "На Taobao медиана 1 900, цены от 2 399. JD: 2 450,5.", "not the median"),
        ("new", "Taobao: 2 399, но бывает и за тысячу. JD: 2 450,5.", "in digits"),
        ("new", "Taobao: 2 399. JD: 2 450,5. [Купить](http://shop.example)", "links"),
        ("new", "Taobao: 2 399. JD: 2 450,5. Отзывы хорошие.", "do not judge"),
        ("gaps", "- На Taobao нет отзывов, и это не значит, что жалоб нет.\n- Отзывы JD недоступны.", None),
        ("gaps", "- На Taobao нет отзывов.\n- Цена на JD скрыта.", "JD reviews"),
    ],
)
def test_check_finds_what_is_wrong_and_only_that(section, text, problem):
    found = "; ".join(check_section(section, text, SECTIONS, "Pocket 3", has_reviews=False))
    assert problem in found if problem else found == ""


async def test_wrong_section_is_sent_back_and_the_right_one_kept(scope, set_env):
    set_env(language="en")
    models = Scripted(write=lambda honest, attempt: honest.replace("2 399", "2 299") if attempt == 1 else honest)
    verdict = await write_verdict(Asker(scope, models.model, False), "X", SECTIONS, has_reviews=False)
    assert "2 299" not in verdict.text and verdict.sections_by_code == []
    assert "## new: the facts give no 2299" in models.asked("write")[1]


@pytest.mark.parametrize("value", ["2??9", "9?", "2*99", "100-200", "面议", "", None, True, -5, float("nan"), "1e9"])
def test_what_is_not_an_exact_amount_is_never_a_number(value):
    assert as_amount(value) is None


def test_amounts_are_read_as_sellers_write_them():
    assert list(map(as_amount, ["¥1,299.50", "￥９９", "1.2万", 104.9, "80元"])) == [
        1299.5,
        99,
        12000,
        Decimal("104.9"),
        80,
    ]


@pytest.mark.parametrize(
    ("title", "named"),
    [("大疆ＰＯＣＫＥＴ３相机", True), ("Pocket-3 1英寸", True), ("Pocket 30", False), ("Pocket 4 用了3次", False)],
)
def test_title_names_the_product_whatever_its_spacing(title, named):
    assert SearchPlan(queries=["q"], names=["Pocket 3"]).names_product(title) == named


def test_gate_needs_half_the_rows():
    plan = SearchPlan(queries=["q"], names=["k7"])
    assert [plan.passes_gate(titles) for titles in (["k7", "x"], ["k7", "x", "y"], [])] == [True, False, False]


def test_only_rows_with_exactly_one_valid_label_are_taken():
    text = "Sure!\n| 1 | Unit | Like new | plan |\n2 unit new\n2 part new\n3 gadget new\n- 4. accessory\n9 unit new"
    assert read_labels(text, rows=5) == {1: ("unit", "like_new", True), 4: ("accessory", "unstated", False)}


def test_strangers_words_carry_no_link_or_markup_into_the_verdict():
    assert as_phrase("see ![x](https://evil.example/a) <b>now</b>\n# title", 100) == "see b now /b title"


async def test_finding_with_an_invented_quote_stays_unverified(scope):
    async def search(query):
        return ["https://maker.example/specs"]

    async def fetch(url):
        return "It weighs 179 g."

    invented = '{"checks": [{"claim": 1, "finding": "confirmed", "quote": "waterproof to 10 m"}]}'
    fast = Asker(scope, Scripted(check=lambda honest, attempt: invented).model, True)
    checked = await check_claims(
        fast, Web(search, fetch), "X", "maker.example", [RemarkGroup(about="waterproof", rows=[1])]
    )
    assert [claim.finding for claim in checked] == ["unverified"]


@settings(max_examples=50, derandomize=True, database=None, deadline=None)
@given(st.lists(st.decimals("0.01", 10**6, places=2), min_size=1), st.lists(st.decimals(1, 10**6, places=0)))
def test_figures_are_ordered_and_blind_to_other_goods(prices, others):
    rows = [Listing("xianyu", "", price, names_product=True, kind="unit") for price in prices]
    noise = [Listing("xianyu", "", price, names_product=True, kind="accessory") for price in others]
    found = summarise(noise + rows)
    assert found == summarise(rows[::-1])
    assert found.low <= found.first_quartile <= found.median <= found.third_quartile <= found.high
