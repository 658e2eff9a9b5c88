"""What every call to a model goes through: the account's daily cap, and telling a whole answer from a cut one."""

import re
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Any

from pydantic_ai import ModelSettings, RunContext
from pydantic_ai.exceptions import ModelConnectionError, ModelHTTPError
from pydantic_ai.messages import ModelMessage, ModelResponse, ToolCallPart
from pydantic_ai.models import Model, ModelRequestParameters, StreamedResponse
from pydantic_ai.models.wrapper import WrapperModel

from app.core.language import Text
from app.store.accounts import LOCAL
from app.store.scope import Scope
from app.store.usage import correct_tokens, reserve_tokens

CUT_SHORT: dict[str | None, Text] = {
    "length": Text("Ответ оборван: модель дошла до предела длины.", "Cut short at the model's length limit."),
    "content_filter": Text("Ответ оборван: его остановил фильтр модели.", "Cut short by the model's content filter."),
}
"""Asking again would end the same way."""
_FAILURE = re.compile(r"error|insufficient|abort|overload|timeout", re.IGNORECASE)


def has_failed(response: ModelResponse) -> bool:
    """The server broke off, under a reason of its own such as DeepSeek's `insufficient_system_resource`."""
    return bool(_FAILURE.search(f"{response.finish_reason} {(response.provider_details or {}).get('finish_reason')}"))


_CHARS_PER_TOKEN = 3


def metered(model: Model, scope: Scope) -> Model:
    """Whatever runs a model for someone runs this one."""
    account_id = scope.account_id
    return model if account_id == LOCAL else _MeteredModel(model, account_id)


class _MeteredModel(WrapperModel):
    def __init__(self, wrapped: Model, account_id: str) -> None:
        super().__init__(wrapped)
        self._account_id = account_id

    async def request(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ModelResponse:
        with self._reserved(messages, model_request_parameters) as reserved:
            response = await super().request(messages, model_settings, model_request_parameters)
        self._settle(reserved, response)
        return response

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        async with AsyncExitStack() as opened:
            with self._reserved(messages, model_request_parameters) as reserved:
                request = super().request_stream(messages, model_settings, model_request_parameters, run_context)
                stream = await opened.enter_async_context(request)
            try:
                yield stream
            finally:
                self._settle(reserved, stream.get())

    @contextmanager
    def _reserved(self, messages: list[ModelMessage], parameters: ModelRequestParameters) -> Iterator[int]:
        """A request that was refused, or never arrived, costs nothing. One that was stopped is still billed."""
        tools = [(tool.description, tool.parameters_json_schema) for tool in parameters.function_tools]
        standing = f"{tools}{[part.content for part in parameters.instruction_parts or []]}"
        tokens = len(standing) // _CHARS_PER_TOKEN + _estimate(messages)
        reserve_tokens(self._account_id, tokens)
        try:
            yield tokens
        except (ModelHTTPError, ModelConnectionError) as error:
            if isinstance(error, ModelHTTPError) or error.phase != "read":
                correct_tokens(self._account_id, -tokens)
            raise

    def _settle(self, reserved: int, response: ModelResponse) -> None:
        """Some servers report no usage, and a stream that ended early has none, so there the estimate stands."""
        usage = response.usage
        spent = (usage.input_tokens or reserved) + (usage.output_tokens or _estimate([response]))
        correct_tokens(self._account_id, spent - reserved)


def _estimate(messages: Iterable[ModelMessage]) -> int:
    parts = [part for message in messages for part in message.parts]
    written = [part.args if isinstance(part, ToolCallPart) else getattr(part, "content", "") for part in parts]
    return sum(len(str(each)) for each in written) // _CHARS_PER_TOKEN
