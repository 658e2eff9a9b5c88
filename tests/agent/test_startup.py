import subprocess
import sys

ENGINES = {"duckdb", "numpy", "xlsxwriter", "app.books.tables", "app.gateway.reads", "app.packs.draft.intake"}


def test_a_turn_that_calls_no_tool_loads_no_engine():
    code = "import sys, app.channels.cli.main, app.channels.cli.run_turn, app.agent.agent; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout.split()
    assert "app.agent.toolbox" in loaded and ENGINES.intersection(loaded) == set()
