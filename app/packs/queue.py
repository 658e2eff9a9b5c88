"""Queueing a write. Nothing here sends anything."""

from app.catalog.method import Call, Json
from app.core.errors import InvalidInput, ServiceError
from app.core.events import ActivityEvent
from app.packs.attachments import pin_files
from app.packs.edit import Edit
from app.packs.foreign_text import inert
from app.packs.from_query import edits_from_query
from app.packs.intake import Intake, add_edits
from app.packs.local import ACTIONS, LOCAL
from app.packs.model_text import queued_text
from app.packs.splitting import split_call
from app.store.scope import Scope


async def queue_write(scope: Scope, call: Call, rows_sql: str | None = None) -> str:
    """Add a write to the chat's open pack. Returns what the model is told."""
    edits = await edits_from_query(scope, call, rows_sql) if rows_sql else split_call(call)
    if not edits:
        return "The query gave no rows, so nothing was queued and nothing was sent."
    try:
        for edit in edits:
            pin_files(scope, edit)
        return _told(scope, await add_edits(scope, edits))
    except InvalidInput as error:
        if not any(edit.private for edit in edits):
            raise
        raise type(error)(
            error.ru,
            "Nothing was queued: a row is wrong. It holds a buyer's details, so the reason is not shown to you.",
        ) from None
    except ServiceError as error:
        raise ServiceError(
            f"Не удалось прочитать, как обстоит дело сейчас, а вслепую я изменения не предлагаю. {error.ru}",
            f"Nothing was queued, because the current values could not be read. {error.en}",
        ) from None


async def queue_local(scope: Scope, action: str, payload: Json) -> str:
    """The same for a change to our own store; see `app.packs.local`."""
    return _told(scope, await add_edits(scope, local_edits(scope, action, [payload])))


def local_edits(scope: Scope, action: str, payloads: list[Json]) -> list[Edit]:
    envelope: list[Json] = [{}] if ACTIONS[action].of_rows else []
    return [
        Edit(LOCAL, f"LOCAL {action}", [*envelope, payload], target=inert(proposal.target), facts=vars(proposal))
        for payload, proposal in zip(payloads, ACTIONS[action].propose(scope, payloads), strict=True)
    ]


def _told(scope: Scope, intake: Intake) -> str:
    if not intake.added:
        # No offer will carry these notices to the owner.
        for notice in intake.notices:
            scope.emit(ActivityEvent(text=str(notice)))
    return queued_text(scope, intake)
