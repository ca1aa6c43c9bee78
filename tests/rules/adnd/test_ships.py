"""§6.1.1.7, with every expected figure typed from the book."""

import pytest

from rules.adnd.ships.conversion import Specs, convert_ship
from rules.adnd.ships.tables import PRESETS
from rules.core.errors import NotUnderstood
from rules.fudge.sheet import Ship

SAMPLES = """
    Armada 100 28 24 1 25 -1 -1
    Battlewagon 80 28 28 1 29 -1 -2
    Blade 2 19 17 0 17 +2 +2
    Citadel 300 31 31 0 31 -2 -3
    Damselfly 10 22 22 0 22 +1 -1
    Deathspider 100 28 24 1 25 -1 -2
    Dragonfly 10 22 16 0 16 +1 0
    Flitter 1 17 10 0 10 +3 +2
    Hammership 60 27 23 0 23 0 -1
    Landing Spider 4 20 16 1 17 +2 +2
    Man-o-War 60 27 22 0 22 0 0
    Mosquito 6 21 16 1 17 +2 0
    Mindspider 40 26 25 0 25 0 0
    Nautiloid 35 26 22 1 23 0 -1
    Sidewheeler 30 25 24 0 24 0 -2
    Squidship 45 26 22 1 23 0 -1
    Tradesman 25 25 21 1 22 0 -1
    Tyrant 23 25 24 2 26 0 0
    Wasp 18 24 20 0 20 +1 -1
    Wreckboat 4 20 16 1 17 +2 +2
"""


def ship(**specs):
    sheet = convert_ship(Specs(**specs)).sheet
    assert Ship.model_validate_json(sheet.model_dump_json()) == sheet
    return sheet


@pytest.mark.parametrize("line", SAMPLES.strip().splitlines())
def test_each_sample_ship_is_as_printed(line):
    name, *figures = line.strip().rsplit(" ", 7)
    got = ship(preset=name)
    printed = [got.tons, got.volume, got.damage_capacity, got.armor, got.ddm, got.target, got.mc]
    assert (got.type, printed) == (name, list(map(int, figures)))
    assert len(PRESETS) == 20


@pytest.mark.parametrize(
    ("typed", "type_"), [("man of war", "Man-o-War"), ("Squid ship", "Squidship"), ("ham", "Hammership")]
)
def test_a_preset_is_found_however_it_is_spelled(typed, type_):
    assert convert_ship(Specs(preset=typed)).name == type_


VOLUMES = "1 1, 1.5 1.5, 2 2, 3 4, 5 6, 7 10, 11 15, 16 22, 23 33, 34 50, 51 76, 77 114, 115 169, 170 259, 260 389"
VOLUMES += ", 390 579, 580 869, 870 1300"


@pytest.mark.parametrize(("volume", "edges"), list(enumerate(VOLUMES.split(", "), 17)))
def test_volume(volume, edges):
    assert [ship(tons=float(tons)).volume for tons in edges.split()] == [volume, volume]


@pytest.mark.parametrize(
    ("low", "high", "target"),
    [(0.1, 0.99, 3), (1, 6, 2), (7, 22, 1), (23, 75, 0), (76, 253, -1), (254, 854, -2), (854.5, 1300, -3)],
)
def test_target(low, high, target):
    assert (ship(tons=low).target, ship(tons=high).target) == (target, target)


def test_a_tonnage_between_two_rows_takes_the_upper_and_names_the_ruling():
    converted = convert_ship(Specs(tons=6.5))
    assert converted.working[0].lines[0] == "Tonnage 6.5 → Volume 22, Target +1 (ruling fudge.converted-ships)"


@pytest.mark.parametrize(
    ("letter", "mc", "moved"),
    [("A", 2, 3), ("b", 1, 2), ("C", 0, 1), ("MC D", -1, 0), ("E", -2, 0), ("F", -3, -1), ("G", -4, -2)],
)
def test_maneuverability_class_gives_mc_and_moves_the_armor_rating(letter, mc, moved):
    at_four, at_three = (ship(tons=20, mc=letter, ar=rating - moved, material="flesh") for rating in (4, 3))
    assert (at_four.mc, at_four.armor, at_three.armor) == (mc, 3, 4)


@pytest.mark.parametrize(
    ("low", "high", "line"), [(10, 10, 0), (8, 9, 1), (6, 7, 2), (4, 5, 3), (2, 3, 4), (0, 1, 5), (-10, -1, 5)]
)
@pytest.mark.parametrize(
    ("material", "own"),
    [("flesh", 0), ("thin wood", 1), ("bone", 1), ("thick wood", 2), ("ceramic", 2), ("metal", 3), ("stone", 3)],
)
def test_armor_value_is_the_lines_past_the_material(low, high, line, material, own):
    for rating in (low, high):
        assert ship(tons=20, mc="D", ar=rating, material=material).armor == max(0, line - own)


@pytest.mark.parametrize(
    ("material", "density", "modifier"),
    [
        ("light wood", 6, -5),
        ("heavy wood", 9, -4),
        ("ceramic", 9, -4),
        ("bone", 15, -3),
        ("flesh", 47, 0),
        ("iron", 56, 0),
        ("granite", 170, 3),
    ],
)
def test_hull_mass_by_material_or_by_its_density(material, density, modifier):
    for typed in (material, f"{density} lbs/cf"):
        assert ship(tons=60, material=typed).hull_mass == 27 + modifier


def test_a_whole_ship_shows_each_step():
    specs = Specs(tons=45, mc="C", ar=3, material="heavy wood", adjust=1, crew="great", helm="+1")
    converted = convert_ship(specs, "Gull")
    assert (converted.name, converted.assumptions) == ("Gull", ())
    assert converted.working[0].lines == (
        "Tonnage 45 → Volume 26, Target +0",
        "Class C → MC Fair",
        "Volume 26 -4 for heavy wood → Hull Mass 22",
        "Armor Rating 3 +1 for class C = 4: line 3, against line 2 for heavy wood → Armor Value 1",
        "Hull Mass 22 +1 for its strength + Armor Value 1 → DDM 24",
        "MC +0 / 2, crew +2 / 4, helm +1 / 4 = +0.75 → Maneuver Skill Good (ruling fudge.converted-ships)",
        "Tonnage 45 × 120 → 5,400 person-days of fresh air",
    )


def test_all_that_is_left_out_is_stated():
    stated = " ".join(convert_ship(Specs(tons=45)).assumptions)
    assert all(f"No {option} was given" in stated for option in ("mc", "ar", "material", "skill"))


def test_a_figure_beside_a_preset_replaces_only_its_own():
    bigger = ship(preset="Tradesman", tons=80)
    assert (bigger.volume, bigger.target, bigger.damage_capacity, bigger.armor, bigger.mc) == (28, -1, 24, 1, -1)
    plated = ship(preset="Wasp", material="iron", ar=2)
    assert (plated.damage_capacity, plated.armor) == (24, 1)


@pytest.mark.parametrize(
    ("specs", "named"),
    [
        ({}, "Give a preset"),
        ({"preset": "Galleon"}, "“Galleon”"),
        ({"preset": "d"}, "Damselfly, Deathspider or Dragonfly"),
        ({"preset": "Wasp", "ar": 4}, "material"),
        ({"tons": 1301}, "1301 tons"),
        ({"tons": 0}, "0 tons"),
        ({"tons": float("nan")}, "nan tons"),
        ({"tons": 5, "mc": "Z"}, "“Z”"),
        ({"tons": 5, "ar": 11}, "Armor Rating 11"),
        ({"tons": 5, "material": "wood"}, "light wood, heavy wood"),
        ({"tons": 5, "material": "0"}, "“0”"),
        ({"tons": 5, "adjust": 3}, "+3"),
    ],
)
def test_what_cannot_be_converted_is_named(specs, named):
    with pytest.raises(NotUnderstood) as error:
        convert_ship(Specs(**specs))
    assert named in str(error.value)
