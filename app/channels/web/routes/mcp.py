"""MCP over Streamable HTTP, and the keys that open it."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field
from starlette.types import Message, Receive, Scope, Send

from app.channels.mcp import clients
from app.channels.mcp.clients import McpClient
from app.channels.mcp.configs import over_http
from app.channels.web.access import Anyone, public_address
from app.core.language import tr
from app.store.accounts import Attempts, digest

router = APIRouter(tags=["mcp"])
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class NewKey(BaseModel):
    key: str = Field(description="Shown this once.")
    config: dict[str, Any] = Field(description="For Claude Code or Cursor, with the key filled in.")


class _McpResponse(Response):
    """Hands the request, whose body has passed the size limit, to the protocol's own transport."""

    def __init__(self, client: McpClient, asked: bytes) -> None:
        super().__init__()
        self.client, self.unread = client, [{"type": "http.request", "body": asked}]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The MCP library is slow to load, and most installs have no client.
        from app.channels.mcp.server import answer_http

        async def replay() -> Message:
            return self.unread.pop() if self.unread else await receive()

        await answer_http(self.client, scope, replay, send)


@router.post("/mcp", response_class=Response)
async def speak_mcp(request: Request, bearer: Bearer, shop: str | None = None) -> Response:
    """The Model Context Protocol. It takes a key and no cookie; `shop` keeps the connection to one shop."""
    attempts: Attempts = request.app.state.attempts
    source = f"mcp {request.client.host if request.client else ''}"
    attempts.check(source)
    client = clients.client_with_key(bearer.credentials) if bearer else None
    if client is None:
        if bearer:
            attempts.fail(source, guess=digest(bearer.credentials))
        detail = tr(
            "Нужен действующий ключ MCP в заголовке Authorization: Bearer. Выпустите его в настройках Приказчика.",
            "A valid MCP key is needed, as Authorization: Bearer. Issue one in Prikazchik's settings.",
        )
        return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})
    if shop:
        client = client.limited_to(shop)
    return _McpResponse(client, await request.body())


@router.get("/api/mcp-keys")
def list_keys(person: Anyone) -> list[clients.Key]:
    return clients.list_keys(person)


@router.post("/api/mcp-keys")
def issue_key(
    person: Anyone, request: Request, name: Annotated[str, Body()], shop_id: Annotated[str | None, Body()] = None
) -> NewKey:
    """With `shop_id` the key reaches that shop alone."""
    key = clients.issue_key(person, name, shop_id)
    address = public_address() or str(request.base_url).rstrip("/")
    return NewKey(key=key, config=over_http("claude", f"{address}/mcp", key))


@router.delete("/api/mcp-keys/{key_id}", status_code=204)
def revoke_key(person: Anyone, key_id: str) -> None:
    clients.revoke_key(person, key_id)
