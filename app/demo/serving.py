"""Runs an ASGI application on loopback, in a thread of this process."""

import asyncio
import socket
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import uvicorn

LOOPBACK = "127.0.0.1"


class _Server(uvicorn.Server):
    """Stops at once. Stock uvicorn polls for its exit and waits for open requests, which a hang never ends."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self.ready = threading.Event()
        self.stop: Callable[[], object] = lambda: None

    def work(self, listener: socket.socket) -> None:
        try:
            self.run([listener])
        finally:
            self.ready.set()

    async def main_loop(self) -> None:
        stopping, loop = asyncio.Event(), asyncio.get_running_loop()
        self.stop = lambda: loop.call_soon_threadsafe(stopping.set)
        self.ready.set()
        await stopping.wait()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await asyncio.sleep(0)
        await self.lifespan.shutdown()


@contextmanager
def serve_in_thread(asgi_app: Callable[..., Awaitable[None]], port: int = 0) -> Iterator[str]:
    """Serve the application while the block runs, and give its base URL. Port 0 takes a free one."""
    config = uvicorn.Config(
        asgi_app, interface="asgi3", log_config=None, access_log=False, ws="none", timeout_keep_alive=600
    )
    server = _Server(config)
    with socket.create_server((LOOPBACK, port)) as listener:
        # Without it each answer's body waits about 40 ms for the client to acknowledge the headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://{LOOPBACK}:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.work, args=(listener,), name=f"serving {url}", daemon=True)
        thread.start()
        server.ready.wait()
        if not server.started:
            raise RuntimeError(f"The server at {url} failed to start.")
        try:
            yield url
        finally:
            server.stop()
            thread.join()
