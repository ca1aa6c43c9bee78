"""Characters and scenes for the FUDGE tests."""

from itertools import count

from rules.core.moves import Press, Scene
from rules.core.sheets import Actor
from rules.fudge.game import GAME
from tests.dice import ScriptedDice, fudge

_ids = count(1)

FIGHTER = "strength good, sword great, climbing good, dodge fair, broadsword, chain"
BRUTE = "monster, attack fair, odm 3, defense fair, armor 3"
GALLEY = "ship, tons 45, volume 26, density -4, armor 1, target fair, mc C, crew skill good, ballista odm 24"


def pc(stats=FIGHTER, name="Mira"):
    return Actor(name, GAME.create(stats).sheet, id=next(_ids))


def npc(stats=BRUTE, name="Brute"):
    return Actor(name, GAME.create(stats).sheet, npc=True, id=next(_ids))


def totalling(*totals):
    """Four Fudge dice for each total."""
    return [face for total in totals for face in fudge((("+" if total > 0 else "-") * abs(total)).ljust(4, "0"))]


def play(move, actor=None, *targets, rolls=(), dice=(), **switches):
    """Play a move with dice that make these totals. Each switch is named without its `fudge.`."""
    switches = {f"fudge.{name}": value for name, value in switches.items()}
    with ScriptedDice(totalling(*rolls), dice) as scripted:
        return move.play(Scene(scripted, actor, targets, switches))


def after(outcome, who):
    """Someone's sheet once the outcome has landed."""
    return next((changed.sheet for changed in outcome.changed if changed.id == who.id), who.sheet)


def rework(outcome, label="Spend Ité", payer=None):
    (offer,) = (offer for offer in outcome.offers if offer.label == label and (not payer or offer.actor == payer.id))
    assert offer.press is Press.REWORK
    return type(offer.move).model_validate_json(offer.move.model_dump_json())


def labels(outcome):
    return [offer.label for offer in outcome.offers]


def public(outcome):
    return outcome.report.plain()


def full(outcome):
    return outcome.report.plain(full=True)
