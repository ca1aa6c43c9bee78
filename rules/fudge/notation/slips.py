"""Habits from other games and other sheets, which would otherwise pass for a skill or a piece of gear."""

from copy import copy

from rules.core.errors import NotUnderstood, quote
from rules.core.names import fold, near_misses
from rules.core.notation import Clause, Kind
from rules.fudge import traits
from rules.fudge.notation.abilities import STANDARD
from rules.fudge.notation.draft import LEVEL_WORDS, next_is

_HEADINGS = {
    "attributes": "strength good, brawn great (attribute)",
    "skills": "sword great, climbing good",
    "gifts": "gift night vision, gift keen hearing",
    "faults": "fault greedy, fault lazy",
    "weapons": "broadsword, dagger",
}
_ADND_FIGURES = {
    **dict.fromkeys(("level", "hd", "hit dice"), "potential 4"),
    **dict.fromkeys(("ac", "armor class", "armour class"), "armor 3"),
    **dict.fromkeys(("hp", "hit points"), "constitution good"),
}


def refuse_habit(clause: Clause) -> None:
    """`gifts: night vision` is no gear, and `level 5` is no skill."""
    if example := copy(clause).known(_HEADINGS):
        raise NotUnderstood(f"Leave the heading out of {quote(clause.text)}, and write each item alone: {example}")
    ahead = copy(clause)
    if (example := ahead.known(_ADND_FIGURES)) and next_is(ahead, Kind.NUMBER):
        raise NotUnderstood(f"{quote(clause.text)} is an AD&D figure, which /convert reads. The nearest is: {example}")
    ahead = copy(clause)
    if ahead.word("undead") and not ahead:
        raise NotUnderstood("The undead are those with a Turning Resistance. Try: turning resistance poor")


def refuse_misspelt_level(name: str) -> None:
    """`climbing gret` is no piece of gear."""
    trait, _, last = fold(name).rpartition(" ")
    jumbled = [word for word in LEVEL_WORDS if sorted(word) == sorted(last)]
    meant = jumbled or near_misses(last, LEVEL_WORDS, 0.8) or ["good"] * (traits.standard_name(trait) in STANDARD)
    if trait and meant:
        raise NotUnderstood(
            f'{quote(last)} is no level. Did you mean {trait} {meant[0]}? If it is gear, write it as "{name}".'
        )
