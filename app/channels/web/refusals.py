"""Errors as HTTP answers: always `{"detail": words for the owner}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from app.core import errors
from app.core.language import tr
from app.store.failures import explain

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


def handle_errors(app: FastAPI) -> None:
    app.add_exception_handler(errors.PrikazchikError, _refuse)
    app.add_exception_handler(Exception, _refuse)
    app.exception_handler(RequestValidationError)(_refuse_malformed)


def _refuse(request: Request, error: Exception) -> JSONResponse:
    known = explain(error)
    status = next((status for kind, status in _STATUSES.items() if isinstance(known, kind)), 500)
    return JSONResponse({"detail": str(known)}, status)


def _refuse_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    # FastAPI's own answer would quote the input, which may be a token.
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"][1:])) or problem["loc"][0]
    detail = tr(f"Поле {field} заполнено неверно: {problem['msg']}.", f"The field {field} is wrong: {problem['msg']}.")
    return JSONResponse({"detail": detail}, 422)
