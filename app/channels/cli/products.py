"""Products and which cards they are, and their FIFO batches."""

from typing import Annotated

import typer

from app.channels.cli.expenses import (
    RecordId,
    RecordIds,
    WithVat,
    print_records,
    remove_records,
    store_values,
    text_option,
)
from app.channels.cli.options import AsJson, ShopName, owner_scope, print_json, says

app = typer.Typer(help=says("Товары и их карточки в разных кабинетах.", "Products and their cards across cabinets."))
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


@app.command("list", help=says("Сомнительные и исправленные сопоставления.", "Doubtful and corrected matches."))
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


@app.command(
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
    store_values(shop, "matches", listing=listing, sku=sku, connection=connection)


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
    store_values(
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
    store_values(
        shop, "batches", id=record, arrives=arrives, quantity=quantity, rate=rate, delivery=delivery, paid_on=paid_on
    )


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
    print_records(found, "batches", as_json=as_json)
    for note in notes:
        typer.echo(inert(note), err=as_json)


@batches.command("remove", help=says("Удалить партию.", "Remove a batch."))
def remove_batches(ids: RecordIds, shop: ShopName = None) -> None:
    remove_records(shop, "batches", ids)
