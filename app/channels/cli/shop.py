"""Adding, listing and removing shops."""

import sys
from typing import Annotated, Any, Literal

import typer

from app.channels.cli.options import AsJson, ShopName, print_json, says
from app.marketplaces import DEFAULT_SERVICE

app = typer.Typer(help=says("Магазины и их токены.", "Shops and their tokens."))
_SERVICES = "wildberries, ozon, ozon-performance, yandex-market, mpstats"
Name = Annotated[str, typer.Argument(help=says("Название магазина.", "The shop's name."))]
Label = Annotated[
    str | None,
    typer.Option(help=says("Название кабинета, если их несколько.", "The cabinet's label, if there are several.")),
]


@app.command(help=says("Подключить магазин или заменить его токен.", "Add a shop, or replace its token."))
def add(
    name: Name,
    token_stdin: Annotated[
        bool, typer.Option("--token-stdin", help=says("Прочитать токен из stdin.", "Read the token from stdin."))
    ] = False,
    service: Annotated[
        str, typer.Option(help=says(f"Чей это ключ: {_SERVICES}.", f"Whose key it is: {_SERVICES}."))
    ] = DEFAULT_SERVICE,
    base_url: Annotated[
        str | None, typer.Option(help=says("Слать все запросы на этот адрес.", "Send every request to this address."))
    ] = None,
    clock_speed: Annotated[
        float, typer.Option(min=1, help=says("Скорость часов симулятора.", "A simulator's clock speed."))
    ] = 1,
    connection: Label = None,
    client_id: Annotated[
        str, typer.Option(help=says("Client ID, если сервис его требует.", "The client id, if the service has one."))
    ] = "",
) -> None:
    import asyncio

    from app.core.language import tr
    from app.gateway.onboarding import add_shop
    from app.store.accounts import local_owner

    if token_stdin and not sys.stdin.isatty():
        token = sys.stdin.read(100_000)
    else:
        token = typer.prompt(
            tr("Вставьте токен (он не отобразится)", "Paste the token (it stays hidden)"), hide_input=True
        )
    fields = {"client_id": client_id}
    adding = add_shop(local_owner(), name, token, base_url, clock_speed, service, label=connection, credentials=fields)
    print(asyncio.run(adding))


def _option(*names: str, ru: str, en: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, metavar=metavar, help=says(ru, en))


@app.command(
    "set", help=says("Задать налоги, остаток денег и часовой пояс.", "Set a shop's taxes, cash and time zone.")
)
def set_options(
    tax_regime: Annotated[
        Literal["usn_income", "usn_profit", "ausn_income", "ausn_profit", "osno", "none"] | None,
        _option(
            ru="УСН или АУСН с доходов (income) или с доходов минус расходы (profit), ОСНО или без налога.",
            en="The simplified or the automated tax, on income or on profit; the general regime; or none.",
        ),
    ] = None,
    tax_rate: Annotated[float | None, _option(ru="Ставка в процентах.", en="The rate in percent.")] = None,
    vat: Annotated[
        float | None, _option(ru="НДС в цене продажи; 0 — без НДС.", en="VAT in sales; 0 for none.", metavar="PERCENT")
    ] = None,
    taxpayer: Annotated[
        Literal["trader", "company"] | None, _option(ru="ИП или организация.", en="A sole trader or a company.")
    ] = None,
    contributions: Annotated[
        bool | None, _option(ru="Считать взносы ИП за себя.", en="Count a sole trader's own contributions.")
    ] = None,
    staff: Annotated[bool | None, _option(ru="У ИП есть работники.", en="The sole trader has staff.")] = None,
    points_are_income: Annotated[
        bool | None, _option(ru="Считать баллы маркетплейса доходом.", en="Count a marketplace's points as income.")
    ] = None,
    since: Annotated[
        str | None,
        _option(
            "--from",
            ru="С какого дня действуют эти налоги. Без него — за всё время.",
            en="The day from which these taxes hold. Without it, for all periods.",
            metavar="DATE",
        ),
    ] = None,
    other_income: Annotated[
        str | None,
        _option(
            ru="Доход за год, которого нет в учёте: прежний или от другой деятельности.",
            en="A year's income that the books do not hold: earlier, or from elsewhere.",
            metavar="SUM",
        ),
    ] = None,
    year: Annotated[
        int | None, _option(ru="Год для --other-income; иначе текущий.", en="For --other-income; else this year.")
    ] = None,
    cash: Annotated[
        str | None, _option(ru="Сколько денег у магазина сегодня.", en="The cash on hand today.", metavar="SUM")
    ] = None,
    timezone: Annotated[str | None, _option(ru="Например, Asia/Omsk.", en="Such as Asia/Omsk.")] = None,
    shop: ShopName = None,
) -> None:
    from app.books.tax import money_settings_in_words
    from app.channels.cli.options import owner_scope
    from app.core.language import tr
    from app.recipes.form import Param, typed
    from app.store.shops import MoneySettings, TaxChange, save_money_settings

    tax = TaxChange(
        tax_regime=tax_regime,
        tax_rate=tax_rate,
        vat=vat,
        taxpayer=taxpayer,
        contributions=contributions,
        staff=staff,
        points_are_income=points_are_income,
    )
    given = MoneySettings(
        tax=tax,
        since=typed("--from", Param(type="date"), since),
        other_income=typed("--other-income", Param(type="number"), other_income),
        year=year,
        cash=typed("--cash", Param(type="number"), cash),
    )
    chosen = save_money_settings(owner_scope(shop=shop).shop, given, timezone)
    first, *rest = (line for _, line in money_settings_in_words(chosen))
    print(
        tr(
            f"Магазин «{chosen.name}». {first} Часовой пояс: {chosen.timezone}.",
            f"Shop '{chosen.name}'. {first} Time zone: {chosen.timezone}.",
        ),
        *rest,
        sep="\n",
    )


@app.command("list", help=says("Показать магазины.", "List the shops."))
def list_shops(as_json: AsJson = False) -> None:
    from app.core.language import tr
    from app.gateway.connections import cabinet_names, is_marketplace
    from app.gateway.onboarding import describe_connection
    from app.store import shops
    from app.store.accounts import local_owner

    found = []
    for shop in shops.list_shops(local_owner().account_id):
        connections = sorted(shops.list_connections(shop), key=lambda each: not is_marketplace(each))
        names, lines = cabinet_names(shop), []
        for each in connections:
            lines += [f"{names[each.id]}:"] if each.id in names else []
            lines.append(describe_connection(shop, each))
        about = "\n".join(lines) or tr("Ничего не подключено.", "Nothing is connected.")
        listed = [{"id": each.id, "service": each.service, "label": each.label} for each in connections]
        found.append({"name": shop.name, "demo": shop.is_demo, "about": about, "connections": listed})
    if as_json:
        print_json(found)
    else:
        none = tr(
            "Магазинов пока нет. Добавьте: prikazchik shop add ИМЯ", "No shops yet. Run: prikazchik shop add NAME"
        )
        print("\n\n".join(f"{shop['name']}\n{shop['about']}" for shop in found) or none)


@app.command(help=says("Отключить кабинет или сервис от магазина.", "Remove one of a shop's connections."))
def disconnect(
    name: Name,
    service: Annotated[str, typer.Option(help=says("Какой сервис отключить.", "Which service to disconnect."))],
    connection: Label = None,
) -> None:
    from app.gateway import onboarding
    from app.store.accounts import local_owner
    from app.store.shops import find_shop

    print(onboarding.disconnect(find_shop(local_owner().account_id, name), service, connection))


@app.command(help=says("Присоединить магазин к другому со всеми данными.", "Move all of a shop into another."))
def merge(
    name: Name, into: Annotated[str, typer.Argument(help=says("Магазин, который останется.", "The shop that stays."))]
) -> None:
    import asyncio

    from app.store.accounts import local_owner
    from app.store.shops import find_shop
    from app.upkeep.merging import merge_shops

    account_id = local_owner().account_id
    print(asyncio.run(merge_shops(find_shop(account_id, name), find_shop(account_id, into))))


@app.command(
    help=says(
        "Удалить магазин с его чатами, журналом, файлами, себестоимостью и учётом.",
        "Remove a shop with its chats, journal, files, cost prices and books.",
    )
)
def remove(
    name: Name, yes: Annotated[bool, typer.Option("--yes", help=says("Не переспрашивать.", "Do not ask."))] = False
) -> None:
    from app.core.language import tr
    from app.packs.consent.replies import read_consent
    from app.store.accounts import local_owner
    from app.store.shops import find_shop
    from app.upkeep.removal import erase_shop

    shop = find_shop(local_owner().account_id, name)
    question = tr(
        f"Удалить «{shop.name}» вместе с чатами, журналом, расписаниями, себестоимостью и учётом? "
        "Старые дни учёта маркетплейс заново не отдаст. (да/нет)",
        f"Remove '{shop.name}' with its chats, journal, schedules, cost prices and books? "
        "A marketplace cannot give the books' old days again. (yes/no)",
    )
    if not yes and sys.stdin.isatty() and read_consent(typer.prompt(question)) != "yes":
        raise typer.Exit(1)
    erase_shop(shop)
    print(
        tr(
            f"Магазин «{shop.name}» удалён вместе с себестоимостью и учётом. В самом кабинете ничего не менялось.",
            f"Removed '{shop.name}' with its cost prices and books. Nothing changed in the cabinet.",
        )
    )
