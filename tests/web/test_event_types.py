"""`types.d.ts` is written by hand, and must say what the server sends."""

import re
from pathlib import Path
from typing import get_args

from pydantic import BaseModel

import app
from app.core import events

UNUSED_BY_THE_PAGES = {"TableEvent": {"words"}, "UsageEvent": {"unpriced_tokens"}}
ADDED_BY_THE_WEB = {"TableEvent": {"cells"}, "FiguresEvent": {"text"}}


def test_the_pages_know_every_event_and_its_fields():
    source = (Path(app.__file__).parent / "channels/web/static/js/types.d.ts").read_text(encoding="utf-8")
    declared = {}
    for name, base, body in re.findall(r"^  interface (\w+)(?: extends (\w+))? \{(.*?)^  \}", source, re.M | re.S):
        declared[name] = declared.get(base, set()) | set(re.findall(r"^    (\w+)\??:", body, re.M))
    # A `TextEvent` reaches the page as `prose` and `words`.
    sent = set(get_args(get_args(events.Event)[0])) - {events.TextEvent}
    assert set(re.findall(r"\w+", re.search(r"type Event =([^;]+);", source)[1])) == {each.__name__ for each in sent}
    for event in sent:
        assert re.search(rf'interface {event.__name__}\b.*\n +type: "{event.model_fields["type"].default}";', source)
    models = {each for each in BaseModel.__subclasses__() if each.__module__ == events.__name__} | sent
    for model in models - {events.TextEvent}:
        name, fields = model.__name__, {key for key, field in model.model_fields.items() if not field.exclude}
        assert declared[name] - ADDED_BY_THE_WEB.get(name, set()) == fields - UNUSED_BY_THE_PAGES.get(name, set()), name
