"""What owners ask, and the scripted model's side of it."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from random import Random

from app.demo.scripted_model import Asked, Reply, call, together
from app.store.models import Person

SILENCE_S = 15
BURST_READS = 8
"""More than the prices bucket holds, so that the limit binds."""
_MODEL_FAULTS = ("429", "429", "500", "503", "cut", "cut", "cut", "silence")


@dataclass
class Seller:
    number: int
    owner: Person
    shop_id: str
    products: list[int]
    prices: list[tuple[int, int]]
    """The products whose price can be changed, with the price at the start."""
    packs: int = 0


@dataclass
class Scenario:
    number: int
    seller: Seller
    kind: str
    """read, burst or pack."""
    new_price: tuple[int, int] = (0, 0)
    yes_at: float | None = None
    pack_status: str | None = None
    first_heard: float | None = None
    last_word: float | None = None
    seen: set[int] = field(default_factory=set)
    """Every number shaped like a product's that reached the model or the browser."""
    query_result: str = ""

    @property
    def words(self) -> str:
        return f"scenario-{self.number}"

    @property
    def answer(self) -> str:
        return " ".join(f"w{place}e{self.number}" for place in range(30))

    def note_numbers(self, text: str) -> None:
        self.seen.update(map(int, re.findall(r"\b\d{9}\b", text)))

    def steps(self) -> list[Reply]:
        prices = {"method": "GET", "path": "/api/v2/list/goods/filter"}
        if self.kind == "pack":
            data = [{"nmID": self.new_price[0], "price": self.new_price[1]}]
            return [
                together(
                    call("wb_api", method="POST", path="/api/v3/supplies", body={"name": self.words}),
                    call("wb_api", method="POST", path="/api/v2/upload/task", body={"data": data}),
                )
            ]
        if self.kind == "burst":
            some = self.seller.products[:BURST_READS]
            return [together(*(call("wb_api", **prices, query={"filterNmID": each}) for each in some))]
        # Every shop uses the same table names, so a mix-up would show.
        cards = call("wb_api", method="POST", path="/content/v2/get/cards/list", table="cards")
        return [
            together(cards, call("wb_api", **prices, table="prices")),
            call("sql", query="SELECT sum(nmID) AS checksum FROM cards JOIN prices USING (nmID)"),
        ]


class Script:
    def __init__(self, scenarios: dict[int, Scenario], fault_rate: float, seed: int) -> None:
        self.scenarios, self.fault_rate, self.random, self.faults = scenarios, fault_rate, Random(seed), 0

    async def __call__(self, asked: Asked) -> Reply:
        question = next(each["content"] for each in asked.messages if each["role"] == "user")
        scenario = self.scenarios[int(question.rpartition("scenario-")[2])]
        scenario.first_heard = scenario.first_heard or time.monotonic()
        scenario.note_numbers(asked.text)
        if self.random.random() < self.fault_rate:
            self.faults += 1
            return await self._fail(self.random.choice(_MODEL_FAULTS))
        done, steps = sum(each["role"] == "assistant" for each in asked.messages), scenario.steps()
        if done < len(steps):
            return steps[done]
        scenario.query_result, scenario.last_word = "\n".join(asked.results), time.monotonic()
        return Reply(scenario.answer)

    async def _fail(self, how: str) -> Reply:
        if how == "silence":
            await asyncio.sleep(SILENCE_S + 1)
        return Reply(status=int(how)) if how.isdecimal() else Reply("words that must be taken back", cut=True)
