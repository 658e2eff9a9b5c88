"""A model's failure in the owner's words: the cause and the fix."""

import re
import ssl

import structlog
from pydantic_ai import exceptions as errors

from app.core.errors import InvalidInput, ServiceError
from app.core.language import Text
from app.core.settings import FIELDS, ModelField, Settings, settings

ROOT_FILE = "russian_trusted_root_ca_pem.crt"
"""GigaChat's root certificate in the data folder, under the name that its issuer gives it."""
NO_TOOLS = Text(
    "Модель отвечает, но не вызывает инструменты, а без них магазин не прочитать. Выберите модель с function calling.",
    "The model answers but calls no tools, and cannot read a shop without them. Choose one with function calling.",
)
log = structlog.get_logger(__name__)


class BadModelSettings(InvalidInput):
    code = "settings"


class ModelFailure(ServiceError):
    code = "settings"


def is_overflow(error: Exception) -> bool:
    """Pydantic AI knows the large providers' words for it, but not llama.cpp's or those of other compatible servers."""
    status = getattr(error, "status_code", None)
    said = _says(error, r"context[ _](size|length|window)|input (length|tokens)|too (long|large)")
    return isinstance(error, errors.ModelContextWindowExceededError) or status == 413 or (status in (400, 422) and said)


def explain_model_errors(of_main: Exception, of_fallback: Exception | None = None) -> ModelFailure:
    main = explain_model_error(of_main)
    if of_fallback is None:
        return main
    spare = explain_model_error(of_fallback, "fallback_model")
    ru, en = f"{main.ru} Запасная модель тоже не ответила.", f"{main.en} The fallback model failed too."
    if spare.args == main.args:
        return ModelFailure(ru, en)
    return ModelFailure(f"{ru} {spare.ru}", f"{en} {spare.en}")


def explain_model_error(error: Exception, field: ModelField = "model", config: Settings | None = None) -> ModelFailure:
    """`field` is the setting that names the model which failed."""
    config = config or settings()
    # Not the provider's own words: they may quote the conversation, with a buyer's details in it.
    log.warning("model failed", kind=type(error).__name__, status=getattr(error, "status_code", None))
    cause = _refusal(error, Text(*FIELDS[field])) or _breakdown(error, config)
    return ModelFailure(cause.ru, cause.en)


def _refusal(error: Exception, field: Text) -> Text | None:
    """The provider will not serve us until something is changed."""
    status = getattr(error, "status_code", None)
    if status == 451 or (status in (400, 403) and _says(error, r"region|countr|territor|\blocation")):
        return Text(
            "Поставщик модели не работает с вашей страной. Выберите другого (GigaChat, YandexGPT, DeepSeek) "
            "или заполните в настройках поле «Прокси для модели».",
            "The model's provider does not serve your country. Choose another (GigaChat, YandexGPT, DeepSeek) "
            "or fill in 'Proxy for the model' in the settings.",
        )
    if status == 402 or isinstance(error, errors.ModelQuotaExceededError):
        return Text(
            "У поставщика модели закончились деньги или квота. Пополните баланс в его личном кабинете и повторите.",
            "The balance or quota at the model's provider has run out. Top it up there and try again.",
        )
    if status in (401, 403):
        return Text(
            "Поставщик модели не принял ключ. Проверьте поле «Ключ» в настройках модели или выпустите новый.",
            "The model's provider refused the key. Check 'Key' in the model's settings, or issue a new one.",
        )
    if status == 400 and _says(error, r"not support (tool|function)|tool.call.parser|--jinja"):
        return NO_TOOLS
    if status == 404 or (status == 400 and _says(error, r"model not exist|(valid|unknown|supported api) model")):
        return Text(
            f"Поставщик не знает такой модели или адреса. Проверьте в настройках поля «{field.ru}» "
            "и «Адрес сервиса»: обычно он кончается на /v1.",
            f"The provider knows no such model or address. In the settings check '{field.en}' "
            "and 'Service address', which usually ends in /v1.",
        )
    if is_overflow(error):
        return Text(
            "Разговор не помещается в память модели. Укажите её настоящий размер в настройках, в поле "
            "«Контекст, токенов», начните новый чат или выберите модель побольше.",
            "The conversation does not fit the model's context. Give its true size in the settings under "
            "'Context, tokens', start a new chat or choose a larger model.",
        )
    return None


def _breakdown(error: Exception, config: Settings) -> Text:
    if _is_untrusted(error):
        return Text(
            "Сертификат поставщика модели не прошёл проверку. Проверьте дату на компьютере и антивирус. Для GigaChat "
            f"скачайте с gosuslugi.ru/crt корневой сертификат и положите файл {ROOT_FILE} в папку {config.home}.",
            "The certificate of the model's provider failed verification. Check this computer's date and antivirus. "
            f"For GigaChat, get the root certificate from gosuslugi.ru/crt and put {ROOT_FILE} in {config.home}.",
        )
    match error:
        case errors.ModelConnectionError():
            return Text(
                "Нет связи с моделью. Проверьте интернет, а в настройках — поля «Адрес сервиса» и «Прокси для модели».",
                "The model cannot be reached. Check the network, and 'Service address' and 'Proxy for the model' "
                "in the settings.",
            )
        case errors.ModelRateLimitError() | errors.ModelUnavailableError():
            return Text(
                "Поставщик модели перегружен или ограничил частоту запросов. Повторите через несколько минут.",
                "The model's provider is overloaded or is limiting requests. Try again in a few minutes.",
            )
        case errors.OutputTokenLimitExceeded():
            return Text(
                "Модель раз за разом упирается в предел длины ответа. Разбейте задачу на части или смените модель.",
                "The model keeps running into its length limit. Split the task, or choose another model.",
            )
        case errors.ContentFilterError():
            return Text(
                "Фильтр поставщика не дал модели ответить. Спросите другими словами или в новом чате.",
                "The provider's filter stopped the model. Ask in other words, or in a new chat.",
            )
        case errors.UnexpectedModelBehavior() | errors.UsageLimitExceeded():
            return Text(
                "Модель отвечает не по форме, и разобрать её ответ не удалось. Повторите или смените модель.",
                "The model's answers are not in a form that can be read. Try again or choose another model.",
            )
    status = f" (HTTP {error.status_code})" if isinstance(error, errors.ModelHTTPError) else ""
    return Text(
        f"Модель не справилась{status}. Повторите позже или смените модель.",
        f"The model failed{status}. Try later or choose another model.",
    )


def _says(error: Exception, pattern: str) -> bool:
    return re.search(pattern, str(error), re.IGNORECASE) is not None


def _is_untrusted(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
