"""One seller's rate limits: a token bucket with a burst for each group of methods that share a limit."""

import math

from app.demo.simulation.replies import Refusal
from app.demo.simulation.throttle import Bucket
from app.demo.wildberries.methods import Method


class Throttle:
    def __init__(self, speed: float) -> None:
        self._speed = speed
        self._buckets: dict[tuple[str, str], Bucket] = {}

    def admit(self, method: Method, kind: str) -> dict[str, str]:
        """Count a call and give the headers for its answer, or refuse it."""
        if not method.limits:
            return {}
        limit = method.limits.get(kind) or method.limits["personal"]
        bucket = self._buckets.setdefault((method.bucket, kind), Bucket(limit, self._speed))
        if wait := bucket.take():
            headers = {
                "X-Ratelimit-Retry": self._seconds(wait),
                "X-Ratelimit-Reset": self._seconds(bucket.used / bucket.rate),
                "X-Ratelimit-Limit": str(limit.burst),
            }
            raise Refusal(429, "limited by the seller's rate limit", gateway=True, headers=headers)
        return {"X-Ratelimit-Remaining": str(bucket.remaining)}

    def charge_refusal(self, method: Method, kind: str) -> None:
        if bucket := self._buckets.get((method.bucket, kind)):
            bucket.used += method.refusal_cost - 1

    def _seconds(self, wait: float) -> str:
        return str(math.ceil(wait)) if self._speed == 1 else f"{wait:.3f}"
