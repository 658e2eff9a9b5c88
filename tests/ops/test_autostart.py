"""Starting with the computer, opening the running server and stopping it."""

import plistlib
import shlex
import socket
import sys
import threading
import webbrowser
from contextlib import contextmanager
from queue import Queue

import pytest

from app.channels.cli.autostart import start
from app.channels.web import application
from app.upkeep import autostart
from tests.support import cli
from tests.web.conftest import Visitor

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It would change the user's real registry")


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(autostart, "user_config_path", lambda name: tmp_path / ".config" / name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
    return tmp_path


@pytest.fixture
def opened(monkeypatch):
    links = Queue()
    monkeypatch.setattr(webbrowser, "open", lambda link: links.put(link) or True)
    monkeypatch.setattr(application, "SERVICES", [])
    return links


@contextmanager
def started(opened):
    """The owner's browser, after `start` has opened it."""
    server = threading.Thread(target=start, daemon=True)
    server.start()
    try:
        link = opened.get(timeout=60)
        with Visitor(link.partition("/login")[0]) as owner:
            owner.get(link)
            yield owner
    finally:
        autostart.request_stop()
        server.join(60)
    assert not server.is_alive()


def test_autostart_names_the_data_folder_whatever_its_path_holds(user, set_env):
    set_env(home=user / "Иван Петров" / "100% данных")
    entry = user / ".config" / "autostart" / "prikazchik.desktop"
    assert "выключен" in cli("autostart", "status").output
    assert "Автозапуск включён" in cli("autostart", "on", "--port", 9000).output
    line = entry.read_text(encoding="utf-8").partition("Exec=")[2]
    assert shlex.split(line)[-2:] == ["app.upkeep.autostart", str(user / "Иван Петров" / "100%% данных")]
    assert autostart.saved_listen() == ("127.0.0.1", 9000)
    for _ in range(2):
        assert "выключен" in cli("autostart", "off").output
    assert not entry.exists()


def test_a_mac_gets_a_launch_agent(user, home, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    autostart.turn_on(autostart.Listen())
    agent = plistlib.loads((user / "Library" / "LaunchAgents" / "Prikazchik.plist").read_bytes())
    assert agent["RunAtLoad"] and agent["ProgramArguments"][-1] == str(home)


def test_a_server_with_no_desktop_is_told_that_autostart_would_not_work(monkeypatch):
    for name in ("XDG_CURRENT_DESKTOP", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    result = cli("autostart", "on")
    assert result.exit_code == 1 and "systemd" in result.output
    assert not autostart.is_on()


def test_a_second_start_signs_in_to_the_first_which_stop_then_ends(opened, home):
    # What a closed window leaves must neither stop the next server nor be taken for its address.
    autostart.request_stop()
    autostart.announce("http://127.0.0.1:1")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        autostart.turn_on(autostart.Listen(port=taken.getsockname()[1]))
        with started(opened) as owner, Visitor(owner.base_url) as second:
            assert owner.base_url.port != taken.getsockname()[1]
            assert cli("start").exit_code == 0
            second.get(opened.get_nowait())
            assert second.get("/api/settings").status_code == 200
            assert "Приказчик остановлен" in cli("stop").output
            assert "не был запущен" in cli("stop").output


def test_the_settings_page_switches_autostart_and_stops_but_only_at_the_computer(opened, set_env):
    set_env(public_url="http://shop.example.ru")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        autostart.turn_on(autostart.Listen(port=taken.getsockname()[1]))
    with started(opened) as owner:
        for wanted in (False, True):
            owner.put("/api/settings/computer", json={"autostart": wanted}).raise_for_status()
            assert owner.get("/api/settings/computer").json() == {"autostart": wanted}
        assert autostart.saved_listen().port == owner.base_url.port
        phone = {"Host": "shop.example.ru"}
        assert owner.get("/api/settings/computer", headers=phone).json() is None
        assert owner.post("/api/settings/computer/stop", headers=phone).status_code == 403
        assert not autostart.stop_requested()
        owner.post("/api/settings/computer/stop").raise_for_status()
        assert autostart.stop_requested()
