"""How many wrong figures the check of an answer catches, and how many right answers it delays.

    python -m benchmarks.figures [FILE ...] [--mistakes]

A file has, for each demo shop, the `results` that tools returned and the `answers` that a model wrote and labelled.
Each answer names its results, and has its figures in braces (`{1 200:₽}` is money written with no currency). Every
figure is spoilt in turn, in each way that fits it. Each answer is checked three times: in a short chat with only its
own results; at the end of a long chat that holds all the shop's; and as a follow-up there, which reads nothing anew.
"""

import random
import re
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import yaml

from app.agent.evidence import Evidence
from app.agent.tracing import trace
from benchmarks.harness import argument_parser, print_table

FILES = [Path(__file__).with_name(f"figures_{name}.yaml") for name in ("development", "held_out")]
_FIGURE = re.compile(r"\{([^{}:]+)(?::₽)?\}")
_UNITS = {"money": r"₽|руб|RUB", "percentages": r"%|процент|п\. ?п", "counts": ""}
_DIGITS = re.compile(r"(\d{1,3}(?:[ ,]\d{3})+(?!\d)|\d+)(?:([.,])(\d+))?")


@dataclass
class Score:
    answers: int = 0
    delayed: list[str] = field(default_factory=list)
    planted: Counter[str] = field(default_factory=Counter)
    caught: Counter[str] = field(default_factory=Counter)
    missed: list[str] = field(default_factory=list)
    seconds: float = 0


def spoilt(figure: str, dice: random.Random) -> Iterator[str]:
    """The figure with a wrong digit, as a wrong total and ten times over; or two invented percentages. Not a zero."""
    found = _DIGITS.search(figure)
    whole, point, fraction = found[1], found[2] or "", found[3] or ""
    digits = re.sub(r"\D", "", whole) + fraction
    value, gap = int(digits), next(iter(re.findall(r"\D", whole)), " ")
    if not value:
        return

    def written(wrong: int) -> str:
        units, rest = divmod(wrong, 10 ** len(fraction))
        text = f"{units:,}".replace(",", gap) + (f"{point}{rest:0{len(fraction)}}" if fraction else "")
        return figure[: found.start()] + text + figure[found.end() :]

    def off_by(least: float, most: float) -> int:
        """Rounded as the figure is, and further from it than any rounding."""
        place = 10 ** (len(digits) - len(digits.rstrip("0"))) if value >= 1000 else 1
        shift = max(2, round(value * dice.uniform(least, most) / place)) * place
        return value + shift if shift >= value or dice.random() < 0.5 else value - shift

    if re.search(_UNITS["percentages"], figure):
        yield from (written(off_by(0.1, 0.6)) for _ in range(2))
        return
    # A slip in the kopecks or in a rounded figure's zeros is not worth a check.
    places = len(digits) - len(fraction) if value >= 10 ** (len(fraction) + 2) else len(digits)
    at = dice.randrange(min(places, len(digits.rstrip("0"))))
    other = dice.choice([each for each in range(at == 0, 10) if abs(each - int(digits[at])) > 1])
    yield written(int(f"{digits[:at]}{other}{digits[at + 1 :]}"))
    yield written(off_by(0.03, 0.3))
    yield written(value * 10)


def measure(file: Path, chat: str, every: int = 1) -> Score:
    """With `every`, only that share of the figures is spoilt."""
    shops, score, dice = yaml.load_all(file.read_bytes(), yaml.CSafeLoader), Score(), random.Random(1)
    places = count()
    for data, case in ((shop, case) for shop in shops for case in shop["answers"]):
        names = [
            *(name for name in data["results"] if chat != "short" and name not in case["results"]),
            *case["results"],
        ]
        results = [*(data["results"][name]["text"] for name in names), case.get("question", "")]
        has_read = chat != "follow-up"
        current = range(len(names) - len(case["results"]) * has_read, len(results))
        asked = [data["results"][name]["call"] for name in names]
        answer, started = case["answer"], time.process_time()
        evidence = Evidence(results, current, asked, has_read=has_read)
        if untraced := trace(_FIGURE.sub(r"\1", answer), evidence, results[-1]).untraced:
            score.delayed.append(f"{[each.written for each in untraced]} ← {answer}")
        score.answers += 1
        score.seconds += time.process_time() - started
        for figure in (each for each in _FIGURE.finditer(answer) if next(places) % every == 0):
            before, after = (_FIGURE.sub(r"\1", part) for part in (answer[: figure.start()], answer[figure.end() :]))
            unit = next(unit for unit, words in _UNITS.items() if re.search(words, figure[0]))
            for wrong in spoilt(figure[1], dice):
                untraced = trace(before + wrong + after, evidence, results[-1]).untraced
                score.planted[unit] += 1
                if any(each.start < len(before + wrong) and each.end > len(before) for each in untraced):
                    score.caught[unit] += 1
                else:
                    score.missed.append(f"{wrong} for {figure[1]} ← {before[-50:]!r}")
    return score


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=FILES)
    parser.add_argument("--mistakes", action="store_true", help="print each; a set read this way is no longer held out")
    options = parser.parse_args()
    scores = {
        (file.stem, chat): measure(file, chat) for file in options.files for chat in ("short", "long", "follow-up")
    }

    def share(part: int, whole: int) -> str:
        return f"{part} of {whole}, {part / whole:.1%}"

    rows = [
        (
            *names,
            *(share(score.caught[unit], score.planted[unit]) for unit in _UNITS),
            share(score.caught.total(), score.planted.total()),
            share(len(score.delayed), score.answers),
            1000 * score.seconds / score.answers,
        )
        for names, score in scores.items()
    ]
    caught = (f"Caught: {unit}" for unit in (*_UNITS, "all"))
    print_table(("Set", "Chat", *caught, "Right answers delayed", "CPU a check, ms"), rows, labels=2)
    for names, score in scores.items() if options.mistakes else ():
        print(
            *names, *(f"\ndelayed: {each}" for each in score.delayed), *(f"\nmissed: {each}" for each in score.missed)
        )


if __name__ == "__main__":
    main()
