"""The index of API methods."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.channels.cli.options import AsJson, print_json, says
from app.marketplaces import DEFAULT_SERVICE

if TYPE_CHECKING:
    from app.catalog.method import Method

app = typer.Typer(help=says("Справочник методов API.", "The index of API methods."))
Service = Annotated[str, typer.Option(help=says("Сервис.", "The service."))]


@app.command("list", help=says("Все методы.", "Every method."))
def list_methods(service: Service = DEFAULT_SERVICE, as_json: AsJson = False) -> None:
    from app.catalog.catalog import load_catalog

    _print(list(load_catalog(service).methods.values()), as_json)


@app.command(help=says("Найти методы по словам.", "Find methods by words."))
def search(
    words: Annotated[
        list[str],
        typer.Argument(help=says("Что нужно сделать, своими словами.", "What the method should do, in any words.")),
    ],
    service: Service = DEFAULT_SERVICE,
    as_json: AsJson = False,
) -> None:
    from app.catalog.catalog import load_catalog
    from app.catalog.search import search
    from app.core.language import tr

    found = search(load_catalog(service), " ".join(words))
    _print(found, as_json)
    if not found:
        typer.echo(tr("Ничего не нашлось. Попробуйте другие слова.", "Nothing found. Try other words."), err=True)


def _print(methods: "list[Method]", as_json: bool) -> None:
    if as_json:
        print_json([{"method": m.verb, "path": m.path, "effect": m.effect, "title": str(m.title)} for m in methods])
    else:
        for method in methods:
            print(f"{method.key:<72} {method.effect:<5}  {method.title}")
