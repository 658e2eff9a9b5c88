"""Cost prices, batches and expenses on their way in, from a sheet or typed. What is ambiguous is asked about."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from typing import Any, Literal

from app.books.entries import (
    Draft,
    OwnEntry,
    SheetRow,
    Stored,
    current_cards,
    draft_entries,
    read_entry,
    store_draft,
)
from app.books.products import Matches, match_costs
from app.books.sql import run_sql
from app.catalog.catalog import Json
from app.core.clock import today
from app.core.errors import InvalidInput, NotFound, PrikazchikError
from app.core.language import Text, plural
from app.packs.draft import storage
from app.packs.draft.intake import Intake, add_edits, check_size
from app.packs.draft.queue import local_edits
from app.packs.edits import Edit
from app.packs.local_changes import OF_MONEY, cost_payload
from app.packs.preview.view import queued_text
from app.packs.values import inert
from app.store.chats import tell_model
from app.store.own_data import Batch, Expense, list_records
from app.store.packs import open_pack
from app.store.scope import Scope
from app.tables.cost_sheet import (
    BULK,
    KEYS,
    NOT_ONE_UNIT,
    ONE_UNIT,
    ColumnUnclear,
    CostLine,
    CostTable,
    Reading,
    each_barcode,
    has_costs,
    heading_words,
    read_cost,
    read_cost_lines,
    refusal,
)
from app.tables.costs import Cost, CostKey, cost_history, cost_in_force, listing_id
from app.tables.files.attachments import Attachment, attach, read_contents
from app.tables.files.chat_files import StoredFile, find_file, latest_files
from app.tables.files.spreadsheets import FOREIGN_CURRENCY, Cell, Dates, Numbers, Row, Sheet, is_blank, read_sheets
from app.tables.masking import mask_text
from app.tables.storage.registry import may_see, require_money_rights, require_whole_and_current
from app.tables.storage.rows import iter_rows, jsonable

# Sheets of batches and of expenses.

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


def batches_in(sheets: Sheets, column: str | None) -> tuple[list[OwnEntry], list[Text]]:
    """From the sheets that have an arrival date and a quantity, with a word on other sheets of costs."""
    tables = [table for name, sheet in sheets if (table := CostTable.find(name if len(sheets) > 1 else "", sheet))]
    entries = [entry for table in tables if table.is_of_batches for entry in _batches(table, column)]
    others = [inert(table.name) for table in tables if table.named_costs and not table.is_of_batches]
    return entries, [
        Text(f"Лист «{name}» пропущен: в нём не партии.", f"The sheet '{name}' has no batches: left out.")
        for name in others
    ]


def expenses_in(sheets: Sheets) -> list[OwnEntry]:
    entries: list[OwnEntry] = []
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


def _expenses(table: CostTable) -> Iterator[OwnEntry]:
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


def _batches(table: CostTable, choice: str | None) -> Iterator[OwnEntry]:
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


# Cost prices, typed or from a file that may turn out to hold batches or expenses instead.

Start = date | Literal["always"] | None
"""When undated costs begin. By default a product's first cost has always held, and a changed one starts today."""

_LINES_NAMED = 50
_FILES_SEARCHED = 20
_PACK_IN_THE_WAY = Text(
    "В файле есть себестоимость. Чтобы загрузить её, ответьте на пакет, который уже предложен, "
    "а потом напишите: загрузи себестоимость",
    "The file has costs, which were not taken. To load them, answer the waiting pack, then type: load the costs",
)


@dataclass(frozen=True)
class CostList:
    lines: Sequence[CostLine]
    filename: str = ""
    """Empty for costs that were typed or worked out."""
    unread: Sequence[Text] = ()
    entries: Sequence[OwnEntry] = ()
    """A file's batches or expenses, which come instead of `lines`."""


async def import_costs(
    scope: Scope, filename: str, data: bytes, column: str | None = None, since: date | None = None, *, vat: bool = False
) -> Stored:
    """Either every matched row is stored or, on any doubt, none. An undated row corrects a product's undated cost."""
    require_money_rights(scope.person)
    return await store_costs(scope, await _read(filename, data, column), since, corrects=True, vat=vat)


async def import_expenses(scope: Scope, filename: str, data: bytes) -> Stored:
    require_money_rights(scope.person)
    return await store_costs(scope, await _read_expenses(filename, data), None)


async def store_costs(
    scope: Scope, given: CostList, start: Start, *, corrects: bool = False, vat: bool = False
) -> Stored:
    draft = await _prepare(scope, given, start, corrects=corrects, vat=vat)
    return await (store_draft(scope, draft) if given.entries else store_draft(scope, draft, _what_changed))


async def attach_to_chat(scope: Scope, filename: str, data: bytes) -> Attachment:
    """Receive the file and tell the model of it. The owner is to be shown `said`, if there is any."""
    attachment = await receive_file(scope, filename, data)
    tell_model(scope.chat.id, attachment.text)
    return attachment


async def receive_file(scope: Scope, filename: str, data: bytes) -> Attachment:
    """Attach a file to the chat. If it lists costs, batches or expenses, they are drafted as a pack."""
    attachment = await asyncio.to_thread(attach, scope, filename, data)
    of_expenses = not attachment.has_costs and any(is_headed_as_expenses(each.columns) for each in attachment.tables)
    if not ((attachment.has_costs or of_expenses) and may_see(scope.person, money=True)):
        return attachment
    if _has_other_changes(scope):
        return attachment if of_expenses else _with_word(attachment, _PACK_IN_THE_WAY)
    try:
        name = attachment.file.name
        given = await (_read_expenses(name, data) if of_expenses else _read(name, data, None))
        intake = await queue_costs(scope, given)
    except ColumnUnclear as error:
        asked = _with_word(attachment, _how_to_pick(error))
        advice = "The owner was shown these. Do not pick for them; set_costs takes their pick."
        return replace(asked, text=f"{asked.text}\n{advice}", choices=error.choices)
    except PrikazchikError as error:
        told = Text(f"Себестоимость не загружена. {error.ru}", f"No costs were taken from it. {error.en}")
        if of_expenses:
            told = Text(f"Расходы не загружены. {error.ru}", f"No expenses were taken from it. {error.en}")
        return _with_word(attachment, told)
    if not intake.added:
        return replace(_with_word(attachment, Text.join("\n", intake.notices)), is_stored=True)
    advice = "Code drafted its costs as a pack. If the owner does not want them stored, discard it with edit_pack."
    return replace(attachment, text=f"{attachment.text}\n{advice}\n{queued_text(scope, intake)}", in_pack=True)


async def read_attached_costs(scope: Scope, file: str | None, column: str | None) -> CostList:
    """From the named file of the chat, or else from its latest with costs."""
    require_money_rights(scope.person)
    stored = find_file(scope, file) if file else await asyncio.to_thread(_latest_with_costs, scope, column)
    return await _read(stored.name, stored.read(), column)


async def read_attached_expenses(scope: Scope, file: str) -> CostList:
    require_money_rights(scope.person)
    stored = find_file(scope, file)
    return await _read_expenses(stored.name, stored.read())


def listed_costs(pairs: Iterable[tuple[Cell, Cell]]) -> CostList:
    """From each product's code, of whatever kind, and its cost."""
    lines, numbers = [], Numbers([])
    for number, (code, cost) in enumerate(pairs, 1):
        place = Text(f"строка {number}", f"row {number}")
        lines.append(CostLine(place, {"code": code}, read_cost(numbers, cost, place), None, is_total=False))
    return CostList(lines)


async def queried_costs(scope: Scope, query: str) -> CostList:
    table = await run_sql(scope, query)
    require_whole_and_current(scope.shop.id, table.sources)
    check_size(table.rows)
    if not {"article", "cost"} <= set(table.columns):
        raise InvalidInput("В запросе нужны столбцы article и cost.", "The query must give columns article and cost.")
    return listed_costs((str(row["article"] or ""), jsonable(row["cost"]) or "") for row in iter_rows(table))


async def queue_costs(scope: Scope, costs: CostList, start: Start = None, *, vat: bool = False) -> Intake:
    require_money_rights(scope.person)
    return await add_edits(scope, *await _prepare(scope, costs, start, vat=vat))


async def offer_attached_costs(scope: Scope, file: str | None, column: str | None) -> tuple[str, str]:
    """Draft them at the owner's word. Returns what the owner is told besides the pack, and what the model is."""
    try:
        intake = await queue_costs(scope, await read_attached_costs(scope, file, column))
    except ColumnUnclear as error:
        question = _how_to_pick(error)
        raise InvalidInput(question.ru, question.en) from None
    return "" if intake.added else str(Text.join("\n", intake.notices)), queued_text(scope, intake)


def _how_to_pick(error: ColumnUnclear) -> Text:
    column = error.choices[0].column
    return Text(
        f"{error.ru}\nЧтобы загрузить, выберите вариант или напишите, например: себестоимость из столбца {column}",
        f"{error.en}\nTo load them, pick one by typing, for example: costs from column {column}",
    )


async def _read(filename: str, data: bytes, column: str | None) -> CostList:
    sheets, unread = await asyncio.to_thread(_sheets_in, filename, data)
    batches, others = await asyncio.to_thread(batches_in, sheets, column)
    if batches:
        return CostList([], filename, [*unread, *others], batches)
    lines, skipped = await asyncio.to_thread(read_cost_lines, sheets, column)
    unread += [
        Text(f"Лист «{name}» пропущен: в нём нет этого столбца.", f"The sheet '{name}' lacks that column: left out.")
        for name in map(inert, skipped)
    ]
    return CostList(lines, filename, unread)


async def _read_expenses(filename: str, data: bytes) -> CostList:
    sheets, unread = await asyncio.to_thread(_sheets_in, filename, data)
    return CostList([], filename, unread, await asyncio.to_thread(expenses_in, sheets))


def _sheets_in(filename: str, data: bytes) -> tuple[list[tuple[str, Sheet]], list[Text]]:
    if filename.lower().endswith(".zip") and (contents := read_contents(filename, data)).sheets:
        return contents.sheets, contents.unread
    return [(sheet.name, sheet) for sheet in read_sheets(data)], []


def _latest_with_costs(scope: Scope, column: str | None) -> StoredFile:
    """With a column named, its heading need not speak of costs."""
    for file in latest_files(scope, _FILES_SEARCHED):
        sheets = read_contents(file.name, file.read()).sheets
        if any(CostTable.find(name, sheet) if column else has_costs(sheet) for name, sheet in sheets):
            return file
    raise NotFound(
        "В этом чате нет файла с себестоимостью. Приложите таблицу с артикулами и столбцом «Себестоимость».",
        "This chat has no file with a column of costs. Attach one, or name the file and its column.",
    )


def _has_other_changes(scope: Scope) -> bool:
    """Costs that nobody asked to store do not join a pack that the owner is about to approve."""
    pack = open_pack(scope) if scope.chosen_shop else None
    return bool(
        pack and not storage.is_stale(pack) and any(edit.key not in OF_MONEY for edit in storage.edits_of(pack))
    )


def _with_word(attachment: Attachment, told: Text) -> Attachment:
    said = "\n".join(filter(None, [attachment.said, str(told)]))
    return replace(attachment, text=f"{attachment.text}\n{mask_text(told.en)}", said=said)


async def _prepare(scope: Scope, given: CostList, start: Start, *, corrects: bool = False, vat: bool = False) -> Draft:
    if given.entries:
        entries = [each.model_copy(update={"includes_vat": True}) if vat else each for each in given.entries]
        draft = await draft_entries(scope, entries, is_sheet=True)
        return Draft(draft.edits, [*draft.notices, *given.unread])
    sought = [(line.keys, line.place) for line in given.lines if not line.is_total]
    (cards, problems), history = await current_cards(scope, sought), cost_history(scope.shop)
    since = start if isinstance(start, date) else None
    lines = [replace(line, valid_from=line.valid_from or since) for line in given.lines]
    matches = match_costs(lines, cards, set(history))
    left_out = [*_left_out(matches), *given.unread, *problems]
    if not matches.costs:
        lead = Text(
            "Ни для одного товара магазина себестоимость не указана.",
            "No cost is given for any of the shop's products.",
        )
        told = Text.join("\n", [lead, *left_out])
        raise refusal(told.ru, told.en)
    # An undated cost would lie under a dated one and never apply, so that product's starts today even on import.
    from_today = {
        product
        for product, known in history.items()
        if start is None and any(day <= today() if day else not corrects for _, _, day in known)
    } - {cost.listing for cost in matches.costs if cost.valid_from}
    # A card with no cost of its own has had its product's, and that past stays too.
    changed_today = {cost.sku for cost in matches.costs if cost.listing in from_today}
    from_today |= {
        cost.listing
        for cost in matches.costs
        if cost.sku in changed_today and not (cost.listing in history or cost.valid_from)
    }
    payloads: dict[str, Json] = {}
    for cost in matches.costs:
        known, starts_today = history.get(cost.listing, {}), cost.listing in from_today
        dated = replace(cost, valid_from=today() if starts_today else cost.valid_from, includes_vat=vat)
        for payload in _payloads(dated, known, given.filename, unless_in_force=starts_today and not vat):
            # A cost that the list gives for a size wins over the removal of that size's old one.
            if payload["cost"] or payload["id"] not in payloads:
                payloads[payload["id"]] = payload
    notices = [_origin(matches.costs, given.filename), *left_out]
    products, named = {card.sku for card in cards if not card.archived}, {cost.sku for cost in matches.costs}
    in_batches = {batch.listing for batch in list_records(scope.shop, Batch).values()}
    by_fifo = {card.sku for card in cards if card.listing in in_batches}
    if missing := len(products - named - by_fifo - {card.sku for card in cards if listing_id(card.listing) in history}):
        notices.append(
            Text(
                f"Останется товаров без себестоимости: {missing} из {len(products)}.",
                f"Products left with no cost: {missing} of {len(products)}.",
            )
        )
    if both := len(named & by_fifo):
        notices.append(
            Text(
                f"Есть партии у товаров: {both}. Пока партия не закончилась, себестоимость берётся из неё.",
                f"{both} of these products have batches. While a batch lasts, the cost is the batch's.",
            )
        )
    return Draft(local_edits(scope, "costs", list(payloads.values())), notices)


def _payloads(cost: Cost, known: dict[CostKey, Decimal], filename: str, *, unless_in_force: bool) -> list[Json]:
    sizes = {barcode for _, barcode, _ in known} if cost.barcode is None else set()
    if unless_in_force and all(cost_in_force(known, size, today()) == cost.cost for size in {cost.barcode, *sizes}):
        # It changes nothing itself, and still replaces an earlier line of the pack for this product.
        return [cost_payload(cost.key, cost.sku, known.get(cost.key))]
    named = Text(f"столбец {cost.column} файла «{filename}»", f"column {cost.column} of {filename}")
    source = str(named) if cost.column else ""
    own_costs_of_sizes = [key for key in known if sizes and key[1] and key[2] == cost.valid_from]
    return [
        cost_payload(cost.key, cost.sku, cost.cost, source, vat=cost.includes_vat),
        *(cost_payload(key, cost.sku, None, source) for key in own_costs_of_sizes),
    ]


def _origin(costs: list[Cost], filename: str) -> Text:
    count = len({cost.sku for cost in costs})
    ru, en = f"себестоимость для {count} {plural(count, 'товара', 'товаров', 'товаров')}", f"costs of {count} products"
    if not (columns := dict.fromkeys(cost.column for cost in costs if cost.column)):
        return Text(f"Указана {ru}.", f"Given: {en}.")
    return Text(
        f"Из файла «{filename}», столбец {', '.join(column.ru for column in columns)}: {ru}.",
        f"From {filename}, column {', '.join(column.en for column in columns)}: {en}.",
    )


def _what_changed(edits: list[Edit]) -> Text:
    starts = Counter(edit.levels[-1]["from"] for edit in edits if edit.facts["before"] is not None)
    new = len(edits) - starts.total()
    lines = [Text("Сохранено.", "Stored.")]
    if new:
        lines.append(Text(f"Новых записей: {new}.", f"New costs: {new}."))
    if count := starts.pop(None, 0):
        lines.append(Text(f"Заменено, включая прошлые периоды: {count}.", f"Replaced, past periods included: {count}."))
    for day, count in sorted(starts.items()):
        lines.append(Text(f"Изменено с {date.fromisoformat(day):%d.%m.%Y}: {count}.", f"Changed from {day}: {count}."))
    return Text.join(" ", lines)


def _left_out(matches: Matches) -> list[Text]:
    kinds = (
        (matches.unmatched, "Не нашлось такого товара", "No such product"),
        (matches.without_cost, "Себестоимость пустая или нулевая, пропущено", "Skipped for an empty or zero cost"),
    )
    return [
        Text(f"{ru} ({len(lines)}): {_named(lines).ru}.", f"{en} ({len(lines)}): {_named(lines).en}.")
        for lines, ru, en in kinds
        if lines
    ]


def _named(lines: list[CostLine]) -> Text:
    named = [
        (line.place, " / ".join(inert(key, 60) for key in line.keys.values()) or "—") for line in lines[:_LINES_NAMED]
    ]
    more = len(lines) - len(named)
    return Text(
        "; ".join(f"{place.ru} «{keys}»" for place, keys in named) + (f" и ещё {more}" if more else ""),
        "; ".join(f"{place.en} '{keys}'" for place, keys in named) + (f" and {more} more" if more else ""),
    )
