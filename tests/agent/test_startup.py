import subprocess
import sys
from pkgutil import resolve_name
from typing import get_type_hints

from app.agent.toolbox import TOOLS
from app.agent.tools.base import Tool

ENGINES = {"duckdb", "numpy", "xlsxwriter", "app.books.tables", "app.gateway.reads", "app.packs.draft.intake"}


def loaded_by_a_turn(module):
    code = f"import sys, app.channels.cli.main, app.channels.cli.run_turn, {module}; print(*sys.modules)"
    return subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout.split()


def test_a_yes_loads_neither_a_model_nor_the_books():
    loaded = loaded_by_a_turn("app.jobs.direct_actions")
    assert "app.packs.consent.approval" in loaded and not {"pydantic_ai", "app.books.tables"}.intersection(loaded)


def test_a_turn_that_calls_no_tool_loads_no_engine():
    loaded = loaded_by_a_turn("app.agent.agent")
    assert "app.agent.toolbox" in loaded and ENGINES.intersection(loaded) == set()


def test_every_tool_names_a_handler_that_takes_its_arguments():
    handled = [tool for tool in TOOLS.values() if tool.run is Tool.run]
    assert handled
    for tool in handled:
        assert issubclass(tool, get_type_hints(resolve_name(tool.handler))["asked"]), tool.name
