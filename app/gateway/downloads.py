"""Stickers and documents become files for the owner; their rows keep only each file's name and id."""

import base64
import io
import mimetypes
import zipfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import PurePath

from app.catalog.method import Call, Json
from app.core.events import FileEvent
from app.gateway.plan import File
from app.store.scope import Scope
from app.tables.files import StoredFile, save_file

_SHOWN_SINGLY = 3


@dataclass
class Downloads:
    scope: Scope
    call: Call
    spec: File
    money: bool
    files: list[StoredFile] = field(default_factory=list)
    unreadable: int = 0

    def stored(self, row: Json) -> Json:
        place = self.spec.content or "file"
        content = row.get(place)
        if not content:
            self.unreadable += 1
            return row
        try:
            data = content if isinstance(content, bytes) else base64.b64decode(content)
        except (ValueError, TypeError):
            self.unreadable += 1
            return row | {place: None}
        values = defaultdict(str, self.call.ids | self.call.query | row)
        name = self.spec.name.format_map(values).replace("/", "_") or "file"
        extension = self.spec.extension.format_map(values)
        suffix = (
            f".{extension}" if extension else mimetypes.guess_extension(str(row.get("mediaType")).partition(";")[0])
        )
        name += "" if not suffix or name.endswith(suffix) else suffix
        media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.files.append(file := save_file(self.scope, name, data, media_type, announce=False, money=self.money))
        return row | {place: file.name, "fileId": file.id}

    def announce(self, stem: str) -> str:
        """Hand the files to the owner, many as one archive. Returns what the model is told."""
        title = str(self.call.method.title)
        if len(self.files) <= _SHOWN_SINGLY:
            for file in self.files:
                self.scope.emit(
                    FileEvent(id=file.id, name=file.name, media_type=file.media_type, size=file.size, title=title)
                )
            return "The owner has been given the files." if self.files else ""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for number, file in enumerate(self.files):
                is_taken = file.name in archive.NameToInfo
                name = PurePath(file.name)
                archive.writestr(f"{name.stem}-{number}{name.suffix}" if is_taken else file.name, file.read())
        whole = save_file(self.scope, f"{stem}.zip", packed.getvalue(), "application/zip", title, money=self.money)
        return f"The owner has been given the files together, as {whole.name}."
