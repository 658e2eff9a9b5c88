"""What came of one task, and the file that lets a killed run go on."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError, computed_field

PASS_SCORE = 3


class JudgeVerdict(BaseModel):
    kind: Literal["turn", "answer", "rows", "pack", "consent"]
    truth: str
    fault: str | None = None


class TranscriptLine(BaseModel):
    """One message of a transcript."""

    who: Literal["owner", "model", "call", "result"]
    text: str


class EvalResult(BaseModel):
    role: str
    task: str
    model: str
    seed: int
    repeat: int = 0
    question: str = ""
    answer: str = ""
    shown: str = ""
    """The tables and the pack that the owner saw beside the answer."""
    rows_read: int = 0
    checks: list[JudgeVerdict] = []
    judge: str | None = None
    score: int | None = None
    judge_said: str = ""
    outage: str = ""
    """Why the model could not be asked. Such a result is neither right nor wrong."""
    steps: int = 0
    tokens: int = 0
    cost_usd: float | None = None
    seconds: float = 0
    transcript: list[TranscriptLine] = []

    @property
    def faults(self) -> list[str]:
        return [f"{check.truth} — {check.fault}" for check in self.checks if check.fault]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return not (self.outage or self.faults) and (self.score is None or self.score >= PASS_SCORE)

    @property
    def key(self) -> tuple[str, str, int]:
        return self.model, self.task, self.repeat


def load_results(path: Path) -> list[EvalResult]:
    results = []
    for line in path.read_bytes().splitlines() if path.exists() else ():
        # A kill can leave half a line.
        with suppress(ValidationError):
            results.append(EvalResult.model_validate_json(line))
    return results


def append_result(path: Path, result: EvalResult) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        file.write(b"\n" + result.model_dump_json().encode())
