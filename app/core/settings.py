"""Settings: `PRIKAZCHIK_*` variables first, then what the settings page saved. Also where shipped files are."""

import json
import os
from decimal import Decimal
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Literal, Self

from platformdirs import user_data_path
from pydantic import AliasChoices, Field, SecretStr, ValidationError, model_validator
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from app.core.encryption import KEY_FILE, decrypt, encrypt, write_private
from app.core.errors import PrikazchikError, SettingsError

SAVED_FILE = "settings.enc"
ModelField = Literal["model", "fast_model", "fallback_model"]
MODEL_FIELDS: tuple[ModelField, ...] = ("model", "fast_model", "fallback_model")
DEEPSEEK_HOST = "api.deepseek.com"
_RETIRED_MODELS = {"deepseek-chat": "deepseek-flash", "deepseek-reasoner": "deepseek-flash"}
"""Names that DeepSeek no longer serves, with their successors. Resellers may still use them."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PRIKAZCHIK_", env_ignore_empty=True, extra="ignore")

    home: Path = Field(description="Data folder.")
    database_url: SecretStr | None = Field(None, description="A Postgres URL. Without it, SQLite in the data folder.")
    web_only: bool = Field(False, description="`serve` leaves turns and the books to `worker` processes.")
    language: Literal["ru", "en"] = Field("ru", description="The language of everything the owner reads.")

    model: str | None = Field(None, description="A Pydantic AI model name, or the endpoint's own name for it.")
    fast_model: str | None = Field(
        None, description="A cheap model that reads texts in bulk. Defaults to the main one."
    )
    fallback_model: str | None = Field(None, description="Takes over when the main model keeps failing.")
    model_url: str | None = Field(None, description="An OpenAI-compatible chat-completions endpoint.")
    model_key: SecretStr | None = Field(None, description="The key for that endpoint or provider.")
    model_context: int = Field(120_000, ge=2_000, description="How many tokens the model's context holds.")
    gigachat_auth_url: str = Field(
        "https://ngw.devices.sberbank.ru:9443/api/v2/oauth", description="Where GigaChat's key is changed for a token."
    )
    price_input: Decimal | None = Field(None, ge=0, description="USD per million input tokens, if not known by name.")
    price_output: Decimal | None = Field(None, ge=0, description="USD per million output tokens, likewise.")
    budget_usd: Decimal | None = Field(None, gt=0, description="A turn pauses to ask each time it has spent this much.")
    budget_tokens: int | None = Field(None, gt=0, description="The same in tokens, for models with no known price.")
    archive: bool = Field(True, description="`serve` and `worker` keep the books current.")
    search_region: str = Field("ru-ru", description="The region of web searches.")

    model_proxy: SecretStr | None = Field(None, description="A proxy URL for the model.")
    marketplace_proxy: SecretStr | None = Field(None, description="A proxy URL for the marketplaces and MPStats.")
    search_proxy: SecretStr | None = Field(None, description="A proxy URL for web search.")
    telegram_proxy: SecretStr | None = Field(None, description="A proxy URL for Telegram.")

    public_url: str | None = Field(
        None,
        pattern=r"^https?://[\w.\-]+(:\d{1,5})?/?$",
        description="The web chat's address from outside, such as an HTTPS proxy's; invitations and QR codes use it.",
    )

    everyinfra_api_key: SecretStr | None = Field(
        None,
        validation_alias=AliasChoices("EVERYINFRA_API_KEY", "everyinfra_api_key"),
        description="The key to EveryInfra, which sells the analyst's data.",
    )
    everyinfra_url: str = Field("https://api.everyinfra.com/mcp", description="EveryInfra's MCP address.")
    everyinfra_per_minute: int = Field(60, ge=1, description="How many paid calls a minute that key allows.")
    check_claims: bool = Field(True, description="Let the analyst search the web for the maker's page.")
    data_allowance_usd: Decimal = Field(Decimal("0.25"), ge=0, description="What a turn may spend on data unasked.")
    guest_data_usd: Decimal = Field(
        Decimal(2), ge=0, description="What people other than you may spend on data in 24 hours, in each account."
    )

    telegram_token: SecretStr | None = Field(None, description="A bot token; with it `serve` starts the bot.")
    telegram_url: str = Field("https://api.telegram.org", description="The Bot API address.")

    @model_validator(mode="after")
    def _replace_retired_models(self) -> Self:
        if self.model_url and self.model_url.split("/")[2:3] != [DEEPSEEK_HOST]:
            return self
        prefix = "" if self.model_url else "deepseek:"
        successors = {prefix + old: prefix + new for old, new in _RETIRED_MODELS.items()}
        for field in MODEL_FIELDS:
            if successor := successors.get(getattr(self, field)):
                setattr(self, field, successor)
        return self

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings


@cache
def settings() -> Settings:
    """The current settings. `settings.cache_clear()` picks up what another process saved."""
    return _build(saved_settings())


def settings_with(**changes: Any) -> Settings:
    """The settings as they would be after `save_settings(**changes)`."""
    return _build(_changed(changes))


def save_settings(**changes: Any) -> None:
    """Store settings, encrypted, for every process on this data folder. `None` removes one."""
    merged = _changed(changes)
    _build(merged)
    write_private(_home() / SAVED_FILE, encrypt(_home(), json.dumps(merged, default=str)))
    settings.cache_clear()


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def variable_of(name: str) -> str:
    """The environment variable that gives a setting."""
    return name.upper() if name == "everyinfra_api_key" else f"PRIKAZCHIK_{name.upper()}"


def _home() -> Path:
    return (
        Path(os.environ.get("PRIKAZCHIK_HOME") or user_data_path("prikazchik", appauthor=False)).expanduser().resolve()
    )


def saved_settings() -> dict[str, Any]:
    path = _home() / SAVED_FILE
    try:
        return json.loads(decrypt(_home(), path.read_text(encoding="utf-8"))) if path.exists() else {}
    except SettingsError:
        key = _home() / KEY_FILE
        raise SettingsError(
            f"Настройки не расшифровать: файл {key} потерян или заменён. Верните его "
            f"или удалите {path} и введите настройки и токены заново.",
            f"The settings cannot be decrypted: {key} was lost or replaced. Put it back, "
            f"or delete {path} and enter the settings and tokens again.",
        ) from None


def _changed(changes: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in (saved_settings() | changes).items() if value is not None}


def _build(saved: dict[str, Any]) -> Settings:
    given: dict[str, Any] = saved | {"home": _home()}
    try:
        return Settings(**given).model_copy(update={"home": _home()})
    except ValidationError as error:
        problem = error.errors()[0]
        name, (ru, en) = str(problem["loc"][0]).lower(), describe_problem(problem)
        if name in FIELDS and not os.environ.get(variable_of(name)):
            in_ru, in_en = FIELDS[name]
            raise SettingsError(f"Поле «{in_ru}» заполнено неверно: {ru}.", f"'{in_en}' is wrong: {en}.") from None
        # A wrong variable stops the program from starting, so no form could correct it.
        raise SettingsError(
            f"Настройка {variable_of(name)} задана неверно: {ru}. Исправьте её или уберите.",
            f"The setting {variable_of(name)} is wrong: {en}. Correct or remove it.",
        ) from None


PrikazchikError.language = staticmethod(lambda: settings().language)


_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def data_dir(name: Literal["specs", "recipes", "migrations", "docs/guide"]) -> Path:
    """A shipped folder: inside the package when installed from a wheel, beside it in a checkout."""
    in_wheel = _PACKAGE / "data" / name
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent / name


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


# Mistakes in the owner's words. An error names the form's field, and never its variable.

FIELDS = {
    "model": ("Модель", "Model"),
    "fast_model": ("Быстрая модель", "Fast model"),
    "fallback_model": ("Запасная модель", "Fallback model"),
    "model_url": ("Адрес сервиса", "Service address"),
    "model_key": ("Ключ", "Key"),
    "model_proxy": ("Прокси для модели", "Proxy for the model"),
    "model_context": ("Контекст, токенов", "Context, tokens"),
    "price_input": ("Вход, $ за 1 млн токенов", "Input, $ per 1M tokens"),
    "price_output": ("Выход, $ за 1 млн токенов", "Output, $ per 1M tokens"),
    "budget_usd": ("Бюджет на ответ, $", "Budget for an answer, $"),
    "public_url": ("Внешний адрес", "Public address"),
    "language": ("Язык", "Language"),
}
"""The settings page's labels, in Russian and English."""

_PROBLEMS = {
    "missing": ("его нужно заполнить", "it is required"),
    "extra_forbidden": ("такого поля не бывает", "there is no such field"),
    "too_short": ("нужно значений: не меньше {min_length}", "it needs at least {min_length} items"),
    "too_long": ("нужно значений: не больше {max_length}", "it takes at most {max_length} items"),
    "string_type": ("нужен текст", "it must be text"),
    "list": ("нужен список", "it must be a list"),
    "dict": ("нужны поля с именами", "it must have named fields"),
    "model": ("нужны поля с именами", "it must have named fields"),
    "greater_than": ("нужно число больше {gt}", "it must be over {gt}"),
    "greater_than_equal": ("нужно число не меньше {ge}", "it must be at least {ge}"),
    "less_than": ("нужно число меньше {lt}", "it must be under {lt}"),
    "less_than_equal": ("нужно число не больше {le}", "it must be at most {le}"),
    "string_too_short": ("нужно знаков: не меньше {min_length}", "it needs at least {min_length} characters"),
    "string_too_long": ("нужно знаков: не больше {max_length}", "it takes at most {max_length} characters"),
    "int": ("нужно целое число", "it must be a whole number"),
    "float": ("нужно число, например 0.5", "it must be a number, such as 0.5"),
    "decimal": ("нужно число, например 0.5", "it must be a number, such as 0.5"),
    "bool": ("нужно true или false", "it must be true or false"),
    "date": ("нужна дата вида 2026-12-31", "it must be a date such as 2026-12-31"),
}


def describe_problem(problem: ErrorDetails) -> tuple[str, str]:
    """What Pydantic found wrong with a value, in Russian and English. A check of ours gives both in its context."""
    kind, context = problem["type"], problem.get("ctx", {})
    if "ru" in context:
        return context["ru"], context["en"]
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ")
        return f"допустимы {choices}", f"it must be one of {choices}"
    if problem["loc"][-1:] == ("public_url",):
        return "нужен адрес вида https://shop.example.ru", "it must be an address such as https://shop.example.ru"
    unknown = ("такое значение не подходит", "that value does not fit")
    ru, en = _PROBLEMS.get(kind) or _PROBLEMS.get(kind.partition("_")[0], unknown)
    return ru.format(**context), en.format(**context)
