import pytest

from app.agent.toolbox import service_tools
from app.catalog.words import split_words
from app.marketplaces.registry import ADAPTERS
from tests.marketplaces.ozon.calls import METHODS, key_of


def test_a_write_is_titled_as_an_action_and_a_read_as_a_thing():
    """The titles and the list of reads were written apart, so each is a check on the other."""
    is_action = {key: split_words(method.title.ru)[0].form == "infinitive" for key, method in METHODS.items()}
    assert [key for key, method in METHODS.items() if is_action[key] != (method.effect == "write")] == []


@pytest.mark.parametrize(
    ("query", "short"),
    [
        ("подними ставку за клик", "PUT ~/campaign/{campaignId}/products"),
        ("что собрать сегодня", "/v4/posting/fbs/unfulfilled/list"),
        ("транзакции за вчера", "/v1/finance/accrual/by-day"),
    ],
)
async def test_one_help_ranks_the_methods_of_both_apis(scope, query, short):
    [ozon_help] = [tool for tool in service_tools(ADAPTERS.values()) if tool.name == "ozon_help"]
    assert (await ozon_help(query=query).run(scope)).startswith(key_of(short))
