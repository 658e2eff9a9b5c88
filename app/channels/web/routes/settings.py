"""The install's settings, which only whoever runs it may see or change."""

import os
import re
import time
from typing import Any, get_args

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field, SecretStr

from app.channels.web.access import Administrator
from app.channels.web.routes.shops import Notice
from app.core.errors import Busy, InvalidInput, NotAllowed
from app.core.settings import Settings, is_loopback, save_settings, saved_settings, settings, settings_with, variable_of
from app.upkeep import autostart

MODEL_SETTINGS = (
    *("model", "fast_model", "fallback_model", "model_url", "model_key", "model_proxy", "model_context"),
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
_ASKED_AT = "model_asked_at"
"""Saved beside the model's settings: when they were sent for their check."""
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
async def connect_model(_: Administrator, changes: Changes) -> Notice:
    """Keep the model's settings only if the model then answers and calls a tool."""
    from app.agent.providers.models import base_address, check_model

    asked_at, before = time.time(), saved_settings()
    changes = _checked(changes, MODEL_SETTINGS)
    # They are saved as one set, so that two checks under way cannot leave one's key beside the other's address.
    wanted = {name: before.get(name) for name in MODEL_SETTINGS} | changes
    providers = {
        base_address(each.model_url or "") or str(each.model).partition(":")[0]
        for each in (settings_with(**wanted), settings_with())
    }
    if len(providers) > 1:
        # One provider's key and model names must not be sent to another.
        wanted |= {"model_key": None, "fast_model": None, "fallback_model": None} | changes
    said = await check_model(settings_with(**wanted))
    latest = saved_settings().get(_ASKED_AT, 0)
    if latest != before.get(_ASKED_AT, 0) and latest > asked_at:
        raise Busy(
            "Пока шла проверка, модель сменили в другом окне, и остались те настройки. Обновите страницу.",
            "The model was changed in another window during the check, and those settings stay. Reload the page.",
        )
    save_settings(**wanted, **{_ASKED_AT: asked_at})
    return Notice(text=said)


class Computer(BaseModel):
    autostart: bool


@router.get("/computer")
def read_computer(_: Administrator, request: Request) -> Computer | None:
    """Null on a server, in the demo and from another device."""
    return Computer(autostart=autostart.is_on()) if _at_the_computer(request) else None


@router.put("/computer", status_code=204)
def switch_autostart(_: Administrator, request: Request, wanted: Computer) -> None:
    _require_the_computer(request)
    if wanted.autostart:
        autostart.turn_on(request.app.state.listen)
    else:
        autostart.turn_off()


@router.post("/computer/stop", status_code=204)
def stop_serving(_: Administrator, request: Request) -> None:
    _require_the_computer(request)
    autostart.request_stop()


def _at_the_computer(request: Request) -> bool:
    """Whoever stopped it from a phone could not start it again."""
    return bool(request.app.state.listen) and autostart.has_desktop() and is_loopback(request.url.hostname or "")


def _require_the_computer(request: Request) -> None:
    if not _at_the_computer(request):
        raise NotAllowed(
            "Это делается только на том компьютере, где установлен Приказчик, и не в учебном магазине.",
            "This is done only on the computer that Prikazchik is installed on, and not in the demo.",
        )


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


def _variable_set(name: str) -> str | None:
    variable = variable_of(name)
    return variable if os.environ.get(variable) else None
