"""Checking an install."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.channels.cli.options import AsJson, ShopName, print_json, says

if TYPE_CHECKING:
    from app.upkeep.cabinet_check import CabinetFinding, Finding

app = typer.Typer()
_DEEP = says(
    "Ещё и прочитать по одной странице из каждого раздела кабинета и сверить один отчёт. Ничего не меняет.",
    "Also read one page from each part of the cabinet, and reconcile one report. It changes nothing.",
)
_REPORT = says(
    "Сохранить отчёт --deep для разработчиков: только поля и количества, без значений, имён и токена.",
    "Save the report of --deep for the developers: fields and counts, with no value, name or token.",
)


@app.command(
    help=says(
        "Проверить модель, токены, базу, диск и справочник методов.",
        "Check the model, tokens, database, disk and method index. Exits with 1 if one fails.",
    )
)
def doctor(
    as_json: AsJson = False,
    deep: Annotated[bool, typer.Option("--deep", help=_DEEP)] = False,
    shop: ShopName = None,
    report: Annotated[Path | None, typer.Option("--report", metavar="FILE", dir_okay=False, help=_REPORT)] = None,
) -> None:
    import asyncio
    from dataclasses import replace

    from app.channels.cli.doctor_checks import examine, real_shops
    from app.core.errors import InvalidInput
    from app.core.language import tr
    from app.gateway.transport import close_clients
    from app.store.accounts import list_owners, local_owner
    from app.store.shops import find_shop
    from app.upkeep.cabinet_check import check_cabinets

    if (shop or report) and not deep:
        raise InvalidInput("--shop и --report работают вместе с --deep.", "--shop and --report need --deep.")
    if report and not report.parent.is_dir():
        raise InvalidInput(f"Папки {report.parent} нет. Укажите другую.", f"There is no folder {report.parent}.")
    chosen = [find_shop(local_owner().account_id, shop)] if shop else []
    marks = {
        "ok": tr("[в порядке]", "[ok]"),
        "warning": tr("[внимание]", "[warning]"),
        "failed": tr("[ошибка]", "[failed]"),
    }
    findings: list[Finding] = []
    of_cabinets: list[CabinetFinding] = []

    def tell(found: "Finding") -> None:
        findings.append(found)
        if not as_json:
            print(f"{marks[found.status]} {found.title}: {found.text}".replace("\n", "\n    "), flush=True)

    def tell_of_waiting(title: str) -> None:
        if not as_json:
            typer.echo(tr(f"{title}: жду ответа…", f"{title}: waiting for an answer…"), err=True)

    async def run() -> None:
        async for found in examine(tell_of_waiting):
            tell(found)
        if deep and not any((each.check, each.status) == ("database", "failed") for each in findings):
            owners = {owner.account_id: owner for owner in list_owners(local_owner())}
            for each in chosen or real_shops():
                if not as_json:
                    print(
                        tr(f"Читаю «{each.name}», это несколько минут…", f"Reading '{each.name}' takes some minutes…")
                    )
                async for checked in check_cabinets(owners[each.account_id], each):
                    of_cabinets.append(checked)
                    tell(replace(checked, title=f"{each.name}, {checked.title}"))
        await close_clients()

    asyncio.run(run())
    if as_json:
        print_json(findings)
    if report:
        _save_report(report, of_cabinets)
    raise typer.Exit(int(any(each.status == "failed" for each in findings)))


def _save_report(path: Path, findings: "list[CabinetFinding]") -> None:
    from pydantic_core import to_json

    from app.core.language import tr
    from app.upkeep.cabinet_check import shareable_report

    path.write_bytes(to_json(shareable_report(findings), indent=2))
    typer.echo(
        tr(f"Отчёт сохранён в {path} и никуда не отправлен.", f"The report is in {path}; it was sent nowhere."),
        err=True,
    )
