"""A buying verdict on a product, or on each product in a file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.channels.cli.options import AsJson, ChatName, ShopName, at_terminal, owner_scope, print_json, says

if TYPE_CHECKING:
    from app.analyst.analysis import AnalysisReport
    from app.analyst.service import Access
    from app.channels.cli.screen import Screen
    from app.store.scope import Scope

app = typer.Typer()

_DEMO_SPEED = 20


@app.command(help=says("Цены и отзывы о товаре на Taobao, JD и Xianyu.", "A product's prices and reviews in China."))
def analyze(
    product: Annotated[
        str, typer.Argument(help=says("Название товара или файл со списком.", "A product's name, or a file of them."))
    ],
    max_usd: Annotated[
        float | None,
        typer.Option(min=0, max=1000, help=says("Сколько можно потратить на данные.", "The most to spend on data.")),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help=says("Не брать купленное за последний час.", "Reuse nothing bought before."))
    ] = False,
    demo: Annotated[
        bool, typer.Option("--demo", help=says("На выдуманных данных, бесплатно.", "On invented data, for free."))
    ] = False,
    chat: ChatName = None,
    shop: ShopName = None,
    as_json: AsJson = False,
) -> None:
    import asyncio
    import os
    from decimal import Decimal

    from app.analyst import checked_name
    from app.analyst.analysis import read_products
    from app.analyst.purchases import grant_up_to
    from app.channels.cli.screen import Screen
    from app.store.models import new_id
    from app.tables.files.spreadsheets import SUFFIXES

    # A mistyped path must not be taken for a product, and paid for.
    is_path = product.lower().endswith(SUFFIXES) or product.startswith(("/", "./", "../", ".\\"))
    is_file = is_path or os.path.isfile(product)  # noqa: PTH113 (Path.is_file raises on a long name)
    products = read_products(Path(product)) if is_file else [checked_name(product)]
    scope = owner_scope(chat, shop)
    # The whole command is one turn, with one allowance.
    scope.turn_id = new_id()
    if max_usd is not None:
        scope.grants.add(grant_up_to(Decimal(str(max_usd))))
    with ExitStack() as stack:
        access = stack.enter_context(_simulated()) if demo else None
        screen = None if as_json else stack.enter_context(Screen(scope.person))
        scope.emit = screen.draw if screen else print_json
        asyncio.run(_analyze_all(scope, products, access, screen, fresh=fresh))


async def _analyze_all(
    scope: "Scope", products: list[str], access: "Access | None", screen: "Screen | None", *, fresh: bool
) -> None:
    from app.agent.coverage import coverage
    from app.core.events import ActivityEvent
    from app.core.language import tr
    from app.store.usage import describe_usage

    try:
        for done, product in enumerate(products):
            if len(products) > 1:
                text = f"{done + 1} {tr('из', 'of')} {len(products)}: {product}"
                scope.emit(ActivityEvent(text=text, done=done, total=len(products)))
            scope.sources = []
            report = await _asking_owner(scope, product, access, screen, fresh=fresh)
            scope.emit(coverage(scope.sources))
            if not screen:
                print_json({"type": "analysis"} | report.model_dump(mode="json"))
    finally:
        scope.emit(scope.usage.model_copy(update={"text": describe_usage(scope.usage)}))


async def _asking_owner(
    scope: "Scope", product: str, access: "Access | None", screen: "Screen | None", *, fresh: bool
) -> "AnalysisReport":
    from app.agent.tools.analyst import run_analysis
    from app.core.errors import NeedsOwner, NotAllowed
    from app.packs.consent.replies import read_consent
    from app.store.usage import check_budget

    while True:
        try:
            check_budget(scope)
            return await run_analysis(scope, product, fresh=fresh, access=access)
        except NeedsOwner as question:
            if screen and at_terminal():
                screen.live.stop()
                if read_consent(input(f"{question} ")) == "yes":
                    scope.grants.add(question.grant)
                    screen.live.start()
                    continue
            raise NotAllowed(
                f"Остановлено на «{product}» без ответа «да». {question.ru} Если да, повторите команду с --max-usd "
                "СУММА: купленное за последний час второй раз не оплачивается.",
                f"Stopped at '{product}' for want of a yes. {question.en} If so, run the command again with "
                "--max-usd AMOUNT: what was bought within the last hour is not paid for twice.",
            ) from None


@contextmanager
def _simulated() -> Iterator["Access"]:
    from app.analyst.service import Access
    from app.demo.everyinfra.simulator import EveryInfraSimulator

    with EveryInfraSimulator(speed=_DEMO_SPEED).running() as service:
        yield Access(service.url, service.key, service.speed, is_demo=True)
