"""FADAD's tables from AD&D figures to FUDGE levels (§6.1.1.1 to §6.1.1.4), in the book's own order."""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from rules.core.bands import Bands
from rules.fudge.ladder import FAIR, GOOD, GREAT, MEDIOCRE, POOR, SUPERB, TERRIBLE

L1, L2, L3, L4, L5 = range(SUPERB + 1, SUPERB + 6)
"""Legendary+1 to Legendary+5."""

# §6.1.1.1
ABILITY = Bands(
    "ability scores",
    (25, 25, L4),
    (23, 24, L3),
    (21, 22, L2),
    (19, 20, L1),
    (18, 18, SUPERB),
    (16, 17, GREAT),
    (14, 15, GOOD),
    (9, 13, FAIR),
    (7, 8, MEDIOCRE),
    (5, 6, POOR),
    (3, 4, TERRIBLE),
    (1, 2, TERRIBLE - 1),
    (0, 0, TERRIBLE - 2),
)
STRENGTH_18_100 = L1


class Skills(NamedTuple):
    """One row of §6.1.1.2: a skill of each difficulty, and the most that any skill may be."""

    easy: int
    normal: int
    hard: int
    very_hard: int
    most: int


# §6.1.1.2: level, THAC0, skills
_SKILL_ROWS = (
    ((0, 0), (21, 21), Skills(MEDIOCRE, MEDIOCRE, POOR, TERRIBLE, FAIR)),
    ((1, 1), (20, 20), Skills(FAIR, MEDIOCRE, POOR, TERRIBLE, GOOD)),
    ((2, 3), (18, 19), Skills(GOOD, FAIR, MEDIOCRE, POOR, GOOD)),
    ((4, 5), (16, 17), Skills(GREAT, GOOD, FAIR, MEDIOCRE, GREAT)),
    ((6, 6), (15, 15), Skills(GREAT, GREAT, GOOD, FAIR, GREAT)),
    ((7, 7), (14, 14), Skills(SUPERB, GREAT, GOOD, FAIR, SUPERB)),
    ((8, 9), (12, 13), Skills(SUPERB, SUPERB, GREAT, GOOD, SUPERB)),
    ((10, 12), (9, 11), Skills(L1, L1, SUPERB, GREAT, L1)),
    ((13, 15), (6, 8), Skills(L2, L2, L1, SUPERB, L2)),
    ((16, 18), (3, 5), Skills(L3, L3, L2, L1, L3)),
    ((19, 21), (0, 2), Skills(L4, L4, L3, L2, L4)),
    ((22, 24), (-3, -1), Skills(L5, L5, L4, L3, L5)),
)
HIGHEST_PRINTED_LEVEL, BEST_PRINTED_THAC0 = 24, -3
HIGHEST_LEVEL = 60

# Our ruling: past the printed rows, a step for every three levels, as in the five rows before.
_FURTHER_ROWS = tuple(
    ((low, low + 2), (19 - low, 21 - low), Skills(*(skill + steps for skill in _SKILL_ROWS[-1][2])))
    for steps, low in enumerate(range(HIGHEST_PRINTED_LEVEL + 1, HIGHEST_LEVEL, 3), 1)
)
SKILLS_BY_LEVEL = Bands("levels", *((*levels, skills) for levels, _, skills in (*_SKILL_ROWS, *_FURTHER_ROWS)))
SKILLS_BY_THAC0 = Bands("THAC0", *((*thac0s, skills) for _, thac0s, skills in (*_SKILL_ROWS, *_FURTHER_ROWS)))


class Group(StrEnum):
    """AD&D's four groups of classes."""

    PRIEST = "Priest"
    ROGUE = "Rogue"
    WARRIOR = "Warrior"
    WIZARD = "Wizard"


# §6.1.1.3. Only the warrior has a printed row for level 0; by our ruling every group reads it.
TOXIN_TOLERANCE = {
    Group.PRIEST: Bands("priests' levels", (0, 0, MEDIOCRE), (1, 9, FAIR), (10, 18, GOOD), (19, inf, GREAT)),
    Group.ROGUE: Bands("rogues' levels", (0, 0, MEDIOCRE), (1, inf, FAIR)),
    Group.WARRIOR: Bands("warriors' levels", (0, 0, MEDIOCRE), (1, 12, FAIR), (13, inf, GOOD)),
    Group.WIZARD: Bands("wizards' levels", (0, 0, MEDIOCRE), (1, inf, FAIR)),
}
MAGIC_RESISTANCE = {
    Group.PRIEST: Bands("priests' levels", (0, 0, MEDIOCRE), (1, 3, FAIR), (4, inf, GOOD)),
    Group.ROGUE: Bands("rogues' levels", (0, 0, MEDIOCRE), (1, 4, FAIR), (5, 20, GOOD), (21, inf, GREAT)),
    Group.WARRIOR: Bands("warriors' levels", (0, 0, MEDIOCRE), (1, 4, FAIR), (5, 16, GOOD), (17, inf, GREAT)),
    Group.WIZARD: Bands("wizards' levels", (0, 0, MEDIOCRE), (1, 15, GOOD), (16, inf, GREAT)),
}

# §6.1.1.4
PERCENT = Bands(
    "percentages",
    (98, 100, SUPERB),
    (91, 97, GREAT),
    (71, 90, GOOD),
    (31, 70, FAIR),
    (11, 30, MEDIOCRE),
    (4, 10, POOR),
    (1, 3, TERRIBLE),
)
D20_OR_HIGHER = Bands(
    "a d20 roll of so much or higher",
    (2, 2, GREAT),
    (3, 6, GOOD),
    (7, 14, FAIR),
    (15, 18, MEDIOCRE),
    (19, 20, POOR),
)
D20_OR_LOWER = Bands(
    "a d20 roll of so much or lower",
    (19, 19, GREAT),
    (15, 18, GOOD),
    (7, 14, FAIR),
    (3, 6, MEDIOCRE),
    (1, 2, POOR),
)


def halved(bonus: int) -> int:
    """A d20 bonus in levels (§6.1.1.6). A penalty is rounded toward zero too: our ruling."""
    return int(bonus / 2)


# §6.3.2.5: the "Save Range" column, which the book offers for characters other than monsters.
ANTI_MAGIC_BY_SAVE = Bands(
    "a saving throw",
    (19, 20, TERRIBLE),
    (16, 18, POOR),
    (12, 15, MEDIOCRE),
    (8, 11, FAIR),
    (4, 7, GOOD),
    (1, 3, GREAT),
)

# §6.1.1.7. The book gives class G an Armor Rating modifier but no level: Terrible-1 is our ruling.
SHIP_MANEUVERABILITY = {"A": GREAT, "B": GOOD, "C": FAIR, "D": MEDIOCRE, "E": POOR, "F": TERRIBLE, "G": TERRIBLE - 1}

# §6.3.2.3. The book offers two levels each for B and D: we take those that it gives a ship.
AERIAL_DEXTERITY = {"E": TERRIBLE, "D": MEDIOCRE, "C": FAIR, "B": GOOD, "A": SUPERB}
