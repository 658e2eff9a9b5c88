import pytest

from app.recipes.card_words import WordSet, card_addition, missing_words
from tests.cookbook.conftest import refusal, run
from tests.recipes.conftest import labelling, rows
from tests.support import say

CARD = {
    "connection": "c",
    "listing": "1",
    "title": "Кружка 450 мл",
    "brand": "Ладный дом",
    "subject": "Кружки",
    "description": "Сделана из стали, годится для подарков.",
    "facts": [{"name": "Цвет", "value": "зелёный"}],
}


@pytest.fixture
def products():
    return 12


def judged(*queries, orders=1):
    searches = [{"connection": "c", "listing": "1", "query": each, "orders": orders, "visits": 500} for each in queries]
    return list(missing_words([CARD], searches, WordSet("термокружка"), {"Ладный дом", "Верста"}))


def test_a_word_in_any_form_is_not_missing_and_junk_brands_and_figures_are_never_added():
    assert not judged("кружки в подарок", "кружка сталь 450", "ладный дом кружка")
    expected = {
        "кружка бу даром": "junk",
        "кружка б/у": "junk",
        "кружка stanley": "brand",
        "кружка икеа": "brand",
        "кружка верста": "brand",
        "кружка 500 мл": "new_fact",
        "зеленая кружка": "stated",
        "термокружка": "unjudged",
    }
    assert {row["query"]: row["verdict"] for row in judged(*expected)} == expected
    assert judged("кружка детская", orders=0)[0]["verdict"] == "no_orders"


def test_an_addition_holds_only_the_cards_facts_and_fits_the_limit():
    def added(draft, longest=2000):
        return card_addition(CARD, judged("зелёная кружка", "чашка"), draft, longest)["added"]

    sound = "Эту кружку из стали также называют чашкой."
    assert added(sound) == f"Цвет: зелёный. {sound}"
    for invented in ("Чашка из титана.", "Чашка 900 мл.", "Чашка кружка.рф", "Кружка из стали."):
        assert added(invented) == "Цвет: зелёный."
    assert added(sound, len(CARD["description"]) + 15) == "Цвет: зелёный."
    assert card_addition(CARD, judged("зелёная кружка"), None, len(CARD["description"]))["outcome"] == "no_room"


async def test_missing_searches_reach_the_description_after_the_yes_and_only_once(scope, sim, model):
    product = next(each for each in sim.world.products.values() if each.subject.noun == "контейнер")
    product.title, product.description = "Контейнер для круп", "Хранит еду."
    model.otherwise = labelling(
        lambda text: "Контейнер также подойдёт для обеда." if "One natural" in str(model.requests[-1].messages[0])
        else "same" if text.startswith("контейнер для обеда") else "new_fact"
    )  # fmt: skip
    events = await run(scope, "card_keywords", articles=product.vendor_code)
    assert "чего в карточке нет: контейнер в подарок" in events.text
    assert [row["orders"] for row in rows(scope, "card_queries")] == sorted(
        (row["orders"] for row in rows(scope, "card_queries")), reverse=True
    )
    assert not sim.writes
    await say(scope, "да")
    sim.settle()
    assert product.description == f"Хранит еду. Контейнер также подойдёт для обеда. Цвет: {product.colour}."
    assert not (await run(scope, "card_keywords", articles=product.vendor_code)).of("pack")
    assert "нет карточек с артикулами: нет" in await refusal(scope, "card_keywords", articles="нет")


async def test_with_no_subscription_and_no_model_the_ads_searches_and_the_characteristics_are_used(scope, sim):
    sim.fail("POST /api/v2/search-report/product/search-texts", 403, times=9)
    for product in sim.world.products.values():
        product.title, product.description = product.subject.titles[0], ""
    events = await run(scope, "card_keywords")
    assert "бу даром" in events.text.partition("мусорный запрос")[2] and "запросы взяты из рекламы" in events.text
    texts = [change.after for item in events.of("pack")[0].items for change in item.changes]
    assert texts and all(text.startswith(("Цвет: ", "Повод: ", "Назначение")) for text in texts)
