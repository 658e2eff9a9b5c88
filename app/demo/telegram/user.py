"""A person with the Telegram app open on a chat with the bot."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar
from uuid import uuid4

from app.demo.telegram.rules import Json, clickable

Found = TypeVar("Found")


@dataclass
class BotMessage:
    id: int
    kind: str
    """text, photo or document."""
    text: str
    """The text or the caption."""
    entities: list[Json] = field(default_factory=list)
    markup: Json | None = None
    shows_previews: bool = False
    file_name: str = ""
    data: bytes = b""
    earlier: list[str] = field(default_factory=list)
    """What it read before each edit."""

    @property
    def buttons(self) -> dict[str, str]:
        """Callback data by label."""
        rows = (self.markup or {}).get("inline_keyboard", [])
        return {button["text"]: button["callback_data"] for row in rows for button in row}

    @property
    def clickable(self) -> list[str]:
        return clickable(self.text, self.entities)


class User:
    def __init__(self, user_id: int, name: str, push: Callable[[Json], Json], files: dict[str, bytes]) -> None:
        self.id, self.profile = user_id, {"id": user_id, "is_bot": False, "first_name": name}
        self.chat = {"id": user_id, "type": "private"}
        self.messages: list[BotMessage] = []
        """The bot's side of the screen."""
        self.toasts: dict[str, str | None] = {}
        """The bot's answer to each tap, None until it comes."""
        self.has_written = self.has_blocked = False
        self.message_ids = count(1)
        self._push, self._files = push, files

    def send(self, text: str | None, **fields: object) -> Json:
        """Returns the update. `fields` are added to its message: `reply_to_message`, a group's `chat`."""
        self.has_written = True
        message = self.envelope(next(self.message_ids)) | {"from": self.profile, "text": text} | fields
        return self._push({"message": {name: value for name, value in message.items() if value is not None}})

    def forward(self, text: str) -> Json:
        return self.send(text, forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "Someone"})

    def send_document(self, name: str, data: bytes, **fields: object) -> Json:
        return self.send(None, document=self._file(data) | {"file_name": name}, **fields)

    def send_photo(self, data: bytes, **fields: object) -> Json:
        sizes = [
            self._file(b"thumbnail") | {"width": 90, "height": 90},
            self._file(data) | {"width": 900, "height": 900},
        ]
        return self.send(None, photo=sizes, **fields)

    def tap(self, message: BotMessage, label: str, *, data: str | None = None) -> Json:
        """`data` stands for a button that this screen still shows though the bot has changed it."""
        query = {"id": (query_id := uuid4().hex), "from": self.profile, "chat_instance": str(self.id)}
        self.toasts[query_id] = None
        pressed = {"message": self.envelope(message.id), "data": data or message.buttons[label]}
        return self._push({"callback_query": query | pressed})

    async def sees(self, words: str = "", *, button: str = "", after: BotMessage | None = None) -> BotMessage:
        """Wait for the latest message that has these words and this button."""

        def look() -> BotMessage | None:
            newer = (each for each in self.messages[::-1] if after is None or each.id > after.id)
            return next((each for each in newer if words in each.text and (not button or button in each.buttons)), None)

        return await self.until(look)

    async def until(self, look: Callable[[], Found | None], timeout_s: float = 60, every_s: float = 0.01) -> Found:
        deadline = time.monotonic() + timeout_s
        while not (found := look()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"The screen shows: {[(each.text, *each.buttons) for each in self.messages]}")
            await asyncio.sleep(every_s)
        return found

    def envelope(self, message_id: int) -> Json:
        return {"message_id": message_id, "date": int(time.time()), "chat": self.chat}

    def _file(self, data: bytes) -> Json:
        self._files[file_id := uuid4().hex] = data
        return {"file_id": file_id, "file_unique_id": file_id[:8], "file_size": len(data)}
