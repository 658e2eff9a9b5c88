"""What a button does. It is stored with its message, since Telegram carries only 64 bytes for it."""

from hashlib import sha256
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from app.agent.actions import Action, Approve, GoOn, Reject
from app.store.models.telegram import TelegramMessage

Typed = Literal["yes", "no", "words"]


class Act(BaseModel):
    """Start a turn."""

    kind: Literal["act"] = "act"
    chat_id: str
    action: Action


class Stop(BaseModel):
    kind: Literal["stop"] = "stop"
    turn_id: str


class ShowOffer(BaseModel):
    kind: Literal["show_offer"] = "show_offer"
    chat_id: str
    unclear: bool = False
    """Whether it is shown because a typed answer may have been meant for something else."""


class OpenChat(BaseModel):
    kind: Literal["open_chat"] = "open_chat"
    chat_id: str
    recap: bool = True


class NewChat(BaseModel):
    kind: Literal["new_chat"] = "new_chat"
    shop_id: str | None
    words: str = ""
    """A question that has been waiting for the shop to be chosen."""


class SetRole(BaseModel):
    kind: Literal["set_role"] = "set_role"
    name: str


class FillRecipe(BaseModel):
    """Ask for a recipe's next parameter, or run it when none is left."""

    kind: Literal["fill_recipe"] = "fill_recipe"
    chat_id: str
    name: str
    given: dict[str, str] = {}
    typing: str | None = None
    """The parameter that typed words are the value of."""


class Unlink(BaseModel):
    kind: Literal["unlink"] = "unlink"


Press = Annotated[
    Act | Stop | ShowOffer | OpenChat | NewChat | SetRole | FillRecipe | Unlink, Field(discriminator="kind")
]


class Button(BaseModel):
    label: str
    """Empty for one that is not drawn and can only be typed."""
    press: Press
    typed: list[Typed] = []
    """The typed answers that stand for it while its message is the last on screen."""

    @property
    def key(self) -> str:
        return sha256(self.press.model_dump_json().encode()).hexdigest()[:24]

    @property
    def asks(self) -> str | None:
        """The offer's hash or the turn's id, if the button holds only while that is the open question."""
        match self.press:
            case Act(action=Approve(hash=about) | Reject(hash=about) | GoOn(turn_id=about)):
                return about
            case _:
                return None


def buttons_of(record: TelegramMessage | None) -> list[Button]:
    return [Button.model_validate(each) for each in record.buttons] if record else []
