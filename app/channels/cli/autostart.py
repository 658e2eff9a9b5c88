"""Running on one's own computer: `start`, `stop` and `autostart`."""

import os
import socket
from contextlib import suppress
from typing import Annotated

import typer

from app.channels.cli import serve
from app.channels.cli.options import says

START_WAIT_S = 180
DEMO_PORT = 8775
_PORTS_TRIED = 10

app = typer.Typer()
autostart = typer.Typer(help=says("Запуск вместе с компьютером.", "Starting with the computer."))


@app.command(
    help=says(
        "Открыть Приказчика в браузере; если он не запущен — запустить.",
        "Open Prikazchik in the browser, starting it if it is not running.",
    )
)
def start(
    browser: Annotated[bool, typer.Option(help=says("Открывать ли браузер.", "Whether to open the browser."))] = True,
    demo: Annotated[bool, typer.Option("--demo", hidden=True)] = False,
) -> None:
    import time

    from app.core.errors import Busy
    from app.core.language import tr
    from app.upkeep.autostart import announced_address, claim_first_server, saved_listen

    print(tr("Открываю Приказчика…", "Opening Prikazchik…"), flush=True)
    deadline = time.monotonic() + START_WAIT_S
    while time.monotonic() < deadline:
        # The claim comes before the slow imports, so that an impatient second click starts no second server.
        with claim_first_server() as first:
            if first and demo:
                return serve.demo(port=_free_port("127.0.0.1", DEMO_PORT))
            if first:
                host, port = saved_listen()
                return serve.serve(_free_port(host, port), host, browser)
        if address := announced_address():
            return _open_running(address, browser)
    raise Busy(
        "Приказчик уже запущен, но не отвечает. Закройте его окно или перезагрузите компьютер.",
        "Prikazchik is already running but does not answer. Close its window or restart the computer.",
    )


def _free_port(host: str, wanted: int) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in range(wanted, wanted + _PORTS_TRIED):
        with suppress(OSError, OverflowError), socket.create_server((host, port), family=family):
            return port
    return 0


def _open_running(address: str, browser: bool) -> None:
    import webbrowser

    from app.channels.web.access import console_link
    from app.core.errors import PrikazchikError
    from app.core.language import tr
    from app.store.accounts import local_owner

    link = console_link(local_owner(), address)
    if browser and not webbrowser.open(link):
        raise PrikazchikError(
            f"Приказчик работает, но браузер не открылся. Откройте в нём эту ссылку:\n{link}",
            f"Prikazchik is running, but the browser did not open. Open this link in it:\n{link}",
        )
    print(tr("Приказчик уже работает. Ссылка для входа:", "Prikazchik is already running. Sign-in link:"), link)


@app.command(help=says("Остановить Приказчика, в том числе запущенного без окна.", "Stop Prikazchik, window or not."))
def stop() -> None:
    from app.core.language import tr
    from app.upkeep.autostart import stop_server

    if stop_server():
        print(tr("Приказчик остановлен.", "Prikazchik has stopped."))
    else:
        print(tr("Приказчик не был запущен.", "Prikazchik was not running."))


@autostart.command(help=says("Запускать без окна при входе в систему.", "Start with no window when you sign in."))
def on(
    port: Annotated[int, typer.Option(min=1, max=65535, help=says("Порт веб-чата.", "The web chat's port."))] = 8765,
    host: Annotated[
        str, typer.Option(help=says("0.0.0.0 откроет чат всей сети.", "0.0.0.0 opens the chat to the network."))
    ] = "127.0.0.1",
) -> None:
    from app.core.language import tr
    from app.core.settings import Settings, variable_of
    from app.upkeep.autostart import Listen, turn_on

    turn_on(Listen(host, port))
    status()
    variables = [variable_of(name) for name in Settings.model_fields if name != "home"]
    if given := ", ".join(filter(os.environ.get, variables)):
        print(
            tr(
                f"Переменные этого окна в автозапуск не попадут. Задайте их для всей учётной записи: {given}.",
                f"Autostart does not see this window's variables. Set them for your whole user account: {given}.",
            )
        )


@autostart.command(help=says("Больше не запускать при входе в систему.", "No longer start when you sign in."))
def off() -> None:
    from app.upkeep.autostart import turn_off

    turn_off()
    status()


@autostart.command(help=says("Включён ли автозапуск и работает ли Приказчик.", "Whether it is on, and running."))
def status() -> None:
    from app.core.language import tr
    from app.upkeep.autostart import claim_first_server, is_on

    if is_on():
        print(tr("Автозапуск включён.", "Autostart is on."))
    else:
        print(tr("Автозапуск выключен.", "Autostart is off."))
    with claim_first_server() as free:
        if free:
            print(tr("Приказчик не запущен. Запустить: prikazchik start", "Not running. To start: prikazchik start"))
        else:
            print(tr("Приказчик работает. Остановить: prikazchik stop", "Running. To stop: prikazchik stop"))
