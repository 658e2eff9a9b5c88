"""Tokens, time and data cost of one analysis, against the same six calls made one after another.

The service is the simulator, with the published answer sizes and delays. The
models are scripted: their prompts are the real ones, and each answer takes `--model-seconds`.
"""

import asyncio
import json
import os
import time

from pydantic_ai.models.wrapper import WrapperModel

from app.analyst.analysis import analyze
from app.analyst.gathering import Web
from app.analyst.service import Access, connect
from app.demo.everyinfra.simulator import EveryInfraSimulator
from benchmarks.harness import argument_parser, new_shop, temporary_home
from benchmarks.tokens import MESSAGE_TOKENS, count_tokens
from tests.analyst.scripted import Scripted

PUBLISHED_TOKENS = {
    "taobao/search": 3_961,
    "taobao/reviews": 432,
    "taobao/questions": 4_923,
    "jd/search": 1_955,
    "jd/product_detail": 1_831,
    "xianyu/search": 21_710,
}
OPENING_TOKENS, CALL_TOKENS = 4_811, 80
"""The published run's tool list, system prompt and question; and what its model wrote for each call."""


class Slow(WrapperModel):
    seconds = 0.0

    async def request(self, *arguments):
        await asyncio.sleep(self.seconds)
        return await super().request(*arguments)


async def search(query):
    return ["https://maker.example/specs"]


async def fetch(url):
    return "Storage: a microSD card is required. Sound: 3 microphones. " * 500


async def ours(service, model_seconds):
    scripted = Scripted()
    model = Slow(scripted.model)
    model.seconds = model_seconds
    scope = new_shop("benchmark")
    access, began = Access(service.url, service.key, service.speed), time.perf_counter()
    report = await analyze(scope, "DJI Pocket 3", model, model, web=Web(search, fetch), access=access)
    seconds = time.perf_counter() - began
    tokens = [(job, count_tokens(request) + 3 * MESSAGE_TOKENS) for job, request in scripted.requests]
    print("medians:", [float(report.figures.prices(market).median) for market in report.figures.markets])
    print("input tokens by request:", tokens)
    main = sum(count for job, count in tokens if job == "write")
    print(f"analyst: {sum(count for _, count in tokens):,} input tokens, {main:,} of them the main model's")
    print(f"analyst: {seconds:.1f} s, ${service.charged_usd} on data")
    return seconds


async def one_by_one(service, model_seconds):
    """The published way: a model turn before each call and one for the answer, every answer kept in context."""
    asked = {bill.action: bill.params for bill in service.bills}
    context = total = OPENING_TOKENS
    began = time.perf_counter()
    async with connect(Access(service.url, service.key)) as session:
        for key, published in PUBLISHED_TOKENS.items():
            await asyncio.sleep(model_seconds)
            platform, action = key.split("/")
            arguments = {"platform": platform, "action": action, "params": asked[key]}
            answer = await session.toolset.direct_call_tool("everyinfra_call_api", arguments)
            size = count_tokens(answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False))
            print(f"  {key}: {size:,} tokens (published: {published:,})")
            context += size + CALL_TOKENS
            total += context
    await asyncio.sleep(model_seconds)
    seconds = time.perf_counter() - began
    print(f"one by one: {total:,} input tokens, {seconds:.1f} s")
    return seconds


async def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--speed", type=float, default=1, help="run the service faster; times then mean little")
    parser.add_argument("--model-seconds", type=float, default=0)
    options = parser.parse_args()
    # The scripted writer knows only English. Set to Russian, it shows the cost of a verdict sent back whole.
    language = os.environ.get("PRIKAZCHIK_LANGUAGE", "en")
    with temporary_home(language=language), EveryInfraSimulator(speed=options.speed).running() as service:
        seconds = await ours(service, options.model_seconds)
        print(f"share of the time: {seconds / await one_by_one(service, options.model_seconds):.0%}")


if __name__ == "__main__":
    asyncio.run(main())
