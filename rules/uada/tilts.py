"""Tilts: minor curses and hedge magic (UA2, by way of UADA's Rituals and spells)."""

from dataclasses import dataclass
from enum import StrEnum

from rules.core.effects import Effect, named
from rules.core.throws import Dice, throw
from rules.uada.percentile import is_within
from rules.uada.sheet import Character

BEST_CHANCE = 70


class Tilt(StrEnum):
    MINOR_BOON = "minor boon"
    MINOR_HEX = "minor hex"
    SIGNIFICANT_BOON = "significant boon"
    SIGNIFICANT_HEX = "significant hex"


EFFECTS = {
    Tilt.MINOR_BOON: Effect(name="Minor boon", modifier=+5, does="for one check"),
    Tilt.MINOR_HEX: Effect(name="Minor hex", modifier=-5, does="for one check"),
    Tilt.SIGNIFICANT_BOON: Effect(name="Significant boon", does="flip-flops one check for the better"),
    Tilt.SIGNIFICANT_HEX: Effect(name="Significant hex", does="flip-flops one check for the worse"),
}


def tilt_on(sheet: Character) -> Tilt | None:
    return next((tilt for tilt in Tilt if named(sheet.effects, tilt)), None)


def untilted(sheet: Character) -> Character:
    tilts = [named(sheet.effects, tilt) for tilt in Tilt]
    return sheet.but(effects=tuple(effect for effect in sheet.effects if effect not in tilts))


@dataclass(frozen=True, slots=True)
class Tilting:
    target: Character
    roll: int
    took: bool


def lay_tilt(target: Character, tilt: Tilt, chance: int, dice: Dice) -> Tilting:
    """A character bears one tilt at a time, so a new one takes the place of the last."""
    roll = throw(dice, 1, 100, lambda faces: is_within(faces[0], chance))
    if roll.reading:
        target = target.but(effects=(*untilted(target).effects, EFFECTS[tilt]))
    return Tilting(target, roll.faces[0], roll.reading)
