"""A sheet, and the named character who bears it."""

from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from rules.core.effects import Effects
from rules.core.frozen import Frozen
from rules.core.report import Text, Veiled, worded


class Sheet(Frozen):
    """What every game's sheet has. The same JSON is stored and exported.

    Undo compares a sheet's top-level fields one by one, so what changes apart belongs in fields apart.
    """

    format: int = 1
    effects: Effects = ()


S = TypeVar("S", bound=Sheet)


@dataclass(frozen=True, slots=True)
class Actor(Generic[S]):
    """A character, as the rules see one."""

    name: str
    sheet: S
    npc: bool = False
    id: int = 0

    def holding(self, sheet: S) -> Self:
        return replace(self, sheet=sheet)

    def but(self, **changes: Any) -> Self:
        """The same character, with these fields of the sheet changed."""
        return self.holding(self.sheet.but(**changes))

    def secret(self, text: Text, instead: str = "") -> Text:
        """Words that give away this sheet. For an NPC, the players read `instead`."""
        return Veiled(instead, worded(text, full=True)) if self.npc else text


@dataclass(frozen=True, slots=True)
class Written(Generic[S]):
    """A sheet made or mended from typed text."""

    sheet: S
    changes: tuple[str, ...] = ()
    """What was understood, a short phrase each: `Body 35/60`."""
    notes: tuple[str, ...] = ()
    """What was assumed, or is over a budget."""
