"""Sheets of batches and of expenses. Whatever could be read two ways is asked about or refused."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from app.books.entries import Entry, SheetRow, read_entry
from app.core.language import Text
from app.packs.values import inert
from app.store.own_data import Batch, Expense
from app.tables.cost_sheet import (
    BULK,
    KEYS,
    NOT_ONE_UNIT,
    ONE_UNIT,
    ColumnUnclear,
    CostTable,
    Reading,
    each_barcode,
    heading_words,
    refusal,
)
from app.tables.files.spreadsheets import FOREIGN_CURRENCY, Cell, Dates, Row, Sheet, is_blank

Sheets = Sequence[tuple[str, Sheet]]
_VAT = r"(?:с|включая|включает) ндс|ндс включен|includes? vat"
_BATCH = {
    "rate": r"курс(?: .*)?|(?:exchange )?rate",
    "currency": r"валюта(?: \w+)?|currency",
    "delivery": r"(?:(?:стоимость|сумма|цена) )?(?:доставк|логистик|карго|delivery(?! date)|shipping).*",
    "paid_on": r"дата (?:оплаты|платежа)|paid(?: on)?|payment date",
    "label": r"(?:номер )?парти[яи]|накладная|batch|label",
    "includes_vat": _VAT,
}
_OF_EXPENSES = r"(?:(?:статья|вид|название|наименование) )?(?:расход|затрат)\w*|статья|expenses?"
_EXPENSE = {
    "name": rf"{_OF_EXPENSES}|название|наименование|назначение(?: платежа)?|описание|name",
    "amount": r"(?:сумма|amount)(?! ндс)(?: .*)?",
    "day": r"дата(?: платежа| оплаты| расхода| начала)?|date|day",
    "until": r"до|по|дата окончания|until",
    "repeat": r"повтор\w*|периодичность|repeats?",
    "category": r"категория|category",
    "marketplace": r"маркетплейс|площадка|marketplace",
    "includes_vat": _VAT,
}
_WORDS: dict[str, dict[str, Any]] = {
    "repeat": {
        r"разов\w*|один раз|однократн\w*|once": "once",
        r"еженедельн\w*|(?:раз в |в |каждую )?недел[юя]|weekly": "weekly",
        r"ежемесячн\w*|(?:раз в |в |каждый )?месяц|monthly": "monthly",
    },
    "includes_vat": {r"да|с ндс|включен|yes|true|истина": True, r"без ндс|no|false|ложь": False},
}
_DATES = ("day", "until", "arrives", "paid_on")
_NUMBERS = ("amount", "quantity", "price", "rate", "delivery")
_MONEY = re.compile(
    r"^(?!.*(?:продаж|рознич|ррц|сумма ндс)).*(?:цена|себес|закуп|стоимост|сумма|итого|price|cost|total)"
)
_IN_ROUBLES = re.compile(r"руб|₽|\brub", re.IGNORECASE)
_HEADER_WITHIN_ROWS = 50


def batches_in(sheets: Sheets, column: str | None) -> tuple[list[Entry], list[Text]]:
    """From the sheets that have an arrival date and a quantity, with a word on other sheets of costs."""
    tables = [table for name, sheet in sheets if (table := CostTable.find(name if len(sheets) > 1 else "", sheet))]
    entries = [entry for table in tables if table.is_of_batches for entry in _batches(table, column)]
    others = [inert(table.name) for table in tables if table.named_costs and not table.is_of_batches]
    return entries, [
        Text(f"Лист «{name}» пропущен: в нём не партии.", f"The sheet '{name}' has no batches: left out.")
        for name in others
    ]


def expenses_in(sheets: Sheets) -> list[Entry]:
    entries: list[Entry] = []
    for name, sheet in sheets:
        headers = (row for row in sheet.rows[:_HEADER_WITHIN_ROWS] if _heads_expenses(row.cells))
        if header := next(headers, None):
            entries += _expenses(CostTable(name if len(sheets) > 1 else "", sheet, header))
    if not entries:
        raise refusal(
            "Не нашлось строк под заголовками «Расход», «Сумма» и «Дата». Назовите столбцы так.",
            "There are no rows under the headings 'Expense', 'Amount' and 'Date'. Name the columns so.",
        )
    return entries


def is_headed_as_expenses(headings: Sequence[Cell]) -> bool:
    """Any list of sums has a name and a date, so one that nobody asked to store must also say what it is."""
    return _heads_expenses(headings) and any(re.fullmatch(_OF_EXPENSES, heading_words(each)) for each in headings)


def _heads_expenses(headings: Sequence[Cell]) -> bool:
    found = _roles(headings, _EXPENSE).keys()
    return {"amount", "day"} <= found and bool({"name", "category"} & found)


def _roles(headings: Sequence[Cell], patterns: Mapping[str, str]) -> dict[str, list[int]]:
    words = list(enumerate(map(heading_words, headings)))
    found = {role: [at for at, each in words if re.fullmatch(pattern, each)] for role, pattern in patterns.items()}
    return {role: columns for role, columns in found.items() if columns}


def _one_each(table: CostTable, roles: Mapping[str, list[int]]) -> dict[str, int]:
    table.sheet.require_aligned(table.header)
    for role, columns in roles.items():
        if len(columns) > 1 and role != "name":
            raise table.same_meaning(columns)
    return {role: columns[0] for role, columns in roles.items()}


def _rows(table: CostTable, columns: Mapping[str, int]) -> Iterator[tuple[Row, SheetRow, dict[str, Any]]]:
    """A cell that cannot be read stays as it is, so that the entry's own check names it."""
    dates = {role: Dates(row.cell(columns[role]) for row in table.rows) for role in _DATES if role in columns}
    sums = [columns.get(role) for role in ("amount", "delivery", "quantity")]
    for (top, column), (bottom, _) in table.sheet.merged:
        if top >= table.header.number and bottom > top and column in sums:
            raise refusal(
                f"В столбце «{table.heading(column)}» одно число на несколько строк. Разделите его по строкам.",
                f"The column '{table.heading(column)}' has one figure for several rows. Give each row its share.",
            )
    for row in table.rows:
        values: dict[str, Any] = {role: row.cell(at) for role, at in columns.items() if not is_blank(row.cell(at))}
        for role, cell in values.items():
            with suppress(ValueError):
                if role in dates:
                    day = dates[role].read(cell)
                    values[role] = day.date() if isinstance(day, datetime) else day
                elif role in _NUMBERS:
                    values[role] = table.numbers(columns[role]).read(cell)
                else:
                    meanings = _WORDS.get(role, {}).items()
                    meant = (value for pattern, value in meanings if re.fullmatch(pattern, heading_words(cell)))
                    values[role] = next(meant, str(cell))
        keys = {key: cell for key in KEYS for at in table.roles.get(key, [])[:1] if not is_blank(cell := row.cell(at))}
        is_named = bool(keys or values.keys() & {"name", "category"})
        is_dated, has_figures = (any(isinstance(each, kind) for each in values.values()) for kind in (date, Decimal))
        # Units under the headings and signatures have at most one of the three.
        if is_named + is_dated + has_figures > 1 and (is_dated or not row.is_total):
            yield row, SheetRow(table.place(row), each_barcode(keys)[0]), values


def _require_roubles(table: CostTable, row: Row, column: int | None) -> None:
    if column is not None and (table.is_foreign(column) or column in row.currencies):
        raise refusal(
            f"Столбец «{table.heading(column)}» не в рублях. Пересчитайте его в рубли.",
            f"The column '{table.heading(column)}' is not in roubles. Convert it.",
        )


def _expenses(table: CostTable) -> Iterator[Entry]:
    columns = _one_each(table, _roles(table.header.cells, _EXPENSE))
    amount = table.heading(columns["amount"])
    if re.search(r"тыс|млн|коп|\bт\. ?р", amount, re.IGNORECASE):
        raise refusal(f"Столбец «{amount}» должен быть в рублях.", f"The column '{amount}' must be in roubles.")
    said = {"repeat": "monthly"} if re.search(r"в месяц|ежемесячн|month", amount, re.IGNORECASE) else {}
    for row, origin, values in _rows(table, columns):
        _require_roubles(table, row, columns["amount"])
        if any(FOREIGN_CURRENCY.search(str(row.cell(at))) for at in table.roles.get("currency", [])):
            raise refusal(f"{origin.place.ru}: сумма не в рублях.", f"{origin.place.en}: the sum is not in roubles.")
        yield read_entry(Expense.kind, {"name": values.get("category")} | said | values, origin)


def _batches(table: CostTable, choice: str | None) -> Iterator[Entry]:
    roles = _roles(table.header.cells, _BATCH)
    counts = [each for each in table.quantities if not re.search(r"остат|продано", table.heading(each).lower())]
    counts = [each for each in counts if each not in roles.get("delivery", [])] or table.quantities
    columns = _one_each(table, roles | {"quantity": counts, "arrives": table.roles["arrives"]})
    if BULK.search(name := table.heading(columns["quantity"])):
        raise refusal(f"В столбце «{name}» нужны штуки.", f"The column '{name}' must count units.")
    price = _price(table, columns, choice)
    heading, delivery = table.heading(price.cost), columns.get("delivery")
    if _IN_ROUBLES.search(heading):
        columns = {role: at for role, at in columns.items() if role not in ("currency", "rate")}
    in_heading = FOREIGN_CURRENCY.search(f"{heading} {table.heading(columns['rate']) if 'rate' in columns else ''}")
    for row, origin, values in _rows(table, columns | {"price": price.cost}):
        _require_roubles(table, row, delivery)
        values.setdefault("currency", row.currencies.get(price.cost) or (in_heading and in_heading[0]))
        if isinstance(units := values.get("quantity"), Decimal) and units:
            if price.quantity is not None and isinstance(values.get("price"), Decimal):
                values["price"] /= units
            is_per_unit = delivery is not None and ONE_UNIT.search(heading_words(table.heading(delivery)))
            if is_per_unit and isinstance(values.get("delivery"), Decimal):
                values["delivery"] *= units
        yield read_entry(Batch.kind, values | {"product": next(iter(map(str, origin.keys.values())), None)}, origin)


def _price(table: CostTable, columns: Mapping[str, int], choice: str | None) -> Reading:
    if choice:
        if (picked := table.pick(choice)) and picked.quantity in (None, columns["quantity"]):
            return picked
        raise refusal(f"Столбца «{choice[:80]}» в файле нет.", f"The file has no column '{choice[:80]}'.")
    words = {at: heading_words(cell) for at, cell in enumerate(table.header.cells) if at not in columns.values()}
    money = [
        at
        for at, each in words.items()
        if _MONEY.search(each) and not all(is_blank(row.cell(at)) for row in table.rows)
    ]
    totals = [at for at in money if NOT_ONE_UNIT.search(table.heading(at)) or "итого" in words[at]]
    units = [at for at in money if at not in totals]
    if len(units) == 1:
        says_so = re.search(r"\bцена\b|price", words[units[0]]) or ONE_UNIT.search(words[units[0]])
        if says_so or any(table.multiplies(units[0], total) for total in totals):
            return Reading(units[0])
    if len(money) == 1 and re.search(r"сумма|парти|итого|total", words[money[0]]) and "тыс" not in words[money[0]]:
        return Reading(money[0], columns["quantity"])
    if not money:
        raise refusal(
            "В таблице партий нет столбца «Цена за штуку». Добавьте его.",
            "The sheet of batches has no column 'Unit price'. Add one.",
        )
    readings = [*map(Reading, units), *(Reading(at, columns["quantity"]) for at in money)]
    raise ColumnUnclear([table.choice(reading, by_letter=True) for reading in readings])
