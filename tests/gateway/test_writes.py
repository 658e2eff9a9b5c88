import math

import pytest
from starlette.responses import Response

from app.core.errors import NotApplied, OutcomeUnknown
from app.gateway.reads import fetch_rows, read
from app.gateway.transport import Upload
from app.gateway.writes import send_write, wait_for_slot
from app.store.shops import save_connection
from tests.gateway.calls import answering, call

PAUSE = "GET /adv/v0/pause"


@pytest.fixture
def pause(sim):
    return call(PAUSE, id=next(number for number, campaign in sim.world.campaigns.items() if campaign.status == 9))


@pytest.mark.parametrize("fault", ["500", "drop", "cut", "apply_then_504", "apply_then_drop"])
async def test_a_write_that_may_have_arrived_is_never_sent_again_even_if_it_is_a_get(scope, sim, pause, fault):
    sim.fail(PAUSE, fault)
    with pytest.raises(OutcomeUnknown):
        await send_write(scope, pause)
    assert len(sim.writes) == 1


@pytest.mark.parametrize(("fault", "status"), [(400, 400), (403, 403), ("error_in_200", 200)])
async def test_a_refused_write_is_certainly_not_applied(scope, sim, pause, fault, status):
    sim.fail(PAUSE, fault)
    with pytest.raises(NotApplied) as caught:
        await send_write(scope, pause)
    assert caught.value.status == status and len(sim.writes) == 1


async def test_a_page_that_is_not_the_services_answer_does_not_pass_for_success(scope, sim, pause):
    sim.fail(PAUSE, "not_json")
    with pytest.raises(OutcomeUnknown):
        await send_write(scope, pause)


async def test_a_write_waits_out_a_429_and_is_applied_once(scope, sim, pause):
    sim.fail(PAUSE, "429", times=2)
    await wait_for_slot(scope, pause)
    assert (await send_write(scope, pause, slot_taken=True)).status == 200
    assert [write.applied for write in sim.writes] == [False, False, True]


async def test_a_read_only_token_is_named_as_the_cause(scope, shop, sim, pause):
    save_connection(shop, "wildberries", sim.token(read_only=True), sim.url, math.inf)
    with pytest.raises(NotApplied, match="только на чтение"):
        await send_write(scope, pause)


async def test_a_write_cannot_be_sent_as_a_read(scope, sim, pause):
    for way in (read, fetch_rows):
        with pytest.raises(ValueError, match="is a write"):
            await way(scope, pause)
    assert sim.requests == []


async def test_bodies_headers_and_files_travel_as_each_method_wants(scope, shop):
    photo = Upload("uploadfile", "1.png", b"PNG-BYTES", "image/png")
    with answering(shop, lambda request: Response(status_code=204)) as got:
        await send_write(scope, call("DELETE /api/v3/stocks/{warehouseId}", {"chrtIds": [1]}, {"warehouseId": 7}))
        await send_write(scope, call("POST /content/v3/media/file", **{"X-Nm-Id": "5", "X-Photo-Number": 2}), [photo])
        await send_write(scope, call("POST /api/v1/seller/message", {"replySign": "s", "message": "Привет"}))
    erase, upload, message = got
    assert erase.body == b'{"chrtIds":[1]}'
    assert (upload.headers["x-nm-id"], upload.headers["x-photo-number"], dict(upload.query)) == ("5", "2", {})
    assert b'name="uploadfile"; filename="1.png"' in upload.body and b"PNG-BYTES" in upload.body
    assert message.headers["content-type"].startswith("multipart/form-data") and "Привет".encode() in message.body
