"""The Yandex Market partner API. A key belongs to one cabinet, which has a shop for each delivery model."""

import json
import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any

from app.catalog.catalog import Json, Method
from app.catalog.openapi import Dialect, StatedLimits
from app.core.errors import InvalidInput, ServiceError
from app.core.json_values import dig, listed
from app.core.language import Text
from app.marketplaces.adapter import Adapter, ApiTools, HeaderKeys, KeyFacts, Read
from app.marketplaces.yandex_market.writes import HOOKS, YandexWrite

_SHIPMENT = "GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}"
_ORDER = "GET /v2/campaigns/{campaignId}/orders/{orderId}"
READS_THAT_NEED_A_WRITE_KEY = (
    *(f"{_SHIPMENT}/{paper}" for paper in ("act", "inbound-act", "discrepancy-act", "transportation-waybill")),
    f"{_SHIPMENT}/pallet/labels",
    f"{_ORDER}/delivery/labels",
    f"{_ORDER}/delivery/shipments/{{shipmentId}}/boxes/{{boxId}}/label",
    "POST /v1/campaigns/{campaignId}/orders/update-options",
)
"""`reception-transfer-act` looks like one of them, but it confirms the next shipment."""

_SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}
_MODELS = {"fby": "FBY", "fbs": "FBS", "express": "FBS", "dbs": "DBS", "laas": "LAAS"}
"""By tag, as the list of shops names them: it calls an Express shop FBS."""
_ASKED_BY = {"resp.result.orders": "body.orders", "resp.result.shopSkus": "body.shopSkus"}
# Prices, cards, stocks and promotions show in each other's reads, so a write to one outdates them all.
_CATEGORIES = {
    "inventory-and-order-processing": "orders",
    "offers-and-cards-management": "goods",
    "pricing": "goods",
    "promotion": "goods",
    "communication": "buyers",
}


class YandexDialect(Dialect):
    def read_only(self, key: str, operation: Json) -> bool:
        return "all-methods:read-only" in operation.get("x-auth-scopes", ()) or key in self.reviewed_reads

    def category(self, operation: Json) -> str:
        scopes = operation.get("x-auth-scopes", ())
        if "settings-management" in scopes:
            return "settings"
        if "reports" in operation.get("tags", ()) and {"finance-and-accounting", "communication"} & set(scopes):
            return "finance"
        return next((category for scope, category in _CATEGORIES.items() if scope in scopes), "supplies")

    def own_facts(self, operation: Json) -> Json:
        """The scopes that open the method, spelt as the key's own read spells them, and its delivery models."""
        return {
            "scopes": sorted(re.sub("[-:]", "_", scope).upper() for scope in operation.get("x-auth-scopes", ())),
            "models": sorted({_MODELS[tag] for tag in operation.get("tags", ()) if tag in _MODELS}),
        }

    def limits(self, operation: Json) -> StatedLimits:
        stated = operation.get("x-resource-limit-config", {})
        counted = _counted(stated.get("path", "resp"))
        return StatedLimits({plan: _limit(stated[plan]) | counted for plan in ("none", "medium") if plan in stated})

    def deprecation(self, operation: Json) -> Json | None:
        if written := operation.get("x-deprecation-config", {}).get("shutdown-date"):
            end = date.fromisoformat(str(written))
            return {"day": end.day, "month": end.month, "year": end.year}
        return super().deprecation(operation)

    def prose(self, text: str) -> str:
        return super().prose(re.sub(r"\{%.*?%\}|\{\{.*?\}\}|(?<=\])\([^()]*\)", " ", text))


def _limit(stated: Json) -> Json:
    period_s = stated["period-duration"] * _SECONDS[stated["period"]]
    return {"calls": stated["amount"], "period_s": period_s, "burst": stated["amount"]}


def _counted(path: str) -> Json:
    """A limit counts calls, the items of a request, or the rows of an answer."""
    if path.startswith("req."):
        return {"counts": path.replace("req", "body", 1)}
    return {} if path == "resp" else {"counts": _ASKED_BY.get(path, "body.offerIds"), "page_size": "query.limit"}


_TOKEN_READ = "POST /v2/auth/token"
_ALL, _READ_ONLY = "ALL_METHODS", "_READ_ONLY"
_AREAS = {
    "INVENTORY_AND_ORDER_PROCESSING": Text("заказы", "orders"),
    "PRICING": Text("цены", "prices"),
    "OFFERS_AND_CARDS_MANAGEMENT": Text("товары и карточки", "products and cards"),
    "PROMOTION": Text("продвижение", "promotion"),
    "FINANCE_AND_ACCOUNTING": Text("финансы", "finance"),
    "COMMUNICATION": Text("общение с покупателями", "talking to buyers"),
    "SETTINGS_MANAGEMENT": Text("настройки магазинов", "shop settings"),
    "SUPPLIES_MANAGEMENT": Text("заявки на поставку", "supply requests"),
}
_NEVER_WRITES = {"FINANCE_AND_ACCOUNTING"}
_PLANS = {"light": Text("Лайт", "Light"), "medium": Text("Медиум", "Medium")}
_BAD_KEY = re.compile(r"(?i)(api.?key|token).{0,20}(invalid|revoked|not found)")
_ABOUT_A_PLAN = re.compile(r"(?i)subscription|подписк|medium|медиум")
_PLAN_NEEDED = Text(
    "Для этого нужна подписка Яндекс Маркета «Медиум»: без неё, например, отчёты по заказам, воронке и рекламе "
    "доступны только за последние 90 дней. С ключом всё в порядке.",
    "This needs Yandex Market's Medium plan: without it, for one, the order, funnel and ad reports reach back only "
    "90 days. The key is fine.",
)
_SHOP_OFF = Text(
    "У этого магазина Яндекс Маркета выключен доступ по API. Включите его в кабинете: Настройки → API и модули. "
    "С ключом всё в порядке.",
    "API access is switched off for this Yandex Market shop. Turn it on in the cabinet: Settings → API and modules. "
    "The key is fine.",
)
_OTHER_METHOD = Text(
    "Этот способ не подходит вашему кабинету Яндекс Маркета (423). Остатки с группами складов и без них ведутся "
    "по-разному, а цену отдельного магазина нельзя задать, пока в кабинете включена единая.",
    "The method does not apply to this Yandex Market cabinet (423). With warehouse groups, stock goes through the "
    "/v2/campaigns methods, and without them through /v3; a shop has no prices of its own under onlyDefaultPrice.",
)


class YandexMarket(Adapter):
    service = "yandex-market"
    sign_in = HeaderKeys(token="Api-Key")
    key_directions = Text(
        "Создайте токен: кабинет продавца Яндекс Маркета → значок аккаунта → Настройки → API и модули → Токены "
        "авторизации → Создать новый токен, с доступом «Полное управление кабинетом» (это может владелец или менеджер)",
        "Make a token: Yandex Market seller cabinet → account icon → Settings → API and modules → Authorization "
        "tokens → Create a new token, with full control of the cabinet (its owner or a manager can)",
    )
    dialect = YandexDialect(reviewed_reads=READS_THAT_NEED_A_WRITE_KEY, bound_ids=("businessId", "campaignId"))
    throttle_statuses = (420, 429)
    wait_headers = dict.fromkeys(("X-RateLimit-Resource-Until", "Retry-After"), 1)
    requests_at_once = 2
    write_hooks, default_hooks = HOOKS, YandexWrite()
    tools = ApiTools(
        "yandex",
        api="Call any Yandex Market method. Leave {businessId} and {campaignId} (a shop) for code to fill. A read "
        "lands whole in a table; a write joins the pack.",
        help="Yandex Market API reference, by words or `METHOD /path`.",
    )

    async def inspect_key(self, facts: KeyFacts, read: Read) -> KeyFacts:
        scopes = frozenset(listed(dig(await read(_TOKEN_READ), "result.apiKey.authScopes")))
        shops = listed(dig(await read("GET /v2/campaigns"), "campaigns"))
        if not (business := next(filter(None, dig(shops, "business.id")), None)):
            raise ServiceError(
                "В кабинете Яндекс Маркета нет ни одного магазина. Создайте его и проверьте подключение ещё раз.",
                "The Yandex Market cabinet has no shop. Make one, then check the connection again.",
            ).with_code("recheck")
        settings = await read("POST /v2/businesses/{businessId}/settings", businessId=business)
        return replace(
            facts,
            kind=str(dig(settings, "result.subscriptionLevel") or "none").lower(),
            seller=str(business),
            rights=scopes,
            read_only=all(scope.endswith(_READ_ONLY) for scope in scopes - _NEVER_WRITES),
            bound_ids={"businessId": business},
            details={"name": dig(settings, "result.info.name"), "shops": list(map(_shop, shops))},
        )

    def choose_id(self, facts: KeyFacts, method: Method, name: str) -> int | str | None:
        if name != "campaignId" or not facts.details:
            return None
        models = method.facts["models"]
        shops = [shop for shop in facts.details["shops"] if shop["on"] and shop["model"] in models]
        if len(shops) == 1:
            return int(shops[0]["id"])
        if not shops:
            raise InvalidInput(
                f"Это только для магазинов {', '.join(models)}, а такого в кабинете нет. Если он появился недавно, "
                "нажмите «Проверить» на странице «Магазины».",
                f"This is only for {', '.join(models)} shops, and the cabinet has none. If one is new, give its id.",
            ).with_code("recheck")
        raise InvalidInput(
            f"Подходит несколько магазинов: {_named(shops)}. Укажите, какой нужен.",
            f"Several shops fit: {_named(shops)}. Put one id in place of {{campaignId}}, with a call for each.",
        )

    def wrong_key_format(self, token: str) -> Text | None:
        if token.startswith("ACMA:"):
            return None
        return Text(
            "Это не похоже на токен Яндекс Маркета: тот начинается с ACMA:. Я его никуда не отправлял. "
            f"{self.key_directions.ru}.",
            "That does not look like a Yandex Market token, which begins with ACMA:, so it was sent nowhere. "
            f"{self.key_directions.en}.",
        )

    def describe_key(self, facts: KeyFacts) -> list[Text]:
        if facts.rights is None:
            return [Text("Токен Яндекс Маркета.", "A Yandex Market token.")]
        name, shops, plan = facts.details["name"] or facts.seller, facts.details["shops"], _PLANS.get(facts.kind or "")
        paid = Text(f"подписка «{plan.ru}»", f"the {plan.en} plan") if plan else Text("без подписки", "no paid plan")
        lines = [
            Text(f"Кабинет Яндекс Маркета «{name}», {paid.ru}.", f"The Yandex Market cabinet '{name}', {paid.en}."),
            *_rights(facts.rights),
        ]
        if on := _named(shop for shop in shops if shop["on"]):
            lines.append(Text(f"Магазины: {on}.", f"Shops: {on}."))
        if off := _named(shop for shop in shops if not shop["on"]):
            lines.append(Text(f"Выключен доступ по API, их я не вижу: {off}.", f"API access is off for: {off}."))
        return [*lines, Text("Срок токена не ограничен.", "The token does not expire.")]

    def rejects_key(self, facts: KeyFacts, method: Method, status: int, body: Any) -> bool:
        """A 403 also comes for a missing scope, a plan and a shop that is switched off."""
        return status == 401 or (status == 403 and (method.key == _TOKEN_READ or bool(_BAD_KEY.search(_said(body)))))

    def explain_refusal(self, facts: KeyFacts, method: Method, status: int, body: Any) -> Text | None:
        if self.rejects_key(facts, method, status, body):
            return None
        if status == 423:
            return _OTHER_METHOD
        if "API_DISABLED" in listed(dig(body, "errors.code")):
            return _SHOP_OFF
        if _ABOUT_A_PLAN.search(_said(body)):
            return _PLAN_NEEDED
        right = self.right_needed(method)
        if status == 403 and right and facts.rights is not None and facts.rights.isdisjoint(method.facts["scopes"]):
            return Text(
                f"У токена Яндекс Маркета нет доступа «{right.ru}». Добавьте его этому же токену в кабинете "
                "(Настройки → API и модули) и нажмите «Проверить» на странице «Магазины».",
                f"The Yandex Market token lacks the right '{right.en}'. Add it to the same token in the cabinet "
                "(Settings → API and modules), then press Check on the Shops page.",
            )
        return None

    def right_needed(self, method: Method) -> Text | None:
        scopes = method.facts["scopes"]
        area = next((words for scope, words in _AREAS.items() if {scope, scope + _READ_ONLY} & set(scopes)), None)
        if area is None or _ALL + _READ_ONLY in scopes:
            return area
        return Text(f"{area.ru}: изменение", f"{area.en}: changing")

    def report_rows(self, name: str, text: str) -> Iterable[Json] | None:
        """The documents do not say whether a sheet is a bare list or lies under `rows`."""
        if not name.endswith(".json"):
            return None
        sheet = json.loads(text)
        rows = sheet.get("rows") if isinstance(sheet, dict) else sheet
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise ValueError(f"{name} holds no list of rows")
        return rows


def _shop(shop: Json) -> Json:
    is_on = shop.get("apiAvailability", "AVAILABLE") == "AVAILABLE"
    return {"id": shop["id"], "name": shop.get("domain", ""), "model": shop.get("placementType", ""), "on": is_on}


def _named(shops: Iterable[Json]) -> str:
    return ", ".join(f"{shop['name']} ({shop['model']}, {shop['id']})".strip() for shop in shops)


def _said(body: Any) -> str:
    return " ".join(map(str, listed(dig(body, "errors.message"))))


def _rights(scopes: frozenset[str]) -> list[Text]:
    if _ALL in scopes:
        return [Text("Доступ: полное управление кабинетом.", "Access: full control of the cabinet.")]
    full = [area for area in _AREAS if area in scopes]
    seen = [area for area in _AREAS if area not in full and {area + _READ_ONLY, _ALL + _READ_ONLY} & scopes]
    closed = [area for area in _AREAS if area not in (*full, *seen)]
    leads = (Text("Доступ", "Access"), Text("Только просмотр", "Reading only"), Text("Нет доступа", "No access"))
    named = (Text.join(", ", (_AREAS[area] for area in areas)) for areas in (full, seen, closed))
    pairs = zip(leads, named, strict=True)
    return [Text(f"{lead.ru}: {areas.ru}.", f"{lead.en}: {areas.en}.") for lead, areas in pairs if areas.en]
