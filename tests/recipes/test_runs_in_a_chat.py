"""What the model is told of a run, and what becomes of an earlier run's tables."""

import asyncio

import pytest

from app.core import limits
from app.core.errors import InvalidInput
from app.recipes.engine import run_recipe
from app.recipes.library import parse_recipe
from app.recipes.remembered import chain_source
from app.recipes.run import for_model
from app.tables.storage.registry import get_table
from app.tables.storage.rows import iter_rows
from tests.agent.test_what_the_model_sees import use
from tests.recipes.conftest import rows, save

DOUBLING = """\
- {sql: SELECT $n AS n, table: given}
- {refuse: Мало, when: $n < 0}
- {sql: SELECT 2 * n AS n FROM given, table: doubled}
- {show: doubled, title: Вдвое}
"""


@pytest.fixture
def doubling(scope):
    save(scope, DOUBLING, "params: {n: {type: integer}}")


async def test_two_runs_can_be_compared_and_the_comparison_saved(scope, doubling, events):
    assert "earlier" not in await use(scope, "recipe", recipe="own", params={"n": 1})
    [seen] = (event for event in events if event.type == "table")
    assert "the earlier doubled is now doubled_run1" in await use(scope, "recipe", recipe="own", params={"n": 5})
    await use(scope, "sql", query="SELECT b.n - a.n AS n FROM doubled_run1 a, doubled b", table="gain", show="Рост")
    saved = chain_source(scope, "gain")
    await use(scope, "recipe", recipe="own", params={"n": 7})
    assert [rows(scope, name)[0]["n"] for name in ("doubled_run1", "doubled_run2", "doubled", "gain")] == [2, 10, 14, 8]
    assert list(iter_rows(get_table(scope.person, seen.id))) == [{"n": 2}]
    await run_recipe(scope, parse_recipe(saved))
    assert rows(scope, "gain") == [{"n": 8}]


async def test_two_runs_at_once_do_not_mix_their_tables(scope, doubling):
    results = await asyncio.gather(*(run_recipe(scope, "own", {"n": n}) for n in (1, 5)))
    assert [list(iter_rows(each.tables["doubled"])) for each in results] == [[{"n": 2}], [{"n": 10}]]
    assert rows(scope, "doubled_run1") + rows(scope, "doubled") == [{"n": 2}, {"n": 10}]


async def test_a_run_that_fails_leaves_the_earlier_tables_under_their_names(scope, doubling):
    await run_recipe(scope, "own", {"n": 1})
    with pytest.raises(InvalidInput):
        await run_recipe(scope, "own", {"n": -1})
    assert rows(scope, "given") == [{"n": 1}]


async def test_long_lists_are_cut_with_a_count_and_every_conclusion_and_table_is_still_named(scope):
    long = "SELECT repeat('я', 250) AS x FROM range(90)"
    lists = (f'- {{heading: List{n}, say: "{{x}}", from: "{long}"}}' for n in range(5))
    save(scope, "\n".join([*lists, "- {show: FROM range(400) t(number), title: Все}", "- {say: The end}"]))
    told = for_model("own", await run_recipe(scope, "own"))
    assert len(told) <= limits.RECIPE_TOLD_CHARS == 6000
    assert told.count("more lines are left out") == told.count("and 60 more") == told.count("List") == 5
    assert "The end" in told and "400 rows; columns number" in told and "not listed" in told
