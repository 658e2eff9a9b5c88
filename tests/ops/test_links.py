import re
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def tokens_of(page):
    return MarkdownIt("js-default").parse(page.read_text(encoding="utf-8"))


def links_in(page):
    targets = (part.attrGet("href") or part.attrGet("src") for each in tokens_of(page) for part in each.children or ())
    return [target for target in targets if target and "://" not in target]


def anchors_of(page):
    tokens = tokens_of(page)
    titles = (tokens[place + 1].content for place, each in enumerate(tokens) if each.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def resolves(page, link):
    name, _, anchor = unquote(link).partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def test_every_relative_link_in_the_manual_leads_somewhere():
    links = [(page, link) for page in PAGES for link in links_in(page)]
    assert links and [f"{page.name}: {link}" for page, link in links if not resolves(page, link)] == []


def test_the_readme_lists_every_page():
    english = [page for page in ROOT.glob("docs/**/*.md") if page.parent.name != "guide"]
    assert {page.relative_to(ROOT).as_posix() for page in english} - set(links_in(ROOT / "README.md")) == set()
