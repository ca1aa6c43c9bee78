from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.core.charts import MOST_COLUMNS, figure, histogram, percent


@pytest.mark.parametrize(
    ("chance", "said"),
    [
        (0, "0%"),
        (1, "100%"),
        (Fraction(1, 2), "50%"),
        (Fraction(1, 16), "6.3%"),
        (Fraction(50, 81), "61.7%"),
        (Fraction(1, 216), "0.46%"),
        (Fraction(1, 6561), "0.015%"),
        (Fraction(9999, 10000), "99.99%"),
        (Fraction(1, 6**1000), "under 0.0001%"),
        (1 - Fraction(1, 6**1000), "over 99.9999%"),
    ],
)
def test_percent(chance, said):
    assert percent(chance) == said


@given(st.integers(2, 10**9))
def test_a_possible_thing_is_never_called_impossible(out_of):
    assert percent(Fraction(1, out_of)) != "0%"
    assert percent(1 - Fraction(1, out_of)) != "100%"


@pytest.mark.parametrize(("number", "said"), [(0, "0"), (100, "100"), (-3.5, "-3.5"), (-0.001, "0"), (0.125, "0.13")])
def test_figure(number, said):
    assert figure(number) == said


def test_a_histogram_skips_the_gaps_of_a_multiple():
    assert [bar.label for bar in histogram("", {10: 0.5, 20: 0.25, 40: 0.25}).bars] == ["10", "20", "30", "40"]


def test_a_wide_histogram_groups_round_numbers():
    columns = histogram("d1000", dict.fromkeys(range(1, 1001), 0.001), lambda number: number > 990)
    assert [(bar.first, bar.label) for bar in columns.bars if bar.marked] == [(991, "1000")]
    assert columns.key == "Each column spans 10."


@given(st.sets(st.integers(-(10**9), 10**9) | st.integers(-300, 300), min_size=1))
def test_a_histogram_loses_nothing_and_stays_narrow(numbers):
    bars = histogram("", dict.fromkeys(numbers, 1.0)).bars
    assert sum(bar.share for bar in bars) == len(numbers)
    assert len(bars) <= MOST_COLUMNS + 1
