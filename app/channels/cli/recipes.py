"""Recipes, which are ready jobs that need no model, and schedules."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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

if TYPE_CHECKING:
    from app.jobs.schedules import ScheduleView


recipes = typer.Typer(help=says("Рецепты: готовые отчёты и изменения.", "Recipes: ready reports and changes."))
Name = Annotated[str, typer.Argument(help=says("Рецепт из prikazchik recipe list.", "A recipe from `recipe list`."))]


@recipes.command("list", help=says("Показать рецепты.", "List the recipes."))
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


@recipes.command(help=says("Показать текст рецепта.", "Print a recipe's YAML."))
def show(name: Name, shop: ShopName = None) -> None:
    from app.channels.cli.screen import inert
    from app.recipes.library import Library
    from app.recipes.listing import readable_source

    scope = owner_scope(shop=shop)
    print(inert(readable_source(scope.person, Library.of(scope.chosen_shop), name)).rstrip())


@recipes.command(help=says("Запустить рецепт. Изменения ждут вашего «да».", "Run a recipe. Changes wait for your yes."))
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


@recipes.command(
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


@recipes.command(help=says("Удалить свой рецепт.", "Remove a saved recipe."))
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


schedules = typer.Typer(help=says("Расписания: сводки, тревоги, вопросы.", "Schedules: digests, alerts, questions."))
_WHEN = says("«09:00», «по будням в 8 утра» или cron.", "'09:00', '8 am on weekdays' or a cron line.")
ScheduleId = Annotated[
    str, typer.Argument(metavar="ID", help=says("Номер из prikazchik schedule list.", "An id from `schedule list`."))
]
RecipeToRun = Annotated[str | None, typer.Option("--recipe", help=says("Запускать рецепт.", "Run this recipe."))]
Question = Annotated[str | None, typer.Option("--ask", help=says("Задавать вопрос.", "Ask this question."))]
Product = Annotated[
    str | None, typer.Option("--analyze", help=says("Разбирать товар в Китае.", "Analyse this product in China."))
]


@schedules.command(
    help=says("Добавить: schedule add 09:00 --recipe morning_digest", "schedule add 09:00 --recipe NAME")
)
def add(
    when: Annotated[str, typer.Argument(help=_WHEN)],
    params: RecipeParams = None,
    recipe: RecipeToRun = None,
    question: Question = None,
    product: Product = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    from app.agent.tools.schedules import make_schedule_spec
    from app.core.language import tr
    from app.jobs.schedules import view_of
    from app.store.schedules import add_schedule

    scope = owner_scope(shop=shop)
    spec = make_schedule_spec(
        scope.person, scope.shop, when, recipe=recipe, params=named_values(params), question=question, product=product
    )
    view = view_of(scope.person, scope.shop, add_schedule(scope.shop, scope.person.id, spec))
    if as_json:
        return print_json(view)
    _print(view)
    print(
        tr(
            "Результат придёт в веб-чат и Telegram. Для этого должен работать prikazchik serve.",
            "Results come to the web chat and Telegram while `prikazchik serve` is running.",
        )
    )


@schedules.command("list", help=says("Показать расписания.", "List the schedules."))
def list_all(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.core.language import tr
    from app.jobs.schedules import list_views

    scope = owner_scope(shop=shop)
    views = list_views(scope.person, scope.shop)
    if as_json:
        return print_json(views)
    for view in views:
        _print(view)
    if not views:
        example = "prikazchik schedule add 09:00 --recipe morning_digest"
        print(tr(f"Расписаний нет. Например: {example}", f"There are no schedules. For example: {example}"))


@schedules.command(help=says("Изменить: schedule edit ID --when 10:00", "Change one: schedule edit ID --when 10:00"))
def edit(
    schedule_id: ScheduleId,
    params: RecipeParams = None,
    when: Annotated[str | None, typer.Option(help=_WHEN)] = None,
    recipe: RecipeToRun = None,
    question: Question = None,
    product: Product = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    from app.agent.tools.schedules import changed_schedule_spec
    from app.core.errors import InvalidInput
    from app.jobs.schedules import view_of
    from app.store.schedules import change_schedule, find_schedule

    if not (params or when or recipe or question or product):
        raise InvalidInput(
            "Укажите, что изменить: --when, --recipe, --ask, --analyze или ПАРАМЕТР=ЗНАЧЕНИЕ.",
            "Say what to change: --when, --recipe, --ask, --analyze or NAME=VALUE.",
        )
    scope = owner_scope(shop=shop)
    schedule = find_schedule(scope.person, scope.shop, schedule_id)
    spec = changed_schedule_spec(
        scope.shop, schedule, when, recipe=recipe, params=named_values(params), question=question, product=product
    )
    (print_json if as_json else _print)(view_of(scope.person, scope.shop, change_schedule(scope.shop, schedule, spec)))


@schedules.command(help=says("Приостановить расписание.", "Pause a schedule."))
def pause(schedule_id: ScheduleId, shop: ShopName = None) -> None:
    _set_paused(schedule_id, shop, paused=True)


@schedules.command(help=says("Возобновить расписание.", "Resume a paused schedule."))
def resume(schedule_id: ScheduleId, shop: ShopName = None) -> None:
    _set_paused(schedule_id, shop, paused=False)


def _set_paused(schedule_id: str, shop: str | None, *, paused: bool) -> None:
    from app.jobs.schedules import view_of
    from app.store.schedules import find_schedule, set_paused

    scope = owner_scope(shop=shop)
    schedule = set_paused(scope.shop, find_schedule(scope.person, scope.shop, schedule_id), paused)
    _print(view_of(scope.person, scope.shop, schedule))


@schedules.command(help=says("Удалить расписание по номеру из списка.", "Remove a schedule by its id in the list."))
def remove(schedule_id: ScheduleId, shop: ShopName = None) -> None:
    from app.core.language import tr
    from app.store.schedules import find_schedule, remove_schedule

    scope = owner_scope(shop=shop)
    remove_schedule(scope.shop, find_schedule(scope.person, scope.shop, schedule_id).id)
    print(tr("Расписание удалено. Его чат остался.", "The schedule is removed. Its chat stays."))


@schedules.command(help=says("Показать или задать часовой пояс магазина.", "Show or set the shop's time zone."))
def zone(
    name: Annotated[str | None, typer.Argument(help=says("Например, Asia/Omsk.", "Such as Asia/Omsk."))] = None,
    shop: ShopName = None,
) -> None:
    from app.store.schedules import set_zone

    chosen = owner_scope(shop=shop).shop
    print((set_zone(chosen, name) if name else chosen).timezone)


@schedules.command(help=says("Что накоплено в ежедневном архиве.", "What the daily archive holds."))
def archive(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.books.sync import history_status
    from app.channels.cli.screen import inert
    from app.core.language import tr

    views = history_status(owner_scope(shop=shop).shop)
    if as_json:
        return print_json(views)
    for view in views:
        print(inert(f"{view.title}: {view.days}. {view.problem}".strip()))
    if not views:
        print(tr("Архив пуст: его ведёт prikazchik serve.", "The archive is empty: `prikazchik serve` fills it."))


def _print(view: "ScheduleView") -> None:
    from app.channels.cli.screen import inert
    from app.core.language import tr

    whose = "" if view.mine else f" [{view.person}]"
    print(inert(f"{view.id}  {view.what}{whose}"))
    paused = tr("приостановлено, пока автор не войдёт", "paused until its author signs in")
    if view.paused_by_hand:
        paused = f"{tr('на паузе, возобновить', 'paused; to resume')}: prikazchik schedule resume {view.id}"
    next_run = f"{tr('следующий запуск', 'next run')} {view.next_run:%d.%m.%Y %H:%M}"
    print(f"    {view.when}; {paused if view.paused else next_run}")
