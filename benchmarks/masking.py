"""How many personal details are hidden in labelled texts, and how many other words go with them.

    python -m benchmarks.masking benchmarks/masking_texts.jsonl [--mistakes]

A line of the file is `{"text": "...", "details": ["each exact substring that is someone's detail"]}`.
"""

import argparse
import json
import re
import time
from dataclasses import dataclass, field
from pathlib import Path

from app.tables.personal_data import find_details


@dataclass
class Score:
    texts: int = 0
    details: int = 0
    other_words: int = 0
    missed: list[str] = field(default_factory=list)
    """Details of which any letter or digit was left."""
    overmasked: list[str] = field(default_factory=list)

    @property
    def details_hidden(self) -> float:
        return 1 - len(self.missed) / self.details

    @property
    def other_words_hidden(self) -> float:
        return len(self.overmasked) / self.other_words


def measure(file: Path) -> Score:
    score = Score()
    for line in filter(str.strip, file.read_text(encoding="utf-8").splitlines()):
        example = json.loads(line)
        text, labelled = example["text"], set[int]()
        hidden = {at for span in find_details(text) for at in range(*span)}
        for detail in example["details"]:
            places = {at for found in re.finditer(re.escape(detail), text) for at in range(*found.span())}
            if not places:
                raise SystemExit(f"{file}: the detail {detail!r} is not in its text.")
            labelled |= places
            if any(text[at].isalnum() for at in places - hidden):
                score.missed.append(f"{detail} ← {text}")
        others = [word for word in re.finditer(r"\w+", text) if labelled.isdisjoint(range(*word.span()))]
        score.overmasked += [f"{word[0]} ← {text}" for word in others if not hidden.isdisjoint(range(*word.span()))]
        score.texts += 1
        score.details += len(example["details"])
        score.other_words += len(others)
    return score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--mistakes", action="store_true", help="print each one; a set read this way is no longer blind"
    )
    options = parser.parse_args()
    score = measure(options.file)
    started = time.process_time()
    measure(options.file)
    seconds = time.process_time() - started
    print(f"texts: {score.texts}, {seconds / score.texts * 1e6:.0f} µs each once their words are known")
    print(f"details hidden whole: {score.details - len(score.missed)} of {score.details}, {score.details_hidden:.1%}")
    print(f"other words hidden: {len(score.overmasked)} of {score.other_words}, {score.other_words_hidden:.2%}")
    if options.mistakes:
        print(*(f"missed: {each}" for each in score.missed), sep="\n")
        print(*(f"hidden in error: {each}" for each in score.overmasked), sep="\n")


if __name__ == "__main__":
    main()
