"""An error answer of any shape, turned into one short message with its cause and its fix."""

import re
from typing import Any

from app.catalog.method import Method
from app.catalog.retired import deprecation
from app.core.clock import MOSCOW
from app.core.errors import ServiceError
from app.core.language import Text, clip
from app.core.logs import scrub
from app.gateway.errors import NotApplied, OutcomeUnknown
from app.gateway.link import Link
from app.gateway.tokens import KINDS
from app.gateway.transport import Reply, Unparsed
from app.tables.masking import PERSONAL_NAME, mask_text

_QUOTED_CHARS = 300
_NOISE = {"requestId", "origin", "timestamp", "status", "statusText"}


def is_flagged(link: Link, reply: Reply) -> bool:
    """Whether a 2XX is a refusal all the same."""
    flag = link.rules.error_flag
    if not flag or reply.content[:64].lstrip()[:1] != b"{" or not isinstance(reply.body, dict):
        return False
    return reply.body.get(flag) is True or (isinstance(reply.body.get(flag), str) and bool(reply.body[flag].strip()))


def rejects_token(link: Link, method: Method, reply: Reply) -> bool:
    """Whether the token itself was turned away. A 401 also comes for a right or a type that one method needs."""
    facts, claims, category = link.facts, link.rules.claims, method.facts["category"]
    has_right = not claims or category not in claims.categories or category in (facts.categories or ())
    has_type = not method.facts["token_types"] or facts.kind in method.facts["token_types"]
    return reply.status == 401 and (method.key == link.rules.check or (has_right and has_type))


def refusal(link: Link, method: Method, reply: Reply) -> ServiceError:
    title, status, said = link.rules.title, reply.status, quote(link, reply.body)
    detail = f"{status}: {said}" if said else str(status)
    if status >= 500 or status == 408:
        return OutcomeUnknown(
            f"Сбой на стороне {title} ({detail}). Попробуйте позже.",
            f"{title} failed on its side ({detail}). Try again later.",
        )
    if status in (401, 403):
        text = _about_token(link, method, status, detail)
    elif status == 402:
        text = Text(
            f"{title} требует оплаты ({detail}). Пополните баланс сервиса или продлите подписку.",
            f"{title} asks for payment ({detail}). Top up the service's balance or renew the subscription.",
        )
    elif 300 <= status < 400:
        text = Text(
            f"Вместо ответа {title} пришла переадресация ({status}); по ней токен не отправляется. "
            "Проверьте адрес магазина и прокси.",
            f"A redirect ({status}) came instead of an answer from {title}; the token is never sent on. "
            "Check the shop's address and the proxy.",
        )
    elif status in (404, 410) and (ending := deprecation(method)):
        text = Text(f"{title} ответил {detail}. Метод {ending.ru}", f"{title} answered {detail}. {ending.en}")
    elif status == 404:
        text = Text(
            f"{title} не нашёл запрошенное ({detail}). Проверьте номер; если он верен, метод мог быть отключён.",
            f"{title} did not find it ({detail}). Check the id; if it is right, the method may have been removed.",
        )
    else:
        detail = said if status < 300 and said else detail
        text = Text(f"{title} отклонил запрос ({detail}).", f"{title} refused the request ({detail}).")
    return NotApplied(text.ru, text.en, status=status, body=reply.body)


def quote(link: Link, body: Any) -> str:
    """The service's own words, on one short line and with no credential or buyer's details."""
    words = "; ".join(dict.fromkeys(_words(body, depth=6))).replace(link.token, "***")
    words = " ".join(re.sub(r"<[^<>]*>", " ", mask_text(scrub(words[:4000]))).split())
    return clip(words, _QUOTED_CHARS)


def replace_token(link: Link) -> Text:
    how, command = link.rules.new_token, link.rules.add_command
    return Text(
        f"{how.ru} и подключите его под тем же именем: {command.ru}.",
        f"{how.en} and add it under the same name: {command.en}.",
    )


def _words(value: Any, depth: int) -> list[str]:
    if isinstance(value, dict | list):
        inner = [each for name, each in value.items() if _is_quoted(name)] if isinstance(value, dict) else value
        return [word for each in inner[:20] for word in _words(each, depth - 1)] if depth else []
    if isinstance(value, Unparsed) and value.lstrip().startswith(("{", "[")):
        return []
    return [] if value is None or value == "" or isinstance(value, bool) else [str(value)]


def _is_quoted(name: str) -> bool:
    return name not in _NOISE and not PERSONAL_NAME.fullmatch(name)


def _about_token(link: Link, method: Method, status: int, detail: str) -> Text:
    facts, title, claims = link.facts, link.rules.title, link.rules.claims
    category = claims.categories.get(method.facts["category"]) if claims else None
    allowed = [KINDS[kind] for kind in method.facts["token_types"] or () if kind in KINDS]
    if facts.expires and facts.expired:
        day = facts.expires.astimezone(MOSCOW)
        ru, en = f"Срок токена истёк {day:%d.%m.%Y}.", f"The token expired on {day:%Y-%m-%d}."
    elif facts.kind == "test":
        ru, en = "Тестовый токен работает только в песочнице.", "A test token works only in the sandbox."
    elif category and facts.categories is not None and method.facts["category"] not in facts.categories:
        ru, en = f"У токена нет прав на раздел «{category.ru}».", f"The token has no right to '{category.en}'."
    elif facts.read_only and method.effect == "write":
        ru, en = "У токена права только на чтение.", "The token is read-only."
    elif facts.kind and allowed and KINDS[facts.kind] not in allowed:
        ru = f"Для этого нужен {' или '.join(kind.ru for kind in allowed)} токен, а у магазина {KINDS[facts.kind].ru}."
        en = f"This needs a {' or '.join(kind.en for kind in allowed)} token, and the shop has a {facts.kind} one."
        if KINDS["personal"] not in allowed:
            return Text(ru, en)
    elif status == 401:
        ru = f"{title} не принял токен ({detail}): он отозван, истёк, скопирован не целиком или не даёт нужных прав."
        en = f"{title} rejected the token ({detail}): it is revoked, expired, copied in part or lacks the right."
    else:
        section = Text(f" на раздел «{category.ru}»", f" to '{category.en}'") if category else Text("", "")
        return Text(
            f"{title} отказал в доступе ({detail}). Проверьте права токена{section.ru} и нужную для этого подписку.",
            f"{title} denied access ({detail}). Check the token's right{section.en} and any subscription this needs.",
        )
    fix = replace_token(link)
    return Text(f"{ru} {fix.ru}", f"{en} {fix.en}")
