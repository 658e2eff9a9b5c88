"""What every request passes before a route sees it, the headers of every answer, and errors as HTTP answers."""

from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import DataError
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.core import errors
from app.core.language import tr
from app.core.limits import REQUEST_BYTES, UPLOAD_BYTES
from app.core.settings import describe_problem, is_loopback, settings
from app.store.failures import explain

_UPLOAD_PATHS = ("/attachments", "/costs")
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_STATUSES: dict[type[Exception], int] = {
    errors.NotFound: 404,
    errors.TooLarge: 413,
    errors.InvalidInput: 422,
    errors.SettingsError: 422,
    errors.TooManyAttempts: 429,
    errors.NotAllowed: 403,
    errors.Busy: 409,
    # Not 502, whose body a proxy in front would replace with its own page.
    errors.ServiceError: 424,
}


class Guard:
    def __init__(self, app: ASGIApp, host: str) -> None:
        self.app, self.host = app, host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        limit = UPLOAD_BYTES if scope["path"].endswith(_UPLOAD_PATHS) else REQUEST_BYTES
        received = 0

        async def receive_counted() -> Message:
            nonlocal received
            message = await receive()
            if (received := received + len(message.get("body", b""))) > limit:
                raise _too_large(limit)
            return message

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(SECURITY_HEADERS)
                headers["Cache-Control"] = "no-cache" if scope["path"].startswith("/static/") else "no-store"
            await send(message)

        if refusal := self._refusal(scope["method"], Headers(scope=scope), limit):
            return await JSONResponse({"detail": refusal.detail}, refusal.status_code)(scope, receive, send_guarded)
        await self.app(scope, receive_counted, send_guarded)

    def _refusal(self, method: str, headers: Headers, limit: int) -> HTTPException | None:
        if not self._is_our_name(headers.get("host", "")):
            return HTTPException(
                400,
                tr(
                    "Приказчик не отвечает по этому адресу. Укажите его в настройках, в поле «Внешний адрес».",
                    "Prikazchik does not answer at this address. Name it in the settings under 'Public address'.",
                ),
            )
        if method not in ("GET", "HEAD") and _is_from_another_site(headers):
            return HTTPException(
                403, tr("Запрос пришёл с чужого сайта и отклонён.", "The request came from another site: refused.")
            )
        declared = headers.get("content-length", "")
        return _too_large(limit) if declared.isdecimal() and int(declared) > limit else None

    def _is_our_name(self, host_header: str) -> bool:
        """A stranger's domain pointed at this machine would otherwise make their page this page's own origin."""
        try:
            name = urlsplit(f"//{host_header}").hostname or ""
            if name in ("localhost", self.host.lower(), urlsplit(settings().public_url or "").hostname):
                return True
            return ip_address(name).is_loopback or not is_loopback(self.host)
        except ValueError:
            return False


def _is_from_another_site(headers: Headers) -> bool:
    """Browsers set both headers themselves, and a page cannot. Another port of this machine is another site too."""
    if headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none"):
        return True
    ours = (f"http://{headers['host']}", f"https://{headers['host']}", (settings().public_url or "").rstrip("/"))
    return "origin" in headers and headers["origin"] not in ours


def _too_large(limit: int) -> HTTPException:
    megabytes = limit // 1_000_000
    return HTTPException(
        413,
        tr(
            f"Слишком много данных: предел — {megabytes} МБ. Сократите сообщение или разделите файл.",
            f"Too much data: the limit is {megabytes} MB. Shorten the message or split the file.",
        ),
    )


def handle_errors(app: FastAPI) -> None:
    app.add_exception_handler(errors.PrikazchikError, _refuse)
    app.add_exception_handler(Exception, _refuse)
    for unstorable in (UnicodeEncodeError, DataError):
        app.add_exception_handler(unstorable, _refuse_unstorable)
    app.exception_handler(RequestValidationError)(_refuse_malformed)
    app.exception_handler(HTTPException)(_refuse_request)


def _refuse(request: Request, error: Exception) -> JSONResponse:
    known = explain(error)
    status = next((status for kind, status in _STATUSES.items() if isinstance(known, kind)), 500)
    return JSONResponse({"detail": str(known)}, status)


def _refuse_request(request: Request, error: HTTPException) -> JSONResponse:
    """The framework's own refusals have only a status's English name."""
    unknown = tr("Такого адреса нет. Обновите страницу.", "There is no such address. Reload the page.")
    detail = unknown if error.detail == HTTPStatus(error.status_code).phrase else error.detail
    return JSONResponse({"detail": detail}, error.status_code, error.headers)


def _refuse_unstorable(request: Request, error: Exception) -> JSONResponse:
    """JSON can carry half a surrogate pair, which is not text, and a NUL, which Postgres will not keep."""
    detail = tr("В тексте есть повреждённый знак. Наберите его заново.", "The text has a broken character. Retype it.")
    return JSONResponse({"detail": detail}, 422)


def _refuse_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    # FastAPI's own answer would quote the input, which may be a token.
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"][1:])) or problem["loc"][0]
    ru, en = describe_problem(problem)
    if problem["type"] in ("literal_error", "bool_parsing", "bool_type"):
        ru = "выберите значение из списка"
    detail = tr(f"Одно из полей заполнено неверно: {ru}.", f"The field {field} is wrong: {en}.")
    # Only the page knows what it calls the field.
    return JSONResponse({"detail": detail, "field": field, "problem": tr(ru, en)}, 422)
