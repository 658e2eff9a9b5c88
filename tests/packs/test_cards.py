from copy import deepcopy

import pytest

from app.core.errors import InvalidInput, TooLarge
from app.packs.consent.approval import approve
from app.packs.consent.offers import present
from app.packs.undo import undo
from app.tables.files.chat_files import save_file
from tests.packs.examples import REQUIRED
from tests.packs.steps import changes, flags, move_clock, moves, say_yes, settled, statuses, write

UPDATE = "POST /content/v2/cards/update"


async def edit(scope, product, **fields):
    return await write(scope, UPDATE, [{"nmID": product.nm_id, **fields}])


def content(product):
    sizes = [(size.chrt_id, size.name, list(size.barcodes)) for size in product.sizes]
    kept = ("title", "description", "brand", "vendor_code", "kiz_marked", "dimensions", "characteristics")
    return deepcopy({name: getattr(product, name) for name in kept}) | {"sizes": sizes}


async def test_an_edit_to_the_title_wipes_nothing_else(scope, sim, product):
    product.kiz_marked = True
    before = content(product)
    await edit(scope, product, title="Новое название")
    assert moves(await present(scope)) == [("title", before["title"], "Новое название")]
    product.description = "Изменено в кабинете, пока пакет ждал"
    await approve(scope)
    assert statuses(await settled(scope, sim)) == ["done"]
    assert content(product) == before | {"title": "Новое название", "description": product.description}
    assert "кабинете" in product.description


async def test_characteristics_and_dimensions_are_merged_one_by_one_and_undone(scope, sim, product):
    before = content(product)
    changed, removed, *_ = product.characteristics
    characteristics = [{"id": changed, "value": ["иное"]}, {"id": removed, "value": []}, {"id": 777, "value": 5}]
    await edit(scope, product, characteristics=characteristics)
    await edit(scope, product, dimensions={"length": 99})
    assert len(changes(await say_yes(scope))) == 4
    await settled(scope, sim)
    expected = {key: value for key, value in before["characteristics"].items() if key != removed}
    assert product.characteristics == expected | {changed: ["иное"], 777: 5}
    assert product.dimensions == before["dimensions"] | {"length": 99}
    await undo(scope)
    await say_yes(scope)
    assert statuses(await settled(scope, sim)) == ["done"]
    assert content(product) == before


async def test_a_new_size_keeps_the_old_ones_and_is_flagged(scope, sim, product):
    old = len(product.sizes)
    await edit(scope, product, sizes=[{"techSize": "XXL", "price": 1500}])
    assert "не удалить" in flags(await present(scope))
    await approve(scope)
    assert statuses(await settled(scope, sim)) == ["done"]
    assert len(product.sizes) == old + 1


async def test_a_card_is_accepted_first_and_its_error_is_found_later(scope, sim, product, slow):
    await edit(scope, product, description="Пишите нам: https://shop.example")
    view = await say_yes(scope)
    assert (view.status, statuses(view)) == ("done", ["accepted"])
    assert "пока не подтверждено" in view.text
    view = await settled(scope, sim)
    assert (view.status, statuses(view)) == ("stopped", ["failed"])
    assert "запрещены ссылки" in view.text

    await edit(scope, product, description="Без ссылок")
    assert statuses(await say_yes(scope)) == ["accepted"], "the old error is not this edit's"
    assert statuses(await settled(scope, sim)) == ["done"]


async def test_a_second_edit_does_not_take_back_one_that_has_not_shown_yet(scope, sim, product, slow):
    await edit(scope, product, title="Новое название")
    await say_yes(scope)
    await edit(scope, product, description="Новое описание")
    await say_yes(scope)
    sim.settle()
    assert (product.title, product.description) == ("Новое название", "Новое описание")


async def test_what_a_card_update_cannot_do_is_refused(scope, sim, products):
    trashed = products[1]
    sim.world.trash[trashed.nm_id] = sim.world.products.pop(trashed.nm_id)
    for product, fields in (
        (products[0], {"photos": []}),
        (products[0], {"title": "я" * 61}),
        (trashed, {"brand": "X"}),
    ):
        with pytest.raises(InvalidInput):
            await edit(scope, product, **fields)


async def test_new_cards_keep_their_groups(scope, sim, product):
    def group(*codes):
        return {
            "subjectID": product.subject.id,
            "variants": [{"vendorCode": code, "characteristics": REQUIRED} for code in codes],
        }

    with pytest.raises(TooLarge):
        await write(scope, "POST /content/v2/cards/upload", [group(*map(str, range(31)))])
    with pytest.raises(InvalidInput, match="уже есть"):
        await write(scope, "POST /content/v2/cards/upload", [group(product.vendor_code)])
    await write(scope, "POST /content/v2/cards/upload", [group("A", "B"), group("C")])
    await say_yes(scope)
    assert sim.writes[0].body == [group("A", "B"), group("C")]


async def test_a_new_card_needs_its_required_characteristics_and_is_shown_by_names(scope, sim, product):
    def card(subject, characteristics):
        return [{"subjectID": subject, "variants": [{"vendorCode": "NEW", "characteristics": characteristics}]}]

    upload, lacking = "POST /content/v2/cards/upload", [REQUIRED[0], {"id": 17596, "value": [" "]}]
    joining = {"imtID": product.imt_id, "cardsToAdd": card(0, lacking)[0]["variants"]}
    for key, body in ((upload, card(1724, lacking)), (f"{upload}/add", joining)):
        with pytest.raises(InvalidInput, match="обязательные характеристики: Материал изделия, Страна производства"):
            await write(scope, key, body)
    with pytest.raises(InvalidInput, match="такой категории"):
        await write(scope, upload, card(5, REQUIRED))
    await write(scope, upload, card(1724, REQUIRED))
    product.characteristics.pop(59611, None)
    await edit(scope, product, characteristics=[{"id": 59611, "value": ["новоселье"]}])
    text = (await present(scope)).text
    assert "предмет: Худи" in text and "Цвет: «хаки»; Материал изделия: «футер»" in text and "«Повод»" in text
    assert not any(number in text for number in ("1724", "14177449", "59611"))


async def test_media_that_wildberries_silently_ignores_is_never_called_done(scope, sim, product, monkeypatch):
    await write(scope, "POST /content/v3/media/save", {"nmId": product.nm_id, "data": ["https://shop.example/1.txt"]})
    assert "будут заменены" in flags(await present(scope))
    await approve(scope)
    assert statuses(await settled(scope, sim)) == ["accepted"]
    move_clock(monkeypatch, hours=2)
    assert statuses(await settled(scope, sim)) == ["unknown"]


async def test_the_attached_file_that_was_shown_is_the_one_sent(scope, sim):
    message = {"replySign": sim.world.chats[0].reply_sign, "message": "Вот фото", "file": ["фото.png"]}
    save_file(scope, "фото.png", b"shown", "image/png")
    await write(scope, "POST /api/v1/seller/message", message)
    assert "«фото.png»" in (await present(scope)).text
    save_file(scope, "фото.png", b"later", "image/png")
    await approve(scope)
    assert sim.writes[0].body["file"] == [b"shown"]
    assert sim.world.chats[0].messages[-1].text == "Вот фото"


async def test_a_file_that_is_missing_too_large_or_of_the_wrong_kind_is_refused(scope, sim):
    save_file(scope, "big.png", bytes(5 * 2**20 + 1), "image/png")
    save_file(scope, "list.csv", b"1", "text/csv")
    for name in ("big.png", "list.csv", "none.png"):
        with pytest.raises(InvalidInput):
            await write(
                scope, "POST /api/v1/seller/message", {"replySign": sim.world.chats[0].reply_sign, "file": [name]}
            )


async def test_a_card_is_edited_even_if_the_error_list_cannot_be_read(scope, sim, product):
    sim.fail("POST /content/v2/cards/error/list", 404, times=1000)
    await edit(scope, product, title="Кружка")
    await say_yes(scope)
    assert (statuses(await settled(scope, sim)), product.title) == (["done"], "Кружка")
