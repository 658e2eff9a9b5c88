"""All 309 methods answer as their documents say."""

import pytest

from app.demo.simulation.shapes import list_path, violation
from app.demo.wildberries.methods import SWITCHED_OFF, methods
from tests.demo.conftest import open_shop
from tests.demo.samples import sample

SERVED = sorted(methods().keys() - SWITCHED_OFF)
# The documents give these a schema that their own examples contradict, or an enum that lags the prose.
MISDOCUMENTED = {"GET /content/v2/tags"}


@pytest.fixture(scope="module")
def market():
    with open_shop(products=16, days=30) as made:
        yield made


def send(market, key, seller=0):
    request = sample(key, market.sim.world_of(seller))
    kind = "service" if methods()[key].token_types == ["service"] else "personal"
    headers = request.headers | {"Authorization": market.sim.token(kind, seller=seller)}
    return market.send(
        f"{request.verb} {request.path}", request.body, request.query, headers=headers, files=request.files
    )


@pytest.mark.parametrize("key", SERVED)
def test_a_valid_request_gets_the_documented_answer(market, key):
    method = methods()[key]
    answer = send(market, key, seller=SERVED.index(key) + 1 if method.writes else 0)

    assert answer.status_code in (method.status, 204), answer.text
    assert market.sim.requests[-1].applied
    assert (market.sim.requests[-1] in market.sim.writes) == method.writes
    if "json" in answer.headers.get("content-type", "") and key not in MISDOCUMENTED:
        problem = violation(answer.json(), method.answer, "answer")
        assert problem is None or problem.endswith("field required")


@pytest.mark.parametrize("key", sorted(SWITCHED_OFF))
def test_a_switched_off_method_is_not_found(market, key):
    assert market.send(key).status_code == 404


LISTS = [
    key
    for key in SERVED
    if not methods()[key].writes
    and list_path(methods()[key].answer)
    and not key.endswith(("/feedback", "/question", "/advert"))
]


@pytest.mark.parametrize("key", LISTS)
def test_any_list_can_be_made_to_hold_a_set_number_of_distinct_rows(market, key):
    market.sim.set_rows(key, 7)
    rows = send(market, key).json()
    market.sim.set_rows(key, None)

    for name in list_path(methods()[key].answer)[0]:
        rows = rows[name]
    assert len(rows) == len({str(row) for row in rows}) == 7


def spoilt(value):
    """The value with one thing wrong at a time: a field left out or null, an empty list, an unknown id."""
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from (value | {name: changed} for changed in (None, *spoilt(inner)))
    elif isinstance(value, list):
        yield []
        yield from ([changed] for item in value[:1] for changed in spoilt(item))
    else:
        yield -1 if isinstance(value, int) else ""


@pytest.mark.long
def test_a_spoilt_request_is_refused_or_served_and_never_breaks_the_simulator():
    with open_shop(products=6, days=10) as seller:
        for number, key in enumerate(SERVED):
            request = sample(key, seller.sim.world_of(number))
            options = {"headers": request.headers | {"Authorization": seller.sim.token(seller=number)}}
            cases = [(body, request.query) for body in spoilt(request.body)] + [
                (request.body, query) for query in spoilt(request.query)
            ]
            for body, query in cases:
                answer = seller.send(f"{request.verb} {request.path}", body, query, **options)
                assert answer.status_code < 500, (key, body, query)
                seller.sim.world_of(number).catch_up(everything=True)
