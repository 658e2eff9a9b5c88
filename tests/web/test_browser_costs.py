"""Picking the column of a cost file in the browser."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from app.core.clock import today
from app.store.accounts import local_owner
from app.store.chats import list_chats, list_turns
from app.store.own_data import Batch, save_records
from app.store.shops import save_connection
from app.tables.costs import cost_of, list_costs
from tests.web.conftest import send


@pytest.fixture
def product(sim):
    return next(iter(sim.world.products))


@pytest.fixture
def stock_report(product):
    text = f"Артикул WB;Количество;Себестоимость\n{product};10;5000"
    return {"name": "остатки.csv", "mimeType": "text/csv", "buffer": text.encode()}


def test_a_file_sent_with_no_words_asks_only_for_its_column(open_page, shop, stock_report):
    page = open_page()
    page.locator(".composer input[type=file]").set_input_files(stock_report)
    send(page, "")
    page.get_by_role("button", name="÷ «Количество»").click()
    expect(page.locator("main")).to_contain_text("столбец «Себестоимость» ÷ «Количество»")
    expect(page.locator("main")).not_to_contain_text("Модель не подключена")


@pytest.mark.long
def test_in_a_chat_the_picked_column_becomes_a_pack(open_page, shop, product, stock_report):
    page = open_page()
    page.locator(".composer input[type=file]").set_input_files(stock_report)
    send(page, "Вот остатки")
    page.get_by_role("button", name="÷ «Количество»").click()
    expect(page.locator("main")).to_contain_text("столбец «Себестоимость» ÷ «Количество»")
    assert list_costs(shop) == []
    send(page, "да")
    expect(page.locator("main")).to_contain_text("Готово: 1 изменение")
    assert cost_of(shop, [product]) == {product: 500}

    same = stock_report | {"buffer": f"Артикул WB;Себестоимость\n{product};500".encode()}
    page.locator(".composer input[type=file]").set_input_files(same)
    send(page, "Ещё раз")
    assert {turn.status for turn in list_turns(list_chats(local_owner())[0].id, 10)} == {"done"}


def test_on_the_shops_page_the_picked_column_is_stored(open_page, shop, product, stock_report):
    page = open_page("/shops", viewport={"width": 390, "height": 800})
    page.locator("section.card input[type=file]").set_input_files(stock_report)
    page.get_by_role("button", name="÷ «Количество»").click()
    expect(page.get_by_role("dialog").last).to_contain_text("Откатить загрузку можно в журнале")
    assert cost_of(shop, [product]) == {product: 500}


@pytest.mark.long
def test_an_expense_is_added_changed_and_removed_on_the_money_page(open_page, shop):
    page = open_page("/money?tab=costs", viewport={"width": 390, "height": 800})
    page.get_by_role("button", name="Добавить расход").click()
    page.get_by_label("Название").fill("<b>Аренда</b>")
    page.get_by_label("Сумма, ₽").fill("много")
    page.get_by_label("Повтор").select_option("monthly")
    page.get_by_role("button", name="Сохранить").click()
    expect(page.get_by_role("dialog")).to_contain_text("положительное число")
    page.get_by_label("Сумма, ₽").fill("80 000")
    page.get_by_role("button", name="Сохранить").click()
    page.get_by_label("Изменить: <b>Аренда</b>").click()
    page.get_by_label("Сумма, ₽").fill("90000,5")
    page.get_by_role("button", name="Сохранить").click()
    expect(page.locator("main")).to_contain_text("90 000,50 ₽ в месяц")
    page.get_by_label("Удалить: <b>Аренда</b>").click()
    page.get_by_role("dialog").get_by_role("button", name="Удалить").click()
    expect(page.locator("main")).not_to_contain_text("<b>Аренда</b>")


@pytest.mark.long
def test_a_supplier_and_its_product_are_given_and_a_late_purchase_is_received_on_a_phone(open_page, shop, sim):
    product = next(iter(sim.world.products.values()))
    due = today() - timedelta(2)
    save_records(shop, [Batch(sku="A", listing=str(product.nm_id), quantity=50, price=9, arrives=due, awaited=True)])
    page = open_page("/money?tab=costs", viewport={"width": 390, "height": 800})

    def save(button, fields):
        page.get_by_role("button", name=button).click()
        for label, value in fields.items():
            page.get_by_role("dialog").get_by_label(label).fill(value)
        page.get_by_role("button", name="Сохранить").click()
        expect(page.get_by_role("dialog")).to_have_count(0)

    expect(page.locator("main")).to_contain_text("опаздывает")
    assert not sim.requests
    save("Пришла:", {"Пришло, шт.": "48"})
    expect(page.locator("main")).to_contain_text("осталось 48 шт.")
    save("Добавить поставщика", {"Название": "<i>Иу</i>", "Срок поставки": "45", "Валюта": "cny", "Курс": "12,4"})
    expect(page.locator("main")).to_contain_text("<i>Иу</i>")
    save("Добавить товар", {"Артикул": product.vendor_code, "Цена штуки": "38", "Штук в коробке": "24"})
    expect(page.locator("main")).to_contain_text("<i>Иу</i>: 38 CNY за штуку, в коробке 24 шт.")
    page.get_by_role("button", name="Посчитать заказ").click()
    expect(page.get_by_role("dialog")).to_contain_text("Бюджет")


def test_a_key_for_ads_is_not_offered_as_a_place_of_an_expense(shop, owner, sim):
    save_connection(shop, "ozon-performance", {"client_id": "1", "token": "secret"}, sim.url)
    assert list(owner.get(f"/api/shops/{shop.id}/own-data").json()["marketplaces"]) == ["wildberries"]
