"""Ready configuration for the clients that people use."""

import os
import sys
from typing import Any, Literal

from pydantic import SecretStr

from app.agent.toolbox import connected_marketplaces, fill_marketplaces
from app.channels.web.access import public_address
from app.core.language import Text
from app.core.settings import Settings, settings, variable_of
from app.store.accounts import local_owner
from app.store.shops import list_shops

Client = Literal["claude", "cursor", "qwen-agent", "model-studio"]
Json = dict[str, Any]
NAME = "prikazchik"
KEY = "YOUR_PRIKAZCHIK_KEY"
_HTTP_TYPES = {"claude": "http", "qwen-agent": "streamable-http"}
_STUDIO_API = "https://YOUR_WORKSPACE_ID.cn-beijing.maas.aliyuncs.com/api/v1/agentstudio"
_SERVICE = "YOUR_MCP_SERVICE_ID"
_WHERE = {
    "claude": Text(
        "Claude Code: файл .mcp.json в папке проекта. Claude Desktop (только без --http): Settings → Developer → "
        "Edit Config, затем перезапустите его.",
        "Claude Code: .mcp.json in the project's folder. Claude Desktop (only without --http): Settings → Developer → "
        "Edit Config, then restart it.",
    ),
    "cursor": Text(
        "Вставьте это в файл .cursor/mcp.json в домашней папке или в папке проекта.",
        "Put this in .cursor/mcp.json, in your home folder or the project's.",
    ),
    "qwen-agent": Text(
        "Это один элемент списка Assistant(function_list=[...]). Qwen-Agent 0.0.34 ставьте в отдельное окружение, "
        "с mcp==1.30.0.",
        "This is one element of Assistant(function_list=[...]). Install Qwen-Agent 0.0.34 in an environment of its "
        "own, with mcp==1.30.0.",
    ),
    "model-studio": Text(
        "1. Вставьте registration в консоли Model Studio (MCP → Custom, способ установки http) и получите id сервиса.\n"
        "2. Замените значения YOUR_… и отправьте agent, затем session, с заголовком Authorization: Bearer "
        "<DASHSCOPE_API_KEY>.",
        "1. Paste `registration` in Model Studio's console (MCP → Custom, install method http) to get a service id.\n"
        "2. Fill in the YOUR_… values and post `agent`, then `session`, with the header Authorization: Bearer "
        "<DASHSCOPE_API_KEY>.",
    ),
}
_UNREACHABLE = Text(
    "Model Studio не достучится до этого адреса: впишите адрес с HTTPS в настройках, в поле «Внешний адрес».",
    "Model Studio cannot reach this address: enter an HTTPS one in the settings under 'Public address'.",
)


def over_stdio(options: list[str]) -> Json:
    # A client's PATH seldom has this environment, and without -P an `app` folder in its project would shadow ours.
    launch = {"command": sys.executable, "args": ["-P", "-m", "app", "mcp", *options]}
    plain = {name: os.environ[name] for name, secret in _set_variables().items() if not secret}
    return {"mcpServers": {NAME: launch | {"env": plain | {"PRIKAZCHIK_HOME": str(settings().home)}}}}


def secrets_left_out() -> list[str]:
    """Clients start a server with a bare environment, so it will lack these."""
    return [name for name, secret in _set_variables().items() if secret]


def over_http(client: Client, url: str, key: str = KEY) -> Json:
    kind = {"type": _HTTP_TYPES[client]} if client in _HTTP_TYPES else {}
    return {"mcpServers": {NAME: kind | {"url": url, "headers": {"Authorization": f"Bearer {key}"}}}}


def for_model_studio(url: str) -> Json:
    # The MCP library is slow to load, and the web's routes import this module.
    from app.channels.mcp.server import INSTRUCTIONS, OFFERED_TOOLS

    def policy(paid: bool) -> Json:
        return {"permission_policy": {"type": "always_ask" if paid else "always_allow"}}

    toolkit = {
        "type": "mcp_toolkit",
        "mcp_server_name": _SERVICE,
        "default_config": {"enabled": False} | policy(paid=True),
        "configs": [{"name": offer.name, "enabled": True} | policy(offer.paid) for offer in OFFERED_TOOLS],
    }
    agent = {
        "name": NAME,
        "description": "Manages a marketplace shop; changes wait for the owner's approval.",
        "model": {"id": "qwen3.8-max"},
        "system": fill_marketplaces(INSTRUCTIONS, connected_marketplaces(list_shops(local_owner().account_id))),
        "mcp_servers": [{"type": "customer", "name": _SERVICE}],
        "tools": [toolkit],
    }
    session = {
        "agent": {"id": "YOUR_AGENT_ID"},
        "environment_id": "YOUR_ENVIRONMENT_ID",
        "title": NAME,
        "mcp_configs": [{"mcp_server_name": _SERVICE, "headers": {"Authorization": f"Bearer {KEY}"}}],
    }
    server = {"type": "streamableHttp", "url": url, "headers": {"Authorization": "${Authorization}"}}
    return {
        "registration": {"mcpServers": {NAME: server}},
        "agent": {"post": f"{_STUDIO_API}/agents", "body": agent},
        "session": {"post": f"{_STUDIO_API}/sessions", "body": session},
    }


def _set_variables() -> dict[str, bool]:
    """The settings given in this environment, and whether each is a secret."""
    given = [name for name in Settings.model_fields if os.environ.get(variable_of(name))]
    return {variable_of(name): isinstance(getattr(settings(), name), SecretStr) for name in given}


def directions(client: Client, *, http: bool, shop: str | None = None) -> str:
    lines = [_WHERE[client]]
    if http:
        only = f' --shop "{shop}"' if shop else ""
        lines.append(
            Text(
                f"Вместо {KEY} вставьте ключ: prikazchik mcp key add ИМЯ{only}. Должен работать prikazchik serve.",
                f"Replace {KEY} with a key from `prikazchik mcp key add NAME{only}`. "
                "`prikazchik serve` has to be running.",
            )
        )
    elif names := ", ".join(secrets_left_out()):
        lines.append(
            Text(f"Секреты не напечатаны; допишите в env: {names}.", f"Secrets are left out; add to env: {names}.")
        )
    if client == "model-studio" and not public_address():
        lines.append(_UNREACHABLE)
    return "\n".join(map(str, lines))
