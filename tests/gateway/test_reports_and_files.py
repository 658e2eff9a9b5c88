import base64
import io
import json
import math
import zipfile

import pytest
from starlette.responses import Response

from app.core import limits
from app.core.errors import ServiceError
from app.demo.wildberries.replies import Reply
from app.gateway.reads import fetch_rows, read
from app.tables.files.chat_files import find_file
from app.tables.render.model_view import for_model
from tests.gateway.calls import answering, call, day, rows_of, sent
from tests.gateway.samples import CSV, DAILY_FUNNEL

STORAGE = "GET /api/v1/paid_storage"
CSV_FILE = "GET /api/v2/nm-report/downloads/file/{downloadId}"


def zipped(*texts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts):
            archive.writestr(f"{number}.csv", text)
    return Response(packed.getvalue(), media_type="application/zip")


async def test_a_report_is_created_polled_and_downloaded_for_each_window(scope, sim):
    sim.set_rows(STORAGE, 30)
    rows = await fetch_rows(scope, call(STORAGE, dateFrom=day(20), dateTo=day(1)))
    windows = [(request.query["dateFrom"], request.query["dateTo"]) for request in sent(sim, STORAGE)]
    assert windows == [(day(20), day(13)), (day(12), day(5)), (day(4), day(1))]
    assert len(rows) == 30


@pytest.mark.parametrize(("state", "words"), [("canceled", "не смог подготовить"), ("processing", "всё ещё готовит")])
async def test_a_report_that_never_comes_is_an_error(scope, sim, monkeypatch, state, words):
    monkeypatch.setattr(limits, "REPORT_POLLS", 3)
    sim.fail(STORAGE + "/tasks/{task_id}/status", Reply(200, {"data": {"status": state}}), times=math.inf)
    with pytest.raises(ServiceError, match=words):
        await read(scope, call(STORAGE, dateFrom=day(3), dateTo=day(1)))


async def test_a_csv_report_needs_no_id_from_the_caller(scope, sim):
    table = await read(scope, call(CSV, DAILY_FUNNEL))
    assert table.rows and table.complete and {"nmID", "dt", "ordersCount"} <= set(table.columns)


async def test_a_failed_csv_report_is_retried_once(scope, shop):
    states, ids = iter(["FAILED", "PROCESSING", "SUCCESS"]), []

    def answer(request):
        if request.body:
            ids.append(json.loads(request.body).get("id") or json.loads(request.body)["downloadId"])
            return {"data": "started"}
        return (
            {"data": [{"id": "other", "status": "SUCCESS"}, {"id": ids[0], "status": next(states)}]}
            if request.query
            else zipped("a\n1\n")
        )

    with answering(shop, answer):
        assert await fetch_rows(scope, call(CSV, DAILY_FUNNEL)) == [{"a": 1}]
    assert len(ids) == 2 and len(set(ids)) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
async def test_csv_columns_become_numbers_only_where_all_of_one_is(scope, shop, encoding):
    text = 'nmID, code, sum, Name\r\n1, 007, 1.5,"Чай, ""чёрный"""\r\n2, 12, ,5\r\n'
    with answering(shop, lambda request: zipped(text.encode(encoding), "nmID\n3\n")):
        rows = await fetch_rows(scope, call(CSV_FILE, at={"downloadId": "06eae887-9d9f-491f-b16a-bb1766fcb8d2"}))
    assert rows == [
        {"nmID": 1, "code": "007", "sum": 1.5, "Name": 'Чай, "чёрный"'},
        {"nmID": 2, "code": "12", "sum": None, "Name": "5"},
        {"nmID": 3},
    ]


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (Response(b"PK half"), "повреждён"),
        (zipped('a,b\n"1,2\n3,4\n'), "повреждён"),
        (zipped("0" * 2**21), "слишком велик"),
    ],
)
async def test_a_damaged_or_huge_archive_is_an_error(scope, shop, monkeypatch, reply, words):
    monkeypatch.setattr(limits, "SERVICE_ANSWER_BYTES", 2**20)
    with answering(shop, lambda request: reply), pytest.raises(ServiceError, match=words):
        await read(scope, call(CSV_FILE, at={"downloadId": "06eae887-9d9f-491f-b16a-bb1766fcb8d2"}))


async def test_stickers_become_one_archive_for_the_owner_and_a_file_id_a_row(scope, shop, events):
    def answer(request):
        orders = json.loads(request.body)["orders"]
        return {
            "stickers": [{"orderId": each, "file": base64.b64encode(b"image %d" % each).decode()} for each in orders]
        }

    with answering(shop, answer) as got:
        table = await read(scope, call("POST /api/v3/orders/stickers", {"orders": list(range(1, 102))}))
    [shown] = [event for event in events if event.type == "file"]
    archive = zipfile.ZipFile(find_file(scope, shown.id).path)
    assert len(got) == 2 and len(archive.namelist()) == 101 and archive.read("sticker-7.png") == b"image 7"
    assert all(find_file(scope, row["fileId"]).read() == b"image %d" % row["orderId"] for row in rows_of(table))
    assert "aW1hZ2U" not in for_model(table, whole=True)


async def test_a_stray_quote_swallows_no_rows(scope, shop):
    with answering(shop, lambda request: zipped('nmID,Name\n1,"платье\n2,юбка\n3,"шарф" синий\n')):
        rows = await fetch_rows(scope, call(CSV_FILE, at={"downloadId": "06eae887-9d9f-491f-b16a-bb1766fcb8d2"}))
    assert [row["Name"] for row in rows] == ["платье", "юбка", "шарф синий"]


async def test_an_order_whose_sticker_is_empty_makes_the_table_partial(scope, shop):
    with answering(shop, lambda request: {"stickers": [{"orderId": 1, "file": "YQ=="}, {"orderId": 2, "file": ""}]}):
        table = await read(scope, call("POST /api/v3/orders/stickers", {"orders": [1, 2]}))
    assert not table.complete and "файлов: 1" in table.sources[0].note


async def test_a_document_keeps_a_safe_name(scope, shop, events):
    document = {"fileName": "../../акт 5", "extension": "pdf", "document": base64.b64encode(b"%PDF").decode()}
    with answering(shop, lambda request: {"data": document}):
        await read(scope, call("GET /api/v1/documents/download", serviceName="act-5", extension="pdf"))
    file = find_file(scope, events[-1].id)
    assert file.name.endswith("акт 5.pdf") and "/" not in file.name
    assert (file.media_type, file.read()) == ("application/pdf", b"%PDF")


async def test_a_chat_file_is_waited_for_while_it_is_moderated(scope, shop, events):
    replies = iter([Response('{"retrySeconds": 30}', 202), Response(b"\x89PNG", media_type="image/png")])
    with answering(shop, lambda request: next(replies)):
        await read(scope, call("GET /api/v1/seller/download/{id}", at={"id": "abc"}))
    assert (events[-1].name, find_file(scope, events[-1].id).read()) == ("chat-abc.png", b"\x89PNG")
