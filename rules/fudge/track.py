"""The wound track (§6.2), which a ship has too under other names (§6.1.1.7)."""

from enum import IntEnum
from math import inf

from rules.core.bands import Bands
from rules.core.names import fold


class Wound(IntEnum):
    NONE = 0
    SCRATCH = 1
    HURT = 2
    VERY_HURT = 3
    INCAPACITATED = 4
    NEAR_DEATH = 5
    DEAD = 6


Track = tuple[Wound, ...]
"""The boxes that are marked, lightest first."""

WOUND_NAMES = ("no wound", "Scratch", "Hurt", "Very Hurt", "Incapacitated", "Near Death", "Dead")
SHIP_DAMAGE_NAMES = ("no damage", "Scratch", "Light", "Heavy", "Crippling", "Wrecked", "Destroyed")
WOUND_SPELLINGS = {
    **{fold(names[wound]): wound for names in (WOUND_NAMES, SHIP_DAMAGE_NAMES) for wound in Wound if wound},
    "scratched": Wound.SCRATCH,
    "crippled": Wound.INCAPACITATED,
}

WOUND_BY_DAMAGE = Bands(
    "damage",
    (-inf, 0, Wound.NONE),
    (1, 2, Wound.SCRATCH),
    (3, 4, Wound.HURT),
    (5, 6, Wound.VERY_HURT),
    (7, 8, Wound.INCAPACITATED),
    (9, inf, Wound.NEAR_DEATH),
)
PENALTIES = {Wound.HURT: -1, Wound.VERY_HURT: -2}


def boxes(level: Wound) -> int:
    return 3 if level is Wound.SCRATCH else 1


def worst(track: Track) -> Wound:
    return max(track, default=Wound.NONE)


def penalised_by(track: Track) -> Wound:
    """The wound whose penalty counts: the worst alone, and Very Hurt's for anything worse."""
    return min(worst(track), Wound.VERY_HURT)


def box_for(track: Track, wound: Wound) -> Wound:
    """The box that a wound marks: a full level passes it up, and past Near Death is dead."""
    while Wound.NONE < wound < Wound.DEAD and track.count(wound) >= boxes(wound):
        wound = Wound(wound + 1)
    return wound


def marking(track: Track, wound: Wound) -> Track:
    """The track after a wound."""
    box = box_for(track, wound)
    return track if box is Wound.NONE or Wound.DEAD in track else tuple(sorted((*track, box)))


def healing(track: Track, levels: int) -> Track:
    """The track with every wound some levels lower. Hurt goes straight to nothing, and the dead stay dead."""
    if levels < 1 or Wound.DEAD in track:
        return track
    return tuple(Wound(wound - levels) for wound in track if wound - levels >= Wound.HURT)
