"""The migrations, on both databases."""

import asyncio
import shutil

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from bot.store import migrate
from bot.store.engine import Store
from bot.store.faults import CannotOpen
from bot.store.models import Base, Guild
from tests import databases

LATER = """
import sqlalchemy as sa
from alembic import op

revision = "9000"
down_revision = {head!r}

def upgrade():
    op.add_column("guilds", sa.Column("motto", sa.Text()))
    {then}
"""


async def schema_of(url):
    ((revision,),) = await databases.rows(url, "SELECT version_num FROM alembic_version")
    return revision


@pytest.fixture
async def next_release(store, database_url, tmp_path, monkeypatch):
    """A database of this release with a guild in it, and a way to add a later migration."""
    await store.write(7, lambda session: session.add(Guild(guild_id=7)))
    head = await schema_of(database_url)
    scripts = shutil.copytree(migrate.SCRIPTS, tmp_path / "migrations")

    def release(then=""):
        (scripts / "versions" / "9000_later.py").write_text(LATER.format(head=head, then=then))
        monkeypatch.setattr(migrate, "SCRIPTS", scripts)
        return head

    return release


def test_the_migrations_are_named_for_their_revisions_in_order():
    chain = [script.revision for script in ScriptDirectory(migrate.SCRIPTS).walk_revisions()]
    assert chain[::-1] == migrate.revisions()


async def test_the_migrations_build_what_the_models_describe(store):
    def differences(session):
        context = MigrationContext.configure(session.connection(), opts={"compare_server_default": True})
        return compare_metadata(context, Base.metadata)

    assert await store.read(differences) == []


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_and_so_for_what_alembic_does_not_compare(store, database_url, tmp_path):
    """An index's condition, and whether ids can be reused."""
    from_models = f"sqlite+aiosqlite:///{tmp_path / 'models.db'}"
    async with databases.outsider(from_models) as connection:
        await connection.run_sync(Base.metadata.create_all)
        await connection.commit()
    query = (
        "SELECT name, iif(type = 'index', sql, sql LIKE '%AUTOINCREMENT%') FROM sqlite_master "
        "WHERE tbl_name != 'alembic_version' ORDER BY name"
    )
    assert await databases.rows(database_url, query) == await databases.rows(from_models, query)


async def test_an_upgrade_keeps_the_rows_and_copies_a_sqlite_file_aside(next_release, database_url, tmp_path):
    head = next_release()
    async with databases.opened(database_url):
        assert await databases.rows(database_url, "SELECT guild_id, motto FROM guilds") == [(7, None)]
    if database_url.startswith("sqlite"):
        aside = f"{database_url}.{head}.bak"
        assert await schema_of(aside) == head
        assert await databases.rows(aside, "SELECT guild_id FROM guilds") == [(7,)]


async def test_an_upgrade_that_fails_half_way_changes_nothing(next_release, database_url, store):
    head = next_release(then="raise RuntimeError('the power went')")
    with pytest.raises(CannotOpen, match="the power went"):
        await store.open()
    assert await schema_of(database_url) == head
    columns = await store.read(lambda session: inspect(session.connection()).get_columns("guilds"))
    assert "motto" not in [column["name"] for column in columns]


async def test_a_newer_database_is_refused_untouched(store, database_url, tmp_path):
    await store.write(0, lambda session: session.execute(text("UPDATE alembic_version SET version_num = '9999'")))
    with pytest.raises(CannotOpen, match=r"newer release of Triskel \(schema 9999\)"):
        await store.open()
    assert await schema_of(database_url) == "9999"
    assert not await asyncio.to_thread(lambda: list(tmp_path.glob("*.bak")))


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("The dragon is behind the waterfall. " * 20)
    store = Store(f"sqlite:///{file}")
    with pytest.raises(CannotOpen, match=r"notes\.txt could not be opened: file is not a database"):
        await store.open()
    await store.close()
    assert file.read_text() == "The dragon is behind the waterfall. " * 20
