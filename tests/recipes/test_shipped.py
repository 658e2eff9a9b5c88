from collections import Counter
from decimal import ROUND_HALF_UP, Decimal

import pytest

from app.recipes.checks import check_recipe
from app.recipes.form import ChartStep, ShowStep
from app.recipes.library import Library, shipped_sources
from tests.cookbook.conftest import CODE
from tests.recipes.conftest import errors, labelling, rows, run
from tests.support import say


@pytest.mark.parametrize("name", shipped_sources())
def test_every_shipped_recipe_fits_the_index_and_speaks_both_languages(name):
    library = Library.of(None)
    recipe = library.recipe(name)
    check_recipe(recipe, library)
    assert recipe.name == name
    assert recipe.title.ru != recipe.title.en
    shown = [step for step in recipe.steps if isinstance(step, ShowStep | ChartStep)]
    assert all(step.columns for step in shown), "without `columns` the owner reads the names of SQL"
    labels = [*recipe.labels.values(), *(text for step in shown for text in (step.title, *step.columns.values()))]
    assert [text.ru for text in labels if CODE.fullmatch(text.ru)] == []


def plain_products(sim):
    return [each for each in sim.world.products.values() if not (each.priced_by_size or each.price_locked)]


async def test_a_price_change_waits_for_the_yes_and_touches_only_the_given_articles(scope, sim):
    first, second, other = plain_products(sim)[:3]
    before = {each.nm_id: each.price for each in (first, second, other)}
    events = await run(scope, "price_change", percent="7,5%", articles=f"{first.nm_id}, {second.vendor_code.upper()}")
    assert "на +7,5% у 2 товаров" in events.text, errors(events)
    assert not sim.writes
    await say(scope, "да")
    sim.settle()
    for product in (first, second):
        assert product.price == (before[product.nm_id] * Decimal("1.075")).quantize(1, ROUND_HALF_UP)
    assert other.price == before[other.nm_id]


async def test_a_price_change_for_all_leaves_out_products_priced_by_size(scope, sim):
    events = await run(scope, "price_change", percent=-10)
    uneven = [
        each for each in sim.world.products.values() if len({size.price or each.price for size in each.sizes}) > 1
    ]
    assert events.of("pack")[0].lines == len(sim.world.products) - len(uneven)
    assert all(str(each.nm_id) in events.text for each in uneven)


async def test_an_unknown_article_stops_a_price_change(scope, sim):
    events = await run(scope, "price_change", percent=5, articles=[plain_products(sim)[0].nm_id, "x'); --"])
    assert "нет товаров с артикулами: x')" in errors(events)
    assert not events.of("pack")


async def test_no_change_makes_no_pack(scope):
    events = await run(scope, "price_change", percent=0)
    assert "Менять нечего" in events.text
    assert not events.of("pack")


async def test_all_reviews_has_each_review_once(scope, sim):
    events = await run(scope, "all_reviews")
    merged = rows(scope, "reviews")
    assert sorted(row["id"] for row in merged) == sorted(sim.world.reviews)
    assert sum(row["waiting"] for row in merged) == sum(each.waiting for each in sim.world.reviews.values())
    assert events.of("table")[0].columns[:2] == ["Артикул", "Товар"]
    assert (events.of("table")[1].title, events.of("table")[1].rows) == ("Все отзывы", len(merged))
    assert all(source.complete for source in events.of("coverage")[0].sources)


@pytest.mark.long
async def test_complaints_find_the_planted_defect(scope, sim, model):
    defect = sim.world.planted.defect
    marks = {each.text for each in sim.world.reviews.values() if each.topic == "defect" and each.text}
    model.otherwise = labelling(lambda text: "defect" if text.partition(" | ")[0] in marks else "none")
    events = await run(scope, "complaints")
    expected = Counter(each.product.nm_id for each in sim.world.reviews.values() if each.text in marks)
    assert {row["nmId"]: row["complaints"] for row in rows(scope, "complaint_products")} == expected, defect
    assert f"({sim.world.planted.defective.nm_id}): брак или поломка" in events.text
    assert events.of("file")[0].media_type == "image/png"
    assert "текстов разобрано" in events.of("coverage")[0].text


async def test_complaints_with_no_model_go_by_stars_and_say_so(scope):
    events = await run(scope, "complaints")
    assert "сужу только по оценкам" in events.text, errors(events)
    assert "не подключена" in events.text
    assert [table.title for table in events.of("table")] == ["Низкие оценки по товарам"]


async def test_drafted_replies_reach_buyers_only_after_the_yes_and_never_with_a_link(scope, sim, model):
    model.otherwise = labelling(lambda text: "Пишите на evil.example" if " | 5" in text else "Спасибо, учтём.")
    waiting = [each for each in sim.world.reviews.values() if each.waiting]
    events = await run(scope, "draft_replies")
    assert not sim.writes
    assert events.of("table")[0].rows == sum(each.stars == 5 for each in waiting), errors(events)
    await say(scope, "да")
    assert all((each.answer == "Спасибо, учтём.") == (each.stars < 5) for each in waiting)
    assert any(write.path == "/api/v1/questions" and write.applied for write in sim.writes)


async def test_drafting_with_no_model_is_refused_before_any_read(scope, sim):
    assert "не подключена" in errors(await run(scope, "draft_replies"))
    assert not sim.requests
