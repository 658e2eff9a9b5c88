"""Ozon's two APIs: their OpenAPI dialect, signing in and refusals. Each has its own key; they share their tools."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from app.catalog.catalog import Json, Method, load_catalog, service_file, successor_words
from app.catalog.openapi import Dialect, StatedLimits
from app.core.json_values import dig, listed
from app.core.language import Text
from app.marketplaces.adapter import (
    CLIENT_ID,
    Adapter,
    ApiTools,
    ClientCredentials,
    CredentialField,
    HeaderKeys,
    KeyFacts,
    Read,
)
from app.marketplaces.ozon.writes import HOOKS

_SECONDS = {"секунду": 1, "минуту": 60, "день": 86_400}
_LIMIT = re.compile(r"(\d+)\s(?:запрос\w*|раза?)\sв\s(секунду|минуту|день)")
_NOTICE = re.compile(r"(?i)[^.]*(метод устаревает|метод будет отключён|отключим метод)[^.]*")
_MONTHS = ("янв", "фев", "мар", "апр", "мая", "июн", "июл", "авг", "сен", "окт", "ноя", "дек")
_DAY = re.compile(rf"(\d\d?)\s({'|'.join(_MONTHS)})\w*\s(20\d\d)")
_MISSPELT_TYPES = {"int": "integer", "bool": "boolean", "timestamp": "string", "enum": "string"}
_CATEGORIES = {
    "statistics": r"/api/client/(vendors/)?statistic",
    "ads": r"/api/client/",
    "finance": r"/(finance|receipts|invoice)/|/analytics/data|/report/(?!products/|warehouse/)",
    "analytics": r"/(analytics|search-queries|rating|removal)/",
    "buyers": r"/(review|question|chat)/",
    "orders": r"/(postings?|orders?|returns?|carriage|assembly|conditional-cancellation|supply-order|fbp)/",
    "catalog": r"",
}
"""By path, since the documents' tags mix finance with anything else that is in beta. The first that fits wins."""


@dataclass(frozen=True)
class OzonDialect(Dialect):
    service: str = ""
    shared_limit: Json = field(default_factory=dict)
    """For all the methods that state none of their own."""

    def read_only(self, key: str, operation: Json) -> bool | None:
        """Ozon marks no reads, so the overlay's list of them is the review."""
        return True if key in service_file(self.service, "overlay/reads.yaml") else None

    def limits(self, operation: Json) -> StatedLimits:
        if found := _LIMIT.search(self.prose(operation.get("description") or "")):
            calls = int(found[1])
            return StatedLimits({"any": {"calls": calls, "period_s": _SECONDS[found[2]], "burst": calls}})
        return StatedLimits({"any": self.shared_limit}, shared_by="every method")

    def deprecation(self, operation: Json) -> Json | None:
        """Most notices are in the description only."""
        notice = _NOTICE.search(self.prose(operation.get("description") or ""))
        if notice and (day := _DAY.search(notice[0])):
            return {"year": int(day[3]), "month": _MONTHS.index(day[2]) + 1, "day": int(day[1])}
        return {} if notice else super().deprecation(operation)

    def mended(self, key: str, facts: Json) -> Json:
        for content in filter(None, (facts["body"], *facts["answers"].values())):
            _mend(content["schema"])
        if facts["body"]:
            facts["body"]["schema"].setdefault("properties", {})
        return facts | {"category": next(name for name, paths in _CATEGORIES.items() if re.search(paths, key))}


def _mend(schema: Json) -> None:
    if schema.get("type") == "array of strings":
        schema["items"] = {"type": "string"}
    if "properties" in schema or "items" in schema:
        schema["type"] = "object" if "properties" in schema else "array"
    elif schema.get("type") in _MISSPELT_TYPES:
        schema["type"] = _MISSPELT_TYPES[schema["type"]]
    # Ozon writes "one of these fields" as branches that have nothing but `required`.
    for branch in schema.pop("anyOf", ()):
        schema["properties"] = branch.get("properties", {}) | schema.get("properties", {})
    if "required" in schema:
        schema["required"] = [name for name in schema["required"] if name in schema.get("properties", {})]
    for inner in [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]:
        _mend(inner)


_TOOLS = ApiTools(
    "ozon",
    api="Call any method of the Ozon Seller API or of its ads API (/api/client/…). A read is paged to its end into "
    "a table for `sql`; a write joins the pack for the owner's yes.",
    help="The Ozon API reference. Russian or English words find methods; `METHOD /path` gives one method's fields.",
)
_BAD_KEY = re.compile(r"(?i)invalid (api-key|client-id)|api-key is (deactivated|expired)")


class Ozon(Adapter):
    """A key's `rights` are the names of its roles and the paths that they open."""

    service = "ozon"
    tools, write_hooks = _TOOLS, HOOKS
    credentials = (CLIENT_ID, CredentialField("token", Text("API-ключ", "API key")))
    sign_in = HeaderKeys(client_id="Client-Id", token="Api-Key")
    key_directions = Text(
        "Создайте ключ: кабинет Ozon Seller → Настройки → Seller API → Сгенерировать ключ, с ролью Admin "
        "(для одного чтения хватит Admin read only; Client ID указан на той же странице)",
        "Make a key: Ozon Seller cabinet → Settings → Seller API → Generate key, with the Admin role "
        "(Admin read only is enough for reading; the Client ID is on the same page)",
    )
    dialect = OzonDialect(
        sign_in_headers=("Client-Id", "Api-Key"),
        service=service,
        shared_limit={"calls": 50, "period_s": 1, "burst": 25},
    )
    wait_headers = {"Item-Retry-After": 60, "Retry-After": 1}

    async def inspect_key(self, facts: KeyFacts, read: Read) -> KeyFacts:
        answer = await read("POST /v1/roles")
        expires = None
        with suppress(ValueError):
            expires = datetime.fromisoformat(str(dig(answer, "expires_at")))
            expires = expires.replace(tzinfo=expires.tzinfo or UTC)
        rights = frozenset(map(str, [*listed(dig(answer, "roles.name")), *listed(dig(answer, "roles.methods"))]))
        opened = self._opened(rights)
        read_only = bool(opened) and all(method.effect == "read" for method in opened)
        return replace(facts, expires=expires, rights=rights or None, read_only=read_only)

    def describe_key(self, facts: KeyFacts) -> list[Text]:
        if not facts.rights:
            return [
                Text("Ключ Ozon Seller API; его роли неизвестны.", "An Ozon Seller API key; its roles are unknown.")
            ]
        roles = ", ".join(sorted(right for right in facts.rights if not right.startswith("/")))
        lines = [Text(f"Ключ Ozon Seller API, роли: {roles}.", f"An Ozon Seller API key with the roles: {roles}.")]
        if closed := [title for path, title in _AREAS.items() if path not in facts.rights]:
            areas = Text.join(", ", closed)
            lines.append(Text(f"Ему недоступны: {areas.ru}.", f"Closed to it: {areas.en}."))
        return lines

    def rejects_key(self, facts: KeyFacts, method: Method, status: int, body: Any) -> bool:
        """A bad key comes as 403 or 404 too, and only the message tells it from a missing right or object."""
        return status == 401 or bool(_BAD_KEY.search(_message(body)))

    def explain_refusal(self, facts: KeyFacts, method: Method, status: int, body: Any) -> Text | None:
        said, fix = _message(body).lower(), self.how_to_replace_key
        if _BAD_KEY.search(said):
            return Text(
                f"Ozon не принял ключ: он отозван, истёк, скопирован не целиком или выдан другому Client ID. {fix.ru}",
                f"Ozon rejected the key: it is revoked, expired, copied in part or of another Client ID. {fix.en}",
            )
        if "obsolete method" in said:
            instead = successor_words(self.service, method.key)
            return Text(f"Ozon отключил метод {method.key}. {instead.ru}", f"Ozon has ended {method.key}. {instead.en}")
        if status != 403:
            return None
        if "offer not signed" in said:
            return Text(
                "В кабинете Ozon не принята оферта. Примите её там; ключ менять не нужно.",
                "The seller's contract is not accepted in the Ozon cabinet. Accept it there; the key is fine.",
            )
        if "required role" in said:
            return Text(
                f"У ключа Ozon нет роли, которая открывает «{method.title.ru}». {fix.ru}",
                f"The Ozon key has no role that opens '{method.title.en}'. {fix.en}",
            )
        if plans := method.overlay.get("plans"):
            return Text(
                f"Для «{method.title.ru}» нужна подписка Ozon: {' или '.join(plans)}. Ключ менять не нужно.",
                f"'{method.title.en}' needs a paid Ozon plan: {' or '.join(plans)}. The key is fine.",
            )
        return None

    def _opened(self, rights: frozenset[str]) -> list[Method]:
        return [method for method in load_catalog(self.service).methods.values() if method.path in rights]


_AREAS = {
    "/v5/product/info/prices": Text("товары и цены", "products and prices"),
    "/v4/posting/fbs/list": Text("заказы FBS", "FBS orders"),
    "/v3/posting/fbo/list": Text("заказы FBO", "FBO orders"),
    "/v1/finance/accrual/by-day": Text("финансы", "finance"),
    "/v2/review/list": Text("отзывы", "reviews"),
    "/v1/product/import/prices": Text("изменение цен", "changing prices"),
    "/v2/products/stocks": Text("изменение остатков", "changing stocks"),
}
"""What the owner is told that a key lacks, each by one method that stands for it."""


class OzonPerformance(Adapter):
    service = "ozon-performance"
    is_companion = True
    tools, write_hooks = _TOOLS, HOOKS
    credentials = (CLIENT_ID, CredentialField("token", Text("Client Secret", "Client Secret")))
    sign_in = ClientCredentials("/api/client/token")
    key_directions = Text(
        "Создайте ключ для рекламы: кабинет Ozon Seller → Настройки → API-ключи → Performance API → сервисный аккаунт "
        "→ Добавить ключ (у него свои Client ID и Client Secret, не те, что у Seller API)",
        "Make a key for ads: Ozon Seller cabinet → Settings → API keys → Performance API → a service account → "
        "Add key (it has its own Client ID and Client Secret, not those of the Seller API)",
    )
    # The day's allowance would take any burst. A small one keeps a refusal from emptying the bucket for hours.
    dialect = OzonDialect(service=service, shared_limit={"calls": 100_000, "period_s": 86_400, "burst": 60})

    def describe_key(self, facts: KeyFacts) -> list[Text]:
        return [
            Text(
                "Ключ рекламы Ozon (Performance API). Его права и срок Ozon не сообщает.",
                "A key of Ozon's ads (Performance API). Ozon does not tell its rights or expiry.",
            )
        ]


def _message(body: Any) -> str:
    return str(dig(body, "message") or "")
