"""A reply that comes after the bot has asked Discord for more time."""

import pytest

from bot.ui import responder
from tests.dice import d


@pytest.fixture
def slow(party, monkeypatch):
    monkeypatch.setattr(responder, "DEFER_AFTER", 0)
    return party


async def test_an_error_is_private_though_the_placeholder_was_public(slow):
    refused = await slow.ann("fight next")
    assert [(message.private, "no fight" in message) for message in refused.messages] == [(True, True)]


async def test_a_secret_and_its_stub_each_reach_their_own_readers(slow):
    rolled = await slow.ann("coins check", trait="wits", secret=True, rolls=[d(6, 1)])
    assert "Mira: Pass." in rolled
    assert rolled.public == "Ann rolls in secret."


async def test_a_card_fills_its_placeholder(slow):
    assert "Wanderers" in await slow.ann("party roster")
