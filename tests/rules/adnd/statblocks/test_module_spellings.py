"""Blocks as modules, zines and blogs write them."""

import pytest

from rules.adnd.lines.appearing import number_appearing, number_met
from rules.adnd.lines.creature import read_creature
from rules.adnd.lines.margin import Margin
from rules.adnd.statblocks.reader import read_blocks
from tests.stat_blocks import converted, monster, read, said


def figures(text):
    """Hit Dice, hit points, Armor Class, attacks and average damage, of each block."""
    creatures = (read_creature(Margin(block)) for block in read_blocks(text).blocks)
    return [
        (each.hit_dice.dice, each.hit_dice.points, each.armor_class, each.attacks, each.damage.hardest)
        for each in creatures
    ]


def named(text):
    return [(block.name, number_appearing(block)) for block in read_blocks(text).blocks]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pale Cur: Armor 14, Move 150', 4 Hit Dice, 18hp, bite 1d8, Morale 9.", (4, 18, 6, 1, 4.5)),
        ("Pale Cur (Armour 12, 1 Hit Die, claw 1d4 damage, bite 1d6 damage)", (1, None, 8, 2, 3.5)),
        ("Peat Man: 3 HD, 14 hp, 6 AC, 2 attacks, 1d6/1d6 damage", (3, 14, 6, 2, 3.5)),
        ("Peat Man\nArmor Class......3\nHit Dice......4**\nDamage......1-6", (4, None, 3, 1, 3.5)),
        ("Peat Man: AAC 14; HD 4; Atk club +4 (1d10)", (4, None, 6, 1, 5.5)),
        ("Peat Man: AC 5, HD 4, Att +4 club (1d10)", (4, None, 5, 1, 5.5)),
        ("Peat Man: AC 7 | HD 2 | #A 2 | D 1d6", (2, None, 7, 2, 3.5)),
        ("Peat Man: HD 1, AC as chain and shield, Dmg 1d8", (1, None, 4, 1, 4.5)),
        ("Peat Man: AC 4; HD 3; Dmg 2d4; Save F3; ML +2", (3, None, 5, 1, 5)),
        ("Ysolt (S 9, I 16, W 11, D 15, C 10; AC 9; HD 2; #AT 1; D 1-4)", (2, None, 9, 1, 2.5)),
        ("Fen Adder: AC 6; HD 2; SA poison, damage 3d6 if the save fails; #AT 1; Dmg 1", (2, None, 6, 1, 1)),
        ("Fen Adder: HD 2; SD AC 0 against arrows; AC 6; Dmg 1-4", (2, None, 6, 1, 2.5)),
        ("Fen Adders (3): AC 6; HD 2; hp 10x3; Dmg 1-4", (2, 10, 6, 1, 2.5)),
        ("Fen Adders (3): AC 6; HD 2; hp 3x10; Dmg 1-4", (2, 10, 6, 1, 2.5)),
        ("Fen Adders (3): AC 6; HD 2; hp 12 (×2), 6; Dmg 1-4", (2, 10, 6, 1, 2.5)),
        ("Fen Adders (3): AC 6; HD 2; hp 2 at 12, 1 at 6; Dmg 1-4", (2, 10, 6, 1, 2.5)),
        ("Fen Adder: AC 6, HD 2, hp 9, 2 attacks, Dmg 1-4/1-4", (2, 9, 6, 2, 2.5)),
    ],
)
def test_one_block(text, expected):
    assert figures(text) == [expected]


def test_a_table_with_single_spaces_asks_about_a_row_that_does_not_fit():
    table = "Name AC HD hp #AT Dmg\nPeat Man 6 1 5 1 1-8\nGnat 9 2 7 2 1-2\n"
    assert figures(f"{table}Toad: AC 7; HD 3; Dmg 1-4") == [(1, 5, 6, 1, 4.5), (2, 7, 9, 2, 1.5), (3, None, 7, 1, 2.5)]
    assert converted(f"{table}Toad 7 2 + 2 9 1 1-4")[2].questions


@pytest.mark.parametrize(
    ("title", "name", "appearing"),
    [
        ("2-8 Peat Men:", "Peat Man", "2d4"),
        ("1d6+2 Peat Men:", "Peat Man", "1d6+2"),
        ("Peat Man x6 -", "Peat Man", "6"),
        ("A pair of peat men:", "Peat man", "2"),
        ("Twenty peat men:", "Peat man", "20"),
        ("Ysolt: S 9, W 11;", "Ysolt", "1"),
    ],
)
def test_a_title(title, name, appearing):
    assert named(f"{title} AC 7; HD 2; Dmg 1d6") == [(name, appearing)]


@pytest.mark.parametrize(
    "last", ["XP 20 +2/hp", "ML steady", "AL CE", "AL Lawful Evil", "SZ H", 'MV 12"', "TT None", "SA none"]
)
def test_names_survive_a_paste_onto_one_line(last):
    text = f"Gnat: AC 9; HD 1; {last} Peat Men (3): AC 7; HD 2; {last} Toad: AC 6; HD 3"
    assert named(text) == [("Gnat", "1"), ("Peat Man", "3"), ("Toad", "1")]


def test_a_second_block_in_one_sentence():
    assert named("Gnat (AC 9; HD 1) and its toad (AC 7; HD 2)") == [("Gnat", "1"), ("Toad", "1")]


def test_a_bracket_opens_the_next_block_whatever_its_first_label():
    gnat, toad = read_blocks("Gnat: AC 9; HD 1; Dmg 1d2 Toad (Int Low; AC 7; HD 2)").blocks
    assert (toad.name, toad.lines["intelligence"], gnat.lines["damage"]) == ("Toad", "Low", "1d2")


def test_attacking_as_a_stronger_monster():
    (block,) = read_blocks("Toad\nArmor Class: 5\nHit Dice: 4\nTHAC0: Attacks as 8 HD\nNo. of Attacks: 1").blocks
    assert read_creature(Margin(block)).thac0 == 13


@pytest.mark.parametrize(
    ("words", "rates"),
    [("6/12 (when swimming)", {"walk": 6, "swim": 12}), ("12; F10", {"walk": 12}), ("54 m (18 m)", {"walk": 18})],
)
def test_movement(words, rates):
    assert read(movement=words).movement.rates == rates


@pytest.mark.parametrize(
    ("words", "pounds"), [("L (1.200 lb)", 1200), ("L (1.2e3 lb)", 1200), ("M (carries 500 lbs)", None)]
)
def test_a_weight_beside_the_size(words, pounds):
    assert read(size=words).size.pounds == pounds


def test_a_size_after_the_hit_dice():
    assert read(hit_dice="3* (L)", size="").size.letter == "L"


def test_what_could_be_read_another_way_is_said():
    assert said("“12 (30)” is read as 12", hit_points="12 (30)")
    assert said("/convert character", hit_dice="", hit_points="60", movement="12; F10")


@pytest.mark.parametrize(("appearing", "met"), [("3-30", "3d10"), ("1d30+1", "1"), ("30-300", "1"), ("40", "40")])
def test_one_tap_adds_a_band_and_not_a_tribe(appearing, met):
    assert number_met(monster(appearing=appearing).block) == met
