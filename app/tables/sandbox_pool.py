"""Starting, reusing and killing the processes that run queries."""

import asyncio
import atexit
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache
from itertools import count
from pathlib import Path
from queue import Empty, LifoQueue
from threading import Event, Timer
from uuid import uuid4

from app.core import limits
from app.tables.disk import link_or_copy
from app.tables.sandbox import Job, Outcome, Overrun

_START_SECONDS = 30
_THIS_PROCESS = uuid4().hex[:8]
"""Machines that share a data folder may have children with one pid."""
_idle: LifoQueue["subprocess.Popen[bytes]"] = LifoQueue()


async def run_job(job: Job, result: Path) -> Outcome:
    """Run one query, and leave its rows in `result`. Cancelling this kills it."""
    run = _Run(job, result)
    try:
        return await asyncio.get_running_loop().run_in_executor(_threads(), run.wait)
    except asyncio.CancelledError:
        run.kill()
        raise


@cache
def warm_up() -> None:
    """Have the first process start while a read or a model is awaited, and not when a query is."""
    _threads().submit(lambda: _idle.put(_take_child()))


class _Run:
    def __init__(self, job: Job, result: Path) -> None:
        self._job, self._result = job, result
        self._child: subprocess.Popen[bytes] | None = None
        self._killed = Event()

    def wait(self) -> Outcome:
        child = self._child = _take_child()
        job = replace(self._job, room=f"{self._job.room}-{_THIS_PROCESS}-{child.pid}")
        try:
            outcome = self._ask(child, _with_links(job))
            if not (outcome.error or outcome.missing_table or outcome.overrun):
                job.target.replace(self._result)
        except BaseException:
            _stop(child)
            raise
        finally:
            shutil.rmtree(job.room, ignore_errors=True)
        # One that ran out of memory would go on holding it.
        (_stop if outcome.overrun or child.poll() is not None else _idle.put)(child)
        return outcome

    def _ask(self, child: "subprocess.Popen[bytes]", job: Job) -> Outcome:
        assert child.stdin and child.stdout
        # The child's own watchdog cannot run while the child is frozen.
        backstop = Timer(job.seconds + _START_SECONDS, self.kill)
        backstop.daemon = True
        backstop.start()
        answer = b""
        with suppress(OSError):
            if not self._killed.is_set():
                child.stdin.write(json.dumps(asdict(job)).encode() + b"\n")
                child.stdin.flush()
                answer = child.stdout.readline()
        backstop.cancel()
        self._child = None
        if answer.endswith(b"\n") and not self._killed.is_set():
            return Outcome(**json.loads(answer))
        with suppress(subprocess.TimeoutExpired):
            child.wait(0 if self._killed.is_set() else 5)
        _stop(child)
        if child.returncode in list(Overrun) or self._killed.is_set():
            return Outcome(overrun=Overrun.TIME if self._killed.is_set() else child.returncode)
        return Outcome(error=f"The query's process ended unexpectedly with code {child.returncode}.")

    def kill(self) -> None:
        self._killed.set()
        if child := self._child:
            child.kill()


def _with_links(job: Job) -> Job:
    Path(job.room).mkdir()
    places, linked = map(job.place, count(1)), {name: list[str]() for name in job.tables}
    for name, files in job.tables.items():
        for file, place in zip(files, places, strict=False):
            link_or_copy(Path(file), place)
            linked[name].append(str(place))
    return replace(job, tables=linked)


def _take_child() -> "subprocess.Popen[bytes]":
    with suppress(Empty):
        while (child := _idle.get_nowait()).poll() is not None:
            _stop(child)
        return child
    # The child gets no keys or tokens: only what Python needs to start.
    needed = ("SYSTEMROOT", "PATH", "HOME", "USERPROFILE", "PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH")
    return subprocess.Popen(
        [sys.executable, "-m", "app.tables.sandbox"],
        cwd=Path(__file__).resolve().parents[2],
        env={name: os.environ[name] for name in needed if name in os.environ} | {"OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def _stop(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()


@cache
def _threads() -> ThreadPoolExecutor:
    atexit.register(_stop_idle)
    return ThreadPoolExecutor(limits.QUERIES_AT_ONCE, thread_name_prefix="sql")


def _stop_idle() -> None:
    while not _idle.empty():
        _stop(_idle.get_nowait())
