"""Both edges of every row of §6.1.1, typed from the book, through the text that a GM gives."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.adnd.values.conversion import TABLES, convert_value
from rules.core.errors import NotUnderstood, TriskelError


def said(table, value, **options):
    return convert_value(table, str(value), **options).headline


def rows(printed):
    return [tuple(cell.strip() for cell in line.split("|")) for line in printed.strip().splitlines()]


ABILITIES = rows("""
    23 | 24 | Legendary+3
    21 | 22 | Legendary+2
    19 | 20 | Legendary+1
    18 | 18 | Superb
    16 | 17 | Great
    14 | 15 | Good
    9 | 13 | Fair
    7 | 8 | Mediocre
    5 | 6 | Poor
    3 | 4 | Terrible
    1 | 2 | Terrible-1
    0 | 0 | Terrible-2
""")


def span(low, high):
    return low if low == high else f"{low}-{high}"


@pytest.mark.parametrize(("low", "high", "level"), ABILITIES)
def test_ability(low, high, level):
    assert [said("ability", score) for score in (low, high)] == [f"Ability {n} is {level}." for n in (low, high)]
    assert said("ability", level).startswith(f"{level} is ability {span(low, high)}")


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("25", "Ability 25 is Legendary+4 or higher."),
        ("Legendary+6", "Legendary+6 is ability 25."),
        ("18/01", "Strength 18/01 is Superb."),
        ("Str 18(99)", "Strength 18/99 is Superb."),
        ("18/00", "Strength 18/00 is Legendary+1."),
        ("18/100", "Strength 18/100 is Legendary+1."),
        ("legendary", "Legendary+1 is ability 19-20, or Strength 18/00."),
    ],
)
def test_the_top_of_the_ability_table(typed, answer):
    assert said("ability", typed) == answer


SKILLS = rows("""
    0 0 | 21 21 | Mediocre Mediocre Poor Terrible Fair
    1 1 | 20 20 | Fair Mediocre Poor Terrible Good
    2 3 | 18 19 | Good Fair Mediocre Poor Good
    4 5 | 16 17 | Great Good Fair Mediocre Great
    6 6 | 15 15 | Great Great Good Fair Great
    7 7 | 14 14 | Superb Great Good Fair Superb
    8 9 | 12 13 | Superb Superb Great Good Superb
    10 12 | 9 11 | Legendary+1 Legendary+1 Superb Great Legendary+1
    13 15 | 6 8 | Legendary+2 Legendary+2 Legendary+1 Superb Legendary+2
    16 18 | 3 5 | Legendary+3 Legendary+3 Legendary+2 Legendary+1 Legendary+3
    19 21 | 0 2 | Legendary+4 Legendary+4 Legendary+3 Legendary+2 Legendary+4
    22 24 | -3 -1 | Legendary+5 Legendary+5 Legendary+4 Legendary+3 Legendary+5
""")
RULED_SKILLS = ("25 27", "-6 -4", "Legendary+6 Legendary+6 Legendary+5 Legendary+4 Legendary+6")


@pytest.mark.parametrize("row", [*SKILLS, RULED_SKILLS])
def test_level_and_thac0(row):
    easy, normal, hard, very_hard, most = row[2].split()
    for table, edges in zip(("level", "thac0"), row, strict=False):
        for edge in edges.split():
            report = convert_value(table, edge)
            assert report.headline.endswith(f" {edge} gives a Normal skill of {normal}.")
            assert report.changes == (
                f"Easy {easy}, Hard {hard}, Very Hard {very_hard}. The most that a skill may be is {most}.",
            )
            assert ("ruling fudge.table-ends" in report.working) == (row is RULED_SKILLS)


def test_a_skill_goes_back_to_a_range_for_each_column():
    report = convert_value("level", "great")
    assert report.headline == "Great is level 6-7 for a Normal skill."
    assert report.changes == (
        "It is level 4-6 for an Easy skill, level 8-9 for a Hard skill and level 10-12 for a Very Hard skill.",
    )
    assert said("thac0", "Great") == "Great is THAC0 14-15 for a Normal skill."


SAVES = rows("""
    poison | fighter | 0 0 | Mediocre
    poison | cleric | 1 9 | Fair
    poison | thief | 1 60 | Fair
    poison | fighter | 1 12 | Fair
    poison | mage | 1 60 | Fair
    poison | cleric | 10 18 | Good
    poison | fighter | 13 60 | Good
    poison | cleric | 19 60 | Great
    spell | fighter | 0 0 | Mediocre
    spell | mage | 0 0 | Mediocre
    spell | cleric | 1 3 | Fair
    spell | thief | 1 4 | Fair
    spell | fighter | 1 4 | Fair
    spell | cleric | 4 60 | Good
    spell | thief | 5 20 | Good
    spell | fighter | 5 16 | Good
    spell | mage | 1 15 | Good
    spell | thief | 21 60 | Great
    spell | fighter | 17 60 | Great
    spell | mage | 16 60 | Great
""")


@pytest.mark.parametrize(("table", "class_", "edges", "level"), SAVES)
def test_saves(table, class_, edges, level):
    trait = {"poison": "Toxin Tolerance", "spell": "Reté"}[table]
    for edge in edges.split():
        assert said(table, f"{class_} {edge}") == f"{class_.title()} {edge} has {trait} {level}."


CHANCES = rows("""
    percent | 98 | 100 | Superb
    percent | 91 | 97 | Great
    percent | 71 | 90 | Good
    percent | 31 | 70 | Fair
    percent | 11 | 30 | Mediocre
    percent | 4 | 10 | Poor
    percent | 1 | 3 | Terrible
    d20-higher | 2 | 2 | Great
    d20-higher | 3 | 6 | Good
    d20-higher | 7 | 14 | Fair
    d20-higher | 15 | 18 | Mediocre
    d20-higher | 19 | 20 | Poor
    d20-lower | 19 | 19 | Great
    d20-lower | 15 | 18 | Good
    d20-lower | 7 | 14 | Fair
    d20-lower | 3 | 6 | Mediocre
    d20-lower | 1 | 2 | Poor
    ate | 19 | 20 | Terrible
    ate | 16 | 18 | Poor
    ate | 12 | 15 | Mediocre
    ate | 8 | 11 | Fair
    ate | 4 | 7 | Good
    ate | 1 | 3 | Great
""")


@pytest.mark.parametrize(("table", "low", "high", "level"), CHANCES)
def test_chances(table, low, high, level):
    assert said(table, low).endswith(f" {level}.")
    assert said(table, high).endswith(f" {level}.")
    assert f" {span(low, high)}" in said(table, level)


DAMAGE_TOPS = (1.75, 2.75, 3, 4, 5, 6.2, 9.3, 14, 21, 31, 47, 71, 106, 159)


@pytest.mark.parametrize(("bonus", "top"), list(enumerate(DAMAGE_TOPS, -1)))
def test_damage(bonus, top):
    assert said("damage", top).endswith(f"base bonus of {bonus:+}.")
    assert said("damage", round(top + 0.01, 2)).endswith(f"base bonus of {bonus + 1:+}.")
    assert said("damage", f"{bonus:+}").endswith(f"up to {top}.")


def test_damage_offers_the_division_for_magical_attacks():
    report = convert_value("damage", "10d6")
    assert report.headline == "Damage 10d6 has a base bonus of +9."
    assert report.notes[0].endswith("divide by 3.5 instead: +10.")


@pytest.mark.parametrize(("value", "best"), list(enumerate(range(10, -11, -2))))
def test_armor_class(value, best):
    for ac in (best, min(best + 1, 10)):
        assert said("ac", ac) == f"AC {ac} is Armor Value {value}."
    assert said("ac", value, back=True).startswith(f"Armor Value {value} is AC {best}")


@pytest.mark.parametrize(
    ("table", "typed", "answer"),
    [
        ("Strength", " 16 ", "Ability 16 is Great."),
        ("%", "45 %", "45% is Fair."),
        ("perc", "good", "Good is 71-90%."),
        ("THACO", "THAC0 −2", "THAC0 -2 gives a Normal skill of Legendary+5."),
        ("level", "5th level", "Level 5 gives a Normal skill of Good."),
        ("rete", "f4/mu1", "Fighter 4/Mage 1 has Reté Good."),
        ("poison", "c10", "Cleric 10 has Toxin Tolerance Good."),
        ("poison", "10", "At level 10, Toxin Tolerance is Good for a priest, Fair for a rogue, Fair for a warrior and "
                         "Fair for a wizard."),
        ("poison", "good", "Toxin Tolerance Good is a priest of level 10-18 or a warrior of level 13 or more."),
        ("damage", "1d4", "Damage 1d4 has a base bonus of +0."),
        ("damage", "Dagger", "Dagger has a base bonus of +1."),
        ("damage", "long sword", "Long sword has a base bonus of +3."),
        ("damage", "2–12", "Damage 2-12 has a base bonus of +5."),
        ("damage", "1D4 - 1", "Damage 1d4 - 1 has a base bonus of -1."),
        ("damage", "1-8+2", "Damage 1-8+2 has a base bonus of +5."),
        ("damage", "1d6+1d4", "Damage 1d6+1d4 has a base bonus of +4."),
        ("damage", "bonus 3", "A base bonus of +3 is average damage over 4 and up to 5."),
        ("bonus", "+4", "+4 on a d20 is +2 in FUDGE."),
        ("bonus", "1", "+1 on a d20 is +0 in FUDGE."),
        ("bonus", "-3", "-3 on a d20 is -1 in FUDGE."),
        ("bonus", "fudge -2", "-2 in FUDGE is -4 or -5 on a d20."),
        ("shock", "85%", "System Shock is a Constitution check against Poor, whatever the AD&D percentage."),
        ("ac", "chainmail", "Chain mail is Armor Value 3."),
        ("ac", "splint", "Splint mail is Armor Value 3."),
        ("ac", "value 6", "Armor Value 6 is AC -2 to -1."),
        ("mc", "b", "A ship of class B has MC Good."),
        ("mc", "poor", "A ship's MC of Poor is class E."),
        ("tons", "1,300 tons", "Tonnage 1300 is Volume 34 and Target -3."),
        ("tons", "volume 27", "Volume 27 is tonnage 51-76."),
        ("tons", "target -1", "Target -1 is tonnage 76-253."),
        ("material", "stone", "A hull of granite adds +3 to Volume, for Hull Mass."),
        ("ar", "5", "Armor Rating 5 is line 3."),
        ("ar", "line 2", "Line 2 is Armor Rating 6-7."),
    ],
)  # fmt: skip
def test_values_as_people_type_them(table, typed, answer):
    assert said(table, typed) == answer


def test_an_odd_bonus_offers_its_half_step():
    assert convert_value("bonus", "+3").changes == ("The GM may allow the odd point as +1/2, a half step.",)
    assert convert_value("bonus", "+2").changes == ()


@pytest.mark.parametrize(
    ("table", "typed"),
    rows("""
        ability | 26
        ability | -1
        ability | 17/50
        ability | 18/101
        ability | Terrible-3
        level | -1
        level | 61
        thac0 | 22
        poison | -1
        poison | wombat 3
        poison | fighter
        spell | superb
        percent | 0
        percent | 101
        percent | legendary
        d20-higher | 1
        d20-higher | 21
        d20-lower | 20
        d20-lower | superb
        damage | 0
        damage | 1d4-5
        damage | 1d0
        damage | 8-2
        damage | lots
        ac | 11
        ac | -11
        ac | good
        mc | h
        tons | 1301
        tons | 0
        material | cheese
        ar | 11
    """),
)
def test_a_value_off_its_table_is_named(table, typed):
    with pytest.raises(NotUnderstood) as error:
        convert_value(table, typed)
    assert typed in str(error.value)


def test_an_unknown_table_lists_the_known():
    with pytest.raises(NotUnderstood, match=r"“luck”.*ability, level, thac0"):
        convert_value("luck", "3")


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.key)
def test_every_example_converts_and_cites_its_section(table):
    for example in table.examples:
        assert convert_value(table.key, example).working[0] == f"FADAD §{table.section}"


@given(st.sampled_from(TABLES), st.text("0123456789+-/d%.,( )fmu", max_size=8) | st.text(), st.booleans())
def test_any_text_gives_an_answer_or_our_own_error(table, text, back):
    try:
        assert convert_value(table.key, text, back=back).headline
    except TriskelError as error:
        assert str(error)  # noqa: PT017


def test_an_armor_rating_gives_each_hull_its_armor_value():
    report = convert_value("ar", "5").plain()
    assert "2 for light wood or bone; 1 for heavy wood or ceramic; 0 for iron or granite" in report
