import random
import re
import subprocess
import sys

import pytest
from pydantic import ValidationError

from app.catalog.catalog import Catalog, Method, load_catalog, services
from app.catalog.search import Vocabulary, Wording, load_vocabulary, search, wish_to_write
from app.catalog.words import is_all_filler, lemmas, rank, split_words
from app.core.errors import TooLarge
from app.core.limits import SEARCH_QUERY_CHARS
from benchmarks.method_search import QUESTIONS, ask_all, share_within


def found(query, limit=5, catalog=None):
    return [method.key for method in search(catalog or load_catalog("wildberries"), query, limit)]


@pytest.mark.parametrize("path", sorted(QUESTIONS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_sellers_questions_find_their_methods(path):
    outcomes = ask_all(load_catalog("wildberries"), path)
    assert {key for outcome in outcomes for key in outcome.accept} <= load_catalog("wildberries").methods.keys()
    assert share_within(outcomes, 1) >= 0.85
    assert share_within(outcomes, 5) >= 0.98


@pytest.mark.parametrize("service", services())
def test_every_method_has_words_and_a_title_of_its_own(service):
    load_vocabulary(service)
    methods = load_catalog(service).methods.values()
    assert [method.key for method in methods if not Wording.model_validate(method.overlay).phrases] == []
    assert len({method.title.ru for method in methods} - {method.key for method in methods}) == len(methods)


def test_a_write_is_titled_as_an_action_and_a_read_as_a_thing():
    for method in load_catalog("wildberries").methods.values():
        assert (split_words(method.title.ru)[0].form == "infinitive") == (method.effect == "write"), method.key


def test_every_method_is_found_by_its_title_in_either_language():
    titles = [
        (key, text)
        for key, method in load_catalog("wildberries").methods.items()
        for text in (method.title.ru, method.title.en)
    ]
    assert [(key, text) for key, text in titles if key not in found(text)] == []


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("отмени заказ", "PATCH /api/v3/orders/{orderId}/cancel"),
        ("отмени заказ дбс", "POST /api/marketplace/v3/dbs/orders/status/cancel"),
        ("отмени заказ DBW", "PATCH /api/v3/dbw/orders/{orderId}/cancel"),
        ("отмени самовывоз", "POST /api/marketplace/v3/click-collect/orders/status/cancel"),
    ],
)
def test_the_named_delivery_scheme_wins_and_fbs_is_the_default(query, key):
    assert found(query)[0] == key


def test_a_question_finds_the_read_and_an_order_the_write():
    assert found("какие остатки на моём складе")[0] == "POST /api/v3/stocks/{warehouseId}"
    assert found("обнови остатки на моём складе")[0] == "PUT /api/v3/stocks/{warehouseId}"


@pytest.mark.parametrize("text", ["удали карточку", "как поменять цену", "где дорого, снизь", "please pause the ads"])
def test_orders_are_heard_as_wishes_to_write(text):
    assert wish_to_write(split_words(text)) > 0


@pytest.mark.parametrize("text", ["что собрать", "покажи цены", "какую ставку поставить", "price upload status"])
def test_questions_are_not(text):
    assert wish_to_write(split_words(text)) < 0


def test_two_swapped_letters_rarely_lose_the_method():
    chance = random.Random(1)
    kept = []
    for key, method in load_catalog("wildberries").methods.items():
        word = max(re.findall(r"\w+", method.title.ru), key=len)
        at = chance.randrange(1, len(word) - 1)
        slip = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
        kept.append(key in found(method.title.ru.replace(word, slip)))
    assert sum(kept) / len(kept) >= 0.97


@pytest.mark.parametrize(
    "query", ["", "   ", "?!", "🙂", "12345678", "на и по", "жираф", pytest.param("щ" * SEARCH_QUERY_CHARS, id="long")]
)
def test_a_query_with_no_known_word_finds_nothing(query):
    assert found(query) == []


def test_an_overlong_query_is_refused_with_the_fix():
    with pytest.raises(TooLarge, match=r"в нескольких словах|in a few words"):
        found("ц" * (SEARCH_QUERY_CHARS + 1))


def test_no_more_than_the_limit_is_returned():
    assert found("заказы", limit=3) == found("заказы", limit=30)[:3]
    assert len(found("заказы", limit=30)) == 30


def test_a_service_needs_no_vocabulary_and_a_method_no_words():
    overlays = {"GET /niche/trends": {"words": ["растущие ниши"]}, "GET /v2/sellerRatings": {}}
    methods = {key: Method("other", key, {"read_only": True}, overlay) for key, overlay in overlays.items()}
    catalog = Catalog("other", {}, methods)
    assert found("какая ниша растёт", catalog=catalog) == ["GET /niche/trends"]
    assert found("seller rating", catalog=catalog) == ["GET /v2/sellerRatings"]


def test_a_vocabulary_that_names_a_missing_concept_is_refused():
    with pytest.raises(ValidationError, match="not listed under concepts: dbs"):
        Vocabulary(rivals={"fbs", "dbs"}, concepts={"fbs": ["фбс"]})


def test_lemmas_join_the_forms_of_a_word_and_drop_filler():
    assert lemmas("Покажи отчёты по остаткам и поставок") == ["отчет", "остаток", "поставка"]
    assert lemmas("the prices of categories") == lemmas("price category")


def test_rank_returns_only_matching_documents_best_first():
    documents = {"chart": "Построить график, draw a chart", "export": "Таблица в Excel", "both": "график из таблицы"}
    assert rank("графики по таблицам", documents)[0] == "both"
    assert rank("charts", documents) == ["chart"]
    assert rank("погода", documents) == rank("график", {}) == rank("график", {"empty": ""}) == []


def test_only_text_with_no_subject_is_passed_over_unread():
    for text in ("Привет!", "ну как там", "what is this?", ""):
        assert is_all_filler(text) and lemmas(text) == []
    assert not any(map(is_all_filler, ("Привет, какая прибыль?", "show me sales", "а 5%?")))


def test_importing_search_does_not_load_the_dictionary():
    code = "import sys, app.catalog.search; sys.exit('pymorphy3' in sys.modules or 'rapidfuzz' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("заказы за период история", "GET /api/v1/supplier/orders"),
        ("заказы фбс за период", "GET /api/v3/orders"),
        ("пауза кампании", "GET /adv/v0/pause"),
        ("пополнение бюджета кампании", "POST /adv/v1/budget/deposit"),
        ("кампании на паузе", "GET /adv/v1/promotion/count"),
    ],
)
def test_a_bare_phrase_leads_with_the_general_read_or_the_action_it_names(query, key):
    assert found(query)[0] == key
