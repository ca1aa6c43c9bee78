"""Timed modifiers and states on a sheet: the games' own, and the GM's."""

from collections.abc import Iterable

from pydantic import Field

from rules.core.durations import say_duration
from rules.core.frozen import Frozen, Name
from rules.core.names import fold
from rules.core.report import listed

THIS_ROUND = 1
"""A duration that ends with the round, or outside a fight as soon as game time moves."""


class Effect(Frozen):
    """Something that lasts a while. A sheet holds one of each name."""

    name: Name
    left: int | None = Field(None, ge=0)
    """Seconds of game time, or None until it is removed."""
    modifier: int = Field(0, ge=-1000, le=1000)
    """What it adds to its bearer's own rolls, in the game's own unit."""
    traits: tuple[str, ...] = ()
    """The rolls that the modifier moves: all of them, if none is named."""
    does: str = ""
    """What it does besides, for an effect that a game's rules look for by name."""

    @property
    def label(self) -> str:
        """As the working shows it: `Mindblast -20`."""
        return f"{self.name} {self.modifier:+}"

    def describe(self) -> str:
        """As a card shows it: `Bless (+10 to Battle, 5 minutes left)`."""
        moves = f"{self.modifier:+} to {listed(self.traits) or 'all rolls'}" if self.modifier else ""
        lasts = "" if self.left is None else f"{say_duration(self.left)} left"
        detail = ", ".join(filter(None, (moves, self.does, "this round" if self.left == THIS_ROUND else lasts)))
        return f"{self.name} ({detail})" if detail else self.name


Effects = tuple[Effect, ...]


def named(effects: Effects, name: str) -> Effect | None:
    return next((effect for effect in effects if fold(effect.name) == fold(name)), None)


def without(effects: Effects, name: str) -> Effects:
    return tuple(effect for effect in effects if fold(effect.name) != fold(name))


def adding(effects: Effects, effect: Effect) -> Effects:
    """The effects with one more, which replaces its namesake: nothing stacks with itself."""
    return (*without(effects, effect.name), effect)


def moving(effects: Effects, *traits: str) -> Effects:
    """The effects that move a roll on any of these traits."""
    rolled = {fold(trait) for trait in traits}
    return tuple(
        effect
        for effect in effects
        if effect.modifier and (not effect.traits or not rolled.isdisjoint(map(fold, effect.traits)))
    )


def total(effects: Iterable[Effect]) -> int:
    return sum(effect.modifier for effect in effects)


def after(effects: Effects, seconds: int) -> tuple[Effects, Effects]:
    """The effects still running after a while, and those that ran out."""
    ended = tuple(effect for effect in effects if effect.left is not None and effect.left <= seconds)
    running = tuple(
        effect if effect.left is None else effect.but(left=effect.left - seconds)
        for effect in effects
        if effect not in ended
    )
    return running, ended
