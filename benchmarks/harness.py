"""What every benchmark needs: a data folder of its own, a simulated shop, a stopwatch and a table to print."""

import argparse
import asyncio
import json
import os
import platform
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from unittest.mock import patch

import psutil

from app.core import clock
from app.core.settings import settings
from app.demo.ozon.simulator import OzonSimulator
from app.demo.wildberries.simulator import Simulator
from app.demo.yandex_market.simulator import YandexSimulator
from app.gateway.onboarding import check_shop
from app.store.accounts import local_owner
from app.store.chats import open_chat, scope_for
from app.store.database import disconnect
from app.store.models import Shop
from app.store.own_data import save_records
from app.store.policies import Policy, Rules
from app.store.scope import Scope
from app.store.shops import save_connection, save_shop

NO_LIMITS = 1e9
"""A clock speed at which no rate limit binds."""

SIMULATORS = {"wildberries": Simulator, "ozon": OzonSimulator, "yandex-market": YandexSimulator}

_simulator_pids: set[int] = set()


def argument_parser(doc: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(description=doc, formatter_class=argparse.RawDescriptionHelpFormatter)


@contextmanager
def temporary_home(**values: str) -> Iterator[Path]:
    """An empty data folder and these settings alone, for this process and those it starts."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        for name in [name for name in os.environ if name.startswith(("PRIKAZCHIK_", "EVERYINFRA_"))]:
            del os.environ[name]
        os.environ.update({f"PRIKAZCHIK_{name.upper()}": value for name, value in (values | {"home": home}).items()})
        # An installed program does not compile itself at every start.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        settings.cache_clear()
        try:
            yield Path(home)
        finally:
            disconnect()


@contextmanager
def days_ago(days: float) -> Iterator[None]:
    class Shifted(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) - timedelta(days)

    with patch.object(clock, "datetime", Shifted):
        yield


@contextmanager
def simulator_process(*options: object) -> Iterator[tuple[str, str]]:
    """The demo shop's address and token. `measured` leaves its process out."""
    command = [sys.executable, "-m", "app.demo.wildberries", *map(str, options)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        _simulator_pids.add(process.pid)
        try:
            served = json.loads(process.stdout.readline())
            yield served["url"], served["token"]
        finally:
            process.terminate()


def prikazchik(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "app", *map(str, arguments)]


def new_shop(name: str, url: str = "", token: str = "", speed: float = NO_LIMITS) -> Scope:
    """The owner in the first chat of a shop that has nothing cached or remembered."""
    owner = local_owner()
    shop = save_shop(owner.account_id, name)
    if url:
        save_connection(shop, "wildberries", token, url, speed)
    return scope_for(owner, open_chat(owner, name, name), "cli")


def allow_plan(shop: Shop) -> None:
    """The day's plan changes nothing until a policy lets it."""
    save_records(shop, [Policy(rules=Rules(prices=True, ads=True, min_margin=15))])


def shop_on(name: str, marketplace: str, sim) -> Scope:
    """A new shop with one cabinet, in a simulator that runs in this process."""
    if marketplace == "wildberries":
        return new_shop(name, sim.url, sim.token(), sim.speed)
    scope = new_shop(name)
    key = {"client_id": sim.client_id, "token": sim.key()} if marketplace == "ozon" else sim.key()
    save_connection(scope.shop, marketplace, key, sim.url, sim.speed)
    asyncio.run(check_shop(scope.shop, marketplace))
    return scope


@dataclass
class Cost:
    """CPU time and memory are those of this process with its SQL workers."""

    HEAD = ("Elapsed, s", "CPU, s", "Peak, MB")

    seconds: float = 0
    cpu_s: float = 0
    peak_mb: float = 0


@contextmanager
def measured(*, memory: bool = True) -> Iterator[Cost]:
    """Watching a worker's memory takes a tenth of a core and stalls the worker, so the finest timings go without."""
    cost, done = Cost(), threading.Event()

    def watch() -> None:
        ours, looks = _our_processes(), 0
        while memory and (not looks or not done.wait(0.02)):
            # Listing processes costs far more than reading their memory.
            ours = ours if (looks := looks + 1) % 25 else _our_processes()
            with suppress(psutil.NoSuchProcess):
                # A worker's libraries are the pages that this process has mapped too, so they count once.
                private = sum(each.memory_full_info().uss for each in ours[1:])
                cost.peak_mb = max(cost.peak_mb, (ours[0].memory_info().rss + private) / 1e6)
        cost.cpu_s -= time.thread_time()

    watcher = threading.Thread(target=watch, daemon=True)
    worked, started = cpu_seconds(), time.perf_counter()
    watcher.start()
    try:
        yield cost
    finally:
        cost.seconds = time.perf_counter() - started
        done.set()
        watcher.join()
        cost.cpu_s += cpu_seconds() - worked


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]], *, labels: int = 1) -> None:
    """In Markdown, each row as it comes. The first `labels` columns are words and the rest figures."""
    print(f"\n| {' | '.join(head)} |\n|{'---|' * labels}{'--:|' * (len(head) - labels)}")
    for row in rows:
        print(f"| {' | '.join(map(_cell, row))} |", flush=True)


def machine() -> str:
    return (
        f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}, "
        f"load average {psutil.getloadavg()[0]:.1f}"
    )


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _our_processes() -> list[psutil.Process]:
    me = psutil.Process()
    return [me, *(child for child in me.children() if child.pid not in _simulator_pids)]


def cpu_seconds() -> float:
    me, *workers = _our_processes()
    return time.process_time() + sum(me.cpu_times()[2:4]) + sum(sum(each.cpu_times()[:2]) for each in workers)


def simulator_cpu_seconds() -> float:
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children() if child.pid in _simulator_pids)
