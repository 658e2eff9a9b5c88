"""Runs a peer's console script so that it reaches the simulator alone: `PYTHON -I _loopback.py URL SCRIPT`.

Neither peer has a setting for the API's address. This runs in the peer's own environment, and imports nothing of ours.
It guards against a stray request, not against hostile code: read a peer before running it.
"""

import runpy
import sys

import httpx


def confine(simulator: httpx.URL) -> None:
    address, send = (simulator.host, simulator.port), httpx.AsyncHTTPTransport.handle_async_request

    async def redirect(transport: httpx.AsyncHTTPTransport, request: httpx.Request) -> httpx.Response:
        if request.url.host.endswith(".wildberries.ru"):
            request.url = request.url.copy_with(scheme="http", host=simulator.host, port=simulator.port)
        return await send(transport, request)

    def refuse_all_else(event: str, arguments: tuple) -> None:
        match event:
            case "socket.connect" | "socket.sendto" | "socket.sendmsg":
                allowed = arguments[1] == address
            case "socket.getaddrinfo" | "socket.gethostbyname" | "socket.gethostbyaddr":
                allowed = arguments[0] in (simulator.host, simulator.raw_host)
            case _:
                allowed = event not in ("subprocess.Popen", "os.system", "os.exec", "os.posix_spawn")
        if not allowed:
            raise PermissionError(f"A peer may reach only the simulator: {event} was refused.")

    httpx.AsyncHTTPTransport.handle_async_request = redirect
    sys.addaudithook(refuse_all_else)


def main() -> None:
    confine(httpx.URL(sys.argv[1]))
    sys.argv = sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
