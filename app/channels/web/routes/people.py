"""Staff, other accounts, roles, and linking one's own Telegram account."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.agent import roles
from app.channels.web.access import INVITATION, Administrator, Anyone, Owner, SharedLink, with_qr
from app.channels.web.routes.chats import Name
from app.channels.web.routes.sign_in import link_for
from app.core.settings import settings
from app.store import accounts
from app.store.accounts import list_credentials
from app.store.models import Person
from app.store.telegram import find_link, remove_link
from app.store.usage import ModelCap, model_cap, set_model_cap
from app.upkeep.removal import close_account

router = APIRouter(prefix="/api", tags=["people"])


class Rights(BaseModel):
    sees_money: bool = False


class Newcomer(Rights):
    name: Name


class Member(Newcomer):
    id: str
    signed_in: bool


class Seller(Member):
    model_cap: ModelCap


class NewCap(BaseModel):
    daily_tokens: int


class OwnRole(BaseModel):
    title: str
    purpose: str


@router.get("/staff")
def list_staff(owner: Owner) -> list[Member]:
    return [_member(person) for person in accounts.list_staff(owner)]


@router.post("/staff")
def invite_staff(owner: Owner, new: Newcomer, request: Request) -> SharedLink:
    return link_for(request, accounts.add_staff(owner, new.name, sees_money=new.sees_money), INVITATION)


@router.post("/staff/{person_id}/link")
def invite_staff_again(owner: Owner, person_id: str, request: Request) -> SharedLink:
    return link_for(request, accounts.find_staff(owner, person_id), INVITATION)


@router.patch("/staff/{person_id}", status_code=204)
def set_rights(owner: Owner, person_id: str, rights: Rights) -> None:
    accounts.allow_money(owner, person_id, rights.sees_money)


@router.delete("/staff/{person_id}", status_code=204)
def remove_staff(owner: Owner, person_id: str) -> None:
    accounts.remove_staff(owner, person_id)


@router.get("/accounts")
def list_other_accounts(administrator: Administrator) -> list[Seller]:
    owners = [owner for owner in accounts.list_owners(administrator) if owner.id != administrator.id]
    return [Seller(**dict(_member(owner)), model_cap=model_cap(owner.account_id)) for owner in owners]


@router.put("/accounts/{owner_id}/model-cap", status_code=204)
def change_model_cap(administrator: Administrator, owner_id: str, cap: NewCap) -> None:
    set_model_cap(administrator, owner_id, cap.daily_tokens)


@router.post("/accounts")
def create_account(administrator: Administrator, new: Newcomer, request: Request) -> SharedLink:
    return link_for(request, accounts.create_account(administrator, new.name), INVITATION)


@router.post("/accounts/{owner_id}/link")
def invite_owner_again(administrator: Administrator, owner_id: str, request: Request) -> SharedLink:
    return link_for(request, accounts.find_owner(administrator, owner_id), INVITATION)


@router.delete("/accounts/{owner_id}", status_code=204)
def remove_account(administrator: Administrator, owner_id: str) -> None:
    close_account(administrator, owner_id)


@router.put("/roles/{role_name}", status_code=204)
def save_role(owner: Owner, role_name: str, role: OwnRole) -> None:
    roles.save_role(owner.account_id, role_name, role.title, role.purpose)


@router.delete("/roles/{role_name}", status_code=204)
def remove_role(owner: Owner, role_name: str) -> None:
    roles.remove_role(owner.account_id, role_name)


def _member(person: Person) -> Member:
    signed_in = bool(list_credentials(person, "session"))
    return Member(id=person.id, name=person.name, sees_money=person.sees_money, signed_in=signed_in)


class TelegramView(BaseModel):
    has_bot: bool
    account: str | None = Field(description="The Telegram account that is linked to this person.")


@router.get("/telegram")
def describe_telegram(person: Anyone) -> TelegramView:
    link = find_link(person_id=person.id)
    return TelegramView(has_bot=settings().telegram_token is not None, account=link.name if link else None)


@router.post("/telegram")
async def link_telegram(person: Anyone) -> SharedLink:
    """A one-time link to the bot. Making it checks the bot's token with Telegram."""
    from app.channels.telegram.bot_api import start_link

    return with_qr(await start_link(person))


@router.delete("/telegram", status_code=204)
def unlink_telegram(person: Anyone) -> None:
    remove_link(person)
