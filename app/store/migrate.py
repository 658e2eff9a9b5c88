"""Bring a database up to this release's schema."""

from pathlib import Path

from sqlalchemy import Engine, inspect, text

from app.core.errors import PrikazchikError
from app.core.paths import data_dir

_POSTGRES_LOCK = 0x7072696B


def migrate(engine: Engine, home: Path) -> None:
    # Files are named `<revision>_<words>.py`, so the usual start need not import Alembic to learn that all is done.
    revisions = sorted(path.name.partition("_")[0] for path in (data_dir("migrations") / "versions").glob("*.py"))
    with engine.connect() as connection:
        stamped = inspect(connection).has_table("alembic_version")
        current = connection.scalar(text("SELECT version_num FROM alembic_version")) if stamped else None
    if current == revisions[-1]:
        return
    if current and current not in revisions:
        raise PrikazchikError(
            "Эти данные сохранены более новой версией Приказчика. Обновите программу; данные не тронуты.",
            "This data was stored by a newer Prikazchik. Upgrade the program; the data is untouched.",
        )

    from alembic import command
    from alembic.config import Config
    from filelock import FileLock

    with FileLock(home / "migrate.lock"), engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            connection.execute(text("PRAGMA journal_mode=WAL"))
            # The driver would otherwise commit each CREATE TABLE alone, and a kill would leave half a schema.
            connection.execute(text("BEGIN IMMEDIATE"))
        else:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(data_dir("migrations")).replace("%", "%%"))
        command.upgrade(config, "head")
