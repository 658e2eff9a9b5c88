"""Run the model's tool calls: in the right order, once each, and with failures it can read."""

import hashlib
import json
import re
from collections import deque
from typing import Any

import structlog

from app.agent.ordering import CallOrder
from app.agent.progress import Outcome, Progress
from app.agent.toolbox import parse_call
from app.agent.tools.base import Tool
from app.core.errors import NeedsOwner, PrikazchikError
from app.store.outages import is_outage
from app.store.scope import Scope

REPEATS_TO_WARN, REPEATS_TO_PAUSE = 3, 6
_VOLATILE = re.compile(r"^.* ago\b.*\n?|(?<=_totals)_\d+", re.MULTILINE)
"""What differs each time a read is answered from the cache: its age, and the name of its totals."""
log = structlog.get_logger(__name__)


class Caller:
    def __init__(self, scope: Scope, progress: Progress, longest_chars: int) -> None:
        self.scope, self.progress, self.longest_chars = scope, progress, longest_chars
        self.question: NeedsOwner | None = None
        """What a call of this step needs the owner to answer."""
        self.unanswered = 0
        """How many calls of this step have yet to end; 0 if that is not known."""
        self._order = CallOrder()
        self._recent: deque[str] = deque(maxlen=4 * REPEATS_TO_PAUSE)

    async def call(self, call_id: str, name: str, arguments: dict[str, Any]) -> Outcome:
        asked = json.dumps([name, arguments], sort_keys=True)
        # Some servers give every call the same id.
        key = f"{call_id}:{_digest(asked)}"
        if key not in self.progress.outcomes:
            try:
                outcome = Outcome(text=await self._in_order(parse_call(name, arguments)))
            except NeedsOwner as question:
                # The step's other calls finish first, so that none is run again after the yes.
                self.question = question
                return Outcome(text=question.en, failed=True)
            except PrikazchikError as error:
                outcome = Outcome(text=error.en, failed=True)
            except Exception as error:
                if is_outage(error):
                    raise
                log.exception("tool crashed", tool=name)
                outcome = Outcome(text=f"{name} broke ({type(error).__name__}); its result is unknown.", failed=True)
            self.progress.outcomes[key] = self._noting_repeats(asked, self._fitted(outcome))
            self.unanswered -= 1
            # The last is saved with the whole step, straight after.
            if self.unanswered or self.question:
                self.progress.save(self.scope)
        return self.progress.outcomes[key]

    async def _in_order(self, tool: Tool) -> str:
        async with self._order.place(alone := tool.runs_alone()):
            if alone and self.question:
                raise self.question
            return await tool.run(self.scope)

    def _fitted(self, outcome: Outcome) -> Outcome:
        if len(outcome.text) <= self.longest_chars:
            return outcome
        head = outcome.text[: min(2_000, self.longest_chars)].rpartition("\n")[0]
        cut = f"[NOT SHOWN: {len(outcome.text) - len(head)} more characters do not fit your context. Use sql on it.]"
        return Outcome(text=f"{head}\n{cut}", failed=outcome.failed)

    def count_repeats(self, asked: str, result: str = "") -> int:
        """How often this call has lately given this result. Too often, and the owner is asked."""
        mark = _digest(asked + _lasting(result))
        repeats = 1 + self._recent.count(mark)
        self._recent.append(mark)
        if repeats >= REPEATS_TO_PAUSE:
            self.question = NeedsOwner(
                f"Модель {repeats} раз повторила один и тот же запрос и, похоже, зациклилась. Продолжать?",
                f"The model has made the same call {repeats} times and seems stuck. Go on?",
                grant="repeats",
            )
        return repeats

    def _noting_repeats(self, asked: str, outcome: Outcome) -> Outcome:
        if (repeats := self.count_repeats(asked, outcome.text)) < REPEATS_TO_WARN:
            return outcome
        warning = (
            f"[You have made this same call {repeats} times with the same result. Repeating it gives nothing new.]"
        )
        return Outcome(text=f"{outcome.text}\n{warning}", failed=outcome.failed)


def _lasting(result: str) -> str:
    """The first line holds the table's name, which differs even when the rows do not."""
    return _VOLATILE.sub("", result.partition("\n")[2])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
