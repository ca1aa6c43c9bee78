"""What a character's traits cost: a new character's levels and their trading (§6.2), and EP."""

from dataclasses import dataclass

from rules.core.errors import Refused
from rules.core.names import fold
from rules.core.report import counted
from rules.fudge import topics
from rules.fudge.bounds import HIGHEST, MOST_LISTED
from rules.fudge.ladder import GOOD, GREAT, SUPERB, level_name
from rules.fudge.sheet import Character
from rules.fudge.tables import highest_skill
from rules.fudge.traits import Skill

FREE_ATTRIBUTE_LEVELS, FREE_SKILL_LEVELS, FREE_GIFTS = 3, 30, 2

# §6.2, in skill levels: 1 gift = 1 fault = 2 attribute levels = 6 skill levels.
GIFT, ATTRIBUTE_LEVEL = 6, 3

FUDGE_EP = {GOOD: 2, GREAT: 4, SUPERB: 8}
FUDGE_EP_PAST_SUPERB = 16


@dataclass(frozen=True, slots=True)
class Budget:
    """What a new character has left to spend."""

    attributes: int
    skills: int
    gifts: int

    @property
    def worth(self) -> int:
        """All of it, in skill levels."""
        return self.attributes * ATTRIBUTE_LEVEL + self.skills + self.gifts * GIFT

    def traded(self) -> "Budget":
        """The same worth, with whatever is overspent paid for by the rest. Only skill levels can stay in debt."""
        attributes, gifts = max(self.attributes, 0), max(self.gifts, 0)
        skills = self.worth - attributes * ATTRIBUTE_LEVEL - gifts * GIFT
        while skills < 0 and gifts:
            skills, gifts = skills + GIFT, gifts - 1
        while skills < 0 and attributes:
            skills, attributes = skills + ATTRIBUTE_LEVEL, attributes - 1
        return Budget(attributes, skills, gifts)


def skill_cost(skill: Skill) -> int:
    return skill.level - skill.difficulty.free_level


def unspent(sheet: Character) -> Budget:
    """The budget before any trading. A fault buys a gift."""
    return Budget(
        FREE_ATTRIBUTE_LEVELS - sum(attribute.level for attribute in sheet.attributes),
        FREE_SKILL_LEVELS - sum(map(skill_cost, sheet.skills)),
        FREE_GIFTS + len(sheet.faults) - len(sheet.gifts),
    )


def skill_limit(sheet: Character) -> int:
    return HIGHEST if sheet.potential is None else min(highest_skill(sheet.potential), HIGHEST)


def ep_cost(level: int, prices: str) -> int:
    """The EP that take a skill up to this level from the one below."""
    if prices == "fadad":
        return 1
    return FUDGE_EP_PAST_SUPERB if level > SUPERB else FUDGE_EP.get(level, 1)


def raise_skill(sheet: Character, skill: Skill, prices: str) -> Character:
    """The sheet with a skill, which may be new to it, a level higher and paid for."""
    raised = skill.but(level=skill.level + 1)
    cost = ep_cost(raised.level, prices)
    if raised.level > skill_limit(sheet):
        raise Refused(
            f"{skill.name} is {level_name(skill.level)}, and Potential {sheet.potential} allows no higher than "
            f"{level_name(skill_limit(sheet))} ({topics.POTENTIAL.cited}). The GM can raise it with /char set: "
            "potential +1"
        )
    if cost > sheet.ep:
        raise Refused(
            f"{skill.name} {level_name(raised.level)} costs {cost} EP, and the sheet has {sheet.ep}. "
            "The GM gives EP with /fudge award."
        )
    skills = tuple(raised if fold(old.name) == fold(skill.name) else old for old in sheet.skills)
    if raised not in skills:
        skills = (*skills, raised)
    if len(skills) > MOST_LISTED:
        raise Refused(f"A sheet holds {counted(MOST_LISTED, 'skill')} at most. Take one off with /char set: -name")
    return sheet.but(skills=skills, ep=sheet.ep - cost)
