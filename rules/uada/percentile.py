"""A percentile roll, from 1 to 100, and the two dice that show it."""

CRITICAL = 1
FUMBLE = 100


def dice_of(roll: int) -> tuple[int, int]:
    """The tens die and the units die. Each is 1 to 10, for adding or picking."""
    return roll // 10 % 10 or 10, roll % 10 or 10


def reading(tens: int, units: int) -> int:
    """Two d10 as a percentile roll, where 00 is 100."""
    return tens % 10 * 10 + units % 10 or FUMBLE


def flipped(roll: int) -> int:
    tens, units = dice_of(roll)
    return reading(units, tens)


def is_matched(roll: int) -> bool:
    """11, 22 and so on. 00 is a fumble instead."""
    return roll % 11 == 0


def is_within(roll: int, rating: int) -> bool:
    return roll == CRITICAL or (roll <= rating and roll != FUMBLE)


def shown(roll: int) -> str:
    """As the dice show it: `07`, `00`."""
    return f"{roll % 100:02}"
