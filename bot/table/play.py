"""The one path of a move: find who is meant, run the rule, land its changes, move the fight on, and record it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.store.models import Character
from bot.table import cast, rulings, turns
from bot.table.action import Action
from bot.table.journal import Play, StoredMove, StoredOffer
from bot.table.order import Order
from bot.table.results import Result
from bot.table.table import Table
from rules.core.errors import Refused
from rules.core.moves import Aim, Move, Outcome, Press, Scene
from rules.core.report import Report, listed
from rules.core.throws import Dice
from rules.dice.wording import roll_report


def roll(action: Action, text: str, *, secret: bool = False, say: str = "") -> Result:
    """`/roll`: any dice, with no game and no character."""
    action.rolling(secret=secret, say=say)
    action.tell(roll_report(text, action.dice, action.caller.name))
    return action.record("roll", asked={"dice": text})


def play(
    action: Action,
    game: str,
    move: Move[Any],
    *,
    character: str = "",
    target: str = "",
    secret: bool = False,
    say: str = "",
) -> Result:
    """A move made by a slash command."""
    action.rolling(secret=secret, say=say)
    actor, targets, stranger = cast.cast(action, game, move, character, target)
    perform(action, game, move, actor, targets, stranger)
    return action.record("move", actor)


def scene_for(
    table: Table, dice: Dice, actor: Character | None, targets: Sequence[Character] = (), stranger: str = ""
) -> Scene[Any]:
    return Scene(
        dice,
        table.actor(actor) if actor else None,
        tuple(map(table.actor, targets)),
        table.switches,
        in_fight=any(one.fight_id for one in ([actor] if actor else targets)),
        stranger=stranger,
    )


def perform(
    action: Action,
    game: str,
    move: Move[Any],
    actor: Character | None,
    targets: Sequence[Character] = (),
    stranger: str = "",
    *,
    unattended: bool = False,
) -> Outcome[Any]:
    """Play a move for characters already found. `unattended` ends the turn whatever the move and the switch say."""
    cast_of = {character.id: character for character in (actor, *targets) if character}
    if move.gm_only:
        for character in targets or cast_of.values():
            if not action.oversees(character):
                raise Refused(f"Only {character.name}'s GM can do that. Ask them to.")
    scene = scene_for(action, action.dice, actor, targets, stranger)
    if action.secret and actor and actor.owner_id != action.caller.user_id:
        scene = replace(scene, unseen=True)
    before = {str(key): character.sheet for key, character in cast_of.items()}
    first_die = len(action.dice.rolled)
    outcome = move.play(scene)
    action.tell(outcome.report, *cast_of.values())

    withheld = []
    for changed in outcome.changed:
        character = cast_of[changed.id]
        if lands(action, actor, character):
            action.store(character, changed.sheet)
        elif changed.sheet != action.actor(character).sheet:
            withheld.append(character)
    if withheld:
        action.tell(waiting_for(action, withheld))
    played = Play(
        move=StoredMove.of(game, move),
        actor=actor.id if actor else None,
        targets=tuple(target.id for target in targets),
        stranger=stranger,
        in_fight=scene.in_fight,
        dice=tuple(action.dice.rolled[first_die:]),
        withheld=tuple(character.id for character in withheld),
    )
    remember(action, played, outcome, cast_of, before)
    _move_the_fight(action, move, outcome, actor, targets, unattended=unattended)
    return outcome


def lands(table: Table, actor: Character | None, character: Character) -> bool:
    """Whether a change lands at once: the caller controls the character, or has one of their own in its fight."""
    if table.controls(character):
        return True
    if actor:
        return actor.fight_id is not None and actor.fight_id == character.fight_id
    return table.fighting(character) and any(one.owner_id == table.caller.user_id for one in table.combatants)


def waiting_for(action: Action, withheld: Sequence[Character]) -> Report:
    whom = listed(character.name for character in withheld)
    return Report(
        f"Nothing changes for {whom} until their {'GM peeks and' if action.secret else 'player or GM'} taps Apply."
    )


def remember(
    action: Action,
    played: Play,
    outcome: Outcome[Any],
    cast_of: dict[int, Character],
    before: dict[str, dict[str, Any]],
    *,
    replayed: bool = False,
) -> None:
    """Keep a play for the journal: with its offers and, if it may be played again, its sheets."""
    assert played.move
    npcs = {key for key, character in cast_of.items() if character.npc}
    offers = tuple(
        StoredOffer.of(played.move.game, offer, private=offer.press is Press.REWORK and offer.actor in npcs)
        for offer in outcome.offers
    )
    played = played.but(offers=offers, grade=outcome.verdict.grade if outcome.verdict else "")
    reworkable = any(offer.press is Press.REWORK for offer in offers)
    # A later play rests on the sheets that an earlier one left, so it must be replayed if that one is.
    if played.withheld or reworkable or replayed or any(action.play_sheets):
        after = {str(changed.id): changed.sheet.model_dump(mode="json") for changed in outcome.changed}
        action.keep(played, {"before": before, "after": after})
    else:
        action.keep(played)


def _move_the_fight(
    action: Action,
    move: Move[Any],
    outcome: Outcome[Any],
    actor: Character | None,
    targets: Sequence[Character],
    *,
    unattended: bool,
) -> None:
    if actor and outcome.initiative:
        turns.take_place(action, actor, outcome.initiative)
    if actor and action.fighting(actor):
        order = Order(action)
        place = order.places[actor.id]
        if move.aim is Aim.FOE and targets:
            place = place.but(target=targets[0].id)
        place = place.but(due=place.due + outcome.delay)
        if place != order.places[actor.id]:
            order.save(place)
        if order.acting is actor:
            if unattended or (outcome.ends_turn and rulings.ADVANCE.setting(action.switches) == "auto"):
                turns.advance(action, order)
                return
            if outcome.ends_turn:
                order.fight.revision += 1
                action.awaits_next = True
        elif outcome.ends_turn:
            action.tell(turns.out_of_turn(order, actor))
    turns.settle(action)
