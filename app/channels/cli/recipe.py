"""Recipes: ready jobs that need no model."""

from pathlib import Path
from typing import Annotated

import typer

from app.channels.cli.options import (
    AsJson,
    ChatName,
    RecipeParams,
    ShopName,
    named_values,
    owner_scope,
    print_json,
    says,
)

app = typer.Typer(help=says("Рецепты: готовые отчёты и изменения.", "Recipes: ready reports and changes."))
Name = Annotated[str, typer.Argument(help=says("Рецепт из prikazchik recipe list.", "A recipe from `recipe list`."))]


@app.command("list", help=says("Показать рецепты.", "List the recipes."))
def list_recipes(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.channels.cli.screen import inert
    from app.core.language import tr
    from app.recipes import listing

    scope = owner_scope(shop=shop)
    entries = listing.list_recipes(scope.person, scope.chosen_shop)
    if as_json:
        return print_json([entry.summary(scope.chosen_shop) for entry in entries])
    for entry in entries:
        marks = [
            entry.own and tr("ваш", "yours"),
            entry.writes and tr("готовит пакет", "prepares a pack"),
            entry.needs_model and tr("нужна модель", "needs a model"),
            entry.retired and f"{tr('не работает', 'retired')}: {entry.retired}",
        ]
        marked = "".join(f" [{mark}]" for mark in marks if mark)
        print(inert(f"{entry.recipe.title}{marked}\n    {entry.name if entry.retired else entry.heading.signature}"))
    print(
        tr("\nЗапуск: prikazchik recipe run ИМЯ ПАРАМЕТР=ЗНАЧЕНИЕ", "\nTo run: prikazchik recipe run NAME PARAM=VALUE")
    )


@app.command(help=says("Показать текст рецепта.", "Print a recipe's YAML."))
def show(name: Name, shop: ShopName = None) -> None:
    from app.channels.cli.screen import inert
    from app.recipes.library import Library
    from app.recipes.listing import readable_source

    scope = owner_scope(shop=shop)
    print(inert(readable_source(scope.person, Library.of(scope.chosen_shop), name)).rstrip())


@app.command(help=says("Запустить рецепт. Изменения ждут вашего «да».", "Run a recipe. Changes wait for your yes."))
def run(
    name: Name,
    params: RecipeParams = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help=says("Прочитать всё заново.", "Read everything again, past the cache."))
    ] = False,
    chat: ChatName = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    from app.agent.turn_state import RunRecipe
    from app.channels.cli.run_turn import show_turn
    from app.jobs.turns import start_turn
    from app.recipes.library import Library

    scope = owner_scope(chat, shop)
    action = RunRecipe(name=name, params=named_values(params) | ({"fresh": "true"} if fresh else {}))
    turn_id = start_turn(scope, str(Library.of(scope.chosen_shop).recipe(name).title), action)
    raise typer.Exit(0 if show_turn(scope.person, turn_id, as_json=as_json) else 1)


@app.command(
    help=says(
        "Сохранить рецепт из файла YAML или из последних запросов чата.",
        "Save a recipe from a YAML file, or from the chat's last chain of calls and SQL.",
    )
)
def save(
    name: Annotated[
        str, typer.Argument(help=says("Имя рецепта или файл .yaml.", "The recipe's name, or a .yaml file."))
    ],
    file: Annotated[Path | None, typer.Option(help=says("Файл YAML.", "A YAML file."))] = None,
    title: Annotated[str | None, typer.Option(help=says("Название для списка.", "A title for a chain."))] = None,
    chat: ChatName = None,
    shop: ShopName = None,
) -> None:
    from app.channels.cli.screen import inert
    from app.core.language import tr
    from app.recipes.listing import check_saving, named_source
    from app.recipes.remembered import chain_source
    from app.store.recipes import store_source

    scope = owner_scope(chat, shop)
    if file:
        source = named_source(_text_of(file), name)
    elif Path(name).suffix in (".yaml", ".yml"):
        source = _text_of(Path(name))
    else:
        print(inert(source := chain_source(scope, name, title)))
    saved = check_saving(scope.shop, source).name
    store_source(scope.shop, saved, source)
    print(tr(f"Сохранено. Запуск: prikazchik recipe run {saved}", f"Saved. To run: prikazchik recipe run {saved}"))


@app.command(help=says("Удалить свой рецепт.", "Remove a saved recipe."))
def forget(
    name: Annotated[str | None, typer.Argument(help=says("Сохранённый рецепт.", "A saved recipe."))] = None,
    calls: Annotated[
        bool, typer.Option("--calls", help=says("Забыть запомненные запросы магазина.", "Forget the remembered calls."))
    ] = False,
    shop: ShopName = None,
) -> None:
    from app.core.errors import InvalidInput
    from app.core.language import tr
    from app.recipes.listing import check_forgetting
    from app.recipes.remembered import forget_calls
    from app.store.recipes import store_source

    if not (name or calls):
        raise InvalidInput("Укажите имя рецепта или --calls.", "Give a recipe's name, or --calls.")
    chosen = owner_scope(shop=shop).shop
    if name:
        check_forgetting(chosen, name)
        store_source(chosen, name, "")
    if calls:
        forget_calls(chosen)
    print(tr("Забыто.", "Forgotten."))


def _text_of(file: Path) -> str:
    from app.core.errors import InvalidInput
    from app.core.limits import RECIPE_CHARS

    try:
        with file.open(encoding="utf-8-sig") as opened:
            return opened.read(RECIPE_CHARS + 1)
    except (OSError, UnicodeError):
        raise InvalidInput(
            f"Файл {file} не читается. Проверьте путь и сохраните файл в кодировке UTF-8.",
            f"The file {file} cannot be read. Check the path, and save the file as UTF-8.",
        ) from None
