"""Game time. It moves only here: by `/time pass`, and by a fight's rounds."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from bot.games import GAMES
from bot.store.models import Character, Entry
from bot.table import cast, journal
from bot.table.action import Action
from bot.table.journal import Audience, Play, StoredOffer
from bot.table.results import Result
from bot.table.table import Table
from rules.core import effects
from rules.core.durations import HOUR, ROUND, say_clock, say_duration
from rules.core.effects import Effects
from rules.core.errors import Refused
from rules.core.moves import Outcome, Scene
from rules.core.report import Report, listed
from rules.core.sheets import Actor

Hook = Callable[[Scene[Any]], Outcome[Any] | None]


class _Unforeseeable(Exception):
    pass


class _NoDice:
    def roll(self, sides: int) -> int:
        raise _Unforeseeable


def _sheet_after(actor: Actor[Any], outcome: Outcome[Any] | None) -> Any:
    return outcome.changed[0].sheet if outcome and outcome.changed else actor.sheet


def happen(action: Action, character: Character, hook: Hook) -> None:
    """Let something happen to a character: time passing, a fight's end, a new night.

    Where a secret roll has changed the sheet, the same happens to the sheet that the table knows, and that is what the
    table is told. A secret that comes to a roll of the dice is out.
    """
    scene = Scene(action.dice, action.actor(character), switches=action.switches, in_fight=bool(character.fight_id))
    rolled = len(action.dice.rolled)
    outcome = hook(scene)
    report = outcome.report if outcome else Report("")
    shown = None
    if character.shown is not None and len(action.dice.rolled) == rolled:
        known = action.known(character)
        try:
            seeming = hook(replace(scene, dice=_NoDice(), actor=known))
        except _Unforeseeable:
            pass
        else:
            shown = _sheet_after(known, seeming).model_dump(mode="json")
            report = seeming.report if seeming else Report("")
    if (sheet := _sheet_after(scene.me, outcome)) is not scene.me.sheet:
        character.sheet = sheet.model_dump(mode="json")
    if character.shown is not None:
        character.shown = shown or character.sheet
        action.unveil_if_same(character)
    if report.plain(full=True):
        action.tell(report, character)
    if outcome and outcome.offers and not character.throwaway:
        offers = tuple(
            StoredOffer.of(character.game, offer, private=character.npc or shown is not None)
            for offer in outcome.offers
        )
        action.keep(Play(offers=offers))


def _passing(game_key: str, seconds: int, *, resting: bool) -> Hook:
    def hook(scene: Scene[Any]) -> Outcome[Any] | None:
        outcome = GAMES[game_key].time_passes(scene, seconds, resting=resting)
        me, sheet = scene.me, _sheet_after(scene.me, outcome)
        return _with_effects(me.holding(sheet), outcome, *effects.after(sheet.effects, seconds))

    return hook


def leaving_a_fight(game_key: str) -> Hook:
    """What would have run out with the round does not outlast the fight."""

    def hook(scene: Scene[Any]) -> Outcome[Any] | None:
        outcome = GAMES[game_key].fight_ends(scene)
        me = scene.me.holding(_sheet_after(scene.me, outcome))
        _, ended = effects.after(me.sheet.effects, ROUND)
        return _with_effects(me, outcome, tuple(effect for effect in me.sheet.effects if effect not in ended), ended)

    return hook


def _with_effects(
    me: Actor[Any], outcome: Outcome[Any] | None, running: Effects, ended: Effects
) -> Outcome[Any] | None:
    if running == me.sheet.effects:
        return outcome

    def news(over: Effects) -> str:
        return f"{me.name}: {listed(effect.name for effect in over)} ran out." if over else ""

    outcome = outcome or Outcome(Report(""))
    told = Report(me.secret(news(ended), news(tuple(effect for effect in ended if effect.modifier))))
    report = replace(outcome.report, parts=(*outcome.report.parts, told))
    return replace(outcome, report=report, changed=(me.but(effects=running),))


def elapse(action: Action, characters: Iterable[Character], seconds: int, *, resting: bool = False) -> None:
    """Move the table's clock, and these characters with it."""
    if action.party:
        action.party.clock += seconds
    for character in characters:
        happen(action, character, _passing(character.game, seconds, resting=resting))


def _npcs_met(table: Table) -> list[Character]:
    """The saved NPCs who have lately figured openly at this table. In no party or fight, they have no other clock."""
    here = Entry.channel_id == table.caller.channel_id, Entry.audience == Audience.TABLE, ~Entry.undone
    recent = table.rows(Entry).where(*here).with_only_columns(Entry.plays).order_by(Entry.id.desc())
    plays = [play for plays in table.session.scalars(recent.limit(journal.UNDO_DEPTH)) for play in plays]
    met = {key for play in plays for key in (play.get("actor", 0), *play.get("targets", ()))}
    loose = Character.npc, Character.party_id.is_(None), Character.fight_id.is_(None)
    return list(
        table.session.scalars(table.rows(Character).where(Character.id.in_(met), *loose).order_by(Character.id))
    )


def pass_time(action: Action, seconds: int, *, resting: bool = False, character: str = "") -> Result:
    """`/time pass`: for everyone at the table or, at an empty one, for one character. A player's only asks."""
    spent = f"{say_duration(seconds)}{' of rest' if resting else ''}"
    if not (action.party or action.fight) or character.strip():
        alone = cast.meant(action, character)
        if alone in action.present:
            raise Refused(f"{alone.name} shares this table's clock. Leave the character out, and time passes for all.")
        if alone.fight_id:
            raise Refused(f"{alone.name} is in a fight at another table, and shares its clock.")
        if alone.party_id and not action.runs(alone.party_id):
            raise Refused(f"{alone.name} shares their party's clock. Use /time pass at the party's table.")
        action.tell(Report(f"{alone.name} spends {spent}."), alone)
        for one in dict.fromkeys((alone, *(() if character.strip() else _npcs_met(action)))):
            happen(action, one, _passing(one.game, seconds, resting=resting))
        return action.record("time", alone)
    if not action.is_gm:
        action.tell(Report(f"{action.caller.name} asks the GM to let {spent} pass."))
        return action.record("time.ask", asked={"seconds": seconds, "resting": resting})
    now = f" It is {say_clock(action.party.clock + seconds)}." if action.party else ""
    away = [one for one in action.present if one.fight_id and not action.fighting(one)]
    notes = (f"Left out, being in a fight at another table: {listed(one.name for one in away)}.",) if away else ()
    action.tell(Report(f"Time passes: {spent}.{now}", notes=notes))
    elapse(action, [*(one for one in action.present if one not in away), *_npcs_met(action)], seconds, resting=resting)
    return action.record("time")


def allow(action: Action, entry_id: int) -> Result:
    """The GM grants the time that a player asked for."""
    entry = journal.pressed(action, entry_id)
    action.needs_gm("pass the table's time")
    if journal.answers_to(action, entry) or not entry.asked:
        raise Refused("That time has passed already.")
    action.source = entry.id, "allow"
    return pass_time(action, entry.asked["seconds"], resting=entry.asked["resting"])


def rest(action: Action, entry_id: int) -> Result:
    """The Rest button at a fight's end: an hour, for the table's party or else for those who fought."""
    entry = journal.pressed(action, entry_id)
    if not journal.was_gm_for(action, entry):
        raise Refused("Only the GM can pass the table's time. Ask with /time pass.")
    if journal.answers_to(action, entry, "rest"):
        raise Refused("They have rested already. /time pass gives them longer.")
    if action.fight:
        raise Refused("Another fight is on. If they really rest now, use /time pass.")
    action.source = entry.id, "rest"
    if action.party:
        return pass_time(action, HOUR, resting=True)
    action.tell(Report(f"Time passes: {say_duration(HOUR)} of rest."))
    survivors = (action.row(Character, key) for key in (entry.asked or {})["survivors"])
    elapse(action, [one for one in survivors if one and not one.fight_id], HOUR, resting=True)
    return action.record("time")
