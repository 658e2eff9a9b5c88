"""The Wildberries seller API: its tokens, its OpenAPI dialect and its throttling."""

import re
from datetime import UTC, datetime
from typing import Any

from app.catalog.catalog import Json, Method
from app.catalog.openapi import MarkedReads, StatedLimits
from app.core.language import Text
from app.marketplaces.adapter import Adapter, ApiTools, HeaderKeys, KeyFacts
from app.marketplaces.wildberries.writes import HOOKS, WildberriesWrite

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


_WARNINGS = {
    "base": Text(
        "Базовый токен слишком медленный для работы: заказы он читает раз в 3 часа, цены — 4 раза в час.",
        "A base token is too slow to be useful: it reads orders once in 3 hours and prices 4 times an hour.",
    ),
    "test": Text("Он работает только в песочнице, не с вашим магазином.", "It works only in the sandbox."),
}


class Wildberries(Adapter):
    service = "wildberries"
    sign_in = HeaderKeys(token="Authorization")
    key_directions = Text(
        "Создайте персональный токен: кабинет продавца → Профиль → Интеграции по API → Создать токен "
        "(это может только владелец кабинета)",
        "Make a personal token: seller cabinet → Profile → API integrations → Create token "
        "(only the cabinet's owner can)",
    )
    dialect = WildberriesDialect()
    write_hooks, default_hooks = HOOKS, WildberriesWrite()
    wait_headers = dict.fromkeys(("X-Ratelimit-Retry", "Retry-After", "X-Ratelimit-Reset"), 1)
    tools = ApiTools(
        "wb",
        api="Call any method of the Wildberries seller API. A read is paged to its end by code, with long periods and "
        "id lists split, and its rows land in a table for `sql`. A write is not sent: it joins the pack for the "
        "owner's yes.",
        help="The current Wildberries API reference. Russian or English words find methods, best first; "
        "`METHOD /path` gives one method's parameters, body, answer fields and units.",
        usual=(
            "GET /api/v1/account/balance",
            "GET /adv/v1/balance (ads)",
            "GET /api/v3/orders/new (FBS)",
            "POST /api/v2/upload/task (rows_sql: nmID = listing::BIGINT, whole price before the discount, discount)",
            "GET /adv/v0/pause (rows_sql: id = campaign::BIGINT)",
            "GET /adv/v0/start (likewise)",
            "POST /api/v1/feedbacks/answer (body: id, text)",
        ),
    )

    def key_facts(self, token: str) -> KeyFacts:
        return _read_claims(token)

    def wrong_key_format(self, token: str) -> Text | None:
        if re.fullmatch(r"eyJ[^.]+\.[^.]+\.[^.]*", token):
            return None
        return Text(
            "Это не похоже на токен Wildberries: тот начинается с eyJ. Я его никуда не отправлял. Вставьте токен из "
            "кабинета Wildberries целиком; другие сервисы подключаются отдельно.",
            "That does not look like a Wildberries token, which begins with eyJ, so it was sent nowhere. Paste the "
            "whole token from the Wildberries cabinet; other services are connected separately.",
        )

    def describe_key(self, facts: KeyFacts) -> list[Text]:
        unknown = Text(
            "Тип токена не распознан; считаю его персональным.", "The token's type is unknown; taken as personal."
        )
        lines = [Text(f"Токен {KINDS[facts.kind].ru}.", f"A {facts.kind} token.") if facts.kind else unknown]
        if facts.rights is None:
            return lines
        has = Text.join(", ", (right for name, right in _RIGHTS.items() if name in facts.rights))
        lacks = Text.join(", ", (right for name, right in _RIGHTS.items() if name not in facts.rights))
        mode = Text("только чтение", "read-only") if facts.read_only else Text("чтение и запись", "read and write")
        lines.append(Text(f"Права ({mode.ru}): {has.ru or '—'}.", f"Rights ({mode.en}): {has.en or '—'}."))
        if lacks.en:
            lines.append(Text(f"Нет доступа: {lacks.ru}.", f"No access to: {lacks.en}."))
        return lines

    def key_warning(self, facts: KeyFacts) -> Text | None:
        return _WARNINGS.get(facts.kind or "")

    def limit_of(self, method: Method, kind: str | None) -> Json:
        limit: Json = method.facts["limits"].get(kind) or method.facts["limits"].get("personal", {})
        return limit

    def slow_key(self, facts: KeyFacts) -> Text | None:
        if facts.kind != "base":
            return None
        return self._with_fix("Базовый токен слишком медленный.", "A base token is too slow.")

    def rejects_key(self, facts: KeyFacts, method: Method, status: int, body: Any) -> bool:
        """A 401 also comes for a right or a type that one method needs."""
        category, kinds = method.facts["category"], method.facts["token_types"]
        has_right = category not in _RIGHTS or category in (facts.rights or ())
        return status == 401 and has_right and (not kinds or facts.kind in kinds)

    def explain_refusal(self, facts: KeyFacts, method: Method, status: int, body: Any) -> Text | None:
        if status not in (401, 403):
            return None
        right = self.right_needed(method)
        allowed = [kind for kind in method.facts["token_types"] or () if kind in KINDS]
        if facts.kind == "test":
            return self._with_fix(
                "Тестовый токен работает только в песочнице.", "A test token works only in the sandbox."
            )
        if right and facts.rights is not None and method.facts["category"] not in facts.rights:
            return self._with_fix(
                f"У токена нет прав на раздел «{right.ru}».", f"The token has no right to '{right.en}'."
            )
        if facts.read_only and method.effect == "write":
            return self._with_fix("У токена права только на чтение.", "The token is read-only.")
        if facts.kind and allowed and facts.kind not in allowed:
            needed = " или ".join(KINDS[kind].ru for kind in allowed)
            ru = f"Для этого нужен {needed} токен, а у магазина {KINDS[facts.kind].ru}."
            en = f"This needs a {' or '.join(allowed)} token, and the shop has a {facts.kind} one."
            return self._with_fix(ru, en) if "personal" in allowed else Text(ru, en)
        return None

    def right_needed(self, method: Method) -> Text | None:
        return _RIGHTS.get(method.facts["category"])

    def _with_fix(self, ru: str, en: str) -> Text:
        return Text(f"{ru} {self.how_to_replace_key.ru}", f"{en} {self.how_to_replace_key.en}")


# What a Wildberries token says of itself. Its claims are known from public accounts, not from the official documents.
# They choose the pace and explain a refusal; they never stop a request from being sent.

KINDS = {
    "base": Text("базовый", "base"),
    "test": Text("тестовый", "test"),
    "personal": Text("персональный", "personal"),
    "service": Text("сервисный", "service"),
}
"""In the order of their codes, from 1."""
_RIGHTS_BY_BIT = {
    1: ("content", Text("Контент", "Content")),
    2: ("contentanalytics", Text("Аналитика", "Analytics")),
    3: ("discountsandprices", Text("Цены и скидки", "Prices and discounts")),
    4: ("marketplace", Text("Маркетплейс", "Marketplace")),
    5: ("statistics", Text("Статистика", "Statistics")),
    6: ("advert", Text("Продвижение", "Promotion")),
    7: ("questionsandfeedback", Text("Вопросы и отзывы", "Questions and reviews")),
    9: ("buyerchat", Text("Чат с покупателями", "Buyer chat")),
    10: ("supplies", Text("Поставки", "Supplies")),
    11: ("returns", Text("Возвраты", "Returns")),
    12: ("documents", Text("Документы", "Documents")),
    13: ("finance", Text("Финансы", "Finance")),
    16: ("usermanagement", Text("Пользователи", "Users")),
}
_RIGHTS = dict(_RIGHTS_BY_BIT.values())
"""By the category of methods that each opens."""
_READ_ONLY_BIT = 30
_LAST_SECOND = 4_102_444_800


def _read_claims(token: str) -> KeyFacts:
    # Slow to load, and the adapters are imported by every turn.
    import jwt

    try:
        claims = jwt.decode(token, options={"verify_signature": False})
    except jwt.PyJWTError:
        return KeyFacts()
    kind, seller, expires, bits = (claims.get(name) for name in ("acc", "sid", "exp", "s"))
    dated = isinstance(expires, int | float) and 0 < expires < _LAST_SECOND
    granted = (name for bit, (name, _) in _RIGHTS_BY_BIT.items() if bits and bits >> bit & 1)
    return KeyFacts(
        kind=dict(enumerate(KINDS, 1)).get(kind) if isinstance(kind, int) else None,
        seller=str(seller) if seller else None,
        expires=datetime.fromtimestamp(claims["exp"], UTC) if dated else None,
        rights=frozenset(granted) if isinstance(bits, int) else None,
        read_only=isinstance(bits, int) and bool(bits >> _READ_ONLY_BIT & 1),
    )
