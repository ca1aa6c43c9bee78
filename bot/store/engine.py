"""Transactions that lose no updates, on SQLite and on PostgreSQL."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, event, func, make_url, select
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, create_async_engine
from sqlalchemy.orm import Session

from bot.store.migrate import migrate

T = TypeVar("T")

_SQLITE_PRAGMAS = ("busy_timeout=10000", "journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON")


class Store:
    """The database. Work is a plain function of a session, so nothing can wait on Discord inside a transaction."""

    def __init__(self, database_url: str) -> None:
        url = make_url(database_url)
        self._sqlite = url.get_backend_name() == "sqlite"
        self._file = Path(url.database) if self._sqlite and url.database not in (None, "", ":memory:") else None
        self._engine = create_async_engine(url, hide_parameters=True)
        self._writer = self._engine.execution_options(writing=True)
        self._one_writer = asyncio.Lock()
        if self._sqlite:
            _take_over_transactions(self._engine)

    async def open(self) -> None:
        """Create the database, or bring it up to this release."""
        if self._file:
            self._file.parent.mkdir(parents=True, exist_ok=True)
        async with self._writer.begin() as connection:
            await connection.run_sync(migrate, self._file)

    async def close(self) -> None:
        await self._engine.dispose()

    async def read(self, work: Callable[[Session], T]) -> T:
        """Run work that changes nothing. It waits for no writer."""
        async with AsyncSession(self._engine, autoflush=False) as session:
            return await session.run_sync(work)

    async def write(self, guild_id: int, work: Callable[[Session], T]) -> T:
        """Run work alone in its guild, and commit all of it or none."""
        if self._sqlite:
            # Queueing here is fair and free, where SQLite's own wait for its one write lock polls.
            async with self._one_writer:
                return await self._commit(work)

        def locked(session: Session) -> T:
            session.execute(select(func.pg_advisory_xact_lock(guild_id)))
            return work(session)

        return await self._commit(locked)

    async def _commit(self, work: Callable[[Session], T]) -> T:
        async with AsyncSession(self._writer, autoflush=False, expire_on_commit=False) as session, session.begin():
            return await session.run_sync(work)


def _take_over_transactions(engine: AsyncEngine) -> None:
    """The driver would begin only at the first write, after the reads that it rests on, and so lose updates."""

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in _SQLITE_PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        if connection.get_execution_options().get("writing"):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
