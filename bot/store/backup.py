"""Consistent copies of a SQLite file, even one in use."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.store.address import read_url, sqlite_file
from bot.store.faults import CannotOpen

_IDS_SKIPPED = 10**7


def copy_sqlite(source: Path, target: Path) -> None:
    """The copy is one file that only its owner can read. It appears whole and checked, or not at all."""
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=f"{target.name}.", suffix=".partial")
    os.close(handle)
    partial = Path(name)
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(f"it is damaged ({' '.join(verdict.split())})")
            _skip_ids(copy)
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _skip_ids(copy: sqlite3.Connection) -> None:
    """Buttons sent after the copy outlive its restoring, and their ids must not come to mean other rows."""
    with copy:
        for (table,) in copy.execute("SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'").fetchall():
            skipped = {"table": table, "ids": _IDS_SKIPPED}
            if not copy.execute("UPDATE sqlite_sequence SET seq = seq + :ids WHERE name = :table", skipped).rowcount:
                copy.execute("INSERT INTO sqlite_sequence VALUES (:table, :ids)", skipped)


def back_up(database_url: str, target: Path) -> Path:
    """Copy the database to a new file, and say which file was copied."""
    source = sqlite_file(read_url(database_url))
    if source is None:
        raise CannotOpen("This copies a SQLite file, and DATABASE_URL names none. For PostgreSQL, use pg_dump.")
    if not source.is_file():
        raise CannotOpen(f"There is no database at {source.absolute()}. Run this where the bot runs, with its .env.")
    try:
        if target.exists():
            raise CannotOpen(f"{target} exists already, and a backup overwrites nothing. Name a new file.")
        target.parent.mkdir(parents=True, exist_ok=True)
        copy_sqlite(source, target)
    except (OSError, sqlite3.Error) as error:
        raise CannotOpen(f"{source} could not be copied to {target}: {error}.") from error
    return source
