"""Telling a model's whole answer from one that was ended for it."""

import re
from typing import TYPE_CHECKING

from app.core.language import Text

if TYPE_CHECKING:
    from pydantic_ai.messages import ModelResponse

CUT_SHORT: dict[str | None, Text] = {
    "length": Text("Ответ оборван: модель дошла до предела длины.", "Cut short at the model's length limit."),
    "content_filter": Text("Ответ оборван: его остановил фильтр модели.", "Cut short by the model's content filter."),
}
"""Asking again would end the same way."""
_FAILURE = re.compile(r"error|insufficient|abort|overload|timeout", re.IGNORECASE)


def has_failed(response: "ModelResponse") -> bool:
    """The server broke off, under a reason of its own such as DeepSeek's `insufficient_system_resource`."""
    return bool(_FAILURE.search(f"{response.finish_reason} {(response.provider_details or {}).get('finish_reason')}"))
