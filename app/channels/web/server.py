"""Serving the web chat."""

import socket
import threading
import webbrowser
from contextlib import suppress

import uvicorn

from app.channels.web.application import create_app
from app.channels.web.links import console_link, local_address, public_address, remember_address
from app.core.errors import InvalidInput, PrikazchikError
from app.core.language import tr
from app.core.network import is_loopback
from app.core.settings import settings
from app.store.people import local_owner


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, address: str, open_browser: bool) -> None:
        super().__init__(config)
        self.address, self.open_browser = address, open_browser

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if not self.started:
            return
        remember_address(self.address)
        lines = [
            tr("Приказчик работает. Одноразовая ссылка для входа:", "Prikazchik is running. One-time sign-in link:"),
            console_link(local_owner(), public_address() or self.address),
            tr("Не закрывайте это окно. Остановить: Ctrl+C.", "Keep this window open. To stop: Ctrl+C."),
        ]
        if not (is_loopback(self.config.host) or public_address()):
            lines.append(
                tr(
                    "Сервер открыт в сеть без шифрования. Вне своей сети поставьте перед ним HTTPS-прокси.",
                    "The server is open to the network unencrypted. Beyond your own, put an HTTPS proxy in front.",
                )
            )
        print("\n".join(lines), flush=True)
        if self.open_browser:
            link = console_link(local_owner(), self.address)
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def serve(host: str = "127.0.0.1", port: int = 8765, open_browser: bool = False) -> None:
    """Serve until interrupted. Port 0 takes a free one."""
    with _listen(host, port) as listener:
        # An open event stream never ends by itself, and its turn goes on after a restart.
        config = uvicorn.Config(
            create_app(host), host, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=1
        )
        server = _Server(config, local_address(host, listener.getsockname()[1]), open_browser)
        with suppress(KeyboardInterrupt):
            server.run([listener])
    if not server.started:
        logs = settings().home / "logs"
        raise PrikazchikError(
            f"Сервер не запустился. Причина записана в папке {logs}.", f"The server did not start. See why in {logs}."
        )


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError):
        raise InvalidInput(
            f"Не удалось занять адрес {host}:{port}. Возможно, Приказчик уже запущен; иначе задайте другой --port.",
            f"Could not listen on {host}:{port}. Prikazchik may be running already; if not, choose another --port.",
        ) from None
    # Otherwise each streamed word waits up to 40 ms for the previous one to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
