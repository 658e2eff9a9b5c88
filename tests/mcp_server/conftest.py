"""The official client, connected to the server in this process or over HTTP."""

from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from app.channels.mcp.clients import McpClient
from app.channels.mcp.server import create_server
from app.demo.wildberries.simulator import Simulator
from app.store.accounts import local_owner
from tests.web.conftest import owner, products, site, visit  # noqa: F401

CARDS = {"method": "POST", "path": "/content/v2/get/cards/list", "table": "cards"}
PRODUCTS = 20


@pytest.fixture
def sim():
    simulator = Simulator(products=PRODUCTS, days=10)
    with simulator.running():
        yield simulator


def connect(seat=None):
    return Client(create_server(seat or McpClient(local_owner())))


@asynccontextmanager
async def connect_http(address, key, query="", **options):
    headers = {"Authorization": f"Bearer {key}"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=60) as http,
        Client(streamable_http_client(f"{address}/mcp{query}", http_client=http), **options) as client,
    ):
        yield client


async def use(client, tool, /, *, fails=False, **arguments):
    result = await client.call_tool(tool, arguments)
    [block] = result.content
    assert result.is_error == block.text.startswith("Error: ") == fails, block.text
    assert result.structured_content is None
    return block.text


def new_price(product, by=10):
    body = {"data": [{"nmID": product.nm_id, "price": int(product.price) + by}]}
    return {"method": "POST", "path": "/api/v2/upload/task", "body": body}
