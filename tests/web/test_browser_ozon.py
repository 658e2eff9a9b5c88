from playwright.sync_api import expect

from app.demo.ozon.simulator import OzonSimulator
from app.store.shops import list_connections
from tests.demo.cabinets import SMALL


def test_both_of_ozon_s_keys_are_connected_on_the_shops_page(open_page, shop):
    page = open_page("/shops")
    dialog = page.get_by_role("dialog").last
    with OzonSimulator(**SMALL).running() as ozon:
        for title, client_id, label, secret, told in (
            ("Ozon", ozon.client_id, "API-ключ", ozon.key(), "роли: Admin"),
            ("Ozon Performance", ozon.ads_client_id, "Client Secret", ozon.ads_secret, "Ключ рекламы Ozon"),
        ):
            page.get_by_role("button", name="Добавить кабинет").click()
            dialog.get_by_label("Название кабинета").fill("Тест")
            dialog.get_by_label("Маркетплейс").select_option(label=title)
            expect(dialog).to_contain_text("кабинет Ozon Seller → Настройки")
            dialog.get_by_label("Client ID").fill(client_id)
            dialog.get_by_label(label).fill(secret)
            dialog.get_by_text("Дополнительно").click()
            dialog.get_by_label("Свой адрес API").fill(ozon.url)
            dialog.get_by_role("button", name="Проверить и подключить").click()
            expect(dialog).to_contain_text(told)
            dialog.get_by_label("Закрыть").click()
    assert {each.service for each in list_connections(shop) if each.accepted} >= {"ozon", "ozon-performance"}
