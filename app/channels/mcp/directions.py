"""What to do with a printed configuration."""

from app.channels.mcp.configs import KEY, Client, secrets_left_out
from app.channels.web.links import public_address
from app.core.language import Text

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
