import pytest

from app.store.accounts import local_owner
from app.store.shops import find_shop, save_shop
from tests.support import cli


def saved():
    shop = find_shop(local_owner().account_id, "Чайная")
    return shop.timezone, shop.options


@pytest.fixture(autouse=True)
def taxed_shop(home):
    save_shop(local_owner().account_id, "Чайная")
    assert "6%" in cli("shop", "set", "--tax-regime", "usn_income", "--tax-rate", 6).output


def test_an_option_that_is_left_out_stays():
    cli("shop", "set", "--timezone", "Asia/Omsk")
    assert saved() == ("Asia/Omsk", {"tax_regime": "usn_income", "tax_rate": 6})


@pytest.mark.parametrize(
    "wrong", [("--timezone", "Омск"), ("--tax-rate", 101), ("--tax-rate", "nan"), ("--tax-regime", "usn_profit")]
)
def test_a_wrong_option_changes_nothing(wrong):
    assert cli("shop", "set", *wrong).exit_code != 0
    assert saved() == ("Europe/Moscow", {"tax_regime": "usn_income", "tax_rate": 6})
