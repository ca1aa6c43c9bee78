"""These tests drive the shared commands with the tiny game of `tests.coins` plugged in."""

import pytest

from bot.games import GAMES
from tests import coins
from tests.coins_cog import Coins
from tests.dice import d


@pytest.fixture
def simcord_bot(simcord_bot, monkeypatch):
    monkeypatch.setitem(GAMES, "coins", coins.GAME)
    start = type(simcord_bot).setup_hook

    async def with_coins(bot):
        await Coins.setup(bot)
        await start(bot)

    monkeypatch.setattr(type(simcord_bot), "setup_hook", with_coins)
    return simcord_bot


@pytest.fixture
async def party(club):
    """Gail's party, with Ann's Mira and Bob's Tor."""
    await club.gm("party create", name="Wanderers", game="coins")
    await club.ann("char create", game="coins", name="Mira", stats="might 4")
    await club.bob("char create", game="coins", name="Tor", stats="might 3")
    return club


@pytest.fixture
async def prompt(party):
    """The first prompt of a fight whose order is Mira, Orc 1, Orc 2, Tor."""
    await party.gm("fight start")
    added = await party.gm("fight add", name="Orc", count=2, stats="might 2, life 77")
    return (await party.gm.taps(added, "Begin", rolls=[d(20, 20, 5, 15, 10)])).last
