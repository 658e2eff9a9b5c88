"""The configured language models, and what to tell the owner when one fails."""

import asyncio
import inspect
import os
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

# Pydantic AI's start-up banner begins a daily version request; nothing here phones home.
os.environ["PYDANTIC_AI_NO_VERSION_CHECK"] = "1"

import pydantic_ai
from pydantic_ai import Agent, UsageLimits, UserError
from pydantic_ai.exceptions import AgentRunError
from pydantic_ai.models import Model, infer_model
from pydantic_ai.providers import Provider, infer_provider, infer_provider_class

from app.agent.model_errors import explain_model_error, no_model
from app.core.errors import InvalidInput, ServiceError
from app.core.language import tr
from app.core.logs import scrub
from app.core.network import is_loopback
from app.core.settings import reveal, settings

pydantic_ai.BANNER_ENABLED = False


def main_model() -> Model:
    if not (name := settings().model):
        raise no_model()
    return build_model(name)


def fast_model() -> Model:
    return build_model(name) if (name := settings().fast_model) else main_model()


def fallback_model() -> Model | None:
    return build_model(name) if (name := settings().fallback_model) else None


def build_model(name: str) -> Model:
    try:
        return _compatible(name, url) if (url := settings().model_url) else infer_model(name, _provider)
    except (UserError, ImportError, ValueError) as error:
        reason = scrub(str(error)).splitlines()[0][:300]
        raise InvalidInput(
            f"Модель «{name}» не подключилась: {reason} Проверьте имя в PRIKAZCHIK_MODEL (вида deepseek:deepseek-chat) "
            "и ключ в PRIKAZCHIK_MODEL_KEY; для своего адреса задайте PRIKAZCHIK_MODEL_URL.",
            f"The model '{name}' could not be set up: {reason} Check its name in PRIKAZCHIK_MODEL (such as "
            "deepseek:deepseek-chat) and its key in PRIKAZCHIK_MODEL_KEY; for an endpoint set PRIKAZCHIK_MODEL_URL.",
        ) from None


async def check_model() -> str:
    """Have the main model call one tool, since a model that cannot is of no use here."""
    called: list[bool] = []

    def ping() -> str:
        """Check the connection."""
        called.append(True)
        return "pong"

    agent = Agent(main_model(), tools=[ping], model_settings={"timeout": 60})
    try:
        async with agent:
            await agent.run("Call the tool `ping`, then say OK.", usage_limits=UsageLimits(request_limit=4))
    except AgentRunError as error:
        raise explain_model_error(error) from None
    if not called:
        raise ServiceError(
            "Модель отвечает, но не вызывает инструменты, а без них магазин не прочитать. "
            "Выберите модель с function calling.",
            "The model answers but calls no tools, and cannot read a shop without them. "
            "Choose one with function calling.",
        )
    return tr("Модель отвечает и умеет вызывать инструменты.", "The model answers and can call tools.")


def _compatible(name: str, url: str) -> Model:
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    from app.agent.compatible_model import CompatibleModel

    address = urlsplit(url)
    if address.scheme not in ("http", "https") or not address.hostname:
        raise ValueError("PRIKAZCHIK_MODEL_URL must begin with http:// or https://.")
    provider = OpenAICompatibleProvider(
        "compatible",
        base_url=url.rstrip("/").removesuffix("/chat/completions"),
        # Without a key of its own the client would send this endpoint OPENAI_API_KEY.
        api_key=reveal(settings().model_key) or "none",
        **_http_client(local=is_loopback(address.hostname)),
    )
    profile = OpenAIModelProfile(
        context_window=settings().model_context,
        openai_chat_supports_max_completion_tokens=False,
        # Otherwise a stream that closes early counts as a whole answer.
        openai_chat_streaming_requires_finish_reason=True,
    )
    return CompatibleModel(name, provider=provider, profile=profile)


def _provider(name: str) -> Provider[Any]:
    """The named provider, given our key and proxy if they are set; else it reads its own variables."""
    options = _http_client(local=False) | ({"api_key": key} if (key := reveal(settings().model_key)) else {})
    if not options:
        return infer_provider(name)
    provider = infer_provider_class(name)
    accepted = inspect.signature(provider).parameters
    return provider(**{option: value for option, value in options.items() if option in accepted})


def _http_client(*, local: bool) -> dict[str, Any]:
    proxy = None if local else reveal(settings().model_proxy)
    if not (local or proxy):
        return {}
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return {"http_client": _new_client(proxy, local)}
    return {"http_client": _shared_client(loop, proxy, local)}


@lru_cache(maxsize=4)
def _shared_client(loop: asyncio.AbstractEventLoop, proxy: str | None, local: bool) -> Any:
    """A provider never closes a client that it was given, so one a turn would leak its sockets."""
    return _new_client(proxy, local)


def _new_client(proxy: str | None, local: bool) -> Any:
    import httpx2

    timeout, pool = httpx2.Timeout(600, connect=10), httpx2.Limits(max_connections=1000, max_keepalive_connections=50)
    return httpx2.AsyncClient(proxy=proxy, trust_env=not local, timeout=timeout, limits=pool)
