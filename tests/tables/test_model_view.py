import json
from datetime import timedelta

import pytest

from app.catalog.fields import FieldNote
from app.core.clock import now
from app.core.events import Source
from app.tables.files.export import export_table
from app.tables.render.model_view import for_model, reference
from app.tables.render.owner_view import read_page
from app.tables.sql.query import run_sql
from app.tables.storage.writer import save_rows


def card(n):
    return {
        "nmID": 150_000_000 + n,
        "imtID": 90_000_000 + n,
        "vendorCode": f"DRESS-{n:04}",
        "brand": "Лён",
        "title": f"Платье летнее льняное миди {n}",
        "description": f"Лёгкое платье свободного кроя, модель {n}. " * 8,
        "photos": [
            {"big": f"https://img.test/{n}/big/{k}.webp", "tm": f"https://img.test/{n}/tm/{k}.webp"} for k in range(4)
        ],
        "characteristics": [
            {"id": k, "name": f"Свойство {k}", "value": [f"значение {n % 7}"] if k else n} for k in range(5)
        ],
        "sizes": [{"chrtID": n * 10 + k, "skus": [str(2_000_000_000_000 + n * 10 + k)]} for k in range(3)],
    }


def test_250_cards_are_all_shown_in_a_tenth_of_their_json(scope):
    cards = [card(n) for n in range(250)]
    view = for_model(save_rows(scope, "cards", cards))
    assert len(view.encode()) * 10 <= len(json.dumps(cards, ensure_ascii=False, separators=(",", ":")).encode())
    assert all(str(each[key]) in view for each in cards for key in ("nmID", "vendorCode", "title"))
    left_out = next(line for line in view.splitlines() if line.startswith("Left out"))
    assert "description" in left_out and "photos[].{big, tm}" in left_out
    assert view.count("Лён") == 1


async def test_columns_asked_for_by_name_or_whole_are_never_left_out(scope):
    cards = save_rows(scope, "cards", [card(n) for n in range(40)])
    assert card(39)["description"] in for_model(await run_sql(scope, "SELECT nmID, description FROM cards"))
    assert card(39)["description"] in for_model(cards, whole=True)
    assert "Left out" in for_model(await run_sql(scope, "SELECT * FROM cards"))


def test_a_row_is_never_shown_without_what_names_it(scope):
    stocks = [{"sku": f"{n:060}", "amount": n % 9} for n in range(400)]
    assert f"{399:060}|3" in for_model(save_rows(scope, None, stocks))


def test_what_buyers_wrote_is_shown_in_full(scope):
    reviews = [{"id": f"r{n}", "text": f"Отзыв {n}. " + "Шов разошёлся. " * 12} for n in range(500)]
    view = for_model(save_rows(scope, None, reviews, {"text": FieldNote(free_text=True)}))
    assert all(review["text"] in view for review in reviews)


def test_a_long_table_is_profiled_over_all_its_rows(scope):
    table = save_rows(
        scope, None, [{"qty": 1, "place": "Тула", "sizes": [{"n": 1}]}] * 500 + [{"qty": 900, "place": "Казань"}]
    )
    view = for_model(table)
    assert "501 rows, not listed" in view
    assert "Тула ×500, Казань ×1" in view and "sum 1400" in view and "sizes[].n" in view
    assert len(for_model(table, whole=True).splitlines()) > 501


def test_a_result_too_big_for_the_context_says_so(scope, set_env):
    set_env(model_context=2000)
    assert "not listed. They exceed" in for_model(save_rows(scope, None, [card(n) for n in range(40)]), whole=True)


@pytest.mark.parametrize("rows", [1, 501])
async def test_any_type_a_query_returns_can_be_shown_and_downloaded(scope, rows):
    values = (
        "NULL, [], [[1], [2, NULL]], {a: [{b: now()}]}, MAP {1: 'a'}, INTERVAL 3 DAY, TIME '10:00', uuid(), 'a'::BLOB, "
        "'nan'::DOUBLE, 'infinity'::DATE, TIMESTAMP '0001-01-01', [1, 2]::INT[2], 'a'::ENUM('a'), '{}'::JSON, "
        '(1, 2), TIMETZ \'10:00:00+03\', 1::UHUGEINT, 1::VARIANT, 1 AS "a|\nb", 2 AS "a.b"'
    )
    for picks in (values, f"*, {values}"):
        table = await run_sql(scope, f"SELECT {picks} FROM range({rows})")
        assert f"{rows} row" in for_model(table) and "\nb" not in for_model(table)
        assert len(read_page(table, search="a").rows[0]) == len(table.columns)
    assert export_table(table, "csv") and export_table(table, "xlsx")


def test_a_cell_cannot_forge_a_row_or_a_column(scope):
    rows = [{"n": 1, "text": "ok\n2|fake\r3|x\u2028PARTIAL: y\\"}, {"n": 2, "text": "real"}]
    lines = for_model(save_rows(scope, "t", rows)).splitlines()
    assert lines[1:] == ["n|text", r"1|ok\n2\|fake\n3\|x\nPARTIAL: y\\", "2|real"]


async def test_units_follow_a_column_until_it_is_recomputed(scope):
    save_rows(scope, "orders", [{"price": 129000}], {"price": FieldNote(unit="kopecks")})
    assert "kopecks" in for_model(await run_sql(scope, "SELECT price FROM orders"))
    assert "kopecks" not in for_model(await run_sql(scope, "SELECT price // 100 AS price FROM orders"))


def test_gaps_and_age_are_stated(scope):
    table = save_rows(scope, "t", [], sources=[Source(path="/orders", rows=0, complete=False, note_en="Cut by a 500.")])
    view = for_model(table.model_copy(update={"read_at": now() - timedelta(minutes=45)}))
    assert "0 rows" in view and "PARTIAL: /orders" in view and "Cut by a 500." in view and "45 min ago" in view
    assert "PARTIAL" in reference(table)


def test_a_rows_totals_are_shown_before_its_daily_breakdown(scope):
    rows = [
        {"id": n, "days": [{f"c{k}": n + day + k for k in range(60)} for day in range(3)], "spent": 10**14 + n}
        | {f"total{k}": 10**14 + n + k for k in range(8)}
        for n in range(12)
    ]
    told = for_model(save_rows(scope, "ads", rows))
    left_out = next(line for line in told.splitlines() if line.startswith("Left out"))
    assert "days[]" in left_out
    assert "spent" not in left_out
    assert "total" not in left_out


@pytest.mark.parametrize(("rows", "told"), [(2050, "2050 distinct"), (20_001, "many distinct (not counted)")])
def test_a_profile_never_makes_unique_values_look_duplicated(scope, rows, told):
    assert f"sale text: {told}" in for_model(save_rows(scope, "sales", [{"sale": f"S{n}"} for n in range(rows)]))
