"""The MCP server over standard input and output, its keys, and clients' configuration."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.channels.cli.options import AsJson, owner_of, print_json, says

if TYPE_CHECKING:
    from app.channels.mcp.clients import McpClient

app = typer.Typer(
    help=says(
        "Сервер MCP для Claude, Cursor и других программ. Настройка: prikazchik mcp config claude",
        "The MCP server for Claude, Cursor and other programs. Set one up: prikazchik mcp config claude",
    )
)
keys = typer.Typer(help=says("Ключи для MCP по HTTP.", "Keys for MCP over HTTP."), no_args_is_help=True)
app.add_typer(keys, name="key")

OnlyShop = Annotated[str | None, typer.Option("--shop", help=says("Только этот магазин.", "Only this shop."))]
ClientChat = Annotated[
    str | None, typer.Option("--chat", help=says("Чат для таблиц и пакета; иначе mcp.", "Its chat; else `mcp`."))
]
Account = Annotated[str | None, typer.Option(help=says("Чей аккаунт, если не ваш.", "Whose account, if not yours."))]
KeyName = Annotated[str, typer.Argument(help=says("Название, например Claude.", "A name, such as Claude."))]


@app.callback(invoke_without_command=True)
def serve(context: typer.Context, shop: OnlyShop = None, chat: ClientChat = None) -> None:
    if context.invoked_subcommand:
        return
    import asyncio
    import signal

    from app.channels.cli.options import at_terminal

    if at_terminal():
        typer.echo(context.get_help())
        return
    client = _client(shop, chat)
    from app.channels.mcp.server import serve_stdio
    from app.upkeep.pruning import prune_if_due

    prune_if_due()
    # The thread that reads the input cannot be cancelled, so Python's own handling of Ctrl-C would wait for a line.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    asyncio.run(serve_stdio(client))


@app.command(help=says("Напечатать готовые настройки для программы.", "Print ready configuration for a client."))
def config(
    client: Annotated[
        Literal["claude", "cursor", "qwen-agent", "model-studio"],
        typer.Argument(help=says("Какую программу настроить.", "The client to set up.")),
    ],
    http: Annotated[
        bool, typer.Option("--http", help=says("Через serve и ключ.", "Through `serve`, with a key."))
    ] = False,
    shop: OnlyShop = None,
    chat: ClientChat = None,
) -> None:
    import json

    from app.channels.mcp import configs
    from app.channels.mcp.configs import directions
    from app.channels.web.access import known_address
    from app.core.errors import InvalidInput

    shop_id = _client(shop, chat).shop_id
    if http := http or client == "model-studio":
        if chat:
            raise InvalidInput(
                "По HTTP у каждого ключа свой чат: уберите --chat.", "Over HTTP each key has its own chat: drop --chat."
            )
        url = f"{known_address()}/mcp" + f"?shop={shop_id}" * bool(shop_id)
        made = configs.for_model_studio(url) if client == "model-studio" else configs.over_http(client, url)
    else:
        made = configs.over_stdio([f"--{name}={value}" for name, value in (("shop", shop), ("chat", chat)) if value])
    # Escaped to ASCII, a path in Cyrillic survives any Windows code page on its way into the client's file.
    print(json.dumps(made, indent=2))
    typer.echo(directions(client, http=http, shop=shop), err=True)


@keys.command(help=says("Выпустить ключ. Он показывается один раз.", "Issue a key. It is shown once."))
def add(name: KeyName, shop: OnlyShop = None, account: Account = None) -> None:
    from app.channels.mcp.clients import issue_key
    from app.core.language import tr
    from app.store.shops import list_shops

    print(issue_key(owner := owner_of(account), name, shop))
    if shop is None and len(list_shops(owner.account_id)) > 1:
        reach = tr(
            "Этот ключ открывает все магазины. Ключ для одного магазина выпускается с --shop ИМЯ.",
            "This key reaches every shop. For one shop alone, issue a key with --shop NAME.",
        )
        typer.echo(reach, err=True)


@keys.command("list", help=says("Показать ключи.", "List the keys."))
def list_(account: Account = None, as_json: AsJson = False) -> None:
    from app.channels.mcp.clients import list_keys
    from app.core.language import tr

    held = list_keys(owner_of(account))
    if as_json:
        return print_json(held)
    none = tr("Ключей нет. Выпустить: prikazchik mcp key add ИМЯ", "No keys. Issue one: prikazchik mcp key add NAME")
    every = tr("все магазины", "all shops")
    print("\n".join(f"{key.created:%Y-%m-%d}  {key.name}  ({key.shop or every})" for key in held) or none)


@keys.command(help=says("Отозвать ключ.", "Revoke a key."))
def revoke(name: KeyName, account: Account = None) -> None:
    from app.channels.mcp.clients import revoke_key
    from app.core.language import tr

    revoke_key(owner_of(account), name)
    print(tr("Ключ отозван.", "The key is revoked."))


def _client(shop: str | None, chat: str | None) -> "McpClient":
    from app.channels.mcp.clients import McpClient
    from app.store.accounts import local_owner
    from app.store.chats import open_chat
    from app.store.shops import find_shop

    owner = local_owner()
    if chat:
        return McpClient(owner, chat, f"MCP: {chat}", open_chat(owner, chat, shop).shop_id)
    return McpClient(owner, shop_id=find_shop(owner.account_id, shop).id if shop else None)
