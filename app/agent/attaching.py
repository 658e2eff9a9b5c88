"""Files that the owner gives a chat."""

from pathlib import Path
from typing import TYPE_CHECKING

from app.agent.history import tell_model
from app.store.scope import Scope

if TYPE_CHECKING:
    from app.tables.attachments import Attachment


async def attach(scope: Scope, filename: str, data: bytes) -> "Attachment":
    """Keep the file and tell the model of it. The owner is to be shown `said`, if there is any.

    Costs in it only join the pack.
    """
    from app.recipes.cost_import import receive_file

    attachment = await receive_file(scope, filename, data)
    tell_model(scope.chat.id, attachment.text)
    return attachment


async def attach_path(scope: Scope, path: Path) -> "Attachment":
    from app.tables.spreadsheets import read_upload

    return await attach(scope, path.name, read_upload(path))
