import pytest

from rules.adnd.lines.appearing import number_appearing
from rules.adnd.lines.size import checked_weight
from rules.core.errors import NotUnderstood
from tests.stat_blocks import monster, read, said


@pytest.mark.parametrize(
    ("words", "rates", "maneuverability"),
    [
        ("6, Fl 18 (B)", {"walk": 6, "fly": 18}, "B"),
        ("3, F124 (C), Sw 6", {"walk": 3, "fly": 24, "swim": 6}, "C"),
        ("Sw 12", {"swim": 12}, None),
        ("9 (12)", {"walk": 9}, None),
        ('6"/18" (MC: D)', {"walk": 6, "fly": 18}, "D"),
        ('6"//9"', {"walk": 6, "swim": 9}, None),
        ('3"*12"', {"walk": 3, "web": 12}, None),
        ('12" (3")', {"walk": 12, "burrow": 3}, None),
        ("120' (40') / 360' (120') flying", {"walk": 12, "fly": 36}, None),
        ("120'/40'", {"walk": 12}, None),
        ("(40')", {"walk": 12}, None),
        ("120 (40)", {"walk": 12}, None),
        ("60ft; 180ft flying (AA:IV)", {"walk": 6, "fly": 18}, "C"),
        ("12 (Fly 24)", {"walk": 12, "fly": 24}, None),
        ("Nil", {"walk": 0}, None),
        ("See below", {}, None),
    ],
)
def test_movement(words, rates, maneuverability):
    movement = read(movement=words).movement
    assert (movement.rates, movement.maneuverability) == (rates, maneuverability)


def test_basic_fantasy_has_its_own_scales_until_the_gm_says_otherwise():
    lines = {"armor_class": "14", "thac0": "", "movement": "40' Fly 60' (10')", "morale": "8", "saves": "Fighter: 2"}
    creature = read(**lines)
    assert (creature.movement.rates, creature.morale) == ({"walk": 12, "fly": 18}, "Elite")
    assert read(**lines, picks={"dialect": "AD&D or OSRIC"}).morale == "Average"


@pytest.mark.parametrize(
    ("words", "word"),
    [
        ("High (13-14)", "Highly"),
        ("Semi- (2-4)", "Semi"),
        ("Supra-genius (19)", "Supra-Genius"),
        ("Low (8-10)", "Low"),
        ("14", "Highly"),
        ("Low to average (5-10)", "Low"),
        ("Average to genius (8-18)", "Highly"),
        ("Average to genius", "Average"),
        ("Nil", "Non"),
        ("Not ratable", None),
    ],
)
def test_intelligence(words, word):
    assert read(intelligence=words).intelligence == word


@pytest.mark.parametrize(
    ("lines", "word"),
    [
        ({"morale": "Very steady (13-14)"}, "Elite"),
        ({"morale": "Elite (16)"}, "Elite"),
        ({"morale": "Unsteady (6) (if wild: Average (9))"}, "Unsteady"),
        ({"morale": "8"}, "Average"),
        ({"morale": "8", "movement": "120' (40')"}, "Elite"),
        ({"morale": "12", "saves": "F2"}, "Fearless"),
        ({"morale": "75"}, "Champion"),
        ({"morale": "120"}, "Fearless"),
        ({"morale": "Special"}, "Average"),
        ({"morale": "", "intelligence": "Non- (0)"}, "Fearless"),
    ],
)
def test_morale(lines, word):
    assert read(**lines).morale == word


@pytest.mark.parametrize(
    ("words", "percent", "stated"),
    [
        ("Standard", 0, False),
        ("25%", 25, False),
        ("0.25", 25, True),
        ("5-20%", 5, True),
        ("50%; see below", 50, True),
        ("5% per HD", 10, True),
        ("90% to sleep and charm", 0, True),
        ("Nil or 15%", 0, True),
        ("See below", 0, True),
    ],
)
def test_magic_resistance(words, percent, stated):
    assert read(magic_resistance=words).resistance == percent
    assert said("Magic Resistance", magic_resistance=words) == stated


@pytest.mark.parametrize(
    ("words", "letter", "height"),
    [
        ("M (6' tall)", "M", 6),
        ("M (20' wing span)", "M", None),
        ("H-G (18' base)", "H", None),
        ("L (6' tall at the shoulder)", "L", None),
        ("L (12' long, 8-9' high)", "L", 8.5),
        ("M (5'6\"-6' tall)", "M", 5.75),
        ('T (6-18" tall)', "T", 1),
        ("Large (9½ft+ tall)", "L", 9.5),
        ("Man-sized", "M", None),
        ("3 ft. 6 in. tall", "S", 3.5),
    ],
)
def test_size(words, letter, height):
    size = read(size=words).size
    assert (size.letter, size.height) == (letter, height)


@pytest.mark.parametrize(("hit_dice", "letter"), [("½", "S"), ("4", "M"), ("9", "L"), ("10", "H")])
def test_a_missing_size_is_guessed_from_hit_dice(hit_dice, letter):
    assert read(size="", hit_dice=hit_dice).size.letter == letter
    assert said("guessed", size="", hit_dice=hit_dice)


@pytest.mark.parametrize(("words", "pounds"), [("8,000", 8000), ("300-400 lbs.", 350), ("2 tons", 4000)])
def test_weight(words, pounds):
    assert read(weight=checked_weight(words)).size.pounds == pounds


@pytest.mark.parametrize("words", ["heavy", "0", "-5", "12 stone"])
def test_a_typed_weight_must_be_one(words):
    with pytest.raises(NotUnderstood, match="300 lb"):
        checked_weight(words)


@pytest.mark.parametrize(
    "date", ["4-Jan", "Jan-04", "1-Apr", "2024-01-04", "1/4/2024", "04.01.2024", "2024-04-01 0:00"]
)
def test_a_range_that_became_a_date_is_named(date):
    assert read(damage=date).damage.taken.average == 2.5
    assert said("turned into a date", damage=date)
    assert "turned into a date" in monster(hit_dice=date).questions[0].text


def test_a_date_that_cannot_be_undone_gives_no_damage():
    assert read(damage="45295").damage.taken is None
    assert said("turned into a date", damage="45295")


@pytest.mark.parametrize(
    ("lines", "dice"),
    [
        ({}, "1"),
        ({"appearing": "2-12"}, "2d6"),
        ({"appearing": "3-6"}, "1d4+2"),
        ({"appearing": "4-9 (1d6+3)"}, "1d6+3"),
        ({"appearing": "0 (2d10)"}, "2d10"),
        ({"appearing": "Wild 1d4+1, Lair 3d6"}, "1d4+1"),
        ({"appearing": "6-Jan"}, "1d6"),
        ({"appearing": "Special"}, "1"),
        ({"hit_points": "4, 2x6"}, "3"),
    ],
)
def test_number_appearing(lines, dice):
    assert number_appearing(monster(**lines).block) == dice


@pytest.mark.parametrize(
    ("words", "pounds", "stated"),
    [("1 200", 1200, False), ("1,5", 1.5, False), ("1.200", 1200, True), ("1.2E+03", 1200, False)],
)
def test_a_weight_with_other_separators(words, pounds, stated):
    assert (read(weight=words).size.pounds, said("is read as", weight=words)) == (pounds, stated)
