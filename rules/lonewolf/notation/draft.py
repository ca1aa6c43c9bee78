"""A sheet while it is being written."""

from dataclasses import dataclass, field
from typing import Any

from rules.core.errors import NotUnderstood, quote
from rules.core.notation import Amount, Clause
from rules.lonewolf.sheet import LoneWolfSheet

EXAMPLE = "willpower 58, combat 55, endurance 45, mindblast, camouflage, weaponskill sword, sword 2, 12 gc"


@dataclass(slots=True)
class Draft:
    sheet: LoneWolfSheet
    new: bool
    changes: dict[str, str] = field(default_factory=dict)
    """What was understood, by its subject, so that a second word on one subject replaces the first."""
    notes: list[str] = field(default_factory=list)
    given: set[str] = field(default_factory=set)
    """The subjects that the text itself named, which no default may then overwrite."""

    def write(self, subject: str, phrase: str, **fields: Any) -> None:
        self.sheet = self.sheet.but(**fields)
        self.changes[subject] = phrase
        self.given.add(subject)


def amount_in(clause: Clause, example: str) -> Amount:
    """The single number that must come next."""
    amount = clause.amount()
    if amount is None or amount.out_of is not None:
        raise clause.unclear(example)
    return amount


def within(clause: Clause, what: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise NotUnderstood(f"{quote(clause.text)} would make {what} {value:,}. It can be from {least} to {most:,}.")
    return value
