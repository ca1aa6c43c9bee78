"""Bringing a database up to this release."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection


class NewerDatabase(Exception):
    """The database was last opened by a later release."""


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "bot.store:migrations")
    return config


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy of a SQLite file, even one in use."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def migrate(connection: Connection, file: Path | None) -> None:
    """Upgrade in the caller's transaction, after copying a SQLite file aside."""
    config = alembic_config(connection)
    scripts = ScriptDirectory.from_config(config)
    current = MigrationContext.configure(connection).get_current_revision()
    if current == scripts.get_current_head():
        return
    if current is not None:
        if current not in {script.revision for script in scripts.walk_revisions()}:
            raise NewerDatabase(
                f"The database is from a newer release of Triskel (schema {current}), and has not been touched. "
                "Upgrade Triskel, or restore a backup made by this release."
            )
        if file:
            copy_sqlite(file, file.with_name(f"{file.name}.{current}.bak"))
    command.upgrade(config, "head")
