"""The web application: its routes, its page, the sellers' guide, what runs beside it, and serving it."""

import mimetypes
import re
import socket
import threading
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from importlib.metadata import version
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from fastapi import APIRouter, FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from markdown_it import MarkdownIt
from pydantic import BaseModel
from sqlalchemy import select

from app.channels.telegram.service import running_bot
from app.channels.web.access import Anyone, console_link, local_address, public_address, remember_address
from app.channels.web.middleware import Guard, handle_errors
from app.channels.web.routes import chats, dashboard, mcp, own_data, people, recipes, shops, sign_in, tables
from app.channels.web.routes import settings as settings_routes
from app.core.errors import InvalidInput, PrikazchikError
from app.core.language import tr
from app.core.settings import data_dir, is_loopback, settings
from app.dashboard.preparation import keeping_views_ready
from app.gateway.transport import close_clients
from app.jobs.workers import load_for_turns, running_workers
from app.store.accounts import Attempts, local_owner
from app.store.database import transaction
from app.upkeep import autostart

STATIC = Path(__file__).parent / "static"
GUIDE = data_dir("docs/guide")
_FIRST_MODULES = ("js/s*.js", "js/pulse.js", "js/kit/*.js", "js/chat/*.js", "js/dashboard/*.js", "js/pages/home.js")
front = APIRouter()
ROUTERS = [
    front,
    sign_in.router,
    chats.router,
    tables.router,
    recipes.router,
    shops.router,
    own_data.router,
    dashboard.router,
    people.router,
    mcp.router,
    settings_routes.router,
]
SERVICES: list[Callable[[], AbstractAsyncContextManager[object]]] = [
    lambda: running_workers(web_only=settings().web_only),
    running_bot,
]
"""Each is entered when the server starts, in order, and left when it stops."""


@front.get("/", include_in_schema=False)
def show_page() -> HTMLResponse:
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    # Otherwise the browser learns of each module only from the one that imports it.
    modules = (path for pattern in _FIRST_MODULES for path in sorted(STATIC.glob(pattern)))
    links = "".join(
        f'<link rel="modulepreload" href="/static/{each.relative_to(STATIC).as_posix()}">' for each in modules
    )
    return HTMLResponse(
        page.replace('lang="ru"', f'lang="{settings().language}"').replace("</head>", f"{links}</head>")
    )


class GuidePage(BaseModel):
    title: str
    html: str


@front.get("/api/guide", tags=["guide"])
def show_guide(person: Anyone) -> dict[str, GuidePage]:
    """The sellers' guide, in Russian, by the name of each page's file."""
    return {path.stem: _guide_page(path) for path in GUIDE.glob("*.md")}


def _guide_page(path: Path) -> GuidePage:
    """Its links are written for a code host, and are turned into the app's own addresses."""
    markdown = MarkdownIt("js-default")
    _, title, _, *body = markdown.parse(path.read_text(encoding="utf-8"))
    for block, following in pairwise(body):
        if block.type == "heading_open":
            block.attrSet("id", re.sub(r"[^\w -]", "", following.content).lower().replace(" ", "-"))
        for part in block.children or ():
            if part.type == "image":
                part.attrSet("src", f"/static/guide/{Path(str(part.attrs['src'])).name}")
            elif part.type == "link_open":
                target = urlsplit(str(part.attrs["href"]))
                if target.scheme:
                    part.attrs |= {"target": "_blank", "rel": "noopener noreferrer"}
                else:
                    part.attrSet("href", f"#/help?page={Path(target.path or path).stem}&at={target.fragment}")
    return GuidePage(title=title.content, html=markdown.renderer.render(body, markdown.options, {}))


@front.get("/healthz", tags=["health"])
def check_health() -> dict[str, str]:
    """Answers 200 while the server can reach its database."""
    with transaction() as db:
        db.execute(select(1))
    return {"status": "ok"}


def create_app(host: str = "127.0.0.1") -> FastAPI:
    """`host` is the address that the server listens on."""
    app = FastAPI(
        title="Prikazchik",
        version=version("prikazchik"),
        # The interactive documentation pages load scripts from a CDN.
        docs_url=None,
        redoc_url=None,
        lifespan=_lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.host, app.state.attempts = host, Attempts()
    # Where it listens, if the settings page may stop this server and have it start with the computer.
    app.state.listen = None
    for router in ROUTERS:
        app.include_router(router)
    # Windows takes these from its registry, where scripts are often plain text, which a browser will not run.
    for media_type, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(media_type, suffix)
    app.mount("/static/guide", StaticFiles(directory=GUIDE / "images"))
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_middleware(Guard, host=host)
    handle_errors(app)
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with AsyncExitStack() as running:
        running.push_async_callback(close_clients)
        for service in SERVICES:
            await running.enter_async_context(service())
        yield


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, address: str, open_browser: bool, first: bool) -> None:
        super().__init__(config)
        self.address, self.open_browser, self.first = address, open_browser, first

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or (self.first and autostart.stop_requested())

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if not self.started:
            return
        remember_address(self.address)
        if self.first:
            autostart.announce(self.address)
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


def serve(host: str = "127.0.0.1", port: int = 8765, open_browser: bool = False, *, demo: bool = False) -> None:
    """Serve until interrupted. Port 0 takes a free one."""
    with _listen(host, port) as listener, autostart.claim_first_server() as first:
        if not settings().web_only:
            load_for_turns()
        app, port = create_app(host), listener.getsockname()[1]
        if first and not demo:
            app.state.listen = autostart.Listen(host, port)
        # An open event stream never ends by itself, and its turn goes on after a restart.
        config = uvicorn.Config(app, host, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=1)
        server = _Server(config, local_address(host, port), open_browser, first)
        with suppress(KeyboardInterrupt), keeping_views_ready():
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
