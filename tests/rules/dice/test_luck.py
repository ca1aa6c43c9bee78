import pytest

from rules.dice.luck import chi_square_tail, luck
from tests.dice import SeededDice, d


def said(dice):
    return luck(dice, "every roll").report.plain()


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [(3.841, 1, 0.05), (5.991, 2, 0.05), (11.07, 5, 0.05), (27.877, 9, 0.001), (36.191, 19, 0.01), (0, 4, 1)],
)
def test_the_chi_square_tail_matches_the_printed_table(statistic, freedom, tail):
    assert chi_square_tail(statistic, freedom) == pytest.approx(tail, rel=1e-3)


def test_a_few_dice_mean_nothing_however_bad():
    report = said(d(20, 1, 1, 1))
    assert "too few to mean anything" in report
    assert "d20: 3 rolled, average 1, expected 10.5" in report


def test_even_dice_are_called_ordinary():
    # The standard error of 60 d6 is 0.22.
    assert "d6: 60 rolled, average 3.5, expected 3.5 (usually 3.07 to 3.93)" in said(d(6, 1, 2, 3, 4, 5, 6) * 10)
    assert "mean nothing" in said(d(6, 1, 2, 3, 4, 5, 6) * 10)


def test_a_streak_is_unusual_and_no_more():
    assert "d6 rolls are unusual, but prove nothing" in said(d(6, 1, 2, 3, 4, 5, 6) * 6 + d(6, 1, 2) * 10)


@pytest.mark.parametrize("dice", [d(100, 90) * 20, d(6, 1, 6) * 30])
def test_loaded_dice_are_called_so_even_with_a_fair_average(dice):
    assert "hard to put down to chance" in said(dice)


def test_fair_tables_are_seldom_alarmed():
    dice = SeededDice()
    tables = [said([(sides, dice.roll(sides)) for sides in (3, 6, 10, 100) * 50]) for _ in range(400)]
    assert sum("mean nothing" not in table for table in tables) <= 400 / 20
    assert not any("hard to put down" in table for table in tables)


def test_many_kinds_of_die_keep_the_message_short():
    report = said([(sides, 1) for sides in range(1, 500)])
    assert "490 rarer kinds of die left out" in report
    assert len(report) < 1000


def test_no_dice():
    assert "No dice" in said(d(1, 1))
    assert not luck([], "").panels


def test_twenty_dice_are_enough_to_judge():
    assert "too few to judge" in said(d(6, 3) * 19 + d(4, 1, 2, 3, 4) * 10)
    assert "too few to judge" not in said(d(4, 1, 2, 3, 4) * 5)
