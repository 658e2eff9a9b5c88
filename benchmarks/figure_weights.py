"""Fit the weights of the cues by which an answer's figures are traced, and write them to `app/agent/cue_weights.json`.

    python -m benchmarks.figure_weights [FILE ...]

The files are those of `benchmarks.figures`; never give it the held-out one. Only right figures are used. The weights
make the derivations that give each figure as likely as can be among all that were tried for it. Since the present
weights choose the operands that are tried, run it twice after a large change.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
import yaml

from app.agent import candidates
from app.agent.evidence import Evidence
from app.agent.tracing import Tracer
from benchmarks.figures import FILES
from benchmarks.harness import argument_parser

_PULL_TO_ZERO = 2
_STEPS = 40
_FOLLOW_UPS_EVERY = 12


@dataclass
class Example:
    """One figure's derivations."""

    cues: np.ndarray
    """The numbers of their cues, end to end."""
    lengths: np.ndarray
    times: np.ndarray
    fits: np.ndarray

    def odds(self, weights: np.ndarray) -> np.ndarray:
        scores = np.add.reduceat(weights[self.cues], np.cumsum(self.lengths) - self.lengths)
        return np.exp(scores - scores.max()) * self.times

    def sampled(self, weights: np.ndarray, dice: np.random.Generator) -> "Example":
        """For speed, a few of the unlikely ones stand for them all."""
        odds = self.odds(weights)
        chances = np.minimum(300 * odds / odds.sum() + 100 / len(odds) + self.fits, 1)
        kept = dice.random(len(odds)) < chances
        cues = self.cues[np.repeat(kept, self.lengths)].astype(np.intp)
        return Example(cues, self.lengths[kept], (self.times / chances)[kept], self.fits[kept])


def tracers(file: Path) -> Iterator[Tracer]:
    for shop in yaml.load_all(file.read_bytes(), yaml.CSafeLoader):
        for place, case in enumerate(shop["answers"]):
            has_read = place % _FOLLOW_UPS_EVERY != 0
            others = [] if has_read else [name for name in shop["results"] if name not in case["results"]]
            results = [shop["results"][name] for name in (*others, *case["results"])]
            texts = [*(each["text"] for each in results), case.get("question", "")]
            current = range(0 if has_read else len(results), len(texts))
            evidence = Evidence(texts, current, [each["call"] for each in results], has_read=has_read)
            yield Tracer(case["answer"].replace(":₽}", "").replace("{", "").replace("}", ""), evidence, texts[-1])


def examples(traced: Iterable[Tracer], numbers: dict[str, int]) -> Iterator[Example]:
    for tracer in traced:
        # Each as it is seen when its turn comes: with the quotations, and with what is traced before it.
        quoted, sources = len(tracer.found), tracer.run().traced
        final, order = tracer.found, list(tracer.found)
        for mention in tracer.figures:
            if mention in final and mention.number not in sources:
                continue
            known = order[: max(order.index(mention), quoted)] if mention in final else order
            tracer.found = {each: final[each] for each in known}
            search = tracer.derivations(mention)
            derivations = [*search.quoted(), *search.stray(), *search.computed()]
            if fitting := search.fitting(derivations):
                cues = map(numbers.__getitem__, chain.from_iterable(each.cues for each in derivations))
                yield Example(
                    np.fromiter(cues, np.int16),
                    np.array([len(each.cues) for each in derivations]),
                    np.array([each.times for each in derivations]),
                    np.isin(np.arange(len(derivations)), list(fitting)),
                )


def fit(data: list[Example], weights: np.ndarray) -> np.ndarray:
    """Gradient ascent with momentum, each cue's step scaled to how often it matters."""
    dice = np.random.default_rng(1)
    data = [each.sampled(weights, dice) for each in data]
    speed, squares = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(_STEPS):
        slope = -_PULL_TO_ZERO * weights
        for each in data:
            odds = each.odds(weights)
            pull = odds * each.fits / (odds @ each.fits) - odds / odds.sum()
            slope += np.bincount(each.cues, np.repeat(pull, each.lengths), len(weights))
        speed, squares = 0.7 * speed + 0.3 * slope, 0.9 * squares + 0.1 * slope**2
        weights = weights + 0.25 * (1 - step / _STEPS) * speed / (np.sqrt(squares) + 0.05)
    return weights


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=FILES[:1])
    numbers: dict[str, int] = defaultdict(lambda: len(numbers))
    data = list(examples(chain.from_iterable(map(tracers, parser.parse_args().files)), numbers))
    weights = fit(data, np.array([candidates.cue_weights()[cue] for cue in numbers]))
    fitted = {
        cue: round(each, 1) for cue, each in sorted(zip(numbers, weights.tolist(), strict=True)) if abs(each) > 0.05
    }
    Path(candidates.__file__).with_name("cue_weights.json").write_text(json.dumps(fitted, indent=0) + "\n")
    print(f"{len(fitted)} weights from {len(data)} figures and {sum(len(each.fits) for each in data)} derivations")


if __name__ == "__main__":
    main()
