import multiprocessing

import pytest


@pytest.fixture(autouse=True)
def preloaded_workers(monkeypatch):
    """Importing takes a worker longer than ten tasks. The test that kills a run starts them as the product does."""
    if "forkserver" in multiprocessing.get_all_start_methods():
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["app.evals.run", "app.agent.agent", "app.recipes.engine", "alembic.command"])
        monkeypatch.setattr(multiprocessing, "get_context", lambda method: context)
