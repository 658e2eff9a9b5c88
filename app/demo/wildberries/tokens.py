"""API tokens: JWTs that say whose they are, what they may do and until when."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from uuid import UUID, uuid4

import jwt

from app.core import clock
from app.demo.simulation.replies import Refusal
from app.demo.wildberries.methods import Method

# No secret: it only lets a simulator in one process accept a token issued in another.
SIGNING_KEY = "the demo shop signs its tokens with this phrase"
KINDS = {"base": 1, "test": 2, "personal": 3, "service": 4}
CATEGORY_BITS = {
    "content": 1, "contentanalytics": 2, "discountsandprices": 3, "marketplace": 4, "statistics": 5, "advert": 6,
    "questionsandfeedback": 7, "buyerchat": 9, "supplies": 10, "returns": 11, "documents": 12, "finance": 13,
    "usermanagement": 16,
}  # fmt: skip
READ_ONLY_BIT = 30


@dataclass(frozen=True, slots=True)
class Token:
    seller: int
    kind: str
    rights: int


def seller_uuid(seller: int) -> str:
    return str(UUID(int=0x5E11E2 << 104 | seller, version=4))


def issue(seller: int, kind: str, categories: Iterable[str] | None, read_only: bool, expires_in_days: float) -> str:
    rights = sum(1 << CATEGORY_BITS[name] for name in set(CATEGORY_BITS if categories is None else categories))
    claims = {
        "id": str(uuid4()),
        "sid": seller_uuid(seller),
        "exp": int(clock.from_system(datetime.now(UTC)).timestamp() + expires_in_days * 86_400),
        "s": rights | read_only << READ_ONLY_BIT,
        "acc": KINDS[kind],
        "t": kind == "test",
    }
    if audience := {"personal": "self", "service": f"asid:{uuid4()}"}.get(kind):
        claims["for"] = audience
    return jwt.encode(claims, SIGNING_KEY, "HS256")


def read_token(header: str) -> Token:
    try:
        claims = jwt.decode(header.removeprefix("Bearer "), SIGNING_KEY, ["HS256"], leeway=-clock.shift)
    except jwt.ExpiredSignatureError:
        raise Refusal(401, "access token expired", gateway=True) from None
    except jwt.InvalidTokenError:
        raise Refusal(
            401, "token problem; token is malformed" if header else "empty Authorization header", gateway=True
        ) from None
    kind = next(name for name, code in KINDS.items() if code == claims["acc"])
    return Token(UUID(claims["sid"]).node, kind, claims["s"])


def check_rights(token: Token, method: Method) -> None:
    if token.kind == "test":
        raise Refusal(401, "a test token works only in the sandbox", gateway=True)
    if method.category in CATEGORY_BITS and not token.rights >> CATEGORY_BITS[method.category] & 1:
        # Accounts of the live API report both statuses for this, so a client meets both here.
        raise Refusal(403 if method.writes else 401, "token scope not allowed", gateway=True)
    if method.writes and token.rights >> READ_ONLY_BIT & 1:
        raise Refusal(403, "read-only token scope not allowed", gateway=True)
    if method.token_types and token.kind not in method.token_types:
        raise Refusal(403, f"{token.kind} token is not allowed", gateway=True)
