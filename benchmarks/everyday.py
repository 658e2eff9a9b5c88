"""What twenty everyday questions cost in model steps and input tokens, with a real model, in any checkout.

Each is asked in a new chat of a seeded shop that has cost prices, a tax, synced books if the version has them, and no
rate limits. A proxy counts the requests; tokens are Qwen's, over the messages and the tools' definitions. The key of
the endpoint is read from OPENAI_API_KEY. A run goes on from what its results file holds. "Facts" counts the true
figures (within 1%) and articles that the owner was shown: an aid to reading the answers, which the file keeps.
"""

import json
import os
import re
import statistics
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import httpx2

from app.demo.scripted_model import Asked, Json, Reply, ScriptedModel
from app.demo.wildberries.simulator import Simulator
from benchmarks.everyday_questions import TAX_PERCENT, Fact, Question, questions
from benchmarks.harness import NO_LIMITS, argument_parser, prikazchik, print_table, temporary_home
from benchmarks.tokens import count_tokens

_NUMBER = re.compile(r"\d{1,3}(?:[ \xa0\u202f]\d{3})+(?:[.,]\d+)?|\d+(?:[.,]\d+)?")


@dataclass
class Proxy:
    url: str
    key: str
    steps: list[Json] = field(default_factory=list)

    async def forward(self, asked: Asked) -> Reply:
        body = {name: value for name, value in asked.body.items() if name not in ("stream", "stream_options")}
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        async with httpx2.AsyncClient(timeout=None, trust_env=False) as http:
            response = await http.post(f"{self.url.rstrip('/')}/chat/completions", json=body, headers=headers)
        if response.is_error:
            return Reply(status=response.status_code, error={"message": response.text})
        message = response.json()["choices"][0]["message"]
        calls = [(each["function"]["name"], each["function"]["arguments"]) for each in message.get("tool_calls") or []]
        self.steps.append({"tokens": count_tokens(asked.text), "calls": calls})
        return Reply(message.get("content") or "", calls)


def runner(checkout: Path, home: Path, model_url: str = "") -> Callable[..., subprocess.CompletedProcess[str]]:
    own = {"PYTHONPATH": str(checkout), "PRIKAZCHIK_HOME": str(home), "PRIKAZCHIK_MODEL_URL": model_url}

    def run(*arguments: object, given: str = "", check: bool = True) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(
            prikazchik(*arguments),
            input=given,
            cwd=home,
            env=os.environ | {"COLUMNS": "200"} | {name: value for name, value in own.items() if value},
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if check and done.returncode:
            sys.exit(f"`{' '.join(map(str, arguments))}` failed: {done.stdout}{done.stderr}")
        return done

    return run


def set_up_shop(checkout: Path, home: Path, sim: Simulator) -> None:
    run, costs = runner(checkout, home), home / "costs.csv"
    run("shop", "add", "Магазин", "--token-stdin", "--base-url", sim.url, "--clock-speed", sim.speed, given=sim.token())
    run("shop", "set", "--tax-regime", "usn_income", "--tax-rate", TAX_PERCENT)
    if (checkout / "app" / "books").is_dir():
        run("books", "sync")
    rows = "".join(f"{nm_id};{cost}\n" for nm_id, cost in sim.world.ledger.costs.items())
    costs.write_text(f"Артикул WB;Себестоимость\n{rows}", encoding="utf-8")
    run("costs", "import", costs)


def is_stated(fact: Fact, answer: str) -> bool:
    if isinstance(fact, str):
        return fact in answer
    if isinstance(fact, tuple):
        return any(name in answer for name in fact)
    numbers = (float(re.sub(r"\s", "", each).replace(",", ".")) for each in _NUMBER.findall(answer))
    return any(abs(number - abs(float(fact))) <= abs(float(fact)) / 100 for number in numbers)


def ask(question: Question, checkout: Path, home: Path, url: str) -> Json:
    proxy = Proxy(url, os.environ.get("OPENAI_API_KEY", ""))
    with ScriptedModel(otherwise=proxy.forward, keep_requests=False).running() as model:
        done = runner(checkout, home, model.url)("ask", question.text, "--chat", question.name, check=False)
    if not proxy.steps:
        sys.exit(f"The model answered nothing: {done.stdout}{done.stderr}")
    answer = done.stdout + done.stderr * bool(done.returncode)
    stated = sum(is_stated(fact, answer) for fact in question.truth.values())
    return vars(question) | {"answer": answer, "stated": stated, "steps": proxy.steps}


def read_results(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []


def print_results(results: list[Json]) -> None:
    steps = [len(each["steps"]) for each in results]
    tokens = [sum(step["tokens"] for step in each["steps"]) for each in results]
    facts = [f"{each['stated']} of {len(each['truth'])}" for each in results]
    rows = zip((each["name"] for each in results), steps, tokens, facts, strict=True)
    whole = sum(each["stated"] == len(each["truth"]) for each in results)
    median = ["Median", f"{statistics.median(steps):g}", round(statistics.median(tokens)), ""]
    total = ["Total", sum(steps), sum(tokens), f"all in {whole} of {len(results)}"]
    print_table(["Question", "Steps", "Input tokens", "Facts"], [*rows, median, total])


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("results", type=Path, help="a JSON Lines file")
    parser.add_argument("--url", help="an OpenAI-compatible endpoint; without it the results so far are printed")
    parser.add_argument("--model", default="model")
    parser.add_argument("--checkout", type=Path, default=Path(__file__).parent.parent)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--products", type=int, default=100)
    given = parser.parse_args()
    if given.url:
        checkout, asked = given.checkout.resolve(), {each["name"] for each in read_results(given.results)}
        with (
            Simulator(given.seed, given.products, days=70, speed=NO_LIMITS).running() as sim,
            temporary_home(model=given.model, language="ru") as home,
        ):
            set_up_shop(checkout, home, sim)
            for question in (each for each in questions(sim.world) if each.name not in asked):
                print(f"Asking: {question.name}", flush=True)
                result = ask(question, checkout, home, given.url)
                with given.results.open("a", encoding="utf-8") as file:
                    print(json.dumps(result, ensure_ascii=False, default=str), file=file)
    if not (results := read_results(given.results)):
        parser.error(f"{given.results} holds no results yet. Give --url to ask the questions.")
    print_results(results)


if __name__ == "__main__":
    main()
