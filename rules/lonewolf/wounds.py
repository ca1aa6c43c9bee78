"""Wounds, each kept apart, and what their total does."""

from dataclasses import dataclass

from rules.core.effects import without
from rules.core.errors import Refused
from rules.lonewolf.sheet import WORST_WOUND, Character, LoneWolfSheet
from rules.lonewolf.tables.disciplines import ENTRANCED

DEAD_BEYOND = 20


@dataclass(frozen=True, slots=True)
class Harm:
    victim: Character
    wound: int
    armour: int = 0
    """The armour that was taken off the damage."""
    broke_trance: bool = False


@dataclass(frozen=True, slots=True)
class Relief:
    patient: Character
    points: int
    woke: bool


def is_unconscious(sheet: LoneWolfSheet) -> bool:
    return sum(sheet.wounds) > sheet.attributes.endurance


def is_dead(sheet: LoneWolfSheet) -> bool:
    return sum(sheet.wounds) > sheet.attributes.endurance + DEAD_BEYOND


def is_helpless(sheet: LoneWolfSheet) -> bool:
    return is_unconscious(sheet) or sheet.in_trance


def health(sheet: LoneWolfSheet) -> str:
    if is_unconscious(sheet):
        return "dead" if is_dead(sheet) else "unconscious"
    if not sheet.wounds:
        return "unhurt"
    share = sum(sheet.wounds) / sheet.attributes.endurance
    return "lightly hurt" if share <= 1 / 3 else "hurt" if share <= 2 / 3 else "badly hurt"


def require_alive(character: Character) -> None:
    if is_dead(character.sheet):
        raise Refused(f"{character.name} is dead. If that is a mistake, use /undo, or mend the wounds with /char set.")


def require_able(character: Character) -> None:
    """Refuse a deed to someone who is in no state for it."""
    require_alive(character)
    if is_unconscious(character.sheet):
        raise Refused(f"{character.name} is unconscious. Kai healing, rest or /lonewolf heal can bring them round.")
    if character.sheet.in_trance:
        raise Refused(
            f"{character.name} is in a healing trance. Finish it with /time pass, "
            "or break it with /kai healing use:wake."
        )


def out_of_trance(sheet: LoneWolfSheet) -> LoneWolfSheet:
    return sheet.but(trance=0, effects=without(sheet.effects, ENTRANCED.name))


def harm(victim: Character, damage: int, *, armoured: bool) -> Harm:
    """What is left of the damage after armour is one new wound, which breaks a trance."""
    armour = victim.sheet.armour if armoured else 0
    wound = min(max(0, damage - armour), WORST_WOUND)
    if not wound:
        return Harm(victim, 0, armour)
    sheet = out_of_trance(victim.sheet).but(wounds=(*victim.sheet.wounds, wound))
    return Harm(victim.holding(sheet), wound, armour, victim.sheet.in_trance)


def with_wounds(sheet: LoneWolfSheet, wounds: list[int]) -> LoneWolfSheet:
    left = tuple(wound for wound in wounds if wound > 0)
    return sheet.but(wounds=left, mending=sheet.mending if left else 0)


def heal(patient: Character, points: int, *, as_listed: bool = False) -> Relief:
    """Close one wound after another, largest first, until the points run out."""
    wounds = list(patient.sheet.wounds)
    order = range(len(wounds)) if as_listed else sorted(range(len(wounds)), key=lambda at: -wounds[at])
    healed = 0
    for at in order:
        taken = min(points - healed, wounds[at])
        wounds[at] -= taken
        healed += taken
    sheet = with_wounds(patient.sheet, wounds)
    return Relief(patient.holding(sheet), healed, is_unconscious(patient.sheet) and not is_unconscious(sheet))
