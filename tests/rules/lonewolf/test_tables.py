"""The weapon tables and price lists, read down each column against the figures as the author posted them."""

from fractions import Fraction

import pytest

from rules.lonewolf.tables.goods import GOODS
from rules.lonewolf.tables.weapons import BUNDLE_CROWNS, GRADES, MELEE, MISSILES


def figures(column):
    return [Fraction(figure) for figure in column.split()]


def test_grades_count_up_from_one():
    assert all([row.grade for row in rows] == list(range(1, len(rows) + 1)) for rows in GRADES.values())


def test_melee_weapons():
    posted = [row for row in MELEE if not row.ours]
    assert [row.cs for row in posted] == figures(
        "-5 -5 -5 -10 -5 -5 +1 -1 -3 -5 -6 -8 -9 +1 0 -1 -1 -2 -2 -2 -3 -3 -4 -8 -5 -4 -3 -2 -2 -3 -5"
    )
    assert [row.ds for row in posted] == figures(
        "-9 -8 -7 +0 +3 +5 -1 -2 -3 -4 -5 -6 -7 -2 -2 -3 -4 -5 -6 -7 -8 -6 -7 -4 -7 -6 -5 -7 -4 -6 -8"
    )
    assert " ".join(row.damage for row in MELEE) == (
        "1d6 1d10 2d6 1d6 1d6 1d6 1d10 2d6 3d6 2d10 4d6 3d10 5d6 1d10 2d6 3d6 2d10 4d6 3d10 5d6 6d6 1d10 2d6 1d6 1d10 "
        "2d6 3d6 2d6 2d6+1 3d6+2 4d6+3 2d6 3d6 4d6 1d6"
    )
    assert [row.crowns for row in MELEE if "price" not in row.ours] == figures(
        "1 2 4 2 6 15 4 5 9 10 20 40 50 10 15 25 30 40 50 60 70 2 3 2 0 2 3 2 2 4 10 2"
    )


def test_missile_weapons():
    assert [row.cs for row in MISSILES] == figures("0 -3 -5 -10 -15 +5 0 -5 -10 -15 +5 +0 -5 -8 -10 +10 +5 +0 -5")
    assert " ".join(row.damage for row in MISSILES) == (
        "1d10-1 1d10 1d10+1 1d10+2 1d10+3 1d10-2 1d10 1d10+2 1d6 1d10 1d6 1d10 2d6 2d10 3d6 1d10 2d6 3d6 3d10"
    )
    assert [row.ds for row in MISSILES if row.ds is not None] == figures("-10 -10")
    assert [row.crowns for row in MISSILES] == figures("2 6 15 30 50 8 40 80 4 8 40 50 80 115 160 35 65 120 200")
    assert " ".join("/".join(map(str, row.ranges)) + "*" * row.reload for row in MISSILES) == (
        "37/75/150 45/90/180 50/100/200 60/125/250 75/150/300 85/175/350* 100/200/400** 110/225/450*** 2/5/10 3/6/12 "
        "12/25/50** 13/27/55** 15/30/60** 18/37/65** 17/35/70** 27/45/100*** 35/55/120*** 45/65/140*** 55/75/160***"
    )
    assert [BUNDLE_CROWNS[name] for name in ("Arrows", "Bolts", "Firearm Balls", "Powder")] == figures("1/2 1/2 2 4")


def test_what_needs_two_hands():
    from_grade = {"Sword": 5, "Axe": 3, "Club": 3, "Mace": 3}
    from_grade |= dict.fromkeys(("Pole-arm", "Quarterstaff", "Bow", "Crossbow", "Musket"), 1)
    for row in (*MELEE, *MISSILES):
        assert row.hands == (2 if row.grade >= from_grade.get(row.kind, 9) else 1)


@pytest.mark.parametrize(
    ("shelf", "prices"),
    [
        (
            "Food and drink",
            "1/4 1/4 1/2 1 1/4 1/2 1/4 1/2 1/4 1/2 3/4 1/4 1/4 1/4 1/4 1/4 1/2 1/4 1/4 2 22 21 8 3/2 6 1/4 1/4 1/4 1/4 "
            "1/2 1/4 1/2 1 4 6 1/2 2 3/4 1/4 1 1/2",
        ),
        ("Livestock", "13 80 82 5 9 6 1/2 3/2 8 2 190 80 120 22 8"),
        ("Clothing", "3 1 30 90 4 9 5 2 4 7 8 12 15 82 640 6 5 1/2 9 3 3/2 13 15 3/2 1/2 1/2"),
    ],
)
def test_prices(shelf, prices):
    assert list(GOODS[shelf].values()) == figures(prices)
