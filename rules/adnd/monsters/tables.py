"""The tables of §6.3.2 that only conversion uses, in the book's own order."""

from math import inf
from typing import Literal, NamedTuple

from rules.adnd.tables import L1, L2, L3, L4, L5
from rules.core.bands import Bands
from rules.fudge.ladder import FAIR, GOOD, GREAT, MEDIOCRE, POOR, SUPERB, TERRIBLE

Mind = int | Literal["none", "animal"]

# §6.3.2.1
MIND: dict[str, Mind] = {
    "Non": "none",
    "Animal": "animal",
    "Semi": TERRIBLE,
    "Low": POOR,
    "Average": MEDIOCRE,
    "Very": FAIR,
    "Highly": GOOD,
    "Exceptionally": GREAT,
    "Genius": SUPERB,
    "Supra-Genius": L1,
    "Godlike": L2,
}

# §6.3.2.2
MORALE = {
    "Unreliable": TERRIBLE,
    "Unsteady": POOR,
    "Average": MEDIOCRE,
    "Steady": FAIR,
    "Elite": GOOD,
    "Champion": GREAT,
    "Fanatic": SUPERB,
    "Fearless": L1,
}

# §6.3.2.3. The book stops at 38: the last three rows are our ruling.
SPEED = Bands(
    "movement",
    (1, 2, TERRIBLE - 2),
    (3, 4, TERRIBLE - 1),
    (5, 6, TERRIBLE),
    (7, 8, POOR),
    (9, 11, MEDIOCRE),
    (12, 13, FAIR),
    (14, 15, GOOD),
    (16, 19, GREAT),
    (20, 23, SUPERB),
    (24, 27, L1),
    (28, 33, L2),
    (34, 38, L3),
    (39, 46, L4),
    (47, 55, L5),
    (56, inf, L5 + 1),
)
OTHER_AERIAL_DEXTERITY = {"D": POOR, "B": GREAT}
"""The second level that the book offers for a class."""


class MassBand(NamedTuple):
    least: float
    most: float
    usual: int
    """For a creature with no height or weight: our ruling."""


# §6.3.2.4
MASS = {
    "T": MassBand(-inf, -5, -7),
    "S": MassBand(-4, -2, -3),
    "M": MassBand(-1, 2, 0),
    "L": MassBand(3, 12, 4),
    "H": MassBand(13, 16, 13),
    "G": MassBand(17, inf, 17),
}

# §6.3.2.5, by HD + MR / 5
ANTI_MAGIC = Bands(
    "Anti Magic",
    (0, 0, TERRIBLE),
    (1, 4, POOR),
    (5, 8, MEDIOCRE),
    (9, 14, FAIR),
    (15, 18, GOOD),
    (19, 22, GREAT),
    (23, 26, SUPERB),
    (27, 30, L1),
    (31, 34, L2),
    (35, 38, L3),
    (39, 42, L4),
)
MOST_ANTI_MAGIC_WITHOUT_MR = GOOD

# §6.3.2.6
TOXIN_TOLERANCE = Bands("Hit Dice", (0, 0, POOR), (1, 4, MEDIOCRE), (5, 10, FAIR), (11, 16, GOOD), (17, inf, GREAT))

# §6.3.2.9
ATTACK_HIT_DICE = Bands(
    "THAC0",
    (21, 21, -1),
    (20, 20, 0),
    (19, 19, 1),
    (18, 18, 2),
    (16, 17, 3),
    (14, 15, 4),
    (11, 13, 5),
    (8, 10, 6),
    (1, 7, 7),
    (-9, 0, 8),
)
ATTACK = Bands(
    "HD less Mass",
    (1, 1, MEDIOCRE),
    (2, 3, FAIR),
    (4, 5, GOOD),
    (6, 7, GREAT),
    (8, 9, SUPERB),
    (10, 12, L1),
    (13, 15, L2),
    (16, 18, L3),
    (19, 21, L4),
)

# §6.3.2.18
TURNING_BY_HIT_DICE = Bands(
    "Hit Dice",
    (1, 1, TERRIBLE),
    (2, 2, POOR),
    (3, 3, MEDIOCRE),
    (4, 4, FAIR),
    (5, 5, GOOD),
    (6, 6, GREAT),
    (7, 7, SUPERB),
    (8, 9, L1),
    (10, 12, L2),
    (13, 15, L3),
    (16, 18, L4),
)
TURNING_BY_NAME = {
    "skeleton": TERRIBLE,
    "zombie": POOR,
    "ghoul": POOR,
    "shadow": FAIR,
    "wight": GOOD,
    "ghast": GREAT,
    "wraith": GREAT,
    "mummy": SUPERB,
    "spectre": L1,
    "vampire": L1,
    "ghost": L2,
    "lich": L3,
}


def going_on(table: Bands[int], number: int) -> int:
    """Past a table's end, rows as wide as its last go on a level at a time: our ruling."""
    *_, (low, high, level) = table
    return table[number] if number <= high else level + int((number - low) // (high - low + 1))
