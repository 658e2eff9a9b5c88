"""The files of a multipart write. The model names files of the chat; their bytes are read only for sending."""

from dataclasses import replace

from app.catalog.method import Call
from app.core.errors import InvalidInput, TooLarge
from app.gateway.writes import Upload
from app.packs.edit import Edit
from app.packs.values import listed, without
from app.store.scope import Scope
from app.tables.files import find_file

_MEGABYTE = 2**20


def pin_files(scope: Scope, edit: Edit) -> None:
    """Replace each name by the file's id, so that a later file of that name cannot take its place."""
    rule, body = edit.rule.files, edit.levels[-1]
    if not rule or not (named := body.get(rule.field)):
        return
    files = [find_file(scope, str(name)) for name in listed(named)]
    sizes = [file.size / _MEGABYTE for file in files]
    if max(sizes) > rule.each_mb or sum(sizes) > rule.total_mb:
        raise TooLarge(
            f"Файл может весить до {rule.each_mb} МБ, а все вместе — до {rule.total_mb} МБ.",
            f"A file may have up to {rule.each_mb} MB, and all together up to {rule.total_mb} MB.",
        )
    for file in files:
        if rule.types and file.media_type not in rule.types:
            kinds = ", ".join(kind.rpartition("/")[2].upper() for kind in rule.types)
            raise InvalidInput(
                f"Файл «{file.name}» не подойдёт: можно {kinds}.", f"{file.name} will not do: it takes {kinds}."
            )
    edit.names = {file.id: file.name for file in files}
    edit.levels = [body | {rule.field: [file.id for file in files] if isinstance(named, list) else files[0].id}]


def with_uploads(scope: Scope, edit: Edit, call: Call) -> tuple[Call, list[Upload]]:
    if not (rule := edit.rule.files):
        return call, []
    files = [find_file(scope, file_id) for file_id in listed(call.body.get(rule.field))]
    uploads = [Upload(rule.field, file.name, file.read(), file.media_type) for file in files]
    return replace(call, body=without(call.body, rule.field)), uploads
