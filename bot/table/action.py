"""One action: a table that can be changed, the dice, and the journal entry that commits with the changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from sqlalchemy import delete
from sqlalchemy.orm import Session

from bot.store.models import Character, Draft, Entry, Fight
from bot.table import journal, order
from bot.table.changes import Changes
from bot.table.journal import Audience, Kind, Play
from bot.table.results import Result, Waiting, result_of
from bot.table.table import Caller, Table
from rules.core.durations import DAY, HOUR
from rules.core.errors import OverLimit
from rules.core.report import Report
from rules.core.sheets import Sheet
from rules.core.throws import Dice

LONGEST_SAY = 300
IDLE = 3 * DAY
DRAFTS_KEPT = 30 * DAY
_TIDY_EVERY = 31
"""In entries. A prime, so that tables which take turns are all tidied."""


class RecordedDice:
    """Passes on a source's dice, and keeps them for the journal."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self.rolled: list[tuple[int, int]] = []

    def roll(self, sides: int) -> int:
        face = self._source.roll(sides)
        self.rolled.append((sides, face))
        return face


class Action(Table):
    """Change rows and `tell` what happened, then `record` once. If anything raises, nothing has changed."""

    def __init__(self, session: Session, caller: Caller, dice: Dice) -> None:
        self._changes = Changes(session)
        super().__init__(session, caller)
        self.dice = RecordedDice(dice)
        self.audience = Audience.TABLE
        self.secret = False
        self.say = ""
        self.reports: list[Report] = []
        self.plays: list[Play] = []
        self.play_sheets: list[dict[str, Any] | None] = []
        self.source: tuple[int, str] | None = None
        """The entry whose button was pressed, and a key for that button."""
        self.stored: set[Character] = set()
        """The characters whose sheets have changed."""
        self.new_turn = False
        self.awaits_next = False
        """The fight can go on only by Next or Begin, which the reply should offer."""
        self._npcs: set[Character] = set()

    def rolling(self, *, secret: bool = False, say: str = "") -> None:
        """Take the options that every roll has. Call it before any sheet changes."""
        self.say = " ".join(say.split())
        if len(self.say) > LONGEST_SAY:
            raise OverLimit(f"What you say can be {LONGEST_SAY} characters at most, and that is {len(self.say):,}.")
        if secret:
            self.secret = True
            self.audience = Audience.HIDDEN if self.is_gm or self.caller.direct else Audience.STUB

    @contextmanager
    def at(self, fight: Fight) -> Iterator[None]:
        """Act for a while at the table of another fight. No prompt can be sent there."""
        caller, new_turn = self.caller, self.new_turn
        self.caller = replace(caller, channel_id=fight.channel_id, parent_id=fight.channel_id)
        self.look_again()
        yield
        self.caller, self.new_turn = caller, new_turn
        self.look_again()

    def in_private(self) -> None:
        """Answer the caller alone, and keep the entry out of players' logs."""
        self.audience = Audience.HIDDEN

    def tell(self, report: Report, *about: Character | None) -> None:
        """Add to the action's report. Name every NPC that it tells of, so that only its GM reads the details."""
        self.reports.append(report)
        self._npcs.update(character for character in about if character and character.npc)

    def keep(self, play: Play, sheets: dict[str, Any] | None = None) -> None:
        """Add a play to the entry, with its sheets before and after if it may be played again."""
        self.plays.append(play)
        self.play_sheets.append(sheets)

    def store(self, character: Character, sheet: Sheet) -> None:
        """Change a sheet. What a secret roll changes stays off others' cards, until an open one changes it too."""
        before, after = character.sheet, sheet.model_dump(mode="json")
        if after == before:
            return
        if self.secret:
            others_hid = character.shown is not None and character.hidden_by != self.caller.user_id
            character.hidden_by = None if others_hid else self.caller.user_id
            character.shown = character.shown or before
        character.sheet = after
        self.stored.add(character)
        self._sheets[character.id] = after, sheet
        if self.secret:
            self.unveil_if_same(character)
        else:
            self.reveal(character, before)

    def reveal(self, character: Character, before: dict[str, Any]) -> None:
        """Carry an open change to a sheet over to the one that others know. Secret effects stay secret."""
        if (shown := character.shown) is None:
            return
        revealed = {**shown, **{field: value for field, value in character.sheet.items() if before.get(field) != value}}
        secret = [effect for effect in before["effects"] if effect not in shown["effects"]]
        character.shown = {**revealed, "effects": [effect for effect in revealed["effects"] if effect not in secret]}
        self.unveil_if_same(character)

    @staticmethod
    def unveil_if_same(character: Character) -> None:
        if character.shown == character.sheet:
            character.shown = character.hidden_by = None

    def record(
        self, kind: Kind, actor: Character | None = None, *, asked: dict[str, Any] | None = None, subject: int = 0
    ) -> Result:
        """Write the journal entry, and say what to show."""
        first, *rest = self.reports
        report = replace(first, parts=(*first.parts, *rest))
        idle = self._mark_played()
        changes = self._changes.finish()
        caller = self.caller
        source_id, source_key = self.source or (None, None)
        entry = Entry(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            at=caller.now,
            kind=kind,
            user_id=caller.user_id,
            user_name=caller.name,
            actor_id=actor and actor.id,
            say=self.say,
            report=journal.REPORT.dump_python(report, mode="json", exclude_defaults=True),
            dice=self.dice.rolled,
            audience=self.audience,
            party_id=self.party and self.party.id,
            runner_id=self.fight.runner_id if self.fight and not self.party else None,
            keeper_id=self._keeper(),
            asked=asked,
            plays=[play.model_dump(mode="json", exclude_defaults=True) for play in self.plays],
            source_id=source_id,
            source_key=source_key,
            changes=changes,
            sheets=self.play_sheets if any(self.play_sheets) else None,
        )
        self.session.add(entry)
        self.session.flush()
        if entry.id % _TIDY_EVERY == 0:
            self._tidy()
        prompt = order.prompt(self) if self.new_turn else None
        fight = self.fight if self.awaits_next and not prompt else None
        waiting = Waiting(fight.id, fight.revision, begun=bool(fight.count)) if fight else None
        result = result_of(self, entry, report, self.plays)
        return replace(result, prompt=prompt, waiting=waiting, idle=idle, subject=subject)

    def _keeper(self) -> int | None:
        """Whose NPCs the action tells of, where they are not the table's own."""
        own = self.present if self._npcs else ()
        owners = {npc.owner_id for npc in self._npcs if not (npc in own or npc.throwaway)}
        if not owners:
            return None
        return owners.pop() if len({npc.owner_id for npc in self._npcs}) == 1 else 0

    def _mark_played(self) -> bool:
        """Note that the party played, and say whether it had been idle."""
        if self.party is None or self.audience != Audience.TABLE:
            return False
        since = self.caller.now - self.party.played_at
        if since >= HOUR:
            self.party.played_at = self.caller.now
        return since >= IDLE

    def _tidy(self) -> None:
        journal.forget_old_changes(self)
        expired = Draft.guild_id == self.caller.guild_id, Draft.touched_at < self.caller.now - DRAFTS_KEPT
        self.session.execute(delete(Draft).where(*expired))
