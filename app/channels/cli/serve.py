"""The long-running commands: `serve`, with the web app, `worker`, without it, and `demo`."""

from typing import Annotated

import typer

from app.channels.cli.options import owner_scope, says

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
        "Выполнять очередь вопросов, расписания и учёт без веб-чата.",
        "Run queued turns, schedules and the books, with no web chat.",
    )
)
def worker() -> None:
    import asyncio
    import signal
    from contextlib import suppress

    from app.core.language import tr
    from app.jobs.workers import load_for_turns, running_workers

    async def work() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        # A service manager's stop then releases this process's work to the others at once.
        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with running_workers():
            print(tr("Обработчик работает. Остановить: Ctrl+C.", "The worker is running. To stop: Ctrl+C."), flush=True)
            await stop.wait()

    with suppress(KeyboardInterrupt):
        load_for_turns()
        asyncio.run(work())


@app.command(help=says("Учебный магазин и чат с ним.", "The demo shop and a chat with it."))
def demo(
    terminal: Annotated[
        bool, typer.Option("--terminal", help=says("Чат в терминале, без браузера.", "Chat here, not in the browser."))
    ] = False,
    port: Annotated[int, typer.Option(help=says("Порт веб-чата.", "The web chat's port."))] = 8765,
    products: Annotated[
        int, typer.Option(min=10, max=10_000, help=says("Сколько товаров.", "How many products."))
    ] = 120,
    speed: Annotated[
        float, typer.Option(min=1, help=says("Во сколько раз ускорены лимиты.", "How much faster limits run."))
    ] = 1000,
    seed: Annotated[int, typer.Option(help=says("Другое число — другой магазин.", "Another seed, another shop."))] = 1,
) -> None:
    import asyncio

    from app.channels.cli.options import at_terminal
    from app.core.language import tr
    from app.core.settings import settings
    from app.evals.stage import demo_shop, fill_dashboard

    with demo_shop(seed=seed, products=products, speed=speed) as demo:
        # No read shows that a price is locked, so one would stop a newcomer's first pack and the demo's own plan.
        for product in demo.wildberries.world.products.values():
            product.price_locked = False
        print(
            tr(
                f"Учебный магазин «{demo.shop.name}» запущен на этом компьютере: Wildberries, Ozon и Яндекс Маркет. "
                "Товары и деньги в нём ненастоящие.\n"
                "Чаты и себестоимость сохраняются, а цены, остатки и карточки при каждом запуске снова исходные.",
                f"The demo shop '{demo.shop.name}' runs on this computer: Wildberries, Ozon and Yandex Market. "
                "Its goods and money are not real.\n"
                "Chats and cost prices are kept; prices, stock and cards start afresh on every run.",
            ),
            flush=True,
        )
        if terminal:
            from app.channels.cli.repl import talk

            return talk(owner_scope(shop=demo.shop.id))
        from app.channels.web.application import serve

        print(
            tr("Читаю отчёты за два месяца и составляю план…", "Reading two months of reports, and making the plan…"),
            flush=True,
        )
        asyncio.run(fill_dashboard(demo.shop))
        if not settings().model:
            from app.core.errors import NoModel

            first = tr(
                "Начните в чате с рецептов «Почему изменились продажи» и «Изменить цены на процент».",
                "Start in the chat with the recipes for why sales changed and for a price change.",
            )
            print(f"\n{NoModel()}\n{first}\n", flush=True)
        serve(port=port, open_browser=at_terminal(), demo=True)
