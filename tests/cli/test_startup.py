"""What a command loads is most of its time. benchmarks/startup.py has the times themselves."""

import os

from tests.agent.test_shop_turns import new_price
from tests.support import cli, cli_process


def loaded_by(*arguments):
    with cli_process(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}) as process:
        _, imports = process.communicate()
    assert process.returncode == 0
    return {line.rpartition("|")[2].strip() for line in imports.splitlines()}


def test_help_loads_no_library_but_the_command_line_parser():
    loaded = loaded_by("--help")
    assert "typer" in loaded
    assert not loaded & {"pydantic", "pydantic_ai", "sqlalchemy", "structlog"}


def test_a_plain_turn_loads_no_engine_even_in_a_chat_that_has_had_a_pack(shop, sim, model):
    model.then(new_price(sim), "Пакет готов.", "Здравствуйте.")
    cli("ask", "подними цену")
    cli("ask", "нет")
    loaded = loaded_by("ask", "Привет")
    assert "app.agent.agent" in loaded
    assert not loaded & {
        "app.packs.consent.offers",
        "app.gateway.reads",
        "app.tables.storage.writer",
        "duckdb",
        "alembic",
        "dbos",
    }
