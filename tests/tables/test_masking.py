from pathlib import Path

import pytest

import benchmarks
from app.catalog.fields import FieldNote
from app.tables.files.attachments import attach
from app.tables.files.export import export_table
from app.tables.masking import mask_text
from app.tables.render.model_view import for_model
from app.tables.render.owner_view import read_page, show
from app.tables.sql.query import run_sql
from app.tables.storage.rows import iter_rows
from app.tables.storage.writer import save_rows
from benchmarks.masking import measure

NOTES = {"userName": FieldNote(personal=True), "address": FieldNote(personal=True), "text": FieldNote(free_text=True)}
ROWS = [
    {
        "userName": "Яна",
        "address": {"street": "Лесная", "lat": 55.7512},
        "text": "Звоните 89161234567",
        "sku": "89161234568",
    },
    {"userName": "Анна", "address": None, "text": "Мало", "new": "пишите на anna@mail.ru"},
    {"userName": "Яна", "text": ""},
]


@pytest.fixture
def reviews(scope):
    return save_rows(scope, "reviews", ROWS, NOTES)


@pytest.mark.parametrize(
    "contact",
    [
        *("+7 (916) 123-45-67", "8 916 123 45 67", "89161234567", "+79161234567", "8(495)123-45-67", "916-123-45-67"),
        *(
            "9161234567",
            "+7\u202f916\u202f123\u202f45\u202f67",
            "8—916—123—45—67",
            "8 701 123 45 67",
            "+375 29 123-45-67",
            "8 (4852) 12-34-56",
            "8-916-12-34-567",
            "ivan.petrov+wb@mail.ru",
            "иван@почта.рф",
        ),
    ],
)
def test_phones_and_emails_are_hidden_in_text(contact):
    assert mask_text(f"Мой контакт:{contact}, жду.") == "Мой контакт:[hidden], жду."
    assert mask_text(f"тел.{contact}.").endswith("[hidden].")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "баркод 4601234567890",
            "2000916123456",
            "артикул 916123456",
            "заказ 9161234567",
            "цена 8 990 руб, было 12 990",
        ),
        *(
            "размеры 42 44 46 48 50 52",
            "2026-03-01 12:30:45",
            "1 234 567 890,50",
            "https://x.ru/9161234567/1.webp",
            "90-60-90",
        ),
    ],
)
def test_ids_barcodes_and_prices_are_left_alone(text):
    assert mask_text(text) == text


async def test_no_query_gets_at_a_buyers_details(scope, reviews):
    dumped = await run_sql(
        scope, "SELECT to_json(r)::VARCHAR j, reverse(to_json(r)::VARCHAR) b, hex(userName) h FROM reviews r"
    )
    seen = for_model(reviews, whole=True) + for_model(dumped, whole=True) + str(list(iter_rows(reviews)))
    for secret in ("Яна", "Анна", "Лесная", "55.7512", "89161234567", "anna@"):
        assert secret not in seen and secret[::-1] not in seen and secret.encode().hex().upper() not in seen
    assert "89161234568" in seen
    assert (await run_sql(scope, "FROM reviews WHERE userName LIKE 'Я%' OR text LIKE '%8916123%'")).rows == 0


async def test_the_owner_sees_them_even_in_a_table_the_model_derived(scope, reviews):
    await run_sql(scope, "SELECT userName AS who, count(*) n, max(text) said FROM reviews GROUP BY 1", "buyers")
    derived = await run_sql(scope, "SELECT who || ': ' || said AS line, n FROM buyers ORDER BY n DESC")
    assert show(scope, derived).preview == [["Яна: Звоните 89161234567", 2], ["Анна: Мало", 1]]
    assert "Яна: Звоните 89161234567" in export_table(derived, "csv").decode()
    assert "[hidden]: Звоните [hidden]|2" in for_model(derived)
    assert next(iter_rows(reviews, masked=False))["address"] == {"street": "Лесная", "lat": 55.7512}


def test_a_detail_is_hidden_in_a_place_that_the_documents_lack(scope):
    assert "Яна" not in for_model(save_rows(scope, None, [{"reply": [{"userName": "Яна"}]}], NOTES))


def test_the_owner_sorts_and_searches_by_the_real_values(reviews):
    assert [row[0] for row in read_page(reviews, sort="userName").rows] == ["Анна", "Яна", "Яна"]
    assert read_page(reviews, search="яна").total == 2
    assert read_page(reviews, filters={"text": "916123"}).total == 1
    assert read_page(reviews, search="hidden").total == 0


def test_a_mobile_number_is_hidden_in_a_link_and_straight_after_another():
    text = "wa.me/79161234567 ?phone=79161234567 89160000000/89261234568,89261234569"
    assert mask_text(text) == "wa.me/[hidden] ?phone=[hidden] [hidden]/[hidden],[hidden]"


async def test_a_search_by_a_hidden_name_is_not_left_to_look_like_no_such_buyer(scope, reviews):
    assert "userName: hidden" in for_model(await run_sql(scope, "SELECT count(*) FROM reviews WHERE userName = 'Анна'"))
    assert "userName: hidden" not in for_model(await run_sql(scope, "SELECT count(DISTINCT userName) FROM reviews"))


def test_names_addresses_and_handles_in_prose_are_hidden_and_goods_and_towns_are_not():
    score = measure(Path(__file__).with_name("masking_examples.jsonl"))
    assert score.details_hidden >= 0.95 and score.other_words_hidden < 0.02, (score.missed, score.overmasked)


def test_masking_is_as_good_as_the_settings_page_promises():
    score = measure(Path(benchmarks.__file__).with_name("masking_texts.jsonl"))
    assert score.details == 49 and len(score.missed) <= 1 and len(score.overmasked) <= 11


def test_goods_and_warehouses_keep_their_names_in_what_the_model_is_told(sim):
    names = {f"{product.title}, {product.brand}" for product in sim.world.products.values()}
    names |= {f"Поиск: {product.title}" for product in sim.world.products.values()} | {"Поиск: Сковорода блинная"}
    assert "Сковорода" not in mask_text("Получатель: Сковорода забрал заказ")
    for text in (*names, "склад Коледино", 'give "@line1" in its place', "make a token at wildberries.ru"):
        assert mask_text(text) == text


async def test_a_name_in_a_review_is_hidden_from_any_query_and_a_products_name_stays(scope):
    review = {
        "title": "Анна",
        "text": "Платье Анна шло из Коледино. Я Ирина Соколова, ул. Баумана, д. 12, тг @irina_s",
    }
    table = save_rows(scope, "said", [review], NOTES)
    assert "Анна|Платье Анна шло из Коледино. Я [hidden], [hidden], тг [hidden]" in for_model(table)
    assert (await run_sql(scope, "FROM said WHERE text LIKE '%Соколова%' OR text LIKE '%Баумана%'")).rows == 0
    assert list(iter_rows(table, masked=False)) == [review]


BUYERS_SHEET = """Заказ;Для кого;Связь;Куда везти;Модель;Отгрузка;Пометка
1;Иванова Мария;79161234567;Москва, Тверская 1, кв 5;Анна;Коледино;Платье Анна, отдать Олегу Петрову
2;Нгуен Тхи;79031112233;Тула, Мира 7, кв 2;Вера;Владимир;без пакета
3;Петров Олег Ильич;79031112244;за гаражами у рынка;Виктория;Казань;срочно
"""


@pytest.mark.parametrize("skipped_lines", [0, 1])
def test_a_sheets_buyers_are_hidden_under_any_heading_or_none(scope, skipped_lines):
    sheet = "\n".join(BUYERS_SHEET.splitlines()[skipped_lines:])
    attachment = attach(scope, "заказы.csv", sheet.encode())
    for detail in ("Иванова", "Нгуен", "Ильич", "1234567", "Тверская", "гаражами", "Олегу"):
        assert detail not in attachment.text
    for kept in ("Коледино", "Владимир", "Казань", "Платье Анна", "без пакета", *["Виктория"][skipped_lines:]):
        assert kept in attachment.text
    assert "Нгуен Тхи" in export_table(attachment.tables[0], "csv").decode()
