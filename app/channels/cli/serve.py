"""The long-running processes: `serve`, with the web chat, and `worker`, without it."""

from typing import Annotated

import typer

from app.channels.cli.options import says

app = typer.Typer()


@app.command(help=says("Запустить веб-чат и напечатать ссылку для входа.", "Start the web chat; print a sign-in link."))
def serve(
    port: Annotated[int, typer.Option(help=says("Порт; 0 — любой свободный.", "The port; 0 takes a free one."))] = 8765,
    host: Annotated[
        str, typer.Option(help=says("0.0.0.0 откроет чат всей сети.", "0.0.0.0 opens the chat to the network."))
    ] = "127.0.0.1",
    open_browser: Annotated[
        bool, typer.Option("--open", help=says("Сразу открыть браузер.", "Open the browser at once."))
    ] = False,
) -> None:
    from app.channels.web import application

    application.serve(host, port, open_browser)


@app.command(
    help=says(
        "Выполнять очередь вопросов, расписания и архив без веб-чата.",
        "Run queued turns, schedules and the archive, with no web chat.",
    )
)
def worker() -> None:
    import asyncio
    import signal
    from contextlib import suppress

    from app.core.language import tr
    from app.jobs.workers import running_workers

    async def work() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        # A service manager's stop then releases this process's work to the others at once.
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with running_workers():
            print(tr("Обработчик работает. Остановить: Ctrl+C.", "The worker is running. To stop: Ctrl+C."), flush=True)
            await stop.wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(work())
