import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.errors import TriskelError
from rules.dice.odds import dice_odds


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (("2d6",), "2d6: mean 7, from 2 to 12.\n  likeliest 7 (16.7%) · 94.4% of rolls are from 3 to 11"),
        (("2d6", 9), "At least 9: 27.8%"),
        (("2d6", 13), "At least 13: 0%"),
        (("4dF", None, 0), "At most 0: 61.7%"),
        (("2d6", 6, 8), "From 6 to 8: 44.4%"),
        (("2d6", 7, 7), "Exactly 7: 16.7%"),
        (("4d6k3",), "4d6kh3: mean 12.24, from 3 to 18."),
        (("3d6",), "likeliest 10 and 11 (12.5% each)"),
        (("d%<=45",), "1d100 ≤ 45: 45% to succeed; mean 50.5, from 1 to 100.\n  each total 1%"),
        (("2#d6=6",), "In 2 rolls, at least one success: 30.6%; all 2: 2.8%"),
        (("2d1",), "always 2"),
        (("d6!",), "1d6!: mean 4.2."),
        (("d6!",), "cut off"),
        (("d6!", 500), "At least 500: under 0.0001%"),
        (("d4; d6; d8; d10",), "1d10: mean 5.5"),
        (("d4; d6; d8; d10",), "The chart shows the first 3 rolls."),
    ],
)
def test_the_main_figures_are_in_the_message(asked, said):
    assert said in dice_odds(*asked).report.plain()


@pytest.mark.parametrize(
    ("asked", "marked"),
    [
        (("d6",), "123456"),
        (("d6", 5), "56"),
        (("d6", None, 2), "12"),
        (("d6", 2, 4), "234"),
        (("d6", 5, 1), "156"),
        (("d6<3",), "12"),
    ],
)
def test_the_chart_marks_what_was_asked(asked, marked):
    (panel,) = dice_odds(*asked).panels
    assert "".join(bar.label for bar in panel.bars if bar.marked) == marked


def test_a_chart_leaves_out_only_tails_too_thin_to_see():
    (bell,), (flat,) = dice_odds("100d6").panels, dice_odds("d10000").panels
    assert sum(bar.share for bar in bell.bars) > 0.999
    assert int(bell.bars[0].label) > 250
    assert "All are level" in flat.alt


POOLS = st.from_regex(r"[1-4]d([1-9]|f)!?([kd][hl][12])?|[0-9]", fullmatch=True)


@given(POOLS, st.sampled_from([*"+-*/<=;"]), POOLS)
def test_any_dice_give_odds_or_our_own_error(left, sign, right):
    try:
        said = dice_odds(f"{left}{sign}{right}", 2, 5).report.plain()
    except TriskelError as error:
        said = str(error)
    assert "mean" in said or "Try" in said
