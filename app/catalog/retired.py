"""Methods that no longer answer or soon will not, by the index and `retired.yaml`, and their successors."""

import re
from contextlib import suppress
from datetime import date, timedelta

from app.catalog.catalog import Catalog, documents_date, dropped_by_sync, load_catalog, service_file, shipped_catalog
from app.catalog.method import Method
from app.core.clock import today
from app.core.language import Text

METHOD_KEY = re.compile(r"[A-Z]{3,6} /[\w/{}-]+")
_NOTICE_LINGERS = timedelta(days=120)
"""How long after its day a notice may still stand in the documents."""


def switched_off(method: Method) -> Text | None:
    """Why a method that is still documented cannot be called."""
    if method.key not in service_file(method.service, "retired.yaml").get("switched_off", {}):
        return None
    instead, day = successor_words(method.service, method.key), end_date(method)
    since = Text(f" с {day:%d.%m.%Y}", f" since {day}") if day else Text("", "")
    return Text(
        f"Метод {method.key} отключён самим сервисом{since.ru}. {instead.ru}",
        f"{method.key} is switched off by the service{since.en}. {instead.en}",
    )


def deprecation(method: Method) -> Text | None:
    """What the documents say of a method's end. It may still be called, since such days are often put off."""
    notice = method.facts.get("deprecated")
    if method.facts.get("undocumented"):
        said = Text("пропал из документации", "is no longer in the documents")
    elif notice is None:
        return None
    elif notice.get("paused"):
        said = Text("временно отключён", "is switched off for now")
    elif (day := end_date(method)) is None:
        said = Text("устарел, дата отключения не названа", "is deprecated, with no day given for its end")
    elif day > today():
        said = Text(f"будет отключён {day:%d.%m.%Y}", f"will be switched off on {day}")
    else:
        said = Text(f"отключается с {day:%d.%m.%Y}", f"was due to be switched off on {day}")
    instead = successor_words(method.service, method.key)
    return Text(f"{method.key} {said.ru}. {instead.ru}", f"{method.key} {said.en}. {instead.en}")


def deprecations(catalog: Catalog) -> dict[str, Text]:
    """Every method whose end is announced, in the documents or elsewhere."""
    found = {key: deprecation(method) for key, method in catalog.methods.items() if "deprecated" in method.facts}
    for key in service_file(catalog.service, "retired.yaml").get("announced", {}):
        if key in catalog.methods and key not in found:
            instead = successor_words(catalog.service, key)
            found[key] = Text(
                f"{key}, по сообщениям, отключат; дата не названа. {instead.ru}",
                f"{key} is reported to be ending, with no day given. {instead.en}",
            )
    return {key: notice for key, notice in found.items() if notice}


def end_date(method: Method) -> date | None:
    """With no year stated, the first such day that the documents could still be announcing."""
    notice = method.facts.get("deprecated") or {}
    if "day" not in notice:
        return None
    shipped = shipped_catalog(method.service)
    is_shipped = method.key in shipped.methods and shipped.methods[method.key].facts.get("deprecated") == notice
    earliest = (shipped.about["documents_date"] if is_shipped else documents_date(method.service)) - _NOTICE_LINGERS
    year = earliest.year + ((notice["month"], notice["day"]) < (earliest.month, earliest.day))
    with suppress(ValueError):
        return date(notice.get("year", year), notice["month"], notice["day"])
    return None


def removed_methods(catalog: Catalog) -> dict[str, Text]:
    removed = {}
    for key in catalog.dropped:
        reason, instead = dropped_by_sync(key), successor_words(catalog.service, key)
        removed[key] = Text(f"{reason.ru}. {instead.ru}", f"{reason.en} {instead.en}")
    for key in service_file(catalog.service, "retired.yaml").get("removed", {}):
        if key not in catalog.methods:
            instead = successor_words(catalog.service, key)
            removed[key] = Text(
                f"Метод {key} удалён из API. {instead.ru}", f"{key} was removed from the API. {instead.en}"
            )
    return removed


def successor_words(service: str, key: str) -> Text:
    retired = service_file(service, "retired.yaml")
    known = {**retired.get("announced", {}), **retired.get("removed", {}), **retired.get("switched_off", {})}
    if replacement := known.get(key):
        return Text(f"Вместо него: {', '.join(METHOD_KEY.findall(replacement))}.", f"Use {replacement}.")
    if key in known:
        return Text("Замены нет.", "Nothing replaces it.")
    if likely := ", ".join(_likely_successors(load_catalog(service), key)):
        return Text(f"Вероятная замена: {likely}.", f"Its likely successor is {likely}.")
    return Text("Замена не названа.", "No successor is named.")


def _likely_successors(catalog: Catalog, key: str) -> list[str]:
    """Methods that came with the sync, on the same host, whose paths end in the same word."""
    shipped = shipped_catalog(catalog.service).methods
    dead = catalog.methods.get(key) or shipped[key]
    return [
        method.key
        for method in catalog.methods.values()
        if method.key not in shipped and "deprecated" not in method.facts
        if (method.facts["host"], _last_word(method)) == (dead.facts["host"], _last_word(dead))
    ]


def _last_word(method: Method) -> str:
    return re.sub(r"/\{\w+\}", "", method.path).rpartition("/")[2]
