"""The owner's own expenses, and the steps that all commands on the owner's data share."""

import shlex
from collections.abc import Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.channels.cli.options import AsJson, ShopName, owner_scope, print_json, says

if TYPE_CHECKING:
    from app.books.entries import Stored
    from app.books.own_lists import RecordView
    from app.store.scope import Scope

app = typer.Typer(help=says("Свои расходы: аренда, зарплата, упаковка.", "Your own expenses: rent, wages, packing."))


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


def store_values(shop: str | None, kind: str, **values: object) -> None:
    from app.books.entries import store_entry

    given = {name: value for name, value in values.items() if value is not None}
    store(shop, lambda scope: store_entry(scope, kind, given))


def remove_records(shop: str | None, kind: str, ids: list[str]) -> None:
    from app.books.entries import draft_removal, store_draft

    store(shop, lambda scope: store_draft(scope, draft_removal(scope, kind, ids)))


def print_records(records: list["RecordView"], kind: str, *, as_json: bool) -> None:
    from app.channels.cli.screen import inert
    from app.core.language import tr

    if as_json:
        print_json([each.values for each in records])
    elif not records:
        print(f"{tr('Пока ничего нет. Добавьте', 'None yet. Run')}: prikazchik {kind} add")
    else:
        for each in records:
            print(inert(f"{each.id[:8]}  {each.title}: {each.words}" + (f" — {each.state}" if each.state else "")))


@app.command(help=says("Добавить расход.", "Add an expense."))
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
    store_values(shop, "expenses", name=name, amount=amount, includes_vat=vat, **when, **about)


@app.command(
    help=says("Завершить повторяющийся расход, сохранив прошлое.", "End a recurring expense, keeping its past.")
)
def end(record: RecordId, until: Until = None, shop: ShopName = None) -> None:
    from app.core.clock import today

    store_values(shop, "expenses", id=record, until=until or today())


@app.command("import", help=says("Загрузить расходы из XLSX или CSV.", "Import expenses from XLSX or CSV."))
def import_file(
    file: Annotated[
        Path, typer.Argument(help=says("Таблица: расход, сумма, дата.", "A sheet: expense, amount, date."))
    ],
    shop: ShopName = None,
) -> None:
    from app.books.cost_import import import_expenses
    from app.tables.files.spreadsheets import read_upload

    store(shop, lambda scope: import_expenses(scope, file.name, read_upload(file)))


@app.command("list", help=says("Показать расходы.", "List the expenses."))
def list_all(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.books.own_lists import list_expenses

    print_records(list_expenses(owner_scope(shop=shop).shop), "expenses", as_json=as_json)


@app.command(help=says("Удалить расход, и из прошлых периодов тоже.", "Remove an expense, from past periods too."))
def remove(ids: RecordIds, shop: ShopName = None) -> None:
    remove_records(shop, "expenses", ids)
