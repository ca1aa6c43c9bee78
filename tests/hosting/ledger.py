"""Actions that can be audited. Each wounds two characters and bears a mark, so one lost, doubled or half done shows."""

import asyncio
from itertools import count

from sqlalchemy import select

from bot.store.models import Character, Entry
from tests import databases

BODY = 900
MOST_WOUNDS = 800


class Ledger:
    """One guild's party of two, and the wounds that have been asked for."""

    def __init__(self, gm, database_url):
        self.gm, self._url = gm, database_url
        self.asked = {}
        self._marks = count(1)

    async def seat(self):
        await self.gm("party create", name="Watch", game="ua")
        for name in ("Aldric", "Edith"):
            assert "joins Watch" in await self.gm("char create", game="ua", name=name, stats=f"body {BODY}")
        return self

    async def wound(self, amount=1, by=None, **options):
        mark = f"wound {next(self._marks)}"
        sending = (by or self.gm).sends("ua wound", amount=amount, target="party", say=mark, **options)
        self.asked[mark] = await sending
        return self.asked[mark]

    async def keep_wounding(self):
        """One after another, until cancelled."""
        while len(self.asked) < MOST_WOUNDS:
            await (await self.wound()).reply()

    @property
    def answered(self):
        """The marks of the wounds whose result was shown."""
        return {mark for mark, asked in self.asked.items() if any("damage" in one for one in asked.messages)}

    async def _select(self, *columns):
        return await databases.rows(self._url, select(*columns).where(columns[0].class_.guild_id == self.gm.guild_id))

    async def lost(self):
        """The Body that each of the two has lost."""
        return [BODY - sheet["body"] for (sheet,) in await self._select(Character.sheet)]

    async def audit(self):
        """For wounds of 1: check that each that was answered is stored, once and whole. Gives the stored marks."""
        stored = [say for (say,) in await self._select(Entry.say) if say]
        assert len(stored) == len(set(stored)), "a wound was applied twice"
        assert self.answered <= set(stored), "a wound was answered and is not stored"
        assert await self.lost() == [len(stored)] * 2, "a wound is half done"
        return set(stored)


async def seated(discord, database_url, guilds):
    return await asyncio.gather(*(Ledger(discord.member("Gail", guild), database_url).seat() for guild in guilds))
