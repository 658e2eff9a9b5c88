"""Schedules, and what the daily archive holds."""

from typing import TYPE_CHECKING, Annotated

import typer

from app.channels.cli.options import AsJson, RecipeParams, ShopName, named_values, owner_scope, print_json, says

if TYPE_CHECKING:
    from app.jobs.schedules import ScheduleView

app = typer.Typer(help=says("Расписания: сводки, тревоги, вопросы.", "Schedules: digests, alerts, questions."))


@app.command(help=says("Добавить: schedule add 09:00 --recipe morning_digest", "schedule add 09:00 --recipe NAME"))
def add(
    when: Annotated[
        str, typer.Argument(help=says("«09:00», «09:00 пн-пт» или cron.", "'09:00', '09:00 mon-fri' or a cron line."))
    ],
    params: RecipeParams = None,
    recipe: Annotated[str | None, typer.Option(help=says("Запускать рецепт.", "Run this recipe."))] = None,
    question: Annotated[str | None, typer.Option("--ask", help=says("Задавать вопрос.", "Ask this question."))] = None,
    product: Annotated[
        str | None, typer.Option("--analyze", help=says("Разбирать товар в Китае.", "Analyse this product in China."))
    ] = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    from app.agent.schedule_checks import make_schedule_spec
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


@app.command("list", help=says("Показать расписания.", "List the schedules."))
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


@app.command(help=says("Удалить расписание по номеру из списка.", "Remove a schedule by its id in the list."))
def remove(
    schedule_id: Annotated[
        str,
        typer.Argument(metavar="ID", help=says("Номер из prikazchik schedule list.", "An id from `schedule list`.")),
    ],
    shop: ShopName = None,
) -> None:
    from app.core.language import tr
    from app.store.schedules import find_schedule, remove_schedule

    scope = owner_scope(shop=shop)
    remove_schedule(scope.shop, find_schedule(scope.person, scope.shop, schedule_id).id)
    print(tr("Расписание удалено. Его чат остался.", "The schedule is removed. Its chat stays."))


@app.command(help=says("Показать или задать часовой пояс магазина.", "Show or set the shop's time zone."))
def zone(
    name: Annotated[str | None, typer.Argument(help=says("Например, Asia/Omsk.", "Such as Asia/Omsk."))] = None,
    shop: ShopName = None,
) -> None:
    from app.store.schedules import set_zone

    chosen = owner_scope(shop=shop).shop
    print((set_zone(chosen, name) if name else chosen).timezone)


@app.command(help=says("Что накоплено в ежедневном архиве.", "What the daily archive holds."))
def archive(shop: ShopName = None, as_json: AsJson = False) -> None:
    from app.books.status import history_status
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
    next_run = f"{tr('следующий запуск', 'next run')} {view.next_run:%d.%m.%Y %H:%M}"
    print(f"    {view.when}; {paused if view.paused else next_run}")
