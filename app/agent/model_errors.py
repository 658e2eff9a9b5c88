"""A model's failure in the owner's words: the cause and the fix."""

import re

from app.core.errors import InvalidInput, ServiceError
from app.core.logs import scrub
from app.core.settings import reveal, settings


def no_model() -> InvalidInput:
    return InvalidInput(
        "Модель не подключена, поэтому на вопросы своими словами я пока не отвечаю. Подключите её на странице "
        "настроек в веб-чате или задайте PRIKAZCHIK_MODEL и PRIKAZCHIK_MODEL_KEY, а для OpenAI-совместимого "
        "адреса ещё PRIKAZCHIK_MODEL_URL. Готовые рецепты работают и без модели: prikazchik recipe list.",
        "No model is connected, so I cannot answer in free words yet. Connect one on the settings page "
        "of the web chat, or set PRIKAZCHIK_MODEL and PRIKAZCHIK_MODEL_KEY, plus PRIKAZCHIK_MODEL_URL for an "
        "OpenAI-compatible endpoint. Recipes run without a model: prikazchik recipe list.",
    )


def is_overflow(error: Exception) -> bool:
    """Pydantic AI knows the large providers' words for it, but not llama.cpp's or those of other compatible servers."""
    from pydantic_ai.exceptions import ModelContextWindowExceededError

    refused = getattr(error, "status_code", None) in (400, 413)
    said = re.search(
        r"context[ _](size|length|window)|input (length|tokens)|too (long|large)", str(error), re.IGNORECASE
    )
    return isinstance(error, ModelContextWindowExceededError) or (refused and said is not None)


def explain_model_errors(of_main: Exception, of_fallback: Exception | None = None) -> ServiceError:
    main = explain_model_error(of_main)
    if of_fallback is None:
        return main
    spare = explain_model_error(of_fallback)
    ru, en = (text.replace("(PRIKAZCHIK_MODEL)", "(PRIKAZCHIK_FALLBACK_MODEL)") for text in (spare.ru, spare.en))
    return ServiceError(
        f"{main.ru} Запасная модель тоже не ответила. {ru * (spare.ru != main.ru)}".strip(),
        f"{main.en} The fallback model failed too. {en * (spare.en != main.en)}".strip(),
    )


def explain_model_error(error: Exception) -> ServiceError:
    from pydantic_ai import exceptions as errors

    status = getattr(error, "status_code", None)
    said = " ".join(scrub(str(getattr(error, "body", None) or error)).split())
    if key := reveal(settings().model_key):
        said = said.replace(key, "***")
    said = said[:200]
    if status in (403, 451) and (status == 451 or re.search(r"region|countr|territor|location", said, re.IGNORECASE)):
        return ServiceError(
            "Поставщик модели не работает с вашей страной. Выберите другого (DeepSeek, Qwen, YandexGPT) "
            "или задайте прокси в настройках (PRIKAZCHIK_MODEL_PROXY).",
            "The model's provider does not serve your country. Choose another (DeepSeek, Qwen, YandexGPT) "
            "or set a proxy (PRIKAZCHIK_MODEL_PROXY).",
        )
    if status == 402 or isinstance(error, errors.ModelQuotaExceededError):
        return ServiceError(
            "У поставщика модели закончились деньги или квота. Пополните баланс в его личном кабинете и повторите.",
            "The balance or quota at the model's provider has run out. Top it up there and try again.",
        )
    if status in (401, 403):
        return ServiceError(
            "Поставщик модели не принял ключ. Проверьте его в настройках (PRIKAZCHIK_MODEL_KEY) или выпустите новый.",
            "The model's provider refused the key. Check it in the settings (PRIKAZCHIK_MODEL_KEY) or issue a new one.",
        )
    if status == 404:
        return ServiceError(
            "Поставщик не знает такой модели или адреса. Проверьте название модели (PRIKAZCHIK_MODEL) "
            "и адрес: обычно он кончается на /v1 (PRIKAZCHIK_MODEL_URL).",
            "The provider knows no such model or address. Check the model's name (PRIKAZCHIK_MODEL) "
            "and the address, which usually ends in /v1 (PRIKAZCHIK_MODEL_URL).",
        )
    if is_overflow(error):
        return ServiceError(
            "Разговор не помещается в память модели. Укажите её настоящий размер в PRIKAZCHIK_MODEL_CONTEXT, "
            "начните новый чат или выберите модель побольше.",
            "The conversation does not fit the model's context. Set its true size in PRIKAZCHIK_MODEL_CONTEXT, "
            "start a new chat or choose a larger model.",
        )
    if isinstance(error, errors.ModelConnectionError):
        return ServiceError(
            "Нет связи с моделью. Проверьте интернет, адрес (PRIKAZCHIK_MODEL_URL) и прокси.",
            "The model cannot be reached. Check the network, PRIKAZCHIK_MODEL_URL and the proxy.",
        )
    return ServiceError(
        f"Модель не справилась ({status or 'сбой'}: {said}). Повторите позже или смените модель.",
        f"The model failed ({status or 'error'}: {said}). Try later or choose another model.",
    )
