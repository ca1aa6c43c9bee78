"""The cells of a monster sheet (§6.3.1), each with how it was worked out."""

from typing import NamedTuple, TypeVar

from rules.adnd.statblocks.block import Line
from rules.fudge.ladder import level_name

V = TypeVar("V", bound=int | str | None)


class Heading(NamedTuple):
    label: str
    section: str
    on_the_ladder: bool = True


HEADINGS = {
    "mind": Heading("Mind", "6.3.2.1"),
    "morale": Heading("Morale", "6.3.2.2"),
    "speed": Heading("Speed", "6.3.2.3"),
    "aerial_dexterity": Heading("Aerial Dexterity", "6.3.2.3"),
    "mass": Heading("Mass", "6.3.2.4", on_the_ladder=False),
    "anti_magic": Heading("Anti Magic (Até)", "6.3.2.5"),
    "magic_resistance": Heading("Magic Resistance (Reté)", "6.3.2.5"),
    "toxin_tolerance": Heading("Toxin Tolerance", "6.3.2.6"),
    "max_ite": Heading("Maximum Ité", "6.3.2.7", on_the_ladder=False),
    "potential": Heading("Potential", "6.3.2.8", on_the_ladder=False),
    "attack": Heading("Attack", "6.3.2.9"),
    "attacks": Heading("No. of Attacks", "6.3.2.9", on_the_ladder=False),
    "odm": Heading("ODM", "6.3.2.10", on_the_ladder=False),
    "strength": Heading("Strength", "6.3.2.10"),
    "weaponry": Heading("Weaponry", "6.3.2.10", on_the_ladder=False),
    "defense": Heading("Defense", "6.3.2.11"),
    "dodge": Heading("Dodge", "6.3.2.12"),
    "target": Heading("Target", "6.3.2.13"),
    "armor": Heading("Armor Value", "6.3.2.14", on_the_ladder=False),
    "damage_capacity": Heading("Damage Capacity", "6.3.2.15"),
    "ddm": Heading("DDM", "6.3.2.17", on_the_ladder=False),
    "turning_resistance": Heading("Turning Resistance", "6.3.2.18"),
}
"""By the key that the JSON output gives each cell."""


class Cell(NamedTuple):
    key: str
    value: int | str | None
    how: str
    lines: tuple[Line, ...]
    """The lines of the block that it was read from."""

    @property
    def shown(self) -> str:
        """`Attack Good`, `ODM 3`."""
        label, _, on_the_ladder = HEADINGS[self.key]
        if self.value is None:
            return f"{label} left open"
        return f"{label} {level_name(self.value) if on_the_ladder and isinstance(self.value, int) else self.value}"


class Cells(dict[str, Cell]):
    def fill(self, key: str, value: V, how: str, *lines: Line) -> V:
        self[key] = Cell(key, value, how, lines)
        return value
