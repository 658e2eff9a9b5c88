"""A rate limit, as a token bucket with a burst."""

import math
import time
from dataclasses import dataclass

# Requests sent exactly on time reach a busy machine unevenly, and a fast clock would turn that into refusals.
JITTER_S = 0.03


@dataclass(frozen=True, slots=True)
class Limit:
    calls: int
    period_s: float
    burst: int


class Bucket:
    def __init__(self, limit: Limit, speed: float) -> None:
        self.limit, self.used, self._at = limit, 0.0, 0.0
        self.rate = limit.calls / limit.period_s * speed

    def take(self, cost: int = 1) -> float:
        """Count a call and give 0, or give the real seconds that it came too early by."""
        if math.isinf(self.rate):
            return 0
        moment = time.monotonic()
        self.used, self._at = max(0, self.used - (moment - self._at) * self.rate), moment
        wait = (self.used + cost - self.limit.burst) / self.rate
        if wait > JITTER_S:
            return wait
        self.used += cost
        return 0

    @property
    def remaining(self) -> int:
        return self.limit.burst if math.isinf(self.rate) else max(0, int(self.limit.burst - self.used))
