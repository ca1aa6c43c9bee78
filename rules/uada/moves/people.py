"""Who a move is about, where that may be nobody or several."""

from collections.abc import Callable
from dataclasses import replace

from rules.core.errors import Refused
from rules.core.moves import Outcome, Scene
from rules.core.report import Report
from rules.core.sheets import Actor
from rules.uada.sheet import Character

NOBODY = Actor("", Character())
"""Stands in for a character in a roll on plain numbers. Nothing that happens to it is kept."""


def changed(who: Actor[Character], sheet: Character) -> tuple[Actor[Character], ...]:
    return (who.holding(sheet),) if who.name else ()


def for_each(
    scene: Scene[Character], play: Callable[[Actor[Character]], Outcome[Character]], stand_in: Character | None = None
) -> Outcome[Character]:
    """Play for every target, or else for the actor. Among several, one who is refused does not hold up the rest.

    `stand_in` is a sheet made from plain numbers, which is played for instead.
    """
    if stand_in and (scene.targets or scene.actor):
        raise Refused("Plain numbers are for a roll with no sheet. Leave out either them or the character.")
    people = (NOBODY.holding(stand_in),) if stand_in else scene.targets or (scene.me,)
    if len(people) == 1:
        return play(people[0])
    outcomes, refusals = [], []
    for who in people:
        try:
            outcomes.append(play(who))
        except Refused as refusal:
            refusals.append(str(refusal))
    if not outcomes:
        raise Refused(" ".join(refusals[:3]))
    reports = (*(outcome.report for outcome in outcomes), *map(Report, refusals))
    # A rework replays the whole move, so a passion is offered only to someone who rolled alone.
    return Outcome(
        replace(reports[0], parts=reports[1:]),
        tuple(who for outcome in outcomes for who in outcome.changed),
    )
