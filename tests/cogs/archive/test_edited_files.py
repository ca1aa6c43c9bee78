"""Whatever is done to an export, it is either refused or leaves a guild that every command works in."""

import json
import random

import pytest

from bot.archive import unpacking
from rules.core.errors import Refused
from tests.archives import as_file, file_of, imported
from tests.releases.guild import PLAYED, RELEASES, OldGuild

ODD_VALUES = (None, True, False, -1, 0, 1, 2, 7, 99, -99, 999, 10**14, 0.5, "", " ", "0", "x" * 60, "<@1> `\n", [], {})
EDITS = 150


def places(value):
    """Each container in a document, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def edited(document, chance):
    """The document after each of many random edits that its reader lets through."""
    for _ in range(EDITS):
        trial = json.loads(json.dumps(document))
        holder, key = chance.choice(
            list(places(trial[chance.choice(("characters",) * 3 + ("fights", "parties", "log"))]))
        )
        if chance.random() < 0.15:
            del holder[key]
        else:
            holder[key] = chance.choice(ODD_VALUES)
        try:
            unpacking.read(*as_file(trial))
        except Refused:
            continue
        document = trial
    return document


@pytest.mark.parametrize("seed", range(2))
async def test_an_edited_export_that_is_taken_can_be_played(club, seed):
    """The club fails on any fault that the bot turns into an apology."""
    club.seed(seed)
    guild, original = OldGuild(club), json.loads((RELEASES[-1] / "server.json").read_bytes())
    document = edited({**original, "log": original["log"][:12]}, random.Random(seed))
    assert document["characters"] != original["characters"]
    assert "imports this server's data" in (await imported(guild, as_file(document))).public
    for character in document["characters"]:
        await guild.admin("char export", character=character["name"])
    for command in ("char list", "party list", "log", "odds luck", "undo"):
        await guild.admin(command)
    for game in PLAYED:
        gail = guild.player("Gail", game)
        for command in ("party roster", "fight status", "fight next", "fight next", "party new-night"):
            await gail(command)
        await gail(f"{game} attack", character=PLAYED[game], target="Raider 1")
        await gail("time pass", duration="9 days", resting=True)
        await gail("fight end")
    ann = guild.player("Ann", "hall")
    await ann.taps(await ann("forget-me"), "Forget me")
    assert (await imported(guild, await file_of(await guild.admin("server export")))).public
