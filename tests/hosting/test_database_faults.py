"""The database is slow, locked, full or gone. The player is told which, and the bot goes on."""

import asyncio
import sys

import pytest
from sqlalchemy import text

from tests import databases, postgres
from tests.hosting.ledger import seated


async def test_with_a_slow_store_everything_is_acknowledged_and_stays_as_private_as_it_is(discord, database_url):
    await discord.start(DATABASE_URL=f"{database_url}?timeout=600")
    (ledger,) = await seated(discord, database_url, [0])
    gm, ann = ledger.gm, discord.member("Ann")
    rolled, hidden, hurt = await ann("roll", dice="d6"), await ann("roll", dice="d8", secret=True), await ledger.wound()
    hurt = await hurt.reply()
    await gm("fight start")
    async with databases.locked(database_url):
        waiting = {
            "open": await ann.sends("roll", dice="d20"),
            "secret": await ann.sends("roll", dice="d100", secret=True),
            "GM's secret": await gm.sends("roll", dice="d100", secret=True),
            "error": await ann.sends("roll", dice="2d6q"),
            "again": await ann.taps(rolled, "Again"),
            "secret again": await ann.taps(hidden, "Again"),
            "undo": await gm.taps(hurt, "Undo"),
            "begin": await gm.sends("fight next"),
        }
        for exchange in waiting.values():
            assert (await exchange.acknowledged()).deferred
        assert "Aldric" in await gm("party roster"), "reading should not wait"

    for name in ("open", "again", "undo", "begin"):
        assert not (await waiting[name].reply()).private
    for name in ("secret", "GM's secret", "error", "secret again"):
        assert (await waiting[name].reply()).private
    for name in ("secret", "secret again"):
        await waiting[name].reply(2)
        assert waiting[name].ever_public == ["Ann rolls in secret."]
    assert waiting["GM's secret"].ever_public == waiting["error"].ever_public == []
    assert "Undone by Gail" in hurt
    assert (await waiting["begin"].reply(2)).pings == [gm.id]
    for exchange in waiting.values():
        await exchange.tidied()


async def test_a_locked_database_and_a_fault_of_the_bots_own(discord, database_url):
    bot = await discord.start(DATABASE_URL=f"{database_url}?timeout=0.2")
    (ledger,) = await seated(discord, database_url, [0])
    async with databases.locked(database_url):
        reply = await (await ledger.wound()).reply()
    assert reply.private
    assert reply.text == "Something else has my database locked. Nothing changed. Try again in a moment."
    await bot.logs("failed: the database is locked")
    hurt = await (await ledger.wound()).reply()

    async with databases.outsider(database_url) as connection:
        await connection.execute(text("ALTER TABLE entries RENAME TO mislaid"))
        await connection.commit()
        for broken in (await ledger.wound(), await ledger.gm.taps(hurt, "Undo")):
            reply = await broken.reply()
            assert reply.private
            assert "Something went wrong on my side. Nothing changed." in reply
        await connection.execute(text("ALTER TABLE mislaid RENAME TO entries"))
        await connection.commit()
    await bot.logs("no such table: entries")
    await (await ledger.wound()).reply()
    assert await ledger.audit() == {"wound 2", "wound 4"}


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the size of another process's files")
async def test_a_disk_with_no_room(discord, database_url, tmp_path):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    bot = await discord.start(DATABASE_URL=database_url)
    (ledger,) = await seated(discord, database_url, [0])
    half_an_action = (tmp_path / "triskel.db-wal").stat().st_size + 6000
    prlimit(bot.process.pid, RLIMIT_FSIZE, (half_an_action, RLIM_INFINITY))
    reply = await (await ledger.wound()).reply()
    assert reply.private
    assert "its disk may be full. Nothing changed." in reply
    assert "Body 900/900" in await ledger.gm("party roster")
    await bot.logs("failed: the database is not writable")
    prlimit(bot.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
    await (await ledger.wound()).reply()
    assert await ledger.audit() == {"wound 2"}


async def test_a_database_server_that_restarts_under_load(discord):
    url, server = postgres.new_database(), postgres.server()
    bot = await discord.start(DATABASE_URL=url, LOG_LEVEL="DEBUG")
    ledgers = await seated(discord, url, range(3))
    load = [asyncio.create_task(ledger.keep_wounding()) for ledger in ledgers * 2]
    await (await ledgers[0].wound()).reply()
    try:
        await asyncio.to_thread(server.crash)
        for task in load:
            task.cancel()
        down = await ledgers[0].gm("party roster")
        for ledger in ledgers:
            for wound in ledger.asked.values():
                await wound.reply()
    finally:
        await asyncio.to_thread(server.start)
    assert down.private
    assert down.text == "I can't reach my database. Nothing changed. Try again in a minute."

    for ledger in ledgers:
        assert "damage" in await (await ledger.wound()).reply()
        stored = await ledger.audit()
        for mark in ledger.asked.keys() - ledger.answered:
            told = ledger.asked[mark].messages[0]
            assert "All of it was saved or none" in told or ("I can't reach" in told and mark not in stored)
    assert "the database is out of reach" in bot.log
    assert postgres.PASSWORD not in bot.log

    await asyncio.to_thread(server.crash)
    await asyncio.to_thread(server.start)
    assert "damage" in await (await ledgers[0].wound()).reply(), "a restart between commands should go unnoticed"
