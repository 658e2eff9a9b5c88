"""Making a backup, and restoring one."""

from pathlib import Path
from typing import Annotated

import typer

from app.channels.cli.options import says

app = typer.Typer()


@app.command(help=says("Сохранить все данные в один файл, не останавливая работу.", "Save all data to one file, live."))
def backup(
    path: Annotated[
        Path, typer.Argument(help=says("Файл или папка для копии.", "The backup's file, or a folder to put it in."))
    ] = Path(),
    with_key: Annotated[
        bool,
        typer.Option(
            "--with-key",
            help=says(
                "Вложить ключ шифрования: с таким файлом любой получит ваши токены.",
                "Include the encryption key: whoever has the file then has the tokens.",
            ),
        ),
    ] = False,
) -> None:
    from app.core.clock import MOSCOW, now
    from app.core.encryption import KEY_FILE
    from app.core.errors import InvalidInput
    from app.core.language import number, tr
    from app.core.settings import settings
    from app.upkeep.backup import make_backup

    if path.is_dir():
        path /= f"prikazchik-{now().astimezone(MOSCOW):%Y-%m-%d-%H%M%S}.zip"
    elif not path.parent.is_dir():
        raise InvalidInput(
            f"Папки {path.parent} нет. Создайте её.", f"There is no folder {path.parent}. Make it first."
        )
    made = make_backup(path, with_key=with_key)
    size, key = number(max(path.stat().st_size / 1e6, 0.1), 1), settings().home / KEY_FILE
    print(
        tr(
            f"Копия сохранена: {path.resolve()} ({size} МБ; магазинов: {made.shops}, чатов: {made.chats}).",
            f"Saved {path.resolve()} ({size} MB; shops: {made.shops}, chats: {made.chats}).",
        )
    )
    print(
        tr(
            "В ней есть ключ шифрования, а значит, и ваши токены. Храните её как пароль.",
            "It holds the encryption key, and so your tokens. Keep it as you would a password.",
        )
        if with_key
        else tr(
            f"Токены, переписка, пакеты и данные покупателей в ней зашифрованы, а ключа в ней нет. Сохраните отдельно "
            f"файл {key}: без него они не восстановятся. Себестоимость и цифры продаж не зашифрованы.",
            f"Its tokens, conversations, packs and buyers' details are encrypted, and the key is not in it. Keep {key} "
            "somewhere else: they cannot be restored without it. Cost prices and sales figures are not encrypted.",
        )
    )


@app.command(help=says("Восстановить данные из копии.", "Restore the data from a backup."))
def restore(
    path: Annotated[Path, typer.Argument(help=says("Файл копии.", "The backup's file."))],
    key: Annotated[
        Path | None,
        typer.Option(help=says("Файл secret.key с прежнего места.", "The secret.key of the install it came from.")),
    ] = None,
    replace: Annotated[
        bool,
        typer.Option(
            "--replace",
            help=says("Заменить нынешние данные, сохранив их в копию.", "Replace the data here, backing it up first."),
        ),
    ] = False,
    keep_access: Annotated[
        bool,
        typer.Option(
            "--keep-access",
            help=says(
                "Вернуть входы, ключи MCP и привязки Telegram: только если после копии вы ничего не отзывали.",
                "Bring back sign-ins, MCP keys and Telegram links: only if you revoked none after the backup.",
            ),
        ),
    ] = False,
) -> None:
    from app.core.clock import MOSCOW
    from app.core.language import tr
    from app.upkeep.restore import restore_backup

    done = restore_backup(path, key_file=key, replace=replace, keep_access=keep_access)
    made, when = done.manifest, done.manifest.made.astimezone(MOSCOW)
    lines = [
        tr(
            f"Восстановлена копия от {when:%d.%m.%Y %H:%M} по Москве. Магазинов: {made.shops}, чатов: {made.chats}.",
            f"Restored the backup of {when:%Y-%m-%d %H:%M}, Moscow time. Shops: {made.shops}, chats: {made.chats}.",
        ),
        tr("Токены и настройки на месте.", "Tokens and settings are in place.")
        if done.has_key
        else tr(
            "Ключа шифрования нет, поэтому токены и настройки не восстановлены. Добавьте токены заново "
            "(prikazchik shop add ИМЯ) или повторите с --replace --key ПУТЬ/secret.key.",
            "Without the encryption key, tokens and settings were not restored. Add the tokens again "
            "(prikazchik shop add NAME), or repeat with --replace --key PATH/secret.key.",
        ),
    ]
    if not done.has_key and made.format > 1:
        lines.append(
            tr(
                "Переписка, файлы чатов, пакеты и данные покупателей тоже зашифрованы и вернутся только с ключом.",
                "Conversations, their files, packs and buyers' details are encrypted too, and need the key.",
            )
        )
    if done.access_ended:
        lines.append(
            tr(
                f"Не возвращены входы, ключи MCP и привязки Telegram ({done.access_ended}): после копии их могли "
                "отозвать. Войдите по ссылке из prikazchik account link и выдайте нужные заново.",
                f"Sign-ins, MCP keys and Telegram links ({done.access_ended}) were not brought back: they may have "
                "been revoked since. Sign in with `prikazchik account link`, and issue those you need again.",
            )
        )
    if done.schedules_paused:
        lines.append(
            tr(
                f"Расписания сотрудников и других продавцов ({done.schedules_paused}) приостановлены: каждое "
                "возобновится, когда его автор войдёт по новой ссылке.",
                f"Schedules of staff and other sellers ({done.schedules_paused}) are paused: each resumes when "
                "its author signs in with a new link.",
            )
        )
    if done.packs_stopped:
        lines.append(
            tr(
                f"Пакетов в работе было: {done.packs_stopped}. Заново они не отправятся; см. prikazchik journal.",
                f"Packs caught in mid-run: {done.packs_stopped}. None will be sent again; see `prikazchik journal`.",
            )
        )
    if done.earlier_data:
        lines.append(
            tr("Прежние данные, вместе с ключом: ", "The earlier data, with its key: ") + str(done.earlier_data)
        )
    print("\n".join(lines))
