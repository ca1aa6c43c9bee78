"""`/roll`, through the simulator. The notation itself is covered in `tests/rules/dice`."""

import pytest

from tests.dice import d, fudge


@pytest.mark.parametrize(
    ("dice", "rolls", "total"),
    [
        ("D20+5+D6", [d(20, 11), d(6, 2)], "18"),
        ("4df+1", [fudge("++0-")], "2"),
        ("2d6−1", [d(6, 3, 5)], "7"),
        ("1d6×10", [d(6, 4)], "40"),
        ("1d1+4*10", [d(1, 1)], "41"),
        ("4d6d1", [d(6, 1, 6, 5, 3)], "14"),
        ("d%", [d(100, 100)], "100"),
        ("3d6!", [d(6, 6, 2, 3, 4)], "15"),
        ("d6 kidneys", [d(6, 4)], "4"),
    ],
)
async def test_a_roll_gives_its_total_first(club, dice, rolls, total):
    reply = await club.ann("roll", dice=dice, rolls=rolls)
    assert not reply.private
    assert reply.text.startswith("Ann")
    assert total in reply.text.splitlines()[0]


@pytest.mark.parametrize(
    "dice", ["2d6q", "3d6e", "9999999d999999999", "9" * 5000, "(" * 1000 + "1" + ")" * 1000, "1d1!"]
)
async def test_a_bad_roll_is_refused_in_private_and_not_logged(club, dice):
    assert (await club.ann("roll", dice=dice)).private
    assert "Nothing has happened here yet." in await club.ann("log")


async def test_the_largest_roll_fits_one_message_with_every_total(club):
    loud = club.member("_" * 32)
    faces = [face for total in range(30) for face in [9000 + total] * 33]
    reply = await loud("roll", dice="30#33d10000 # " + "*" * 486, say="|" * 300, rolls=[d(10000, *faces)])
    assert len(reply.messages) == 1
    assert all(str(33 * (9000 + total)) in reply.text.replace(",", "") for total in range(30))


async def test_words_ping_nobody_and_show_as_typed(club):
    words = "@everyone <@&1> `x` ||y|| [a](http://b.example)"
    reply = await club.ann("roll", dice=f"d6 # {words}", say=f"# {words}", rolls=[d(6, 1)])
    assert reply.text.startswith(f"> # {words}\n")
    assert "@everyone" not in reply.raw
    assert not reply.message.message.mention_everyone


async def test_again_repeats_the_roll_for_whoever_presses(club):
    first = await club.ann("roll", dice="2d6+1", rolls=[d(6, 1, 1)])
    await club.restart()
    again = await club.bob.taps(first, "Again", rolls=[d(6, 6, 6)])
    assert again.text.startswith("Bob")
    assert "13" in again


async def test_again_stays_secret(club):
    first = await club.ann("roll", dice="d100", secret=True, rolls=[d(100, 73)])
    again = await club.ann.taps(first, "Again", rolls=[d(100, 37)])
    assert again.private
    assert again.public == "Ann rolls in secret."


async def test_a_direct_message_rolls_but_keeps_no_characters(club):
    alone = club.ann.in_private()
    assert "5" in await alone.taps(await alone("roll", dice="d6", rolls=[d(6, 2)]), "Again", rolls=[d(6, 5)])
    assert "live in a server" in await alone("ua check", trait="battle")
