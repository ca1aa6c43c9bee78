"""Printed tables, reports and the notation's tokens."""

from math import inf

import pytest

from rules.core.bands import Bands
from rules.core.errors import NotUnderstood, OverLimit
from rules.core.notation import Amount, Kind, clauses, refuse_near_miss, vocabulary
from rules.core.report import Report, Veiled, join, worded
from rules.core.sheets import Sheet

TABLE = Bands("size", (5, 9, "big"), (1, 3, "small"))


def test_a_table_is_read_at_both_edges_and_between_rows():
    assert [TABLE[number] for number in (1, 3, 3.5, 5, 9)] == ["small", "small", "big", "big", "big"]
    assert (TABLE.held(-4), TABLE.held(99)) == ("small", "big")
    assert [row.span for row in Bands("x", (-inf, -3, 0), (-2, -1, 0), (0, 0, 0), (1, inf, 0))] == [
        "-3 or less",
        "-2 to -1",
        "0",
        "1 or more",
    ]


@pytest.mark.parametrize("number", [0, 10])
def test_a_number_off_a_table_is_named(number):
    with pytest.raises(NotUnderstood, match=f"{number} is off the table for size, which covers 1-9"):
        TABLE[number]


def test_overlapping_rows_are_a_mistake():
    with pytest.raises(ValueError, match="overlap"):
        Bands("x", (1, 3, "a"), (3, 5, "b"))


def test_a_secret_survives_joining_and_never_an_f_string():
    line = "Battle 37" + Veiled("", " ≤ 50") + "."
    assert (worded(line), worded(line, full=True), f"{line}") == ("Battle 37.", "Battle 37 ≤ 50.", "Battle 37.")
    assert join(" · ", ["a", Veiled("", "b"), "c"]) == Veiled("a · c", "a · b · c")


def test_a_report_reads_headline_changes_working_notes_parts():
    report = Report("Hit.", ("Body 35/60", Veiled("", "Soul 9")), ("a", "b"), ("Note",), (Report("Next."),))
    assert report.plain() == "Hit. Body 35/60\n  a · b\nNote\nNext."
    assert report.plain(full=True) == "Hit.\nBody 35/60\nSoul 9\n  a · b\nNote\nNext."


def test_a_copy_refuses_a_field_that_is_not_there():
    with pytest.raises(TypeError, match="efects"):
        Sheet().but(efects=())


def test_a_clause_is_taken_a_token_at_a_time():
    first, second = clauses("Mind over matter: 35/60 body −5; -“old, cloak” (wool) x20.")
    assert first.known(vocabulary(["Mind", "Mind over Matter"])) == "Mind over Matter"
    assert (first.amount(), first.name(), first.amount()) == (Amount(35, out_of=60), "body", Amount(-5, signed=True))
    assert not first
    taken = second.take(Kind.SIGN), second.name(), second.take(Kind.BRACKET), second.take(Kind.FIGURE)
    assert taken == ("-", "old, cloak", "wool", "x20")


def test_bad_notation_is_refused_by_name():
    with pytest.raises(NotUnderstood, match="brackets and quotes"):
        clauses("axe (heavy")
    with pytest.raises(OverLimit):
        clauses("a," * 201)
    with pytest.raises(NotUnderstood, match="Did you mean broadsword"):
        refuse_near_miss("brodsword", ["broadsword"])
