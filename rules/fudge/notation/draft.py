"""A sheet that is being written, and the readers of the values that go on it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rules.core.errors import NotUnderstood, quote
from rules.core.names import fold
from rules.core.notation import Clause, Kind, vocabulary
from rules.fudge.ladder import SUPERB, TERRIBLE, WORDS
from rules.fudge.sheet import FudgeSheet

T = TypeVar("T")

LEVEL_WORDS = {fold(word): level for level, word in enumerate((*WORDS, "Legendary"), TERRIBLE)}
SUFFIXES = vocabulary(("odm", "bonus", "magic", "armor", "armour"))
"""Words that, with a number, tell more of the gear just named."""


@dataclass(slots=True)
class Draft:
    sheet: FudgeSheet
    new: bool
    """On a new sheet a signed number is a value, and on an old one a change."""
    changes: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    last: list[Callable[[], None]] = field(default_factory=list)
    """Totals, which are met only when all of their other terms are known."""

    def write(self, change: str, **fields: Any) -> None:
        self.sheet = self.sheet.but(**fields)
        self.changes.append(change)

    def number(self, clause: Clause, current: int) -> int | None:
        amount = clause.amount()
        if amount is None:
            return None
        if amount.out_of is not None:
            raise NotUnderstood(f"Only Ité takes two numbers, and {quote(clause.text)} has them. Give one: scale 2")
        return amount.value if self.new else amount.applied(current)

    def level(self, clause: Clause, current: int) -> int | None:
        """`good`, `terrible-1`, `legendary+2`, or a number."""
        level = clause.known(LEVEL_WORDS)
        if level is None:
            return self.number(clause, current)
        token = clause.peek()
        steps = token.text.replace(" ", "") if token and token.kind is Kind.NUMBER and "/" not in token.text else "0"
        if (level == TERRIBLE and int(steps) < 0) or (level > SUPERB and int(steps) > 0):
            clause.amount()
            return min(level, SUPERB) + int(steps)
        return level


def next_is(clause: Clause, *kinds: Kind, ahead: int = 0) -> bool:
    token = clause.peek(ahead)
    return token is not None and token.kind in kinds


def sees_level(clause: Clause) -> bool:
    return clause.sees(LEVEL_WORDS) or next_is(clause, Kind.NUMBER)


def sees_suffix(clause: Clause) -> bool:
    token = clause.peek()
    return token is not None and fold(token.text) in SUFFIXES and next_is(clause, Kind.NUMBER, ahead=1)


def rest_of(clause: Clause) -> str:
    """All that is left of a clause, as text."""
    words = []
    while token := clause.peek():
        clause.take(token.kind)
        words.append(f"({token.text})" if token.kind is Kind.BRACKET else token.text)
    return " ".join(words)


def putting(things: tuple[T, ...], thing: T, name: Callable[[T], str] = str) -> tuple[T, ...]:
    """The things with one more, which takes the place of its namesake."""
    others = [fold(name(old)) != fold(name(thing)) for old in things]
    if all(others):
        return (*things, thing)
    return tuple(old if other else thing for old, other in zip(things, others, strict=True))
