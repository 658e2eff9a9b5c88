import random
import re
from itertools import pairwise

import pytest

from app.agent.links import learn_links
from app.channels.web.transcript import ProseEvent, ProseStream, render
from app.store.accounts import local_owner
from app.store.chats import open_chat

BLOCKS = [
    "# Итог",
    "Выручка **выросла** на 12%.\nВторая строка.",
    "- один\n- два\n  - вложенный",
    "1. первый\n\n2. второй",
    "| товар | цена |\n|---|--:|\n| кружка | 490 |\n| чайник | 1290 |",
    "```\nSELECT 1\n\nFROM t\n```",
    "> цитата\nпродолжение",
    "---",
    "Заголовок\n===",
]


def streamed(pieces):
    stream = ProseStream("chat")
    events = [*map(stream.add, pieces), stream.flush()]
    return [event for event in events if isinstance(event, ProseEvent)]


@pytest.mark.parametrize(
    "hostile",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "![](https://evil.example/pixel.png)",
        "[жми](javascript:alert(1))",
        "[жми](/api/shops)",
        "[жми](https://evil.example/?prices=490)",
        "[жми](//evil.example)",
        "<https://evil.example>",
        '```x" onmouseover="alert(1)\nкод\n```',
    ],
)
def test_markup_in_an_answer_loads_runs_and_links_to_nothing(hostile):
    tags = " ".join(re.findall(r"<[^>]*>", render("chat", hostile)))
    assert not re.search(r"script|img|href|\son\w+=", tags)


def test_an_address_that_a_search_returned_is_a_link():
    chat = open_chat(local_owner(), "main")
    learn_links(chat.id, "https://shop.example/статья?a=1&b=2")
    html = render(chat.id, "[статья](https://shop.example/статья?a=1&b=2)")
    assert 'href="https://shop.example/' in html and "noreferrer" in html


@pytest.mark.parametrize("seed", range(25))
def test_however_an_answer_is_cut_the_stream_draws_what_the_whole_would(seed):
    chance = random.Random(seed)
    text = "".join(block + chance.choice(["\n", "\n\n"]) for block in chance.choices(BLOCKS, k=8))
    cuts = [0, *sorted(chance.sample(range(len(text)), len(text) // 4)), len(text)]
    events = streamed(text[start:end] for start, end in pairwise(cuts))
    assert "".join(event.settled for event in events) + events[-1].tail == render("chat", text)


@pytest.mark.parametrize("unit", ["| кружка | 490 |\n", "слово ", "Абзац из слов.\n\n"])
def test_streaming_twice_the_text_renders_about_twice_the_html(unit):
    def rendered(count):
        events = streamed(["| товар | цена |\n|---|---|\n" * unit.startswith("|"), *[unit] * count])
        return sum(len(event.settled) + len(event.tail) for event in events)

    assert rendered(400) < 2.6 * rendered(200)


def test_words_shown_between_renderings_keep_their_spaces():
    stream, shown = ProseStream("chat"), ""
    for count in range(1, 150):
        event = stream.add("слово ")
        shown = re.sub(r"</?p>\n?", "", event.tail) if isinstance(event, ProseEvent) else shown + event.text
        assert shown.split() == ["слово"] * count
