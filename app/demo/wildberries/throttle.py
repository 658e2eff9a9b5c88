"""One seller's rate limits: a token bucket with a burst for each group of methods that share a limit."""

import math
import time
from dataclasses import dataclass

from app.demo.wildberries.methods import Method
from app.demo.wildberries.replies import Refusal

# Requests sent exactly on time reach a busy machine unevenly, and a fast clock would turn that into refusals.
JITTER_S = 0.03


@dataclass(slots=True)
class _Bucket:
    used: float = 0
    at: float = 0


class Throttle:
    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._buckets: dict[tuple[str, str], _Bucket] = {}

    def admit(self, method: Method, kind: str) -> dict[str, str]:
        """Count a call and give the headers for its answer, or refuse it."""
        if not method.limits:
            return {}
        limit = method.limits.get(kind) or method.limits["personal"]
        if math.isinf(self._speed):
            return {"X-Ratelimit-Remaining": str(limit.burst)}
        bucket, moment = self._buckets.setdefault((method.bucket, kind), _Bucket()), time.monotonic()
        rate = limit.calls / limit.period_s * self._speed
        bucket.used, bucket.at = max(0, bucket.used - (moment - bucket.at) * rate), moment
        wait = (bucket.used + 1 - limit.burst) / rate
        if wait > JITTER_S:
            headers = {
                "X-Ratelimit-Retry": self._seconds(wait),
                "X-Ratelimit-Reset": self._seconds(bucket.used / rate),
                "X-Ratelimit-Limit": str(limit.burst),
            }
            raise Refusal(429, "limited by the seller's rate limit", gateway=True, headers=headers)
        bucket.used += 1
        return {"X-Ratelimit-Remaining": str(max(0, int(limit.burst - bucket.used)))}

    def charge_refusal(self, method: Method, kind: str) -> None:
        if bucket := self._buckets.get((method.bucket, kind)):
            bucket.used += method.refusal_cost - 1

    def _seconds(self, wait: float) -> str:
        return str(math.ceil(wait)) if self._speed == 1 else f"{wait:.3f}"
