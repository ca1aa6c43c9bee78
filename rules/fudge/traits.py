"""Attributes and skills, and the names of those that the rules roll."""

from enum import StrEnum

from pydantic import Field

from rules.core.frozen import Frozen
from rules.fudge.bounds import Level, Name

STRENGTH, DEXTERITY, CONSTITUTION = "Strength", "Dexterity", "Constitution"
ABILITIES = (STRENGTH, DEXTERITY, CONSTITUTION, "Intelligence", "Wisdom", "Charisma")
TOXIN_TOLERANCE, RETE, ATE = "Toxin Tolerance", "Reté", "Até"
ATTRIBUTES = (*ABILITIES, TOXIN_TOLERANCE, RETE)

REACTION, DAMAGE_BONUS, DAMAGE_CAPACITY = "Reaction", "Damage Bonus", "Damage Capacity"
DERIVED = {REACTION: DEXTERITY, DAMAGE_BONUS: STRENGTH, DAMAGE_CAPACITY: CONSTITUTION}
"""The three figures in brackets on the sheet (§6.2), and the attribute that each is unless the sheet lists it."""

MIND, MORALE, SPEED, AERIAL_DEXTERITY = "Mind", "Morale", "Speed", "Aerial Dexterity"
ATTACK, DEFENSE, DODGE, TURNING_RESISTANCE = "Attack", "Defense", "Dodge", "Turning Resistance"
MELEE, MISSILE, TURNING, HEALING = "Melee", "Missile", "Turning", "Healing"
MANEUVER_SKILL, CREW_SKILL, HELM_SKILL = "Maneuver Skill", "Crew Skill", "Helm Skill"


class Difficulty(StrEnum):
    """How hard a skill is to learn."""

    EASY = "easy"
    AVERAGE = "average"
    HARD = "hard"
    VERY_HARD = "very hard"

    @property
    def free_level(self) -> int:
        """The level that costs nothing, which is also that of someone untrained."""
        return -1 - list(Difficulty).index(self)


class Attribute(Frozen):
    name: Name
    level: Level = 0
    serves_as: tuple[Name, ...] = Field((), max_length=8)
    """For a group's own attribute, those of FADAD that it is used in place of: Brawn for Strength."""


class Skill(Frozen):
    name: Name
    level: Level
    difficulty: Difficulty = Difficulty.AVERAGE
