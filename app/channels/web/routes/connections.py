"""A shop's tokens for services other than Wildberries, and the deep check of its cabinets."""

from collections.abc import AsyncIterator

from fastapi import APIRouter
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel

from app.catalog.catalog import WILDBERRIES, services
from app.catalog.method import Json
from app.channels.web.access import OwnedShop, Owner
from app.channels.web.routes.shops import Connected, Notice, Token, connect
from app.core.errors import NotFound
from app.gateway.onboarding import check_shop
from app.gateway.rules import rules_of
from app.store import shops
from app.store.accounts import LOCAL
from app.upkeep.cabinet_check import CabinetFinding, check_cabinets, shareable_report

router = APIRouter(prefix="/api/shops/{shop_id}/services", tags=["shops"])


class ServiceView(BaseModel):
    name: str
    title: str
    purpose: str
    how_to: str
    connected: bool
    base_url: str | None


class CheckProgress(BaseModel):
    """The next finding, or at the end the report that a seller can send."""

    finding: CabinetFinding | None = None
    report: Json | None = None


@router.post("/deep-check", response_class=EventSourceResponse)
async def check_deeply(owner: Owner, shop: OwnedShop) -> AsyncIterator[CheckProgress]:
    findings = []
    async for finding in check_cabinets(owner, shop):
        findings.append(finding)
        yield CheckProgress(finding=finding)
    yield CheckProgress(report=shareable_report(findings))


@router.get("")
def list_services(owner: Owner, shop: OwnedShop) -> list[ServiceView]:
    found = [(rules_of(name), shops.get_connection(shop, name)) for name in services() if name != WILDBERRIES]
    return [
        ServiceView(
            name=rules.service,
            title=rules.title,
            purpose=str(rules.purpose),
            how_to=f"{rules.new_token}.",
            connected=connection is not None,
            base_url=connection.base_url if connection and owner.id == LOCAL else None,
        )
        for rules, connection in found
    ]


@router.put("/{service}")
async def connect_service(owner: Owner, shop: OwnedShop, service: str, token: Token) -> Connected:
    return await connect(owner, shop.name, token, service)


@router.post("/{service}/check")
async def check_service(shop: OwnedShop, service: str) -> Notice:
    return Notice(text=await check_shop(shop, service))


@router.delete("/{service}", status_code=204)
def disconnect_service(shop: OwnedShop, service: str) -> None:
    if service == WILDBERRIES:
        raise NotFound("Токен Wildberries удаляется вместе с магазином.", "The Wildberries token goes with its shop.")
    shops.remove_connection(shop, service)
