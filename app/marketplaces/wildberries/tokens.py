"""What a Wildberries token says of itself.

Its claims are known from public accounts, not from the official documents. They choose the pace and explain a refusal;
they never stop a request from being sent.
"""

from datetime import UTC, datetime

from app.core.language import Text
from app.marketplaces.adapter import KeyFacts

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
RIGHTS = dict(_RIGHTS_BY_BIT.values())
"""By the category of methods that each opens."""
_READ_ONLY_BIT = 30
_LAST_SECOND = 4_102_444_800


def read_claims(token: str) -> KeyFacts:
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


def describe(facts: KeyFacts) -> list[Text]:
    unknown = Text(
        "Тип токена не распознан; считаю его персональным.", "The token's type is unknown; taken as personal."
    )
    lines = [Text(f"Токен {KINDS[facts.kind].ru}.", f"A {facts.kind} token.") if facts.kind else unknown]
    if facts.rights is None:
        return lines
    has = _listed([right for name, right in RIGHTS.items() if name in facts.rights])
    lacks = _listed([right for name, right in RIGHTS.items() if name not in facts.rights])
    mode = Text("только чтение", "read-only") if facts.read_only else Text("чтение и запись", "read and write")
    lines.append(Text(f"Права ({mode.ru}): {has.ru or '—'}.", f"Rights ({mode.en}): {has.en or '—'}."))
    if lacks.en:
        lines.append(Text(f"Нет доступа: {lacks.ru}.", f"No access to: {lacks.en}."))
    return lines


def _listed(names: list[Text]) -> Text:
    return Text(", ".join(name.ru for name in names), ", ".join(name.en for name in names))
