"""The configured language models, and the check that they can do the job."""

import asyncio
import inspect
import os
import ssl
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

# Pydantic AI's start-up banner begins a daily version request; nothing here phones home.
os.environ["PYDANTIC_AI_NO_VERSION_CHECK"] = "1"

import httpx2
import pydantic_ai
from openai import AsyncOpenAI
from pydantic_ai import Agent, ModelResponse, RunContext, UsageLimits, UserError
from pydantic_ai.capabilities import Hooks
from pydantic_ai.exceptions import AgentRunError
from pydantic_ai.models import Model, infer_model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers import Provider, infer_provider, infer_provider_class
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

from app.agent.providers import gigachat
from app.agent.providers.errors import NO_TOOLS, BadModelSettings, ModelFailure, explain_model_error
from app.agent.providers.quirks import CompatibleModel, cache_settings, profile_for, repair_calls
from app.core import limits
from app.core.errors import NoModel
from app.core.language import tr
from app.core.settings import FIELDS, MODEL_FIELDS, ModelField, Settings, is_loopback, reveal, settings
from app.store.usage import PRICE_ASSUMED

pydantic_ai.BANNER_ENABLED = False


def main_model() -> Model:
    return build_model(settings(), "model")


def fast_model() -> Model:
    return build_model(settings(), "fast_model" if settings().fast_model else "model")


def fallback_model() -> Model | None:
    return build_model(settings(), "fallback_model") if settings().fallback_model else None


def build_model(config: Settings, field: ModelField) -> Model:
    if not (name := getattr(config, field)):
        raise NoModel()
    if not (_key(config).isascii() and _key(config).isprintable()):
        raise BadModelSettings(
            "В поле «Ключ» настроек модели есть лишние знаки. Скопируйте ключ у поставщика заново.",
            "'Key' in the model's settings has stray characters. Copy the key from the provider again.",
        )
    is_elsewhere = not config.model_url and _company(name) != _company(config.model or name)
    if is_elsewhere:
        config = config.model_copy(update={"model_key": None})
    if name.startswith("gigachat:"):
        if is_elsewhere:
            raise _needs_own_key(field)
        return _compatible(config, name.removeprefix("gigachat:"), config.model_url or gigachat.API_URL, is_sber=True)
    if config.model_url:
        return _compatible(config, name, config.model_url)
    try:
        model = infer_model(name, lambda provider: _provider(config, provider))
    except (UserError, ImportError, ValueError) as error:
        ru, en = FIELDS[field]
        if isinstance(error, ImportError):
            raise BadModelSettings(
                f"Для модели «{name}» не установлен пакет её поставщика. Укажите в настройках, в поле "
                "«Адрес сервиса», его OpenAI-совместимый адрес.",
                f"The provider's package for the model '{name}' is not installed. Give its OpenAI-compatible "
                "address in the settings under 'Service address'.",
            ) from None
        if is_elsewhere and ":" in name:
            raise _needs_own_key(field) from None
        raise BadModelSettings(
            f"Модель «{name}» не подключилась. Проверьте в настройках поля «Ключ» и «{ru}»: если «Адрес сервиса» "
            "пуст, имя пишется вместе с поставщиком, например deepseek:deepseek-flash.",
            f"The model '{name}' could not be set up. In the settings check 'Key' and '{en}': with no "
            "'Service address', the name includes the provider, as in deepseek:deepseek-flash.",
        ) from None
    if isinstance(model, OpenAIChatModel) and (type(model) is OpenAIChatModel or model.system == "ollama"):
        return CompatibleModel(model.model_name, provider=model.provider or "openai", profile=model.profile)
    return model


def _company(name: str) -> str:
    """Who would get the key: `openai:` and `openai-responses:` are one."""
    return name.partition(":")[0].partition("-")[0]


def _needs_own_key(field: ModelField) -> BadModelSettings:
    ru, en = FIELDS[field]
    return BadModelSettings(
        f"В поле «{ru}» указан другой поставщик, чем у основной модели, а её ключ ему передавать нельзя. "
        "Выберите модель того же поставщика.",
        f"'{en}' names another provider than the main model's, whose key is not given to others. "
        "Choose a model of the same provider.",
    )


async def check_model(config: Settings | None = None) -> str:
    """Try each model of these settings, which need not be the saved ones. All but the fast one must call a tool."""
    config, are_priced = config or settings(), True
    for field in MODEL_FIELDS:
        if field == "model" or getattr(config, field):
            try:
                calls_tools, is_priced = await _try_model(build_model(config, field), offered=field != "fast_model")
            except AgentRunError as error:
                raise explain_model_error(error, field, config) from None
            except TimeoutError:
                raise _silent(field) from None
            are_priced = are_priced and is_priced
            if not calls_tools and field != "fast_model":
                raise ModelFailure(NO_TOOLS.ru, NO_TOOLS.en)
    said = tr("Модель отвечает и умеет вызывать инструменты.", "The model answers and can call tools.")
    are_priced = are_priced or None not in (config.price_input, config.price_output)
    return f"{said} {PRICE_ASSUMED}" if config.budget_usd and not are_priced else said


def _silent(field: ModelField) -> ModelFailure:
    ru, en = FIELDS[field]
    return ModelFailure(
        f"{ru} не ответила за {limits.MODEL_CHECK_S} с. Проверьте поля «Адрес сервиса» и «Прокси для модели». "
        "Модель на вашем компьютере могла ещё загружаться: тогда просто повторите.",
        f"The {en.lower()} did not answer in {limits.MODEL_CHECK_S} s. Check 'Service address' and 'Proxy for the "
        "model'. A model on your own computer may have been loading: if so, try again.",
    )


async def _try_model(model: Model, *, offered: bool) -> tuple[bool, bool]:
    """Whether it calls a tool, and whether its price is known."""
    called: list[bool] = []

    def ping() -> str:
        """Check the connection."""
        called.append(True)
        return "pong"

    async def repair(context: RunContext[None], /, *, request_context: Any, response: ModelResponse) -> ModelResponse:
        deadline.reschedule(asyncio.get_running_loop().time() + limits.MODEL_CHECK_S)
        repair_calls(response, {"ping": {}})
        return response

    hooks: Hooks[None] = Hooks(after_model_request=repair)
    agent = Agent(model, tools=[ping] if offered else [], capabilities=[hooks])
    # The client's own time-out would be waited out again for each of its retries.
    async with agent, asyncio.timeout(limits.MODEL_CHECK_S) as deadline:
        prompt = "Call the tool `ping`, then say OK." if offered else "Say OK."
        result = await agent.run(prompt, usage_limits=UsageLimits(request_limit=4))
    return bool(called), result.usage.cost is not None


def base_address(url: str) -> str:
    """A provider's address, in whichever way it was pasted."""
    return url.strip().rstrip("/").removesuffix("/chat/completions")


def _compatible(config: Settings, name: str, url: str, *, is_sber: bool = False) -> Model:
    url = base_address(url)
    try:
        address = urlsplit(url)
        if address.scheme not in ("http", "https") or not httpx2.URL(url).host:
            raise ValueError(url)
        profile = profile_for(url, name, config.model_context)
    except (ValueError, httpx2.InvalidURL):
        raise BadModelSettings(
            "Поле «Адрес сервиса» в настройках модели заполнено неверно: нужен адрес вида https://api.example.ru/v1.",
            "'Service address' in the model's settings is wrong: it must look like https://api.example.com/v1.",
        ) from None
    local = is_loopback(address.hostname or "")
    proxy = None if local else reveal(config.model_proxy)
    if is_sber or address.hostname in gigachat.HOSTS:
        session = _gigachat_session(_loop(), proxy, local, config.gigachat_auth_url, _key(config))
        client = gigachat.gigachat_client(session, url)
    else:
        # Without a key of its own the client would send this endpoint OPENAI_API_KEY.
        key = _key(config) or "none"
        http = _shared_client(_loop(), proxy, local, uses_tls=address.scheme == "https")
        client = AsyncOpenAI(base_url=url, api_key=key, http_client=http)
    provider = OpenAICompatibleProvider("compatible", openai_client=client)
    return CompatibleModel(name, provider=provider, profile=profile, settings=cache_settings(url, name))


def _provider(config: Settings, name: str) -> Provider[Any]:
    """The named provider, given our key and proxy if they are set; else it reads its own variables."""
    options: dict[str, Any] = {}
    if key := _key(config):
        options["api_key"] = key
    if proxy := reveal(config.model_proxy):
        options["http_client"] = _shared_client(_loop(), proxy, False)
    if not options:
        return infer_provider(name)
    provider = infer_provider_class(name)
    accepted = inspect.signature(provider).parameters
    return provider(**{option: value for option, value in options.items() if option in accepted})


def _key(config: Settings) -> str:
    return (reveal(config.model_key) or "").strip()


def _loop() -> object:
    """What a connection may be shared within. Outside a loop that is nothing."""
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return object()


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


@lru_cache(maxsize=4)
def _shared_client(loop: object, proxy: str | None, local: bool, *, uses_tls: bool = True) -> httpx2.AsyncClient:
    """A provider never closes a client that it was given, so one a turn would leak its sockets."""
    # Certificates are slow to load, and a context without them trusts no server.
    return _new_client(proxy, local, _certificates() if uses_tls else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))


@lru_cache(maxsize=4)
def _gigachat_session(
    loop: object, proxy: str | None, local: bool, auth_url: str, key: str
) -> gigachat.GigaChatSession:
    tls = httpx2.create_ssl_context()
    return gigachat.GigaChatSession(_new_client(proxy, local, tls), tls, auth_url, key)


def _new_client(proxy: str | None, local: bool, tls: ssl.SSLContext) -> httpx2.AsyncClient:
    timeout, pool = httpx2.Timeout(600, connect=10), httpx2.Limits(max_connections=1000, max_keepalive_connections=50)
    try:
        return httpx2.AsyncClient(proxy=proxy, trust_env=not local, timeout=timeout, limits=pool, verify=tls)
    except (ValueError, httpx2.InvalidURL):
        raise BadModelSettings(
            "Поле «Прокси для модели» в настройках заполнено неверно: нужно http://хост:порт или socks5://хост:порт.",
            "'Proxy for the model' in the settings is wrong: it must be http://host:port or socks5://host:port.",
        ) from None
