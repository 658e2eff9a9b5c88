"""What a token says about itself."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from app.catalog.catalog import WILDBERRIES
from app.core.clock import now
from app.core.errors import InvalidInput
from app.core.language import Text
from app.core.limits import TOKEN_CHARS
from app.gateway.rules import rules_of

KINDS = {
    "personal": Text("персональный", "personal"),
    "service": Text("сервисный", "service"),
    "base": Text("базовый", "base"),
    "test": Text("тестовый", "test"),
}
_LAST_SECOND = 4_102_444_800


@dataclass(frozen=True)
class TokenFacts:
    """Each is `None` where the token does not say."""

    kind: str | None = None
    seller: str | None = None
    expires: datetime | None = None
    categories: frozenset[str] | None = None
    read_only: bool = False

    @property
    def expired(self) -> bool:
        return self.expires is not None and self.expires <= now()


def clean_token(pasted: str) -> str:
    """The token alone, without what copying adds: a BOM, quotes, `Bearer`, spaces and line breaks."""
    token = re.sub(r"[\ufeff\u200b\x00]", "", pasted).strip().strip("\"'«»")
    token = "".join(re.sub(r"(?i)^\s*(authorization:\s*)?(bearer(\s+|$))?", "", token).split())
    if not re.fullmatch(r"[!-~]+", token) or len(token) > TOKEN_CHARS:
        raise InvalidInput(
            "Это не похоже на токен: он пуст, слишком длинен или содержит посторонние знаки. "
            "Скопируйте его из кабинета целиком и повторите.",
            "That does not look like a token: it is empty, too long or has stray characters. "
            "Copy it whole from the cabinet and try again.",
        )
    return token


def read_token(token: str, service: str = WILDBERRIES) -> TokenFacts:
    import jwt

    names = rules_of(service).claims
    if names is None:
        return TokenFacts()
    try:
        claims: dict[str, Any] = jwt.decode(token, options={"verify_signature": False})
    except jwt.PyJWTError:
        return TokenFacts()
    kind, seller, expires, bits = (claims.get(name) for name in (names.kind, names.seller, "exp", names.rights))
    dated = isinstance(expires, int | float) and 0 < expires < _LAST_SECOND
    granted = (name for name, category in names.categories.items() if bits and bits >> category.bit & 1)
    return TokenFacts(
        kind=names.kinds.get(kind) if isinstance(kind, int) else None,
        seller=str(seller) if seller else None,
        expires=datetime.fromtimestamp(claims["exp"], UTC) if dated else None,
        categories=frozenset(granted) if isinstance(bits, int) else None,
        read_only=isinstance(bits, int) and bool(bits >> names.read_only_bit & 1),
    )
