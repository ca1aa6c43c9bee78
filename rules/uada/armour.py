"""The armour table (UADA, Standard Defence)."""

from enum import StrEnum, auto
from typing import NamedTuple

from rules.uada.weapons import Grip, Strike

BASIC_DICE = 1


class Armour(StrEnum):
    """From the skin outwards."""

    LEATHER = auto()
    MAIL = auto()
    SHIELD = auto()
    TOWER_SHIELD = "tower shield"


class Row(NamedTuple):
    initiative: int
    dice: int
    against: tuple[Strike, ...]


ARMOUR = {
    Armour.LEATHER: Row(+1, 1, (Strike.MELEE, Strike.THROWN, Strike.ARROW)),
    Armour.MAIL: Row(+1, 1, (Strike.MELEE, Strike.THROWN)),
    Armour.SHIELD: Row(+1, 1, (Strike.MELEE, Strike.THROWN, Strike.ARROW, Strike.QUARREL)),
    Armour.TOWER_SHIELD: Row(+5, 2, (Strike.THROWN, Strike.ARROW, Strike.QUARREL)),
}
SHIELDS = (Armour.SHIELD, Armour.TOWER_SHIELD)

Pieces = tuple[Armour, ...]


def shield_among(armour: Pieces) -> Armour | None:
    return next((piece for piece in armour if piece in SHIELDS), None)


def gear_dice(armour: Pieces, wear: Pieces, strike: Strike) -> Pieces:
    """The piece behind each die that gear adds to the pool. The last is the first to wear."""
    return tuple(
        piece
        for piece, row in ARMOUR.items()
        if piece in armour and strike in row.against
        for _ in range(row.dice - wear.count(piece))
    )


def clash(armour: Pieces, grip: Grip) -> str:
    """Why these cannot be used together, and the way round it. It is empty if they can."""
    if Armour.MAIL in armour and Armour.LEATHER not in armour:
        return "Mail has to be worn over leather. Have both (leather, mail), or go without the mail (-mail)."
    if all(shield in armour for shield in SHIELDS):
        return "One shield at a time. Go without the other: -shield, or -tower shield."
    if (shield := shield_among(armour)) and grip.fills_both_hands:
        return (
            f"The {grip.name} leaves no hand for the {shield}. Fight with a one-handed grip, or put the {shield} "
            f"aside: /ua equip -{shield}, or “{shield} stowed” among a new character's stats."
        )
    return ""
