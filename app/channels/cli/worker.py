"""A process that runs turns, schedules and the archive, with no web chat of its own."""

import typer

from app.channels.cli.options import says

app = typer.Typer()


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

    from app.agent.workers import running_workers
    from app.core.language import tr

    async def work() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        # A service manager's stop then releases this process's work to the others at once.
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with running_workers():
            print(tr("Обработчик работает. Остановить: Ctrl+C.", "The worker is running. To stop: Ctrl+C."), flush=True)
            await stop.wait()

    with suppress(KeyboardInterrupt):
        asyncio.run(work())
