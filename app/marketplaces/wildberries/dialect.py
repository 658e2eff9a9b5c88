"""How Wildberries' OpenAPI documents state limits, token types and the end of a method."""

import re

from app.catalog.method import Json
from app.catalog.openapi import MarkedReads, StatedLimits

_SECONDS = {"мс": 0.001, "сек": 1, "мин": 60, "ч": 3600, "д": 86400}
_TOKEN_TYPES = {"Персональный": "personal", "Сервисный": "service", "Базовый": "base"}
_ROW = re.compile(
    r"^ *\|(?: *(?P<type>[А-Я][^|\d]*?) *\|)?"
    r" *(?P<period>\d+) *(?P<unit>мс|сек|мин|ч|д)[^|]*\| *(?P<calls>\d+)[^|]*\|[^|]*\| *(?P<burst>\d+)",
    re.MULTILINE,
)
_SENTENCE = re.compile(r"(?P<calls>\d+) запрос\w* +(?:в|за) +(?P<period>\d+) +(?P<unit>сек|мин|ч)")
_MONTHS = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря".split()  # noqa: SIM905
_ENDS_ON = re.compile(rf"будет (?:отключ|удал)[её]н\W+(\d\d?)\s({'|'.join(_MONTHS)})(?:\s(20\d\d))?", re.IGNORECASE)
_PAUSED = re.compile(r"\W*Метод\W+временно отключ[её]н")


class WildberriesDialect(MarkedReads):
    def token_types(self, operation: Json) -> list[str] | None:
        return [str(each) for each in operation.get("x-token-types") or ()] or None

    def limits(self, operation: Json) -> StatedLimits:
        """They are stated only as Russian text inside each method's description."""
        description = operation.get("description", "")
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

    def deprecation(self, operation: Json) -> Json | None:
        """The day is announced in prose, usually with no year."""
        text = operation.get("description", "")
        if _PAUSED.match(text):
            return {"paused": True}
        # Without the mark, only a notice that opens the text is about the method and not about one of its fields.
        marked, found = operation.get("deprecated") is True, _ENDS_ON.search(text)
        if found and (marked or re.fullmatch(r"(?i)\W*(данный )?метод\s", text[: found.start()])):
            day = {"month": _MONTHS.index(found[2].lower()) + 1, "day": int(found[1])}
            return day | ({"year": int(found[3])} if found[3] else {})
        return super().deprecation(operation)

    def prose(self, text: str) -> str:
        without_limits = text.partition('<div class="description_limit">')[0]
        return super().prose(re.sub(r"\(/openapi/[^()]*\)", " ", without_limits))
