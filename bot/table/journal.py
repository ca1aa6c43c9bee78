"""What the journal holds of an action, and who may read it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, Literal, TypeAlias

from pydantic import TypeAdapter
from sqlalchemy import select, update

from bot.games import GAMES
from bot.store.models import Entry
from bot.table.table import Table
from rules.core.errors import Refused
from rules.core.frozen import Frozen
from rules.core.moves import Move, Offer, Press, Question
from rules.core.report import Report

UNDO_DEPTH = 200
NOBODY = 0
"""The `user_id` in the entries of a member who asked to be forgotten."""
_TIDY_DEPTH = 500
REPORT = TypeAdapter(Report)


# What an entry can be. These are stored, so none is ever renamed.
Kind: TypeAlias = Literal[
    "roll", "move", "apply", "rework", "check", "check.ask", "undo",
    "create", "use", "set", "rename", "note", "give", "delete", "party", "night", "rule", "server",
    "fight", "fight.end", "turn", "npcs", "duel", "time", "time.ask", "effect",
    "export", "import", "erase", "forget",
]  # fmt: skip


class Audience(StrEnum):
    TABLE = auto()
    STUB = auto()
    """A player's secret roll: the table learns only that there was one."""
    HIDDEN = auto()
    """Only its maker and the GM learn of it at all."""


class StoredMove(Frozen):
    game: str
    key: str
    fields: dict[str, Any]

    @classmethod
    def of(cls, game: str, move: Move[Any]) -> "StoredMove":
        return cls(game=game, key=move.key, fields=move.model_dump(mode="json"))

    def load(self, **answers: object) -> Move[Any]:
        kind = next(kind for kind in GAMES[self.game].moves if kind.key == self.key)
        return kind.model_validate({**self.fields, **answers})


class StoredOffer(Frozen):
    label: str
    move: StoredMove
    actor: int | None
    target: int | None
    press: Press
    question: Question | None
    group: str = ""
    private: bool = False
    """Shown with the GM's details only, since it would give away an NPC's sheet."""

    @classmethod
    def of(cls, game: str, offer: Offer, *, private: bool = False) -> "StoredOffer":
        return cls(
            label=offer.label,
            move=StoredMove.of(game, offer.move),
            actor=offer.actor,
            target=offer.target,
            press=offer.press,
            question=offer.question,
            group=offer.group,
            private=private or offer.secret,
        )


class Play(Frozen):
    """One move within an action, with all that its buttons will need. Time passing has offers, but no move."""

    move: StoredMove | None = None
    actor: int | None = None
    targets: tuple[int, ...] = ()
    stranger: str = ""
    in_fight: bool = False
    dice: tuple[tuple[int, int], ...] = ()
    grade: str = ""
    offers: tuple[StoredOffer, ...] = ()
    carried: bool = False
    """Brought along by the rework of another play. Its buttons are on the earlier message."""
    withheld: tuple[int, ...] = ()
    """The characters whose changes wait for Apply."""


def report_of(entry: Entry) -> Report:
    return REPORT.validate_python(entry.report)


def plays_of(entry: Entry) -> list[Play]:
    return [Play.model_validate(play) for play in entry.plays]


def pressed(table: Table, entry_id: int) -> Entry:
    """The entry behind a button, if it still stands."""
    entry = table.row(Entry, entry_id)
    if entry is None:
        raise Refused("That is no longer in this server's log, so its buttons do nothing.")
    if entry.undone:
        raise Refused("That was undone, so its buttons do nothing now.")
    if entry.user_id == NOBODY:
        raise Refused("That was by a member who has since asked to be forgotten, so its buttons do nothing.")
    return entry


def answers_to(table: Table, entry: Entry, key: str | None = None) -> Sequence[Entry]:
    """The standing entries that came of pressing an entry's buttons, or the one with this key."""
    query = select(Entry).where(Entry.source_id == entry.id, ~Entry.undone).order_by(Entry.id)
    return table.session.scalars(query if key is None else query.where(Entry.source_key == key)).all()


def was_gm_for(table: Table, entry: Entry) -> bool:
    """Whether the caller is a GM of the table as it then was. Taking a channel over opens none of its old secrets."""
    return table.runs(entry.party_id) or entry.runner_id == table.caller.user_id


def may_read(table: Table, entry: Entry) -> bool:
    return entry.audience == Audience.TABLE or entry.user_id == table.caller.user_id or was_gm_for(table, entry)


def may_read_details(table: Table, entry: Entry) -> bool:
    """Whether the caller may read what the entry tells of its NPCs."""
    if entry.keeper_id is None:
        return was_gm_for(table, entry)
    return table.is_guild_gm or entry.keeper_id == table.caller.user_id


def forget_old_changes(table: Table) -> None:
    """Drop the before and after of all but each table's latest actions."""
    here = Entry.guild_id == table.caller.guild_id, Entry.channel_id == table.caller.channel_id
    # Tidying comes round far more often than once in a few hundred actions, so it need look no further back.
    older = select(Entry.id).where(*here).order_by(Entry.id.desc()).offset(UNDO_DEPTH).limit(_TIDY_DEPTH)
    stale = update(Entry).where(Entry.id.in_(older), Entry.changes.is_not(None)).values(changes=None, sheets=None)
    table.session.execute(stale, execution_options={"synchronize_session": False})


def happened_since(table: Table, entry_id: int, kind: Kind) -> bool:
    """Whether the table's party has a standing action of this kind after that entry."""
    party_id = table.party and table.party.id
    later = Entry.id > entry_id, Entry.party_id == party_id, Entry.kind == kind, ~Entry.undone
    return table.how_many(table.rows(Entry).where(*later)) > 0


def claim(table: Table, entry: Entry, key: str) -> tuple[int, str]:
    """The source for an action that comes of a button which works once."""
    if taken := answers_to(table, entry, key):
        raise Refused(f"That has been done already, by {taken[0].user_name}.")
    return entry.id, key
