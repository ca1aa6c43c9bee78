"""Bringing a database up to this release."""

import logging
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.store.backup import copy_sqlite
from bot.store.faults import CannotOpen

log = logging.getLogger(__name__)

SCRIPTS = Path(__file__).with_name("migrations")


class NewerDatabase(CannotOpen):
    """The database was last opened by a later release."""


def revisions() -> list[str]:
    """Oldest first. A migration's file name begins with its revision."""
    return sorted(script.name[:4] for script in SCRIPTS.glob("versions/[0-9]*.py"))


def migrate(connection: Connection, file: Path | None) -> None:
    """Upgrade in the caller's transaction, after copying a SQLite file aside."""
    known, current = revisions(), None
    if inspect(connection).has_table("alembic_version"):
        current = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if current == known[-1]:
        return
    if current is not None:
        if current not in known:
            raise NewerDatabase(
                f"The database is from a newer release of Triskel (schema {current}), and has not been touched. "
                "Upgrade Triskel, or restore a backup made by this release."
            )
        if file:
            aside = file.with_name(f"{file.name}.{current}.bak")
            copy_sqlite(file, aside)
            log.info("Copied the database to %s", aside)
    log.info("Migrating the database from schema %s to %s", current or "none", known[-1])
    _upgrade(connection)


def _upgrade(connection: Connection) -> None:
    # Alembic takes 9 MiB, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")
