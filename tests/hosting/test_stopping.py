"""A process that is killed, or asked to stop, in the middle of play."""

import asyncio
import random

import pytest

from tests import databases
from tests.hosting.ledger import seated


@pytest.mark.parametrize("kind", databases.KINDS)
async def test_kill_9_under_load_loses_nothing_answered_and_leaves_nothing_half_done(discord, kind, tmp_path):
    url = databases.new_database(kind, tmp_path)
    moments = random.Random(kind)
    bot = await discord.start(DATABASE_URL=url)
    ledgers = await seated(discord, url, range(3))
    for _ in range(3):
        load = [asyncio.create_task(ledger.keep_wounding()) for ledger in ledgers * 3]
        await (await ledgers[0].wound()).reply()
        await asyncio.sleep(moments.uniform(0, 0.2))
        await bot.kill()
        for task in load:
            task.cancel()
        bot = await discord.start(DATABASE_URL=url)
        for ledger in ledgers:
            assert "damage" in await (await ledger.wound()).reply()
            await ledger.audit()
    assert any(len(ledger.answered) < len(ledger.asked) for ledger in ledgers), "no kill caught anything under way"
    if kind == "sqlite":
        assert await databases.rows(url, "PRAGMA integrity_check") == [("ok",)]


async def test_sigterm_finishes_what_is_under_way_and_turns_down_the_rest(discord, database_url, tmp_path):
    bot = await discord.start(DATABASE_URL=f"{database_url}?timeout=600")
    (ledger,) = await seated(discord, database_url, [0])
    async with databases.locked(database_url):
        for wound in [await ledger.wound() for _ in range(10)]:
            await wound.acknowledged()
        bot.process.terminate()
        await bot.logs("Stopping after the")
        too_late = await (await ledger.wound()).reply()
    assert too_late.private
    assert "I am shutting down, so that was not done" in too_late
    assert await bot.status() == 0
    assert len(ledger.answered) == len(await ledger.audit()) == 10
    assert "Traceback" not in bot.log
    assert not (tmp_path / "triskel.db-wal").exists(), "a stopped bot should leave its database as one file"
