"""Every refusal the product makes. Each names the cause and the fix, and never holds a token."""

from collections.abc import Callable
from typing import Any, ClassVar, Literal, Self

ErrorCode = Literal["no_model", "settings", "no_shop", "key", "recheck", "cabinet", "parameter", "recipe", "schedule"]
"""What is to be put right. An error's own words name no command: the terminal adds one, and the web a link."""


class PrikazchikError(Exception):
    """`str(error)` is for the owner, in their language; `error.for_model` is for the model."""

    code: ErrorCode | None = None
    subject: str | None = None
    """What the code is about: a key's service, or a parameter as `name=VALUE`."""
    language: ClassVar[Callable[[], str]] = staticmethod(lambda: "ru")
    """Set by `app.core.settings`, which raises these errors and so cannot be imported here."""

    def __init__(self, ru: str, en: str) -> None:
        super().__init__(ru, en)
        self.ru, self.en = ru, en

    def __str__(self) -> str:
        return self.ru if PrikazchikError.language() == "ru" else self.en

    @property
    def for_model(self) -> str:
        """The owner knows a parameter by its title, and the model by its name."""
        return f"{self.en} In the call: {self.subject}" if self.code == "parameter" else self.en

    def with_code(self, code: ErrorCode, subject: str | None = None) -> Self:
        self.code, self.subject = code, subject
        return self


class SettingsError(PrikazchikError):
    """The settings cannot be read, so neither can the owner's language."""

    def __str__(self) -> str:
        return self.ru


class InvalidInput(PrikazchikError):
    """A call, query, file or argument is wrong; a corrected one can succeed."""


class NotFound(InvalidInput):
    """No such object, or it belongs to another account."""


class TooLarge(InvalidInput):
    """Past a limit in `app.core.limits`."""


class NotAllowed(PrikazchikError):
    """This person may not do that."""


class TooManyAttempts(NotAllowed):
    """Too many wrong links, codes or keys came from one source."""


class Busy(PrikazchikError):
    """Another process holds the chat, the pack or the shop."""


class ServiceError(PrikazchikError):
    """An outside service refused, failed or could not be reached."""


class NeedsOwner(PrikazchikError):
    """Pauses the turn on a question. After a yes the step runs again with `grant` in `Scope.grants`."""

    def __init__(self, ru: str, en: str, *, grant: str) -> None:
        super().__init__(ru, en)
        self.grant = grant


class NoModel(InvalidInput):
    code = "no_model"

    def __init__(self) -> None:
        super().__init__(
            "Модель не подключена, поэтому на вопросы своими словами я пока не отвечаю. Подключите её в веб-чате: "
            "Настройки → Модель. Готовые рецепты работают и без модели.",
            "No model is connected, so I cannot answer in free words yet. Connect one in the web chat: "
            "Settings → Model. Recipes run without a model.",
        )


# How a request can fail, by what the caller may conclude from it.


class NotApplied(ServiceError):
    """The request was never sent, or the service refused it. Nothing changed."""

    def __init__(self, ru: str, en: str, *, status: int | None = None, body: Any = None) -> None:
        super().__init__(ru, en)
        self.status, self.body = status, body


class KeyRejected(NotApplied):
    """The credentials themselves were turned away, not one method."""


class Unreachable(NotApplied):
    """No connection could be made."""


class NoSlot(NotApplied):
    """The rate limit would make the request wait too long."""


class OutcomeUnknown(ServiceError):
    """The request may have arrived: a time-out, a cut connection, a fault of the service."""


class BrokenRead(ServiceError):
    """Answers came, but the read cannot be taken to its end."""


class StillPreparing(BrokenRead):
    """The service kept answering 202."""
