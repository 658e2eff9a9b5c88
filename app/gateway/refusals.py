"""An error answer of any shape, turned into one short message with its cause and its fix."""

import re
from typing import Any

from app.catalog.catalog import deprecation
from app.catalog.method import Method
from app.core.clock import MOSCOW
from app.core.errors import ServiceError
from app.core.language import Text, clip
from app.core.logs import scrub
from app.gateway.errors import KeyRejected, NotApplied, OutcomeUnknown
from app.gateway.link import Link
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


def refusal(link: Link, method: Method, reply: Reply) -> ServiceError:
    title, status, said = link.rules.title, reply.status, quote(link, reply.body)
    detail = f"{status}: {said}" if said else str(status)
    if status >= 500 or status == 408:
        return OutcomeUnknown(
            f"Сбой на стороне {title} ({detail}). Попробуйте позже.",
            f"{title} failed on its side ({detail}). Try again later.",
        )
    if status in (401, 403):
        text = _about_key(link, method, reply, detail)
    elif known := link.adapter.explain_refusal(link.facts, method, status, reply.body):
        text = known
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
    fails_check = status == 401 and method.key == link.rules.check
    is_key = fails_check or link.adapter.rejects_key(link.facts, method, status, reply.body)
    return (KeyRejected if is_key else NotApplied)(text.ru, text.en, status=status, body=reply.body)


def quote(link: Link, body: Any) -> str:
    """The service's own words, on one short line and with no credential or buyer's details."""
    words = "; ".join(dict.fromkeys(_words(body, depth=6))).replace(link.token, "***")
    words = " ".join(re.sub(r"<[^<>]*>", " ", mask_text(scrub(words[:4000]))).split())
    return clip(words, _QUOTED_CHARS)


def _words(value: Any, depth: int) -> list[str]:
    if isinstance(value, dict | list):
        inner = [each for name, each in value.items() if _is_quoted(name)] if isinstance(value, dict) else value
        return [word for each in inner[:20] for word in _words(each, depth - 1)] if depth else []
    if isinstance(value, Unparsed) and value.lstrip().startswith(("{", "[")):
        return []
    return [] if value is None or value == "" or isinstance(value, bool) else [str(value)]


def _is_quoted(name: str) -> bool:
    return name not in _NOISE and not PERSONAL_NAME.fullmatch(name)


def _about_key(link: Link, method: Method, reply: Reply, detail: str) -> Text:
    adapter, facts, title = link.adapter, link.facts, link.rules.title
    if facts.expires and facts.expired:
        day = facts.expires.astimezone(MOSCOW)
        ru, en = f"Срок токена истёк {day:%d.%m.%Y}.", f"The token expired on {day:%Y-%m-%d}."
    elif known := adapter.explain_refusal(facts, method, reply.status, reply.body):
        return known
    elif reply.status == 401 or adapter.rejects_key(facts, method, reply.status, reply.body):
        ru = f"{title} не принял токен ({detail}): он отозван, истёк, скопирован не целиком или не даёт нужных прав."
        en = f"{title} rejected the token ({detail}): it is revoked, expired, copied in part or lacks the right."
    else:
        right = adapter.right_needed(method)
        section = Text(f" на раздел «{right.ru}»", f" to '{right.en}'") if right else Text("", "")
        return Text(
            f"{title} отказал в доступе ({detail}). Проверьте права токена{section.ru} и нужную для этого подписку.",
            f"{title} denied access ({detail}). Check the token's right{section.en} and any subscription this needs.",
        )
    return Text(f"{ru} {adapter.how_to_replace_key.ru}", f"{en} {adapter.how_to_replace_key.en}")
