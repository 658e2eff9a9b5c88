import re
from decimal import Decimal
from statistics import median

import pytest
from pydantic_ai.exceptions import ModelHTTPError

from app.analyst.gathering import Web
from app.core.errors import NeedsOwner
from app.demo.everyinfra.simulator import Fault
from app.tables.files.chat_files import get_file
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from benchmarks.tokens import count_tokens
from tests.analyst.scripted import Scripted

PAGE = "Specs. No internal storage, microSD up to 1 TB. " + "Filler words. " * 400 + "Built-in: 3 microphones. End."


def medians(report):
    return [prices and prices.median for prices in map(report.figures.prices, ("taobao", "jd", "xianyu"))]


def plain(report):
    return report.verdict.replace("\N{NO-BREAK SPACE}", " ")


def maker_web(fetched):
    async def search(query):
        return ["https://maker.example.fake.example/specs", "https://www.maker.example/pocket/specs"]

    async def fetch(url):
        fetched.append(url)
        return PAGE

    return Web(search, fetch)


async def test_first_case_gives_every_published_figure_within_the_budgets(run, service, scope, set_env):
    set_env(language="en")
    models, fetched = Scripted(), []
    report = await run(models=models, web=maker_web(fetched))
    figures, used, text = report.figures, report.figures.prices("xianyu"), plain(report)

    assert medians(report) == [2399, 2399, 1499]
    assert [figures.prices(market).count for market in ("taobao", "jd", "xianyu")] == [14, 4, 50]
    assert (used.first_quartile, used.third_quartile, used.discount_percent) == (1388.5, 1607.25, 37.5)
    assert {name: (found.count, found.median) for name, found in figures.conditions.items()} == {
        "new": (4, 1749),
        "replacement": (3, 1350),
        "like_new": (20, 1499.5),
        "light_use": (8, 1549.5),
        "scratched": (2, 1288),
        "damaged": (1, 1350),
        "unstated": (12, 1449),
    }
    assert figures.markets["taobao"].extremes == [1508, 4799, 4823]
    assert (figures.gaps, figures.subsidy_claims, figures.in_stock) == (["jd/reviews", "taobao/reviews"], 4, False)
    assert report.sections_by_code == []
    for said in ("protection plan: 18", "inspection: 17", "14 of 20 have more", "23% below", "Buyers disagree"):
        assert said in text
    assert re.findall(r"\((\d)\)", text.partition("Complaints and questions:")[2].partition("\n")[0]) == list("655421")
    assert "the maker confirms it" in text and "contradicts the maker (maker.example: “Built-in: 3 microphones" in text
    assert fetched == ["https://www.maker.example/pocket/specs"]

    assert report.data_cost_usd == scope.usage.data_cost_usd == service.charged_usd == Decimal("0.024306")
    sent = "".join(request for _, request in models.requests)
    assert count_tokens(sent) <= 20_000 and count_tokens("".join(models.asked("write"))) <= 6_000
    assert "873.125" not in sent and "2??9" not in sent + text
    rows = list(iter_rows(find_table(scope, "china_listings")))
    assert (len(rows), sum(row["counted"] for row in rows)) == (75, 68)
    assert get_file(scope.person, report.chart).read().startswith(b"\x89PNG")


async def test_books_never_become_the_price_of_a_labubu(run, service, set_env):
    set_env(language="en")
    models = Scripted(write=lambda honest, attempt: honest.replace("## used", "## used\nUsed ones cost 45 ¥."))
    report = await run("Labubu 3", models)
    assert medians(report) == [Decimal("104.9"), 104, None]
    assert len({bill.params["keyword"] for bill in service.bills if bill.action == "xianyu/search"}) == 2
    assert "0 of 50 listings name the product" in report.verdict and "45" not in report.verdict
    assert report.sections_by_code == ["used"]
    assert not any("炒股" in request for _, request in models.requests)


async def test_a_name_too_broad_for_the_gate_still_gives_no_price(run):
    plan = '{"queries": ["labubu"], "names": ["labubu", "必读"]}'
    assert medians(await run("Labubu 3", Scripted(plan=lambda honest, attempt: plan)))[2] is None


@pytest.mark.parametrize(("index", "renaming"), [(2, "similar"), (3, "foreign")])
async def test_other_products_under_other_field_names_get_their_true_medians(run, service, set_env, index, renaming):
    set_env(language="en")
    service.renaming, goods = renaming, service.goods[index]
    service.actions["jd/reviews"].paused = False
    report = await run(goods.name)
    assert medians(report) == [median(goods.true_prices(market)) for market in ("taobao", "jd", "xianyu")]
    assert (report.figures.gaps, report.sections_by_code) == ([], [])


async def test_verdict_by_code_passes_the_five_checks_when_the_main_model_is_down(run):
    def down(honest, attempt):
        raise ModelHTTPError(500, "main")

    text = plain(await run(models=Scripted(write=down)))
    for said in (
        "Taobao: медиана 2 399 ¥",
        "JD: медиана 2 399 ¥",
        "Xianyu: медиана 1 499 ¥, на 37,5% дешевле нового",
        "Отзывы Taobao: ответ пустой",
        "Отзывы JD: EveryInfra приостановил",
        "обещанием госсубсидии: 4",
        "запечатанные заводские замены: 3, медиана 1 350 ¥",
        "«встроенного микрофона нет» — не проверено",
    ):
        assert said in text


async def test_pause_for_the_allowance_resumes_without_paying_or_asking_twice(run, service, scope, set_env):
    set_env(data_allowance_usd="0.022")
    models = Scripted(plan=lambda honest, attempt: honest.replace("Osmo", f"v{attempt}"))
    with pytest.raises(NeedsOwner) as question:
        await run(models=models)
    assert 0 < service.charged_usd <= Decimal("0.022")
    scope.grants.add(question.value.grant)
    report = await run(models=models)
    assert medians(report) == [2399, 2399, 1499] and report.changes is None
    assert service.charged_usd == scope.usage.data_cost_usd == Decimal("0.024306")
    assert (len(models.asked("plan")), len(models.asked("label"))) == (1, 4)


async def test_failed_sources_and_unsorted_rows_are_named_and_spoil_nothing_else(run, service):
    service.faults += [Fault("xianyu/search", "drop"), Fault("jd/product_detail", "unavailable", retry_after=900)]
    service.goods[0].taobao[4].price = 0
    # Whatever is first in a batch never gets a label.
    report = await run(models=Scripted(label=lambda honest, attempt: honest.partition("\n")[2]))
    assert medians(report) == [2399, 2399, None]
    gaps = "\n".join(report.gaps)
    for said in ("мог быть оплачен", "Карточка JD", "не разобрала объявлений: 1 из 20", "без точной цены в юанях: 1"):
        assert said in gaps
    assert report.unknown_charges == 1


async def test_next_analysis_says_what_changed(run, service, new_turn, set_env):
    set_env(language="en")
    await run()
    pocket = service.goods[0]
    pocket.in_stock = True
    for offer in pocket.xianyu:
        offer.price -= 100
    report = await run("dji  pocket 3", scope=new_turn(), fresh=True)
    assert [change.replace("\N{NO-BREAK SPACE}", " ") for change in report.changes] == [
        "Xianyu: median 1,499 ¥ → 1,399 ¥ (−6.7%).",
        "JD: now back in stock.",
    ]
    assert "### What changed" in report.verdict and report.sections_by_code == []


async def test_broken_model_is_found_before_anything_is_paid(run, service):
    def refuse(honest, attempt):
        raise ModelHTTPError(401, "fast")

    with pytest.raises(ModelHTTPError):
        await run(models=Scripted(plan=refuse))
    assert service.bills == []


async def test_unknown_product_gets_a_short_verdict_and_costs_nothing(run, service):
    report = await run("Nobody sells this")
    assert re.findall("### (.*)", report.verdict) == ["Коротко", "Пробелы в данных"]
    assert (medians(report), report.chart, service.charged_usd) == ([None] * 3, None, 0)


async def test_buyers_words_name_their_marketplace_and_praise_is_no_worry(run, service, set_env):
    set_env(language="en")
    models = Scripted(group=lambda honest, _: honest.replace('"ease of use",', '"ease of use", "praise": true,'))
    text = plain(await run(models=models))
    assert "questions with answers on Taobao" in text
    assert "ease of use" not in text.partition("Complaints and questions:")[2].partition("\n")[0]
    assert "Praised, so no worry: ease of use" in text
