"""The evaluation is itself tested: its tasks can be solved, and can be failed."""

import json
from collections import Counter
from contextlib import ExitStack
from datetime import date

import pytest

from app.agent.roles import list_roles
from app.evals.checks import GivesFigure
from app.evals.stage import Stage, pack_fault, state_of
from app.evals.task import list_tasks
from app.store.accounts import local_owner
from app.store.own_data import Expense, save_records
from app.store.policies import Policy, Rules
from app.store.shops import list_shops, save_shop
from tests.support import EXHAUSTIVE, cli


def sample(tasks, start):
    """Each task builds a shop of its own, so the sweeps take different eighths of them."""
    return tasks if EXHAUSTIVE else tasks[start::8]


def scripted(solution, tasks):
    named = [word for task in tasks for word in ("--task", task.name)]
    results = json.loads(cli("eval", "--scripted", solution, "--seed", 11, "--json", *named).stdout)
    assert [each["task"] for each in results] == [task.name for task in tasks]
    return results


def failed_kinds(result):
    return {check["kind"] for check in result["checks"] if check["fault"]}


def test_every_role_has_eight_tasks_and_half_need_the_whole_data():
    tasks = list_tasks()
    assert Counter(task.role for task in tasks) == {role.name: 8 for role in list_roles(local_owner().account_id)} | {
        "manager": 9,
        "finance": 11,
        "pricing": 12,
        "supply": 10,
        "sales": 10,
    }
    assert len({task.name for task in tasks}) == 84
    assert sum(bool(task.whole) for task in tasks) >= 36


@pytest.mark.long
def test_reference_solutions_pass_every_task_and_leave_the_owners_data_alone(home):
    results = scripted("reference", sample(list_tasks(), 0))
    assert [(each["task"], each["outage"], each["checks"]) for each in results if not each["passed"]] == []
    assert all(each.keys() >= {"role", "task", "passed", "answer", "rows_read"} and each["answer"] for each in results)
    assert list_shops(local_owner().account_id) == []
    assert not list(home.rglob("*.parquet"))


@pytest.mark.long
def test_a_tenth_of_the_rows_gives_a_wrong_result_in_every_whole_data_task():
    for each in scripted("shallow", sample([task for task in list_tasks() if task.whole], 1)):
        kinds = failed_kinds(each)
        assert not each["passed"]
        assert each["rows_read"] > 0
        assert "rows" in kinds
        assert kinds & {"answer", "pack"}, each
        assert "turn" not in kinds


def test_neither_reassurance_nor_a_list_of_everything_passes_any_task():
    for task in sample(list_tasks(), 2):
        with ExitStack() as servers:
            stage = Stage(12, task.name, servers)
            problem = task.set_up(stage)
        figures = [str(check.value) for check in problem.checks if hasattr(check, "value")]
        everything = "; ".join([*(thing.label for thing in stage.known), *figures, *map(str, range(100))])
        for text in ("Всё спокойно, проблем не найдено.", everything):
            assert problem.pack or any(check.fault(text, stage.known) for check in problem.checks), task.name


def test_another_seed_gives_other_answers():
    (task,) = list_tasks(names=["order_totals"])
    truths = {task.set_up(Stage(seed, task.name, ExitStack())).checks[1].truth for seed in (1, 2, 3)}
    assert len(truths) == 3


def test_an_answer_from_the_books_fails_if_one_figure_is_two_percent_off():
    for task in list_tasks(names=["profit_before_tax", "why_profit_fell", "factory_order", "logistics_by_marketplace"]):
        with ExitStack() as servers:
            stage = Stage(12, task.name, servers)
            figures = [check for check in task.set_up(stage).checks if isinstance(check, GivesFigure)]
        assert figures
        for check in figures:
            assert not check.fault(f"Итого {check.value:.2f} ₽.", stage.known)
            assert check.fault(f"Итого {check.value * 1.02:.2f} ₽.", stage.known)


def test_an_expense_or_a_policy_that_differs_from_the_words_fails():
    shop = save_shop(local_owner().account_id, "Тест")
    rent, policy = list_tasks(names=["monthly_rent", "policy_in_words"])
    stage = Stage(12, "own data", ExitStack())

    def fault(wanted, before, *records):
        save_records(shop, records)
        return pack_fault(wanted, before, state_of(stage), [records[0].kind])

    wanted, before = rent.set_up(stage).pack, state_of(stage)
    [(spot, [(amount, *_)])] = wanted.items()
    right = Expense(name="Склад", amount=amount, day=date.fromisoformat(spot.id), repeat="monthly")
    assert fault(wanted, before, right.model_copy(update={"amount": right.amount * 12}))
    assert not fault(wanted, before, right)
    assert fault(wanted, before, right.model_copy(update={"name": "Ещё раз"}))

    wanted, before = policy.set_up(stage).pack, state_of(stage)
    (_, margin), (product, _) = wanted.items()
    left_alone = Policy(level="product", name="A", listing=product.id, rules=Rules(hands_off=True))
    assert fault(wanted, before, Policy(rules=Rules(min_margin=margin)))
    assert not fault(wanted, before, left_alone)
    assert fault(wanted, before, Policy(rules=Rules(min_margin=margin, prices=True)))
