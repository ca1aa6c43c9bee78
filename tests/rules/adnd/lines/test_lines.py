import pytest

from rules.adnd.lines.appearing import number_appearing
from rules.adnd.lines.creature import read_creature
from rules.adnd.lines.margin import Margin
from rules.adnd.lines.size import checked_weight
from rules.core.errors import NotUnderstood
from tests.stat_blocks import monster


def read(**lines):
    return read_creature(Margin(monster(**lines).block))


def said(words, **lines):
    return any(words in assumption for assumption in monster(**lines).assumptions)


@pytest.mark.parametrize(
    ("words", "dice", "hd", "points"),
    [
        ("4+1", 4, 4, None),
        ("4 + 3", 4, 5, None),
        ("6+6", 6, 7, None),
        ("1-1", 1, 0, None),
        ("½", 0, 0, None),
        ("1/2 (1d4 hp)", 0, 0, None),
        ("0.5", 0, 0, None),
        ("1d4", 0, 0, None),
        ("1-4 hp", 0, 0, None),
        ("3**", 3, 3, None),
        ("3.0", 3, 3, None),
        ("2-8", 2, 2, None),
        ("3 to 8", 3, 3, None),
        ("12 (75 hp)", 12, 12, 75),
        ("5, hp 30", 5, 5, 30),
        ("14 + 1-4 hit points", 14, 15, None),
        ("10+1d6+1", 10, 11, None),
        ("9 (+1d6 hit points)", 9, 10, None),
        ("16* (+12)", 16, 16, None),
        ("50 hp", 11, 11, 50),
        ("hp 30", 6, 6, 30),
        ("40 hp (9 Hit Dice)", 9, 9, 40),
        ("45-75 hit points", 13, 13, None),
        ("5 to 12 (8hp per HD)", 5, 5, 40),
        ("6 / 9 / 12* (27 / 40 / 54hp)", 6, 6, 27),
        ("7 (body); 10hp (per each leg)", 7, 7, None),
    ],
)
def test_hit_dice(words, dice, hd, points):
    found = read(hit_dice=words).hit_dice
    assert (found.dice, found.hd, found.points) == (dice, hd, points)


@pytest.mark.parametrize(("words", "mean"), [("4, 8, 12", 8), ("12 each", 12), ("2x5, 2", 4), ("1d8", None)])
def test_listed_hit_points_are_their_mean(words, mean):
    assert read(hit_points=words).hit_dice.points == mean


def test_hit_points_alone_give_the_dice():
    assert read(hit_dice="", hit_points="41").hit_dice.dice == 9
    assert said("only hit points", hit_dice="", hit_points="41")


@pytest.mark.parametrize("words", ["", "Varies", "As in life", "20-80 hull points", "900"])
def test_hit_dice_have_no_default(words):
    assert [question.line for question in monster(hit_dice=words).questions] == ["hit_dice"]


@pytest.mark.parametrize(
    ("words", "armor_class"),
    [
        ("6 (10)", 6),
        ("0/2/7", 0),
        ("-3 (base)", -3),
        ("4 or better", 4),
        ("6 [13]", 6),
        ("13 [6]", 6),
        ("15 (m)", 5),
        ("Head 2, body 8", 2),
        ("See below", None),
        ("As its host +1", None),
    ],
)
def test_armor_class(words, armor_class):
    assert read(armor_class=words).armor_class == armor_class


@pytest.mark.parametrize(
    ("words", "hit_dice", "thac0"),
    [
        ("19 (18)", "2", 19),
        ("16 [+3]", "3", 16),
        ("-2", "25", -2),
        ("5-6 HD: 15 7-8 HD: 13", "7", 13),
        ("17 (3-4 HD) 15 (if 5-6 HD)", "6", 15),
        ("HD 3: 17 HD 5: 15", "5", 15),
        ("4+4 or 5+5: 15 6+6: 13", "4+4", 15),
        ("12 Hit Dice: 9", "12", 9),
        ("As a 4 HD monster", "4", 17),
        ("", "½", 20),
        ("", "2", 19),
        ("", "3", 17),
        ("", "14", 7),
        ("", "30", 5),
    ],
)
def test_thac0(words, hit_dice, thac0):
    assert read(thac0=words, hit_dice=hit_dice).thac0 == thac0


@pytest.mark.parametrize(
    ("words", "attacks"),
    [
        ("3 + special", 3),
        ("1 or 2", 1),
        ("2 claws and 1 bite", 3),
        ("2 claws/1 bite or 1 weapon", 3),
        ("2 pincers (2d4) and bite (1d6)", 3),
        ("claw/claw/bite", 3),
        ("Two claws", 2),
        ("3/2", 1),
        ("2/1", 2),
        ("Up to 4", 4),
        ("②", 1),
        ("1 with +3 bonus", 1),
        ("5 (four claws, one bite)", 5),
        ("[2 × claw (1d4), 1 × bite (2d4)] or 6 × spine (1d6)", 3),
        ("1 per HD", 2),
        ("Nil", 0),
    ],
)
def test_attacks(words, attacks):
    assert read(attacks=words).attacks == attacks


@pytest.mark.parametrize(("damage", "attacks"), [("1-3/1-3/1-6", 3), ("1d4 (x2)/1d8 or by weapon", 3), ("4× 1d4", 4)])
def test_missing_attacks_are_counted_from_the_damage(damage, attacks):
    assert read(attacks="", damage=damage).attacks == attacks


@pytest.mark.parametrize(
    ("words", "average"),
    [
        ("1-3/1-3/1-6", 3.5),
        ("2-16 (2d8)", 9),
        ("2-5 (1d4+1)", 3.5),
        ("1d4-1", 1.5),
        ("ld4/ld6", 3.5),
        ("1-8 (x2)", 4.5),
        ("1d4x2", 2.5),
        ("4× 1d4+4", 6.5),
        ("6 x 1-6", 3.5),
        ("1 (×6) + special", 1),
        ("By weapon +6", 10.5),
        ("By weapon -1", 3.5),
        ("1-4 (or by weapon)", 4.5),
        ("1-10 or by weapon (2-12+7)", 14),
        ("1d6 (+3 for Strength)", 6.5),
        ("by weapon +3 strength bonus", 7.5),
        ("1d6 (+1 to hit)", 3.5),
        ("2d6 + 1d6 heat", 10.5),
        ("1d3 per Hit Die", 4),
        ("1d6+1/HD", 5.5),
        ("1 HD: 1-6 2 HD: 2-12", 7),
        ("dagger", 2.5),
        ("2 to 12", 7),
        ("2(1d6)", 3.5),
        ("2d4+2 (+1 vs. dwarves)", 7),
        ("1d8/1d8 + hug 2d8", 9),
        ("claw 1d4 bite 1d6", 3.5),
        ("1d10 and swallows on 19-20", 5.5),
        ("1d4 claw, 2d8 hug", 9),
        ("Age 10-40 years", None),
        ("Energy drain (1 level)", None),
        ("1d4 Strength", None),
        ("Breath weapon", None),
        ("Special", None),
    ],
)
def test_damage_is_the_best_attack(words, average):
    taken = read(damage=words).damage.taken
    assert (taken and taken.average) == average


@pytest.mark.parametrize(
    ("words", "attacks", "average"),
    [
        ("2 × claw (1d4), 1 × bite (1d8)", 3, 4.5),
        ("[2 × claw (1d6), 1 × bite (3d8)] or breath", 3, 13.5),
        ("1 × weapon (2d4 or by weapon +1)", 1, 5.5),
        ("1 spear (1d6+2 piercing and 1d3 fire)", 1, 7.5),
        ("1 bite (2d4) or bite plus 6 claws (1d6)", 1, 5),
        ("1d3/1d3/1d6", 3, 3.5),
        ("1-3/1-3/1-6", 3, 3.5),
        ("2 (By weapon)", 2, 4.5),
        ("1 × spit (blindness)", 1, None),
    ],
)
def test_damage_on_the_line_for_attacks(words, attacks, average):
    creature = read(attacks=words, damage="")
    assert (creature.attacks, creature.damage.taken and creature.damage.taken.average) == (attacks, average)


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


def test_a_greater_roll_that_is_passed_over_is_pointed_out():
    assert said("average of 3.5", damage="1d6 (2d10 when diving)")


def test_a_form_is_used_in_every_line_that_lists_one_for_each():
    lines = {"hit_dice": "6, 9 or 12", "armor_class": "4/2/0", "thac0": "15, 11 or 9", "damage": "1d8, 2d8 or 3d8"}
    first, last = read(**lines), read(**lines, picks={"form": "12 Hit Dice"})
    assert (first.hit_dice.dice, first.armor_class, first.thac0, first.damage.taken.average) == (6, 4, 15, 4.5)
    assert (last.hit_dice.dice, last.armor_class, last.thac0, last.damage.taken.average) == (12, 0, 9, 13.5)


def test_a_range_offers_each_step_and_heads_follow_the_dice():
    lines = {"hit_dice": "5 to 8", "attacks": "5 to 8 × bite (1d10)", "damage": "", "thac0": "By HD (15 to 12)"}
    form = next(pick for pick in monster(**lines).picks if pick.key == "form")
    assert form.options == ("5 Hit Dice", "6 Hit Dice", "7 Hit Dice", "8 Hit Dice")
    assert (read(**lines, picks={"form": "7 Hit Dice"}).attacks, read(**lines).thac0) == (7, 15)


def test_a_dragon_is_at_its_base_until_its_age_is_picked():
    lines = {"name": "Peat Dragon", "hit_dice": "11 (base)", "armor_class": "1 (base)", "thac0": "9 (base)"}
    assert said("without its age", **lines)
    old = read(**lines, picks={"age": "8 Old"})
    assert (old.hit_dice.dice, old.armor_class, old.thac0, old.damage.taken.average) == (15, -3, 5, 11.5)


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


@pytest.mark.parametrize("words", ["(2)", "2-"])
def test_a_spreadsheets_negative_armor_class_is_read_and_said(words):
    assert read(armor_class=words).armor_class == -2
    assert said("is read as -2", armor_class=words)


@pytest.mark.parametrize(
    ("words", "pounds", "stated"), [("1 200", 1200, False), ("1,5", 1.5, False), ("1.200", 1.2, True)]
)
def test_a_weight_with_other_separators(words, pounds, stated):
    assert (read(weight=words).size.pounds, said("is read as", weight=words)) == (pounds, stated)
