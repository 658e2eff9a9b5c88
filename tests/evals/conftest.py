import multiprocessing

import pytest

PRELOADED = ["app.evals.run", "app.agent.agent", "app.recipes.engine", "alembic.command", "benchmarks.pack_victim"]
"""A process has one fork server, and the tests that kill a pack fork from it too."""


@pytest.fixture(autouse=True)
def preloaded_workers(monkeypatch):
    """Importing takes a worker longer than ten tasks. The test that kills a run starts them as the product does."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED)
        monkeypatch.setattr(multiprocessing, "get_context", lambda method: context)
