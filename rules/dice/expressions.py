"""What dice notation means, and how large it may be. `str` of any part is its notation, spelled one way."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

LONGEST_TEXT = 500
DEEPEST_BRACKETS = 20
MOST_SIDES = 10_000
MOST_ROLLS = 30
MOST_DICE = 1_000
LARGEST_NUMBER = 999_999_999
"""So that thirty totals fit one message beside the longest name and comment."""

ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "≤": operator.le,
    "=": operator.eq,
    "≠": operator.ne,
    "≥": operator.ge,
    ">": operator.gt,
}

FUDGE_SIDES = 3
FUDGE_BLANK = 2
"""A Fudge die is worth its face less this."""


@dataclass(frozen=True, slots=True)
class Selection:
    """Which of a pool's dice count: `kh3`, `kl1`, `dl1` or `dh1`."""

    kind: str
    count: int

    @property
    def keeps_highest(self) -> bool:
        return self.kind in ("kh", "dl")

    def kept(self, thrown: int) -> int:
        """How many count, out of so many thrown."""
        return min(self.count, thrown) if self.kind[0] == "k" else thrown - self.count

    def __str__(self) -> str:
        return f"{self.kind}{self.count}"


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one kind. An exploding die adds another to the pool on its top face, before any are kept or dropped."""

    count: int
    sides: int
    fudge: bool = False
    explodes: bool = False
    selection: Selection | None = None

    def __str__(self) -> str:
        return f"{self.count}d{'F' if self.fudge else self.sides}{'!' if self.explodes else ''}{self.selection or ''}"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Expression"
    sign: str
    """A key of `ARITHMETIC`."""
    right: "Expression"

    def __str__(self) -> str:
        return f"{self.left}{self.sign}{self.right}"


@dataclass(frozen=True, slots=True)
class Negative:
    inner: "Expression"

    def __str__(self) -> str:
        return f"-{self.inner}"


@dataclass(frozen=True, slots=True)
class Brackets:
    inner: "Expression"

    def __str__(self) -> str:
        return f"({self.inner})"


Expression: TypeAlias = int | Pool | Operation | Negative | Brackets


@dataclass(frozen=True, slots=True)
class Goal:
    """What a total is held against: the `≤ 45` of `d100<=45`."""

    sign: str
    """A key of `COMPARISONS`."""
    target: Expression


@dataclass(frozen=True, slots=True)
class Roll:
    """What stands between two semicolons."""

    expression: Expression
    goal: Goal | None
    repeats: int
    notation: str
    """The expression and its goal as they were understood: `1d100 ≤ 45`."""


@dataclass(frozen=True, slots=True)
class Request:
    """All that was typed."""

    rolls: tuple[Roll, ...]
    comment: str
    dice: int
    """How many dice it throws if none explodes."""
