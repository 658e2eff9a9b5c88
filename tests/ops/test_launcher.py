"""The double-click launcher, with shell scripts in the place of uv and the program; and what is shipped."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest

from deploy import launcher
from tests.ops.test_pins import PROJECT, ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The stand-ins are shell scripts")

UV = """#!/bin/sh
top=$(dirname "$0")
if [ "$1" = venv ]; then
  mkdir -p "$top/program/env/bin" && cp "$top/python" "$top/program/env/bin/"
else
  [ ! -e "$top/offline" ] && echo "install $(basename "$PWD")" >>"$top/calls"
fi
"""
PYTHON = """#!/bin/sh
top=$(dirname "$0")/../../..
if [ "$2" = -c ]; then [ ! -e "$top/no-dll" ]; exit; fi
shift 3
echo "$* in $(basename "$PRIKAZCHIK_HOME")" >>"$top/calls"
[ ! -e "$top/$1-fails" ]
"""


class Computer:
    def __init__(self, top: Path):
        self.top = top
        top.mkdir()
        for name, script in (("uv", UV), ("python", PYTHON)):
            (top / name).write_text(script, encoding="utf-8")
            (top / name).chmod(0o755)
        self.program = launcher.Program(top / "program", str(top / "uv"))

    def unzip(self, name, version="0.1.0", made=1000):
        folder = self.top / name
        folder.mkdir()
        for each in launcher.NEEDED_FILES:
            (folder / each).write_text(f'project.version = "{version}"', encoding="utf-8")
            os.utime(folder / each, (made, made))
        return folder

    def click(self, folder, *arguments):
        return launcher.launch(self.program, folder, list(arguments))

    def calls(self):
        log = self.top / "calls"
        lines = log.read_text(encoding="utf-8").splitlines() if log.exists() else []
        log.unlink(missing_ok=True)
        return lines


@pytest.fixture
def computer(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=launcher.NEEDED_BYTES))
    return Computer(tmp_path / "Иван & Ко (1)")


def test_impatient_clicks_install_once_and_the_demo_keeps_apart_from_real_data(computer):
    folder = computer.unzip("первая версия")
    with ThreadPoolExecutor(2) as clicks:
        assert list(clicks.map(computer.click, [folder, folder])) == [0, 0]
    assert computer.click(folder, "demo") == computer.click(folder, "doctor", "--deep") == 0
    assert computer.calls() == [
        *("install первая версия", "start in home", "start in home"),
        *("start --demo in demo", "doctor --deep in home"),
    ]


@pytest.mark.parametrize("newer", [{"made": 2000}, {"version": "0.10.0", "made": 500}])
def test_a_newer_zip_stops_and_updates_the_program_and_an_older_one_never_takes_it_back(computer, newer):
    old, new = computer.unzip("old"), computer.unzip("new", **newer)
    for folder in (old, new, old):
        assert computer.click(folder) == 0
    assert computer.calls()[2:] == ["stop in home", "stop in demo", "install new", "start in home", "start in home"]


def test_an_update_without_internet_starts_the_earlier_version_and_is_tried_again(computer, capsys):
    computer.click(computer.unzip("old"))
    new = computer.unzip("new", made=2000)
    (computer.top / "offline").touch()
    assert computer.click(new) == 0
    assert computer.calls()[-1] == "start in home" and "прежнюю версию" in capsys.readouterr().out
    (computer.top / "offline").unlink()
    computer.click(new)
    assert "install new" in computer.calls()


@pytest.mark.parametrize(
    ("fault", "advice"), [("offline", "Проверьте интернет"), ("no-dll", "Visual C++"), ("start-fails", "причина выше")]
)
def test_a_failure_keeps_the_window_open_with_the_fix_and_the_next_click_succeeds(computer, capsys, fault, advice):
    folder = computer.unzip("zip")
    (computer.top / fault).touch()
    assert computer.click(folder) == launcher.EXPLAINED
    assert advice in capsys.readouterr().out
    (computer.top / fault).unlink()
    assert computer.click(folder) == 0
    assert computer.program.installed()


def test_a_half_unpacked_zip_and_a_full_disk_are_named(computer, capsys, monkeypatch):
    folder = computer.unzip("zip")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    assert computer.click(folder) == launcher.EXPLAINED and "мало места" in capsys.readouterr().out
    (folder / "specs").unlink()
    assert computer.click(folder) == launcher.EXPLAINED and "не хватает файлов: specs" in capsys.readouterr().out
    assert computer.calls() == []


def test_the_scripts_are_written_as_cmd_needs():
    for name in ("Prikazchik.bat", "Prikazchik-demo.bat"):
        script = (ROOT / name).read_bytes()
        assert script.startswith(b"@echo off\r\n") and script.count(b"\n") == script.count(b"\r\n")
        assert set(re.findall(rb"goto (\w+)", script)) == set(re.findall(rb"^:(\w+)", script, re.MULTILINE))


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="Not a clone")
def test_every_data_file_goes_into_the_wheel():
    wheel = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert set(wheel) == {"packages", "force-include"}, "a filter may leave data files out"
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "app").rglob("*.py"))
    folders = set(re.findall(r'data_dir\("([\w/]+)"\)', code))
    assert folders >= {"specs", "recipes", "migrations"}
    assert {f"app/data/{name}" for name in folders} <= set(wheel["force-include"].values())
    # The build leaves out whatever .gitignore names, even a committed file.
    ignored = ["git", "ls-files", "--cached", "--ignored", "--exclude-standard", "app", *wheel["force-include"]]
    assert subprocess.check_output(ignored, cwd=ROOT) == b""
