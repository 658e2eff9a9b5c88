"""Cost prices on their way in, typed or from a file that may turn out to hold batches or expenses instead."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from typing import Literal

from app.books.entries import Draft, Entry, Stored, current_cards, draft_entries, joined, store_draft
from app.books.entry_sheets import batches_in, expenses_in, is_headed_as_expenses
from app.books.products import Matches, match_costs
from app.books.sql import run_sql
from app.catalog.catalog import Json
from app.core.clock import today
from app.core.errors import InvalidInput, NotFound, PrikazchikError
from app.core.language import Text, plural
from app.packs.consent.offers import open_pack
from app.packs.draft import storage
from app.packs.draft.intake import Intake, add_edits, check_size
from app.packs.draft.queue import local_edits
from app.packs.edits import Edit
from app.packs.local_changes import OF_MONEY, cost_payload
from app.packs.preview.model_text import queued_text
from app.packs.values import inert
from app.store.own_data import Batch, list_records
from app.store.scope import Scope
from app.tables.cost_sheet import ColumnUnclear, CostLine, CostTable, has_costs, read_cost, read_cost_lines, refusal
from app.tables.costs import Cost, CostKey, cost_history, cost_in_force, listing_id
from app.tables.files.attachments import Attachment, attach, read_contents
from app.tables.files.chat_files import StoredFile, find_file, latest_files
from app.tables.files.spreadsheets import Cell, Numbers, Sheet, read_sheets
from app.tables.masking import mask_text
from app.tables.storage.registry import may_see, require_money_rights, require_whole_and_current
from app.tables.storage.rows import iter_rows, jsonable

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
    entries: Sequence[Entry] = ()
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
        return replace(_with_word(attachment, joined(intake.notices)), is_stored=True)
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
    return "" if intake.added else str(joined(intake.notices)), queued_text(scope, intake)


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
        told = joined([lead, *left_out])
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
    return joined(lines, " ")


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
