from datetime import date
from decimal import Decimal

from app.store.own_data import Expense, save_records
from tests.books.test_costs import rows


def test_each_whole_month_bears_exactly_a_monthly_expense_which_is_paid_on_its_day(shop):
    rent = Expense(name="Аренда", amount="80000.01", day="2026-01-31", repeat="monthly", until="2026-04-29")
    save_records(shop, [rent])
    by_month = rows(shop, "SELECT month(day), sum(amount), count(*) FROM books.expense_days GROUP BY ALL ORDER BY 1")
    assert by_month == [(month, Decimal("80000.01"), days) for month, days in ((1, 31), (2, 28), (3, 31))]
    paid = [date(2026, 1, 31), date(2026, 2, 28), date(2026, 3, 31)]
    assert [day for (day,) in rows(shop, "SELECT day FROM books.expense_payments ORDER BY 1")] == paid


def test_a_one_off_counts_on_its_day_and_a_weekly_one_over_its_week(shop):
    packer = Expense(name="b", amount=700, day="2026-05-04", repeat="weekly", until="2026-05-11")
    save_records(shop, [Expense(name="a", amount=5, day="2026-05-05"), packer])
    found = rows(shop, "SELECT name, min(day), max(day), max(amount), sum(amount) FROM books.expense_days GROUP BY ALL")
    assert sorted(found) == [
        ("a", date(2026, 5, 5), date(2026, 5, 5), 5, 5),
        ("b", date(2026, 5, 4), date(2026, 5, 17), 100, 1400),
    ]
