"""The author's nine attributes, and Defence."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from rules.core.errors import OverLimit
from rules.core.frozen import Frozen
from rules.core.names import find, fold

HIGHEST = 999
"""The author rates attributes up to 100. The room above is for a GM's monsters."""

Rating = Annotated[int, Field(ge=1, le=HIGHEST)]


class Attribute(StrEnum):
    COMBAT = "Combat Skill"
    DEFENCE = "Defence"
    MISSILE = "Missile Skill"
    KNOWLEDGE = "Knowledge"
    ENDURANCE = "Endurance"
    WILLPOWER = "Willpower"
    PERSUASION = "Persuasion"
    PERCEPTION = "Perception"
    SPEED = "Speed"
    AGILITY = "Agility"


NINE = tuple(attribute for attribute in Attribute if attribute is not Attribute.DEFENCE)
HINDERED_BY_ARMOUR = (Attribute.COMBAT, Attribute.DEFENCE, Attribute.MISSILE, Attribute.SPEED, Attribute.AGILITY)

SPELLINGS = {spelling: each for each in Attribute for spelling in (fold(each), fold(each.name))} | {
    "cs": Attribute.COMBAT,
    "ds": Attribute.DEFENCE,
    "defence skill": Attribute.DEFENCE,
    "defense": Attribute.DEFENCE,
    "defense skill": Attribute.DEFENCE,
    "ms": Attribute.MISSILE,
    "will": Attribute.WILLPOWER,
    "will power": Attribute.WILLPOWER,
    "wp": Attribute.WILLPOWER,
}


class Attributes(Frozen):
    combat: Rating = 40
    defence: Rating = 40
    missile: Rating = 40
    knowledge: Rating = 40
    endurance: Rating = 40
    willpower: Rating = 40
    persuasion: Rating = 40
    perception: Rating = 40
    speed: Rating = 40
    agility: Rating = 40

    def __getitem__(self, attribute: Attribute) -> int:
        rating: int = getattr(self, attribute.name.lower())
        return rating

    def rated(self, attribute: Attribute, rating: int) -> Self:
        return self.but(**{attribute.name.lower(): rating})


def find_attribute(typed: str) -> Attribute:
    return SPELLINGS.get(fold(typed)) or find(typed, Attribute, "attribute")


def plain_rating(number: int) -> int:
    """A number given in place of a sheet's attribute."""
    if not 0 <= number <= HIGHEST:
        raise OverLimit(f"An attribute runs from 0 to {HIGHEST}, so {number} can't be one. Try a number such as 45.")
    return number
