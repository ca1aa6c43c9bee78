"""Reading what is typed into a roll's options: levels, modifiers, and a trait with its modifiers inline."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.core.errors import NotUnderstood, quote
from rules.core.names import LONGEST_NAME, matches, near_misses
from rules.fudge.ladder import FAIR, WORDS, read_level

_AMOUNT = r"(?:[0-9]{1,2}/2|[0-9]{1,2} 1/2|[0-9]{0,2} ?(?:½|\.5)|[0-9]{1,2})"
_MODIFIER = re.compile(rf"(?P<sign>[+-]?) ?(?P<amount>{_AMOUNT})")
_INLINE = re.compile(rf"(?P<trait>.*?) ?(?P<modifier>[+-] ?{_AMOUNT})")


def _plain(text: str) -> str:
    return " ".join(re.sub("[−–—]", "-", text).split())


def ask_level(text: str, what: str, default: int = FAIR) -> int:
    """A level such as a difficulty, from a ladder word, the start of one, or a number."""
    if not text.strip():
        return default
    started = matches(text, WORDS)
    level = read_level(started[0] if len(started) == 1 else _plain(text))
    if level is None:
        near = near_misses(text, WORDS)
        hint = f"Did you mean {near[0]}?" if near else "Try a word from Terrible to Superb, such as good, or a number."
        raise NotUnderstood(f"I can't read {quote(text)} as {what}. {hint}")
    return level


def ask_modifier(text: str) -> Fraction:
    """A modifier in whole or half steps: `2`, `-1`, `+1/2`, `-1½`."""
    if not text.strip():
        return Fraction(0)
    found = _MODIFIER.fullmatch(_plain(text))
    if not found:
        raise NotUnderstood(f"I can't read {quote(text)} as a modifier. Try +1, -2 or +1/2.")
    parts = found["amount"].replace("½", " 1/2").replace(".5", " 1/2").split()
    return sum(map(Fraction, parts), Fraction(0)) * (-1 if found["sign"] == "-" else 1)


@dataclass(frozen=True, slots=True)
class Asked:
    """A trait as typed: a name or a plain level, and its modifier."""

    name: str
    level: int | None
    modifier: Fraction


def ask_trait(text: str, modifier: str = "") -> Asked:
    """`climbing`, `good`, `2` or `climbing +1/2`, with whatever the modifier option adds."""
    trait, total = _plain(text), ask_modifier(modifier)
    if not trait or len(trait) > 2 * LONGEST_NAME:
        raise NotUnderstood(f"I can't read {quote(text)} as a trait. Try climbing, climbing +1, good or 2.")
    while read_level(trait) is None and (inline := _INLINE.fullmatch(trait)):
        trait, total = inline["trait"], total + ask_modifier(inline["modifier"])
    level = read_level(trait) if trait else FAIR
    return Asked(trait if level is None else "", level, total)
