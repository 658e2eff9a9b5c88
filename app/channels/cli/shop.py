"""Adding, listing and removing shops."""

import sys
from typing import Annotated, Literal

import typer

from app.channels.cli.options import AsJson, ShopName, print_json, says
from app.marketplaces import DEFAULT_SERVICE

app = typer.Typer(help=says("Магазины и их токены.", "Shops and their tokens."))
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
        str, typer.Option(help=says("Чей это токен: wildberries, mpstats.", "Whose token it is: wildberries, mpstats."))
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


@app.command("set", help=says("Задать налог и часовой пояс магазина.", "Set a shop's tax and time zone."))
def set_options(
    tax_regime: Annotated[
        Literal["usn_income", "usn_profit", "none"] | None,
        typer.Option(
            help=says("УСН с доходов, с доходов минус расходы или без налога.", "Tax on income, on profit, or none.")
        ),
    ] = None,
    tax_rate: Annotated[float | None, typer.Option(help=says("Ставка в процентах.", "The rate in percent."))] = None,
    timezone: Annotated[str | None, typer.Option(help=says("Например, Asia/Omsk.", "Such as Asia/Omsk."))] = None,
    shop: ShopName = None,
) -> None:
    from app.channels.cli.options import owner_scope
    from app.core.language import number, tr
    from app.store.shop_options import save_options

    chosen = owner_scope(shop=shop).shop
    regime = tax_regime or chosen.options.get("tax_regime")
    # One regime's rate is wrong for another, so a new regime needs its own.
    if tax_rate is None and regime == chosen.options.get("tax_regime"):
        tax_rate = chosen.options.get("tax_rate")
    chosen = save_options(chosen, timezone or chosen.timezone, regime, tax_rate)
    rate = number(tax_rate or 0)
    tax = {
        "usn_income": tr(f"УСН «доходы», {rate}%", f"{rate}% of income"),
        "usn_profit": tr(f"УСН «доходы минус расходы», {rate}%", f"{rate}% of profit"),
        "none": tr("не считать", "none"),
    }.get(regime or "", tr("режим не задан", "the regime is not set"))
    print(
        tr(
            f"Магазин «{chosen.name}». Налог: {tax}. Часовой пояс: {chosen.timezone}.",
            f"Shop '{chosen.name}'. Tax: {tax}. Time zone: {chosen.timezone}.",
        )
    )


@app.command("list", help=says("Показать магазины.", "List the shops."))
def list_shops(as_json: AsJson = False) -> None:
    from app.core.language import tr
    from app.gateway.cabinets import cabinet_names, is_marketplace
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
        "Удалить магазин с его чатами, журналом, файлами, себестоимостью и архивом.",
        "Remove a shop with its chats, journal, files, cost prices and archive.",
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
        f"Удалить «{shop.name}» вместе с чатами, журналом, расписаниями, себестоимостью и архивом? "
        "Старые дни архива Wildberries заново не отдаст. (да/нет)",
        f"Remove '{shop.name}' with its chats, journal, schedules, cost prices and archive? "
        "Wildberries cannot give the archive's old days again. (yes/no)",
    )
    if not yes and sys.stdin.isatty() and read_consent(typer.prompt(question)) != "yes":
        raise typer.Exit(1)
    erase_shop(shop)
    print(
        tr(
            f"Магазин «{shop.name}» удалён вместе с себестоимостью и архивом. В Wildberries ничего не менялось.",
            f"Removed '{shop.name}' with its cost prices and archive. Nothing changed on Wildberries.",
        )
    )
