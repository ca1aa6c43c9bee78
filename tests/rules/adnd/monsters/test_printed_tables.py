"""Both edges of every row of §6.3.2's tables, typed from the book, and the edges of the steps that use them."""

import pytest

from rules.adnd.lines import temper
from rules.adnd.monsters import tables
from rules.fudge.ladder import MEDIOCRE
from tests.stat_blocks import monster, read, said


def rows(table, lowest, *edges):
    """Rows whose levels go up by one."""
    return [(table, edge, lowest + step) for step, row in enumerate(edges) for edge in row]


@pytest.mark.parametrize(
    ("table", "figure", "level"),
    [
        *rows(tables.SPEED, -5, (1, 2), (3, 4), (5, 6), (7, 8), (9, 11), (12, 13), (14, 15), (16, 19), (20, 23)),
        *rows(tables.SPEED, 4, (24, 27), (28, 33), (34, 38)),
        *rows(tables.ANTI_MAGIC, -3, (0,), (1, 4), (5, 8), (9, 14), (15, 18), (19, 22), (23, 26), (27, 30), (31, 34)),
        *rows(tables.ANTI_MAGIC, 6, (35, 38), (39, 42)),
        *rows(tables.TOXIN_TOLERANCE, -2, (0,), (1, 4), (5, 10), (11, 16), (17, 99)),
        *rows(tables.ATTACK_HIT_DICE, -1, (21,), (20,), (19,), (18,), (16, 17), (14, 15), (11, 13), (8, 10), (1, 7)),
        *rows(tables.ATTACK_HIT_DICE, 8, (-9, 0)),
        *rows(tables.ATTACK, -1, (1,), (2, 3), (4, 5), (6, 7), (8, 9), (10, 12), (13, 15), (16, 18), (19, 21)),
        *rows(tables.TURNING_BY_HIT_DICE, -3, (1,), (2,), (3,), (4,), (5,), (6,), (7,), (8, 9), (10, 12), (13, 15)),
        *rows(tables.TURNING_BY_HIT_DICE, 7, (16, 18)),
    ],
)
def test_both_edges_of_a_row(table, figure, level):
    assert table[figure] == level


def test_the_bands_of_mass():
    bands = tables.MASS
    assert [bands[letter].most for letter in "TSMLH"] == [-5, -2, 2, 12, 16]
    assert [bands[letter].least for letter in "SMLHG"] == [-4, -1, 3, 13, 17]


def test_the_scores_of_morale_and_intelligence():
    assert [row.span for row in temper.MORALE] == ["2-4", "5-7", "8-10", "11-12", "13-14", "15-16", "17-18", "19-20"]
    assert [(row.low, row.high) for row in temper.INTELLIGENCE][:-1] == [
        (0, 0), (1, 1), (2, 4), (5, 7), (8, 10), (11, 12), (13, 14), (15, 16), (17, 18), (19, 20)
    ]  # fmt: skip
    assert [temper.FROM_BASIC_MORALE[score] for score in range(2, 13)] == [2, 4, 6, 8, 9, 11, 13, 14, 16, 18, 20]


def test_poor_is_pointed_out_from_8_hit_dice():
    assert said("Despite 8 HD", hit_dice="8", size="H")
    assert not said("Despite", hit_dice="7", size="H")


def test_the_working_takes_mass_from_hit_dice():
    attack = monster(hit_dice="5", thac0="13", size="L").cells["attack"]
    assert attack.value == MEDIOCRE
    assert "HD 5 less Mass is 1" in attack.how


@pytest.mark.parametrize(("words", "dice"), [("1d8", 1), ("1d6", 0), ("200", 200)])
def test_the_edges_of_hit_dice(words, dice):
    assert read(hit_dice=words).hit_dice.dice == dice


def test_armor_class_10_does_not_rise():
    assert not said("rises", armor_class="10 (4 in mail)")


@pytest.mark.parametrize(
    ("words", "hardest"),
    [("by weapon (1d8) +3", 7.5), ("by weapon (1-2, 1-3, 1-4)", 4.5), ("by weapon (1-2, 1-4)", 2.5)],
)
def test_a_weapons_dice_in_brackets(words, hardest):
    assert read(damage=words).damage.hardest == hardest


def test_intelligence_with_its_word_in_brackets_takes_the_first_score():
    assert read(intelligence="6 (low), chiefs 14").intelligence == "Low"
