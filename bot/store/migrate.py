"""Bringing a database up to this release."""

import logging
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.store.backup import copy_sqlite
from bot.store.faults import CannotOpen

log = logging.getLogger(__name__)

SCRIPTS = "bot.store:migrations"


class NewerDatabase(CannotOpen):
    """The database was last opened by a later release."""


def migrate(connection: Connection, file: Path | None) -> None:
    """Upgrade in the caller's transaction, after copying a SQLite file aside."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", SCRIPTS)
    scripts = ScriptDirectory.from_config(config)
    current, head = MigrationContext.configure(connection).get_current_revision(), scripts.get_current_head()
    if current == head:
        return
    if current is not None:
        if current not in {script.revision for script in scripts.walk_revisions()}:
            raise NewerDatabase(
                f"The database is from a newer release of Triskel (schema {current}), and has not been touched. "
                "Upgrade Triskel, or restore a backup made by this release."
            )
        if file:
            aside = file.with_name(f"{file.name}.{current}.bak")
            copy_sqlite(file, aside)
            log.info("Copied the database to %s", aside)
    log.info("Migrating the database from schema %s to %s", current or "none", head)
    command.upgrade(config, "head")
