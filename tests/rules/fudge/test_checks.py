from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.core.effects import Effect
from rules.core.errors import NotUnderstood, Refused
from rules.core.moves import Initiative, Need, Press, Scene
from rules.core.odds import chances
from rules.fudge.asking import ask_trait
from rules.fudge.game import GAME
from rules.fudge.moves.checks import Check, Oppose
from tests.dice import ScriptedDice, d, fudge
from tests.rules.fudge.playing import GALLEY, after, full, labels, npc, pc, play, public, rework, totalling


def test_a_check_reads_as_the_manual_shows_it():
    outcome = play(Check(trait="climbing", difficulty="good"), pc(), dice=fudge("++0-"))
    assert public(outcome) == "Mira's Climbing is Great, and beats Good by 1.\n  Good (+1) and [+][+][ ][-]"
    assert [(offer.label, offer.press) for offer in outcome.offers] == [
        ("Spend Ité", Press.REWORK),
        ("Again", Press.AGAIN),
    ]
    assert not outcome.changed


def test_all_81_rolls():
    degrees = Counter()
    for faces in product("-0+", repeat=4):
        outcome = play(Check(trait="fair"), dice=fudge(faces))
        total = faces.count("+") - faces.count("-")
        assert (outcome.verdict.rank, outcome.verdict.success) == (total, total >= 0)
        assert ("Critical success" in public(outcome)) == (total == 4)
        assert ("Critical failure" in public(outcome)) == (total == -4)
        degrees[total] += 1
    assert [degrees[total] for total in range(-4, 5)] == [1, 4, 10, 16, 19, 16, 10, 4, 1]


def test_a_critical_goes_by_the_dice_alone():
    assert "ritical" not in public(play(Check(trait="superb +2"), rolls=[3]))
    hopeless = play(Check(trait="terrible", difficulty="superb"), rolls=[4])
    assert "critical +4" in public(hopeless)
    assert not hopeless.verdict.success


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("modifier", "low", "high"), [("+1/2", 1, 0), ("-½", -1, 0), ("1.5", 2, 1), ("-3/2", -2, -1)])
def test_a_half_step_is_a_whole_one_on_1_to_3(modifier, low, high, face):
    outcome = play(Check(trait="fair", modifier=modifier), rolls=[0], dice=d(6, face))
    assert outcome.verdict.rank == (low if face <= 3 else high)


def test_two_halves_need_no_d6():
    assert play(Check(trait="fair +1/2", modifier="1/2"), rolls=[0]).verdict.rank == 1


@pytest.mark.parametrize(
    ("typed", "name", "level", "modifier"),
    [
        ("climbing +1/2", "climbing", None, 0.5),
        ("climbing−2", "climbing", None, -2),
        ("hide in shadows + 1 1/2", "hide in shadows", None, 1.5),
        ("good+1", "", 1, 1),
        ("Legendary+2", "", 5, 0),
        ("legendary+2 -1", "", 5, -1),
        ("terrible-1", "", -4, 0),
        ("-2", "", -2, 0),
        ("2 +1 -½", "", 2, 0.5),
    ],
)
def test_a_modifier_may_be_inline(typed, name, level, modifier):
    asked = ask_trait(typed)
    assert (asked.name, asked.level, asked.modifier) == (name, level, modifier)


@pytest.mark.parametrize(
    ("typed", "level"),
    [
        ("wisdom", 0),
        ("rete", 0),
        ("STR", 1),
        ("clim", 1),
        ("broadsword", 2),
        ("juggling", -2),
        ("juggling (easy)", -1),
        ("alchemy (hard)", -3),
        ("alchemy (very hard)", -4),
        ('"climbling"', -2),
    ],
)
def test_which_level_a_name_means(typed, level):
    assert play(Check(trait=typed), pc(), rolls=[0]).verdict.rank == level


def test_an_unlisted_skill_is_pointed_out():
    assert "Juggling is not on the sheet" in public(play(Check(trait="juggling"), pc(), rolls=[0]))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"trait": "climbng"}, "Did you mean Climbing"),
        ({"trait": "goood"}, "Did you mean Good"),
        ({"trait": "climbing +1/3"}, "“climbing \\+1/3”"),
        ({"trait": "climbing 2"}, "“climbing 2”"),
        ({"trait": "climbing good"}, "difficulty"),
        ({"trait": "strength check"}, "Did you mean Strength"),
        ({"trait": "c"}, "Which trait"),
        ({"trait": " "}, "as a trait"),
        ({"trait": "good", "difficulty": "hard"}, "“hard” as a difficulty"),
        ({"trait": "good", "modifier": "lots"}, "“lots” as a modifier"),
    ],
)
def test_what_cannot_be_read_is_refused_before_any_die(options, told):
    with pytest.raises(NotUnderstood, match=told):
        play(Check(**options), pc())


def test_only_a_name_needs_a_character():
    assert [Check(trait=typed).needs for typed in ("good +1", "2", "sword")] == [Need.NOBODY] * 2 + [Need.CHARACTER]


@pytest.mark.parametrize(
    ("wounds", "penalty"), [("scratch", 0), ("hurt", -1), ("very hurt", -2), ("hurt very hurt", -2)]
)
def test_the_worst_wound_alone_is_the_penalty(wounds, penalty):
    assert play(Check(trait="wisdom"), pc(f"wounds {wounds}"), rolls=[0]).verdict.rank == penalty


def test_the_incapacitated_check_attributes_but_use_no_skill():
    fallen = pc("climbing good, incapacitated")
    assert play(Check(trait="con"), fallen, rolls=[0]).verdict.rank == -2
    with pytest.raises(Refused, match="incapacitated"):
        play(Check(trait="climbing"), fallen)


def test_effects_move_their_own_rolls_and_are_named():
    effects = (Effect(name="Bless", modifier=1), Effect(name="Greased", modifier=-2, traits=("Climbing",)))
    mira = pc().but(effects=effects)
    climb = play(Check(trait="climbing"), mira, rolls=[0])
    assert climb.verdict.rank == 0
    assert "Bless +1 · Greased -2" in public(climb)
    assert play(Check(trait="sword"), mira, rolls=[0]).verdict.rank == 3


def test_ite_lifts_the_same_dice_a_point_at_a_time():
    mira = pc()
    first = play(Check(trait="climbing", difficulty="great"), mira, rolls=[-1])
    second = play(rework(first), mira, rolls=[-1])
    third = play(rework(second), mira, rolls=[-1])
    assert [(it.verdict.rank, after(it, mira).ite) for it in (first, second, third)] == [(0, 2), (1, 1), (2, 0)]
    assert "Ité +2 · ruling fudge.ite" in public(third)
    assert labels(third) == ["Again"]
    assert third.offers[0].move == Check(trait="climbing", difficulty="great")
    with pytest.raises(Refused, match="no Ité"):
        play(rework(second), mira.but(ite=1), rolls=[-1])


def test_a_groups_own_attribute_stands_in():
    assert play(Check(trait="strength"), pc("brawn great (strength)"), rolls=[0]).verdict.rank == 2


@pytest.mark.parametrize(
    ("stats", "trait", "level"),
    [
        ("monster, mind great", "wisdom", 2),
        ("monster, mind animal", "mind", -4),
        ("monster, mind none", "int", -5),
        ("monster", "mind", 0),
        ("monster, speed immobile", "speed", -6),
        ("monster, speed poor, fly great", "fly", 2),
        ("monster, fly great, speed poor", "speed", -2),
        ("monster, fly great, speed poor", "fly", 2),
        ("monster, swim good", "swim", 1),
        ("monster, até poor, reté good", "anti magic", -2),
        ("monster, aerial dexterity superb", "dexterity", 0),
        (GALLEY, "crew", 1),
        ("ship, mc A, helm great, crew skill great", "maneuver", 2),
    ],
)
def test_monsters_and_ships_roll_their_cells(stats, trait, level):
    assert play(Check(trait=trait), npc(stats), rolls=[0]).verdict.rank == level


def test_exact_odds_of_a_check():
    move, mira = GAME.check("climbing +1/2", "great"), pc()
    odds = chances(lambda dice: move.play(Scene(dice, mira)).verdict.success)
    assert odds[True] == (Fraction(31, 81) + Fraction(50, 81)) / 2


@pytest.mark.parametrize(
    ("rolls", "said"),
    [((1, -1), "beats Bo by 3."), ((0, 1), "ties with Bo: a stand-off."), ((-2, 1), "loses to Bo by 2.")],
)
def test_a_contest_goes_by_the_relative_degree(rolls, said):
    outcome = play(Oppose(trait="strength", against="str"), pc(), pc("", "Bo"), rolls=rolls)
    assert outcome.report.headline == f"Mira's Strength {said}"


def test_a_contest_of_plain_levels_needs_nobody():
    assert "The roll beats the opposition by 2." in public(play(Oppose(trait="good", against="-1"), rolls=[0, 0]))
    with pytest.raises(NotUnderstood, match="Whose “stealth”"):
        play(Oppose(trait="good", against="stealth"))


def test_either_side_of_a_contest_pays_its_own_ite():
    mira, bo = pc(), pc("", "Bo")
    first = play(Oppose(trait="strength", against="strength"), mira, bo, rolls=[0, 0])
    assert [offer.actor for offer in first.offers[:2]] == [mira.id, bo.id]
    second = play(rework(first, payer=bo), mira, bo, rolls=[0, 0])
    assert "stand-off" in full(second)
    assert (after(second, mira).ite, after(second, bo).ite) == (2, 1)


@pytest.mark.parametrize(
    ("stats", "trait"), [("dexterity great", 2), ("reaction poor", -2), ("monster, speed good", 1)]
)
def test_the_order_goes_by_reaction_and_ties_by_the_trait(stats, trait):
    who = pc(stats)
    outcome = GAME.initiative(Scene(ScriptedDice(totalling(1)), who))
    assert outcome.initiative == Initiative(trait + 1)
    assert GAME.rank(who.sheet, outcome.initiative) == (trait + 1, trait)


def test_a_contest_ranks_a_win_above_a_stand_off_above_a_loss():
    contest = Oppose(trait="fair", against="fair")
    assert [play(contest, rolls=[margin, 0]).verdict.rank for margin in (1, 0, -1)] == [1, 0, -1]
