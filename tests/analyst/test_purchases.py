import asyncio
import json
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from sqlalchemy import select

from app.analyst import purchases
from app.analyst.purchases import PaidCaller
from app.analyst.service import AccountProblem, access_for, read_catalogue
from app.core.clock import now
from app.core.errors import InvalidInput, NeedsOwner, ServiceError
from app.core.settings import settings
from app.demo.everyinfra.simulator import Fault
from app.store.database import transaction
from app.store.models import Charge

POCKET = {"keyword": "pocket 3"}


def charges():
    with transaction() as db:
        return list(db.scalars(select(Charge).filter_by(account_id="local").order_by(Charge.created)))


@pytest.mark.parametrize("has_jobs", [True, False])
async def test_ledger_holds_what_was_charged_and_no_balance_or_names(buyer, service, scope, has_jobs):
    service.has_jobs = has_jobs
    bought = await buyer.buy("xianyu/search", POCKET)
    refunded = await buyer.buy("taobao/search", {"keyword": "nothing sells this"})
    assert (len(bought.rows), refunded.rows) == (50, [])
    assert [charge.charged_micro_usd for charge in charges()] == [5556, 0]
    assert scope.usage.data_cost_usd == service.charged_usd == Decimal("0.005556")
    assert ("everyinfra_get_job" in service.tools_called) == has_jobs
    stored = json.dumps([charge.answer for charge in charges()])
    assert "873.125" not in stored and "seller_name" not in stored


async def test_same_call_is_bought_once_in_parallel_and_in_the_next_turn(buyer, service, access, new_turn):
    await asyncio.gather(buyer.buy("jd/search", POCKET), buyer.buy("jd/search", POCKET))
    await replace(buyer, fresh=True).buy("jd/search", POCKET)
    await PaidCaller(later := new_turn(), access).buy("jd/search", POCKET)
    assert (len(service.bills), later.usage.data_cost_usd) == (1, 0)
    await PaidCaller(new_turn(), access, fresh=True).buy("jd/search", POCKET)
    assert len(service.bills) == 2


async def test_call_cut_after_the_charge_is_never_repeated(buyer, service, access, new_turn):
    service.faults.append(Fault("jd/search", "drop"))
    for asking in (buyer, PaidCaller(new_turn(), access)):
        with pytest.raises(ServiceError, match="мог быть оплачен"):
            await asking.buy("jd/search", POCKET)
    assert len(service.bills) == 1
    assert [charge.charged_micro_usd for charge in charges()] == [None]


async def test_paid_job_is_collected_after_cut_polls(buyer, service):
    service.faults.append(Fault("get_job", "drop", times=2))
    assert len((await buyer.buy("jd/search", POCKET)).rows) == 5
    assert len(service.bills) == 1


async def test_paid_job_is_collected_after_its_run_died(buyer, service, access, new_turn):
    async def die(seconds):
        raise asyncio.CancelledError

    buyer.sleep = die
    with pytest.raises(asyncio.CancelledError):
        await buyer.buy("jd/search", POCKET)
    assert len((await PaidCaller(new_turn(), access).buy("jd/search", POCKET)).rows) == 5
    assert len(service.bills) == 1


@pytest.mark.parametrize("as_http", [False, True])
async def test_429_is_waited_out_and_a_long_503_is_not(buyer, service, events, as_http):
    service.faults += [
        Fault("jd/search", "rate_limited", times=2, retry_after=7, as_http=as_http),
        Fault("xianyu/search", "unavailable", times=9, retry_after=900, as_http=as_http),
    ]
    assert (await buyer.buy("jd/search", POCKET)).rows
    with pytest.raises(ServiceError, match="недоступен"):
        await buyer.buy("xianyu/search", POCKET)
    assert service.refusals == ["rate_limited", "rate_limited", "unavailable"]
    assert [round(event.seconds_left * service.speed) for event in events] == [7, 7]
    assert len(service.bills) == 1


async def test_short_503_is_retried_twice_at_most(buyer, service):
    service.faults.append(Fault("jd/search", "unavailable", times=9, retry_after=20))
    with pytest.raises(ServiceError):
        await buyer.buy("jd/search", POCKET)
    assert service.refusals == ["unavailable"] * 3


async def test_paused_and_unknown_actions_are_not_called(buyer, service):
    with pytest.raises(ServiceError, match="приостановил"):
        await buyer.buy("jd/reviews", {"item_id": "1"})
    with pytest.raises(InvalidInput) as refusal:
        await buyer.buy("jd/serch", POCKET)
    assert "jd/search" in refusal.value.en
    assert service.tools_called == ["everyinfra_list_capabilities"]


async def test_refunded_failure_may_be_ordered_again(buyer, service):
    service.faults.append(Fault("jd/search", "job_fails"))
    with pytest.raises(ServiceError):
        await buyer.buy("jd/search", POCKET)
    assert (await buyer.buy("jd/search", POCKET)).rows
    assert buyer.scope.usage.data_cost_usd == service.charged_usd == Decimal("0.002472")


async def test_parallel_calls_stop_short_of_the_allowance(buyer, service, set_env):
    set_env(data_allowance_usd="0.03")
    # With no billing in the answer, the listed price must count.
    service.faults.append(Fault("taobao/search", "no_billing"))
    calls = [buyer.buy("taobao/search", {"keyword": f"pocket 3 v{number}"}) for number in range(4)]
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    assert sum(isinstance(outcome, NeedsOwner) for outcome in outcomes) == 2
    assert service.charged_usd == Decimal("0.027")


async def test_calls_outside_a_turn_share_one_allowance(access, new_turn, set_env):
    set_env(data_allowance_usd="0.02")
    first, second = (PaidCaller(replace(new_turn(), turn_id=None), access) for _ in range(2))
    await first.buy("taobao/search", POCKET)
    with pytest.raises(NeedsOwner):
        await second.buy("taobao/search", {"keyword": "labubu"})


def test_pace_counts_the_calls_of_every_turn(new_turn, set_env):
    set_env(everyinfra_per_minute=2)
    minute = timedelta(minutes=1)
    first = purchases.reserve(new_turn(), "a", "jd/search", {}, Decimal(0), is_demo=False)
    assert purchases.next_slot(minute, is_demo=False) <= now()
    purchases.reserve(new_turn(), "b", "jd/search", {}, Decimal(0), is_demo=False)
    assert purchases.next_slot(minute, is_demo=False) == first.created + minute


async def test_wrong_key_and_empty_account_name_the_fix_and_not_the_balance(scope, access, service):
    with pytest.raises(AccountProblem, match="поле «Ключ EveryInfra»"):
        await PaidCaller(scope, replace(access, key="wrong")).buy("jd/search", POCKET)
    service.balance_usd = Decimal("0.00137")
    with pytest.raises(AccountProblem, match="Пополните") as refusal:
        await PaidCaller(scope, access).buy("jd/search", POCKET)
    assert "137" not in refusal.value.en


def test_key_comes_from_its_usual_variable(scope, monkeypatch):
    with pytest.raises(AccountProblem, match="поле «Ключ EveryInfra»"):
        access_for(scope)
    monkeypatch.setenv("EVERYINFRA_API_KEY", "secret")
    settings.cache_clear()
    assert access_for(scope).key == "secret" and "secret" not in repr(access_for(scope))


ENTRY = {"price_usd": 0.002, "required_params": ["query"], "optional_params": ["limit"], "max_limit": 3}


@pytest.mark.parametrize(
    "answer",
    [
        {"platforms": [{"id": "jd", "actions": [{"name": "search", **ENTRY}]}]},
        {"platforms": {"jd": {"actions": {"search": ENTRY}}}},
        {"capabilities": [{"platform": "jd", "action": "search", **ENTRY}]},
        {"results": [{"id": "jd.search", **ENTRY}]},
        {"jd": [{"action": "search", **ENTRY}]},
    ],
)
def test_catalogue_is_read_however_it_is_nested(answer):
    search = read_catalogue(answer)["jd/search"]
    assert (search.price_usd, search.fit({"keyword": "x"}, 5)) == (Decimal("0.002"), {"query": "x", "limit": 3})
