"""Linking one's own Telegram account."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from app.channels.web.access import Anyone, SharedLink, with_qr
from app.core.settings import settings
from app.store.telegram import find_link, remove_link

router = APIRouter(prefix="/api/telegram", tags=["telegram"])


class TelegramView(BaseModel):
    has_bot: bool
    account: str | None = Field(description="The Telegram account that is linked to this person.")


@router.get("")
def describe_telegram(person: Anyone) -> TelegramView:
    link = find_link(person_id=person.id)
    return TelegramView(has_bot=settings().telegram_token is not None, account=link.name if link else None)


@router.post("")
async def link_telegram(person: Anyone) -> SharedLink:
    """A one-time link to the bot. Making it checks the bot's token with Telegram."""
    from app.channels.telegram.bot_api import start_link

    return with_qr(await start_link(person))


@router.delete("", status_code=204)
def unlink_telegram(person: Anyone) -> None:
    remove_link(person)
