"""Methods that a model may remember but that no longer answer, from the service's `retired.yaml`."""

import re

from app.catalog.catalog import Catalog, dropped_by_sync, service_file
from app.catalog.method import Method
from app.core.language import Text


def switched_off(method: Method) -> Text | None:
    """Why a method that is still documented cannot be called."""
    replacements = service_file(method.service, "retired.yaml").get("switched_off", {})
    if method.key not in replacements:
        return None
    instead = _instead(replacements[method.key])
    return Text(
        f"Метод {method.key} отключён самим сервисом. {instead.ru}",
        f"{method.key} is switched off by the service. {instead.en}",
    )


def removed_methods(catalog: Catalog) -> dict[str, Text]:
    removed = {key: dropped_by_sync(key) for key in catalog.dropped}
    for key, replacement in service_file(catalog.service, "retired.yaml").get("removed", {}).items():
        if key not in catalog.methods:
            instead = _instead(replacement)
            removed[key] = Text(
                f"Метод {key} удалён из API. {instead.ru}", f"{key} was removed from the API. {instead.en}"
            )
    return removed


def _instead(replacement: str | None) -> Text:
    if not replacement:
        return Text("Замены нет.", "Nothing replaces it.")
    keys = re.findall(r"[A-Z]{3,6} /[\w/{}-]+", replacement)
    return Text(f"Вместо него: {', '.join(keys)}.", f"Use {replacement}.")
