"""A shop's packs as the journal lists and opens them. Nothing here counts as showing an offer."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response
from pydantic import AwareDatetime, BaseModel

from app.channels.web.access import OwnedShop, Owner
from app.channels.web.routes.tables import download_table
from app.core.events import PackView
from app.packs.draft.storage import find_pack
from app.packs.preview.view import export_pack, view_of
from app.packs.undo import series_of
from app.plan.effects import journal_rows
from app.store.chats import open_chat, scope_for
from app.store.scope import Scope

LINES_A_PAGE = 500
PACKS_A_PAGE = 30

router = APIRouter(prefix="/api/shops/{shop_id}/packs", tags=["packs"])


def _journal_scope(owner: Owner, shop: OwnedShop) -> Scope:
    """The pack's own chat may be gone, or a colleague's."""
    return scope_for(owner, open_chat(owner, f"journal-{shop.id}", shop.id), "web")


JournalScope = Annotated[Scope, Depends(_journal_scope)]


class JournalPage(BaseModel):
    rows: list[dict[str, Any]]
    has_more: bool


@router.get("")
def read_journal_rows(scope: JournalScope, before: AwareDatetime | None = None) -> JournalPage:
    """A row for each pack and for each day's price changes in the cabinets, newest first, with their effects."""
    rows = journal_rows(scope, until=before, limit=PACKS_A_PAGE + 1)
    return JournalPage(rows=[row.as_json() for row in rows[:PACKS_A_PAGE]], has_more=len(rows) > PACKS_A_PAGE)


@router.get("/{pack_id}")
def read_series(scope: JournalScope, pack_id: str) -> list[PackView]:
    """The pack that began this piece of work, then its continuations, each with its first lines."""
    return [view_of(scope, pack) for pack in series_of(find_pack(scope, pack_id))]


@router.get("/{pack_id}/lines")
def read_lines(scope: JournalScope, pack_id: str, offset: Annotated[int, Query(ge=0, lt=2**31)] = 0) -> PackView:
    return view_of(scope, find_pack(scope, pack_id), offset, LINES_A_PAGE)


@router.get("/{pack_id}/download", response_class=Response)
def download_lines(scope: JournalScope, pack_id: str) -> Response:
    """Every line, as XLSX."""
    return download_table(export_pack(scope, pack_id))
