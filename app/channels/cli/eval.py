"""`prikazchik eval`: compare models on tasks with a known truth."""

import os
import sys
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from app.channels.cli.options import AsJson, at_terminal, print_json, says

if TYPE_CHECKING:
    from app.evals.run import EvalPlan
    from app.evals.task import EvalResult

app = typer.Typer()


class Scripted(StrEnum):
    reference = "reference"
    shallow = "shallow"


def _option(name: str, ru: str, en: str, **more: Any) -> Any:
    return typer.Option(name, help=says(ru, en), **more)


@app.command(
    "eval",
    help=says("Сравнить модели на задачах с известным ответом.", "Compare models on tasks with a known truth."),
)
def evaluate_models(
    models: Annotated[
        list[str] | None, _option("--model", "Модель; можно несколько. Иначе — ваша.", "Repeatable; else your own.")
    ] = None,
    judge: Annotated[str | None, _option("--judge", "Модель-судья. Иначе — ваша.", "The judge; else your own.")] = None,
    no_judge: Annotated[bool, _option("--no-judge", "Только проверки кодом.", "Code checks only.")] = False,
    repeat: Annotated[int, _option("--repeat", "Повторов каждой задачи.", "Runs of each task.", min=1, max=100)] = 1,
    roles: Annotated[list[str] | None, _option("--role", "Только эта роль.", "Only this role; repeatable.")] = None,
    names: Annotated[list[str] | None, _option("--task", "Только эта задача.", "Only this task; repeatable.")] = None,
    seed: Annotated[int, _option("--seed", "Номер учебного магазина.", "The demo shop's seed.")] = 1,
    scripted: Annotated[
        Scripted | None, _option("--scripted", "Самопроверка задач без модели.", "Test the tasks, with no model.")
    ] = None,
    jobs: Annotated[int | None, _option("--jobs", "Задач одновременно.", "Tasks at once.", min=1, max=16)] = None,
    report: Annotated[Path | None, _option("--report", "Файл отчёта.", "The report's file.", dir_okay=False)] = None,
    restart: Annotated[bool, _option("--restart", "Начать заново.", "Forget an unfinished run.")] = False,
    yes: Annotated[bool, _option("--yes", "Не спрашивать о расходах.", "Do not ask about the cost.")] = False,
    only_list: Annotated[bool, _option("--list", "Показать задачи.", "List the tasks.")] = False,
    as_json: AsJson = False,
) -> None:
    from app.core.errors import InvalidInput, NoModel
    from app.core.settings import settings
    from app.evals.task import list_tasks

    tasks = list_tasks(roles or (), names or ())
    if only_list:
        listed = [{"role": each.role, "task": each.name, "whole": bool(each.whole)} for each in tasks]
        return print_json(listed) if as_json else print(*(f"{each.role:8} {each.name}" for each in tasks), sep="\n")

    from app.evals.run import EvalPlan

    own = settings().model
    if scripted:
        tasks = [each for each in tasks if each.whole or scripted == Scripted.reference]
        if models or judge or not tasks:
            raise InvalidInput(
                "--scripted работает без --model и --judge, а shallow — только на задачах, где нужны все данные.",
                "--scripted takes no --model or --judge, and shallow runs only tasks that need the whole data.",
            )
        plan = EvalPlan(tasks, [scripted.value], scripted=True, seed=seed, repeats=repeat)
    elif chosen := list(dict.fromkeys(models or ([own] if own else []))):
        plan = EvalPlan(tasks, chosen, judge=None if no_judge else judge or own or chosen[0], seed=seed, repeats=repeat)
        if restart:
            plan.progress_file.unlink(missing_ok=True)
        _agree_on_cost(plan, yes=yes)
    else:
        raise NoModel()
    results = _run(plan, jobs or (min(4, os.cpu_count() or 1) if scripted else 1), quiet=plan.scripted and as_json)
    _conclude(plan, results, report, as_json=as_json)


def _agree_on_cost(plan: "EvalPlan", *, yes: bool) -> None:
    from app.core.language import tr
    from app.evals.run import describe_cost

    print(describe_cost(plan), file=sys.stderr)
    if not yes and at_terminal():
        from app.packs.consent.replies import read_consent

        if read_consent(input(tr("Начать? (да/нет) ", "Start? (yes/no) "))) != "yes":
            raise typer.Exit(1)


def _run(plan: "EvalPlan", jobs: int, *, quiet: bool) -> "list[EvalResult]":
    from app.core.language import tr
    from app.evals.report import outcome
    from app.evals.run import evaluate

    earlier = plan.results_so_far()
    places = count(sum(map(plan.is_finished, earlier)) + 1)

    def tell(result: "EvalResult") -> None:
        score = f", {tr('судья', 'judge')}: {result.score or '—'}" if plan.judge and not result.outage else ""
        head = f"[{next(places)}/{len(earlier)}] {result.model} {result.role}/{result.task}: {outcome(result)}"
        judge_said = "" if result.passed and result.score else result.judge_said
        reasons = [f"\n    {text}" for text in (result.outage, *result.faults, judge_said) if text]
        print(f"{head}, {tr('шагов', 'steps')}: {result.steps}{score}{''.join(reasons)}", file=sys.stderr, flush=True)

    return evaluate(plan, jobs, (lambda result: None) if quiet else tell)


def _conclude(plan: "EvalPlan", results: "list[EvalResult]", report: Path | None, *, as_json: bool) -> None:
    from app.core.clock import now
    from app.core.language import tr
    from app.evals.report import recommendation, render_report, scripted_notice, summary

    advice = scripted_notice() if plan.scripted else recommendation(results)
    if as_json:
        print_json([each.model_dump(exclude={"transcript"}) for each in results])
    else:
        _print_table(summary(results))
        print(advice)
    if report or not plan.scripted:
        report = report or plan.progress_file.with_name(f"report-{now().astimezone():%Y%m%d-%H%M%S}.html")
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(render_report(results, advice), encoding="utf-8", errors="replace")
        print(tr("Отчёт: ", "Report: ") + str(report), file=sys.stderr)
    if not all(map(plan.is_finished, results)):
        unfinished = tr(
            "Не всё готово. Та же команда доделает остальное.", "Unfinished. The same command does the rest."
        )
        print(unfinished, file=sys.stderr)
        raise typer.Exit(1)
    plan.progress_file.unlink(missing_ok=True)


def _print_table(rows: list[list[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(title, justify="right" if title else "left", overflow="fold") for title in rows[0]))
    for row in rows[1:]:
        table.add_row(*row)
    Console(markup=False, highlight=False, emoji=False).print(table)
