"""Two members use the first command of every system, and find it all there after a restart."""

from tests.dice import d, fudge

IMP = "Bog Imp\nARMOR CLASS: 7\nMOVEMENT: 9\nHIT DICE: 2\nTHAC0: 19\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 1-6\nSIZE: M"


async def test_a_first_evening_outlives_a_restart_and_stays_in_its_guild(club):
    ann, bob = club.ann, club.bob
    assert "9" in await ann("roll", dice="2d6+1", rolls=[d(6, 3, 5)])

    await ann("char create", game="lonewolf", name="Wolf", stats="willpower 58, mindblast")
    await ann("char rename", name="Silent Wolf")
    await ann("char note", text="Last of the Kai")
    await bob("party create", name="The Road", game="lonewolf")
    await ann("party join")
    await bob("char create", game="lonewolf", name="Brannock")
    await bob("party gm", member=ann)
    await bob("party leave")
    await bob("party join")
    await club.admin("server gm-role", role=club.handle.create_role("Referees"))

    await bob("party create", name="A Mistake", game="ua")
    await bob("party use", name="The Road")
    await bob("party delete", name="A Mistake")
    assert "Mistake" not in await ann("party list")
    await bob("char create", game="lonewolf", name="Mule", npc=True)
    assert "Mule joins The Road." in await bob("party add", character="Mule")
    assert "Mule leaves The Road." in await bob("party remove", character="Mule")
    await bob("char delete", character="Mule")
    assert "Mule" not in await bob("char list")

    await bob("char create", game="ua", name="Aldric", stats="body 60, speed 60, initiative 30, battle 50, broadsword")
    await bob("char use", name="Aldric")
    assert "Aldric" in await bob("ua initiative", rolls=[d(100, 27)])
    assert "20 damage" in await bob("ua damage", weapon="broadsword", roll=37)
    await bob("char create", game="fudge", name="Mira", stats="climbing fair")
    await bob("char set", changes="climbing good", character="Mira")
    await bob("char give", member=ann, character="Mira")
    climbed = await ann("fudge check", trait="climbing", difficulty="Good", rolls=[fudge("++0-")])
    assert "Mira's Climbing is Great, and beats Good by 1." in climbed

    form = await bob("convert monster")
    converted = await bob.fills(form, **dict.fromkeys(list(form.blanks)[:1], IMP))
    assert converted.private
    assert "Bog Imp" in converted

    blasted = await ann("kai mindblast", target="Giak", rolls=[d(100, 22), d(10, 7)])
    assert "Willpower 51/58" in blasted
    roster = (await bob("party roster")).text

    await club.restart()

    assert (await ann("party roster")).text == roster
    assert "Willpower 51/58" in roster
    assert "Last of the Kai" in await ann("char sheet")
    resisted = await bob.fills(await bob.taps(blasted, "Resist"), answer="40", rolls=[d(100, 63)])
    assert "-20" in resisted

    elsewhere = club.new_guild()
    assert "None yet" in await elsewhere.ann("char list")
    assert "None yet" in await elsewhere.bob("party list")
    assert "Nothing has happened" in await elsewhere.admin("log")
    assert await elsewhere.admin.types("char sheet", "character") == []
