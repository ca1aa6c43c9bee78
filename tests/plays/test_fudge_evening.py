"""An evening of FADAD: a fighter and a priest come over from AD&D, turn some undead, and fight the rest.

Each comment works the result out from the book.
"""

from tests.rules.fudge.playing import totalling

FIGHTER = "Brakka: F5; THAC0 16; S 17, D 12, C 15, I 9, W 10, Ch 11; chain mail, shield, long sword"
PRIEST = "Osric: C4; THAC0 18; S 12, D 10, C 13, I 11, W 16, Ch 12; chain mail, mace; NWP: healing 14"
SKELETONS = "3 Skeletons (AC 8; MV 9; HD 1; THAC0 19; #AT 1; Dmg 1d6; SZ M; ML 20; Int Non)"
GHOUL = "Ghoul: AC 7; MV 12; HD 3; THAC0 17; #AT 2; Dmg 1d8/1d8; SZ M; ML 12; Int Low"


def rolled(*totals):
    return [totalling(*totals)]


async def convert(club):
    await club.gm("party create", name="Lantern Company", game="fudge")
    for player, text in ((club.ann, FIGHTER), (club.bob, PRIEST)):
        assert "joins Lantern Company" in await player.taps(await player("convert character", text=text), "Save")
    for text, button in ((SKELETONS, "Add to fight ×3"), (GHOUL, "Add to fight")):
        await club.gm.taps(await club.gm("convert monster", text=text), button)


async def turn_the_skeletons(club):
    begun = await club.gm("fight next", rolls=rolled(1, 3, 0, 0, 0, 2))
    assert "Osric's turn: round 1" in begun.last

    # Turning Good rolls Mediocre. The skeletons resist at Terrible, and the ghoul at Poor.
    turned = await club.bob.taps(begun, "Turn undead", rolls=rolled(-2, 0, 2, 4, 2))
    assert "Osric turns Skeleton 1. Skeleton 2, Skeleton 3 and Ghoul stand firm." in turned
    again = await club.bob.taps(turned, "Spend Ité")
    assert "Osric turns Skeleton 1 and Skeleton 2." in again
    return [begun, turned, again]


async def fight_the_rest(club):
    gm, ann, bob = club.gm, club.ann, club.bob

    # Attack Good, at -1 for two, with ODM 3 against DDM 4. RD 3 is a Scratch, and RD 5 is Hurt.
    clawed = await gm("fudge attack", target="Brakka", rolls=rolled(3, -1, 4, -2))
    assert "Ghoul makes 2 attacks on Brakka, and lands 2 hits: Scratch and Hurt." in clawed
    assert "Brakka is scratched. Brakka has Ité 1/2." in await ann.taps(clawed, "Spend Ité on the wound")
    assert "Brakka is poisoned: Hurt." in await gm("fudge poison", target="Brakka", rolls=rolled(-1))

    # Good, at -1 for the wound, rolls Superb against Dodge Fair: RD 3 + ODM 5 - DDM 3.
    struck = await ann.picks(clawed, "Ghoul", rolls=rolled(3, 0))
    assert "5 damage, Very Hurt. Ghoul is very hurt" in struck
    assert "Skeleton 3's turn" in struck.last

    await club.restart()
    missed = await gm.taps(struck, "Run NPCs", rolls=rolled(-2, 0))
    assert "Osric's turn: round 2" in missed.last

    # Morale Fair, at -2 for the wound, rolls Mediocre.
    fled = await gm("fudge morale", target="Ghoul", rolls=rolled(1))
    assert "Ghoul fails Morale" in fled

    # Fair rolls Superb against Dodge Mediocre rolling Terrible: RD 6 + ODM 2 - DDM 1.
    smashed = await bob("fudge attack", say="Rest, now.", rolls=rolled(3, -2))
    assert "7 damage, Incapacitated. Skeleton 3 is incapacitated." in smashed
    assert "Nobody on the other side is left standing." in smashed.last
    await gm.taps(smashed, "End fight")
    return [clawed, struck, missed, fled, smashed]


async def recover(club):
    gm, ann, bob = club.gm, club.ann, club.bob
    assert "Brakka's Scratches clear." in await gm("time pass", duration="10m")
    await ann.taps(await bob("fudge heal", target="Brakka", rolls=rolled(1)), "Apply")
    await gm("fudge award", ep=2)
    assert "Osric's Turning rises from Good to Great. 1 EP left." in await bob("fudge raise", skill="turning")
    assert "Brakka earned 2 EP last time" in (await gm("party new-night")).public


async def test_an_evening(club):
    await convert(club)
    replies = [*await turn_the_skeletons(club), *await fight_the_rest(club)]
    await recover(club)

    roster = await club.ann("party roster")
    assert "Unhurt · Ité 2/2 · 2 EP" in roster
    assert "Unhurt · Ité 2/2 · 1 EP" in roster
    seen = "\n".join((*(reply.public for reply in replies), (await club.ann("log")).text))
    assert not any(secret in seen for secret in ("Turning Resistance", "DDM", "Attack Good", "Morale is"))
