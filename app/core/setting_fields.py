"""Settings and their mistakes in the owner's words. An error names the form's field, and never its variable."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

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


def describe_problem(problem: "ErrorDetails") -> tuple[str, str]:
    """What Pydantic found wrong with a value, in Russian and English."""
    kind, context = problem["type"], problem.get("ctx", {})
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ")
        return f"допустимы {choices}", f"it must be one of {choices}"
    if problem["loc"][-1:] == ("public_url",):
        return "нужен адрес вида https://shop.example.ru", "it must be an address such as https://shop.example.ru"
    unknown = ("такое значение не подходит", "that value does not fit")
    ru, en = _PROBLEMS.get(kind) or _PROBLEMS.get(kind.partition("_")[0], unknown)
    return ru.format(**context), en.format(**context)
