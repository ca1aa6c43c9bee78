"""The weapon tables. A weapon's grade is its place among the rows of its kind."""

from typing import NamedTuple

from rules.core.names import fold
from rules.lonewolf.tables.confidence import Confidence

CERTAIN, INFERRED, GUESS = Confidence


class Row(NamedTuple):
    kind: str
    grade: int
    cs: int
    ds: int | None
    damage: str
    crowns: int
    hands: int
    sure: Confidence
    ranges: tuple[int, ...] = ()
    """The yards at which short, medium and long range end."""
    reload: int = 0
    ours: str = ""
    """The cells that the author left empty and a ruling fills."""


MELEE = (
    Row("Knife", 1, -5, -9, "1d6", 1, 1, INFERRED),
    Row("Dagger", 1, -5, -8, "1d10", 2, 1, INFERRED),
    Row("Dagger", 2, -5, -7, "2d6", 4, 1, INFERRED),
    Row("Main Gauche", 1, -10, 0, "1d6", 2, 1, INFERRED),
    Row("Main Gauche", 2, -5, +3, "1d6", 6, 1, INFERRED),
    Row("Main Gauche", 3, -5, +5, "1d6", 15, 1, INFERRED),
    Row("Sword", 1, +1, -1, "1d10", 4, 1, CERTAIN),
    Row("Sword", 2, -1, -2, "2d6", 5, 1, CERTAIN),
    Row("Sword", 3, -3, -3, "3d6", 9, 1, CERTAIN),
    Row("Sword", 4, -5, -4, "2d10", 10, 1, CERTAIN),
    Row("Sword", 5, -6, -5, "4d6", 20, 2, CERTAIN),
    Row("Sword", 6, -8, -6, "3d10", 40, 2, CERTAIN),
    Row("Sword", 7, -9, -7, "5d6", 50, 2, CERTAIN),
    Row("Pole-arm", 1, +1, -2, "1d10", 10, 2, CERTAIN),
    Row("Pole-arm", 2, 0, -2, "2d6", 15, 2, CERTAIN),
    Row("Pole-arm", 3, -1, -3, "3d6", 25, 2, CERTAIN),
    Row("Pole-arm", 4, -1, -4, "2d10", 30, 2, CERTAIN),
    Row("Pole-arm", 5, -2, -5, "4d6", 40, 2, CERTAIN),
    Row("Pole-arm", 6, -2, -6, "3d10", 50, 2, CERTAIN),
    Row("Pole-arm", 7, -2, -7, "5d6", 60, 2, CERTAIN),
    Row("Pole-arm", 8, -3, -8, "6d6", 70, 2, CERTAIN),
    Row("Flail", 1, -3, -6, "1d10", 2, 1, INFERRED),
    Row("Flail", 2, -4, -7, "2d6", 3, 1, INFERRED),
    Row("Quarterstaff", 1, -8, -4, "1d6", 2, 2, INFERRED),
    Row("Club", 1, -5, -7, "1d10", 0, 1, INFERRED),
    Row("Club", 2, -4, -6, "2d6", 2, 1, INFERRED),
    Row("Club", 3, -3, -5, "3d6", 3, 2, INFERRED),
    Row("Spear", 1, -2, -7, "2d6", 2, 1, INFERRED),
    Row("Axe", 1, -2, -4, "2d6+1", 2, 1, INFERRED),
    Row("Axe", 2, -3, -6, "3d6+2", 4, 1, INFERRED),
    Row("Axe", 3, -5, -8, "4d6+3", 10, 2, INFERRED),
    Row("Mace", 1, -2, -4, "2d6", 2, 1, GUESS, ours="CS, DS and price"),
    Row("Mace", 2, -3, -6, "3d6", 4, 1, GUESS, ours="CS, DS and price"),
    Row("Mace", 3, -5, -8, "4d6", 10, 2, GUESS, ours="CS, DS and price"),
    Row("Whip", 1, -5, -10, "1d6", 2, 1, GUESS, ours="CS and DS"),
)

# The damage of a bow or crossbow takes in the 1d10 of its arrow.
MISSILES = (
    Row("Bow", 1, 0, None, "1d10-1", 2, 2, INFERRED, (37, 75, 150)),
    Row("Bow", 2, -3, None, "1d10", 6, 2, INFERRED, (45, 90, 180)),
    Row("Bow", 3, -5, None, "1d10+1", 15, 2, INFERRED, (50, 100, 200)),
    Row("Bow", 4, -10, None, "1d10+2", 30, 2, INFERRED, (60, 125, 250)),
    Row("Bow", 5, -15, None, "1d10+3", 50, 2, INFERRED, (75, 150, 300)),
    Row("Crossbow", 1, +5, None, "1d10-2", 8, 2, INFERRED, (85, 175, 350), reload=1),
    Row("Crossbow", 2, 0, None, "1d10", 40, 2, INFERRED, (100, 200, 400), reload=2),
    Row("Crossbow", 3, -5, None, "1d10+2", 80, 2, INFERRED, (110, 225, 450), reload=3),
    Row("Throwing Knife", 1, -10, -10, "1d6", 4, 1, INFERRED, (2, 5, 10)),
    Row("Throwing Knife", 2, -15, -10, "1d10", 8, 1, INFERRED, (3, 6, 12)),
    Row("Pistol", 1, +5, None, "1d6", 40, 1, CERTAIN, (12, 25, 50), reload=2),
    Row("Pistol", 2, 0, None, "1d10", 50, 1, CERTAIN, (13, 27, 55), reload=2),
    Row("Pistol", 3, -5, None, "2d6", 80, 1, CERTAIN, (15, 30, 60), reload=2),
    Row("Pistol", 4, -8, None, "2d10", 115, 1, CERTAIN, (18, 37, 65), reload=2),
    Row("Pistol", 5, -10, None, "3d6", 160, 1, CERTAIN, (17, 35, 70), reload=2),
    Row("Musket", 1, +10, None, "1d10", 35, 2, CERTAIN, (27, 45, 100), reload=3),
    Row("Musket", 2, +5, None, "2d6", 65, 2, CERTAIN, (35, 55, 120), reload=3),
    Row("Musket", 3, 0, None, "3d6", 120, 2, CERTAIN, (45, 65, 140), reload=3),
    Row("Musket", 4, -5, None, "3d10", 200, 2, CERTAIN, (55, 75, 160), reload=3),
)

SLING = Row("Sling", 1, 0, None, "1d10-1", 2, 1, GUESS, (37, 75, 150), ours="all figures")
UNARMED = Row("Unarmed", 1, 0, -10, "1d3", 0, 1, GUESS, ours="all figures")
THROWN_SPEAR_RANGES = (5, 10, 20)
BLANK_DS = -10

ROWS = (*MELEE, *MISSILES, SLING)
GRADES = {kind: tuple(row for row in ROWS if row.kind == kind) for kind in dict.fromkeys(row.kind for row in ROWS)}

SHOTS_A_BUNDLE = 10
BUNDLE_CROWNS = {"Arrows": 0.5, "Bolts": 0.5, "Firearm Balls": 2, "Powder": 4, "Sling Stones": 0.5}
AMMUNITION = {
    "Bow": ("Arrows",),
    "Crossbow": ("Bolts",),
    "Pistol": ("Firearm Balls", "Powder"),
    "Musket": ("Firearm Balls", "Powder"),
    "Sling": ("Sling Stones",),
}

BOWS = ("Short bow", "Kalte bone bow", "Vassagonian Jakan", "Durenese hunting bow", "Long bow")
"""The five grades, in order."""

# The author lists these under each kind and gives them no rows of their own, so any may be of any grade.
VARIETIES = {
    "Sword": (
        "Short sword, Foil, Rapier, Cutlass, Long sword, Scimitar, Falchion, Broadsword, Two-handed sword, Claymore"
    ),
    "Pole-arm": "Bill, Pike, Kirusami, Halberd, Lance, Fork, Ranseur, Partizan, Spontoon, Spetum, Guisarme, Pole-axe",
    "Axe": "Handaxe, Battleaxe, Bearded axe, Drodarin war axe",
    "Club": "Cudgel, Warclub",
    "Mace": "Footman's mace, Warhammer, Horseman's mace, Maul",
}


class Naming(NamedTuple):
    """What a weapon's name says about it."""

    kind: str
    grade: int = 1
    called: str = ""


def _spelt(names: dict[str, Naming]) -> dict[str, Naming]:
    return {key: naming for name, naming in names.items() for key in (fold(name), fold(name).replace(" ", ""))}


_FIRST_TWO_HANDED = {"Two-handed sword": 5, "Claymore": 5, "Maul": 3}
NAMINGS = _spelt(
    {kind: Naming(kind) for kind in GRADES}
    | {name: Naming("Bow", grade) for grade, name in enumerate(BOWS, 1)}
    | {
        name: Naming(kind, _FIRST_TWO_HANDED.get(name, 1), name)
        for kind, names in VARIETIES.items()
        for name in names.split(", ")
    }
    | {
        "battle axe": Naming("Axe", called="Battleaxe"),
        "faulchion": Naming("Sword", called="Falchion"),
        "hand axe": Naming("Axe", called="Handaxe"),
        "hunting bow": Naming("Bow", 4),
        "hunting knife": Naming("Knife"),
        "jakan": Naming("Bow", 3),
        "main guache": Naming("Main Gauche"),
        "staff": Naming("Quarterstaff"),
        "throwing knives": Naming("Throwing Knife"),
    }
)
