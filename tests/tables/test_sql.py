import asyncio
from datetime import date, datetime
from decimal import Decimal

import pytest

from app.core import limits
from app.core.errors import InvalidInput, NotAllowed, NotFound, TooLarge
from app.core.events import Source
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.shops import save_shop
from app.tables.costs import Cost, save_costs
from app.tables.sql.query import run_sql
from app.tables.storage.registry import share_table
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import save_rows

WHOLE = Source(path="/cards", rows=2, complete=True)
PART = Source(path="/orders", rows=1, complete=False, note="оборвалось")
ENDLESS = "SELECT count(*) FROM range(10000000000000) t(n) WHERE hash(n) = 9"


async def rows_of(scope, query, **params):
    return [tuple(row.values()) for row in iter_rows(await run_sql(scope, query, params=params or None))]


@pytest.fixture
def cards(scope):
    save_rows(scope, "orders", [{"nmId": 1, "price": 10}], sources=[PART])
    return save_rows(scope, "cards", [{"nmID": 1, "title": "Платье"}, {"nmID": 2, "title": "Юбка"}], sources=[WHOLE])


async def test_a_result_is_a_table_that_later_queries_use(scope, cards):
    first = await run_sql(scope, "SELECT title, price FROM cards JOIN orders USING (nmId);")
    assert await rows_of(scope, f"FROM {first.name}") == [("Платье", 10)]


async def test_a_query_inherits_the_marks_of_exactly_the_tables_it_uses(scope, cards):
    unrelated = "WITH orders AS (SELECT 'orders' AS orders) SELECT * FROM cards, orders -- orders"
    assert (await run_sql(scope, unrelated)).sources == scope.sources == [WHOLE]
    await run_sql(scope, "SELECT (SELECT count(*) FROM Orders) n", "counted")
    assert not (await run_sql(scope, "FROM counted")).complete


async def test_sums_of_big_integers_stay_exact(scope):
    save_rows(scope, "t", [{"n": 2**62 + 1}] * 4)
    assert await rows_of(scope, "SELECT sum(n) FROM t") == [(2**64 + 4,)]


async def test_now_is_moscow_time(scope):
    assert await rows_of(scope, "SELECT hour(t), t::DATE, t FROM (SELECT TIMESTAMPTZ '2026-01-01 22:00Z' t)") == [
        (1, date(2026, 1, 2), datetime.fromisoformat("2026-01-02 01:00"))
    ]


async def test_parameters_stay_values(scope):
    tricky = "'); DROP TABLE x; -- $n \\"
    query = "SELECT $text, 1 -$n, $day + 1, '$n', 2 IN $ids"
    found = await rows_of(scope, query, text=tricky, n=-2, day=date(2026, 1, 31), ids=[1, 2])
    assert found == [(tricky, 3, date(2026, 2, 1), "$n", True)]


async def test_a_query_can_neither_write_nor_reach_a_file(scope, cards, tmp_path):
    (secret := tmp_path / "secret.csv").write_text("a\n1", encoding="utf-8")
    before = cards.path.read_bytes()
    for query in (
        f"FROM read_csv('{secret.as_posix()}')",
        f"FROM glob('{tmp_path.as_posix()}/*')",
        f"COPY cards TO '{cards.path.as_posix()}'",
        f"WITH x AS (COPY (FROM cards LIMIT 1) TO '{cards.path.as_posix()}') SELECT 1",
        f"FROM cards, enable_logging(storage='file', storage_path='{cards.path.as_posix()}')",
        "SELECT 1; SELECT 2",
        "SET enable_external_access=true",
        "DELETE FROM cards",
        "",
    ):
        with pytest.raises(InvalidInput):
            await run_sql(scope, query)
    assert cards.path.read_bytes() == before


async def test_another_chats_table_is_out_of_reach_by_name_and_by_path(cards, other_chat):
    with pytest.raises(NotFound):
        await run_sql(other_chat, "FROM cards")
    with pytest.raises(InvalidInput, match="но не файлы"):
        await run_sql(other_chat, f"FROM read_parquet('{cards.path.as_posix()}')")


async def test_a_query_finds_nothing_of_the_one_before(scope, cards):
    [(places,)] = await rows_of(scope, "SELECT any_value(current_setting('allowed_paths')) FROM cards")
    own = [place for place in places if place.endswith(("/0.parquet", "/1.parquet"))]
    assert own
    for place in own:
        with pytest.raises(InvalidInput, match="но не файлы"):
            await run_sql(scope, f"FROM read_parquet('{place}')")
    with pytest.raises(NotFound):
        await run_sql(scope, "FROM query_table('car' || 'ds')")


async def test_a_query_may_use_any_number_of_tables(scope, cards):
    names = [share_table(scope, cards, stem="copy").name for _ in range(40)]
    stacked = " UNION ALL ".join(f"FROM {name}" for name in names)
    assert await rows_of(scope, f"SELECT count(*) FROM ({stacked})") == [(40 * cards.rows,)]


async def test_mistakes_are_answered_with_the_nearest_names(scope, cards):
    with pytest.raises(NotFound) as refusal:
        await run_sql(scope, "FROM ordres")
    assert "first: orders" in refusal.value.en
    with pytest.raises(InvalidInput) as refusal:
        await run_sql(scope, "SELECT titel FROM cards")
    assert "Columns of cards: nmID, title" in refusal.value.en
    assert await rows_of(scope, "SHOW TABLES") == [("cards",), ("orders",)]


@pytest.mark.parametrize(
    ("limit", "value", "query", "cause"),
    [
        ("QUERY_SECONDS", 0.2, ENDLESS, "ran for over"),
        (
            "QUERY_MEMORY_BYTES",
            200_000_000,
            "SELECT length(repeat('x', 900000000 + n::INT)) FROM range(2) t(n)",
            "memory",
        ),
        ("QUERY_RESULT_BYTES", 1_000_000, "SELECT random() FROM range(10000000000)", "result"),
        ("CELL_BYTES", 1_000, "SELECT repeat('x', 1001)", "cell"),
        ("QUERY_CHARS", 10, "SELECT 1234567", "longer"),
    ],
)
async def test_a_query_past_a_cap_is_stopped_and_the_next_one_runs(scope, monkeypatch, limit, value, query, cause):
    with monkeypatch.context() as patch, pytest.raises(TooLarge) as refusal:
        patch.setattr(limits, limit, value)
        await run_sql(scope, query)
    assert cause in refusal.value.en
    result = await run_sql(scope, "SELECT 1")
    assert list(result.folder.parent.iterdir()) == [result.folder]


async def test_stopped_queries_free_their_places(scope):
    running = [asyncio.create_task(run_sql(scope, ENDLESS)) for _ in range(limits.QUERIES_AT_ONCE + 1)]
    await asyncio.sleep(0.05)
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    assert await asyncio.wait_for(rows_of(scope, "SELECT 1"), limits.QUERY_SECONDS / 2) == [(1,)]


async def test_costs_are_a_table_of_every_chat_and_follow_imports(scope, other_chat):
    assert await rows_of(scope, "SELECT count(*), sum(cost), max(validFrom) FROM costs") == [(0, None, None)]
    save_costs(scope.shop, [Cost(1, "2024-01-15", Decimal("10.50"), None, date(2026, 1, 1))])
    assert await rows_of(other_chat, "FROM costs") == [(1, "2024-01-15", None, Decimal("10.50"), date(2026, 1, 1))]


async def test_staff_are_refused_costs_and_whatever_was_made_from_them(scope, staff):
    owner_in_their_chat = scope_for(scope.person, staff.chat, "web")
    await run_sql(owner_in_their_chat, "SELECT count(*) FROM costs", "margins")
    for query in ("FROM costs", "FROM margins", "FROM query_table('mar' || 'gins')"):
        with pytest.raises(NotAllowed):
            await run_sql(staff, query)
    assert await rows_of(staff, "SELECT 1 AS costs") == [(1,)]


async def test_a_data_folder_may_have_any_name(set_env, tmp_path):
    set_env(home=tmp_path / "Иван's [data] a=1")
    save_shop(local_owner().account_id, "Тест")
    scope = scope_for(local_owner(), open_chat(local_owner(), "odd"), "cli")
    save_rows(scope, "Заказы", [{"n": 1}])
    assert await rows_of(scope, "FROM заказы") == [(1,)]


@pytest.mark.parametrize(
    ("query", "for_owner", "for_model"),
    [
        ("SELEC 1 FROM", "в записи SQL ошибка", "Parser Error"),
        ("SELECT 'даром'::INT", "текст вместо числа (около «даром»)", "Conversion Error"),
        ("SELECT sum('а' || 'б')", "не подходит к столбцам", "Binder Error"),
    ],
)
async def test_a_failed_query_is_told_to_the_owner_in_russian_and_to_the_model_in_full(
    scope, query, for_owner, for_model
):
    with pytest.raises(InvalidInput) as refusal:
        await run_sql(scope, query)
    assert for_owner in refusal.value.ru and "Error" not in refusal.value.ru and for_model in refusal.value.en
