"""What can be done from a turn's prompt: attack, act, pass, and let the bot fight for a while."""

from bot.store.models import Character
from bot.table import cast, fights, play, turns
from bot.table.action import Action
from bot.table.order import Order
from bot.table.results import Result
from bot.table.table import Table
from rules.core.errors import Refused, TriskelError
from rules.core.moves import Aim
from rules.core.report import Report, counted, listed

MOST_UNATTENDED = 200
"""The turns that one tap may play."""


def turn(table: Table, fight_id: int, revision: int) -> Order:
    """The fight that a button was for, if it is still the same turn."""
    fight = fights.current(table, fight_id)
    order = Order(table)
    if fight.revision != revision:
        whose = f"It is {order.acting.name}'s turn now. " if order.acting else ""
        raise Refused(
            f"That turn is over, or has had its action. {whose}/fight status brings back the current buttons."
        )
    return order


def _acting(table: Table, order: Order) -> Character:
    if order.acting is None:
        raise Refused("It is nobody's turn. The GM can add someone with /fight add, or end the fight.")
    return cast.controlled(table, order.acting)


def next_turn(action: Action, *, passing: bool = False) -> Result:
    """Begin the fight, or end the turn."""
    order = Order(action)
    acting = None
    if order.acting:
        acting = _acting(action, order)
        action.tell(Report(f"{acting.name} passes." if passing else f"{acting.name}'s turn ends."))
    else:
        action.needs_gm("begin the fight")
        if not any(map(order.standing, order.characters.values())):
            raise Refused("Nobody in this fight can act. Bring someone in with /fight add or /fight join.")
        action.tell(Report("The fight goes on." if order.fight.count else "The fight begins."))
    turns.advance(action, order)
    return action.record("turn", acting)


def attack(action: Action, fight_id: int, revision: int, target_id: int) -> Result:
    order = turn(action, fight_id, revision)
    actor = _acting(action, order)
    target = order.characters.get(target_id)
    if target is None or not order.standing(target, openly=True):
        raise Refused("That target is down or has left the fight. /fight status brings back the current buttons.")
    usual = order.game.unattended(action.actor(actor))
    play.perform(action, actor.game, usual if usual and usual.aim is Aim.FOE else order.game.attack(), actor, [target])
    return action.record("move", actor)


def offers(table: Table, fight_id: int, revision: int) -> tuple[int, list[tuple[str, int]]]:
    """The acting NPC's id and its other actions, which only whoever runs it may see."""
    order = turn(table, fight_id, revision)
    actor = _acting(table, order)
    return actor.id, [(offer.label, fingerprint) for fingerprint, offer in order.offers(actor).items()]


def act(action: Action, fight_id: int, revision: int, fingerprint: int) -> Result:
    """Take one of the game's own actions for a turn."""
    order = turn(action, fight_id, revision)
    actor = _acting(action, order)
    offer = order.offers(actor).get(fingerprint)
    if offer is None:
        raise Refused("That is no longer on offer. /fight status brings back the current buttons.")
    targets = [order.characters[offer.target]] if offer.target else cast.unnamed_targets(action, offer.move, actor)
    play.perform(action, actor.game, offer.move, actor, targets)
    return action.record("move", actor)


def _unattended(action: Action, order: Order, actor: Character, target: Character) -> bool:
    """Play one turn as the game would unasked, and say whether it wounded anyone."""
    me = action.actor(actor)
    move = order.game.unattended(me)
    rolled, why = len(action.dice.rolled), ""
    if move:
        try:
            outcome = play.perform(
                action, actor.game, move, actor, [target] if move.aim is Aim.FOE else [], unattended=True
            )
            return bool(outcome.verdict and outcome.verdict.damage)
        except TriskelError as refusal:
            if len(action.dice.rolled) != rolled:
                raise
            why = f" {refusal}"
    action.tell(Report(f"{actor.name} passes." + me.secret(why)), actor)
    turns.advance(action, order)
    return False


def run_npcs(action: Action, fight_id: int, revision: int) -> Result:
    """Play each NPC's turn up to the next player's, or for a whole round where no player can act."""
    order = turn(action, fight_id, revision)
    action.needs_gm("run the NPCs")
    last_count = order.round_ends
    for _ in range(MOST_UNATTENDED):
        actor = order.acting
        target = actor and order.target(actor)
        players = any(not one.npc and order.standing(one) for one in order.characters.values())
        if not (actor and actor.npc and target) or (not players and order.fight.count > last_count):
            break
        _unattended(action, order, actor, target)
        order = Order(action)
    if not action.reports:
        raise Refused("No NPC has a turn and someone to attack. Tap Pass, or end the fight.")
    return action.record("npcs")


def fight_on(action: Action, fight_id: int, revision: int) -> Result:
    """Agree to fight on until someone is wounded. Once every fighter's player has, the turns play themselves."""
    order = turn(action, fight_id, revision)
    fight, caller = order.fight, action.caller
    fighters = [one for one in order.characters.values() if order.standing(one)]
    if not (action.is_gm or any(one.owner_id == caller.user_id for one in fighters)):
        raise Refused("Only the GM and those with someone standing in this fight have a say in that.")
    agreed = {*fight.agreed, caller.user_id}
    gm_agrees = action.is_gm or not agreed.isdisjoint(action.gms)
    waiting = [one.name for one in fighters if not one.npc and one.owner_id not in agreed]
    waiting += ["the GM"] if not gm_agrees and any(one.npc for one in fighters) else []
    if waiting:
        if caller.user_id in fight.agreed:
            raise Refused(f"You have agreed already. Still to tap Fight on: {listed(waiting)}.")
        fight.agreed = sorted(agreed)
        action.tell(
            Report(f"{caller.name} would fight on until someone is wounded. Still to agree: {listed(waiting)}.")
        )
        return action.record("fight")
    _duel(action, order)
    return action.record("duel")


def _duel(action: Action, order: Order) -> None:
    """Play turns until one wounds. Those that come to nothing are told in small print, after the one that matters."""
    quiet: list[Report] = []
    count, wounded = 0, False
    while count < MOST_UNATTENDED and not wounded and order.acting and (target := order.target(order.acting)):
        quiet += action.reports
        action.reports = []
        wounded = _unattended(action, order, order.acting, target)
        count += 1
        order = Order(action)
    if not count:
        raise Refused("There is nobody left to fight.")
    earlier = [_in_small_print(report) for report in quiet]
    summary = Report(f"They fight on for {counted(count, 'turn')}{'' if wounded else ', and nobody is wounded'}.")
    action.reports = [summary, *action.reports, *([Report("Before that:")] if earlier else []), *earlier]


def _in_small_print(report: Report) -> Report:
    lines = report.headline, *report.changes, *report.working, *report.notes
    return Report("", working=lines, parts=tuple(map(_in_small_print, report.parts)))
