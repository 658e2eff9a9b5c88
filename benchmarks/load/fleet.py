"""The product's processes. They take their settings from this process's environment."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from app.core.settings import settings


class Fleet:
    def __init__(self) -> None:
        self.processes: list[psutil.Popen] = []

    def start(self, *command: str) -> psutil.Popen:
        launch = [sys.executable, "-m", "benchmarks.load.machine", f"machine-{len(self.processes)}", *command]
        # A session each, as under a service manager: Linux shares the cores out by session.
        process = psutil.Popen(launch, stdout=subprocess.PIPE, encoding="utf-8", start_new_session=True)
        self.processes.append(process)
        return process


def use_settings(**chosen: str) -> None:
    for name in [name for name in os.environ if name.startswith("PRIKAZCHIK_")]:
        del os.environ[name]
    os.environ.update({f"PRIKAZCHIK_{name.upper()}": value for name, value in chosen.items()})
    settings.cache_clear()


def wait_until_ready(process: psutil.Popen) -> None:
    if not process.stdout.readline():
        raise RuntimeError(f"A process ended with code {process.wait()} instead of starting.")


def address_of(server: psutil.Popen) -> str:
    wait_until_ready(server)
    return str(server.stdout.readline().partition("/login")[0])


@contextmanager
def running_fleet() -> Iterator[Fleet]:
    fleet = Fleet()
    try:
        yield fleet
    finally:
        for process in fleet.processes:
            with process, suppress(psutil.NoSuchProcess):
                process.kill()
