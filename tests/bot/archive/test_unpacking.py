"""A server's export whose records do not agree."""

import json
from functools import reduce

import pytest

from bot.archive import unpacking
from rules.core.errors import Refused


def refusal(server):
    with pytest.raises(Refused) as refused:
        unpacking.read("server.json", json.dumps(server).encode())
    return str(refused.value)


def at(document, path):
    return reduce(lambda value, step: value[int(step) if step.isdigit() else step], path, document)


# The first characters are Aldric, Raider 1 and Raider 2, who are all in the first fight. The fourth is Mira.
@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("characters.0.party", 99, "Aldric is in a party that the file does not hold"),
        ("characters.0.party", 2, "Aldric is in Mira's band, but is of another game"),
        ("characters.1.party", 1, "or is a copy made for a fight"),
        ("characters.1.npc", False, "is not an NPC"),
        ("characters.3.id", 1, "two characters have the id 1"),
        ("characters.3.name", "ALDRÍC", "two characters are called “aldric”"),
        ("characters.0.owner", 123, "it should be a Discord id, in quotes"),
        ("characters.0.owner", str(2**63), "it should be a Discord id, in quotes"),
        ("characters.0.shown", {"format": 1, "body": 500}, "Aldric's sheet: Body is over its maximum"),
        ("characters.0.guild_id", "5", "guild_id is not a field that I know"),
        ("parties.1.id", 1, "two parties have the id 1"),
        ("parties.1.name", "aldric's band", "two parties are called"),
        ("parties.0.clock", -1, "parties > no. 1 > clock"),
        ("parties.0.switches", {"table.advance": "never"}, "no switch “table.advance” with the value “never”"),
        ("fights.0.acting", 4, "the turn of someone who is not in the fight"),
        ("fights.0.count", 0, "the fight has not begun"),
        ("fights.0.game", "fudge", "Aldric is in a fight of another game"),
        ("fights.0.places.1.id", 99, "the id 99, whom the file does not hold"),
        ("fights.0.places.1.id", 1, "Aldric has two places"),
        ("fights.0.places.1.initiative", None, "someone in it has no initiative"),
        ("fights.0.places.1.initiative.gap", 0, "gap is “0”"),
        ("fights.0.places.1.due", 10**9, "counts away"),
        ("fights", [], "Raider 1 is a copy made for a fight, but is in none"),
        ("choices.0.character", 99, "has chosen the character with the id 99"),
        ("log.0.at", 10**14, "log > no. 1 > at"),
        ("log.0.audience", "all", "audience is “all”"),
        ("log.0.report", {"headline": 5}, "report > headline"),
        ("log.0.report", {}, "headline is missing"),
        ("log.0.dice", [[6, 7]], "a d6 cannot show 7"),
        ("log.0.changes", [], "changes is not a field that I know"),
    ],
)
def test_a_field_that_the_table_relies_on(server, path, value, cause):
    *way, last = path.split(".")
    at(server, way)[last] = value
    assert cause in refusal(server)


@pytest.mark.parametrize(
    ("records", "key", "cause"),
    [("parties", "channels", "two parties sit in"), ("fights", "channel", "two fights are on in")],
)
def test_two_in_one_channel(server, records, key, cause):
    server[records][1][key] = server[records][0][key]
    assert cause in refusal(server)


def test_a_choice_made_twice(server):
    server["choices"] *= 2
    assert "has chosen two characters" in refusal(server)


def test_the_limits_of_a_guild(server):
    def copies(record, count, **changes):
        return [{**record, "id": 100 + at, "name": f"Copy {at}", **changes} for at in range(count)]

    aldric = {**server["characters"][0], "sheet": {"format": 1}, "shown": None}
    more = {
        "5,000 characters at most": ("characters", copies(aldric, 5000, party=None)),
        "more than the 60 members": ("characters", copies(aldric, 60)),
        "at most 200": ("parties", copies(server["parties"][0], 200, channels=[])),
    }
    for cause, (records, extra) in more.items():
        assert cause in refusal({**server, records: server[records] + extra})
