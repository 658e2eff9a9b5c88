"""The dashboard, over books that were filled by hand."""

from datetime import timedelta
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from app.books.query import Books
from app.core.clock import today
from app.dashboard.preparation import prepare_views
from app.packs.journal import list_entries
from app.store.accounts import add_staff, local_owner
from app.store.own_data import Batch, Expense, save_records
from app.store.shops import MoneySettings, TaxChange, save_money_settings, save_shop
from app.tables.costs import Cost, save_costs
from tests.books.filling import fill

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def ago(days):
    return today() - timedelta(days)


@pytest.fixture
def shop():
    """Each day one mug for 1,000 ₽, or 800 ₽ before the last 28 reported days, and one cap at a loss.

    Reports end three days ago.
    """
    shop = save_shop(local_owner().account_id, "Лавка")
    cards = [("1", "MUG/1", "Кружка <b>тёплая</b>"), ("2", "CAP", "Кепка")]
    fill(shop, "listings", [{"listing": card, "article": sku, "title": title} for card, sku, title in cards])
    sold = [(ago(back), "1", 1000 if back <= 30 else 800) for back in range(3, 59)]
    sold += [(ago(back), "2", 200) for back in range(3, 59)]
    money = [
        {"day": day, "report": "77", "listing": card, "kind": kind, "amount": price * share, "units": units}
        for day, card, price in sold
        for kind, share, units in (("sale", 1, 1), ("buyers_paid", 1, None), ("commission", -0.2, None))
    ]
    fill(shop, "money", money, reconciled=True)
    orders = [{"day": day, "listing": card, "units": 1, "price": price, "status": "sold"} for day, card, price in sold]
    fill(shop, "orders", orders, until=today())
    stocks = [{"day": ago(back), "listing": card, "units": 50} for back in range(59) for card in "12"]
    fill(shop, "stocks", stocks)
    fill(
        shop, "prices", [{"day": today(), "listing": card, "price": price} for card, price in (("1", 1000), ("2", 200))]
    )
    save_costs(shop, [Cost("1", "MUG/1", Decimal(300)), Cost("2", "CAP", Decimal(300))])
    return shop


@pytest.fixture
def read(owner, shop):
    return lambda part, **params: (
        owner.get(f"/api/shops/{shop.id}/dashboard/{part}", params=params).raise_for_status().json()
    )


def test_every_page_gives_one_profit_and_ends_where_the_reports_do(read, shop):
    home = read("overview")
    assert home["span"] == {"since": str(ago(30)), "until": str(ago(3))}
    assert (home["totals"]["profit"], home["before"]["profit"]) == (28 * (500 - 140), 28 * (340 - 140))
    assert (home["totals"]["capital"], home["trust"]["reconciled"]) == (100 * 300, "yes")
    assert sum(home["series"]["profit"]) == read("why")["after"] == 10_080
    assert {row["sku"]: row["profit"] for row in read("products")["rows"]} == {"MUG/1": 14_000, "CAP": -3920}
    assert [part["value"] for part in read("figure", figure="profit")["parts"]] == [14_000, -3920]
    assert sum(month["values"]["profit"] for month in read("months")["months"]) == 10_080 + 5600
    assert list_entries(local_owner(), shop, kinds=["read"]) == []


def test_days_with_no_report_are_unknown_and_are_not_compared(read):
    longer = read("overview", period="90")
    assert (longer["totals"]["profit"], longer["before"].get("sales")) == (None, None)
    assert (longer["series"]["sales"][0], longer["series"]["sales"][-1]) == (None, 1200)
    assert not longer["trust"]["complete"] and not read("why", period="90")["is_comparable"]
    assert set(read("overview", since=ago(200), until=ago(190))["totals"].values()) == {None}


def test_a_change_to_anything_behind_a_figure_shows_at_once(read, shop):
    def profit():
        return read("overview", period="7")["totals"]["profit"]

    assert profit() == 2520
    save_records(shop, [Expense(name="Фото", amount=Decimal(20), day=ago(4))])
    assert profit() == 2500
    save_costs(shop, [Cost("2", "CAP", Decimal(200))])
    assert profit() == 3200
    save_money_settings(shop, MoneySettings(tax=TaxChange(tax_regime="usn_income", tax_rate=5)))
    assert profit() == 2780
    fill(shop, "money", [{"day": ago(3), "kind": "fine", "amount": -100}])
    assert profit() == 2780 - 400 - 100


def test_a_cause_a_payment_and_a_cards_figures_open_to_rows_that_give_them(read, shop):
    def rows(found, group=0):
        return [(row["sku"] or row["title"], row["value"]) for row in found["groups"][group]["rows"]]

    price = read("cause", cause="price")
    assert (price["value"], rows(price), price["trust"]["reconciled"]) == (4480, [("MUG/1", 4480)], "yes")
    assert rows(read("cause", sku="MUG/1"), 1) == [("Цена", 4480)]

    card = {"sku": "MUG/1", "connection": "main", "listing": "1"}
    save_records(shop, [Batch(sku="MUG/1", listing="1", quantity=40, price=300, arrives=ago(-30))])
    [shown] = read("product", sku="MUG/1")["cards"]
    assert shown["on_the_way"] == read("state", figure="on_the_way", **card)["value"] == 40
    for name in ("price", "cost", "fees", "logistics", "rest", "margin", "break_even", "stock", "pace", "cover_days"):
        opened = read("state", figure=name, **card)
        assert opened["value"] == shown[name] and opened["groups"][0]["rows"], name
    assert read("state", figure="forecast", days=7, **card)["value"] == shown["forecast"][0]["median"]
    *lines, (_, profit) = rows(read("state", figure="unit_profit", **card))
    assert sum(value for _, value in lines) == profit == 500

    report = {"report": "77", "first_day": ago(9), "last_day": ago(3), "stated_total": 6720, "paid": False}
    fill(shop, "statements", [report | {"payout_day": ago(-4)}], source="money", reconciled=True)
    stated, estimated, *_ = read("cash")["payments"]
    assert [(row["title"], row["value"]) for row in stated["rows"]] == [("Отчёт 77", 6720)]
    [pace] = estimated["rows"]
    opens = {name: value for name, value in pace["opens"].items() if value}
    assert read("figure", **opens)["totals"]["payout"] == pace["value"] == 28 * 960


def test_what_is_in_no_product_opens_to_its_lines_and_what_has_no_cost_to_its_products(read, shop):
    def rows(part):
        found = read(part)
        return found["value"], [(row["sku"] or row["title"], row["value"]) for row in found["groups"][0]["rows"]]

    fill(shop, "money", [{"day": ago(3), "kind": "fine", "amount": -100}])
    assert rows("shop-wide") == (read("products")["shop_wide"], [("Штрафы", -100)])
    fill(shop, "money", [{"day": ago(3), "listing": "gone", "kind": "sale", "amount": 70, "units": 1}])
    assert rows("left-out") == (read("why")["left_out"], [("gone", 70)])


def test_a_product_is_its_own_cards_alone_and_its_state_says_on_which_marketplace(read, shop):
    ozon = {"connection": "ozon", "marketplace": "ozon"}
    # One is numbered as the mug's card is, and one is named as the cap's article.
    fill(shop, "listings", [{"listing": "1", "article": "CAP"}, {"listing": "CAP", "article": "HAT"}], **ozon)
    sold = [{"day": ago(3), "listing": card, "units": 1} for card in ("1", "CAP", "deleted")]
    fill(shop, "money", [each | {"kind": "sale", "amount": 7} for each in sold], ago(58), **ozon)
    fill(shop, "orders", [each | {"price": 7} for each in sold], ago(58), today(), **ozon)
    fill(shop, "prices", [{"day": today(), "listing": "1", "price": 9000}], **ozon)
    table = {row["sku"]: row for row in read("products")["rows"]}
    for sku, sales in {"MUG/1": 28_000, "CAP": 5607, "deleted": 7}.items():
        page = read("overview", sku=sku)
        assert page["totals"]["sales"] == sum(page["series"]["order_sum"]) == table[sku]["sales"] == sales
    assert table["CAP"]["flags"] == {"losing": "Wildberries"}
    fill(shop, "listings", [{"listing": card, "article": "CAP"} for card in "12"])
    assert [row["flags"] for row in read("products")["rows"] if row["sku"] == "CAP"] == [{"losing": "1 из 3 карточек"}]


def test_prepared_views_need_no_query_until_something_changes(read, shop, monkeypatch):
    list(prepare_views(shop))
    fill(shop, "traffic", [{"day": ago(1), "listing": "1", "visits": 5}])
    with monkeypatch.context() as patch:
        patch.delattr(Books, "execute")
        answers = {part: read(part) for part in ("overview", "attention", "products", "why", "months", "cash")}
    save_costs(shop, [Cost("2", "CAP", Decimal(200))])
    assert (answers["products"]["profit"], read("products")["profit"]) == (10_080, 12_880)


def test_a_period_finds_its_rows_in_a_file_of_another_month(read, shop):
    fines = [f"(DATE '{ago(back)}', DATE '{ago(4 if back == 200 else back)}')" for back in (100, 150, 200)]
    late = f"SELECT *, 'fine' AS kind, -100 AS amount FROM (VALUES {', '.join(fines)}) AS fines(filed, day)"
    fill(shop, "money", late)
    assert read("overview", period="7")["totals"]["fines"] == 100


def test_only_staff_with_the_money_right_see_the_figures(visit, staff, shop):
    accountant = visit(add_staff(local_owner(), "Бухгалтер", sees_money=True))
    path = f"/api/shops/{shop.id}/dashboard/months"
    assert (accountant.get(path).status_code, staff.get(path).status_code) == (200, 403)


def test_home_opens_first_and_its_figures_days_and_targets_answer_a_tap(open_page, shop):
    page = open_page("/", **PHONE)
    profit = page.locator("[data-figure=profit]")
    expect(profit).to_contain_text("10 080 ₽+80,0%")
    expect(page.locator("main")).to_contain_text("1По нынешней цене продаются в убыток")
    expect(page.get_by_role("button", name="Составить план")).to_be_visible()
    page.locator(".chart-plot").tap()
    expect(page.locator(".chart-tip")).to_contain_text("Реализация1 200 ₽")
    assert page.evaluate("(page => page.scrollWidth <= page.clientWidth)(document.querySelector('.page'))")

    page.get_by_role("button", name="Цели месяца").click()
    page.get_by_label("Маржа").fill("300")
    page.get_by_label("Чистая прибыль, ₽").fill("50 000")
    page.get_by_role("button", name="Сохранить").click()
    expect(page.get_by_role("dialog")).to_contain_text("В поле «маржа» — «300»")
    page.get_by_label("Маржа").fill("")
    page.get_by_role("button", name="Сохранить").click()
    expect(profit).to_contain_text("цель 50 000 ₽")

    profit.click()
    expect(page.get_by_role("dialog")).to_contain_text("Себестоимость−16 800,00 ₽")
    expect(page.get_by_role("dialog")).to_contain_text("сходится с отчётами")
    page.get_by_role("dialog").get_by_role("link", name="Кружка <b>тёплая</b>").click()
    expect(page.locator(".unit-cards")).to_contain_text("Прибыль с единицы500,00 ₽")
    page.locator(".unit-cards").get_by_role("button", name="−200,00").click()
    page.get_by_role("dialog").get_by_role("button").nth(1).click()
    expect(page.get_by_role("dialog").last).to_contain_text("По отчётам маркетплейса")
    for _ in range(2):
        page.get_by_role("button", name="Закрыть").last.click()
    page.get_by_role("button", name="Спросить").click()
    assert "артикул MUG/1" in page.get_by_label("Сообщение").input_value()


@pytest.mark.long
def test_the_products_order_filter_and_period_outlive_a_reload(open_page, shop):
    page = open_page("/products?period=7")
    page.get_by_role("button", name="Прибыль").click()
    page.get_by_label("Состояние").select_option("losing")
    page.reload()
    expect(page.locator(".products tbody")).to_contain_text("КепкаCAPВ убыток−980 ₽")
    expect(page.locator("th[aria-sort=ascending]")).to_have_text("Прибыль")
    page.get_by_label("Состояние").select_option("")
    page.get_by_label("Название или артикул").fill("теплая кружка")
    expect(page.locator("td.product a")).to_have_text(["Кружка <b>тёплая</b>"])
    page.get_by_role("button", name="3 500").click()
    expect(page.get_by_role("dialog")).to_contain_text("3 500,00 ₽Кружка <b>тёплая</b>")


def test_a_shop_with_no_cabinet_is_told_the_next_step(open_page):
    save_shop(local_owner().account_id, "Пустая")
    expect(open_page("/").get_by_role("link", name="Подключить кабинет")).to_be_visible()
