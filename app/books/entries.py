"""Batches, suppliers, expenses and matches as the owner enters them: checked, tied to products, made into a pack.

From a chat the pack waits for the owner's yes. A form or a command is itself the yes, so its pack runs at once.
"""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Any, ClassVar, NamedTuple

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from app.books.products import Card, CardIndex, list_cards, loose
from app.books.sync import sync_needed
from app.books.tables import open_books
from app.core.clock import now, today
from app.core.errors import InvalidInput, NotFound
from app.core.language import Text
from app.gateway.connections import is_marketplace, service_title
from app.packs.consent.approval import approve
from app.packs.consent.offers import latest_view, reject
from app.packs.draft import storage
from app.packs.draft.intake import check_size, start_pack
from app.packs.draft.queue import local_edits
from app.packs.draft.storage import PackChanged
from app.packs.edits import Edit
from app.packs.live_values import LiveReader
from app.packs.local_changes import LOCAL, record_payload
from app.packs.values import inert
from app.store.chats import open_chat
from app.store.models import Shop, new_id
from app.store.own_data import (
    IN_PERCENT,
    TARGETED,
    Batch,
    Expense,
    Match,
    Record,
    Repeat,
    Supplier,
    SupplierProduct,
    Target,
    list_records,
)
from app.store.packs import OPEN, open_pack
from app.store.scope import Scope
from app.store.shops import list_connections
from app.tables.cost_sheet import marketplace_named, refusal
from app.tables.files.spreadsheets import ROUBLES, Cell, Dates, Numbers
from app.tables.storage.registry import require_money_rights

_NAMED = 10
_NEW_CURRENCY = Text(
    "Валюта поставщика изменилась, а цены его товаров не пересчитаны. Проверьте их.",
    "The supplier's currency has changed, and its products' prices are not converted. Check them.",
)
_ALREADY_SO = Text(
    "Всё это уже было загружено: ничего не изменилось.", "All of it was stored already: nothing changed."
)


def _number(value: Any) -> Any:
    return Numbers([]).read(value) if isinstance(value, str) else value


def _date(value: Any) -> Any:
    return Dates([]).read(value) if isinstance(value, str) else value


def _to(places: int) -> AfterValidator:
    return AfterValidator(lambda value: value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP))


_Day = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2100, 1, 1)), BeforeValidator(_date)]
_Words = Annotated[str, Field(max_length=200)]
_Roubles = Annotated[Decimal, Field(ge=0, lt=10**11), _to(2), BeforeValidator(_number)]
_Exact = Annotated[Decimal, Field(ge=Decimal("0.000001"), lt=10**7), _to(6), BeforeValidator(_number)]
_Count = Annotated[int, Field(gt=0, le=10**7), BeforeValidator(_number)]
_Least = Annotated[int, Field(ge=0, le=10**7), BeforeValidator(_number)]
_Days = Annotated[int, Field(ge=0, le=365), BeforeValidator(_number)]
_Goal = Annotated[Decimal, Field(ge=Decimal("0.01"), lt=10**11), _to(2), BeforeValidator(_number)]
_Share = Annotated[Decimal, Field(ge=Decimal("0.01"), le=100), _to(2), BeforeValidator(_number)]
_PERCENT = Text("число больше 0 и до 100", "a number above 0, up to 100")
_DATE = Text("дата, например 31.01.2026", "a date, such as 2026-01-31")
_POSITIVE = Text("положительное число, например 1234,50", "a positive number, such as 1234.50")
_TEXT = Text("текст до 200 знаков", "a text of up to 200 characters")
_UNITS = Text("целое число штук", "a whole number of units")
_DAYS = Text("целое число дней до 365", "a whole number of days up to 365")
_FIELDS = {
    "name": ("название", _TEXT),
    "amount": ("сумма", _POSITIVE),
    "day": ("дата", _DATE),
    "until": ("дата окончания", _DATE),
    "repeat": ("повтор", Text("«разово», «в неделю» или «в месяц»", "once, weekly or monthly")),
    "includes_vat": ("НДС", Text("«да» или «нет»", "true or false")),
    "category": ("категория", _TEXT),
    "product": ("товар", Text("артикул или баркод", "an article or a barcode")),
    "quantity": ("количество", _UNITS),
    "supplier": ("поставщик", _TEXT),
    "lead_days": ("срок поставки", _DAYS),
    "review_days": ("дней между заказами", Text("целое число от 1 до 365", "a whole number from 1 to 365")),
    "pay_days": ("дней до оплаты", _DAYS),
    "min_sum": ("наименьшая сумма заказа", _POSITIVE),
    "min_units": ("наименьший заказ товара", _UNITS),
    "carton": ("штук в коробке", _UNITS),
    "awaited": ("ещё в пути", Text("«да» или «нет»", "true or false")),
    "arrives": ("дата прихода", _DATE),
    "paid_on": ("дата оплаты", _DATE),
    "price": ("цена", _POSITIVE),
    "rate": ("курс", _POSITIVE),
    "delivery": ("доставка", _POSITIVE),
    "currency": ("валюта", Text("код, например CNY", "a code, such as CNY")),
    "month": ("месяц", _DATE),
    **{name: (title.ru, _PERCENT if name in IN_PERCENT else _POSITIVE) for name, title in TARGETED.items()},
}
"""Each field's Russian name, and what it must hold."""


class Draft(NamedTuple):
    edits: list[Edit]
    notices: list[Text]


@dataclass(frozen=True)
class Stored:
    text: Text
    pack_id: str | None
    """None if nothing changed."""


@dataclass(frozen=True)
class SheetRow:
    place: Text
    keys: Mapping[str, Cell]
    """The cells that name a product."""


class OwnEntry(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True, defer_build=True)
    record: ClassVar[type[Record]]

    id: str | None = None
    """Of the stored record that it replaces."""
    product: _Words | None = None
    _row: SheetRow | None = None

    @property
    def row(self) -> SheetRow:
        typed = Text(f"код «{self.product}»", f"the code '{self.product}'")
        return self._row or SheetRow(typed, {"code": self.product} if self.product else {})

    def refusal(self, ru: str, en: str) -> InvalidInput:
        return _refusal(self._row, ru, en)


class ExpenseEntry(OwnEntry):
    record = Expense

    name: _Words = Field(min_length=1)
    amount: _Roubles = Field(gt=0)
    day: _Day
    repeat: Repeat = "once"
    until: _Day | None = None
    category: _Words = ""
    marketplace: _Words | None = None
    includes_vat: bool = False


class BatchEntry(OwnEntry):
    record = Batch

    product: _Words = Field(min_length=1)
    quantity: _Count
    arrives: _Day
    price: _Exact
    currency: str = Field("RUB", max_length=20)
    rate: _Exact | None = None
    delivery: _Roubles = Decimal(0)
    paid_on: _Day | None = None
    includes_vat: bool = False
    label: _Words = ""
    awaited: bool | None = None


class SupplierEntry(OwnEntry):
    record = Supplier

    name: _Words = Field(min_length=1)
    lead_days: _Days
    review_days: _Days = Field(30, gt=0)
    pay_days: _Days = 0
    currency: str = Field("RUB", max_length=20)
    rate: _Exact | None = None
    min_sum: _Roubles = Decimal(0)
    min_units: _Least = 0
    carton: _Count = 1


class SupplierProductEntry(OwnEntry):
    record = SupplierProduct

    product: _Words = Field(min_length=1)
    supplier: _Words = Field(min_length=1)
    price: _Exact
    delivery: _Roubles = Decimal(0)
    min_units: _Least | None = None
    carton: _Count | None = None
    includes_vat: bool = False


class MatchEntry(OwnEntry):
    record = Match

    listing: _Words
    sku: _Words = Field(min_length=1)
    connection: str | None = None


class TargetEntry(OwnEntry):
    record = Target

    month: Annotated[_Day, AfterValidator(lambda day: day.replace(day=1))]
    profit: _Goal | None = None
    sales: _Goal | None = None
    order_sum: _Goal | None = None
    margin: _Share | None = None
    drr: _Share | None = None
    buyout: _Share | None = None
    capital: _Goal | None = None


ENTRIES: dict[str, type[OwnEntry]] = {
    Target.kind: TargetEntry,
    Expense.kind: ExpenseEntry,
    Batch.kind: BatchEntry,
    Match.kind: MatchEntry,
    Supplier.kind: SupplierEntry,
    SupplierProduct.kind: SupplierProductEntry,
}


def _refusal(row: SheetRow | None, ru: str, en: str) -> InvalidInput:
    return refusal(f"{row.place.ru}: {ru}", f"{row.place.en}: {en}") if row else refusal(ru, en)


def read_entry(kind: str, values: Mapping[str, Any], row: SheetRow | None = None) -> OwnEntry:
    """From a form, a command, the model or a sheet. An empty value is one that was not given."""
    try:
        entry = ENTRIES[kind].model_validate({name: value for name, value in values.items() if value not in (None, "")})
    except ValidationError as error:
        problem = error.errors()[0]
        field = str(problem["loc"][0])
        (name, wanted), given = _FIELDS.get(field, (field, _TEXT)), inert(str(values.get(field)), 40)
        if problem["type"] == "missing":
            told = f"не заполнено поле «{name}».", f"'{field}' is missing."
        elif problem["type"] == "extra_forbidden":
            known = ", ".join(ENTRIES[kind].model_fields)
            told = f"поля {field} нет. Есть: {known}.", f"there is no field {field}. There are: {known}."
        else:
            told = f"в поле «{name}» — «{given}», а ожидается {wanted.ru}.", f"'{field}' is '{given}', not {wanted.en}."
        raise _refusal(row, *told) from None
    entry._row = row
    return entry


def changed_entry(shop: Shop, kind: str, values: Mapping[str, Any]) -> OwnEntry:
    """With an `id`, or a supplier's name, the fields that are left out keep their stored values."""
    if kind == Supplier.kind and not values.get("id"):
        named = (each for each in list_records(shop, Supplier).values() if loose(each.name) == _name_in(values))
        values = {**values, "id": known.id, "name": known.name} if (known := next(named, None)) else values
    if not values.get("id"):
        return read_entry(kind, values)
    old = _find(list_records(shop, ENTRIES[kind].record), str(values["id"])).model_dump()
    stored = {name: value for name, value in old.items() if name in ENTRIES[kind].model_fields}
    product = None if kind == Match.kind else old.get("barcode") or old.get("listing")
    if str(values.get("currency", old.get("currency"))).upper() != old.get("currency"):
        stored.pop("rate", None)
    entry = read_entry(kind, {**stored, "product": product, **values, "id": old["id"]})
    if isinstance(entry, BatchEntry) and "awaited" not in values and entry.arrives != old["arrives"]:
        entry.awaited = entry.arrives > today()
    elif isinstance(entry, BatchEntry) and old["awaited"] and entry.awaited is False and "arrives" not in values:
        entry.arrives = today()
    return entry


def _name_in(values: Mapping[str, Any]) -> str:
    return loose(str(values.get("name", "")))


def _find(stored: Mapping[str, Record], start: str) -> Record:
    if len(found := [each for key, each in stored.items() if start and key.startswith(start)]) != 1:
        raise NotFound(
            f"Записи с номером «{start[:40]}» нет: возможно, её уже изменили. Откройте список заново.",
            f"No one record has the id '{start[:40]}'. It may have been changed: list them again.",
        )
    return found[0]


async def current_cards(
    scope: Scope, sought: Sequence[tuple[Mapping[str, Cell], Text]] = ()
) -> tuple[list[Card], list[Text]]:
    """The shop's cards, read again if one that is sought is not among them, and why any could not be read."""

    def held() -> tuple[list[Card], list[Text]]:
        with open_books(scope.shop) as books:
            return list_cards(books), [why for each in books.coverage("listings") if (why := each.holding.problem)]

    asked = now()
    await sync_needed(scope, ["listings"])
    cards, problems = await asyncio.to_thread(held)
    index = CardIndex(cards)
    if not problems and any(keys and not index.find(keys, place) for keys, place in sought):
        await sync_needed(scope, ["listings"], max_age=now() - asked)
        cards, problems = await asyncio.to_thread(held)
    if sought and not cards:
        lead = Text(
            "Карточки магазина не прочитаны, поэтому товар не найти. Проверьте, что кабинет подключён.",
            "The shop's cards are not read, so no product can be found. Check that a cabinet is connected.",
        )
        told = Text.join("\n", [lead, *problems])
        raise InvalidInput(told.ru, told.en)
    return cards, problems


async def draft_entries(scope: Scope, entries: Sequence[OwnEntry], *, is_sheet: bool = False) -> Draft:
    """All of one kind. A sheet's row replaces the one that it gave before; anything else adds to what is stored."""
    require_money_rights(scope.person)
    check_size(len(entries))
    model = entries[0].record
    sought = [(each.row.keys, each.row.place) for each in entries if each.row.keys]
    cards, notices = await current_cards(scope, sought) if sought or model is Match else ([], [])
    index, stored = CardIndex(cards), list_records(scope.shop, model)
    planned: dict[str, Record | None] = {_find(stored, each.id).id: None for each in entries if each.id}
    kept = {key: each for key, each in stored.items() if key not in planned}
    taken = set() if is_sheet else set(kept)
    suppliers = _suppliers_with_pending(scope) if model is SupplierProduct else []
    for entry in entries:
        found = index.find(entry.row.keys, entry.row.place) if entry.row.keys else []
        if entry.row.keys and not found:
            code = " / ".join(inert(each, 60) for each in entry.row.keys.values())
            raise entry.refusal(
                f"товара «{code}» в магазине нет. Проверьте артикул.", f"the shop has no product '{code}'. Check it."
            )
        card, size = found[0] if found else (None, ())
        if isinstance(entry, SupplierProductEntry):
            entry.supplier = find_supplier(suppliers, entry.supplier).name
            planned |= {key: None for key in _bought_already(kept, index, card) if key not in planned}
        record = (
            _match(scope.shop, entry, cards)
            if isinstance(entry, MatchEntry)
            else _record(scope.shop, entry, card, size)
        )
        # Loading a sheet again does not say that a late purchase has come.
        if isinstance(entry, BatchEntry) and entry.awaited is None and getattr(kept.get(record.id), "awaited", False):
            record = record.model_copy(update={"awaited": True})
        if model is Supplier and record.id in kept:
            raise entry.refusal("поставщик с таким названием уже есть.", "there is a supplier of that name already.")
        # A command that is run again, or a form sent twice, adds nothing.
        is_again = not (is_sheet or entry.id or record.id in planned) and kept.get(record.id) == record
        if not (is_again or model in (Match, Target, Supplier, SupplierProduct)):
            record = record.apart_from(taken)
        taken.add(record.id)
        planned[record.id] = record
    notices += _running_together(kept, planned)
    payloads = [
        record_payload(key, new, _sign(suppliers, stored.get(key)), _sign(suppliers, new))
        for key, new in planned.items()
    ]
    edits = local_edits(scope, model.kind, payloads)
    for entry in entries:
        if isinstance(entry, SupplierEntry) and entry.id and isinstance(old := _find(stored, entry.id), Supplier):
            changed = [each for each in planned.values() if isinstance(each, Supplier)]
            edits += _move_products(scope, old, find_supplier(changed, entry.name))
            notices += [_NEW_CURRENCY] if _currency(entry)["currency"] != old.currency else []
    return Draft(edits, notices)


def draft_removal(scope: Scope, kind: str, ids: Sequence[str]) -> Draft:
    require_money_rights(scope.person)
    stored = list_records(scope.shop, ENTRIES[kind].record)
    found = {record.id: record for record in (_find(stored, each) for each in ids)}
    suppliers = list_records(scope.shop, Supplier).values()
    edits = local_edits(scope, kind, [record_payload(key, None, _sign(suppliers, old)) for key, old in found.items()])
    for record in found.values():
        edits += _move_products(scope, record, None) if isinstance(record, Supplier) else []
    return Draft(edits, [])


def find_supplier(suppliers: Collection[Supplier], name: str) -> Supplier:
    if found := next((each for each in suppliers if loose(each.name) == loose(name)), None):
        return found
    known, name = inert(", ".join(each.name for each in suppliers), 300) or "—", inert(name, 60)
    raise NotFound(
        f"Поставщика «{name}» нет: сначала добавьте его. Есть: {known}.",
        f"There is no supplier '{name}'. Add it first. There are: {known}.",
    )


def _sign(suppliers: Collection[Supplier], record: Record | None) -> str:
    """The currency of a supplier's price."""
    if not isinstance(record, SupplierProduct):
        return ""
    return next((each.sign for each in suppliers if loose(each.name) == loose(record.supplier)), "")


def _suppliers_with_pending(scope: Scope) -> list[Supplier]:
    """A new supplier and its products can share one pack."""
    edits = storage.edits_of(pack) if (pack := open_pack(scope)) else []
    pending = [edit.sent["record"] for edit in edits if edit.key == f"{LOCAL.upper()} {Supplier.kind}"]
    return [*map(Supplier.model_validate_json, filter(None, pending)), *list_records(scope.shop, Supplier).values()]


def _bought_already(kept: Mapping[str, Record], index: CardIndex, card: Card | None) -> list[str]:
    """The ids of this product's terms, which may have been stored under an article that it has lost since."""
    listings = {each.listing for each in index.of_product[card.sku]} if card else set()
    return [key for key, each in kept.items() if isinstance(each, SupplierProduct) and each.listing in listings]


def _move_products(scope: Scope, old: Supplier, new: Supplier | None) -> list[Edit]:
    """A supplier's products follow it when it is renamed, and go when it is removed."""
    new_name, new_sign = (new.name, new.sign) if new else (None, "")
    payloads = [
        record_payload(key, each.model_copy(update={"supplier": new_name}) if new else None, old.sign, new_sign)
        for key, each in list_records(scope.shop, SupplierProduct).items()
        if loose(each.supplier) == loose(old.name) and each.supplier != new_name
    ]
    return local_edits(scope, SupplierProduct.kind, payloads)


def _record(shop: Shop, entry: OwnEntry, card: Card | None, size: Sequence[str]) -> Record:
    values = entry.model_dump(exclude_none=True) | ({"sku": card.sku, "listing": card.listing} if card else {})
    if isinstance(entry, BatchEntry):
        values |= _currency(entry) | {"barcode": size[0] if card and size and len(card.sizes) > 1 else None}
        if entry.price * (entry.rate or 1) * entry.quantity >= 10**12:
            raise entry.refusal("партия слишком дорогая. Проверьте цену.", "the batch costs too much. Check its price.")
        if entry.awaited is False and entry.arrives > today():
            raise entry.refusal(
                "у пришедшей партии дата прихода не может быть в будущем.", "a batch cannot have come on a future day."
            )
        values["awaited"] = entry.awaited or entry.arrives > today()
    elif isinstance(entry, SupplierEntry):
        values |= _currency(entry)
    elif isinstance(entry, ExpenseEntry):
        if entry.until and (entry.repeat == "once" or entry.until < entry.day):
            raise entry.refusal(
                "дата окончания бывает только у повторяющегося расхода, и не раньше первого платежа.",
                "only a recurring expense has an end, and not before its first payment.",
            )
        values["marketplace"] = entry.marketplace and _marketplace(shop, entry, entry.marketplace)
    elif isinstance(entry, TargetEntry) and not values.keys() & TARGETED.keys():
        raise entry.refusal("не указана ни одна цель.", "no target is given.")
    return entry.record.model_validate(values)


def _currency(entry: BatchEntry | SupplierEntry) -> dict[str, Any]:
    currency = "RUB" if ROUBLES.fullmatch(entry.currency) else entry.currency.upper()
    if currency != "RUB" and entry.rate is None:
        raise entry.refusal(
            f"для валюты {currency} нужен курс: сколько рублей стоит её единица.",
            f"{currency} needs a rate: the roubles that one unit of it cost.",
        )
    if currency == "RUB" and entry.rate not in (None, 1):
        raise entry.refusal("указан курс, но не валюта. Укажите её.", "a rate is given with no currency. Name it.")
    return {"currency": currency, "rate": entry.rate or 1}


def _marketplace(shop: Shop, entry: OwnEntry, name: str) -> str:
    ours = {each.service: service_title(each) for each in list_connections(shop, removed=True) if is_marketplace(each)}
    for service, title in ours.items():
        if marketplace_named(name) in (service, loose(title)):
            return service
    known = ", ".join(ours) or "—"
    raise entry.refusal(
        f"маркетплейс «{name}» к магазину не подключён. Есть: {known}.",
        f"the shop has no marketplace '{name}'. It has: {known}.",
    )


def _match(shop: Shop, entry: MatchEntry, cards: list[Card]) -> Match:
    labels = {each.id: each.label for each in list_connections(shop, removed=True)}
    wanted = loose(entry.connection or "")
    ours = [card for card in cards if wanted in ("", loose(card.connection), loose(labels.get(card.connection, "")))]
    found = [card for card in ours if card.listing == entry.listing]
    found = found or [card for card in ours if card.article == entry.listing]
    if len(found) != 1:
        raise entry.refusal(
            f"карточек «{entry.listing}» нашлось {len(found)}, а нужна одна. Укажите её номер и кабинет.",
            f"{len(found)} cards are '{entry.listing}', and one is needed. Give its number and its connection.",
        )
    [card], skus = found, {each.sku for each in cards}
    alike = sorted(sku for sku in skus if loose(sku) == loose(entry.sku))
    sku = alike[0] if alike and entry.sku not in (*skus, card.article) else entry.sku
    cabinet = labels.get(card.connection, "")
    return Match(connection=card.connection, listing=card.listing, sku=sku, article=card.article, cabinet=cabinet)


def _running_together(kept: Mapping[str, Record], planned: Mapping[str, Record | None]) -> list[Text]:
    """A new rent is usually meant to replace the old one."""
    going_on = {
        loose(each.name): each.until or date.max
        for key, each in kept.items()
        if isinstance(each, Expense) and each.repeat != "once" and key not in planned
    }
    return [
        Text(
            f"Расход «{inert(each.name)}» уже повторяется, и новый добавится к нему. Если он заменяет прежний, "
            "задайте прежнему дату окончания.",
            f"The expense '{inert(each.name)}' recurs already, and the new one adds to it. If it replaces the old one, "
            "give that one an end.",
        )
        for each in planned.values()
        if isinstance(each, Expense) and each.repeat != "once" and going_on.get(loose(each.name), date.min) >= each.day
    ]


def _each_change(edits: list[Edit]) -> Text:
    lines = [Text("Сохранено.", "Stored.")]
    for edit in edits[:_NAMED]:
        before, after = edit.facts["before"], edit.facts["after"]
        lead = f"{edit.target}: {before} → " if before else f"{edit.target}: "
        lines.append(Text(lead + (after or "удалено"), lead + (after or "removed")))
    if more := len(edits[_NAMED:]):
        replaced = sum(bool(edit.facts["before"]) for edit in edits[_NAMED:])
        lines.append(Text(f"И ещё {more}, из них заменено: {replaced}.", f"And {more} more, {replaced} replaced."))
    return Text.join("\n", lines)


async def store_draft(scope: Scope, draft: Draft, tell: Callable[[list[Edit]], Text] = _each_change) -> Stored:
    """Run it at once, as a pack that the journal shows and can undo."""
    if open_pack(scope):
        # A chat has one open pack, and this yes must not cover that one.
        scope = replace(scope, chosen_chat=open_chat(scope.person, f"costs-{new_id()[:8]}", scope.shop.id))
    changing = [edit for edit in draft.edits if not edit.facts["idle"]]
    for place, edit in enumerate(changing, 1):
        edit.id = place
    if not (await start_pack(LiveReader(scope), changing, draft.notices, [])).pack:
        return Stored(Text.join("\n", [*draft.notices, _ALREADY_SO]), None)
    offer = latest_view(scope, shown=True)
    done = await approve(scope, offer.hash if offer else None)
    if done.status != "done":
        if done.status in OPEN:
            reject(scope)
        raise PackChanged
    return Stored(Text.join("\n", [*draft.notices, tell(changing)]), done.id)


async def store_entry(scope: Scope, kind: str, values: Mapping[str, Any]) -> Stored:
    return await store_draft(scope, await draft_entries(scope, [changed_entry(scope.shop, kind, values)]))
