"""Retake the manual's pictures: `uv run python -m docs.screenshots [NAME...]`.

Start `prikazchik demo --products 20` first, on a data folder of its own, and give this script the same PRIKAZCHIK_HOME.
It presses the buttons that the guide names, and so changes that shop.
"""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Locator, Page

from app.channels.web.access import console_link, known_address
from app.channels.web.application import GUIDE
from app.store.accounts import local_owner
from app.store.shops import list_shops
from tests.web.chromium import chromium

PHONE = {"width": 390, "height": 780}
DESKTOP = {"width": 1280, "height": 860}
WAIT_MS = 60_000


def visit(page: Page, path: str) -> None:
    page.evaluate("path => { location.hash = path }", path)
    page.reload()


def press(within: Page | Locator, name: str) -> None:
    within.get_by_role("button", name=name, exact=True).first.click()


def card(page: Page, title: str) -> Locator:
    return page.locator("section.card", has=page.get_by_role("heading", name=title, exact=True))


def fill_in(page: Page, values: dict[str, str]) -> Locator:
    dialog = page.get_by_role("dialog")
    for label, value in values.items():
        dialog.get_by_label(label).first.fill(value)
    return dialog


def to_top(part: Locator) -> None:
    part.evaluate("part => { part.style.scrollMarginTop = '12px'; part.scrollIntoView() }")


def home(page: Page) -> None:
    visit(page, "/home")
    page.get_by_role("heading", name="Требует внимания").wait_for()


def plan(page: Page) -> None:
    visit(page, "/home")
    page.get_by_role("link", name="Посмотреть пакет").click()
    page.get_by_role("button", name="Да, делай").wait_for()
    to_top(page.locator(".pack"))


def policies(page: Page) -> None:
    visit(page, "/policies")
    page.get_by_label("маржа не ниже").fill("15")
    to_top(card(page, "Весь магазин"))


def connect(page: Page) -> Locator:
    visit(page, "/shops")
    press(page, "Подключить магазин")
    page.get_by_role("dialog").locator("select").select_option(label="Ozon")
    return fill_in(page, {"Название магазина": "Мой магазин"})


def costs(page: Page) -> Locator:
    visit(page, "/money?tab=costs")
    return card(page, "Себестоимость сегодня")


def pack(page: Page) -> None:
    visit(page, "/recipes")
    press(card(page, "Изменить цены на процент"), "Запустить")
    press(fill_in(page, {"На сколько процентов": "5", "Только этот предмет": "зонт"}), "Запустить")
    page.get_by_role("button", name="Да, делай").wait_for()
    to_top(page.locator(".pack"))


def journal(page: Page) -> None:
    pack(page)
    press(page, "Да, делай")
    page.get_by_role("button", name="Откатить").wait_for()
    visit(page, "/journal")
    page.get_by_role("button", name="Откатить").first.wait_for()


def supplier(page: Page) -> Locator:
    visit(page, "/money?tab=costs")
    press(page, "Добавить поставщика")
    terms = {"Срок поставки": "45", "Дней между заказами": "30", "Валюта": "CNY", "Курс": "12.4"}
    return fill_in(page, {"Название": "Фабрика в Иу", **terms})


def staff(page: Page) -> Locator:
    visit(page, "/people")
    press(page, "Пригласить сотрудника")
    return fill_in(page, {"Имя": "Менеджер"})


SCENES = {each.__name__: each for each in (home, plan, policies, connect, costs, pack, journal, supplier, staff)}
"""Each leads to its picture and returns the part to show, or nothing for the whole screen."""
WIDE_SCENES = {"dashboard": home, "chat": pack}
"""For the README and the reference. The guide's are taken on a phone, so that they can be read on one."""


def main(names: list[str]) -> None:
    shops = list_shops(local_owner().account_id)
    if not shops or not all(shop.is_demo for shop in shops):
        sys.exit("Point PRIKAZCHIK_HOME at a running demo that has no other shop.")
    with chromium() as browser:
        page = browser.new_page(viewport=PHONE, device_scale_factor=1.5, timezone_id="Europe/Moscow")
        page.set_default_timeout(WAIT_MS)
        page.goto(console_link(local_owner(), known_address()))
        for name in names or (*WIDE_SCENES, *SCENES):
            size, folder = (DESKTOP, Path(__file__).parent) if name in WIDE_SCENES else (PHONE, GUIDE)
            page.set_viewport_size(size)
            part = (SCENES | WIDE_SCENES)[name](page) or page
            page.evaluate("document.activeElement.blur()")
            page.mouse.move(0, 0)
            picture = Image.open(BytesIO(part.screenshot(animations="disabled"))).convert("RGB")
            picture.quantize(128, Image.Quantize.FASTOCTREE).save(folder / "images" / f"{name}.png", optimize=True)
            print(name, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
