"""The install's settings, which only whoever runs it may see or change."""

import os
import re
from typing import Any, get_args

from fastapi import APIRouter
from pydantic import BaseModel, Field, SecretStr

from app.channels.web.access import Administrator
from app.channels.web.routes.said import Said
from app.core.errors import InvalidInput
from app.core.settings import Settings, reveal, save_settings, settings, variable_of

MODEL_SETTINGS = (
    *("model", "fast_model", "model_url", "model_key", "model_proxy", "model_context"),
    *("price_input", "price_output", "budget_usd"),
)
OTHER_SETTINGS = (
    "language",
    "public_url",
    "marketplace_proxy",
    "search_proxy",
    "telegram_proxy",
    "telegram_token",
    "everyinfra_api_key",
)
_PROXY = re.compile(r"(https?|socks5h?)://\S+")

router = APIRouter(prefix="/api/settings", tags=["settings"])
Changes = dict[str, str | float | None]


class SettingsView(BaseModel):
    values: dict[str, Any]
    secrets: dict[str, bool] = Field(description="Whether each is set. A secret itself is never sent back.")
    from_environment: dict[str, str] = Field(description="The variables that are set, which win over what is saved.")


@router.get("")
def read_settings(_: Administrator) -> SettingsView:
    names = (*MODEL_SETTINGS, *OTHER_SETTINGS)
    secrets = {name for name in names if SecretStr in get_args(Settings.model_fields[name].annotation)}
    return SettingsView(
        values=settings().model_dump(mode="json", include=set(names) - secrets),
        secrets={name: getattr(settings(), name) is not None for name in secrets},
        from_environment={name: variable for name in names if (variable := _variable_set(name))},
    )


@router.patch("", status_code=204)
def change_settings(_: Administrator, changes: Changes) -> None:
    """Null removes a setting."""
    save_settings(**_checked(changes, OTHER_SETTINGS))


@router.put("/model")
async def connect_model(_: Administrator, changes: Changes) -> Said:
    """Keep the model's settings only if the model then answers and calls a tool."""
    from app.agent.models import check_model

    changes, current = _checked(changes, MODEL_SETTINGS), settings()
    wanted = current.model_copy(update=changes)
    if _provider(wanted) != _provider(current):
        # One provider's key and model names must not be sent to another.
        changes = {"model_key": None, "fast_model": None, "fallback_model": None} | changes
    before = {name: _stored(current, name) for name in changes}
    save_settings(**changes)
    try:
        return Said(text=await check_model())
    except BaseException:
        save_settings(**before)
        raise


def _checked(changes: Changes, allowed: tuple[str, ...]) -> Changes:
    for name, value in changes.items():
        if name not in allowed:
            raise InvalidInput(
                f"Здесь меняются только: {', '.join(allowed)}.", f"Only these change here: {', '.join(allowed)}."
            )
        if name.endswith("_proxy") and value is not None and not _PROXY.fullmatch(str(value)):
            raise InvalidInput(
                "Адрес прокси должен начинаться с http://, https:// или socks5://.",
                "A proxy's address must begin with http://, https:// or socks5://.",
            )
    return changes


def _provider(chosen: Settings) -> str:
    return str(chosen.model_url or str(chosen.model).partition(":")[0])


def _stored(current: Settings, name: str) -> Any:
    value = getattr(current, name)
    if _variable_set(name) or name not in current.model_fields_set:
        return None
    return reveal(value) if isinstance(value, SecretStr) else value


def _variable_set(name: str) -> str | None:
    variable = variable_of(name)
    return variable if os.environ.get(variable) else None
