"""What `doctor` checks. A finding that is not "ok" ends with its fix."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import timedelta
from functools import partial
from tempfile import TemporaryFile

from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from app.catalog.catalog import documents_date, load_catalog, services
from app.channels.cli.screen import advice_for, with_advice
from app.core import limits
from app.core.clock import now, today
from app.core.errors import NoModel, NotFound, PrikazchikError
from app.core.language import number, tr
from app.core.settings import settings
from app.gateway.connections import access_for, cabinet_names, service_title
from app.gateway.onboarding import check_shop
from app.marketplaces import DEFAULT_SERVICE
from app.marketplaces.registry import adapter_for
from app.store.database import engine, transaction
from app.store.failures import damaged_database, explain, is_disk_full
from app.store.models import Connection, Shop
from app.store.shops import all_shops, list_connections
from app.upkeep.cabinet_check import Finding, Status
from app.upkeep.pruning import STAMP_FILE, files_match_database

Verdict = tuple[Status, str]

_TOKEN_ENDS_SOON = timedelta(days=14)
_INDEX_IS_OLD = timedelta(days=180)
_AT_ONCE = 8
_QUIET_S = 3


async def examine(on_wait: Callable[[str], None]) -> AsyncIterator[Finding]:
    """`on_wait` gets the title of a check that is slow to answer."""
    yield await _run("disk", tr("Диск", "Disk"), _disk)
    yield (database := await _run("database", tr("База данных", "Database"), _database))
    connected = [] if database.status == "failed" else _connected_services()
    for service in connected or [DEFAULT_SERVICE]:
        title = f"{tr('Справочник методов', 'Method index')}, {adapter_for(service).title}"
        yield await _run("index", title, partial(_index, service))
    remote = [] if database.status == "failed" else _tokens()
    remote.append(("model", tr("Модель", "Model"), _model))
    if settings().telegram_token:
        remote.append(("telegram", "Telegram", _telegram))
    if settings().everyinfra_api_key:
        remote.append(("everyinfra", "EveryInfra", _everyinfra))
    for start in range(0, len(remote), _AT_ONCE):
        started = [(each[1], asyncio.create_task(_run(*each))) for each in remote[start : start + _AT_ONCE]]
        for title, running in started:
            await asyncio.wait([running], timeout=_QUIET_S)
            if not running.done():
                on_wait(title)
            yield await running


async def _run(check: str, title: str, examine: Callable[[], Awaitable[Verdict]]) -> Finding:
    try:
        return Finding(check, title, *await examine())
    except Exception as error:
        return Finding(check, title, "failed", with_advice(explain(error)))


async def _disk() -> Verdict:
    home = settings().home
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryFile(dir=home, buffering=0) as probe:
        probe.write(b"probe")
    free = shutil.disk_usage(home).free
    said = tr(f"папка {home}, свободно {number(free / 1e9, 1)} ГБ.", f"{home}, {number(free / 1e9, 1)} GB free.")
    if free >= limits.DISK_LOW_BYTES:
        return "ok", said
    return "warning", said + tr(
        " Этого мало для больших отчётов: освободите место.", " That is little for large reports: free some space."
    )


async def _database() -> Verdict:
    try:
        with transaction() as db:
            is_local = engine().dialect.name == "sqlite"
            if is_local and db.scalar(text("PRAGMA quick_check(1)")) != "ok":
                raise damaged_database()
    except OperationalError as error:
        if is_disk_full(error):
            raise
        if not settings().database_url:
            raise PrikazchikError(
                f"файл базы не открывается. Проверьте права на папку {settings().home} и файлы в ней.",
                f"its file cannot be opened. Check the permissions of {settings().home} and the files in it.",
            ) from None
        raise PrikazchikError(
            "Postgres не отвечает или не пускает. Проверьте, что он запущен, а в PRIKAZCHIK_DATABASE_URL верны адрес, "
            "имя базы и пароль.",
            "Postgres does not answer or refuses. Check that it is running, and the address, database and password "
            "in PRIKAZCHIK_DATABASE_URL.",
        ) from None
    if not files_match_database():
        stamp = settings().home / STAMP_FILE
        return "warning", tr(
            "папка данных работала с другой базой, поэтому старые таблицы не удаляются. Проверьте "
            f"PRIKAZCHIK_DATABASE_URL; если база верная, удалите {stamp}.",
            "the data folder was used with another database, so nothing is pruned. Check PRIKAZCHIK_DATABASE_URL; "
            f"if this database is the right one, delete {stamp}.",
        )
    return "ok", "SQLite." if is_local else "Postgres."


def _connected_services() -> list[str]:
    connected = {each.service for shop in real_shops() for each in list_connections(shop)}
    return [service for service in services() if service in connected]


async def _index(service: str) -> Verdict:
    catalog, day = load_catalog(service), documents_date(service)
    said = tr(f"{len(catalog.methods)}, по документации на {day:%d.%m.%Y}.", f"{len(catalog.methods)}, as of {day}.")
    if today() - day < _INDEX_IS_OLD:
        return "ok", said
    command = "prikazchik specs sync" + ("" if service == DEFAULT_SERVICE else f" --service {service}")
    return "warning", said + tr(
        f" С тех пор API мог измениться: обновите Приказчика или выполните {command}.",
        f" The API may have changed since: upgrade Prikazchik, or run `{command}`.",
    )


def real_shops() -> list[Shop]:
    return [shop for shop in all_shops() if not shop.is_demo]


def _tokens() -> list[tuple[str, str, Callable[[], Awaitable[Verdict]]]]:
    checks: list[tuple[str, str, Callable[[], Awaitable[Verdict]]]] = []
    for shop in real_shops():
        names = cabinet_names(shop)
        connections = [each for each in list_connections(shop) if each.service in services()]
        for each in connections:
            title = f"{shop.name}, {names.get(each.id) or service_title(each)}"
            checks.append(("token", title, partial(_token, shop, each)))
        if not connections:
            checks.append(("token", shop.name, partial(_token_missing, shop)))
    return checks or [("token", tr("Магазины", "Shops"), _no_shops)]


async def _no_shops() -> Verdict:
    return "warning", tr("пока нет. Добавьте: prikazchik shop add ИМЯ", "none yet. Run: prikazchik shop add NAME")


async def _token_missing(shop: Shop) -> Verdict:
    raise NotFound(
        f"У магазина «{shop.name}» нет токена. Добавьте его: prikazchik shop add ИМЯ --token-stdin.",
        f"The shop '{shop.name}' has no token. Add one: prikazchik shop add NAME --token-stdin.",
    )


async def _token(shop: Shop, connection: Connection) -> Verdict:
    said, access = (
        await check_shop(shop, connection.service, connection.id),
        access_for(shop, connection.service, connection.id),
    )
    if access.adapter.key_warning(access.facts):
        return "warning", said
    if access.facts.expires and access.facts.expires - now() < _TOKEN_ENDS_SOON:
        return "warning", f"{said}\n{access.adapter.how_to_replace_key} {advice_for('key', connection.service)}"
    return "ok", said


async def _model() -> Verdict:
    if not settings().model:
        return "warning", with_advice(NoModel())
    from app.agent.providers.models import check_model

    return "ok", await check_model()


async def _telegram() -> Verdict:
    from app.channels.telegram.bot_api import open_bot

    async with open_bot() as bot:
        return "ok", f"@{bot.username}"


async def _everyinfra() -> Verdict:
    from app.analyst.purchases import PaidCaller
    from app.analyst.service import access_for
    from app.store.accounts import LOCAL, local_owner
    from app.store.models import Chat
    from app.store.scope import Scope

    scope = Scope(local_owner(), Chat(id="", account_id=LOCAL), None, "cli")
    await PaidCaller(scope, access_for(scope)).catalogue("jd")
    return "ok", tr(
        "адрес отвечает. Сам ключ проверит только платный запрос.",
        "the address answers. Only a paid call tests the key.",
    )
