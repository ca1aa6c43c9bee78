from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from rules.core.errors import OverLimit
from rules.core.odds import chances, ways_to_sum
from rules.core.throws import throw
from tests.dice import ScriptedDice


def brute_force(rule, *sides):
    """Run the rule on every sequence of faces. It may leave the last dice unthrown."""
    falls = list(product(*(range(1, each + 1) for each in sides)))
    results = Counter(rule(ScriptedDice(zip(sides, faces, strict=True))) for faces in falls)
    return {result: Fraction(count, len(falls)) for result, count in results.items()}


def stops(attack, speed):
    return lambda faces: any(attack < tens % 10 * 10 + units % 10 < speed for tens, units in permutations(faces, 2))


def blow(dice):
    attack = dice.roll(12)
    if attack > 8:
        return "miss"
    if throw(dice, 2, 6, lambda faces: max(faces) > attack or len(set(faces)) == 1).reading:
        return "stopped"
    return attack + throw(dice, 2, 4, sum).reading


def test_a_branching_rule_matches_brute_force():
    assert chances(blow) == brute_force(blow, 12, 6, 6, 4, 4)


@pytest.mark.parametrize("read", [sum, max, min, len, lambda faces: tuple(sorted(faces))])
@pytest.mark.parametrize(("count", "sides"), [(1, 1), (3, 1), (1, 10), (4, 3), (5, 2), (3, 7)])
def test_any_reading_matches_brute_force(read, count, sides):
    def rule(dice):
        thrown = throw(dice, count, sides, read)
        assert len(thrown.faces) == count
        assert set(thrown.faces) <= set(range(1, sides + 1))
        assert read(thrown.faces) == thrown.reading
        return thrown.reading

    assert chances(rule) == brute_force(rule, *[sides] * count)


def test_a_rule_without_dice_is_certain():
    assert chances(lambda dice: "passes") == {"passes": 1}
    assert chances(lambda dice: throw(dice, 0, 6, sum).reading) == {0: 1}


def test_a_rule_runs_once_for_each_reading():
    runs = []

    def defend(dice):
        runs.append(throw(dice, 4, 10, stops(25, 55)).reading)
        return runs[-1]

    assert chances(defend)[True] == Fraction(8270, 10000)
    assert len(runs) == 2


def test_a_large_sum_is_within_the_budget():
    found = chances(lambda dice: throw(dice, 100, 10, sum).reading)
    assert sum(found.values()) == 1
    assert sum(total * chance for total, chance in found.items()) == 550
    assert found[101] == Fraction(100, 10**100)


def test_ways_to_sum():
    assert ways_to_sum(2, 6) == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert ways_to_sum(4, 3) == [1, 4, 10, 16, 19, 16, 10, 4, 1]


def endless(dice):
    while dice.roll(2):
        pass


@pytest.mark.parametrize(
    "rule",
    [
        lambda dice: throw(dice, 100, 100, max).reading,
        lambda dice: throw(dice, 1000, 10000, sum).reading,
        lambda dice: sum(dice.roll(10) for _ in range(9)),
        endless,
    ],
)
def test_too_much_work_is_refused(rule):
    with pytest.raises(OverLimit, match="too many ways"):
        chances(rule)
