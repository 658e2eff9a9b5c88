"""Keeping the index of API methods up to date."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.channels.cli.methods import Service
from app.channels.cli.options import says

if TYPE_CHECKING:
    from app.catalog.sync import Changes

_DIFFERENCES_SHOWN = 6

app = typer.Typer(help=says("Обновление справочника методов API.", "Update the index of API methods."))
_SOURCE = says("Папка с файлами OpenAPI или их адрес.", "A folder of OpenAPI files, or their address.")


@app.command(help=says("Загрузить свежую официальную документацию.", "Bring in the current official documents."))
def sync(
    source: Annotated[str | None, typer.Argument(metavar="[URL|DIR]", help=_SOURCE)] = None,
    service: Service = "wildberries",
) -> None:
    from app.catalog.catalog import shipped_catalog
    from app.catalog.sync import sync
    from app.core.language import tr

    changes = sync(service, source or shipped_catalog(service).about.get("documents", ""))
    _print(changes)
    if changes.added:
        print(tr("Незнакомый метод считается изменением и ждёт вашего «да».", "An unknown method counts as a write."))
    if changes.look_older:
        print(
            tr(
                "Внимание: файлы, похоже, старее встроенного справочника: в них есть уже удалённые методы.",
                "Warning: the files look older than the shipped index: they have methods that are already removed.",
            )
        )
    print(tr("Вернуть встроенный справочник: ", "To go back to the shipped index: ") + "prikazchik specs reset")


@app.command(help=says("Вернуться к встроенному справочнику.", "Go back to the shipped index."))
def reset(service: Service = "wildberries") -> None:
    from app.catalog.sync import reset
    from app.core.language import tr

    reset(service)
    print(tr("Действует встроенный справочник.", "The shipped index is in use."))


@app.command(help=says("Для разработчиков: пересобрать index.json.", "For developers: regenerate index.json."))
def build(
    source: Annotated[str, typer.Argument(metavar="URL|DIR", help=_SOURCE)], service: Service = "wildberries"
) -> None:
    from app.catalog.sync import rebuild

    _print(rebuild(service, source))


def _print(changes: "Changes") -> None:
    from app.catalog.spelling import shortened
    from app.core.language import tr

    def summary(differences: list[str]) -> str:
        shown = ", ".join(map(shortened, differences[:_DIFFERENCES_SHOWN]))
        more = len(differences) - _DIFFERENCES_SHOWN
        return shown + (tr(f" и ещё {more}", f" and {more} more") if more > 0 else "")

    groups = {
        tr("Добавлено", "Added"): changes.added,
        tr("Изменено", "Changed"): [f"{key}: {summary(each)}" for key, each in changes.changed.items()],
        tr("Удалено", "Removed"): changes.removed,
        tr("Не принято", "Not accepted"): [f"{key}: {reason}" for key, reason in changes.ignored.items()],
    }
    for title, lines in groups.items():
        if lines:
            print(f"{title}:", *(f"  {line}" for line in lines), "", sep="\n")
    print("; ".join(f"{title}: {len(lines)}" for title, lines in groups.items()) + ".")
    if changes.untouched:
        print(
            tr(
                f"Часть файлов не передана, их методы ({changes.untouched}) взяты из встроенного справочника.",
                f"Some files were not given; their {changes.untouched} methods come from the shipped index.",
            )
        )
