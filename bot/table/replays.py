"""Playing a move again with the dice that it had: to apply it late, or to rework it with a point spent."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.games import GAMES
from bot.store.models import Character, Entry
from bot.table import cast, journal, play, turns
from bot.table.action import Action
from bot.table.journal import Audience, Play, StoredOffer
from bot.table.order import condition, state_of
from bot.table.results import Result
from bot.table.table import Table
from rules.core.errors import Refused
from rules.core.moves import Outcome, Press, Scene
from rules.core.report import Report
from rules.core.sheets import Actor
from rules.core.throws import Dice

Json = dict[str, Any]
Sheets = dict[str, Json]
"""Sheets by their characters' ids."""


class _SameDice:
    """Gives each kind of die as it fell before, and fresh ones once those run out."""

    def __init__(self, rolled: Iterable[tuple[int, int]], fresh: Dice) -> None:
        self._faces: defaultdict[int, deque[int]] = defaultdict(deque)
        self._fresh = fresh
        self.used: list[tuple[int, int]] = []
        for sides, face in rolled:
            self._faces[sides].append(face)

    def roll(self, sides: int) -> int:
        face = self._faces[sides].popleft() if self._faces[sides] else self._fresh.roll(sides)
        self.used.append((sides, face))
        return face

    @property
    def all(self) -> tuple[tuple[int, int], ...]:
        """The dice used and those not reached, which a further rework must not roll anew."""
        return (*self.used, *((sides, face) for sides, faces in self._faces.items() for face in faces))


def _kept_sheets(entry: Entry) -> list[Any]:
    if not entry.sheets:
        raise Refused("That was too long ago to change. Mend the sheet with /char set.")
    return entry.sheets


def _replay(action: Action, played: Play, sheets: Sheets) -> tuple[Outcome[Any], Play]:
    """What a play comes to on these sheets, and the play with any further dice that it needed."""

    def actor(character_id: int) -> Actor[Any]:
        character = cast.by_id(action, character_id)
        return action.actor(character).holding(GAMES[character.game].load(sheets[str(character_id)]))

    assert played.move
    dice = _SameDice(played.dice, action.dice)
    doer = actor(played.actor) if played.actor else None
    scene = Scene(dice, doer, tuple(map(actor, played.targets)), action.switches, played.in_fight, played.stranger)
    return played.move.load().play(scene), played.but(dice=dice.all)


def _applied(table: Table, entry: Entry) -> set[int]:
    return {key for answer in journal.answers_to(table, entry, "apply") for key in (answer.asked or {})["applied"]}


def apply(action: Action, entry_id: int) -> Result:
    """Land the harm or healing that waited for the caller, on the sheets as they stand now."""
    entry = journal.pressed(action, entry_id)
    action.rolling(secret=entry.audience != Audience.TABLE)
    at, played = next((at, played) for at, played in enumerate(journal.plays_of(entry)) if played.withheld)
    done = _applied(action, entry)
    waiting = [cast.by_id(action, key) for key in played.withheld if key not in done]
    if not waiting or journal.answers_to(action, entry, "rework"):
        raise Refused("That has been applied already, or replaced by a later result.")
    mine = [character for character in waiting if action.controls(character)] or [cast.controlled(action, waiting[0])]
    before = _kept_sheets(entry)[at]["before"]
    now = {**before, **{str(character.id): character.sheet for character in mine}}
    outcome, _ = _replay(action, played, now)
    after = {changed.id: changed for changed in outcome.changed}
    changes = []
    for character in mine:
        me = after.get(character.id) or action.actor(character)
        action.store(character, me.sheet)
        changes.append(state_of(character.game, me))
    anew = Report("The sheet had changed since, so it was worked out again: " + outcome.report.headline)
    parts = () if now == before else (replace(anew, working=outcome.report.working),)
    action.tell(Report("Applied.", tuple(changes), parts=parts), action.row(Character, played.actor), *mine)
    action.source = entry.id, "apply"
    turns.settle(action)
    return action.record("apply", asked={"applied": [character.id for character in mine]})


def rework(action: Action, entry: Entry, at: int, offer: StoredOffer) -> Result:
    """Play a move again with a point spent on it, and change the sheets by the difference.

    An action may hold several plays, such as the blows of Run NPCs. Those that came later are played again too, on the
    sheets as the rework leaves them, and the new entry carries them all, so that each can still be reworked in turn.
    """
    while reworked := journal.answers_to(action, entry, "rework"):
        entry, by = reworked[0], reworked[0].user_name
        if not (entry.plays and offer in journal.plays_of(entry)[at].offers):
            raise Refused(f"That has been done already, by {by}.")
    plays, kept = journal.plays_of(entry), _kept_sheets(entry)
    payer = cast.controlled(action, cast.by_id(action, offer.actor or plays[at].actor or 0))
    if _has_acted_since(action, payer, entry, at):
        raise Refused(f"Too late: {payer.name} has acted since, or time has passed.")
    action.source = entry.id, "rework"
    first: Sheets = {}
    difference: Sheets = defaultdict(dict)
    for index, (played, sheets) in enumerate(zip(plays, kept, strict=True)):
        if index == at:
            _play_again(action, played.but(move=offer.move, carried=False), sheets, first, difference)
        elif sheets and any(difference[key] for key in sheets["before"]):
            _play_again(action, played.but(carried=True), sheets, first, difference)
        else:
            reworks = tuple(one for one in played.offers if one.press is Press.REWORK)
            action.keep(played.but(carried=True, offers=reworks), sheets)
    fallen = [one for one in action.combatants if not GAMES[one.game].can_act(action.actor(one).sheet)]
    _land(action, entry, at, payer, first, difference)
    turns.stand_up(action, fallen, journal.pressed(action, _first(entry)))
    turns.settle(action)
    return action.record("rework", payer, asked={"first": _first(entry)})


def _first(entry: Entry) -> int:
    """The id of the entry from which a line of reworks began."""
    first: int = (entry.asked or {}).get("first", entry.id)
    return first


def _play_again(action: Action, played: Play, sheets: Json, first: Sheets, difference: Sheets) -> None:
    """Replay one play. `first` becomes each sheet as it was first left, and `difference` the fields that now differ."""
    before = {key: {**sheet, **difference[key]} for key, sheet in sheets["before"].items()}
    outcome, played = _replay(action, played, before)
    cast_of = {int(key): cast.by_id(action, int(key)) for key in before}
    after = {**before, **{str(changed.id): changed.sheet.model_dump(mode="json") for changed in outcome.changed}}
    for key, sheet in after.items():
        first[key] = sheets["after"].get(key, sheets["before"][key])
        difference[key] = {field: value for field, value in sheet.items() if first[key].get(field) != value}
    report = outcome.report
    action.tell(Report("Then: " + report.headline, report.changes) if played.carried else report, *cast_of.values())
    play.remember(action, played, outcome, cast_of, before, replayed=True)


def _land(action: Action, entry: Entry, at: int, payer: Character, first: Sheets, difference: Sheets) -> None:
    """Change each sheet by the difference, but for those that must wait for Apply."""
    played, before = action.plays[at], _kept_sheets(entry)[at]["before"]
    unlanded = set(played.withheld) - _applied(action, entry)
    withheld = []
    for key, sheet in first.items():
        character, second = cast.by_id(action, int(key)), {**sheet, **difference[key]}
        as_left = before[key] if character.id in unlanded else sheet
        if as_left == before.get(key) != second and not play.lands(
            action, action.row(Character, played.actor), character
        ):
            withheld.append(character)
        else:
            _shift(action, character, as_left, second, pays=character is payer)
    action.plays[at] = played.but(withheld=tuple(character.id for character in withheld))
    if withheld:
        action.tell(play.waiting_for(action, withheld))


def _has_acted_since(table: Table, character: Character, entry: Entry, at: int) -> bool:
    near = (Entry.channel_id == entry.channel_id) | (Entry.actor_id == character.id)
    later = table.rows(Entry).where(Entry.id > _first(entry), near, ~Entry.undone, Entry.kind != "rework")
    entries = table.session.scalars(later).all()
    moves = (one for found in entries for one in found.plays)
    return any(found.kind in ("time", "night") for found in entries) or any(
        one.get("actor") == character.id for one in (*entry.plays[at + 1 :], *moves)
    )


def _shift(action: Action, character: Character, first: Json, second: Json, *, pays: bool) -> None:
    """Change the fields in which a second result differs from the first, unless a later action has changed them."""
    game = GAMES[character.game]
    differing = {field: value for field, value in second.items() if first.get(field) != value}
    if all(character.sheet.get(field) == first.get(field) for field in differing):
        action.store(character, game.load({**character.sheet, **differing}))
        return
    me = action.actor(character)
    was, would = (" · ".join(condition(character.game, game.load(sheet), full=True)) for sheet in (first, second))
    in_the_way = f"A later action has changed {me.name}'s sheet, so correct it with /char set."
    figures = f" This would have left {would}, in place of {was}."
    if pays:
        raise Refused(f"Nothing was spent. {in_the_way}{figures}")
    action.tell(Report(in_the_way + me.secret(figures, " The GM has the figures in Details.")))
