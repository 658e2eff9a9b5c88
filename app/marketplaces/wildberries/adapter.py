"""The Wildberries seller API."""

import re
from typing import Any

from app.catalog.method import Json, Method
from app.core.language import Text
from app.marketplaces.adapter import Adapter, ApiTools, KeyFacts
from app.marketplaces.sign_in import HeaderKeys
from app.marketplaces.wildberries.dialect import WildberriesDialect
from app.marketplaces.wildberries.tokens import KINDS, RIGHTS, describe, read_claims
from app.marketplaces.wildberries.writes import HOOKS, AnyWrite
from app.marketplaces.write_hooks import WriteHooks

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
    wait_headers = dict.fromkeys(("X-Ratelimit-Retry", "Retry-After", "X-Ratelimit-Reset"), 1)
    tools = ApiTools(
        "wb",
        api="Call any method of the Wildberries seller API. A read is paged to its end by code, with long periods and "
        "id lists split, and its rows land in a table for `sql`. A write is not sent: it joins the pack for the "
        "owner's yes.",
        help="The current Wildberries API reference. Russian or English words find methods, best first; "
        "`METHOD /path` gives one method's parameters, body, answer fields and units.",
    )

    def key_facts(self, token: str) -> KeyFacts:
        return read_claims(token)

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
        return describe(facts)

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
        has_right = category not in RIGHTS or category in (facts.rights or ())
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
        return RIGHTS.get(method.facts["category"])

    def write_hooks(self, method_key: str) -> WriteHooks:
        return HOOKS.get(method_key, AnyWrite())

    def _with_fix(self, ru: str, en: str) -> Text:
        return Text(f"{ru} {self.how_to_replace_key.ru}", f"{en} {self.how_to_replace_key.en}")
