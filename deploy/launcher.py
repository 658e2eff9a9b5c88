"""What a double-click on Prikazchik.bat does: install this folder's version if it is the newest, then start it.

It runs before anything is installed, so it has only the standard library. The program gets a folder of its own, apart
from the data and from the unpacked ZIP, at a path that updates keep: autostart and MCP clients remember that path.
"""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

EXPLAINED = 10
"""The exit code on which the script keeps its window open and adds nothing."""
NEEDED_BYTES = 1_500_000_000
NEEDED_FILES = ("pyproject.toml", "constraints.txt", "README.md", "app", "docs", "migrations", "recipes", "specs")
_INSTALL_WAIT_S = 3600

Release = tuple[list[int], int]
"""The version, then the time of the newest file, which tells apart two ZIPs of one version."""


class LaunchError(Exception):
    """The cause and the fix, for the seller."""


@dataclass
class Program:
    folder: Path
    uv: str

    @property
    def python(self) -> Path:
        return self.folder / "env" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

    @property
    def stamp(self) -> Path:
        """Exists only while the install is whole."""
        return self.folder / "installed.json"

    def installed(self) -> Release | None:
        if not (self.stamp.exists() and self.python.exists()):
            return None
        version, changed = json.loads(self.stamp.read_text(encoding="utf-8"))
        return version, changed

    def mark(self, release: Release) -> None:
        draft = self.stamp.with_suffix(".tmp")
        draft.write_text(json.dumps(release), encoding="utf-8")
        draft.replace(self.stamp)

    def run(self, *arguments: str, demo: bool = False, quiet: bool = False) -> int:
        # The demo has its own data, so that its shop never stands beside a real one.
        home = {"PRIKAZCHIK_HOME": str(self.folder / "demo")} if demo else {}
        # Without -P, Python would take `app` from the current folder, which may be an older ZIP's.
        command = [str(self.python), "-P", "-m", "app", *arguments]
        return subprocess.call(command, env=os.environ | home, stdout=subprocess.DEVNULL if quiet else None)

    def loads(self) -> bool:
        check = "import duckdb, matplotlib.figure, app.channels.web.application"
        return self.python.exists() and subprocess.call([str(self.python), "-P", "-c", check]) == 0


def release_of(source: Path) -> Release:
    if missing := [name for name in NEEDED_FILES if not (source / name).exists()]:
        raise LaunchError(
            f"В папке {source} не хватает файлов: {', '.join(missing)}.\n"
            "Распакуйте архив заново и целиком: правая кнопка, «Извлечь всё»."
        )
    version = tomllib.loads((source / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    paths = [path for name in NEEDED_FILES for path in (source / name, *(source / name).rglob("*"))]
    changed = max(path.stat().st_mtime for path in paths if path.is_file() and path.suffix != ".pyc")
    return [int(part) for part in version.split(".") if part.isdigit()], int(changed)


@contextmanager
def one_at_a_time(folder: Path) -> Iterator[None]:
    """SQLite is the standard library's one portable lock, and it dies with a closed window."""
    with closing(sqlite3.connect(folder / "install.lock", timeout=1)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            print("Установка уже идёт в другом окне. Жду, когда она закончится.", flush=True)
            lock.execute(f"PRAGMA busy_timeout = {_INSTALL_WAIT_S * 1000}")
            lock.execute("BEGIN EXCLUSIVE")
        yield


def install(program: Program, source: Path, release: Release) -> None:
    if not program.python.exists():
        if shutil.disk_usage(program.folder).free < NEEDED_BYTES:
            raise LaunchError(
                f"На диске с папкой {program.folder} мало места. Освободите 1,5 ГБ и запустите этот файл ещё раз."
            )
        shutil.rmtree(program.folder / "env", ignore_errors=True)
    program.stamp.unlink(missing_ok=True)
    create = ["venv", "--quiet", "--no-project", "--python", sys.executable, str(program.folder / "env")]
    # The constraints file is named from its own folder, since uv splits that option at spaces.
    fill = ["pip", "install", "--python", str(program.python), "--reinstall-package", "prikazchik"]
    fill += ["--constraints", "constraints.txt", "."]
    for step in [fill] if program.python.exists() else [create, fill]:
        if subprocess.call([program.uv, *step], cwd=source):
            raise LaunchError(
                "Не удалось скачать или записать файлы программы. Подробности выше.\n"
                "Проверьте интернет и место на диске, включите или выключите VPN, закройте программы, подключённые "
                "к Приказчику, и запустите этот файл ещё раз."
            )
    print("Проверяю установку.", flush=True)
    if not program.loads():
        raise LaunchError(
            "Программа установлена, но не загружается. Подробности выше.\n"
            "Если там есть слово DLL, установите Microsoft Visual C++ Redistributable: "
            "https://aka.ms/vs/17/release/vc_redist.x64.exe\n"
            f"Иначе удалите папку {program.folder} (ваших данных в ней нет) и запустите этот файл ещё раз."
        )
    program.mark(release)


def update(program: Program, source: Path, release: Release, earlier: Release) -> None:
    print("Обновляю Приказчика. Магазины, чаты и настройки сохранятся.", flush=True)
    # Windows does not let a running program's files be replaced.
    if program.run("stop", quiet=True) or program.run("stop", demo=True, quiet=True):
        raise LaunchError(
            "Не удалось остановить прежнюю версию. Перезагрузите компьютер и запустите этот файл ещё раз.\n"
            f"Если не поможет, сначала удалите папку {program.folder} (ваших данных в ней нет)."
        )
    try:
        install(program, source, release)
    except LaunchError as error:
        if not program.loads():
            raise
        # The books and the plan must not stay stopped for want of an update.
        program.mark(earlier)
        print(f"\n{error}\nОбновить не получилось, поэтому пока запускаю прежнюю версию.\n", flush=True)


def prepare(program: Program, source: Path) -> None:
    release = release_of(source)
    program.folder.mkdir(parents=True, exist_ok=True)
    with one_at_a_time(program.folder):
        earlier = program.installed()
        if earlier is None:
            print("Устанавливаю Приказчика. Это займёт несколько минут, не закрывайте окно.", flush=True)
            install(program, source, release)
        elif release > earlier:
            update(program, source, release, earlier)
        elif release < earlier:
            # An older version could not open the data that a newer one has changed.
            print("В этой папке старая версия. Запускаю более новую, которая уже установлена.", flush=True)


def launch(program: Program, source: Path, arguments: list[str]) -> int:
    """With no arguments, opens Prikazchik; with `demo`, the demo. Any others go to the `prikazchik` command."""
    try:
        prepare(program, source)
        demo = arguments == ["demo"]
        command = ["start", "--demo"] if demo else arguments or ["start"]
        if program.run(*command, demo=demo) == 0:
            return 0
        if demo or not arguments:
            print(
                "\nПриказчик остановился из-за ошибки, причина выше. Если неясно, что делать, удалите папку "
                f"{program.folder} (ваших данных в ней нет) и запустите этот файл ещё раз."
            )
    except LaunchError as error:
        print(f"\n{error}")
    except (OSError, sqlite3.Error) as error:
        print(
            f"\nНе удалось прочитать или записать файл: {error}\n"
            f"Проверьте место на диске и разрешите в антивирусе папку {program.folder}."
        )
    return EXPLAINED


if __name__ == "__main__":
    # Ctrl+C reaches the child too, which needs time to stop in good order.
    signal.signal(signal.SIGINT, lambda *_: None)
    here = Path(__file__).absolute().parents[1]
    sys.exit(launch(Program(Path(os.environ["PRIKAZCHIK_PROGRAM"]), os.environ["UV"]), here, sys.argv[1:]))
