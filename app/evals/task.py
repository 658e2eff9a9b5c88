"""A task: a question with its truth, both drawn from a seed, and a reference solution."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module

from app.core.errors import InvalidInput
from app.evals.checks import Check
from app.evals.script import DataSet, Script
from app.evals.stage import Stage, State

ROLES = ("manager", "sales", "finance", "pricing", "ads", "content", "care", "supply", "analyst")


class Problem:
    """With no `pack`, the right result has none."""

    def __init__(self, question: str, *checks: Check, pack: State | None = None) -> None:
        self.question, self.checks, self.pack = question, checks, pack


Setter = Callable[[Stage], Problem]


@dataclass(frozen=True)
class EvalTask:
    role: str
    name: str
    set_up: Setter
    reference: Script
    whole: tuple[DataSet, ...]
    """The data sets that must be read to their end."""


def task(reference: Script, *, whole: Sequence[DataSet] = ()) -> Callable[[Setter], EvalTask]:
    """The file names the role, and the function the task."""
    return lambda set_up: EvalTask(
        set_up.__module__.rpartition(".")[2], set_up.__name__, set_up, reference, tuple(whole)
    )


def list_tasks(roles: Sequence[str] = (), names: Sequence[str] = ()) -> list[EvalTask]:
    if unknown := [role for role in roles if role not in ROLES]:
        raise InvalidInput(
            f"Для роли «{unknown[0]}» задач нет. Есть: {', '.join(ROLES)}.",
            f"There are no tasks for the role '{unknown[0]}'. Roles: {', '.join(ROLES)}.",
        )
    modules = [import_module(f"app.evals.tasks.{role}") for role in ROLES if not roles or role in roles]
    tasks = [each for module in modules for each in vars(module).values() if isinstance(each, EvalTask)]
    if unknown := [name for name in names if name not in {each.name for each in tasks}]:
        raise InvalidInput(
            f"Задачи «{unknown[0]}» нет среди выбранных ролей. Список: prikazchik eval --list.",
            f"The chosen roles have no task '{unknown[0]}'. See `prikazchik eval --list`.",
        )
    return [each for each in tasks if not names or each.name in names]
