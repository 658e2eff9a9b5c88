import pytest
from starlette.responses import JSONResponse, Response

from app.core.errors import ServiceError
from app.gateway.reads import read
from app.tables.render.model_view import for_model
from tests.gateway.calls import answering, call, rows_of

BUYERS = call("POST /api/v3/dbs/orders/client", {"orders": [1]})


@pytest.mark.parametrize(
    "answer",
    [
        Response('{"orders": [{"fullName": "Секретов", "phone": "+79161234567"}, {"fu'),
        JSONResponse({"message": "bad phone +79161234567", "data": {"fullName": "Секретов"}}, 400),
    ],
)
async def test_an_error_quotes_no_buyers_details(scope, shop, answer):
    with answering(shop, lambda request: answer), pytest.raises(ServiceError) as refusal:
        await read(scope, BUYERS)
    assert "Секретов" not in refusal.value.en and "1234567" not in refusal.value.en


async def test_details_in_fields_that_the_documents_lack_are_hidden_by_their_names(scope, shop):
    order = {"orderID": 1, "lastName": "Секретов", "user": {"fio": "Тайнин", "contactPhone": 79161234567, "age": 33}}
    with answering(shop, lambda request: {"orders": [order]}):
        table = await read(scope, BUYERS)
    seen = for_model(table)
    assert "33" in seen and not any(detail in seen for detail in ("Секретов", "Тайнин", "1234567"))
    assert rows_of(table)[0]["user"] == order["user"]


async def test_a_buyer_is_hidden_in_the_review_and_in_the_sellers_reply(scope, shop):
    review = {
        "id": "a",
        "text": "Я Ирина Соколова, жду замену на ул. Баумана, д. 12",
        "answer": {"text": "Здравствуйте, Гульнара! Заменим."},
        "productDetails": {"productName": "Виктория, платье"},
    }
    with answering(shop, lambda request: {"data": {"feedbacks": [] if int(request.query["skip"]) else [review]}}):
        table = await read(scope, call("GET /api/v1/feedbacks", isAnswered=True))
    seen = for_model(table, whole=True)
    assert "Я [hidden], жду замену на [hidden]" in seen and "Здравствуйте, [hidden]! Заменим." in seen
    assert "Виктория, платье" in seen
