import pytest

from app.catalog.catalog import load_catalog
from app.packs.consent.approval import approve
from app.packs.consent.offers import latest_view, present
from app.packs.rules import glossary, rule_for
from app.packs.undo import undo
from app.tables.files.chat_files import save_file
from tests.packs.examples import PHOTO, examples
from tests.packs.steps import changes, sent, settled, write_example

WRITES = {key: method for key, method in load_catalog("wildberries").methods.items() if method.effect == "write"}


def test_every_write_has_a_rule_that_names_only_what_exists():
    words, methods = glossary("wildberries"), load_catalog("wildberries").methods
    assert len(WRITES) == 107
    for lookup in words.lookups.values():
        assert all(methods[way.call].effect == "read" for way in lookup.ways)
    assert {thing.lookup for thing in words.things.values()} <= {None, *words.lookups}
    assert {label.thing for label in words.labels.values()} <= {None, *words.things}
    for key, method in WRITES.items():
        rule = rule_for(method)
        assert rule.described, key
        assert rule.about.keys() <= words.things.keys(), key
        assert len(rule.batch) == len(rule.lists), key
        assert not rule.before or len(words.lookups[rule.before.lookup].keys) == len(rule.before_key), key
        assert all(way == "same" or (way.call or key) in WRITES for way in rule.undo), key


@pytest.mark.parametrize("size", [60])
async def test_each_write_is_previewed_unsent_before_the_yes_and_sent_once_after(scope, sim):
    save_file(scope, PHOTO, b"\x89PNG", "image/png")
    asked = examples(sim)
    assert asked.keys() == WRITES.keys()
    for example in asked.values():
        assert "NOT sent" in await write_example(scope, example)
    await present(scope)
    offer = latest_view(scope, limit=None)

    assert [(item.method, item.path) for item in offer.items] == [(e["method"], e["path"]) for e in asked.values()]
    assert all(change.target and change.label and change.after_text for change in changes(offer))
    assert not sim.writes

    await approve(scope)
    await approve(scope)
    result = await settled(scope, sim)
    assert sent(sim) == list(asked)
    assert all(write.applied for write in sim.writes)
    assert [(item.path, item.status) for item in result.items if item.status != "done"] == []

    # A card that stood alone has no group to go back to; every other promise of a way back is kept.

    inverse = await undo(scope)
    regrouping = next(item for item in latest_view(scope, limit=None).items if item.path.endswith("moveNm"))
    await present(scope)
    await approve(scope, drop=[regrouping.changes[0].line])
    undone = await settled(scope, sim)
    assert "Откатить нельзя" in inverse.text
    assert {item.status for item in undone.items} == {"done"}
    assert not any(line.startswith(("Не вошло", "Пропущено")) for line in inverse.summary)
    lasting = sum("Нельзя отменить" in item.flags for item in offer.items)
    assert f"и ещё {lasting + 1 - 5}." in inverse.text, "those flagged and the barcodes, less the five it names"
