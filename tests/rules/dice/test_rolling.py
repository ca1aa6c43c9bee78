import pytest

from rules.core.errors import NotUnderstood, OverLimit
from rules.dice.parsing import parse
from rules.dice.rolling import roll
from tests.dice import ScriptedDice, d, fudge


def results(text, *throws):
    with ScriptedDice(*throws) as dice:
        return [result for repeats in roll(parse(text), dice) for result in repeats]


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("1d1+4*10", d(1, 1), 41),
        ("(1d1+4)*10", d(1, 1), 50),
        ("10-d4-2", d(4, 3), 5),
        ("d8/2", d(8, 7), 3),
        ("-d8/2", d(8, 7), -4),
        ("d8/2*2", d(8, 7), 6),
        ("d8*-2", d(8, 7), -14),
        ("4dF", fudge("---0"), -3),
        ("4dFkl1", fudge("+0+0"), 0),
        ("2d%", d(100, 1, 100), 101),
        ("4d6kh3", d(6, 2, 6, 1, 4), 12),
        ("4d6kl3", d(6, 2, 6, 1, 4), 7),
        ("4d6dl1", d(6, 2, 6, 1, 4), 12),
        ("4d6dh2", d(6, 2, 6, 1, 4), 3),
        ("4d6d0", d(6, 2, 6, 1, 4), 13),
        ("2d6!", d(6, 6, 6, 5, 1), 18),
        ("2d6!k2", d(6, 6, 2, 3), 9),
        ("2d6!d1", d(6, 6, 2, 3), 9),
        ("2d6!k3", d(6, 2, 3), 5),
        ("+".join("1" * 250), [], 250),
    ],
)
def test_totals(text, faces, total):
    assert [result.total for result in results(text, faces)] == [total]


@pytest.mark.parametrize(
    ("sign", "passing"),
    [("<", [2]), ("<=", [2, 3]), ("=", [3]), ("!=", [2, 4]), ("<>", [2, 4]), (">=", [3, 4]), (">", [4])],
)
def test_comparisons(sign, passing):
    assert [result.total for result in results(f"3#d6{sign}3", d(6, 2, 3, 4)) if result.success] == passing


def test_dice_are_drawn_from_left_to_right():
    found = results("2#d4>d6; d8", d(4, 1), d(6, 2), d(4, 4), d(6, 3), d(8, 5))
    assert [(result.total, result.target) for result in found] == [(1, 2), (4, 3), (5, None)]


def test_explosions_share_the_one_budget_of_dice():
    assert results("998d1; d6!", d(1, 1) * 998, d(6, 6, 2))[1].total == 8
    with pytest.raises(OverLimit, match="1,000"):
        results("998d1; d6!", d(1, 1) * 998, d(6, 6, 6))


def test_a_divisor_that_comes_to_nothing_is_named():
    with pytest.raises(NotUnderstood, match="“1dF” came to 0"):
        results("6/dF", fudge("0"))


def test_a_total_has_a_limit():
    with pytest.raises(OverLimit, match="999,999,999"):
        results("-d2*999999999", d(2, 2))
