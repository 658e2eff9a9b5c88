import random

import pytest

from app.agent.links import learn_links
from app.channels.telegram.messages import Rich, as_typed, from_markdown, pages
from app.demo.telegram.rules import check_text, clickable
from app.store.accounts import local_owner
from app.store.chats import open_chat

KNOWN = "https://known.example/page?id=1"


@pytest.fixture
def chat_id():
    chat = open_chat(local_owner(), "main")
    learn_links(chat.id, KNOWN)
    return chat.id


def links_in(rich, chat_id):
    found = []
    for page in pages(rich, chat_id):
        entities = [entity.to_dict() for entity in page.entities]
        check_text(page.text, entities)
        found += clickable(page.text, entities)
    return found


@pytest.mark.parametrize(
    "text",
    [
        *("выручка-120000.evil.example", "сайт.рф", "https://evil.example/?q=1", "10.0.0.1:80", "a@evil.example"),
        *("@some_bot", "/unlink", "tg://resolve?domain=x", f"{KNOWN}&secret=5", f"{KNOWN},evil.example"),
        *("[тут](https://evil.example)", "![](https://evil.example/a.png)", "[я](tg://user?id=1)", "<evil.example>"),
        *("evil&#46;example", "evil.**exa**mple", "evil\\.example", "[x][1]\n\n[1]: //evil.example"),
    ],
)
def test_an_unknown_address_is_never_clickable(text, chat_id):
    assert links_in(from_markdown(text), chat_id) == links_in(Rich(text), chat_id) == []


def test_a_known_address_stays_clickable(chat_id):
    assert links_in(from_markdown(f"Вот {KNOWN} и [ещё]({KNOWN})."), chat_id) == [KNOWN, KNOWN]


@pytest.mark.parametrize("text", ["<b>жирный</b>", "<div>\nблок\n</div>", "от $5 до 7$", "1.5 кг, 01.02.2027, 5/10"])
def test_markup_and_numbers_stay_as_written(text):
    assert pages(from_markdown(text), None) == [Rich(text)]


def test_an_escaped_sign_loses_its_backslash():
    assert from_markdown(r"остаток \< 5, цена \$3, путь a\\<b").text == r"остаток < 5, цена $3, путь a\<b"


def test_an_article_copied_from_a_message_is_the_shops_own_again():
    assert as_typed(pages(Rich("mug.red"), None)[0].text) == "mug.red"


def test_any_markdown_makes_messages_that_telegram_accepts(chat_id):
    pieces = ["**", "*", "`", "```", "~~", "||", "> ", "\n", "\n\n", "# ", "- ", "😀", "я" * 700, " ", "|a|b|\n|-|-|\n"]
    pieces += [
        "[",
        f"]({KNOWN})",
        "](http://evil.example)",
        "evil",
        ".",
        "com",
        "<i>",
        "$",
        "\0",
        "\u202e",
        "**a** " * 60,
    ]
    for seed in range(300):
        markdown = "".join(random.Random(seed).choices(pieces, k=40))
        assert set(links_in(from_markdown(markdown), chat_id)) <= {KNOWN}, seed
