"""A chat's pack, an earlier one by its id, and the journal."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from app.channels.cli.options import AsJson, ChatName, ShopName, at_terminal, owner_scope, print_json, says

if TYPE_CHECKING:
    from zoneinfo import ZoneInfo

    from app.agent.turn_state import Action
    from app.books.effects import EffectView
    from app.core.events import Event, PackView
    from app.plan.effects import JournalRow
    from app.store.scope import Scope

app = typer.Typer()


packs = typer.Typer(help=says("Пакет изменений: «было → станет».", "The pack of changes: before → after."))
PackId = Annotated[
    str | None,
    typer.Option(
        "--pack",
        metavar="ID",
        help=says("Любой прежний пакет: номер из журнала.", "Any earlier pack, by its id in the journal."),
    ),
]


@packs.command(help=says("Показать все строки пакета.", "Show every line of the pack."))
def show(pack: PackId = None, chat: ChatName = None, shop: ShopName = None, as_json: AsJson = False) -> None:
    import asyncio

    from app.channels.cli.screen import inert
    from app.packs.execute.runner import settle

    scope = owner_scope(chat, shop)
    asyncio.run(settle(scope))
    if pack:
        _show_series(scope, pack, as_json)
        return
    view = _latest(scope, shown=True)
    print_json(view) if as_json else print(inert(view.text))


@packs.command(help=says("Выполнить показанный пакет.", "Run the pack that was shown."))
def approve(chat: ChatName = None, shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.agent.turn_state import Approve, ShowPack
    from app.core.language import tr
    from app.store.packs import shown_hash

    scope = owner_scope(chat, shop)
    seen = shown_hash(scope)
    view = _act(scope, tr("Да", "Yes"), Approve(hash=seen, interactive=at_terminal()) if seen else ShowPack(), as_json)
    raise typer.Exit(0 if view.status == "done" else 1)


@packs.command(help=says("Отказаться от пакета.", "Reject the pack."))
def reject(chat: ChatName = None, shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.agent.turn_state import Reject
    from app.core.language import tr

    _act(owner_scope(chat, shop), tr("Нет", "No"), Reject(), as_json)


@packs.command(help=says("Убрать строки из пакета.", "Drop lines from the pack."))
def drop(
    lines: Annotated[list[int], typer.Argument(help=says("Номера строк.", "Line numbers."))],
    chat: ChatName = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    from app.agent.turn_state import DropLines
    from app.core.language import tr

    text = tr("Убрать строки ", "Drop lines ") + ", ".join(map(str, lines))
    _act(owner_scope(chat, shop), text, DropLines(lines=lines), as_json)


@packs.command(help=says("Вернуть в пакет убранные строки.", "Put dropped lines back in the pack."))
def keep(
    lines: Annotated[list[int], typer.Argument(help=says("Номера строк.", "Line numbers."))],
    chat: ChatName = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    from app.agent.turn_state import KeepLines
    from app.core.language import tr

    text = tr("Вернуть строки ", "Restore lines ") + ", ".join(map(str, lines))
    _act(owner_scope(chat, shop), text, KeepLines(lines=lines), as_json)


@packs.command(help=says("Предложить обратный пакет.", "Offer the inverse pack."))
def undo(
    pack: PackId = None,
    change: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help=says(
                "Только изменение, которое навредило: номер из журнала.",
                "Only a change that hurt, by its id in the journal.",
            ),
        ),
    ] = None,
    chat: ChatName = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    from app.agent.turn_state import Undo
    from app.core.errors import InvalidInput
    from app.core.language import tr

    if pack and change:
        raise InvalidInput("Укажите одно: --pack или --change.", "Give one of --pack and --change.")
    _act(owner_scope(chat, shop), tr("Откатить", "Undo"), Undo(pack_id=pack, change_id=change), as_json)


@packs.command(help=says("Предложить заново то, что не было сделано.", "Offer again what was not done."))
def rest(chat: ChatName = None, shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.agent.turn_state import OfferRest
    from app.core.language import tr

    _act(owner_scope(chat, shop), tr("Предложить остальное", "Offer the rest"), OfferRest(), as_json)


@packs.command(help=says("Сохранить все строки пакета в XLSX.", "Save every line of the pack as XLSX."))
def export(pack: PackId = None, chat: ChatName = None, shop: ShopName = None) -> None:
    from app.channels.cli import chat as tool
    from app.packs.preview.view import export_pack

    tool.export(export_pack(owner_scope(chat, shop), pack).id)


def _show_series(scope: "Scope", pack_id: str, as_json: bool) -> None:
    """A record to read: it asks nothing, and a yes cannot mean it."""
    from app.channels.cli.screen import inert
    from app.core.language import tr
    from app.packs.draft.storage import find_pack
    from app.packs.preview.view import view_of
    from app.packs.undo import series_of

    pack = find_pack(scope, pack_id)
    series = series_of(pack)
    if as_json:
        print_json(view_of(scope, pack, limit=None).model_dump() | {"series": [each.id for each in series]})
        return
    for each in series:
        view = view_of(scope, each, limit=None)
        title = tr("Продолжение", "Continuation") if each.continues else tr("Пакет", "Pack")
        print(f"{title} {each.id[:8]}\n{inert(view.text.removesuffix(view.question).rstrip())}\n")


def _act(scope: "Scope", text: str, action: "Action", as_json: bool) -> "PackView":
    from app.channels.cli.run_turn import show_turn
    from app.core.errors import PrikazchikError
    from app.jobs.turns import start_turn

    if not (action.kind == "undo" and (action.pack_id or action.change_id)):
        _latest(scope)
    events: list[Event] = []
    went_well = show_turn(scope.person, start_turn(scope, text, action), listener=events.append if as_json else None)
    if failure := next((event.text for event in events if event.type == "error"), None):
        raise PrikazchikError(failure, failure)
    if not went_well:
        raise typer.Exit(1)
    view = _latest(scope)
    if as_json:
        print_json(view)
    return view


def _latest(scope: "Scope", *, shown: bool = False) -> "PackView":
    from app.core.errors import NotFound
    from app.packs.consent.offers import latest_view

    if view := latest_view(scope, limit=None, shown=shown):
        return view
    raise NotFound(
        f"В чате «{scope.chat.name}» ещё не было пакетов. Другой чат: --chat ИМЯ.",
        f"The chat '{scope.chat.name}' has had no pack. For another, use --chat NAME.",
    )


@app.command(help=says("Кто, что и когда подтвердил и чем это кончилось.", "Who approved what, when, and the result."))
def journal(
    shop: ShopName = None,
    pack: Annotated[
        str | None, typer.Option(help=says("Один пакет со всеми строками.", "One pack, with every line."))
    ] = None,
    since: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d", "%d.%m.%Y"], help=says("С этого дня.", "From this day on."))
    ] = None,
    reads: Annotated[
        bool,
        typer.Option("--reads", help=says("Каждый запрос отдельно, и чтения тоже.", "Every request, with the reads.")),
    ] = False,
    limit: Annotated[
        int, typer.Option(min=1, help=says("Сколько последних пакетов или записей.", "How many packs or entries."))
    ] = 100,
    as_json: AsJson = False,
) -> None:
    from zoneinfo import ZoneInfo

    from app.channels.cli.screen import grid, inert, new_console
    from app.core.language import tr
    from app.packs.consent.offers import latest_view
    from app.packs.journal import list_entries
    from app.plan.effects import effects_of_packs, entries_as_json, journal_rows

    scope = owner_scope(None, shop)
    zone = ZoneInfo(scope.shop.timezone)
    kinds = ("pack", "write", "read") if reads else ("pack", "write")
    start = since and since.replace(tzinfo=zone)
    view = latest_view(scope, limit=None, pack_id=pack) if pack else None
    if as_json or pack or reads:
        entries = list_entries(scope.person, scope.shop, kinds=kinds, since=start, pack_id=pack, limit=limit)
        if as_json:
            return print_json(entries_as_json(scope, entries))
        rows = [
            [
                f"{each.at.astimezone(zone):%d.%m.%Y %H:%M}",
                f"{each.person} ({each.channel})",
                (each.pack_id or "")[:8],
                each.text,
            ]
            for each in entries
        ]
    else:
        rows = [_journal_row(row, zone) for row in journal_rows(scope, since=start, limit=limit)]
    if not rows:
        return print(tr("В журнале таких записей нет.", "The journal has no such entries."))
    new_console().print(
        grid([tr("Когда", "When"), tr("Кто", "Who"), tr("Пакет", "Pack"), tr("Что", "What")], rows[::-1])
    )
    if view:
        print(view.text.removesuffix(view.question).rstrip())
        for effect in effects_of_packs(scope, {view.id}):
            print(inert(_effect_lines(effect)))


def _journal_row(row: "JournalRow", zone: "ZoneInfo") -> list[str]:
    from app.core.language import tr

    effects = list(map(_effect_lines, row.effects))
    if (pack := row.pack) is None:
        return [f"{row.at:%d.%m.%Y}", tr("в кабинете", "in the cabinet"), "", "\n".join(effects)]
    said = [
        f"{pack.status_text}: {pack.title}",
        *map(str, pack.marks),
        pack.first_lines,
        str(pack.problems or ""),
        *effects,
    ]
    when = f"{row.at.astimezone(zone):%d.%m.%Y %H:%M}"
    return [when, f"{pack.person} ({pack.channel})", pack.id[:8], "\n".join(filter(None, said))]


def _effect_lines(effect: "EffectView") -> str:
    way_back = f"\n  {effect.undo} — prikazchik pack undo --change {effect.id}" if effect.undo else ""
    return f"{'⚠' if effect.hurt else '→'} {effect.text}{way_back}"
