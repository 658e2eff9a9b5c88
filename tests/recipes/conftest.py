import math
import re

import pytest

from app.agent.turn_state import RunRecipe
from app.demo.wildberries.simulator import Simulator
from app.recipes.listing import check_saving
from app.store.chats import open_chat, scope_for
from app.store.database import transaction
from app.store.models import Person
from app.store.recipes import store_source
from app.tables.storage.registry import find_table
from app.tables.storage.rows import iter_rows
from tests.support import say


@pytest.fixture
def sim():
    simulator = Simulator(products=12, days=60, speed=math.inf)
    with simulator.running():
        yield simulator


async def run(scope, name, **params):
    return await say(scope, name, RunRecipe(name=name, params=params))


def save(scope, steps, head="", name="own"):
    source = f"name: {name}\ntitle: Свой\n{head}\nsteps:\n{steps}"
    check_saving(scope.shop, source)
    store_source(scope.shop, name, source)


def rows(scope, name):
    return list(iter_rows(find_table(scope, name)))


def errors(events):
    return " ".join(event.text for event in events.of("error"))


def asked_rows(asked):
    """The numbered rows of one request to the fast model."""
    return re.findall(r"^(\d+) \| (.*)$", asked.messages[-1]["content"], re.MULTILINE)


def labelling(label):
    return lambda asked: "\n".join(f"{number} | {label(text)}" for number, text in asked_rows(asked))


@pytest.fixture
def staff_scope(scope):
    with transaction() as db:
        db.add(person := Person(account_id=scope.person.account_id, name="Сотрудник", is_owner=False, sees_money=False))
    return scope_for(person, open_chat(person, "staff"), "cli")
