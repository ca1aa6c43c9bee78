"""Mindblast in a fight, through the simulator: whom it strikes, and that it ends with the round."""

import pytest

from tests.dice import d

STRIKES = [d(100, 22, 63), d(10, 7)]
MISSES = [d(100, 90)]


@pytest.fixture
def fight(club):
    """Begins a fight between Ann's Kai and two NPCs, who act in the order given."""

    async def begin(*order):
        speed = {name: f"speed {60 - 10 * place}" for place, name in enumerate(order)}
        await club.gm("party create", name="Errand", game="lonewolf")
        await club.ann("char create", game="lonewolf", name="Kai", stats=f"willpower 58, mindblast, {speed['Kai']}")
        await club.gm("fight start")
        for name in sorted(speed.keys() - {"Kai"}):
            await club.gm("fight add", name=name, stats=f"combat 45, {speed[name]}")
        return await club.gm("fight next", rolls=[d(10, *[5, 5] * len(order))])

    return begin


async def is_blasted(club):
    """Whether Giak's save on an attribute of 40 is now against 20."""
    save = await club.gm("lonewolf save", trait="agility", character="Giak", rolls=[d(100, 30)])
    return "fails" in save


async def test_it_ends_with_the_round_when_its_target_acts_last(club, fight):
    await fight("Kai", "Kraan", "Giak")
    await club.ann("lonewolf attack", target="Giak", mindblast=True, rolls=[*STRIKES, *MISSES])
    turn = await club.gm("fight next")
    assert "Giak's turn: round 1" in turn.last
    # 26 would hit on Combat Skill 45.
    blow = await club.gm.taps(turn, "Attack Kai", rolls=[d(100, 26)])
    assert "Giak misses Kai" in blow
    assert "Giak: Mindblast ran out" in blow
    assert "Mindblast and attack" in blow.last.buttons
    assert not await is_blasted(club)


async def test_it_ends_with_the_round_when_its_target_acts_first(club, fight):
    await fight("Giak", "Kai", "Kraan")
    await club.gm("fight next")
    await club.ann("lonewolf attack", target="Giak", mindblast=True, rolls=[*STRIKES, *MISSES])
    assert await is_blasted(club)
    turn = await club.gm("fight next")
    assert "Giak's turn: round 2" in turn.last
    assert "Giak hits Kai" in await club.gm.taps(turn, "Attack Kai", rolls=[d(100, 45, 90), d(3, 1)])


async def test_the_last_to_act_gets_it_for_their_own_blow_alone(club, fight):
    await fight("Giak", "Kai")
    turn = await club.gm("fight next")
    # Bare-handed, Defence 45 is 35, and blasted it is 15.
    blow = await club.ann.taps(turn, "Mindblast and attack", rolls=[*STRIKES, d(100, 40, 16), d(3, 2)])
    assert "Kai hits Giak" in blow
    assert "Giak's turn: round 2" in blow.last
    assert not await is_blasted(club)


async def test_undoing_the_end_of_the_round_brings_it_back_until_the_round_ends_again(club, fight):
    await fight("Kai", "Giak")
    await club.ann("lonewolf attack", mindblast=True, rolls=[*STRIKES, *MISSES])
    await club.gm.taps(await club.gm("fight next"), "Undo")
    assert await is_blasted(club)
    assert "has used Mindblast this round" in await club.ann("kai mindblast")
    assert "Giak: Mindblast ran out" in await club.gm("fight next")
    assert not await is_blasted(club)


async def test_undoing_it_gives_back_the_willpower_and_the_rounds_one_use(club, fight):
    await fight("Kai", "Giak")
    await club.ann("lonewolf attack", mindblast=True, rolls=[*STRIKES, *MISSES])
    turn = await club.ann("undo")
    assert "Willpower 58/58" in turn.last
    assert "Mindblast and attack" in turn.last.buttons
    assert not await is_blasted(club)


@pytest.mark.parametrize(
    ("order", "next_turn", "lasts"),
    [
        (("Kai", "Kraan", "Giak"), "Giak's turn: round 1", True),
        (("Giak", "Kai", "Kraan"), "Giak's turn: round 2", False),
    ],
)
async def test_removing_whoever_is_acting_ends_it_only_if_that_ends_the_round(club, fight, order, next_turn, lasts):
    await fight(*order)
    for _ in range(order.index("Kai")):
        await club.gm("fight next")
    await club.ann("lonewolf attack", target="Giak", mindblast=True, rolls=[*STRIKES, *MISSES])
    assert next_turn in (await club.gm("fight remove", name="Kraan")).last
    assert await is_blasted(club) is lasts


async def test_it_outlasts_the_removal_of_its_kai_until_the_round_ends(club, fight):
    await fight("Kai", "Giak")
    await club.ann("kai mindblast", target="Giak", rolls=STRIKES)
    await club.gm("fight remove", name="Kai")
    assert await is_blasted(club)
    await club.gm("fight next")
    assert not await is_blasted(club)


async def test_fighting_on_lets_it_run_out_and_spends_no_more_willpower(club, fight):
    prompt = await fight("Kai", "Giak")
    await club.ann("kai mindblast", target="Giak", rolls=STRIKES)
    await club.ann.taps(prompt, "Fight on")
    # Giak rolls 45 in both rounds: a miss while blasted, and then a hit.
    duel = await club.gm.taps(prompt, "Fight on", rolls=[d(100, 90, 45, 90, 45, 90), d(3, 2)])
    assert "4 turns" in duel
    assert "Wounds 2/40 · Willpower 51/58" in duel.last


async def test_with_no_target_named_it_strikes_the_only_foe_or_asks(club, fight):
    await fight("Kai", "Giak", "Kraan")
    assert "Whose mind: Giak or Kraan?" in await club.ann("kai mindblast")
    await club.gm("fight remove", name="Kraan")
    assert "strikes Giak" in await club.ann("kai mindblast", rolls=STRIKES)
