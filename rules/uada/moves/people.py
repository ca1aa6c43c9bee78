"""Who a move is about, where that may be nobody or several."""

from collections.abc import Callable
from dataclasses import replace

from rules.core.errors import Refused
from rules.core.moves import Offer, Outcome, Press, Scene
from rules.core.report import Report
from rules.core.sheets import Actor
from rules.uada.sheet import Character

NOBODY = Actor("", Character())
"""Stands in for a character in a roll on plain numbers. Nothing that happens to it is kept."""
_ALONE = "Passions have buttons only on a roll made alone. To allow them, tap Undo and have each player roll."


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
    offers: list[Offer] = []
    for who in people:
        try:
            outcomes.append(outcome := play(who))
        except Refused as refusal:
            refusals.append(str(refusal))
        else:
            offers += (replace(offer, label=f"{offer.label}: {who.name}") for offer in outcome.offers if not who.npc)
    if not outcomes:
        raise Refused(" ".join(refusals[:3]))
    # A rework replays the whole move, and one character's reroll would take the next one's dice.
    kept = tuple(offer for offer in offers if offer.press is not Press.REWORK)
    notes = [*refusals, _ALONE] if len(kept) < len(offers) else refusals
    first, *rest = (*(outcome.report for outcome in outcomes), *map(Report, notes))
    changes = tuple(who for outcome in outcomes for who in outcome.changed)
    return Outcome(replace(first, parts=tuple(rest)), changes, kept)
