from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import pytest

from app.books.storage import NewRows, SourceStore
from app.books.tables import open_books
from app.store.accounts import local_owner
from app.store.shops import save_shop
from app.tables.engine import cursor
from tests.books.filling import fill


@pytest.fixture
def shop():
    return save_shop(local_owner().account_id, "Тест")


def sale(day, amount, listing="1"):
    return {"day": day, "listing": listing, "kind": "sale", "amount": amount, "units": 1}


def amounts(shop):
    with open_books(shop) as books:
        return {str(row["day"]): row["amount"] for row in books.rows("SELECT day, amount FROM books.money")}


def test_rows_come_back_typed_with_their_sku(shop):
    variants = [{"barcode": "20", "name": "M", "id": "5"}]
    fill(shop, "listings", [{"listing": "1", "article": "MUG's", "variants": variants, "ids": {"group": "7"}}])
    fill(shop, "money", [sale("2026-11-30", Decimal("990.10")), sale("2026-12-01", 5, listing="deleted")])
    with open_books(shop) as books:
        assert books.rows(
            "SELECT sku, marketplace, amount FROM books.money WHERE day <= $day", day=date(2026, 11, 30)
        ) == [{"sku": "MUG's", "marketplace": "wildberries", "amount": Decimal("990.10")}]
        assert books.rows("SELECT sku FROM books.money ORDER BY day")[1] == {"sku": "deleted"}
        assert books.rows("SELECT variants, ids['group'] AS id FROM books.listings") == [
            {"variants": variants, "id": "7"}
        ]
        assert books.rows("SELECT sku FROM books.products") == [{"sku": "MUG's"}]
        assert books.rows("FROM books.orders") == []


def test_corrected_days_replace_their_rows_and_no_others(shop):
    fill(shop, "money", [sale("2026-11-29", 1), sale("2026-11-30", 2), sale("2026-12-01", 3), sale("2026-12-02", 4)])
    with open_books(shop) as opened_before:
        fill(shop, "money", [sale("2026-11-30", 20)], "2026-11-30", "2026-12-01")
        assert opened_before.rows("SELECT sum(amount) AS total FROM books.money") == [{"total": 10}]
    assert amounts(shop) == {"2026-11-29": 1, "2026-11-30": 20, "2026-12-02": 4}


def test_a_write_that_breaks_off_changes_nothing(shop):
    fill(shop, "money", [sale("2026-11-30", 2)])
    store = SourceStore(shop, "main", "wildberries", "money")
    with pytest.raises(KeyboardInterrupt), store.change() as holding, cursor() as db:
        store.put(db, holding, "money", NewRows(store.book_rows("money", "SELECT '2026-11-30' AS day", ["day"])))
        raise KeyboardInterrupt
    assert amounts(shop) == {"2026-11-30": 2}


def test_writers_at_once_lose_no_day(shop):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda day: fill(shop, "money", [sale(f"2026-11-0{day}", day)]), range(1, 5)))
    assert sorted(amounts(shop).values()) == [1, 2, 3, 4]


def test_coverage_counts_the_rows_of_the_period_asked_about(shop):
    fill(shop, "money", [sale(day, 100) for day in ("2026-10-30", "2026-10-31", "2026-11-01", "2026-11-05")])
    fill(shop, "money", [sale("2026-11-01", amount) for amount in (1, 2, 3)])
    fill(shop, "listings", [{"listing": "1"}, {"listing": "2"}])
    with open_books(shop) as books:
        counts = [
            [source.rows for source in books.sources(["money", "listings"], *period)]
            for period in ((date(2026, 10, 31), date(2026, 11, 4)), (date(2026, 11, 2), date(2026, 11, 4)), ())
        ]
    assert counts == [[4, 2], [0, 2], [6, 2]]


def test_coverage_names_missing_and_unreconciled_days(shop):
    fill(shop, "money", [], "2026-11-01", "2026-11-07", reconciled=True)
    fill(shop, "money", [], "2026-11-10", "2026-11-12", reconciled=False)
    with open_books(shop) as books:
        [whole] = books.sources(["money"], date(2026, 11, 2), date(2026, 11, 7))
        partial, never = books.sources(["money", "ads"], date(2026, 11, 2), date(2026, 11, 10))
        assert len(books.rows(books.held_days("money"))) == 10
    assert whole.complete and not partial.complete and not never.complete
    assert "no data for 2026-11-08 to 2026-11-09" in partial.note_en
    assert "does not add up to the stated total for 2026-11-10" in partial.note_en
