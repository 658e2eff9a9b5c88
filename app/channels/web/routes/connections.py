"""A shop's connections, and the deep check of its cabinets."""

from collections.abc import AsyncIterator

from fastapi import APIRouter
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from app.catalog.method import Json
from app.channels.web.access import OwnedShop, Owner
from app.channels.web.routes.shops import Connected, Notice, Token, connect
from app.core.language import tr
from app.gateway.onboarding import check_shop, disconnect
from app.gateway.rules import rules_of
from app.marketplaces.adapter import TOKEN
from app.marketplaces.registry import ADAPTERS, adapter_for
from app.upkeep.cabinet_check import CabinetFinding, check_cabinets, shareable_report

router = APIRouter(prefix="/api", tags=["shops"])


class ServiceView(BaseModel):
    name: str
    title: str
    purpose: str
    how_to: str
    is_marketplace: bool
    token_label: str
    fields: dict[str, str] = Field(description="The label of each credential beside the token, by its name.")


class CheckProgress(BaseModel):
    """The next finding, or at the end the report that a seller can send."""

    finding: CabinetFinding | None = None
    report: Json | None = None


@router.post("/shops/{shop_id}/services/deep-check", response_class=EventSourceResponse)
async def check_deeply(owner: Owner, shop: OwnedShop) -> AsyncIterator[CheckProgress]:
    findings = []
    async for finding in check_cabinets(owner, shop):
        findings.append(finding)
        yield CheckProgress(finding=finding)
    yield CheckProgress(report=shareable_report(findings))


@router.get("/services")
def list_services(owner: Owner) -> list[ServiceView]:
    return [
        ServiceView(
            name=name,
            title=adapter.title,
            purpose=str(rules_of(name).purpose),
            how_to=f"{adapter.key_directions}.",
            is_marketplace=adapter.is_marketplace,
            token_label=next(str(each.label) for each in adapter.credentials if each.name == TOKEN.name),
            fields={each.name: str(each.label) for each in adapter.credentials if each.name != TOKEN.name},
        )
        for name, adapter in ADAPTERS.items()
    ]


@router.put("/shops/{shop_id}/services/{service}")
async def connect_service(owner: Owner, shop: OwnedShop, service: str, token: Token) -> Connected:
    return await connect(owner, shop.name, token, service)


@router.post("/shops/{shop_id}/services/{service}/check")
async def check_service(shop: OwnedShop, service: str, connection: str | None = None) -> Notice:
    told = await check_shop(shop, service, connection)
    adapter = adapter_for(service)
    accepted = tr(f"{adapter.title} принял токен.", f"{adapter.title} accepted the token.")
    # The page shows a cabinet's rights and expiry already.
    return Notice(text=accepted if adapter.is_marketplace else told)


@router.delete("/shops/{shop_id}/services/{service}", status_code=204)
def disconnect_service(shop: OwnedShop, service: str, connection: str | None = None) -> None:
    disconnect(shop, service, connection)
