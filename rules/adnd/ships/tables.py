"""The tables of §6.1.1.7. The one for Maneuverability Class is in `rules.adnd.tables`."""

from math import log
from typing import NamedTuple

from rules.core.bands import Bands
from rules.fudge.tables import ARMOR_VALUE

PRINTED_TARGET = Bands(
    "a ship's tonnage",
    (1, 6, +2),
    (7, 22, +1),
    (23, 75, 0),
    (76, 253, -1),
    (254, 854, -2),
)


def target_of(tons: float) -> int:
    """Off either end of the table is one step more: our ruling."""
    beyond = 0 if tons in PRINTED_TARGET else +1 if tons < 1 else -1
    return PRINTED_TARGET.held(tons) + beyond


VOLUME = Bands(
    "a ship's tonnage",
    (1, 1, 17),
    (1.5, 1.5, 18),
    (2, 2, 19),
    (3, 4, 20),
    (5, 6, 21),
    (7, 10, 22),
    (11, 15, 23),
    (16, 22, 24),
    (23, 33, 25),
    (34, 50, 26),
    (51, 76, 27),
    (77, 114, 28),
    (115, 169, 29),
    (170, 259, 30),
    (260, 389, 31),
    (390, 579, 32),
    (580, 869, 33),
    (870, 1300, 34),
)
MOST_TONS = 1300
HELMS = Bands("helms", (1, 50, "a minor helm"), (51, 114.7, "a major helm"))
"""The least helm that moves a ship of each tonnage."""


class Material(NamedTuple):
    name: str
    density: float
    """Pounds to the cubic foot."""
    modifier: int
    """Added to Volume, it gives Hull Mass."""
    line: int
    """Its line in the table of Armor Ratings."""


# The book names its materials one way for density and another for armour: pairing them is our ruling.
MATERIALS = (
    Material("light wood", 6, -5, line=1),
    Material("heavy wood", 9, -4, line=2),
    Material("ceramic", 9, -4, line=2),
    Material("bone", 15, -3, line=1),
    Material("flesh", 47, 0, line=0),
    Material("iron", 56, 0, line=3),
    Material("granite", 170, +3, line=3),
)
OTHER_MATERIAL_NAMES = {"thin wood": "light wood", "thick wood": "heavy wood", "metal": "iron", "stone": "granite"}


def density_modifier(density: float) -> int:
    """The estimate that the book asks for where a material is not listed. This curve gives all of its printed rows."""
    return round(log(density / 50, 1.5))


RATING_BY_MC = {"A": +3, "B": +2, "C": +1, "D": 0, "E": 0, "F": -1, "G": -2}

ARMOR_LINE = Bands("Armor Rating", *(row for row in ARMOR_VALUE if row.low >= 0))
"""The ships' table is the top six rows of §6.3.2.14."""


class Preset(NamedTuple):
    type: str
    tons: int
    volume: int
    damage_capacity: int
    armor: int
    target: int
    mc: int


PRESETS = (
    Preset("Armada", 100, 28, 24, 1, -1, -1),
    Preset("Battlewagon", 80, 28, 28, 1, -1, -2),
    Preset("Blade", 2, 19, 17, 0, +2, +2),
    Preset("Citadel", 300, 31, 31, 0, -2, -3),
    Preset("Damselfly", 10, 22, 22, 0, +1, -1),
    Preset("Deathspider", 100, 28, 24, 1, -1, -2),
    Preset("Dragonfly", 10, 22, 16, 0, +1, 0),
    Preset("Flitter", 1, 17, 10, 0, +3, +2),
    Preset("Hammership", 60, 27, 23, 0, 0, -1),
    Preset("Landing Spider", 4, 20, 16, 1, +2, +2),
    Preset("Man-o-War", 60, 27, 22, 0, 0, 0),
    Preset("Mosquito", 6, 21, 16, 1, +2, 0),
    Preset("Mindspider", 40, 26, 25, 0, 0, 0),
    Preset("Nautiloid", 35, 26, 22, 1, 0, -1),
    Preset("Sidewheeler", 30, 25, 24, 0, 0, -2),
    Preset("Squidship", 45, 26, 22, 1, 0, -1),
    Preset("Tradesman", 25, 25, 21, 1, 0, -1),
    Preset("Tyrant", 23, 25, 24, 2, 0, 0),
    Preset("Wasp", 18, 24, 20, 0, +1, -1),
    Preset("Wreckboat", 4, 20, 16, 1, +2, +2),
)
SAMPLE_SPECS = ("Citadel", "Sidewheeler")
"""No two of these are alike, and the book's figures are one example."""
