"""What is done to the processes while the owners work, and what is measured of them."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import httpx
import psutil
from sqlalchemy import select, text
from sqlalchemy.exc import DBAPIError

from app.store.chats import UNFINISHED
from app.store.database import transaction
from app.store.models import Lease, Turn
from benchmarks.load.fleet import Fleet
from benchmarks.load.postgres import Cluster

PLAN = {0.15: "kill", 0.3: "restart", 0.4: "freeze", 0.55: "terminate", 0.7: "crash", 0.8: "kill"}
"""By the share of the run. `restart` and `crash` are Postgres's; the rest strike the busiest worker."""


@dataclass
class Chaos:
    fleet: Fleet
    cluster: Cluster
    victims: list[psutil.Popen]
    progress: Callable[[], float]
    takeovers: list[tuple[str, int, float]] = field(default_factory=list)
    """What struck a worker, how many turns it held, and the seconds until the last of them had gone on elsewhere."""

    async def run(self) -> None:
        for share, blow in PLAN.items():
            while self.progress() < share:
                await asyncio.sleep(0.1)
            if blow in ("restart", "crash"):
                await asyncio.to_thread(self.cluster.control, "restart", "fast" if blow == "restart" else "immediate")
            else:
                await self._strike(blow)

    async def _strike(self, blow: str) -> None:
        victim = max(self.victims, key=lambda each: len(_chats_held(each)))
        {"kill": victim.kill, "terminate": victim.terminate, "freeze": victim.suspend}[blow]()
        struck, held = time.monotonic(), len(_chats_held(victim))
        if blow != "freeze":
            self.victims[self.victims.index(victim)] = self.fleet.start("worker")
        while _chats_held(victim):
            await asyncio.sleep(0.25)
        self.takeovers.append((blow, held, time.monotonic() - struck))
        if blow == "freeze":
            victim.resume()


@dataclass
class Gauges:
    fleet: Fleet
    cluster: Cluster
    spared: psutil.Popen
    address: str
    progress: Callable[[], float]
    memory_mb: list[tuple[float, float]] = field(default_factory=list)
    """Of the worker that is never struck, by the share of the run."""
    connections: list[int] = field(default_factory=list)
    health_s: list[float] = field(default_factory=list)
    load: list[float] = field(default_factory=list)
    _cpu_s: dict[tuple[str, int], tuple[float, float]] = field(default_factory=dict)

    async def run(self) -> None:
        async with httpx.AsyncClient(base_url=self.address, timeout=90, trust_env=False) as client:
            while True:
                self.memory_mb.append((self.progress(), self.spared.memory_info().rss / 2**20))
                self.load.append(os.getloadavg()[0])
                await asyncio.to_thread(self._sample)
                with suppress(httpx.TransportError):
                    self.health_s.append((await client.get("/healthz")).elapsed.total_seconds())
                await asyncio.sleep(1)

    def cpu_s(self, of: str) -> float:
        return sum(last - first for (kind, _), (first, last) in self._cpu_s.items() if kind == of)

    def _sample(self) -> None:
        with suppress(DBAPIError), transaction() as db:
            self.connections.append(db.scalar(text("SELECT sum(numbackends) FROM pg_stat_database")))
        with suppress(psutil.Error, OSError, IndexError):
            self._count_cpu("postgres", self.cluster.process)
        for process in self.fleet.processes:
            with suppress(psutil.Error):
                self._count_cpu("product", process)

    def _count_cpu(self, kind: str, parent: psutil.Process) -> None:
        for process in (parent, *parent.children()):
            used, key = sum(process.cpu_times()[:2]), (kind, process.pid)
            self._cpu_s[key] = self._cpu_s.get(key, (used,))[0], used


def _chats_held(worker: psutil.Popen) -> list[str]:
    """One that dies between ending a turn and releasing its chat leaves a lease that nobody needs to take."""
    unfinished = select("chat:" + Turn.chat_id).where(Turn.status.in_(UNFINISHED))
    with transaction() as db:
        return list(db.scalars(select(Lease.key).filter_by(pid=worker.pid).where(Lease.key.in_(unfinished))))
