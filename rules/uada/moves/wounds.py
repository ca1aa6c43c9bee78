"""`/ua wound` and `/ua heal`."""

from pydantic import Field

from rules.core.errors import Refused
from rules.core.moves import Aim, Move, Offer, Outcome, Scene
from rules.uada.checks import Result, Spend
from rules.uada.moves.passions import passion_offers
from rules.uada.moves.people import changed, for_each
from rules.uada.percentile import flipped
from rules.uada.sheet import Character
from rules.uada.traits import HIGHEST
from rules.uada.wording import wounds as words
from rules.uada.wording.rolls import Who
from rules.uada.wounds import cannot_recover, healed, recover, wound


class TakeWound(Move[Character]):
    key = "wound"
    aim = Aim.PATIENTS

    amount: int = Field(ge=1, le=HIGHEST)

    def play(self, scene: Scene[Character]) -> Outcome[Character]:
        def hurt(who: Who) -> Outcome[Character]:
            taken = wound(who.sheet, self.amount, scene.switches)
            return Outcome(words.wounded(who, taken), changed(who, taken.sheet))

        return for_each(scene, hurt)


class Heal(Move[Character]):
    key = "heal"
    aim = Aim.PATIENTS

    amount: int | None = Field(default=None, ge=1, le=HIGHEST)
    """Healing that the GM grants, such as a ritual's, in place of a Heartiness roll."""
    spend: Spend | None = None

    def play(self, scene: Scene[Character]) -> Outcome[Character]:
        return for_each(scene, lambda who: self._grant(who, self.amount) if self.amount else self._roll(who, scene))

    def _grant(self, who: Who, amount: int) -> Outcome[Character]:
        if who.sheet.is_dead:
            raise Refused(f"{who.name} {cannot_recover(who.sheet, in_fight=False)}")
        sheet = healed(who.sheet, amount)
        return Outcome(words.mended(who, sheet), changed(who, sheet))

    def _roll(self, who: Who, scene: Scene[Character]) -> Outcome[Character]:
        if reason := cannot_recover(who.sheet, in_fight=scene.in_fight):
            raise Refused(f"{who.name} {reason}")
        recovery = recover(who.sheet, scene.dice, scene.switches, self.spend)
        roll = recovery.roll
        offers: list[Offer] = []
        if roll.result < Result.SUCCESS:
            better = roll.chance.result(flipped(roll.number)) > max(roll.result, Result.FAILURE)
            offers += passion_offers(who, roll, lambda spend: self.but(spend=spend), flip_helps=better)
        return Outcome(words.recovered(who, recovery), changed(who, recovery.sheet), tuple(offers))


def heartiness_offer(who: Who) -> tuple[Offer, ...]:
    """The roll is the player's choice, since it can do harm. An NPC's is left to `/ua heal`."""
    if who.npc or cannot_recover(who.sheet, in_fight=False):
        return ()
    return (Offer(f"Heartiness: {who.name}", Heal(), actor=who.id, target=who.id),)
