"""Starting with the computer, and finding and stopping a server that has no window.

At sign-in the system runs this module, with the data folder as its argument.
"""

import json
import os
import plistlib
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_config_path

from app.core.errors import Busy, InvalidInput
from app.core.settings import settings

if sys.platform == "win32":
    import winreg

NAME = "Prikazchik"
STOP_WAIT_S = 60
_LOCK_WAIT_S = 0.3
_LOCK_FILE, _ADDRESS_FILE, _STOP_FILE = "serve.lock", "serve.address", "serve.stop"
_LISTEN_FILE = "autostart.json"


class Listen(NamedTuple):
    host: str = "127.0.0.1"
    port: int = 8765


# The data folder's first server. Others may run beside it, but `start` and `stop` mean this one.


def _lock() -> BaseFileLock:
    settings().home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return FileLock(settings().home / _LOCK_FILE, is_singleton=True)


@contextmanager
def claim_first_server() -> Iterator[bool]:
    """Whether this process is the first server, for as long as the block runs. Blocks may nest."""
    lock = _lock()
    with suppress(Timeout):
        lock.acquire(timeout=_LOCK_WAIT_S)
    if not lock.is_locked:
        yield False
        return
    try:
        if lock.lock_counter == 1:
            # A server whose window was closed leaves these behind.
            for name in (_ADDRESS_FILE, _STOP_FILE):
                (settings().home / name).unlink(missing_ok=True)
        yield True
    finally:
        lock.release()


def announce(address: str) -> None:
    (settings().home / _ADDRESS_FILE).write_text(address, encoding="utf-8")


def announced_address() -> str | None:
    """Where the first server answers; none while it starts or stops. It is true only while the claim is refused."""
    with suppress(FileNotFoundError):
        if not stop_requested():
            return (settings().home / _ADDRESS_FILE).read_text(encoding="utf-8") or None
    return None


def request_stop() -> None:
    """By a file, since Windows has no signal that lets a process without a window finish its work."""
    (settings().home / _STOP_FILE).touch()


def stop_requested() -> bool:
    return (settings().home / _STOP_FILE).exists()


def stop_server() -> bool:
    """Waits until it has stopped. False if none was running."""
    deadline, was_running = time.monotonic() + STOP_WAIT_S, False
    while time.monotonic() < deadline:
        with claim_first_server() as free:
            if free:
                return was_running
        was_running = True
        request_stop()
    raise Busy(
        "Приказчик не остановился за минуту. Закройте его окно или перезагрузите компьютер.",
        "Prikazchik did not stop within a minute. Close its window or restart the computer.",
    )


# The user's entry in the system's list of programs to start.


def _command() -> list[str]:
    python = Path(sys.executable).with_name("pythonw.exe") if sys.platform == "win32" else sys.executable
    return [str(python), "-P", "-m", "app.upkeep.autostart", str(settings().home)]


if sys.platform == "win32":
    _RUN = r"Software\Microsoft\Windows\CurrentVersion\Run"
    _APPROVED = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run"
    _RUN_CHARS = 260

    def _read(path: str) -> object:
        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
            return winreg.QueryValueEx(key, NAME)[0]
        return None

    def is_on() -> bool:
        # Task Manager switches an entry off by making the first byte of its approval odd.
        approval = _read(_APPROVED)
        switched_off = isinstance(approval, bytes) and int.from_bytes(approval[:1]) % 2 == 1
        return _read(_RUN) == subprocess.list2cmdline(_command()) and not switched_off

    def _add_entry() -> None:
        line = subprocess.list2cmdline(_command())
        if len(line) > _RUN_CHARS:
            raise InvalidInput(
                "Путь к программе и данным слишком длинный для автозапуска Windows. Выберите папки с путём короче.",
                "The paths of the program and its data are too long for Windows to start. Choose shorter ones.",
            )
        _remove_entry()
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN) as key:
            winreg.SetValueEx(key, NAME, 0, winreg.REG_SZ, line)

    def _remove_entry() -> None:
        for path in (_RUN, _APPROVED):
            with (
                suppress(FileNotFoundError),
                winreg.OpenKey(winreg.HKEY_CURRENT_USER, path, access=winreg.KEY_SET_VALUE) as key,
            ):
                winreg.DeleteValue(key, NAME)

else:

    def _entry() -> tuple[Path, bytes]:
        if sys.platform == "darwin":
            agent = {"Label": NAME, "ProgramArguments": _command(), "RunAtLoad": True}
            return Path.home() / "Library" / "LaunchAgents" / f"{NAME}.plist", plistlib.dumps(agent)
        # A desktop entry is unescaped twice: as a string, then as a command line.
        quoted = " ".join('"' + re.sub(r'["`$\\]', r"\\\g<0>", each) + '"' for each in _command())
        line = quoted.replace("\\", "\\\\").replace("%", "%%")
        text = f"[Desktop Entry]\nType=Application\nName={NAME}\nExec={line}\n"
        return user_config_path("autostart") / "prikazchik.desktop", text.encode()

    def is_on() -> bool:
        path, content = _entry()
        return path.exists() and path.read_bytes() == content

    def _add_entry() -> None:
        path, content = _entry()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def _remove_entry() -> None:
        _entry()[0].unlink(missing_ok=True)


def has_desktop() -> bool:
    """Nobody signs in to a server or a container, so an entry there would never run."""
    session = ("XDG_CURRENT_DESKTOP", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, session))


def turn_on(listen: Listen) -> None:
    if not has_desktop():
        raise InvalidInput(
            "Здесь нет рабочего стола, поэтому автозапуск не сработает. На сервере запускайте Приказчика через "
            "systemd или Docker.",
            "There is no desktop here, so autostart would not work. On a server, use systemd or Docker.",
        )
    settings().home.mkdir(mode=0o700, parents=True, exist_ok=True)
    _add_entry()
    (settings().home / _LISTEN_FILE).write_text(json.dumps(listen._asdict()), encoding="utf-8")


def turn_off() -> None:
    _remove_entry()
    (settings().home / _LISTEN_FILE).unlink(missing_ok=True)


def saved_listen() -> Listen:
    path = settings().home / _LISTEN_FILE
    return Listen(**json.loads(path.read_text(encoding="utf-8"))) if path.exists() else Listen()


def _start_hidden(home: Path) -> None:
    os.environ["PRIKAZCHIK_HOME"] = str(home)
    arguments = ["-P", "-m", "app", "start", "--no-browser"]
    (home / "logs").mkdir(exist_ok=True)
    # The usual output is dropped, because it holds a sign-in link.
    with (home / "logs" / "autostart.log").open("wb") as errors, Path(os.devnull).open("r+b") as nowhere:
        if sys.platform == "win32":
            # A hidden console rather than none: otherwise each SQL child process would open a window of its own.
            command = [str(Path(sys.executable).with_name("python.exe")), *arguments]
            hidden = subprocess.CREATE_NO_WINDOW
            subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=errors, creationflags=hidden)
        else:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
            os.dup2(errors.fileno(), sys.stderr.fileno())
            os.execv(sys.executable, [sys.executable, *arguments])


if __name__ == "__main__":
    _start_hidden(Path(sys.argv[1]))
