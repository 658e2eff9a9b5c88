"""Errors as HTTP answers: always `{"detail": words for the owner}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from sqlalchemy.exc import DataError

from app.core import errors
from app.core.language import tr
from app.core.setting_fields import describe_problem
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
    for unstorable in (UnicodeEncodeError, DataError):
        app.add_exception_handler(unstorable, _refuse_unstorable)
    app.exception_handler(RequestValidationError)(_refuse_malformed)


def _refuse(request: Request, error: Exception) -> JSONResponse:
    known = explain(error)
    status = next((status for kind, status in _STATUSES.items() if isinstance(known, kind)), 500)
    return JSONResponse({"detail": str(known)}, status)


def _refuse_unstorable(request: Request, error: Exception) -> JSONResponse:
    """JSON can carry half a surrogate pair, which is not text, and a NUL, which Postgres will not keep."""
    detail = tr("В тексте есть повреждённый знак. Наберите его заново.", "The text has a broken character. Retype it.")
    return JSONResponse({"detail": detail}, 422)


def _refuse_malformed(request: Request, error: RequestValidationError) -> JSONResponse:
    # FastAPI's own answer would quote the input, which may be a token.
    problem = error.errors()[0]
    field = ".".join(map(str, problem["loc"][1:])) or problem["loc"][0]
    ru, en = describe_problem(problem)
    detail = tr(f"Поле {field} заполнено неверно: {ru}.", f"The field {field} is wrong: {en}.")
    return JSONResponse({"detail": detail}, 422)
