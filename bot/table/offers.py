"""The buttons under a result: Again, Apply, Details, and whatever the game offered."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable
from typing import Any

from pydantic import ValidationError

from bot.games import GAMES
from bot.store.models import Character, Entry
from bot.table import cast, journal, play, turns
from bot.table.action import Action, result_of
from bot.table.journal import Audience, Play, StoredOffer
from bot.table.order import condition
from bot.table.results import Result
from bot.table.table import Table
from rules.core.errors import NotUnderstood, Refused, quote
from rules.core.moves import Move, Outcome, Press, Question, Scene
from rules.core.report import Report, listed
from rules.core.sheets import Actor
from rules.core.throws import Dice

_LOOK_BACK = 30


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


def _still_there(table: Table, character_id: int) -> Character:
    character = table.row(Character, character_id)
    if character is None:
        raise Refused("That button is out of date: a character that it was for has gone.")
    return character


def _offer(table: Table, entry_id: int, at: int, index: int) -> tuple[Entry, Play, StoredOffer]:
    entry = journal.pressed(table, entry_id)
    plays = journal.plays_of(entry)
    if not (journal.may_read(table, entry) and at < len(plays) and index < len(plays[at].offers)):
        raise Refused("That button is out of date.")
    return entry, plays[at], plays[at].offers[index]


def _claim(table: Table, entry: Entry, key: str) -> tuple[int, str]:
    if taken := journal.answers_to(table, entry, key):
        raise Refused(f"That has been done already, by {taken[0].user_name}.")
    return entry.id, key


def question(table: Table, entry_id: int, at: int, index: int) -> Question | None:
    """What an offer must ask before it can be taken."""
    entry, _, offer = _offer(table, entry_id, at, index)
    if offer.question:
        _claim(table, entry, f"{at}.{offer.group or index}")
    return offer.question


def take(action: Action, entry_id: int, at: int, index: int, answer: str = "") -> Result:
    """Press one of the buttons that a game offered."""
    entry, played, offer = _offer(action, entry_id, at, index)
    action.rolling(secret=entry.audience != Audience.TABLE)
    if offer.press is Press.REWORK:
        return _rework(action, entry, at, played, offer)
    game, move = offer.move.game, offer.move.load()
    actor = _still_there(action, offer.actor) if offer.actor else None
    if offer.press is Press.AGAIN:
        own = entry.user_id == action.caller.user_id and played.actor
        again = actor or _still_there(action, played.actor or 0) if own else cast.actor_for(action, game, move)
        actor = cast.controlled(action, again) if again else None
    else:
        action.source = _claim(action, entry, f"{at}.{offer.group or index}")
        if offer.question:
            move, actor = _answered(action, offer, answer)
        elif actor:
            cast.controlled(action, actor)
    targets = [_still_there(action, offer.target)] if offer.target else cast.unnamed_targets(action, move, actor)
    play.perform(action, game, move, actor, targets)
    return action.record("move", actor)


def _answered(table: Table, offer: StoredOffer, answer: str) -> tuple[Move[Any], Character | None]:
    assert offer.question
    answer = answer.strip()
    if not answer.lstrip("+-").isdecimal():
        return offer.move.load(), cast.meant(table, answer, offer.move.game)
    try:
        return offer.move.load(**{offer.question.field: answer}), None
    except ValidationError as error:
        raise NotUnderstood(f"{quote(answer)} won't do here. {error.errors()[0]['msg']}.") from None


def roll_again(action: Action, entry_id: int) -> Result:
    entry = action.row(Entry, entry_id)
    if not (entry and entry.asked and journal.may_read(action, entry)):
        raise Refused("That roll is no longer in the log. Type it again with /roll.")
    return play.roll(action, entry.asked["dice"], secret=entry.audience != Audience.TABLE)


def reread(table: Table, entry_id: int, *, details: bool) -> Result:
    """Details, or Peek at a secret roll."""
    entry = table.row(Entry, entry_id)
    if entry is None:
        raise Refused("That is no longer in this server's log.")
    if not journal.may_read(table, entry):
        raise Refused("That roll is secret: only its roller and the GM can see it.")
    if details and not journal.may_read_details(table, entry):
        raise Refused("The details give away an NPC's sheet, so only its GM can see them.")
    return result_of(table, entry, journal.report_of(entry), [] if entry.undone else journal.plays_of(entry))


def _sheets(entry: Entry, at: int) -> dict[str, Any]:
    if not entry.sheets:
        raise Refused("That was too long ago to change. Mend the sheet with /char set.")
    sheets: dict[str, Any] = entry.sheets[at]
    return sheets


def _replay(action: Action, played: Play, move: Move[Any], sheets: dict[str, Any]) -> tuple[Outcome[Any], _SameDice]:
    """Play a move with the dice that it had, on these sheets."""

    def actor(character_id: int) -> Actor[Any]:
        character = _still_there(action, character_id)
        return action.actor(character).holding(GAMES[character.game].load(sheets[str(character_id)]))

    dice = _SameDice(played.dice, action.dice)
    doer = actor(played.actor) if played.actor else None
    scene = Scene(dice, doer, tuple(map(actor, played.targets)), action.switches, played.in_fight, played.stranger)
    return move.play(scene), dice


def _applied(table: Table, entry: Entry) -> set[int]:
    return {key for answer in journal.answers_to(table, entry, "apply") for key in (answer.asked or {})["applied"]}


def apply(action: Action, entry_id: int) -> Result:
    """Land the harm or healing that waited for the caller, on the sheets as they stand now."""
    entry = journal.pressed(action, entry_id)
    action.rolling(secret=entry.audience != Audience.TABLE)
    at, played = next((at, played) for at, played in enumerate(journal.plays_of(entry)) if played.withheld)
    done = _applied(action, entry)
    waiting = [_still_there(action, key) for key in played.withheld if key not in done]
    if not waiting or journal.answers_to(action, entry, f"{at}.rework"):
        raise Refused("That has been applied already, or replaced by a later result.")
    mine = [character for character in waiting if action.controls(character)] or [cast.controlled(action, waiting[0])]
    assert played.move
    sheets = {**_sheets(entry, at)["before"], **{str(character.id): character.sheet for character in mine}}
    outcome, _ = _replay(action, played, played.move.load(), sheets)
    after = {changed.id: changed for changed in outcome.changed}
    changes = []
    for character in mine:
        now = after.get(character.id) or action.actor(character)
        action.store(character, now.sheet)
        state = " · ".join(condition(character.game, now.sheet, full=True))
        changes.append(f"{now.name}: " + now.secret(state, GAMES[character.game].health(now.sheet)))
    doer = action.row(Character, played.actor)
    action.tell(Report("Applied.", tuple(changes), outcome.report.working), doer, *mine)
    action.source = entry.id, "apply"
    turns.settle(action)
    return action.record("apply", asked={"applied": [character.id for character in mine]})


def _rework(action: Action, entry: Entry, at: int, played: Play, offer: StoredOffer) -> Result:
    """Play a move again with a point spent on it, and change the sheets by the difference."""
    payer = cast.controlled(action, _still_there(action, offer.actor or played.actor or 0))
    action.source = _claim(action, entry, f"{at}.rework")
    sheets = _sheets(entry, at)
    if _has_acted_since(action, payer, entry, at):
        raise Refused(f"Too late: {payer.name} has acted since.")
    outcome, dice = _replay(action, played, offer.move.load(), sheets["before"])
    cast_of = {int(key): _still_there(action, int(key)) for key in sheets["before"]}
    action.tell(outcome.report, *cast_of.values())

    applied = _applied(action, entry)
    reworked = {changed.id: changed.sheet.model_dump(mode="json") for changed in outcome.changed}
    withheld = []
    for key, character in cast_of.items():
        before = sheets["before"][str(key)]
        landed = key not in played.withheld or key in applied
        first = sheets["after"].get(str(key), before) if landed else before
        second = reworked.get(key, before)
        if first == before != second and not play.lands(action, action.row(Character, played.actor), character):
            withheld.append(character)
        else:
            _shift(action, character, first, second, must=character is payer)
    if withheld:
        action.tell(play.waiting_for(withheld))
    again = played.but(move=offer.move, dice=dice.all, withheld=tuple(character.id for character in withheld))
    play.remember(action, again, outcome, cast_of, sheets["before"])
    turns.settle(action)
    return action.record("rework", payer)


def _has_acted_since(table: Table, character: Character, entry: Entry, at: int) -> bool:
    near = (Entry.channel_id == entry.channel_id) | (Entry.actor_id == character.id)
    later = table.rows(Entry).where(Entry.id > entry.id, near, ~Entry.undone, Entry.kind != "rework")
    moves = (one for found in table.session.scalars(later) for one in found.plays)
    return any(one.get("actor") == character.id for one in (*entry.plays[at + 1 :], *moves))


def _shift(action: Action, character: Character, first: dict[str, Any], second: dict[str, Any], *, must: bool) -> None:
    """Change the fields in which a second result differs from the first, unless a later action has changed them."""
    game = GAMES[character.game]
    differing = {field: value for field, value in second.items() if first.get(field) != value}
    if all(character.sheet.get(field) == first.get(field) for field in differing):
        action.store(character, game.load({**character.sheet, **differing}))
        return
    me = action.actor(character)
    was, would = (" · ".join(condition(character.game, game.load(sheet), full=True)) for sheet in (first, second))
    fields = listed(field.replace("_", " ") for field in differing if character.sheet.get(field) != first.get(field))
    correction = f"A later action changed {me.name}'s {fields}, so correct that with /char set."
    figures = me.secret(f" This would have left {would}, in place of {was}.", " The GM has the figures in Details.")
    if must:
        untouched = {
            field: value for field, value in differing.items() if character.sheet.get(field) == first.get(field)
        }
        action.store(character, game.load({**character.sheet, **untouched}))
    action.tell(Report(correction + figures))


def take_latest(
    action: Action,
    game: str,
    character: str = "",
    *,
    say: str = "",
    wanted: Callable[[Move[Any]], bool] = lambda _: True,
) -> Result:
    """Take a character's latest rework offer whose move is `wanted`, for those who have scrolled past its button."""
    payer = cast.meant(action, character, game)
    recent = action.rows(Entry).where(Entry.channel_id == action.caller.channel_id, ~Entry.undone)
    for entry in action.session.scalars(recent.order_by(Entry.id.desc()).limit(_LOOK_BACK)):
        for at, played in reversed(list(enumerate(journal.plays_of(entry)))):
            for offer in played.offers:
                theirs = offer.press is Press.REWORK and offer.actor == payer.id and journal.may_read(action, entry)
                if theirs and wanted(offer.move.load()):
                    action.rolling(secret=entry.audience != Audience.TABLE, say=say)
                    return _rework(action, entry, at, played, offer)
    raise Refused(f"{payer.name} has no roll or wound to spend that on. It is offered until they next act.")
