"""The web application: its routes, its page, and what runs beside it."""

import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from sqlalchemy import select

from app.agent.workers import running_workers
from app.channels.telegram.service import running_bot
from app.channels.web.guard import Guard
from app.channels.web.refusals import handle_errors
from app.channels.web.routes import (
    chats,
    connections,
    mcp,
    me,
    packs,
    people,
    recipes,
    schedules,
    shops,
    sign_in,
    tables,
    telegram,
    turns,
)
from app.channels.web.routes import settings as settings_routes
from app.core.attempts import Attempts
from app.core.settings import settings
from app.gateway.transport import close_clients
from app.store.database import transaction

STATIC = Path(__file__).parent / "static"

front = APIRouter()
ROUTERS = [
    front,
    sign_in.router,
    me.router,
    chats.router,
    turns.router,
    tables.router,
    recipes.router,
    schedules.router,
    shops.router,
    packs.router,
    connections.router,
    people.router,
    telegram.router,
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
    return HTMLResponse(page.replace('lang="ru"', f'lang="{settings().language}"'))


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
    for router in ROUTERS:
        app.include_router(router)
    # Windows takes these from its registry, where scripts are often plain text, which a browser will not run.
    for media_type, suffix in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
        mimetypes.add_type(media_type, suffix)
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
