"""Files that the owner gives a chat."""

from pathlib import Path

from app.agent.history import tell_model
from app.core.limits import UPLOAD_BYTES
from app.store.scope import Scope


def attach_file(scope: Scope, path: Path) -> None:
    from app.tables.attachments import attach

    with path.open("rb") as file:
        tell_model(scope.chat.id, attach(scope, path.name, file.read(UPLOAD_BYTES + 1)).text)
