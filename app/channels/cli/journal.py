"""The journal of a shop."""

from datetime import datetime
from typing import Annotated

import typer

from app.channels.cli.options import AsJson, ShopName, owner_scope, print_json, says

app = typer.Typer()


@app.command(help=says("Кто, что и когда подтвердил и чем это кончилось.", "Who approved what, when, and the result."))
def journal(
    shop: ShopName = None,
    pack: Annotated[
        str | None, typer.Option(help=says("Один пакет со всеми строками.", "One pack, with every line."))
    ] = None,
    since: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d", "%d.%m.%Y"], help=says("С этого дня.", "From this day on."))
    ] = None,
    reads: Annotated[bool, typer.Option("--reads", help=says("Показать и чтения.", "Show reads as well."))] = False,
    limit: Annotated[int, typer.Option(min=1, help=says("Сколько последних записей.", "How many entries."))] = 100,
    as_json: AsJson = False,
) -> None:
    from zoneinfo import ZoneInfo

    from app.channels.cli.screen import grid, new_console
    from app.core.language import tr
    from app.packs.consent.offers import latest_view
    from app.packs.journal import list_entries

    scope = owner_scope(None, shop)
    zone = ZoneInfo(scope.shop.timezone)
    kinds = ("pack", "write", "read") if reads else ("pack", "write")
    start = since and since.replace(tzinfo=zone)
    entries = list_entries(scope.person, scope.shop, kinds=kinds, since=start, pack_id=pack, limit=limit)
    view = latest_view(scope, limit=None, pack_id=pack) if pack else None
    if as_json:
        print_json(entries)
        return
    if not entries:
        print(tr("В журнале таких записей нет.", "The journal has no such entries."))
        return
    columns = [tr("Когда", "When"), tr("Кто", "Who"), tr("Пакет", "Pack"), tr("Что", "What")]
    rows = [
        [
            f"{each.at.astimezone(zone):%d.%m.%Y %H:%M}",
            f"{each.person} ({each.channel})",
            (each.pack_id or "")[:8],
            each.text,
        ]
        for each in reversed(entries)
    ]
    new_console().print(grid(columns, rows))
    if view:
        print(view.text.removesuffix(view.question).rstrip())
