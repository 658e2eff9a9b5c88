"""Rate limits, which Wildberries states only as Russian text inside each method's description."""

import re
from dataclasses import dataclass

_SECONDS = {"мс": 0.001, "сек": 1, "мин": 60, "ч": 3600, "д": 86400}
_TOKEN_TYPES = {"Персональный": "personal", "Сервисный": "service", "Базовый": "base"}
_ROW = re.compile(
    r"^ *\|(?: *(?P<type>[А-Я][^|\d]*?) *\|)?"
    r" *(?P<period>\d+) *(?P<unit>мс|сек|мин|ч|д)[^|]*\| *(?P<calls>\d+)[^|]*\|[^|]*\| *(?P<burst>\d+)",
    re.MULTILINE,
)
_SENTENCE = re.compile(r"(?P<calls>\d+) запрос\w* +(?:в|за) +(?P<period>\d+) +(?P<unit>сек|мин|ч)")


@dataclass(frozen=True)
class StatedLimits:
    by_token: dict[str, dict[str, float]]
    shared_by: str
    """The words that name a group of methods with one bucket, or nothing."""
    refusal_cost: int
    """How many calls a 4XX answer counts as."""


def parse_limits(description: str) -> StatedLimits:
    text = re.sub(r"<[^<>]+>", "", description.partition("description_limit")[2]).replace("\xa0", " ")
    # The sandbox's one limit "for all methods" makes no group of the live ones.
    text = re.sub(r"В песочнице[^.]*", "", text)
    by_token: dict[str, dict[str, float]] = {}
    for found in list(_ROW.finditer(text)) or _SENTENCE.finditer(text):
        row = found.groupdict()
        limit = {
            "calls": int(row["calls"]),
            "period_s": int(row["period"]) * _SECONDS[row["unit"]],
            "burst": int(row.get("burst") or row["calls"]),
        }
        if not all(limit.values()):
            continue
        named = row.get("type")
        by_token |= {kind: limit for word, kind in _TOKEN_TYPES.items() if named in (None, word)}
    group = re.search(r"для (?:всех |следующих )?методов([^|]*)", text)
    cost = re.search(r"учитывается как (\d+)", text)
    # The DBW group ends its list of members in two wordings; its opening is the same.
    return StatedLimits(by_token, " ".join(group[1].split()[:12]) if group else "", int(cost[1]) if cost else 1)
