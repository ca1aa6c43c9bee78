"""A dragon's age. AD&D's second edition prints a dragon at its base figures, and changes them by age."""

import re
from typing import NamedTuple

from rules.adnd.lines.margin import Margin
from rules.adnd.statblocks.block import Line


class Age(NamedTuple):
    hit_dice: int = 0
    armor_class: int = 0
    damage: int = 0


AGES = {
    "Base figures, with no age": Age(),
    "1 Hatchling": Age(-6, +3, 1),
    "2 Very young": Age(-4, +2, 2),
    "3 Young": Age(-2, +1, 3),
    "4 Juvenile": Age(0, 0, 4),
    "5 Young adult": Age(1, -1, 5),
    "6 Adult": Age(2, -2, 6),
    "7 Mature adult": Age(3, -3, 7),
    "8 Old": Age(4, -4, 8),
    "9 Very old": Age(5, -5, 9),
    "10 Venerable": Age(6, -6, 10),
    "11 Wyrm": Age(7, -7, 11),
    "12 Great wyrm": Age(8, -8, 12),
}

_BASE = re.compile(r"\bbase\b")
_DRAGON = re.compile(r"dragon|drake|linnorm|wyrm", re.IGNORECASE)


def read_age(margin: Margin) -> Age:
    if not _BASE.search(margin.words(Line.HIT_DICE)):
        return Age()
    if not _BASE.search(margin.words(Line.SIZE)) and not _DRAGON.search(margin.block.name):
        margin.assume(f"{margin.quoted(Line.HIT_DICE)} is a base figure: whatever the entry adds to it is left out.")
        return Age()
    age = margin.choose("age", "The dragon's age", AGES)
    if age == Age():
        margin.assume("These are a dragon's base figures, without its age.")
    else:
        margin.assume(
            f"Its age gives Hit Dice {age.hit_dice:+}, Armor Class {age.armor_class:+} and damage {age.damage:+}, "
            "by the usual table for dragons. Its size and Magic Resistance are as printed."
        )
    return age
