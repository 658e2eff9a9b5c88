"""The sellers' guide. tests/ops/test_links.py checks its links as a code host reads them."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from app.channels.web.application import GUIDE

ROOT = Path(__file__).parents[2]


def test_staff_get_every_page_and_each_link_and_picture_works_in_the_app(staff):
    pages = staff.get("/api/guide").json()
    html = "".join(page["html"] for page in pages.values())
    links = re.findall(r'href="#/help\?page=(\w+)&amp;at=([^"]*)"', html)
    assert len(links) == len(re.findall(r'href="(?!https://)', html))
    assert {name for name, _ in links} == set(pages) - {"README"}
    assert [at for name, at in links if at and f'id="{unquote(at)}"' not in pages[name]["html"]] == []
    pictures = re.findall(r'src="([^"]+)"', html)
    assert set(pictures) == {f"/static/guide/{path.name}" for path in (GUIDE / "images").iterdir()}
    assert max(len(staff.get(path).raise_for_status().content) for path in pictures) < 100_000


def test_every_name_in_bold_is_one_that_the_interface_shows():
    sources = [*ROOT.glob("app/channels/**/*.js"), *ROOT.glob("app/channels/**/*.py"), *ROOT.glob("recipes/*.yaml")]
    shown = "".join(path.read_text(encoding="utf-8") for path in (*sources, *ROOT.glob("specs/*/service.yaml")))
    guide = " ".join(word for path in GUIDE.glob("*.md") for word in path.read_text(encoding="utf-8").split())
    names = {name for steps in re.findall(r"\*\*(.+?)\*\*", guide) for name in steps.split(" → ")}
    assert names and [name for name in names if name not in shown] == []


@pytest.mark.long
def test_the_wizard_opens_the_guide_at_its_step_in_another_tab(open_page):
    wizard = open_page(viewport={"width": 390, "height": 740})
    with wizard.expect_popup() as opened:
        wizard.get_by_role("link", name="Подробнее — в справке").click()
    guide = opened.value
    expect(guide.get_by_role("heading", name="Модель")).to_be_in_viewport()
    guide.get_by_role("link", name="какую именно").click()
    expect(guide.get_by_role("heading", name="Что уходит с компьютера")).to_be_in_viewport()
    assert guide.locator(".page").evaluate("page => page.scrollWidth <= page.clientWidth")
    expect(wizard.get_by_role("heading", name="Подключите модель")).to_be_visible()
