"""The owner's own data: expenses, cost prices, products, their batches and their suppliers."""

import shlex
from collections.abc import Callable, Coroutine
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.channels.cli.options import AsJson, ShopName, owner_scope, print_json, says

if TYPE_CHECKING:
    from app.books.entries import Stored
    from app.books.own_lists import RecordView
    from app.store.scope import Scope


# Expenses, and the steps that all these commands share.

expenses = typer.Typer(
    help=says("Свои расходы: аренда, зарплата, упаковка.", "Your own expenses: rent, wages, packing.")
)


def text_option(name: str, metavar: str, ru: str, en: str) -> Any:
    return typer.Option(name, metavar=metavar, help=says(ru, en))


WithVat = Annotated[bool, typer.Option("--with-vat", help=says("В сумму входит НДС.", "The sum includes VAT."))]
RecordIds = Annotated[list[str], typer.Argument(metavar="ID...", help=says("Номера из списка.", "Ids from the list."))]
RecordId = Annotated[str, typer.Argument(metavar="ID", help=says("Номер из списка.", "An id from the list."))]
Until = Annotated[
    str | None, text_option("--until", "DATE", "После этого дня не платится.", "Not paid after this day.")
]


def store(shop: str | None, change: Callable[["Scope"], Coroutine[Any, Any, "Stored"]]) -> None:
    """Make a change to the owner's data, and say how to undo it."""
    import asyncio

    from app.channels.cli.screen import inert
    from app.core.language import tr

    done = asyncio.run(change(owner_scope(shop=shop)))
    print(inert(done.text))
    if done.pack_id:
        which = f" --shop {shlex.quote(shop)}" if shop else ""
        print(inert(f"{tr('Откатить', 'To undo')}: prikazchik pack undo --pack {done.pack_id[:8]}{which}"))


def _store_values(shop: str | None, kind: str, **values: object) -> None:
    from app.books.entries import store_entry

    given = {name: value for name, value in values.items() if value is not None}
    store(shop, lambda scope: store_entry(scope, kind, given))


def _remove_records(shop: str | None, kind: str, ids: list[str]) -> None:
    from app.books.entries import draft_removal, store_draft

    store(shop, lambda scope: store_draft(scope, draft_removal(scope, kind, ids)))


def _print_records(records: list["RecordView"], kind: str, *, as_json: bool) -> None:
    from app.channels.cli.screen import inert
    from app.core.language import tr

    if as_json:
        print_json([each.values for each in records])
    elif not records:
        print(f"{tr('Пока ничего нет. Добавьте', 'None yet. Run')}: prikazchik {kind} add")
    else:
        for each in records:
            print(inert(f"{each.id[:8]}  {each.title}: {each.words}" + (f" — {each.state}" if each.state else "")))


@expenses.command(help=says("Добавить расход.", "Add an expense."))
def add(
    name: Annotated[str, typer.Argument(help=says("Название.", "Its name."))],
    amount: Annotated[str, typer.Argument(help=says("Сумма в рублях.", "The sum in roubles."))],
    day: Annotated[
        str | None, text_option("--on", "DATE", "День платежа; иначе сегодня.", "When it is paid; else today.")
    ] = None,
    monthly: Annotated[bool, typer.Option("--monthly", help=says("Каждый месяц.", "Every month."))] = False,
    weekly: Annotated[bool, typer.Option("--weekly", help=says("Каждую неделю.", "Every week."))] = False,
    until: Until = None,
    category: Annotated[str | None, text_option("--category", "TEXT", "Категория.", "Its category.")] = None,
    product: Annotated[str | None, text_option("--product", "ARTICLE", "На один товар.", "For one product.")] = None,
    marketplace: Annotated[
        str | None, text_option("--marketplace", "NAME", "На один маркетплейс.", "For one marketplace.")
    ] = None,
    vat: WithVat = False,
    shop: ShopName = None,
) -> None:
    from app.core.clock import today
    from app.core.errors import InvalidInput

    if monthly and weekly:
        raise InvalidInput("Выберите одно: --monthly или --weekly.", "Give one of --monthly and --weekly.")
    when = {"day": day or today(), "repeat": "monthly" if monthly else "weekly" if weekly else "once", "until": until}
    about = {"category": category, "product": product, "marketplace": marketplace}
    _store_values(shop, "expenses", name=name, amount=amount, includes_vat=vat, **when, **about)


@expenses.command(
    help=says("Завершить повторяющийся расход, сохранив прошлое.", "End a recurring expense, keeping its past.")
)
def end(record: RecordId, until: Until = None, shop: ShopName = None) -> None:
    from app.core.clock import today

    _store_values(shop, "expenses", id=record, until=until or today())


@expenses.command("import", help=says("Загрузить расходы из XLSX или CSV.", "Import expenses from XLSX or CSV."))
def import_expenses(
    file: Annotated[
        Path, typer.Argument(help=says("Таблица: расход, сумма, дата.", "A sheet: expense, amount, date."))
    ],
    shop: ShopName = None,
) -> None:
    from app.books.sheet_import import import_expenses
    from app.tables.files.spreadsheets import read_upload

    store(shop, lambda scope: import_expenses(scope, file.name, read_upload(file)))


@expenses.command("list", help=says("Показать расходы.", "List the expenses."))
def list_all(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.books.own_lists import list_expenses

    _print_records(list_expenses(owner_scope(shop=shop).shop), "expenses", as_json=as_json)


@expenses.command(help=says("Удалить расход, и из прошлых периодов тоже.", "Remove an expense, from past periods too."))
def remove(ids: RecordIds, shop: ShopName = None) -> None:
    _remove_records(shop, "expenses", ids)


# Products and their batches.

products = typer.Typer(
    help=says("Товары и их карточки в разных кабинетах.", "Products and their cards across cabinets.")
)
batches = typer.Typer(help=says("Партии товара: себестоимость по FIFO.", "Batches of goods: costs by FIFO."))

Product = Annotated[
    str, typer.Argument(help=says("Артикул, номер карточки или баркод.", "An article, a card's number or a barcode."))
]
Arrives = Annotated[str | None, text_option("--arrives", "DATE", "Дата прихода.", "The day it arrives.")]
PaidOn = Annotated[
    str | None, text_option("--paid", "DATE", "День оплаты; иначе день прихода.", "When it is paid; else on arrival.")
]
Rate = Annotated[
    str | None, text_option("--rate", "NUMBER", "Рублей за единицу валюты.", "Roubles for a unit of the currency.")
]
Delivery = Annotated[
    str | None,
    text_option("--delivery", "NUMBER", "Доставка всей партии, ₽.", "Delivery of the whole batch, in roubles."),
]


@products.command("list", help=says("Сомнительные и исправленные сопоставления.", "Doubtful and corrected matches."))
def list_cards(
    every: Annotated[bool, typer.Option("--all", help=says("Все карточки.", "Every card."))] = False,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    import asyncio

    from app.books.entries import current_cards
    from app.books.own_lists import list_matches
    from app.books.tables import open_books
    from app.channels.cli.screen import inert
    from app.core.language import tr

    scope = owner_scope(shop=shop)
    _, problems = asyncio.run(current_cards(scope))
    with open_books(scope.shop) as books:
        cards = [card for card in list_matches(books) if every or card.doubt or card.corrected]
    for problem in problems:
        typer.echo(inert(problem), err=True)
    if as_json:
        print_json(cards)
        return
    for card in cards:
        why = card.doubt or (tr("указано вами", "as you said") if card.corrected else "")
        ours = f"{card.cabinet} {card.listing}  {card.article} «{card.title}»"
        print(inert(f"{ours} → {card.sku} «{card.product_title}»" + (f" — {why}" if why else "")))
    if any(card.doubt for card in cards):
        print(tr("Подтвердить или исправить: ", "To confirm or correct: ") + "prikazchik products match LISTING SKU")
    elif not problems:
        print(tr("Сомнительных сопоставлений нет.", "No match is in doubt."))


@products.command(
    help=says(
        "Указать, какой это товар. Новый SKU отделяет карточку.",
        "Say which product a card is. A new SKU sets it apart.",
    )
)
def match(
    listing: Annotated[str, typer.Argument(help=says("Номер или артикул карточки.", "The card's number or article."))],
    sku: Annotated[str, typer.Argument(help=says("Ваш код товара.", "Your code for the product."))],
    connection: Annotated[
        str | None, text_option("--connection", "LABEL", "Кабинет карточки.", "The card's cabinet.")
    ] = None,
    shop: ShopName = None,
) -> None:
    _store_values(shop, "matches", listing=listing, sku=sku, connection=connection)


@batches.command("add", help=says("Добавить партию или закупку в пути.", "Add a batch, or a purchase on its way."))
def add_batch(
    product: Product,
    quantity: Annotated[str, typer.Argument(help=says("Сколько штук.", "How many units."))],
    price: Annotated[str, typer.Argument(help=says("Цена одной штуки.", "The price of one unit."))],
    arrives: Arrives = None,
    currency: Annotated[str | None, text_option("--currency", "CODE", "Валюта цены.", "The price's currency.")] = None,
    rate: Rate = None,
    delivery: Delivery = None,
    paid_on: PaidOn = None,
    vat: WithVat = False,
    shop: ShopName = None,
) -> None:
    from app.core.clock import today

    money = {"price": price, "currency": currency, "rate": rate, "delivery": delivery, "includes_vat": vat}
    _store_values(
        shop, "batches", product=product, quantity=quantity, arrives=arrives or today(), paid_on=paid_on, **money
    )


@batches.command("change", help=says("Уточнить партию.", "Correct a batch."))
def change_batch(
    record: RecordId,
    arrives: Arrives = None,
    quantity: Annotated[str | None, text_option("--quantity", "NUMBER", "Сколько штук.", "How many units.")] = None,
    rate: Rate = None,
    delivery: Delivery = None,
    paid_on: PaidOn = None,
    shop: ShopName = None,
) -> None:
    _store_values(
        shop, "batches", id=record, arrives=arrives, quantity=quantity, rate=rate, delivery=delivery, paid_on=paid_on
    )


@batches.command(help=says("Отметить, что закупка пришла.", "Mark a purchase as arrived."))
def arrived(
    record: RecordId,
    day: Annotated[str | None, text_option("--on", "DATE", "Когда; иначе сегодня.", "When; else today.")] = None,
    quantity: Annotated[str | None, text_option("--quantity", "NUMBER", "Сколько пришло.", "How many came.")] = None,
    shop: ShopName = None,
) -> None:
    _store_values(shop, "batches", id=record, awaited=False, arrives=day, quantity=quantity)


@batches.command(help=says("Отметить, что закупка задерживается.", "Mark a purchase as delayed."))
def late(
    record: RecordId,
    day: Annotated[str, typer.Argument(metavar="DATE", help=says("Когда её теперь ждать.", "When it is now due."))],
    shop: ShopName = None,
) -> None:
    _store_values(shop, "batches", id=record, awaited=True, arrives=day)


@batches.command("list", help=says("Партии и сколько в них осталось.", "The batches, and what is left of each."))
def list_all_batches(shop: ShopName = None, as_json: AsJson = False) -> None:
    import asyncio

    from app.books.costs import first_arrival
    from app.books.own_lists import list_batches
    from app.books.sync import sync_needed
    from app.books.tables import open_books
    from app.channels.cli.screen import inert

    scope = owner_scope(shop=shop)
    if first := first_arrival(scope.shop):
        asyncio.run(sync_needed(scope, ["batches"], first))
    with open_books(scope.shop) as books:
        found, notes = list_batches(books)
    _print_records(found, "batches", as_json=as_json)
    for note in notes:
        typer.echo(inert(note), err=as_json)


@batches.command("remove", help=says("Удалить партию.", "Remove a batch."))
def remove_batches(ids: RecordIds, shop: ShopName = None) -> None:
    _remove_records(shop, "batches", ids)


# Suppliers.

suppliers = typer.Typer(help=says("Поставщики и их товары.", "Suppliers and their products."))
SupplierName = Annotated[str, typer.Argument(help=says("Название поставщика.", "The supplier's name."))]
Carton = Annotated[str | None, text_option("--carton", "UNITS", "Штук в коробке.", "Units to a carton.")]
MinUnits = Annotated[
    str | None, text_option("--min-units", "UNITS", "Наименьший заказ одного товара.", "The least order of a product.")
]


@suppliers.command(
    "add", help=says("Добавить поставщика или изменить его условия.", "Add a supplier, or change its terms.")
)
def add_supplier(
    name: SupplierName,
    lead: Annotated[
        str | None,
        text_option("--lead", "DAYS", "Дней от заказа до продажи.", "Days from an order until it is on sale."),
    ] = None,
    every: Annotated[
        str | None, text_option("--every", "DAYS", "Дней между заказами; иначе 30.", "Days between orders; else 30.")
    ] = None,
    pay_after: Annotated[
        str | None,
        text_option("--pay-after", "DAYS", "Дней от заказа до оплаты.", "Days from an order to its payment."),
    ] = None,
    currency: Annotated[str | None, text_option("--currency", "CODE", "Валюта цен.", "The prices' currency.")] = None,
    rate: Rate = None,
    min_sum: Annotated[
        str | None,
        text_option("--min-sum", "NUMBER", "Наименьший заказ, в валюте.", "The least order, in the currency."),
    ] = None,
    min_units: MinUnits = None,
    carton: Carton = None,
    shop: ShopName = None,
) -> None:
    days = {"lead_days": lead, "review_days": every, "pay_days": pay_after}
    lots = {"min_sum": min_sum, "min_units": min_units, "carton": carton}
    _store_values(shop, "suppliers", name=name, currency=currency, rate=rate, **days, **lots)


@suppliers.command(
    "products", help=says("Указать товары поставщика и их цены.", "Give a supplier's products and prices.")
)
def set_supplier_products(
    name: SupplierName,
    prices: Annotated[
        list[str],
        typer.Argument(metavar="ARTICLE=PRICE...", help=says("Цена штуки в его валюте.", "A unit's, in its currency.")),
    ],
    delivery: Annotated[
        str | None, text_option("--delivery", "NUMBER", "Доставка одной штуки, ₽.", "Delivery of one unit, in roubles.")
    ] = None,
    min_units: MinUnits = None,
    carton: Carton = None,
    vat: WithVat = False,
    shop: ShopName = None,
) -> None:
    from app.books.entries import draft_entries, read_entry, store_draft

    terms = {"supplier": name, "delivery": delivery, "min_units": min_units, "carton": carton, "includes_vat": vat}
    pairs = (each.rsplit("=", 1) for each in prices)
    entries = [
        read_entry("supplier_products", terms | dict(zip(("product", "price"), pair, strict=False))) for pair in pairs
    ]

    async def change(scope: "Scope") -> "Stored":
        return await store_draft(scope, await draft_entries(scope, entries))

    store(shop, change)


@suppliers.command("list", help=says("Показать поставщиков и их товары.", "List the suppliers and their products."))
def list_all_suppliers(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.books.own_lists import list_suppliers

    found, supplied = list_suppliers(owner_scope(shop=shop).shop)
    if as_json:
        print_json({"suppliers": [each.values for each in found], "products": [each.values for each in supplied]})
    else:
        _print_records([*found, *supplied], "suppliers", as_json=False)


@suppliers.command(
    "remove", help=says("Удалить поставщика или его товар.", "Remove a supplier, or one of its products.")
)
def remove_supplier(record: RecordId, shop: ShopName = None) -> None:
    from app.books.own_lists import list_suppliers

    found, _ = list_suppliers(owner_scope(shop=shop).shop)
    is_supplier = any(each.id.startswith(record) for each in found)
    _remove_records(shop, "suppliers" if is_supplier else "supplier_products", [record])


# Cost prices.

costs = typer.Typer(help=says("Себестоимость товаров.", "Cost prices."))


def _start_option(ru: str, en: str) -> Any:
    return typer.Option("--from", formats=["%Y-%m-%d", "%d.%m.%Y"], metavar="DATE", help=says(ru, en))


@costs.command(
    "import",
    help=says("Загрузить себестоимость или партии из XLSX или CSV.", "Import cost prices or batches from XLSX or CSV."),
)
def import_costs(
    file: Annotated[
        Path,
        typer.Argument(
            help=says(
                "Таблица XLSX или CSV с артикулами и себестоимостью.", "An XLSX or CSV file of articles and costs."
            )
        ),
    ],
    shop: ShopName = None,
    column: Annotated[
        str | None,
        typer.Option(
            help=says(
                "Столбец себестоимости: буква или заголовок. D/C делит сумму из D на количество из C.",
                "The column of costs, by letter or heading. D/C divides the sums in D by the quantities in C.",
            )
        ),
    ] = None,
    since: Annotated[
        datetime | None,
        _start_option("С какого дня действуют строки без своей даты.", "The start of rows that have no date."),
    ] = None,
    vat: WithVat = False,
) -> None:
    from app.books.sheet_import import import_costs
    from app.core.errors import InvalidInput
    from app.tables.cost_sheet import ColumnUnclear
    from app.tables.files.spreadsheets import read_upload

    data, start = read_upload(file), since.date() if since else None
    try:
        store(shop, lambda scope: import_costs(scope, file.name, data, column, start, vat=vat))
    except ColumnUnclear as error:
        example = shlex.quote(error.choices[0].column)
        raise InvalidInput(
            f"{error.ru}\nПовторите команду с нужным вариантом, например: --column {example}",
            f"{error.en}\nRun the command again with the right one, such as: --column {example}",
        ) from None


@costs.command("set", help=says("Указать себестоимость одного товара.", "Set one product's cost."))
def set_cost(
    product: Product,
    cost: Annotated[str, typer.Argument(help=says("За штуку, в рублях.", "Of one unit, in roubles."))],
    since: Annotated[
        datetime | None,
        _start_option("Иначе первая действует всегда, а новая — с сегодня.", "Else today, or always for a first cost."),
    ] = None,
    vat: WithVat = False,
    shop: ShopName = None,
) -> None:
    from app.books.sheet_import import listed_costs, store_costs

    start = since.date() if since else None
    store(shop, lambda scope: store_costs(scope, listed_costs([(product, cost)]), start, vat=vat))


@costs.command("list", help=says("Показать себестоимость.", "List the cost prices."))
def list_prices(
    shop: ShopName = None,
    history: Annotated[
        bool, typer.Option("--all", help=says("С прошлыми и будущими.", "Past and future ones too."))
    ] = False,
    as_json: AsJson = False,
) -> None:
    from app.channels.cli.screen import grid, new_console
    from app.core.language import roubles, tr
    from app.tables.costs import COST_HEADINGS, costs_on, list_costs
    from app.tables.storage.rows import jsonable

    chosen = owner_scope(shop=shop).shop
    costs = list_costs(chosen)
    if not history:
        current = set(costs_on(chosen))
        priced = {cost.listing for cost in current}
        costs = [cost for cost in costs if cost in current or cost.listing not in priced]
    if as_json:
        print_json(
            [{key: jsonable(value) for key, value in cost.as_row().items() if value is not None} for cost in costs]
        )
    elif costs:
        rows = [(cost.listing, cost.sku, cost.barcode, roubles(cost.cost), cost.valid_from) for cost in costs]
        new_console().print(grid(str(COST_HEADINGS).split("|"), rows))
    else:
        print(
            tr(
                "Себестоимости пока нет. Загрузите: prikazchik costs import ФАЙЛ",
                "No costs yet. Run: prikazchik costs import FILE",
            )
        )
