"""`/party new-night`: refresh what comes once a game night, and recap."""

from bot.games import GAMES
from bot.table import clock, journal
from bot.table.action import Action
from bot.table.order import Order, state_of
from bot.table.results import Result
from rules.core.durations import say_clock
from rules.core.errors import Refused
from rules.core.report import Report


def begin(action: Action) -> Result:
    party = action.needs_party()
    action.needs_gm("start a new night")
    game = GAMES[party.game]
    party.night += 1
    party.played_at = action.caller.now
    action.tell(Report(f"Night {party.night} begins for {party.name}. It is {say_clock(party.clock)}."))
    for member in action.members:
        clock.happen(action, member, game.new_night)
    for member in action.members:
        action.tell(Report(state_of(party.game, action.known(member))), member)
    if action.fight:
        order = Order(action)
        turn = f"{order.acting.name}'s turn, {order.when(order.fight.count)}" if order.acting else "nobody's turn yet"
        action.tell(Report(f"A fight is still open: {turn}."))
        action.new_turn = True
    return action.record("night")


def pressed(action: Action, entry_id: int) -> Result:
    """The button offered after idle days, which starts one night at most."""
    party = action.needs_party()
    action.needs_gm("start a new night")
    if journal.happened_since(action, entry_id, "night"):
        raise Refused(f"Night {party.night} has begun already.")
    return begin(action)
