"""A typed yes runs a pack only when the pack is the one question on screen."""

import pytest

from app.jobs.turns import run_turn, start_turn
from app.store.packs import open_pack
from tests.agent.test_shop_turns import new_price
from tests.support import say


@pytest.mark.parametrize("answer", ["Есть три новых отзыва. Показать их?", "Хорошо, жду."])
@pytest.mark.parametrize("word", ["да", "нет"])
async def test_after_other_talk_the_pack_is_asked_about_alone(scope, sim, model, answer, word):
    model.then(new_price(sim), "Вот.", answer)
    await say(scope, "подними цену")
    await say(scope, "подожди, пока не надо. Есть новые отзывы?")
    asked = await say(scope, word)
    assert "только о пакете" in asked.text and (asked[-1].status, sim.writes) == ("offered", [])
    assert (await say(scope, "да"))[-1].status == "done"


@pytest.mark.parametrize("ending", ["**Проверить и остатки?**", "Если хотите, проверю остатки."])
async def test_a_question_of_the_models_own_competes_with_a_new_pack(scope, sim, model, ending):
    model.then(new_price(sim), f"Подготовил. {ending}")
    await say(scope, "подними цену")
    assert ((await say(scope, "да"))[-1].status, sim.writes) == ("offered", [])


async def test_a_yes_typed_under_an_unfinished_answer_approves_nothing(scope, sim, model):
    model.then(new_price(sim), "Вот.", "Показать их?")
    await say(scope, "подними цену")
    for turn_id in (start_turn(scope, "есть отзывы?"), start_turn(scope, "да"), start_turn(scope, "да")):
        await run_turn(turn_id)
    assert open_pack(scope) and not sim.writes


async def test_thanks_are_no_yes(scope, sim, model):
    model.then(new_price(sim), "Вот.", "Пожалуйста!")
    await say(scope, "подними цену")
    assert ((await say(scope, "Хорошо, спасибо")).text, sim.writes) == ("Пожалуйста!", [])
