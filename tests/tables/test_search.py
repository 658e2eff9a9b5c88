"""A table's search box."""

import random
from datetime import date, datetime, timedelta
from decimal import Decimal

import pytest

from app.catalog.fields import FieldNote
from app.tables.render.owner_view import read_page
from app.tables.storage.writer import save_rows

PIECES = ("Тёплый", "плед", "ЁЖ", "a > b", "Отмена: да", "50%", "1 024", "12:30", "д'Арк", '"x"', "C:\\Exe", "и", ";",
          "İ", "5\n100", "(2*3)", "_", "-7", "😀", "тел:89161234567", "Маржа = 5", "<b>", "1\xa0500 ₽")  # fmt: skip


def random_row(rng, number):
    def text():
        return " ".join(rng.choices(PIECES, k=rng.randint(1, 4)))

    return {
        "row": number,
        "advertId": rng.choice([28_073_991, 2**60]) + number,
        "Штук": rng.randint(-(10 ** rng.randint(1, 8)), 10**7),
        "Сумма, ₽": Decimal(rng.randint(-(10**9), 10**9)) / rng.choice([1, 10, 100, 1000]),
        "Маржа, %": rng.choice([rng.uniform(-100, 100), 41.445, 0.125, 2.999999, 1e17]),
        "доля": rng.uniform(-1, 1) / rng.choice([1, 1000]),
        "День": rng.choice([date(1, 1, 1), date(2026, 1, 1) + timedelta(rng.randrange(900))]),
        "Когда": datetime.fromisoformat("2026-01-01") + timedelta(seconds=rng.randrange(10**8)),
        "Отмена": rng.random() < 0.5,
        "Товар": text(),
        "Отзыв": text(),
        "marketplace": rng.choice(["yandex-market", "ozon"]),
        "sizes": [{"name": text(), "price": rng.randint(1, 9999) / 4, "sold": rng.random() < 0.5}],
    }


@pytest.mark.parametrize(("seed", "language", "masks"), [(1, "ru", False), (2, "ru", True), (3, "en", False)])
def test_any_cell_typed_as_it_is_shown_finds_its_row(scope, set_env, seed, language, masks):
    set_env(language=language)
    rng = random.Random(seed)
    table = save_rows(scope, None, [random_row(rng, n) for n in range(3)], {"Отзыв": FieldNote(free_text=masks)})
    for number, cells in enumerate(read_page(table).cells):
        for column, cell in zip(table.columns, cells, strict=True):
            typed = rng.choice([cell, cell, f"{column}: {cell}"]) if ";" not in cell and " и " not in cell else cell
            assert number in [row[0] for row in read_page(table, search=typed).rows], typed


@pytest.fixture
def goods(scope):
    columns = ("n", "Товар", "День", "Штук", "Маржа, %", "Маржа в акции, %", "Отмена", "Цена до", "Цена после")
    rows = [
        (0, "Тёплый плед", date(2026, 12, 1), 1024, 41.45, 1.0, True, 1, 1),
        (1, "Плед летний", date(2026, 12, 2), 24, 30.0, 50.0, False, 1, 1),
        (2, "Теплый шарф", date(2024, 1, 12), 1, None, 50.0, False, 1, 1),
    ]
    return save_rows(scope, None, [dict(zip(columns, row, strict=True)) for row in rows])


def test_words_and_conditions_find_their_rows_and_no_others(goods):
    wanted = {
        "01.12.2026": [0],
        "1 024": [0],
        "теплый": [0, 2],
        "плед ТЁПЛЫЙ": [0],
        "плед 24 нет": [1],
        "Отмена: да": [0],
        "маржа > 30": [0],
        "маржа>=30%": [0, 1],
        "маржа в акции = 50 и штук < 1 000,5; шарф": [2],
        "день < 2.12.26": [0, 2],
        "товар: летний плед": [1],
        "штук > 5000": [],
        "валенки": [],
    }
    pages = {typed: read_page(goods, search=typed) for typed in wanted}
    assert {typed: [row[0] for row in page.rows] for typed, page in pages.items()} == wanted
    assert not any(page.problem for page in pages.values())


def test_a_condition_that_was_not_understood_says_why(goods):
    wanted = {
        "выручка > 5": "столбца «выручка» нет",
        "цена > 5": "«Цена до», «Цена после»",
        "> 5": "нужен столбец",
        "штук >": "нужно значение",
        "штук > много": "нужно число",
        "день > вчера": "нужна дата",
        "отмена: может": "«Отмена: да»",
        "товар > 5": "текст",
    }
    for typed, reason in wanted.items():
        assert reason in read_page(goods, search=typed).problem, typed
