"""A Postgres cluster of our own on loopback, with its default settings."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass
class Cluster:
    folder: Path
    port: int
    user: str | None

    @property
    def url(self) -> str:
        return f"postgresql://postgres@127.0.0.1:{self.port}/postgres"

    @property
    def process(self) -> psutil.Process:
        return psutil.Process(int((self.folder / "postmaster.pid").read_text(encoding="utf-8").split()[0]))

    def control(self, action: str, mode: str = "fast") -> None:
        """The mode `immediate` is a crash: the next start recovers from the log."""
        options = f"-h 127.0.0.1 -p {self.port} -k ''"
        self.run("pg_ctl", action, "-D", self.folder, "-m", mode, "-l", self.folder / "log", "-o", options)

    def run(self, program: str, *arguments: str | Path) -> None:
        found = shutil.which(program) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"), default=None)
        if found is None:
            raise SystemExit(f"Install Postgres, or put its {program} on PATH.")
        subprocess.run([found, *arguments], check=True, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL)


@contextmanager
def running_postgres() -> Iterator[Cluster]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        # Postgres refuses to run as root.
        cluster = Cluster(Path(folder), port, "postgres" if os.getuid() == 0 else None)
        if cluster.user:
            shutil.chown(folder, cluster.user)
        cluster.run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync", folder)
        cluster.control("start")
        try:
            yield cluster
        finally:
            cluster.control("stop", "immediate")
